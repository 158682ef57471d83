#include "core/api/pod.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class LoaderTest : public QObject {
    Q_OBJECT

    static std::string configYaml(int percentage) {
        return fmt::format("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
                           "percentageOfNodesToScore: {}\n",
                           percentage);
    }
    static std::string shopFile(const char* name) { return sourcePath(std::string("tests/conformance/shop/") + name); }

private slots:
    void readsEveryShape_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("objects");
        const auto row = [](const char* name, const std::string& text, const char* objects) {
            QTest::newRow(name) << QString::fromStdString(text) << objects;
        };
        const std::string a = podJson("a");
        const std::string b = podJson("b");
        row("helm output", "---\n# Source: x\n" + podYaml("a") + "---\n# Source: empty\n---\n" + podYaml("b"),
            "Pod default/a@3 Pod default/b@11");
        row("directive and end marker", "%YAML 1.1\n---\n" + podYaml("a") + "...\n# c\n" + podYaml("b") + "...\n",
            "Pod default/a@3 Pod default/b@10");
        row("carriage returns", "kind: List\ritems:\r- " + a + "\r- " + b + "\r", "Pod default/a@3 Pod default/b@4");
        row("indented list", "items: # all\r\n  # first\r\n  - " + a + "\r\n\r\n  -\r\n    " + b + "\r\nkind: List\r\n",
            "Pod default/a@3 Pod default/b@6");
        row("typed list", "apiVersion: v1\nitems:\n- metadata: {name: a}\nkind: NamespaceList\n", "Namespace a@3");
        row("anchors across items", "kind: List\nitems:\n- &a " + a + "\n- {<<: *a, metadata: {name: b}}\n",
            "Pod default/a@3 Pod default/b@4");
        row("flow list", "{kind: List, items: [\n" + a + ", # it's }\n" + b + ",\n]}",
            "Pod default/a@2 Pod default/b@3");
        row("concatenated JSON", a + "\n" + b + podJson("c"), "Pod default/a@1 Pod default/b@2 Pod default/c@2");
        row("JSON between markers", a + "\n---\n" + b, "Pod default/a@1 Pod default/b@3");
        row("JSON array", "[" + a + ",\n" + b + "]", "Pod default/a@1 Pod default/b@2");
        row("list in a list", R"({"kind": "List", "items": [{"kind": "List", "items": [)" + a + "]}]}",
            "Pod default/a@1");
        row("escapes",
            "{\"apiVersion\": \"v1\", \"\\u006bind\": \"Namespace\", \"metadata\": {\"name\": \"\\u0061\",\n"
            "\"managedFields\": [{\"f:x\": {}}] , \"annotations\": {\"a\": \"\\ud83d\\ude00 \\\\\", \"b\": "
            "\"\\\"}\"}}}",
            "Namespace a@1");
        row("empty lists", "kind: List\nitems: []\n---\nkind: List\nitems:\n", "");
    }
    void readsEveryShape() {
        QFETCH(QString, text);
        const LoadResult result = loadText(text.toStdString());
        QCOMPARE(linesOf(result.diagnostics), "");
        QTEST(objectsOf(result), "objects");
    }

    void bothDumpsGiveTheSameAdmittedPods() {
        const LoadResult yaml = load({{shopFile("shop-dump.yaml")}});
        const LoadResult json = load({{shopFile("shop-dump.json")}});
        QCOMPARE(linesOf(yaml.diagnostics) + linesOf(json.diagnostics), "");
        QCOMPARE(yaml.inputs.objects.size(), json.inputs.objects.size());
        int pods = 0;
        for (std::size_t index = 0; index < yaml.inputs.objects.size(); ++index) {
            QVERIFY(yaml.inputs.objects[index]->ref() == json.inputs.objects[index]->ref());
            if (const auto pod = objectCast<Pod>(json.inputs.objects[index])) {
                ++pods;
                QVERIFY(pod->admitted);
                QCOMPARE(pod->spec.nodeName.empty(), !pod->status.unschedulableMessage.empty());
            }
        }
        QCOMPARE(pods, 14);
    }

    void largeListsKeepTheirOrderAndPlaces_data() {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("separator");
        QTest::addColumn<QString>("tail");
        QTest::newRow("json") << "{\"items\": [\n  " << ",\n  " << "], \"kind\": \"List\"}";
        QTest::newRow("block") << "items:\n- " << "\n- " << "\nkind: List";
        QTest::newRow("flow") << "{items: [\n  " << ",\n  " << "], kind: List}";
    }
    void largeListsKeepTheirOrderAndPlaces() {
        QFETCH(QString, head);
        QFETCH(QString, separator);
        QFETCH(QString, tail);
        std::string text = head.toStdString();
        constexpr int count = 2500;
        for (int index = 0; index < count; ++index)
            text += (index > 0 ? separator.toStdString() : "") +
                    podJson(index == 2400 ? "Bad" : fmt::format("p{}", index)) + std::string(400, ' ');
        LoadRequest request{{}, {{"f", text + tail.toStdString()}}};
        std::uint64_t reports = 0;
        request.progress = [&](std::uint64_t done, std::uint64_t total) { reports += done <= total; };
        const LoadResult result = load(request);
        QCOMPARE(reports, 2U);
        QCOMPARE(result.inputs.objects.size(), count - 1U);
        QVERIFY(objectsOf(result).endsWith("Pod default/p2498@2500 Pod default/p2499@2501"));
        QCOMPARE(linesOf(result.diagnostics).left(35), "f:2402:60: error: metadata.name: \"B");

        std::stop_source stopper;
        request.stop = stopper.get_token();
        request.progress = [&](std::uint64_t, std::uint64_t) { stopper.request_stop(); };
        QVERIFY(load(request).cancelled);
    }

    void readsFoldersAndLetsAConfigFileOverride() {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        QDir(folder.path()).mkpath("in/sub");
        QVERIFY(!writeFileAtomically(root + "/in/b.yml", podYaml("b") + "---\n" + configYaml(10),
                                     Encoding::Utf16BigEndian));
        QVERIFY(!writeFileAtomically(root + "/in/a.json", podJson("a"), Encoding::Utf8WithMark));
        QVERIFY(!writeFileAtomically(root + "/in/sub/values.yaml", "replicas: 3\n"));
        QVERIFY(!writeFileAtomically(root + "/in/.hidden.yaml", "["));
        QVERIFY(!writeFileAtomically(root + "/config.yaml", configYaml(20)));

        const LoadResult plain = load({{root + "/in", root + "/in/a.json"}});
        QVERIFY(plain.ok());
        QCOMPARE(objectsOf(plain), "Pod default/a@1 Pod default/b@1");
        QVERIFY(linesOf(plain.diagnostics).contains("values.yaml:1:1: warning: this is not a Kubernetes manifest"));
        QVERIFY(plain.inputs.config.percentageOfNodesToScore == 10);
        QVERIFY(load({{root + "/in"}, {}, root + "/config.yaml"}).inputs.config.percentageOfNodesToScore == 20);
        QVERIFY(
            linesOf(load({{root + "/in", root + "/config.yaml"}}).diagnostics).contains("another scheduler config"));
        QVERIFY(linesOf(load({{}, {}, root + "/in/a.json"}).diagnostics).contains("has no KubeSchedulerConfiguration"));
        QVERIFY(linesOf(load({{root + "/none"}}).diagnostics).contains("none: error: cannot read this file: No such"));
    }

    void findsAConfigInsideAList() {
        const LoadResult result = loadText("kind: List\nitems:\n- apiVersion: kubescheduler.config.k8s.io/v1\n"
                                           "  kind: KubeSchedulerConfiguration\n  paralelism: 3\n");
        QVERIFY2(linesOf(result.diagnostics).startsWith("input.yaml:5:3: error"),
                 qPrintable(linesOf(result.diagnostics)));
    }

    void countsOtherKindsAndWarnsOfThoseThatMatter() {
        const LoadResult result =
            loadText("{apiVersion: v1, kind: Secret, metadata: {name: a}}\n---\n"
                     "{apiVersion: longhorn.io/v1, kind: Node, metadata: {name: a}}\n---\n"
                     "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a}}\n");
        QVERIFY(result.ok() && result.inputs.objects.empty());
        QCOMPARE(fmt::format("{}", result.unusedKinds), R"({"HorizontalPodAutoscaler": 1, "Node": 1, "Secret": 1})");
        QCOMPARE(result.diagnostics.size(), 1U);
        QCOMPARE(result.diagnostics[0].location.line, 5);
    }

    void generatedNamesDifferAndIgnoreLines() {
        const std::string pod =
            QString::fromStdString(podYaml("job-")).replace("{name: job", "{generateName: job").toStdString();
        const LoadResult result = loadText(pod + "---\n" + pod);
        QVERIFY(result.ok());
        const Symbol first = result.inputs.objects.at(0)->meta.name;
        QVERIFY(first.str().starts_with("job-") && first.str().size() == 9);
        QVERIFY(first != result.inputs.objects.at(1)->meta.name);
        QVERIFY(first == loadText("# moved\n" + pod).inputs.objects.at(0)->meta.name);
    }

    void readsASimulatorExport() {
        const LoadResult result = loadText(
            "{\"pods\": [{\"metadata\": {\"name\": \"a\"},\n"
            "\"spec\": {\"containers\": [{\"name\": \"c\", \"image\": \"i\"}]}}], \"pvs\": null,\n"
            "\"nodes\": [{\"metadata\": {\"name\": \"n1\", \"resourceVersion\": \"1\"}}],\n"
            "\"schedulerConfig\": {\"percentageOfNodesToScore\": 30, \"profiles\": [{\"schedulerName\": "
            "\"default-scheduler\",\n"
            "\"plugins\": {\"multiPoint\": {\"enabled\": [{\"name\": \"EBSLimits\"}, {\"name\": \"NodeName\"}]}}}]}}");
        QCOMPARE(objectsOf(result), "Pod default/a@1 Node n1@3");
        QCOMPARE(linesOf(result.diagnostics),
                 "input.yaml:4:20: notice: schedulerConfig: left out EBSLimits, which kube-scheduler no longer has\n");
        QVERIFY(result.inputs.config.percentageOfNodesToScore == 30);
    }

    void aNewerDumpOpensWithOneShortWarning() {
        std::string text;
        for (int index = 0; index < 100; ++index)
            text += "---\n" + podYaml(fmt::format("p{0}, uid: u{0}, resourceVersion: '1'", index),
                                      "  workloadRef: {}\n  tolerations: [{key: a, operator: Gt, value: '1'}]\n");
        const LoadResult result = loadText(text);
        QVERIFY(result.ok());
        QCOMPARE(result.diagnostics.size(), 6U);
        QVERIFY(linesOf(result.diagnostics).contains("newer Kubernetes (and 95 more like this)"));
    }

    void anObjectHasOnlySoManyProblemsAndAnErrorIsAlwaysOne() {
        std::string fields = "  tolerations:\n";
        for (int index = 0; index < 3000; ++index)
            fields += "  - {key: a, key: b, colour: red}\n";
        const LoadResult result = loadText(podYaml("a", fields + "  - 7\n  - 8\n"));
        QCOMPARE(result.diagnostics.size(), 1001U);
        QVERIFY(!result.ok() && result.inputs.objects.empty());
        QVERIFY(result.diagnostics.back().message.ends_with("more problems of this object are not shown)"));
    }

    void mapsThatAreSearchedInLineHaveALimit() {
        std::string entries;
        for (int index = 0; index <= 10'000; ++index)
            entries += fmt::format("a/k{}: '1',", index);
        for (const std::string& pod :
             {podYaml("a, labels: {" + entries + "}"), podYaml("a, annotations: {" + entries + "}"),
              podYaml("a", "  overhead: {" + entries + "}\n")})
            QVERIFY(linesOf(loadText(pod).diagnostics).contains("has more than 10000 entries"));
    }

    void readsABareApiReply() {
        QCOMPARE(objectsOf(load({{shopFile("shop-raw-nodelist.json")}})),
                 "Node gpu-1@1 Node worker-1@1 Node worker-2@1 Node worker-3@1");
    }
};

SCHEDLAB_TEST(LoaderTest)
#include "loader_test.moc"
