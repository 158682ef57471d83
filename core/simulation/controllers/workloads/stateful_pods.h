#pragma once

#include "core/api/workloads.h"
#include "core/simulation/controllers/workloads/replica_census.h"

#include <map>
#include <set>

namespace schedlab {

/// A StatefulSet's pods by ordinal, so that a sync looks only at those that need it. It is made anew when the set
/// changes. A position is an ordinal less the set's first.
class StatefulPods {
public:
    StatefulPods(const Cluster& cluster, const ReplicaCensus& census, std::shared_ptr<const StatefulSet> set);

    /// The pod is new, or has changed or gone.
    void note(PodIndex index, const Pod& pod);

    /// noPod when it is missing.
    PodIndex at(std::size_t position) const { return m_slots[position].pod; }
    /// The positions whose pod is missing or not available.
    const std::set<std::size_t>& unsettled() const { return m_unsettled; }
    /// The positions whose pod is active, and of an earlier template.
    const std::set<std::size_t>& outdated() const { return m_outdated; }
    /// By ordinal, the highest first.
    const std::map<std::int64_t, PodIndex, std::greater<>>& surplus() const { return m_surplus; }
    /// How many are active and of the current revision.
    std::int64_t currentPods() const { return m_currentPods; }

private:
    struct Slot {
        PodIndex pod = noPod;
        bool isCurrent = false;
    };

    const Cluster& m_cluster;
    const ReplicaCensus& m_census;
    std::shared_ptr<const StatefulSet> m_set;
    std::vector<Slot> m_slots;
    std::set<std::size_t> m_unsettled;
    std::set<std::size_t> m_outdated;
    std::map<std::int64_t, PodIndex, std::greater<>> m_surplus;
    std::int64_t m_currentPods = 0;
};

} // namespace schedlab
