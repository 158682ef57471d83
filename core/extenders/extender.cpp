#include "core/extenders/extender.h"

#include "core/extenders/protocol.h"

namespace schedlab {
namespace {

/// Extenders score from 0 to 10, and plugins from 0 to 100.
constexpr std::int64_t extenderScoreFactor = 10;

/// What one extender has said in this cycle, at one point.
struct ExtenderAnswer {
    std::string call;
    std::string failure;
    std::unordered_map<NodeIndex, Status> verdicts;
    std::unordered_map<Symbol, std::int64_t> scores;
};
using ExtenderAnswers = std::map<std::pair<const Extender*, ExtensionPoint>, ExtenderAnswer>;

const ExtenderAnswer* findAnswer(const CycleState& state, const Extender* extender, ExtensionPoint point) {
    const auto* answers = state.find<ExtenderAnswers>();
    return answers && answers->contains({extender, point}) ? &answers->at({extender, point}) : nullptr;
}

/// Copies of a state share what they hold, so this writes a new one.
ExtenderAnswer& newAnswer(CycleState& state, const Extender* extender, ExtensionPoint point, const ExtenderCall& call) {
    const auto* earlier = state.find<ExtenderAnswers>();
    return state.write(earlier ? *earlier : ExtenderAnswers())[{extender, point}] = {call.summary()};
}

const ExtenderCall* callExtender(const Extender& extender, const CycleState& state, ExtensionPoint point,
                                 std::string_view verb, std::string request) {
    return state.read<std::shared_ptr<ExtenderSession>>()->send(
        {extender.name(), point, extenderUrl(extender.settings(), verb), std::move(request)}, extender.settings(),
        state.cluster());
}

} // namespace

bool Extender::isInterested(const Pod& pod) const {
    const auto isNamed = [&](const config::ManagedResource& resource) {
        const auto names = [&](const Container& container) {
            return container.resources.requests.contains(resource.name) ||
                   container.resources.limits.contains(resource.name);
        };
        return std::ranges::any_of(pod.spec.containers, names) || std::ranges::any_of(pod.spec.initContainers, names);
    };
    return m_settings.managedResources.empty() || std::ranges::any_of(m_settings.managedResources, isNamed);
}

EventInterest Extender::interest() const {
    return {.kinds = {Kind::Node},
            .podArriving = true,
            .podLeaving = true,
            .waitsFor = "any change, to ask the extender again"};
}

ExtenderFiltering Extender::filterNodes(CycleState& state, NodeList nodes) const {
    ExtenderFiltering result{.kept = {nodes.begin(), nodes.end()}};
    const ExtenderCall* call = callExtender(*this, state, ExtensionPoint::Filter, m_settings.filterVerb,
                                            nodesRequest(m_settings, state.pod(), nodes));
    if (!call)
        return result;
    ExtenderAnswer& answer = newAnswer(state, this, ExtensionPoint::Filter, *call);
    try {
        result = readFilterReply(m_settings, parseReply(*call, m_settings.filterVerb).root(), nodes, state.cluster());
    } catch (const ExtenderError& error) {
        answer.failure = error.message;
        result.status = m_settings.ignorable ? Status::success() : Status::error(error.message);
        return result;
    }
    for (const NodeInfo* node : nodes)
        answer.verdicts[node->index] = Status::unresolvable(Reason("left out by the extender without a reason"));
    for (const auto& [node, status] : result.rejected)
        answer.verdicts[node] = status;
    for (const NodeInfo* node : result.kept)
        answer.verdicts[node->index] = Status::success();
    return result;
}

Status Extender::filter(const CycleState& state, const NodeInfo& node) const {
    const ExtenderAnswer* answer = findAnswer(state, this, ExtensionPoint::Filter);
    return answer && answer->verdicts.contains(node.index) ? answer->verdicts.at(node.index) : Status::skip();
}

Explanation Extender::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const Status status = filter(state, node);
    if (status.isSkip())
        return explainSilence(state, ExtensionPoint::Filter);
    return {.summary = status.isSuccess() ? "The extender keeps this node" : "The extender says: " + status.message(),
            .details = {findAnswer(state, this, ExtensionPoint::Filter)->call + "."}};
}

