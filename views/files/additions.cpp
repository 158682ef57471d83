#include "views/files/additions.h"

#include "core/base/one_of.h"
#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include <map>

namespace schedlab {
namespace {

/// The manifests of a file that stand for the cluster or the run, if the file had nothing of that sort before.
std::vector<std::size_t> additionsTo(const Document& document, std::size_t file) {
    const std::vector<Symbol>& before = document.savedKinds(file);
    const auto isSurrounding = [](Symbol kind) {
        return isOneOf(kind.str(), {"Node", "CSINode", "ResourceSlice", "Scenario", "KubeSchedulerConfiguration"});
    };
    std::vector<std::size_t> additions;
    if (document.file(file).path.empty() || !document.isModified(file) || before.empty() ||
        std::ranges::count(before, Symbol("Node")) > 0)
        return additions;
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (const Symbol kind = document.manifest(index).kind;
            document.place(index).file == file && isSurrounding(kind) && std::ranges::count(before, kind) == 0)
            additions.push_back(index);
    return additions;
}

QString summaryOfAdditions(const Document& document, const std::vector<std::size_t>& additions) {
    std::map<std::string, qint64> counts;
    for (const std::size_t index : additions)
        ++counts[document.manifest(index).kind.str()];
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << countText(count, qs(kind));
    return parts.join(", ");
}

/// As they are written, with their comments, where that can stand alone.
std::string textOfAdditions(const Document& document, const std::vector<std::size_t>& additions) {
    std::string text;
    for (const std::size_t index : additions) {
        const ManifestPlace& place = document.place(index);
        const bool standsAlone = place.piece->form == Piece::Form::YamlDocument && place.manifest->path.empty();
        const std::string own = standsAlone ? std::string(place.piece->of(document.file(place.file).text))
                                            : toYaml(document.typedValueOf(index));
        text += fmt::format("{}{}{}", own.starts_with("---") ? "" : "---\n", own, own.ends_with('\n') ? "" : "\n");
    }
    return text;
}

/// The new file; empty if nothing was moved.
QString moveAdditions(Shell& shell, DocumentHost& documents, const QFileInfo& from,
                      const std::vector<std::size_t>& additions) {
    QFileDialog dialog(&shell, Shell::tr("Save Separately"), from.path(), manifestFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile(from.baseName() + "-cluster.yaml");
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().first();
    const Document& document = documents.document();
    std::optional<std::string> problem;
    for (std::size_t file = 0; file < document.fileCount(); ++file)
        if (std::error_code ignored; std::filesystem::equivalent(path.toStdString(), document.file(file).path, ignored))
            problem = fmt::format("cannot save {}: it is one of the open files", path.toStdString());
    if (!problem)
        problem = writeFileAtomically(path.toStdString(), textOfAdditions(document, additions));
    if (problem) {
        showStatus(shell, "⚠ " + qs(*problem));
        return {};
    }
    const bool isMoved = documents.edit(Shell::tr("Move to Another File"), [&](Edit& edit) {
        for (auto index = additions.rbegin(); index != additions.rend() && !edit.hasFailed(); ++index)
            edit.apply(deleteManifest(edit.document(), *index));
    });
    return isMoved ? path : QString();
}

} // namespace

std::optional<QStringList> settleAdditions(Shell& shell, DocumentHost& documents) {
    QStringList separateFiles;
    for (std::size_t file = 0; file < documents.document().fileCount(); ++file) {
        const std::vector<std::size_t> additions = additionsTo(documents.document(), file);
        if (additions.empty())
            continue;
        const QFileInfo info(qs(documents.document().file(file).path.string()));
        QMessageBox box(QMessageBox::Question, Shell::tr("Added for the Simulation"),
                        Shell::tr("Saving would add %1 to %2.\n\nA file that you give to kubectl should not hold them.")
                            .arg(summaryOfAdditions(documents.document(), additions), info.fileName()),
                        QMessageBox::Cancel, &shell);
        box.setTextFormat(Qt::PlainText);
        QPushButton* separately = box.addButton(Shell::tr("Save &Separately…"), QMessageBox::AcceptRole);
        const QPushButton* here = box.addButton(Shell::tr("&Add to This File"), QMessageBox::DestructiveRole);
        separately->setEnabled(documents.canReload());
        box.setDefaultButton(separately);
        box.exec();
        if (box.clickedButton() == here)
            continue;
        if (box.clickedButton() != separately ||
            separateFiles.emplace_back(moveAdditions(shell, documents, info, additions)).isEmpty())
            return std::nullopt;
    }
    return separateFiles;
}

} // namespace schedlab
