#include "core/text/field.h"
#include "core/text/value.h"
#include "core/text/yaml_reader.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace schedlab;

class YamlTest : public QObject {
    Q_OBJECT

    /// The documents as JSON, then the diagnostics, a line each.
    static QString read(std::string_view text, YamlOptions options = {}) {
        Diagnostics diagnostics;
        std::vector<std::string> lines;
        for (const Tree& tree : readYaml(text, {Symbol("f")}, diagnostics, options))
            lines.push_back(toJson(Value(tree.root()), 0));
        for (const Diagnostic& diagnostic : diagnostics)
            lines.push_back(toString(diagnostic));
        return QString::fromStdString(fmt::format("{}", fmt::join(lines, "\n")));
    }

private slots:
    void readsAsKubectlDoes_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const char* yaml, const char* start) {
            QTest::newRow(name) << yaml << start;
        };
        row("booleans", "[yes, No, on, 'off', y, !!str n]", R"([true,false,true,"off",true,"n"])");
        row("numbers", "[0644, 0o644, 0x1f, 0b11, 1_000, -7, 1.5, 1e3, 08, 1.2.3, 1:30]",
            R"([420,420,31,3,1000,-7,1.5,1000,8,"1.2.3","1:30"])");
        row("keys become text", "{y: 1, 0x10: 2}", R"({"true":1,"16":2})");
        row("merge", "- &a {p: 1, q: 1}\n- {p: 0, <<: *a, q: 2}", R"([{"p":1,"q":1},{"p":1,"q":2}])");
        row("first merged wins", "<<: [{p: 1}, {p: 2, q: 2}]", R"({"q":2,"p":1})");
        row("repeated key", "a: 1\r\na: 2", "{\"a\":2}\nf:2:1: warning: a: the key \"a\" is written twice");
        row("empty documents", "---\n---\n# c\n---\ra: 1\r...\n", R"({"a":1})");
        row("tab", "a:\n\tb: 1", "f:2:1: error: YAML does not allow tabs");
        row("open quote", "é: \"x\nb: 1", "f:1:4: error: this quote is never closed");
        row("control character", "a: \x01", "f:1:4: error: control characters");
        row("alias cycle", "&a [*a]", "f:1:5: error: the alias *a is inside");
        row("template", "a: {{ .Values.a }}", "f:1:5: error: this is a template");
    }
    void readsAsKubectlDoes() {
        QFETCH(QString, yaml);
        QFETCH(QString, start);
        QCOMPARE(read(yaml.toStdString()).left(start.size()), start);
    }

    void strictReadingRefusesAnOverriddenMerge() {
        QVERIFY(read("{<<: {a: 1}, a: 2}", {RepeatedKeys::Refuse}).contains("f:1:14: error: a: the key"));
    }

    void capsDepthAndAliases() {
        QVERIFY(read(std::string(100'000, '[')).contains("nested deeper"));
        std::string laughs = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 40; ++level)
            laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
        QVERIFY(read(laughs).contains("aliases expand"));
        for (const char* use : {"*text,", "{*text : 1},", "*list,"}) {
            std::string text = fmt::format("a: &list [&text {}]\nb: [", std::string(1U << 20U, 'x'));
            for (int count = 0; count < 65; ++count)
                text += use;
            QVERIFY(read(text + "]").contains("more than 64 MiB of text"));
        }
    }

    void spansCountBytes() {
        const std::string text = "é: ü # c\nlist:\n- 'ö'\n- |\n  x\n\n# end\n";
        Diagnostics diagnostics;
        const auto trees = readYaml(text, {}, diagnostics);
        const TreeNode list = trees.at(0).root()["list"];
        QCOMPARE(list.entry().keySpan.of(text), "list");
        QCOMPARE(list.entry().span.of(text), "- 'ö'\n- |\n  x");
        QCOMPARE(list.at(1).location().line, 4);
        QCOMPARE(trees[0].root()["é"].location().column, 4);
    }

    void fieldsReportEveryProblemWithItsPath() {
        Diagnostics found;
        const auto trees = readYaml("ports:\n- {name: no, prot: 1}\n- port: '80'\n", {Symbol("f")}, found);
        for (const Field port : Field(trees.at(0).root(), found)["ports"].items()) {
            port.allow({"name", "port"})["name"].required().text();
            QCOMPARE(port["port"].int32(7), 7);
        }
        QCOMPARE(found.size(), 4U);
        QCOMPARE(toString(found[0]), R"(f:2:14: error: ports[0].prot: unknown field "prot"; did you mean "port"?)");
        QVERIFY(toString(found[1]).ends_with("quote it: \"no\""));
        QCOMPARE(toString(found[2]), "f:3:3: error: ports[1].name: is required");
        QVERIFY(toString(found[3]).ends_with("remove the quotes"));
    }

    void everyCharacterIsWrittenSoThatItReadsBack() {
        Value texts = Value::list({"\u2029", "\uFEFF", "\x7F\U0001F600"});
        for (char16_t code = 0; code < 0x200; ++code)
            texts.append(QString("a%1b").arg(QChar(code)).toStdString());
        QCOMPARE(read(toYaml(texts)), QString::fromStdString(toJson(texts, 0)));
    }

    void writtenYamlReadsBackTheSame() {
        Value value = Value::map({{"empty", Value::map()}, {"none", Value()}, {"list", Value::list({Value::list()})}});
        for (const char* text : {"",           "yes",   "010", "1e3",        "~",   "a: b", "a #b",    " a",
                                 "a ",         "-",     "- a", "*a",         "a,b", "<<",   "é\u2028", "a\n\n b\n",
                                 "a:\n  {}\n", "a\n\n", "\t",  "2026-01-01", "a:",  "---",  "%a"}) {
            value["map"][text] = text;
            value["list"].append(Value::map({{"text", text}, {"number", 1.5}}));
        }
        const QString json = QString::fromStdString(toJson(value, 0));
        QCOMPARE(read(toYaml(value)), json);
        QCOMPARE(read(toFlowYaml(value)), json);
        QVERIFY(toYaml(value).starts_with("empty: {}\nnone: null\nlist:\n  - []\n"));
    }
};

SCHEDLAB_TEST(YamlTest)
#include "yaml_test.moc"
