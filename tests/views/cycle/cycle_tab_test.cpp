#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/cycle/heatmap_bins.h"
#include "views/cycle/matrix_model.h"
#include "views/plots/plot.h"
#include "views/widgets/entry_list.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

using namespace schedlab;
using testing::WindowDriver;

class CycleTabTest : public QObject {
    Q_OBJECT

    static void clickCycle(WindowDriver& user, const QString& pod) {
        auto& cycles = user.find<QTableView>("cycles");
        user.clickCell(cycles, static_cast<int>(WindowDriver::rows(cycles).indexOf(pod)));
    }
    static const Matrix& matrixOf(WindowDriver& user) {
        return qobject_cast<MatrixModel*>(user.find<QTableView>("matrix").model())->matrix();
    }
    static QString nodeInRow(WindowDriver& user, int row) {
        return user.find<QTableView>("matrix").model()->headerData(row, Qt::Vertical).toString();
    }

private slots:
    void stepsThroughASample() {
        WindowDriver user;
        user.choose("GPU training: filters, scores and a pod that fits nowhere");
        user.click("Restart");
        QCOMPARE(user.where(), "default/trainer-2 PreEnqueue SchedulingGates");
        QCOMPARE(user.matrixText("gpu-c1", ExtensionPoint::Filter, "NodeResourcesFit"), "");

        while (user.workspace().position().step().point < ExtensionPoint::Filter)
            user.click("Extension point ▸");
        QCOMPARE(user.matrixText("gpu-c1", ExtensionPoint::Filter, "NodeResourcesFit"), "✕");
        QVERIFY(user.matrixText("gpu-c1").contains("nvidia.com/gpu"));
        QCOMPARE(user.matrixText("gpu-c2", ExtensionPoint::Filter, "NodeName"), "·");
        QCOMPARE(user.matrixText("control-1", ExtensionPoint::Filter, "NodeResourcesFit"), "(✕)");
        QCOMPARE(user.matrixText("gpu-b2", ExtensionPoint::Score, "TaintToleration"), "");

        // The spot node has one untolerated PreferNoSchedule taint: 1 raw, which is the worst, so 0 normalized.
        user.press(Qt::Key_F7);
        user.press(Qt::Key_F7);
        QCOMPARE(user.matrixText("gpu-b2", ExtensionPoint::Score, "TaintToleration"), "1");
        user.press(Qt::Key_F7);
        QVERIFY(user.where().contains("NormalizeScore"));
        QCOMPARE(user.matrixText("gpu-b2", ExtensionPoint::Score, "TaintToleration"), "0");
        QCOMPARE(user.matrixText("gpu-a1", ExtensionPoint::Score, "NodeResourcesFit"), "50");
        user.click("Weighted");
        QCOMPARE(user.matrixText("gpu-a1", ExtensionPoint::Score, "TaintToleration"), "300");
        QCOMPARE(nodeInRow(user, 0), "gpu-b1");
        QCOMPARE(user.matrixText("gpu-b1"), "630");

        user.click("Step Back");
        QCOMPARE(user.matrixText("gpu-b2", ExtensionPoint::Score, "TaintToleration"), "1");
        QCOMPARE(user.matrixText("gpu-a1"), "");

        user.click("Run to a Breakpoint or the End");
        QVERIFY(!user.workspace().cursor().canGoForward());
        QCOMPARE(user.where(), "default/llm-0 PostFilter DefaultPreemption");
        QVERIFY(WindowDriver::rows(user.find<QTableView>("queue")).contains("Unschedulable · 1"));
    }

    void everyStepCanBeTakenBack_data() {
        QTest::addColumn<int>("key");
        QTest::newRow("plugin") << int{Qt::Key_F6};
        QTest::newRow("point") << int{Qt::Key_F7};
        QTest::newRow("cycle") << int{Qt::Key_F8};
    }
    void everyStepCanBeTakenBack() {
        QFETCH(int, key);
        WindowDriver user;
        user.openSample("preemption.yaml");
        for (const char* view : {"matrix", "cycles", "queue", "preemption", "problems"})
            new QAbstractItemModelTester(user.find<QTableView>(view).model(), &user.window());
        QStringList trail;
        while (user.workspace().cursor().canGoForward()) {
            trail << user.where();
            user.press(static_cast<Qt::Key>(key));
        }
        QVERIFY(trail.size() >= 2);
        while (!trail.isEmpty()) {
            user.press(static_cast<Qt::Key>(key), Qt::ShiftModifier);
            QCOMPARE(user.where(), trail.takeLast());
        }
    }

