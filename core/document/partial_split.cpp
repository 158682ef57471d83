#include "core/document/partial_split.h"

#include "core/document/splitter.h"
#include "core/text/lines.h"

namespace schedlab {
namespace {

bool areAlike(const Piece& left, const Piece& right) {
    return left.form == right.form && left.itemKind == right.itemKind && left.itemApiVersion == right.itemApiVersion &&
           left.problems.empty() && right.problems.empty();
}

/// Cuts the middle out of each run of untouched pieces, and splits what is left. If the pieces on both sides of a cut
/// come out as they were, so would those between them.
class PartialSplit {
public:
    PartialSplit(std::string_view text, std::span<const Piece> old, const TextChange& change)
        : m_text(text), m_old(old), m_change(change) {}

    std::optional<std::vector<Piece>> split(Symbol fileName) {
        findCuts();
        if (m_cuts.empty() || mayReachAcrossPieces())
            return std::nullopt;
        std::string shortened;
        std::size_t from = 0;
        for (const auto& [before, after] : m_cuts) {
            shortened += m_text.substr(from, endOf(before) - from);
            from = endOf(after - 1);
        }
        std::vector<Piece> found = splitText(shortened.append(m_text.substr(from)), fileName);

        m_pieces.reserve(m_old.size() + found.size());
        auto cut = m_cuts.begin();
        std::size_t skipped = 0;
        for (std::size_t index = 0; index < found.size(); ++index) {
            if (!found[index].problems.empty())
                return std::nullopt;
            addFound(found[index], skipped);
            if (cut == m_cuts.end() || !isAsBefore(found[index], skipped, cut->before))
                continue;
            skipped += endOf(cut->after - 1) - endOf(cut->before);
            if (index + 1 == found.size() || !isAsBefore(found[index + 1], skipped, cut->after))
                return std::nullopt;
            for (std::size_t inner = cut->before + 1; inner < cut->after; ++inner)
                addOld(inner);
            ++cut;
        }
        return cut == m_cuts.end() ? std::optional(std::move(m_pieces)) : std::nullopt;
    }

private:
    /// The old pieces between these two are left out.
    struct Cut {
        std::size_t before;
        std::size_t after;
    };

    /// Where an old piece that the change has not touched is now.
    std::size_t moved(std::size_t offset) const {
        return offset < m_change.offset ? offset : offset - m_change.removed.size() + m_change.added;
    }
    std::size_t beginOf(std::size_t piece) const { return moved(m_old[piece].begin); }
    std::size_t endOf(std::size_t piece) const { return moved(m_old[piece].end); }

    bool isFollowedByItsLike(std::size_t index) const {
        const Piece& piece = m_old[index];
        const Piece& next = m_old[index + 1];
        const bool isUntouched = next.end < m_change.offset || piece.begin > m_change.offset + m_change.removed.size();
        if (!isUntouched || !areAlike(piece, next) || piece.form == Piece::Form::FlowItem)
            return false;
        const std::string_view between = m_text.substr(endOf(index), next.begin - piece.end);
        return piece.isJson() ? between.find_first_not_of(" \t\r\n,") == std::string_view::npos : between.empty();
    }

    void findCuts() {
        for (std::size_t first = 0, last = 0; first < m_old.size(); first = ++last) {
            while (last + 1 < m_old.size() && isFollowedByItsLike(last))
                ++last;
            if (last - first >= 2)
                m_cuts.push_back({first, last});
        }
    }

    /// Whether YAML splits at all depends on its whole text: on aliases within a List, and on whether it is also JSON.
    bool mayReachAcrossPieces() const {
        if (m_old.front().isJson())
            return false;
        if (const std::size_t first = m_text.find_first_not_of(" \t\r\n");
            first < m_text.size() && m_text[first] == '{')
            return true;
        if (std::ranges::none_of(m_cuts, [&](const Cut& cut) { return m_old[cut.before].isItem(); }))
            return false;
        const std::size_t begin = startOfLine(m_text, m_change.offset);
        const std::string_view lines =
            m_text.substr(begin, endOfLine(m_text, m_change.offset + m_change.added) - begin);
        const std::string oldLines =
            std::string(lines).replace(m_change.offset - begin, m_change.added, m_change.removed);
        return lines.find_first_of("*&") != std::string_view::npos || oldLines.find("---") != std::string::npos ||
               oldLines.find("...") != std::string::npos;
    }

    bool isAsBefore(const Piece& found, std::size_t skipped, std::size_t old) const {
        return found.begin + skipped == beginOf(old) && found.end + skipped == endOf(old) &&
               areAlike(found, m_old[old]);
    }

    void addFound(Piece piece, std::size_t skipped) {
        piece.begin += skipped;
        piece.end += skipped;
        if (skipped > 0) {
            const Piece& previous = m_pieces.back();
            piece.start = locationAfter(previous.start, m_text.substr(previous.begin, piece.begin - previous.begin));
        }
        m_pieces.push_back(std::move(piece));
    }

    /// It has moved as the piece before it has.
    void addOld(std::size_t index) {
        const Piece& piece = m_old[index];
        const Location was = m_old[index - 1].start;
        const Location is = m_pieces.back().start;
        Location start = piece.start;
        start.column += start.line == was.line ? is.column - was.column : 0;
        start.line += is.line - was.line;
        m_pieces.push_back({piece.form, beginOf(index), endOf(index), piece.itemApiVersion, piece.itemKind, start});
    }

    std::string_view m_text;
    std::span<const Piece> m_old;
    TextChange m_change;
    std::vector<Cut> m_cuts;
    std::vector<Piece> m_pieces;
};

} // namespace

std::vector<Piece> splitChangedText(std::string_view text, Symbol fileName, std::span<const Piece> old,
                                    const TextChange& change) {
    std::optional<std::vector<Piece>> pieces = PartialSplit(text, old, change).split(fileName);
    return pieces ? std::move(*pieces) : splitText(text, fileName);
}

} // namespace schedlab
