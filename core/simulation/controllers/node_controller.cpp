#include "core/simulation/controllers/node_controller.h"

#include "core/api/node_conditions.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/ownership.h"

#include <unordered_set>

namespace schedlab {
namespace {

/// How long the pod garbage collector waits for a deleted node to come back.
constexpr std::chrono::seconds orphanQuarantine(40);

/// How long a pod may stay under these NoExecute taints; none for ever.
std::optional<std::int64_t> secondsTolerated(const Pod& pod, const std::vector<Taint>& taints) {
    std::optional<std::int64_t> shortest;
    for (const Taint& taint : taints) {
        const auto toleration =
            std::ranges::find_if(pod.spec.tolerations, [&](const Toleration& held) { return held.tolerates(taint); });
        if (toleration == pod.spec.tolerations.end())
            return 0;
        if (toleration->tolerationSeconds) {
            const std::int64_t seconds =
                std::clamp<std::int64_t>(*toleration->tolerationSeconds, 0, std::numeric_limits<std::int32_t>::max());
            shortest = std::min(shortest.value_or(seconds), seconds);
        }
    }
    return shortest;
}

class NodeController final : public Controller {
public:
    explicit NodeController(World& world) : m_world(world) {}

    void start() override {
        for (const Node* node : m_world.cluster().all<Node>())
            reportMissingTaints(*node);
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind != Kind::Node)
            return;
        const Symbol name = change.object().meta.name;
        const NodePtr before = change.before ? objectCast<Node>(change.before) : std::make_shared<Node>();
        const NodePtr after = objectCast<Node>(change.after);
        if (!after) {
            m_evicting.erase(name);
            m_world.after(orphanQuarantine, [this, name] { removeOrphans(name); });
            return;
        }
        // Later changes are still to come to us, so the taints are mended on the node as it is now.
        if (const NodeInfo* info = m_world.cluster().findNode(name))
            keepTaints(*before, info->node);
        noteNoExecuteTaints(*before, *after);
        if (change.before && readiness(*before) != readiness(*after))
            readinessChanged(name, readiness(*before), readiness(*after));
    }

    void podChanged(const PodChange& change) override {
        if (m_evicting.empty() || change.after.stage != PodStage::Bound)
            return;
        const bool hasArrived = change.before.stage != PodStage::Bound;
        const Symbol node = m_world.cluster().node(change.after.node).name;
        if (!m_evicting.contains(node) || !(hasArrived || change.before.info != change.after.info))
            return;
        if (!hasArrived || !wouldRepeat(*change.after.info->pod, node))
            planEviction(change.pod, node);
    }

private:
    /// A node's NoExecute taints that were added during the run.
    struct Evicting {
        std::vector<Taint> taints;
        std::unordered_set<ObjectRef, ObjectRefHash> evictedOwners;
    };

    void reportMissingTaints(const Node& node) {
        for (const ImpliedTaint& implied : impliedTaints(node))
            if (implied.taint.effect == TaintEffect::NoSchedule && !hasTaint(node, implied.taint))
                m_world.report({Severity::Notice,
                                node.location,
                                {},
                                fmt::format("node {} {} but lacks the taint {}, which a real cluster would add; it is "
                                            "taken as written",
                                            node.meta.name, implied.cause, toString(implied.taint))});
    }

    void keepTaints(const Node& before, const NodePtr& node) {
        std::vector<Taint> taints = taintsAfterChange(before, *node);
        if (taints == node->taints)
            return;
        auto tainted = std::make_shared<Node>(*node);
        tainted->taints = std::move(taints);
        m_world.put(std::move(tainted));
    }

    void noteNoExecuteTaints(const Node& before, const Node& after) {
        const Symbol name = after.meta.name;
        Evicting& evicting = m_evicting[name];
        const auto isIn = [](const std::vector<Taint>& taints, const Taint& taint) {
            return std::ranges::find(taints, taint) != taints.end();
        };
        std::vector<Taint> taints;
        for (const Taint& taint : after.taints)
            if (taint.effect == TaintEffect::NoExecute && (isIn(evicting.taints, taint) || !isIn(before.taints, taint)))
                taints.push_back(taint);
        if (taints != evicting.taints) {
            evicting = {std::move(taints), {}};
            for (const PodIndex pod : podsOn(name))
                planEviction(pod, name);
        }
        if (evicting.taints.empty())
            m_evicting.erase(name);
    }

