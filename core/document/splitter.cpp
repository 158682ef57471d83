#include "core/document/splitter.h"

#include "core/base/parallel.h"
#include "core/document/dump_logs.h"
#include "core/document/json_splitter.h"
#include "core/text/lines.h"
#include "core/text/yaml_reader.h"

#include <limits>
#include <unordered_set>

namespace schedlab {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

/// Walks the lines of a text, quickly where they end in LF or CRLF.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : m_text(text), m_hasCarriageReturns(text.find('\r') != notFound) {}

    bool next() {
        m_begin = m_end;
        if (m_begin >= m_text.size())
            return false;
        if (m_lineFeed <= m_begin)
            m_lineFeed = std::min(m_text.find('\n', m_begin), m_text.size() - 1) + 1;
        m_end = m_lineFeed;
        if (m_hasCarriageReturns)
            if (const std::size_t at = line().find('\r'); at != notFound)
                m_end = startOfNextLine(m_text, m_begin + at);
        return true;
    }
    /// The next line starts there.
    void moveTo(std::size_t offset) { m_end = offset; }
    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_end; }
    /// With its line break.
    std::string_view line() const { return m_text.substr(m_begin, m_end - m_begin); }

private:
    std::string_view m_text;
    bool m_hasCarriageReturns;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    /// Just past the next LF.
    std::size_t m_lineFeed = 0;
};

bool isYamlSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

bool startsWithToken(std::string_view line, std::string_view token) {
    return line.starts_with(token) && (line.size() == token.size() || isYamlSpace(line[token.size()]));
}

bool isBlankOrComment(std::string_view line) {
    const auto* first = std::ranges::find_if_not(line, isYamlSpace);
    return first == line.end() || *first == '#';
}

/// The names that follow `*` or `&` where a value may start. Some may be mere text.
std::unordered_set<std::string_view> namesAfter(char sign, std::string_view text) {
    std::unordered_set<std::string_view> names;
    for (std::size_t at = text.find(sign); at != notFound; at = text.find(sign, at + 1)) {
        if (at > 0 && !isYamlSpace(text[at - 1]) && std::string_view("[{,:").find(text[at - 1]) == notFound)
            continue;
        const auto isNameLetter = [](unsigned char letter) {
            return std::isalnum(letter) || letter == '-' || letter == '_';
        };
        const std::string_view rest = text.substr(at + 1);
        if (const auto* stop = std::ranges::find_if_not(rest, isNameLetter); stop != rest.begin())
            names.emplace(rest.begin(), stop);
    }
    return names;
}

bool mayUseAliases(std::string_view text) {
    const auto aliases = namesAfter('*', text);
    return !aliases.empty() &&
           std::ranges::any_of(namesAfter('&', text), [&](std::string_view name) { return aliases.contains(name); });
}

/// Where each `- ` entry of a top-level `items:` starts, and then where the last ends. Empty if there is none.
std::vector<std::size_t> findBlockItems(std::string_view document) {
    constexpr std::string_view itemsKey = "items:";
    LineCursor cursor(document);
    bool found = false;
    while (!found && cursor.next())
        found = startsWithToken(cursor.line(), itemsKey) && isBlankOrComment(cursor.line().substr(itemsKey.size()));

    std::vector<std::size_t> bounds;
    std::size_t dashColumn = notFound;
    while (cursor.next()) {
        const std::string_view line = cursor.line();
        const std::size_t indent = line.substr(0, bounds.empty() ? notFound : dashColumn + 1).find_first_not_of(' ');
        if (indent == notFound || isBlankOrComment(line))
            continue;
        if (bounds.empty())
            dashColumn = indent;
        if (indent != dashColumn || !startsWithToken(line.substr(indent), "-"))
            break;
        bounds.push_back(cursor.begin());
    }
    if (!bounds.empty())
        bounds.push_back(cursor.begin());
    return bounds;
}

class YamlSplitter {
public:
    explicit YamlSplitter(std::string_view text) : m_text(text) {}

    std::vector<Piece> split() {
        std::size_t begin = 0;
        bool afterDirective = false;
        bool hasContent = false;
        for (LineCursor cursor(m_text); cursor.next();) {
            const std::string_view line = cursor.line();
            if (line[0] == '-' && startsWithToken(line, "---")) {
                if (!afterDirective)
                    addDocument(std::exchange(begin, cursor.begin()), cursor.begin());
                afterDirective = false;
                hasContent = true;
            } else if (line[0] == '.' && startsWithToken(line, "...")) {
                if (hasContent)
                    addDocument(begin, cursor.end());
                begin = cursor.end();
                hasContent = false;
            } else if (line[0] == '=' && startsWithContainerLog(line)) {
                addDocument(begin, cursor.begin());
                begin = skipContainerLog(m_text, cursor.begin(), Piece::Form::YamlDocument, m_pieces);
                cursor.moveTo(begin);
                hasContent = false;
            } else if (!hasContent && line[0] == '%') {
                afterDirective = true;
            } else if (!hasContent) {
                hasContent = !isBlankOrComment(line);
            }
        }
        addDocument(begin, m_text.size());
        return std::move(m_pieces);
    }

private:
    void addDocument(std::size_t begin, std::size_t end) {
        const std::string_view document = m_text.substr(begin, end - begin);
        if (document.empty())
            return;
        if (document.find("items") != notFound && !mayUseAliases(document) &&
            (addBlockItems(begin, document) || addFlowItems(begin, document)))
            return;
        m_pieces.push_back({Piece::Form::YamlDocument, begin, end});
    }

