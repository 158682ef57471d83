#include "core/simulation/final_state.h"

#include "core/api/decode/decoders.h"
#include "core/api/policy.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/questions/drain/drain.h"
#include "core/simulation/simulation.h"

#include <unordered_set>

namespace schedlab {
namespace {

using Fate = DrainedPod::Fate;
using Budgets = std::vector<const PodDisruptionBudget*>;

/// The end of the run as an input of its own, with these nodes cordoned. Of the workloads it keeps those
/// that default spreading reads, marked as being deleted so that they make no pods.
Inputs cordonedState(const Run& run, const Cluster& cluster, const std::unordered_set<Symbol>& nodes) {
    Inputs inputs{
        .config = run.inputs.config, .scenario = run.inputs.scenario, .allowedExtenders = run.inputs.allowedExtenders};
    inputs.scenario.events.clear();
    for (const ClusterChange& change : run.changes) {
        const auto* made = std::get_if<ObjectChange>(&change);
        if (!made || !made->after || cluster.find(made->after->ref()) != made->after)
            continue;
        ObjectPtr object = made->after;
        if (const auto* node = objectCast<Node>(object.get());
            node && nodes.contains(node->meta.name) && !node->unschedulable) {
            auto cordoned = std::make_shared<Node>(*node);
            cordoned->unschedulable = true;
            cordoned->taints.push_back({names::unschedulableTaint});
            object = std::move(cordoned);
        } else if (workloadSpec(*object)) {
            const std::shared_ptr<Object> idle = copyObject(*object);
            idle->meta.deletionTimestamp = Timestamp();
            object = idle;
        }
        inputs.objects.push_back(std::move(object));
    }
    for (const PodRecord& record : cluster.pods()) {
        if (!record.isOnNode())
            continue;
        PodPtr pod = record.info->pod;
        if (pod->spec.nodeName.empty()) {
            auto placed = std::make_shared<Pod>(*pod);
            placed->spec.nodeName = cluster.node(record.node).name;
            pod = std::move(placed);
        }
        inputs.objects.push_back(std::move(pod));
    }
    return inputs;
}

Budgets budgetsOf(const Pod& pod, const Budgets& all) {
    // The eviction API asks no budget about a pod that has yet to start. One without a uid is taken to be running.
    if (!pod.meta.uid.empty() && !pod.spec.nodeName.empty() && pod.status.phase == PodPhase::Pending)
        return {};
    Budgets covering;
    std::ranges::copy_if(all, std::back_inserter(covering), [&](const PodDisruptionBudget* budget) {
        return budget->meta.ns == pod.meta.ns && budget->selector && budget->selector->matches(pod.meta.labels);
    });
    return covering;
}

/// What can be told before anything is scheduled.
DrainedPod triage(const PodPtr& pod, Symbol node, const Budgets& budgets) {
    const OwnerReference* owner = pod->meta.controller();
    if (owner && owner->kind.str() == "DaemonSet")
        return {pod, node, Fate::Stays, {}, "belongs to a DaemonSet"};
    if (pod->meta.annotations.contains(Symbol("kubernetes.io/config.mirror")) || (owner && owner->kind.str() == "Node"))
        return {pod, node, Fate::Stays, {}, "is a static pod"};
    if (!owner)
        return {pod, node, Fate::Blocked, {}, "has no controller, so nothing would make it again; drain needs --force"};
    if (budgets.size() > 1)
        return {pod, node, Fate::Blocked, {}, "is under more than one budget, which the eviction API refuses"};
    if (!budgets.empty() && budgets.front()->disruptionsAllowed.value_or(0) <= 0 && pod->status.ready.value_or(true))
        return {pod,
                node,
                Fate::Blocked,
                {},
                fmt::format("the budget {} allows no disruption", budgets.front()->meta.name)};
    return {pod, node, Fate::Moves};
}

std::string whyStuck(const Pod& pod, const Cluster& cluster, const std::unordered_set<Symbol>& drained,
                     const std::string& message) {
    for (const PodVolume& entry : pod.spec.volumes) {
        const auto* claim = cluster.find<PersistentVolumeClaim>(pod.meta.ns, claimNameOf(pod, entry));
        const auto* volume = claim ? cluster.find<PersistentVolume>(claim->volumeName) : nullptr;
        if (volume && volume->nodeAffinity && std::ranges::none_of(cluster.nodeOrder(), [&](NodeIndex node) {
                return !drained.contains(cluster.node(node).name) &&
                       volume->nodeAffinity->matches(cluster.node(node).node->meta);
            }))
            return fmt::format("its volume {} can be reached only from the drained nodes", volume->meta.name);
    }
    return message;
}

/// Evictions go one at a time. A replacement that runs gives the budget its disruption back; one that is left pending
/// keeps it. Returns whether that blocks any further pod.
bool blockByBudgets(std::vector<DrainedPod>& pods, const Budgets& all) {
    std::map<const PodDisruptionBudget*, std::int32_t> spent;
    bool blocks = false;
    for (DrainedPod& each : pods) {
        const Budgets budgets =
            each.fate == Fate::Moves || each.fate == Fate::Pending ? budgetsOf(*each.pod, all) : Budgets{};
        if (budgets.empty() || !each.pod->status.ready.value_or(true))
            continue;
        if (spent[budgets.front()] >= budgets.front()->disruptionsAllowed.value_or(0)) {
            each = {
                each.pod,
                each.from,
                Fate::Blocked,
                {},
                fmt::format("the budget {} is used up by replacements that stay pending", budgets.front()->meta.name)};
            blocks = true;
        } else if (each.fate == Fate::Pending) {
            ++spent[budgets.front()];
        }
    }
    return blocks;
}

Sections describeDrain(const std::vector<DrainedPod>& pods, const std::vector<Symbol>& nodes,
                       const std::vector<std::string>& preempted) {
    std::vector<std::string> nodeNames;
    nodeNames.reserve(nodes.size());
    for (const Symbol node : nodes)
        nodeNames.push_back(node.str());
    const auto count = [&](Fate fate) { return std::ranges::count(pods, fate, &DrainedPod::fate); };
    Explanation body{fmt::format("Draining {} {}: {} would move, {} would be left pending, and {} cannot be evicted.",
                                 listed(nodeNames),
                                 count(Fate::Blocked) > 0   ? "is blocked"
                                 : count(Fate::Pending) > 0 ? "loses pods"
                                                            : "works",
                                 counted(count(Fate::Moves), "pod"), count(Fate::Pending), count(Fate::Blocked))};
    if (!preempted.empty())
        body.details.push_back(fmt::format("To make room, the scheduler would preempt {}.", listed(preempted)));
    for (const Fate fate : {Fate::Blocked, Fate::Pending, Fate::Moves, Fate::Stays}) {
        constexpr std::array<std::string_view, 4> words{"moves to", "pending:", "blocked:", "stays:"};
        for (const DrainedPod& each : pods) {
            if (each.fate != fate)
                continue;
            if (body.table.empty())
                body.table.push_back({"pod", "from", "what happens"});
            body.table.push_back({each.pod->meta.key(), each.from.str(),
                                  fmt::format("{} {}", words[static_cast<std::size_t>(fate)],
                                              fate == Fate::Moves ? each.to.str() : each.reason)});
        }
    }
    return {{"Drain", std::move(body)}};
}

} // namespace

std::optional<Drain> drain(const RunPtr& run, const std::vector<Symbol>& nodes, const std::stop_token& stop) {
    Cluster cluster(run->inputs.release);
    replayToEnd(*run, cluster);
    const std::unordered_set<Symbol> drained(nodes.begin(), nodes.end());
    const Budgets budgets = cluster.all<PodDisruptionBudget>();
    Drain result;
    for (const PodRecord& record : cluster.pods())
        if (record.isOnNode() && !record.info->isTerminating() && drained.contains(cluster.node(record.node).name))
            result.pods.push_back(
                triage(record.info->pod, cluster.node(record.node).name, budgetsOf(*record.info->pod, budgets)));

    const Inputs state = cordonedState(*run, cluster, drained);
    std::vector<std::string> preempted;
    do {
        std::unordered_map<std::uint64_t, DrainedPod*> evicted;
        std::vector<ObjectRef> refs;
        for (DrainedPod& each : result.pods) {
            if (each.fate == Fate::Moves || each.fate == Fate::Pending) {
                evicted[pairKey(each.pod->meta.ns, each.pod->meta.name)] = &each;
                refs.push_back(each.pod->ref());
            }
        }
        Inputs inputs = state;
        takeOffTheirNodes(inputs, refs);
        const RunPtr after = simulate(std::move(inputs), {.stop = stop});
        if (!after)
            return std::nullopt;
        for (const PodResult& outcome : after->pods) {
            const Pod& pod = *outcome.pod->pod;
            if (const auto found = evicted.find(pairKey(pod.meta.ns, pod.meta.name)); found != evicted.end()) {
                DrainedPod& each = *found->second;
                each.fate = outcome.node == noNode ? Fate::Pending : Fate::Moves;
                each.to = after->nodeName(outcome.node);
                each.reason = outcome.node == noNode ? whyStuck(pod, cluster, drained, outcome.reason) : "";
            }
        }
        preempted.clear();
        for (const Cycle& cycle : after->cycles)
            for (const PodPtr& victim : cycle.victims)
                preempted.push_back(victim->meta.key());
    } while (blockByBudgets(result.pods, budgets));
    result.sections = describeDrain(result.pods, nodes, preempted);
    return result;
}

} // namespace schedlab
