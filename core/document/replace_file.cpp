#include "core/document/replace_file.h"

#include "core/document/descriptor.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <random>

namespace schedlab {
namespace {

namespace fs = std::filesystem;
using FileParts = std::initializer_list<std::string_view>;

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

/// `old` is null for a new file. False, with errno set, if it fails.
bool fillDraft(int file, const struct stat* old, FileParts parts) {
    // Only root may give a file away; others can at least keep its group.
    if (old && ::fchown(file, old->st_uid, old->st_gid) != 0)
        std::ignore = ::fchown(file, static_cast<uid_t>(-1), old->st_gid);
    return (!old || ::fchmod(file, old->st_mode & 07777U) == 0) &&
           std::ranges::all_of(parts, [file](std::string_view part) { return writeAllBytes(file, part); }) &&
           ::fsync(file) == 0;
}

/// If it fails, there is no draft.
std::optional<std::string> writeDraft(const fs::path& draft, const struct stat* old, FileParts parts) {
    const mode_t mode = old ? 0600 : 0666;
#ifdef O_TMPFILE
    // Where the file system allows, the draft has no name until it is whole, so a kill leaves nothing behind.
    if (const Descriptor file(::open(draft.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
        file.get() >= 0) {
        if (!fillDraft(file.get(), old, parts))
            return lastSystemError();
        const std::string unnamed = fmt::format("/proc/self/fd/{}", file.get());
        if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0)
            return std::nullopt;
    }
#endif
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file.get() < 0)
        return "no file can be made in its folder: " + lastSystemError();
    if (fillDraft(file.get(), old, parts))
        return std::nullopt;
    std::string problem = lastSystemError();
    ::unlink(draft.c_str());
    return problem;
}

} // namespace

std::optional<std::string> replaceFile(const fs::path& path, FileParts parts) {
    const fs::path target = followLinks(path);
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return "it is not a regular file";
    if (exists ? ::access(target.c_str(), W_OK) != 0 : errno != ENOENT)
        return lastSystemError();

    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    const fs::path draft = folder / fmt::format(".schedlab-{:08x}.tmp", std::random_device()());
    if (auto problem = writeDraft(draft, exists ? &old : nullptr, parts))
        return problem;
    if (::rename(draft.c_str(), target.c_str()) != 0) {
        std::string problem = lastSystemError();
        ::unlink(draft.c_str());
        return problem;
    }
    // Without this, a power cut could bring the old file back. Not every file system can do it.
    if (const Descriptor entries(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); entries.get() >= 0)
        ::fsync(entries.get());
    return std::nullopt;
}

} // namespace schedlab
