#include "core/document/loader.h"
#include "core/questions/drain/drain_question.h"
#include "core/simulation/simulation.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace schedlab;
using namespace schedlab::testing;

/// What the recordings in tests/over_time cannot show: times, words, warnings, and what only a kubelet does.
class OverTimeTest : public QObject {
    Q_OBJECT

    using Arguments = questions::Arguments;

    static std::string applyAt(const char* time, const std::string& yaml) {
        return fmt::format("{{at: {}, apply: {}}},", time, yaml.substr(4));
    }

    static std::string quotaYaml(std::string_view spec) {
        return fmt::format("---\n{{apiVersion: v1, kind: ResourceQuota, metadata: {{name: q}}, spec: {{{}}}}}\n", spec);
    }

    static std::string jobYaml(std::string_view name, std::string_view spec, std::string_view runsFor) {
        std::string yaml = workloadYaml("Job", name, spec);
        return yaml.insert(yaml.find("labels"), fmt::format("annotations: {{schedlab/runs-for: {}}}, ", runsFor));
    }

    static std::string dumpedPod(const char* name, const char* created, const char* status) {
        return podYaml(name,
                       fmt::format("uid: u, creationTimestamp: '{}', {}", created, ownedBy("w", "StatefulSet", "w")),
                       "nodeName: a, priority: 0", status);
    }

    static std::string secondsOfBindings(const Played& played) {
        std::vector<std::int64_t> seconds;
        for (const PodResult& pod : played.run().pods)
            if (pod.boundAt)
                seconds.push_back(pod.boundAt->count() / 1000);
        return fmt::to_string(fmt::join(seconds, " "));
    }

    static questions::Answer askDrain(const std::string& yaml, const Arguments& arguments) {
        return questions::drainQuestion().ask(simulate(Played(yaml).run().inputs), arguments, {});
    }

    static std::string fatesOf(const questions::Answer& answer) {
        std::vector<std::string> fates;
        for (const Value& pod : answer.fields["pods"].items())
            fates.push_back(fmt::format("{} {}{}", pod["outcome"].text(), pod["node"].text(), pod["reason"].text()));
        return fmt::to_string(fmt::join(fates, "; "));
    }

private slots:
    void aRolloutWaitsForMinReadySeconds_data() {
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QByteArray>("seconds");
        QTest::newRow("Deployment") << QByteArray("replicas: 2") << QByteArray("0 0 1000 1060");
        QTest::newRow("StatefulSet") << QByteArray("replicas: 2") << QByteArray("0 60 1030 1120");
        QTest::newRow("DaemonSet") << QByteArray() << QByteArray("0 0 1030 1120");
    }

    void aRolloutWaitsForMinReadySeconds() {
        QFETCH(const QByteArray, spec);
        QFETCH(const QByteArray, seconds);
        const auto version = [&](const char* podSpec) {
            return workloadYaml(QTest::currentDataTag(), "w", "minReadySeconds: 60, " + spec.toStdString(), podSpec);
        };
        const Played played(nodeYaml("a") + nodeYaml("b") + version("") +
                            eventsYaml(applyAt("1000s", version("hostname: h"))));
        QCOMPARE(secondsOfBindings(played), seconds.toStdString());
        QCOMPARE(played.workload("w"), "wanted 2, placed 2, updated 2");
    }

    void aPodThatADumpCaughtStartingBecomesReady() {
        const char* starting = "phase: Pending, conditions: [{type: Ready, status: 'False'}]";
        const std::string cluster = nodeYaml("a") + workloadYaml("StatefulSet", "w", "replicas: 2") +
                                    podYaml("latest", "creationTimestamp: '2025-01-01T12:00:00Z'", "");
        QCOMPARE(Played(cluster + dumpedPod("w-0", "2025-01-01T11:59:30Z", starting)).workload("w"),
                 "wanted 2, placed 2, updated 2");
        QCOMPARE(Played(cluster + dumpedPod("w-0", "2025-01-01T11:00:00Z", starting)).workload("w"),
                 "wanted 2, placed 1, updated 1, 1 pod not ready");
    }

    void aTaintFromTheStartEvictsWhenItIsDue() {
        const Played played(
            nodeYaml("a", 8, "taints: [{key: k, effect: NoExecute, timeAdded: '2025-01-01T11:58:00Z'}]") +
            podYaml(
                "p", "",
                "nodeName: a, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]") +
            podYaml("latest", "creationTimestamp: '2025-01-01T12:00:00Z'", "schedulerName: other"));
        QCOMPARE(played.workload("p"), "");
        QCOMPARE(played.run().endedAt, std::chrono::seconds(300 - 120 + 30));
    }

