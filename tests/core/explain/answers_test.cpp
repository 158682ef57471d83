#include "core/document/loader.h"
#include "core/questions/capacity/capacity.h"
#include "core/questions/drain/drain.h"
#include "core/questions/explain/apply_fix.h"
#include "core/questions/explain/pod_answer.h"
#include "core/questions/why/second_look.h"
#include "core/questions/why/why.h"
#include "core/report/report.h"
#include "core/simulation/final_state.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace schedlab;
using namespace small_clusters;

class AnswersTest : public QObject {
    Q_OBJECT

    static RunPtr shop(const char* file) {
        return simulate(load({.paths = {testing::sourcePath(std::string("tests/conformance/shop/") + file)}}).inputs);
    }
    static QString ownedBy(const QString& name, const QString& host, int cpus) {
        return pod(name, "nodeName: " + host, requests(QString("cpu: %1").arg(cpus)),
                   "labels: {app: a}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: r, uid: u, "
                   "controller: true}]");
    }
    static std::string fatesOf(const Drain& result) {
        std::vector<std::string> fates;
        fates.reserve(result.pods.size());
        for (const DrainedPod& each : result.pods)
            fates.push_back(fmt::format("{}: {}", each.pod->meta.name,
                                        each.to.empty() ? each.reason.substr(0, 24) : each.to.str()));
        return fmt::to_string(fmt::join(fates, "; "));
    }

private slots:
    void says_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("words");
        const QString gpus = "a.com/gpu: 4";
        QString many;
        for (int number = 100; number < 350; ++number)
            many += node(QString("n%1").arg(number), {}, {}, number == 349 ? "cpu: 64, memory: 128Gi" : "");

