#include "core/config/effective_config.h"
#include "tests/core/config/config_cases.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class ConfigReaderTest : public QObject {
    Q_OBJECT

    static std::string indented(const std::string& text) {
        return "    " + QByteArray::fromStdString(text).replace("\n", "\n    ").toStdString();
    }
    static std::string inAks(const std::string& config, const std::string& name = "upstream") {
        return "apiVersion: aks.azure.com/v1alpha1\nkind: SchedulerConfiguration\nmetadata:\n  name: " + name +
               "\nspec:\n  rawConfig: |\n" + indented(config);
    }
    static std::string inConfigMap(const std::string& config) {
        return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: m}\ndata:\n  other: text\n  config.yaml: |\n" +
               indented(config);
    }

private slots:
    void agreesWithTheRealScheduler_data() { addRecordedConfigs("configs"); }
    void agreesWithTheRealScheduler() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, recorded);
        const Value want = valueOfYaml(recorded.toStdString());
        const ConfigReading reading = readConfigText(text.toStdString());
        QVERIFY2(reading.configuration.has_value() == want["valid"].boolean(),
                 (messagesOf(reading) + want["error"].text()).c_str());
        for (const Diagnostic& diagnostic : reading.diagnostics)
            QVERIFY2(diagnostic.location.line > 0, toString(diagnostic).c_str());
        if (!reading.configuration)
            return;
        const Value effective = effectiveConfig(*reading.configuration, reading.written);
        QVERIFY2(effective == want["effective"], toJson(effective, 0).c_str());
        QVERIFY(pluginOrder(*reading.configuration) == want["order"]);
        QVERIFY(pluginWeights(*reading.configuration) == want["weights"]);
    }

    void errorsGiveThePlaceAndAMend_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("mend");
        const auto row = [](const char* name, const std::string& text, const char* place, const char* mend) {
            QTest::newRow(name) << QString::fromStdString(text) << place << mend;
        };
        const std::string lowerCase = configHeader + "profiles:\n- plugins:\n    prescore: {}\n";
        row("point in lower case", lowerCase, "c.yaml:5:5", "\"preScore\"");
        row("within a ConfigMap", inConfigMap(lowerCase), "c.yaml:11:9", "\"preScore\"");
        row("within the AKS resource", inAks(lowerCase), "c.yaml:11:9", "\"preScore\"");
        row("syntax within a ConfigMap", inConfigMap(configHeader + "profiles: *\n"), "c.yaml:9:", "");
        const std::string misspelt = configHeader + "profiles:\n- plugins:\n    score:\n      enabled:\n"
                                                    "      - name: ImageLocality\n      - name: NodeResourceFit\n";
        row("misspelt plugin", misspelt, "c.yaml:8:9", "\"NodeResourcesFit\"");
        row("misspelt plugin within a ConfigMap", inConfigMap(misspelt), "c.yaml:14:13", "\"NodeResourcesFit\"");
        row("retired plugin", conformanceText("configs/removed-selector-spread.yaml"),
            "c.yaml:9:", "PodTopologySpread");
        row("older version", conformanceText("configs/header-removed-v1beta3.yaml"), "c.yaml:2:", "config export");
        row("Policy", conformanceText("legacy-configs/policy-bin-packing.yaml"), "c.yaml:3:", "config export");
        row("second document", "kind: Node\n---\n" + configHeader, "c.yaml:3:1", "first document");
        row("AKS name", inAks(configHeader, "mine"), "c.yaml:4:9", "\"upstream\"");
        row("AKS profile", inAks(configHeader + "profiles:\n- schedulerName: aks-system\n"), "c.yaml:10:7",
            "aks-system");
        row("AKS setting", inAks(configHeader + "parallelism: 16\n"), "c.yaml:9:5", "only percentageOfNodesToScore");
    }
    void errorsGiveThePlaceAndAMend() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, mend);
        const ConfigReading reading = readConfigText(text.toStdString());
        QVERIFY(!reading.configuration);
        VERIFY_CONTAINS(messagesOf(reading), place.toStdString());
        VERIFY_CONTAINS(messagesOf(reading), mend.toStdString());
    }

    void wrappersHoldTheSameConfig() {
        const std::string plain = conformanceText("configs/example-two-tuned-profiles.yaml");
        const ConfigReading expected = readConfigText(plain);
        QVERIFY(expected.configuration);
        const std::string quoted = toJson(valueOfYaml(inConfigMap(plain)));
        for (const std::string& text :
             {inAks(plain), inConfigMap(plain), quoted, "kind: Role\n---\n" + inConfigMap(plain),
              "{\"kind\": \"List\", \"items\": [" + quoted + "]}"})
            QVERIFY2(readConfigText(text).configuration == expected.configuration, text.c_str());
    }

    void otherObjectsHoldNoConfig() {
        for (const std::string& text : {std::string("apiVersion: audit.k8s.io/v1\nkind: Policy\n"),
                                        inConfigMap("# Not of kind: KubeSchedulerConfiguration\nkind: Other\n")}) {
            Diagnostics ignored;
            QVERIFY(!holdsConfig(readYaml(text, {}, ignored).at(0).root()));
        }
    }

    void aksRefusesDeclaredPlugins() {
        PluginCatalog catalog = PluginCatalog::inTree();
        catalog.add({"Mine", {ExtensionPoint::Filter}});
        const std::string text = configHeader + "profiles: [{plugins: {multiPoint: {enabled: [{name: Mine}]}}}]\n";
        QVERIFY(readConfig(text, {}, {.catalog = &catalog}).configuration);
        VERIFY_CONTAINS(messagesOf(readConfig(inAks(text), {}, {.catalog = &catalog})), "only in-tree plugins");
    }
};

SCHEDLAB_TEST(ConfigReaderTest)
#include "config_reader_test.moc"
