#include "core/cel/type.h"

#include <array>

namespace schedlab::cel {
namespace {

Type parameterized(Kind kind, std::vector<Type> parameters) {
    Type type(kind);
    type.parameters = std::move(parameters);
    return type;
}

bool isNullable(Kind kind) {
    return kind == Kind::Object || kind == Kind::Optional || kind == Kind::Quantity || kind == Kind::Semver;
}

} // namespace

Type Type::listOf(Type item) {
    return parameterized(Kind::List, {std::move(item)});
}

Type Type::mapOf(Type key, Type value) {
    return parameterized(Kind::Map, {std::move(key), std::move(value)});
}

Type Type::optionalOf(Type content) {
    return parameterized(Kind::Optional, {std::move(content)});
}

Type Type::objectOf(std::string name, std::vector<std::pair<std::string, Type>> fields) {
    Type type(Kind::Object);
    type.object = std::make_shared<ObjectType>(ObjectType{std::move(name), std::move(fields)});
    return type;
}

std::optional<Type> unify(const Type& left, const Type& right) {
    if (left.kind == Kind::Unknown || (left.kind == Kind::Null && isNullable(right.kind)))
        return right;
    if (right.kind == Kind::Unknown || (right.kind == Kind::Null && isNullable(left.kind)) || left.isDynamic())
        return left;
    if (right.isDynamic())
        return right;
    if (left.kind != right.kind || left.object != right.object)
        return std::nullopt;
    Type both = left;
    for (std::size_t index = 0; index < both.parameters.size(); ++index) {
        std::optional<Type> parameter = unify(left.parameters[index], right.parameters[index]);
        if (!parameter)
            return std::nullopt;
        both.parameters[index] = std::move(*parameter);
    }
    return both;
}

std::string_view toString(Kind kind) {
    constexpr std::array<std::string_view, 19> names{"null_type",
                                                     "bool",
                                                     "int",
                                                     "uint",
                                                     "double",
                                                     "string",
                                                     "list",
                                                     "map",
                                                     "optional_type",
                                                     "kubernetes.Quantity",
                                                     "kubernetes.Semver",
                                                     "type",
                                                     "error",
                                                     "object",
                                                     "dyn",
                                                     "any",
                                                     "dyn",
                                                     "A",
                                                     "B"};
    return names[static_cast<std::size_t>(kind)];
}

std::string toString(const Type& type) {
    std::string text(type.object ? type.object->name : toString(type.kind));
    for (const Type& parameter : type.parameters)
        text += (&parameter == type.parameters.data() ? "(" : ", ") + toString(parameter);
    return type.parameters.empty() ? text : text + ")";
}

} // namespace schedlab::cel
