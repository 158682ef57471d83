#pragma once

#include "core/scheduler/scheduling_cycle.h"

namespace schedlab {

/// Finds the node for a pod that asks for nothing but room, as those of batch jobs mostly do, while all the nodes that
/// its search meets are plain and have that room. Only the resource scores decide then, so no other plugin is called.
class RoomSearch {
public:
    struct Choice {
        NodeIndex node = noNode;
        /// All of them are feasible.
        std::int32_t evaluatedNodes = 0;
        std::int32_t tiedNodes = 0;
    };

    /// None for a profile with a plugin or a setting that may have a say about any pod.
    static std::optional<RoomSearch> of(const Framework& framework, const config::Profile& profile);

    /// What a SchedulingCycle would choose at the pod's next attempt, after which the binding cycle has nothing to do.
    /// None where only that can tell.
    std::optional<Choice> choose(const Cluster& cluster, const PodRecord& record, std::int32_t startIndex,
                                 const SchedulingOptions& options);

private:
    explicit RoomSearch(const Framework& framework) : m_percentageOfNodesToScore(framework.percentageOfNodesToScore) {}

    bool addScores(const Cluster& cluster, const PodInfo& pod, NodeList nodes, std::span<std::int32_t> totals) const;

    int m_percentageOfNodesToScore;
    std::vector<Hook<ScorePlugin>> m_scorers;
    /// Kept only for its memory.
    std::vector<std::int32_t> m_totals;
};

} // namespace schedlab
