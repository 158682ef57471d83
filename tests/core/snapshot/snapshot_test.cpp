#include "core/document/document.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"
#include "core/snapshot/redaction.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <sstream>

using namespace schedlab;

class SnapshotTest : public QObject {
    Q_OBJECT

    /// Every verdict and score of a run, without a name.
    static QStringList numbersOf(const LoadResult& loaded) {
        if (!loaded.ok())
            return {QString::fromStdString(
                toString(*std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)))};
        Inspector inspector(simulate(loaded.inputs));
        QStringList lines;
        for (std::size_t cycle = 0; cycle < inspector.run().cycles.size(); ++cycle) {
            std::string line = fmt::format("cycle {} on {}", cycle, inspector.run().cycles[cycle].node);
            const auto detail = inspector.detail(cycle);
            for (const NodeDetail& node : detail->nodes) {
                line += fmt::format(" {}:", node.index);
                for (const FilterCell& cell : node.filters)
                    line += std::to_string(static_cast<int>(cell.verdict));
                for (std::size_t scorer = 0; node.scores && scorer < node.scores->cells.size(); ++scorer)
                    line += fmt::format(",{}", node.scores->cells[scorer].weighted);
            }
            lines << QString::fromStdString(line);
        }
        return lines;
    }

    static std::string written(const Document& document, bool redact, Diagnostics* findings = nullptr) {
        std::ostringstream out;
        if (!redact)
            writeSnapshot(out, snapshotOf(document, {}), SnapshotFormat::Yaml);
        else if (Diagnostics found = writeRedactedSnapshot(out, snapshotOf(document, {}), SnapshotFormat::Json);
                 findings)
            *findings = std::move(found);
        return out.str();
    }

    static Document documentOf(std::string text) {
        return *Document::open({.texts = {{"input.yaml", std::move(text)}}});
    }

private slots:
    void keepsEveryVerdictAndScore_data() {
        QTest::addColumn<QString>("path");
        const QDir root(QString::fromStdString(testing::sourcePath("tests/conformance")));
        const auto add = [&](const QString& folder, const QStringList& patterns) {
            for (const QFileInfo& entry : QDir(root.filePath(folder)).entryInfoList(patterns))
                QTest::newRow(qPrintable(entry.fileName())) << entry.filePath();
        };
        add("questions", {"*-*"});
        add("generated", {"*-1", "*-2"});
        add("releases/1.34/generated", {"device-features-*"});
        add("over-time", {"*.yaml"});
        add("shop", {"shop-dump.*"});
        add("../fleet/dumps", {"eks-broken.*"});
        add("../../samples", {"shop.yaml"});
    }

    void keepsEveryVerdictAndScore() {
        QFETCH(const QString, path);
        LoadRequest request{.paths = {(QFileInfo(path).isDir() ? path + "/cluster.yaml" : path).toStdString()}};
        if (QFile::exists(path + "/config.yaml"))
            request.configPath = (path + "/config.yaml").toStdString();
        if (QFile gates(path + "/feature-gates"); gates.open(QIODevice::ReadOnly))
            request.settings.release.asked.featureGates = gates.readAll().trimmed().toStdString();
        const Document document = *Document::open(request);
        QVERIFY(document.snapshot()->ok());
        const QStringList original = numbersOf(*document.snapshot());
        QVERIFY(!original.isEmpty());
        QCOMPARE(numbersOf(loadText(written(document, false))), original);
        QCOMPARE(numbersOf(loadText(written(document, true))), original);
    }

    void leavesOutWhatSchedulingDoesNotRead() {
        const std::string text = written(
            documentOf(
                "{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {config: kept}, annotations: {a: hush}, "
                "managedFields: [{manager: hush}]}, spec: {serviceAccountName: hush, volumes: [{name: v, secret: "
                "{secretName: hush}}], initContainers: [{name: i, image: i, args: [hush]}], containers: [{name: c, "
                "image: i, command: [hush], env: [{name: A, value: hush}], livenessProbe: {exec: {command: "
                "[hush]}}}]}, status: {message: hush}}\n---\n"
                "{apiVersion: v1, kind: Secret, metadata: {name: hush}}\n---\n"
                "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s}, provisioner: p, "
                "parameters: {key: hush}}\n---\n"
                "{apiVersion: schedlab/v1, kind: Scenario, spec: {events: [{at: 1s, create: {apiVersion: v1, kind: "
                "Pod, metadata: {name: q}, spec: {containers: [{name: c, image: i, args: [hush]}]}}}]}}"),
            false);
        QVERIFY2(text.find("hush") == std::string::npos, text.c_str());
        QVERIFY(text.find("config: kept") != std::string::npos && text.find("name: q") != std::string::npos);
    }

    void keepsTheReleaseAndWhoCallsAnExtender() {
        Snapshot base{.config = config::defaultConfiguration()};
        base.config->extenders.push_back(
            {.urlPrefix = "http://127.0.0.1", .filterVerb = "filter", .profiles = {"night"}});
        const Document document = *Document::open({.settings = {.release = {.serverVersion = "v1.33.4-eks-1"}}});
        std::ostringstream out;
        writeSnapshot(out, snapshotOf(document, base), SnapshotFormat::Yaml);
        const Inputs reopened = loadText(out.str()).inputs;
        QCOMPARE(reopened.release.version(), "v1.33.4");
        QVERIFY(reopened.config.extenders == base.config->extenders);
    }

    void aTextOfManyPartsIsRenamedAsOne() {
        std::string text;
        for (int part = 0; part < 100'000; ++part)
            text += "a__";
        QVERIFY(Redaction(Snapshot()).rename(text).size() < 1000);
    }

    void redactionLeavesNoNameBehind() {
        Diagnostics findings;
        const QString shop = QString::fromStdString(
            written(*Document::open({.paths = {testing::sourcePath("tests/conformance/shop/shop-dump.yaml")}}), true,
                    &findings));
        QVERIFY(findings.empty());
        for (const char* name :
             {"shop", "worker", "web", "train", "logs", "example.com", "68c59c9885", "/mnt", "86a1a61c"})
            QVERIFY2(!shop.contains(name), name);

        const std::string odd = written(
            documentOf(
                "{apiVersion: v1, kind: Pod, metadata: {name: hush, labels: {type: hush, hush.io/hush: '4711', "
                "node-role.kubernetes.io/hush: ''}, ownerReferences: [{apiVersion: hush.io/v1, kind: Hush, name: "
                "hush, uid: hush}]}, spec: {schedulerName: hush, tolerations: [{key: hush, value: hush}], "
                "containers: [{name: hush, image: 'hush.io:5000/hush@sha256:hush', resources: {limits: "
                "{hush.io/hush: 1}}}]}, status: {conditions: [{type: PodScheduled, status: 'False', message: hush}]}}"),
            true);
        QVERIFY2(!QString::fromStdString(odd).contains("hush", Qt::CaseInsensitive) &&
                     odd.find("4711") == std::string::npos,
                 odd.c_str());
        QVERIFY(loadText(odd).ok());
    }
};

SCHEDLAB_TEST(SnapshotTest)
#include "snapshot_test.moc"
