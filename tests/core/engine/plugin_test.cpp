#include "core/simulation/inspector.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;

/// In each row the last pod is the one that is scheduled, and the nodes are n1 and n2.
class PluginTest : public QObject {
    Q_OBJECT

    static QString zones() {
        return node("n1", "topology.kubernetes.io/zone: a") + node("n2", "topology.kubernetes.io/zone: b");
    }
    static QString webOn(const QString& name, const QString& host, const QString& spec = {},
                         const QString& metadata = {}) {
        return pod(name, "nodeName: " + host + (spec.isEmpty() ? "" : ", " + spec), {},
                   "labels: {app: web}" + (metadata.isEmpty() ? "" : ", " + metadata));
    }
    static QString near(const QString& kind, const QString& more = {}) {
        return QString("affinity: {%1: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                       "topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}%2}]}}")
            .arg(kind, more);
    }
    static QString spread(const QString& action, const QString& more = {}) {
        return QString("topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, "
                       "whenUnsatisfiable: %1, labelSelector: {matchLabels: {app: web}}%2}]")
            .arg(action, more);
    }
    static QString strategy(const QString& settings) {
        return profile("pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {" + settings + "}}}]");
    }

private slots:
    void filters_data() {
        QTest::addColumn<QString>("plugin");
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("summaryOnFirst");
        const QString hard = "UnschedulableAndUnresolvable";
        const QString tainted = node("n1", {}, "taints: [{key: gpu, value: a, effect: NoSchedule}]") + node("n2");
        const QString cordoned = node("n1", {}, "unschedulable: true") + node("n2");
        const QString web = "labels: {app: web}";
        const QString port = "ports: [{containerPort: 80, hostPort: 80%1}]";

        QTest::newRow("cordon") << "NodeUnschedulable" << cordoned + pod("p") << hard + " Success" << "Cordoned";
        QTest::newRow("cordon tolerated")
            << "NodeUnschedulable" << cordoned + pod("p", "tolerations: [{operator: Exists}]") << "Success Success"
            << "Cordoned, but the pod tolerates that";
        QTest::newRow("no node name") << "NodeName" << zones() + pod("p") << "Success Success"
                                      << "The pod names no node";
        QTest::newRow("taint") << "TaintToleration" << tainted + pod("p", "tolerations: [{key: gpu, value: b}]")
                               << hard + " Success" << "Taint gpu=a:NoSchedule";
        QTest::newRow("taint tolerated") << "TaintToleration"
                                         << tainted + pod("p", "tolerations: [{key: gpu, value: a}]")
                                         << "Success Success" << "Tolerates gpu=a:NoSchedule";
        QTest::newRow("no affinity") << "NodeAffinity" << zones() + pod("p") << "Skip Skip"
                                     << "Skipped: it has nothing to check for this pod";
        QTest::newRow("node selector") << "NodeAffinity"
                                       << zones() + pod("p", "nodeSelector: {topology.kubernetes.io/zone: b}")
                                       << hard + " Success"
                                       << "nodeSelector wants topology.kubernetes.io/zone=b; has a";
        QTest::newRow("port taken") << "NodePorts"
                                    << zones() + pod("o", "nodeName: n1", port.arg("")) +
                                           pod("p", {}, port.arg(", hostIP: 127.0.0.1"))
                                    << "Unschedulable Success" << "Host port 127.0.0.1:80/TCP is taken by o";
        QTest::newRow("other protocol") << "NodePorts"
                                        << zones() + pod("o", "nodeName: n1", port.arg("")) +
                                               pod("p", {}, port.arg(", protocol: UDP"))
                                        << "Success Success" << "Nothing else holds 80/UDP";
        QTest::newRow("full") << "NodeResourcesFit"
                              << zones() + pod("o", "nodeName: n1", requests("cpu: 3")) +
                                     pod("p", {}, requests("cpu: 1001m"))
                              << "Unschedulable Success" << "Needs 1001m cpu; 1 of 4 is free";
        QTest::newRow("too small") << "NodeResourcesFit"
                                   << node("n1") + node("n2", {}, {}, "a.com/gpu: 2") +
                                          pod("p", {}, requests("a.com/gpu: 2"))
                                   << hard + " Success" << "Needs 2 a.com/gpu; the node has none";
        QTest::newRow("ignored group")
            << "NodeResourcesFit"
            << zones() + profile("pluginConfig: [{name: NodeResourcesFit, args: {ignoredResourceGroups: [a.com]}}]") +
                   pod("p", {}, requests("a.com/gpu: 2"))
            << "Success Success" << "Has room for all that the pod requests";
        QTest::newRow("init beside sidecar")
            << "NodeResourcesFit"
            << node("n1") + node("n2", {}, {}, "cpu: 5") +
                   pod("p",
                       "initContainers: [{name: s, image: i, restartPolicy: Always, " + requests("cpu: 2") +
                           "}, {name: i, image: i, " + requests("cpu: 3") + "}]",
                       requests("cpu: 1"))
            << hard + " Success" << "Needs 5 cpu; the node has only 4";
        QTest::newRow("pod slots") << "NodeResourcesFit"
                                   << node("n1", {}, {}, "pods: 1") + node("n2") + pod("o", "nodeName: n1") + pod("p")
                                   << "Unschedulable Success" << "Full: runs 1 pod and allows 1";
        QTest::newRow("skew") << "PodTopologySpread"
                              << zones() + webOn("o", "n1") + pod("p", spread("DoNotSchedule"), {}, web)
                              << "Unschedulable Success" << "Skew 2 over 1: zone a would have 2, against 0 in zone b";
        QTest::newRow("terminating peer")
            << "PodTopologySpread"
            << zones() + webOn("o", "n1", {}, "deletionTimestamp: '2026-01-01T00:00:00Z'") +
                   pod("p", spread("DoNotSchedule"), {}, web)
            << "Success Success" << "The skew stays within maxSkew";
        QTest::newRow("min domains")
            << "PodTopologySpread"
            << zones() + webOn("o", "n1") + webOn("q", "n2") +
                   pod("p", spread("DoNotSchedule", ", minDomains: 3"), {}, web)
            << "Unschedulable Unschedulable"
            << "Skew 2 over 1: zone a would have 2, against 0, as only 2 of the minDomains 3 exist";
        QTest::newRow("affinity") << "InterPodAffinity" << zones() + webOn("o", "n2") + pod("p", near("podAffinity"))
                                  << hard + " Success" << "Needs a pod with app=web nearby; zone a has none";
        QTest::newRow("first of its kind") << "InterPodAffinity" << zones() + pod("p", near("podAffinity"), {}, web)
                                           << "Success Success" << "No affinity or anti-affinity is broken";
        QTest::newRow("anti-affinity") << "InterPodAffinity"
                                       << zones() + webOn("o", "n1") + webOn("q", "n2", {}, "namespace: other") +
                                              pod("p", near("podAntiAffinity"))
                                       << "Unschedulable Success" << "Avoids app=web; zone a has o";
        QTest::newRow("another's anti-affinity")
            << "InterPodAffinity"
            << zones() + pod("o", "nodeName: n1, " + near("podAntiAffinity")) + pod("p", {}, {}, web)
            << "Unschedulable Success" << "o keeps app=web out of zone a";
    }

    void filters() {
        QFETCH(QString, plugin);
        QFETCH(QString, cluster);
        Inspector inspector(runOf(cluster));
        const auto detail = inspector.detail(0);
        const auto column = static_cast<std::size_t>(std::ranges::find(detail->filters, Symbol(plugin.toStdString())) -
                                                     detail->filters.begin());
        const auto codeOn = [&](NodeIndex index) {
            return toString(detail->find(index)->filters.at(column).status.code());
        };
        QTEST(QString::fromStdString(fmt::format("{} {}", codeOn(0), codeOn(1))), "codes");
        QTEST(QString::fromStdString(inspector.explainFilter(0, 0, column).summary), "summaryOnFirst");
    }

    void scores_data() {
        QTest::addColumn<QString>("plugin");
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("rawAndNormalized");
        const QString halfFull = zones() + pod("o", "nodeName: n1", requests("cpu: 2, memory: 1Gi"));
        const QString small = pod("p", {}, requests("cpu: 1, memory: 1Gi"));

        QTest::newRow("soft taint") << "TaintToleration"
                                    << node("n1", {}, "taints: [{key: spot, effect: PreferNoSchedule}]") + node("n2") +
                                           pod("p")
                                    << "1/0 0/100";
        QTest::newRow("preferred zone")
            << "NodeAffinity"
            << zones() + pod("p", "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: "
                                  "[{weight: 30, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, "
                                  "operator: In, values: [b]}]}}, {weight: 10, preference: {matchExpressions: [{key: "
                                  "topology.kubernetes.io/zone, operator: Exists}]}}]}}")
            << "10/25 40/100";
        QTest::newRow("least allocated") << "NodeResourcesFit" << halfFull + small << "50/50 81/81";
        QTest::newRow("no requests") << "NodeResourcesFit" << zones() + pod("p") << "97/97 97/97";
        QTest::newRow("most allocated") << "NodeResourcesFit" << halfFull + strategy("type: MostAllocated") + small
                                        << "50/50 18/18";
        QTest::newRow("curve")
            << "NodeResourcesFit"
            << halfFull +
                   strategy(
                       "type: RequestedToCapacityRatio, resources: [{name: cpu}], requestedToCapacityRatio: {shape: "
                       "[{utilization: 0, score: 0}, {utilization: 50, score: 10}, {utilization: 100, score: 2}]}") +
                   small
            << "60/60 50/50";
        QTest::newRow("balance") << "NodeResourcesBalancedAllocation" << halfFull + small << "75/75 93/93";
        QTest::newRow("image") << "ImageLocality"
                               << node("n1", {}, {}, {}, "images: [{names: ['app:latest'], sizeBytes: 1048576000}]") +
                                      node("n2") + pod("p")
                               << "48/48 0/0";
        QTest::newRow("soft spreading") << "PodTopologySpread"
                                        << zones() + webOn("o", "n1") + webOn("q", "n1") + webOn("r", "n2") +
                                               pod("p", spread("ScheduleAnyway"))
                                        << "3/33 1/100";
        QTest::newRow("another's required affinity")
            << "InterPodAffinity"
            << zones() + pod("o", "nodeName: n2, " + near("podAffinity")) + pod("p", {}, {}, "labels: {app: web}")
            << "0/0 1/100";
    }

    void scores() {
        QFETCH(QString, plugin);
        QFETCH(QString, cluster);
        const auto detail = Inspector(runOf(cluster)).detail(0);
        const auto column = static_cast<std::size_t>(
            std::ranges::find(detail->scorers, Symbol(plugin.toStdString()), &ScoreColumn::plugin) -
            detail->scorers.begin());
        const auto cellOn = [&](NodeIndex index) {
            const ScoreCell& cell = detail->find(index)->scores.value().cells.at(column);
            return fmt::format("{}/{}", cell.raw, cell.normalized);
        };
        QTEST(QString::fromStdString(cellOn(0) + ' ' + cellOn(1)), "rawAndNormalized");
    }

    void hindsightSitsBesideWhatTheSchedulerDid() {
        Inspector inspector(
            runOf(node("n1", {}, "unschedulable: true", "cpu: 1") + node("n2") + pod("p", {}, requests("cpu: 2"))));
        const auto detail = inspector.detail(0);
        const NodeDetail& cordoned = *detail->find(0);
        const auto fit = static_cast<std::size_t>(std::ranges::find(detail->filters, Symbol("NodeResourcesFit")) -
                                                  detail->filters.begin());
        QVERIFY(cordoned.filters.front().verdict == Verdict::Failed);
        QVERIFY(cordoned.filters[fit].verdict == Verdict::NotReached);
        QCOMPARE(cordoned.filters[fit].status.message(), "Insufficient cpu");
        QVERIFY(!detail->find(1)->scores);
        QVERIFY(detail->find(1)->hindsightScores);
    }

    void samplingStopsEarlyAndRotates() {
        QString cluster;
        for (int number = 0; number < 250; ++number)
            cluster += node(QString("n%1").arg(number, 3, 10, QChar('0')));
        const RunPtr run = runOf(cluster + pod("a") + pod("b") + pod("c") + pod("d"));
        QCOMPARE(run->cycles[0].feasibleNodes, 120);
        QCOMPARE(run->cycles[1].startIndex, 120);
        QCOMPARE(run->cycles[3].startIndex, 110);
        QCOMPARE(std::ranges::count(Inspector(run).detail(1)->nodes, NodeFate::NotSampled, &NodeDetail::fate), 130);
    }
};

SCHEDLAB_TEST(PluginTest)
#include "plugin_test.moc"
