#include "core/questions/plan/removal.h"

#include "core/api/node_pool.h"
#include "core/api/policy.h"
#include "core/framework/selector_index.h"
#include "core/questions/plan/packing.h"
#include "core/simulation/pools/gpus.h"

#include <algorithm>

namespace schedlab {
namespace {

using Hold = std::optional<NodeHold>;

constexpr double underusedBelow = 0.5;

const std::string& autoscalerAnnotation(const Object& object, std::string_view name) {
    return object.meta.annotations.get(Symbol(fmt::format("cluster-autoscaler.kubernetes.io/{}", name))).str();
}

bool forbidsDisruption(const Object& object) {
    static const Symbol annotation("karpenter.sh/do-not-disrupt");
    return object.meta.annotations.get(annotation).str() == "true";
}

NodeHold heldBy(const Pod& pod, std::string rule, std::string_view what) {
    return {std::move(rule), fmt::format("{} {}", pod.meta.key(), what), {pod.ref()}};
}

bool mustMove(const PodInfo& pod) {
    return !goesWithItsNode(*pod.pod) && !pod.isTerminating();
}

/// The first that `safe-to-evict-local-volumes` does not list.
const PodVolume* unsafeLocalVolume(const Pod& pod) {
    const auto found = std::ranges::find_if(pod.spec.volumes, [&](const PodVolume& volume) {
        return volume.isLocalStorage && fmt::format(",{},", autoscalerAnnotation(pod, "safe-to-evict-local-volumes"))
                                                .find(fmt::format(",{},", volume.name)) == std::string::npos;
    });
    return found == pod.spec.volumes.end() ? nullptr : &*found;
}

/// The rules of the cluster autoscaler and of Karpenter that need no scheduling.
class RemovalRules {
public:
    explicit RemovalRules(const Cluster& cluster) : m_gpus(cluster) {
        for (const PodDisruptionBudget* budget : cluster.all<PodDisruptionBudget>())
            if (budget->selector)
                m_budgets.add(budget->meta.ns, *budget->selector, budget);
    }

    NodeVerdict judge(const NodeInfo& node, const Pool& pool) {
        NodeVerdict verdict{node.name, pool.name};
        Resources requested;
        for (const PodInfo* pod : node.pods) {
            verdict.podsToMove += mustMove(*pod) ? 1 : 0;
            requested.add(pod->requested, mustMove(*pod) ? 1 : 0);
        }
        const auto share = [](std::int64_t used, std::int64_t total) {
            return total > 0 ? static_cast<double>(used) / static_cast<double>(total) : 0;
        };
        const GpuUse gpus = m_gpus.onNode(node);
        const std::array<std::pair<double, std::string_view>, 3> shares{
            {{share(requested.milliCpu, node.allocatable.milliCpu), "CPU"},
             {share(requested.memory, node.allocatable.memory), "memory"},
             {share(gpus.used, gpus.total), "GPUs"}}};
        const auto [use, resource] = std::ranges::max(shares);
        verdict.use = use;
        const bool isKarpenters = pool.provider == Provider::Karpenter;
        if (isControlPlane(*node.node))
            verdict.hold = {"control-plane", "It belongs to the control plane"};
        else if (!isKarpenters && use >= underusedBelow)
            verdict.hold = {"in-use", fmt::format("Pods request {:.0f}% of its {}", 100 * use, resource)};
        else
            verdict.hold = isKarpenters ? karpenterHold(node, pool, verdict.podsToMove) : autoscalerHold(node);
        return verdict;
    }

private:
    std::vector<const PodDisruptionBudget*> budgetsOf(const Pod& pod) {
        std::vector<const PodDisruptionBudget*> covering;
        m_budgets.forEachMatch(pod.meta, [&](const PodDisruptionBudget* budget) { covering.push_back(budget); });
        return covering;
    }

    Hold budgetHold(const Pod& pod) {
        const std::vector<const PodDisruptionBudget*> budgets = budgetsOf(pod);
        for (const PodDisruptionBudget* budget : budgets)
            if (budget->disruptionsAllowed.value_or(0) <= 0)
                return {{"budget",
                         fmt::format("The budget {} allows no disruption of {}", budget->meta.key(), pod.meta.name),
                         {budget->ref(), pod.ref()}}};
        if (budgets.size() > 1)
            return heldBy(pod, "budget", "is under more than one budget, so it cannot be evicted");
        return std::nullopt;
    }

    Hold autoscalerHoldOf(const Pod& pod) {
        const std::string& safeToEvict = autoscalerAnnotation(pod, "safe-to-evict");
        if (safeToEvict == "false")
            return heldBy(pod, "annotation", "is annotated as not safe to evict");
        if (Hold hold = budgetHold(pod); hold || safeToEvict == "true")
            return hold;
        if (!pod.meta.controller())
            return heldBy(pod, "no-controller", "has no controller");
        if (const PodVolume* volume = unsafeLocalVolume(pod))
            return heldBy(pod, "local-storage", fmt::format("keeps data on the node, in its volume {}", volume->name));
        if (pod.meta.ns.str() == "kube-system" && budgetsOf(pod).empty())
            return heldBy(pod, "system-pod", "is a system pod without a budget");
        return std::nullopt;
    }

