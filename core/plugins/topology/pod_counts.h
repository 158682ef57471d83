#pragma once

#include "core/framework/cluster.h"
#include "core/framework/selector_index.h"
#include "core/plugins/topology/node_counts.h"

#include <set>

namespace schedlab {

/// Picks out pods.
struct PodQuery {
    /// Unset: every namespace.
    std::optional<std::vector<Symbol>> namespaces;
    LabelSelector selector;
    bool countsTerminating = true;

    static PodQuery nothing() { return {.namespaces = std::vector<Symbol>{}}; }
    bool matches(const Pod& pod) const;
};

/// Counts the pods that match a query on each node. A query is answered from an index of labels
/// the first time, and kept up to date from then on, so a cycle never scans the pods.
class PodCountIndex final : public ClusterIndex {
public:
    explicit PodCountIndex(const Cluster& cluster);

    /// The result follows the cluster as it changes.
    const NodeCounts& count(const PodQuery& query);
    /// Every namespace in which a pod has been seen, whether or not the input has a Namespace for it.
    const std::set<Symbol, Symbol::ByText>& namespaces() const { return m_namespaces; }

    void podChanged(const PodRecord& before, const PodRecord& after) override;

private:
    struct Counter {
        PodQuery query;
        NodeCounts counts;
    };
    using PodsByValue = std::unordered_map<Symbol, std::vector<PodIndex>>;

    PodsByValue& podsByValue(Symbol key);
    std::vector<PodIndex> candidates(const LabelSelector& selector);
    void update(const PodRecord& record, std::int32_t delta);

    const Cluster& m_cluster;
    std::set<Symbol, Symbol::ByText> m_namespaces;
    /// The pods on nodes, for those label keys that a query has used.
    std::unordered_map<Symbol, PodsByValue> m_podsByLabel;
    std::unordered_map<std::u32string, Counter> m_counters;
    SelectorTable<Counter> m_countersByLabel;
};

} // namespace schedlab
