#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/shell/commands.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QGlyphRun>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QScrollBar>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QTextLayout>

using namespace schedlab;
using testing::WindowDriver;

class ShellTest : public QObject {
    Q_OBJECT

    static QString cluster(const QString& cpu, const QString& morePods = {}) {
        return "{apiVersion: v1, kind: Node, metadata: {name: n1, labels: {kubernetes.io/hostname: n1}},\n"
               " status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}\n" +
               morePods + pod("web", cpu);
    }
    static QString pod(const QString& name, const QString& cpu) {
        return "---\n{apiVersion: v1, kind: Pod, metadata: {name: " + name +
               "}, spec: {containers: [{name: c, image: i, resources: {requests: {cpu: " + cpu + "}}}]}}\n";
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void everySampleOpensWithoutErrors() {
        WindowDriver user;
        QVERIFY(builtInSamples().size() >= 4);
        for (const Sample& sample : builtInSamples()) {
            user.workspace().documents().open({{sample.path}});
            user.settle();
            QVERIFY2(user.workspace().position() && !hasErrors(user.workspace().problems()), qPrintable(sample.path));
        }
    }

    void badInputIsListedAndLeavesTheLastRunAsStale() {
        WindowDriver user;
        user.openText(cluster("1"));
        auto& problems = user.find<QTableView>("problems");
        QVERIFY(!problems.isVisible());
        user.writeFile("cluster.yaml", cluster("lots"));
        user.choose("Reload");
        QVERIFY(problems.isVisible());
        QVERIFY(problems.model()->index(0, 1).data().toString().startsWith("cluster.yaml:4:"));
        QVERIFY(user.find<QLabel>("stale").isVisible());
        QCOMPARE(user.where(), "default/web Bind DefaultBinder");

        user.writeFile("cluster.yaml", cluster("2"));
        user.choose("Reload");
        QVERIFY(!problems.isVisible());
        QVERIFY(!user.find<QLabel>("stale").isVisible());

        user.openText(cluster("lots"));
        QCOMPARE(user.where(), "nowhere");
    }

    void theCursorStaysOnItsPodInANewRun() {
        WindowDriver user;
        user.openText(cluster("1"));
        user.click("Filter");
        const QString before = user.where();
        user.writeFile("cluster.yaml", cluster("1", pod("first", "1")));
        user.choose("Reload");
        QCOMPARE(user.workspace().position().detail->index, 1U);
        QCOMPARE(user.where(), before);
    }

    void theLatestInputsWinAndCancellingMarksTheRunStale() {
        WindowDriver user;
        Workspace& workspace = user.workspace();
        const auto edit = [&](const QString& yaml) {
            workspace.setInputs(loadText(yaml.toStdString()).inputs, {}, Workspace::Cause::Edited);
        };
        edit(cluster("1", pod("first", "1")));
        edit(cluster("1"));
        user.settle();
        QCOMPARE(workspace.run()->cycles.size(), 1U);
        edit(cluster("1", pod("first", "1")));
        user.choose("Cancel");
        QCOMPARE(workspace.run()->cycles.size(), 1U);
        QVERIFY(workspace.isStale());
    }

    void aDroppedFileOpensAndBecomesRecent() {
        WindowDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.writeFile("a&b.yaml", cluster("1")))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        user.settle();
        QCOMPARE(user.where(), "default/web Bind DefaultBinder");
        auto& recent = user.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().first()->text().startsWith("a&&b.yaml"));
    }

    void lookAndLayoutAreRemembered() {
        {
            WindowDriver user;
            user.window().rememberLayout();
            user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
            user.choose("Larger Text");
            user.choose("Queue");
            user.window().close();
        }
        theme::apply(false, 100);
        applySavedLook();
        {
            WindowDriver user;
            user.window().rememberLayout();
            QVERIFY(theme::isDark());
            QVERIFY(theme::scaled(100) > 100);
            QVERIFY(!user.find<QDockWidget>("Queue").isVisible());
        }
        theme::apply(false, 100);
    }

    void presentingGivesNothingAwayAndPutsAllBack() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        const auto& cycles = user.find<QTableView>("cycles");
        user.press(Qt::Key_F11);
        QCOMPARE(WindowDriver::rows(cycles, TrailingRole)[1], "");
        user.press(Qt::Key_PageDown);
        QVERIFY(user.where().startsWith("default/llm-0 PreEnqueue"));
        user.press(Qt::Key_Escape);
        QVERIFY(cycles.isVisible());
        QVERIFY(!user.workspace().hidesFuture());
        QCOMPARE(theme::scaled(100), 100);
    }

    void theProgramSavesAScreenshotOrRefuses_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("a dump") << QStringList{qs(testing::sourcePath("tests/conformance/shop/shop-dump.json"))} << "";
        QTest::newRow("no file") << QStringList{"missing.yaml"} << "missing.yaml";
        QTest::newRow("no pod") << QStringList{"--pod", "shop/nobody"} << "there is no pod shop/nobody";
        QTest::newRow("no tab") << QStringList{"--tab", "nothing"} << "use one of: overview, cycle";
        QTest::newRow("no option") << QStringList{"--nonsense"} << "nonsense";
    }
    void theProgramSavesAScreenshotOrRefuses() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, complaint);
        const QTemporaryDir folder;
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(QCoreApplication::applicationDirPath() + "/schedlab", arguments << "--screenshot" << "out.png");
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), complaint.isEmpty() ? 0 : 2);
        QVERIFY(program.readAllStandardError().contains(complaint.toUtf8()));
        QCOMPARE(QImage(folder.filePath("out.png")).size(), complaint.isEmpty() ? QSize(1600, 900) : QSize(0, 0));
    }

    void aNewDocumentAfterOneWithAConfigClearsEveryTab() {
        WindowDriver user;
        user.openSample("lessons/15-multipoint.yaml");
        user.pressTabKey("Compare");
        user.openText("kind: [");
        QVERIFY(user.find<QLabel>("compareHeadline").text().startsWith("Open a workload"));
        user.openSample("lessons/15-multipoint.yaml");
        user.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(user.where(), "nowhere");
    }

    void aSuggestedFileNameHasOneEnding() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.pressTabKey("Compare");
        user.choose("Save Comparison as HTML…");
        QCOMPARE(user.find<QLineEdit>("fileNameEdit").text(), "comparison.html");
    }

    void anErrorDoesNotMoveTheTextThatIsBeingTyped() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.pressTabKey("YAML");
        const auto top = [&user] { return user.find<QWidget>("yamlEditor").mapToGlobal(QPoint()).y(); };
        const int before = top();
        user.typeKeys("[");
        QVERIFY(user.find<QLabel>("stale").isVisible());
        QCOMPARE(top(), before);
    }

    void theCursorsCycleStaysInViewWhenRowsGrow() {
        WindowDriver user;
        user.workspace().selectPodInNextRun({Kind::Pod, Symbol("shop"), Symbol("db-2")});
        user.window().resize(1280, 720);
        user.openSample("shop.yaml");
        const auto& list = user.find<QTableView>("cycles");
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
        user.window().resize(1100, 640);
        user.settle();
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    }

    void aNameIsSetLetterForLetter() {
        WindowDriver user;
        QTextLayout name("5x2", user.find<QTableView>("cycles").font());
        name.beginLayout();
        name.createLine();
        name.endLayout();
        const QGlyphRun glyphs = name.glyphRuns().first();
        QCOMPARE(glyphs.glyphIndexes(), glyphs.rawFont().glyphIndexesForString("5x2"));
    }

    void allExtensionPointsFitASmallProfilesTab() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.window().resize(1240, 640);
        user.pressTabKey("Profiles");
        QCOMPARE(user.find<QTableView>("pluginGrid").horizontalScrollBar()->maximum(), 0);
    }
};

SCHEDLAB_TEST(ShellTest)
#include "shell_test.moc"
