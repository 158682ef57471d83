#include "core/questions/history/moment.h"
#include "core/questions/history/recorded_binding.h"
#include "core/questions/history/run_history.h"
#include "core/questions/history/time_words.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace std::chrono_literals;
using namespace testing::texts;

class HistoryTest : public QObject {
    Q_OBJECT

    static RunPtr runOfFile(const std::string& path) {
        return simulate(load({.paths = {testing::sourcePath(path)}}).inputs);
    }
    static ObjectRef podNamed(std::string_view name) { return {Kind::Pod, names::defaultNamespace, Symbol(name)}; }
    static std::string standing(const RunPtr& run, Duration time, std::string_view name) {
        Inspector inspector(run);
        return explainMoment(inspector, time, podNamed(name)).front().body.summary;
    }
    static std::string arrival(std::string_view at, const std::string& manifest) {
        return fmt::format("{{at: {}, create: {}}}", at, manifest.substr(4, manifest.size() - 5));
    }
    static SecondLook lookBack(const RunPtr& run, std::string_view name) {
        return *scheduleAsThen(*run, *findBinding(*run, podNamed(name)));
    }

private slots:
    void theClockReadsInItsTwoLargestUnits() {
        QCOMPARE(durationText(1500ms), "1.5 s");
        QCOMPARE(durationText(330s), "5 min 30 s");
        QCOMPARE(durationText(7h + 12min + 9s), "7 h 12 min");
        QCOMPARE(durationText(76h), "3 d 4 h");
    }

    void aLifeRunsFromArrivalThroughAttemptsToItsEnd() {
        const RunHistory history = historyOf(*runOfFile("tests/batch/cases/small-job-overtakes/cluster.yaml"));
        const PodLife& wide = *std::ranges::find(history.lives, Symbol("wide"),
                                                 [](const PodLife& life) { return life.pod->pod->meta.name; });
        QVERIFY(wide.createdAt == 60s && wide.boundAt == 1320s && wide.endedAt == 1620s);
        QVERIFY(wide.cycles.size() > 1);
        const HistorySample& sample = history.samples[history.sampleAt(700s)];
        QCOMPARE(sample.podsWaitingForGpus, 1);
        QCOMPARE(sample.gpusIdleWhilePodsWait(), 2);
    }

    void aMomentTellsOnlyWhatHasHappened() {
        const RunPtr run = runOfFile("tests/batch/cases/big-job-waits-an-hour/cluster.yaml");
        QCOMPARE(standing(run, 59s, "big"), "big has not been made yet.");
        QCOMPARE(standing(run, 31min, "big"), "big has waited 30 min for 8 GPUs on one node.");
        QCOMPARE(standing(run, 71min, "big"), "big has been on gpu-8 for 10 min.");
        QCOMPARE(standing(run, 91min, "big"), "big ran on gpu-8 for 30 min, until 1 h 31 min.");
    }

    void backoffCountsDown() {
        const RunPtr run = runOfFile("samples/lessons/13-backoff.yaml");
        QCOMPARE(standing(run, 9s, "big"), "big sits in backoff for another 6 s.");
        QCOMPARE(standing(run, 14500ms, "big"), "big sits in backoff for another 0.5 s.");
    }

    void aRecordedPodIsJudgedWithEarlierOnesOnTheirRealNodes_data() {
        QTest::addColumn<QString>("ofFirst");
        QTest::newRow("plain") << "";
        QTest::newRow("with a volume") << "volumes: [{name: v, gcePersistentDisk: {pdName: d}}]";
        QTest::newRow("of another scheduler")
            << "schedulerName: other, volumes: [{name: v, gcePersistentDisk: {pdName: d}}]";
    }
    void aRecordedPodIsJudgedWithEarlierOnesOnTheirRealNodes() {
        QFETCH(QString, ofFirst);
        // Our scheduler would put `first` on `large`, and then `second` on `small`. The real one did the opposite.
        const RunPtr run =
            runOf(node("small", 4) + node("large", 5) + pod("first", 3, "", ofFirst.toStdString()) +
                  scenario(fmt::format(
                      "recorded: true, events: [{}, {{at: 9s, delete: {{kind: Node, name: large}}}}], "
                      "bindings: [{{at: 2s, name: first, node: small}}, {{at: 2s, name: second, node: large}}]",
                      arrival("1s", pod("second", 3)))));
        const SecondLook second = lookBack(run, "second");
        QVERIFY(second.isRealNodeAmongBest);
        QCOMPARE(second.verdict.body.summary, "second went to large at 2 s, which was the best node for it then.");
        QCOMPARE(second.run->cycles.back().feasibleNodes, 1);
        QVERIFY(!lookBack(run, "first").isRealNodeAmongBest);
    }

    void aRecordedPodMayHaveMissedTheBestNode() {
        const RunPtr run =
            runOf(node("small", 2) + node("large", 8) + node("twin", 8) + pod("p") + pod("q") + pod("r") +
                  scenario("recorded: true, bindings: [{at: 1s, name: p, node: twin}, "
                           "{at: 5s, name: q, node: small}]"));
        QCOMPARE(lookBack(run, "p").verdict.body.summary,
                 "p went to twin at 1 s, which was among the best then: 2 nodes tied.");
        QCOMPARE(lookBack(run, "q").verdict.body.summary,
                 "q went to small at 5 s, which was not among the best then: large was.");
        QVERIFY(!findBinding(*run, podNamed("r")));
    }
};

SCHEDLAB_TEST(HistoryTest)
#include "history_test.moc"