    void aFailedPodCountsOnceAgainstTheBackoffLimit() {
        const Played played(nodeYaml("a") + workloadYaml("Job", "j", "backoffLimit: 3", "activeDeadlineSeconds: 100"));
        QCOMPARE(secondsOfBindings(played), "0 110 230 370");
        QCOMPARE(played.workload("j"), "failed 4, the Job has failed: BackoffLimitExceeded");
    }

    void aJobRunsInWaves() {
        const Played played(nodeYaml("a") + jobYaml("j", "completions: 5, parallelism: 2", "1m"));
        QCOMPARE(secondsOfBindings(played), "0 0 60 60 120");
        QCOMPARE(played.workload("j"), "succeeded 5");
    }

    void aJobThatIsMadeAgainStartsAnew() {
        const std::string job = jobYaml("j", "backoffLimit: 0, podReplacementPolicy: Failed", "1h");
        QCOMPARE(
            Played(nodeYaml("a") + job + eventsYaml("{at: 1m, delete: {kind: Job, name: j}}," + applyAt("1m", job)))
                .workload("j"),
            "succeeded 1");
    }

    void aPodWithoutANodeIsNotAlwaysPending() {
        const Played played(
            nodeYaml("a", 2) + podYaml("ends", "annotations: {schedlab/runs-for: 1s}", "") +
            podYaml("evicted", "", "") + podYaml("deleted", "", "nodeSelector: {a: b}") +
            podYaml("pending", "", "nodeSelector: {a: b}") + podYaml("gated", "", "schedulingGates: [{name: g}]") +
            podYaml("other", "", "schedulerName: other") +
            eventsYaml("{at: 5s, delete: {kind: Pod, name: deleted}}, {at: 5s, drain: {node: a, force: true}}"));
        std::vector<std::string_view> outcomes;
        outcomes.reserve(played.run().pods.size());
        for (const PodResult& pod : played.run().pods)
            outcomes.push_back(toString(pod.outcome));
        QCOMPARE(fmt::to_string(fmt::join(outcomes, " ")), "finished evicted deleted pending gated withoutProfile");
    }

    void aQuotaRefusesInTheApiServersWords() {
        const auto refusal = [](std::string_view hard) {
            return Played(nodeYaml("a") + quotaYaml(fmt::format("hard: {{{}}}", hard)) +
                          workloadYaml("ReplicaSet", "w", "replicas: 2"))
                .workload("w");
        };
        QCOMPARE(
            refusal("pods: 1, cpu: 1500m"),
            "wanted 2, placed 1, updated 1, its pods are refused: exceeded quota: q, requested: cpu=1,pods=1, used: "
            "cpu=1,pods=1, limited: cpu=1500m,pods=1");
        QCOMPARE(refusal("limits.memory: 1Gi, requests.memory: 1Gi"),
                 "wanted 2, its pods are refused: failed quota: q: must specify limits.memory for: c; requests.memory "
                 "for: c");
    }

    void workloadsTakeWhatAQuotaFreesInTurn() {
        std::string yaml = nodeYaml("a") + quotaYaml("hard: {pods: 2}");
        for (const std::string_view name : {"a", "b", "c", "d", "e"})
            yaml += workloadYaml("Deployment", name, "replicas: 1");
        const Played played(yaml + eventsYaml("{at: 1m, delete: {kind: Deployment, name: a}}, "
                                              "{at: 3m, delete: {kind: Deployment, name: b}}"));
        QCOMPARE(played.workload("c"), "wanted 1, placed 1, updated 1");
        QCOMPARE(played.workload("d"), "wanted 1, placed 1, updated 1");
        QCOMPARE(played.workload("e"), "wanted 1, its pods are refused: exceeded quota: q, requested: pods=1, used: "
                                       "pods=2, limited: pods=2");
    }

    void aRefusedWorkloadTriesAgainWhenThereIsRoom() {
        const Played played(nodeYaml("a") + quotaYaml("hard: {pods: 1}") + jobYaml("j", "", "1m") +
                            workloadYaml("Deployment", "w", ""));
        QCOMPARE(secondsOfBindings(played), "0 60");
        QCOMPARE(played.diagnostics(), "");
    }

