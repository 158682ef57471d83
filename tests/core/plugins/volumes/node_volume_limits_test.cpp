#include "tests/core/plugins/volumes/volume_cases.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace volume_cases;

class NodeVolumeLimitsTest : public QObject {
    Q_OBJECT
private slots:
    void filter_data() {
        addFilterColumns();
        const QString over = "node(s) exceed max volume count";
        const QString one = "allocatable: {count: 1}";
        const QString full =
            csiNode("n1", "disk.example.com", one) + boundPair("old") + pod("q", {"old"}, "nodeName: n1");
        QTest::newRow("no attachable volume")
            << full + pod("p", {"csi: {driver: disk.example.com}"}) << "skip" << "skip" << "";
        QTest::newRow("at the limit") << full + boundPair("d") + pod("p", {"d"}) << over << "ok"
                                      << "Adds 1 volume of disk.example.com; 1 of 1 attached";
        QTest::newRow("a shared volume counts once") << full + pod("p", {"old"}) << "ok" << "ok" << "Adds no volume";
        QTest::newRow("an unbound claim counts under its provisioner")
            << full + claim("d", "1Gi", "storageClassName: zonal") + pod("p", {"d"}) << over << "ok"
            << "has no CSINode";
        QTest::newRow("a VolumeAttachment counts without a pod")
            << csiNode("n1", "disk.example.com", one) + boundPair("old") + boundPair("d") + pod("p", {"d"}) +
                   "---\n{apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: a}, spec: {attacher: "
                   "disk.example.com, nodeName: n1, source: {persistentVolumeName: old}}}\n"
            << over << "ok" << "1 of 1 attached";

        const QString ebs = csiNode("n1", "ebs.csi.aws.com", one) +
                            boundPair("old", "awsElasticBlockStore: {volumeID: 'aws://a/vol-1'}") +
                            pod("q", {"old"}, "nodeName: n1");
        QTest::newRow("EBS counts under its CSI driver")
            << ebs + pod("p", {"awsElasticBlockStore: {volumeID: vol-2}"}) << over << "ok" << "ebs.csi.aws.com";
        QTest::newRow("two spellings of one EBS volume")
            << ebs + pod("p", {"awsElasticBlockStore: {volumeID: vol-1}"}) << "ok" << "ok" << "Adds no volume";
        const QString none = "allocatable: {count: 0}";
        QTest::newRow("Portworx counts only where it has migrated")
            << csiNode("n1", "pxd.portworx.com", none, "kubernetes.io/portworx-volume") +
                   csiNode("n2", "pxd.portworx.com", none) + pod("p", {"portworxVolume: {volumeID: d}"})
            << over << "ok" << "0 of 0 attached";
        QTest::newRow("without PreFilter") << full + boundPair("d") + pod("p", {"d"}) +
                                                  pluginsConfig("preFilter: {disabled: [{name: NodeVolumeLimits}]}")
                                           << over << "ok" << "1 of 1 attached";
    }
    void filter() { checkFilterRow("NodeVolumeLimits"); }

    void preemptionFreesAnAttachment() {
        const auto run =
            runOf(twoNodes() + csiNode("n1", "disk.example.com", "allocatable: {count: 1}") + boundPair("old") +
                  boundPair("d", affinity("kubernetes.io/hostname", "n1")) + pod("q", {"old"}, "nodeName: n1") +
                  pod("p", {"d"}, "priorityClassName: system-node-critical"));
        QCOMPARE(run->cycles.front().victims.size(), 1U);
        QCOMPARE(endOf(run, "p"), "n1");
    }
};

SCHEDLAB_TEST(NodeVolumeLimitsTest)
#include "node_volume_limits_test.moc"
