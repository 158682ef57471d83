// What is done only for speed must change no result.
#include "core/base/parallel.h"
#include "core/framework/node_columns.h"
#include "core/plugins/devices/device_state.h"
#include "core/questions/capacity/capacity.h"
#include "core/questions/explain/pod_answer.h"
#include "core/questions/why/why.h"
#include "core/scheduler/room_search.h"
#include "core/simulation/branch.h"
#include "core/simulation/final_state.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/random_clusters.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

using namespace schedlab;
using namespace small_clusters;

namespace {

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

    void columnsRoundPercentsAsIntegersDo() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const RunPtr run = runOf(nodesAtWholePercents(seed));
            const Frameworks frameworks = makeFrameworks(run->inputs.schedulerSetup());
            const Cycle& cycle = run->cycles.at(0);
            Replay replay(*run);
            const Cluster& cluster = replay.before(cycle);
            const SchedulingCycle plain(*frameworks.front(), cluster, {cycle.pod});
            QCOMPARE(plain.feasible.size(), 60U);
            const ScoredColumns columns(cluster, plain.feasible);
            int added = 0;
            for (std::size_t scorer = 0; scorer < plain.scores.columns.size(); ++scorer) {
                std::vector<std::int32_t> scores(plain.feasible.size());
                if (!frameworks.front()->score[scorer].plugin->addScores(*cycle.pod, columns, 1, scores))
                    continue;
                QVERIFY(std::ranges::equal(scores, plain.scores.columns[scorer].normalized));
                ++added;
            }
            QCOMPARE(added, 2);
        }
    }

    void podsThatAskOnlyForRoomGoWhereAWholeCycleWouldPutThem() {
        // A preference that no node meets decides nothing, but has every cycle run in full.
        const QString idleRule = "{name: NodeAffinity, args: {addedAffinity: {preferredDuringSchedulingIgnoredDuring"
                                 "Execution: [{weight: 1, preference: {matchExpressions: [{key: absent, operator: "
                                 "Exists}]}}]}}}";
        int byRoom = 0;
        int inFull = 0;
        for (unsigned seed = 0; seed < 64; ++seed) {
            const auto runWith = [seed](const QString& settings) {
                Inputs inputs = inputsOf(batchCluster(seed, settings));
                inputs.release = Release::all()[seed / 3 % Release::all().size()];
                return simulate(inputs);
            };
            const RunPtr run = runWith({});
            const RunPtr plain = runWith(idleRule);
            QCOMPARE(everythingOf(*run), everythingOf(*plain));
            QVERIFY(std::ranges::equal(run->cycles, plain->cycles, [](const Cycle& one, const Cycle& other) {
                return std::tuple(one.startIndex, one.activePods, one.changesAfter, one.bindingSteps.size()) ==
                       std::tuple(other.startIndex, other.activePods, other.changesAfter, other.bindingSteps.size());
            }));
            const auto searchOf = [](const Run& of, const Frameworks& frameworks) {
                return RoomSearch::of(*frameworks.front(), of.inputs.config.profiles.front());
            };
            QVERIFY(!searchOf(*plain, makeFrameworks(plain->inputs.schedulerSetup())));
            const Frameworks frameworks = makeFrameworks(run->inputs.schedulerSetup());
            std::optional<RoomSearch> search = searchOf(*run, frameworks);
            Replay replay(*run);
            for (const Cycle& cycle : run->cycles) {
                const Cluster& cluster = replay.before(cycle);
                const PodRecord& record = cluster.pod(cycle.pod->index);
                ++(search && search->choose(cluster, record, cycle.startIndex, run->inputs.scenario) ? byRoom : inFull);
            }
        }
        QCOMPARE_GT(byRoom, 400);
        QCOMPARE_GT(inFull, 400);
    }

    void aPodThatNeedsNoScoringDefaultsCountsAsItsRequests() {
        const QString other = "initContainers: [{name: i, image: i, %1, %2}]";
        for (const QString& spec : {QString(), QString("resources: {requests: {cpu: 9}}"),
                                    other.arg("restartPolicy: Always", requests("cpu: 1, memory: 1.5")),
                                    other.arg("restartPolicy: Always", requests("cpu: 1")),
                                    other.arg("tty: true", requests("cpu: 3, memory: 1"))}) {
            for (const char* asked : {"cpu: 2, memory: 2.5", "cpu: 0, memory: 0", "memory: 1Gi"}) {
                const PodPtr made = runOf(pod("p", spec, requests(asked)))->pods.at(0).pod->pod;
                for (const Release& release : Release::all()) {
                    const PodInfo info(0, made, release);
                    const ResourceList plain = nonZeroRequests(*made, release);
                    QCOMPARE(info.nonZeroMilliCpu, plain.get(names::cpu).milliValue());
                    QCOMPARE(info.nonZeroMemory, plain.get(names::memory).value());
                }
            }
        }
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
