// What is done only for speed must change no result.
#include "core/base/parallel.h"
#include "core/plugins/devices/device_state.h"
#include "core/questions/capacity/capacity.h"
#include "core/questions/explain/pod_answer.h"
#include "core/questions/why/why.h"
#include "core/scheduler/scheduling_cycle.h"
#include "core/simulation/branch.h"
#include "core/simulation/final_state.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

using namespace schedlab;
using namespace small_clusters;

namespace {

/// Overfull nodes, some pods under a budget, and pending pods that outrank some of them. A host port that no other
/// pod has decides nothing, but makes preemption run the filters for every pod that it puts back.
QString crowdedCluster(unsigned seed, int nodes, bool withHostPorts) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random()) % choices.size()];
    };
    const QStringList amounts{"cpu: 500m", "cpu: 1, memory: 3Gi", "cpu: 2", "cpu: 1, a.com/gpu: 1", "memory: 1Gi"};
    QString text = priorityClasses() + "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\n"
                                       "spec: {minAvailable: 2, selector: {matchLabels: {app: guarded}}}\n";
    for (int number = 0; number < nodes; ++number) {
        const QString name = QString("n%1").arg(number);
        text += node(name, {}, {}, oneOf({"cpu: 4", "cpu: 3, a.com/gpu: 2", "pods: 4"}));
        for (int resident = 0; resident < 5; ++resident) {
            const QString priority = oneOf({"low", "low", "mid", "high"});
            const QString asked = oneOf(amounts);
            const QString app = oneOf({"guarded", "free", "free"});
            text += pod(QString("%1-%2").arg(name).arg(resident),
                        "nodeName: " + name + ", priorityClassName: " + priority, requests(asked),
                        "labels: {app: " + app + '}', "startTime: '2020-01-0" + oneOf({"1", "2"}) + "T00:00:00Z'");
        }
    }
    for (int number = 0; number < 12; ++number) {
        const QString priority = oneOf({"mid", "high"});
        const QString port = QString(", ports: [{containerPort: 80, hostPort: %1}]").arg(1000 + number);
        text += pod(QString("p%1").arg(number), "priorityClassName: " + priority,
                    requests(oneOf({"cpu: 3, memory: 7Gi", "cpu: 3", "cpu: 3, a.com/gpu: 2"})) +
                        (withHostPorts ? port : ""));
    }
    return text;
}

/// Large enough for reading and admission to use threads.
QString largeCluster() {
    QString text = priorityClasses();
    for (int number = 0; number < 120; ++number)
        text += node(QString("n%1").arg(number), {}, "taints: [{key: a, effect: PreferNoSchedule}]");
    for (int number = 0; number < 2100; ++number)
        text += pod(QString("p%1").arg(number), number < 2050 ? QString("nodeName: n%1").arg(number % 120) : "",
                    requests("cpu: 100m"));
    return text + pod("stuck", "nodeSelector: {disk: ssd}", requests("cpu: 5"));
}

