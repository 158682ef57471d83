#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/scheduler/cause_finder.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace schedlab;
using namespace small_clusters;

class CausesTest : public QObject {
    Q_OBJECT

    /// In the first cycle, on the first node.
    static std::vector<Cause> causesOf(const QString& cluster) {
        const RunPtr run = runOf(cluster);
        Inspector inspector(run);
        const Cycle& cycle = run->cycles.at(0);
        const Cluster& before = inspector.clusterAt(cycle.changesBefore);
        const CauseFinder finder(inspector.framework(0), before, cycle.pod);
        std::vector<Cause> causes;
        for (const auto& found : {finder.everywhere(), finder.on(before.node(0))})
            for (const PluginCause& each : found)
                causes.push_back(each.cause);
        return causes;
    }

    template <typename T>
    static T first(const std::vector<Cause>& causes) {
        const auto found = std::ranges::find(causes, Cause(T()).index(), &Cause::index);
        return std::get<T>(causes.at(static_cast<std::size_t>(found - causes.begin())));
    }

    /// Holds one filter's rejection against its causes, and notes their types.
    static void compareWithCauses(const Explanation& explanation, Status status, const Release& release,
                                  std::set<std::size_t>& types) {
        QVERIFY2(!explanation.causes.empty(), status.message().c_str());
        std::set<std::string> reasons;
        for (const Cause& each : explanation.causes) {
            QVERIFY2(!std::holds_alternative<cause::Other>(each), status.message().c_str());
            QVERIFY(!describe(each).empty());
            types.insert(each.index());
            reasons.insert(reasonFor(each, release).str());
        }
        for (const std::string& reason : status.reasons())
            QVERIFY2(reasons.contains(reason) || reasons.contains("") || reason.ends_with("not found"), reason.c_str());
    }

private slots:
    void everyCauseOnANodeIsFoundWithItsOperands() {
        const QString port = "ports: [{containerPort: 80, hostPort: 80}], ";
        const std::vector<Cause> causes = causesOf(
            node("n1", "disk: hdd", "unschedulable: true, taints: [{key: gpu, value: a, effect: NoSchedule}]") +
            pod("old", "nodeName: n1", port + requests("cpu: 3"), "labels: {app: db}") +
            pod("p",
                "nodeSelector: {disk: ssd}, tolerations: [{key: gpu, value: b}], "
                "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}], affinity: "
                "{podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                "kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}",
                port + requests("cpu: 2")));
        QCOMPARE(std::ranges::count(causes, Cause(cause::VolumeClaim()).index(), &Cause::index), 1);
        QCOMPARE(first<cause::VolumeClaim>(causes).problem, cause::VolumeClaim::Problem::Missing);
        QCOMPARE(describe(first<cause::Cordon>(causes)), "Cordoned");
        QCOMPARE(first<cause::UntoleratedTaint>(causes).nearMiss.value().value.str(), "b");
        QCOMPARE(first<cause::NodeLabel>(causes).actual.value().str(), "hdd");
        QCOMPARE(first<cause::PortTaken>(causes).holder.name.str(), "old");
        QCOMPARE(first<cause::Shortage>(causes).free(), 1000);
        const auto avoided = first<cause::PodAffinity>(causes);
        QCOMPARE(avoided.problem, cause::PodAffinity::Problem::Avoids);
        QCOMPARE(avoided.pods.at(0).name.str(), "old");
    }

    void aNominatedPodIsNamedAsTheOneInTheWay() {
        const QString port = ", ports: [{containerPort: 80, hostPort: 80}]";
        const RunPtr run = runOf(node("n1") + priorityClasses() +
                                 pod("old", "nodeName: n1, priorityClassName: low", requests("cpu: 4")) +
                                 pod("new", "priorityClassName: high", requests("cpu: 1") + port) +
                                 pod("p", {}, requests("memory: 1Gi") + port));
        Inspector inspector(run);
        const Cycle& cycle = run->cycles.at(1);
        const Cluster& before = inspector.clusterAt(cycle.changesBefore);
        const auto found = CauseFinder(inspector.framework(0), before, cycle.pod).on(before.node(0));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].plugin.str(), "NodePorts");
        QCOMPARE(std::get<cause::PortTaken>(found[0].cause).holder.name.str(), "new");
    }

    void everyRecordedRejectionHasCausesThatGiveItsMessage_data() {
        QTest::addColumn<QString>("release");
        QTest::newRow("1.30") << "1.30";
        QTest::newRow("1.34") << "1.34";
    }

    void everyRecordedRejectionHasCausesThatGiveItsMessage() {
        QFETCH(QString, release);
        std::set<std::size_t> types;
        for (const RecordedCase& recorded : recordedCases()) {
            if (recorded.name.starts_with("sampling"))
                continue;
            Inputs inputs = inputsOf(recorded);
            inputs.release = Release::nearest(release.toStdString()).value();
            const RunPtr run = simulate(std::move(inputs));
            Inspector inspector(run);
            for (std::size_t cycle = 0; cycle < run->cycles.size() && !QTest::currentTestFailed(); ++cycle) {
                const auto detail = inspector.detail(cycle);
                for (const NodeDetail& row : detail->nodes)
                    for (std::size_t filter = 0; filter < row.filters.size(); ++filter)
                        if (const Status status = row.filters[filter].status; status.isRejected())
                            compareWithCauses(inspector.explainFilter(cycle, row.index, filter), status,
                                              run->inputs.release, types);
            }
            QVERIFY2(!QTest::currentTestFailed(), recorded.name.c_str());
        }
        QVERIFY(types.size() >= 10);
    }
};

SCHEDLAB_TEST(CausesTest)
#include "causes_test.moc"
