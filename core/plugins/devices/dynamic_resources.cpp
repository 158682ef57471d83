#include "core/plugins/devices/dynamic_resources.h"

#include "core/base/behaviour.h"
#include "core/framework/post_filter_cycle.h"
#include "core/framework/scoring.h"
#include "core/plugins/devices/device_causes.h"
#include "core/plugins/devices/device_explanation.h"
#include "core/plugins/devices/device_state.h"
#include "core/plugins/devices/extended_resources.h"
#include "core/plugins/devices/pod_claims.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab {
namespace {

/// Our search is bounded even where the config's is not.
constexpr std::chrono::seconds longestDeviceSearch{60};

const Reason cannotAllocateClaims{"cannot allocate all claims"};
const Reason allocationTimedOut{"timed out trying to allocate devices"};
const Reason claimOutOfReach{"resourceclaim not available on the node"};
const Reason poolsAreInvalid{"invalid resource pools were encountered"};
const Reason cannotFitResource{"cannot fit resource"};

/// What the first alternative of a request scores.
constexpr std::int64_t mostAlternatives = 8;

/// The alternative that a request with firstAvailable gets.
struct Preference {
    const ResourceClaim* claim = nullptr;
    Symbol choice;
    std::int64_t index = 0;
};

bool listsAlternatives(const DeviceRequest& request) {
    return request.choices.front().name != request.name;
}

/// Claims that have their devices count too, but only beside one that has not.
bool hasPreferences(const DeviceState& devices) {
    return !devices.problem.claims.empty() && devices.findings->filterHasPassed &&
           std::ranges::any_of(devices.claims, [](const ResourceClaimPtr& claim) {
               return std::ranges::any_of(claim->spec->requests, listsAlternatives);
           });
}

std::vector<Preference> preferencesMet(const DeviceState& devices, const NodeInfo& node, std::uint64_t stepLimit) {
    if (!hasPreferences(devices))
        return {};
    const AllocationResult result = devices.allocate(node, stepLimit);
    std::vector<Preference> met;
    for (const ResourceClaimPtr& claim : devices.claims) {
        const auto isChosen = [&](const DeviceChoice& choice) {
            if (claim->allocation)
                return std::ranges::count(claim->allocation->devices, choice.name, &AllocatedDevice::request) > 0;
            return std::ranges::any_of(result.picks, [&](const DevicePick& pick) {
                return pick.choice->claim == claim.get() && pick.choice->choice == &choice;
            });
        };
        for (const DeviceRequest& request : claim->spec->requests)
            if (const auto chosen = std::ranges::find_if(request.choices, isChosen);
                listsAlternatives(request) && chosen != request.choices.end())
                met.push_back({claim.get(), chosen->name, chosen - request.choices.begin()});
    }
    return met;
}

bool isOutOfReach(const ResourceClaim& claim, const NodeInfo& node, const Release& release) {
    if (!claim.allocation)
        return false;
    return (claim.allocation->nodeSelector && !claim.allocation->nodeSelector->matches(node.node->meta)) ||
           (release.has(Behaviour::DRADeviceBindingConditions) && !bindingFailureOf(claim).empty());
}

std::vector<Cause> claimsOutOfReach(const DeviceState& devices, const NodeInfo& node, const Release& release) {
    std::vector<Cause> causes;
    for (const ResourceClaimPtr& claim : devices.claims)
        if (isOutOfReach(*claim, node, release))
            causes.emplace_back(cause::DeviceClaim{cause::DeviceClaim::Problem::AllocatedElsewhere, claim->meta.name});
    return causes;
}

Status statusOfAllocation(const AllocationResult& result) {
    switch (result.outcome) {
    case AllocationResult::Outcome::Found:
        return Status::success();
    case AllocationResult::Outcome::Error:
        return Status::error(result.error);
    case AllocationResult::Outcome::TimedOut:
        return Status::unresolvable(allocationTimedOut);
    case AllocationResult::Outcome::InvalidPools:
        return Status::unresolvable(poolsAreInvalid);
    case AllocationResult::Outcome::Impossible:
        break;
    }
    return Status::unresolvable(cannotAllocateClaims);
}

bool isClaimChangeWorthRetrying(const ClusterEvent& event, const Pod& pod) {
    const auto* before = event.old<ResourceClaim>();
    const auto* after = event.now<ResourceClaim>();
    if (before && before->allocation && (!after || !after->allocation))
        return true;
    if (!after || after->isAllocationPending || after->meta.ns != pod.meta.ns)
        return false;
    const bool isUsed = std::ranges::any_of(pod.spec.resourceClaims, [&](const PodResourceClaim& entry) {
        return resourceClaimNameOf(pod, entry) == after->meta.name;
    });
    return isUsed && (!before || before->allocation != after->allocation || before->reservedFor != after->reservedFor);
}

} // namespace

