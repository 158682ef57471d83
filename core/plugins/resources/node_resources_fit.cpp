#include "core/plugins/resources/node_resources_fit.h"

#include "core/base/behaviour.h"
#include "core/framework/cause_words.h"
#include "core/framework/scoring.h"
#include "core/plugins/resources/curve.h"
#include "core/plugins/resources/mean_percents.h"

#include <cmath>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

using config::ScoringStrategy;

struct Need {
    Symbol resource;
    std::int64_t amount;
    Reason insufficient;
    /// Set when devices can stand in for the resource.
    const Release* devicesOn = nullptr;

    bool isLeftToDevices(const NodeInfo& node) const {
        return devicesOn && leavesToDevices(node, resource, *devicesOn);
    }
    bool fits(const NodeInfo& node) const { return amount <= node.free(resource) || isLeftToDevices(node); }
};

struct FitNeeds {
    std::vector<Need> needs;
    /// Of a request above the node's allocatable.
    Code whenOversized = Code::Unschedulable;
};

struct FitScoring {
    std::vector<ScoredResource> resources;
};

bool hasPodSlot(const NodeInfo& node) {
    return std::ssize(node.pods) < node.allowedPods;
}

/// Here, and only here, the scheduler overlooks the pod-level requests of the pod being scheduled.
Resources scoredRequests(const PodInfo& info, const Release& release) {
    const Pod& pod = *info.pod;
    if (!pod.spec.resources.requests.empty() || !pod.status.actualRequests.empty() ||
        !release.has(Behaviour::SidecarsInResidentScore))
        return Resources::from(
            podRequests(pod, {.whenMissing = nonZeroDefaults(), .useStatus = false, .usePodLevel = false}));
    Resources requests = info.requested;
    requests.milliCpu = info.nonZeroMilliCpu;
    requests.memory = info.nonZeroMemory;
    return requests;
}

void explainHolders(Symbol resource, const NodeInfo& node, Explanation& explanation) {
    std::vector<const PodInfo*> holders = node.pods;
    std::erase_if(holders, [&](const PodInfo* pod) { return pod->requested.get(resource) == 0; });
    std::ranges::stable_sort(holders, std::greater{}, [&](const PodInfo* pod) { return pod->requested.get(resource); });
    std::vector<std::string> texts;
    for (const PodInfo* pod : holders) {
        texts.push_back(fmt::format("{} ({}{})", pod->pod->meta.key(),
                                    formatAmount(resource, pod->requested.get(resource)),
                                    pod->isTerminating() ? ", terminating" : ""));
        if (texts.size() <= 4)
            explanation.objects.push_back(pod->pod->ref());
    }
    if (!texts.empty())
        explanation.details.push_back(fmt::format("Its {} is held by {}.", resource, listed(texts)));
}

/// Says where a request comes from when it is not simply the containers' sum.
void explainRequest(Symbol resource, const Pod& pod, Explanation& explanation) {
    Quantity containers;
    bool equalsLimit = false;
    for (const Container& container : pod.spec.containers) {
        const Quantity* limit = container.resources.limits.find(resource);
        containers = containers + container.resources.requests.get(resource);
        equalsLimit = equalsLimit || (limit && *limit == container.resources.requests.get(resource));
    }
    const Quantity overhead = pod.spec.overhead.get(resource);
    const Quantity own = podRequests(pod).get(resource) - overhead;
    auto& details = explanation.details;
    if (pod.spec.resources.requests.contains(resource))
        details.push_back(
            fmt::format("The pod-level request of {} {} counts, not the containers'. Without one, the containers' "
                        "requests or else the pod-level limit stand in for it.",
                        own.toString(), resource));
    else if (own > containers)
        details.push_back(fmt::format("Init containers and sidecars raise the {} request from {} to {}.", resource,
                                      containers.toString(), own.toString()));
    else if (equalsLimit && !isScalarResource(resource))
        details.push_back(
            fmt::format("The {} request equals the limit: a container that has only a limit, its own or a "
                        "LimitRange's, requests all of it.",
                        resource));
    if (resource != names::cpu && Quantity::fromValue(own.value()) != own)
        details.push_back(fmt::format("The request is {} bytes, which the scheduler rounds up to {}. The suffix m "
                                      "means a thousandth; Mi is a mebibyte.",
                                      static_cast<double>(own.milliValue()) / 1000, own.value()));
    if (resource == names::cpu && own.value() >= 1000)
        details.push_back(
            fmt::format("That is {} whole cores: a number without the suffix m counts cores.", own.value()));
    if (!overhead.isZero())
        details.push_back(fmt::format("The RuntimeClass {} adds {} {} of overhead.", pod.spec.runtimeClassName,
                                      overhead.toString(), resource));
}

