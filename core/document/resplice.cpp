#include "core/document/resplice.h"

#include "core/api/decode/decoders.h"
#include "core/document/partial_split.h"
#include "core/document/piece_decoder.h"
#include "core/document/splitter.h"

namespace schedlab {
namespace {

/// Objects are immutable, so giving one a new line takes a copy. An edit pays for no more than this many.
constexpr std::size_t mostObjectsRelocated = 5000;

/// Updates the locations in a piece that has moved.
class PieceMover {
public:
    /// False if the piece must be decoded again instead.
    bool move(Piece& piece, Location to) {
        const Location from = std::exchange(piece.start, to);
        if (from == to)
            return true;
        const auto shift = [&](Location& location) {
            if (location.line == from.line)
                location.column += to.column - from.column;
            location.line += to.line - from.line;
        };
        for (Diagnostic& problem : piece.problems)
            shift(problem.location);
        for (Manifest& manifest : piece.manifests) {
            if (manifest.configSource || manifest.scenario)
                return false;
            shift(manifest.location);
            for (Diagnostic& diagnostic : manifest.diagnostics)
                shift(diagnostic.location);
            if (manifest.object && m_relocated++ < mostObjectsRelocated) {
                const std::shared_ptr<Object> moved = copyObject(*manifest.object);
                moved->location = manifest.location;
                manifest.object = moved;
            }
        }
        return true;
    }

private:
    std::size_t m_relocated = 0;
};

void decodeAfresh(ParsedFile& file, std::span<Piece> pieces) {
    decodePieces(pieces, file.source.text, {file.source.fromFolder});
}

void decodeAgain(ParsedFile& file, Piece& piece) {
    piece.problems.clear();
    piece.manifests.clear();
    decodeAfresh(file, {&piece, 1});
}

/// The common case, which does not scan the file. False, with nothing done, if the splice may be more than that.
bool spliceWithinPiece(ParsedFile& file, std::size_t offset, std::size_t length, std::string_view text) {
    const auto piece = std::ranges::upper_bound(file.pieces, offset, {}, &Piece::end);
    if (piece == file.pieces.end() || offset < piece->begin || offset + length > piece->end)
        return false;
    // YAML that starts with a brace may be JSON with a slip, and mending that changes every piece.
    const std::size_t first = file.source.text.find_first_not_of(" \t\r\n");
    if (!piece->isJson() && first != std::string::npos && file.source.text[first] == '{')
        return false;
    const std::string_view before = piece->of(file.source.text);
    const std::string after = std::string(before).replace(offset - piece->begin, length, text);
    if (!staysOnePiece(*piece, before, after))
        return false;

    const Location oldEnd = locationAfter(piece->start, before);
    const Location newEnd = locationAfter(piece->start, after);
    file.source.text.replace(offset, length, text);
    piece->end = piece->begin + after.size();
    decodeAgain(file, *piece);
    PieceMover mover;
    for (Piece& later : std::span(piece + 1, file.pieces.end())) {
        later.begin += text.size() - length;
        later.end += text.size() - length;
        Location start = later.start;
        start.column += start.line == oldEnd.line ? newEnd.column - oldEnd.column : 0;
        start.line += newEnd.line - oldEnd.line;
        if (!mover.move(later, start))
            decodeAgain(file, later);
    }
    return true;
}

/// The piece that had the same text and context before the splice, or null.
Piece* findUnchanged(std::span<Piece> old, const Piece& fresh, std::size_t offset, std::size_t removed,
                     std::size_t added) {
    if (fresh.end > offset && fresh.begin < offset + added)
        return nullptr;
    const std::size_t begin = fresh.end <= offset ? fresh.begin : fresh.begin - added + removed;
    const auto found = std::ranges::lower_bound(old, begin, {}, &Piece::begin);
    const bool isSame = found != old.end() && found->begin == begin && found->end - begin == fresh.end - fresh.begin &&
                        found->form == fresh.form && found->itemKind == fresh.itemKind &&
                        found->itemApiVersion == fresh.itemApiVersion && found->problems.empty();
    return isSame && fresh.problems.empty() ? &*found : nullptr;
}

} // namespace

void spliceParsedFile(ParsedFile& file, std::size_t offset, std::size_t length, std::string_view text) {
    if (spliceWithinPiece(file, offset, length, text))
        return;
    const std::string removed = file.source.text.substr(offset, length);
    file.source.text.replace(offset, length, text);
    std::vector<Piece> old = std::move(file.pieces);
    file.pieces = splitChangedText(file.source.text, Symbol(file.source.name), old, {offset, removed, text.size()});
    PieceMover mover;
    auto firstChanged = file.pieces.begin();
    for (auto piece = file.pieces.begin(); piece != file.pieces.end(); ++piece) {
        Piece* same = findUnchanged(old, *piece, offset, length, text.size());
        if (!same || !mover.move(*same, piece->start))
            continue;
        piece->manifests = std::move(same->manifests);
        decodeAfresh(file, {firstChanged, piece});
        firstChanged = piece + 1;
    }
    decodeAfresh(file, {firstChanged, file.pieces.end()});
}

} // namespace schedlab
