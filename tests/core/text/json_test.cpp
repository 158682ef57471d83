#include "core/api/node.h"
#include "core/base/parallel.h"
#include "core/document/json_splitter.h"
#include "core/document/loader.h"
#include "core/document/splitter.h"
#include "core/text/json_reader.h"
#include "core/text/json_writer.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

using namespace schedlab;

/// The shortcuts in reading and writing JSON. Some take several bytes at once, so those are tried at every offset.
class JsonTest : public QObject {
    Q_OBJECT

    static std::string quoted(std::string_view text) {
        std::string json;
        appendJsonString(json, text);
        return json;
    }

private slots:
    void escapesAByteWhereverItIs() {
        for (int code = 0; code < 256; ++code) {
            const std::string byte(1, static_cast<char>(code));
            const std::string alone = quoted(byte).substr(1, quoted(byte).size() - 2);
            QCOMPARE(alone != byte, code < 0x20 || code == '"' || code == '\\' || code == 0x7F);
            for (std::size_t size = 0; size < 19; ++size) {
                for (std::size_t at = 0; at <= size; ++at) {
                    const std::string others = std::string("abcdefghijklmnopqrs").substr(0, size);
                    QCOMPARE(quoted(std::string(others).insert(at, byte)),
                             '"' + std::string(others).insert(at, alone) + '"');
                }
            }
        }
    }

    void stringsHideBracketsWhereverTheyAre() {
        for (const std::string_view awkward : {"\"", "\\", "\\\"}", "\\\\\"]", "}]#'{", "\"\"\\"}) {
            for (std::size_t before = 0; before < 140; ++before) {
                const std::string text = std::string(before, 'a').append(awkward);
                const std::string item = fmt::format("{{{0} :\n[{0}, {{}}]}}", quoted(text));
                const std::string list =
                    fmt::format("{{\"kind\": \"List\", \"note\": {}, \"items\": [{}, {}]}}", quoted(text), item, item);
                const std::vector<Piece> pieces = splitJson(list).value();
                QCOMPARE(pieces.size(), 2U);
                QCOMPARE(pieces[1].of(list), item);
                QVERIFY(!isOneJsonObject(item.substr(0, item.size() - 1)));

                Diagnostics diagnostics;
                const Tree tree = readJson(item, {}, diagnostics).value();
                QVERIFY(tree.isJson());
                QCOMPARE(tree.root()[text].at(0).text(), text);
                QCOMPARE(tree.root()[text].entry().keySpan.of(item), quoted(text));
            }
        }
    }

    /// The items hold what looks like the gap between two of them, where a thread may guess that one starts.
    void threadsSplitAListAsOneDoes() {
        const auto boundsOf = [](const std::optional<std::vector<Piece>>& pieces) {
            std::vector<std::tuple<Piece::Form, std::size_t, std::size_t, std::size_t>> bounds;
            for (const Piece& piece : pieces.value_or(std::vector<Piece>()))
                bounds.emplace_back(piece.form, piece.begin, piece.end, piece.problems.size());
            return bounds;
        };
        const std::vector<std::string> items{"{'a': 1}",
                                             "{'a': [{'a': 1}, {'a': 2}, {'a': 3}, {'a': 4}]}",
                                             "{'a': '}, {', 'b': '}, {\\'a\\': '}",
                                             "{'a': ['}, {'], 'a': ': 1}, {'}",
                                             "{'b': {}}",
                                             "{}",
                                             "null",
                                             "{'a': 1}\n"};
        const std::vector<std::string> endings{
            "]}", "", ", ]}", "], 'more': [{'a': 1}, {'a': 1}]}", "]}{'a': 1}, {'a': 1}", ", {'a': 1 # b\n}]}"};
        std::mt19937 chance(1);
        for (int round = 0; round < 600; ++round) {
            std::string list = "{'kind': 'List', 'items': [{'a': 1}";
            const std::size_t sorts = 1 + chance() % items.size();
            for (std::size_t count = chance() % 40; count > 0; --count)
                list.append(", ").append(items[chance() % sorts]);
            list += endings[chance() % endings.size()];
            std::ranges::replace(list, '\'', '"');
            withParallelism(1 + round % 4, [&] {
                QVERIFY2(boundsOf(splitJson(list, 0)) == boundsOf(splitJson(list, SIZE_MAX)), list.c_str());
            });
        }
    }

    void everyItemOfALongListKnowsItsPlace() {
        std::string list = "{\"kind\": \"List\", \"items\": [{}";
        for (int item = 0; item < 3000; ++item)
            list.append(item % 3 == 0 ? ",\r\n  " : ", ").append(item % 5 == 0 ? "{\"é\":\n1}" : "{\"é\": 1}");
        list += "]}";
        const Symbol file("list.json");
        const std::vector<Piece> pieces = splitText(list, file);
        QCOMPARE(pieces.size(), 3001U);
        for (const Piece& piece : pieces)
            QVERIFY(piece.start == locationAfter({file, 1, 1}, std::string_view(list).substr(0, piece.begin)));
    }

    void aRepeatedTextGetsItsOwnDiagnostics() {
        const auto node = [](std::string_view metadata) {
            return fmt::format(
                "{{'apiVersion': 'v1', 'kind': 'Node', 'metadata': {{{}, 'labels': "
                "{{'kubernetes.io/hostname': 'a'}}}}, 'status': {{'capacity': {{'pods': 9, 'gpu': 1}}}}}}\n",
                metadata);
        };
        // Only a node that was written by hand is told that no pod can ask for this.
        std::string text = node("'name': 'a', 'resourceVersion': '1'") + node("'name': 'b'") + node("'name': 'c'") +
                           node("'name': 'd', 'resourceVersion': '1'");
        std::ranges::replace(text, '\'', '"');
        const LoadResult loaded = loadText(text);
        QCOMPARE(loaded.diagnostics.size(), 2U);
        QCOMPARE(loaded.diagnostics[0].location.line, 2);
        QCOMPARE(loaded.diagnostics[1].location.line, 3);
        QCOMPARE(loaded.inputs.objects.size(), 4U);
        for (const ObjectPtr& object : loaded.inputs.objects)
            QCOMPARE(objectCast<Node>(object)->capacity.get(names::pods).value(), 9);
    }

    void aBackslashOutsideAStringEscapesNothing() {
        for (std::size_t before = 0; before < 140; ++before)
            QVERIFY(isOneJsonObject("{\"" + std::string(before, 'a') + "\": \\\"}\"}"));
    }

    void aCommentOrASingleQuoteMakesItYaml() {
        QVERIFY(isOneJsonObject("{\"a\": [\"#'\"]}"));
        QVERIFY(!splitJson("{\"a\": ['}']}"));
        QVERIFY(!splitJson("{\"a\": [1 # ]}\n]}"));
    }
};

SCHEDLAB_TEST(JsonTest)
#include "json_test.moc"