        QTest::newRow("margin") << node("n1") + node("n2", {}, "taints: [{key: spot, effect: PreferNoSchedule}]") +
                                       pod("p")
                                << "p goes to n1, 300 points ahead of n2; TaintToleration decides it (+300).";
        QTest::newRow("tie") << node("n1") + node("n2") + scenario("preferences: {default/p: n2}") + pod("p")
                             << "p goes to n2, in a tie with n1 at 397 points.";
        QTest::newRow("only node") << node("n1") + node("n2", {}, "unschedulable: true") + pod("p")
                                   << "the only one of 2 nodes that fits";
        QTest::newRow("sampling") << many + pod("p", {}, requests("cpu: 2, memory: 4Gi"))
                                  << "One of those, n349, would have scored 46 points more.";
        QTest::newRow("lost preference")
            << node("n1") + node("n2", "disk: ssd", "taints: [{key: spot, effect: PreferNoSchedule}]") +
                   pod("p", "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, "
                            "preference: {matchExpressions: [{key: disk, operator: Exists}]}}]}}")
            << "The pod's preferred node affinity points to n2 (+200), but lost to TaintToleration, which gives n1 "
               "+300.";
        QTest::newRow("fragmentation") << node("n1", {}, {}, gpus) + node("n2", {}, {}, gpus) +
                                              pod("a", "nodeName: n1", requests("a.com/gpu: 1")) +
                                              pod("b", "nodeName: n2", requests("a.com/gpu: 2")) +
                                              pod("p", {}, requests(gpus))
                                       << "5 a.com/gpu is free, but at most 3 on one node";
        QTest::newRow("every failing filter")
            << node("n1", {}, "unschedulable: true") + pod("p", {}, requests("cpu: 9"))
            << "n1: cordoned; and needs 9 cpu; the node has only 4.";
        QTest::newRow("victims") << node("n1") + priorityClasses() + pod("old", "nodeName: n1", requests("cpu: 4")) +
                                        pod("p", "priorityClassName: low", requests("cpu: 1"))
                                 << "With priority 10, it evicts default/old (priority 0) from n1.";
        QTest::newRow("no cycle") << node("n1") + pod("p", "schedulerName: default-schedular")
                                  << "did you mean \"default-scheduler\"?";
    }

    void says() {
        QFETCH(QString, cluster);
        QFETCH(QString, words);
        Inspector inspector(runOf(cluster));
        const QString text = QString::fromStdString(toText(explainPod(inspector, inspector.run().pods.back())));
        QVERIFY2(text.contains(words), qPrintable(text));
    }

    void theGapsAddUp() {
        Inspector inspector(simulate(load({.paths = {testing::sourcePath("samples/gpu-training.yaml")}}).inputs));
        const auto table = explainCycle(inspector, 0).at(1).body.table;
        int sum = 0;
        for (std::size_t row = 1; row + 1 < table.size(); ++row)
            sum += std::stoi(table[row].at(3));
        QVERIFY(table.size() > 3);
        QCOMPARE(sum, std::stoi(table.back().at(3)));
    }

    void combinesChangesWhenOneIsNotEnough() {
        const RunPtr run =
            runOf(node("n1", {}, "taints: [{key: gpu, effect: NoSchedule}]") + pod("p", {}, requests("cpu: 5")));
        const Remedy fix = findFixes(answerForPod(run, *run->pods.front().pod->pod).value()).remedies.at(0);
        QCOMPARE(fix.summary(), "Tolerate the taint gpu:NoSchedule. Request only 4 cpu.");
        QCOMPARE(fix.node.str(), "n1");
        const std::string patch = patchText(fix, run->inputs.config);
        QVERIFY2(patch.find("cpu: \"4\"\n") != std::string::npos && patch.find("key: gpu") != std::string::npos,
                 patch.c_str());
    }

    void aWaitingPodGetsTheDiagnosisOfItsWorkload() {
        const RunPtr run = runOf(node("n1", {}, "unschedulable: true") + pod("p"));
        const PodAnswer answer = answerForPod(run, *run->pods.front().pod->pod).value();
        QVERIFY(answer.wantsFixes());
        QCOMPARE(answer.sections.front().body.summary, answer.problem.value().cause.summary);
        QVERIFY(answer.problem->cause.kind == CauseKind::Cordoned);
    }

    void nodesThatItIsNotMeantForAreNeverTheClosest() {
        const RunPtr run =
            runOf(node("full", {}, {}, "cpu: 1") + node("theirs", {}, "taints: [{key: db, effect: NoSchedule}]") +
                  pod("p", {}, requests("cpu: 2")));
        Inspector inspector(run);
        const std::string text = toText(explainPod(inspector, run->pods.front()));
        QVERIFY2(text.find("It comes closest on full") != std::string::npos && text.find("theirs") == std::string::npos,
                 text.c_str());
    }

    void aWorkloadsPodIsFixedInItsTemplate() {
        const std::string text =
            (node("n1", {}, "taints: [{key: gpu, effect: NoSchedule}]") +
             "---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web} # Ours.\nspec:\n  selector: "
             "{matchLabels: {app: web}}\n"
             "  template:\n    metadata: {labels: {app: web}}\n    spec:\n      containers: [{name: c, image: i}]\n")
                .toStdString();
        Document document = Document::open({.texts = {{"web.yaml", text}}}).value();
        const RunPtr run = simulate(document.snapshot()->inputs);
        QVERIFY(!applyFix(document, findFixes(answerForPod(run, *run->pods.front().pod->pod).value()).remedies.at(0),
                          [&](const Splice& splice) { document.apply(splice); }));
        QVERIFY(document.file(0).text.starts_with(text));
        QCOMPARE(simulate(document.snapshot()->inputs)->pods.front().node, 0);
    }

    void aPlacedPodIsScheduledAgain() {
        const RunPtr run = runOf(node("n1") + node("n2") + pod("a", "nodeName: n1", requests("cpu: 1")) +
                                 pod("b", "nodeName: n1", requests("cpu: 1")) + pod("rival", {}, requests("cpu: 4")));
        const SecondLook look = scheduleAgain(*run, *findPod(*run, "default/a")).value();
        QCOMPARE(look.verdict.body.summary, "a runs on n1, which is not among the best today: it would go to n2.");
        const RunPtr alone = runOf(node("n1") + node("n2") + pod("a", "nodeName: n2"));
        QVERIFY(scheduleAgain(*alone, *findPod(*alone, "default/a"))->isRealNodeAmongBest);
    }

    void capacityCountsCopiesAndNamesTheLimit() {
        const RunPtr run = runOf(node("n1") + node("n2", {}, {}, "cpu: 2") + pod("p", {}, requests("cpu: 100m")));
        const Capacity capacity = findCapacity(*run, *findPod(*run, "default/p")).value();
        QCOMPARE(capacity.copies, 59);
        QVERIFY(capacity.limit.find("2 Insufficient cpu") != std::string::npos);
    }

    void copiesOfAReplicaAreNotScaledAway() {
        const RunPtr run = shop("shop-dump.yaml");
        const auto web = std::ranges::find_if(run->inputs.objects, [](const ObjectPtr& each) {
            return each->kind == Kind::Pod && each->meta.name.str().starts_with("web-");
        });
        QCOMPARE(findCapacity(*run, *findPod(*run, (*web)->meta.key()))->copies, 36);
        QCOMPARE(findCapacity(*run, *findPod(*run, "shop/db-0"))->copies, 0);
    }

    void findsTheFewestNodes() {
        QString cluster = node("n1") + pod("huge", {}, requests("cpu: 9"));
        for (int number = 0; number < 7; ++number)
            cluster += pod(QString("p%1").arg(number), {}, requests("cpu: 2"));
        const NodesNeeded needed = findNodesNeeded(runOf(cluster), Symbol("n1")).value();
        QCOMPARE(needed.nodes, 3);
        QCOMPARE(needed.placedPods.size(), 5U);
        QCOMPARE(needed.stillPending, std::vector<std::string>{"default/huge"});
    }

    void aDrainStopsWhereTheBudgetRunsOut() {
        const QString budget = "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\nspec: "
                               "{minAvailable: 2, selector: {matchLabels: {app: a}}}\n";
        const RunPtr run = runOf(node("n1") + node("n2", {}, {}, "cpu: 1") + budget + ownedBy("a", "n1", 1) +
                                 ownedBy("b", "n1", 1) + ownedBy("c", "n1", 1) + pod("bare", "nodeName: n1"));
        QCOMPARE(fatesOf(drain(run, {.nodes = {Symbol("n1")}}).value()),
                 "a: n2; b: 0/2 nodes are available:; c: the budget b is used up ; bare: has no controller, so no");
    }

    void aDrainOfTheShopIsHeldByItsLocalDisk() {
        const std::string text = toText(drain(shop("shop-dump.yaml"), {.nodes = {Symbol("worker-1")}})->sections);
        for (const char* words : {"its volume worker-1-disk can be reached only from the drained nodes",
                                  "belongs to a DaemonSet", "moves to worker-"})
            QVERIFY2(text.find(words) != std::string::npos, text.c_str());
    }

    void sharedTextStaysText() {
        const Sections sections{
            {"<b>", {.summary = "a <script>&\"", .details = {"[x](http://y) *z*"}, .table = {{"a|b"}, {"<i>"}}}}};
        const std::string html = toHtml("<title>", sections, {}, {*Release::nearest("1.31.2"), Release(), Release()});
        QVERIFY(html.find("kube-scheduler v1.31.2 and v1.34.3<") != std::string::npos);
        QVERIFY(html.find("<script>") == std::string::npos && html.find("<i>") == std::string::npos);
        QVERIFY(html.find("a &#60;script&#62;&#38;&#34;") != std::string::npos);
        QVERIFY(toMarkdown(sections).find("\\[x\\](http://y) \\*z\\*\n\n| a\\|b |") != std::string::npos);
        QCOMPARE(toCsv({{"=1+1", "-5", "a,\"b\"", "-x"}}), "'=1+1,-5,\"a,\"\"b\"\"\",'-x\r\n");
    }
};

SCHEDLAB_TEST(AnswersTest)
#include "answers_test.moc"
