#include "views/files/editing_commands.h"
#include "views/files/notice_bar.h"
#include "views/files/recovery_copy.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"

#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

namespace schedlab {
namespace {

constexpr int recoveryDelayMilliseconds = 1500;

/// A recovery copy's file, and the lock that tells other windows that its owner is alive.
struct RecoverySlot {
    explicit RecoverySlot(const QString& file) : path(file), lock(file + ".lock") { lock.setStaleLockTime(0); }

    QString path;
    QLockFile lock;
};

/// Keeps this window's copy up to date, and removes it once there is nothing unsaved, or the window has closed.
class RecoveryKeeper final : public QObject {
public:
    explicit RecoveryKeeper(Shell& shell)
        : QObject(&shell),
          m_shell(shell),
          m_documents(shell.workspace().documents()),
          m_slot(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".unsaved") {
        m_delay.setSingleShot(true);
        m_delay.setInterval(recoveryDelayMilliseconds);
        connect(&m_delay, &QTimer::timeout, this, &RecoveryKeeper::keep);
        connect(&m_documents, &DocumentHost::saved, this, &RecoveryKeeper::keep);
        m_nextSlice.setSingleShot(true);
        connect(&m_nextSlice, &QTimer::timeout, this, &RecoveryKeeper::copyOn);
        connect(&m_documents, &DocumentHost::changed, this, [this] {
            m_nextSlice.stop();
            if (!m_delay.isActive())
                m_delay.start();
        });
    }

    ~RecoveryKeeper() override {
        m_job.reset(); // Waits for a copy that is being written.
        QFile::remove(m_slot.path);
    }

    void keep() {
        m_nextSlice.stop();
        m_copy = RecoveryCopy::of(m_documents);
        copyOn();
    }

    void copyOn() {
        if (m_copy.takeMoreText(m_documents.document()))
            m_nextSlice.start(1);
        else
            write(std::exchange(m_copy, {}));
    }

    void write(RecoveryCopy copy) {
        if (!m_slot.lock.isLocked() && copy.changed.isEmpty())
            return;
        if (!m_slot.lock.isLocked() && !(QDir().mkpath(recoveryFolder()) && m_slot.lock.tryLock())) {
            complain();
            return;
        }
        m_job->start(
            [copy = std::move(copy), path = m_slot.path](const std::stop_token&) {
                if (copy.changed.isEmpty())
                    QFile::remove(path);
                return copy.changed.isEmpty() || copy.write(path);
            },
            [this](bool isKept) {
                if (!isKept)
                    complain();
            });
    }

    /// Makes a copy that a crash has left this window's own.
    void takeOver(const QString& path) {
        if (m_slot.lock.isLocked() || m_slot.lock.tryLock()) {
            QFile::remove(m_slot.path);
            QFile::rename(path, m_slot.path);
        }
    }

private:
    void complain() {
        if (!std::exchange(m_hasComplained, true))
            showStatus(m_shell,
                       tr("⚠ Cannot write to %1, so unsaved work would not survive a crash.").arg(recoveryFolder()));
    }

    Shell& m_shell;
    DocumentHost& m_documents;
    RecoverySlot m_slot;
    QTimer m_delay;
    QTimer m_nextSlice;
    RecoveryCopy m_copy;
    std::unique_ptr<JobSlot> m_job = std::make_unique<JobSlot>(this);
    bool m_hasComplained = false;
};

/// Offers the copies whose windows are gone, newest first. One that is left unanswered stays for next time.
class RecoveryOffer final : public QObject {
public:
    RecoveryOffer(Shell& shell, RecoveryKeeper& keeper)
        : QObject(&shell), m_shell(shell), m_keeper(keeper), m_bar(new NoticeBar("recoveryNotice")) {
        m_bar->addButton(tr("Restore"), [this] { restore(); });
        m_bar->addButton(tr("Discard"), [this] {
            QFile::remove(m_slot->path);
            offerNext();
        });
        shell.addBanner(m_bar);
        offerNext();
    }

private:
    void offerNext() {
        m_bar->hide();
        m_copy.reset();
        m_slot.reset();
        for (const QFileInfo& found : QDir(recoveryFolder()).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
            m_copy =
                m_slot.emplace(found.filePath()).lock.tryLock() ? RecoveryCopy::read(found.filePath()) : std::nullopt;
            if (m_copy) {
                m_bar->say(tr("Schedlab ended with unsaved changes to %1, from %2.")
                               .arg(m_copy->title, QLocale().toString(m_copy->time, QLocale::ShortFormat)));
                return;
            }
            m_slot.reset();
        }
    }

