#pragma once

#include "core/framework/cluster.h"

namespace schedlab {

/// While it lives, the cluster looks as a cache that lags shows it: some pods are not on their nodes yet.
/// Nothing else may change the cluster meanwhile.
class StaleCache {
public:
    StaleCache(Cluster& cluster, std::span<const PodIndex> unseenPods) : m_cluster(cluster) {
        for (const PodIndex pod : unseenPods) {
            const PodRecord& record = cluster.pod(pod);
            cluster.apply(
                m_changes.emplace_back(PodChange{pod, record, {.info = record.info, .stage = PodStage::Ignored}}));
        }
    }
    ~StaleCache() {
        for (const ClusterChange& change : m_changes)
            m_cluster.revert(change);
    }
    StaleCache(const StaleCache&) = delete;
    StaleCache& operator=(const StaleCache&) = delete;

private:
    Cluster& m_cluster;
    std::vector<ClusterChange> m_changes;
};

} // namespace schedlab