/// Rows of replicas that fit, preempt or wait, with every kind of rule, while nodes and namespaces change under them.
QString replicasInRows(unsigned seed, int nodes) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % static_cast<unsigned>(choices.size()))];
    };
    const auto apart = [](const QString& key, const QString& more = {}) {
        return "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " + key +
               more + ", labelSelector: {matchLabels: {app: a}}}]}}";
    };
    const auto spread = [](const QString& key, const QString& action) {
        return "topologySpreadConstraints: [{maxSkew: 1, topologyKey: " + key + ", whenUnsatisfiable: " + action +
               ", labelSelector: {matchLabels: {app: a}}}]";
    };
    const QString host = "kubernetes.io/hostname";
    const QStringList rules{"nodeSelector: {}",
                            "nodeSelector: {zone: z1}",
                            "tolerations: [{operator: Exists}]",
                            apart(host),
                            apart(host, ", namespaceSelector: {matchLabels: {team: x}}"),
                            apart("zone"),
                            spread("zone", "DoNotSchedule"),
                            spread("zone", "DoNotSchedule") + ", nodeSelector: {disk: ssd}",
                            spread("zone", "ScheduleAnyway") + ", nodeSelector: {disk: hdd}",
                            spread("zone", "ScheduleAnyway"),
                            spread(host, "ScheduleAnyway")};
    QString text = priorityClasses() + "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\n"
                                       "spec: {maxUnavailable: 2, selector: {matchLabels: {app: a}}}\n";
    for (int number = 0; number < nodes; ++number) {
        const QString name = QString("n%1").arg(number);
        text += node(name, QString("zone: z%1, disk: %2").arg(number % 3).arg(number % 2 == 0 ? "ssd" : "hdd"), {},
                     oneOf({"cpu: 4", "cpu: 3", "pods: 2"}));
        text += pod("on-" + name, "priorityClassName: low, nodeName: " + name, requests("cpu: 2"),
                    "labels: {app: " + oneOf({"a", "b"}) + '}');
    }
    QString events;
    for (int row = 0; row < 8; ++row) {
        const QString ranked = "priorityClassName: " + oneOf({"low", "mid", "high"}) + ", ";
        const QString rule = oneOf(rules);
        const QString asked = requests(oneOf({"cpu: 200m", "cpu: 1, memory: 3Gi", "cpu: 3", "cpu: 5"}));
        const QString port = oneOf({"", "", ", ports: [{containerPort: 80, hostPort: 80}]"});
        for (int replica = 0; replica < 10; ++replica) {
            const QString at = QString("{at: %1s, ").arg(100 * row + 40 * (replica / 4));
            const QString app = replica < 8 ? "a" : "b";
            events += at + QString("create: {apiVersion: v1, kind: Pod, metadata: {name: p%1-%2, labels: {app: %3}}, "
                                   "spec: {%4, containers: [{name: c, image: i, %5}]}}}, ")
                               .arg(row)
                               .arg(replica)
                               .arg(app, ranked + rule, asked + port);
            const QString any = QString("n%1").arg(random() % static_cast<unsigned>(nodes));
            if (replica % 4 == 3)
                events += at +
                          oneOf({"cordon: {node: " + any + '}', "taint: {node: " + any + ", key: k, effect: NoExecute}",
                                 "delete: {kind: Node, name: " + any + '}',
                                 "apply: {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {team: " +
                                     oneOf({"x", "z"}) + "}}}"}) +
                          "}, ";
        }
    }
    return text + scenario("events: [" + events + ']');
}

