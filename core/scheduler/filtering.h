#pragma once

#include "core/scheduler/framework.h"

#include <optional>
#include <span>
#include <vector>

namespace schedlab {

/// What the PreFilter point decided.
struct PreFiltering {
    /// One for each PreFilter plugin that ran.
    std::vector<Status> statuses;
    /// Anything but Success ends the search before any node is looked at.
    Status status;
    /// When set, only these nodes are looked at. Sorted by name.
    std::optional<std::vector<Symbol>> nodeNames;
    /// The plugins that rejected the pod, or else those that named nodes.
    std::vector<Symbol> decidedBy;
};

PreFiltering runPreFilters(const Framework& framework, CycleState& state);

struct FilterResult {
    Status status;
    /// The position in Framework::filter of the plugin that failed.
    int filter = -1;
};

/// The filter plugins that have something to check for one pod. Extenders are not among them.
class FilterChain {
public:
    FilterChain() = default;
    /// A plugin whose PreFilter did not succeed, or was not reached, is left out.
    FilterChain(const Framework& framework, CycleState& state, std::span<const Status> preFilterStatuses);

    /// Stops at the first failure. Pods of no lower priority that are nominated to the node count as being on it.
    FilterResult run(const CycleState& state, const NodeInfo& node) const;
    /// The same for many nodes, a filter at a time, which is several times as fast.
    std::vector<FilterResult> runAll(const CycleState& state, NodeList nodes) const;
    /// The same for those of the nodes at these positions, whose results must be Success so far.
    void runSome(const CycleState& state, NodeList nodes, std::vector<std::uint32_t> positions,
                 std::span<FilterResult> results) const;
    /// Without the filters before this position in Framework::filter.
    FilterChain from(int filter) const;
    /// The positions in Framework::filter of those that it has.
    std::vector<int> filters() const;
    bool isEmpty() const { return m_links.empty(); }
    bool startsBefore(int filter) const { return !isEmpty() && m_links.front().filter < filter; }
    /// The filters that a plain node has yet to pass when it has `room`, which this sets.
    FilterChain onPlainNodes(const CycleState& state, Resources& room) const;
    /// Set if that is all that the filters ask of a node's pods.
    std::optional<Room> roomNeeded(const CycleState& state) const;
    /// One filter alone, by its position in Framework::filter; Skip when it is left out.
    Status runOne(const CycleState& state, const NodeInfo& node, int filter) const;
    Explanation explain(const CycleState& state, const NodeInfo& node, int filter) const;
    /// The causes of explain() alone; none where the filter passes or is left out.
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node, int filter) const;

private:
    struct Link {
        const FilterPlugin* plugin;
        int filter;
        Symbol name;
        /// What the plugin returns for every node because its PreFilter is disabled.
        Status unprepared;

        Status run(const CycleState& state, const NodeInfo& node) const;
        /// Of a status other than Success.
        FilterResult failure(Status status) const;
    };

    FilterResult runOn(const CycleState& state, const NodeInfo& node) const;

    std::vector<Link> m_links;
};

/// How many feasible nodes are enough, of this many.
std::int32_t numFeasibleNodesToFind(int percentageOfNodesToScore, std::int32_t nodes);

} // namespace schedlab
