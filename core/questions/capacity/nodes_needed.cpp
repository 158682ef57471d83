#include "core/questions/capacity/capacity.h"

#include "core/questions/plan/growth.h"

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t workloadsShown = 20;

Section describeNodesNeeded(const NodesNeeded& needed, const Growth& growth, const std::string& sort) {
    const auto all = std::ssize(needed.placedPods) + std::ssize(needed.stillPending);
    Explanation body;
    if (all == 0)
        body.summary = "No pod is pending, so no node is needed.";
    else if (needed.nodes == 0)
        body.summary = fmt::format("No number of nodes {} places a pending pod.", sort);
    else
        body.summary = fmt::format("{} {} would place {}.", counted(needed.nodes, "more node"), sort,
                                   needed.stillPending.empty()
                                       ? fmt::format("all that is pending ({})", counted(all, "pod"))
                                       : fmt::format("{} of the {} pending pods", needed.placedPods.size(), all));
    if (needed.nodes > 0)
        body.details.emplace_back("Each new node starts with its DaemonSet and static pods, and has no local volumes. "
                                  "The largest pods are packed first.");
    if (const auto spare = std::ssize(growth.nodes) - needed.nodes; spare > 0)
        body.details.push_back(fmt::format("If all nodes come at once, the scheduler spreads the small pods and leaves "
                                           "no room for some large ones: then it takes {}.",
                                           counted(spare, "more node")));
    for (const UnplacedWorkload& each :
         std::span(growth.stillPending).first(std::min(growth.stillPending.size(), workloadsShown)))
        body.details.push_back(fmt::format("{} keeps {} pending. {}", describe(each.workload),
                                           counted(std::ssize(each.pods), "pod"), each.reason));
    return {"Nodes needed", std::move(body)};
}

std::optional<NodesNeeded> findNodes(const RunPtr& run, const GrowthRules& rules, const std::string& sort,
                                     const std::stop_token& stop) {
    const std::optional<Growth> growth = findGrowth(run, rules, stop);
    if (!growth)
        return std::nullopt;
    NodesNeeded needed{std::ranges::count(growth->nodes, false, &PlannedNode::isSpare), growth->placedPods};
    for (const UnplacedWorkload& each : growth->stillPending)
        needed.stillPending.insert(needed.stillPending.end(), each.pods.begin(), each.pods.end());
    std::ranges::sort(needed.stillPending);
    needed.sections = {describeNodesNeeded(needed, *growth, sort)};
    if (!rules.copiesOf.empty())
        needed.sections.front().body.objects = {{Kind::Node, {}, rules.copiesOf}};
    return needed;
}

} // namespace

std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop) {
    return findNodes(run, {.copiesOf = like}, fmt::format("like {}", like), stop);
}

std::optional<NodesNeeded> findNodesNeededInPool(const RunPtr& run, Symbol pool, const std::stop_token& stop) {
    return findNodes(run, {.pools = {pool}}, fmt::format("in {}", pool), stop);
}

} // namespace schedlab
