#include "core/api/devices.h"
#include "core/api/storage.h"
#include "core/document/document.h"
#include "core/questions/history/run_history.h"
#include "core/questions/why/second_look.h"
#include "core/simulation/branch.h"
#include "core/simulation/pools/machines.h"
#include "core/simulation/pools/new_nodes.h"
#include "core/simulation/workload_status.h"
#include "core/snapshot/snapshot.h"
#include "tests/core/pools/fleet_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;
using namespace fleet_texts;

class PoolsTest : public QObject {
    Q_OBJECT

    /// "agent:2/2 web:3/5": the placed and the wanted pods.
    static QString counts(const Run& run) {
        QStringList words;
        for (const WorkloadStatus& status : workloadStatuses(run))
            words << QString::fromStdString(
                fmt::format("{}:{}/{}", status.workload.name, status.placed, status.wanted));
        return words.join(' ');
    }
    static QString member(const QString& name, const QString& zone) {
        return node(name, "eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: " + zone);
    }

private slots:
    void aNodeKeepsBackWhatItsProviderDoes_data() {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("allocatable");
        QTest::newRow("EKS") << "instanceType: m6i.2xlarge" << "7910m 30562Mi 58";
        QTest::newRow("EKS, small") << "instanceType: t3.medium" << "1930m 3402Mi 17";
        QTest::newRow("GKE") << "provider: gke, cpu: 8, memory: 32Gi" << "7910m 28334Mi 110";
        QTest::newRow("AKS") << "provider: aks, cpu: 4, memory: 16Gi, maxPods: 30" << "3860m 15289Mi 30";
    }
    void aNodeKeepsBackWhatItsProviderDoes() {
        QFETCH(QString, machine);
        const Inputs inputs = inputsOf(pools("{name: p, " + machine + '}'));
        const ResourceList has = poolsAmong(inputs.objects).front().nodes.front()->allocatable;
        QTEST(QString::fromStdString(fmt::format("{}m {}Mi {}", has.get(names::cpu).milliValue(),
                                                 has.get(names::memory).value() >> 20, has.get(names::pods).value())),
              "allocatable");
    }

    void aDescribedClusterRunsAnOrdinaryChart() {
        const QString claims = "replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: "
                               "[ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]";
        const RunPtr run = runOf(pools("{name: general, zones: 3, nodes: 3, cpu: 4, memory: 16Gi}") +
                                 workload("StatefulSet", "db", claims, "ephemeral-storage: 1Gi",
                                          "nodeSelector: {kubernetes.io/os: linux, kubernetes.io/arch: amd64}") +
                                 deployment("web", 12, "cpu: 900m") + workload("DaemonSet", "agent", "", "cpu: 500m"));
        QCOMPARE(counts(*run), "agent:3/3 db:3/3 web:9/12");
    }

    void daemonSetsGetAGrownPoolBeforePendingPods() {
        const QString cluster = member("n1", "a") + workload("DaemonSet", "agent", "", "cpu: 1") +
                                pod("late", {}, requests("cpu: 3500m")) +
                                pod("old", "nodeName: n1", requests("cpu: 3"));
        QCOMPARE(counts(*runOf(cluster + pools("{name: main, nodes: 2}"))), "agent:2/2 late:0/1 old:1/1");
        const RunPtr run = runOf(cluster);
        QCOMPARE(counts(*branch(*run, atRest(*run), {change::AddNodes{Symbol("main")}})), "agent:2/2 late:0/1 old:1/1");
    }

    void shrinkingTakesTheEmptiestNodeOfTheLargestZone() {
        const Inputs inputs = inputsOf(member("n1", "a") + member("n2", "a") + member("n3", "b") +
                                       pod("p", "nodeName: n1") + pools("{name: main, nodes: 2}"));
        const std::vector<Pool> found = poolsAmong(inputs.objects);
        const std::vector<NodePtr>& left = found.at(0).nodes;
        QCOMPARE(left.size(), 2U);
        QCOMPARE(left[0]->meta.name.str(), "n1");
        QCOMPARE(left[1]->meta.name.str(), "n3");
    }

    void aNewNodeBringsItsStaticPodsDriversAndZoneLabels() {
        const RunPtr run =
            simulate(load({.paths = {testing::sourcePath("tests/fleet/dumps/gke-broken.yaml.gz")}}).inputs);
        const Symbol zone("europe-west4-c");
        const std::vector<ObjectPtr> made = newNodes(*run->finalCluster, {Symbol("gpu"), 1, zone});
        QCOMPARE(made.size(), 3U);
        QCOMPARE(made[0]->meta.labels.get(Symbol("topology.gke.io/zone")), zone);
        QCOMPARE(made[0]->meta.labels.get(names::hostnameLabel).str(), "gpu-new");
        QVERIFY(made[1]->kind == Kind::CSINode);
        QCOMPARE(made[2]->meta.name.str(), "kube-proxy-gpu-new");
    }