std::string_view describeStrategy(ScoringStrategy strategy) {
    switch (strategy) {
    case ScoringStrategy::LeastAllocated:
        return "LeastAllocated prefers the node with the most room left after this pod is added.";
    case ScoringStrategy::MostAllocated:
        return "MostAllocated prefers the node that is fullest after this pod is added.";
    case ScoringStrategy::RequestedToCapacityRatio:
        break;
    }
    return "RequestedToCapacityRatio reads each resource's score off the profile's curve. Those that score 0 are left "
           "out.";
}

} // namespace

bool NodeResourcesFit::isIgnored(Symbol resource) const {
    const auto inGroup = [&](Symbol group) { return resource.str().starts_with(group.str() + '/'); };
    return (std::ranges::count(m_args.ignoredResources, resource) > 0 ||
            std::ranges::any_of(m_args.ignoredResourceGroups, inGroup)) &&
           isExtendedResource(resource);
}

Reason NodeResourcesFit::shortageOf(Symbol resource) const {
    if (resource == names::cpu || resource == names::memory)
        return resource == names::cpu ? m_tooLittleCpu : m_tooLittleMemory;
    return reasonFor(cause::Shortage{resource});
}

PreFilterResult NodeResourcesFit::preFilter(CycleState& state) const {
    const Resources& requested = state.podInfo().requested;
    const Release& release = state.cluster().release();
    FitNeeds& written = state.write<FitNeeds>();
    written.needs.reserve(3 + requested.scalars.size());
    if (release.has(Behaviour::OversizedRequestIsUnresolvable))
        written.whenOversized = Code::UnschedulableAndUnresolvable;
    const auto add = [&](Symbol resource) {
        if (requested.get(resource) > 0 && !isIgnored(resource))
            written.needs.push_back({resource, requested.get(resource), shortageOf(resource),
                                     deviceClassFor(resource, state.cluster()) ? &release : nullptr});
    };
    for (const Symbol resource : {names::cpu, names::memory, names::ephemeralStorage})
        add(resource);
    for (const auto& [resource, amount] : requested.scalars)
        add(resource);
    return Status::success();
}

Status NodeResourcesFit::withoutPreFilter(CycleState& /*state*/) const {
    return missingState("error reading", "PreFilterNodeResourcesFit");
}

Status NodeResourcesFit::filter(const CycleState& state, const NodeInfo& node) const {
    Status status = hasPodSlot(node) ? Status::success() : Status::unschedulable(m_tooManyPods);
    const auto& [needs, whenOversized] = state.read<FitNeeds>();
    for (const Need& need : needs) {
        if (need.fits(node))
            continue;
        const bool tooLargeForEmptyNode = need.amount > node.allocatable.get(need.resource);
        const Code code = tooLargeForEmptyNode ? whenOversized : Code::Unschedulable;
        status = status.withReason(need.insufficient).withCode(std::max(status.code(), code));
    }
    return status;
}

bool NodeResourcesFit::filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
    return filterEach(*this, state, nodes, statuses);
}