Explanation Extender::explainSilence(const CycleState& state, ExtensionPoint point) const {
    if (!isInterested(state.pod()))
        return {.summary = "Not asked: the pod names none of its managedResources"};
    const ExtenderAnswer* answer = findAnswer(state, this, point);
    if (!answer || answer->failure.empty())
        return {.summary = "Not asked about this node, so its answer is unknown",
                .details = {"An extender hears only of the nodes that have passed every filter before it."}};
    const std::string_view consequence = point == ExtensionPoint::Score ? "The scheduler goes on without its scores."
                                         : m_settings.ignorable
                                             ? "It is ignorable, so the scheduler goes on without it."
                                             : "It is not ignorable, so the attempt ends in an error.";
    return {.summary = "The call failed: " + answer->failure,
            .details = {answer->call + ".", std::string(consequence)}};
}

std::string Extender::failureAt(const CycleState& state, ExtensionPoint point) const {
    const ExtenderAnswer* answer = findAnswer(state, this, point);
    return answer ? answer->failure : std::string();
}

Status Extender::reviewPreemption(const CycleState& state, Preemption& preemption) const {
    const ExtenderCall* call = callExtender(*this, state, ExtensionPoint::PostFilter, m_settings.preemptVerb,
                                            preemptRequest(m_settings, state, preemption));
    if (!call)
        return Status::success();
    try {
        auto kept =
            readPreemptReply(m_settings, parseReply(*call, m_settings.preemptVerb).root(), preemption, state.cluster());
        for (const PreemptionCandidate& candidate : preemption.candidates)
            if (std::ranges::count(kept, candidate.node, &PreemptionCandidate::node) == 0)
                preemption.rejected.emplace_back(candidate.node,
                                                 Status::unschedulable(Reason("struck out by " + m_name.str())));
        preemption.candidates = std::move(kept);
    } catch (const ExtenderError& error) {
        return m_settings.ignorable ? Status::success() : Status::error(error.message);
    }
    return Status::success();
}

Status Extender::withoutPreScore(CycleState& state, NodeList feasible) const {
    const ExtenderCall* call = isInterested(state.pod())
                                   ? callExtender(*this, state, ExtensionPoint::Score, m_settings.prioritizeVerb,
                                                  nodesRequest(m_settings, state.pod(), feasible))
                                   : nullptr;
    if (!call)
        return Status::skip();
    ExtenderAnswer& answer = newAnswer(state, this, ExtensionPoint::Score, *call);
    try {
        answer.scores = readPrioritizeReply(parseReply(*call, m_settings.prioritizeVerb).root());
    } catch (const ExtenderError& error) {
        answer.failure = error.message;
        return Status::skip();
    }
    return Status::success();
}

NodeScore Extender::score(const CycleState& state, const NodeInfo& node) const {
    const auto& scores = findAnswer(state, this, ExtensionPoint::Score)->scores;
    return scores.contains(node.name) ? scores.at(node.name) : 0;
}

bool Extender::normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/, std::span<std::int64_t> scores) const {
    for (std::int64_t& score : scores)
        score *= extenderScoreFactor;
    return true;
}

Explanation Extender::explainScore(const CycleState& state, const ScoreContext& context) const {
    if (context.raw.empty())
        return explainSilence(state, ExtensionPoint::Score);
    const std::int64_t raw = context.raw[context.position];
    return {.summary = fmt::format("The extender gives {} on its scale of 0 to 10", raw),
            .details = {findAnswer(state, this, ExtensionPoint::Score)->call + "."},
            .working = {fmt::format("{} × {}, to reach the plugins' scale = {}", raw, extenderScoreFactor,
                                    raw * extenderScoreFactor)}};
}

Status Extender::bind(BindingCycle& binding) const {
    if (!isInterested(binding.state().pod()))
        return Status::skip();
    binding.note(fmt::format("The scheduler would POST {} to {}",
                             bindRequest(binding.state().pod(), binding.node().name),
                             extenderUrl(m_settings, m_settings.bindVerb)));
    binding.note("Schedlab never sends a bind, and takes it to succeed");
    return Status::success();
}

} // namespace schedlab
