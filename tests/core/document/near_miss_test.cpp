#include "core/api/node.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class NearMissTest : public QObject {
    Q_OBJECT

    /// The container's lines start at line 8.
    static std::string podWithContainer(std::string_view lines) {
        return fmt::format("apiVersion: v1\nkind: Pod\nmetadata: {{name: a}}\nspec:\n  containers:\n  - name: c\n"
                           "    image: i\n    {}\n",
                           lines);
    }

private slots:
    void getsOneDiagnosticWithCauseAndMend_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("mend");
        const auto row = [](const char* name, const std::string& text, const char* start, const char* mend) {
            QTest::newRow(name) << QString::fromStdString(text) << start << mend;
        };
        const auto requests = [](const char* entry) {
            return podWithContainer(fmt::format("resources:\n      requests:\n        {}", entry));
        };
        row("512MB", requests("memory: 512MB"), "10:17: error: spec.containers[0].resources.requests.memory:", "512Mi");
        row("decimal comma", requests("cpu: 0,5"), "10:14: error", "write 0.5");
        row("decimal comma in braces", podWithContainer("resources: {requests: {cpu: 0,5}}"), "8:35: error", "0.5");
        row("space before the unit", requests("memory: 2 Gi"), "10:17: error", "write 2Gi");
        row("millibytes", requests("memory: 400m"), "10:17: warning", "400Mi");
        row("misspelt resource", requests("memroy: 1Gi"), "10:9: error", "\"memory\"");
        row("gpu without limit", requests("nvidia.com/gpu: 1"), "10:25: error", "under limits");
        row("half a gpu", podWithContainer("resources: {limits: {nvidia.com/gpu: 0.5}}"), "8:42: error", "whole");
        row("request above limit", podWithContainer("resources: {requests: {cpu: 2}, limits: {cpu: 1}}"), "8:33: error",
            "above the limit");
        row("tolerations in a container", podWithContainer("tolerations: []"), "8:5: error", "like `containers`");
        row("requests beside resources", podWithContainer("requests: {cpu: 1}"), "8:5: error", "`resources`");
        row("nodeselector", podYaml("a", "  nodeselector: {a: b}"), "6:3: error", "\"nodeSelector\"");
        row("unknown field", podYaml("a", "  colour: red"), "6:3: warning", "is ignored");
        row("bare boolean", podYaml("a", "  nodeSelector: {ssd: yes}"), "6:23: error", "quote it");
        row("effect", podYaml("a", "  tolerations: [{key: a, effect: noschedule}]"), "6:34: error", "\"NoSchedule\"?");
        row("weighted required term",
            podYaml("a", "  affinity:\n    podAntiAffinity:\n      requiredDuringSchedulingIgnoredDuringExecution:\n"
                         "      - weight: 1\n        podAffinityTerm: {topologyKey: zone}"),
            "10:9: error", "up a level");
        row("selector without matchLabels",
            "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a}, spec: {selector: {app: a}}}",
            "1:91: error", "under matchLabels");
        row("helm value", podYaml("{{ .Release.Name }}"), "3:19: error", "helm template");
        row("helm condition", "{{- if .Values.on }}\n" + podYaml("a") + "{{- end }}\n", "1:", "helm template");
        row("helm in text", podYaml("'{{ .Name }}'"), "3:18: error", "helm template");
        row("one name twice", podYaml("a") + "---\n" + podYaml("a"), "7:1: error", "at f:1; rename");
        row("kind in lower case", "apiVersion: v1\nkind: pod\nmetadata: {name: a}", "2:7: error", "\"Pod\"");
        row("removed version", "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: {name: a}",
            "1:13: error", "apiVersion: policy/v1`");
        row("no apiVersion", "kind: Pod\nmetadata: {name: a}", "1:1: error", "apiVersion: v1");
        row("space in a kind", "{apiVersion: v1, kind: ' Pod ', metadata: {name: a}}", "1:24: error", "ASCII");
        row("code fence", "```yaml\n" + podYaml("a"), "1:1: error", "Markdown");
        row("no-break space", "apiVersion:\u00A0v1\nkind: Pod", "1:12: error", "no-break space");
        row("kubectl table", "NAME  READY\nweb   1/1\n", "1:1: error", "-o yaml");
        row("JSON cut short", podJson("a").substr(0, 70), "1:1: error", "cut short");
        row("JSON without a comma", "{\"kind\": \"List\", \"items\": [\n{\"a\": 1\n \"b\": 2}]}", "3:", "");
        row("key twice in JSON", podJson("a").insert(1, "\"kind\": \"Pod\",\n"), "2:21: warning", "last wins");
    }
    void getsOneDiagnosticWithCauseAndMend() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QFETCH(QString, mend);
        const QString found = linesOf(loadText(text.toStdString(), "f").diagnostics);
        QVERIFY2(found.count('\n') == 1 && found.startsWith("f:" + start) && found.contains(mend), qPrintable(found));
    }

    void allProblemsComeAtOnce() {
        const LoadResult result = loadText(podYaml("a", "  nodeName: 1\n  hostNetwork: 'no'\n") + "---\n\tx\n---\n" +
                                           podYaml("b", "  priorityClassName: high\n"));
        std::vector<int> lines;
        lines.reserve(result.diagnostics.size());
        for (const Diagnostic& diagnostic : result.diagnostics)
            lines.push_back(diagnostic.location.line);
        QCOMPARE(lines, (std::vector{6, 7, 9, 11}));
    }

    void onlyAHandWrittenNodeGetsTheKubeletsDefaults() {
        const auto loadNode = [](const char* metadata) {
            return loadText(
                fmt::format("apiVersion: v1\nkind: Node\nmetadata: {}\nstatus: {{capacity: {{cpu: 2}}}}", metadata));
        };
        const LoadResult written = loadNode("{name: n1}");
        QCOMPARE(linesOf(written.diagnostics).count(": notice: "), 2);
        const auto node = objectCast<Node>(written.inputs.objects.at(0));
        QCOMPARE(node->allocatable.get(Symbol("pods")).value(), 110);
        QCOMPARE(node->allocatable.get(Symbol("cpu")).value(), 2);
        QCOMPARE(node->meta.labels.get(Symbol("kubernetes.io/hostname")).str(), "n1");

        const LoadResult dumped = loadNode("{name: n1, resourceVersion: '7'}");
        QVERIFY(dumped.diagnostics.empty() && dumped.inputs.objects.at(0)->meta.labels.empty());
    }
};

SCHEDLAB_TEST(NearMissTest)
#include "near_miss_test.moc"
