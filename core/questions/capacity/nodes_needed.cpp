#include "core/questions/capacity/capacity.h"
#include "core/questions/why/why.h"
#include "core/simulation/final_state.h"
#include "core/simulation/pools/node_copy.h"
#include "core/simulation/simulation.h"

namespace schedlab {
namespace {

constexpr std::size_t pendingPodsShown = 20;

std::vector<std::string> pendingKeys(const Run& run) {
    std::vector<std::string> keys;
    for (const PodResult& result : run.pods)
        if (result.stage >= PodStage::Ignored && result.stage < PodStage::Binding)
            keys.push_back(result.pod->pod->meta.key());
    std::ranges::sort(keys);
    return keys;
}

Section describeNodesNeeded(const NodesNeeded& needed, Symbol like, const Run& enlarged) {
    const auto all = std::ssize(needed.placedPods) + std::ssize(needed.stillPending);
    Explanation body{.objects = {{Kind::Node, {}, like}}};
    if (all == 0)
        body.summary = "No pod is pending, so no node is needed.";
    else if (needed.placedPods.empty())
        body.summary = fmt::format("No number of nodes like {} places a pending pod.", like);
    else
        body.summary = fmt::format("{} like {} would place {}.", counted(needed.nodes, "more node"), like,
                                   needed.stillPending.empty()
                                       ? fmt::format("all that is pending ({})", counted(all, "pod"))
                                       : fmt::format("{} of the {} pending pods", needed.placedPods.size(), all));
    if (needed.nodes > 0)
        body.details.emplace_back(
            "The new nodes have its labels, taints, size, attach limits and devices, and none of its local volumes. "
            "They arrive together, and the scheduler fills them as its profile does.");
    for (const std::string& key :
         std::span(needed.stillPending).first(std::min(needed.stillPending.size(), pendingPodsShown)))
        body.details.push_back(fmt::format("{} stays pending: {}", key, findPodResult(enlarged, key)->reason));
    return {"Nodes needed", std::move(body)};
}

} // namespace

std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop) {
    Cluster cluster(run->inputs.release);
    replayToEnd(*run, cluster);
    const NodeInfo* model = cluster.findNode(like);
    if (!model)
        return std::nullopt;
    const std::vector<std::string> pending = pendingKeys(*run);
    const auto runWith = [&](std::int64_t nodes) {
        std::vector<ObjectPtr> objects;
        for (int number = 1; number <= nodes; ++number)
            std::ranges::copy(copyNode(cluster, *model->node, nameForCopy(cluster, like, number)),
                              std::back_inserter(objects));
        return simulate(withLateArrivals(*run, std::move(objects)), {.stop = stop, .earlier = run.get()});
    };
    const auto leftBy = [&](const Run& enlarged) {
        std::vector<std::string> left;
        std::ranges::set_intersection(pending, pendingKeys(enlarged), std::back_inserter(left));
        return left;
    };

    // A node for each pod does all that such nodes can. Bisect for the fewest that do as much.
    constexpr std::int64_t mostNodes = 5000;
    NodesNeeded needed{.nodes = std::min(std::ssize(pending), mostNodes)};
    const RunPtr roomiest = runWith(needed.nodes);
    if (!roomiest)
        return std::nullopt;
    needed.stillPending = leftBy(*roomiest);
    for (std::int64_t tooFew = -1; needed.nodes - tooFew > 1;) {
        const std::int64_t middle = (needed.nodes + tooFew) / 2;
        const RunPtr tried = runWith(middle);
        if (!tried)
            return std::nullopt;
        (leftBy(*tried) == needed.stillPending ? needed.nodes : tooFew) = middle;
    }
    std::ranges::set_difference(pending, needed.stillPending, std::back_inserter(needed.placedPods));
    needed.sections = {describeNodesNeeded(needed, like, *roomiest)};
    return needed;
}

} // namespace schedlab
