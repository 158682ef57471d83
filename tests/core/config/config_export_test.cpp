#include "core/config/config_export.h"
#include "core/config/presets.h"
#include "tests/core/config/config_cases.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class ConfigExportTest : public QObject {
    Q_OBJECT

    static Export exportOf(const std::string& body, const ExportOptions& options) {
        const ConfigReading reading = readConfigText(configHeader + body);
        return exportConfig(reading.configuration.value(), reading.written, options);
    }

private slots:
    void theMinimalConfigMeansTheSame_data() { addRecordedConfigs("configs"); }
    void theMinimalConfigMeansTheSame() {
        QFETCH(QByteArray, text);
        const ConfigReading reading = readConfigText(text.toStdString());
        if (!reading.configuration)
            return;
        const std::string yaml = exportConfig(*reading.configuration, reading.written, {}).text;
        QVERIFY2(readConfigText(yaml).configuration == reading.configuration, yaml.c_str());
    }

    void everyFormatThatHoldsAConfigReadsBack() {
        for (const Preset& preset : presets()) {
            Configuration configuration = preset.configuration;
            configuration.profiles[0].schedulerName = "mine";
            for (std::size_t format = 0; format <= static_cast<std::size_t>(ExportFormat::Deployment); ++format) {
                const Export result = exportConfig(configuration, {}, {static_cast<ExportFormat>(format)});
                QVERIFY(result.diagnostics.empty());
                QVERIFY2(readConfigText(result.text).configuration == configuration, result.text.c_str());
            }
        }
    }

    void defaultsAreLeftOut() {
        QCOMPARE(exportOf("parallelism: 16\nprofiles: [{pluginConfig: [{name: VolumeBinding, args: {}}]}]", {}).text,
                 configHeader + "profiles:\n  - schedulerName: default-scheduler\n");
    }

    void aSecondSchedulerKeepsOutOfTheFirstOnesWay() {
        const Export result =
            exportOf("clientConnection: {kubeconfig: /etc/k, qps: 70}\nleaderElection: {leaderElect: false}",
                     {.format = ExportFormat::Deployment, .ns = "tools"});
        const ConfigReading inside = readConfigText(result.text);
        QCOMPARE(inside.configuration.value().profiles[0].schedulerName, "second-scheduler");
        QVERIFY(result.workloadLines == std::vector<std::string>{"schedulerName: second-scheduler"});
        QVERIFY(inside.written["clientConnection"] == valueOfYaml("qps: 70"));
        QVERIFY(inside.written["leaderElection"] ==
                valueOfYaml("{leaderElect: true, resourceName: second-scheduler, resourceNamespace: tools}"));
        QVERIFY(exportOf("", {.format = ExportFormat::Pod, .name = "kube-scheduler"}).text.empty());
        QVERIFY(exportOf("", {.format = ExportFormat::Pod, .name = "Not A Name"}).text.empty());
    }

    void aProfileNameStaysText() {
        const Export result = exportOf(R"(profiles: [{schedulerName: "a\nkind: Secret"}])", {ExportFormat::Pod});
        QCOMPARE(readConfigText(result.text).configuration.value().profiles[0].schedulerName, "a\nkind: Secret");
        QCOMPARE(valueOfYaml(result.text)["kind"].text(), "ServiceAccount");
    }

    void aksDropsWhatIsHarmlessAndRefusesTheRest() {
        const Export dropped = exportOf("parallelism: 4\nleaderElection: {leaderElect: false}", {ExportFormat::Aks});
        QCOMPARE(dropped.diagnostics.size(), 2);
        QVERIFY(readConfigText(dropped.text).configuration == defaultConfiguration());
        QVERIFY(exportOf("extenders: [{urlPrefix: u}]", {ExportFormat::Aks}).text.empty());
        QVERIFY(exportOf("profiles: [{schedulerName: aks-system}]", {ExportFormat::Aks}).text.empty());
    }
};

SCHEDLAB_TEST(ConfigExportTest)
#include "config_export_test.moc"