    /// Asks what becomes of the edits to files that someone has changed since. False if nothing is to be restored.
    bool settleConflicts(const QStringList& paths) {
        if (paths.isEmpty())
            return true;
        QStringList names;
        for (const QString& path : paths)
            names << QFileInfo(path).fileName();
        QMessageBox box(
            QMessageBox::Warning, tr("Changed on Disk"),
            tr("%1 changed on disk after the unsaved changes were made.\n\nKeep Both leaves what is on disk, "
               "and writes the recovered text beside it, with the ending .recovered. Use Recovered shows "
               "that text instead, and saving it replaces the changes on disk.")
                .arg(names.join(", ")),
            QMessageBox::Cancel, &m_shell);
        box.setTextFormat(Qt::PlainText);
        QPushButton* keepBoth = box.addButton(tr("&Keep Both"), QMessageBox::AcceptRole);
        const QPushButton* useRecovered = box.addButton(tr("&Use Recovered"), QMessageBox::DestructiveRole);
        box.setDefaultButton(keepBoth);
        box.exec();
        return box.clickedButton() == useRecovered ||
               (box.clickedButton() == keepBoth &&
                std::ranges::all_of(paths, [this](const QString& path) { return setAside(path); }));
    }

    bool setAside(const QString& path) {
        QString beside = path + ".recovered";
        for (int number = 2; QFileInfo::exists(beside); ++number)
            beside = QString("%1.%2.recovered").arg(path, QString::number(number));
        const auto file = std::ranges::find(m_copy->changed, path, &RecoveryCopy::File::name);
        const std::optional<std::string> problem = writeFileAtomically(beside.toStdString(), file->text.toStdString());
        showStatus(m_shell, problem ? "⚠ " + qs(*problem) : tr("The recovered text is in %1").arg(beside));
        if (!problem) {
            QFile::setPermissions(beside, QFile::permissions(path));
            m_copy->changed.erase(file);
        }
        return !problem;
    }

    void restore() {
        DocumentHost& documents = m_shell.workspace().documents();
        if (!m_shell.mayDiscard())
            return;
        disconnect(m_opening);
        // Queued, so that all views have seen the files before they change.
        m_opening = connect(
            &documents, &DocumentHost::opened, this,
            [this, &documents] {
                disconnect(m_opening);
                if (!m_copy || documents.files().paths != m_copy->remainingFiles().paths ||
                    !settleConflicts(m_copy->overtakenIn(documents.document())) ||
                    !documents.edit(tr("Restore Unsaved Changes"), [this](Edit& edit) { m_copy->restoreInto(edit); }))
                    return;
                m_keeper.takeOver(m_slot->path);
                if (m_copy->changed.isEmpty())
                    m_keeper.keep();
                offerNext();
            },
            Qt::QueuedConnection);
        documents.open(m_copy->remainingFiles());
    }

    Shell& m_shell;
    RecoveryKeeper& m_keeper;
    NoticeBar* m_bar;
    std::optional<RecoverySlot> m_slot;
    std::optional<RecoveryCopy> m_copy;
    QMetaObject::Connection m_opening;
};

} // namespace

void installRecovery(Shell& shell) {
    new RecoveryOffer(shell, *new RecoveryKeeper(shell));
}

} // namespace schedlab
