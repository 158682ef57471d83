#include "core/plugins/custom/cel_plugin.h"

#include "core/framework/scoring.h"
#include "core/plugins/custom/cel_inputs.h"

namespace schedlab {
namespace {

/// Keeps the arithmetic of normalizing within 64 bits.
constexpr std::int64_t largestRawScore = std::numeric_limits<std::int64_t>::max() / maxNodeScore;

struct CelState {
    CelInputs* inputs = nullptr;
};

Status prepareCel(CycleState& state) {
    state.write(CelState{&state.cluster().index<CelInputs>()});
    return Status::success();
}

std::vector<cel::Value> celVariables(const cel::Program& program, const CycleState& state, const NodeInfo* node) {
    return state.read<CelState>().inputs->of(program, state.podInfo(), node);
}

Status celError(const cel::Value& result, std::string_view wanted) {
    return Status::error(result.isError() ? "CEL runtime error: " + result.text()
                                          : fmt::format("its expression gives {}, not {}", toString(result), wanted));
}

/// The expression, what it read, and what it came to.
Explanation explainExpression(const cel::Program* program, const CycleState& state, const NodeInfo* node) {
    if (!program)
        return {.summary = "Only a placeholder: it does nothing here"};
    const std::vector<cel::Value> variables = celVariables(*program, state, node);
    const cel::Value result = program->evaluate(variables);
    Explanation explanation{
        .summary = fmt::format("Its expression gives {}", toString(result)),
        .details = {"The Scenario declares this plugin, with the expression: " + program->source()}};
    for (const cel::Finding& finding : program->findings(variables)) {
        if (explanation.table.empty())
            explanation.table.push_back({"It reads", "Value"});
        explanation.table.push_back({finding.source, toString(finding.value)});
    }
    if (explanation.table.size() == 2 && explanation.table[1][1] != toString(result))
        explanation.summary += fmt::format(": {} is {}", explanation.table[1][0], explanation.table[1][1]);
    if (result.isError())
        explanation.details.emplace_back("An error ends the attempt for all nodes. For a label that may be missing, "
                                         "write labels[?\"key\"].orValue(\"\").");
    return explanation;
}

class CelPlugin final : public PreEnqueuePlugin,
                        public QueueSortPlugin,
                        public PreFilterPlugin,
                        public FilterPlugin,
                        public PostFilterPlugin,
                        public PreScorePlugin,
                        public ScorePlugin,
                        public ReservePlugin,
                        public PermitPlugin,
                        public PreBindPlugin,
                        public BindPlugin,
                        public PostBindPlugin {
public:
    explicit CelPlugin(DeclaredPlugin declared) : m_declared(std::move(declared)) {
        const auto reason = [&](std::string_view subject) {
            return Reason(m_declared.reason.empty() ? fmt::format("{} didn't satisfy {}", subject, m_declared.name)
                                                    : m_declared.reason);
        };
        const cel::Program* filter = m_declared.at(ExtensionPoint::Filter);
        const bool dependsOnPods = filter && CelInputs::dependsOnPods(*filter);
        m_nodeRejection =
            Status(dependsOnPods ? Code::Unschedulable : Code::UnschedulableAndUnresolvable, reason("node(s)"));
        m_podRejection = Status::unresolvable(reason("pod"));
        m_watchesPods = dependsOnPods || m_declared.at(ExtensionPoint::Permit);
    }

    EventInterest interest() const override {
        return {.kinds = {Kind::Node},
                .podArriving = m_watchesPods,
                .podLeaving = m_watchesPods,
                .waitsFor = "a change that its CEL plugin accepts"};
    }

    PreFilterResult preFilter(CycleState& state) const override {
        prepareCel(state);
        return test(ExtensionPoint::PreFilter, state, nullptr, m_podRejection);
    }
    Explanation explainPreFilter(const CycleState& state) const override {
        return explainExpression(m_declared.at(ExtensionPoint::PreFilter), state, nullptr);
    }

    Status withoutPreFilter(CycleState& state) const override { return prepareCel(state); }
    Status filter(const CycleState& state, const NodeInfo& node) const override {
        return test(ExtensionPoint::Filter, state, &node, m_nodeRejection);
    }
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override {
        return explainExpression(m_declared.at(ExtensionPoint::Filter), state, &node);
    }

    Status preScore(CycleState& state, NodeList /*feasible*/) const override { return prepareCel(state); }
    Status withoutPreScore(CycleState& state, NodeList /*feasible*/) const override { return prepareCel(state); }
    NodeScore score(const CycleState& state, const NodeInfo& node) const override {
        const cel::Program* program = m_declared.at(ExtensionPoint::Score);
        const cel::Value result =
            program ? program->evaluate(celVariables(*program, state, &node)) : cel::Value::ofInt(0);
        if (result.kind() != cel::Kind::Int)
            return celError(result, "an int");
        if (m_declared.normalize != DeclaredPlugin::Normalize::None && result.asUint() > largestRawScore)
            return celError(result, fmt::format("a score from 0 to {} that can be normalized", largestRawScore));
        return result.asInt();
    }
    bool normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                        std::span<std::int64_t> scores) const override {
        if (better())
            normalizeByHighest(scores, *better());
        return better().has_value();
    }
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override {
        Explanation explanation = explainExpression(m_declared.at(ExtensionPoint::Score), state, &context.node());
        explanation.working.push_back(fmt::format("the expression = {}", context.raw[context.position]));
        if (better())
            explanation.working.push_back(explainNormalizeByHighest(context, *better()));
        return explanation;
    }

