#include "core/cel/parser.h"

#include "core/cel/lexer.h"
#include "core/cel/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace schedlab::cel {
namespace {

struct BinaryOperator {
    std::string_view text;
    int precedence;
};
constexpr std::array<BinaryOperator, 14> binaryOperators{{{"||", 1},
                                                          {"&&", 2},
                                                          {"==", 3},
                                                          {"!=", 3},
                                                          {"<", 3},
                                                          {"<=", 3},
                                                          {">", 3},
                                                          {">=", 3},
                                                          {"in", 3},
                                                          {"+", 4},
                                                          {"-", 4},
                                                          {"*", 5},
                                                          {"/", 5},
                                                          {"%", 5}}};

struct Macro {
    std::string_view name;
    std::size_t arguments;
    std::size_t variables;
    Form form;
};
constexpr std::array<Macro, 18> macros{{
    {"all", 2, 1, Form::All},
    {"all", 3, 2, Form::All},
    {"exists", 2, 1, Form::Exists},
    {"exists", 3, 2, Form::Exists},
    {"exists_one", 2, 1, Form::ExistsOne},
    {"exists_one", 3, 2, Form::ExistsOne},
    {"existsOne", 3, 2, Form::ExistsOne},
    {"filter", 2, 1, Form::Filter},
    {"map", 2, 1, Form::TransformList},
    {"map", 3, 1, Form::TransformList},
    {"transformList", 3, 2, Form::TransformList},
    {"transformList", 4, 2, Form::TransformList},
    {"transformMap", 3, 2, Form::TransformMap},
    {"transformMap", 4, 2, Form::TransformMap},
    {"transformMapEntry", 3, 2, Form::TransformMapEntry},
    {"transformMapEntry", 4, 2, Form::TransformMapEntry},
    {"optMap", 2, 1, Form::OptionalMap},
    {"optFlatMap", 2, 1, Form::OptionalFlatMap},
}};

constexpr std::array<std::string_view, 18> reservedWords{
    "as", "break", "const", "continue", "else",      "for",    "function", "if",   "import",
    "in", "let",   "loop",  "package",  "namespace", "return", "var",      "void", "while"};

/// Turns the `count` operands after the first into the names of variables.
void declareVariables(Expression& call, std::size_t count) {
    for (std::size_t index = 1; index <= count; ++index) {
        const Expression& name = call.operands[index];
        if (name.form != Form::Variable || std::ranges::count(call.variables, name.name) > 0)
            throw Problem{name.offset, fmt::format("{}() needs a new name for its variable here", call.name)};
        call.variables.push_back(name.name);
    }
    call.operands.erase(call.operands.begin() + 1, call.operands.begin() + 1 + static_cast<std::ptrdiff_t>(count));
}

void expandMacro(Expression& call) {
    if (!call.hasReceiver && call.name == "has" && call.operands.size() == 1) {
        Expression field = std::move(call.operands[0]);
        if (field.form != Form::Select || field.isOptional)
            throw Problem{field.offset, R"(has() takes a field, as in has(a.b); to test for a key, write "b" in a)"};
        call.form = Form::Has;
        call.literal = field.literal;
        call.operands = std::move(field.operands);
    } else if (call.hasReceiver && call.name == "bind" && call.operands.size() == 4 &&
               call.operands[0].form == Form::Variable && call.operands[0].name == "cel") {
        call.form = Form::Bind;
        declareVariables(call, 1);
        call.operands.erase(call.operands.begin());
    } else if (call.hasReceiver) {
        const auto* macro = std::ranges::find_if(macros, [&](const Macro& candidate) {
            return candidate.name == call.name && candidate.arguments + 1 == call.operands.size();
        });
        if (macro == macros.end())
            return;
        call.form = macro->form;
        declareVariables(call, macro->variables);
    }
}

class Parser {
public:
    explicit Parser(std::string_view source) : m_tokens(tokenize(source)) {}

    Expression whole() {
        Expression root = conditional();
        if (peek().text == "and" || peek().text == "or")
            throw Problem{peek().offset,
                          fmt::format("write {} for \"{}\"", peek().text == "or" ? "||" : "&&", peek().text)};
        if (peek().tokenClass != Token::Class::End)
            fail("an operator");
        return root;
    }

private:
    const Token& peek() const { return m_tokens[m_next]; }
    bool accept(std::string_view text) {
        const bool found = peek().text == text;
        m_next += found ? 1 : 0;
        return found;
    }
    void expect(std::string_view text) {
        if (!accept(text))
            fail(quote(text));
    }
    [[noreturn]] void fail(std::string_view wanted) const {
        const std::string found = peek().text.empty() ? "the end" : quote(peek().text);
        throw Problem{peek().offset, fmt::format("expected {}, but found {}", wanted, found)};
    }
    void limitDepth(int depth) const {
        if (depth > maxExpressionDepth)
            throw Problem{peek().offset, fmt::format("it is nested more than {} levels deep", maxExpressionDepth)};
    }

