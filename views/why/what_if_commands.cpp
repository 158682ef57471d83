#include "views/why/what_if_commands.h"

#include "core/document/applied.h"
#include "core/questions/registry.h"
#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/why/what_if_dialog.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"
#include "views/workspace/overlay.h"

#include <QAction>

namespace schedlab {
namespace {

void tellOfProblems(Shell& shell, const QString& lead, const Diagnostics& diagnostics, Severity severity) {
    constexpr qsizetype mostLines = 8;
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == severity)
            lines << qs(toString(diagnostic));
    if (lines.isEmpty())
        return;
    QMessageBox* box = makeMessageBox(&shell, QMessageBox::Warning, Shell::tr("Apply Manifests"),
                                      lead + "\n\n" + lines.mid(0, mostLines).join('\n'));
    if (lines.size() > mostLines)
        box->setDetailedText(lines.join('\n'));
    box->open();
}

void applyManifests(Shell& shell, JobSlot& reading, const QStringList& paths) {
    LoadRequest request;
    if (const RunPtr& run = shell.workspace().inputRun())
        request.settings = {{run->inputs.release.request()}, run->inputs.defaultNamespace};
    for (const QString& path : paths)
        request.paths.push_back(path.toStdString());
    reading.start(
        [request](const std::stop_token& stop) mutable {
            request.stop = stop;
            return readAppliedManifests(std::move(request));
        },
        [&shell, paths](AppliedManifests read) {
            if (hasErrors(read.diagnostics)) {
                tellOfProblems(shell, Shell::tr("Nothing was applied."), read.diagnostics, Severity::Error);
                return;
            }
            shell.workspace().overlay().tryOut(
                {Shell::tr("Apply %1").arg(FileSet{paths}.title()), std::move(read.changes)});
            tellOfProblems(shell, Shell::tr("The manifests were applied in the simulation, with warnings."),
                           read.diagnostics, Severity::Warning);
        });
}

} // namespace

void installWhatIfCommands(Shell& shell, Survey& survey) {
    Workspace& workspace = shell.workspace();
    QList<QAction*> actions;
    for (const questions::Question& question : questions::allQuestions()) {
        if (question.title.empty())
            continue;
        actions << shell.addCommand(MenuGroup::WhatIfQuestions, withoutMnemonic(qs(question.title)) + "…", {},
                                    [&] { (new WhatIfDialog(question, workspace, survey, &shell))->show(); });
        actions.last()->setStatusTip(qs(question.description));
    }
    auto* reading = new JobSlot(&shell);
    QObject::connect(&workspace.documents(), &DocumentHost::opened, reading, &JobSlot::cancel);
    actions << shell.addCommand(
        MenuGroup::WhatIfChanges, Shell::tr("&Apply Manifests…"), QKeySequence("Ctrl+Shift+A"), [&shell, reading] {
            askForManifests(shell, Shell::tr("Apply Manifests"),
                            [&shell, reading](const QStringList& paths) { applyManifests(shell, *reading, paths); });
        });
    actions.last()->setStatusTip(Shell::tr("Simulate kubectl apply on top of what is open"));
    shell.addMenuButton(ToolGroup::WhatIf, shell.menuOf(MenuGroup::WhatIfQuestions), Shell::tr("What if"), "what-if");

    const auto enable = [actions, &workspace] {
        for (QAction* action : actions)
            action->setEnabled(workspace.inputRun() != nullptr);
    };
    QObject::connect(&workspace, &Workspace::inputRunChanged, &shell, enable);
    enable();
}

} // namespace schedlab
