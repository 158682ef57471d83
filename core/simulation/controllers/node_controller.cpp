#include "core/simulation/controllers/node_controller.h"

#include "core/api/node_conditions.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/inputs.h"
#include "core/simulation/outcome.h"

#include <unordered_set>

namespace schedlab {
namespace {

/// How long the pod garbage collector waits for a deleted node to come back, and how often it looks.
constexpr std::chrono::seconds orphanQuarantine(40);
constexpr std::chrono::seconds collectionPeriod(20);

/// How long a pod may stay under these NoExecute taints; none for ever.
std::optional<Duration> timeTolerated(const Pod& pod, const std::vector<Taint>& taints) {
    std::optional<Duration> shortest;
    for (const Taint& taint : taints) {
        const auto toleration =
            std::ranges::find_if(pod.spec.tolerations, [&](const Toleration& held) { return held.tolerates(taint); });
        if (toleration == pod.spec.tolerations.end())
            return Duration::zero();
        if (toleration->tolerationSeconds)
            shortest =
                std::min<Duration>(shortest.value_or(Duration::max()), boundedSeconds(*toleration->tolerationSeconds));
    }
    return shortest;
}

std::vector<Taint> noExecuteTaints(const Node& node) {
    std::vector<Taint> taints;
    std::ranges::copy_if(node.taints, std::back_inserter(taints),
                         [](const Taint& taint) { return taint.effect == TaintEffect::NoExecute; });
    return taints;
}

/// The taint counts only on a node that is not ready.
bool isOutOfService(const Node& node) {
    static const Symbol key("node.kubernetes.io/out-of-service");
    return std::ranges::count(node.taints, key, &Taint::key) > 0 && readiness(node) != ConditionStatus::True;
}

class NodeController final : public Controller {
public:
    NodeController(World& world, bool isRecorded) : m_world(world), m_isRecorded(isRecorded) {}

    void start() override {
        for (const Node* node : m_world.cluster().all<Node>()) {
            m_slots[node->meta.name] = m_world.cluster().findNode(node->meta.name)->index;
            reportMissingTaints(*node);
            // The events of a recording hold the evictions that were due.
            if (!m_isRecorded)
                resumeEvictions(*node);
            planCollection(*node);
        }
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind != Kind::Node)
            return;
        const Symbol name = change.object().meta.name;
        const NodePtr before = change.before ? objectCast<Node>(change.before) : std::make_shared<Node>();
        const NodePtr after = objectCast<Node>(change.after);
        if (!after) {
            m_evicting.erase(name);
            m_lostNodes.erase(name);
            m_world.after(orphanQuarantine, [this, name] { removeOrphans(name); });
            return;
        }
        // Later changes are still to come to us, so the taints are mended on the node as it is now.
        if (const NodeInfo* info = m_world.cluster().findNode(name)) {
            m_slots[name] = info->index;
            keepTaints(*before, info->node);
        }
        if (noExecuteTaints(*before) != noExecuteTaints(*after))
            noteNoExecuteTaints(*after);
        if (change.before && readiness(*before) != readiness(*after))
            readinessChanged(*after, readiness(*before));
        planCollection(*after);
    }

    void podChanged(const PodChange& change) override {
        const bool hasArrived = change.before.stage != PodStage::Bound;
        if (change.after.stage != PodStage::Bound || !(hasArrived || change.before.info != change.after.info))
            return;
        const NodeInfo& node = m_world.cluster().node(change.after.node);
        if (!node.node || !node.hasTaints)
            return;
        if (change.after.info->isTerminating())
            planCollection(*node.node);
        if (hasArrived && isOnUnreachableNode(m_world.cluster(), m_world.cluster().pod(change.pod)))
            editPod(m_world, change.pod, [](Pod& pod) { pod.status.ready = false; });
        if (!m_evicting.contains(node.name))
            return;
        if (hasArrived ? !wouldRepeat(*change.after.info->pod, node.name)
                       : change.before.info->pod->spec.tolerations != change.after.info->pod->spec.tolerations)
            planEviction(change.pod, node.name, m_world.now());
    }

    Restorer save() override { return restorerOf(*this); }

private:
    struct Evicting {
        /// The node's NoExecute taints.
        std::vector<Taint> taints;
        /// By namespace and name.
        std::unordered_set<std::uint64_t> evictedOwners;
    };

    static std::optional<std::uint64_t> ownerKey(const Pod& pod) {
        const OwnerReference* owner = pod.meta.owners.size() == 1 ? &pod.meta.owners.front() : pod.meta.controller();
        return owner ? std::optional(pairKey(pod.meta.ns, owner->name)) : std::nullopt;
    }

