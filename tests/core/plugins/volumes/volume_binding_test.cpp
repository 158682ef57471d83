#include "tests/core/plugins/volumes/volume_cases.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace volume_cases;

class VolumeBindingTest : public QObject {
    Q_OBJECT
private slots:
    void boundClaims_data() {
        addFilterColumns();
        const QString elsewhere = "node(s) didn't match PersistentVolume's node affinity";
        const QString inZoneA = affinity("topology.kubernetes.io/zone", "a");
        const auto both = [](const char* name, const QString& objects, const QString& status, const QString& words) {
            QTest::newRow(name) << objects << status << status << words;
        };
        both("no claim", pod("p", {"emptyDir: {}"}), "skip", "");
        QTest::newRow("affinity") << boundPair("d", inZoneA) + pod("p", {"d"}) << "ok" << elsewhere
                                  << "Node n2 has topology.kubernetes.io/zone=b";
        both("matchFields is ignored",
             boundPair("d", "nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, "
                            "operator: In, values: [n1]}]}]}}") +
                 pod("p", {"d"}),
             "ok", "can reach its volume d");
        QTest::newRow("a migrated node looks for the driver's zone label")
            << boundPair("d", "awsElasticBlockStore: {volumeID: vol-1}, " +
                                  affinity("topology.kubernetes.io/zone", "a, b")) +
                   csiNode("n2", "ebs.csi.aws.com", "", "kubernetes.io/aws-ebs") + pod("p", {"d"})
            << "ok" << elsewhere << "no label topology.ebs.csi.aws.com/zone";
        const QString unbound = "pod has unbound immediate PersistentVolumeClaims";
        both("not provisioned yet", claim("d", "1Gi", "storageClassName: fast") + pod("p", {"d"}), unbound,
             "disk.example.com has not made one yet");
        both("unknown class", claim("d", "1Gi", "storageClassName: gone") + pod("p", {"d"}), unbound,
             "StorageClass gone does not exist");
        both("named volume too small", volume("v", "1Gi", "") + claim("d", "2Gi", "volumeName: v") + pod("p", {"d"}),
             unbound, "holds 1Gi, less than the 2Gi asked for");
        both("lost",
             claim("d", "1Gi", "volumeName: v", "annotations: {pv.kubernetes.io/bind-completed: 'yes'}") +
                 pod("p", {"d"}),
             R"(persistentvolumeclaim "d" bound to non-existent persistentvolume "v")",
             "names volume v, which does not exist");
        both("being deleted",
             claim("d", "1Gi", "storageClassName: local", "deletionTimestamp: '2026-01-01T00:00:00Z'") +
                 pod("p", {"d"}),
             R"(persistentvolumeclaim "d" is being deleted)", "Claim d is being deleted");
        both("another's claim has the ephemeral volume's name", claim("p-v0", "1Gi") + pod("p", {ephemeral("local")}),
             "PVC default/p-v0 was not created for pod default/p (pod is not owner)", "was not made for this pod");
    }
    void boundClaims() { checkFilterRow("VolumeBinding"); }

