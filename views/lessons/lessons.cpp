#include "views/lessons/lessons.h"

#include "views/lessons/lesson_panel.h"
#include "views/lessons/lesson_progress.h"
#include "views/lessons/lesson_writing.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>

namespace schedlab {
namespace {

/// A learner's experiments on a built-in lesson are not worth a question.
void openLesson(Shell& shell, const QString& path) {
    const QStringList& open = shell.workspace().documents().files().paths;
    if ((open.size() == 1 && open[0].startsWith(":/samples/lessons/")) || shell.mayDiscard())
        openSample(shell, path);
}

QString lessonEntryText(const Sample& lesson, std::size_t position) {
    const LessonProgress progress = lessonProgress(lesson.title);
    const QString state = progress.isFinished ? "\t✓"
                          : progress.step > 0 ? QObject::tr("\tat step %1").arg(progress.step + 1)
                                              : "";
    return QString("%1. %2%3").arg(QString::number(position + 1), withoutMnemonic(lesson.title), state);
}

} // namespace

std::vector<Sample> builtInLessons() {
    return samplesIn(":/samples/lessons");
}

void installLessons(Shell& shell) {
    auto* panel = new LessonPanel(shell);
    QDockWidget* dock = shell.addPanel(panel, QObject::tr("Lesson"), Qt::TopDockWidgetArea);
    auto* heading = static_cast<QLabel*>(dock->titleBarWidget());
    heading->setLayout(panel->makeNavigation());
    heading->setMargin(3); // Room for the buttons.
    dock->hide();
    QObject::connect(panel, &LessonPanel::heightWanted, dock,
                     [&shell, dock](int more) { shell.resizeDocks({dock}, {dock->height() + more}, Qt::Vertical); });
    QObject::connect(panel, &LessonPanel::lessonChanged, dock, &QWidget::setVisible);
    // A saved layout may have the panel open, and closing it must not leave a question's answer hidden.
    QObject::connect(&shell.workspace().documents(), &DocumentHost::opened, dock, [dock, &shell] {
        if (!shell.workspace().run() || !shell.workspace().run()->inputs.scenario.lesson)
            dock->hide();
    });
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, panel, &LessonPanel::setTaken);
    shell.setPresenterStep([panel](bool forward) { return panel->present(forward); });

    const std::vector<Sample> lessons = builtInLessons();
    std::vector<QAction*> entries;
    entries.reserve(lessons.size());
    for (const Sample& lesson : lessons)
        entries.push_back(shell.addCommand(MenuGroup::Lessons, lessonEntryText(lesson, entries.size()), {},
                                           [&shell, lesson] { openLesson(shell, lesson.path); }));
    QAction* forget =
        shell.addCommand(MenuGroup::Lessons, QObject::tr("&Forget My Progress"), {}, forgetLessonProgress);
    QMenu* menu = shell.menuOf(MenuGroup::Lessons);
    menu->insertSeparator(forget);
    QObject::connect(menu, &QMenu::aboutToShow, panel, [lessons, entries] {
        for (std::size_t position = 0; position < lessons.size(); ++position)
            entries[position]->setText(lessonEntryText(lessons[position], position));
    });
    installLessonWriting(shell, *panel);
    QObject::connect(panel, &LessonPanel::finished, dock, [&shell, dock, lessons](const QString& title) {
        const auto current = std::ranges::find(lessons, title, &Sample::title);
        if (lessons.end() - current > 1)
            openLesson(shell, std::next(current)->path);
        else
            dock->hide();
    });
}

} // namespace schedlab
