#pragma once

#include "core/framework/world.h"
#include "core/scheduler/framework.h"
#include "core/simulation/run.h"

#include <span>

namespace schedlab {

/// The cluster at the end of a run, for trying thousands of placements and taking them back, as an autoscaler does.
/// The profile's own plugins decide, and reserve volumes and devices. No time passes, no controller reacts, no extender
/// is asked and nothing is preempted: what depends on those needs a branch. The run must outlive it.
class TrialCluster final : private World {
public:
    explicit TrialCluster(const Run& run);

    const Cluster& cluster() const override { return m_cluster; }

    std::size_t mark() const { return m_log.size(); }
    void rollBackTo(std::size_t mark);

    /// The node comes first. The pods among the rest are put on it unasked.
    NodeIndex addNode(const std::vector<ObjectPtr>& objects);
    /// Returns the pods that now wait for another node, in the order of their turn. The others go with it.
    std::vector<PodIndex> removeNode(NodeIndex node);
    void removePod(PodIndex pod) { deletePod(pod, 0); }

    /// These put a pending pod on a node and return that, or else noNode: the first of these that takes it, or the one
    /// that the scheduler would choose.
    NodeIndex placeOnFirst(PodIndex pod, std::span<const NodeIndex> nodes);
    NodeIndex placeOnBest(PodIndex pod);
    /// One line on why the node does not take the pod; empty if it does.
    std::string whyNot(PodIndex pod, NodeIndex node) const;
    /// Why no node at all can take it, as with a claim that is missing; empty if that depends on the node.
    std::string whyNowhere(PodIndex pod) const;

private:
    Duration now() const override { return {}; }
    Timestamp startDate() const override { return {}; }
    void after(Duration /*delay*/, std::function<void()> /*action*/) override {}
    void put(ObjectPtr object) override;
    void remove(const ObjectRef& object) override;
    PodIndex createPod(PodPtr /*pod*/) override { return noPod; }
    std::variant<PodIndex, RefusalPtr> tryCreatePod(PodPtr /*pod*/) override { return noPod; }
    void updatePod(PodIndex /*index*/, PodPtr /*pod*/) override {}
    void deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds) override;
    void report(Diagnostic /*diagnostic*/) override {}
    void reportOnce(std::string_view /*topic*/, Diagnostic /*diagnostic*/) override {}

    void log(ClusterChange change);
    const Framework* frameworkOf(PodIndex pod) const;
    void unbind(PodIndex index);
    NodeIndex reserve(const Framework& framework, CycleState& state, NodeIndex node);

    const Run& m_run;
    Cluster m_cluster;
    Frameworks m_frameworks;
    std::vector<ClusterChange> m_log;
};

} // namespace schedlab