    Status permit(BindingCycle& binding) const override {
        prepareCel(binding.state());
        const auto verdict = [this, &binding] {
            return binding.node().node ? test(ExtensionPoint::Permit, binding.state(), &binding.node(), m_podRejection)
                                       : Status::error("the node was deleted");
        };
        const Status first = verdict();
        if (const cel::Program* program = m_declared.at(ExtensionPoint::Permit))
            binding.note(explainExpression(program, binding.state(), &binding.node()).summary);
        if (!first.isRejected() || m_declared.permitTimeout == Duration::zero())
            return first;
        const auto outcome = [verdict] {
            const Status status = verdict();
            return status.isRejected() ? std::nullopt : std::optional(status);
        };
        return binding.waitFor(outcome, m_declared.permitTimeout, m_podRejection);
    }

    Status preEnqueue(const Pod& /*pod*/, const Cluster& /*cluster*/) const override { return Status::success(); }
    bool less(const PodRecord& left, const PodRecord& right) const override { return left.queuedAt < right.queuedAt; }
    Status postFilter(PostFilterCycle& /*cycle*/) const override { return Status(Code::Unschedulable); }
    Status reserve(BindingCycle& /*binding*/) const override { return Status::success(); }
    void unreserve(BindingCycle& /*binding*/) const override {}
    Status preBind(BindingCycle& /*binding*/) const override { return Status::success(); }
    Status bind(BindingCycle& /*binding*/) const override { return Status::success(); }
    void postBind(BindingCycle& /*binding*/) const override {}

private:
    Status test(ExtensionPoint point, const CycleState& state, const NodeInfo* node, Status rejection) const {
        const cel::Program* program = m_declared.at(point);
        if (!program)
            return Status::success();
        const cel::Value result = program->evaluate(celVariables(*program, state, node));
        if (result.kind() != cel::Kind::Bool)
            return celError(result, "a bool");
        return result.isTrue() ? Status::success() : rejection;
    }

    std::optional<Better> better() const {
        if (m_declared.normalize == DeclaredPlugin::Normalize::None)
            return std::nullopt;
        return m_declared.normalize == DeclaredPlugin::Normalize::HigherIsBetter ? Better::Higher : Better::Lower;
    }

    DeclaredPlugin m_declared;
    Status m_nodeRejection;
    Status m_podRejection;
    bool m_watchesPods = false;
};

} // namespace

std::unique_ptr<const Plugin> makeCelPlugin(DeclaredPlugin declared) {
    return std::make_unique<CelPlugin>(std::move(declared));
}

} // namespace schedlab
