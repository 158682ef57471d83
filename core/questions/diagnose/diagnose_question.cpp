#include "core/questions/diagnose/diagnose_question.h"

#include "core/api/workloads.h"
#include "core/questions/common/selector_text.h"
#include "core/questions/common/target.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/diagnose/diagnosis_words.h"
#include "core/simulation/controllers/workloads/ownership.h"

namespace schedlab::questions {
namespace {

bool isSelected(const LabelSelector& selector, const WorkloadStatus& status) {
    const WorkloadSpec* spec = status.object ? workloadSpec(*status.object) : nullptr;
    return (status.object && selector.matches(status.object->meta.labels)) ||
           (spec && selector.matches(spec->podTemplate.labels)) ||
           std::ranges::any_of(status.pods,
                               [&](const WorkloadPod& each) { return selector.matches(each.pod->meta.labels); });
}

WorkloadRef topOwnerOf(const Run& run, const Object& object) {
    if (const auto* pod = objectCast<Pod>(&object))
        return workloadOf(*run.finalCluster, *pod);
    const std::optional<ObjectRef> owner = ownerOf(object.meta);
    const ObjectPtr parent = owner ? run.finalCluster->find(*owner) : nullptr;
    return WorkloadRef::of(parent && workloadSpec(*parent) ? *owner : object.ref());
}

Section overviewOf(const std::vector<Problem>& problems, std::int64_t workloads) {
    Explanation body;
    if (problems.empty()) {
        body.summary = workloads == 0 ? "There is no workload to look at."
                       : workloads == 1
                           ? "The one workload has its pods, and no rollout is stuck."
                           : fmt::format("All {} workloads have their pods, and no rollout is stuck.", workloads);
        return {"Diagnosis", std::move(body)};
    }
    body.summary = fmt::format("{} of {} {} stuck.", problems.size(), counted(workloads, "workload"),
                               problems.size() == 1 ? "is" : "are");
    body.table.push_back({"workload", "state"});
    for (const Problem& problem : problems)
        body.table.push_back({describe(problem.workload()), problem.state});
    return {"Diagnosis", std::move(body)};
}

Answer answerWith(Sections sections, const std::vector<Problem>& problems) {
    Answer answer{"Diagnosis", std::move(sections), Value::map({{"problems", Value::list()}})};
    for (const Problem& problem : problems) {
        answer.sections.push_back(causeSection(problem));
        std::ranges::move(remedySections(problem.remedies, problem.caveat), std::back_inserter(answer.sections));
        answer.fields["problems"].append(toValue(problem));
    }
    if (problems.size() == 1 && !problems.front().remedies.empty())
        answer.advice = problems.front().remedies.front().changes;
    return answer;
}

Answer diagnoseTarget(const Run& run, const std::string& text, const std::stop_token& stop) {
    const Target target = findTarget(run, text);
    if (!target.object)
        return Answer::badQuestion(target.problem);
    const WorkloadRef workload = topOwnerOf(run, *target.object);
    if (std::optional<Problem> problem = findProblem(run, workload, target.object->meta.name)) {
        addRemedies(run, *problem, stop);
        return answerWith({}, {*problem});
    }
    const std::optional<Placement> placement = findPlacement(run, workload);
    if (!placement)
        return Answer::badQuestion(describe(workload) + " no longer exists at the end of the run");
    Answer answer = answerWith({placementSection(*placement)}, {});
    answer.fields["placement"] = toValue(*placement);
    return answer;
}

Answer diagnoseAll(const Run& run, const std::string& selectorText, const std::stop_token& stop) {
    const ParsedSelector parsed = parseSelector(selectorText);
    if (!parsed.problem.empty())
        return Answer::badQuestion("--selector: " + parsed.problem);
    std::vector<WorkloadStatus> statuses = workloadStatuses(run);
    std::erase_if(statuses, [&](const WorkloadStatus& status) { return !isSelected(parsed.selector, status); });
    const std::int64_t workloads = std::ssize(statuses);
    if (workloads == 0 && !selectorText.empty())
        return Answer::badQuestion("no workload has the labels " + toString(parsed.selector));
    std::vector<Problem> problems = findProblemsAmong(std::exchange(statuses, {}), run, stop);
    addRemedies(run, problems, stop);
    return answerWith(problems.size() == 1 ? Sections() : Sections{overviewOf(problems, workloads)}, problems);
}

Answer askDiagnose(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    if (arguments.has("TARGET") && arguments.has("-l,--selector"))
        return Answer::badQuestion("name a workload or give a selector, not both");
    Answer answer = arguments.has("TARGET") ? diagnoseTarget(*run, arguments.text("TARGET"), stop)
                                            : diagnoseAll(*run, arguments.text("-l,--selector"), stop);
    return stop.stop_requested() ? Answer::stopped() : answer;
}

} // namespace

Question diagnoseQuestion() {
    return {.name = "diagnose",
            .description = "Say why each stuck workload is stuck, and what would cure it",
            .arguments = {{Argument::Type::Target, "TARGET", "Workload",
                           "Only this workload, such as deploy/web, or that of this pod"},
                          {Argument::Type::Text, "-l,--selector", "Labels",
                           "Only the workloads with these labels, such as app=web"}},
            .ask = askDiagnose,
            .formats = {"text", "json", "markdown", "html"},
            .reportsRefusals = true};
}

} // namespace schedlab::questions
