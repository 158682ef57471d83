#pragma once

#include "core/framework/preemption.h"
#include "core/scheduler/cycle.h"

#include <optional>
#include <vector>

namespace schedlab {

enum class Verdict : std::uint8_t {
    Passed,
    Failed,
    /// PreFilter returned Skip: the plugin has nothing to check for this pod.
    Skipped,
    /// An earlier filter rejected the node, or PreFilter ruled it out.
    NotReached,
    /// The scheduler had found enough nodes before it came to this one.
    NotSampled,
};

std::string_view toString(Verdict verdict);

struct FilterCell {
    Verdict verdict = Verdict::NotReached;
    /// What the filter said; for NotReached and NotSampled, in hindsight, what it would have said.
    Status status;

    bool rejects() const { return !status.isSuccess() && !status.isSkip(); }
};

struct ScoreCell {
    std::int64_t raw = 0;
    std::int64_t normalized = 0;
    std::int64_t weighted = 0;
};

struct ScoreColumn {
    Symbol plugin;
    std::int64_t weight = 1;
    /// PreScore returned Skip; its cells are zero and do not count.
    bool skipped = false;
    bool normalizes = false;
};

/// A node's scores: one cell for each ScoreColumn.
struct ScoreRow {
    std::vector<ScoreCell> cells;
    std::int64_t total = 0;
};

enum class NodeFate : std::uint8_t {
    Feasible,
    Rejected,
    /// PreFilter rejected the pod, or named other nodes.
    RuledOut,
    /// Beyond the sample, or not looked at because the nominated node was free.
    NotSampled,
};

struct NodeDetail {
    NodeIndex index = noNode;
    NodePtr node;
    NodeFate fate = NodeFate::NotSampled;
    /// Why it is Rejected or RuledOut, and the plugin that said so.
    Status status;
    Symbol rejectedBy;
    /// One for each of CycleDetail::filters.
    std::vector<FilterCell> filters;
    /// What the scheduler computed; none for a node that it did not score.
    std::optional<ScoreRow> scores;
    /// Only when the scheduler left a fitting node unscored: the scores had it scored every node that fits.
    std::optional<ScoreRow> hindsightScores;
    /// It has the best total. The winner is Cycle::node.
    bool isBest = false;
};

/// Everything about one cycle, node by node. A plain value, good on any thread.
struct CycleDetail {
    std::size_t index = 0;
    Cycle cycle;
    /// Every plugin call that happened, in order, from PreEnqueue on. A point that was not reached has no step.
    std::vector<Step> steps;
    /// The profile's Filter plugins, in order.
    std::vector<Symbol> filters;
    /// The profile's Score plugins, in order.
    std::vector<ScoreColumn> scorers;
    /// Every node of the cluster, in the order of this cycle's search.
    std::vector<NodeDetail> nodes;
    /// How many feasible nodes the scheduler wanted before it would stop looking.
    std::int32_t nodesToFind = 0;
    /// The pod's nominated node was tried first, and it fitted.
    bool usedNominatedNode = false;
    std::optional<Preemption> preemption;
    /// Those of the Cycle, with the text of their requests.
    std::vector<ExtenderCall> extenderCalls;

    /// Null when the node did not exist in this cycle.
    const NodeDetail* find(NodeIndex node) const;
};

} // namespace schedlab
