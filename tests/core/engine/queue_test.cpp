#include "core/simulation/inspector.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace schedlab;
using namespace small_clusters;

class QueueTest : public QObject {
    Q_OBJECT

    static QString sized(const QString& name, int cpus, const QString& spec = {}, const QString& metadata = {}) {
        return pod(name, spec, requests(QString("cpu: %1").arg(cpus)), metadata);
    }
    static QString followsLeader() {
        return pod("follower",
                   "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                   "kubernetes.io/hostname, labelSelector: {matchLabels: {role: leader}}}]}}");
    }

private slots:
    void cycles_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("cycles");
        const QString one = node("n1") + priorityClasses();
        const QString leader = pod("leader", {}, {}, "labels: {role: leader}");
        const QString running = sized("old", 4, "nodeName: n1, priorityClassName: low");

        QTest::newRow("priority, age, file order")
            << one + pod("a") + pod("b") + pod("c", {}, {}, "creationTimestamp: '2026-01-01T00:00:00Z'") +
                   pod("d", "priorityClassName: low")
            << "d→n1 c→n1 a→n1 b→n1";
        QTest::newRow("first attempts before retries")
            << one + followsLeader() + leader + pod("last") << "follower✕ leader→n1 last→n1 follower→n1";
        QTest::newRow("backoff is served without the gate")
            << one + scenario("featureGates: {SchedulerPopFromBackoffQ: false}") + followsLeader() + leader
            << "follower✕ leader→n1 follower→n1@1";
        QTest::newRow("an unrelated pod wakes nobody") << one + followsLeader() + pod("other") << "follower✕ other→n1";
        QTest::newRow("preemption waits for the victim")
            << one + running + sized("new", 2, "priorityClassName: high") << "new✕ new→n1@30";
        QTest::newRow("a nomination holds the room")
            << one + sized("old", 2, "nodeName: n1, priorityClassName: low") +
                   sized("new", 4, "priorityClassName: high") + sized("small", 1)
            << "new✕ small✕ new→n1@30 small✕@30";
        QTest::newRow("a terminating pod leaves")
            << one +
                   sized("old", 4, "nodeName: n1, terminationGracePeriodSeconds: 7",
                         "deletionTimestamp: '2026-01-01T00:00:00Z'") +
                   sized("new", 1)
            << "new✕ new→n1@7";
        QTest::newRow("the periodic retry shows a new message")
            << one + sized("big", 2, "priorityClassName: low") + pod("huge", {}, requests("cpu: 3, memory: 6Gi")) +
                   pod("rest", {}, requests("memory: 4Gi"))
            << "big→n1 huge✕ rest→n1 huge✕@330";
        QTest::newRow("an error is retried once")
            << node("n1") + profile("plugins: {preFilter: {disabled: [{name: NodeResourcesFit}]}}") + pod("p")
            << "p✕ p✕@1";
        QTest::newRow("gated and foreign pods")
            << one + pod("gated", "schedulingGates: [{name: a}]") + pod("foreign", "schedulerName: other") << "";
        QTest::newRow("no nodes") << pod("p") << "p✕";
    }

    void cycles() {
        QFETCH(QString, cluster);
        QTEST(cyclesOf(*runOf(cluster)), "cycles");
    }

    void backoffDoublesUpToItsMaximum() {
        QString events;
        for (int second = 0; second < 30; ++second)
            events += QString("{at: %1s, create: {apiVersion: v1, kind: Pod, metadata: {name: p%1}, spec: {nodeName: "
                              "n1, containers: [{name: c, image: i}]}}}, {at: %1s, delete: {kind: Pod, name: p%1, "
                              "gracePeriodSeconds: 0}}, ")
                          .arg(second);
        const RunPtr run = runOf(node("n1") + sized("old", 4, "nodeName: n1") + sized("p", 1) +
                                 scenario("featureGates: {SchedulerPopFromBackoffQ: false}, events: [" + events + "]"));
        QCOMPARE(cyclesOf(*run), "p✕ p✕@1 p✕@3 p✕@7 p✕@15 p✕@25 p✕@35");
    }

    void theQueueSaysWhatEachPodWaitsFor() {
        const RunPtr run = runOf(node("n1") + sized("big", 9) + pod("gated", "schedulingGates: [{name: a}]") +
                                 pod("foreign", "schedulerName: other"));
        std::vector<std::string> waits;
        for (const QueuedPod& queued : Inspector(run).queueAt(run->changes.size()))
            waits.push_back(queued.waitsFor);
        QCOMPARE(fmt::to_string(fmt::join(waits, "; ")),
                 "waits for a scheduler named other; waiting for scheduling gates: [a]; waits for room on a node");
    }

    void preemptionSparesBudgetsBeforePriorities() {
        const QString budget = "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\nspec: "
                               "{minAvailable: 1, selector: {matchLabels: {app: a}}}\n";
        const RunPtr run = runOf(node("n1") + node("n2") + priorityClasses() + budget +
                                 sized("guarded", 4, "nodeName: n1, priorityClassName: low", "labels: {app: a}") +
                                 sized("large", 3, "nodeName: n2, priorityClassName: mid") +
                                 sized("spared", 1, "nodeName: n2, priorityClassName: low") +
                                 sized("new", 3, "priorityClassName: high"));
        const Preemption preemption = Inspector(run).detail(0)->preemption.value();
        QCOMPARE(preemption.decidingRule, "fewest budget violations");
        QCOMPARE(run->cycles[0].victims.size(), 1U);
        QCOMPARE(run->cycles[0].victims[0]->meta.name.str(), "large");
        QCOMPARE(preemption.candidates[0].reprieved.at(0)->meta.name.str(), "spared");
    }

    void aPreferenceCountsOnlyInATie() {
        const QString cluster = node("n1") + node("n2") + node("n3", {}, {}, "cpu: 1") + sized("p", 1);
        for (const QString& wanted : {QString("n1"), QString("n2")})
            QCOMPARE(cyclesOf(*runOf(cluster + scenario("preferences: {default/p: " + wanted + "}"))), "p→" + wanted);
        QCOMPARE(cyclesOf(*runOf(cluster + scenario("preferences: {default/p: n3}"))), cyclesOf(*runOf(cluster)));
    }
};

SCHEDLAB_TEST(QueueTest)
#include "queue_test.moc"