    void reportMissingTaints(const Node& node) {
        for (const ImpliedTaint& implied : impliedTaints(node))
            if (implied.taint.effect == TaintEffect::NoSchedule && !hasTaint(node, implied.taint))
                m_world.reportOnce(
                    implied.cause,
                    {Severity::Notice,
                     node.location,
                     {},
                     fmt::format("node {} {} but lacks the taint {}, which a real cluster would add; it is taken as "
                                 "written, as is any node like it",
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

    /// Each pod's countdown began with the first taint, or when the pod came after it.
    void resumeEvictions(const Node& node) {
        std::vector<Taint> taints = noExecuteTaints(node);
        if (taints.empty())
            return;
        m_evicting[node.meta.name].taints = std::move(taints);
        Timestamp tainted = m_world.date();
        for (const auto& [key, time] : node.evictingSince)
            tainted = std::min(tainted, time);
        for (const PodIndex index : podsOn(node.meta.name)) {
            const Pod& pod = *m_world.cluster().pod(index).info->pod;
            const Timestamp arrived = pod.status.startTime.value_or(pod.meta.creationTimestamp.value_or(tainted));
            planEviction(index, node.meta.name, m_world.timeOf(std::max(tainted, arrived)));
        }
    }

    void noteNoExecuteTaints(const Node& node) {
        const Symbol name = node.meta.name;
        m_evicting[name] = {noExecuteTaints(node), {}};
        for (const PodIndex pod : podsOn(name))
            planEviction(pod, name, m_world.now());
        if (m_evicting[name].taints.empty())
            m_evicting.erase(name);
    }

    /// A replacement that returns to the node would be evicted in its turn, for ever.
    bool wouldRepeat(const Pod& pod, Symbol node) {
        const Evicting& evicting = m_evicting[node];
        const auto owner = ownerKey(pod);
        if (!owner || !evicting.evictedOwners.contains(*owner) || !timeTolerated(pod, evicting.taints))
            return false;
        m_world.reportOnce("endless eviction",
                           {Severity::Warning, pod.location, "",
                            fmt::format("pod {} returns to node {}, whose NoExecute taint would evict it again and "
                                        "again; the run follows only the first round",
                                        pod.meta.key(), node)});
        return true;
    }

    void planEviction(PodIndex pod, Symbol node, Duration since) {
        const PodRecord& record = m_world.cluster().pod(pod);
        const auto tolerated =
            isActive(record) ? timeTolerated(*record.info->pod, m_evicting[node].taints) : std::nullopt;
        if (!tolerated) {
            m_evictionTimes.erase(pod);
            return;
        }
        // A countdown that has begun is not restarted by a further taint, unless that is not tolerated at all.
        if (*tolerated > Duration::zero() && m_evictionTimes.contains(pod))
            return;
        const Duration due =
            *tolerated > Duration::zero() ? std::max(since + *tolerated, m_world.now()) : m_world.now();
        m_evictionTimes[pod] = due;
        m_world.after(due - m_world.now(), [this, pod, node] { evictIfDue(pod, node); });
    }

    void evictIfDue(PodIndex pod, Symbol node) {
        const auto due = m_evictionTimes.find(pod);
        if (due == m_evictionTimes.end() || due->second != m_world.now())
            return;
        m_evictionTimes.erase(due);
        const PodRecord& record = m_world.cluster().pod(pod);
        if (!isActive(record) || !m_evicting.contains(node))
            return;
        if (const auto owner = ownerKey(*record.info->pod))
            m_evicting[node].evictedOwners.insert(*owner);
        disruptPod(m_world, pod);
    }

    /// The pods of a node that is not ready are not ready either, which budgets and ordered StatefulSets notice.
    void readinessChanged(const Node& node, ConditionStatus was) {
        const bool isNodeReady = readiness(node) == ConditionStatus::True;
        for (const PodIndex index : podsOn(node.meta.name)) {
            const PodInfoPtr info = m_world.cluster().pod(index).info;
            const bool isPodReady = isNodeReady && !info->pod->status.crashing;
            if (info->isTerminating() && was == ConditionStatus::Unknown)
                confirmStopped(m_world, index);
            else if (info->pod->status.ready.value_or(true) != isPodReady)
                editPod(m_world, index, [&](Pod& pod) { pod.status.ready = isPodReady; });
        }
        if (isNodeReady) {
            m_lostNodes.erase(node.meta.name);
            return;
        }
        m_lostNodes.insert(node.meta.name);
        if (m_lostNodes.size() > 2)
            m_world.reportOnce("eviction rate",
                               {Severity::Warning, node.location, "",
                                "several nodes are not ready at once, and all their pods are evicted here; a real "
                                "cluster slows or stops that when 55% of a zone, or every node, is not ready"});
    }

    void planCollection(const Node& node) {
        const Symbol name = node.meta.name;
        if (!isOutOfService(node) || !m_collecting.insert(name).second)
            return;
        m_world.after(collectionPeriod, [this, name] {
            m_collecting.erase(name);
            if (const NodeInfo* info = m_world.cluster().findNode(name); info && isOutOfService(*info->node))
                for (const PodIndex pod : podsOn(name))
                    if (m_world.cluster().pod(pod).info->isTerminating())
                        collectPod(m_world, pod);
        });
    }

    void removeOrphans(Symbol node) {
        if (!m_world.cluster().findNode(node))
            for (const PodIndex pod : podsOn(node))
                collectPod(m_world, pod);
    }

    /// Whether or not the node still exists.
    std::vector<PodIndex> podsOn(Symbol name) const {
        const Cluster& cluster = m_world.cluster();
        std::vector<PodIndex> pods;
        if (const auto slot = m_slots.find(name); slot != m_slots.end())
            for (const PodInfo* pod : cluster.node(slot->second).pods)
                if (cluster.pod(pod->index).stage == PodStage::Bound)
                    pods.push_back(pod->index);
        return pods;
    }

    World& m_world;
    bool m_isRecorded;
    std::unordered_map<Symbol, NodeIndex> m_slots;
    std::unordered_map<Symbol, Evicting> m_evicting;
    std::unordered_map<PodIndex, Duration> m_evictionTimes;
    /// The nodes that stopped being ready during the run.
    std::unordered_set<Symbol> m_lostNodes;
    /// The nodes out of service that the garbage collector is about to visit.
    std::unordered_set<Symbol> m_collecting;
};

} // namespace

std::unique_ptr<Controller> makeNodeController(World& world, const Inputs& inputs) {
    return std::make_unique<NodeController>(world, inputs.scenario.recorded);
}

} // namespace schedlab
