#include "views/why/workload_answer.h"

#include "core/questions/diagnose/diagnosis_words.h"
#include "views/overview/survey.h"
#include "views/shell/shell.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/why/answer_page.h"

namespace schedlab {
namespace {

QString cycleLink(AnswerPage& page, Shell& shell, const QString& text, const ObjectRef& pod, Symbol node = {}) {
    return page.link(text, [&shell, pod, node] {
        Workspace& workspace = shell.workspace();
        if (workspace.selection().pod != pod)
            workspace.selectPod(pod);
        workspace.selectNode(node);
        shell.showTab(Shell::tr("Cycle"));
        shell.focusCurrentTab();
    });
}

void addNode(AnswerPage& page, Shell& shell, Survey& survey, int index) {
    const NodeTile& node = survey.estate()->nodes[index];
    const Symbol name = node.node->meta.name;
    page.addHeading("Node " + name.str());
    page.addParagraph(escaped(node.load.freeText()) + '.' +
                      (node.trouble.isEmpty() ? QString() : Shell::tr(" It is %1.").arg(node.trouble)));
    QStringList links;
    if (const WorkloadEntry* workload = survey.workload()) {
        for (const WorkloadPod& place : workload->status.pods)
            if (place.node == name && links.size() < 3)
                links << cycleLink(page, shell, Shell::tr("Why is %1 here?").arg(qs(place.pod->meta.name)),
                                   place.pod->ref());
        if (links.isEmpty() && !workload->status.pods.empty())
            links << page.link(Shell::tr("Why is %1 not here?").arg(qs(workload->ref().name)), [&shell, &survey, name] {
                survey.selectItsPod();
                shell.workspace().selectNode(name);
                shell.showTab(Shell::tr("Cycle"));
            });
    }
    links << page.link(Shell::tr("Open the node"),
                       [&shell, ref = node.node->ref()] { emit shell.workspace().objectRequested(ref); });
    page.addParagraph(links.join("<br>"));
    page.addHeading("Workload");
}

void addSchedulersMessage(AnswerPage& page, const SecondOpinion& opinion) {
    page.addHeading("The scheduler's message");
    page.addNote(escaped(opinion.ours));
    if (opinion.theirs.empty()) {
        page.addNote(Shell::tr("The cluster's scheduler has said nothing about this pod yet."));
    } else if (opinion.differs) {
        page.addParagraph(
            colored(theme::colors().warning, Shell::tr("≠ The cluster's scheduler said something else:")));
        page.addNote(escaped(opinion.theirs));
        page.addNote(Shell::tr("The cluster may have changed since it last tried, its config or release may be "
                               "another, or your edits are the cause."));
    } else if (opinion.theirs == opinion.ours) {
        page.addParagraph(colored(theme::colors().good, Shell::tr("✓ The cluster's scheduler says the same")));
    }
}

void addPods(AnswerPage& page, Shell& shell, const WorkloadEntry& workload) {
    constexpr std::size_t mostPods = 20;
    if (workload.status.pods.empty())
        return;
    page.addHeading("Its pods");
    page.addNote(Shell::tr("Click one to step through its scheduling cycle."));
    QStringList lines;
    for (const WorkloadPod& place :
         std::span(workload.status.pods).first(std::min(workload.status.pods.size(), mostPods)))
        lines << cycleLink(page, shell, qs(place.pod->meta.name), place.pod->ref()) + ' ' +
                     escaped(withoutDomains(qs(podInBrief(place))));
    if (workload.status.pods.size() > mostPods)
        lines << Shell::tr("The search finds the other %1.").arg(numberText(workload.status.pods.size() - mostPods));
    page.addNote(lines.join("<br>"));
}

} // namespace

Sections workloadSections(const Survey& survey) {
    if (const WorkloadEntry* workload = survey.workload(); workload && workload->problem)
        return {causeSection(*workload->problem)};
    const WorkloadOverview* overview = survey.overview();
    return overview && overview->placement ? Sections{placementSection(*overview->placement)} : Sections();
}

void addWorkloadAnswer(AnswerPage& page, Shell& shell, Survey& survey, const std::function<void()>& addRemedies) {
    if (const int node = survey.estate() ? survey.estate()->nodeNamed(shell.workspace().selection().node) : -1;
        node >= 0)
        addNode(page, shell, survey, node);
    const WorkloadEntry* workload = survey.workload();
    if (!workload) {
        page.addNote(
            Shell::tr("Select a workload, and this says where its pods run, or what keeps them from running."));
        return;
    }
    if (const Problem* problem = workload->problem.get()) {
        const RootCause& cause = problem->cause;
        page.addExplanation({.summary = fmt::format("{}: {}", workload->ref().name, problem->state)}, true);
        page.addExplanation({.summary = cause.summary, .objects = cause.objects});
        addRemedies();
        if (!cause.details.empty())
            page.addSection({"Details", {.details = cause.details, .objects = cause.objects}});
    } else if (const Sections sections = workloadSections(survey); !sections.empty()) {
        page.addAnswer(sections);
    }
    // Once a workload is cured, the failure on which both schedulers agreed is in the past.
    if (workload->opinion && (workload->problem || workload->opinion->theirs != workload->opinion->ours))
        addSchedulersMessage(page, *workload->opinion);
    addPods(page, shell, *workload);
}

} // namespace schedlab
