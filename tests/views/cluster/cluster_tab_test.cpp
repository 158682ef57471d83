#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/cluster/node_map.h"
#include "views/cluster/presets.h"
#include "views/theme/text.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QStatusBar>
#include <QTableView>
#include <QTest>

#include <QLabel>
#include <fmt/ranges.h>

using namespace schedlab;
using namespace schedlab::testing;

class ClusterTabTest : public QObject {
    Q_OBJECT

    /// The command is one step, leaves a document without errors, and is undone and redone to the byte.
    static void checkRoundTrip(EditingDriver& user, const std::function<void()>& command) {
        const std::string before = user.text();
        command();
        const std::string after = user.text();
        QVERIFY(after != before);
        for (const Diagnostic& problem : user.workspace().problems())
            QVERIFY2(problem.severity == Severity::Notice, toString(problem).c_str());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(qs(user.text()), qs(before));
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(qs(user.text()), qs(after));
    }

private slots:
    void aClusterIsBuiltFromNothingUndoneRedoneSavedAndReopened() {
        EditingDriver user;
        user.press(Qt::Key_N, Qt::ControlModifier);
        user.add("+ Node", "GPU Node");
        user.click("spec.taints add");
        user.type("spec.taints[0].key", "example.com/gpu");
        user.add("+ Pod", "GPU Pod");
        QCOMPARE(user.placement(), "gpu-pod-1=");
        QVERIFY(user.labelText("outcome").contains("untolerated taint"));

        user.click("Tolerations");
        user.click("spec.tolerations add");
        QCOMPARE(user.written(podRef("gpu-pod-1"), {"spec", "tolerations", 0, "key"}), "example.com/gpu");
        QCOMPARE(user.labelText("outcome"), "✓ Goes to gpu-1");

        user.add("+ Node", "General Node");
        user.type("status.allocatable.cpu", "64");
        user.add("+ Node", "General Node");
        user.add("+ Pod", "Plain Pod");
        QCOMPARE(user.placement(), "gpu-pod-1=gpu-1 pod-1=node-1");
        user.add("+ Volume", "Local Volume");
        user.type("spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values", "node-2");
        user.add("+ Volume", "Claim");
        user.clickRow("Pods", "pod-1");
        user.click("Volumes");
        user.click("spec.volumes add");
        const QString moved = "gpu-pod-1=gpu-1 pod-1=node-2";
        QCOMPARE(user.placement(), moved);

        const std::string whole = user.text();
        const int steps = 13;
        QCOMPARE(user.workspace().documents().undoStack().count(), steps);
        for (int step = 0; step < steps; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(qs(user.text()), "");
        QCOMPARE(user.placement(), "");
        QVERIFY(!user.window().isWindowModified());
        for (int step = 0; step < steps; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(qs(user.text()), qs(whole));
        QCOMPARE(user.placement(), moved);

        const QTemporaryDir folder;
        user.answerWithPath(folder.filePath("built.yaml"));
        user.click("Save");
        user.stopAnswering();
        QCOMPARE(contentOf(folder.filePath("built.yaml")).toStdString(), whole);
        EditingDriver later;
        later.answerWithPath(folder.filePath("built.yaml"));
        later.click("Open…");
        QCOMPARE(later.placement(), moved);
        QCOMPARE(later.workspace().run()->changes.size(), user.workspace().run()->changes.size());
    }

    void eachPresetIsValidAndOneStep() {
        EditingDriver user;
        user.openText(smallCluster());
        for (const Preset& preset : presets()) {
            checkRoundTrip(user, [&] { user.choose(preset.title); });
            QVERIFY2(user.labelText("formTitle").contains(preset.name), preset.title);
        }
        QVERIFY2(!(user.placement() + ' ').contains("= "), qPrintable(user.placement()));
    }

    void aPresetNodeTakesWhatAChartAsksFor() {
        EditingDriver user;
        user.openText(
            "apiVersion: v1\nkind: Pod\nmetadata: {name: chart}\nspec: {nodeSelector: {kubernetes.io/os: linux}, "
            "containers: [{name: app, image: app, resources: {requests: {ephemeral-storage: 1Gi}}}]}\n");
        user.choose("General Node");
        QCOMPARE(user.placement(), "chart=node-1");
    }

    void severalRowsAreEditedAndDeletedAsOneStep() {
        EditingDriver user;
        user.openText(smallCluster());
        user.clickTab("Cluster");
        user.clickRow("Nodes", "a");
        auto& table = user.find<QTableView>("nodesTable");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table.visualRect(table.model()->index(1, 0)).center());
        user.settle();
        QCOMPARE(user.labelText("severalCount"), "2 objects are selected.");
        user.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QWidget*>("jointTaints"), "gpu:Never");
            QVERIFY(dialog.findChild<QLabel*>("jointProblem")->text().contains("is not a taint"));
            QTest::keyClick(dialog.findChild<QWidget*>("jointTaints"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.findChild<QWidget*>("jointTaints"), "team=ml:NoSchedule");
            QTest::keyClicks(dialog.findChild<QWidget*>("jointLabels"), "disk=ssd, topology.kubernetes.io/zone-");
            QTest::keyClick(dialog.findChild<QWidget*>("jointLabels"), Qt::Key_Return);
        });
        checkRoundTrip(user, [&] { user.click("Edit Together…"); });
        for (const char* node : {"a", "b"}) {
            QCOMPARE(user.written(nodeRef(node), {"metadata", "labels", "disk"}), "ssd");
            QCOMPARE(user.written(nodeRef(node), {"metadata", "labels", names::zoneLabel.str()}), "absent");
            QCOMPARE(user.written(nodeRef(node), {"spec", "taints", 0, "value"}), "ml");
        }
        QCOMPARE(user.labelText("severalCount"), "2 objects are selected.");
        user.click("Delete All");
        QVERIFY(WindowDriver::rows(table).isEmpty());
        QCOMPARE(user.labelText("severalCount"), "");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(WindowDriver::rows(table).size(), 2);
    }

    void duplicateDeleteAndScheduleAgainAreOneStepEach() {
        EditingDriver user;
        user.openText(smallCluster());
        user.clickTab("Cluster");
        user.clickOnMap(nodeRef("a"));
        checkRoundTrip(user, [&] { user.press(Qt::Key_D, Qt::ControlModifier); });
        QCOMPARE(user.labelText("formTitle"), "Node a-2");
        QCOMPARE(qs(user.text()).count("# two are reserved"), 2);
        user.clickOnMap(nodeRef("a-2"));
        checkRoundTrip(user, [&] { user.press(Qt::Key_Delete); });
        QCOMPARE(qs(user.text()), smallCluster());
        QCOMPARE(user.labelText("formTitle"), "");

        user.clickOnMap(podRef("old"));
        checkRoundTrip(user, [&] { user.click("Schedule again"); });
        QVERIFY(user.placement().contains("old=b"));
        QCOMPARE(user.written(podRef("old"), {"spec", "nodeName"}), "absent");
    }

    void aDuplicatedNodeIsANewMachineWithItsOwnDevicesAndStaticPods() {
        const QString cluster =
            "{apiVersion: v1, kind: Node, metadata: {name: a, labels: {host: a}},\n"
            " spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule},\n"
            "                                      {key: gpu, effect: NoSchedule}]},\n"
            " status: {capacity: {cpu: 4, memory: 8Gi, pods: 9}}}\n---\n"
            "{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: a},\n"
            " spec: {drivers: [{name: disk.example.com, nodeID: a, allocatable: {count: 3}}]}}\n---\n"
            "{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: gpus},\n"
            " spec: {driver: gpu.example.com, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1},\n"
            "        devices: [{name: gpu-0}]}}\n---\n"
            "{apiVersion: v1, kind: Pod,\n"
            " metadata: {name: proxy-a, ownerReferences: [{apiVersion: v1, kind: Node, name: a, uid: u, controller: "
            "true}]},\n"
            " spec: {nodeName: a, containers: [{name: proxy, image: proxy}]}}\n";
        EditingDriver user;
        user.openText(cluster);
        user.clickTab("Cluster");
        user.clickOnMap(nodeRef("a"));
        checkRoundTrip(user, [&] { user.press(Qt::Key_D, Qt::ControlModifier); });
        QCOMPARE(user.written(nodeRef("a-2"), {"metadata", "labels", "host"}), "a-2");
        QCOMPARE(user.written(nodeRef("a-2"), {"spec", "unschedulable"}), "absent");
        QCOMPARE(user.written(nodeRef("a-2"), {"spec", "taints", 0, "key"}), "gpu");
        QCOMPARE(user.written({Kind::CSINode, {}, Symbol("a-2")}, {"spec", "drivers", 0, "allocatable", "count"}), "3");
        QCOMPARE(user.written({Kind::ResourceSlice, {}, Symbol("a-2-devices-2")}, {"spec", "pool", "name"}), "a-2");
        QCOMPARE(user.written(podRef("proxy-a-2"), {"spec", "nodeName"}), "a-2");
        user.clickOnMap(nodeRef("a-2"));
        user.press(Qt::Key_Delete);
        QCOMPARE(qs(user.text()), cluster);
    }

    void pastedManifestsAreAddedAndOtherTextIsRefused() {
        EditingDriver user;
        user.openText(smallCluster());
        QApplication::clipboard()->setText("Dear all, see you at noon");
        user.choose("Paste YAML");
        QCOMPARE(qs(user.text()), smallCluster());
        QVERIFY(user.window().statusBar()->currentMessage().contains("no Kubernetes manifest"));
        const QString pod = "# pasted\napiVersion: v1\nkind: Pod\nmetadata: {name: guest}\n"
                            "spec: {containers: [{name: app, image: nginx}]}\n";
        QApplication::clipboard()->setText(pod);
        checkRoundTrip(user, [&] { user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier); });
        QCOMPARE(qs(user.text()), smallCluster() + "---\n" + pod);
        QCOMPARE(user.labelText("formTitle"), "Pod guest");
    }

    void theSeedAndAPreferenceAreEditsOfTheScenario() {
        EditingDriver user;
        user.openText(smallCluster());
        checkRoundTrip(user, [&] { user.workspace().documents().setSeed(7); });
        checkRoundTrip(user, [&] { user.workspace().documents().preferNode("default/fresh", "a"); });
        QCOMPARE(user.workspace().run()->inputs.scenario.seed, 7U);
        QCOMPARE(user.workspace().run()->inputs.scenario.preferences.at("default/fresh"), "a");
    }

    void theMapAndThePendingPodsFollowTheCursor() {
        EditingDriver user;
        user.openSample("gpu-training.yaml");
        user.clickTab("Cluster");
        auto& map = user.find<NodeMap>("nodeMap");
        auto& pending = user.find<QTableView>("mapPending");
        user.choose("Restart");
        QVERIFY(WindowDriver::rows(pending).contains("trainer-2"));
        QVERIFY(map.rectOf(podRef("trainer-2")).isEmpty());
        user.choose("Go to the End");
        QCOMPARE(WindowDriver::rows(pending), {"llm-0"});
        QVERIFY(map.rectOf(nodeRef("gpu-b1")).contains(map.rectOf(podRef("trainer-2"))));

        user.clickOnMap(nodeRef("control-1"));
        user.press(Qt::Key_Right);
        QCOMPARE(user.workspace().selection().node, Symbol("cpu-a1"));
        user.select("groupBy", "Not grouped");
        user.type("clusterSearch", "zone=zone-c");
        QVERIFY(map.rectOf(nodeRef("gpu-b1")).isEmpty());
        QVERIFY(!map.rectOf(nodeRef("gpu-c1")).isEmpty());
    }

    void tablesSortSearchAndLeadToTheWorkloadOfAMadePod() {
        EditingDriver user;
        for (const char* name : {"nodesTable", "podsTable", "workloadsTable", "storageTable", "mapPending"})
            new QAbstractItemModelTester(user.find<QTableView>(name).model(), &user.window());
        user.openText(smallCluster());
        user.clickTab("Cluster");
        user.select("moment", "At the end");
        user.clickTab("Workloads");
        QCOMPARE(user.find<QTableView>("workloadsTable").model()->index(0, 4).data().toString(), "1 / 1");
        QCOMPARE(WindowDriver::rows(user.find<QTableView>("workloadsTable")), {"shop"});
        user.clickTab("Pods");
        auto& pods = user.find<QTableView>("podsTable");
        QHeaderView* header = pods.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(4) + 20, 8});
        user.settle();
        const QString made = WindowDriver::rows(pods).first();
        QVERIFY2(made.startsWith("shop-"), "500m sorts before 1");
        user.type("clusterSearch", "node=a APP=old");
        QCOMPARE(WindowDriver::rows(pods), {"old"});
        user.type("clusterSearch", "");
        user.clickRow("Pods", made);
        QCOMPARE(user.labelText("formTitle"), "Deployment shop");
        QVERIFY(user.labelText("outcome").contains("places 1 of 1"));
    }

    void aRequestedObjectComesForward() {
        EditingDriver user;
        user.openText(smallCluster());
        emit user.workspace().objectRequested(nodeRef("b"));
        user.settle();
        QCOMPARE(user.labelText("formTitle"), "Node b");
    }

    void anObjectOfTheBaseIsCopiedWhenEditedAndDeletedByAnEvent() {
        const auto cluster = std::make_shared<Document>();
        cluster->apply({0, 0, 0, smallCluster().toStdString()});
        const auto manifestOf = [cluster](const ObjectRef& object) {
            const auto index = cluster->find(object);
            return index ? std::optional(cluster->valueOf(*index)) : std::nullopt;
        };
        EditingDriver user;
        user.workspace().documents().setBase(
            std::make_shared<BaseLayer>(BaseLayer{"live", cluster->snapshot()->inputs.objects, manifestOf}), true);
        user.clickTab("Cluster");
        QVERIFY(user.placement().startsWith("fresh=b"));
        user.clickOnMap(nodeRef("b"));
        checkRoundTrip(user, [&] { user.click("spec.unschedulable"); });
        QVERIFY(user.placement().startsWith("fresh=a"));
        user.clickOnMap(podRef("old"));
        checkRoundTrip(user, [&] { user.click("Delete"); });
        user.select("moment", "At the end");
        QVERIFY(user.find<NodeMap>("nodeMap").rectOf(podRef("old")).isEmpty());
    }

    void numbersInNamesSortAsNumbers() {
        std::vector<std::string> names{"n-10", "n-9", "n-100", "n-1b", "n-1", "m", "n-19", "n-"};
        std::ranges::sort(names, naturalLess);
        QCOMPARE(qs(fmt::format("{}", fmt::join(names, " "))), "m n- n-1 n-1b n-9 n-10 n-19 n-100");
    }
};

SCHEDLAB_TEST(ClusterTabTest)
#include "cluster_tab_test.moc"
