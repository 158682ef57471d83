#pragma once

#include "core/framework/cluster.h"

namespace schedlab {

/// A pod that has not started counts as starting now, after all the others.
inline Timestamp startTimeOf(const Pod& pod) {
    return pod.status.startTime.value_or(Timestamp::max());
}

/// A pod on a node, with a copy of what preemption reads of it, so that a node's pods lie together in memory.
struct Resident {
    const PodInfo* info;
    std::int32_t priority;
    Timestamp startTime;
    Resources requested;
};

/// The pods of each node in order of importance: by priority, then by age.
class ResidentIndex final : public ClusterIndex {
public:
    explicit ResidentIndex(const Cluster& cluster);

    /// Those below the priority, most important first. Valid until the cluster changes.
    std::span<const Resident> below(std::int32_t priority, NodeIndex node);
    /// False only when the node has no pod below the priority. Mostly none has, and this reads one small array.
    bool mayHaveBelow(std::int32_t priority, NodeIndex node) const {
        return node >= std::ssize(m_lowest) || m_lowest[static_cast<std::size_t>(node)] < priority;
    }
    void podChanged(const PodRecord& before, const PodRecord& after) override;

private:
    void notePriority(const PodRecord& pod);

    struct OfNode {
        std::vector<Resident> residents;
        bool isStale = true;
    };

    const Cluster& m_cluster;
    std::vector<OfNode> m_nodes;
    /// By NodeIndex: no pod there has a lower priority.
    std::vector<std::int32_t> m_lowest;
};

} // namespace schedlab
