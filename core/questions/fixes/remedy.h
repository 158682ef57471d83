// The changes that might remove one obstacle. They are guesses: only a new run makes one a fix.
#pragma once

#include "core/questions/fixes/draft.h"
#include "core/questions/why/cycle_view.h"

namespace schedlab {

/// How much a change asks of the user, for ranking.
namespace effort {
inline constexpr int podRule = 10;
inline constexpr int nodeSetting = 16;
inline constexpr int newObject = 20;
inline constexpr int givesSomethingUp = 25;
inline constexpr int removesPod = 40;
inline constexpr int newHardware = 60;
} // namespace effort

struct Remedy {
    /// A whole sentence in the imperative. Remedies with the same verb are of one sort, and a sort is offered once.
    std::string step;
    int effort = 0;
    std::function<void(Draft&)> apply;
};
using Remedies = std::vector<Remedy>;

/// One plugin that keeps the pod off one node.
struct Obstacle {
    const Cluster& cluster;
    /// The changes with which this run was made.
    const Draft& draft;
    const config::Profile& profile;
    const PodInfo& podInfo;
    const NodeInfo& node;
    Symbol plugin;
    Status status;
    Explanation explanation;

    const Pod& pod() const { return *podInfo.pod; }
};

/// For the plugins that read labels, taints, ports and other pods.
Remedies placementRemedies(const Obstacle& obstacle);
/// For NodeResourcesFit.
Remedies resourceRemedies(const Obstacle& obstacle);
/// For the volume plugins and DynamicResources.
Remedies claimRemedies(const Obstacle& obstacle);
/// For a node that fits, and does not win.
Remedies scoreRemedies(const CycleView& view, const NodeDetail& node);
/// For a pod that gets no cycle, or one that ends in an error.
Remedies queueRemedies(const Run& run, const PodResult& pod);

/// Nothing when one of them is not written in the input.
std::optional<Remedy> removalOf(const std::vector<ObjectRef>& pods, const Draft& draft, std::string_view because);

Remedy podRemedy(std::string step, int effort, std::function<void(PodSpec&)> change);
Remedy nodeRemedy(std::string step, int effort, Symbol node, std::function<void(Node&)> change);

} // namespace schedlab
