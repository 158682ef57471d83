#include "core/document/document.h"

#include "core/document/job_trace.h"
#include "core/document/piece_decoder.h"
#include "core/document/resplice.h"
#include "core/document/splitter.h"

#include <unordered_set>

namespace schedlab {
namespace {

std::vector<Piece> parseWhole(const SourceFile& source, std::string_view name) {
    std::vector<Piece> pieces = splitText(source.text, Symbol(name));
    decodePieces(pieces, source.text, {source.fromFolder});
    return pieces;
}

void runThrough(const Offload& offload, const std::function<void()>& work) {
    offload ? offload(work) : work();
}

} // namespace

Document::SavedState Document::SavedState::of(const ParsedFile& file) {
    constexpr std::size_t smallFile = 16U << 20U;
    const SourceFile& source = file.source;
    std::error_code ignored;
    SavedState state{source.text.size() <= smallFile ? std::optional(source.text) : std::nullopt, false,
                     std::filesystem::last_write_time(source.path, ignored),
                     std::filesystem::file_size(source.path, ignored)};
    std::unordered_set<Symbol> seen;
    for (const Piece& piece : file.pieces)
        for (const Manifest& manifest : piece.manifests)
            if (seen.insert(manifest.kind).second)
                state.kinds.push_back(manifest.kind);
    return state;
}

Document::Document() {
    addFile({"untitled.yaml"});
}

std::optional<Document> Document::open(LoadRequest request) {
    Document document;
    std::vector<ParsedFile> files = parseFiles(request, document.m_unreadFiles);
    if (request.stop.stop_requested())
        return std::nullopt;
    if (!files.empty()) {
        document.m_files = std::move(files);
        document.m_saved.clear();
        for (const ParsedFile& file : document.m_files)
            document.m_saved.push_back(SavedState::of(file));
    }
    document.m_baseObjects = std::move(request.baseObjects);
    document.m_settings = std::move(request.settings);
    document.reindex();
    return document;
}

std::size_t Document::addFile(SourceFile source) {
    std::vector<Piece> pieces = parseWhole(source, source.name);
    m_files.push_back({std::move(source), std::move(pieces)});
    m_saved.push_back(SavedState::of(m_files.back()));
    reindex();
    return m_files.size() - 1;
}

void Document::setBaseObjects(std::vector<ObjectPtr> objects) {
    m_baseObjects = std::move(objects);
    m_snapshot.reset();
}

void Document::setSettings(LoadSettings settings) {
    m_settings = std::move(settings);
    reindex();
}

void Document::reindex() {
    completeNames(m_files, m_settings.defaultNamespace);
    m_snapshot.reset();
    m_places.clear();
    for (std::size_t file = 0; file < m_files.size(); ++file)
        for (const Piece& piece : m_files[file].pieces)
            for (const Manifest& manifest : piece.manifests)
                m_places.push_back({file, &piece, &manifest});
}

std::optional<std::size_t> Document::find(const ObjectRef& object) const {
    const Symbol kind(toString(object.kind));
    // Of two with one name, the later is the one that a run uses.
    for (std::size_t index = m_places.size(); index-- > 0;) {
        const Manifest& candidate = manifest(index);
        if (candidate.name == object.name && candidate.ns == object.ns && candidate.kind == kind &&
            candidate.role == Manifest::Role::Object)
            return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> Document::find(Manifest::Role role) const {
    std::optional<std::size_t> traced;
    for (std::size_t index = 0; index < m_places.size(); ++index) {
        if (manifest(index).role != role)
            continue;
        if (!isJobTrace(file(m_places[index].file)))
            return index;
        traced = traced.value_or(index);
    }
    return traced;
}

std::optional<std::size_t> Document::manifestAt(std::size_t file, std::size_t offset) const {
    const auto after = std::ranges::upper_bound(m_places, std::pair(file, offset), {}, [](const ManifestPlace& place) {
        return std::pair(place.file, place.begin());
    });
    if (after == m_places.begin() || std::prev(after)->file != file)
        return std::nullopt;
    return after - m_places.begin() - 1;
}

std::string_view Document::textOf(std::size_t index) const {
    const ManifestPlace& at = m_places[index];
    return std::string_view(file(at.file).text).substr(at.begin(), at.end() - at.begin());
}

Value Document::valueOf(std::size_t index) const {
    const auto& [fileIndex, piece, manifest] = m_places[index];
    Diagnostics ignored;
    const std::optional<Tree> tree = parsePiece(*piece, piece->of(file(fileIndex).text), ignored);
    return tree ? Value(nodeAt(tree->root(), manifest->path)) : Value();
}

Value Document::typedValueOf(std::size_t index) const {
    Value value = valueOf(index);
    const Manifest& decoded = manifest(index);
    for (const auto& [key, text] : {std::pair("kind", decoded.kind), std::pair("apiVersion", decoded.apiVersion)}) {
        if (!text.empty() && std::as_const(value)[key].text().empty()) {
            value.erase(key);
            value.members().emplace(value.members().begin(), key, text);
        }
    }
    if (decoded.takesDefaultNamespace && decoded.ns != names::defaultNamespace)
        value["metadata"]["namespace"] = decoded.ns;
    return value;
}

Splice Document::apply(const Splice& splice) {
    ParsedFile& parsed = m_files.at(splice.file);
    const std::string& text = parsed.source.text;
    if (splice.offset > text.size() || splice.length > text.size() - splice.offset)
        throw std::out_of_range("the splice lies outside the text");
    Splice inverse{splice.file, splice.offset, splice.text.size(), text.substr(splice.offset, splice.length)};
    if (inverse.text != splice.text) {
        spliceParsedFile(parsed, splice.offset, splice.length, splice.text);
        m_saved[splice.file].spliced = true;
        reindex();
    }
    return inverse;
}

std::shared_ptr<const LoadResult> Document::snapshot() const {
    if (!m_snapshot)
        m_snapshot = std::make_shared<const LoadResult>(assemble(m_files, m_baseObjects, m_settings, m_unreadFiles));
    return m_snapshot;
}

bool Document::isModified(std::size_t index) const {
    return m_saved[index].spliced && m_saved[index].text != file(index).text;
}

std::string Document::savedVersion(std::size_t index) const {
    const SavedState& saved = m_saved[index];
    return saved.text ? fmt::format("text {}", std::hash<std::string>()(*saved.text))
                      : fmt::format("{} bytes at {}", saved.size, saved.time.time_since_epoch().count());
}

bool Document::changedOnDisk(std::size_t index) const {
    const std::filesystem::path& path = file(index).path;
    std::error_code ignored;
    return !path.empty() && (std::filesystem::last_write_time(path, ignored) != m_saved[index].time ||
                             std::filesystem::file_size(path, ignored) != m_saved[index].size);
}

std::optional<std::string> Document::save(std::size_t index, const Offload& offload) {
    const SourceFile& source = file(index);
    if (source.path.empty())
        return fmt::format("cannot save {}: it has no file yet; use Save As", source.name);
    std::optional<std::string> problem;
    runThrough(offload, [&] { problem = writeFileAtomically(source.path, source.text, source.encoding); });
    if (!problem)
        m_saved[index] = SavedState::of(m_files[index]);
    return problem;
}

std::optional<std::string> Document::saveAs(std::size_t index, const std::filesystem::path& path,
                                            const Offload& offload) {
    std::error_code ignored;
    for (std::size_t other = 0; other < m_files.size(); ++other)
        if (other != index && std::filesystem::equivalent(path, file(other).path, ignored))
            return fmt::format("cannot save {}: it is another of the open files", path.string());
    SourceFile& source = m_files[index].source;
    std::optional<std::string> problem;
    std::vector<Piece> pieces;
    runThrough(offload, [&] {
        problem = writeFileAtomically(path, source.text, source.encoding);
        if (!problem)
            pieces = parseWhole(source, path.string()); // Every location names the file.
    });
    if (problem)
        return problem;
    source.path = std::filesystem::absolute(path, ignored);
    source.name = path.string();
    m_saved[index] = SavedState::of(m_files[index]);
    m_files[index].pieces.swap(pieces);
    reindex();
    runThrough(offload, [&] { pieces.clear(); });
    return std::nullopt;
}

} // namespace schedlab