DynamicResources::DynamicResources(const config::PluginArgs& args)
    : m_bindingTimeout(std::chrono::ceil<Duration>(args.dynamicResources.bindingTimeout)) {
    const std::chrono::nanoseconds given = args.dynamicResources.filterTimeout;
    const bool isBounded = given.count() > 0 && given < longestDeviceSearch;
    const std::chrono::duration<double> timeout = isBounded ? given : longestDeviceSearch;
    m_stepLimit = static_cast<std::uint64_t>(timeout.count() * deviceStepsPerSecond);
}

EventInterest DynamicResources::interest() const {
    return {.kinds = {Kind::Node, Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice, Kind::DeviceTaintRule},
            .waitsFor = "its claims, a device class, or devices to be added or freed"};
}

bool DynamicResources::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const {
    const auto hasItsClaims = [&](const Pod& latest) {
        return PodResourceClaims::find(latest, cluster).obstacle.empty();
    };
    switch (event.kind()) {
    case Kind::Pod:
        return event.isOwnUpdate() && event.before && event.after &&
               event.old<Pod>()->status.resourceClaimStatuses != event.now<Pod>()->status.resourceClaimStatuses &&
               hasItsClaims(*event.now<Pod>());
    case Kind::ResourceClaim:
        return isClaimChangeWorthRetrying(event, *pod.pod) && hasItsClaims(*pod.pod);
    case Kind::Node:
        return event.after && (!event.before || event.before->meta.labels != event.after->meta.labels ||
                               event.old<Node>()->allocatable != event.now<Node>()->allocatable);
    case Kind::DeviceTaintRule:
        return event.before != nullptr;
    default:
        return event.after != nullptr;
    }
}

Status DynamicResources::preEnqueue(const Pod& pod, const Cluster& cluster) const {
    if (pod.spec.resourceClaims.empty())
        return Status::success();
    const std::string obstacle = PodResourceClaims::find(pod, cluster).obstacle;
    return obstacle.empty() ? Status::success() : Status::unresolvable(Reason(obstacle));
}

PreFilterResult DynamicResources::preFilter(CycleState& state) const {
    auto& devices = state.write<DeviceState>();
    const ResourceClaimPtr extended = extendedResourceClaim(state.podInfo(), state.cluster());
    if (state.pod().spec.resourceClaims.empty() && !extended)
        return Status::skip();
    PodResourceClaims found = PodResourceClaims::findAllocatable(state.pod(), state.cluster());
    if (!found.obstacle.empty())
        return Status::unresolvable(Reason(found.obstacle));
    devices.claims = std::move(found.claims);
    devices.findings = std::make_shared<DeviceState::Findings>();
    for (const ResourceClaimPtr& claim : devices.claims)
        if (!claim->allocation)
            devices.problem.addClaim(claim, state.cluster());
    if (extended) {
        devices.problem.addClaim(extended, state.cluster());
        for (const auto& [resource, amount] : state.podInfo().requested.scalars)
            if (amount > 0 && isExtendedResource(resource) && !deviceClassFor(resource, state.cluster()))
                devices.otherResources.push_back(resource);
    }
    return devices.isIdle() ? Status::skip() : Status::success();
}

Explanation DynamicResources::explainPreFilter(const CycleState& state) const {
    return PodResourceClaims::findAllocatable(state.pod(), state.cluster()).explanation;
}

Status DynamicResources::withoutPreFilter(CycleState& state) const {
    return deviceStateNotFound(state.cluster().release());
}

Status DynamicResources::filter(const CycleState& state, const NodeInfo& node) const {
    const Release& release = state.cluster().release();
    const auto* devices = state.find<DeviceState>();
    if (!devices || devices->isIdle())
        return devices ? Status::success() : deviceStateNotFound(release);
    if (!std::ranges::all_of(devices->otherResources,
                             [&](Symbol resource) { return node.allocatable.scalars.contains(resource); }))
        return Status::unresolvable(cannotFitResource);
    const std::optional<bool> fits =
        devices->problem.claims.empty() ? true : fitsByCounting(devices->problem, node, m_stepLimit);
    if (fits == false)
        return Status::unresolvable(cannotAllocateClaims);
    if (!fits)
        if (const Status status = statusOfAllocation(devices->allocate(node, m_stepLimit)); !status.isSuccess())
            return status;
    if (std::ranges::any_of(devices->claims,
                            [&](const ResourceClaimPtr& claim) { return isOutOfReach(*claim, node, release); }))
        return Status::unresolvable(claimOutOfReach);
    if (!devices->findings->filterHasPassed.load(std::memory_order_relaxed))
        devices->findings->filterHasPassed.store(true, std::memory_order_relaxed);
    return Status::success();
}

std::vector<Cause> DynamicResources::causes(const CycleState& state, const NodeInfo& node) const {
    const auto* devices = state.find<DeviceState>();
    if (!devices || devices->isIdle())
        return devices ? explainPreFilter(state).causes : std::vector<Cause>();
    std::vector<Cause> found;
    if (!devices->problem.claims.empty())
        if (const AllocationResult result = devices->allocate(node, m_stepLimit);
            result.outcome != AllocationResult::Outcome::Found)
            found = causesOfFailure(devices->problem, node, result, m_stepLimit);
    std::ranges::move(claimsOutOfReach(*devices, node, state.cluster().release()), std::back_inserter(found));
    return found;
}

