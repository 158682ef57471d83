#include "core/config/advice/advice.h"
#include "core/config/config_update.h"
#include "core/config/presets.h"
#include "tests/core/config/config_cases.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class AdviceTest : public QObject {
    Q_OBJECT

    static std::vector<Advice> ofRule(const Configuration& configuration, const std::string& rule,
                                      const ClusterFacts* cluster = nullptr) {
        std::vector<Advice> advice = advise(configuration, cluster);
        std::erase_if(advice, [&](const Advice& each) { return each.rule != rule; });
        return advice;
    }

private slots:
    void eachFixEndsItsAdvice_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("line");
        const auto recorded = [](const char* name, const char* rule, int count, int line) {
            QTest::addRow("%s %s", name, rule)
                << QString::fromStdString(conformanceText(fmt::format("configs/{}.yaml", name))) << rule << count
                << line;
        };
        const auto profile = [](const char* body, const char* rule) {
            QTest::addRow("%s", body) << QString::fromStdString(configHeader + "profiles:\n- " + body) << rule << 1
                                      << 4;
        };
        recorded("example-two-tuned-profiles", "weight-reset", 5, 14);
        recorded("score-enable-without-weight", "weight-reset", 1, 9);
        recorded("wild-misspelled-disable", "disables-nothing", 1, 9);
        recorded("disable-unknown-and-removed-names", "disables-nothing", 5, 9);
        recorded("multipoint-enabled-disabled-at-points", "still-filters", 1, 16);
        recorded("profile-name-with-underscore", "default-scheduler-misspelt", 1, 5);
        recorded("example-cpu-bin-packing", "packing-outvoted", 1, 7);
        recorded("example-cpu-bin-packing", "no-default-profile", 1, 4);
        recorded("args-for-unknown-or-argless-plugins", "args-unread", 3, 7);
        recorded("percentage-per-profile", "percentage-without-effect", 1, 4);
        recorded("score-weight-negative-after-positive", "negative-weight", 1, 11);
        profile("{plugins: {multiPoint: {disabled: [{name: VolumeBinding}]}},"
                " pluginConfig: [{name: VolumeBinding, args: {bindTimeoutSeconds: 1}}]}",
                "args-unused");
        profile("pluginConfig: [{name: NodeResourceFit, args: {scoringStrategy: {type: MostAllocated}}}]",
                "args-unread");
        profile("plugins: {preFilter: {disabled: [{name: NodePorts}]}}", "not-prepared");
        profile("pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy:"
                " {type: LeastAllocated, requestedToCapacityRatio: {shape: [{score: 1}]}}}}]",
                "curve-unused");
    }
    void eachFixEndsItsAdvice() {
        QFETCH(QString, text);
        QFETCH(QString, rule);
        QFETCH(int, count);
        QFETCH(int, line);
        const ConfigReading reading = readConfigText(text.toStdString());
        const std::vector<Advice> advice = ofRule(reading.configuration.value(), rule.toStdString());
        QCOMPARE(advice.size(), count);
        QCOMPARE(reading.sourceMap.locate(advice.front().field).line, line);
        for (const Advice& each : advice) {
            QVERIFY(!each.fixes.empty());
            for (const Fix& fix : each.fixes) {
                const ConfigReading fixed =
                    readConfigText(toYaml(updatedConfig(reading.written, *reading.configuration, fix.configuration)));
                QVERIFY2(fixed.configuration, messagesOf(fixed).c_str());
                QCOMPARE(ofRule(*fixed.configuration, each.rule).size(), count - 1);
            }
        }
    }

    void noFixMakesTheConfigInvalid_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("shared queue")
            << "profiles: [{schedulerName: a, plugins: &p {queueSort: {disabled: [{name: X}]}}},"
               " {schedulerName: b, plugins: *p}]";
        QTest::newRow("args that its plugin refuses")
            << "profiles: [{pluginConfig: [{name: VolumeBindin, args: {bindTimeoutSeconds: -1}}]}]";
        QTest::newRow("shared args")
            << "profiles: [{schedulerName: a, pluginConfig: &c [{name: PrioritySort, args: {}}]},"
               " {schedulerName: b, pluginConfig: *c}]";
        QTest::newRow("needed by an extender")
            << "extenders: [{urlPrefix: u, managedResources: [{name: a.com/b, ignoredByScheduler: true}]}]\n"
               "profiles: [{plugins: {multiPoint: {disabled: [{name: NodeResourceFit}]}}}]";
        QTest::newRow("only binder") << "profiles: [{plugins: {bind: {disabled: [{name: DefaultBindr}]}}}]";
    }
    void noFixMakesTheConfigInvalid() {
        QFETCH(QString, body);
        const ConfigReading reading = readConfigText(configHeader + body.toStdString());
        const Advice advice = advise(reading.configuration.value()).at(0);
        QCOMPARE(advice.fixes.size(), 1);
        const ConfigReading fixed = readConfigText(
            toYaml(updatedConfig(reading.written, *reading.configuration, advice.fixes[0].configuration)));
        QVERIFY2(fixed.configuration, messagesOf(fixed).c_str());
    }

    void presetsNeedNoAdvice() {
        for (const Preset& preset : presets())
            QVERIFY2(advise(preset.configuration).empty(), preset.id.c_str());
    }

    void podsWithoutAProfile() {
        const Configuration configuration{.profiles = {{.schedulerName = "packer"}}};
        const ClusterFacts cluster{3, {{"default-scheduler", 4}}};
        const std::vector<Advice> advice = ofRule(configuration, "no-profile-for-pods", &cluster);
        QCOMPARE(advice.size(), 1);
        VERIFY_CONTAINS(advice[0].message, "4 pods");
        QCOMPARE(advice[0].fixes.size(), 2);
        for (const Fix& fix : advice[0].fixes)
            QVERIFY(advise(fix.configuration, &cluster).empty());
    }

    void aPercentageCountsAboveAHundredNodes() {
        const Configuration configuration{.percentageOfNodesToScore = 30, .profiles = {{}}};
        const ClusterFacts small{100};
        const ClusterFacts large{101};
        QCOMPARE(advise(configuration, &small).size(), 1);
        QVERIFY(advise(configuration, &large).empty());
    }
};

SCHEDLAB_TEST(AdviceTest)
#include "advice_test.moc"