    void warningsDoNotFlood() {
        std::string yaml = quotaYaml("hard: {pods: 0}");
        for (int number = 0; number < 20; ++number)
            yaml += nodeYaml(fmt::format("n{}", number), 8, "unschedulable: true") +
                    workloadYaml("ReplicaSet", fmt::format("r{}", number), "") +
                    workloadYaml("Job", fmt::format("j{}", number), "suspend: true");
        QCOMPARE(Played(yaml).run().diagnostics.size(), 1U + 1U + 4U);
    }

    void aKindThatIsNotModelledIsNamedOnce() {
        std::string yaml = nodeYaml("a");
        for (const char* name : {"a", "b", "c"})
            yaml += fmt::format(
                "---\n{{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {{name: {}}}}}\n", name);
        const Diagnostics found = loadText(yaml).diagnostics;
        QCOMPARE(found.size(), 1U);
        QVERIFY(found.front().message.ends_with("(and 2 more like this)"));
    }

    void aDrainDoesNotWaitForJobsToFinish() {
        const std::string cluster = nodeYaml("a", 64) + nodeYaml("b", 2);
        const Arguments arguments{{{"NODE", {"a"}}}};
        QCOMPARE(fatesOf(askDrain(cluster + jobYaml("j", "", "1h"), arguments)), "moves b");
        QCOMPARE(fatesOf(askDrain(cluster + jobYaml("j", "backoffLimit: 0", "1h"), arguments)),
                 "pending Job default/j makes no replacement, as the Job has failed: BackoffLimitExceeded");
    }

    void aDrainThatLeavesPodsFailsWhenAskedTo() {
        const std::string cluster = nodeYaml("a", 64) + nodeYaml("b", 2);
        const Arguments arguments{{{"--workload", {"w"}}, {"--fail-on-blocked", {"true"}}}};
        const auto ask = [&](const std::string& yaml) {
            const questions::Answer answer = askDrain(cluster + yaml, arguments);
            return answer.fields["outcome"].text() +
                   (answer.status == questions::Answer::Status::CheckFailed ? "!" : "");
        };
        QCOMPARE(ask(workloadYaml("Deployment", "w", "")), "works");
        QCOMPARE(ask(workloadYaml("Deployment", "w", "", "nodeSelector: {kubernetes.io/hostname: a}")), "losesPods");
        QCOMPARE(ask(workloadYaml("Deployment", "w", "", "tolerations: [{operator: Exists}]")), "podsComeBack!");
        QCOMPARE(ask(podYaml("w", "", "")), "blocked!");
    }

    void aDrainCanBeForcedAndTakeAllNodesAtOnce() {
        const std::string cluster = nodeYaml("a") + nodeYaml("b") +
                                    podYaml("p", "finalizers: [a.example/keep]", "nodeName: a") +
                                    podYaml("q", "", "nodeName: b");
        Arguments arguments{{{"NODE", {"a", "node/b"}}, {"--force", {"true"}}}};
        const std::string stuck = "blocked is terminating, and a finalizer keeps it; ";
        QCOMPARE(fatesOf(askDrain(cluster, arguments)),
                 stuck + "blocked the drain stalls on an earlier node, and does not get to this one");
        arguments.values["--together"] = {"true"};
        QCOMPARE(fatesOf(askDrain(cluster, arguments)), stuck + "deleted has no controller, so nothing makes it again");
    }

    void aDrainTakesAPool() {
        std::string pooled = nodeYaml("a", 64);
        pooled.insert(pooled.find("kubernetes.io/hostname"), "cloud.google.com/gke-nodepool: old, ");
        const std::string cluster = pooled + nodeYaml("b", 2) + workloadYaml("Deployment", "w", "");
        QCOMPARE(fatesOf(askDrain(cluster, {{{"--pool", {"old"}}}})), "moves b");
        QVERIFY(askDrain(cluster, {{{"--pool", {"olde"}}}}).status == questions::Answer::Status::BadQuestion);
    }

    void controllersReactToAWhatIfOnARecording() {
        std::string set = workloadYaml("ReplicaSet", "w", "");
        set.insert(set.find("name: w"), "uid: u, ");
        QCOMPARE(fatesOf(askDrain(nodeYaml("a") + nodeYaml("b") + set +
                                      podYaml("p", ownedBy("w", "ReplicaSet", "w"), "nodeName: a") +
                                      "---\n{apiVersion: schedlab/v1, kind: Scenario, spec: {recorded: true}}\n",
                                  {{{"NODE", {"a"}}}})),
                 "moves b");
    }
};

SCHEDLAB_TEST(OverTimeTest)
#include "over_time_test.moc"