    Hold autoscalerHold(const NodeInfo& node) {
        if (autoscalerAnnotation(*node.node, "scale-down-disabled") == "true")
            return {{"annotation", "It is annotated with scale-down-disabled"}};
        for (const PodInfo* pod : node.pods)
            if (mustMove(*pod))
                if (Hold hold = autoscalerHoldOf(*pod->pod))
                    return hold;
        return std::nullopt;
    }

    Hold karpenterHold(const NodeInfo& node, const Pool& pool, std::int32_t podsToMove) {
        if (forbidsDisruption(*node.node))
            return {{"annotation", "It is annotated with do-not-disrupt"}};
        if (pool.nodePool &&
            !(podsToMove == 0 ? pool.nodePool->removesEmptyNodes : pool.nodePool->removesUnderusedNodes))
            return {{"node-pool",
                     fmt::format("The NodePool {} removes {}", pool.name,
                                 pool.nodePool->removesEmptyNodes       ? "only empty nodes"
                                 : pool.nodePool->removesUnderusedNodes ? "no empty nodes"
                                                                        : "no nodes"),
                     {pool.nodePool->ref()}}};
        for (const PodInfo* pod : node.pods) {
            if (forbidsDisruption(*pod->pod) && !pod->isTerminating())
                return heldBy(*pod->pod, "annotation", "is annotated with do-not-disrupt");
            if (Hold hold = mustMove(*pod) ? budgetHold(*pod->pod) : Hold())
                return hold;
        }
        return std::nullopt;
    }

    GpuCounts m_gpus;
    SelectorIndex<const PodDisruptionBudget*> m_budgets;
};

/// The cluster autoscaler does not see them: they neither hold a node nor fill one.
void dropExpendablePods(TrialCluster& trial, std::span<const Pool> pools) {
    std::vector<PodIndex> pods;
    for (const Pool& pool : pools)
        for (const NodePtr& node : pool.provider == Provider::Karpenter ? std::span<const NodePtr>() : pool.nodes)
            for (const PodInfo* pod : trial.cluster().findNode(node->meta.name)->pods)
                if (pod->priority < expendablePriority && mustMove(*pod))
                    pods.push_back(pod->index);
    for (const PodIndex pod : pods)
        trial.removePod(pod);
}

/// Takes the node out of the trial, unless one of its pods fits on none of the others.
Hold tryToRemove(TrialCluster& trial, NodeIndex node, std::span<const NodeIndex> others) {
    const std::size_t before = trial.mark();
    for (const PodIndex index : trial.removeNode(node)) {
        const PodInfoPtr pod = trial.cluster().pod(index).info;
        if (trial.placeOnFirst(index, others) != noNode)
            continue;
        trial.rollBackTo(before);
        return heldBy(*pod->pod, "no-room", "fits on no node that stays");
    }
    return std::nullopt;
}

} // namespace

std::vector<NodeVerdict> findRemovableNodes(const Run& run, const std::unordered_set<Symbol>& nodes,
                                            const std::vector<Symbol>& pools, const std::stop_token& stop) {
    TrialCluster trial(run);
    const Cluster& cluster = trial.cluster();
    const std::vector<Pool> all = findPools(cluster);
    dropExpendablePods(trial, all);
    RemovalRules rules(cluster);
    std::vector<NodeVerdict> verdicts;
    std::vector<NodeIndex> destinations;
    for (const Pool& pool : all) {
        for (const NodePtr& node : pool.nodes) {
            const NodeInfo& info = *cluster.findNode(node->meta.name);
            if (!nodes.contains(info.name))
                continue;
            if (pools.empty() || std::ranges::count(pools, pool.name) > 0)
                verdicts.push_back(rules.judge(info, pool));
            else
                destinations.push_back(info.index);
        }
    }

    // The emptiest are tried first, and their pods go to the nodes that are surest to stay.
    std::ranges::stable_sort(verdicts, {}, [](const NodeVerdict& each) {
        return std::tuple(each.hold.has_value(), each.podsToMove > 0, each.use);
    });
    destinations.resize(destinations.size() + verdicts.size());
    std::ranges::transform(verdicts, destinations.rbegin(),
                           [&](const NodeVerdict& each) { return cluster.findNode(each.node)->index; });
    for (NodeVerdict& verdict : verdicts)
        if (!verdict.hold && !stop.stop_requested())
            verdict.hold = tryToRemove(trial, cluster.findNode(verdict.node)->index, destinations);
    std::ranges::sort(verdicts, Symbol::ByText{}, &NodeVerdict::node);
    return verdicts;
}

} // namespace schedlab
