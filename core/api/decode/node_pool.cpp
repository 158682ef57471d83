#include "core/api/decode/node_pool.h"

#include "core/api/decode/common.h"

#include <algorithm>

namespace schedlab {
namespace {

Requirement decodePoolRequirement(const Field& field) {
    field.allow({"key", "operator", "values", "minValues"});
    const auto written =
        field["operator"].required().oneOf({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Gte", "Lte"});
    Requirement requirement{decodeQualifiedName(field["key"].required()), Operator::In, field["values"].symbols()};
    constexpr auto lastOfKubernetes = static_cast<std::size_t>(Operator::Lt);
    const bool includesBound = written > lastOfKubernetes;
    requirement.op = static_cast<Operator>(includesBound ? *written - 2 : written.value_or(0));
    if (requirement.op == Operator::Gt || requirement.op == Operator::Lt) {
        const auto bound = requirement.values.size() == 1 ? labelAsInteger(requirement.values[0].str()) : std::nullopt;
        if (!bound || *bound < 0 || *bound > std::numeric_limits<std::int32_t>::max())
            field["values"].error("this operator needs exactly one whole number, 0 or more");
        else if (includesBound)
            requirement.values[0] = Symbol(std::to_string(*bound + (requirement.op == Operator::Gt ? -1 : 1)));
    } else if (written && requirement.op == Operator::In && requirement.values.empty()) {
        field["values"].error("`operator: In` needs at least one value");
    }
    return requirement;
}

void decodeDisruption(const Field& field, NodePool& pool) {
    field.allow({"consolidationPolicy", "consolidateAfter", "budgets"});
    pool.removesEmptyNodes = field["consolidateAfter"].node().text() != "Never";
    pool.removesUnderusedNodes = pool.removesEmptyNodes && field["consolidationPolicy"].text() != "WhenEmpty";
    for (const Field budget : field["budgets"].items()) {
        budget.allow({"nodes", "reasons", "schedule", "duration"});
        const std::string_view nodes = budget["nodes"].node().text();
        if (budget["schedule"] || (nodes != "0" && nodes != "0%"))
            continue;
        const std::vector<Symbol> reasons = budget["reasons"].symbols();
        const auto covers = [&](const char* reason) {
            return reasons.empty() || std::ranges::count(reasons, Symbol(reason)) > 0;
        };
        pool.removesEmptyNodes = pool.removesEmptyNodes && !covers("Empty");
        pool.removesUnderusedNodes = pool.removesUnderusedNodes && !covers("Underutilized");
    }
}

} // namespace

void decodeNodePool(const Field& object, NodePool& pool) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    const Field spec = object["spec"].allow({"template", "limits", "weight", "disruption", "replicas"});
    const Field pattern = spec["template"].allow({"metadata", "spec"});
    pool.nodeLabels = decodeLabels(pattern["metadata"].allow({"labels", "annotations"})["labels"]);
    const Field node = pattern["spec"].allow(
        {"requirements", "taints", "startupTaints", "nodeClassRef", "expireAfter", "terminationGracePeriod"});
    pool.requirements = node["requirements"].list(decodePoolRequirement);
    pool.taints = node["taints"].list(decodeTaint);
    pool.nodeClassKind = node["nodeClassRef"].allow({"group", "kind", "name"})["kind"].symbol();
    pool.limits = decodeResourceList(spec["limits"]);
    pool.weight = spec["weight"].optionalInt32(1, 100).value_or(0);
    decodeDisruption(spec["disruption"], pool);
}

} // namespace schedlab
