#include "core/document/partial_split.h"
#include "core/document/splitter.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

using namespace schedlab;

namespace {

std::string boundsOf(const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces)
        text += fmt::format("{} {}-{} at {}:{} {} {} {}\n", static_cast<int>(piece.form), piece.begin, piece.end,
                            piece.start.line, piece.start.column, piece.itemApiVersion, piece.itemKind,
                            piece.problems.size());
    return text;
}

std::string listOf(std::string head, std::string_view item, std::string_view separator, std::string_view tail) {
    for (int number = 0; number < 9; ++number)
        head.append(number == 0 ? "" : separator).append(item);
    return head.append(tail);
}

} // namespace

class PartialSplitTest : public QObject {
    Q_OBJECT
private slots:
    void givesWhatSplittingAllOfTheTextDoes() {
        const std::string json = listOf("{\"kind\":\"PodList\",\"items\":[", "{\"a\":[\"]\"]}", ",", "]}");
        const std::string yaml = listOf("kind: PodList\nitems:\n", "- a: 1\n  b: x\n", "", "apiVersion: v1\n");
        const std::vector<std::string> texts{
            json,
            json + json,
            yaml,
            yaml + "---\n" + yaml,
            listOf("{\"items\": [\n ", "{\n\"a\": 1}", ",\n ", "\n], \"kind\": \"List\"}\n"),
            listOf("items:\r\n", "  - a: 1\r\n", "", "  - b: &x 2\r\n  - c: 3\r\n  - d: 4\r\n"),
            listOf("", "---\na: 1\n", "", ""),
            listOf("", "a: 1\n...\n", "", "---\nb: 2\n"),
            listOf("", "{}", " ", "")};
        const std::vector<std::string> insertions{"",      "",     "\n", "\r", " ",    "-",       "- c: 2\n", "---\n",
                                                  "...\n", "\"",   "{",  "}",  "]",    ",",       ",{}",      "{},",
                                                  " *x ",  " &x ", "#",  "%",  "Node", "items:\n"};
        const Symbol name("file");
        for (unsigned seed = 0; seed < 6000; ++seed) {
            std::mt19937 random(seed);
            std::string text = texts[seed % texts.size()];
            std::vector<Piece> pieces = splitText(text, name);
            for (int edit = 0; edit < 3; ++edit) {
                const std::size_t offset = random() % (text.size() + 1);
                const std::string removed = text.substr(offset, random() % 2 == 0 ? 0 : random() % 16);
                const std::string& added = insertions[random() % insertions.size()];
                text.replace(offset, removed.size(), added);
                pieces = splitChangedText(text, name, pieces, {offset, removed, added.size()});
                QVERIFY2(boundsOf(pieces) == boundsOf(splitText(text, name)),
                         fmt::format("seed {}:\n{}", seed, text).c_str());
            }
        }
    }

    void readsNothingFarFromTheChange() {
        std::string text = listOf("{\"items\":[", "{\"a\":1}", ",", "]}");
        const std::vector<Piece> old = splitText(text, {});
        text[old[3].begin] = '['; // Untold, and so unseen.
        text.insert(old.back().end, ",{}");
        QCOMPARE(splitChangedText(text, {}, old, {old.back().end, "", 3}).size(), old.size() + 1);
    }
};

SCHEDLAB_TEST(PartialSplitTest)
#include "partial_split_test.moc"
