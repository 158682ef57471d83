#pragma once

#include "core/scheduler/framework.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/pools/pools.h"
#include "core/simulation/run.h"
#include "core/simulation/workload_status.h"

#include <unordered_map>

namespace schedlab::diagnosis {

/// The end of a run, with what every diagnosis looks up in it. One thread uses it at a time.
class Scene {
public:
    /// Given the run's own final cluster, it uses that and makes none.
    explicit Scene(const Run& run, Cluster* finalCluster = nullptr);

    const Run& run() const { return m_run; }
    const Cluster& cluster() const { return m_cluster; }
    const std::vector<Pool>& pools() const { return m_pools; }
    const Pool& poolOf(const NodeInfo& node) const { return *m_poolsByNode.at(node.name); }
    /// Null when no profile takes the pod.
    const Framework* frameworkOf(const Pod& pod) const;

    /// Null when there is no such pod.
    const PodRecord* findPod(const ObjectRef& pod) const;
    /// A pod too; null when there is none.
    ObjectPtr find(const ObjectRef& object) const;
    /// In Inputs::objects; none for an object that the input lacks.
    std::optional<std::size_t> positionInInput(const ObjectRef& object) const;
    /// Whether some pod is being resized.
    bool hasResizes() const { return m_hasResizes; }
    /// The terminating pods that do not go, and keep their room.
    const std::vector<PodIndex>& stuckPods() const { return m_stuckPods; }
    /// Some pod, other than a DaemonSet's, tolerates it by its key: the nodes are set aside for somebody.
    bool isClaimed(const Taint& taint) const { return tolerates(m_namedTolerations, taint); }
    /// Somebody put it on for a while, and it is no part of what the node is for.
    bool isLeftOver(const Taint& taint, const NodeInfo& node) const;
    /// Those of all nodes, each once.
    const std::vector<Taint>& taints() const { return m_taints; }

    /// What the node could give a pod if only its DaemonSet and static pods were on it.
    std::int64_t roomWhenEmpty(const NodeInfo& node, Symbol resource) const;

    /// Calls `look` while the cluster lacks the pod.
    void without(PodIndex pod, const std::function<void()>& look) const;

private:
    const Run& m_run;
    std::unique_ptr<Cluster> m_ownCluster;
    Cluster& m_cluster;
    Frameworks m_frameworks;
    std::vector<Pool> m_pools;
    std::unordered_map<Symbol, const Pool*> m_poolsByNode;
    std::vector<PodIndex> m_stuckPods;
    /// By NodeIndex: the pods that go with it.
    std::vector<std::vector<PodIndex>> m_fixtures;
    std::vector<Toleration> m_namedTolerations;
    std::vector<Taint> m_taints;
    bool m_hasResizes = false;
    /// Of all but pods. It is filled on first use.
    mutable ObjectRefMap<std::size_t> m_inputPositions;
};

/// The pod names no system, and so is taken for a Linux pod, which the node cannot run.
bool hasOtherSystem(const Node& node, const PodSpec& pod);
/// Kubernetes' label for the zone, or a disk driver's.
bool isZoneKey(Symbol key);

} // namespace schedlab::diagnosis
