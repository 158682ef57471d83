#include "tests/core/pools/fleet_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;
using namespace fleet_texts;

/// What the cases in tests/fleet leave open.
class FleetQuestionsTest : public QObject {
    Q_OBJECT

    /// Each node has 3920m.
    static QString general(int nodes, int zones = 1) {
        return pools(QString("{name: general, nodes: %1, zones: %2, cpu: 4, memory: 16Gi}").arg(nodes).arg(zones));
    }
    static QString findings(const QString& command, const QString& input, const QString& change = {}) {
        return columns(ask(command, input, change).fields["findings"], {"rule", "workload", "new"});
    }

private slots:
    void planPacksMixedSizesTightly() {
        const auto answer =
            ask("plan", general(0) + deployment("small", 8, "cpu: 900m") + deployment("large", 8, "cpu: 3"));
        QCOMPARE(columns(answer.fields["add"], {"pool", "count"}), "general:8");
        QCOMPARE(answer.fields["stillPending"].size(), 0U);
    }

    void planFollowsAStatefulSetPodByPod() {
        const auto answer = ask("plan", general(1) + workload("StatefulSet", "db", "replicas: 4", "cpu: 3"));
        QCOMPARE(columns(answer.fields["add"], {"pool", "count"}), "general:3");
    }

    void planGrowsADescribedPoolFromZeroInTheZoneThatIsAskedFor() {
        const auto answer = ask("plan", pools("{name: gpu, nodes: 0, zones: 3, cpu: 8, memory: 32Gi, gpus: 2}") +
                                            deployment("train", 3, "nvidia.com/gpu: 1",
                                                       "nodeSelector: {topology.kubernetes.io/zone: zone-b}"));
        QCOMPARE(columns(answer.fields["add"], {"pool", "count", "zone"}), "gpu:2:zone-b");
    }

    void planGivesOneCommandForAPoolThatGrowsInSeveralZones() {
        const auto answer =
            ask("plan", pools("{name: main, zones: 2, instanceType: m6i.xlarge}") + deployment("web", 6, "cpu: 3"));
        QCOMPARE(answer.advice.size(), 2U);
        QCOMPARE(commandFor(answer.advice[0]), "");
        QVERIFY(commandFor(answer.advice[1]).ends_with("desiredSize=6"));
    }

    void planRoundsMemoryAsADiagnosisDoes() {
        const QString cluster = node("n1", {}, {}, "memory: 63609004Ki") + deployment("web", 1, "memory: 96Gi");
        for (const char* command : {"plan", "capacity --nodes-like n1", "diagnose"}) {
            const QString words = wordsOf(ask(command, cluster));
            QVERIFY2(words.contains("room for only 60.6Gi") && !words.contains("Ki"), qPrintable(words));
        }
    }

    void planSaysWhatHoldsEachNode() {
        const auto answer =
            ask("plan", general(3) + pod("bare", "nodeName: general-1") +
                            deployment("busy", 1, "cpu: 3", "nodeSelector: {kubernetes.io/hostname: general-2}"));
        QCOMPARE(columns(answer.fields["keep"], {"node", "rule"}), "general-1:no-controller general-2:in-use");
        QCOMPARE(toJson(answer.fields["remove"], 0), R"(["general-3"])");
    }

    void anExpendablePodNeitherGrowsAPoolNorHoldsANode() {
        const QString spare =
            "---\napiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: spare}\nvalue: -11\n";
        const auto answer =
            ask("plan", general(2) + spare + deployment("filler", 3, "cpu: 3", "priorityClassName: spare"));
        QCOMPARE(answer.fields["add"].size(), 0U);
        QCOMPARE(answer.fields["remove"].size(), 2U);
    }

