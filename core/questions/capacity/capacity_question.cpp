#include "core/questions/capacity/capacity_question.h"

#include "core/questions/capacity/capacity.h"
#include "core/questions/common/target.h"
#include "core/questions/pools/pools_question.h"

namespace schedlab::questions {
namespace {

Answer nodesNeededAnswer(const std::optional<NodesNeeded>& needed, Value::Member sort) {
    if (!needed)
        return Answer::stopped();
    return {"NodesNeeded", needed->sections,
            Value::map({std::move(sort),
                        {"nodes", needed->nodes},
                        {"placedPods", listOf(needed->placedPods)},
                        {"stillPending", listOf(needed->stillPending)}})};
}

Answer askCopies(const RunPtr& run, const std::string& name, const Pool* pool, const std::stop_token& stop) {
    const Target target = findTarget(*run, name);
    if (!target.object)
        return Answer::badQuestion(target.problem);
    if (target.object->kind == Kind::DaemonSet)
        return Answer::badQuestion("a DaemonSet has one pod for each node, so no more of them can be added");
    const PodPtr pod = podToCopy(*run, target.object, stop);
    if (!pod && !stop.stop_requested())
        return Answer::badQuestion(
            fmt::format("the API server refuses the pods of {}", describe(target.object->ref())));
    const std::optional<Capacity> capacity = pod ? findCapacity(*run, *pod, stop, pool) : std::nullopt;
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

Answer askCapacity(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    const std::string like = arguments.text("--nodes-like");
    const std::string pool = arguments.text("--pool");
    if (arguments.has("--nodes-like") == (arguments.has("TARGET") || arguments.has("--pool")))
        return Answer::badQuestion(
            "name either a POD to copy, or a node with --nodes-like; a workload or --pool will do too");
    if (arguments.has("--nodes-like")) {
        if (std::string problem = problemWithNode(*run, like); !problem.empty())
            return Answer::badQuestion(std::move(problem));
        return nodesNeededAnswer(findNodesNeeded(run, Symbol(like), stop), {"like", like});
    }
    if (!arguments.has("--pool"))
        return askCopies(run, arguments.text("TARGET"), nullptr, stop);
    const std::vector<Pool> pools = findPools(*run->finalCluster);
    if (std::string problem = problemWithPool(pools, pool); !problem.empty())
        return Answer::badQuestion(std::move(problem));
    if (arguments.has("TARGET"))
        return askCopies(run, arguments.text("TARGET"), findPool(pools, Symbol(pool)), stop);
    return nodesNeededAnswer(findNodesNeededInPool(run, Symbol(pool), stop), {"pool", pool});
}

} // namespace

Question capacityQuestion() {
    using Type = Argument::Type;
    return {"capacity",
            "Count What Fits",
            "Count how many more of a pod fit, or how many more nodes the pending pods need",
            {{Type::Target, "TARGET", "Pod or workload", "The pod to copy, or the workload to add replicas to"},
             {Type::Pool, "--pool", "Node pool",
              "With a TARGET, count only in this pool; alone, count the new nodes of it that the pending pods need"},
             {Type::Node, "--nodes-like", "Or node to copy",
              "Count the copies of this node that would place the pending pods"}},
            askCapacity};
}

} // namespace schedlab::questions
