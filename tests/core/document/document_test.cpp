#include "core/document/edits.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;
namespace fs = std::filesystem;

class DocumentTest : public QObject {
    Q_OBJECT

    static Document open(std::string text) { return *Document::open({{}, {{"f", std::move(text)}}}); }
    static QString textOf(const Document& document) { return QString::fromStdString(document.file(0).text); }
    static Value namespaceNamed(const char* name) {
        return Value::map({{"apiVersion", "v1"}, {"kind", "Namespace"}, {"metadata", Value::map({{"name", name}})}});
    }
    static QByteArray bytesOf(const fs::path& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void decodesOnlyWhatAnEditTouches() {
        Document document = open(podYaml("a") + "---\n" + podYaml("b") + "---\n" + podYaml("c", "  colour: red\n"));
        const auto before = document.snapshot();
        document.apply(*setValue(document, 1, {"metadata", "name"}, "z"));
        QCOMPARE(objectsOf(*before), "Pod default/a@1 Pod default/b@7 Pod default/c@13");
        QVERIFY(document.snapshot()->inputs.objects[0] == before->inputs.objects[0]);
        QVERIFY(document.snapshot()->inputs.objects[2] == before->inputs.objects[2]);

        document.apply(*setValue(document, 1, {"spec", "nodeName"}, "n1"));
        QCOMPARE(objectsOf(*document.snapshot()), "Pod default/a@1 Pod default/z@7 Pod default/c@14");
        QCOMPARE(document.snapshot()->diagnostics.at(0).location.line, 19);
        QCOMPARE(document.find({Kind::Pod, Symbol("default"), Symbol("c")}), std::optional<std::size_t>(2));
        QCOMPARE(document.manifestAt(0, document.place(1).end()), std::optional<std::size_t>(1));
    }

    void anErrorInAConfigMovesWithItsLine() {
        Document document =
            open("{apiVersion: schedlab/v1, kind: Scenario, spec: {plugins: [{name: Mine, score: '1'}]}}\n"
                 "---\napiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
                 "parallelism: none\n");
        document.apply({0, 0, 0, "# moved\n"});
        QCOMPARE(linesOf(document.snapshot()->diagnostics).left(30), "f:6:14: error: parallelism: ex");
    }

    void addsDuplicatesAndDeletes_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("documents")
            << "# file\n{apiVersion: v1, kind: Namespace, metadata: {name: a}} # a"
            << "# file\n---\n# file\n{apiVersion: v1, kind: Namespace, metadata: {name: a-2}} # a\n"
               "---\napiVersion: v1\nkind: Namespace\nmetadata:\n  name: b\n";
        QTest::newRow("list")
            << "items:\r\n- {apiVersion: v1, kind: Namespace, metadata: {name: a}}\r\nkind: List\r\n"
            << "items:\r\n- {apiVersion: v1, kind: Namespace, metadata: {name: a-2}}\r\n"
               "- apiVersion: v1\r\n  kind: Namespace\r\n  metadata:\r\n    name: b\r\nkind: List\r\n";
        QTest::newRow("JSON list")
            << R"({"apiVersion":"v1","kind":"NamespaceList","items":[{"metadata":{"name":"a"}}]})"
            << R"({"apiVersion":"v1","kind":"NamespaceList","items":[{"metadata":{"name":"a-2"}},)"
               R"({"apiVersion":"v1","kind":"Namespace","metadata":{"name":"b"}}]})";
    }
    void addsDuplicatesAndDeletes() {
        QFETCH(QString, before);
        Document document = open(before.toStdString());
        document.apply(*duplicateManifest(document, 0));
        document.apply(*addManifests(document, 0, std::array{namespaceNamed("b")}));
        document.apply(*deleteManifest(document, 0));
        QTEST(textOf(document), "after");
        QCOMPARE(linesOf(document.snapshot()->diagnostics), "");
    }

    void pastesEitherSyntaxIntoTheOther() {
        Document yaml;
        yaml.apply(*addText(yaml, 0, "# mine\n" + podYaml("a")));
        yaml.apply(*addText(yaml, 0, podJson("b") + podJson("c")));
        QVERIFY(textOf(yaml).startsWith("# mine\n"));
        QCOMPARE(yaml.snapshot()->inputs.objects.size(), 3U);

        Document json = open(podJson("a"));
        json.apply(*addText(json, 0, podYaml("b")));
        QCOMPARE(objectsOf(*json.snapshot()), "Pod default/a@1 Pod default/b@2");
        QVERIFY(!addText(json, 0, "a: ["));
    }

    void savesThroughALinkWithEncodingAndPermissions() {
        const QTemporaryDir folder;
        const fs::path real = folder.filePath("real.yaml").toStdString();
        const fs::path link = folder.filePath("link.yaml").toStdString();
        QVERIFY(!writeFileAtomically(real, "# é\r\n" + podYaml("a"), Encoding::Utf16LittleEndian));
        const QByteArray original = bytesOf(real);
        QVERIFY(original.startsWith(QByteArray("\xFF\xFE#\0 \0\xE9\0\r\0", 10)));
        const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(real, permissions);
        fs::create_symlink("real.yaml", link);

        Document document = *Document::open({{link}});
        const Splice undo = document.apply(*setValue(document, 0, {"metadata", "name"}, "b"));
        QVERIFY(document.isModified(0));
        QVERIFY(!document.save(0));
        QVERIFY(!document.isModified(0) && !document.changedOnDisk(0));
        QCOMPARE(objectsOf(load({{real}})), "Pod default/b@2");
        document.apply(undo);
        QVERIFY(!document.save(0));
        QCOMPARE(bytesOf(real), original);
        QVERIFY(fs::is_symlink(link) && fs::status(real).permissions() == permissions);

        QVERIFY(!writeFileAtomically(real, "other"));
        QVERIFY(document.changedOnDisk(0));
    }
};

SCHEDLAB_TEST(DocumentTest)
#include "document_test.moc"
