#include "core/simulation/scenario.h"

namespace schedlab {
namespace {

struct ActionWords {
    std::string operator()(const action::Create& create) const {
        const std::string_view verb = create.replace ? "apply" : "create";
        return create.objects.size() == 1 ? fmt::format("{} {}", verb, describe(create.objects.front()->ref()))
                                          : fmt::format("{} {} objects", verb, create.objects.size());
    }
    std::string operator()(const action::Delete& removal) const { return "delete " + describe(removal.object); }
    std::string operator()(const action::MakeChanges& make) const {
        return make.changes.size() == 1 ? describe(make.changes.front())
                                        : fmt::format("make {} changes", make.changes.size());
    }
    std::string operator()(const action::Scale& scale) const {
        return fmt::format("scale {} to {}", describe(scale.workload), scale.replicas);
    }
    std::string operator()(const action::Cordon& cordon) const {
        return fmt::format("{} {}", cordon.unschedulable ? "cordon" : "uncordon", cordon.node);
    }
    std::string operator()(const action::Drain& drain) const {
        return drain.nodes.size() == 1 ? "drain " + drain.nodes.front().str()
                                       : fmt::format("drain {} nodes", drain.nodes.size());
    }
    std::string operator()(const action::Wait& wait) const {
        return fmt::format("wait {:g} s", inSeconds(wait.length));
    }
    std::string operator()(const action::Perform& step) const { return step.description; }
    std::string operator()(const action::AddTaint& add) const {
        return fmt::format("taint {} with {}", add.node, toString(add.taint));
    }
    std::string operator()(const action::RemoveTaint& removal) const {
        return fmt::format("remove the taint {} from {}", removal.key, removal.node);
    }
    std::string operator()(const action::SetCondition& condition) const {
        constexpr std::array statuses{"True", "False", "Unknown"};
        return fmt::format("set {} to {} on {}", condition.type,
                           statuses.at(static_cast<std::size_t>(condition.status)), condition.node);
    }
    std::string operator()(const action::LiftGate& lift) const {
        return lift.gate.empty() ? "lift the gates of " + describe(lift.target)
                                 : fmt::format("lift the gate {} of {}", lift.gate, describe(lift.target));
    }
};

} // namespace

std::string describe(const TimedEvent& event) {
    return std::visit(ActionWords(), event.action);
}

} // namespace schedlab
