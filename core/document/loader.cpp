#include "core/document/loader.h"

#include "core/api/decode/decoders.h"
#include "core/api/names.h"
#include "core/document/config_argument.h"
#include "core/document/job_trace.h"
#include "core/document/parsed_file.h"
#include "core/document/piece_decoder.h"
#include "core/document/splitter.h"
#include "core/text/lines.h"

#include <unordered_map>

namespace schedlab {
namespace {

std::vector<ParsedFile> readRequestedFiles(LoadRequest& request, Diagnostics& diagnostics) {
    std::vector<ParsedFile> files;
    std::map<std::filesystem::path, std::size_t> indexByPath;
    // A file that is named twice, say by itself and through its folder, is read once.
    const auto add = [&](SourceFile source) -> std::pair<ParsedFile&, bool> {
        std::error_code error;
        if (const auto path = std::filesystem::canonical(source.path, error); !error)
            if (const auto [known, isNew] = indexByPath.emplace(path, files.size()); !isNew)
                return {files[known->second], false};
        return {files.emplace_back(ParsedFile{std::move(source)}), true};
    };
    for (const std::string& path : request.paths)
        for (SourceFile& source : readSourceFiles(path, diagnostics, request.stop))
            add(std::move(source));
    for (SourceFile& source : request.texts)
        add(std::move(source));
    if (!request.configPath.empty()) {
        if (auto source = readConfigSource(request.configPath, diagnostics, request.stop)) {
            const auto [file, isNew] = add(std::move(*source));
            file.use = isNew ? ParsedFile::Use::ConfigOnly : ParsedFile::Use::InputAndConfig;
        }
    }
    return files;
}

void convertJobTraces(std::span<ParsedFile> files, const std::vector<std::string>& columns, Diagnostics& diagnostics) {
    bool hasTrace = false;
    for (ParsedFile& file : files) {
        if (file.use == ParsedFile::Use::Input && isJobTrace(file.source)) {
            convertJobTrace(file.source, columns, diagnostics);
            hasTrace = true;
        }
    }
    if (!hasTrace && !columns.empty() && !hasErrors(diagnostics))
        diagnostics.push_back({.message = "--column is for a job trace, a file whose name ends in .csv or .tsv"});
}

void nameGeneratedObject(Manifest& manifest, std::uint32_t number) {
    manifest.name = generatedName(manifest.generateName.str(), number);
    if (!manifest.object || manifest.object->meta.name == manifest.name)
        return;
    const std::shared_ptr<Object> named = copyObject(*manifest.object);
    for (const Symbol label : {names::hostnameLabel, names::namespaceNameLabel})
        if (named->meta.labels.get(label) == named->meta.name)
            named->meta.labels[label] = manifest.name;
    named->meta.name = manifest.name;
    manifest.object = named;
}

void moveToNamespace(Manifest& manifest, Symbol ns) {
    manifest.ns = ns;
    if (!manifest.object)
        return;
    const std::shared_ptr<Object> moved = copyObject(*manifest.object);
    moved->meta.ns = ns;
    manifest.object = moved;
}

bool holdsOnlyComments(std::string_view text) {
    for (std::size_t start = 0; start < text.size(); start = startOfNextLine(text, start)) {
        const std::size_t first = start + indentationAt(text, start).size();
        const std::string_view line = text.substr(first, endOfLine(text, first) - first);
        if (!line.empty() && !line.starts_with('#') && line.find_first_not_of("- ") != std::string_view::npos)
            return false;
    }
    return true;
}

void refuseEmptyInput(std::span<const ParsedFile> files, bool hasBase, Diagnostics& diagnostics) {
    bool holdsAnything = hasBase;
    for (const ParsedFile& file : files) {
        if (file.use == ParsedFile::Use::ConfigOnly)
            continue;
        const bool isEmpty = file.source.path.empty() ? holdsOnlyComments(file.source.text) : file.source.text.empty();
        if (isEmpty && !file.source.fromFolder)
            diagnostics.push_back({Severity::Error, {Symbol(file.source.name)}, {}, std::string(emptyInputMessage)});
        holdsAnything = holdsAnything || std::ranges::any_of(file.pieces, [](const Piece& piece) {
                            return !piece.manifests.empty() || hasErrors(piece.problems);
                        });
    }
    if (!holdsAnything && !files.empty() && !hasErrors(diagnostics))
        diagnostics.push_back({Severity::Error, {Symbol(files.front().source.name)}, {}, "the input holds no objects"});
}

} // namespace

std::vector<ParsedFile> parseFiles(LoadRequest& request, Diagnostics& diagnostics) {
    std::vector<ParsedFile> files = readRequestedFiles(request, diagnostics);
    convertJobTraces(files, request.traceColumns, diagnostics);
    std::uint64_t total = 0;
    for (const ParsedFile& file : files)
        total += file.source.text.size();
    std::uint64_t done = 0;
    DecodeOptions options{false, request.stop};
    if (request.progress)
        options.progress = [&](std::size_t offset) { request.progress(done + offset, total); };
    for (ParsedFile& file : files) {
        if (request.stop.stop_requested())
            break;
        file.pieces = splitText(file.source.text, Symbol(file.source.name));
        options.skipStrangers = file.source.fromFolder;
        decodePieces(file.pieces, file.source.text, options);
        done += file.source.text.size();
    }
    completeNames(files, request.settings.defaultNamespace);
    if (request.refusesEmpty && !hasErrors(diagnostics))
        refuseEmptyInput(files, !request.baseObjects.empty(), diagnostics);
    return files;
}

void completeNames(std::span<ParsedFile> files, Symbol defaultNamespace) {
    std::unordered_map<Symbol, std::uint32_t> counts;
    for (ParsedFile& file : files) {
        for (Piece& piece : file.pieces) {
            for (Manifest& manifest : piece.manifests) {
                if (!manifest.generateName.empty())
                    nameGeneratedObject(manifest, counts[manifest.generateName]++);
                if (manifest.takesDefaultNamespace && manifest.ns != defaultNamespace)
                    moveToNamespace(manifest, defaultNamespace);
            }
        }
    }
}

LoadResult load(LoadRequest request) {
    Diagnostics diagnostics;
    const std::vector<ParsedFile> files = parseFiles(request, diagnostics);
    if (request.stop.stop_requested())
        return {.cancelled = true};
    return assemble(files, request.baseObjects, request.settings, std::move(diagnostics));
}

LoadResult loadText(std::string text, std::string name) {
    LoadRequest request;
    request.texts.push_back({std::move(name), std::move(text)});
    return load(std::move(request));
}

} // namespace schedlab
