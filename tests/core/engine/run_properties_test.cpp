#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

using namespace schedlab;
using namespace small_clusters;

namespace {

int anyBelow(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

QString anyOf(const QStringList& choices) {
    return choices[anyBelow(static_cast<int>(choices.size()))];
}

/// Pods arrive over time and leave, so that they preempt, back off and are tried again.
Inputs randomInputs() {
    QString cluster = priorityClasses();
    const int nodes = 1 + anyBelow(4);
    for (int number = 0; number < nodes; ++number)
        cluster += node(QString("n%1").arg(number), "topology.kubernetes.io/zone: " + anyOf({"a", "b"}), {},
                        anyOf({"cpu: 2", "cpu: 4, a.com/gpu: 2", "pods: 2"}));
    QStringList events;
    for (int number = 3 + anyBelow(10); number-- > 0;) {
        const QString peers =
            QString("topologyKey: %1, labelSelector: {matchLabels: {app: %2}}")
                .arg(anyOf({"kubernetes.io/hostname", "topology.kubernetes.io/zone"}), anyOf({"a", "b"}));
        const QString required = "affinity: {%1: {requiredDuringSchedulingIgnoredDuringExecution: [{" + peers + "}]}}";
        const QString rule =
            anyOf({"hostname: h", "hostname: h", required.arg("podAffinity"), required.arg("podAntiAffinity"),
                   "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: " +
                       anyOf({"DoNotSchedule, ", "ScheduleAnyway, "}) + peers + "}]"});
        const bool isLate = anyBelow(2) == 0;
        cluster += pod(QString("p%1").arg(number),
                       rule + ", priorityClassName: " + anyOf({"low", "mid", "high"}) +
                           (isLate ? ", schedulingGates: [{name: late}]" : ""),
                       requests(anyOf({"cpu: 1", "cpu: 2, memory: 5Gi", "cpu: 500m, a.com/gpu: 1"})),
                       "labels: {app: " + anyOf({"a", "b"}) + '}');
        if (isLate || anyBelow(4) == 0)
            events << QString("{at: %1s, %2: {kind: Pod, name: p%3}}")
                          .arg(1 + anyBelow(60))
                          .arg(isLate ? "liftGate" : "delete")
                          .arg(number);
    }
    RC_LOG() << cluster.toStdString() << events.join('\n').toStdString();
    return inputsOf(cluster + scenario(QString("seed: %1, events: [%2]").arg(anyBelow(1000)).arg(events.join(", "))));
}

std::string describeState(const Cluster& cluster) {
    std::string text;
    for (const NodeIndex index : cluster.nodeOrder()) {
        const NodeInfo& info = cluster.node(index);
        text += fmt::format("{} {} {} {} {}\n", info.name, info.requested.milliCpu, info.nonZeroMemory,
                            info.pods.size(), info.nominatedPods.size());
    }
    for (const PodRecord& record : cluster.pods())
        if (record.info)
            text += fmt::format("{} {} {} {}\n", record.info->index, static_cast<int>(record.stage), record.node,
                                record.attempts);
    return text;
}

std::string describeDetail(const CycleDetail& detail) {
    std::string text;
    for (const NodeDetail& each : detail.nodes)
        text += fmt::format("{} {} {} {}\n", each.index, each.status.message(), each.scores ? each.scores->total : -1,
                            each.isBest);
    return text;
}

} // namespace

class RunPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void noNodeIsEverOverfilled() {
        QVERIFY(rc::check([] {
            Inspector inspector(simulate(randomInputs()));
            for (std::size_t position = 0; position <= inspector.run().changes.size(); ++position) {
                const Cluster& cluster = inspector.clusterAt(position);
                for (const NodeIndex index : cluster.nodeOrder()) {
                    const NodeInfo& info = cluster.node(index);
                    RC_ASSERT(std::ssize(info.pods) <= info.allowedPods);
                    for (const Symbol resource : {names::cpu, names::memory, Symbol("a.com/gpu")})
                        RC_ASSERT(info.requested.get(resource) <= info.allocatable.get(resource));
                }
            }
        }));
    }

    void theSameSeedGivesTheSameRun() {
        QVERIFY(rc::check([] {
            const Inputs inputs = randomInputs();
            RC_ASSERT(cyclesOf(*simulate(inputs)).toStdString() == cyclesOf(*simulate(inputs)).toStdString());
        }));
    }

    void steppingBackAndForwardRestoresTheState() {
        QVERIFY(rc::check([] {
            const RunPtr run = simulate(randomInputs());
            RC_PRE(!run->cycles.empty());
            Inspector wandering(run);
            for (int jump = 0; jump < 6; ++jump) {
                const auto index = static_cast<std::size_t>(anyBelow(static_cast<int>(run->cycles.size())));
                const Cycle& cycle = run->cycles[index];
                Inspector fresh(run);
                const auto detail = wandering.detail(index);
                RC_ASSERT(describeDetail(*detail) == describeDetail(*fresh.detail(index)));
                RC_ASSERT(std::ranges::count(detail->nodes, NodeFate::Feasible, &NodeDetail::fate) ==
                          cycle.feasibleNodes);
                if (cycle.node != noNode)
                    RC_ASSERT(detail->find(cycle.node)->isBest);
                RC_ASSERT(describeState(wandering.clusterAt(cycle.changesAfter)) ==
                          describeState(fresh.clusterAt(cycle.changesAfter)));
            }
        }));
    }
};

SCHEDLAB_TEST(RunPropertiesTest)
#include "run_properties_test.moc"
