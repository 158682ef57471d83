#include "core/plugins/basic/taint_toleration.h"

#include "core/base/behaviour.h"
#include "core/framework/cause_words.h"
#include "core/framework/node_columns.h"
#include "core/framework/scoring.h"
#include <unordered_map>

namespace schedlab {
namespace {

bool countsAgainst(const Taint& taint, const Pod& pod) {
    return taint.effect == TaintEffect::PreferNoSchedule && !tolerates(pod.spec.tolerations, taint);
}

/// A toleration with the taint's key that still misses it is the usual surprise.
std::string describeNearMiss(const cause::UntoleratedTaint& found) {
    const auto& [taint, toleration] = found;
    if (!toleration)
        return fmt::format("it has no toleration of {}", taint.key);
    if (toleration->effect && toleration->effect != taint.effect)
        return fmt::format("its toleration of {} is for the effect {}", taint.key, toString(*toleration->effect));
    if (toleration->comparison != Toleration::Comparison::None)
        return fmt::format("its toleration of {} is for whole numbers {} {}", taint.key,
                           toleration->comparison == Toleration::Comparison::Gt ? "above" : "below", toleration->value);
    return fmt::format("its toleration of {} is for the value \"{}\"", taint.key, toleration->value);
}

} // namespace

Reason TaintToleration::reasonOf(const Taint& taint, const Release& release) const {
    if (release.has(Behaviour::TaintMessageWithoutTaint))
        return m_untolerated;
    thread_local std::unordered_map<std::uint64_t, Reason> naming;
    Reason& reason = naming[pairKey(taint.key, taint.value)];
    if (reason.empty())
        reason = reasonFor(cause::UntoleratedTaint{taint}, release);
    return reason;
}

Status TaintToleration::filter(const CycleState& state, const NodeInfo& node) const {
    const Taint* taint = node.hasTaints ? findBlockingTaint(node.node->taints, state.pod().spec.tolerations) : nullptr;
    return taint ? Status::unresolvable(reasonOf(*taint, state.cluster().release())) : Status::success();
}

bool TaintToleration::filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
    return filterEach(*this, state, nodes, statuses);
}

std::vector<Cause> TaintToleration::causes(const CycleState& state, const NodeInfo& node) const {
    const std::vector<Toleration>& tolerations = state.pod().spec.tolerations;
    std::vector<Cause> found;
    for (const Taint& taint : node.node->taints) {
        if (!findBlockingTaint({&taint, 1}, tolerations))
            continue;
        const auto near = std::ranges::find(tolerations, taint.key, &Toleration::key);
        found.emplace_back(
            cause::UntoleratedTaint{taint, near == tolerations.end() ? std::nullopt : std::optional(*near)});
    }
    return found;
}

Explanation TaintToleration::explainFilter(const CycleState& state, const NodeInfo& node) const {
    std::vector<std::string> hard;
    for (const Taint& taint : node.node->taints)
        if (taint.effect != TaintEffect::PreferNoSchedule)
            hard.push_back(toString(taint));
    Explanation explanation = explainCauses(causes(state, node), state.pod().meta.ns,
                                            hard.empty() ? "No taint keeps pods off" : "Tolerates " + listed(hard));
    explanation.objects = {node.node->ref()};
    for (const Cause& each : explanation.causes) {
        const auto& found = std::get<cause::UntoleratedTaint>(each);
        explanation.details.push_back(fmt::format("The taint {} on {} keeps the pod off: {}.", toString(found.taint),
                                                  node.name, describeNearMiss(found)));
    }
    return explanation;
}

Status TaintToleration::withoutPreScore(CycleState& /*state*/, NodeList /*feasible*/) const {
    return missingState("failed to read", "PreScoreTaintToleration");
}

NodeScore TaintToleration::score(const CycleState& state, const NodeInfo& node) const {
    if (!node.hasTaints)
        return 0;
    return std::ranges::count_if(node.node->taints,
                                 [&](const Taint& taint) { return countsAgainst(taint, state.pod()); });
}

Status TaintToleration::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    return scoreEach(*this, state, nodes, scores);
}

bool TaintToleration::scoresAllAlike(const CycleState& state) const {
    return !state.read<ScoredColumns>().all().hasSoftTaints();
}

bool TaintToleration::normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                                     std::span<std::int64_t> scores) const {
    normalizeByHighest(scores, Better::Lower);
    return true;
}

Explanation TaintToleration::explainScore(const CycleState& state, const ScoreContext& context) const {
    std::vector<std::string> against;
    for (const Taint& taint : context.node().node->taints)
        if (countsAgainst(taint, state.pod()))
            against.push_back(toString(taint));
    return {.summary = against.empty() ? "No PreferNoSchedule taint counts against it"
                                       : "Does not tolerate " + listed(against),
            .details = {"The fewer PreferNoSchedule taints that the pod does not tolerate, the better. Tolerating a "
                        "taint never attracts a pod."},
            .working = {fmt::format("untolerated PreferNoSchedule taints = {}", against.size()),
                        explainNormalizeByHighest(context, Better::Lower)},
            .objects = {context.node().node->ref()}};
}

bool TaintToleration::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& /*cluster*/) const {
    if (event.isOwnUpdate())
        return event.old<Pod>()->spec.tolerations != pod.pod->spec.tolerations;
    const auto isOpen = [&](const Node* node) {
        return node && !findBlockingTaint(node->taints, pod.pod->spec.tolerations);
    };
    return isOpen(event.now<Node>()) && !isOpen(event.old<Node>());
}

} // namespace schedlab
