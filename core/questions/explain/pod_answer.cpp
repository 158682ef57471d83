#include "core/questions/explain/pod_answer.h"

#include "core/base/parallel.h"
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
    const NodeIndex asked =
        node.empty() && answer.secondLook ? answer.secondLook->realNode : nodeIndexOf(*answer.run, node);
    // Each of the two replays the run into a cluster of its own.
    Sections ofCycle;
    const auto explain = [&] {
        Inspector inspector(answer.run);
        ofCycle = explainPod(inspector, *answer.result, asked);
    };
    sideBySide(true, explain, [&] {
        if (!answer.secondLook)
            answer.problem = problemOfPod(*run, *answer.result);
    });
    if (answer.problem)
        answer.sections.push_back(causeSection(*answer.problem));
    std::ranges::move(ofCycle, std::back_inserter(answer.sections));
    return answer;
}

Fixes findFixes(const PodAnswer& answer, const std::stop_token& stop,
                const std::function<void(const Remedy&)>& onFound) {
    if (!answer.wantsFixes())
        return {};
    if (!answer.node.empty())
        return findNodeFixes(answer.run, *answer.result, answer.node, stop, onFound);
    Problem problem = *answer.problem;
    addRemedies(*answer.run, problem, stop, onFound);
    return {std::move(problem.remedies), std::move(problem.caveat)};
}

} // namespace schedlab
