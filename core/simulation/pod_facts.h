#pragma once

#include "core/framework/cluster.h"

namespace schedlab {

/// What the controllers ask of every pod when they start, in one small array: reading the pods themselves takes ten
/// times as long.
class PodFacts final : public ClusterIndex {
public:
    struct Facts {
        /// As ownerOf() gives it. It is kept when the pod goes.
        std::optional<ObjectRef> owner;
        Symbol priorityClassName;
        bool exists : 1 = false;
        bool isOrphan : 1 = false;
        /// No API server has stored it.
        bool isWritten : 1 = false;
        bool isActive : 1 = false;
        bool isReady : 1 = false;
        bool isUnfinished : 1 = false;
        /// It is not ready, or it crashes, ends by itself or has claims made for it.
        bool isUnusual : 1 = false;
    };

    explicit PodFacts(const Cluster& cluster);

    const Facts& of(PodIndex pod) const { return m_facts[static_cast<std::size_t>(pod)]; }
    /// Those that the test accepts, oldest first.
    template <typename Test>
    std::vector<PodIndex> podsWhere(Test test) const {
        std::vector<PodIndex> pods;
        for (PodIndex pod = 0, end = static_cast<PodIndex>(m_cluster.pods().size()); pod < end; ++pod)
            if (test(of(pod)))
                pods.push_back(pod);
        return pods;
    }

    void podChanged(const PodRecord& before, const PodRecord& after) override;

private:
    const Cluster& m_cluster;
    /// By PodIndex.
    std::vector<Facts> m_facts;
};

/// Those for which Facts::isUnusual holds. The others need nothing done when a run starts.
std::vector<PodIndex> unusualPods(const Cluster& cluster);

/// The object that controls this one, by kind and name, since a file written by hand has no uids.
/// A sole reference counts even where `controller: true` was left out. None for a kind that we do not know.
std::optional<ObjectRef> ownerOf(const ObjectMeta& meta);
/// A workload that selects it would adopt it.
bool isOrphan(const ObjectMeta& meta);

} // namespace schedlab
