#include "core/api/selector.h"

#include <fmt/ranges.h>

#include <charconv>

namespace schedlab {
namespace {

void appendRequirements(std::string& text, const std::vector<Requirement>& requirements) {
    for (const Requirement& requirement : requirements)
        text += (text.empty() ? "" : ", ") + toString(requirement);
}

} // namespace

std::optional<std::int64_t> labelAsInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

bool Requirement::matchesValue(const Symbol* value) const {
    switch (op) {
    case Operator::In:
        return value && std::ranges::find(values, *value) != values.end();
    case Operator::NotIn:
        return !value || std::ranges::find(values, *value) == values.end();
    case Operator::Exists:
        return value != nullptr;
    case Operator::DoesNotExist:
        return value == nullptr;
    case Operator::Gt:
    case Operator::Lt:
        break;
    }
    if (!value || values.size() != 1)
        return false;
    const auto actual = labelAsInteger(value->str());
    const auto bound = labelAsInteger(values.front().str());
    return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
}

LabelSelector LabelSelector::fromLabels(const Labels& labels) {
    LabelSelector selector;
    for (const auto& [key, value] : labels)
        selector.requirements.push_back({key, Operator::In, {value}});
    return selector;
}

void LabelSelector::require(const Requirement& requirement) {
    if (std::ranges::count(requirements, requirement) == 0)
        requirements.push_back(requirement);
}

bool LabelSelector::matches(const Labels& labels) const {
    return std::ranges::all_of(requirements, [&](const Requirement& each) { return each.matches(labels); });
}

bool NodeSelectorTerm::matches(const ObjectMeta& node) const {
    if (matchExpressions.empty() && matchFields.empty())
        return false;
    return std::ranges::all_of(matchExpressions, [&](const Requirement& each) { return each.matches(node.labels); }) &&
           std::ranges::all_of(matchFields, [&](const Requirement& each) { return each.matchesValue(&node.name); });
}

bool NodeSelector::matches(const ObjectMeta& node) const {
    return std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) { return term.matches(node); });
}

std::string toString(const Requirement& requirement) {
    const auto& [key, op, values] = requirement;
    const std::string list = fmt::to_string(fmt::join(values, ","));
    switch (op) {
    case Operator::In:
        return values.size() == 1 ? fmt::format("{}={}", key, list) : fmt::format("{} in ({})", key, list);
    case Operator::NotIn:
        return values.size() == 1 ? fmt::format("{}!={}", key, list) : fmt::format("{} notin ({})", key, list);
    case Operator::Exists:
        return key.str();
    case Operator::DoesNotExist:
        return '!' + key.str();
    case Operator::Gt:
    case Operator::Lt:
        break;
    }
    return fmt::format("{}{}{}", key, op == Operator::Gt ? '>' : '<', list);
}

std::string toString(const LabelSelector& selector) {
    std::string text;
    appendRequirements(text, selector.requirements);
    return text.empty() ? "any labels" : text;
}

std::string toString(const NodeSelectorTerm& term) {
    std::string text;
    appendRequirements(text, term.matchExpressions);
    appendRequirements(text, term.matchFields);
    return text.empty() ? "an empty term" : text;
}

} // namespace schedlab
