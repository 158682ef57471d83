#include "core/questions/explain/pod_answer.h"

#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/diagnose/diagnosis_words.h"
#include "core/questions/explain/node_fixes.h"
#include "core/questions/history/recorded_binding.h"
#include "core/questions/why/why.h"

namespace schedlab {
namespace {

std::optional<Problem> problemOfPod(const Run& run, const PodResult& result) {
    const Pod& pod = *result.pod->pod;
    return isWaiting(result.outcome) ? findProblem(run, workloadOf(*run.finalCluster, pod), pod.meta.name)
                                     : std::nullopt;
}

} // namespace

bool PodAnswer::wantsFixes() const {
    return result && (node.empty() ? problem.has_value() : run->nodeName(result->node) != node);
}

std::optional<PodAnswer> answerForPod(const RunPtr& run, const Pod& pod, Symbol node, const std::stop_token& stop) {
    PodAnswer answer{.run = run, .node = node};
    if (const RecordedBinding* binding = findBinding(*run, pod.ref()))
        answer.secondLook = scheduleAsThen(*run, *binding, stop);
    else if (const Pod* placed = findPodResult(*run, pod.meta.key()) ? nullptr : placedInInput(*run, pod.ref()))
        answer.secondLook = scheduleAgain(*run, *placed, stop);
    if (stop.stop_requested())
        return std::nullopt;
    if (answer.secondLook) {
        answer.run = answer.secondLook->run;
        answer.sections = {answer.secondLook->verdict};
    }
    answer.result = findPodResult(*answer.run, pod.meta.key());
    if (!answer.result) {
        answer.sections = {{"Why",
                            {fmt::format("{} never meets the scheduler: {}.", pod.meta.key(),
                                         pod.isFinished() ? "it has finished" : "it is made with a nodeName")}}};
        return answer;
    }
    if (!answer.secondLook)
        answer.problem = problemOfPod(*run, *answer.result);
    if (answer.problem)
        answer.sections.push_back(causeSection(*answer.problem));
    const NodeIndex asked =
        node.empty() && answer.secondLook ? answer.secondLook->realNode : nodeIndexOf(*answer.run, node);
    Inspector inspector(answer.run);
    std::ranges::move(explainPod(inspector, *answer.result, asked), std::back_inserter(answer.sections));
    return answer;
}

Fixes findFixes(const RunPtr& run, const PodResult& pod, Symbol node, const std::stop_token& stop,
                const std::function<void(const Remedy&)>& onFound) {
    if (!node.empty())
        return run->nodeName(pod.node) == node ? Fixes() : findNodeFixes(run, pod, node, stop, onFound);
    std::optional<Problem> problem = problemOfPod(*run, pod);
    if (!problem)
        return {};
    addRemedies(*run, *problem, stop, onFound);
    return {std::move(problem->remedies), std::move(problem->caveat)};
}

} // namespace schedlab
