#include "core/document/edits.h"

#include "core/api/names.h"
#include "core/document/piece_decoder.h"
#include "core/text/lines.h"
#include "core/text/rewrite.h"

#include <unordered_set>

namespace schedlab {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";
constexpr int kubectlJsonIndent = 4;

std::string_view textOfFile(const Document& document, std::size_t file) {
    return document.file(file).text;
}

/// The text of the piece after a change to its whole value.
std::optional<std::string> changedPiece(const Document& document, std::size_t file, const Piece& piece,
                                        const std::function<void(Value&)>& change) {
    const std::string_view fileText = textOfFile(document, file);
    Diagnostics ignored;
    const std::optional<Tree> tree = parsePiece(piece, piece.of(fileText), ignored);
    if (!tree)
        return std::nullopt;
    Value wanted(tree->root());
    change(wanted);
    const std::string_view lineBreak = lineBreakOf(fileText);
    return rewrite(std::string(piece.of(fileText)), piece.isJson() ? Syntax::Json : Syntax::Yaml, wanted, lineBreak);
}

std::optional<Splice> changePiece(const Document& document, std::size_t file, const Piece& piece,
                                  const std::function<void(Value&)>& change) {
    const auto text = changedPiece(document, file, piece, change);
    if (!text)
        return std::nullopt;
    return spliceBetween(file, piece.begin, piece.of(textOfFile(document, file)), *text);
}

/// The manifest is all that its piece holds, rather than a part of a list inside it.
bool fillsItsPiece(const ManifestPlace& place) {
    return place.manifest->path.size() == (place.piece->form == Piece::Form::YamlItem ? 1U : 0U);
}

/// Puts the text of another piece of the same form straight after one.
Splice insertAfter(const Document& document, std::size_t file, const Piece& piece, std::string_view sibling) {
    const std::string_view fileText = textOfFile(document, file);
    const std::string_view lineBreak = lineBreakOf(fileText);
    std::string separator(endsWithLineBreak(piece.of(fileText)) ? "" : lineBreak);
    if (piece.form == Piece::Form::YamlDocument && !sibling.starts_with("---")) {
        separator.append("---").append(lineBreak);
    } else if (piece.form == Piece::Form::JsonItem || piece.form == Piece::Form::FlowItem) {
        const std::size_t gap = fileText.find_last_not_of(" \t", piece.begin - 1) + 1;
        const bool startsLine = endsWithLineBreak(fileText.substr(0, gap));
        separator = fmt::format(",{}{}", startsLine ? lineBreak : "", fileText.substr(gap, piece.begin - gap));
    }
    return {file, piece.end, 0, separator.append(sibling)};
}

/// Manifests as further items of the List that this piece is an item of.
std::string asSiblingItems(std::string_view fileText, const Piece& piece, std::span<const Value> manifests) {
    const std::string_view own = piece.of(fileText);
    const bool isOneLine = endOfLine(own, 0) == own.size();
    const std::string_view lineBreak = lineBreakOf(fileText);
    const std::string indentation(indentationAt(own, piece.form == Piece::Form::YamlItem ? 0 : own.size() - 1));
    const std::string newLine = std::string(lineBreak) + indentation;
    std::string text;
    for (const Value& manifest : manifests) {
        if (piece.form == Piece::Form::YamlItem) {
            const std::string yaml = toYaml(Value::list({manifest}));
            text.append(indentation).append(joinLines(yaml.substr(0, yaml.size() - 1), newLine)).append(lineBreak);
        } else {
            text += text.empty() ? "" : "," + (isOneLine ? "" : newLine);
            text += piece.isJson() ? joinLines(toJson(manifest, isOneLine ? 0 : kubectlJsonIndent), newLine)
                                   : toFlowYaml(manifest);
        }
    }
    return text;
}

Splice appendYaml(const Document& document, std::size_t file, std::string_view yaml) {
    const std::string_view fileText = textOfFile(document, file);
    const std::size_t last = fileText.find_last_not_of(whiteSpace);
    const bool endsWithMarker = last == std::string_view::npos || (fileText.substr(0, last + 1).ends_with("---") &&
                                                                   startOfLine(fileText, last) == last - 2);
    const std::string text = fmt::format("{}{}{}{}", fileText.empty() || endsWithLineBreak(fileText) ? "" : "\n",
                                         endsWithMarker || yaml.starts_with("---") ? "" : "---\n", yaml,
                                         endsWithLineBreak(yaml) ? "" : "\n");
    return {file, fileText.size(), 0, joinLines(text, lineBreakOf(fileText))};
}

bool isJsonFile(const Document& document, std::size_t file) {
    return !document.piecesOf(file).empty() && document.piecesOf(file).back().isJson();
}

/// Takes an item out of `[...]` with one of the commas beside it.
std::optional<Splice> deleteFlowItem(const Document& document, const ManifestPlace& place) {
    const std::string_view text = textOfFile(document, place.file);
    const auto& [begin, end] = std::pair(place.piece->begin, place.piece->end);
    const std::size_t before = text.find_last_not_of(whiteSpace, begin - 1);
    const std::size_t after = text.find_first_not_of(whiteSpace, end);
    if (text[after] == ',')
        return Splice{place.file, begin, text.find_first_not_of(whiteSpace, after + 1) - begin, {}};
    if (text[after] != ']')
        return std::nullopt;
    const std::size_t from = place.piece->isJson() && text[before] == ',' ? before : begin;
    return Splice{place.file, from, end - from, {}};
}

/// Gives a copy its own identity.
void renameCopy(Value& copy, const std::string& name) {
    Value& metadata = copy["metadata"];
    metadata.erase("uid");
    if (!metadata.find("name"))
        return;
    Value* labels = metadata.find("labels");
    for (const Symbol key : {names::hostnameLabel, names::namespaceNameLabel})
        if (Value* label = labels ? labels->find(key.str()) : nullptr; label && copy["kind"].text() != "Pod")
            *label = name;
    metadata["name"] = name;
}

} // namespace