    void karpenterTakesTheHeaviestPoolThatSuitsThePod() {
        const QString nodePool =
            "---\napiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: %1}\nspec: {weight: %2, "
            "template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [%3]}]}}}\n";
        const QString cluster = nodePool.arg("cheap", "50", "spot") + nodePool.arg("steady", "10", "spot, on-demand");
        const auto poolFor = [&](const QString& selector) {
            const auto answer =
                ask("plan", cluster + deployment("web", 1, "cpu: 1", "nodeSelector: {" + selector + '}'));
            return columns(answer.fields["add"], {"pool", "count"});
        };
        QCOMPARE(poolFor(""), "cheap:1");
        QCOMPARE(poolFor("karpenter.sh/capacity-type: on-demand"), "steady:1");
        QCOMPARE(poolFor("node.kubernetes.io/instance-type: m5a.2xlarge"), "cheap:1");
        QCOMPARE(poolFor("team: ml"), "");
    }

    void capacityTakesAWorkloadAndAPool() {
        const QString cluster =
            pools("{name: a, cpu: 4, memory: 16Gi}, {name: b, cpu: 8, memory: 32Gi}") + deployment("web", 0, "cpu: 1");
        QCOMPARE(ask("capacity TARGET deploy/web", cluster).fields["copies"].integer(), 10);
        QCOMPARE(ask("capacity TARGET deploy/web --pool a", cluster).fields["copies"].integer(), 3);
        QCOMPARE(ask("capacity --pool b", cluster + deployment("big", 3, "cpu: 7")).fields["nodes"].integer(), 2);
    }

    void drainKnowsAZoneByItsOlderLabelToo() {
        const QString cluster = node("n1", "failure-domain.beta.kubernetes.io/zone: a") + node("n2");
        QCOMPARE(toJson(ask("drain --zone a", cluster).fields["nodes"], 0), R"(["n1"])");
    }

    void upgradeGivesTheFewestReadyReplicas() {
        const QString cluster = general(1) + deployment("free", 3, "cpu: 100m") +
                                deployment("guarded", 3, "cpu: 100m") + budget("guarded", "maxUnavailable: 1") +
                                pod("bare") + workload("DaemonSet", "agent", "", "cpu: 10m");
        const auto answer = ask("upgrade --pool general", cluster);
        QCOMPARE(answer.fields["outcome"].text(), "completes");
        QCOMPARE(columns(answer.fields["workloads"], {"name", "readyBefore", "fewestReady", "readyAfter"}),
                 "bare:1:0:0 free:3:0:3 guarded:3:2:3");
    }

    void upgradeReplacesSurgeAndUnavailableAtOnce() {
        const auto answer = ask("upgrade --pool general --max-surge 1 --max-unavailable 1",
                                general(4) + deployment("web", 4, "cpu: 3"));
        QCOMPARE(columns(answer.fields["workloads"], {"name", "fewestReady", "readyAfter"}), "web:2:4");
    }

    void aStalledUpgradeSaysWhatWouldFinish() {
        const QString cluster = general(2) + deployment("web", 4, "cpu: 1500m") + budget("web", "maxUnavailable: 1");
        const QString words = wordsOf(ask("upgrade --pool general --max-surge 0", cluster));
        QVERIFY2(words.contains("stalls on general-1") && words.contains("Insufficient cpu") &&
                     words.contains("With a surge of 1 and 0 unavailable, it completes."),
                 qPrintable(words));
        QCOMPARE(ask("upgrade --pool general --max-surge 0 --max-unavailable 0", cluster).status,
                 questions::Answer::Status::BadQuestion);
    }

    void checkFailsOnlyOnWhatGetsWorse() {
        const QString cluster = general(1) + deployment("web", 5, "cpu: 1");
        QCOMPARE(findings("check", cluster), "lacks-pods:web:false");
        QCOMPARE(ask("check", cluster).status, questions::Answer::Status::CheckFailed);
        QCOMPARE(findings("check", cluster, deployment("web", 6, "cpu: 1")), "lacks-pods:web:true");
        QCOMPARE(ask("check", cluster, deployment("web", 4, "cpu: 1")).status, questions::Answer::Status::Answered);
        QCOMPARE(ask("check --apply config-map.yaml", cluster).status, questions::Answer::Status::Answered);
    }