Explanation DynamicResources::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const auto* devices = state.find<DeviceState>();
    if (!devices)
        return {.summary = "Its PreFilter did not run, so it knows nothing of the pod's claims"};
    if (devices->isIdle()) {
        Explanation obstacle = explainPreFilter(state);
        return obstacle.summary.empty() ? Explanation{.summary = "The pod has no resource claims"} : obstacle;
    }
    const Release& release = state.cluster().release();
    const Reason reason = filter(state, node).reasonsKey();
    if (reason == cannotFitResource)
        return {.summary = "The node lacks an extended resource that no device stands in for"};
    const bool isBlocked = reason == claimOutOfReach;
    Explanation explanation;
    if (!isBlocked && !devices->problem.claims.empty())
        explanation = explainAllocation(devices->problem, node, m_stepLimit);
    for (const ResourceClaimPtr& claim : devices->claims) {
        if (!claim->allocation || (isBlocked && !isOutOfReach(*claim, node, release)))
            continue;
        Explanation held = explainAllocatedClaim(*claim, node);
        if (explanation.summary.empty())
            explanation.summary = std::move(held.summary);
        explanation.details.push_back(held.details[0]);
        explanation.objects.push_back(claim->ref());
    }
    std::ranges::move(claimsOutOfReach(*devices, node, release), std::back_inserter(explanation.causes));
    return explanation;
}

Status DynamicResources::postFilter(PostFilterCycle& cycle) const {
    const Cluster& cluster = cycle.state.cluster();
    const Release& release = cluster.release();
    if (!release.has(Behaviour::DynamicResourceAllocation))
        return Status::unschedulable(Reason("plugin disabled"));
    const auto* devices = cycle.state.find<DeviceState>();
    if (!devices)
        return deviceStateNotFound(release);
    if (devices->isIdle())
        return Status::unschedulable(release.has(Behaviour::DeallocationMessageWithoutClaims)
                                         ? Reason("no new claims to deallocate")
                                         : Reason());
    for (const ResourceClaimPtr& claim : devices->claims) {
        const auto wasRejectedForIt = [&](NodeIndex node) {
            return cycle.nodeStatuses[static_cast<std::size_t>(node)].reasonsKey() == claimOutOfReach &&
                   isOutOfReach(*claim, cluster.node(node), release);
        };
        const bool hasOtherUsers = std::ranges::count(claim->reservedFor, ClaimConsumer::of(cycle.state.pod())) <
                                   std::ssize(claim->reservedFor);
        if (claim->allocation && !hasOtherUsers && std::ranges::any_of(cluster.nodeOrder(), wasRejectedForIt)) {
            cycle.updates.push_back(withoutAllocation(*claim));
            return Status::unschedulable(Reason("deallocation of ResourceClaim completed"));
        }
    }
    return Status::unschedulable(Reason("still not schedulable"));
}

NodeScore DynamicResources::score(const CycleState& state, const NodeInfo& node) const {
    const auto* devices = state.find<DeviceState>();
    if (!devices)
        return deviceStateNotFound(state.cluster().release());
    std::int64_t sum = 0;
    for (const Preference& met : preferencesMet(*devices, node, m_stepLimit))
        sum += mostAlternatives - met.index;
    return sum;
}

Status DynamicResources::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    const auto* devices = state.find<DeviceState>();
    // Not scoreEach(), which would inline the whole allocator and take a minute to compile.
    return devices && !hasPreferences(*devices) ? Status::success() : ScorePlugin::scoreAll(state, nodes, scores);
}

bool DynamicResources::normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                                      std::span<std::int64_t> scores) const {
    normalizeByHighest(scores, Better::Higher);
    return true;
}

Explanation DynamicResources::explainScore(const CycleState& state, const ScoreContext& context) const {
    const auto* devices = state.find<DeviceState>();
    const std::vector<Preference> met =
        devices ? preferencesMet(*devices, context.node(), m_stepLimit) : std::vector<Preference>();
    Explanation explanation{.summary = "No request of the pod has alternatives to choose from"};
    std::vector<std::string> chosen;
    std::vector<std::string> terms;
    for (const auto& [claim, choice, index] : met) {
        chosen.push_back(choice.str());
        terms.push_back(fmt::format("({} - {})", mostAlternatives, index));
        explanation.details.push_back(fmt::format("Claim {} gets {} here, which is number {} under its firstAvailable.",
                                                  claim->meta.name, choice, index + 1));
    }
    if (!met.empty()) {
        explanation.summary = "Gives " + listed(chosen);
        explanation.working.push_back(fmt::format("{} = {}", fmt::join(terms, " + "), context.raw[context.position]));
    }
    explanation.working.push_back(explainNormalizeByHighest(context, Better::Higher));
    return explanation;
}

} // namespace schedlab
