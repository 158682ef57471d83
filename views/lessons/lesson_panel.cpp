#include "views/lessons/lesson_panel.h"

#include "core/questions/lessons/lesson_edit.h"
#include "views/help/help_topics.h"
#include "views/lessons/lesson_progress.h"
#include "views/shell/shell.h"
#include "views/theme/keys.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/workspace/document_host.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QTextBrowser>

namespace schedlab {
namespace {

/// The presenter has shown the answer without choosing one.
constexpr std::size_t noChoice = SIZE_MAX;

QString lessonText(std::string_view text) {
    return "<p style='margin: 4px 0'>" + proseHtml(qs(text)) + "</p>";
}

QString lessonParagraph(const QString& lead, const QColor& color, std::string_view text) {
    return QString("<p style='margin: 4px 0'><b style='color: %1'>%2</b> %3</p>")
        .arg(color.name(), escaped(lead), proseHtml(qs(text)));
}

} // namespace

LessonPanel::LessonPanel(Shell& shell)
    : m_shell(shell),
      m_workspace(shell.workspace()),
      m_counter(new QLabel),
      m_text(new QTextBrowser),
      m_choices(new QHBoxLayout),
      m_look(makeButton("lessonLook", tr("Back to &This Step"),
                        [this] { showView(m_chosen ? step().revealed() : step().show); })),
      m_hint(makeButton("lessonHint", tr("H&int"),
                        [this] {
                            m_showsHint = true;
                            refresh();
                        })),
      m_solve(makeButton("lessonSolve", tr("&Do It for Me"), [this] { applySolution(); })),
      m_back(makeButton("lessonBack", tr("&Previous"), [this] { enterStep(m_step - 1); })),
      m_next(makeButton("lessonNext", tr("&Next"), [this] { goForward(); })) {
    m_counter->setProperty("role", "caption");
    m_look->hide();
    m_text->setObjectName("lessonText");
    m_text->setAccessibleName(tr("The lesson's text"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFocusPolicy(Qt::ClickFocus);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new QHBoxLayout;
    buttons->addLayout(m_choices);
    for (QPushButton* button : {m_hint, m_solve, m_look})
        buttons->addWidget(button);
    auto* corner = new QVBoxLayout;
    corner->addStretch();
    corner->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_text, 1);
    layout->addLayout(corner);

    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &LessonPanel::fitHeight, Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::inputRunChanged, this, &LessonPanel::adoptRun);
    connect(&m_workspace, &Workspace::problemsChanged, this, &LessonPanel::refresh);
    connect(&m_workspace.cursor(), &Cursor::moved, this, &LessonPanel::showPendingCell, Qt::QueuedConnection);
    connect(&shell, &Shell::presentingChanged, this, &LessonPanel::restoreStep);
    theme::onChange(this, [this] {
        m_text->setFont(theme::font(1.1));
        m_text->setMinimumHeight(QFontMetrics(theme::font(1.1)).lineSpacing() * 3);
        refresh();
    });
}

QLayout* LessonPanel::makeNavigation() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_counter, m_back, m_next})
        row->addWidget(widget);
    return row;
}

QSize LessonPanel::sizeHint() const {
    return {theme::scaled(900), theme::scaled(60)};
}

void LessonPanel::fitHeight() {
    const int needed = qCeil(m_text->document()->size().height());
    const int wanted = std::max(m_text->minimumHeight(), std::min(needed, m_shell.height() / 3));
    if (isVisible() && wanted != m_text->height())
        emit heightWanted(wanted - m_text->height());
}

void LessonPanel::focusNextAction() {
    // A task is done elsewhere, and the text must keep the keys that are typed for it. A presenter's keys
    // must not go to an editor, though.
    if (step().task && !m_isPresenting)
        m_shell.focusCurrentTab();
    else
        (m_choices->count() == 0 ? m_next : m_choices->itemAt(0)->widget())->setFocus();
}

