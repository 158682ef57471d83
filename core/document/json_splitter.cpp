#include "core/document/json_splitter.h"

#include "core/base/byte_block.h"
#include "core/base/parallel.h"
#include "core/document/dump_logs.h"
#include "core/text/json_reader.h"

#include <bit>
#include <span>
#include <utility>

namespace schedlab {
namespace {

/// Follows the strings of JSON through blocks of text that come one after the other.
class StringFinder {
public:
    /// The bits of the bytes from each opening quote up to its closing one.
    std::uint64_t within(const ByteBlock& block) {
        const std::uint64_t quotes = block.where<'"'>();
        std::uint64_t escaped = std::exchange(m_firstIsEscaped, 0);
        for (std::uint64_t backslashes = block.where<'\\'>(); (backslashes &= ~escaped) != 0;) {
            const std::uint64_t first = backslashes & -backslashes;
            backslashes ^= first;
            // Outside a string it is a slip, which the parser of the piece must be left to point at.
            if (std::popcount((quotes & ~escaped & (first - 1)) ^ m_startsInside) % 2 == 0)
                continue;
            escaped |= first << 1U;
            m_firstIsEscaped = first >> 63U;
        }
        // Each quote flips all the bits from its own on.
        std::uint64_t inside = (quotes & ~escaped) ^ m_startsInside;
#pragma GCC unroll 6
        for (unsigned shift = 1; shift < ByteBlock::size; shift *= 2)
            inside ^= inside << shift;
        m_startsInside = inside >> 63U;
        return inside;
    }

private:
    std::uint64_t m_firstIsEscaped = 0;
    std::uint64_t m_startsInside = 0;
};

/// Follows brackets and strings, and leaves the rest of the grammar to whoever parses the pieces.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : m_text(text) {}

    std::size_t position() const { return m_at; }
    bool atEnd() const { return m_at >= m_text.size(); }

    /// The next character that is not white space, or 0 at the end.
    char peek() {
        while (!atEnd() &&
               (m_text[m_at] == ' ' || m_text[m_at] == '\n' || m_text[m_at] == '\r' || m_text[m_at] == '\t'))
            ++m_at;
        return atEnd() ? '\0' : m_text[m_at];
    }

    void moveTo(std::size_t position) { m_at = position; }

    bool take(char wanted) {
        const bool found = peek() == wanted;
        m_at += found ? 1 : 0;
        return found;
    }

    bool skipString() {
        for (++m_at; !atEnd() && m_text[m_at] != '"'; ++m_at)
            m_at += m_text[m_at] == '\\' ? 1 : 0;
        return m_at++ < m_text.size();
    }

