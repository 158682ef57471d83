#include "core/questions/why/second_look.h"
#include "core/questions/why/why.h"
#include "core/simulation/branch.h"
#include "core/simulation/pools/new_nodes.h"
#include "core/simulation/simulation.h"
#include "core/simulation/unbinding.h"

namespace schedlab {

void holdBackIfPending(ObjectPtr& object) {
    const Pod* pod = objectCast<Pod>(object.get());
    if (!pod || !pod->spec.nodeName.empty())
        return;
    auto held = std::make_shared<Pod>(*pod);
    held->spec.schedulingGates.emplace_back("schedlab/set-aside");
    object = std::move(held);
}

void favourRealNode(Inputs& inputs, const ObjectRef& pod, Symbol node) {
    inputs.scenario.preferences[fmt::format("{}/{}", pod.ns, pod.name)] = node.str();
    inputs.config.percentageOfNodesToScore = 100;
    for (config::Profile& profile : inputs.config.profiles)
        profile.percentageOfNodesToScore.reset();
}

const Pod* placedInInput(const Run& run, const ObjectRef& name) {
    const auto found = std::ranges::find(run.inputs.objects, name, &Object::ref);
    const Pod* pod = found == run.inputs.objects.end() ? nullptr : objectCast<Pod>(found->get());
    return pod && !pod->spec.nodeName.empty() && !pod->isFinished() ? pod : nullptr;
}

std::optional<SecondLook> scheduleAgain(const Run& run, const Pod& pod, const std::stop_token& stop) {
    Inputs changed = run.inputs;
    // Nodes that the Scenario adds start cordoned, until events that no file has. They are up by now.
    std::erase_if(changed.scenario.events, [](const TimedEvent& event) {
        return event.location.line != 0 || event.at != nodeStartupTime ||
               !std::holds_alternative<action::Cordon>(event.action);
    });
    for (TimedEvent& uncordon : changed.scenario.events)
        uncordon.at = beforeStart;
    favourRealNode(changed, pod.ref(), pod.spec.nodeName);
    std::ranges::for_each(changed.objects, holdBackIfPending);
    takeOffTheirNodes(changed.objects, [&](const Pod& each) { return each.ref() == pod.ref(); });
    SecondLook look{simulate(std::move(changed), {.stop = stop, .earlier = &run})};
    if (!look.run)
        return std::nullopt;

    const Symbol real = pod.spec.nodeName;
    look.realNode = nodeIndexOf(*look.run, real);
    const PodResult* result = findPodResult(*look.run, pod.meta.key());
    const Symbol today = result ? look.run->nodeName(result->boundTo) : Symbol();
    look.isRealNodeAmongBest = today == real;
    const std::string verdict = look.isRealNodeAmongBest ? "which is among the best for it today"
                                : today.empty()
                                    ? "but today it would be left pending"
                                    : fmt::format("which is not among the best today: it would go to {}", today);
    look.verdict = {
        "Already placed",
        {.summary = fmt::format("{} runs on {}, {}.", pod.meta.name, real, verdict),
         .details = {"The pod was taken out and scheduled again, with every node scored and no other pending pod. This "
                     "uses today's state, not the one that the scheduler saw when it placed the pod."},
         .objects = {pod.ref(), {Kind::Node, {}, real}}}};
    return look;
}

} // namespace schedlab
