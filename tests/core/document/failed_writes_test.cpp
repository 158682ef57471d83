#include "core/document/edits.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace schedlab;
using namespace schedlab::testing;

/// Every save, export and snapshot of the window goes through writeFileAtomically(); the commands only print.
class FailedWritesTest : public QObject {
    Q_OBJECT

    /// What `work` returns in a process of its own, which may change its limits, its user and its mounts.
    static QString inChild(const std::function<QString()>& work) {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0)
            return "no pipe";
        const pid_t child = ::fork();
        if (child == 0) {
            const QByteArray said = work().toUtf8();
            ::_exit(::write(ends[1], said.data(), said.size()) == said.size() ? 0 : 1);
        }
        ::close(ends[1]);
        QFile pipe;
        const QString said = pipe.open(ends[0], QIODevice::ReadOnly, QFile::AutoCloseHandle) ? pipe.readAll() : "";
        int status = 0;
        ::waitpid(child, &status, 0);
        return WIFSIGNALED(status) ? "killed" : said;
    }

    static void limitFileSize(void (*onExcess)(int)) {
        const rlimit small{1000, 1000};
        std::signal(SIGXFSZ, onExcess);
        setrlimit(RLIMIT_FSIZE, &small);
    }

    std::string path() const { return m_folder->filePath("a.yaml").toStdString(); }

    /// The folder's files, hidden ones too, and whether a.yaml is as it was.
    QString state() const {
        Diagnostics ignored;
        const std::optional<SourceFile> file = readSourceFile(path(), ignored);
        return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).join(' ') +
               (file && file->text == podYaml("a") ? " is whole" : " is damaged");
    }

    /// The error, without the path, and the state after it.
    QString save() {
        const QString problem = QString::fromStdString(m_document.save(0).value_or("saved"));
        return problem.section(": ", 1) + "; " + state() + (m_document.isModified(0) ? "" : "; the edit is lost");
    }

    std::optional<QTemporaryDir> m_folder;
    Document m_document;

private slots:
    void init() {
        m_folder.emplace();
        m_document = *Document::open({{}, {{"f", podYaml("a")}}});
        QVERIFY(m_document.save(0));
        QVERIFY(!m_document.saveAs(0, path()));
        QCOMPARE(m_document.manifest(0).location.file.str(), path());
        m_document.apply({0, 0, 0, std::string(1U << 20U, '#') + '\n'});
    }

    void aWriteThatFailsHalfWay() {
        QCOMPARE(inChild([this] { return limitFileSize(SIG_IGN), save(); }), "File too large; a.yaml is whole");
    }

    void aFullDisk() {
        const QString said = inChild([this]() -> QString {
            if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
                ::mount("tmpfs", qPrintable(m_folder->path()), "tmpfs", 0, "size=256k") != 0)
                return "no mount";
            return writeFileAtomically(path(), podYaml("a")) ? "no first save" : save();
        });
        if (said == "no mount")
            SKIP_OUTSIDE_CI("Only root can mount a small disk");
        QCOMPARE(said, "No space left on device; a.yaml is whole");
    }

    void aReadOnlyFolderOrFile() {
        const auto saveWith = [this](mode_t folder, mode_t file) {
            ::chmod(path().c_str(), file);
            ::chmod(qPrintable(m_folder->path()), folder);
            constexpr uid_t nobody = 65534; // Permissions do not bind root.
            const QString said =
                inChild([this] { return ::geteuid() != 0 || ::setuid(nobody) == 0 ? save() : "root"; });
            ::chmod(qPrintable(m_folder->path()), 0700);
            return said;
        };
        QCOMPARE(saveWith(0555, 0666), "no file can be made in its folder: Permission denied; a.yaml is whole");
        QCOMPARE(saveWith(0777, 0444), "Permission denied; a.yaml is whole");
    }

    void aKillHalfWay() {
        QCOMPARE(inChild([this] { return limitFileSize([](int) { ::raise(SIGKILL); }), save(); }), "killed");
        QVERIFY(state().endsWith("a.yaml is whole"));
        const int unnamed = ::open(qPrintable(m_folder->path()), O_TMPFILE | O_WRONLY, 0600);
        if (unnamed < 0 || ::close(unnamed) != 0 || !QFile::exists("/proc/self/fd"))
            SKIP_OUTSIDE_CI("Here a draft needs a name, and so stays after a kill");
        QCOMPARE(state(), "a.yaml is whole");
    }

    void aCommandSaysThatItsOutputIsLost_data() {
        QTest::addColumn<QString>("command");
        for (const char* target : {">/dev/full", ">&-"})
            for (const char* command : {"simulate -f \"$1\"", "simulate -f \"$1\" -o json", "snapshot -f \"$1\"",
                                        "config export preset:default", "--version"})
                QTest::addRow("%s %s", command, target) << QString("\"$0\" %1 %2").arg(command, target);
    }
    void aCommandSaysThatItsOutputIsLost() {
        QFETCH(QString, command);
        QProcess shell;
        shell.start("sh", {"-c", command, QCoreApplication::applicationDirPath() + "/schedlab-cli",
                           QString::fromStdString(sourcePath("samples/spreading.yaml"))});
        QVERIFY(shell.waitForFinished(-1));
        QVERIFY(shell.readAllStandardError().contains("error: cannot write to standard output: "));
        QCOMPARE(shell.exitCode(), 2);
    }
};

SCHEDLAB_TEST(FailedWritesTest)
#include "failed_writes_test.moc"
