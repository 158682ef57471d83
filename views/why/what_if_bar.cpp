#include "core/api/change/manifest.h"
#include "core/api/change/update.h"
#include "views/files/notice_bar.h"
#include "views/shell/shell.h"
#include "views/theme/keys.h"
#include "views/theme/text.h"
#include "views/why/what_if_commands.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"
#include "views/workspace/overlay.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace schedlab {
namespace {

/// A file can hold objects, but not more nodes for a pool.
bool canBeWritten(const WhatIf& whatIf) {
    return !whatIf.config && std::ranges::none_of(whatIf.changes, [](const Change& change) {
        return std::holds_alternative<change::AddNodes>(change);
    });
}

void writeChange(Edit& edit, const Change& change) {
    const std::optional<ObjectRef> target = targetOf(change);
    const std::optional<std::size_t> index = target ? edit.document().find(*target) : std::nullopt;
    if (const auto* patch = std::get_if<change::Patch>(&change)) {
        edit.change(patch->target, [&](Value& manifest) {
            Updated updated = patched(manifest, *patch);
            if (updated.refusal.empty())
                manifest = std::move(updated.manifest);
            else
                edit.fail(qs(updated.refusal));
        });
    } else if (const auto* create = std::get_if<change::Create>(&change)) {
        edit.add({&create->manifest, 1});
    } else if (const auto* apply = std::get_if<change::Apply>(&change)) {
        const ObjectPtr old = index ? edit.document().manifest(*index).object : nullptr;
        const Updated updated = old ? applied(*old, *apply->object) : Updated{manifestOf(*apply->object)};
        if (!updated.refusal.empty())
            edit.fail(qs(updated.refusal));
        else if (!old)
            edit.add({&updated.manifest, 1});
        else if (!updated.manifest.isNull())
            edit.change(*target, [&](Value& manifest) { manifest = updated.manifest; });
    } else if (index) {
        // A pod that a controller made is in no file, and will be made from the changed template.
        edit.apply(deleteManifest(edit.document(), *index));
    }
}

void writeIntoFiles(Shell& shell) {
    Overlay& overlay = shell.workspace().overlay();
    const bool isWritten = shell.workspace().documents().edit(Shell::tr("Write What-Ifs"), [&overlay](Edit& edit) {
        for (const WhatIf& whatIf : overlay.whatIfs()) {
            for (const Change& change : whatIf.changes)
                writeChange(edit, change);
            for (const auto& [pod, node] : whatIf.preferences)
                edit.preferNode(pod, node);
        }
    });
    if (!isWritten)
        return;
    overlay.discard();
    showStatus(
        shell,
        Shell::tr("The files are changed, but not saved yet. %1 takes it back.").arg(keyText(QKeySequence::Undo)));
}

QString whatIfCommands(const Overlay& overlay) {
    QString text;
    for (const WhatIf& whatIf : overlay.whatIfs()) {
        for (const Change& change : whatIf.changes) {
            const QString command = qs(commandFor(change)).trimmed();
            text += (command.isEmpty() ? "# " + qs(describe(change)).simplified() : command) + '\n';
        }
    }
    return text;
}

} // namespace

void installWhatIfBar(Shell& shell) {
    Workspace& workspace = shell.workspace();
    Overlay& overlay = workspace.overlay();
    auto* bar = new NoticeBar("whatIfBar");
    shell.addBanner(bar);
    const auto add = [&shell, bar](const QString& entry, const QString& label, const std::function<void()>& run) {
        QAction* action = shell.addCommand(MenuGroup::WhatIfChanges, entry, {}, run);
        QAbstractButton* button = bar->addButton(label, run);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        return action;
    };
    QAction* copy = add(Shell::tr("&Copy the Commands"), Shell::tr("Copy commands"), [&shell, &overlay] {
        QGuiApplication::clipboard()->setText(whatIfCommands(overlay));
        showStatus(shell, Shell::tr("The commands are on the clipboard."));
    });
    QAction* write = add(Shell::tr("&Write into the Open Files"), Shell::tr("Write into files"),
                         [&shell] { writeIntoFiles(shell); });
    QAction* undo =
        add(Shell::tr("&Undo the Last What-If"), Shell::tr("Undo last"), [&overlay] { overlay.undoLast(); });
    QAction* discard = add(Shell::tr("&Discard the What-Ifs"), Shell::tr("Discard"), [&overlay] { overlay.discard(); });

    const auto refresh = [=, &workspace, &overlay] {
        constexpr qsizetype longestText = 130;
        const std::vector<WhatIf>& whatIfs = overlay.whatIfs();
        QStringList titles;
        for (const WhatIf& whatIf : whatIfs)
            titles << whatIf.title;
        const QString all = titles.join(" + ");
        bar->say(Shell::tr("What if: %1").arg(all.size() > longestText ? all.left(longestText) + u'…' : all));
        bar->setToolTip(plainToolTip(
            titles.join('\n') + Shell::tr("\nThis is only simulated. Your files and your cluster are as they were.")));
        bar->setVisible(!whatIfs.empty());
        copy->setEnabled(std::ranges::any_of(whatIfs, [](const WhatIf& whatIf) { return !whatIf.changes.empty(); }));
        write->setEnabled(!whatIfs.empty() && !workspace.documents().base() &&
                          std::ranges::all_of(whatIfs, canBeWritten));
        undo->setEnabled(whatIfs.size() > 1);
        discard->setEnabled(!whatIfs.empty());
    };
    QObject::connect(&overlay, &Overlay::changed, bar, refresh);
    refresh();
}

} // namespace schedlab
