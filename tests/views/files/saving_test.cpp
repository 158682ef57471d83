#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/files/recovery_copy.h"
#include "views/theme/text.h"
#include "views/widgets/save_file.h"

#include <QDir>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class SavingTest : public QObject {
    Q_OBJECT

    static QString edited() { return smallCluster().replace("cpu: 4   #", "cpu: 6   #"); }

    static void makeEdit(EditingDriver& user) {
        user.clickTab("Cluster");
        user.clickRow("Nodes", "a");
        user.type("status.allocatable.cpu", "6");
    }

    static QStringList recoveryCopies() { return QDir(recoveryFolder()).entryList({"*.unsaved"}); }

private slots:
    void saveWritesOnlyTheFileThatChanged() {
        EditingDriver user;
        const QString other = user.writeFile("other.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: x}}");
        const QString path = user.writeFile("cluster.yaml", QChar(0xfeff) + smallCluster());
        const auto untouched = std::filesystem::last_write_time(other.toStdString());
        user.workspace().documents().open({{other, path}});
        user.settle();
        makeEdit(user);
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), "\xef\xbb\xbf" + edited().toUtf8());
        QVERIFY(std::filesystem::last_write_time(other.toStdString()) == untouched);
        QVERIFY(!user.window().isWindowModified());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.window().isWindowModified());
    }

    void unsavedWorkIsDroppedOnlyAfterAsking() {
        EditingDriver user;
        const QString path = user.openText(smallCluster());
        makeEdit(user);
        user.answerWithButton("Cancel");
        QVERIFY(!user.window().close());
        user.answerWithButton("Don't Save");
        user.choose("Reload");
        QCOMPARE(qs(user.text()), smallCluster());
        makeEdit(user);
        user.answerWithButton("Save");
        user.choose("New");
        QCOMPARE(qs(user.text()), "");
        QCOMPARE(contentOf(path), edited().toUtf8());
        QCOMPARE(user.questions().filter("cluster.yaml").size(), 3);
    }

    void aFailedSaveSaysWhyAndKeepsTheWork() {
        EditingDriver user;
        const QString path = user.openText(smallCluster());
        makeEdit(user);
        QVERIFY(QFileInfo(path).dir().removeRecursively());
        user.answerWithButton("Save");
        user.answerWithButton("OK");
        user.choose("New");
        QVERIFY2(user.questions().last().contains("No such file"), qPrintable(user.questions().last()));
        QCOMPARE(qs(user.text()), edited());

        const QTemporaryDir elsewhere;
        user.answerWithPath(elsewhere.filePath("rescued"));
        user.choose("Save As…");
        QCOMPARE(contentOf(elsewhere.filePath("rescued.yaml")), edited().toUtf8());
        QCOMPARE(user.workspace().documents().title(), "rescued.yaml");
    }

    void aChangeOnDiskIsNoticedAndNotOverwrittenUnasked() {
        EditingDriver user;
        const QString path = user.openText(smallCluster());
        makeEdit(user);
        const QString theirs = smallCluster() + "# theirs\n";
        user.writeFile("cluster.yaml", theirs);
        QTRY_VERIFY_WITH_TIMEOUT(user.labelText("diskNoticeText").contains("cluster.yaml has changed"), 60'000);
        user.answerWithButton("Cancel");
        user.click("Save");
        QCOMPARE(contentOf(path), theirs.toUtf8());
        user.answerWithButton("Don't Save");
        user.click("Reload");
        QCOMPARE(qs(user.text()), theirs);
        QCOMPARE(user.labelText("diskNoticeText"), "");
    }

    void workIsRestoredAfterACrash() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.yaml");
        {
            EditingDriver user;
            QVERIFY(QFile::copy(user.writeFile("kept.yaml", smallCluster()), path));
            user.workspace().documents().open({{path}});
            user.settle();
            makeEdit(user);
            user.settle();
            const auto isKept = [] {
                const auto copy = RecoveryCopy::read(recoveryFolder() + '/' + recoveryCopies().value(0));
                return copy && copy->changed.first().text == edited().toUtf8();
            };
            QTRY_VERIFY_WITH_TIMEOUT(isKept(), 60'000);
            QCOMPARE(EditingDriver().labelText("recoveryNoticeText"), ""); // Its window is alive.
            // What a crash leaves: the copy, with no living owner.
            QVERIFY(QFile::copy(recoveryFolder() + '/' + recoveryCopies().first(), recoveryFolder() + "/left.unsaved"));
        }
        QCOMPARE(recoveryCopies(), {"left.unsaved"});
        EditingDriver user;
        QVERIFY(user.labelText("recoveryNoticeText").contains("kept.yaml"));
        user.click("Restore");
        QCOMPARE(qs(user.text()), edited());
        QCOMPARE(contentOf(path), smallCluster().toUtf8());
        user.click("Save");
        QCOMPARE(contentOf(path), edited().toUtf8());
        QCOMPARE(recoveryCopies(), QStringList());
    }

    void restoringKeepsWhatChangedOnDiskSince() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.yaml");
        {
            EditingDriver user;
            QVERIFY(QFile::copy(user.writeFile("kept.yaml", smallCluster()), path));
            user.workspace().documents().open({{path}});
            user.settle();
            makeEdit(user);
            RecoveryCopy copy = RecoveryCopy::of(user.workspace().documents());
            copy.takeMoreText(user.workspace().documents().document());
            QVERIFY(QDir().mkpath(recoveryFolder()) && copy.write(recoveryFolder() + "/left.unsaved"));
        }
        const QString theirs = smallCluster() + "# theirs\n";
        QVERIFY(!writeFileAtomically(path.toStdString(), theirs.toStdString()));
        EditingDriver user;
        user.answerWithButton("Cancel");
        user.click("Restore");
        QCOMPARE(recoveryCopies(), {"left.unsaved"});
        user.answerWithButton("Keep Both");
        user.click("Restore");
        QCOMPARE(qs(user.text()), theirs);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), theirs.toUtf8());
        QCOMPARE(contentOf(path + ".recovered"), edited().toUtf8());
        QTRY_COMPARE(recoveryCopies(), QStringList());
    }

    void nodesGoIntoTheUsersManifestsOnlyAfterAsking() {
        EditingDriver user;
        const QString own = "# mine\napiVersion: v1\nkind: Pod\nmetadata: {name: web}\n"
                            "spec: {containers: [{name: c, image: i}]}\n";
        const QString path = user.openText(own);
        user.workspace().documents().edit("Add", [](Edit& edit) {
            Value node = Value::map({{"apiVersion", "v1"}, {"kind", "Node"}});
            node["metadata"]["name"] = "a";
            node["status"]["capacity"]["cpu"] = 1;
            edit.add({&node, 1});
        });
        user.settle();
        user.answerWithButton("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY2(user.questions().value(0).contains("add 1 Node to cluster.yaml"),
                 qPrintable(user.questions().value(0)));
        QCOMPARE(contentOf(path), own.toUtf8());

        const QTemporaryDir folder;
        user.answerWithButton("Save Separately…");
        user.answerWithPath(folder.filePath("nodes.yaml"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.settle();
        QCOMPARE(contentOf(path), own.toUtf8());
        QVERIFY(contentOf(folder.filePath("nodes.yaml")).contains("kind: Node"));
        QCOMPARE(user.placement(), "web=a");
        QVERIFY(!user.window().isWindowModified());
    }

    void theExportedPlacementLeavesNothingToSchedule() {
        EditingDriver user;
        user.openText(smallCluster());
        const QTemporaryDir folder;
        const QString path = folder.filePath("placed.yaml");
        user.answerWithPath(path);
        user.choose("Export the Final Placement…");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
        user.workspace().documents().open({{path}});
        user.settle();
        QCOMPARE(user.written(podRef("fresh"), {"spec", "nodeName"}), "b");
        QVERIFY(!hasErrors(user.workspace().problems()));
        QCOMPARE(user.placement(), "");
    }

    void aFailedSaveInTheBackgroundSaysWhy() {
        EditingDriver user;
        std::optional<bool> outcome;
        user.answerWithButton("OK");
        saveInBackground(
            &user.window(), user.writeFile("no-folder", {}) + "/report.html", [] { return "text"; },
            [&outcome](bool isSaved) { outcome = isSaved; });
        QTRY_VERIFY(outcome == false);
        QVERIFY(user.questions().value(0).contains("cannot save"));
    }
};

SCHEDLAB_TEST(SavingTest)
#include "saving_test.moc"
