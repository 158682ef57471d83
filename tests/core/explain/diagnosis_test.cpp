#include "core/document/loader.h"
#include "core/questions/common/selector_text.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/simulation/branch.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;

/// What the incidents leave open: the words, manifests, and what must never be offered.
class DiagnosisTest : public QObject {
    Q_OBJECT

    static QString web(int replicas, const QString& spec = {}, const QString& container = {},
                       const QString& metadata = {}) {
        return QString("---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web, %4}\nspec: {replicas: %1, "
                       "selector: "
                       "{matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: "
                       "[{name: c, "
                       "image: i, %3}], %2}}}\n")
            .arg(QString::number(replicas), spec, container, metadata);
    }
    static QString inPool(const QString& name, const QString& pool, const QString& spec = {}, const QString& room = {},
                          const QString& zone = "z1") {
        return node(name, QString("eks.amazonaws.com/nodegroup: %1, topology.kubernetes.io/zone: %2").arg(pool, zone),
                    spec, room);
    }
    static QString near(const QString& app) {
        return QString("affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                       "kubernetes.io/hostname, labelSelector: {matchLabels: {app: %1}}}]}}")
            .arg(app);
    }
    static RunPtr dump(const std::string& path) {
        return simulate(load({.paths = {testing::sourcePath("tests/" + path)}}).inputs);
    }
    static Problem firstProblem(const Run& run) {
        Problem problem = findProblems(run).at(0);
        addRemedies(run, problem);
        return problem;
    }

