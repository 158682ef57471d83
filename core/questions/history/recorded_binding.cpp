#include "core/questions/history/recorded_binding.h"

#include "core/questions/history/time_words.h"
#include "core/questions/why/why.h"
#include "core/simulation/branch.h"
#include "core/simulation/controllers/pod_lifecycle.h"

namespace schedlab {
namespace {

/// noPod unless it exists and has no node.
PodIndex waitingPodOf(const World& world, const RecordedBinding& binding) {
    const PodIndex index = world.cluster().findPod(binding.pod.ns, binding.pod.name);
    return index != noPod && world.cluster().pod(index).isPending() ? index : noPod;
}

/// Whether or not our scheduler would agree.
void putOnRealNode(World& world, const RecordedBinding& binding) {
    const PodIndex index = waitingPodOf(world, binding);
    if (index == noPod)
        return;
    auto placed = std::make_shared<Pod>(*world.cluster().pod(index).info->pod);
    placed->spec.nodeName = binding.node;
    placed->spec.schedulingGates.clear();
    placed->status.nominatedNodeName = {};
    placed->admitted = true;
    editPod(world, index, [](Pod& pod) { pod.meta.finalizers.clear(); });
    world.deletePod(index, 0);
    world.createPod(std::move(placed));
}

/// A pod with claims goes through the scheduler, so that it gets its volumes and devices too.
void repeatBinding(World& world, const RecordedBinding& binding) {
    const PodIndex index = waitingPodOf(world, binding);
    if (index == noPod)
        return;
    if (const PodSpec& spec = world.cluster().pod(index).info->pod->spec;
        spec.volumes.empty() && spec.resourceClaims.empty()) {
        putOnRealNode(world, binding);
        return;
    }
    editPod(world, index, [&](Pod& pod) {
        const NodeSelectorTerm thatNode{.matchFields = {{names::metadataName, Operator::In, {binding.node}}}};
        pod.spec.nodeAffinity.required = NodeSelector{{thatNode}};
        pod.spec.preemptionPolicy = PreemptionPolicy::Never;
        pod.spec.schedulingGates.clear();
    });
}

/// `bindings` are those before `last`, whose pod is to be scheduled.
std::vector<TimedEvent> eventsUpTo(const std::vector<TimedEvent>& recorded, std::vector<RecordedBinding> bindings,
                                   const RecordedBinding& last) {
    std::vector<TimedEvent> events;
    std::ranges::copy_if(recorded, std::back_inserter(events),
                         [&](const TimedEvent& event) { return event.at <= last.at; });
    for (TimedEvent& event : events)
        if (auto* create = std::get_if<action::Create>(&event.action))
            std::ranges::for_each(create->objects, holdBackIfPending);
    for (const RecordedBinding& binding : bindings)
        events.push_back({binding.at, action::Perform{fmt::format("bind {} to {}", binding.pod.name, binding.node),
                                                      [binding](World& world) { repeatBinding(world, binding); }}});
    const auto release = [bindings = std::move(bindings), last](World& world) {
        for (const RecordedBinding& binding : bindings) {
            const PodIndex index = waitingPodOf(world, binding);
            if (index != noPod && world.cluster().pod(index).info->pod->spec.schedulingGates.empty())
                putOnRealNode(world, binding);
        }
        if (const PodIndex index = waitingPodOf(world, last); index != noPod)
            editPod(world, index, [](Pod& pod) { pod.spec.schedulingGates.clear(); });
    };
    // The wait lets the pods of the same instant have their cycles first.
    events.push_back({last.at, action::Wait{}});
    events.push_back({last.at, action::Perform{fmt::format("schedule {}", last.pod.name), release}});
    return events;
}

Inputs inputsAsThen(const Run& run, const RecordedBinding& binding) {
    Inputs inputs = run.inputs;
    inputs.applied.clear();
    std::ranges::for_each(inputs.objects, holdBackIfPending);
    const Scenario& recording = run.inputs.scenario;
    std::vector<RecordedBinding> bindings;
    for (const RecordedBinding& earlier : recording.bindings) {
        if (earlier.pod == binding.pod && earlier.at == binding.at)
            break;
        bindings.push_back(earlier);
    }
    inputs.scenario.events = eventsUpTo(recording.events, std::move(bindings), binding);
    favourRealNode(inputs, binding.pod, binding.node);
    return inputs;
}

/// That of the latest pod of this name; null when it got none.
const Cycle* firstAttemptOf(const Run& run, const ObjectRef& pod) {
    const auto found = std::find_if(run.cycles.rbegin(), run.cycles.rend(), [&](const Cycle& cycle) {
        return cycle.attempt == 1 && cycle.podObject().ref() == pod;
    });
    return found == run.cycles.rend() ? nullptr : &*found;
}

Explanation judgeBinding(const Run& then, const RecordedBinding& binding, const Cycle* cycle) {
    constexpr std::size_t mostNodesNeverSampled = 100;
    const std::string fact =
        fmt::format("{} went to {} at {}", binding.pod.name, binding.node, durationText(binding.at));
    if (!cycle)
        return {.summary = fact + ", but this config would not have tried it."};
    Explanation verdict{.details = {"This is the cluster as it stood at that moment, with each earlier pod on the node "
                                    "that it really got, and with every node scored."}};
    const Symbol best = then.nodeName(cycle->node);
    if (best == binding.node) {
        verdict.summary = cycle->tiedNodes > 1
                              ? fmt::format("{}, which was among the best then: {} nodes tied.", fact, cycle->tiedNodes)
                              : fact + ", which was the best node for it then.";
        return verdict;
    }
    verdict.summary = best.empty() ? fact + ", but by this config no node had room for it then."
                                   : fmt::format("{}, which was not among the best then: {} was.", fact, best);
    if (!best.empty() && then.nodeNames.size() > mostNodesNeverSampled)
        verdict.details.emplace_back("In a cluster of this size the scheduler scores only a sample of the nodes, so it "
                                     "may never have seen the best one.");
    verdict.details.emplace_back("The real scheduler may have another config, or its cache may have lagged.");
    return verdict;
}

} // namespace

const RecordedBinding* findBinding(const Run& run, const ObjectRef& pod) {
    const std::vector<RecordedBinding>& bindings = run.inputs.scenario.bindings;
    const auto found = std::ranges::find(bindings.rbegin(), bindings.rend(), pod, &RecordedBinding::pod);
    return found == bindings.rend() ? nullptr : &*found;
}

std::optional<SecondLook> scheduleAsThen(const Run& run, const RecordedBinding& binding, const std::stop_token& stop) {
    SecondLook look{rerun(run, inputsAsThen(run, binding), stop)};
    if (!look.run)
        return std::nullopt;
    look.realNode = nodeIndexOf(*look.run, binding.node);
    const Cycle* cycle = firstAttemptOf(*look.run, binding.pod);
    if (cycle && cycle->startedAt < binding.at) // That of an earlier pod of its name.
        cycle = nullptr;
    look.isRealNodeAmongBest = cycle && cycle->node != noNode && cycle->node == look.realNode;
    look.verdict = {"When it was bound", judgeBinding(*look.run, binding, cycle)};
    look.verdict.body.objects = {binding.pod, {Kind::Node, {}, binding.node}};
    return look;
}

} // namespace schedlab
