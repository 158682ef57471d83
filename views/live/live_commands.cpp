#include "views/live/live_commands.h"

#include "core/snapshot/redaction.h"
#include "views/live/connect_dialog.h"
#include "views/live/live_bar.h"
#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <sstream>

namespace schedlab {
namespace {

constexpr const char* kubeconfigSetting = "live/kubeconfig";

/// The actions that need a cluster.
class LiveCommands final : public QObject {
public:
    LiveCommands(Shell& shell, LiveSession& session) : QObject(&shell), m_shell(shell), m_session(session) {
        m_menu = shell.addSubmenu(MenuGroup::FileOpen, Shell::tr("Live Cl&uster"));
        m_freeze =
            m_menu->addAction(Shell::tr("Freeze"), this, [this] { m_session.setFollowing(!m_session.isFollowing()); });
        m_record = m_menu->addAction(Shell::tr("Record"), this, [this] {
            if (m_session.recordedEvents())
                m_session.stopRecording();
            else
                m_session.startRecording();
        });
        m_record->setToolTip(Shell::tr("Keep the cluster's changes as timed events, to replay them"));
        m_menu->addAction(Shell::tr("Load Scheduler Config…"), this, [this] { loadConfig(); });
        QAction* save = m_menu->addAction(Shell::tr("Save Snapshot…"), this, [this] { saveSnapshot(false); });
        m_menu->addAction(Shell::tr("Save Redacted Snapshot…"), this, [this] { saveSnapshot(true); });
        QAction* leave = m_menu->addAction(Shell::tr("Disconnect"), this, [this] {
            if (mayDropRecording())
                m_session.disconnectFromCluster();
        });
        shell.addBanner(new LiveBar(session, {m_freeze, m_record, save, leave}));
        connect(&session, &LiveSession::changed, this, [this] { refresh(); });
        connect(&session, &LiveSession::recordingEnded, this,
                [this](const Snapshot& recording) { saveRecording(recording); });
        shell.addDiscardGuard([this] { return mayDropRecording(); });
        refresh();
    }

private:
    void refresh() {
        m_menu->menuAction()->setEnabled(m_session.state() != nullptr);
        m_freeze->setText(m_session.isFollowing() ? Shell::tr("Freeze") : Shell::tr("Follow"));
        m_record->setText(m_session.recordedEvents() ? Shell::tr("Stop Recording…") : Shell::tr("Record"));
        for (QAction* action : {m_freeze, m_record})
            action->setEnabled(m_session.isConnected());
    }

    bool mayDropRecording() const {
        return m_session.recordedEvents().value_or(0) == 0 ||
               QMessageBox::question(
                   &m_shell, Shell::tr("Recording"),
                   Shell::tr("A recording is under way, and is lost if the connection ends. Go on?")) ==
                   QMessageBox::Yes;
    }

    void loadConfig() {
        DocumentHost& documents = m_shell.workspace().documents();
        const QString path =
            QFileDialog::getOpenFileName(&m_shell, Shell::tr("Load Scheduler Config"), {}, manifestFileFilter());
        if (!path.isEmpty() && m_shell.mayDiscard())
            documents.open({documents.files().paths, path});
    }

    void askForPath(const QString& name, const std::function<void(const QString&)>& chosen) const {
        askWhereToSave(&m_shell, name, {Shell::tr("YAML (*.yaml)"), Shell::tr("JSON (*.json)")}, chosen);
    }

    /// With the user's own objects and config, as the window shows it.
    void saveSnapshot(bool redact) {
        askForPath(redact ? "redacted" : "snapshot", [this, redact](const QString& path) {
            const Document& document = m_shell.workspace().documents().document();
            if (m_session.state() && document.snapshot()->ok())
                write(snapshotOf(document, m_session.state()->snapshot), path, redact);
            else
                tell(QMessageBox::Warning, Shell::tr("Nothing was saved: fix the errors in your own files first."))
                    ->open();
        });
    }

