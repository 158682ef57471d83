#include "views/why/why_panel.h"

#include "core/questions/fixes/apply_fix.h"
#include "core/questions/why/cycle_view.h"
#include "core/report/report.h"
#include "views/help/help_topics.h"
#include "views/help/help_window.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/why/answer_page.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QVBoxLayout>

namespace schedlab {
namespace {

QString tryItText() {
    return WhyPanel::tr("Try it");
}

/// As when the selected cell is the only filter that rejects its node.
bool repeats(const Section& section, const std::optional<Section>& cell) {
    return cell && section.body.summary.ends_with(": " + asClause(cell->body.summary) + '.') &&
           section.body.table == cell->body.table && section.body.details.size() <= cell->body.details.size();
}

} // namespace

WhyPanel::WhyPanel(Workspace& workspace) : m_workspace(workspace), m_view(new AnswerView) {
    m_view->setObjectName("why");
    m_view->setAccessibleName(tr("Why"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    // Queued, because one click can move the cursor and then change the selection.
    connect(&workspace.cursor(), &Cursor::moved, this, &WhyPanel::ask, Qt::QueuedConnection);
    connect(&workspace, &Workspace::selectionChanged, this, &WhyPanel::ask, Qt::QueuedConnection);
    connect(&workspace, &Workspace::problemsChanged, this, [this] { showAnswer(true); });
    theme::onChange(this, [this] { showAnswer(true); });
}

Sections WhyPanel::sections() const {
    Sections all = m_secondLook.empty() ? m_answer.all() : m_secondLook;
    if (m_answer.podToFix && !m_followUpJob.isBusy())
        all.push_back(fixesSection(m_fixes));
    return all;
}

void WhyPanel::focusAnswer() {
    m_view->setFocus();
    if (const QTextCursor link = m_view->document()->find(tryItText()); !link.isNull())
        m_view->setTextCursor(link);
}

void WhyPanel::ask() {
    const Question question = Question::of(m_workspace);
    if (std::exchange(m_asked, question) == question)
        return;
    const auto take = [this, question](Answer answer) {
        m_question = question;
        m_answer = std::move(answer);
        startFollowUp();
        showAnswer(false);
    };
    m_workspace.inspection().ask(
        m_answerJob, [question](Inspector& inspector) { return answerQuestion(inspector, question); }, take);
    if (!question.run)
        take({});
}

void WhyPanel::startFollowUp() {
    std::optional<FollowUp> wanted;
    if (m_answer.podToFix || m_answer.placedPod)
        wanted = {m_question.run, *m_question.selection.pod, m_question.selection.node};
    if (std::exchange(m_followUp, wanted) == wanted)
        return;
    m_followUpJob.cancel();
    m_fixes.clear();
    m_secondLook.clear();
    if (m_answer.podToFix) {
        lookForFixes(*wanted);
    } else if (m_answer.placedPod) {
        m_followUpJob.start([run = wanted->run, pod = m_answer.placedPod, node = wanted->node](
                                const std::stop_token& stop) { return answerForPlacedPod(*run, *pod, node, stop); },
                            [this](Sections sections) {
                                m_secondLook = std::move(sections);
                                showAnswer(true);
                            });
    }
}

void WhyPanel::lookForFixes(const FollowUp& wanted) {
    m_followUpJob.start(
        // The slot's destructor waits for this job, so `this` outlives it.
        [this, wanted, pod = m_answer.podToFix](const std::stop_token& stop) {
            return findFixes(wanted.run, *pod, wanted.node, stop, [&](const Fix& fix) {
                QMetaObject::invokeMethod(this, [this, stop, fix] {
                    if (stop.stop_requested())
                        return;
                    m_fixes.push_back(fix);
                    showAnswer(true);
                });
            });
        },
        [this](std::vector<Fix> fixes) {
            m_fixes = std::move(fixes);
            showAnswer(true);
        });
}

void WhyPanel::showAnswer(bool keepScrollPosition) {
    constexpr std::size_t mostTableRows = 20;
    AnswerPage page([this](const ObjectRef& object) { emit m_workspace.objectRequested(object); }, mostTableRows);
    const Sections& sections = m_secondLook.empty() ? m_answer.sections : m_secondLook;
    if (sections.empty()) {
        page.addNote(tr("Select a pod, and this says why it went where it did, or why it is pending."));
        m_view->setPage(std::move(page), false);
        return;
    }
    // What the user clicked on must show without scrolling, so the rest of the first section makes way for it.
    const Explanation& first = sections[0].body;
    const bool isAboutNode =
        m_question.position && !m_question.selection.node.empty() && (m_answer.cell || sections.size() > 1);
    page.addExplanation(isAboutNode ? Explanation{.summary = first.summary, .objects = first.objects} : first, true);
    if (m_answer.cell) {
        page.addSection(*m_answer.cell);
        const Symbol plugin = m_question.selection.plugin;
        page.addNote(page.link(tr("Configure %1").arg(qs(plugin)), [this, plugin] {
            emit m_workspace.pluginRequested(plugin);
        }) + " · " + page.link(tr("About it"), [this, plugin] { showHelp(*window(), qs(plugin)); }));
    }
    const auto isNodeSection = [&](const Section& section) {
        return isAboutNode && section.title.find(m_question.selection.node.str()) != std::string::npos;
    };
    for (const Section& section : std::span(sections).subspan(1))
        if (isNodeSection(section) && !repeats(section, m_answer.cell))
            page.addSection(section);
    addFixes(page);
    if (isAboutNode && !first.details.empty())
        page.addSection(
            {sections[0].title,
             {.details = first.details, .table = first.table, .working = first.working, .objects = first.objects}});
    for (const Section& section : std::span(sections).subspan(1))
        if (!isNodeSection(section))
            page.addSection(section);
    addFooter(page);
    m_view->setPage(std::move(page), keepScrollPosition);
}

void WhyPanel::addFixes(AnswerPage& page) {
    if (m_answer.placedPod && m_followUpJob.isBusy())
        page.addNote(tr("Taking it out and scheduling it again…"));
    if (!m_answer.podToFix)
        return;
    const Symbol node = m_question.selection.node;
    page.addHeading(node.empty() ? "What would schedule it" : fmt::format("What would put it on {}", node));
    for (const Fix& fix : m_fixes) {
        QString text = escaped(fix.describe());
        // A fix was checked against this run, and says nothing about input that has moved on.
        if (!m_workspace.isStale())
            text += " <b>" + page.link(tryItText(), [this, fix] { tryFix(fix); }) + "</b>";
        if (!fix.patches.empty() || fix.config)
            text += " · " + page.link(tr("Copy patch"), [this, fix] { copyPatch(fix); });
        page.addParagraph(text);
    }
    if (m_followUpJob.isBusy())
        page.addNote(m_fixes.empty() ? tr("Trying changes…") : tr("Trying more changes…"));
    else if (m_fixes.empty())
        page.addExplanation(fixesSection({}).body);
}

void WhyPanel::addFooter(AnswerPage& page) {
    if (!m_question.position)
        return;
    const QString point = qs(toString(m_question.position.step().point));
    page.addHeading("About " + point.toStdString());
    page.addParagraph(proseHtml(helpTopicFor(point).summary) + ' ' +
                      page.link(tr("More"), [this, point] { showHelp(*window(), point); }));
    if (m_question.selection.node.empty())
        page.addNote(tr("Click a cell for its working, or a node's name for why the pod did not go there."));
}

void WhyPanel::tryFix(const Fix& fix) {
    if (m_question.run != m_workspace.run() || !m_workspace.activity().text.isEmpty())
        return;
    const bool isMade = m_workspace.documents().edit(tr("Try a Fix"), [&fix](Edit& edit) {
        if (const auto failure =
                applyFix(edit.document(), fix, [&edit](Splice splice) { edit.apply(std::move(splice)); }))
            edit.fail(qs(*failure));
        else if (!fix.prefersNodeFor.empty())
            edit.preferNode(fix.prefersNodeFor, fix.node.str());
    });
    if (isMade)
        showStatus(*this, m_workspace.documents().base()
                              ? tr("Changed in your local copy, not in the cluster. Ctrl+Z takes it back.")
                              : tr("Changed, but not saved yet. Ctrl+Z takes it back."));
}

void WhyPanel::copyPatch(const Fix& fix) {
    QGuiApplication::clipboard()->setText(qs(patchText(fix, m_question.run->inputs.config)));
    showStatus(*this, tr("The fix is on the clipboard, as YAML for kubectl or kustomize."));
}

WhyPanel& installWhyPanel(Shell& shell) {
    auto* panel = new WhyPanel(shell.workspace());
    shell.addPanelShortcut(shell.addPanel(panel, WhyPanel::tr("Why"), Qt::RightDockWidgetArea),
                           WhyPanel::tr("Go to the &Explanation"), QKeySequence("Ctrl+E"),
                           [panel] { panel->focusAnswer(); });
    return *panel;
}

} // namespace schedlab
