#include "core/config/presets.h"
#include "core/document/loader.h"
#include "core/questions/compare/comparison_words.h"
#include "core/questions/compare/release_sides.h"
#include "core/report/comparison_report.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;

class ComparisonTest : public QObject {
    Q_OBJECT

    static Contender preset(const std::string& id) { return {"preset:" + id, config::findPreset(id)->configuration}; }
    static Inputs batchCase(const std::string& name) {
        return load({.paths = {testing::sourcePath("tests/batch/cases/" + name + "/cluster.yaml")}}).inputs;
    }
    static Inputs gpuSample() { return load({.paths = {testing::sourcePath("samples/gpu-bin-packing.yaml")}}).inputs; }

    static std::string node(const std::string& name, const std::string& zone) {
        return "---\n{apiVersion: v1, kind: Node, metadata: {name: " + name +
               ", labels: {topology.kubernetes.io/zone: " + zone +
               "}}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 10}}}\n";
    }
    static std::string pod(const std::string& name, const std::string& metadata, const std::string& spec, int cpu = 1) {
        return "---\n{apiVersion: v1, kind: Pod, metadata: {name: " + name + ", " + metadata + "}, spec: {" + spec +
               " containers: [{name: c, image: i, resources: {requests: {cpu: " + std::to_string(cpu) + "}}}]}}\n";
    }
    static Inputs inputsOf(const std::string& text) {
        const LoadResult loaded = loadText(text);
        if (!loaded.ok())
            qFatal("%s", toString(loaded.diagnostics.front()).c_str());
        return loaded.inputs;
    }
    static std::string figures(const Comparison& comparison, Metric metric) {
        return comparison.spread(0, metric).toString() + " " + comparison.spread(1, metric).toString();
    }

private slots:
    void gpuBinPackingPlacesTheLargeJob() {
        const Comparison comparison =
            *compareConfigs(gpuSample(), {preset("default"), preset("gpu-bin-packing")}, {.seeds = 20});
        QCOMPARE(figures(comparison, Metric::PodsPending), "1 0");
        QCOMPARE(figures(comparison, Metric::NodesInUse), "4 3");
        QCOMPARE(figures(comparison, Metric::StrandedGpus), "20 4");
        QCOMPARE(figures(comparison, Metric::FreeGpuNodes), "0 1");
        QCOMPARE(figures(comparison, Metric::CpuUse), "9 21");
        QVERIFY(comparison.difference(Metric::PodsPending) == Difference::Lower);
        const MovedPod& first = comparison.sides[1].moved.at(0);
        QCOMPARE(first.pod, "default/train");
        QCOMPARE(describe(first.placements[0]), "pending");
        QCOMPARE(first.seeds, 20);
        QCOMPARE(verdictOf(comparison).summary, "gpu-bin-packing is better than default: it cuts pods pending from 1 "
                                                "to 0, and cuts stranded GPUs from 20 to 4.");
    }

    void anEvictedPodIsGoneAndNotPending() {
        const std::string urgent = pod("urgent", "", "priorityClassName: system-node-critical,", 4).substr(4);
        const Inputs inputs = inputsOf(
            node("n1", "a") + pod("victim", "", "") +
            "---\n{apiVersion: schedlab/v1, kind: Scenario, spec: {events: [{at: 1s, create: " + urgent + "}]}}");
        const config::Configuration gentle =
            inputsOf("{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: "
                     "[{plugins: {postFilter: {disabled: [{name: DefaultPreemption}]}}}]}")
                .config;
        const Comparison comparison = *compareConfigs(inputs, {preset("default"), {"gentle", gentle}}, {});
        QStringList moves;
        for (const MovedPod& moved : comparison.sides[1].moved)
            moves << QString::fromStdString(moved.pod + " " + describe(moved.placements[0]) + " " +
                                            describe(moved.placements[1]));
        QCOMPARE(moves.join(", "), "default/victim gone n1, default/urgent n1 pending");
    }

    void equalConfigsMoveNothingThoughSeedsDo() {
        const Comparison comparison = *compareConfigs(gpuSample(), {preset("default"), preset("default")}, {});
        QVERIFY(comparison.sides[1].moved.empty());
        QCOMPARE(comparison.sides[1].movedCount.max(), 0);
        QVERIFY(comparison.movedByLuck.max() > 0);
    }

    void overlappingRangesAreLuck() {
        Comparison comparison{.seeds = {1, 2}, .sides = {{}, {}}};
        comparison.sides[0].spreads[Metric::PodsPlaced].values = {3, 5};
        comparison.sides[1].spreads[Metric::PodsPlaced].values = {5, 6};
        QVERIFY(comparison.difference(Metric::PodsPlaced) == Difference::WithinLuck);
        comparison.sides[1].spreads[Metric::PodsPlaced].values = {7, 6};
        QVERIFY(comparison.difference(Metric::PodsPlaced) == Difference::Higher);
    }

