#include "core/api/decode/selectors.h"

#include "core/api/decode/common.h"
#include "core/api/decode/validation.h"
#include "core/text/suggest.h"

#include <charconv>

namespace schedlab {
namespace {

constexpr std::string_view requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::string_view preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

void checkValueCount(const Field& field, const Requirement& requirement) {
    const std::string_view op = field["operator"].text();
    const std::size_t count = requirement.values.size();
    if ((op == "In" || op == "NotIn") && count == 0)
        field["values"].error(fmt::format("`operator: {}` needs at least one value", op));
    else if ((op == "Exists" || op == "DoesNotExist") && count > 0)
        field["values"].error(fmt::format("`operator: {}` takes no values; remove them, or use In or NotIn", op));
    else if ((requirement.op == Operator::Gt || requirement.op == Operator::Lt) && count != 1)
        field["values"].error(fmt::format("`operator: {}` needs exactly one value", op));
}

Requirement decodeRequirement(const Field& field, std::initializer_list<std::string_view> operators,
                              bool isPreference) {
    field.allow({"key", "operator", "values"});
    Requirement requirement;
    requirement.key = decodeQualifiedName(field["key"].required());
    requirement.op = field["operator"].required().choice<Operator>(operators).value_or(Operator::In);
    requirement.values = field["values"].list([&](const Field& value) {
        // Older API servers stored any text here, and a preference may still have any.
        if (!isStored(field) && !isPreference)
            return decodeLabelValue(value);
        if (!labelValueProblem(value.text()).empty())
            value.warning(fmt::format("{} is not a valid label value, so the scheduler cannot use this term",
                                      inQuotes(value.text())));
        return value.symbol();
    });
    checkValueCount(field, requirement);
    return requirement;
}

Requirement decodeLabelRequirement(const Field& field) {
    return decodeRequirement(field, {"In", "NotIn", "Exists", "DoesNotExist"}, false);
}

Requirement decodeNodeRequirement(const Field& field, bool isPreference) {
    Requirement requirement =
        decodeRequirement(field, {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}, isPreference);
    if ((requirement.op == Operator::Gt || requirement.op == Operator::Lt) && requirement.values.size() == 1) {
        const std::string& text = requirement.values[0].str();
        std::int64_t number = 0;
        const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || stop != text.data() + text.size())
            field["values"].warning(
                fmt::format("{} is not a whole number, so the scheduler cannot use this term", inQuotes(text)));
    }
    return requirement;
}

Requirement decodeFieldRequirement(const Field& field) {
    field.allow({"key", "operator", "values"});
    field["key"].required().oneOf({"metadata.name"});
    Requirement requirement{names::metadataName,
                            field["operator"].required().choice<Operator>({"In", "NotIn"}).value_or(Operator::In),
                            field["values"].list(decodeDnsSubdomain)};
    if (requirement.values.size() != 1)
        field["values"].error("matchFields takes exactly one value; write a term for each node");
    return requirement;
}

std::int32_t decodeTermWeight(const Field& term) {
    return term["weight"].required().optionalInt32(1, 100).value_or(1);
}

std::vector<Symbol> decodeLabelKeys(const Field& keys, bool hasSelector) {
    if (!hasSelector && !keys.items().empty())
        keys.error("needs a labelSelector beside it; `labelSelector: {}` will do");
    return keys.list(decodeQualifiedName);
}

PodAffinityTerm decodePodAffinityTerm(const Field& field) {
    field.allow(
        {"labelSelector", "topologyKey", "namespaces", "namespaceSelector", "matchLabelKeys", "mismatchLabelKeys"});
    PodAffinityTerm term;
    term.labelSelector = decodeLabelSelector(field["labelSelector"]);
    term.namespaces = field["namespaces"].list(decodeDnsLabel);
    term.namespaceSelector = decodeLabelSelector(field["namespaceSelector"]);
    term.topologyKey = decodeQualifiedName(field["topologyKey"].required());
    term.matchLabelKeys = decodeLabelKeys(field["matchLabelKeys"], term.labelSelector.has_value());
    term.mismatchLabelKeys = decodeLabelKeys(field["mismatchLabelKeys"], term.labelSelector.has_value());
    for (const Symbol key : term.matchLabelKeys)
        if (std::ranges::find(term.mismatchLabelKeys, key) != term.mismatchLabelKeys.end())
            field["matchLabelKeys"].error(fmt::format("{} is in mismatchLabelKeys too", inQuotes(key.str())));
    return term;
}

PodAffinityTerm decodeRequiredPodTerm(const Field& field) {
    if (!field["podAffinityTerm"])
        return decodePodAffinityTerm(field);
    field["podAffinityTerm"].error(
        fmt::format("a required term has no weight or podAffinityTerm; remove both and move labelSelector and "
                    "topologyKey up a level, or make it {}",
                    preferredKey));
    return decodePodAffinityTerm(field["podAffinityTerm"]);
}

PodAffinityTerm decodePreferredPodTerm(const Field& field) {
    if (field["topologyKey"] && !field["podAffinityTerm"]) {
        field.error("a preferred term has a weight from 1 to 100, and its labelSelector and topologyKey go under "
                    "podAffinityTerm");
        return {};
    }
    field.allow({"weight", "podAffinityTerm"});
    PodAffinityTerm term = decodePodAffinityTerm(field["podAffinityTerm"].required());
    term.weight = decodeTermWeight(field);
    return term;
}

TopologySpreadConstraint decodeSpreadConstraint(const Field& field) {
    field.allow({"maxSkew", "topologyKey", "whenUnsatisfiable", "labelSelector", "minDomains", "nodeAffinityPolicy",
                 "nodeTaintsPolicy", "matchLabelKeys"});
    TopologySpreadConstraint constraint;
    constraint.maxSkew = field["maxSkew"].required().optionalInt32(1).value_or(1);
    constraint.topologyKey = field["topologyKey"].required().symbol();
    constraint.whenUnsatisfiable = field["whenUnsatisfiable"]
                                       .required()
                                       .choice<WhenUnsatisfiable>({"DoNotSchedule", "ScheduleAnyway"})
                                       .value_or(WhenUnsatisfiable::DoNotSchedule);
    constraint.labelSelector = decodeLabelSelector(field["labelSelector"]);
    constraint.minDomains = field["minDomains"].optionalInt32(1);
    constraint.honorNodeAffinity = field["nodeAffinityPolicy"].oneOf({"Honor", "Ignore"}) != 1U;
    constraint.honorNodeTaints = field["nodeTaintsPolicy"].oneOf({"Honor", "Ignore"}) == 0U;
    constraint.matchLabelKeys = decodeLabelKeys(field["matchLabelKeys"], constraint.labelSelector.has_value());
    if (constraint.minDomains && constraint.whenUnsatisfiable != WhenUnsatisfiable::DoNotSchedule)
        field["minDomains"].error("needs `whenUnsatisfiable: DoNotSchedule`");
    if (!constraint.labelSelector && !isStored(field))
        field.warning("without a labelSelector this constraint counts no pods, so it spreads nothing");
    return constraint;
}

} // namespace