    void steppingByPluginPassesOverThoseThatAreSkipped() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.click("PreFilter");
        for (int press = 0; press < 4; ++press)
            user.press(Qt::Key_F6);
        QCOMPARE(user.where(), "default/trainer-2 Filter NodeResourcesFit");
        user.press(Qt::Key_F6);
        QVERIFY(user.where().contains("PreScore"));
    }

    void bindingStepsShowTheirNotes() {
        WindowDriver user;
        user.openSample("shop.yaml");
        clickCycle(user, "db-0");
        for (const char* point : {"Reserve", "PreBind"}) {
            user.click(point);
            QVERIFY2(user.find<QLabel>("pluginCalls").text().contains("data-db-0"), point);
        }
    }

    void quickStepsAreNotLost() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        for (int press = 0; press < 3; ++press)
            QTest::keyClick(&user.window(), Qt::Key_F8);
        user.settle();
        QCOMPARE(user.workspace().position().detail->index, 3U);
    }

    void clicksJumpToACycleAndAPoint() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        clickCycle(user, "trainer-3");
        user.click("PreFilter");
        QVERIFY(user.where().startsWith("default/trainer-3 PreFilter"));
        QVERIFY(user.find<QLabel>("pluginCalls").text().contains("Skip"));
        QCOMPARE(user.matrixText("gpu-a1", ExtensionPoint::Filter, "NodePorts"), "no such cell");
        user.click("Skipped plugins");
        QCOMPARE(user.matrixText("gpu-a1", ExtensionPoint::Filter, "NodePorts"), "skip");
    }

    void searchesAndSorts() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        QTest::keyClicks(&user.find<QLineEdit>("nodeSearch"), "zone=ZONE-B");
        QCOMPARE(matrixOf(user).rowCount(), 2);
        QHeaderView* header = user.find<QTableView>("matrix").horizontalHeader();
        const int column = matrixOf(user).columnOf(ExtensionPoint::Score, Symbol("TaintToleration"));
        const QPoint title(header->sectionViewportPosition(column) + header->sectionSize(column) / 2,
                           header->height() / 2);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, title);
        QCOMPARE(nodeInRow(user, 0), "gpu-b1");
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, title);
        QCOMPARE(nodeInRow(user, 0), "gpu-b2");

        user.click("failuresOnly");
        QCOMPARE(WindowDriver::rows(user.find<QTableView>("cycles")), QStringList({"llm-0", "llm-0"}));
    }

    void onlyADoubleClickOnANameOpensANode() {
        WindowDriver user;
        user.choose("GPU training: filters, scores and a pod that fits nowhere");
        QTest::keyClicks(&user.find<QLineEdit>("nodeSearch"), "gpu-a1");
        user.settle();
        const QHeaderView* names = user.find<QTableView>("matrix").verticalHeader();
        const QSignalSpy requests(&user.workspace(), &Workspace::objectRequested);
        const QPoint belowTheRows(5, names->length() + 2);
        QVERIFY(names->viewport()->rect().contains(belowTheRows));
        QTest::mouseDClick(names->viewport(), Qt::LeftButton, {}, belowTheRows);
        QCOMPARE(requests.size(), 0);
        QTest::mouseDClick(names->viewport(), Qt::LeftButton, {}, {5, names->length() / 2});
        QCOMPARE(requests.size(), 1);
    }

    void aTieCanBeSettledAnotherWay() {
        WindowDriver user;
        user.openSample("spreading.yaml");
        QVERIFY(user.workspace().position());
        const QString winner = nodeInRow(user, 0);
        const NodeDetail other = matrixOf(user).node(1);
        QVERIFY(other.isBest);
        auto& tie = user.find<QLabel>("tie");
        QVERIFY(tie.isVisible());
        tie.setFocus();
        QTest::keyClick(&tie, Qt::Key_Tab);
        user.press(Qt::Key_Return);
        QVERIFY(nodeInRow(user, 0) != winner);
        QCOMPARE(user.workspace().position().cycle().node, other.index);
    }

    void showsPreemptionAndWhatThePodWaitsFor() {
        WindowDriver user;
        user.openSample("preemption.yaml");
        auto& table = user.find<QTableView>("preemption");
        QVERIFY(table.isVisible());
        QCOMPARE(WindowDriver::rows(table).first(), "★ node-1");
        QCOMPARE(table.model()->index(0, 1).data().toString(), "report-0 (10)");
        QVERIFY(user.find<QLabel>("preemptionRule").text().contains("3 candidates"));
        const auto& queue = user.find<QTableView>("queue");
        QVERIFY(WindowDriver::rows(queue, SubtitleRole)
                    .value(WindowDriver::rows(queue).indexOf("checkout"))
                    .startsWith("waits"));
        user.click("Filter");
        QVERIFY(!table.isVisible());
        for (int row = 1; row < queue.model()->rowCount(); ++row)
            QCOMPARE(queue.rowHeight(row), queue.rowHeight(0));
    }

    void oneOutlierSurvivesBinning() {
        WindowDriver user;
        user.openSample("large-cluster.yaml");
        const Matrix& matrix = matrixOf(user);
        const int outlier = matrix.rowOf(Symbol("node-257"));
        QCOMPARE(matrix.node(outlier).fate, NodeFate::NotSampled);
        QCOMPARE(user.matrixText("node-257", ExtensionPoint::Filter, "NodeName"), "○");
        const MatrixColumn& fit = matrix.columns()[matrix.columnOf(ExtensionPoint::Score, Symbol("NodeResourcesFit"))];
        for (const int bins : {1, 7, 100, 300})
            QCOMPARE(std::ranges::count(representativeRows(matrix, fit, bins), outlier), 1);
    }

    void aClickOnABarSelectsItsCell() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        auto* canvas = user.find<Plot>("scoreBars").findChild<QWidget*>();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() / 5, 42});
        QCOMPARE(user.find<QTableView>("matrix").currentIndex(),
                 user.matrixIndex("gpu-b1", ExtensionPoint::Score, "TaintToleration"));
    }
};

SCHEDLAB_TEST(CycleTabTest)
#include "cycle_tab_test.moc"