    void afreshMovesPlacedPodsButNotThoseOfTheirNode() {
        const Inputs inputs =
            inputsOf(node("a", "east") + node("b", "west") + pod("web-1", "labels: {app: web}", "nodeName: a,") +
                     pod("web-2", "labels: {app: web}", "nodeName: b,") +
                     pod("static", "ownerReferences: [{apiVersion: v1, kind: Node, name: a, uid: u, controller: true}]",
                         "nodeName: a,"));
        const std::vector configs{preset("default"), preset("cpu-bin-packing")};
        QVERIFY(verdictOf(*compareConfigs(inputs, configs, {})).summary.starts_with("No pod waits"));
        const Comparison comparison = *compareConfigs(inputs, configs, {.afresh = true});
        QCOMPARE(figures(comparison, Metric::PodsPlaced), "2 2");
        QCOMPARE(figures(comparison, Metric::NodesEmpty).back(), '1');
        const ZoneUsage& east = comparison.sides[1].summary.zones.at(0);
        QCOMPARE(east.skew, 2);
    }

    void preemptionsAreCounted() {
        Contender gentle = preset("default");
        gentle.config.profiles[0].plugins.multiPoint.disabled = {"DefaultPreemption"};
        const Inputs inputs = inputsOf(
            "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 9}\n" +
            node("a", "east") + pod("low", "", "nodeName: a,", 4) + pod("high", "", "priorityClassName: high,"));
        const Comparison comparison = *compareConfigs(inputs, {preset("default"), gentle}, {});
        QCOMPARE(figures(comparison, Metric::PodsPreempted), "1 0");
        QCOMPARE(figures(comparison, Metric::PodsPending), "0 1");
    }

    void aProfileOfAnotherNameServesOnlyOnRequest() {
        Contender packer = preset("gpu-bin-packing");
        packer.config.profiles[0].schedulerName = "packer";
        const Comparison strict = *compareConfigs(gpuSample(), {preset("default"), packer}, {});
        QCOMPARE(figures(strict, Metric::PodsPending), "1 8");
        QCOMPARE(strict.warnings.size(), 1);
        const Comparison lenient =
            *compareConfigs(gpuSample(), {preset("default"), packer}, {.anySchedulerName = true});
        QCOMPARE(figures(lenient, Metric::PodsPending), "1 0");
        QVERIFY(lenient.warnings.empty());
    }

    void theReportKeepsNamesAsText() {
        const Contender hostile{"<script>", config::defaultConfiguration()};
        const Comparison comparison = *compareConfigs(gpuSample(), {hostile, preset("gpu-bin-packing")}, {});
        const QString html = QString::fromStdString(comparisonHtml(comparison));
        QVERIFY(html.contains("&#60;script&#62;") && !html.contains("<script>"));
        QVERIFY(html.contains("default/train") && html.contains("MostAllocated"));
    }

    void aWaitOfAnHourIsTheVerdictThoughBothEndAlike() {
        const Comparison comparison =
            *compareConfigs(batchCase("big-job-waits-an-hour"),
                            {preset("default"), preset("gpu-spreading"), preset("gpu-bin-packing")}, {});
        const ComparisonVerdict verdict = verdictOf(comparison);
        QCOMPARE(verdict.winner, 2);
        QCOMPARE(verdict.summary, "gpu-bin-packing is best: against default, it cuts the mean wait from 20 min to 0 "
                                  "min, and cuts the wait of the largest pods from 60 min to 0 min.");
        // Of 12 GPUs, 10 stand idle for the hour that `big` waits.
        QCOMPARE(comparison.spread(0, Metric::IdleGpuHours).mean(), 10);
        QCOMPARE(comparison.spread(2, Metric::IdleGpuHours).mean(), 0);
    }

    void aVerdictOnFewSeedsSaysSo() {
        const Comparison comparison =
            *compareConfigs(gpuSample(), {preset("default"), preset("gpu-bin-packing")}, {.seeds = 2});
        QCOMPARE(
            std::ranges::count(verdictOf(comparison).details, "With only 2 seeds, any difference may be luck in ties."),
            1);
    }

    void podsThatCameAndWentCountAsPlaced() {
        const Comparison comparison =
            *compareConfigs(batchCase("placed-then-deleted"), {preset("default"), preset("gpu-bin-packing")}, {});
        QCOMPARE(figures(comparison, Metric::PodsEverPlaced), "3 3");
        QCOMPARE(std::ranges::count(comparison.relevantMetrics(), Metric::PodsPlaced, &MetricInfo::metric), 0);
    }

    void aPodThatFitsNoNodeIsInNoWait() {
        const Comparison comparison =
            *compareConfigs(batchCase("small-job-overtakes"), {preset("default"), preset("default")}, {});
        QCOMPARE(figures(comparison, Metric::PodsNeverPlaced), "1 1");
        QCOMPARE(figures(comparison, Metric::WaitLargest), "1260 1260");
    }

    void eachSideCanHaveItsOwnRelease() {
        const Inputs inputs = gpuSample();
        std::vector<Contender> sides{preset("default"), preset("default")};
        QVERIFY(!hasErrors(moveToRelease(sides[0], inputs, {"1.30"})));
        QVERIFY(hasErrors(moveToRelease(sides[1], inputs, {"newest"})));
        QVERIFY(!hasErrors(moveToRelease(sides[1], inputs, {"1.34"})));
        const Comparison comparison = *compareConfigs(inputs, sides, {});
        QCOMPARE(comparison.sides[0].run->inputs.release.minorVersion(), "1.30");
        QCOMPARE(comparison.sides[1].label, "Kubernetes v1.34.3");
        QVERIFY(releaseTable(comparison).size() > 1);
    }

    void itCanBeStopped() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!compareConfigs(gpuSample(), {preset("default"), preset("default")}, {}, {stop.get_token()}));
    }
};

SCHEDLAB_TEST(ComparisonTest)
#include "comparison_test.moc"
