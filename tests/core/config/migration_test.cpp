#include "core/config/retired_plugins.h"
#include "tests/core/config/config_cases.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class MigrationTest : public QObject {
    Q_OBJECT

    static ConfigReading migrated(const std::string& name) {
        return readConfigText(conformanceText("legacy-configs/" + name + ".yaml"), Purpose::Convert);
    }

    /// The plugins of a recorded list that live on, under today's names, with their greatest weight.
    static std::map<std::string, int> survivorsOf(const Value& set) {
        std::map<std::string, int> plugins;
        for (const Value& entry : set["enabled"].items()) {
            const RetiredPlugin* retired = findRetiredPlugin(entry["name"].text());
            int& weight = plugins[retired ? std::string(retired->successor) : entry["name"].text()];
            weight = std::max(weight, static_cast<int>(entry["weight"].integer()));
        }
        plugins.erase("");
        return plugins;
    }

private slots:
    void runsWhatRanInItsDay_data() { addRecordedConfigs("legacy-configs"); }
    void runsWhatRanInItsDay() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, recorded);
        VERIFY_CONTAINS(messagesOf(readConfigText(text.toStdString())), "config export");
        const Value then = valueOfYaml(recorded.toStdString());
        if (!then["valid"].boolean())
            return;
        const ConfigReading reading = readConfigText(text.toStdString(), Purpose::Convert);
        QVERIFY2(reading.configuration, messagesOf(reading).c_str());
        VERIFY_CONTAINS(messagesOf(reading), "migrated to v1");
        QVERIFY(readConfigText(toYaml(reading.written)).configuration == reading.configuration);
        if (reading.migratedFrom == "v1beta3")
            return;
        for (const ExtensionPoint point : {ExtensionPoint::Filter, ExtensionPoint::PostFilter, ExtensionPoint::Score}) {
            std::map<std::string, int> now;
            for (const ResolvedPlugin& plugin : pluginsAt(reading.configuration->profiles[0], point))
                if (plugin.name != "DynamicResources" &&
                    (plugin.name != "VolumeBinding" || point != ExtensionPoint::Score))
                    now[plugin.name] = plugin.weight;
            QVERIFY(now == survivorsOf(then["effective"]["profiles"].items()[0]["plugins"][fieldName(point)]));
        }
    }

    void resourceScorersBecomeStrategies() {
        const NodeResourcesFitArgs packing =
            migrated("v1beta1-most-allocated-plugin").configuration->profiles[0].args.nodeResourcesFit;
        QVERIFY(packing == (NodeResourcesFitArgs{.strategy = ScoringStrategy::MostAllocated,
                                                 .resources = {{names::cpu, 3}, {names::memory, 1}}}));
        const ConfigReading ratio = migrated("v1beta1-ratio-and-node-label");
        QVERIFY(ratio.configuration->profiles[0].args.nodeResourcesFit.shape ==
                (std::vector<ShapePoint>{{0, 0}, {100, 10}}));
        VERIFY_CONTAINS(messagesOf(ratio), "NodeResourcesLeastAllocated is dropped");
        VERIFY_CONTAINS(messagesOf(ratio), "NodePreferAvoidPods has no equivalent");
    }

    void labelRulesBecomeAddedAffinity() {
        const NodeAffinityRules added =
            migrated("policy-custom-arguments").configuration->profiles[0].args.nodeAffinity.addedAffinity;
        QCOMPARE(toString(added.required.value().terms.at(0)), "rack");
        QCOMPARE(toString(added.preferred.at(0).preference), "ssd");
    }

    void v1beta3LosesOnlyRetiredNames() {
        const ConfigReading reading = migrated("v1beta3-selector-spread-and-packing");
        QVERIFY(reading.configuration->profiles[0].plugins == Plugins{});
        QVERIFY(reading.configuration->profiles[0].args.nodeResourcesFit.strategy == ScoringStrategy::MostAllocated);
        VERIFY_CONTAINS(messagesOf(reading), "SelectorSpread is dropped");
    }

    void mistakesStayErrors() {
        VERIFY_CONTAINS(messagesOf(migrated("v1beta2-disable-everywhere-lower-case")), "\"preScore\"");
        const ConfigReading custom = migrated("v1beta3-multipoint-custom-plugin");
        QVERIFY(!custom.configuration);
        VERIFY_CONTAINS(messagesOf(custom), "no plugin \"MyPlugin\"");
        VERIFY_CONTAINS(
            messagesOf(readConfigText("kind: Policy\npredicates: [{name: PodFitsResource}]", Purpose::Convert)),
            "\"PodFitsResources\"");
    }

    void policyExtendersTakeTodaysSpelling() {
        const ConfigReading reading = readConfigText(
            R"({"kind": "Policy", "apiVersion": "v1",
                "extenders": [{"urlPrefix": "u", "enableHttps": true, "httpTimeout": 30000000000}]})",
            Purpose::Convert);
        QVERIFY(reading.written["extenders"] == valueOfYaml("[{urlPrefix: u, enableHTTPS: true, httpTimeout: 30s}]"));
    }

    void theLockBecomesALease() {
        const ConfigReading reading = readConfigText("apiVersion: kubescheduler.config.k8s.io/v1beta2\n"
                                                     "kind: KubeSchedulerConfiguration\nprofiles: []\n"
                                                     "leaderElection: {resourceLock: endpoints, resourceName: mine}",
                                                     Purpose::Convert);
        QVERIFY(reading.written["leaderElection"] == valueOfYaml("{resourceLock: leases, resourceName: mine}"));
    }
};

SCHEDLAB_TEST(MigrationTest)
#include "migration_test.moc"
