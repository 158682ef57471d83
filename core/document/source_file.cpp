#include "core/document/source_file.h"

#include "core/base/one_of.h"
#include "core/base/parallel.h"
#include "core/document/descriptor.h"
#include "core/document/replace_file.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>

namespace schedlab {
namespace {

namespace fs = std::filesystem;

struct EncodingFacts {
    std::string_view mark;
    const char* iconvName;
};
constexpr std::array<EncodingFacts, 4> encodings{
    {{"", nullptr}, {"\xEF\xBB\xBF", nullptr}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}};

std::optional<std::string> convertEncoding(std::string_view text, const char* from, const char* to) {
    std::string converted(text.size() * 2, '\0');
    char* in = const_cast<char*>(text.data());
    char* out = converted.data();
    std::size_t inLeft = text.size();
    std::size_t outLeft = converted.size();
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    converted.resize(converted.size() - outLeft);
    return inLeft == 0 ? std::optional(std::move(converted)) : std::nullopt;
}

std::optional<std::string> gzipped(std::string_view bytes) {
    constexpr int windowWithGzipHeader = 15 + 16;
    z_stream stream{};
    if (bytes.size() > 1U << 31U ||
        deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, windowWithGzipHeader, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        return std::nullopt;
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    const int status = deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(packed)) : std::nullopt;
}

std::optional<std::string> problemOfReading(gzFile file) {
    int status = Z_OK;
    gzerror(file, &status);
    if (status == Z_OK)
        return std::nullopt;
    return status == Z_ERRNO       ? lastSystemError()
           : status == Z_BUF_ERROR ? "its gzip data is cut short"
                                   : "its gzip data is damaged";
}

/// Returns what went wrong, if anything did. zlib unpacks gzip, and passes anything else on as it is.
std::optional<std::string> readAllBytes(int descriptor, std::uint64_t expected, std::string& bytes,
                                        const std::stop_token& stop) {
    const auto tooLarge = [] {
        return fmt::format("it is larger than the limit of {} GiB; split it into several files", maxFileBytes >> 30U);
    };
    if (expected > maxFileBytes)
        return tooLarge();
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzdopen(::dup(descriptor), "rb"), gzclose);
    if (!file)
        return lastSystemError();
    // The spare room spares a large file from being copied by its first edit.
    bytes.reserve(expected + expected / 64);
    std::array<char, 1U << 16U> block{};
    while (!stop.stop_requested()) {
        const int count = gzread(file.get(), block.data(), block.size());
        if (count <= 0)
            return problemOfReading(file.get());
        const std::string_view fresh(block.data(), count);
        if (bytes.empty() && fresh.find(std::string_view("\0\0", 2)) != std::string_view::npos &&
            !fresh.starts_with("\xFF\xFE") && !fresh.starts_with("\xFE\xFF"))
            return "it is not text; unpack it if it is an archive, or save it as UTF-8";
        if (bytes.size() + fresh.size() > maxFileBytes)
            return tooLarge();
        if (constexpr std::size_t worthThreads = 1U << 18U;
            bytes.size() < worthThreads && bytes.size() + fresh.size() >= worthThreads)
            prepareThreads();
        bytes += fresh;
    }
    return std::nullopt;
}

std::optional<std::string> decodeBytes(SourceFile& file) {
    for (std::size_t index = 1; index < encodings.size(); ++index) {
        const auto& [mark, iconvName] = encodings[index];
        if (!file.text.starts_with(mark))
            continue;
        file.encoding = static_cast<Encoding>(index);
        file.text.erase(0, mark.size());
        if (iconvName) {
            auto converted = convertEncoding(file.text, iconvName, "UTF-8");
            if (!converted)
                return "it starts as UTF-16, but does not go on so; save it as UTF-8";
            file.text = std::move(*converted);
        }
        break;
    }
    return std::nullopt;
}

std::vector<fs::path> manifestsBelow(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> paths;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string extension = (path.extension() == ".gz" ? path.stem() : path).extension();
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (isOneOf(extension, {".yaml", ".yml", ".json"}) &&
                 (entry->is_regular_file(ignored) || !entry->exists(ignored)))
            paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace

std::optional<SourceFile> readSourceFile(const std::string& path, Diagnostics& diagnostics,
                                         const std::stop_token& stop) {
    const bool isStandardInput = path == "-";
    SourceFile file{isStandardInput ? "<stdin>" : path};
    const Descriptor descriptor(isStandardInput ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat facts{};
    std::optional<std::string> problem;
    if (descriptor.get() < 0 || ::fstat(descriptor.get(), &facts) != 0)
        problem = lastSystemError();
    else
        problem = readAllBytes(descriptor.get(), facts.st_size, file.text, stop);
    if (!problem)
        problem = decodeBytes(file);
    if (problem) {
        diagnostics.push_back({Severity::Error, {Symbol(file.name)}, {}, "cannot read this file: " + *problem});
        return std::nullopt;
    }
    std::error_code ignored;
    if (!isStandardInput && S_ISREG(facts.st_mode))
        file.path = fs::absolute(path, ignored);
    return file;
}

std::vector<SourceFile> readSourceFiles(const std::string& path, Diagnostics& diagnostics,
                                        const std::stop_token& stop) {
    std::error_code error;
    const bool isFolder = path != "-" && fs::is_directory(path, error);
    const std::vector<fs::path> paths = isFolder ? manifestsBelow(path, error) : std::vector<fs::path>{path};
    if (isFolder && (error || paths.empty()))
        diagnostics.push_back({Severity::Error,
                               {Symbol(path)},
                               {},
                               error ? "cannot read all of this folder: " + error.message()
                                     : "this folder has no .yaml, .yml or .json file"});
    std::vector<SourceFile> files;
    for (const fs::path& each : paths) {
        if (auto file = readSourceFile(each.string(), diagnostics, stop)) {
            file->fromFolder = isFolder;
            files.push_back(std::move(*file));
        }
    }
    return files;
}

std::optional<std::string> writeFileAtomically(const fs::path& path, std::string_view text, Encoding encoding) {
    const auto& [mark, iconvName] = encodings[static_cast<std::size_t>(encoding)];
    const auto converted = iconvName ? convertEncoding(text, "UTF-8", iconvName) : std::nullopt;
    const std::string_view bytes = converted ? *converted : text;
    std::optional<std::string> problem;
    if (iconvName && !converted)
        problem = "the text is not valid Unicode";
    else if (path.extension() != ".gz")
        problem = replaceFile(path, {mark, bytes});
    else if (const auto packed = gzipped(std::string(mark).append(bytes)))
        problem = replaceFile(path, {*packed});
    else
        problem = "it is too large to pack; save it under a name without .gz";
    if (!problem)
        return std::nullopt;
    return fmt::format("cannot save {}: {}", path.string(), *problem);
}

} // namespace schedlab
