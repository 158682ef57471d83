#include "core/api/change/json_patch.h"
#include "core/api/change/merge_patch.h"
#include "core/api/change/update.h"
#include "core/text/shell.h"
#include "core/text/yaml_reader.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTest>

using namespace schedlab;

class ChangeTest : public QObject {
    Q_OBJECT

    static Value parsed(const QString& yaml) {
        const std::string text = yaml.toStdString();
        Diagnostics problems;
        return Value(readYaml(text, {}, problems).at(0).root());
    }

    static void addColumns(std::initializer_list<const char*> names) {
        for (const char* name : names)
            QTest::addColumn<QString>(name);
    }

    static void compareValues(const Value& got, const QString& expected) {
        QVERIFY2(got == parsed(expected), toFlowYaml(got).c_str());
    }

private slots:
    void aStrategicPatch_data() {
        addColumns({"before", "patch", "after"});
        QTest::newRow("null removes") << "{a: 1, b: 2}" << "{a: null}" << "{b: 2}";
        QTest::newRow("containers merge by name")
            << "{containers: [{name: a, image: x}, {name: b, image: v}]}"
            << "{containers: [{name: b, image: z}]}" << "{containers: [{name: a, image: x}, {name: b, image: z}]}";
        QTest::newRow("an item is deleted") << "{volumes: [{name: a}, {name: b}]}"
                                            << "{volumes: [{name: a, $patch: delete}]}" << "{volumes: [{name: b}]}";
        QTest::newRow("tolerations are replaced")
            << "{tolerations: [{key: a}]}" << "{tolerations: [{key: b}]}" << "{tolerations: [{key: b}]}";
        QTest::newRow("keys are retained")
            << "{strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}"
            << "{strategy: {$retainKeys: [type], type: Recreate}}" << "{strategy: {type: Recreate}}";
    }
    void aStrategicPatch() {
        QFETCH(QString, before);
        QFETCH(QString, patch);
        QFETCH(QString, after);
        Value target = parsed(before);
        applyMergePatch(target, parsed(patch));
        compareValues(target, after);

        target = parsed(before);
        applyMergePatch(target, mergePatchBetween(target, parsed(after)));
        compareValues(target, after);
    }

    void aJsonPatch() {
        Value target = parsed("{metadata: {labels: {a/b: x}}, taints: [p, q]}");
        QCOMPARE(applyJsonPatch(target, parsed("[{op: test, path: /taints/0, value: p}, {op: remove, path: /taints/0},"
                                               " {op: add, path: /taints/-, value: r},"
                                               " {op: replace, path: /metadata/labels/a~1b, value: z}]")),
                 "");
        compareValues(target, "{metadata: {labels: {a/b: z}}, taints: [q, r]}");
        for (const char* refused : {"[{op: test, path: /taints/0, value: p}]", "[{op: remove, path: /taints/2}]",
                                    "[{op: replace, path: /spec/x, value: 1}]", "[{op: grow, path: /taints}]"})
            QVERIFY2(!applyJsonPatch(target, parsed(refused)).empty(), refused);
    }

    void applyRemovesOnlyWhatItOnceSet() {
        Value live = parsed("{replicas: 7, paused: true, containers: [{name: app, image: a, imagePullPolicy: Always},"
                            " {name: old, image: o}, {name: injected, image: i}]}");
        mergeThreeWays(live, parsed("{paused: true, containers: [{name: app, image: a}, {name: old, image: o}]}"),
                       parsed("{containers: [{name: app, image: b}]}"));
        compareValues(live, "{replicas: 7, containers: [{name: app, image: b, imagePullPolicy: Always},"
                            " {name: injected, image: i}]}");
    }

    void anImmutableFieldIsRefused() {
        const Value pod =
            parsed("{kind: Pod, spec: {containers: [{name: c, image: a, resources: {requests: {cpu: 2}}}]}}");
        const auto refusalOf = [&](const char* patch, const char* subresource = "") {
            return patched(pod, {{Kind::Pod}, parsed(patch), PatchType::Strategic, subresource}).refusal;
        };
        const char* smaller = "{spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}";
        QCOMPARE(refusalOf(smaller), "spec cannot be changed once the Pod exists");
        QCOMPARE(refusalOf(smaller, "resize"), "");
        QCOMPARE(refusalOf("{spec: {containers: [{name: c, image: b}]}}"), "");
        QCOMPARE(refusalOf("{spec: {containers: [{name: c, resources: {requests: {cpu: 2000m}}}]}}"), "");
    }

    void aChangeIsPrintedAsACommand() {
        const ObjectRef web{Kind::Deployment, Symbol("shop"), Symbol("web")};
        QCOMPARE(commandFor(change::Patch{web, parsed("{spec: {replicas: 2}}"), PatchType::Merge}),
                 R"(kubectl patch deployment web -n shop --type merge -p '{"spec":{"replicas":2}}')");
        QCOMPARE(commandFor(change::Delete{{Kind::Pod, Symbol("shop"), Symbol("db-0")}, true}),
                 "kubectl delete pod db-0 -n shop --force --grace-period=0");
    }

    void aShellReadsAQuotedWordBack() {
        for (const char* word :
             {"plain", "", "it's", "a b", "$(true)", "`true`", "a;b", "*", "~", "two\nlines", "\\"}) {
            QProcess shell;
            shell.start("sh", {"-c", QString::fromStdString("printf '[%s]' " + shellQuoted(word))});
            QVERIFY(shell.waitForFinished());
            QCOMPARE(shell.readAllStandardOutput(), '[' + QByteArray(word) + ']');
        }
    }

    void everyKindIsFoundByItsNames() {
        QCOMPARE(allKinds().size(), kindCount);
        for (const KindInfo& info : allKinds()) {
            QCOMPARE(&kindInfo(info.kind), &info);
            QVERIFY(kindNamed(info.name) == info.kind);
            QVERIFY(kindSpelt(info.resource) == info.kind);
            QVERIFY(info.shortName.empty() || kindSpelt(info.shortName) == info.kind);
        }
        QVERIFY(!kindSpelt(""));
    }
};

SCHEDLAB_TEST(ChangeTest)
#include "change_test.moc"
