#include "core/cel/program.h"

#include "core/cel/checker.h"
#include "core/cel/evaluator.h"
#include "core/cel/parser.h"
#include "core/cel/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedlab::cel {
namespace {

constexpr std::size_t longestSource = 10 * 1024;

/// The variable that a chain of fields, indexes, macros and methods starts from, if it does.
const Expression* originOf(const Expression& expression) {
    if (expression.form == Form::Variable)
        return &expression;
    const bool isChain = expression.form == Form::Select || expression.form == Form::Index ||
                         expression.form == Form::Has || (expression.hasReceiver && expression.form != Form::Bind);
    return isChain ? originOf(expression.operands[0]) : nullptr;
}

/// The longest chains that yield something other than a verdict on one value.
void collectReads(const Expression& expression, std::vector<const Expression*>& reads) {
    const bool isVerdict = expression.form == Form::Call && expression.name != "size" && expression.name != "sum" &&
                           expression.name != "orValue";
    if (originOf(expression) && !isVerdict) {
        reads.push_back(&expression);
    } else if (!expression.variables.empty()) {
        collectReads(expression.operands[0], reads); // The rest cannot be evaluated on its own.
    } else {
        for (const Expression& operand : expression.operands)
            collectReads(operand, reads);
    }
}

} // namespace

Program::Program(std::string source, std::span<const Variable> variables, const Type& wanted)
    : m_source(std::move(source)), m_used(variables.size()) {
    try {
        if (m_source.size() > longestSource)
            throw Problem{0, fmt::format("it is longer than {} bytes", longestSource)};
        m_root = parse(m_source);
        m_type = check(m_root, variables, m_used);
        if (!unify(m_type, wanted))
            throw Problem{0, fmt::format("it must give {}, not {}", toString(wanted), toString(m_type))};
    } catch (Problem& problem) {
        m_problem = std::move(problem);
    }
}

std::string Program::problemText() const {
    if (!m_problem)
        return {};
    if (m_problem->offset == 0)
        return m_problem->message;
    const std::string_view before = std::string_view(m_source).substr(0, m_problem->offset);
    const auto line = std::ranges::count(before, '\n') + 1;
    const auto column = codePointCount(before.substr(before.rfind('\n') + 1)) + 1;
    return fmt::format("at {}character {}: {}", line > 1 ? fmt::format("line {}, ", line) : "", column,
                       m_problem->message);
}

Value Program::evaluate(std::span<const Value> values) const {
    return m_problem ? Value::error(problemText()) : cel::evaluate(m_root, values);
}

std::vector<Finding> Program::findings(std::span<const Value> values) const {
    std::vector<const Expression*> reads;
    if (!m_problem)
        collectReads(m_root, reads);
    std::vector<Finding> findings;
    for (const Expression* read : reads) {
        std::string text = m_source.substr(read->begin, read->end - read->begin);
        if (std::ranges::find(findings, text, &Finding::source) == findings.end())
            findings.push_back({std::move(text), cel::evaluate(*read, values)});
    }
    return findings;
}

} // namespace schedlab::cel
