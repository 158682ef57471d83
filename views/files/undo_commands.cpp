#include "views/files/editing_commands.h"
#include "views/shell/shell.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAction>

namespace schedlab {

void installUndo(Shell& shell) {
    DocumentHost& documents = shell.workspace().documents();
    QAction* undo = documents.undoStack().createUndoAction(&shell, Shell::tr("&Undo"));
    QAction* redo = documents.undoStack().createRedoAction(&shell, Shell::tr("&Redo"));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    shell.addToMenu(MenuGroup::EditUndo, undo);
    shell.addToMenu(MenuGroup::EditUndo, redo);

    for (const auto signal : {&DocumentHost::changed, &DocumentHost::saved})
        QObject::connect(&documents, signal, &shell,
                         [&shell, &documents] { shell.setWindowModified(documents.isModified()); });
    QObject::connect(&documents, &DocumentHost::editFailed, &shell,
                     [&shell](const QString& why) { showStatus(shell, "⚠ " + why); });
}

} // namespace schedlab
