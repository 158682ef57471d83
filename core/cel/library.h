// The operators and functions of Kubernetes' CEL environment.
#pragma once

#include "core/cel/expression.h"

#include <span>

namespace schedlab::cel {

/// What a function is called with. The arguments have the kinds of its parameters; what lists hold is unchecked.
struct Call {
    std::span<const Value> arguments;
    /// The second argument, compiled, when the overload takes a pattern.
    const re2::RE2* pattern = nullptr;

    const Value& operator[](std::size_t index) const { return arguments[index]; }
    std::size_t size() const { return arguments.size(); }
};

struct Overload {
    using Function = Value (*)(const Call&);

    /// An operator is named `_+_`, `!_` or `@in`.
    std::string_view name;
    /// A receiver is the first.
    std::vector<Type> parameters;
    Type result;
    Function function = nullptr;
    bool hasReceiver = false;
    /// Its work grows with the size of the first argument times that of the others.
    bool isQuadratic = false;
    bool takesPattern = false;
    /// It is called even when its second argument is an error.
    bool isLenient = false;
};

class Library {
public:
    static const Library& standard();

    Overload& function(std::string_view name, std::vector<Type> parameters, Type result, Overload::Function body);
    Overload& method(std::string_view name, std::vector<Type> parameters, Type result, Overload::Function body);

    const std::vector<Overload>& overloads() const { return m_overloads; }
    bool has(std::string_view name) const;

private:
    std::vector<Overload> m_overloads;
};

void addOperators(Library& library);
void addConversions(Library& library);
void addStringFunctions(Library& library);
void addCollectionFunctions(Library& library);
void addQuantityAndSemverFunctions(Library& library);

/// What Kubernetes offers under this name and we do not, such as "timestamps"; empty for any other name.
std::string_view unsupportedFeature(std::string_view name);

/// Null for a pattern that RE2 refuses, and then `problem` says why.
std::shared_ptr<const re2::RE2> compilePattern(const std::string& pattern, std::string& problem);
Value noSuchOverload();
/// The `+` of numbers, which `sum()` shares.
Value addNumbers(const Value& left, const Value& right);

} // namespace schedlab::cel
