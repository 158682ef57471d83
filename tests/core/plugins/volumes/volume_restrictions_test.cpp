#include "tests/core/plugins/volumes/volume_cases.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace volume_cases;

class VolumeRestrictionsTest : public QObject {
    Q_OBJECT
private slots:
    void filter_data() {
        addFilterColumns();
        const auto disks = [](const char* name, const QString& theirs, const QString& mine, bool conflict) {
            QTest::newRow(name) << pod("q", {theirs}, "nodeName: n1") + pod("p", {mine})
                                << (conflict ? "node(s) had no available disk" : "ok") << "ok"
                                << (conflict ? "Pod q already mounts" : "No pod here holds");
        };
        const QString gce = "gcePersistentDisk: {pdName: d, readOnly: %1}";
        disks("GCE, one writes", gce.arg("false"), gce.arg("true"), true);
        disks("GCE, both read", gce.arg("true"), gce.arg("true"), false);
        const QString ebs = "awsElasticBlockStore: {volumeID: %1, readOnly: true}";
        disks("EBS, even to read", ebs.arg("vol-1"), ebs.arg("vol-1"), true);
        disks("EBS, another disk", ebs.arg("vol-1"), ebs.arg("vol-2"), false);
        const QString iscsi = "iscsi: {targetPortal: portal, iqn: iqn.2026-01.com.example:d, lun: %1}";
        disks("iSCSI, whatever the LUN", iscsi.arg(0), iscsi.arg(1), true);
        const QString rbd = "rbd: {image: d, monitors: [%1], pool: '%2'}";
        disks("RBD, a monitor in common", rbd.arg("a, b", ""), rbd.arg("b, c", "rbd"), true);
        disks("RBD, no monitor in common", rbd.arg("a", ""), rbd.arg("b", ""), false);
        disks("RBD, another pool", rbd.arg("a", "one"), rbd.arg("a", "two"), false);

        const QString users = pod("q", {"d"}, "nodeName: n1") + pod("p", {"d"});
        const QString inUse = "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode "
                              "already in-use by another pod";
        QTest::newRow("ReadWriteOncePod") << exclusiveClaim() + users << inUse << inUse << "Pod default/q, on node n1";
        QTest::newRow("ReadWriteOnce") << boundPair("d") + users << "skip" << "skip" << "";
        const QString missing = R"(persistentvolumeclaim "d" not found)";
        QTest::newRow("claim in another namespace") << claim("d", "1Gi", "", "namespace: kube-system") + pod("p", {"d"})
                                                    << missing << missing << "There is a claim kube-system/d";
    }
    void filter() { checkFilterRow("VolumeRestrictions"); }

    void preemptionFreesAnExclusiveClaim() {
        const auto run = runOf(twoNodes() + exclusiveClaim() + pod("q", {"d"}, "nodeName: n2") +
                               pod("p", {"d"}, "priorityClassName: system-node-critical"));
        QCOMPARE(run->cycles.front().victims.size(), 1U);
        QCOMPARE(endOf(run, "p"), "n2");
    }

    void withoutPreFilterEveryPodFails() {
        const auto run =
            runOf(twoNodes() + pluginsConfig("preFilter: {disabled: [{name: VolumeRestrictions}]}") + pod("p", {}));
        QVERIFY(endOf(run, "p").endsWith(R"(cannot read "PreFilterVolumeRestrictions" from cycleState)"));
    }

private:
    static QString exclusiveClaim() {
        const QString mode = "accessModes: [ReadWriteOncePod]";
        return volume("d", "1Gi", mode) + claim("d", "1Gi", mode);
    }
};

SCHEDLAB_TEST(VolumeRestrictionsTest)
#include "volume_restrictions_test.moc"
