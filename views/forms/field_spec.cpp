#include "views/forms/field_spec.h"

#include "core/text/yaml_reader.h"

namespace schedlab {

FieldSpec FieldSpec::essential() && {
    isEssential = true;
    return std::move(*this);
}

FieldSpec FieldSpec::compact() && {
    isCompact = true;
    return std::move(*this);
}

FieldSpec FieldSpec::explained(const char* text) && {
    help = text;
    return std::move(*this);
}

FieldSpec FieldSpec::shownWhile(Path where, std::string wanted) && {
    isShown = [where = std::move(where), wanted = std::move(wanted)](const Value& root) {
        const Value* value = valueAt(root, where);
        return value && value->text() == wanted;
    };
    return std::move(*this);
}

FieldSpec FieldSpec::startingAs(std::string_view yaml) && {
    fresh = parseValue(yaml).value();
    return std::move(*this);
}

std::optional<Value> parseValue(std::string_view yaml) {
    Diagnostics problems;
    const std::vector<Tree> trees = readYaml(yaml, {}, problems);
    if (trees.size() != 1 || hasErrors(problems))
        return std::nullopt;
    return Value(trees.front().root());
}

namespace fields {

using Type = FieldSpec::Type;

FieldSpec text(const char* label, Path path, const char* placeholder, Hint hint) {
    return {Type::Text, label, std::move(path), placeholder, hint};
}

FieldSpec number(const char* label, Path path, const char* placeholder) {
    return {Type::Number, label, std::move(path), placeholder};
}

FieldSpec words(const char* label, Path path, const char* placeholder, Hint hint) {
    return {Type::Words, label, std::move(path), placeholder, hint};
}

FieldSpec flow(const char* label, Path path) {
    return {.type = Type::Flow, .label = label, .path = std::move(path), .isEssential = true};
}

FieldSpec flag(const char* label, Path path, Value whenChecked) {
    return {.type = Type::Flag, .label = label, .path = std::move(path), .fresh = std::move(whenChecked)};
}

FieldSpec choice(const char* label, Path path, QStringList choices, const char* unset) {
    return {Type::Choice, label, std::move(path), unset, {}, {}, std::move(choices)};
}

FieldSpec checks(const char* label, Path path, QStringList choices) {
    return {.type = Type::Checks, .label = label, .path = std::move(path), .choices = std::move(choices)};
}

FieldSpec labels(const char* label, Path path, Hint keys, Hint values) {
    return {Type::Entries, label, std::move(path), "label", keys, values};
}

FieldSpec amounts(const char* label, Path path, QStringList except) {
    return {Type::Amounts, label, std::move(path), "resource", Hint::Resources, {}, std::move(except)};
}

FieldSpec list(const char* label, Path path, const char* item, std::string_view freshYaml, FieldSpecs children) {
    return FieldSpec{Type::List, label, std::move(path), item, {}, {}, {}, {}, std::move(children)}.startingAs(
        freshYaml);
}

FieldSpec section(const char* label, FieldSpecs children) {
    return {.type = Type::Section, .label = label, .children = std::move(children)};
}

FieldSpec group(const char* label, Path path, FieldSpecs children) {
    return {.type = Type::Group, .label = label, .path = std::move(path), .children = std::move(children)};
}

FieldSpec variant(const char* label, FieldSpecs alternatives) {
    return {.type = Type::Variant, .label = label, .children = std::move(alternatives)};
}

} // namespace fields
} // namespace schedlab
