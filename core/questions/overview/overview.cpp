#include "core/questions/overview/overview.h"

#include "core/framework/explanation.h"
#include "core/framework/required_affinity.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/eviction.h"
#include "core/simulation/pools/node_offer.h"

#include <fmt/ranges.h>

#include <map>
#include <unordered_map>

namespace schedlab {
namespace {

Symbol staticPodsKind() {
    return Symbol("Static pods");
}

/// The pod that stands for the workload: one that waits, or else one of its present template.
const Pod* typicalPod(const WorkloadStatus& status, const Problem* problem) {
    if (problem && problem->pod)
        return problem->pod.get();
    const auto updated = std::ranges::find(status.pods, true, &WorkloadPod::isUpdated);
    if (updated != status.pods.end())
        return updated->pod.get();
    return status.pods.empty() ? nullptr : status.pods.back().pod.get();
}

std::string requestsInWords(const Pod& pod, const Release& release) {
    const Resources requests = Resources::from(podRequests(pod, {.release = release}));
    std::vector<std::string> parts;
    if (requests.milliCpu > 0)
        parts.push_back(fmt::format("{} CPU", static_cast<double>(requests.milliCpu) / 1000));
    if (requests.memory > 0)
        parts.push_back(formatAmount(names::memory, requests.memory) + " of memory");
    std::map<Symbol, std::int64_t, Symbol::ByText> others;
    for (const auto& [resource, amount] : requests.scalars)
        others[resource] = amount;
    for (const auto& [resource, amount] : others)
        parts.push_back(fmt::format("{} {}", formatAmount(resource, amount), resource));
    if (!pod.spec.resourceClaims.empty())
        parts.push_back(counted(std::ssize(pod.spec.resourceClaims), "device claim"));
    return parts.empty() ? "its pods request no resources" : "each pod requests " + listed(parts);
}

std::string topologyInWords(Symbol key) {
    if (key == names::zoneLabel)
        return "zones";
    return key == names::hostnameLabel ? "nodes" : key.str();
}

std::string asksOf(const Pod& pod, std::span<const Pool> pools, const Release& release) {
    std::vector<std::string> parts{requestsInWords(pod, release)};
    std::vector<std::string> selected;
    for (const auto& [key, value] : pod.spec.nodeSelector) {
        if (std::ranges::count(pools, key, &Pool::labelKey) > 0)
            selected.push_back("pool " + value.str());
        else if (key != names::osLabel)
            selected.push_back(fmt::format("{}={}", key, value));
    }
    std::ranges::sort(selected);
    if (!selected.empty())
        parts.push_back("selects " + listed(selected, 2));
    std::vector<std::string> spreads;
    spreads.reserve(pod.spec.topologySpreadConstraints.size());
    for (const TopologySpreadConstraint& constraint : pod.spec.topologySpreadConstraints)
        spreads.push_back(topologyInWords(constraint.topologyKey));
    if (!spreads.empty())
        parts.push_back("spreads over " + listed(spreads));
    if (!pod.spec.podAntiAffinity.required.empty())
        parts.push_back("has anti-affinity across " +
                        topologyInWords(pod.spec.podAntiAffinity.required[0].topologyKey));
    return fmt::to_string(fmt::join(parts, " · "));
}

/// By selectors and taints alone, for a pool in which the workload has no pod.
PoolStanding standingByRules(const Pool& pool, const Pod& pod) {
    const auto isSelected = [&pod](const NodePtr& node) { return matchesRequiredNodeAffinity(pod.spec, *node); };
    const Taint* taint = findBlockingTaint(pool.taints, pod.spec.tolerations);
    if (std::ranges::none_of(pool.nodes, isSelected))
        return {pool.name, PoolStanding::Kind::NotMeant, "Not selected"};
    if (taint)
        return {pool.name, PoolStanding::Kind::NotMeant, "Does not tolerate the taint " + toString(*taint)};
    return {pool.name, PoolStanding::Kind::Allowed, "Its selectors and tolerations allow this pool"};
}

std::vector<PoolStanding> standingsOf(std::span<const Pool> pools, const WorkloadStatus& status, const Pod* pod) {
    const std::unordered_map<Symbol, std::int64_t> podsByNode(status.nodes.begin(), status.nodes.end());
    const bool isPinned = pod && goesWithItsNode(*pod);
    const std::vector<Symbol> awaited = isPinned ? nodesAwaited(status) : std::vector<Symbol>();
    std::vector<PoolStanding> standings;
    for (const Pool& pool : pools) {
        std::int64_t pods = 0;
        std::int64_t waiting = 0;
        for (const NodePtr& node : pool.nodes) {
            if (const auto found = podsByNode.find(node->meta.name); found != podsByNode.end())
                pods += found->second;
            waiting += std::ranges::binary_search(awaited, node->meta.name, Symbol::ByText{}) ? 1 : 0;
        }
        if (waiting > 0)
            standings.push_back({pool.name, PoolStanding::Kind::Blocked, "Pending for " + counted(waiting, "node")});
        else if (pods > 0)
            standings.push_back({pool.name, PoolStanding::Kind::Used, "Runs " + counted(pods, "pod")});
        else if (isPinned && !pool.nodes.empty())
            standings.push_back({pool.name, PoolStanding::Kind::NotMeant, "It does not run in this pool"});
        else if (pod && !pool.nodes.empty())
            standings.push_back(standingByRules(pool, *pod));
    }
    std::ranges::stable_sort(standings, {}, &PoolStanding::kind);
    return standings;
}

std::vector<PoolStanding> standingsOf(const Problem& problem) {
    std::vector<PoolStanding> standings;
    standings.reserve(problem.pools.size());
    for (const PoolVerdict& pool : problem.pools)
        standings.push_back({pool.pool,
                             pool.meantNodes > 0 ? PoolStanding::Kind::Blocked : PoolStanding::Kind::NotMeant,
                             diagnosis::capitalised(pool.verdict)});
    return standings;
}

/// "Pool general", or nothing when the workload is meant for several.
std::string onlyPoolOf(const Problem& problem) {
    const auto meant =
        std::ranges::count_if(problem.pools, [](const PoolVerdict& pool) { return pool.meantNodes > 0; });
    return meant == 1 ? problem.pools.front().pool.str() : std::string();
}

} // namespace

WorkloadOverview overviewOf(const Run& run, std::span<const Pool> pools, const WorkloadStatus& status,
                            const Problem* problem) {
    const Pod* pod = typicalPod(status, problem);
    WorkloadOverview overview{pod ? asksOf(*pod, pools, run.inputs.release) : std::string(),
                              problem && !problem->pools.empty() ? standingsOf(*problem)
                                                                 : standingsOf(pools, status, pod)};
    if (status.workload.kind == staticPodsKind())
        overview.placement = Placement{
            .status = status,
            .summary = fmt::format("{} runs on {} as a static pod, which the kubelet starts without the scheduler.",
                                   status.workload.name, counted(status.placed, "node"))};
    else if (!problem)
        overview.placement = findPlacement(run, status.workload);
    return overview;
}

void joinStaticPods(std::vector<WorkloadStatus>& statuses) {
    std::vector<WorkloadStatus> joined;
    std::unordered_map<WorkloadRef, std::size_t, WorkloadRefHash> places;
    for (WorkloadStatus& status : statuses) {
        const PodPtr pod = status.pods.size() == 1 && status.placed == 1 ? status.pods.front().pod : nullptr;
        const std::string ending = pod && isStaticPod(*pod) ? '-' + pod->spec.nodeName.str() : std::string();
        if (ending.empty() || !pod->meta.name.str().ends_with(ending)) {
            joined.push_back(std::move(status));
            continue;
        }
        const std::string_view name = pod->meta.name.str();
        const WorkloadRef ref{staticPodsKind(), pod->meta.ns, Symbol(name.substr(0, name.size() - ending.size()))};
        const std::size_t place = places.try_emplace(ref, joined.size()).first->second;
        WorkloadStatus& all =
            place < joined.size() ? joined[place] : joined.emplace_back(WorkloadStatus{.workload = ref});
        all.wanted = ++all.placed;
        all.nodes.emplace_back(pod->spec.nodeName, 1);
        all.pods.push_back(status.pods.front());
    }
    statuses = std::move(joined);
}

std::string causeInBrief(const Problem& problem) {
    using enum CauseKind;
    static const std::map<CauseKind, std::string_view> words{
        {NoNodes, "There are no nodes"},
        {NoRoom, "No node has room"},
        {RequestTooLarge, "No node is large enough"},
        {UnitTypo, "A request has the wrong unit"},
        {ResizeHoldsRoom, "A pending resize holds the room"},
        {SelectorMatchesNothing, "Its selector matches no node"},
        {UntoleratedTaint, "A taint is not tolerated"},
        {Cordoned, "Its nodes are cordoned"},
        {NodesDown, "Its nodes are down"},
        {DevicePluginMissing, "The device plugin is not running"},
        {NoDevices, "Its nodes lack the device"},
        {DeviceClaim, "Its device claim cannot be met"},
        {HostPortTaken, "Its host port is taken"},
        {TooFewDomains, "Too few nodes or zones"},
        {Spread, "Its topology spread cannot be met"},
        {PodAffinity, "Its pod affinity cannot be met"},
        {ClaimMissing, "Its volume claim is missing"},
        {StorageClassMissing, "Its StorageClass is missing"},
        {NoDefaultStorageClass, "There is no default StorageClass"},
        {NoVolume, "There is no volume for its claim"},
        {VolumeOutOfReach, "Its nodes cannot reach its volume"},
        {VolumeNodeGone, "The node of its volume is gone"},
        {VolumeInUse, "Its volume is in use"},
        {AttachLimit, "No node can attach more volumes"},
        {RolloutDeadlock, "Its rollout is deadlocked"},
        {RolloutPaused, "Its rollout is paused"},
        {StalePod, "An old pod blocks its rollout"},
        {StuckTerminating, "A pod is stuck terminating"},
        {NotReady, "Its pods do not become ready"},
        {Gated, "A scheduling gate holds it"},
        {NoScheduler, "Its scheduler is not running"},
        {QuotaExceeded, "A quota refuses its pods"},
        {ClassMissing, "It names a class that is missing"},
        {Refused, "The API server refuses its pods"},
    };
    if (const std::string pool = onlyPoolOf(problem); problem.cause.kind == NoRoom && !pool.empty())
        return fmt::format("No room in pool {}", pool);
    const auto found = words.find(problem.cause.kind);
    return found == words.end() ? diagnosis::capitalised(problem.state) : std::string(found->second);
}

std::string replicasInBrief(const WorkloadStatus& status) {
    if (status.wanted > 0 || status.placed > 0)
        return status.outdated > 0 ? fmt::format("{} of {} new", status.updated, status.wanted)
                                   : fmt::format("{} of {}", status.placed, status.wanted);
    if (!status.jobFailure.empty() || (status.failed > 0 && status.succeeded == 0))
        return "failed";
    return status.succeeded > 0 ? "done" : "no pods";
}

std::string podInBrief(const WorkloadPod& pod) {
    if (pod.outcome == PodOutcome::Placed)
        return "on " + pod.node.str();
    if (pod.outcome == PodOutcome::WithoutProfile)
        return "pending, without a scheduler";
    const bool isTerminating = pod.pod->meta.deletionTimestamp && !pod.node.empty();
    return isTerminating ? "terminating on " + pod.node.str() : std::string(toString(pod.outcome));
}

std::string nodeTroubleInBrief(const Node& node) {
    static const std::map<std::string_view, std::string_view> words{
        {"node.kubernetes.io/unreachable", "unreachable"},
        {"node.kubernetes.io/not-ready", "not ready"},
        {"node.kubernetes.io/out-of-service", "out of service"},
        {"node.kubernetes.io/memory-pressure", "short of memory"},
        {"node.kubernetes.io/disk-pressure", "short of disk"},
        {"node.kubernetes.io/pid-pressure", "short of PIDs"},
        {"node.kubernetes.io/network-unavailable", "without network"},
        {"node.kubernetes.io/unschedulable", "cordoned"},
    };
    for (const Taint& taint : node.taints) {
        if (taint.effect == TaintEffect::PreferNoSchedule || !isStateTaint(taint))
            continue;
        const auto found = words.find(taint.key.str());
        return found == words.end() ? "tainted" : std::string(found->second);
    }
    return node.unschedulable ? "cordoned" : "";
}

std::string machinesInBrief(const Pool& pool) {
    const std::int64_t nodes = std::ssize(pool.nodes);
    if (nodes == 0 || pool.instanceTypes.empty())
        return counted(nodes, "node");
    return pool.instanceTypes.size() == 1
               ? fmt::format("{} × {}", nodes, pool.instanceTypes.front())
               : fmt::format("{} of {} types", counted(nodes, "node"), pool.instanceTypes.size());
}

bool isWholeCluster(const Run& run) {
    constexpr std::size_t aFewPods = 20;
    const auto isStoredNode = [](const ObjectPtr& object) {
        return object->kind == Kind::Node && !object->meta.uid.empty();
    };
    const bool hasPods = std::ranges::count(run.inputs.objects, Kind::Pod, &Object::kind) > 0;
    return !run.inputs.scenario.lesson && (std::ranges::any_of(run.inputs.objects, isStoredNode) ||
                                           run.pods.size() > aFewPods || (run.cycles.empty() && hasPods));
}

} // namespace schedlab
