#include "core/document/json_splitter.h"
#include "core/text/json_reader.h"
#include "core/text/json_writer.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;

/// Text is written a word at a time and split a block at a time, so each case is tried at every offset.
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

    void aCommentOrASingleQuoteMakesItYaml() {
        QVERIFY(isOneJsonObject("{\"a\": [\"#'\"]}"));
        QVERIFY(!splitJson("{\"a\": ['}']}"));
        QVERIFY(!splitJson("{\"a\": [1 # ]}\n]}"));
    }
};

SCHEDLAB_TEST(JsonTest)
#include "json_test.moc"
