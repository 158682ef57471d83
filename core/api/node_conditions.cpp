#include "core/api/node_conditions.h"

#include "core/api/names.h"

#include <algorithm>
#include <array>

namespace schedlab {
namespace {

struct ConditionRule {
    Symbol type;
    ConditionStatus status;
    Symbol taintKey;
    bool evicts;
    std::string_view cause;
};

const std::array<ConditionRule, 6>& conditionRules() {
    using enum ConditionStatus;
    static const std::array<ConditionRule, 6> rules{{
        {Symbol("Ready"), False, Symbol("node.kubernetes.io/not-ready"), true, "is not ready"},
        {Symbol("Ready"), Unknown, Symbol("node.kubernetes.io/unreachable"), true, "is unreachable"},
        {Symbol("MemoryPressure"), True, Symbol("node.kubernetes.io/memory-pressure"), false, "has memory pressure"},
        {Symbol("DiskPressure"), True, Symbol("node.kubernetes.io/disk-pressure"), false, "has disk pressure"},
        {Symbol("PIDPressure"), True, Symbol("node.kubernetes.io/pid-pressure"), false, "has PID pressure"},
        {Symbol("NetworkUnavailable"), True, Symbol("node.kubernetes.io/network-unavailable"), false, "has no network"},
    }};
    return rules;
}

bool implies(const std::vector<ImpliedTaint>& implied, const Taint& taint) {
    return std::ranges::any_of(implied, [&](const ImpliedTaint& entry) { return sameTaint(entry.taint, taint); });
}

} // namespace

std::vector<ImpliedTaint> impliedTaints(const Node& node) {
    std::vector<ImpliedTaint> taints;
    for (const ConditionRule& rule : conditionRules()) {
        const ConditionStatus* status = node.conditions.find(rule.type);
        if (!status || *status != rule.status)
            continue;
        taints.push_back({{rule.taintKey, {}, TaintEffect::NoSchedule}, rule.cause});
        if (rule.evicts)
            taints.push_back({{rule.taintKey, {}, TaintEffect::NoExecute}, rule.cause});
    }
    if (node.unschedulable)
        taints.push_back({{names::unschedulableTaint, {}, TaintEffect::NoSchedule}, "is cordoned"});
    return taints;
}

std::vector<Taint> taintsAfterChange(const Node& before, const Node& after) {
    const std::vector<ImpliedTaint> was = impliedTaints(before);
    const std::vector<ImpliedTaint> now = impliedTaints(after);
    std::vector<Taint> taints = after.taints;
    std::erase_if(taints, [&](const Taint& taint) { return implies(was, taint) && !implies(now, taint); });
    for (const ImpliedTaint& implied : now) {
        const bool wasLeftOut = implies(was, implied.taint) && !hasTaint(before, implied.taint);
        if (!wasLeftOut && !hasTaint(after, implied.taint))
            taints.push_back(implied.taint);
    }
    return taints;
}

bool hasTaint(const Node& node, const Taint& taint) {
    return std::ranges::any_of(node.taints, [&](const Taint& held) { return sameTaint(held, taint); });
}

ConditionStatus readiness(const Node& node) {
    const ConditionStatus* status = node.conditions.find(names::readyCondition);
    return status ? *status : ConditionStatus::True;
}

} // namespace schedlab