    void waitingClaims_data() {
        addFilterColumns();
        const QString none = "node(s) didn't find available persistent volumes to bind";
        const QString wantsLocal = claim("d", "5Gi", "storageClassName: local") + pod("p", {"d"});
        const QString good = localVolume("good", "9Gi", "n1");
        const auto onlyFirst = [&none](const char* name, const QString& objects, const QString& words) {
            QTest::newRow(name) << objects << "ok" << none << words;
        };
        onlyFirst("the smallest that suits",
                  good + localVolume("snug", "6Gi", "n1") + localVolume("tiny", "4Gi", "n1") + wantsLocal,
                  "would get volume snug");
        onlyFirst("too small", good + localVolume("v", "4Gi", "n2") + wantsLocal, "v holds 4Gi, less than the 5Gi");
        onlyFirst("block", good + localVolume("v", "9Gi", "n2", "volumeMode: Block") + wantsLocal,
                  "has volumeMode Block");
        onlyFirst("access", good + localVolume("v", "9Gi", "n2", "accessModes: [ReadOnlyMany]") + wantsLocal,
                  "offers ReadOnlyMany");
        onlyFirst("promised",
                  good + localVolume("v", "9Gi", "n2", "claimRef: {namespace: default, name: other}") + wantsLocal,
                  "belongs to claim default/other");
        onlyFirst("two claims need two volumes",
                  good + localVolume("more", "9Gi", "n1") + localVolume("v", "9Gi", "n2") +
                      claim("d", "5Gi", "storageClassName: local") + pod("p", {"d", ephemeral("local")}),
                  "v goes to another claim of this pod");
        onlyFirst("taken by an earlier pod",
                  good + localVolume("v", "9Gi", "n2") + claim("e", "1Gi", "storageClassName: local") +
                      pod("q", {"e"}, "nodeSelector: {kubernetes.io/hostname: n2}") + wantsLocal,
                  "v belongs to claim default/e");
        const QString wantsZonal = claim("d", "5Gi", "storageClassName: zonal");
        onlyFirst("allowedTopologies", wantsZonal + pod("p", {"d"}), "only where topology.kubernetes.io/zone=a");
        onlyFirst("being provisioned for an earlier pod", wantsZonal + pod("q", {"d"}) + pod("p", {"d"}),
                  "is being provisioned for node n1");
        QTest::newRow("capacity") << capacity("4Gi") + wantsZonal + pod("p", {"d"})
                                  << "node(s) did not have enough free storage" << none << "can make at most 4Gi here";
    }
    void waitingClaims() { checkFilterRow("VolumeBinding"); }

    void withoutPreFilterEveryPodFails() {
        const auto run =
            runOf(twoNodes() + pluginsConfig("preFilter: {disabled: [{name: VolumeBinding}]}") + pod("p", {}));
        QCOMPARE(endOf(run, "p"), R"(running "VolumeBinding" filter plugin: not found)");
    }

    void notesSayWhichVolumeWentToWhichClaim() {
        const auto run = runOf(twoNodes() + localVolume("disk", "9Gi", "n1") +
                               claim("d", "5Gi", "storageClassName: local") + pod("p", {"d", ephemeral("zonal")}));
        QCOMPARE(notesOf(run, "p"), "Reserve: Claim p-v1 is to get a new volume of 1Gi for node n1\n"
                                    "Reserve: Claim d gets volume disk (9Gi)\n"
                                    "PreBind: Asks the volume controller to bind claim d to volume disk\n"
                                    "PreBind: Asks the provisioner of class zonal for a volume for claim p-v1\n"
                                    "PreBind: Claim p-v1 is bound to volume pvc-default-p-v1\n"
                                    "PreBind: Claim d is bound to volume disk\n");
        QCOMPARE(endOf(run, "p"), "n1");
    }

    void aProvisionerThatRunsOutSendsThePodBack() {
        const auto run = runOf(twoNodes() + capacity("6Gi") + claim("d", "5Gi", "storageClassName: zonal") +
                               claim("e", "5Gi", "storageClassName: zonal") + pod("p", {"d"}) + pod("q", {"e"}));
        QCOMPARE(endOf(run, "p"), "n1");
        QCOMPARE(run->cycles[1].message,
                 R"(running PreBind plugin "VolumeBinding": binding volumes: provisioning failed for PVC "e")");
        QVERIFY(notesOf(run, "q").contains("Unreserve: "));
        QVERIFY2(endOf(run, "q").contains("1 node(s) did not have enough free storage"), qPrintable(endOf(run, "q")));
    }

private:
    static QString ephemeral(const QString& className) {
        return "ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: "
               "{storage: 1Gi}}, storageClassName: " +
               className + "}}}";
    }

    static QString capacity(const QString& size) {
        return "---\n{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: "
               "{storageCapacity: true}}\n---\n{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: "
               "{name: pool}, storageClassName: zonal, nodeTopology: {}, capacity: " +
               size + "}\n";
    }
};

SCHEDLAB_TEST(VolumeBindingTest)
#include "volume_binding_test.moc"