    void saveRecording(const Snapshot& recording) {
        askForPath("recording", [this, recording](const QString& path) {
            write(recording, path, false,
                  [this, path, recording](bool isSaved) { isSaved ? offerReplay(path) : saveRecording(recording); });
        });
    }

    void offerReplay(const QString& path) {
        QMessageBox* box = tell(QMessageBox::Information, Shell::tr("The recording is saved. Opening it replays it."));
        box->addButton(Shell::tr("Stay Live"), QMessageBox::RejectRole);
        QPushButton* replay = box->addButton(Shell::tr("Replay Now"), QMessageBox::AcceptRole);
        connect(replay, &QPushButton::clicked, this, [this, path] {
            if (!m_shell.mayDiscard())
                return;
            m_shell.workspace().documents().startEmpty();
            m_shell.workspace().documents().open({{path}});
        });
        box->open();
    }

    void write(Snapshot snapshot, const QString& path, bool redact, const std::function<void(bool)>& done = {}) {
        const auto findings = std::make_shared<Diagnostics>();
        const auto content = [saved = std::make_shared<const Snapshot>(std::move(snapshot)), path, redact, findings] {
            const SnapshotFormat format = path.endsWith(".json") ? SnapshotFormat::Json : SnapshotFormat::Yaml;
            std::ostringstream text;
            if (redact)
                *findings = writeRedactedSnapshot(text, *saved, format);
            else
                writeSnapshot(text, *saved, format);
            return std::move(text).str();
        };
        saveInBackground(&m_shell, path, content, [this, findings, done](bool isSaved) {
            for (const Diagnostic& finding : isSaved ? *findings : Diagnostics())
                tell(QMessageBox::Warning, Shell::tr("Saved, but %1.").arg(qs(finding.message)))->open();
            if (done)
                done(isSaved);
        });
    }

    QMessageBox* tell(QMessageBox::Icon icon, const QString& text) const {
        return makeMessageBox(&m_shell, icon, Shell::tr("Live Cluster"), text);
    }

    Shell& m_shell;
    LiveSession& m_session;
    QMenu* m_menu = nullptr;
    QAction* m_freeze = nullptr;
    QAction* m_record = nullptr;
};

/// The dialog deletes itself when it closes.
ConnectDialog* openConnectDialog(Shell& shell, LiveSession& session, const QString& kubeconfig,
                                 const FileSet& files = {}) {
    auto* dialog = new ConnectDialog(session, kubeconfig, files, &shell);
    QObject::connect(dialog, &QDialog::accepted, &shell,
                     [dialog] { QSettings().setValue(kubeconfigSetting, dialog->kubeconfig()); });
    dialog->open();
    return dialog;
}

} // namespace

void connectToCluster(Shell& shell, LiveSession& session, const QString& kubeconfig, const QString& context,
                      const FileSet& files, const std::function<void(const QString& problem)>& onEnd) {
    ConnectDialog* dialog = openConnectDialog(shell, session, kubeconfig, files);
    QObject::connect(dialog, &QDialog::accepted, &shell, [onEnd] { onEnd({}); });
    QObject::connect(dialog, &ConnectDialog::problemShown, &shell, onEnd);
    dialog->connectTo(context);
}

void askAndConnect(Shell& shell, LiveSession& session) {
    if (shell.mayDiscard())
        openConnectDialog(shell, session, QSettings().value(kubeconfigSetting).toString());
}

LiveSession& installLive(Shell& shell) {
    auto* session = new LiveSession(shell.workspace(), &shell);
    QAction* connect = shell.addCommand(MenuGroup::FileOpen, Shell::tr("Connect to a &Cluster…"),
                                        QKeySequence("Ctrl+K"), [&shell, session] { askAndConnect(shell, *session); });
    connect->setIcon(themedIcon("connect"));
    shell.addToToolBar(ToolGroup::File, connect, Shell::tr("Connect…"));
    new LiveCommands(shell, *session);
    QObject::connect(session, &LiveSession::connected, &shell, [&shell] {
        shell.showTab(Shell::tr("Overview"));
        shell.focusCurrentTab();
    });
    return *session;
}

} // namespace schedlab
