#include "core/config/config_export.h"
#include "core/questions/config/config_check.h"
#include "tests/core/config/config_cases.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace schedlab;
using namespace schedlab::testing;

class ConfigCheckTest : public QObject {
    Q_OBJECT

    std::string fileWith(const std::string& text) {
        const std::string path = m_folder.filePath(QString("%1.yaml").arg(m_files++)).toStdString();
        if (const auto problem = writeFileAtomically(path, text))
            qFatal("%s", problem->c_str());
        return path;
    }
    static std::string findingsOf(const ConfigRequest& request) {
        std::string lines;
        for (const ConfigFinding& finding : checkConfig(openConfig(request)).findings)
            lines += fmt::format("{} {}\n", finding.rule, toString(finding.diagnostic));
        return lines;
    }
    static std::string scoringBy(std::string_view resource) {
        return fmt::format(
            "{}profiles:\n- pluginConfig:\n  - name: NodeResourcesFit\n    args:\n      scoringStrategy:\n"
            "        type: LeastAllocated\n        resources:\n        - name: cpu\n        - name: {}\n",
            configHeader, resource);
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void tellsWhichReleaseStopsTakingIt() {
        const std::string file = sourcePath("tests/conformance/releases/1.36/configs/ratio-shape-left-behind.yaml");
        VERIFY_CONTAINS(findingsOf({file}), "an upgrade to 1.36 would stop the scheduler");
        const OpenedConfig refused = openConfig({.argument = file, .asked = {"1.36"}});
        QVERIFY(!refused.reading.configuration);
        for (const auto& [release, isValid] : checkConfig(refused).verdicts)
            QCOMPARE(isValid, isOlderVersion(release.version(), "1.36"));
    }

    void tellsWhatItMeansOnAnotherRelease() {
        const auto changesOn = [](const char* version) {
            return fmt::to_string(
                fmt::join(checkConfig(openConfig({.argument = "preset:default", .asked = {version}})).changes, "\n"));
        };
        QCOMPARE(changesOn("1.34"), "");
        QCOMPARE(changesOn("1.35"), "DynamicResources runs at score with the weight 2; on 1.34 it is off at score");
        VERIFY_CONTAINS(changesOn("1.30"), "EBSLimits runs at preFilter, filter; on 1.34 it is off");
    }

    void theClusterGivesTheRelease() {
        const std::string cluster =
            fileWith(texts::object("v1", "Node", "metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.31.7}}"));
        const OpenedConfig opened = openConfig({.argument = "preset:default", .clusterPaths = {cluster}});
        QCOMPARE(opened.inputs.release.version(), "v1.31.7");
        QVERIFY(!opened.isReleaseAssumed);
        QVERIFY(openConfig({"preset:default"}).isReleaseAssumed);
        QVERIFY(!openConfig({.argument = "preset:default", .asked = {"1.34", "Nonsense=true"}}).reading.configuration);
    }

    void noticesAScoredResourceThatNoNodeHas() {
        const std::vector<std::string> cluster{fileWith(texts::node("n1"))};
        const std::string gpus = fileWith(scoringBy("nvidia.com/gpu"));
        QCOMPARE(findingsOf({gpus}), "");
        VERIFY_CONTAINS(findingsOf({.argument = gpus, .clusterPaths = cluster}), ":11:11: warning");
        VERIFY_CONTAINS(findingsOf({fileWith(scoringBy("memroy"))}), "did you mean \"memory\"");
        QCOMPARE(findingsOf({.argument = fileWith(scoringBy("memory")), .clusterPaths = cluster}), "");
    }

    void aPresetStandsInForAConfigFile() {
        const LoadResult loaded =
            load({.paths = {fileWith(texts::node("n1"))}, .configPath = "preset:cpu-bin-packing"});
        QCOMPARE(loaded.inputs.config.profiles[0].args.nodeResourcesFit.strategy,
                 config::ScoringStrategy::MostAllocated);
        VERIFY_CONTAINS(texts::problemsOf(load({.configPath = "preset:packing"}).diagnostics), "there is no preset");
    }

    void anExportIsForItsRelease() {
        const auto bundleFor = [](const ReleaseRequest& request) {
            Diagnostics ignored;
            return config::exportConfig(
                       config::defaultConfiguration(), {},
                       {.format = config::ExportFormat::Pod, .release = Release::from(request, ignored)})
                .text;
        };
        VERIFY_CONTAINS(bundleFor({"v1.33.6-eks-1"}), "kube-scheduler:v1.33.6\n");
        VERIFY_CONTAINS(bundleFor({"1.33", "DynamicResourceAllocation=true"}),
                        "--feature-gates=DynamicResourceAllocation=true");
        QVERIFY(bundleFor({"1.30"}).find("/livez") == std::string::npos);

        const config::Configuration later{.profiles = {{.plugins = {.multiPoint = {{{"NodeDeclaredFeatures"}}}}}}};
        const config::Export refused = config::exportConfig(later, {}, {});
        QVERIFY(refused.text.empty());
        VERIFY_CONTAINS(texts::problemsOf(refused.diagnostics), "it comes with 1.35");
    }

    void anExportWarnsOfAProfileThatSchedulesNothing() {
        for (const char* profile : {"plugins: {preFilter: {disabled: [{name: NodeResourcesFit}]}}",
                                    "pluginConfig: [{name: NodeAffinity, args: {addedAffinity: "
                                    "{requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}]}}}}]"}) {
            const config::ConfigReading reading =
                readConfigText(fmt::format("{}profiles: [{{{}}}]", configHeader, profile));
            const config::Export result =
                config::exportConfig(reading.configuration.value(), {}, {config::ExportFormat::ConfigMap});
            QCOMPARE(result.diagnostics.size(), 1);
            QCOMPARE(result.diagnostics[0].severity, Severity::Warning);
        }
    }
};

SCHEDLAB_TEST(ConfigCheckTest)
#include "config_check_test.moc"
