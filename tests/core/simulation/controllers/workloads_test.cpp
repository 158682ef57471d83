#include "core/api/storage.h"
#include "core/document/loader.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class WorkloadsTest : public QObject {
    Q_OBJECT

    static std::string cronJobYaml(std::string_view metadata, std::string_view spec) {
        return fmt::format(
            "---\n{{apiVersion: batch/v1, kind: CronJob, metadata: {{name: report, {}}}, spec: {{schedule: "
            "'@daily', jobTemplate: {{spec: {{template: {{spec: {{restartPolicy: Never, containers: "
            "[{{name: c, image: i}}]}}}}}}}}, {}}}}}\n",
            metadata, spec);
    }

private slots:
    void podsKeepTheirNamesWhenTheTemplateIsEdited() {
        const std::string names = Played(nodeYaml("a") + workloadYaml("Deployment", "web", "replicas: 2")).placement();
        QCOMPARE(
            Played(nodeYaml("a") + workloadYaml("Deployment", "web", "replicas: 2", "hostNetwork: true")).placement(),
            names);
        // Saved scenarios name these pods, so this may never change.
        QCOMPARE(names, "web-bcb7b9c8d9-bkn4l@a web-bcb7b9c8d9-j559m@a");
    }

    void makesOnlyThePodsThatAreLacking_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("counts");
        const auto row = [](const char* name, const std::string& yaml, const char* counts) {
            QTest::newRow(name) << QByteArray::fromStdString(nodeYaml("a") + yaml) << QByteArray(counts);
        };
        const std::string web = workloadYaml("Deployment", "web", "replicas: 2");
        const auto webPod = [](const char* name, const char* kind, const char* owner, const char* status = "") {
            return podYaml(name, ownedBy("web", kind, owner), "nodeName: a", status);
        };
        row("zero replicas", workloadYaml("Deployment", "web", "replicas: 0"), "");
        row("paused", workloadYaml("Deployment", "web", "paused: true"), "");
        row("owned by the Deployment itself", web + webPod("p", "Deployment", "web"), "a=2");
        row("owned by a missing ReplicaSet", web + webPod("p", "ReplicaSet", "web-1"), "a=2");
        row("two missing ReplicaSets, with a surge",
            web + webPod("p", "ReplicaSet", "web-1") + webPod("q", "ReplicaSet", "web-1") +
                webPod("r", "ReplicaSet", "web-2"),
            "a=3");
        row("another Deployment's pod", web + webPod("p", "ReplicaSet", "web-api-1"), "a=3");
        row("a failed pod is no replica", web + webPod("p", "ReplicaSet", "web-1", "phase: Failed"), "a=2");
        row("a Deployment adopts no bare pod", web + podYaml("p", "labels: {app: web}", ""), "a=3");
        row("a ReplicaSet does",
            workloadYaml("ReplicaSet", "web", "replicas: 2") + podYaml("p", "labels: {app: web}", ""), "a=2");
        row("more written than wanted",
            workloadYaml("ReplicaSet", "web", "") + webPod("p", "ReplicaSet", "web") + webPod("q", "ReplicaSet", "web"),
            "a=2");
        row("a StatefulSet's pod by name",
            workloadYaml("StatefulSet", "db", "replicas: 2") + podYaml("db-0", "labels: {app: db}", ""), "a=2");
        row("an ordered set waits for readiness",
            workloadYaml("StatefulSet", "db", "replicas: 2") +
                podYaml("db-0", "", "nodeName: a", "conditions: [{type: Ready, status: 'False'}]"),
            "a=1");
        row("a daemon that is there",
            workloadYaml("DaemonSet", "web", "") + nodeYaml("b") + webPod("p", "DaemonSet", "web"), "a=1 b=1");
        row("a daemon's selector",
            workloadYaml("DaemonSet", "d", "", "nodeSelector: {kubernetes.io/hostname: b}") + nodeYaml("b"), "b=1");
        row("a Job's last completions",
            workloadYaml("Job", "web", "parallelism: 3, completions: 3") +
                webPod("p", "Job", "web", "phase: Succeeded"),
            "a=2");
        row("a work queue that is done",
            workloadYaml("Job", "web", "parallelism: 3") + webPod("p", "Job", "web", "phase: Succeeded"), "");
        row("a suspended Job", workloadYaml("Job", "j", "suspend: true"), "");
        row("a CronJob runs once", cronJobYaml("", ""), "a=1");
        row("a suspended CronJob", cronJobYaml("", "suspend: true"), "");
        row("a CronJob in a dump", cronJobYaml("uid: u", ""), "");
        row("a CronJob whose pod is there", cronJobYaml("", "") + webPod("p", "Job", "report-1"), "a=1");
    }

    void makesOnlyThePodsThatAreLacking() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QByteArray, counts);
        QCOMPARE(Played(yaml.toStdString()).counts(), counts.toStdString());
    }

    void aStatefulSetNumbersItsPodsAndClaims() {
        Played played(
            nodeYaml("a") +
            workloadYaml("StatefulSet", "db",
                         "replicas: 3, ordinals: {start: 4}, podManagementPolicy: Parallel, "
                         "persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}, volumeClaimTemplates: "
                         "[{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: "
                         "{storage: 1Gi}}}}]") +
            eventsYaml("{at: 1s, scale: {kind: StatefulSet, name: db, replicas: 2}}"));
        QCOMPARE(played.placement(), "db-4@ db-5@");
        const auto claims = played.atEnd().all<PersistentVolumeClaim>();
        QCOMPARE(claims.size(), 2U);
        QCOMPARE(claims[1]->meta.name.str(), "data-db-5");
    }

    void aLostPodIsReplacedWhenItsControllerWould() {
        const auto replacedAt = [](const char* kind, const char* spec, const char* podName) {
            Played played(nodeYaml("a") + workloadYaml(kind, "w", spec) +
                          podYaml(podName, ownedBy("w", kind, "w"), "nodeName: a") +
                          eventsYaml(fmt::format("{{at: 5s, delete: {{kind: Pod, name: {}}}}}", podName)));
            return played.run().cycles.empty() ? -1 : played.run().cycles.at(0).startedAt.count() / 1000;
        };
        QCOMPARE(replacedAt("ReplicaSet", "", "p"), 5);
        QCOMPARE(replacedAt("StatefulSet", "", "w-0"), 35);
        QCOMPARE(replacedAt("DaemonSet", "", "p"), 35);
        QCOMPARE(replacedAt("Job", "", "p"), 15);
        QCOMPARE(replacedAt("Job", "podReplacementPolicy: Failed", "p"), 45);
        QCOMPARE(replacedAt("Job", "backoffLimit: 0", "p"), -1);
    }

    void aDumpWithoutPriorityClassesStillReplacesItsPods() {
        Played played(nodeYaml("a") + workloadYaml("ReplicaSet", "w", "", "priorityClassName: high") +
                      podYaml("p", "uid: u, " + ownedBy("w", "ReplicaSet", "w"),
                              "nodeName: a, priority: 7, priorityClassName: high") +
                      eventsYaml("{at: 5s, delete: {kind: Pod, name: p}}"));
        QCOMPARE(played.diagnostics(), "");
        QCOMPARE(played.pods().at(0).info->priority, 7);
    }

    void recreateWaitsForTheOldPods() {
        const auto web = [](const char* podSpec) {
            return workloadYaml("Deployment", "web", "strategy: {type: Recreate}", podSpec);
        };
        Played played(nodeYaml("a") + web("") +
                      eventsYaml(fmt::format("{{at: 5s, apply: {}}}", web("hostNetwork: true").substr(4))));
        QCOMPARE(played.counts(), "a=1");
        QCOMPARE(played.run().cycles.at(1).startedAt.count(), 35'000);
    }

    void tooManyPodsInAllAreRefused() {
        std::string yaml;
        for (const char* name : {"a", "b", "c", "d"})
            yaml += workloadYaml("Deployment", name, "replicas: 150000");
        Played played(nodeYaml("a") + yaml);
        QVERIFY(hasErrors(played.run().diagnostics));
        QVERIFY(played.diagnostics().find("more than 500000 pods") != std::string::npos);
        QVERIFY(played.run().cycles.empty());
    }

    void refusesWhatTheApiServerWould_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("field");
        const auto row = [](const char* field, const std::string& yaml) {
            QTest::newRow(field) << QByteArray::fromStdString(yaml) << QByteArray(field);
        };
        const auto edited = [](const std::string& yaml, const char* from, const char* to) {
            return QByteArray::fromStdString(yaml).replace(from, to).toStdString();
        };
        const std::string web = workloadYaml("Deployment", "web", "");
        row("spec.replicas", workloadYaml("Deployment", "web", "replicas: 150001"));
        row("spec.parallelism", workloadYaml("Job", "j", "parallelism: -1"));
        row("spec.replica", workloadYaml("Deployment", "web", "replica: 3"));
        row("spec.template.metadata.labels", edited(web, "matchLabels: {app: web}", "matchLabels: {app: other}"));
        row("spec.selector", edited(web, "{matchLabels: {app: web}}", "{}"));
        row("spec.template.spec.restartPolicy", edited(workloadYaml("Job", "j", ""), "restartPolicy: Never, ", ""));
        row("spec.completions", workloadYaml("Job", "j", "completionMode: Indexed, parallelism: 2"));
        row("spec.podManagementPolicy", workloadYaml("StatefulSet", "db", "podManagementPolicy: parallel"));
        row("spec.strategy.rollingUpdate.maxUnavailable",
            workloadYaml("Deployment", "web", "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0}}"));
    }

    void refusesWhatTheApiServerWould() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QByteArray, field);
        const LoadResult loaded = loadText(yaml.toStdString());
        QVERIFY(!loaded.ok());
        QCOMPARE(loaded.diagnostics.size(), 1U);
        QCOMPARE(loaded.diagnostics[0].field, field.toStdString());
    }
};

SCHEDLAB_TEST(WorkloadsTest)
#include "workloads_test.moc"