Splice spliceBetween(std::size_t file, std::size_t offset, std::string_view before, std::string_view after) {
    const auto splitsCharacter = [](std::string_view text, std::size_t at) {
        return at > 0 && at < text.size() &&
               ((static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U || text.substr(at - 1, 2) == "\r\n");
    };
    auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (splitsCharacter(before, same) || splitsCharacter(after, same))
        --same;
    before.remove_prefix(same);
    after.remove_prefix(same);
    auto tail = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    while (splitsCharacter(before, before.size() - tail) || splitsCharacter(after, after.size() - tail))
        --tail;
    return {file, offset + same, before.size() - tail, std::string(after.substr(0, after.size() - tail))};
}

std::optional<Splice> changeManifest(const Document& document, std::size_t manifest,
                                     const std::function<void(Value&)>& change) {
    const ManifestPlace& place = document.place(manifest);
    return changePiece(document, place.file, *place.piece,
                       [&](Value& root) { change(makeValueAt(root, place.manifest->path)); });
}

std::optional<Splice> setValue(const Document& document, std::size_t manifest, const Path& path, const Value& value) {
    return changeManifest(document, manifest, [&](Value& root) { makeValueAt(root, path) = value; });
}

std::optional<Splice> removeValue(const Document& document, std::size_t manifest, const Path& path) {
    return changeManifest(document, manifest, [&](Value& root) { removeValueAt(root, path); });
}

std::optional<Splice> addManifests(const Document& document, std::size_t file, std::span<const Value> manifests) {
    const std::string_view fileText = textOfFile(document, file);
    if (manifests.empty())
        return Splice{file, fileText.size()};
    if (const auto pieces = document.piecesOf(file); !pieces.empty() && pieces.back().isItem()) {
        const Piece& last = pieces.back();
        const auto fits = [&](const Value& manifest) {
            return last.itemKind.empty() || manifest["kind"].text() == last.itemKind.str();
        };
        if (std::ranges::all_of(manifests, fits))
            return insertAfter(document, file, last, asSiblingItems(fileText, last, manifests));
    }
    const bool isJson = isJsonFile(document, file);
    std::string text = isJson && !endsWithLineBreak(fileText) ? "\n" : "";
    for (const Value& manifest : manifests)
        text += isJson ? toJson(manifest, kubectlJsonIndent) + '\n' : (text.empty() ? "" : "---\n") + toYaml(manifest);
    if (!isJson)
        return appendYaml(document, file, text);
    return Splice{file, fileText.size(), 0, joinLines(text, lineBreakOf(fileText))};
}

std::optional<Splice> addText(const Document& document, std::size_t file, std::string_view text) {
    Document pasted;
    pasted.apply({0, 0, 0, std::string(text)});
    if (!isJsonFile(document, file) && !isJsonFile(pasted, 0))
        return appendYaml(document, file, text);
    if (std::ranges::any_of(pasted.piecesOf(0), [](const Piece& piece) { return hasErrors(piece.problems); }))
        return std::nullopt;
    std::vector<Value> manifests;
    manifests.reserve(pasted.manifestCount());
    for (std::size_t index = 0; index < pasted.manifestCount(); ++index)
        manifests.push_back(pasted.typedValueOf(index));
    return addManifests(document, file, manifests);
}

std::optional<Splice> duplicateManifest(const Document& document, std::size_t manifest) {
    const ManifestPlace& place = document.place(manifest);
    const Manifest& original = *place.manifest;
    const std::string name = unusedName(document, original.kind.str(), original.ns, original.name.str());
    if (!fillsItsPiece(place)) {
        if (!std::holds_alternative<int>(original.path.back()))
            return std::nullopt;
        Path next = original.path;
        ++std::get<int>(next.back());
        Value copy = document.valueOf(manifest);
        renameCopy(copy, name);
        return changePiece(document, place.file, *place.piece, [&](Value& root) { insertValueAt(root, next, copy); });
    }
    const auto copy = changedPiece(document, place.file, *place.piece,
                                   [&](Value& root) { renameCopy(makeValueAt(root, original.path), name); });
    return copy ? std::optional(insertAfter(document, place.file, *place.piece, *copy)) : std::nullopt;
}

std::optional<Splice> deleteManifest(const Document& document, std::size_t manifest) {
    const ManifestPlace& place = document.place(manifest);
    const Piece& piece = *place.piece;
    if (!fillsItsPiece(place))
        return changePiece(document, place.file, piece,
                           [&](Value& root) { removeValueAt(root, place.manifest->path); });
    const std::string_view text = textOfFile(document, place.file);
    std::size_t begin = piece.begin;
    std::size_t end = piece.end;
    switch (piece.form) {
    case Piece::Form::JsonItem:
    case Piece::Form::FlowItem:
        return deleteFlowItem(document, place);
    case Piece::Form::JsonDocument:
        end = std::min(text.find_first_not_of(whiteSpace, end), text.size());
        break;
    case Piece::Form::YamlItem:
        // The comments that follow an item are about the next one.
        end = startOfNextLine(text, place.end());
        break;
    case Piece::Form::YamlDocument:
        // The comments that open a file are about the file.
        if (begin == 0 && !text.starts_with("---") && !text.starts_with('%'))
            begin = startOfLine(text, place.begin());
        break;
    }
    return Splice{place.file, begin, end - begin, {}};
}

std::string unusedName(const Document& document, std::string_view kind, Symbol ns, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const bool isNumbered = dash != std::string_view::npos && dash + 1 < wanted.size() && wanted[dash] == '-';
    const std::string_view stem = isNumbered ? wanted.substr(0, dash) : wanted;
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (const Manifest& other = document.manifest(index);
            other.ns == ns && other.kind.str() == kind && other.name.str().starts_with(stem))
            taken.insert(other.name.str());
    std::string name(wanted);
    for (int number = 2; taken.contains(name); ++number)
        name = fmt::format("{}-{}", stem, number);
    return name;
}

} // namespace schedlab
