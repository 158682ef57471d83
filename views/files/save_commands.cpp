#include "core/document/job_trace.h"
#include "core/document/placement_export.h"
#include "views/files/additions.h"
#include "views/files/editing_commands.h"
#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"
#include "views/workspace/document_host.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace schedlab {
namespace {

/// Up to these sizes, saving and exporting take less time than a dialog about it would.
constexpr std::size_t largestQuickFile = 2U << 20U;
constexpr std::size_t mostQuickObjects = 200;

class SaveCommands final : public QObject {
public:
    explicit SaveCommands(Shell& shell)
        : QObject(&shell), m_shell(shell), m_workspace(shell.workspace()), m_documents(m_workspace.documents()) {
        shell.addCommand(MenuGroup::FileNew, tr("&New"), QKeySequence::New, [this] { startNew(); });
        QAction* save = shell.addCommand(MenuGroup::FileSave, tr("&Save"), QKeySequence::Save, [this] { saveAll(); });
        save->setIcon(themedIcon("save"));
        shell.addToToolBar(ToolGroup::File, save);
        shell.addCommand(MenuGroup::FileSave, tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [this] { saveOneAs(); });
        QAction* placement =
            shell.addCommand(MenuGroup::FileSave, tr("&Export the Final Placement…"), {}, [this] { askToExport(); });
        placement->setEnabled(false);
        connect(&m_workspace, &Workspace::problemsChanged, this,
                [this, placement] { placement->setEnabled(m_workspace.run() && !m_workspace.isStale()); });
        shell.addDiscardGuard([this] { return mayDiscard(); });
    }

private:
    const Document& document() const { return m_documents.document(); }
    QString nameOf(std::size_t file) const { return QFileInfo(qs(document().file(file).name)).fileName(); }

    int ask(QMessageBox::Icon icon, const QString& title, const QString& text, QMessageBox::StandardButtons buttons,
            QMessageBox::StandardButton preferred) const {
        QMessageBox box(icon, title, text, buttons, &m_shell);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(preferred);
        if (QAbstractButton* discard = box.button(QMessageBox::Discard))
            discard->setText(tr("&Don't Save"));
        return box.exec();
    }

    void startNew() {
        if (!m_shell.mayDiscard())
            return;
        m_documents.startEmpty();
        m_shell.showTab("Cluster");
    }

    bool mayDiscard() {
        if (!m_documents.isModified())
            return true;
        QStringList names;
        for (std::size_t file = 0; file < document().fileCount(); ++file)
            if (document().isModified(file))
                names << nameOf(file);
        const int answer = ask(QMessageBox::Warning, tr("Unsaved Changes"),
                               tr("Save the changes to %1?\n\nThey are lost otherwise.").arg(names.join(", ")),
                               QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveAll());
    }

    /// Writes only the files that have changed. False if one of them is not saved.
    bool saveAll() {
        const std::optional<QStringList> separateFiles = settleAdditions(m_shell, m_documents);
        if (!separateFiles || !saveChangedFiles())
            return false;
        if (!separateFiles->isEmpty())
            m_documents.open({m_documents.files().paths + *separateFiles, m_documents.files().config});
        return true;
    }

    bool saveChangedFiles() {
        for (std::size_t file = 0; file < document().fileCount(); ++file) {
            const bool hasPath = !document().file(file).path.empty();
            const bool isWanted = document().isModified(file) ||
                                  (document().fileCount() == 1 && (!hasPath || document().changedOnDisk(file)));
            if (isWanted && !(hasPath ? mayOverwrite(file) && write(file, {}) : saveAs(file)))
                return false;
        }
        return true;
    }

    bool mayOverwrite(std::size_t file) const {
        std::error_code ignored;
        if (!document().changedOnDisk(file) || !std::filesystem::exists(document().file(file).path, ignored))
            return true;
        return ask(QMessageBox::Warning, tr("Changed on Disk"),
                   tr("%1 has changed on disk since it was read. Saving replaces those changes.").arg(nameOf(file)),
                   QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
    }

    void saveOneAs() {
        QStringList names;
        for (std::size_t file = 0; file < document().fileCount(); ++file)
            names << qs(document().file(file).name);
        bool accepted = true;
        const QString chosen = names.size() == 1
                                   ? names.first()
                                   : QInputDialog::getItem(&m_shell, tr("Save As"), tr("Which of the open files?"),
                                                           names, 0, false, &accepted);
        if (accepted)
            saveAs(names.indexOf(chosen));
    }

    bool saveAs(std::size_t file) {
        const std::filesystem::path& path = document().file(file).path;
        const QString ending = nameOf(file).endsWith(".json") ? "json" : "yaml";
        QFileDialog dialog(&m_shell, tr("Save As"), {}, manifestFileFilter());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(ending);
        dialog.selectFile(!path.empty()                       ? qs(path.string())
                          : isJobTrace(document().file(file)) ? nameOf(file).section('.', 0, 0) + ".yaml"
                          : nameOf(file).contains('.')        ? nameOf(file)
                                                              : "cluster.yaml");
        return dialog.exec() == QDialog::Accepted && write(file, dialog.selectedFiles().first());
    }

    bool write(std::size_t file, const QString& path) {
        const Offload wait = [&](const std::function<void()>& work) {
            waitForWork(m_shell, tr("Saving %1…").arg(nameOf(file)), Cancelling::Refused,
                        [&work](const std::stop_token&) { work(); });
        };
        const bool isLarge = document().file(file).text.size() > largestQuickFile;
        const std::optional<std::string> problem = m_documents.save(file, path, isLarge ? wait : Offload());
        if (problem)
            ask(QMessageBox::Critical, tr("Not Saved"),
                tr("%1\n\nNothing on disk has changed, and your changes are still here. Save As can put them "
                   "elsewhere.")
                    .arg(qs(*problem)),
                QMessageBox::Ok, QMessageBox::Ok);
        else
            showStatus(m_shell, tr("Saved %1").arg(nameOf(file)));
        return !problem;
    }

    void askToExport() {
        askWhereToSave(&m_shell, "placement", {tr("Kubernetes manifests (*.yaml)")}, [this](const QString& path) {
            // Queued, so that the file dialog has closed.
            QMetaObject::invokeMethod(this, [this, path] { exportTo(path); }, Qt::QueuedConnection);
        });
    }

    void exportTo(const QString& path) {
        const RunPtr run = m_workspace.inputRun();
        if (!run || m_workspace.isStale() || !m_workspace.activity().text.isEmpty()) {
            showStatus(m_shell, tr("⚠ Not exported: the run has not caught up with the input. Try again."));
            return;
        }
        const auto text = std::make_shared<std::string>();
        const auto work = [&](const std::stop_token& stop) { *text = exportPlacement(document(), *run, stop); };
        if (run->inputs.objects.size() <= mostQuickObjects)
            work({});
        else if (!waitForWork(m_shell, tr("Writing out the placement…"), Cancelling::Allowed, work))
            return;
        saveInBackground(&m_shell, path, [text] { return std::move(*text); });
    }

    Shell& m_shell;
    Workspace& m_workspace;
    DocumentHost& m_documents;
};

} // namespace

void installSaving(Shell& shell) {
    new SaveCommands(shell);
}

} // namespace schedlab