std::optional<Room> NodeResourcesFit::roomNeeded(const CycleState& state) const {
    Room room{state.podInfo().requested, true};
    for (const auto& [resource, amount] : state.podInfo().requested.scalars)
        if (isIgnored(resource))
            room.amounts.scalars.erase(resource);
    return room;
}

std::optional<Resources> NodeResourcesFit::roomOnPlainNodes(const CycleState& state) const {
    return state.podInfo().requested;
}

std::vector<Cause> NodeResourcesFit::causes(const CycleState& state, const NodeInfo& node) const {
    std::vector<Cause> found;
    for (const Need& need : state.read<FitNeeds>().needs)
        if (!need.fits(node))
            found.emplace_back(cause::Shortage{need.resource, need.amount, node.requested.get(need.resource),
                                               node.allocatable.get(need.resource)});
    if (!hasPodSlot(node))
        found.emplace_back(cause::Shortage{names::pods, 1, std::ssize(node.pods), node.allowedPods});
    return found;
}

Explanation NodeResourcesFit::explainFilter(const CycleState& state, const NodeInfo& node) const {
    Explanation explanation =
        explainCauses(causes(state, node), state.pod().meta.ns, "Has room for all that the pod requests");
    explanation.table = {{"", "needs", "free", "of"}};
    for (const Need& need : state.read<FitNeeds>().needs) {
        const auto text = [&](std::int64_t amount) { return formatAmount(need.resource, amount); };
        if (need.isLeftToDevices(node))
            explanation.details.push_back(
                fmt::format("Its {} is left to DynamicResources, as devices stand in for it here.", need.resource));
        else
            explanation.table.push_back({need.resource.str(), text(need.amount), text(node.free(need.resource)),
                                         text(node.allocatable.get(need.resource))});
    }
    explanation.table.push_back(
        {"pods", "1", std::to_string(node.allowedPods - std::ssize(node.pods)), std::to_string(node.allowedPods)});
    for (const Cause& each : explanation.causes) {
        const auto& shortage = std::get<cause::Shortage>(each);
        if (shortage.resource == names::pods) {
            explanation.details.emplace_back(
                "Every pod on the node counts against its limit, except those that have finished.");
            continue;
        }
        if (&each != &explanation.causes.front())
            explanation.details.push_back(fmt::format("It also needs {}.", describeShortage(shortage)));
        explainRequest(shortage.resource, state.pod(), explanation);
        if (!shortage.exceedsNode())
            explainHolders(shortage.resource, node, explanation);
    }
    return explanation;
}

Status NodeResourcesFit::preScore(CycleState& state, NodeList /*feasible*/) const {
    const Resources requests = scoredRequests(state.podInfo(), state.cluster().release());
    state.write<FitScoring>({scoredResources(m_args.resources, requests, state.cluster())});
    return Status::success();
}

inline std::int64_t NodeResourcesFit::scoreResource(std::int64_t requested, std::int64_t allocatable) const {
    requested = std::min(requested, allocatable);
    if (m_args.strategy == ScoringStrategy::LeastAllocated)
        return percentOf(addWrapping(allocatable, requested, -1), allocatable);
    const std::int64_t utilization = percentOf(requested, allocatable);
    return m_args.strategy == ScoringStrategy::MostAllocated ? utilization : onCurve(m_args.shape, utilization);
}

bool NodeResourcesFit::countsInMean(std::int64_t resourceScore) const {
    return resourceScore > 0 || m_args.strategy != ScoringStrategy::RequestedToCapacityRatio;
}

NodeScore NodeResourcesFit::score(const CycleState& state, const NodeInfo& node) const {
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    for (const ScoredResource& resource : state.read<FitScoring>().resources) {
        const auto [used, allocatable] = resourceUse(node, resource, true);
        if (allocatable == 0)
            continue;
        if (const std::int64_t each = scoreResource(addWrapping(used, resource.podRequest), allocatable);
            countsInMean(each)) {
            sum += each * resource.weight;
            weights += resource.weight;
        }
    }
    if (weights == 0)
        return 0;
    if (m_args.strategy == ScoringStrategy::RequestedToCapacityRatio)
        return std::llround(static_cast<double>(sum) / static_cast<double>(weights));
    return sum / weights;
}