    bool addBlockItems(std::size_t begin, std::string_view document) {
        const std::vector<std::size_t> bounds = findBlockItems(document);
        if (bounds.empty())
            return false;
        const std::string envelope =
            std::string(document.substr(0, bounds.front())).append(document.substr(bounds.back()));
        Diagnostics problems;
        const std::vector<Tree> trees = readYaml(envelope, {}, problems);
        const auto header = trees.size() == 1 && problems.empty() ? ListHeader::of(trees[0].root()) : std::nullopt;
        if (!header || !trees[0].root()["items"].isNull())
            return false;
        for (std::size_t index = 0; index + 1 < bounds.size(); ++index)
            addItem(Piece::Form::YamlItem, begin + bounds[index], begin + bounds[index + 1], *header);
        return true;
    }

    /// This takes a pass of the parser, which pays only for a List too large to hold as one tree.
    bool addFlowItems(std::size_t begin, std::string_view document) {
        constexpr std::size_t smallDocument = 1U << 20U;
        if (document.size() < smallDocument || document.size() > std::numeric_limits<std::uint32_t>::max())
            return false;
        Piece broken{Piece::Form::YamlDocument, begin, begin + document.size()};
        const std::vector<Tree> trees = readYaml(document, locationAfter({{}, 1, 1}, m_text.substr(0, begin)),
                                                 broken.problems, {RepeatedKeys::Defer, true});
        if (!broken.problems.empty()) {
            m_pieces.push_back(std::move(broken));
            return true;
        }
        const auto header = trees.size() == 1 ? ListHeader::of(trees[0].root()) : std::nullopt;
        const TreeNode items = header ? trees[0].root()["items"] : TreeNode();
        if (!items.isList() || items.entry().style != NodeStyle::Flow)
            return false;
        for (const TreeNode item : items)
            addItem(Piece::Form::FlowItem, begin + item.entry().span.begin, begin + item.entry().span.end, *header);
        return true;
    }

    void addItem(Piece::Form form, std::size_t begin, std::size_t end, const ListHeader& header) {
        m_pieces.push_back({form, begin, end, header.itemApiVersion, header.itemKind});
    }

    std::string_view m_text;
    std::vector<Piece> m_pieces;
};

bool isOneBlockItem(std::string_view text) {
    const std::string list = std::string("items:\n").append(text);
    const std::vector<std::size_t> bounds = findBlockItems(list);
    return bounds.size() == 2 && bounds[0] == list.size() - text.size() && bounds[1] == list.size();
}

} // namespace

std::optional<ListHeader> ListHeader::of(TreeNode root) {
    constexpr std::string_view suffix = "List";
    const std::string_view kind = root["kind"].text();
    const TreeNode items = root["items"];
    if (kind != suffix && (!items || !(items.isList() || items.isNull()) || !(kind.empty() || kind.ends_with(suffix))))
        return std::nullopt;
    ListHeader header;
    if (kind.size() > suffix.size()) {
        header.itemApiVersion = Symbol(root["apiVersion"].text());
        header.itemKind = Symbol(kind.substr(0, kind.size() - suffix.size()));
    }
    return header;
}

std::vector<Piece> splitText(std::string_view text, Symbol fileName) {
    std::optional<std::vector<Piece>> json = splitJson(text);
    std::vector<Piece> pieces = json ? std::move(*json) : YamlSplitter(text).split();
    // At first, each start counts from that of the piece before.
    constexpr std::size_t worthThreads = 2000;
    forEachInParallel(pieces.size(), worthThreads, [&](std::size_t index) {
        const std::size_t from = index == 0 ? 0 : pieces[index - 1].begin;
        pieces[index].start = locationAfter({}, text.substr(from, pieces[index].begin - from));
    });
    Location place{fileName, 1, 1};
    for (Piece& piece : pieces) {
        place.line += piece.start.line;
        place.column = piece.start.column + (piece.start.line == 0 ? place.column : 0);
        piece.start = place;
        for (Diagnostic& problem : piece.problems) {
            problem.location = problem.location.line > 0 ? problem.location : place;
            problem.location.file = fileName;
        }
    }
    return pieces;
}

bool staysOnePiece(const Piece& piece, std::string_view before, std::string_view after) {
    if (piece.form == Piece::Form::JsonItem)
        return isOneJsonObject(after);
    // The first line, and the break that ends the last, are what set a piece apart from its neighbours.
    if (before.substr(0, startOfNextLine(before, 0)) != after.substr(0, startOfNextLine(after, 0)) ||
        !before.ends_with('\n') || !after.ends_with('\n'))
        return false;
    if (piece.form == Piece::Form::YamlItem)
        return isOneBlockItem(after) && namesAfter('*', after).empty() && namesAfter('&', after).empty();
    if (piece.form != Piece::Form::YamlDocument || !startsWithToken(after, "---") || before.find("...") != notFound ||
        after.find("...") != notFound)
        return false;
    const std::vector<Piece> pieces = YamlSplitter(after).split();
    return pieces.size() == 1 && pieces[0].form == piece.form && pieces[0].end == after.size() &&
           pieces[0].problems.empty();
}

} // namespace schedlab
