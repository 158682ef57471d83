#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace schedlab::cel {

enum class Kind : std::uint8_t {
    Null,
    Bool,
    Int,
    Uint,
    Double,
    String,
    List,
    Map,
    Optional,
    Quantity,
    Semver,
    Type,
    /// Only a value can be this.
    Error,
    /// Only a type can be any of the rest. The value of an Object is a Map.
    Object,
    Dyn,
    /// Like Dyn, but a selector may yield it and a macro may not range over it: the type of a device's attribute.
    Any,
    /// What an empty list holds.
    Unknown,
    /// In a function's signature: each stands for one type throughout.
    ParameterA,
    ParameterB,
};

struct ObjectType;

struct Type {
    Type(Kind typeKind = Kind::Dyn) : kind(typeKind) {}
    static Type listOf(Type item);
    static Type mapOf(Type key, Type value);
    static Type optionalOf(Type content);
    static Type objectOf(std::string name, std::vector<std::pair<std::string, Type>> fields);

    bool isDynamic() const { return kind == Kind::Dyn || kind == Kind::Any || kind == Kind::Unknown; }
    bool operator==(const Type&) const = default;

    Kind kind;
    std::vector<Type> parameters;
    std::shared_ptr<const ObjectType> object;
};

struct ObjectType {
    std::string name;
    std::vector<std::pair<std::string, Type>> fields;
};

/// The type that covers both; nothing when a value of one can never stand for the other.
std::optional<Type> unify(const Type& left, const Type& right);

std::string_view toString(Kind kind);
std::string toString(const Type& type);

} // namespace schedlab::cel
