#include "core/text/rewrite.h"
#include "core/text/yaml_reader.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;

class RewriteTest : public QObject {
    Q_OBJECT
private slots:
    void changesNoMoreThanItMust_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("json");
        const auto row = [](const char* name, const char* before, const char* after, bool json = false) {
            QTest::newRow(name) << before << after << json;
        };
        row("scalar", "# top\na:   1 # one\nb: 2\n", "# top\na:   5 # one\nb: 2\n");
        row("quotes", "a: 'x'\nb: \"x\"\nc: x\n", "a: 'p'\nb: \"q\"\nc: \"yes\"\n");
        row("new key", "a:\n    b: 1 # one\n# about c\nc: 2", "a:\n    b: 1 # one\n    d:\n      - 3\n# about c\nc: 2");
        row("empty value", "a: # none\nb: [] # none\n", "a: 1 # none\nb: # none\n  - c: 1\n");
        row("last child goes", "a: # list\n- 1\nb: 2\n", "a: [] # list\nb: 2\n");
        row("first key of an item", "- a: 1 # one\n  b: 2\n", "- b: 2\n");
        row("item in the middle", "l:\n- a # x\n# about c\n- c\n", "l:\n- a # x\n- b\n# about c\n- c\n");
        row("first item", "l: &my-list\n  - b\n", "l: &my-list\n  - a\n  - b\n");
        row("item goes", "- a # x\n- b # y\n- c # z", "- a # x\n- c # z");
        row("item like its neighbour", "- {a: 1}\n", "- {a: 1}\n- {a: 2}\n");
        row("flow", "a: {b: 1, c: [1, 2]} # x\n", "a: {c: [1], d: \"x,y\"} # x\n");
        row("flow with comments", "a: [\n  1, # one\n  2 # two\n]\n", "a: [\n  1, # one\n  2, # two\n  3\n]\n");
        row("literal", "a: |\n  x\nb: 1\n", "a: |\n  x\n  z\nb: 1\n");
        row("alias keeps its value", "a: &x {p: 1}\nb: *x\n", "a: &x {p: 2}\nb: {p: 1}\n");
        row("anchor goes", "a: &x 1\nb: *x # same\n", "b: 1 # same\n");
        row("merged key is overridden", "a: &x {p: 1}\nb:\n  <<: *x\n", "a: &x {p: 1}\nb:\n  <<: *x\n  p: 2\n");
        row("merged key goes", "a: &x {p: 1, q: 1}\nb:\n  <<: *x\n", "a: &x {p: 1, q: 1}\nb:\n  <<: {q: 1}\n");
        row("repeated key goes", "a: 1\nb: 2\na: 3\n", "b: 2\n");
        row("pretty JSON", "{\n    \"a\": 1,\n    \"b\": {}\n}",
            "{\n    \"b\": {\n        \"c\": \"x\"\n    },\n    \"d\": [\n        1\n    ]\n}", true);
        row("tight JSON", R"({"a":[1],"b":2})", R"({"a":[1,{"c":"x"}],"d":true})", true);
    }
    void changesNoMoreThanItMust() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, json);
        for (const char* lineBreak : {"\n", "\r\n", "\r"}) {
            const std::string expected = QString(after).replace("\n", lineBreak).toStdString();
            Diagnostics ignored;
            const Value wanted(readYaml(expected, {}, ignored).at(0).root());
            const auto result = rewrite(QString(before).replace("\n", lineBreak).toStdString(),
                                        json ? Syntax::Json : Syntax::Yaml, wanted, lineBreak);
            QCOMPARE(QString::fromStdString(result.value_or("refused")), QString::fromStdString(expected));
        }
    }

    void refusesBrokenText() { QVERIFY(!rewrite("a: [", Syntax::Yaml, Value::map(), "\n")); }
};

SCHEDLAB_TEST(RewriteTest)
#include "rewrite_test.moc"
