#include "core/api/policy.h"
#include "core/document/loader.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class TimedEventsTest : public QObject {
    Q_OBJECT

    static std::string taintsAfter(const std::string& events) {
        Played played(nodeYaml("a") + eventsYaml(events));
        std::string taints;
        for (const Taint& taint : played.atEnd().findNode(Symbol("a"))->node->taints)
            taints += toString(taint) + ' ';
        return taints;
    }

    static std::string conditionEvent(int second, const char* type, const char* status) {
        return fmt::format("{{at: {}s, condition: {{node: a, type: {}, status: {}}}}},", second, type, status);
    }

    static int allowedAtEnd(const std::string& yaml, const char* rule, const char* status = "") {
        Played played(
            nodeYaml("a") + yaml +
            fmt::format("---\n{{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: b}}, spec: "
                        "{{selector: {{matchLabels: {{app: w}}}}, {}}}, status: {{{}}}}}\n",
                        rule, status));
        return played.atEnd().all<PodDisruptionBudget>().at(0)->disruptionsAllowed.value_or(-1);
    }

    static std::string boundPod(const char* name) { return podYaml(name, "labels: {app: w}", "nodeName: a"); }

private slots:
    void readsEverySetting() {
        const LoadResult loaded =
            loadText("{apiVersion: schedlab/v1, kind: Scenario, spec: {seed: 18446744073709551615, "
                     "preferences: {web: a, shop/db: b}, featureGates: {SchedulerPopFromBackoffQ: "
                     "false}, events: [{at: 1m0.5s, cordon: {node: a}}]}}");
        QVERIFY(loaded.ok());
        const Scenario& scenario = loaded.inputs.scenario;
        QCOMPARE(scenario.seed, std::numeric_limits<std::uint64_t>::max());
        QCOMPARE(scenario.preferences.at("default/web"), "a");
        QCOMPARE(scenario.preferences.at("shop/db"), "b");
        QCOMPARE(scenario.kubernetes.featureGates, std::string("SchedulerPopFromBackoffQ=false"));
        QCOMPARE(scenario.events.at(0).at.count(), 60'500);
        QCOMPARE(describe(scenario.events[0]), "cordon a");
    }

    void refusesAnEventThatIsUnclear_data() {
        QTest::addColumn<QString>("advice");
        QTest::newRow("{at: 30, cordon: {node: a}}") << "with a unit";
        QTest::newRow("{at: -1s, cordon: {node: a}}") << "from 0s";
        QTest::newRow("{cordon: {node: a}}") << "required";
        QTest::newRow("{at: 1s}") << "exactly one of";
        QTest::newRow("{at: 1s, cordon: {node: a}, uncordon: {node: a}}") << "exactly one of";
        QTest::newRow("{at: 1s, cordn: {node: a}}") << "cordon";
        QTest::newRow("{at: 1s, delete: {kind: pod, name: a}}") << "\"Pod\"";
        QTest::newRow("{at: 1s, scale: {kind: DaemonSet, name: a, replicas: 1}}") << "use one of";
        QTest::newRow("{at: 1s, taint: {node: a, key: k}}") << "required";
        QTest::newRow("{at: 1s, create: {apiVersion: v1, kind: Secret, metadata: {name: s}}}") << "bears on scheduling";
    }

    void refusesAnEventThatIsUnclear() {
        QFETCH(const QString, advice);
        const LoadResult loaded = loadText(eventsYaml(QTest::currentDataTag()));
        QVERIFY(!loaded.ok());
        const std::string& message = loaded.diagnostics.at(0).message;
        QVERIFY2(QString::fromStdString(message).contains(advice), message.c_str());
    }

    void anEventWithoutItsObjectWarns() {
        QCOMPARE(Played(nodeYaml("a") + eventsYaml("{at: 1s, cordon: {node: b}}")).run().diagnostics.at(0).message,
                 "the event at 1 s cannot cordon b: there is no such Node at that time");
    }

    void conditionsAndCordonsBringTheirTaints() {
        QCOMPARE(taintsAfter("{at: 1s, cordon: {node: a}}"), "node.kubernetes.io/unschedulable:NoSchedule ");
        QCOMPARE(taintsAfter("{at: 2s, uncordon: {node: a}}, {at: 1s, cordon: {node: a}}"), "");
        QCOMPARE(taintsAfter(conditionEvent(1, "DiskPressure", "true") + conditionEvent(1, "PIDPressure", "'True'")),
                 "node.kubernetes.io/disk-pressure:NoSchedule node.kubernetes.io/pid-pressure:NoSchedule ");
        QCOMPARE(taintsAfter(conditionEvent(1, "Ready", "Unknown") + conditionEvent(2, "Ready", "False")),
                 "node.kubernetes.io/not-ready:NoSchedule node.kubernetes.io/not-ready:NoExecute ");
    }

    void aFileIsTakenAsWritten() {
        Played played(nodeYaml("a", 8, "unschedulable: true, taints: [{key: k, effect: NoSchedule}]") + boundPod("p") +
                      eventsYaml("{at: 1s, taint: {node: a, key: other, effect: NoSchedule}}"));
        QCOMPARE(played.placement(), "p@a");
        QCOMPARE(played.atEnd().findNode(Symbol("a"))->node->taints.size(), 2U);
        QCOMPARE(played.run().diagnostics.at(0).severity, Severity::Notice);
        QVERIFY(played.diagnostics().find("is cordoned but lacks the taint") != std::string::npos);
    }

    void aNodeThatIsNotReadyLosesItsPodsAfterFiveMinutes() {
        const std::string cluster = nodeYaml("a") + boundPod("p");
        Played lost(cluster + eventsYaml(conditionEvent(10, "Ready", "False")));
        QCOMPARE(lost.placement(), "");
        QCOMPARE(lost.run().endedAt.count(), 340'000);
        QCOMPARE(
            Played(cluster + eventsYaml(conditionEvent(10, "Ready", "False") + conditionEvent(300, "Ready", "True")))
                .placement(),
            "p@a");
    }

    void aStatefulPodOnAnUnreachableNodeWaitsForTheNode() {
        const std::string cluster = nodeYaml("a") + nodeYaml("b") + workloadYaml("StatefulSet", "db", "") +
                                    podYaml("db-0", ownedBy("db", "StatefulSet", "db"), "nodeName: a");
        const std::string outage = conditionEvent(1, "Ready", "Unknown");
        QCOMPARE(Played(cluster + eventsYaml(outage)).placement(), "db-0@a!");
        Played replaced(cluster + eventsYaml(outage + "{at: 10m, delete: {kind: Node, name: a}}"));
        QCOMPARE(replaced.placement(), "db-0@b");
        QCOMPARE(replaced.run().cycles.at(0).startedAt.count(), 640'000);
    }

    void theDaemonOfADeletedNodeIsNotReplaced() {
        QCOMPARE(
            Played(nodeYaml("a") + nodeYaml("b") + nodeYaml("full", 0) + workloadYaml("DaemonSet", "d", "") +
                   eventsYaml("{at: 1s, delete: {kind: Node, name: a}}, {at: 1s, delete: {kind: Node, name: full}}"))
                .counts(),
            "b=1");
    }

    void anEndlessEvictionIsFollowedOnce() {
        Played played(
            nodeYaml("a") +
            workloadYaml("Deployment", "w", "",
                         "tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]") +
            eventsYaml("{at: 1s, taint: {node: a, key: k, effect: NoExecute}}"));
        QCOMPARE(played.run().cycles.size(), 2U);
        QVERIFY(played.diagnostics().find("again and again") != std::string::npos);
    }

    void gatesAreLiftedOneByOneAndForAWholeWorkload() {
        Played played(nodeYaml("a") +
                      workloadYaml("Deployment", "w", "replicas: 2", "schedulingGates: [{name: x}, {name: z}]") +
                      eventsYaml("{at: 1s, liftGate: {kind: Deployment, name: w, gate: x}}, "
                                 "{at: 7s, liftGate: {kind: Deployment, name: w}}"));
        QCOMPARE(played.counts(), "a=2");
        QCOMPARE(played.run().cycles.at(0).startedAt.count(), 7000);
    }

    void deletingAnOwnerDeletesWhatItHolds() {
        const std::string cluster = nodeYaml("a") + workloadYaml("Deployment", "w", "replicas: 2") + boundPod("p") +
                                    "---\n{apiVersion: v1, kind: Namespace, metadata: {name: default}}\n";
        QCOMPARE(Played(cluster + eventsYaml("{at: 1s, delete: {kind: Deployment, name: w}}")).placement(), "p@a");
        QCOMPARE(Played(cluster + eventsYaml("{at: 1s, delete: {kind: Namespace, name: default}}")).placement(), "");
    }

    void aBudgetFollowsItsPods() {
        const std::string deployment = workloadYaml("Deployment", "w", "replicas: 9"); // Eight fit.
        QCOMPARE(allowedAtEnd(deployment, "maxUnavailable: 25%"), 2);
        QCOMPARE(allowedAtEnd(deployment, "minAvailable: 9"), 0);
        const std::string bare = boundPod("p") + boundPod("q") + boundPod("r");
        QCOMPARE(allowedAtEnd(bare, "minAvailable: 1"), 2);
        QCOMPARE(allowedAtEnd(bare, "maxUnavailable: 1"), 0);

        QCOMPARE(allowedAtEnd(bare, "minAvailable: 1", "disruptionsAllowed: 5"), 5);
        const std::string loss = eventsYaml("{at: 1s, delete: {kind: Pod, name: p}}");
        QCOMPARE(allowedAtEnd(bare + loss, "minAvailable: 1", "disruptionsAllowed: 5"), 4);
        QCOMPARE(allowedAtEnd(bare + loss, "maxUnavailable: 1", "disruptionsAllowed: 1"), 0);
    }

    void theSampleDoesWhatItSays() {
        Played played(sourceText("samples/node-maintenance.yaml"));
        QCOMPARE(played.diagnostics(), "");
        QCOMPARE(played.counts(), "worker-2=4 worker-3=4 worker-4=3");
    }
};

SCHEDLAB_TEST(TimedEventsTest)
#include "timed_events_test.moc"
