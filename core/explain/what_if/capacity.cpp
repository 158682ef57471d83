#include "core/explain/what_if/final_state.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/explain/node_copy.h"
#include "core/explain/why.h"
#include "core/plugins/topology/spread_constraints.h"
#include "core/simulation/simulation.h"

namespace schedlab {
namespace {

constexpr std::size_t rowsShown = 20;

const Symbol& copyOwnerKind() {
    static const Symbol kind("CapacityProbe");
    return kind;
}

bool isCopy(const Pod& pod) {
    return pod.meta.controller() && pod.meta.controller()->kind == copyOwnerKind();
}

/// What every copy starts from: a new pod that evicts nothing, and that no controller counts as its own.
Pod prototypeOf(const Pod& pod, const Cluster& cluster, const config::Configuration& config) {
    Pod copy = pod;
    copy.meta = {.ns = pod.meta.ns,
                 .labels = pod.meta.labels,
                 .owners = {{Symbol("schedlab/v1"), copyOwnerKind(), pod.meta.name, {}, true}}};
    copy.status = {};
    copy.admitted = true;
    copy.spec.nodeName = {};
    copy.spec.schedulingGates.clear();
    copy.spec.preemptionPolicy = PreemptionPolicy::Never;
    // Without its owner it would lose the profile's default constraints, of which the hard ones bear on the count.
    if (const config::Profile* profile = config.findProfile(pod.spec.schedulerName.str());
        profile && pod.spec.topologySpreadConstraints.empty()) {
        for (const SpreadRule& rule :
             spreadRules(pod, cluster, profile->args.podTopologySpread, WhenUnsatisfiable::DoNotSchedule))
            copy.spec.topologySpreadConstraints.emplace_back(*rule.constraint).labelSelector = rule.selector;
    }
    return copy;
}

/// A claim named after the pod, as a StatefulSet's are, is copied with it. Any other is shared.
void addCopy(std::vector<ObjectPtr>& objects, const Pod& prototype, const Pod& original, const Cluster& cluster,
             std::int64_t number) {
    auto copy = std::make_shared<Pod>(prototype);
    copy->meta.name = Symbol(fmt::format("{}-copy-{}", original.meta.name, number));
    for (PodVolume& volume : copy->spec.volumes) {
        const auto* own = cluster.find<PersistentVolumeClaim>(original.meta.ns, volume.claimName);
        if (!own || !volume.claimName.str().ends_with('-' + original.meta.name.str()))
            continue;
        auto claim = std::make_shared<PersistentVolumeClaim>(*own);
        claim->meta = {.name = volume.claimName = Symbol(fmt::format("{}-copy-{}", own->meta.name, number)),
                       .ns = own->meta.ns};
        claim->phase = ClaimPhase::Pending;
        claim->volumeName = {};
        claim->assumed = false;
        objects.push_back(std::move(claim));
    }
    objects.push_back(std::move(copy));
}

Capacity describeCapacity(const RunPtr& run, const Pod& pod, const PodResult* firstLeftOver) {
    Capacity capacity{.isCapped = !firstLeftOver};
    std::map<Symbol, std::int64_t, Symbol::ByText> byNode;
    for (const PodResult& result : run->pods) {
        if (isCopy(*result.pod->pod) && result.node != noNode) {
            ++byNode[run->nodeName(result.node)];
            ++capacity.copies;
        }
    }
    capacity.copiesByNode.assign(byNode.begin(), byNode.end());
    std::ranges::stable_sort(capacity.copiesByNode, std::greater{}, &std::pair<Symbol, std::int64_t>::second);

    Explanation body{.summary = fmt::format("{}{} like {} {}.", capacity.isCapped ? "At least " : "",
                                            capacity.copies == 0 ? "No more pod" : counted(capacity.copies, "more pod"),
                                            pod.meta.name, capacity.copies > 1 ? "fit" : "fits"),
                     .details = {"The copies come after all other pods, and evict nothing."}};
    for (const auto& [node, copies] :
         std::span(capacity.copiesByNode).first(std::min(capacity.copiesByNode.size(), rowsShown))) {
        if (body.table.empty())
            body.table.push_back({"node", "copies"});
        body.table.push_back({node.str(), std::to_string(copies)});
        body.objects.push_back({Kind::Node, {}, node});
    }
    if (capacity.copiesByNode.size() > rowsShown)
        body.details.push_back(fmt::format("They use {} nodes; these take the most.", capacity.copiesByNode.size()));
    capacity.sections = {{"Capacity", std::move(body)}};
    if (firstLeftOver) {
        capacity.limit = firstLeftOver->reason;
        Inspector inspector(run);
        Sections why = explainPod(inspector, *firstLeftOver);
        std::erase_if(why, [](const Section& section) { return section.title == "Preemption"; });
        why.front().title = "What limits them";
        std::ranges::move(why, std::back_inserter(capacity.sections));
    }
    return capacity;
}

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
    for (const std::string& key : std::span(needed.stillPending).first(std::min(needed.stillPending.size(), rowsShown)))
        body.details.push_back(fmt::format("{} stays pending: {}", key, findPodResult(enlarged, key)->reason));
    return {"Nodes needed", std::move(body)};
}

} // namespace

std::optional<Capacity> findCapacity(const Run& run, const Pod& pod, const std::stop_token& stop) {
    Cluster cluster;
    replayToEnd(run, cluster);
    const Pod prototype = prototypeOf(pod, cluster, run.inputs.config);
    std::vector<ObjectPtr> objects;
    // A copy that fails costs a look at every node, so the number grows only as far as it must.
    for (std::int64_t made = 0, wanted = 16;; wanted = std::min<std::int64_t>(wanted * 3, maxReplicas)) {
        while (made < wanted)
            addCopy(objects, prototype, pod, cluster, ++made);
        const RunPtr fuller = simulate(withLateArrivals(run, objects), {.stop = stop, .earlier = &run});
        if (!fuller)
            return std::nullopt;
        const auto leftOver = std::ranges::find_if(
            fuller->pods, [](const PodResult& result) { return isCopy(*result.pod->pod) && result.node == noNode; });
        if (leftOver != fuller->pods.end() || wanted == maxReplicas)
            return describeCapacity(fuller, pod, leftOver == fuller->pods.end() ? nullptr : &*leftOver);
    }
}

std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop) {
    Cluster cluster;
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
