// The syntax tree, which the parser makes, the checker completes and the evaluator walks.
#pragma once

#include "core/cel/value.h"

namespace re2 {
class RE2;
}

namespace schedlab::cel {

struct Overload;

/// Why an expression cannot be compiled. Thrown inside core/cel, and never out of it.
struct Problem {
    /// In bytes from the start of the source.
    std::size_t offset = 0;
    std::string message;

    /// Kubernetes has this part of CEL, and we do not.
    static Problem unsupported(std::size_t offset, std::string_view what) {
        return {offset, "Schedlab's CEL does not support " + std::string(what)};
    }
};

enum class Form : std::uint8_t {
    Literal,
    Variable,
    /// `a.name` and `has(a.name)`: the operand is a, and `literal` is the name.
    Select,
    Has,
    Index,
    /// A function or an operator. A receiver is the first operand.
    Call,
    List,
    /// Keys and values alternate.
    Map,
    /// These two take any number of operands.
    And,
    Or,
    Conditional,
    /// The rest declare `variables`, which the first operand feeds and the others see. The last operand is the body,
    /// and one between them is a filter.
    Bind,
    OptionalMap,
    OptionalFlatMap,
    All,
    Exists,
    ExistsOne,
    Filter,
    TransformList,
    TransformMap,
    TransformMapEntry,
};

struct Expression {
    Form form = Form::Literal;
    /// The place to point at, and the bytes of the source that it covers.
    std::size_t offset = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string name;
    Value literal;
    std::vector<Expression> operands;
    std::vector<std::string> variables;
    /// `a.?name` or `a[?key]`.
    bool isOptional = false;
    /// `[?a]` or `{?key: a}`: left out when it has no value.
    bool isOptionalEntry = false;
    bool hasReceiver = false;
    int depth = 1;

    /// Where the evaluator keeps this Variable, or the first of `variables`.
    std::size_t slot = 0;
    /// Those that a Call's types allow.
    std::vector<const Overload*> overloads;
    /// A Call's regular expression, if that is a literal.
    std::shared_ptr<const re2::RE2> pattern;
};

} // namespace schedlab::cel