/// Pods of a few sorts in no order, on nodes of which some are tainted, cordoned, full, huge or without a resource.
QString shuffledPods(unsigned seed) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % static_cast<unsigned>(choices.size()))];
    };
    const auto rarely = [&](const QStringList& choices) {
        return random() % 40 < seed % 5 ? oneOf(choices) : QString();
    };
    const QString fit =
        "pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: %1, resources: [%2]}}}]";
    QString text =
        profile(oneOf({"", "", fit.arg("MostAllocated", "{name: cpu, weight: 3}, {name: a.com/gpu, weight: 7}"),
                       fit.arg("LeastAllocated", "{name: memory, weight: 2}, {name: ephemeral-storage}")}));
    text += object("v1", "Service", "a", "spec: {selector: {app: a}}");
    for (int number = 0; number < (seed % 3 == 0 ? 130 : 9); ++number) {
        const QString odd = rarely({"memory: 0", "memory: 50Ti", "pods: 1"});
        const QString zone = QString("topology.kubernetes.io/zone: z%1").arg(number % 3);
        text += node(QString("n%1").arg(number), seed % 4 == 3 && number % 7 == 0 ? "" : zone,
                     rarely({"unschedulable: true", "taints: [{key: k, effect: NoSchedule}]",
                             "taints: [{key: k, effect: PreferNoSchedule}]"}),
                     odd.isEmpty() ? oneOf({"cpu: 3", "cpu: 7777m, memory: 12345678Ki, ephemeral-storage: 9Gi",
                                            "cpu: 10, memory: 10G, a.com/gpu: 3"})
                                   : odd,
                     rarely({"images: [{names: ['i:latest'], sizeBytes: 900000000}]"}));
    }
    const auto spreading = [&] {
        const QString rule =
            "{topologyKey: %1, maxSkew: %2, whenUnsatisfiable: %3, labelSelector: {matchLabels: {app: a}}}";
        const auto by = [&](const QString& key) {
            const QString skew = oneOf({"1", "2"});
            return rule.arg(key, skew, oneOf({"ScheduleAnyway", "DoNotSchedule", "DoNotSchedule, minDomains: 4"}));
        };
        const QString byZone = by("topology.kubernetes.io/zone");
        return "topologySpreadConstraints: [" + byZone + oneOf({"", ", " + by("kubernetes.io/hostname")}) + ']';
    };
    for (int number = 0; number < 60; ++number)
        text += pod(QString("p%1").arg(number), oneOf({"", "", "tolerations: [{operator: Exists}]", spreading()}),
                    requests(oneOf({"cpu: 100m, memory: 100M", "cpu: 1, memory: 1G", "cpu: 333m", "memory: 777Mi", "",
                                    "cpu: 9", "cpu: 1, a.com/gpu: 1", "ephemeral-storage: 1Gi"})),
                    "labels: {app: " + oneOf({"a", "b"}) + '}');
    return text;
}

/// Nodes with up to six GPUs, mostly of one model, and pods that claim up to four.
QString gpuCluster(unsigned seed) {
    std::mt19937 random(seed);
    const QString api = "resource.k8s.io/v1";
    QString text = object(api, "DeviceClass", "gpu", "spec: {}");
    for (int number = 0; number < 6; ++number) {
        const QString name = QString("n%1").arg(number);
        QStringList devices;
        for (auto count = 1 + random() % 6; count > 0; --count)
            devices << QString("{name: gpu-%1, attributes: {model: {int: %2}}}")
                           .arg(count)
                           .arg(random() % 12 == 0 ? 2 : number % 2);
        text += node(name) + object(api, "ResourceSlice", name,
                                    QString("spec: {driver: gpu.example.com, nodeName: %1, pool: {name: %1, "
                                            "generation: 1, resourceSliceCount: 1}, devices: [%2]}")
                                        .arg(name, devices.join(", ")));
    }
    for (int number = 0; number < 12; ++number) {
        const QString name = QString("p%1").arg(number);
        const auto count = 1 + random() % 4;
        text += object(api, "ResourceClaim", name,
                       QString("spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: %1, "
                               "selectors: [{cel: {expression: 'device.attributes[\"gpu.example.com\"].model == "
                               "%2'}}]}}]}}")
                           .arg(count)
                           .arg(random() % 2)) +
                pod(name, QString("resourceClaims: [{name: gpu, resourceClaimName: %1}]").arg(name));
    }
    return text;
}

/// Moves one cluster forwards along a run's log, from cycle to cycle.
class Replay {
public:
    explicit Replay(const Run& run) : m_run(run), m_cluster(run.inputs.release) {}