    bool skipValue() {
        const char first = peek();
        if (first == '"')
            return skipString();
        if (first == '{' || first == '[')
            return skipBrackets();
        const std::size_t start = m_at;
        m_at = std::min(m_text.find_first_not_of("0123456789+-.eEtrufalsn", m_at), m_text.size());
        return m_at > start;
    }

private:
    bool skipBrackets() {
        StringFinder strings;
        for (std::size_t depth = 0; !atEnd(); m_at += ByteBlock::size) {
            const ByteBlock block(m_text.substr(m_at));
            std::uint64_t signs = block.where<'{', '[', '}', ']', '#', '\''>() & ~strings.within(block);
            for (; signs != 0; signs &= signs - 1) {
                const std::size_t at = m_at + static_cast<std::size_t>(std::countr_zero(signs));
                // In YAML, a comment or a string may hold any bracket.
                const bool isYaml = m_text[at] == '#' || m_text[at] == '\'';
                depth = m_text[at] == '{' || m_text[at] == '[' ? depth + 1 : depth - 1;
                if (isYaml || depth == 0) {
                    m_at = isYaml ? at : at + 1;
                    return !isYaml;
                }
            }
        }
        return false;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

/// Items of a list that follow each other, each with a comma after it.
struct ItemRow {
    std::size_t begin = 0;
    /// Where the next item begins.
    std::size_t end = 0;
    std::vector<std::pair<std::size_t, std::size_t>> items;

    /// Takes all that lie in the text, on the guess that one starts at `begin`.
    void scan(std::string_view text) {
        JsonScanner scanner(text);
        scanner.moveTo(end = begin);
        while (scanner.peek() == '{' && scanner.skipValue()) {
            const std::size_t itemEnd = scanner.position();
            if (!scanner.take(','))
                return;
            scanner.peek();
            items.emplace_back(std::exchange(end, scanner.position()), itemEnd);
        }
    }
};

class JsonSplitter {
public:
    JsonSplitter(std::string_view text, std::size_t longList) : m_text(text), m_scanner(text), m_longList(longList) {}

    std::optional<std::vector<Piece>> split() {
        if (m_scanner.peek() != '{')
            return std::nullopt;
        m_pieces.reserve(std::min<std::size_t>(m_text.size() / 256, 1U << 18U));
        while (m_scanner.peek() == '{') {
            const std::size_t begin = m_scanner.position();
            const std::size_t firstItem = m_pieces.size();
            if (scanDocument(begin)) {
                skipLogs();
                continue;
            }
            if (!m_scanner.atEnd())
                return std::nullopt;
            m_pieces.resize(firstItem);
            m_pieces.push_back({Piece::Form::JsonDocument, begin, m_text.size()});
            m_pieces.back().problems.push_back(
                {Severity::Error,
                 {},
                 {},
                 "this JSON object never ends: the file is cut short, or lacks a quote, } or ]"});
        }
        return m_scanner.atEnd() ? std::optional(std::move(m_pieces)) : std::nullopt;
    }

private:
    void skipLogs() {
        while (m_scanner.peek() == '=' && startsWithContainerLog(m_text.substr(m_scanner.position())))
            m_scanner.moveTo(skipContainerLog(m_text, m_scanner.position(), Piece::Form::JsonDocument, m_pieces));
    }

    bool scanDocument(std::size_t begin) {
        const std::size_t firstItem = m_pieces.size();
        std::size_t itemsBegin = 0;
        std::size_t itemsEnd = 0;
        int itemsKeys = 0;
        m_scanner.take('{');
        for (bool more = m_scanner.peek() != '}'; more; more = m_scanner.take(',')) {
            if (m_scanner.peek() != '"')
                return false;
            const bool isItems = m_text.substr(m_scanner.position()).starts_with("\"items\"");
            itemsKeys += isItems ? 1 : 0;
            if (!m_scanner.skipString() || !m_scanner.take(':'))
                return false;
            if (isItems && m_scanner.take('[')) {
                itemsBegin = m_scanner.position();
                if (!scanItems())
                    return false;
                itemsEnd = m_scanner.position() - 1;
            } else if (!m_scanner.skipValue()) {
                return false;
            }
        }
        if (!m_scanner.take('}'))
            return false;

        const std::size_t end = m_scanner.position();
        if (itemsKeys != 1 || itemsEnd == 0 ||
            !adoptItems(firstItem, std::string(m_text.substr(begin, itemsBegin - begin))
                                       .append(m_text.substr(itemsEnd, end - itemsEnd)))) {
            m_pieces.resize(firstItem);
            m_pieces.push_back({Piece::Form::JsonDocument, begin, end});
        }
        return true;
    }

    bool scanItems() {
        const std::size_t firstItem = m_pieces.size();
        const std::size_t listBegin = m_scanner.position();
        for (bool more = m_scanner.peek() != ']'; more; more = m_scanner.take(',')) {
            m_scanner.peek();
            // Once at most, since that reads to the end of the text, however soon the list ends.
            if (m_scanner.position() - listBegin > m_longList && m_pieces.size() > firstItem) {
                m_longList = SIZE_MAX;
                scanItemsInParallel();
            }
            const std::size_t begin = m_scanner.position();
            if (!m_scanner.skipValue())
                return false;
            m_pieces.push_back({Piece::Form::JsonItem, begin, m_scanner.position()});
        }
        return m_scanner.take(']');
    }

    /// Each thread starts where the text looks as it does between the last item and the next. Its row counts only if
    /// the row before it ends just there, which proves the guess.
    void scanItemsInParallel() {
        const std::size_t next = m_scanner.position();
        const std::size_t lead = next - (m_pieces.back().end - 1);
        const std::string_view joint = m_text.substr(next - lead, lead + 32);
        const std::string_view jointToFirstKey = joint.substr(0, joint.find(':'));
        std::vector<ItemRow> rows(parallelism(), {next});
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const std::size_t share = (m_text.size() - next) / rows.size();
            const std::size_t from = next + row * share;
            const std::size_t found = m_text.substr(0, from + share).find(jointToFirstKey, from);
            if (found == std::string_view::npos)
                return;
            rows[row].begin = found + lead;
        }
        forEachInParallel(rows.size(), 2, [&](std::size_t row) {
            rows[row].scan(row + 1 < rows.size() ? m_text.substr(0, rows[row + 1].begin) : m_text);
        });
        for (auto row = rows.begin(); row != rows.end() && row->begin == m_scanner.position(); ++row) {
            for (const auto& [begin, end] : row->items)
                m_pieces.push_back({Piece::Form::JsonItem, begin, end});
            m_scanner.moveTo(row->end);
        }
        m_scanner.peek();
    }

    /// False if the object around the items is not a List.
    bool adoptItems(std::size_t firstItem, const std::string& envelope) {
        Diagnostics ignored;
        const auto tree = readJson(envelope, {}, ignored);
        const auto header = tree ? ListHeader::of(tree->root()) : std::nullopt;
        if (!header)
            return false;
        for (Piece& item : std::span(m_pieces).subspan(firstItem)) {
            item.itemApiVersion = header->itemApiVersion;
            item.itemKind = header->itemKind;
        }
        return true;
    }

    std::string_view m_text;
    JsonScanner m_scanner;
    std::size_t m_longList;
    std::vector<Piece> m_pieces;
};

} // namespace

std::optional<std::vector<Piece>> splitJson(std::string_view text, std::size_t longList) {
    return JsonSplitter(text, longList).split();
}

bool isOneJsonObject(std::string_view text) {
    JsonScanner scanner(text);
    return text.starts_with('{') && scanner.skipValue() && scanner.atEnd();
}

} // namespace schedlab
