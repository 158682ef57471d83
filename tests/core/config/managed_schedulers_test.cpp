#include "core/config/config_export.h"
#include "core/config/managed_schedulers.h"
#include "core/config/presets.h"
#include "tests/core/config/config_cases.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class ManagedSchedulersTest : public QObject {
    Q_OBJECT

    static std::string openShift(std::string_view spec) {
        return texts::object("config.openshift.io/v1", "Scheduler",
                             fmt::format("metadata: {{name: cluster}}, spec: {{{}}}", spec));
    }
    static Configuration imported(const std::string& text) { return readConfigText(text).configuration.value(); }

private slots:
    void readsEachSpellingOfEks_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("version");
        const QString setting =
            "{nodeResourcesFit: {scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 3}]}}}";
        QTest::newRow("describe-cluster")
            << "cluster: {name: c, version: '1.33', kubeSchedulerConfig: " + setting + "}" << "1.33";
        QTest::newRow("the setting alone") << setting << "";
        QTest::newRow("CloudFormation")
            << "Resources: {C: {Type: 'AWS::EKS::Cluster', Properties: {Version: '1.32', KubeSchedulerConfig: "
               "{NodeResourcesFit: "
               "{ScoringStrategy: {Type: MostAllocated, Resources: [{Name: cpu, Weight: 3}]}}}}}}"
            << "1.32";
    }
    void readsEachSpellingOfEks() {
        QFETCH(QString, text);
        const ConfigReading reading = readConfigText(text.toStdString());
        Configuration expected = defaultConfiguration();
        expected.profiles[0].args.nodeResourcesFit = {.strategy = ScoringStrategy::MostAllocated,
                                                      .resources = {{names::cpu, 3}}};
        QVERIFY2(reading.configuration == expected, messagesOf(reading).c_str());
        QTEST(QString::fromStdString(reading.clusterVersion), "version");
        VERIFY_CONTAINS(messagesOf(reading), "not tried on a cluster");
        const Export again = exportConfig(expected, {}, {ExportFormat::CloudFormation});
        QVERIFY(again.diagnostics.empty());
        QVERIFY(imported(again.text) == expected);
    }

    void openShiftsProfilesGoBothWays() {
        for (const std::string_view name : {"LowNodeUtilization", "HighNodeUtilization", "NoScoring"}) {
            const Export result =
                exportConfig(imported(openShift(fmt::format("profile: {}", name))), {}, {ExportFormat::OpenShift});
            VERIFY_CONTAINS(
                result.text,
                fmt::format("oc patch scheduler cluster --type merge -p '{{\"spec\":{{\"profile\":\"{}\"}}}}'", name));
            QVERIFY(result.diagnostics.empty());
        }
        QCOMPARE(runningAt(imported(openShift("profile: HighNodeUtilization")).profiles[0], ExtensionPoint::Score),
                 "NodeResourcesFit:5 TaintToleration:3 NodeAffinity:2 VolumeBinding:1 PodTopologySpread:2 "
                 "InterPodAffinity:2 ImageLocality:1");
        VERIFY_CONTAINS(messagesOf(readConfigText(openShift("defaultNodeSelector: a=b"))), "this is not simulated");
        QVERIFY(!readConfigText(openShift("policy: {name: old}")).configuration);
    }

    void saysWhatAProviderCannotExpress() {
        const auto problems = [](const Configuration& configuration, const ExportOptions& options) {
            return texts::problemsOf(exportConfig(configuration, {}, options).diagnostics);
        };
        const Configuration& packing = findPreset("gpu-bin-packing")->configuration;
        VERIFY_CONTAINS(
            problems(packing, {ExportFormat::Eks}),
            "EKS cannot express that NodeResourcesBalancedAllocation is off; there it runs at score with the weight 1");
        VERIFY_CONTAINS(problems(packing, {ExportFormat::OpenShift}),
                        "that NodeResourcesFit has the weight 1; there it has the weight 5");
        VERIFY_CONTAINS(problems(findPreset("two-tuned-profiles")->configuration, {ExportFormat::Gke}),
                        "GKE cannot express a profile named \"batch-scheduler\"");
        VERIFY_CONTAINS(problems(packing, {.format = ExportFormat::Eks, .release = *Release::nearest("1.30")}),
                        "only from 1.31");

        Configuration foreign = packing;
        foreign.profiles[0].args.nodeResourcesFit.resources[0].name = Symbol("amd.com/gpu");
        VERIFY_CONTAINS(problems(foreign, {ExportFormat::Eks}), "EKS cannot score by \"amd.com/gpu\"");
        QVERIFY(exportConfig(foreign, {}, {ExportFormat::Eks}).text.empty());
    }

    void aClustersNameStaysOneWord() {
        VERIFY_CONTAINS(exportConfig(gkeConfiguration(), {}, {ExportFormat::Gke, "a; b"}).text,
                        "clusters update 'a; b' --autoscaling-profile optimize-utilization");
    }

    void aDescriptionOfTheClusterGivesTheConfigAndTheRelease() {
        const LoadResult loaded =
            loadText("{currentMasterVersion: 1.32.4-gke.1, autoscaling: {autoscalingProfile: OPTIMIZE_UTILIZATION}}\n" +
                     texts::node("n1"));
        QVERIFY2(loaded.ok(), texts::problemsOf(loaded.diagnostics).c_str());
        QVERIFY(loaded.inputs.config == gkeConfiguration());
        QCOMPARE(loaded.inputs.release.version(), "v1.32.4");
    }

    void podsWithGkesNameFindAProfile() {
        const std::string cluster = texts::node("idle") + texts::node("busy") +
                                    texts::pod("resident", 2, "", "nodeName: busy") +
                                    texts::pod("p", 1, "", fmt::format("schedulerName: {}", gkeSchedulerName));
        VERIFY_CONTAINS(texts::problemsOf(loadText(cluster).diagnostics), "is a guess");
        QVERIFY(texts::placements(texts::runOf(cluster)).endsWith("p=busy"));
        const RunPtr withOwnConfig = texts::runOf(cluster + texts::configuration(""));
        QVERIFY(texts::placements(withOwnConfig).endsWith("p=busy"));
        VERIFY_CONTAINS(texts::problemsOf(withOwnConfig->diagnostics), "is a guess");
    }
};

SCHEDLAB_TEST(ManagedSchedulersTest)
#include "managed_schedulers_test.moc"
