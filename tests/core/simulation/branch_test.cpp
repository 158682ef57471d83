#include "core/simulation/branch.h"
#include "core/simulation/workload_status.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/test_registry.h"

#include <QTest>

class BranchTest : public QObject {
    Q_OBJECT

    static schedlab::RunPtr threeReplicasOnTwoCpus() {
        using namespace schedlab::testing;
        return small_clusters::runOf(
            QString::fromStdString(nodeYaml("n1", 2) + workloadYaml("Deployment", "web", "replicas: 3")));
    }

    static schedlab::Change patchOfWeb(const char* name, const char* field, const schedlab::Value& value) {
        using namespace schedlab;
        return change::Patch{{Kind::Deployment, Symbol("default"), Symbol(name)},
                             Value::map({{"spec", Value::map({{field, value}})}})};
    }

private slots:
    void withoutChangesItIsItsParent() {
        const schedlab::RunPtr parent = threeReplicasOnTwoCpus();
        QCOMPARE(small_clusters::cyclesOf(*branch(*parent, atRest(*parent), {})), small_clusters::cyclesOf(*parent));
    }

    void itGoesOnFromItsParentAndLeavesThatAlone() {
        const schedlab::RunPtr parent = threeReplicasOnTwoCpus();
        const schedlab::RunPtr smaller = branch(*parent, atRest(*parent), {patchOfWeb("web", "replicas", 1)});
        const schedlab::RunPtr larger = branch(*smaller, atRest(*smaller), {patchOfWeb("web", "replicas", 2)});
        QVERIFY(small_clusters::cyclesOf(*larger).startsWith(small_clusters::cyclesOf(*parent)));
        QCOMPARE(workloadStatuses(*parent).front().pending, 1);
        QCOMPARE(workloadStatuses(*smaller).front().placed, 1);
        QCOMPARE(workloadStatuses(*smaller).front().pending, 0);
        QCOMPARE(workloadStatuses(*larger).front().placed, 2);
        QVERIFY(refusedChanges(*larger).empty());
    }

    void aChangeBeforeTheStartIsAsIfWritten() {
        const schedlab::RunPtr parent = threeReplicasOnTwoCpus();
        QCOMPARE(branch(*parent, schedlab::beforeStart, {patchOfWeb("web", "replicas", 1)})->cycles.size(), 1U);
    }

    void aRefusedChangeIsReportedAndChangesNothing() {
        const schedlab::RunPtr parent = threeReplicasOnTwoCpus();
        for (const schedlab::Change& change :
             {patchOfWeb("absent", "replicas", 1), patchOfWeb("web", "replicas", -1)}) {
            const schedlab::RunPtr run = branch(*parent, atRest(*parent), {change});
            QCOMPARE(refusedChanges(*run).size(), 1U);
            QCOMPARE(workloadStatuses(*run).front().wanted, 3);
        }
    }
};

SCHEDLAB_TEST(BranchTest)
#include "branch_test.moc"
