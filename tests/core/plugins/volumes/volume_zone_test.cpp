#include "tests/core/plugins/volumes/volume_cases.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace volume_cases;

class VolumeZoneTest : public QObject {
    Q_OBJECT
private slots:
    void filter_data() {
        addFilterColumns();
        const QString conflict = "node(s) had no available volume zone";
        const auto labelled = [](const QString& label) {
            return boundPair("d", "", "labels: {" + label + "}") + pod("p", {"d"});
        };
        QTest::newRow("no label") << labelled("") << "skip" << "skip" << "";
        QTest::newRow("one zone") << labelled("topology.kubernetes.io/zone: a") << "ok" << conflict
                                  << "Volume d is in zone a; the node is in b";
        QTest::newRow("two zones") << labelled("topology.kubernetes.io/zone: a__b") << "ok" << "ok" << "is where";
        QTest::newRow("a beta label matches the node's new one")
            << labelled("failure-domain.beta.kubernetes.io/zone: b") << conflict << "ok" << "in zone b";
        QTest::newRow("a region that the node lacks") << labelled("topology.kubernetes.io/region: east") << conflict
                                                      << conflict << "the node has no region label";
        QTest::newRow("without PreFilter")
            << labelled("topology.kubernetes.io/zone: a") + pluginsConfig("preFilter: {disabled: [{name: VolumeZone}]}")
            << "ok" << conflict << "in zone a";
        const QString noClass = R"(storageclass.storage.k8s.io "gone" not found)";
        QTest::newRow("without VolumeBinding it finds the unbound claim")
            << claim("d", "1Gi", "storageClassName: gone") + pod("p", {"d"}) +
                   pluginsConfig("multiPoint: {disabled: [{name: VolumeBinding}]}")
            << noClass << noClass << "StorageClass gone does not exist";
    }
    void filter() { checkFilterRow("VolumeZone"); }

    void aNodeWithoutTopologyTakesAnyVolume() {
        const QString bare =
            "---\n{apiVersion: v1, kind: Node, metadata: {name: bare}, status: {allocatable: {pods: 9}}}\n";
        const auto run =
            runOf(twoNodes() + bare + boundPair("d", "", "labels: {topology.kubernetes.io/zone: z}") + pod("p", {"d"}));
        QCOMPARE(endOf(run, "p"), "bare");
    }
};

SCHEDLAB_TEST(VolumeZoneTest)
#include "volume_zone_test.moc"
