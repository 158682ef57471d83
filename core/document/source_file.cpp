#include "core/document/source_file.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <random>

namespace schedlab {
namespace {

namespace fs = std::filesystem;

struct EncodingFacts {
    std::string_view mark;
    const char* iconvName;
};
constexpr std::array<EncodingFacts, 4> encodings{
    {{"", nullptr}, {"\xEF\xBB\xBF", nullptr}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}};

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor() {
        if (m_number >= 0)
            ::close(m_number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    int get() const { return m_number; }

private:
    int m_number;
};

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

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

/// Returns what went wrong, if anything did.
std::optional<std::string> readAllBytes(int descriptor, std::uint64_t expected, std::string& bytes,
                                        const std::stop_token& stop) {
    const auto tooLarge = [] {
        return fmt::format("it is larger than the limit of {} GiB; split it into several files", maxFileBytes >> 30U);
    };
    if (expected > maxFileBytes)
        return tooLarge();
    // The spare room spares a large file from being copied by its first edit.
    bytes.reserve(expected + expected / 64);
    std::array<char, 1U << 16U> block{};
    while (!stop.stop_requested()) {
        const ssize_t count = ::read(descriptor, block.data(), block.size());
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return lastSystemError();
        const std::string_view fresh(block.data(), std::max<ssize_t>(count, 0));
        if (bytes.empty() && fresh.find(std::string_view("\0\0", 2)) != std::string_view::npos &&
            !fresh.starts_with("\xFF\xFE") && !fresh.starts_with("\xFE\xFF"))
            return "it is not text; unpack it if it is an archive, or save it as UTF-8";
        if (bytes.size() + fresh.size() > maxFileBytes)
            return tooLarge();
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
        const fs::path extension = entry->path().extension();
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if ((extension == ".yaml" || extension == ".yml" || extension == ".json") &&
                 (entry->is_regular_file(ignored) || !entry->exists(ignored)))
            paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

bool writeAllBytes(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

/// Unlike fs::canonical, it also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int hop = 0; hop < mostLinks && fs::is_symlink(path, error); ++hop)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

std::optional<std::string> replaceFile(const fs::path& target, std::string_view mark, std::string_view bytes) {
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return "it is not a regular file";
    if (exists ? ::access(target.c_str(), W_OK) != 0 : errno != ENOENT)
        return lastSystemError();

    const fs::path draft = target.parent_path() / fmt::format(".schedlab-{:08x}.tmp", std::random_device()());
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
    if (file.get() < 0)
        return lastSystemError();
    // Only root may give a file away; others can at least keep its group.
    if (exists && ::fchown(file.get(), old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file.get(), static_cast<uid_t>(-1), old.st_gid);
    if ((!exists || ::fchmod(file.get(), old.st_mode & 07777U) == 0) && writeAllBytes(file.get(), mark) &&
        writeAllBytes(file.get(), bytes) && ::fsync(file.get()) == 0 && ::rename(draft.c_str(), target.c_str()) == 0)
        return std::nullopt;
    std::string problem = lastSystemError();
    ::unlink(draft.c_str());
    return problem;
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
    const auto problem = iconvName && !converted ? "the text is not valid Unicode"
                                                 : replaceFile(followLinks(path), mark, converted ? *converted : text);
    if (!problem)
        return std::nullopt;
    return fmt::format("cannot save {}: {}", path.string(), *problem);
}

} // namespace schedlab