    void aFindingCarriesItsDiagnosis() {
        const auto answer =
            ask("check --survive node", general(2) + deployment("web", 6, "cpu: 1"), deployment("web", 7, "cpu: 1"));
        const std::vector<Value>& found = answer.fields["findings"].items();
        QCOMPARE(columns(answer.fields["findings"], {"rule", "new"}), "lacks-pods:true survive-node:false");
        QCOMPARE(found[0]["cause"]["kind"].text(), "noRoom");
        QVERIFY(found[0]["remedies"].items().at(0)["proven"].boolean());
        QCOMPARE(found[1]["cause"]["kind"].text(), "noRoom");
    }

    void checkFindsARefusedChangeAndAPreemptedPod() {
        const QString cluster =
            general(1) + priorityClasses() + deployment("web", 1, "cpu: 100m") + pod("bare", {}, requests("cpu: 3"));
        QCOMPARE(findings("check", cluster, deployment("web", 1, "cpu: 100m").replace("app: web", "app: other")),
                 "refused:web:true");
        QCOMPARE(findings("check", cluster, deployment("urgent", 1, "cpu: 3", "priorityClassName: high")),
                 "pod-lost:bare:true");
    }

    void checkFailsWhenADaemonSetLosesItsLastNode() {
        const auto agentOn = [](const QString& disk) {
            return workload("DaemonSet", "agent", "", "cpu: 10m", "nodeSelector: {disk: " + disk + '}');
        };
        const QString nodes = node("n1", "disk: ssd") + node("n2", "disk: hdd");
        QCOMPARE(findings("check", nodes + agentOn("ssd"), agentOn("sdd")), "runs-nowhere:agent:true");
        QCOMPARE(findings("check", nodes + agentOn("ssd"), agentOn("hdd")), "");
        QCOMPARE(findings("check", nodes + agentOn("tape"), agentOn("drum")), "");
        QCOMPARE(findings("check", nodes + agentOn("tape")), "");

        const auto added = ask("check", nodes, agentOn("tape"));
        QCOMPARE(added.status, questions::Answer::Status::Answered);
        QVERIFY2(wordsOf(added).contains("No node suits the new DaemonSet default/agent."), qPrintable(wordsOf(added)));
    }

    void checkNeedsSomethingToCheck() {
        QVERIFY(wordsOf(ask("check", general(1))).contains("no pods or workloads"));
        QVERIFY(wordsOf(ask("check", pod("p"))).contains("no cluster"));
        QVERIFY(wordsOf(ask("check --survive zone", node("n1") + pod("p"))).contains("no zone"));
    }

    void aPodWithoutAControllerDoesNotSurviveItsNode() {
        QCOMPARE(findings("check --survive node", general(2) + pod("bare") + deployment("web", 2, "cpu: 1")),
                 "survive-node:bare:false");
    }

    void aNewImageIsNotBlamedForAFullCluster() {
        const QString others = general(3, 3) + deployment("api", 4, "cpu: 900m");
        const QString web = deployment("web", 6, "cpu: 900m");
        QVERIFY(!findings("check --survive zone", others + web).isEmpty());
        QVERIFY(!findings("check --survive zone", others + web, deployment("web", 6, "cpu: 900m", {}, "next"))
                     .contains("true"));
        QVERIFY(findings("check --survive zone", others + web, deployment("web", 7, "cpu: 900m")).contains("true"));
    }

    void aLargeClusterIsScreenedAndItsDoubtsArePlayed() {
        const auto answer =
            ask("check --survive node",
                general(700) + deployment("web", 20, "cpu: 3") +
                    deployment("pinned", 1, "cpu: 100m", "nodeSelector: {kubernetes.io/hostname: general-7}"));
        QCOMPARE(columns(answer.fields["findings"], {"workload", "pods"}), "pinned:1");
        QVERIFY2(wordsOf(answer).contains("1 of them"), qPrintable(wordsOf(answer)));
    }
};

SCHEDLAB_TEST(FleetQuestionsTest)
#include "fleet_questions_test.moc"