private slots:
    void causeAndFirstRemedy_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("remedy");
        const QString apps = inPool("a1", "apps") + inPool("a2", "apps");
        const QString taint = "taints: [{key: team, value: db, effect: NoSchedule}]";
        const QString theirs =
            inPool("d1", "db", taint) + pod("db", "nodeName: d1, tolerations: [{key: team, value: db}]");
        const QString gpu = "resources: {limits: {nvidia.com/gpu: 1}}";

        QTest::newRow("full") << apps + theirs + web(5, {}, requests("cpu: 3")) << "noRoom"
                              << "Add 3 nodes to the pool apps.";
        QTest::newRow("cordoned, and too few")
            << apps + inPool("a3", "apps", "unschedulable: true") + web(4, {}, requests("cpu: 3")) << "cordoned"
            << "Uncordon a3. Add 1 node to the pool apps.";
        QTest::newRow("gpus taken") << apps + inPool("g1", "gpu", {}, "nvidia.com/gpu: 1") + web(2, {}, gpu) << "noRoom"
                                    << "Add 1 node to the pool gpu.";
        QTest::newRow("devices taken")
            << apps + inPool("g1", "gpu") +
                   "---\napiVersion: resource.k8s.io/v1\nkind: DeviceClass\nmetadata: {name: gpu}\n"
                   "---\napiVersion: resource.k8s.io/v1\nkind: ResourceSlice\nmetadata: {name: g1}\nspec: {driver: "
                   "gpu.example.com, "
                   "nodeName: g1, pool: {name: g1, generation: 1, resourceSliceCount: 1}, devices: [{name: a}]}\n"
                   "---\napiVersion: resource.k8s.io/v1\nkind: ResourceClaimTemplate\nmetadata: {name: one}\nspec: "
                   "{spec: {devices: "
                   "{requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}\n" +
                   web(3, "resourceClaims: [{name: g, resourceClaimTemplateName: one}]")
            << "deviceClaim" << "Add 2 nodes to the pool gpu.";
        QTest::newRow("no gpus") << apps + web(1, {}, gpu) << "noDevices"
                                 << "Add a pool of machines with nvidia.com/gpu, and run its device plugin there.";
        QTest::newRow("misspelt resource")
            << inPool("g1", "gpu", {}, "nvidia.com/gpu: 1") + web(1, {}, "resources: {limits: {nvidia.com/gpus: 1}}")
            << "noDevices" << "Ask for nvidia.com/gpu instead.";
        QTest::newRow("forgot the toleration")
            << apps + theirs + web(1, "nodeSelector: {eks.amazonaws.com/nodegroup: db}") << "untoleratedTaint"
            << "Tolerate the taint team=db:NoSchedule.";
        QTest::newRow("only another team's nodes")
            << theirs + web(1) << "untoleratedTaint" << "Add a pool without taints, for ordinary workloads.";
        QTest::newRow("zone without nodes") << apps + web(1, "nodeSelector: {topology.kubernetes.io/zone: z2}")
                                            << "selectorMatchesNothing" << "Add 1 node to the pool apps in zone z2.";
        QTest::newRow("other architecture")
            << apps + web(1, "nodeSelector: {kubernetes.io/arch: arm64}") << "selectorMatchesNothing"
            << "Add a pool of nodes with kubernetes.io/arch=arm64.";
        QTest::newRow("old label") << apps + web(1, "nodeSelector: {failure-domain.beta.kubernetes.io/zone: z1}")
                                   << "selectorMatchesNothing"
                                   << "Select by the label topology.kubernetes.io/zone instead of "
                                      "failure-domain.beta.kubernetes.io/zone.";
        QTest::newRow("cpu unit") << apps + web(1, {}, requests("cpu: 250")) << "unitTypo"
                                  << "Change the cpu of the container c from 250 to 250m.";
        QTest::newRow("large, but no slip") << apps + web(1, {}, requests("memory: 24Gi")) << "requestTooLarge"
                                            << "Add a pool of machines with room for 24Gi of memory, and "
                                               "with the labels and taints of the pool apps.";
        QTest::newRow("init container") << apps + web(1, "initContainers: [{name: setup, image: i, " +
                                                             requests("cpu: 6") + "}]")
                                        << "requestTooLarge" << "Request only 4 cpu for setup.";
        QTest::newRow("misspelt companion")
            << apps + pod("r", "nodeName: a1", {}, "labels: {app: redis}") + web(1, near("reddis")) << "podAffinity"
            << "Look for app=redis instead.";
        QTest::newRow("spread key") << apps + web(1, "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, "
                                                     "whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]")
                                    << "spread" << "Spread by topology.kubernetes.io/zone instead.";
        QTest::newRow("misspelt priority class")
            << apps + web(1, "priorityClassName: system-node-critcal") << "classMissing"
            << "Set priorityClassName to system-node-critical.";
        QTest::newRow("refused bare pod") << apps + pod("p", "priorityClassName: gold") << "classMissing"
                                          << "Create the PriorityClass gold.";
        QTest::newRow("two obstacles") << inPool("a1", "apps", "unschedulable: true") +
                                              web(1, "schedulingGates: [{name: g}]")
                                       << "gated" << "Take the gate g out of the template. Uncordon a1.";
    }

    void causeAndFirstRemedy() {
        QFETCH(QString, cluster);
        QFETCH(QString, cause);
        QFETCH(QString, remedy);
        const Problem problem = firstProblem(*runOf(cluster));
        QCOMPARE(std::string(toString(problem.cause.kind)), cause.toStdString());
        QVERIFY2(!problem.remedies.empty(), problem.cause.summary.c_str());
        QCOMPARE(problem.remedies.front().summary(), remedy.toStdString());
        QCOMPARE(problem.remedies.front().isProven, !problem.remedies.front().changes.empty());
    }

    void aGpuIsNeverDroppedAndNoNodeIsResized() {
        const Problem problem =
            firstProblem(*runOf(inPool("a1", "apps") + inPool("g1", "gpu", {}, "nvidia.com/gpu: 1") +
                                web(3, {}, "resources: {limits: {nvidia.com/gpu: 1}}")));
        QCOMPARE(problem.remedies.size(), 1U);
        QVERIFY(problem.remedies.front().kind == RemedyKind::AddNodes);
        QCOMPARE(problem.pools.at(0).pool.str(), "gpu");
        QCOMPARE(problem.pools.at(1).meantNodes, 0);
    }

    void newNodesGoFirstToThePodsThatAreAhead() {
        QString cluster = inPool("a1", "apps") + pod("old", "nodeName: a1", requests("cpu: 3"));
        for (int ahead = 0; ahead < 7; ++ahead)
            cluster += pod(QString("ahead-%1").arg(ahead), {}, requests("cpu: 2"));
        const RunPtr run = runOf(cluster + web(2, {}, requests("cpu: 2")));
        Problem problem = findProblem(*run, {Symbol("Deployment"), Symbol("default"), Symbol("web")}).value();
        addRemedies(*run, problem);
        QCOMPARE(problem.remedies.at(0).steps.at(0), "Add 5 nodes to the pool apps.");
    }

    void aPoolThatIsOutOfGpusSaysThatFirst() {
        const QString asked = "resources: {limits: {cpu: 3, memory: 6Gi, nvidia.com/gpu: 1}}";
        const RunPtr run =
            runOf(node("a", {}, {}, "nvidia.com/gpu: 1") + pod("old", "nodeName: a", asked) + web(1, {}, asked));
        QCOMPARE(firstProblem(*run).pools.at(0).verdict, "too little free nvidia.com/gpu, too little free cpu");
    }

    void nodesInSeveralZonesTakeOneCommand() {
        QString cluster = web(5,
                              "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, "
                              "whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]",
                              requests("cpu: 3"));
        for (const QString zone : {"z1", "z2", "z3"})
            cluster += inPool(zone + "-a", "apps", {}, {}, zone);
        cluster += inPool("z1-b", "apps") + inPool("z1-c", "apps");
        const Remedy remedy = firstProblem(*runOf(cluster)).remedies.at(0);
        QVERIFY(remedy.isProven);
        QCOMPARE(remedy.commands().size(), 1U);
        QVERIFY2(remedy.commands().front().ends_with("desiredSize=6"), remedy.commands().front().c_str());
    }

    void anAffinityBlamesOnlyTheNodesWithoutACompanion() {
        const QString cluster =
            node("n1") + node("n2") + pod("r", "nodeName: n1", {}, "labels: {app: redis}") +
            pod("w", "nodeName: n1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                     "[{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}");
        const std::string summary = findProblems(*runOf(cluster + web(1, near("redis")))).at(0).cause.summary;
        QCOMPARE(summary, "It must share a node with a pod with app=redis, and that leaves only n1, where something "
                          "else is in the way: pod anti-affinity.");
    }

    void theHoldersAreCountedOnEveryNode() {
        QString cluster = web(251, {}, requests("cpu: 4"));
        for (int number = 0; number < 250; ++number)
            cluster += inPool(QString("a%1").arg(number), "apps");
        const RootCause cause = findProblems(*runOf(cluster)).at(0).cause;
        QCOMPARE(cause.summary, "The pool apps is full: a pod needs 4 cpu, and none is free.");
        QCOMPARE(cause.details.at(0), "The cpu is held by its own pods (1000 cpu).");
    }

    void aCordonAndItsTaintAreOneCause() {
        const Problem problem = firstProblem(*dump("incidents/cases/cordoned-node-holds-zonal-data/dump.yaml.gz"));
        QCOMPARE(problem.pools.at(0).verdict, "cordoned");
        QCOMPARE(problem.remedies.at(0).commands().at(0),
                 R"(kubectl patch node ip-10-20-2-12 -p '{"spec":{"unschedulable":false}}')");
    }

    void whatCannotBeSimulatedIsNotCalledProven() {
        for (const std::string name : {"gpu-plugin-kept-off-by-taint", "fargate-only-dns-pending"}) {
            const Remedy remedy = firstProblem(*dump("incidents/cases/" + name + "/dump.yaml.gz")).remedies.at(0);
            QVERIFY(!remedy.isProven);
            QVERIFY(remedy.sideEffects.find("cannot be simulated") != std::string::npos);
        }
    }

    void itSaysWhenNoRemedyIsSafe() {
        const Problem problem = firstProblem(*dump("incidents/cases/local-volume-node-gone/dump.yaml.gz"));
        QVERIFY(!problem.remedies.at(0).isSafe);
        QVERIFY(problem.caveat.starts_with("No safe remedy"));
    }

    void aRemedyThatHarmsAnotherWorkloadIsNotOffered() {
        const Problem problem =
            firstProblem(*runOf(node("n1") + pod("old", "nodeName: n1", requests("cpu: 4")) +
                                pod("p", "nodeSelector: {kubernetes.io/hostname: n1}", requests("cpu: 4"))));
        QVERIFY(problem.remedies.empty());
        QVERIFY2(problem.caveat.find("leave Pod default/old worse off") != std::string::npos, problem.caveat.c_str());
    }

    void aManagedObjectIsChangedInItsSource() {
        const Problem problem = firstProblem(*runOf(
            inPool("a1", "apps") + web(1, {}, requests("cpu: 250"), "annotations: {meta.helm.sh/release-name: shop}")));
        QVERIFY(problem.remedies.at(0).sideEffects.starts_with("The Helm release shop manages the Deployment web"));
    }

    void aProvenRemedyAlsoWorksAsAWhatIf() {
        for (const std::string name :
             {"pool-full", "misspelt-storage-class", "statefulset-stale-pending-pod", "job-cpu-unit-typo"}) {
            const RunPtr run = dump("incidents/cases/" + name + "/dump.yaml.gz");
            const Remedy remedy = firstProblem(*run).remedies.at(0);
            QVERIFY(remedy.isProven && !remedy.isForManifests);
            Inputs inputs = run->inputs;
            inputs.applied = remedy.changes;
            QVERIFY2(findProblems(*rerun(*run, inputs)).empty(), name.c_str());
        }
    }

    void everyBrokenWorkloadOfAFleetHasItsCause() {
        std::map<std::string, std::string> causes;
        for (const std::string name : {"eks-broken", "gke-broken"})
            for (const Problem& problem : findProblems(*dump("fleet/dumps/" + name + ".yaml.gz")))
                causes[problem.workload().name.str()] = toString(problem.cause.kind);
        const std::map<std::string, std::string> expected{
            {"history-backfill", "requestTooLarge"}, {"invoice-renderer", "selectorMatchesNothing"},
            {"facet-cache", "untoleratedTaint"},     {"shelf-vision", "noRoom"},
            {"substitutes-train-77", "noRoom"},      {"reindexer", "noRoom"},
            {"load-test", "quotaExceeded"},          {"slot-booking", "rolloutDeadlock"},
            {"map-tiles", "storageClassMissing"},    {"internal-gateway", "tooFewDomains"},
            {"notebook", "volumeOutOfReach"},        {"disk-prober", "hostPortTaken"}};
        QCOMPARE(causes, expected);
    }

    void growthOnGkeSaysWhenItsCommandAddsMore() {
        const auto costOf = [](int replicas) {
            const QString pool = "cloud.google.com/gke-nodepool: main, topology.kubernetes.io/zone: ";
            const RunPtr run =
                runOf(node("a", pool + "a") + node("b", pool + "b") + web(replicas, {}, requests("cpu: 3")));
            return firstProblem(*run).remedies.at(0).sideEffects;
        };
        QVERIFY(costOf(3).find("may add a few more nodes") != std::string::npos);
        QCOMPARE(costOf(4).find("may add a few more nodes"), std::string::npos);
    }

    void aWellWorkloadSaysWhereItIs() {
        const RunPtr run =
            runOf(inPool("a1", "apps") + inPool("a2", "apps") + inPool("a3", "apps", {}, {}, "z2") +
                  inPool("d1", "db", "taints: [{key: db, effect: NoSchedule}]") + web(3, {}, requests("cpu: 3")));
        QVERIFY(findProblems(*run).empty());
        const Placement placement =
            findPlacement(*run, {Symbol("Deployment"), Symbol("default"), Symbol("web")}).value();
        QCOMPARE(placement.summary, "Deployment default/web has 3 pods on 3 nodes of the pool apps in 2 zones.");
        QCOMPARE(placement.reasons.at(0), "It can run only in the pool apps, and not in db (taint db:NoSchedule).");
        QCOMPARE(placement.risks.at(1), "The loss of one zone takes down at most 2 of 3 pods, in z1.");
    }

    void aStoppedSearchGivesNothing() {
        const RunPtr run = runOf(inPool("a1", "apps") + web(2, {}, requests("cpu: 3")));
        Problem problem = findProblems(*run).at(0);
        std::stop_source source;
        source.request_stop();
        addRemedies(*run, problem, source.get_token());
        QVERIFY(problem.remedies.empty());
    }

    void selectorsAreReadAsKubectlDoes() {
        const ParsedSelector parsed = parseSelector("a=1, b!=2,c in (x, y),d notin (z),e,!f,g==7");
        QCOMPARE(parsed.problem, "");
        QCOMPARE(parsed.selector.requirements.size(), 7U);
        QVERIFY(parsed.selector.matches({{Symbol("a"), Symbol("1")},
                                         {Symbol("c"), Symbol("y")},
                                         {Symbol("e"), Symbol()},
                                         {Symbol("g"), Symbol("7")}}));
        for (const char* bad : {"a=1,", "a in x", "=b", "a=b c", "a in (b", "!"})
            QVERIFY2(!parseSelector(bad).problem.empty(), bad);
    }
};

SCHEDLAB_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