QPushButton* LessonPanel::makeButton(const QString& name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setAutoDefault(true); // So that Enter presses it.
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void LessonPanel::adoptRun() {
    const RunPtr& run = m_workspace.inputRun();
    const auto before = std::exchange(m_lesson, run ? run->inputs.scenario.lesson : nullptr);
    m_facts.reset();
    m_judging.cancel();
    if (before && m_lesson && before->title == m_lesson->title) {
        m_step = std::min(m_step, m_lesson->steps.size() - 1);
        if (before != m_lesson)
            m_chosen.reset();
    } else if (m_lesson) {
        m_step = std::min(lessonProgress(qs(m_lesson->title)).step, m_lesson->steps.size() - 1);
        m_chosen.reset();
        emit lessonChanged(true);
    } else if (before) {
        hideAnswers(false);
        emit lessonChanged(false);
    }
    refresh();
    if (!m_lesson)
        return;
    m_judging.start(
        [run](const std::stop_token&) {
            Inspector inspector(run);
            return std::make_shared<const RunFacts>(inspector);
        },
        [this, isNew = !before](std::shared_ptr<const RunFacts> facts) {
            m_facts = std::move(facts);
            if (const auto added = std::exchange(m_addedStep, {}); added || isNew)
                enterStep(std::min(added.value_or(m_step), m_lesson->steps.size() - 1));
            refresh();
        });
}

std::optional<std::size_t> LessonPanel::currentStep() const {
    return m_lesson ? std::optional(m_step) : std::nullopt;
}

void LessonPanel::restoreStep(bool isPresenting) {
    m_isPresenting = isPresenting;
    if (!m_lesson || !m_isTaken)
        return;
    emit lessonChanged(true);
    hideAnswers(hasQuestionFrom(m_chosen ? m_step + 1 : m_step));
    if (const std::string panel = (m_chosen ? step().revealed() : step().show).panel; !panel.empty())
        m_shell.showPanel(qs(panel));
    focusNextAction();
}

bool LessonPanel::present(bool forward) {
    if (!m_lesson || !isVisible())
        return false;
    if (!forward)
        enterStep(std::max<std::size_t>(m_step, 1) - 1);
    else if (step().question && !m_chosen)
        answer(noChoice);
    else if (m_facts && m_solve->isVisible())
        applySolution();
    else if (m_facts)
        goForward();
    return true;
}

void LessonPanel::setTaken(bool isTaken) {
    m_isTaken = isTaken;
    hideAnswers(isTaken && m_lesson && hasQuestionFrom(m_chosen ? m_step + 1 : m_step));
}

void LessonPanel::enterStep(std::size_t index) {
    m_step = index;
    m_isTaken = true;
    m_chosen.reset();
    m_showsHint = false;
    m_look->hide();
    const QString title = qs(m_lesson->title);
    saveLessonProgress(title, {m_step, lessonProgress(title).isFinished});
    hideAnswers(hasQuestionFrom(m_step));
    showView(step().show);
    refresh();
    focusNextAction();
}

bool LessonPanel::hasQuestionFrom(std::size_t index) const {
    for (const LessonStep& later : std::span(m_lesson->steps).subspan(index))
        if (later.question || later.task) // The learner must see what a task's edits do.
            return later.question.has_value();
    return false;
}

void LessonPanel::hideAnswers(bool hides) {
    // Also in presentation mode, which would otherwise hide what a task's edits do.
    if (hides || m_hasHiddenFuture || (m_lesson && m_isTaken))
        m_workspace.setHidesFuture(m_hasHiddenFuture = hides);
}

void LessonPanel::showView(const LessonView& view) {
    if (!view.tab.empty() || view.movesCursor())
        m_shell.showTab(!view.tab.empty() ? qs(view.tab) : view.at ? tr("Time") : tr("Cycle"));
    if (!view.panel.empty())
        m_shell.showPanel(qs(view.panel));
    if (!view.movesCursor())
        return;
    const std::size_t slash = view.pod.find('/');
    const ObjectRef pod{Kind::Pod, Symbol(view.pod.substr(0, slash)), Symbol(view.pod.substr(slash + 1))};
    const std::optional<std::size_t> cycle = findCycle(*m_workspace.inputRun(), pod, view.attempt);
    if (!view.at && !cycle) {
        m_workspace.selectPod(pod);
        return;
    }
    if (m_workspace.run() != m_workspace.inputRun()) // The learner has had a running pod scheduled again.
        m_workspace.selectPod(pod);
    m_pendingCell = view;
    if (view.at)
        m_workspace.cursor().goToTime(*view.at);
    else
        m_workspace.cursor().goTo(*cycle, {view.point, view.node.empty() ? view.plugin : Symbol()});
    if (!view.pod.empty())
        m_workspace.highlightPod(pod);
    showPendingCell();
}

void LessonPanel::showPendingCell() {
    const std::pair here(m_workspace.position(), m_workspace.cursor().moment());
    if (m_pendingCell && !m_workspace.cursor().isMoving())
        m_shownAt = here;
    m_look->setVisible(m_lesson && !step().task && step().show.movesCursor() && !m_pendingCell && here != m_shownAt);
    if (!m_pendingCell || m_workspace.cursor().isMoving())
        return;
    const LessonView view = *std::exchange(m_pendingCell, {});
    if (view.node.empty() || view.plugin.empty())
        m_workspace.selectNode(view.node);
    else
        m_workspace.selectCell(view.node,
                               view.point == ExtensionPoint::Filter ? ExtensionPoint::Filter : ExtensionPoint::Score,
                               view.plugin);
}

void LessonPanel::answer(std::size_t choice) {
    m_chosen = choice;
    hideAnswers(hasQuestionFrom(m_step + 1));
    showView(step().revealed());
    refresh();
    m_next->setFocus();
}

void LessonPanel::applySolution() {
    const std::vector<LessonEdit> solution = step().task->solution;
    m_workspace.documents().edit(tr("Solve the Task"), [&](Edit& edit) {
        for (const LessonEdit& change : solution)
            edit.apply(spliceFor(change, edit.document()));
    });
}

void LessonPanel::goForward() {
    if (m_step + 1 < m_lesson->steps.size()) {
        enterStep(m_step + 1);
        return;
    }
    setTaken(false);
    saveLessonProgress(qs(m_lesson->title), {0, true});
    emit finished(qs(m_lesson->title));
}

bool LessonPanel::isTaskDone() const {
    return step().task && m_facts && !m_workspace.isStale() && m_facts->evaluate(*step().task->done).isTrue();
}

QString LessonPanel::questionHtml() const {
    const LessonQuestion& question = *step().question;
    const theme::Colors& colors = theme::colors();
    if (!m_chosen || !m_facts)
        return lessonParagraph(tr("Predict:"), colors.accent, question.text);
    const std::optional<std::size_t> right = m_facts->rightChoice(question);
    if (!right)
        return lessonParagraph(tr("None of these."), colors.warning,
                               "The run says " + toString(m_facts->evaluate(*question.answer)) + ".");
    const auto [verdict, color] = right == m_chosen      ? std::pair(tr("✓ Right: %1."), colors.good)
                                  : m_chosen == noChoice ? std::pair(tr("The answer is %1."), colors.accent)
                                                         : std::pair(tr("✕ No, the answer is %1."), colors.bad);
    return lessonText(question.text) +
           lessonParagraph(verdict.arg(qs(question.choices[*right])), color, question.explanation);
}

QString LessonPanel::taskHtml() const {
    const theme::Colors& colors = theme::colors();
    QString html = lessonParagraph(tr("Your turn:"), colors.accent, step().task->text);
    if (isTaskDone())
        html += lessonParagraph(tr("✓ Done."), colors.good, "The run shows it.");
    else if (m_workspace.isStale())
        html += lessonParagraph(tr("Not yet."), colors.bad, "The input has an error: see Problems.");
    else if (m_showsHint)
        html += lessonParagraph(tr("Hint:"), colors.mutedText, step().task->hint);
    else
        html += lessonParagraph(QChar(QChar::Nbsp), colors.text, {}); // So that a verdict moves nothing.
    return html;
}

void LessonPanel::refresh() {
    setWindowTitle(m_lesson ? tr("Lesson: %1").arg(qs(m_lesson->title)) : tr("Lesson"));
    refreshChoices();
    const bool isWorking = m_lesson && step().task && !isTaskDone();
    m_hint->setVisible(isWorking && !m_showsHint && !step().task->hint.empty());
    m_solve->setVisible(isWorking && !step().task->solution.empty());
    m_back->setEnabled(m_lesson && m_step > 0);
    m_next->setEnabled(m_lesson != nullptr);
    if (!m_lesson) {
        m_counter->clear();
        m_text->setPlainText(tr("Choose a lesson in the Lessons menu, or open a file whose Scenario has one."));
        return;
    }
    const bool isOpen = isWorking || (step().question && !m_chosen);
    m_next->setText(m_step + 1 == m_lesson->steps.size() ? tr("Fi&nish") : isOpen ? tr("Skip to &Next") : tr("&Next"));
    m_next->setProperty("role", isOpen ? "" : "primary");
    m_next->style()->polish(m_next);
    m_counter->setText(tr("Step %1 of %2").arg(m_step + 1).arg(m_lesson->steps.size()));
    QString html = m_chosen ? QString() : lessonText(step().text);
    html += step().question ? questionHtml() : step().task ? taskHtml() : QString();
    if (!step().task && m_facts && !m_facts->brokenClaims(step()).empty())
        html.prepend(lessonParagraph(tr("⚠ The run has changed,"), theme::colors().warning,
                                     "so this text no longer matches it. Undo your edits to follow along."));
    m_text->setHtml(html);
}

void LessonPanel::refreshChoices() {
    const bool isAsking = m_lesson && step().question && !m_chosen;
    const std::vector<std::string> choices = isAsking ? step().question->choices : std::vector<std::string>();
    if (std::exchange(m_shownChoices, choices) == choices) // One of them may have the focus.
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_choices->takeAt(0)}) {
        if (QWidget* button = item->widget()) {
            button->hide();
            button->deleteLater(); // It may be the one that was just clicked.
        }
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        QPushButton* button = makeButton(QString("lessonChoice%1").arg(index), withoutMnemonic(qs(choices[index])),
                                         [this, index] { answer(index); });
        button->setShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)));
        button->setToolTip(keyText(button->shortcut()));
        m_choices->addWidget(button);
        button->show();
    }
}

} // namespace schedlab
