#pragma once

#include "core/scheduler/cycle.h"
#include "core/scheduler/framework.h"

#include <optional>
#include <vector>

namespace schedlab {

/// Takes one assumed pod from Reserve to PostBind, pausing where a plugin waits.
class Binding final : public BindingCycle {
public:
    Binding(const Framework& framework, World& world, CycleState state, NodeIndex node)
        : m_framework(framework), m_world(world), m_state(std::move(state)), m_node(node) {}

    /// Goes as far as it can now. True once it has ended; after a failure Unreserve has run.
    bool advance();
    /// Ends it from outside, as when the pod is deleted.
    void abort(Status why);
    /// When the earliest wait times out.
    std::optional<Duration> deadline() const;

    /// Once it has ended: Success, a rejection or an error, and the plugin that gave it.
    Status status() const { return m_status; }
    Symbol failedPlugin() const { return m_failedPlugin; }
    /// The steps that did more than return Success.
    std::vector<Step> takeSteps() { return std::move(m_steps); }

    CycleState& state() override { return m_state; }
    const NodeInfo& node() const override { return m_world.cluster().node(m_node); }
    World& world() override { return m_world; }
    void note(std::string text) override;
    Status waitFor(Condition condition, Duration timeout, Status onTimeout) override;

private:
    struct Wait {
        ExtensionPoint point;
        Symbol plugin;
        Condition condition;
        Duration since;
        Duration deadline;
        Status onTimeout;
    };

    template <typename T, typename Call>
    bool runPoint(ExtensionPoint point, const std::vector<Hook<T>>& hooks, Call call);
    bool finishWaits();
    bool accept(Status status);
    Step& currentStep();
    void unreserve();

    const Framework& m_framework;
    World& m_world;
    CycleState m_state;
    NodeIndex m_node;

    /// The point that it has come to, and the next plugin there.
    ExtensionPoint m_reached = ExtensionPoint::Reserve;
    std::size_t m_next = 0;
    /// The call under way, to which notes belong.
    ExtensionPoint m_point = ExtensionPoint::Reserve;
    Symbol m_plugin;
    std::vector<Wait> m_waits;
    std::vector<Step> m_steps;
    Status m_status;
    Symbol m_failedPlugin;
};

} // namespace schedlab
