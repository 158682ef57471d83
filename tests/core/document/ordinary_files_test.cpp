#include "core/document/edits.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

/// More forms of the slips in tests/ordinary.
class OrdinaryFilesTest : public QObject {
    Q_OBJECT

    static std::string logOf(std::string_view content) {
        return fmt::format("==== START logs for container c of pod default/a ====\n{}"
                           "==== END logs for container c of pod default/a ====\n",
                           content);
    }

    static std::string customResource(std::string_view apiVersion, std::string_view kind, std::string_view spec) {
        return fmt::format("apiVersion: {}\nkind: {}\nmetadata: {{name: a}}\nspec: {}\n", apiVersion, kind, spec);
    }

private slots:
    void aSlipIsNamed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const std::string& text, const char* start, const char* words) {
            QTest::newRow(name) << QString::fromStdString(text) << start << words;
        };
        const std::string pod = podYaml("a");
        for (const char* prompt : {"$ kubectl get po a -o yaml", "me@host:~/work$ cat a.yaml", "% cat a.yaml",
                                   "[root@master ~]# cat a.yaml", "PS C:\\work> cat a.yaml", "\u276F cat a.yaml"})
            row(prompt, prompt + ('\n' + pod), "1:1: error", "shell prompt");
        row("prompt before a marker", "$ helm template .\n---\n" + pod, "1:1: error", "shell prompt");
        row("prompt at the end", pod + "me@host:~$ \n", "6:1: error", "shell prompt");
        row("command", "kubectl get pod a -o yaml\n" + pod, "1:1: error", "shell command");
        row("piped here-document", "cat <<'EOF' | kubectl apply -f -\n" + pod + "EOF\n", "1:1: error", "here-document");
        row("only its end", pod + "EOF\n", "6:1: error", "here-document");
        row("closing fence", pod + "```\n", "6:1: error", "Markdown");
        row("fence of tildes", "~~~yaml\n" + pod + "~~~\n", "1:1: error", "Markdown");
        row("all but the first line indented", "apiVersion: v1\n    kind: Pod\n", "1:1: error", "same indentation");
        row("flat, and not even YAML",
            "apiVersion: v1\nkind: Pod\nspec:\ncontainers:\n- name: a\nimage: i\n- name: b\n", "4:1: error",
            "lost its indentation");
        row("two objects appended", pod + podYaml("b"), "6:1: error", "---");
        row("table under its command", "$ kubectl get no\nNAME   STATUS   ROLES\nn1     Ready    <none>\n",
            "2:1: error", "`kubectl get nodes -o yaml`");
        row("description of a pod", "Name:   a\nNamespace:   b\nNode:   <none>\n", "1:1: error", "get pods -A -o yaml");
        row("comment above JSON", "// exported\n{\n  \"kind\": \"List\"\n}\n", "1:1: error", "// starts no comment");
        row("names", "pod/a\npod/b\n", "1:1: error", "-o name");
        row("kubectl's failure", "Error from server (Forbidden): pods is forbidden: no\n", "1:1: error",
            "message from kubectl");
        row("invisible in a label", podYaml("a, labels: {\u2060app: a}"), "3:30: error", "U+2060");
        row("mark before a second file", pod + "---\n\uFEFF" + podYaml("b"), "7:1: error", "byte order mark");
        row("no-break space after a colon", podYaml("a", "  nodeSelector:\n    disk:\u00A0ssd\n"), "7:5: error",
            "U+00A0");
        row("invisible in a config",
            "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n\u200Bprofiles: []\n",
            "3:1: error", "zero-width");
        row("sts", customResource("apps/v1", "sts", "{}"), "2:7: error", "\"StatefulSet\"");
        row("plural", customResource("v1", "Pods", "{}"), "2:7: error", "\"Pod\"");
        row("Daemon", customResource("apps/v1", "Daemon", "{}"), "2:7: error", "\"DaemonSet\"");
        row("no such workload", customResource("apps/v1", "Workload", "{replicas: 2}"), "2:7: error", "no kind");
        row("batch.k8s.io", customResource("batch.k8s.io/v1", "Job", "{}"), "1:13: error", "batch/v1");
        row("Scenario", customResource("schedlab.io/v1", "Scenario", "{}"), "1:13: error", "schedlab/v1");
        row("operator with replicas", customResource("db.example.com/v1", "Cache", "{shards: {replicas: 3}}"),
            "2:7: warning", "makes pods");
        row("operator with a template",
            customResource("ml.example.com/v1", "Run", "{workers: [{spec: {containers: [{image: i}]}}]}"),
            "2:7: warning", "makes pods");
        row("dump cut in a log", podJson("a") + "\n==== START logs for container c of pod default/a ====\nx\n",
            "2:1: error", "cut short");
    }
    void aSlipIsNamed() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QFETCH(QString, words);
        const QString found = linesOf(loadText(text.toStdString(), "f").diagnostics);
        QVERIFY2(found.count('\n') == 1 && found.startsWith("f:" + start) && found.contains(words), qPrintable(found));
    }

    void logsInADumpAreNoPartOfIt() {
        const std::string log = logOf("---\n" + podYaml("ghost") + "{ \xFF no last line break");
        for (const std::string& dump :
             {podJson("a") + '\n' + log + log + podJson("b"), podYaml("a") + log + log + "---\n" + podYaml("b")}) {
            Document document = *Document::open({.texts = {{"f", dump}}});
            QCOMPARE(linesOf(document.snapshot()->diagnostics), "");
            QCOMPARE(document.manifestCount(), 2U);
            document.apply(*setValue(document, 0, {"metadata", "name"}, "c"));
            QCOMPARE(objectsOf(*document.snapshot()), objectsOf(loadText(document.file(0).text)));
            QVERIFY(document.file(0).text.find(log) != std::string::npos);
        }
    }

    void aDumpWithoutAKindThatItRefersToGetsAWarning() {
        const std::string volume = "  volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]\n";
        const std::string stored = podYaml("a, uid: u, creationTimestamp: '2026-01-01T00:00:00Z'", volume);
        QVERIFY(linesOf(loadText(stored).diagnostics).contains("`kubectl get persistentvolumeclaims -A -o yaml`"));
        QCOMPARE(linesOf(loadText(podYaml("a", volume)).diagnostics), "");
        const std::string otherClaim = "---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: other}, "
                                       "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}";
        QCOMPARE(linesOf(loadText(stored + otherClaim).diagnostics), "");
    }

    void aPackedFileStaysPackedAndMustBeWhole() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("pods.yaml.gz").toStdString();
        QVERIFY(!writeFileAtomically(path, podYaml("a")));
        QFile file(QString::fromStdString(path));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.read(2) == "\x1f\x8b");
        QCOMPARE(objectsOf(load({{folder.path().toStdString()}})), "Pod default/a@1");
        QVERIFY(file.resize(file.size() - 6));
        QVERIFY(
            linesOf(load({{path}}).diagnostics).contains("error: cannot read this file: its gzip data is cut short"));
    }

    void emptyInputIsRefusedOnRequest() {
        const auto said = [](std::vector<SourceFile> texts) {
            return linesOf(load({.texts = std::move(texts), .refusesEmpty = true}).diagnostics);
        };
        QVERIFY(
            said({{"pipe", "---\n# Source: a\n"}, {"f", podYaml("a")}}).startsWith("pipe: error: this input is empty"));
        QCOMPARE(said({{"f", "kind: List\nitems: []\n"}}), "f: error: the input holds no objects\n");
        QCOMPARE(said({{"f", "kind: List\nitems: []\n"}, {"g", podYaml("a")}}), "");
    }

    void theDefaultNamespaceIsForManifestsThatNameNone() {
        Document document =
            *Document::open({.texts = {{"f", podYaml("a") + "---\n" + podYaml("b, namespace: default")}},
                             .settings = {.defaultNamespace = Symbol("shop")}});
        QCOMPARE(objectsOf(*document.snapshot()), "Pod shop/a@1 Pod default/b@7");
        document.apply(*setValue(document, 0, {"metadata", "name"}, "c"));
        QCOMPARE(objectsOf(*document.snapshot()), "Pod shop/c@1 Pod default/b@7");
        QCOMPARE(document.typedValueOf(0)["metadata"]["namespace"].text(), "shop");
        document.setSettings({});
        QCOMPARE(objectsOf(*document.snapshot()), "Pod default/c@1 Pod default/b@7");
    }
};

SCHEDLAB_TEST(OrdinaryFilesTest)
#include "ordinary_files_test.moc"
