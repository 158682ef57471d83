#include "core/questions/why/why.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;

namespace {

const std::string lastSlot = node("n1") +
                             configuration("profiles: [{schedulerName: default-scheduler}, {schedulerName: batch}]") +
                             pod("web", 3);
const std::string batchJob = pod("job", 3, "", "schedulerName: batch");

} // namespace

class SeveralSchedulersTest : public QObject {
    Q_OBJECT
private slots:
    void twoProfilesShareOneCache() {
        const RunPtr run = runOf(lastSlot + batchJob);
        QCOMPARE(placements(run), "web=n1 job=");
        QVERIFY(run->cycles[1].outcome == Outcome::Unschedulable);
    }

    void twoSchedulersGiveTheSameSlotAway() {
        const RunPtr run = runOf(lastSlot + batchJob + scenario("schedulers: [{profiles: [batch]}]"));
        QVERIFY(run->cycles[1].outcome == Outcome::Scheduled);
        QCOMPARE(placements(run), "web=n1 job=");
        QCOMPARE(run->pods[1].reason, "the kubelet of n1 refused it, with OutOfcpu: Pod was rejected: Node didn't have "
                                      "enough resource: cpu, requested: 3000, used: 3000, capacity: 4000");
        VERIFY_SAYS(notesOf(run, 1), "does not show default/web yet");
    }

    void aCycleIsShownWithTheCacheThatItHad() {
        const RunPtr run = runOf(lastSlot + batchJob + scenario("schedulers: [{profiles: [batch]}]"));
        Inspector inspector(run);
        QCOMPARE(inspector.detail(1)->nodes[0].fate, NodeFate::Feasible);
        QCOMPARE(inspector.clusterAt(run->cycles[1].changesBefore).node(0).requested.milliCpu, 3000);
        VERIFY_SAYS(allOf(explainCycle(inspector, 1).front().body), "But the kubelet refuses it.");
    }

    void theCacheCatchesUp() {
        const auto outcomeAt = [](std::string_view time) {
            const std::string spec =
                fmt::format("schedulers: [{{profiles: [batch]}}], cacheLag: 2s, events: [{{at: {}, create: {}}}]", time,
                            batchJob.substr(4));
            return runOf(lastSlot + scenario(spec))->cycles[1].outcome;
        };
        QVERIFY(outcomeAt("1999ms") == Outcome::Scheduled);
        QVERIFY(outcomeAt("2s") == Outcome::Unschedulable);
    }

    void eachHasItsOwnQueue() {
        const RunPtr run = runOf(lastSlot + pod("web2", 0) + batchJob + scenario("schedulers: [{profiles: [batch]}]"));
        QCOMPARE(run->cycles[1].podObject().meta.name.str(), "job");
        QCOMPARE(run->cycles[1].activePods, 1);
    }
};

SCHEDLAB_TEST(SeveralSchedulersTest)
#include "several_schedulers_test.moc"
