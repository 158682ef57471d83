#include "views/files/editing_commands.h"
#include "views/files/notice_bar.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QAbstractButton>
#include <QDateTime>
#include <QFileInfo>

namespace schedlab {
namespace {

/// Looks every second: a file system watcher loses a file that an editor replaces, and sees nothing over a network.
class DiskWatch final : public QObject {
public:
    explicit DiskWatch(Shell& shell)
        : QObject(&shell), m_documents(shell.workspace().documents()), m_bar(new NoticeBar("diskNotice")) {
        m_reload = m_bar->addButton(tr("Reload"), [this, &shell] {
            if (shell.mayDiscard())
                m_documents.reload();
        });
        m_bar->addButton(tr("Keep Mine"), [this] {
            m_dismissed = m_noticed;
            m_bar->hide();
        });
        shell.addBanner(m_bar);
        auto* timer = new QTimer(this);
        timer->start(1000);
        connect(timer, &QTimer::timeout, this, &DiskWatch::look);
        connect(&m_documents, &DocumentHost::opened, this, &DiskWatch::look);
        connect(&m_documents, &DocumentHost::saved, this, &DiskWatch::look);
    }

private:
    void look() {
        const Document& document = m_documents.document();
        QList<QFileInfo> changed;
        m_noticed.clear();
        for (std::size_t file = 0; file < document.fileCount(); ++file) {
            if (!document.changedOnDisk(file))
                continue;
            const QFileInfo& info = changed.emplace_back(qs(document.file(file).path.string()));
            m_noticed += QString("%1 %2 %3\n").arg(file).arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
        }
        if (changed.isEmpty() || m_noticed == m_dismissed) {
            m_bar->hide();
            return;
        }
        const bool isGone = changed.size() == 1 && !changed.first().exists();
        m_reload->setVisible(!isGone && m_documents.canReload());
        m_bar->say(changed.size() > 1 ? tr("⚠ %1 of the open files have changed on disk.").arg(changed.size())
                   : isGone           ? tr("⚠ %1 has been removed from disk.").arg(changed.first().fileName())
                                      : tr("⚠ %1 has changed on disk.").arg(changed.first().fileName()));
    }

    DocumentHost& m_documents;
    NoticeBar* m_bar;
    QAbstractButton* m_reload;
    /// The state of the changed files, so that a further change is noticed again.
    QString m_noticed;
    QString m_dismissed;
};

} // namespace

void installDiskWatch(Shell& shell) {
    new DiskWatch(shell);
}

} // namespace schedlab
