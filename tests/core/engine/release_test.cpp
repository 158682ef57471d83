#include "core/base/behaviour.h"
#include "core/document/loader.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace schedlab;
using namespace small_clusters;

/// What tests/conformance/releases cannot hold: the choice of a release, and the releases without a recording.
class ReleaseTest : public QObject {
    Q_OBJECT

    static QString running(const QString& name, const QString& version) {
        return node(name, {}, {}, {}, "nodeInfo: {kubeletVersion: " + version + '}');
    }
    static QString on(const QString& release) { return scenario("kubernetes: '" + release + '\''); }
    static LoadResult loaded(const QString& yaml, const ReleaseHints& hints = {}) {
        return load({.texts = {{"input.yaml", yaml.toStdString()}}, .settings = {.release = hints}});
    }
    static QString linesOf(const LoadResult& result) {
        QString lines;
        for (const Diagnostic& diagnostic : result.diagnostics)
            lines += QString::fromStdString(toString(diagnostic)) + '\n';
        return lines;
    }
    static std::int64_t rawScore(const QString& cluster, const char* plugin) {
        const auto detail = Inspector(runOf(cluster)).detail(0);
        const auto column = std::ranges::find(detail->scorers, Symbol(plugin), &ScoreColumn::plugin);
        return detail->find(0)->scores.value().cells.at(static_cast<std::size_t>(column - detail->scorers.begin())).raw;
    }

private slots:
    void theReleaseIsChosenAndExplained_data() {
        for (const char* column : {"input", "asked", "server", "chosen"})
            QTest::addColumn<QString>(column);
        const QString nodes = running("n1", "v1.31.9-eks-1") + running("n2", "v1.32.1");
        QTest::newRow("nothing") << node("n1") << "" << "" << "v1.34.3, the default, as the input gives no version";
        QTest::newRow("one version") << running("n1", "v1.31.9-eks-1") << "" << ""
                                     << "v1.31.9, the version of the nodes";
        QTest::newRow("mid upgrade") << nodes << "" << "" << "v1.32.1, the newest version among the nodes";
        QTest::newRow("server") << nodes << "" << "v1.33.2+k3s1" << "v1.33.2, the version of the server";
        QTest::newRow("scenario") << nodes + on("1.30") << "" << "v1.33.2" << "v1.30.3, set by the Scenario";
        QTest::newRow("asked") << nodes + on("1.30") << "1.35" << "v1.33.2" << "v1.35.6, as asked";
        QTest::newRow("too old") << running("n1", "v1.27.3") << "" << ""
                                 << "v1.30.3, the nearest to v1.27.3, the version of the nodes";
        QTest::newRow("unchecked") << node("n1") << "1.37" << "" << "v1.37.3, as asked; not checked against a binary";
    }

    void aVersionOfTheDeviceApiThatIsNotServedGetsANotice() {
        const auto lines = [](const QString& release, const QString& version) {
            return linesOf(
                loaded("apiVersion: resource.k8s.io/" + version + "\nkind: DeviceClass\nmetadata: {name: gpu}\n",
                       {{release.toStdString(), "DynamicResourceAllocation=true"}}));
        };
        QVERIFY(lines("1.33", "v1").contains("1.33 does not serve resource.k8s.io/v1, as in DeviceClass gpu"));
        QVERIFY(lines("1.32", "v1beta2").contains("that cluster takes resource.k8s.io/v1beta1"));
        QVERIFY(!lines("1.33", "v1beta1").contains("does not serve"));
        QVERIFY(!lines("1.34", "v1").contains("does not serve"));
    }

    void theReleaseIsChosenAndExplained() {
        QFETCH(QString, input);
        QFETCH(QString, asked);
        QFETCH(QString, server);
        QFETCH(QString, chosen);
        const LoadResult result = loaded(input, {{asked.toStdString()}, server.toStdString()});
        QVERIFY2(result.ok(), qPrintable(linesOf(result)));
        QCOMPARE(QString::fromStdString(describeRelease(result.inputs)), "Kubernetes " + chosen);
    }

