#include "core/document/document.h"
#include "core/simulation/simulation.h"
#include "core/snapshot/redaction.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <sstream>

using namespace schedlab;
using namespace schedlab::testing;

class RedactionTest : public QObject {
    Q_OBJECT

    /// Into every string and key, whether or not the result is valid.
    static void plantMarker(Value& value) {
        if (value.type() == ValueType::String)
            value = value.text() + "zebra";
        for (Value& item : value.items())
            plantMarker(item);
        std::vector<Value::Member> marked = value.members();
        for (auto& [key, member] : value.members())
            plantMarker(member);
        for (auto& [key, member] : marked)
            if (!member.isMap() && !member.isList())
                value[key + "zebra"] = member;
    }

    static Document documentAt(const char* path) { return *Document::open({.paths = {sourcePath(path)}}); }

private slots:
    void noTextOfTheUsersGetsOutAndTheResultRuns() {
        const Document document = documentAt("tests/core/snapshot/marked_input.yaml");
        QVERIFY2(document.snapshot()->ok(), qPrintable(linesOf(document.snapshot()->diagnostics)));
        std::ostringstream out;
        QCOMPARE(linesOf(writeRedactedSnapshot(out, snapshotOf(document, {}), SnapshotFormat::Yaml)), "");
        QCOMPARE(QString::fromStdString(out.str()).split('\n').filter("zebra", Qt::CaseInsensitive), QStringList());
        const RunPtr run = simulate(loadText(out.str()).inputs);
        QCOMPARE(run->nodeName(run->pods.at(0).node).str(), "node1");
        QVERIFY(run->inputs.config.profiles.at(0).plugins.multiPoint.disables("ImageLocality"));
    }

    void thePluginsOfEveryReleaseKeepTheirNames() {
        Document document;
        document.apply({0, 0, 0,
                        "{apiVersion: schedlab/v1, kind: Scenario, spec: {kubernetes: '1.36'}}\n---\n"
                        "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration,\n"
                        " profiles: [{plugins: {multiPoint: {disabled: [{name: NodeDeclaredFeatures}]}}}]}\n"});
        std::ostringstream out;
        QCOMPARE(linesOf(writeRedactedSnapshot(out, snapshotOf(document, {}), SnapshotFormat::Yaml)), "");
        QVERIFY(loadText(out.str()).inputs.config.profiles.at(0).plugins.multiPoint.disables("NodeDeclaredFeatures"));
    }

    void describedPoolsBecomeRenamedNodes() {
        const std::string text =
            "{apiVersion: schedlab/v1, kind: Scenario, spec: {pools: [{name: zebra, nodes: 2, cpu: 2, memory: 8Gi, "
            "zones: "
            "[zebra-1, zebra-2], labels: {zebra: zebra}, taints: ['zebra=zebra:NoSchedule']}]}}\n---\n" +
            podYaml("a", "  tolerations: [{key: zebra, value: zebra}]\n  nodeSelector: {zebra: zebra}\n");
        std::ostringstream out;
        const Snapshot snapshot = snapshotOf(*Document::open({.texts = {{"f", text}}}), {});
        QCOMPARE(linesOf(writeRedactedSnapshot(out, snapshot, SnapshotFormat::Yaml)), "");
        QCOMPARE(QString::fromStdString(out.str()).split('\n').filter("zebra"), QStringList());
        const RunPtr run = simulate(loadText(out.str()).inputs);
        QCOMPARE(run->cycles.at(0).feasibleNodes, 2);
    }

    void aMarkerPlantedInEveryStringIsGone() {
        for (const char* path : {"tests/core/snapshot/marked_input.yaml", "tests/conformance/shop/shop-dump.yaml"}) {
            const Snapshot snapshot = snapshotOf(documentAt(path), {});
            Redaction redaction(snapshot);
            forEachManifest(snapshot, [&](Value manifest) {
                const Value kind = manifest["kind"];
                plantMarker(manifest);
                manifest["kind"] = kind;
                redaction.apply(manifest);
                const QString text = QString::fromStdString(toYaml(manifest));
                QCOMPARE(text.split('\n').filter("zebra", Qt::CaseInsensitive), QStringList());
            });
        }
    }
};

SCHEDLAB_TEST(RedactionTest)
#include "redaction_test.moc"
