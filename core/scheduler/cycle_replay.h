#pragma once

#include "core/scheduler/cycle_detail.h"
#include "core/scheduler/scheduling_cycle.h"

namespace schedlab {

/// A past cycle run again, together with what the scheduler never looked at. Good while the cluster stands still.
class CycleReplay {
public:
    /// The cluster must be as it was when the cycle began.
    CycleReplay(const Framework& framework, const Cluster& cluster, const CycleRequest& request)
        : m_framework(framework), m_decision(framework, cluster, request) {}

    const SchedulingCycle& decision() const { return m_decision; }
    CycleDetail detail(std::size_t index, const Cycle& cycle) const;
    Explanation explainFilter(NodeIndex node, std::size_t filter) const;
    Explanation explainScore(NodeIndex node, std::size_t scorer) const;
    Explanation explainPreFilter(Symbol plugin) const;

private:
    /// The scores of every node that fits, where the scheduler left some unscored.
    struct Hindsight {
        CycleState state;
        std::vector<const NodeInfo*> nodes;
        ScoreTable scores;
    };

    const Hindsight& hindsight() const;
    bool isRuledOut(const NodeInfo& node) const;
    void addNodes(CycleDetail& detail) const;
    void addSchedulingSteps(CycleDetail& detail) const;
    void addBindingSteps(CycleDetail& detail) const;

    const Framework& m_framework;
    SchedulingCycle m_decision;
    mutable std::optional<Hindsight> m_hindsight;
};

} // namespace schedlab
