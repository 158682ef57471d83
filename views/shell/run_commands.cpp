#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/workspace/document_host.h"

#include <QAction>
#include <QInputDialog>

namespace schedlab {
namespace {

struct StrideCommand {
    Stride stride;
    QString forward;
    QString back;
    QString button;
    Qt::Key key;
};

void installSeedCommand(Shell& shell) {
    Workspace& workspace = shell.workspace();
    QAction* action = shell.addCommand(MenuGroup::RunOptions, Shell::tr("Seed for &Ties…"), {}, [&shell, &workspace] {
        const int most = std::numeric_limits<int>::max();
        const auto current = static_cast<int>(std::min<std::uint64_t>(workspace.run()->inputs.scenario.seed, most));
        bool accepted = false;
        const int seed =
            QInputDialog::getInt(&shell, Shell::tr("Seed"),
                                 Shell::tr("A real scheduler breaks ties at random. Here, this number decides them:"),
                                 current, 0, most, 1, &accepted);
        if (accepted)
            workspace.documents().setSeed(static_cast<std::uint64_t>(seed));
    });
    action->setEnabled(false);
    QObject::connect(&workspace, &Workspace::runChanged, action,
                     [action, &workspace] { action->setEnabled(workspace.run() != nullptr); });
}

} // namespace

void installRunCommands(Shell& shell) {
    Cursor& cursor = shell.workspace().cursor();
    const auto lastStride = std::make_shared<Stride>(Stride::Point);
    QList<QAction*> forwards;
    QList<QAction*> backwards;
    backwards << shell.addCommand(MenuGroup::RunBack, Shell::tr("Restart"), Qt::SHIFT | Qt::Key_F9,
                                  [&cursor] { cursor.restart(); });
    backwards.last()->setIcon(themedIcon("restart"));
    shell.addToToolBar(ToolGroup::Step, backwards.last());
    backwards << shell.addCommand(MenuGroup::RunBack, Shell::tr("Step Back"), Qt::ALT | Qt::Key_Left,
                                  [&cursor, lastStride] { cursor.back(*lastStride); });
    backwards.last()->setToolTip(Shell::tr("Step back, as far as the last step went forward"));
    backwards.last()->setIcon(themedIcon("back"));
    shell.addToToolBar(ToolGroup::Step, backwards.last());

    const std::initializer_list<StrideCommand> commands{
        {Stride::Plugin, Shell::tr("Next Plugin"), Shell::tr("Previous Plugin"), Shell::tr("Plugin ▸"), Qt::Key_F6},
        {Stride::Point, Shell::tr("Next Extension Point"), Shell::tr("Previous Extension Point"),
         Shell::tr("Extension point ▸"), Qt::Key_F7},
        {Stride::Cycle, Shell::tr("Next Cycle"), Shell::tr("Previous Cycle"), Shell::tr("Cycle ▸"), Qt::Key_F8}};
    for (const StrideCommand& command : commands) {
        const Stride stride = command.stride;
        forwards << shell.addCommand(MenuGroup::RunForward, command.forward, command.key,
                                     [&cursor, lastStride, stride] { cursor.forward(*lastStride = stride); });
        backwards << shell.addCommand(MenuGroup::RunBack, command.back, Qt::SHIFT | command.key,
                                      [&cursor, lastStride, stride] { cursor.back(*lastStride = stride); });
        QWidget* button = shell.addToToolBar(ToolGroup::Step, forwards.last(), command.button);
        if (stride == Stride::Point) {
            button->setProperty("role", "primary");
            forwards.last()->setShortcuts({command.key, Qt::ALT | Qt::Key_Right});
        }
    }
    forwards << shell.addCommand(MenuGroup::RunForward, Shell::tr("Go to the End"), Qt::CTRL | Qt::Key_F9,
                                 [&cursor] { cursor.runToEnd(); });

    // The Overview shows the end of the run, where a step would go unseen.
    for (QAction* action : forwards + backwards)
        QObject::connect(action, &QAction::triggered, &shell, [&shell] {
            if (shell.currentTabTitle() == Shell::tr("Overview"))
                shell.showTab(Shell::tr("Cycle"));
        });
    const auto enable = [&cursor, forwards, backwards] {
        for (QAction* action : forwards)
            action->setEnabled(cursor.canGoForward());
        for (QAction* action : backwards)
            action->setEnabled(cursor.canGoBack());
    };
    QObject::connect(&cursor, &Cursor::moved, &shell, enable);
    enable();
    installSeedCommand(shell);
}

} // namespace schedlab