    void whatAReleaseCannotDoIsSaid_data() {
        for (const char* column : {"input", "version", "gates", "says"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<bool>("loads");
        const QString podLevel = pod("p", "resources: {requests: {cpu: 1}}");
        const QString above = "tolerations: [{key: a, operator: Gt, value: '1'}]";
        QTest::newRow("no version") << "" << "latest" << "" << "is no Kubernetes version" << false;
        QTest::newRow("unquoted") << scenario("kubernetes: 1.30") << "" << "" << "quote it" << false;
        QTest::newRow("too new") << "" << "1.41" << "" << "so 1.37 stands in for 1.41" << true;
        QTest::newRow("unknown gate") << "" << "" << "Nonsense=true" << "unrecognized feature gate: Nonsense" << false;
        QTest::newRow("misspelt") << "" << "" << "podlevelresources=true" << "did you mean PodLevelResources" << false;
        QTest::newRow("too early") << "" << "1.31" << "PodLevelResources=true" << "it comes with 1.32" << false;
        QTest::newRow("locked") << "" << "1.34" << "SchedulerQueueingHints=false" << "locks it to true" << false;
        QTest::newRow("no value") << "" << "" << "PodLevelResources" << "write PodLevelResources=true" << false;
        QTest::newRow("not modelled") << "" << "1.35" << "GangScheduling=true" << "does not model it" << true;
        QTest::newRow("dropped") << podLevel << "1.33" << "" << "1.33 drops a pod's own spec.resources" << true;
        QTest::newRow("refused") << pod("p", above) << "1.34" << "" << "refuses the operators Gt and Lt" << false;
        QTest::newRow("stored") << pod("p", above, {}, "uid: u, resourceVersion: '1'") << "1.34" << ""
                                << "refuses the operators Gt and Lt" << true;
    }

    void whatAReleaseCannotDoIsSaid() {
        QFETCH(QString, input);
        QFETCH(QString, version);
        QFETCH(QString, gates);
        QFETCH(QString, says);
        const LoadResult result = loaded(node("n1") + input, {{version.toStdString(), gates.toStdString()}});
        QVERIFY2(linesOf(result).contains(says), qPrintable(linesOf(result)));
        QTEST(result.ok(), "loads");
    }

    void aGateWithoutBearingIsTakenInSilence() {
        QCOMPARE(linesOf(loaded(node("n1"), {{"1.33", "NodeSwap=true"}})), linesOf(loaded(node("n1"))));
    }

    void aLaterPatchHasTheFixesThatWereCarriedBack() {
        const auto has = [](const char* version, Behaviour behaviour) {
            return Release::nearest(version).value().has(behaviour);
        };
        QVERIFY(!has("1.33", Behaviour::SidecarHostPorts) && has("1.33.6", Behaviour::SidecarHostPorts));
        QVERIFY(!has("1.30.6", Behaviour::VolumeHostnameIsOnlyALabel));
        QVERIFY(has("1.30.7", Behaviour::VolumeHostnameIsOnlyALabel));
    }

    void theNewestReleaseNamesANominationInTheMessage() {
        const QString cluster = node("n1") + priorityClasses() +
                                pod("old", "nodeName: n1, priorityClassName: low", requests("cpu: 4")) +
                                pod("new", "priorityClassName: high", requests("cpu: 1"));
        QCOMPARE(runOf(cluster + on("1.36"))->cycles.at(0).message, "0/1 nodes are available: 1 Insufficient cpu.");
        const RunPtr run = runOf(cluster + on("1.37"));
        QCOMPARE(run->cycles.at(0).message, "0/1 nodes are available: 1 Insufficient cpu. preemption: found a "
                                            "potential placement for pod on node n1, preempting 1 victims");
        QCOMPARE(cyclesOf(*run), "new✕ new→n1@30");
    }

    void imageVolumesCountForLocalityAndThenRaiseItsThreshold() {
        const QString images = "images: [{names: ['model:1'], sizeBytes: 1048576000}]";
        const QString cluster = node("n1", {}, {}, {}, images) + node("n2") +
                                pod("p", "volumes: [{name: m, image: {reference: 'model:1'}}]");
        // Half of the nodes have it, so it counts as 500 MiB.
        QCOMPARE(rawScore(cluster + on("1.35"), "ImageLocality"), 0);
        QCOMPARE(rawScore(cluster + on("1.36"), "ImageLocality"), 100 * (500 - 23) / (1000 - 23));
        QCOMPARE(rawScore(cluster + on("1.37"), "ImageLocality"), 100 * (500 - 23) / (2000 - 23));
    }

    void theNewestReleaseSumsAResizeBeforeItCompares() {
        const QString status = "{name: %1, resources: {requests: {cpu: %2}}, allocatedResources: {cpu: %2}}";
        const QString swapping =
            "---\n{apiVersion: v1, kind: Pod, metadata: {name: old}, spec: {nodeName: n1, containers: [{name: a, "
            "image: i, resources: {requests: {cpu: 1}}}, {name: b, image: i, resources: {requests: {cpu: 2}}}]}, "
            "status: {containerStatuses: [" +
            status.arg("a", "2") + ", " + status.arg("b", "1") + "]}}\n";
        const QString cluster = node("n1") + swapping + pod("p", {}, requests("cpu: 1"));
        QCOMPARE(cyclesOf(*runOf(cluster + on("1.36"))), "p✕");
        QCOMPARE(cyclesOf(*runOf(cluster + on("1.37"))), "p→n1");
    }

    void theManualNamesEveryModelledGate() {
        QFile page(QString::fromStdString(testing::sourcePath("docs/releases.md")));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const std::string text = page.readAll().toStdString();
        for (const Release& release : Release::all())
            for (const Behaviour gate : settableGates(release))
                QVERIFY2(text.find(fmt::format("| `{}` |", toString(gate))) != std::string::npos,
                         toString(gate).data());
    }
};

SCHEDLAB_TEST(ReleaseTest)
#include "release_test.moc"
