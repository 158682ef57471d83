#include "views/why/why_panel.h"

#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/why/cycle_view.h"
#include "core/simulation/final_state.h"
#include "views/help/help_topics.h"
#include "views/help/help_window.h"
#include "views/overview/survey.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/why/answer_page.h"
#include "views/why/workload_answer.h"

#include <QVBoxLayout>

namespace schedlab {
namespace {

/// As when the selected cell is the only filter that rejects its node.
bool repeats(const Section& section, const std::optional<Section>& cell) {
    return cell && section.body.summary.ends_with(": " + asClause(cell->body.summary) + '.') &&
           section.body.table == cell->body.table && section.body.details.size() <= cell->body.details.size();
}

} // namespace

WhyPanel::WhyPanel(Shell& shell, Survey& survey)
    : m_shell(shell),
      m_workspace(shell.workspace()),
      m_survey(survey),
      m_view(new AnswerView),
      m_remedies(m_workspace, *this) {
    m_view->setObjectName("why");
    m_view->setAccessibleName(tr("Why"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    // Queued, because one click can move the cursor and then change the selection.
    connect(&m_workspace.cursor(), &Cursor::moved, this, &WhyPanel::ask, Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::selectionChanged, this, &WhyPanel::ask, Qt::QueuedConnection);
    connect(&survey, &Survey::overviewChanged, this, &WhyPanel::followDiagnosis);
    connect(&m_workspace, &Workspace::problemsChanged, this, [this] { showAnswer(true); });
    connect(&m_remedies, &RemedySearch::changed, this, [this] { showAnswer(true); });
    theme::onChange(this, [this] { showAnswer(true); });
}

void WhyPanel::setAboutWorkload(bool isAboutWorkload) {
    if (std::exchange(m_isAboutWorkload, isAboutWorkload) == isAboutWorkload)
        return;
    m_answerJob.cancel();
    m_followUpJob.cancel();
    m_remedies.stop();
    m_asked = m_question = {};
    m_answer = {};
    m_followUp.reset();
    m_wholeAnswer.reset();
    m_shownWorkload.clear();
    QMetaObject::invokeMethod(this, &WhyPanel::ask, Qt::QueuedConnection);
}

std::string WhyPanel::subject() const {
    if (m_isAboutWorkload)
        return m_survey.workload() ? m_survey.selected()->key() : "";
    const std::optional<ObjectRef>& pod = m_question.selection.pod;
    return m_question.run && pod ? fmt::format("{}/{}", pod->ns, pod->name) : "";
}

Sections WhyPanel::podSections() const {
    Sections sections =
        m_wholeAnswer && (!m_question.position || m_answer.isFinal) ? m_wholeAnswer->sections : m_answer.sections;
    if (m_question.secondLook && m_question.position && m_question.position.isDecided())
        sections.insert(sections.begin(), *m_question.secondLook);
    if (m_answer.notes)
        sections.push_back(*m_answer.notes);
    return sections;
}

Sections WhyPanel::sections() const {
    Sections all = m_isAboutWorkload ? workloadSections(m_survey) : podSections();
    if (m_answer.cell)
        all.insert(all.begin() + (all.empty() ? 0 : 1), *m_answer.cell);
    std::ranges::move(m_remedies.sections(), std::back_inserter(all));
    return all;
}

void WhyPanel::focusAnswer() {
    m_view->setFocus();
    if (const QTextCursor link = m_view->document()->find(RemedySearch::tryItText()); !link.isNull())
        m_view->setTextCursor(link);
}

void WhyPanel::followDiagnosis() {
    if (!m_isAboutWorkload)
        return;
    if (const WorkloadEntry* workload = m_survey.workload(); workload && workload->problem) {
        const RunPtr run = m_survey.estate()->run;
        m_remedies.start(
            run, fmt::format("{} {}", subject(), toString(workload->problem->cause.kind)),
            [run, known = workload->problem](const std::stop_token& stop, const RemedySearch::Listener& onFound) {
                Problem problem = *known;
                addRemedies(*run, problem, stop, onFound);
                return Fixes{std::move(problem.remedies), std::move(problem.caveat)};
            });
    } else {
        m_remedies.stop();
    }
    const std::string shown = subject() + ' ' + m_workspace.selection().node.str();
    showAnswer(std::exchange(m_shownWorkload, shown) == shown);
    emit subjectChanged();
}

void WhyPanel::ask() {
    if (m_isAboutWorkload) {
        followDiagnosis();
        return;
    }
    const Question question = Question::of(m_workspace);
    if (std::exchange(m_asked, question) == question && question.run)
        return;
    const auto take = [this, question](Answer answer) {
        m_question = question;
        m_answer = std::move(answer);
        startFollowUp();
        showAnswer(false);
        emit subjectChanged();
    };
    m_workspace.inspection().ask(
        m_answerJob, [question](Inspector& inspector) { return answerQuestion(inspector, question); }, take);
    if (!question.run)
        take({});
}

void WhyPanel::startFollowUp() {
    std::optional<FollowUp> wanted;
    if (m_answer.wantsMore && !m_question.secondLook)
        wanted = {m_question.run, *m_question.selection.pod, m_question.selection.node};
    if (std::exchange(m_followUp, wanted) == wanted)
        return;
    m_followUpJob.cancel();
    m_remedies.stop();
    m_wholeAnswer.reset();
    if (wanted)
        m_followUpJob.start(
            [asked = *wanted](const std::stop_token& stop) {
                const PodPtr pod = findPod(*asked.run, fmt::format("{}/{}", asked.pod.ns, asked.pod.name));
                return pod ? answerForPod(asked.run, *pod, asked.node, stop) : std::nullopt;
            },
            [this](std::optional<PodAnswer> answer) { takeWholeAnswer(std::move(answer)); });
}

void WhyPanel::takeWholeAnswer(std::optional<PodAnswer> answer) {
    m_wholeAnswer = std::move(answer);
    if (m_wholeAnswer && m_wholeAnswer->wantsFixes() && !m_wholeAnswer->secondLook)
        m_remedies.start(m_wholeAnswer->run, subject() + ' ' + m_wholeAnswer->node.str(),
                         [answer = *m_wholeAnswer](const std::stop_token& stop, const RemedySearch::Listener& onFound) {
                             return findFixes(answer, stop, onFound);
                         });
    showAnswer(true);
}

void WhyPanel::showAnswer(bool keepScrollPosition) {
    constexpr std::size_t mostTableRows = 20;
    AnswerPage page([this](const ObjectRef& object) { emit m_workspace.objectRequested(object); }, mostTableRows);
    if (m_isAboutWorkload)
        addWorkloadAnswer(page, m_shell, m_survey, [&] { m_remedies.addTo(page); });
    else
        addPodAnswer(page);
    m_view->setPage(std::move(page), keepScrollPosition);
}

void WhyPanel::addPodAnswer(AnswerPage& page) {
    const Sections sections = podSections();
    if (sections.empty()) {
        page.addNote(m_followUpJob.isBusy() ? tr("Finding out…")
                     : m_followUp           ? tr("The selected pod is not in this run.")
                                  : tr("Select a pod, and this says why it went where it did, or why it is pending."));
        return;
    }
    // What the user clicked on must show without scrolling, so the rest of the first section makes way for it.
    const Explanation& first = sections[0].body;
    const Symbol node = m_question.selection.node;
    const bool isAboutNode = m_question.position && !node.empty() && (m_answer.cell || sections.size() > 1);
    const bool isCut = isAboutNode || m_remedies.isWanted();
    page.addExplanation(isCut ? Explanation{.summary = first.summary, .objects = first.objects} : first, true);
    if (m_answer.cell) {
        page.addSection(*m_answer.cell);
        const Symbol plugin = m_question.selection.plugin;
        page.addNote(page.link(tr("Configure %1").arg(qs(plugin)), [this, plugin] {
            emit m_workspace.pluginRequested(plugin);
        }) + " · " + page.link(tr("About it"), [this, plugin] { showHelp(m_shell, qs(plugin)); }));
    }
    const auto isNodeSection = [&](const Section& section) {
        return isAboutNode && section.title.find(node.str()) != std::string::npos;
    };
    for (const Section& section : std::span(sections).subspan(1))
        if (isNodeSection(section) && !repeats(section, m_answer.cell))
            page.addSection(section);
    if (m_remedies.isWanted()) {
        page.addHeading(node.empty() ? "What would schedule it" : fmt::format("What would put it on {}", node));
        m_remedies.addTo(page);
    }
    if (isCut && (!first.details.empty() || !first.table.empty()))
        page.addSection(
            {"Details",
             {.details = first.details, .table = first.table, .working = first.working, .objects = first.objects}});
    for (const Section& section : std::span(sections).subspan(1))
        if (!isNodeSection(section))
            page.addSection(section);
    addFooter(page);
}

void WhyPanel::addFooter(AnswerPage& page) {
    if (!m_question.position)
        return;
    const QString point = qs(toString(m_question.position.step().point));
    page.addHeading("About " + point.toStdString());
    page.addParagraph(proseHtml(helpTopicFor(point).summary) + ' ' +
                      page.link(tr("More"), [this, point] { showHelp(m_shell, point); }));
    if (m_question.selection.node.empty())
        page.addNote(
            tr("Click a cell to see how it was calculated, or a node's name to see why the pod did not go there."));
}

WhyPanel& installWhyPanel(Shell& shell, Survey& survey) {
    auto* panel = new WhyPanel(shell, survey);
    shell.addPanelShortcut(shell.addPanel(panel, WhyPanel::tr("Why"), Qt::RightDockWidgetArea),
                           WhyPanel::tr("Go to the &Explanation"), QKeySequence("Ctrl+E"),
                           [panel] { panel->focusAnswer(); });
    return *panel;
}

} // namespace schedlab
