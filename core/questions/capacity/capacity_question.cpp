#include "core/questions/capacity/capacity_question.h"

#include "core/questions/capacity/capacity.h"
#include "core/questions/common/target.h"

namespace schedlab::questions {
namespace {

Answer askNodesNeeded(const RunPtr& run, const std::string& like, const std::stop_token& stop) {
    if (std::string problem = problemWithNode(*run, like); !problem.empty())
        return Answer::badQuestion(std::move(problem));
    const std::optional<NodesNeeded> needed = findNodesNeeded(run, Symbol(like), stop);
    if (!needed)
        return Answer::stopped();
    return {"NodesNeeded", needed->sections,
            Value::map({{"like", like},
                        {"nodes", needed->nodes},
                        {"placedPods", listOf(needed->placedPods)},
                        {"stillPending", listOf(needed->stillPending)}})};
}

Answer askCapacity(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    if (arguments.has("POD") == arguments.has("--nodes-like"))
        return Answer::badQuestion("name either a POD to copy, or a node with --nodes-like");
    if (!arguments.has("POD"))
        return askNodesNeeded(run, arguments.text("--nodes-like"), stop);
    const Target target = findTarget(*run, arguments.text("POD"));
    const PodPtr pod = objectCast<Pod>(target.object);
    if (!pod)
        return Answer::badQuestion(target.object ? "name one of the workload's pods" : target.problem);
    const std::optional<Capacity> capacity = findCapacity(*run, *pod, stop);
    if (!capacity)
        return Answer::stopped();
    Value nodes = Value::list();
    for (const auto& [node, copies] : capacity->copiesByNode)
        nodes.append(Value::map({{"name", node}, {"copies", copies}}));
    return {"Capacity", capacity->sections,
            Value::map({{"pod", pod->meta.key()},
                        {"copies", capacity->copies},
                        {"capped", capacity->isCapped},
                        {"limit", capacity->limit},
                        {"nodes", nodes}})};
}

} // namespace

Question capacityQuestion() {
    using enum Argument::Type;
    return {
        "capacity",
        "Count What Fits",
        "Count how many more of a pod fit, or how many more nodes the pending pods need",
        {{Target, "POD", "Pod to copy", "The pod to copy: NAMESPACE/NAME, or just the name"},
         {Node, "--nodes-like", "Or node to copy", "Count the copies of this node that would place the pending pods"}},
        askCapacity};
}

} // namespace schedlab::questions
