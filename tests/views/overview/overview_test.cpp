#include "tests/support/test_registry.h"
#include "tests/views/support/overview_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/cycle/matrix_model.h"
#include "views/overview/pool_map.h"
#include "views/overview/survey.h"
#include "views/shell/commands.h"
#include "views/theme/names.h"
#include "views/theme/text.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class OverviewTest : public QObject {
    Q_OBJECT

    static const Survey& surveyOf(WindowDriver& user) { return *user.window().findChild<Survey*>(); }
    static const Matrix& matrixOf(WindowDriver& user) {
        return qobject_cast<MatrixModel*>(user.find<QTableView>("matrix").model())->matrix();
    }
    static QString nodesInPools(int count) {
        QString text;
        for (int node = 0; node < count; ++node)
            text += QString("---\n{apiVersion: v1, kind: Node, metadata: {name: n%1, uid: u%1, labels: "
                            "{kubernetes.io/hostname: n%1, eks.amazonaws.com/nodegroup: p%2, "
                            "topology.kubernetes.io/zone: z%3}},"
                            " status: {allocatable: {cpu: 4, memory: 8Gi, pods: 9}}}\n")
                        .arg(node)
                        .arg(node / 3 % 5)
                        .arg(node % 3);
        return text;
    }

private slots:
    void theFirstSampleOpensOnItsWorstProblem() {
        OverviewDriver user;
        const QAbstractItemModelTester tester(user.find<QTableView>("workloads").model());
        user.openSample("managed-cluster.yaml");
        QCOMPARE(user.window().currentTabTitle(), "Overview");
        QStringList troubled = user.troubled();
        QCOMPARE(user.selectedWorkload(), troubled.value(0));
        troubled.sort();
        QCOMPARE(troubled, QStringList({"checkout", "ranker", "session-cache"}));

        user.clickWorkload("shop", "checkout");
        QCOMPARE(user.labelText("overviewHeadline").simplified(),
                 "shop/checkout each pod requests 1.5 CPU and 3Gi of memory · selects pool general");
        QCOMPARE(surveyOf(user).verdictFor("general")->kind, PoolStanding::Kind::Blocked);
        QCOMPARE(surveyOf(user).verdictFor("gpu")->kind, PoolStanding::Kind::NotMeant);

        user.clickWorkload("data", "orders-db");
        QCOMPARE(surveyOf(user).verdictFor("memory")->reason, "Runs 3 pods");
        QCOMPARE(surveyOf(user).verdictFor("general")->reason, "Not selected");
    }

    void aDaemonSetIsBlockedInThePoolThatItsPodsWaitFor() {
        OverviewDriver user;
        user.openDump("gke-broken");
        user.clickWorkload("observability", "disk-prober");
        QCOMPARE(surveyOf(user).verdictFor("memory")->kind, PoolStanding::Kind::Blocked);
        QCOMPARE(surveyOf(user).verdictFor("memory")->reason, "Pending for 6 nodes");
        QCOMPARE(surveyOf(user).verdictFor("general")->kind, PoolStanding::Kind::NotMeant);
    }

    void aFewPendingPodsAndALessonOpenOnTheCycle() {
        OverviewDriver user;
        for (const char* sample : {"gpu-training.yaml", "lessons/05-node-affinity.yaml"}) {
            user.openSample("managed-cluster.yaml");
            user.openSample(sample);
            QCOMPARE(user.window().currentTabTitle(), "Cycle");
        }
    }

    void theMapFillsItsRoom_data() {
        QTest::addColumn<int>("nodes");
        for (const int nodes : {3, 40, 400, 5000})
            QTest::addRow("%d", nodes) << nodes;
    }
    void theMapFillsItsRoom() {
        QFETCH(int, nodes);
        OverviewDriver user({1280, 720});
        user.openText(nodesInPools(nodes));
        const auto& map = user.find<PoolMap>("poolMap");
        QCOMPARE(map.verticalScrollBar()->maximum(), 0);
        QVERIFY(map.poolLayout().height > map.height() / 3);
        user.clickNode(nodes - 1);
        QCOMPARE(user.workspace().selection().node, user.estate().nodes.back().node->meta.name);
        QVERIFY2(user.why().contains("Free: 4 of 4 CPU, 8 of 8 GiB"), qPrintable(user.why()));
    }

    void duringTheFirstRunNoTabSaysThatThereAreNoNodes() {
        OverviewDriver user;
        user.clickTab("Cluster");
        user.workspace().documents().open({{firstSample}});
        QVERIFY(user.labelText("clusterProgress").startsWith("Reading"));
        QVERIFY(!user.find<QWidget>("nodeMap").isVisible());
        user.settle();
        QVERIFY(user.find<QWidget>("nodeMap").isVisible());
    }

    void oneSearchFindsAWorkloadAPoolANodeAndAPod() {
        OverviewDriver user;
        user.openSample("managed-cluster.yaml");
        user.clickTab("YAML");
        user.search("grafana");
        QCOMPARE(user.window().currentTabTitle(), "Overview");
        QCOMPARE(user.selectedWorkload(), "grafana");
        user.search("spot");
        QCOMPARE(surveyOf(user).selectedPool(), "spot");
        const NodeTile node = user.estate().nodes[4];
        user.search(node.label);
        QCOMPARE(user.workspace().selection().node, node.node->meta.name);
        user.search("data/orders-db-2");
        QVERIFY(user.where().startsWith("data/orders-db-2 "));
        QCOMPARE(user.window().currentTabTitle(), "Cycle");
    }

    void aRunningPodGetsItsOwnCycle() {
        OverviewDriver user;
        user.openText(smallCluster());
        const RunPtr run = user.workspace().run();
        user.search("old");
        QCOMPARE(user.where(), "default/old Bind DefaultBinder");
        QVERIFY(user.labelText("cycleNotice").contains("already running"));
        const QModelIndex cell = user.matrixIndex("b", ExtensionPoint::Score, "NodeResourcesFit");
        user.clickCell(user.find<QTableView>("matrix"), cell.row(), cell.column());
        QVERIFY2(user.why().contains("NodeResourcesFit on b"), qPrintable(user.why()));
        user.search("fresh");
        QCOMPARE(user.workspace().run(), run);
        QCOMPARE(user.labelText("cycleNotice"), "");
    }

    void theMatrixFoldsTheNodesOfAPoolThatFailAlike() {
        OverviewDriver user;
        user.openSample("managed-cluster.yaml");
        user.search("orders-db-0");
        const auto& view = user.find<QTableView>("matrix");
        const auto rowOf = [&](const char* pool) {
            int row = 0;
            while (matrixOf(user).pool(row).str() != pool)
                ++row;
            return row;
        };
        QCOMPARE(rowOf("memory"), 0);
        const int rows = matrixOf(user).rowCount();
        const int row = rowOf("spot");
        QCOMPARE(view.model()->headerData(row, Qt::Vertical).toString(), "4 nodes");
        const auto* model = qobject_cast<MatrixModel*>(view.model());
        QCOMPARE(model->freeAmount(0, 0), 3920 - 250);
        QHeaderView* names = view.verticalHeader();
        QTest::mouseClick(names->viewport(), Qt::LeftButton, {},
                          {names->width() / 2, names->sectionViewportPosition(row) + 8});
        user.settle();
        QCOMPARE(matrixOf(user).rowCount(), rows + 3);
    }

    void theClustersOwnMessageIsCompared() {
        const QString dump =
            "{apiVersion: v1, kind: Node, metadata: {name: n1, uid: a}, status: {allocatable: {cpu: %1, pods: "
            "9}}}\n---\n"
            "{apiVersion: v1, kind: Pod, metadata: {name: web, uid: b},\n"
            " spec: {containers: [{name: c, image: i, resources: {requests: {cpu: 2}}}]},\n"
            " status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '%2'}]}}";
        OverviewDriver user;
        user.openText(dump.arg("4", "0/1 nodes are available: <b>no</b>."));
        QVERIFY2(user.why().contains("It fits on n1.") && user.why().contains("said something else"),
                 qPrintable(user.why()));
        QVERIFY(user.why().contains("<b>no</b>"));
        user.openText(dump.arg("1", ""));
        user.openText(dump.arg("1", qs(user.workspace().run()->cycles.front().message)));
        QVERIFY2(user.why().contains("The cluster's scheduler says the same"), qPrintable(user.why()));
    }

    void aFirstStartOffersFourWaysIn() {
        OverviewDriver user;
        user.workspace().documents().open({{firstSample}});
        user.window().welcome();
        user.settle();
        user.click("Write a profile");
        QCOMPARE(user.window().currentTabTitle(), "Profiles");
        user.click("Connect");
        user.click("Cancel");
        reactivate(user.window());
        user.click("Open files");
        user.click("Cancel");
        reactivate(user.window());
        user.click("Take a lesson");
        QVERIFY(user.workspace().run()->inputs.scenario.lesson);
        QVERIFY(!user.find<QWidget>("startBar").isVisible());
    }

    void aNameKeepsWhatTellsItFromItsNeighbours_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QStringList>("labels");
        QTest::newRow("EKS") << QStringList{"ip-10-0-3-17.eu-west-1.compute.internal",
                                            "ip-10-1-3-17.eu-west-1.compute.internal",
                                            "ip-10-0-143-217.eu-west-1.compute.internal"}
                             << QStringList{"0-3-17", "1-3-17", "143-217"};
        QTest::newRow("GKE") << QStringList{"gke-prod-general-1a2b3c4d-x7k2", "gke-prod-spot-9f8e7d6c-m4zq"}
                             << QStringList{"x7k2", "m4zq"};
        QTest::newRow("AKS") << QStringList{"aks-apps-1234-vmss00000a", "aks-system-5678-vmss00000a",
                                            "aks-apps-1234-vmss00000b"}
                             << QStringList{"1234-vmss00000a", "5678-vmss00000a", "vmss00000b"};
        QTest::newRow("short") << QStringList{"gpu-a1", "node-2"} << QStringList{"gpu-a1", "node-2"};
    }
    void aNameKeepsWhatTellsItFromItsNeighbours() {
        QFETCH(QStringList, names);
        QFETCH(QStringList, labels);
        QCOMPARE(distinctiveNames(names), labels);
    }

    void aPodsNameLosesItsHashBeforeItsWorkload() {
        const QFontMetrics metrics{QFont()};
        const QString wanted = "slot-booking-…x2kfp";
        QCOMPARE(fittedName("slot-booking-7d9c6b5f48-x2kfp", metrics, metrics.horizontalAdvance(wanted) + 2), wanted);
    }
};

SCHEDLAB_TEST(OverviewTest)
#include "overview_test.moc"