    void nodesWithoutAPoolLabelAreGroupedByLikeness() {
        const QString gpu = "nvidia.com/gpu: 4";
        const auto answer =
            ask("pools", node("cpu-1") + node("cpu-2") + node("gpu-a1", {}, {}, gpu) + node("gpu-b1", {}, {}, gpu));
        QCOMPARE(columns(answer.fields["pools"], {"name", "nodes"}), "cpu:2 gpu:2");
    }

    void devicesOfADriverCountAsGpusAndComeWithANewNode() {
        const QString devices =
            "---\napiVersion: resource.k8s.io/v1\nkind: DeviceClass\nmetadata: {name: gpu.example.com}\nspec: {}\n"
            "---\napiVersion: resource.k8s.io/v1\nkind: ResourceSlice\nmetadata: {name: s}\nspec: {driver: "
            "gpu.example.com, "
            "nodeName: n1, pool: {name: n1, generation: 1, resourceSliceCount: 1}, devices: [{name: a}, {name: b}]}\n"
            "---\napiVersion: resource.k8s.io/v1\nkind: ResourceClaimTemplate\nmetadata: {name: one}\nspec: {spec: "
            "{devices: "
            "{requests: [{name: r, exactly: {deviceClassName: gpu.example.com}}]}}}\n";
        const QString cluster =
            member("n1", "a") + devices +
            deployment("train", 5, "cpu: 100m", "resourceClaims: [{name: g, resourceClaimTemplateName: one}]");
        const auto listing = ask("pools", cluster);
        QCOMPARE(listing.fields["pools"].items()[0]["gpus"]["requested"].text(), "2");
        QCOMPARE(columns(ask("plan", cluster).fields["add"], {"pool", "count"}), "main:2");
        const HistorySample last = historyOf(*runOf(cluster)).samples.back();
        QCOMPARE(last.gpus.requested, 2);
        QCOMPARE(last.gpus.allocatable, 2);
        QCOMPARE(last.podsWaitingForGpus, 3);
    }

    void aSnapshotKeepsTheDescriptionAndNotItsNodes() {
        Document document;
        document.apply({0, 0, 0, (pod("p") + pools("{name: general, cpu: 2, memory: 8Gi}")).toStdString()});
        const Snapshot snapshot = snapshotOf(document, {});
        QCOMPARE(snapshot.objects.size(), 1U);
        QCOMPARE(columns(snapshot.scenario["pools"], {"name", "cpu"}), "general:2");
    }

    void oneSizeOnGkeDoesForTheZoneThatNeedsTheMost() {
        const auto inZone = [](const QString& zone) {
            return node(zone, "cloud.google.com/gke-nodepool: main, topology.kubernetes.io/zone: " + zone);
        };
        const Pool pool = findPools(*runOf(inZone("a") + inZone("b") + inZone("c"))->finalCluster).at(0);
        const auto sizeFor = [&](const std::vector<change::AddNodes>& additions) {
            return QString::fromStdString(growCommand(pool, additions)).section(' ', -1);
        };
        QCOMPARE(sizeFor({{pool.name, 3, Symbol("a")}, {pool.name, 1, Symbol("b")}}), "4");
        QCOMPARE(sizeFor({{pool.name, 1, Symbol("a")}, {pool.name, 6}}), "4");
        QCOMPARE(sizeFor({{pool.name, 3}}), "2");
    }

    void aRunningPodIsScheduledAgainAmongTheNodesThatAScenarioAdds() {
        const RunPtr run = runOf(node("n1", "schedlab/pool: main") + pools("{name: main, nodes: 2}") +
                                 pod("running", "nodeName: n1") + pod("waiting"));
        const SecondLook look =
            scheduleAgain(*run, *placedInInput(*run, {Kind::Pod, Symbol("default"), Symbol("running")})).value();
        QCOMPARE(look.run->cycles.at(0).feasibleNodes, 2);
    }

    void aBadDescriptionSaysWhy_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("words");
        QTest::newRow("mistyped name") << "name: mian, nodes: 3" << "did you mean \"main\"";
        QTest::newRow("no unit") << "name: p, cpu: 8, memory: 32" << "write it with a unit";
        QTest::newRow("taint") << "name: main, taints: [gpu]" << "key=value:NoSchedule";
        QTest::newRow("zones of a real pool") << "name: main, zones: 2" << "cannot change";
        QTest::newRow("too many") << "name: main, nodes: 5001" << "5000";
    }
    void aBadDescriptionSaysWhy() {
        QFETCH(QString, entry);
        QFETCH(QString, words);
        const LoadResult loaded = loadText((member("n1", "a") + pools('{' + entry + '}')).toStdString());
        const auto error = std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity);
        QVERIFY(error != loaded.diagnostics.end() && error->location.line > 0);
        QVERIFY2(QString::fromStdString(error->message).contains(words), error->message.c_str());
    }
};

SCHEDLAB_TEST(PoolsTest)
#include "pools_test.moc"
