#pragma once

#include "core/extenders/extender_session.h"
#include "core/framework/plugin.h"
#include "core/framework/preemption.h"

namespace schedlab {

/// What an extender's filter made of the nodes that the plugins had let through.
struct ExtenderFiltering {
    /// Success, or the error that ends the attempt.
    Status status;
    /// In the order of the reply.
    std::vector<const NodeInfo*> kept;
    /// A node that it leaves out without a word is in neither list.
    std::vector<std::pair<NodeIndex, Status>> rejected;
    /// It answered with whole nodes, from which the scheduler makes new ones that have no pods.
    bool returnedObjects = false;
};

/// A scheduler extender. It has the interfaces of a plugin, so that it gets steps and columns like one, but it is
/// asked about all nodes at once. The cycle's state must hold a `std::shared_ptr<ExtenderSession>`.
class Extender final : public FilterPlugin, public ScorePlugin, public BindPlugin {
public:
    Extender(Symbol name, config::Extender settings) : m_name(name), m_settings(std::move(settings)) {}

    Symbol name() const { return m_name; }
    const config::Extender& settings() const { return m_settings; }
    /// It manages no resource, or one that the pod names.
    bool isInterested(const Pod& pod) const;

    /// Calls the filter verb. Afterwards filter() and explainFilter() tell what it said about each node.
    ExtenderFiltering filterNodes(CycleState& state, NodeList nodes) const;
    /// Calls the preempt verb, which may strike out candidates or change their victims.
    Status reviewPreemption(const CycleState& state, Preemption& preemption) const;

    EventInterest interest() const override;
    /// Skip for a node that it was not asked about.
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    /// Calls the prioritize verb. Skip when that fails, as the scheduler then goes on without its scores.
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;
    /// Shows the request, and never sends it.
    Status bind(BindingCycle& binding) const override;

    /// What went wrong with its last call at Filter or Score in this cycle; empty if nothing did.
    std::string failureAt(const CycleState& state, ExtensionPoint point) const;

private:
    Explanation explainSilence(const CycleState& state, ExtensionPoint point) const;

    Symbol m_name;
    config::Extender m_settings;
};

} // namespace schedlab