    /// A replacement that returns to the node would be evicted in its turn, for ever.
    bool wouldRepeat(const Pod& pod, Symbol node) {
        const Evicting& evicting = m_evicting[node];
        const auto owner = ownerOf(pod.meta);
        if (!owner || !evicting.evictedOwners.contains(*owner) || !secondsTolerated(pod, evicting.taints))
            return false;
        m_world.report({Severity::Notice,
                        pod.location,
                        {},
                        fmt::format("the pods of {} {} return to node {}, whose NoExecute taint would evict them again "
                                    "and again; the run follows only the first round",
                                    toString(owner->kind), owner->name, node)});
        return true;
    }

    void planEviction(PodIndex pod, Symbol node) {
        const PodRecord& record = m_world.cluster().pod(pod);
        const auto seconds =
            isActive(record) ? secondsTolerated(*record.info->pod, m_evicting[node].taints) : std::nullopt;
        if (!seconds) {
            m_evictionTimes.erase(pod);
            return;
        }
        // A countdown that has begun is not restarted by a further taint, unless that is not tolerated at all.
        if (*seconds > 0 && m_evictionTimes.contains(pod))
            return;
        m_evictionTimes[pod] = m_world.now() + std::chrono::seconds(*seconds);
        m_world.after(std::chrono::seconds(*seconds), [this, pod, node] { evictIfDue(pod, node); });
    }

    void evictIfDue(PodIndex pod, Symbol node) {
        const auto due = m_evictionTimes.find(pod);
        if (due == m_evictionTimes.end() || due->second != m_world.now())
            return;
        m_evictionTimes.erase(due);
        const PodRecord& record = m_world.cluster().pod(pod);
        if (!isActive(record) || !m_evicting.contains(node))
            return;
        if (const auto owner = ownerOf(record.info->pod->meta))
            m_evicting[node].evictedOwners.insert(*owner);
        terminatePod(m_world, pod);
    }

    /// The pods of a node that is not ready are not ready either, which budgets and ordered StatefulSets notice.
    void readinessChanged(Symbol node, ConditionStatus was, ConditionStatus now) {
        const bool isNodeReady = now == ConditionStatus::True;
        for (const PodIndex index : podsOn(node)) {
            const PodInfoPtr info = m_world.cluster().pod(index).info;
            if (info->isTerminating() && was == ConditionStatus::Unknown) {
                m_world.deletePod(index, 0);
            } else if (info->pod->status.ready.value_or(true) != isNodeReady) {
                auto pod = std::make_shared<Pod>(*info->pod);
                pod->status.ready = isNodeReady;
                m_world.updatePod(index, std::move(pod));
            }
        }
    }

    void removeOrphans(Symbol node) {
        if (!m_world.cluster().findNode(node))
            for (const PodIndex pod : podsOn(node))
                m_world.deletePod(pod, 0);
    }

    /// Whether or not the node exists.
    std::vector<PodIndex> podsOn(Symbol name) const {
        const Cluster& cluster = m_world.cluster();
        const NodeInfo* node = cluster.findNode(name);
        for (NodeIndex slot = 0; !node && static_cast<std::size_t>(slot) < cluster.nodeSlots(); ++slot)
            node = cluster.node(slot).name == name ? &cluster.node(slot) : nullptr;
        std::vector<PodIndex> pods;
        if (node)
            for (const PodInfo* pod : node->pods)
                if (cluster.pod(pod->index).stage == PodStage::Bound)
                    pods.push_back(pod->index);
        return pods;
    }

    World& m_world;
    std::unordered_map<Symbol, Evicting> m_evicting;
    std::unordered_map<PodIndex, Duration> m_evictionTimes;
};

} // namespace

std::unique_ptr<Controller> makeNodeController(World& world) {
    return std::make_unique<NodeController>(world);
}

} // namespace schedlab
