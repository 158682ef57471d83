#include "core/simulation/lesson_expression.h"

namespace schedlab {
namespace {

std::vector<cel::Variable> makeFactVariables() {
    using cel::Type;
    constexpr cel::Kind text = cel::Kind::String;
    constexpr cel::Kind number = cel::Kind::Int;
    const Type scores = Type::mapOf(text, number);
    const Type node = Type::objectOf("node", {{"rejectedBy", text},
                                              {"reason", text},
                                              {"visited", cel::Kind::Bool},
                                              {"total", number},
                                              {"scores", scores},
                                              {"raw", scores}});
    const Type call = Type::objectOf("call", {{"point", text}, {"bytes", number}});
    const Type cycle = Type::objectOf("cycle", {{"outcome", text},
                                                {"node", text},
                                                {"message", text},
                                                {"seconds", number},
                                                {"waited", number},
                                                {"evaluated", number},
                                                {"feasible", number},
                                                {"tied", number},
                                                {"nominated", text},
                                                {"victims", Type::listOf(text)},
                                                {"steps", Type::listOf(text)},
                                                {"calls", Type::listOf(call)},
                                                {"nodes", Type::mapOf(text, node)}});
    const Type period = Type::objectOf("period", {{"from", cel::Kind::Double}, {"to", cel::Kind::Double}});
    return {{"pods", Type::mapOf(text, Type::objectOf("pod", {{"node", text},
                                                              {"reason", text},
                                                              {"created", number},
                                                              {"bound", number},
                                                              {"ended", number},
                                                              {"backoffs", Type::listOf(period)}}))},
            {"cycles", Type::mapOf(text, Type::listOf(cycle))},
            {"order", Type::listOf(text)}};
}

} // namespace

cel::ProgramPtr compileFactExpression(std::string source, const cel::Type& wanted) {
    static const std::vector<cel::Variable> variables = makeFactVariables();
    return std::make_shared<cel::Program>(std::move(source), variables, wanted);
}

} // namespace schedlab
