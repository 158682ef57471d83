#include "core/api/storage.h"
#include "core/document/loader.h"
#include "core/simulation/inspector.h"
#include "core/simulation/storage/storage_controllers.h"
#include "tests/core/plugins/volumes/volume_cases.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace volume_cases;

class StorageControllersTest : public QObject {
    Q_OBJECT
private slots:
    void binding_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("volume");
        const QString plain = claim("d", "5Gi");
        QTest::newRow("the smallest") << volume("big", "9Gi", "") + volume("snug", "6Gi", "") +
                                             volume("tiny", "1Gi", "") + plain
                                      << "snug";
        QTest::newRow("the fewest access modes first")
            << volume("big", "9Gi", "") + volume("snug", "6Gi", "accessModes: [ReadWriteOnce, ReadOnlyMany]") + plain
            << "big";
        QTest::newRow("promised, even in another class")
            << volume("snug", "6Gi", "") +
                   volume("mine", "9Gi", "storageClassName: x, claimRef: {namespace: default, name: d}") + plain
            << "mine";
        QTest::newRow("kept for an earlier claim of the name")
            << volume("old", "9Gi", "claimRef: {namespace: default, name: d, uid: earlier}") + plain << "";
        QTest::newRow("selector") << volume("snug", "6Gi", "") + volume("ssd", "9Gi", "", "labels: {disk: ssd}") +
                                         claim("d", "5Gi", "selector: {matchLabels: {disk: ssd}}")
                                  << "ssd";
        QTest::newRow("waits for a pod") << localVolume("v", "9Gi", "n1") + claim("d", "5Gi", "storageClassName: local")
                                         << "";
        const QString classes = defaultClass("b") + defaultClass("a") + volume("none", "9Gi", "") +
                                volume("in-a", "9Gi", "storageClassName: a");
        QTest::newRow("the default class") << classes + plain << "in-a";
        QTest::newRow("an empty class is not the default")
            << classes + claim("d", "5Gi", "storageClassName: ''") << "none";
        QTest::newRow("provisioned") << claim("d", "5Gi", "storageClassName: fast") << "pvc-default-d";
        QTest::newRow("not provisioned with a selector")
            << claim("d", "5Gi", "storageClassName: fast, selector: {}") << "";
    }
    void binding() {
        QFETCH(QString, objects);
        const RunPtr run = runOf(twoNodes() + objects);
        Inspector inspector(run);
        const auto* bound =
            inspector.clusterAt(run->changes.size()).find<PersistentVolumeClaim>(names::defaultNamespace, Symbol("d"));
        QTEST(QString::fromStdString(bound->isFullyBound() ? bound->volumeName.str() : ""), "volume");
    }

    void aPodIsTriedAgainWhenItsClaimIsProvisioned() {
        const RunPtr run = runOf(twoNodes() + claim("d", "1Gi", "storageClassName: fast") + pod("p", {"d"}));
        QCOMPARE(run->cycles.size(), 2U);
        QVERIFY(run->cycles[1].outcome == Outcome::Scheduled);
        QVERIFY(run->cycles[1].startedAt == provisioningTime);
    }

    void aNewVolumeHasItsDriversTopology() {
        const RunPtr run =
            runOf(twoNodes() + csiNode("n1", "disk.example.com", "topologyKeys: [kubernetes.io/hostname]") +
                  claim("d", "1Gi", "storageClassName: zonal") + pod("p", {"d"}));
        QVERIFY(run->cycles[0].endedAt == provisioningTime);
        Inspector inspector(run);
        const auto* made = inspector.clusterAt(run->changes.size()).find<PersistentVolume>(Symbol("pvc-default-d"));
        QCOMPARE(toString(made->nodeAffinity->terms.at(0)), "kubernetes.io/hostname=n1");
    }

    void anEphemeralClaimGoesWithItsPod() {
        const QString scratch = "ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], "
                                "resources: {requests: {storage: 1Gi}}, storageClassName: fast}}}";
        const QString disk = "awsElasticBlockStore: {volumeID: vol-1}";
        const RunPtr run = runOf(
            twoNodes() + pod("q", {scratch, disk}, "nodeName: n1") +
            pod("p", {disk}, "priorityClassName: system-node-critical, nodeSelector: {kubernetes.io/hostname: n1}"));
        Inspector inspector(run);
        QCOMPARE(inspector.clusterAt(run->cycles.front().changesBefore).all<PersistentVolumeClaim>().size(), 1U);
        QVERIFY(inspector.clusterAt(run->changes.size()).all<PersistentVolumeClaim>().empty());
        QVERIFY(inspector.clusterAt(run->changes.size()).all<PersistentVolume>().empty());
    }

    void badManifests_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("problem");
        QTest::newRow("local without affinity") << volume("v", "1Gi", "local: {path: /mnt}") << "needs a nodeAffinity";
        QTest::newRow("two sources") << volume("v", "1Gi", "nfs: {server: s, path: /}") << "has one source";
        QTest::newRow("no size") << claim("d", "0") << "must be more than zero";
        QTest::newRow("misspelt mode") << claim("d", "1Gi", "accessModes: [ReadWriteOne]") << "ReadWriteOnce";
        QTest::newRow("exclusive and shared")
            << claim("d", "1Gi", "accessModes: [ReadWriteOncePod, ReadOnlyMany]") << "cannot be combined";
        QTest::newRow("misspelt source") << pod("p", {"persistentVolumeclaim: {claimName: d}"})
                                         << "persistentVolumeClaim";
    }
    void badManifests() {
        QFETCH(QString, objects);
        QFETCH(QString, problem);
        const LoadResult loaded = loadText(objects.toStdString());
        QVERIFY(!loaded.ok());
        const QString message = QString::fromStdString(loaded.diagnostics.front().message);
        QVERIFY2(message.contains(problem), qPrintable(message));
    }

private:
    static QString defaultClass(const QString& name) {
        return "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/no-provisioner, "
               "metadata: "
               "{annotations: {storageclass.kubernetes.io/is-default-class: 'true'}, name: " +
               name + "}}\n";
    }
};

SCHEDLAB_TEST(StorageControllersTest)
#include "storage_controllers_test.moc"
