#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/inspector.h"

namespace schedlab {

/// One cycle, with what the parts of an answer all look up in it.
class CycleView {
public:
    CycleView(Inspector& inspector, std::size_t cycle) : m_inspector(inspector), m_detail(inspector.detail(cycle)) {}

    const CycleDetail& detail() const { return *m_detail; }
    const Cycle& cycle() const { return m_detail->cycle; }
    const Pod& pod() const { return cycle().podObject(); }
    const Run& run() const { return m_inspector.run(); }
    /// As the cycle found it.
    const Cluster& cluster() const { return m_inspector.clusterAt(cycle().changesBefore); }

    Explanation filter(const NodeDetail& node, std::size_t column) const {
        return m_inspector.explainFilter(m_detail->index, node.index, column);
    }
    Explanation score(const NodeDetail& node, std::size_t column) const {
        return m_inspector.explainScore(m_detail->index, node.index, column);
    }
    Explanation preFilter(Symbol plugin) const { return m_inspector.explainPreFilter(m_detail->index, plugin); }

    /// The PreFilter step that rejected the pod or failed, or null.
    const Step* failedPreFilter() const;
    /// All that keeps the pod off the node, with a cordon and its taint as one.
    const std::vector<Cause>& causesOn(const NodeDetail& node) const;
    /// Whether the node is among those that go least against the pod's selectors, tolerations, volumes and devices.
    bool isMeantFor(const NodeDetail& node) const;
    /// The nodes that the pod is meant for and fails on, those that it misses most narrowly first.
    std::vector<const NodeDetail*> nearestMisses() const;

private:
    struct Obstacles {
        std::vector<Cause> causes;
        /// A bit for each intent that they go against, the weightiest highest.
        unsigned against = 0;
    };

    const Obstacles& obstaclesOn(const NodeDetail& node) const;

    Inspector& m_inspector;
    std::shared_ptr<const CycleDetail> m_detail;
    /// In the order of the detail's nodes; made on first use.
    mutable std::vector<Obstacles> m_obstacles;
    mutable unsigned m_leastAgainst = ~0U;
};

inline Symbol nameOf(const NodeDetail& node) {
    return node.node->meta.name;
}

/// Whether the node is out, or in hindsight would have been.
bool failsSomewhere(const NodeDetail& node);

/// A plugin's summary, to go on after a colon.
std::string asClause(std::string summary);

/// Adds what `part` says to `whole`: its details once each, its links, and its table if `whole` has none.
void absorb(Explanation& whole, const Explanation& part);

/// The parts of an answer. Each gives no section when it has nothing to say.
Section whyHere(const CycleView& view);
Section compareScores(const CycleView& view, const NodeDetail& other);
/// Null when no other node was scored.
const NodeDetail* runnerUp(const CycleView& view);
Section whyPending(const CycleView& view);
Section whyRejected(const CycleView& view, const NodeDetail& node);
std::optional<Section> rejectionFunnel(const CycleView& view);
std::optional<Section> explainPreemption(const CycleView& view);

} // namespace schedlab
