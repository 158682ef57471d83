#include "core/plugins/basic/node_declared_features.h"

#include "core/base/behaviour.h"
#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/framework/scoring.h"

namespace schedlab {
namespace {

const Symbol restartAllFeature{"RestartAllContainersOnContainerExits"};

struct NeededFeature {
    Reason lacking;
};

bool needsRestartAll(const Pod& pod) {
    return std::ranges::any_of(pod.spec.containers, &Container::restartsAllContainers) ||
           std::ranges::any_of(pod.spec.initContainers, &Container::restartsAllContainers);
}

bool declaresRestartAll(const Node* node) {
    return node && std::ranges::count(node->declaredFeatures, restartAllFeature) > 0;
}

} // namespace

PreFilterResult NodeDeclaredFeatures::preFilter(CycleState& state) const {
    const Release& release = state.cluster().release();
    if (!release.has(Behaviour::NodeDeclaredFeatures) || !needsRestartAll(state.pod()))
        return Status::skip();
    state.write(NeededFeature{reasonFor(cause::FeaturesMissing{{restartAllFeature}}, release)});
    return Status::success();
}

Status NodeDeclaredFeatures::withoutPreFilter(CycleState& state) const {
    return state.cluster().release().has(Behaviour::NodeDeclaredFeatures)
               ? missingState("error reading", "PreFilterNodeDeclaredFeatures")
               : Status::success();
}

Status NodeDeclaredFeatures::filter(const CycleState& state, const NodeInfo& node) const {
    const auto* needed = state.find<NeededFeature>();
    return !needed || declaresRestartAll(node.node.get()) ? Status::success() : Status::unresolvable(needed->lacking);
}

Explanation NodeDeclaredFeatures::explainFilter(const CycleState& state, const NodeInfo& node) const {
    if (filter(state, node).isSuccess())
        return {"Its kubelet declares all that the pod needs"};
    Explanation explanation = explainCauses({cause::FeaturesMissing{{restartAllFeature}}}, {});
    explanation.details.push_back(fmt::format("The pod has a restart rule with the action RestartAllContainers, and "
                                              "status.declaredFeatures of {} does not list {}.",
                                              node.name, restartAllFeature));
    explanation.objects.push_back(node.node->ref());
    return explanation;
}

bool NodeDeclaredFeatures::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod,
                                           const Cluster& /*cluster*/) const {
    if (event.isOwnUpdate())
        return needsRestartAll(*event.old<Pod>()) != needsRestartAll(*pod.pod);
    const Node* before = event.old<Node>();
    const Node* after = event.now<Node>();
    return after && (!before || before->declaredFeatures != after->declaredFeatures);
}

} // namespace schedlab