Status NodeResourcesFit::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    return scoreEach(*this, state, nodes, scores);
}

bool NodeResourcesFit::addScores(const PodInfo& pod, const ScoredColumns& nodes, std::int32_t weight,
                                 std::span<std::int32_t> totals) const {
    if (m_args.strategy == ScoringStrategy::RequestedToCapacityRatio)
        return false;
    const Resources requests = scoredRequests(pod, nodes.cluster().release());
    return addMeanPercents(scoredResources(m_args.resources, requests, nodes.cluster()), nodes,
                           m_args.strategy == ScoringStrategy::LeastAllocated ? Percent::Free : Percent::Used, weight,
                           totals);
}

Explanation NodeResourcesFit::explainScore(const CycleState& state, const ScoreContext& context) const {
    const NodeInfo& node = context.node();
    constexpr std::array headings{"% free", "% used", "curve"};
    Explanation explanation{.details = {std::string(describeStrategy(m_args.strategy))},
                            .table = {{"", "used + pod", "of", headings[static_cast<std::size_t>(m_args.strategy)]}}};
    std::vector<std::string> terms;
    std::vector<std::string> fullness;
    std::int64_t weights = 0;
    bool usesDefaults = false;
    for (const ScoredResource& resource : state.read<FitScoring>().resources) {
        const ResourceUse use = resourceUse(node, resource, true);
        if (use.allocatable == 0)
            continue;
        const std::int64_t requested = addWrapping(use.used, resource.podRequest);
        const std::int64_t each = scoreResource(requested, use.allocatable);
        explanation.table.emplace_back(resourceRow(resource, use)).push_back(std::to_string(each));
        fullness.push_back(fmt::format("{}% of its {}", percentOf(requested, use.allocatable), resource.name));
        usesDefaults = usesDefaults ||
                       requested != node.requested.get(resource.name) + state.podInfo().requested.get(resource.name);
        if (countsInMean(each)) {
            terms.push_back(fmt::format("{}×{}", each, resource.weight));
            weights += resource.weight;
        }
    }
    if (!state.pod().spec.resources.requests.empty())
        explanation.details.emplace_back(
            "This score counts the requests of the pod's containers, not its pod-level ones.");
    if (usesDefaults)
        explanation.details.emplace_back(
            "Here a container without a request counts as 100m of CPU and 200Mi of memory.");
    explanation.summary = fullness.empty() ? "Has none of the scored resources" : "Would use " + listed(fullness);
    explanation.working = {fmt::format(
        "{} = {}", terms.empty() ? "no resource counts" : fmt::format("({}) / {}", fmt::join(terms, " + "), weights),
        score(state, node).value)};
    return explanation;
}

bool NodeResourcesFit::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const {
    const auto hasDevices = [&](Symbol resource) { return deviceClassFor(resource, cluster) != nullptr; };
    if (event.kind() == Kind::DeviceClass)
        return std::ranges::any_of(pod.requested.scalars, [&](const auto& entry) { return hasDevices(entry.first); });
    const Node* after = event.now<Node>();
    if (!after)
        return event.isPodLeaving();
    if (const Node* before = event.old<Node>(); before && before->allocatable == after->allocatable)
        return false;
    const Resources room = Resources::from(after->allocatable);
    const auto fits = [&](Symbol resource) {
        return isIgnored(resource) || pod.requested.get(resource) <= room.get(resource) || hasDevices(resource);
    };
    return fits(names::cpu) && fits(names::memory) && fits(names::ephemeralStorage) &&
           std::ranges::all_of(pod.requested.scalars, [&](const auto& entry) { return fits(entry.first); });
}

} // namespace schedlab