std::optional<LabelSelector> decodeLabelSelector(const Field& field) {
    if (!field)
        return std::nullopt;
    // A label written straight under the selector would be dropped, and the selector would then match everything.
    for (const Field entry : field.entries())
        if (entry.node().type() == ValueType::String && !entry.key().starts_with("match")) {
            entry.reportKey(Severity::Error, "a label goes under matchLabels, not straight under the selector");
            return LabelSelector();
        }
    field.with(isStored(field) ? UnknownFields::Warn : UnknownFields::Refuse)
        .allow({"matchLabels", "matchExpressions"});
    LabelSelector selector = LabelSelector::fromLabels(decodeLabels(field["matchLabels"]));
    for (const Field expression : field["matchExpressions"].items())
        selector.requirements.push_back(decodeLabelRequirement(expression));
    return selector;
}

NodeSelectorTerm decodeNodeSelectorTerm(const Field& field) {
    field.allow({"matchExpressions", "matchFields"});
    const auto decodeExpression = [&](const Field& item) {
        return decodeNodeRequirement(item, field.key() == "preference");
    };
    return {field["matchExpressions"].list(decodeExpression), field["matchFields"].list(decodeFieldRequirement)};
}

std::optional<NodeSelector> decodeNodeSelector(const Field& field) {
    if (!field)
        return std::nullopt;
    const Field terms = field.allow({"nodeSelectorTerms"})["nodeSelectorTerms"].required();
    if (terms.node().isList() && terms.items().empty())
        terms.error("needs at least one term");
    return NodeSelector{terms.list(decodeNodeSelectorTerm)};
}

NodeAffinityRules decodeNodeAffinity(const Field& field) {
    field.allow({requiredKey, preferredKey});
    return {decodeNodeSelector(field[requiredKey]), field[preferredKey].list([](const Field& term) {
                term.allow({"weight", "preference"});
                return PreferredNodeTerm{decodeTermWeight(term), decodeNodeSelectorTerm(term["preference"])};
            })};
}

PodAffinityRules decodePodAffinity(const Field& field) {
    field.allow({requiredKey, preferredKey});
    return {field[requiredKey].list(decodeRequiredPodTerm), field[preferredKey].list(decodePreferredPodTerm)};
}

std::vector<TopologySpreadConstraint> decodeSpreadConstraints(const Field& field) {
    std::vector<TopologySpreadConstraint> constraints;
    for (const Field item : field.items()) {
        TopologySpreadConstraint constraint = decodeSpreadConstraint(item);
        const auto isTwin = [&](const TopologySpreadConstraint& earlier) {
            return earlier.topologyKey == constraint.topologyKey &&
                   earlier.whenUnsatisfiable == constraint.whenUnsatisfiable;
        };
        if (std::ranges::any_of(constraints, isTwin))
            item.error("an earlier constraint has the same topologyKey and whenUnsatisfiable; keep one");
        constraints.push_back(std::move(constraint));
    }
    return constraints;
}

} // namespace schedlab
