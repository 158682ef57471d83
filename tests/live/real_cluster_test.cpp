#include "core/document/loader.h"
#include "core/simulation/simulation.h"
#include "core/snapshot/second_opinion.h"
#include "tests/live/follower.h"
#include "tests/live/real_cluster.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <sstream>

using namespace schedlab;
using namespace schedlab::testing;

class RealClusterTest : public QObject {
    Q_OBJECT

    struct Printed {
        int status = 0;
        QByteArray out;
        QByteArray errors;
    };

    static Printed runCli(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess cli;
        cli.start(SCHEDLAB_CLI, arguments);
        cli.write(input);
        cli.closeWriteChannel();
        cli.waitForFinished(patienceMs);
        return {cli.exitCode(), cli.readAllStandardOutput(), cli.readAllStandardError()};
    }

    Printed runLive(const QStringList& arguments, const QString& context = "token",
                    const QByteArray& input = {}) const {
        return runCli(arguments + QStringList{"--live", "--kubeconfig", m_real->kubeconfig(), "--context", context},
                      input);
    }

    QByteArrayList linesOf(const QString& name) const {
        QFile file(m_real->path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().split('\n') : QByteArrayList();
    }

    RealCluster* m_real = nullptr;

private slots:
    void initTestCase() {
        m_real = RealCluster::shared();
        if (!m_real)
            SKIP_OUTSIDE_CI(RealCluster::whyMissing);
    }

    void theShippedRoleIsEnoughWithEveryLogin_data() {
        QTest::addColumn<int>("pluginRuns");
        for (const char* context : {"token", "token-file", "rsa", "ec", "server-name"})
            QTest::newRow(context) << 0;
        QTest::newRow("exec-v1") << 1;
        QTest::newRow("exec-v1beta1") << 1;
        QTest::newRow("exec-certificate") << 1;
        QTest::newRow("exec-refused") << 2;
        QTest::newRow("exec-expiring") << 1; // The server still takes it.
    }

    void theShippedRoleIsEnoughWithEveryLogin() {
        QFETCH(const int, pluginRuns);
        const Follower follower(m_real->endpoint(QTest::currentDataTag()));
        QCOMPARE(follower.said(), "");
        QCOMPARE(follower.names(Kind::Node), "gpu-1 worker-1 worker-2 worker-3");
        QCOMPARE(follower.state->serverVersion, "v1.34.3");
        const QByteArrayList runs = linesOf(QString("%1.runs").arg(QTest::currentDataTag()));
        QCOMPARE(runs.size(), pluginRuns);
        QVERIFY(runs.isEmpty() || runs[0].contains("https://127.0.0.1"));
    }

    void eachFailureHasItsOwnMessage_data() {
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("untrusted") << QByteArray("is not trusted");
        QTest::newRow("other-name") << QByteArray("tls-server-name");
        QTest::newRow("expired") << QByteArray("have expired or are wrong");
        QTest::newRow("forbidden") << QByteArray("is forbidden to list");
        QTest::newRow("no-such-context") << QByteArray("choose one of");
    }

    void eachFailureHasItsOwnMessage() {
        QFETCH(const QByteArray, message);
        const Printed printed = runLive({"simulate"}, QTest::currentDataTag());
        QCOMPARE(printed.status, 3);
        QVERIFY2(printed.errors.contains(message), printed.errors);
        QVERIFY(!printed.errors.contains("an-old-secret"));
        QCOMPARE(printed.out, "");
    }

    void unverifiedTlsIsShown() {
        const Follower follower(m_real->endpoint("insecure"));
        QVERIFY(follower.state->isInsecure);
        QVERIFY(follower.said().contains("TLS is not verified"));
    }

    void aNarrowerRoleCostsOnlyItsKinds() {
        const Follower follower(m_real->endpoint("narrow"));
        QCOMPARE(follower.said(),
                 "it is forbidden to list poddisruptionbudgets; without them, preemption may choose other victims, and "
                 "a drain ignores budgets\nit is forbidden to list deviceclasses, resourceslices, resourceclaims, "
                 "resourceclaimtemplates; without them, verdicts for pods with device claims may be wrong\n");
        QCOMPARE(follower.names(Kind::Pod, "shop").split(' ').size(), 14);
    }

    void ourMessagesAreTheRealSchedulers() {
        const Follower follower(m_real->endpoint("token"));
        const RunPtr run = simulate({follower.state->snapshot.decoded()});
        const std::vector<SecondOpinion> opinions = secondOpinions(*run);
        QCOMPARE(run->pods.size(), 2U);
        QCOMPARE(opinions.size(), 2U);
        for (const SecondOpinion& opinion : opinions)
            QCOMPARE(QString::fromStdString(opinion.ours), QString::fromStdString(opinion.theirs));
    }

    void theClusterAndItsSnapshotGiveTheSameRun() {
        m_real->createPod("extra");
        const Printed live = runLive({"simulate", "--detail", "-o", "json"});
        QCOMPARE(live.status, 0);
        QVERIFY(live.out.contains("NodeResourcesBalancedAllocation"));
        for (const char* format : {"yaml", "json"}) {
            const Printed snapshot = runLive({"snapshot", "-o", format});
            QVERIFY(!snapshot.out.contains("not-for-snapshots") && !snapshot.out.contains("managedFields"));
            QCOMPARE(runCli({"simulate", "-f", "-", "--detail", "-o", "json"}, snapshot.out).out, live.out);
        }
        const Printed redacted = runLive({"snapshot", "--redact"});
        QVERIFY2(!redacted.errors.contains("warning"), redacted.errors);
        QVERIFY(redacted.out.contains("kind: Pod") && !redacted.out.contains("worker"));
        m_real->deletePod("extra");
    }

    void filesGoOnTopOfTheCluster() {
        const Printed printed = runLive(
            {"simulate", "-f", "-"}, "token",
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: big}, spec: {replicas: 4, selector: "
            "{matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: "
            "i, resources: {requests: {cpu: 5}}}]}}}}");
        QVERIFY2(printed.out.contains("6 pods: 3 placed, 3 pending"), printed.out + printed.errors);
    }

    void aListOfSeveralPagesArrivesWhole() {
        const Follower whole(m_real->endpoint("token"));
        const Follower paged(m_real->endpoint("token"), false, 3);
        QCOMPARE(paged.names(Kind::Pod, "shop"), whole.names(Kind::Pod, "shop"));
        QCOMPARE(paged.state->snapshot.objects.size(), whole.state->snapshot.objects.size());
        QVERIFY(linesOf("audit.log").join().contains("continue="));
    }

    void theConfigComesFromTheConfigMapThatASchedulerMounts() {
        m_real->tell(
            "POST /api/v1/namespaces/default/configmaps {\"metadata\": {\"name\": \"packer\"}, \"data\": {\"key\": "
            "\"apiVersion: kubescheduler.config.k8s.io/v1\\nkind: KubeSchedulerConfiguration\\nprofiles: "
            "[{schedulerName: packer}]\"}}");
        m_real->tell(
            "POST /api/v1/namespaces/default/pods {\"metadata\": {\"name\": \"second\"}, \"spec\": {\"containers\": "
            "[{\"name\": \"c\", \"image\": \"i\", \"command\": [\"/bin/kube-scheduler\", \"--config=/etc/s/c.yaml\"], "
            "\"volumeMounts\": [{\"name\": \"v\", \"mountPath\": \"/etc/s/\"}]}], \"volumes\": [{\"name\": \"v\", "
            "\"configMap\": {\"name\": \"packer\", \"items\": [{\"key\": \"key\", \"path\": \"c.yaml\"}]}}]}}");
        const Follower allowed(m_real->endpoint("config-reader"));
        const Follower refused(m_real->endpoint("token"));
        m_real->deletePod("second");
        QVERIFY(allowed.state->snapshot.config);
        QCOMPARE(allowed.state->snapshot.config->profiles.at(0).schedulerName, "packer");
        QCOMPARE(allowed.state->snapshot.config->profiles.at(1).schedulerName, "default-scheduler");
        QVERIFY(!refused.state->snapshot.config);
        QVERIFY(refused.state->configNotices.at(0).message.find("forbidden") != std::string::npos);
        QVERIFY(refused.state->configNotices.at(1).message.find("the default is assumed") != std::string::npos);
    }

    void changesArriveByWatchAndCanBeReplayed() {
        Follower follower(m_real->endpoint("token"), true);
        follower.cluster.startRecording();
        m_real->createPod("large", "12");
        m_real->createPod("brief", "50");
        QTRY_COMPARE_WITH_TIMEOUT(follower.names(Kind::Pod, "default"), "brief large", patienceMs);
        m_real->deletePod("brief");
        m_real->tell(
            "POST /api/v1/nodes {\"metadata\": {\"name\": \"new\"}, \"status\": {\"capacity\": {\"cpu\": \"16\", "
            "\"pods\": \"9\"}}}");
        QTRY_VERIFY_WITH_TIMEOUT(follower.names(Kind::Node).contains("new"), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(follower.names(Kind::Pod, "default"), "large", patienceMs);
        std::ostringstream saved;
        writeSnapshot(saved, follower.cluster.stopRecording(), SnapshotFormat::Yaml);
        m_real->deletePod("large");
        m_real->tell("DELETE /api/v1/nodes/new");

        LoadResult loaded = loadText(saved.str());
        QVERIFY(loaded.ok());
        QCOMPARE(loaded.inputs.scenario.events.size(), 4U);
        const RunPtr replay = simulate(std::move(loaded.inputs));
        QCOMPARE(replay->pods.size(), 4U); // No daemon is made up for the new node, as the cluster made none.
        QCOMPARE(replay->nodeName(replay->pods[2].node).str(), "new");
        QCOMPARE(replay->pods[3].reason, "deleted");
    }

    void theCommandRecordsUntilItIsInterrupted() {
        QCOMPARE(runLive({"snapshot", "--record", "10"}).status, 2);
        QVERIFY(loadText(runLive({"snapshot", "--record", "200ms"}).out.toStdString()).inputs.scenario.recorded);

        QProcess cli;
        cli.setReadChannel(QProcess::StandardError);
        cli.start(SCHEDLAB_CLI, {"snapshot", "--record", "1h", "--live", "--kubeconfig", m_real->kubeconfig()});
        QVERIFY(cli.waitForReadyRead(patienceMs)); // It has read the cluster.
        m_real->createPod("recorded");
        QTest::qWait(3000); // Without a terminal, the command does not say when the change has reached it.
        ::kill(static_cast<pid_t>(cli.processId()), SIGINT);
        QVERIFY(cli.waitForFinished(patienceMs));
        m_real->deletePod("recorded");
        QVERIFY(cli.exitStatus() == QProcess::NormalExit && cli.exitCode() == 0);
        const LoadResult loaded = loadText(cli.readAllStandardOutput().toStdString());
        QCOMPARE(loaded.inputs.scenario.events.size(), 1U);
        QCOMPARE(describe(loaded.inputs.scenario.events[0]), "create Pod default/recorded");
    }

    void theViewIsRightAgainAfterARestart() {
        m_real->createPod("before");
        const Follower follower(m_real->endpoint("token"), true);
        m_real->tell("stop");
        QTRY_VERIFY_WITH_TIMEOUT(follower.trouble.contains("cannot reach"), patienceMs);
        const Printed printed = runLive({"simulate"});
        QCOMPARE(printed.status, 3);
        QVERIFY2(printed.errors.contains("cannot reach https://127.0.0.1"), printed.errors);

        // No events are processed here, so the client hears of these changes only through a new list.
        m_real->tell("start");
        m_real->deletePod("before");
        m_real->createPod("after");
        QTRY_COMPARE_WITH_TIMEOUT(follower.names(Kind::Pod, "default"), "after", patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(follower.trouble, "", patienceMs);
        m_real->deletePod("after");
        QTRY_COMPARE_WITH_TIMEOUT(follower.names(Kind::Pod, "default"), "", patienceMs);
    }

    void theAuditLogHoldsOnlyReads() {
        QStringList verbs;
        for (const QByteArray& line : linesOf("audit.log")) {
            const QJsonObject entry = QJsonDocument::fromJson(line).object();
            if (!entry["userAgent"].toString().startsWith("schedlab/"))
                continue;
            verbs << entry["verb"].toString();
            QVERIFY(!entry["requestURI"].toString().contains("secrets"));
        }
        verbs.removeDuplicates();
        verbs.sort();
        QCOMPARE(verbs.join(' '), "get list watch");
    }
};

SCHEDLAB_TEST(RealClusterTest)
#include "real_cluster_test.moc"
