#include "core/plugins/devices/dynamic_resources.h"

#include "core/framework/post_filter_cycle.h"
#include "core/plugins/devices/device_explanation.h"
#include "core/plugins/devices/pod_claims.h"

#include <algorithm>

namespace schedlab {
namespace {

/// Our search is bounded even where the config's is not.
constexpr std::chrono::seconds longestDeviceSearch{60};

const Reason cannotAllocateClaims{"cannot allocate all claims"};
const Reason allocationTimedOut{"timed out trying to allocate devices"};
const Reason claimOutOfReach{"resourceclaim not available on the node"};
/// What the scheduler says when this plugin's PreFilter has not run.
const Status deviceStateNotFound = Status::error("not found");

struct DeviceState {
    /// Empty when PreFilter skipped or rejected the pod.
    std::vector<ResourceClaimPtr> claims;
    /// For those that have no devices yet.
    AllocationProblem problem;
    /// Shared, so that the state can be moved.
    std::shared_ptr<std::atomic<bool>> filterHasPassed;
};

/// The claims that this pod's Reserve allocated.
struct ReservedDevices {
    std::vector<ResourceClaimPtr> claims;
};

bool isOutOfReach(const ResourceClaim& claim, const NodeInfo& node) {
    return claim.allocation && claim.allocation->nodeSelector &&
           !claim.allocation->nodeSelector->matches(node.node->meta);
}

std::shared_ptr<ResourceClaim> withoutAllocation(const ResourceClaim& claim) {
    auto released = std::make_shared<ResourceClaim>(claim);
    released->allocation.reset();
    released->isAllocationPending = false;
    released->reservedFor.clear();
    return released;
}

const ResourceClaim* currentVersion(const ResourceClaim& claim, BindingCycle& binding) {
    return binding.world().cluster().find<ResourceClaim>(claim.meta.ns, claim.meta.name);
}

/// Writes the allocation, if this pod made it, and the pod's reservation.
Status bindResourceClaim(const ResourceClaim& seen, BindingCycle& binding) {
    const ResourceClaim* current = currentVersion(seen, binding);
    if (!current || current->meta.deletionTimestamp)
        return Status::error(fmt::format("claim {} got deleted in the meantime", seen.meta.key()));
    if (!seen.allocation && current->allocation && !current->isAllocationPending)
        return Status::error(fmt::format("claim {} got allocated elsewhere in the meantime", seen.meta.key()));
    const ClaimConsumer consumer = ClaimConsumer::of(binding.state().pod());
    if (std::ranges::count(current->reservedFor, consumer) > 0)
        return Status::success();
    if (!current->allocation || current->reservedFor.size() >= maxConsumersPerClaim)
        return Status::error(fmt::format("add reservation to claim {}: status.reservedFor: {}", seen.meta.key(),
                                         current->allocation
                                             ? fmt::format("Too many: must have at most {} items", maxConsumersPerClaim)
                                             : "Forbidden: may not be specified when `allocated` is not set"));
    auto bound = std::make_shared<ResourceClaim>(*current);
    bound->isAllocationPending = false;
    bound->reservedFor.push_back(consumer);
    binding.note(seen.allocation ? fmt::format("Claim {} is reserved for this pod, as one of {}", seen.meta.name,
                                               counted(std::ssize(bound->reservedFor), "user"))
                                 : fmt::format("Claim {} is saved with {}, reserved for this pod", seen.meta.name,
                                               describeDevices(*bound->allocation)));
    binding.world().put(std::move(bound));
    return Status::success();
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

DynamicResources::DynamicResources(const config::PluginArgs& args) {
    const std::chrono::nanoseconds given = args.dynamicResources.filterTimeout;
    const bool isBounded = given.count() > 0 && given < longestDeviceSearch;
    const std::chrono::duration<double> timeout = isBounded ? given : longestDeviceSearch;
    m_stepLimit = static_cast<std::uint64_t>(timeout.count() * deviceStepsPerSecond);
}

EventInterest DynamicResources::interest() const {
    return {.kinds = {Kind::Node, Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice},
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
    if (state.pod().spec.resourceClaims.empty())
        return Status::skip();
    PodResourceClaims found = PodResourceClaims::findAllocatable(state.pod(), state.cluster());
    if (!found.obstacle.empty())
        return Status::unresolvable(Reason(found.obstacle));
    devices.claims = std::move(found.claims);
    devices.filterHasPassed = std::make_shared<std::atomic<bool>>(false);
    for (const ResourceClaimPtr& claim : devices.claims)
        if (!claim->allocation)
            devices.problem.addClaim(claim, state.cluster());
    return devices.claims.empty() ? Status::skip() : Status::success();
}

Explanation DynamicResources::explainPreFilter(const CycleState& state) const {
    return PodResourceClaims::findAllocatable(state.pod(), state.cluster()).explanation;
}

Status DynamicResources::withoutPreFilter(CycleState& /*state*/) const {
    return deviceStateNotFound;
}

Status DynamicResources::filter(const CycleState& state, const NodeInfo& node) const {
    const auto* devices = state.find<DeviceState>();
    if (!devices || devices->claims.empty())
        return devices ? Status::success() : deviceStateNotFound;
    if (!devices->problem.claims.empty()) {
        const AllocationResult result = allocateDevices(devices->problem, node.index, m_stepLimit);
        if (result.outcome == AllocationResult::Outcome::Error)
            return Status::error(result.error);
        if (result.outcome != AllocationResult::Outcome::Found)
            return Status::unresolvable(result.outcome == AllocationResult::Outcome::TimedOut ? allocationTimedOut
                                                                                              : cannotAllocateClaims);
    }
    if (std::ranges::any_of(devices->claims, [&](const ResourceClaimPtr& claim) { return isOutOfReach(*claim, node); }))
        return Status::unresolvable(claimOutOfReach);
    if (!devices->filterHasPassed->load(std::memory_order_relaxed))
        devices->filterHasPassed->store(true, std::memory_order_relaxed);
    return Status::success();
}

Explanation DynamicResources::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const auto* devices = state.find<DeviceState>();
    if (!devices)
        return {.summary = "Its PreFilter did not run, so it knows nothing of the pod's claims"};
    if (devices->claims.empty()) {
        Explanation obstacle = explainPreFilter(state);
        return obstacle.summary.empty() ? Explanation{.summary = "The pod has no resource claims"} : obstacle;
    }
    const bool isBlocked = filter(state, node).reasonsKey() == claimOutOfReach;
    Explanation explanation;
    if (!isBlocked && !devices->problem.claims.empty())
        explanation = explainAllocation(devices->problem, node, m_stepLimit);
    for (const ResourceClaimPtr& claim : devices->claims) {
        if (!claim->allocation || (isBlocked && !isOutOfReach(*claim, node)))
            continue;
        Explanation held = explainAllocatedClaim(*claim, node);
        if (explanation.summary.empty())
            explanation.summary = std::move(held.summary);
        explanation.details.push_back(held.details[0]);
        explanation.objects.push_back(claim->ref());
    }
    return explanation;
}

Status DynamicResources::postFilter(PostFilterCycle& cycle) const {
    const auto* devices = cycle.state.find<DeviceState>();
    if (!devices)
        return deviceStateNotFound;
    if (devices->claims.empty())
        return Status::unschedulable(Reason("no new claims to deallocate"));
    const Cluster& cluster = cycle.state.cluster();
    for (const ResourceClaimPtr& claim : devices->claims) {
        const auto wasRejectedForIt = [&](NodeIndex node) {
            return cycle.nodeStatuses[static_cast<std::size_t>(node)].reasonsKey() == claimOutOfReach &&
                   isOutOfReach(*claim, cluster.node(node));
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

Status DynamicResources::reserve(BindingCycle& binding) const {
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices || devices->problem.claims.empty())
        return devices ? Status::success() : deviceStateNotFound;
    const AllocationResult result = allocateDevices(devices->problem, binding.node().index, m_stepLimit);
    if (!*devices->filterHasPassed || result.outcome != AllocationResult::Outcome::Found)
        return Status::error("claim allocation not found for node");
    ReservedDevices reserved;
    for (std::size_t position = 0; position < devices->problem.claims.size(); ++position) {
        auto claim = std::make_shared<ResourceClaim>(*devices->problem.claims[position]);
        claim->allocation = allocationOf(result, position);
        claim->isAllocationPending = true;
        binding.note(fmt::format("Claim {} gets {}", claim->meta.name, describeDevices(*claim->allocation)));
        reserved.claims.push_back(std::move(claim));
    }
    for (const ResourceClaimPtr& claim : binding.state().write(std::move(reserved)).claims)
        binding.world().put(claim);
    return Status::success();
}

void DynamicResources::unreserve(BindingCycle& binding) const {
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices)
        return;
    const bool hasReserved = binding.state().find<ReservedDevices>() != nullptr;
    for (const ResourceClaimPtr& seen : devices->claims) {
        const ResourceClaim* current = currentVersion(*seen, binding);
        if (!current)
            continue;
        if (current->isAllocationPending && hasReserved && !seen->allocation) {
            binding.note(fmt::format("Claim {} gives back {}", seen->meta.name, describeDevices(*current->allocation)));
            binding.world().put(withoutAllocation(*current));
            continue;
        }
        auto released = std::make_shared<ResourceClaim>(*current);
        if (std::erase(released->reservedFor, ClaimConsumer::of(binding.state().pod())) > 0) {
            binding.note(fmt::format("Claim {} is no longer reserved for this pod", seen->meta.name));
            binding.world().put(std::move(released));
        }
    }
}

Status DynamicResources::preBind(BindingCycle& binding) const {
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices)
        return deviceStateNotFound;
    for (const ResourceClaimPtr& claim : devices->claims)
        if (const Status status = bindResourceClaim(*claim, binding); !status.isSuccess())
            return status;
    return Status::success();
}

} // namespace schedlab
