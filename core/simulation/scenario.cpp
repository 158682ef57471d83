#include "core/simulation/scenario.h"

namespace schedlab {
namespace {

struct ActionWords {
    static std::string nameOf(const ObjectRef& object) {
        return fmt::format("{} {}{}{}", toString(object.kind), object.ns, object.ns.empty() ? "" : "/", object.name);
    }

    std::string operator()(const action::Create& create) const {
        const std::string_view verb = create.replace ? "apply" : "create";
        return create.objects.size() == 1 ? fmt::format("{} {}", verb, nameOf(create.objects.front()->ref()))
                                          : fmt::format("{} {} objects", verb, create.objects.size());
    }
    std::string operator()(const action::Delete& removal) const { return "delete " + nameOf(removal.object); }
    std::string operator()(const action::Scale& scale) const {
        return fmt::format("scale {} to {}", nameOf(scale.workload), scale.replicas);
    }
    std::string operator()(const action::Cordon& cordon) const {
        return fmt::format("{} {}", cordon.unschedulable ? "cordon" : "uncordon", cordon.node);
    }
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
        return lift.gate.empty() ? "lift the gates of " + nameOf(lift.target)
                                 : fmt::format("lift the gate {} of {}", lift.gate, nameOf(lift.target));
    }
};

} // namespace

std::string describe(const TimedEvent& event) {
    return std::visit(ActionWords(), event.action);
}

} // namespace schedlab