    /// Makes `inner` the first operand of a new expression, in place.
    static void wrap(Expression& inner, Form form, std::size_t offset, std::string name = {}) {
        Expression outer{.form = form, .offset = offset, .begin = inner.begin, .name = std::move(name)};
        outer.operands.push_back(std::move(inner));
        inner = std::move(outer);
    }
    /// Called when the last token of an expression has been read.
    void finish(Expression& expression) const {
        expression.end = m_tokens[m_next - 1].offset + m_tokens[m_next - 1].text.size();
        for (const Expression& operand : expression.operands)
            expression.depth = std::max(expression.depth, operand.depth + 1);
        limitDepth(expression.depth);
    }

    Expression conditional() {
        limitDepth(++m_nesting);
        Expression result = binary(1);
        if (const std::size_t offset = peek().offset; accept("?")) {
            wrap(result, Form::Conditional, offset);
            result.operands.push_back(binary(1));
            expect(":");
            result.operands.push_back(conditional());
            finish(result);
        }
        --m_nesting;
        return result;
    }

    Expression binary(int lowestPrecedence) {
        Expression result = unary();
        while (true) {
            const auto* found = std::ranges::find(binaryOperators, peek().text, &BinaryOperator::text);
            if (found == binaryOperators.end() || found->precedence < lowestPrecedence)
                return result;
            const std::size_t offset = m_tokens[m_next++].offset;
            const Form logical = found->text == "||" ? Form::Or : Form::And;
            if (found->precedence > 2)
                wrap(result, Form::Call, offset, found->text == "in" ? "@in" : fmt::format("_{}_", found->text));
            else if (result.form != logical)
                wrap(result, logical, offset);
            result.operands.push_back(binary(found->precedence + 1));
            finish(result);
        }
    }

    /// Pairs of `!` or of `-` cancel.
    Expression unary() {
        const Token& first = peek();
        bool applies = false;
        while ((first.text == "!" || first.text == "-") && accept(first.text))
            applies = !applies;
        const bool isSign = applies && first.text == "-" && peek().value.kind() == Kind::Int;
        Expression result = primary(isSign);
        while (suffix(result))
            finish(result);
        if (applies && !isSign) {
            wrap(result, Form::Call, first.offset, fmt::format("{}_", first.text));
            finish(result);
        }
        result.begin = first.offset;
        return result;
    }

    bool suffix(Expression& result) {
        const std::size_t offset = peek().offset;
        if (accept("[")) {
            wrap(result, Form::Index, offset);
            result.isOptional = accept("?");
            result.operands.push_back(conditional());
            expect("]");
            return true;
        }
        if (!accept("."))
            return false;
        const bool isOptional = accept("?");
        if (peek().tokenClass != Token::Class::Word || peek().text == "in")
            fail("the name of a field or function");
        const Token& name = m_tokens[m_next++];
        if (!isOptional && accept("(")) {
            wrap(result, Form::Call, name.offset, std::string(name.text));
            result.hasReceiver = true;
            arguments(result);
        } else {
            wrap(result, Form::Select, name.offset);
            result.literal = Value::ofString(name.text);
            result.isOptional = isOptional;
        }
        return true;
    }

    void arguments(Expression& call) {
        if (!accept(")")) {
            do
                call.operands.push_back(conditional());
            while (accept(","));
            expect(")");
        }
        expandMacro(call);
    }

    Expression primary(bool isNegative) {
        Expression result{.offset = peek().offset, .begin = peek().offset};
        if (accept("(")) {
            result = conditional();
            expect(")");
        } else if (peek().text == "[" || peek().text == "{") {
            collection(result);
        } else if (peek().tokenClass == Token::Class::Literal) {
            result.literal = m_tokens[m_next++].value;
            if (isNegative)
                result.literal = Value::ofInt(static_cast<std::int64_t>(0 - result.literal.asUint()));
            else if (result.literal.kind() == Kind::Int && result.literal.asInt() < 0)
                throw Problem{result.offset, "invalid int literal"};
        } else {
            named(result);
        }
        finish(result);
        return result;
    }

    void named(Expression& result) {
        accept(".");
        if (peek().tokenClass != Token::Class::Word)
            fail("a value");
        result.name = m_tokens[m_next++].text;
        if (std::ranges::count(reservedWords, result.name) > 0)
            throw Problem{result.offset, fmt::format("\"{}\" is a reserved word", result.name)};
        result.form = accept("(") ? Form::Call : Form::Variable;
        if (result.form == Form::Call)
            arguments(result);
    }

    void collection(Expression& result) {
        const bool isMap = m_tokens[m_next++].text == "{";
        const std::string_view closing = isMap ? "}" : "]";
        result.form = isMap ? Form::Map : Form::List;
        while (peek().text != closing) {
            const bool isOptionalEntry = accept("?");
            result.operands.push_back(conditional());
            if (isMap) {
                expect(":");
                result.operands.push_back(conditional());
            }
            result.operands.back().isOptionalEntry = isOptionalEntry;
            if (!accept(","))
                break;
        }
        expect(closing);
    }

    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_nesting = 0;
};

} // namespace

Expression parse(std::string_view source) {
    return Parser(source).whole();
}

} // namespace schedlab::cel
