#include "views/lessons/lesson_writing.h"

#include "views/lessons/lesson_panel.h"
#include "views/shell/shell.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace schedlab {
namespace {

/// What a step must say to bring the window back to where it is now.
LessonView viewAtCursor(const Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Selection& selection = workspace.selection();
    const Position& position = workspace.position();
    LessonView view;
    // A running pod that is being scheduled again has no cycle in the lesson's run.
    if (workspace.run() == workspace.inputRun() && workspace.cursor().moment()) {
        view.at = workspace.cursor().moment();
        view.pod = selection.pod ? fmt::format("{}/{}", selection.pod->ns, selection.pod->name) : "";
    } else if (workspace.run() == workspace.inputRun() && position) {
        const Place place = position.place();
        const bool hasCell = !selection.plugin.empty() && position.hasRun(selection.point, selection.plugin);
        view = {.pod = position.cycle().podObject().meta.key(),
                .attempt = position.cycle().attempt,
                .point = place.point,
                .plugin = selection.node.empty() ? place.plugin : Symbol(),
                .node = selection.node};
        if (hasCell) {
            // A step names one point for the cursor and the cell.
            const bool isNormalized =
                selection.point == ExtensionPoint::Score && position.hasFinished(ExtensionPoint::NormalizeScore);
            view.point = isNormalized ? ExtensionPoint::NormalizeScore : selection.point;
            view.plugin = selection.plugin;
        }
    }
    const QString usualTab = view.at ? LessonPanel::tr("Time") : LessonPanel::tr("Cycle");
    if (shell.currentTabTitle() != usualTab || !view.movesCursor())
        view.tab = shell.currentTabTitle().toStdString();
    return view;
}

/// After the step that the panel shows. A title starts a lesson.
void addStep(Shell& shell, LessonPanel& panel, const QString& title, const QString& text, const LessonView& view) {
    const std::size_t index = panel.currentStep() ? *panel.currentStep() + 1 : 0;
    const auto change = [&](Value& scenario) {
        Value& lesson = scenario["spec"]["lesson"];
        if (!title.isEmpty())
            lesson["title"] = title.toStdString();
        lesson["steps"].append(Value::map({{"text", text.toStdString()}, {"show", encodeLessonView(view)}}));
        std::vector<Value>& steps = lesson["steps"].items();
        std::rotate(steps.begin() + static_cast<std::ptrdiff_t>(std::min(index, steps.size() - 1)), steps.end() - 1,
                    steps.end());
    };
    if (shell.workspace().documents().edit(title.isEmpty() ? LessonPanel::tr("Add a Step")
                                                           : LessonPanel::tr("Start a Lesson"),
                                           [&](Edit& edit) { edit.changeScenario(change); }))
        panel.enterAddedStep(index);
}

void askForAStep(Shell& shell, LessonPanel& panel) {
    const bool isFirst = !panel.currentStep();
    auto* dialog = new QDialog(&shell);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(isFirst ? LessonPanel::tr("Start a Lesson") : LessonPanel::tr("Add a Step"));
    auto* title = new QLineEdit(dialog);
    title->setObjectName("lessonTitle");
    auto* text = new QPlainTextEdit;
    text->setObjectName("stepText");
    text->setTabChangesFocus(true);
    QLabel* note = makeLabel({}, "caption");
    note->setText(LessonPanel::tr("The step shows the tab, the cursor and the selection as they are now. Its text may "
                                  "have `code` and **bold**. Add a question, a task or claims in the YAML tab."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(LessonPanel::tr("&Add Step"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(dialog);
    form->addRow(LessonPanel::tr("&Title"), title);
    form->setRowVisible(title, isFirst);
    form->addRow(isFirst ? LessonPanel::tr("&First step") : LessonPanel::tr("Te&xt"), text);
    form->addRow(note);
    form->addRow(buttons);

    const auto enable = [=] {
        add->setEnabled(!text->toPlainText().trimmed().isEmpty() && (!isFirst || !title->text().trimmed().isEmpty()));
    };
    QObject::connect(title, &QLineEdit::textChanged, dialog, enable);
    QObject::connect(text, &QPlainTextEdit::textChanged, dialog, enable);
    enable();
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &panel, [&shell, &panel, title, text, view = viewAtCursor(shell)] {
        addStep(shell, panel, title->text().trimmed(), text->toPlainText().simplified(), view);
    });
    dialog->open();
}

} // namespace

void installLessonWriting(Shell& shell, LessonPanel& panel) {
    const auto ask = [&shell, &panel] { askForAStep(shell, panel); };
    QAction* start =
        shell.addCommand(MenuGroup::Lessons, LessonPanel::tr("&Start a Lesson from This Scenario\u2026"), {}, ask);
    QAction* add = shell.addCommand(MenuGroup::Lessons, LessonPanel::tr("&Add a Step at the Cursor\u2026"), {}, ask);
    const auto enable = [start, add, &workspace = shell.workspace()] {
        const RunPtr& run = workspace.inputRun();
        const bool isSound = run && !workspace.isStale();
        start->setEnabled(isSound && !run->inputs.scenario.lesson);
        add->setEnabled(isSound && run->inputs.scenario.lesson);
    };
    QObject::connect(&shell.workspace(), &Workspace::problemsChanged, &panel, enable);
    enable();
}

} // namespace schedlab
