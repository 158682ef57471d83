#include "core/plugins/basic/taint_toleration.h"

#include "core/framework/scoring.h"

namespace schedlab {
namespace {

bool countsAgainst(const Taint& taint, const Pod& pod) {
    return taint.effect == TaintEffect::PreferNoSchedule && !tolerates(pod.spec.tolerations, taint);
}

/// A toleration with the taint's key that still misses it is the usual surprise.
std::string describeNearMiss(const Taint& taint, const Pod& pod) {
    for (const Toleration& toleration : pod.spec.tolerations) {
        if (toleration.key != taint.key)
            continue;
        if (toleration.effect && toleration.effect != taint.effect)
            return fmt::format("its toleration of {} is for the effect {}", taint.key, toString(*toleration.effect));
        return fmt::format("its toleration of {} is for the value \"{}\"", taint.key, toleration.value);
    }
    return fmt::format("it has no toleration of {}", taint.key);
}

} // namespace

Status TaintToleration::filter(const CycleState& state, const NodeInfo& node) const {
    if (node.hasTaints && findBlockingTaint(node.node->taints, state.pod().spec.tolerations))
        return Status::unresolvable(m_untolerated);
    return Status::success();
}

bool TaintToleration::filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
    return filterEach(*this, state, nodes, statuses);
}

Explanation TaintToleration::explainFilter(const CycleState& state, const NodeInfo& node) const {
    Explanation explanation{.objects = {node.node->ref()}};
    std::vector<std::string> blocking;
    std::vector<std::string> tolerated;
    for (const Taint& taint : node.node->taints) {
        if (findBlockingTaint({&taint, 1}, state.pod().spec.tolerations)) {
            blocking.push_back(toString(taint));
            explanation.details.push_back(fmt::format("The taint {} on {} keeps the pod off: {}.", toString(taint),
                                                      node.name, describeNearMiss(taint, state.pod())));
        } else if (taint.effect != TaintEffect::PreferNoSchedule) {
            tolerated.push_back(toString(taint));
        }
    }
    if (!blocking.empty())
        explanation.summary = (blocking.size() == 1 ? "Taint " : "Taints ") + listed(blocking);
    else
        explanation.summary = tolerated.empty() ? "No taint keeps pods off" : "Tolerates " + listed(tolerated);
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