    Cluster& before(const Cycle& cycle) {
        while (m_applied < cycle.changesBefore)
            m_cluster.apply(m_run.changes[m_applied++]);
        return m_cluster;
    }

private:
    const Run& m_run;
    Cluster m_cluster;
    std::size_t m_applied = 0;
};

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT
private slots:
    void arithmeticFindsTheVictimsThatTheFiltersDo() {
        std::size_t victims = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const int nodes = seed % 10 == 0 ? 130 : 1 + static_cast<int>(seed % 7);
            const RunPtr run = runOf(crowdedCluster(seed, nodes, false));
            QCOMPARE(everythingOf(*run), everythingOf(*runOf(crowdedCluster(seed, nodes, true))));
            Inspector inspector(run);
            for (std::size_t index = 0; index < run->cycles.size(); ++index) {
                const Cycle& cycle = run->cycles[index];
                victims += cycle.victims.size();
                if (!cycle.victims.empty())
                    QVERIFY(inspector.detail(index)->preemption.value().candidates.at(0).victims == cycle.victims);
            }
        }
        QVERIFY(victims > 300);
    }

    void lookalikesGetThePeriodicRetriesThatTheyWouldAlone() {
        // A label that nothing selects makes each pod unlike the others.
        const auto runWith = [](unsigned seed, bool areUnlike) {
            std::mt19937 random(seed);
            const QStringList amounts{"cpu: 3, memory: 6Gi", "cpu: 5", "memory: 7Gi"};
            const QStringList rules{"", "", "nodeSelector: {disk: ssd}", "priorityClassName: high"};
            QString text = priorityClasses() + node("n1") + node("n2", "disk: ssd") +
                           pod("old", "nodeName: n1", requests("cpu: 2, memory: 2Gi"));
            QString events;
            for (int number = 0; number < 12; ++number) {
                const QString asked = requests(amounts[static_cast<qsizetype>(random() % 3)]);
                text += pod(QString("p%1").arg(number), rules[static_cast<qsizetype>(random() % 4)], asked,
                            QString("labels: {tag: t%1}").arg(areUnlike ? number : 0));
                events += QString("{at: %1s, create: {apiVersion: v1, kind: Pod, metadata: {name: late%2}, spec: "
                                  "{containers: [{name: c, image: i, %3}]}}}, ")
                              .arg(100 * number + 1)
                              .arg(number)
                              .arg(requests("memory: 1Gi"));
            }
            return runOf(text + scenario("events: [" + events + ']'));
        };
        std::ptrdiff_t periodic = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const RunPtr run = runWith(seed, false);
            QCOMPARE(cyclesOf(*run), cyclesOf(*runWith(seed, true)));
            periodic += std::ranges::count(run->cycles, std::chrono::seconds(330), &Cycle::startedAt);
        }
        QVERIFY(periodic > 10);
    }

    void replicasEndAsTheyWouldWithNothingRemembered() {
        std::size_t victims = 0;
        std::size_t failures = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            const RunPtr run = runOf(replicasInRows(seed, seed % 10 == 0 ? 130 : 4 + static_cast<int>(seed % 9)));
            const Frameworks frameworks = makeFrameworks(run->inputs.schedulerSetup());
            Replay replay(*run);
            for (const Cycle& cycle : run->cycles) {
                Cluster& cluster = replay.before(cycle);
                cluster.dropIndexes();
                const SchedulingCycle plain(
                    *frameworks.front(), cluster,
                    CycleRequest::of(cycle.pod, cycle.attempt, cycle.startIndex, run->inputs.scenario));
                QCOMPARE(cycle.node, plain.node);
                QCOMPARE(cycle.message, plain.message);
                QVERIFY(cycle.rejectedBy == plain.rejectedBy);
                QCOMPARE(cycle.evaluatedNodes, std::ssize(plain.feasible) + std::ssize(plain.rejected));
                QCOMPARE(cycle.tiedNodes, std::ssize(plain.best));
                const bool preempts = plain.preemption && !plain.preemption->candidates.empty();
                QVERIFY(cycle.victims == (preempts ? plain.preemption->candidates[0].victims : std::vector<PodPtr>()));
                victims += cycle.victims.size();
                failures += cycle.outcome == Outcome::Unschedulable ? 1 : 0;
            }
        }
        QCOMPARE_GT(victims, 100U);
        QCOMPARE_GT(failures, 1000U);
    }

    void columnsRankTheNodesAsThePluginsDoOneByOne() {
        std::size_t scored = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            Inputs inputs = inputsOf(shuffledPods(seed));
            inputs.release = Release::all()[seed % Release::all().size()];
            const RunPtr run = simulate(inputs);
            const Frameworks frameworks = makeFrameworks(run->inputs.schedulerSetup());
            Replay replay(*run);
            for (const Cycle& cycle : run->cycles) {
                const Cluster& cluster = replay.before(cycle);
                auto request = CycleRequest::of(cycle.pod, cycle.attempt, cycle.startIndex, run->inputs.scenario);
                const SchedulingCycle plain(*frameworks.front(), cluster, request);
                request.isInspected = false;
                const SchedulingCycle quick(*frameworks.front(), cluster, request);
                QCOMPARE(cycle.node, plain.node);
                QCOMPARE(cycle.tiedNodes, std::ssize(plain.best));
                QCOMPARE(cycle.message, plain.message);
                QVERIFY(quick.feasible == plain.feasible);
                QCOMPARE(quick.evaluatedNodes, plain.evaluatedNodes);
                for (const auto& [node, result] : plain.rejected)
                    QCOMPARE(plain.filters.run(plain.state, cluster.node(node)).status, result.status);
                for (const NodeInfo* node : plain.feasible)
                    QVERIFY(plain.filters.run(plain.state, *node).status.isSuccess());
                QCOMPARE(quick.nextStartIndex, plain.nextStartIndex);
                // A plugin that scores all nodes alike is left out of the quick totals.
                const std::vector<std::int64_t>& totals = plain.scores.totals;
                for (std::size_t node = 0; node < totals.size(); ++node)
                    QCOMPARE(quick.scores.totals[node] - quick.scores.totals[0], totals[node] - totals[0]);
                scored += totals.size();
            }
        }
        QCOMPARE_GT(scored, 50'000U);
    }

    void countingDevicesTellsWhatTheSearchFinds() {
        int counted = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            Inputs inputs = inputsOf(gpuCluster(seed));
            inputs.release = Release::all()[Release::all().size() - 1 - seed % 4];
            const RunPtr run = simulate(inputs);
            const Frameworks frameworks = makeFrameworks(run->inputs.schedulerSetup());
            Replay replay(*run);
            for (const Cycle& cycle : run->cycles) {
                const Cluster& cluster = replay.before(cycle);
                CycleState state(cluster, cycle.pod);
                runPreFilters(*frameworks.front(), state);
                const AllocationProblem& problem = state.read<DeviceState>().problem;
                for (const NodeIndex node : cluster.nodeOrder()) {
                    const std::uint64_t stepLimit = seed % 3 == 0 ? 12 : deviceStepsPerSecond;
                    if (const std::optional<bool> fits = fitsByCounting(problem, cluster.node(node), stepLimit)) {
                        QCOMPARE(allocateDevices(problem, cluster.node(node), stepLimit).outcome,
                                 *fits ? AllocationResult::Outcome::Found : AllocationResult::Outcome::Impossible);
                        ++counted;
                    }
                }
            }
        }
        QCOMPARE_GT(counted, 500);
    }

    void aBranchRepeatsTheCyclesOfItsParentAsASearchWould() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const RunPtr parent = runOf(replicasInRows(seed, seed % 10 == 0 ? 130 : 8));
            const Duration time = std::chrono::seconds(seed * 40);
            const RunPtr branched = branch(*parent, time, {change::Delete{{Kind::Node, {}, Symbol("n1")}}});
            QCOMPARE(everythingOf(*branched), everythingOf(*simulate(branched->inputs)));
        }
    }

    void manyCopiesThatNeedOnlyRoomAreCountedInFull() {
        const RunPtr run =
            runOf(node("a", {}, {}, "cpu: 100, pods: 200000") + node("b", {}, {}, "cpu: 100, pods: 90000") +
                  pod("model", "nodeName: a", requests("cpu: 1m")));
        const Capacity capacity = findCapacity(*run, *findPod(*run, "default/model")).value();
        QCOMPARE(capacity.copies, 99'999 + 90'000);
        QVERIFY(!capacity.isCapped);
        QCOMPARE(capacity.limit, "0/2 nodes are available: 1 Insufficient cpu, 1 Too many pods.");
    }

    void copiesThatNeedOnlyRoomFillTheNodesThatTheSchedulerWould() {
        // Anti-affinity to pods that do not exist decides nothing, but has every copy scheduled.
        const QString idleRule = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                                 "[{topologyKey: zone, labelSelector: {matchLabels: {app: absent}}}]}}";
        std::int64_t copies = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const auto capacityWith = [&](const QString& rule) {
                const RunPtr run =
                    runOf(crowdedCluster(seed, 6, false) + node("spare") + node("cordoned", {}, "unschedulable: true") +
                          pod("model", rule, requests("memory: 100Mi")));
                return findCapacity(*run, *findPod(*run, "default/model")).value();
            };
            const Capacity counted = capacityWith({});
            const Capacity scheduled = capacityWith(idleRule);
            QVERIFY(counted.copiesByNode == scheduled.copiesByNode);
            QCOMPARE(counted.limit, scheduled.limit);
            copies += counted.copies;
        }
        QVERIFY(copies > 1000);
    }

    void anEarlierRunChangesNoResult() {
        const Inputs others = inputsOf(priorityClasses().replace("value: 10\n", "value: 500\n") +
                                       pod("p3", {}, requests("cpu: 1")) + pod("refused", "priority: 7") +
                                       "---\napiVersion: v1\nkind: LimitRange\nmetadata: {name: l}\nspec: {limits: "
                                       "[{type: Container, default: {cpu: 2}}]}\n");
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            const RunPtr earlier = runOf(crowdedCluster(seed, 3, false));
            Inputs edited = earlier->inputs;
            const auto anywhere = [&] {
                return edited.objects.begin() + 3 + static_cast<int>(random() % (edited.objects.size() - 3));
            };
            if (seed % 2 == 0)
                edited.objects.erase(anywhere());
            if (seed % 3 == 0)
                std::iter_swap(anywhere(), anywhere());
            if (seed % 5 != 0)
                edited.objects.insert(anywhere(), others.objects[random() % others.objects.size()]);
            QCOMPARE(everythingOf(*simulate(edited, {.earlier = earlier.get()})), everythingOf(*simulate(edited)));
        }
    }

    void aRunSharesThePodsOfAnEarlierOne() {
        const RunPtr earlier = runOf(crowdedCluster(1, 3, false));
        const RunPtr later = simulate(earlier->inputs, {.earlier = earlier.get()});
        QVERIFY(std::ranges::equal(earlier->inputPods, later->inputPods, {}, &InputPod::stored, &InputPod::stored));
    }

    void anyNumberOfThreadsGivesTheSameAnswers() {
        const auto answersWith = [cluster = largeCluster()](int threads) {
            std::string answers;
            withParallelism(threads, [&] {
                const RunPtr run = runOf(cluster);
                answers = everythingOf(*run);
                const PodAnswer answer = answerForPod(run, *findPod(*run, "default/stuck")).value();
                std::size_t told = 0;
                const auto fixes = findFixes(answer, {}, [&](const Remedy&) { ++told; }).remedies;
                QVERIFY(!fixes.empty());
                QCOMPARE(told, fixes.size());
                for (const Remedy& fix : fixes)
                    answers += fix.describe();
            });
            return answers;
        };
        const std::string alone = answersWith(1);
        QCOMPARE(answersWith(2), alone);
        QCOMPARE(answersWith(7), alone);
    }
};

SCHEDLAB_TEST(ShortcutsTest)
#include "shortcuts_test.moc"
