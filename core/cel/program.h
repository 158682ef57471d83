#pragma once

#include "core/cel/expression.h"

#include <span>

namespace schedlab::cel {

struct Variable {
    std::string name;
    Type type;
};

/// A part of an expression's source, and what it came to.
struct Finding {
    std::string source;
    Value value;
};

/// A parsed and checked expression. Immutable, and safe on any thread.
class Program {
public:
    /// The result has to be a `wanted`, or else of a type that is only known when it runs.
    Program(std::string source, std::span<const Variable> variables, const Type& wanted);

    const std::string& source() const { return m_source; }
    /// Set when it cannot be run: evaluate() then gives an error.
    const std::optional<Problem>& problem() const { return m_problem; }
    /// The problem with its place in the source, or nothing.
    std::string problemText() const;
    const Type& type() const { return m_type; }
    std::size_t variableCount() const { return m_used.size(); }
    /// A variable that it does not use may be given as null.
    bool uses(std::size_t variable) const { return variable < m_used.size() && m_used[variable]; }

    /// `values` are those of the variables, in their order. Work is bounded: too much is an error.
    Value evaluate(std::span<const Value> values) const;
    /// The fields and macros that it reads from its variables, in the order written, each with its value.
    std::vector<Finding> findings(std::span<const Value> values) const;

private:
    std::string m_source;
    std::optional<Problem> m_problem;
    Expression m_root;
    Type m_type;
    std::vector<bool> m_used;
};
using ProgramPtr = std::shared_ptr<const Program>;

} // namespace schedlab::cel
