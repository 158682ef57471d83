#pragma once

#include "core/base/diagnostic.h"

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

namespace schedlab {

inline constexpr std::uint64_t maxFileBytes = 8ULL << 30U;

/// All but the first start with a byte order mark.
enum class Encoding { Utf8, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian };

/// The text of one input.
struct SourceFile {
    /// As diagnostics show it.
    std::string name;
    /// UTF-8 without a byte order mark; line ends are as they came.
    std::string text;
    /// Empty unless it is a regular file.
    std::filesystem::path path;
    Encoding encoding = Encoding::Utf8;
    /// It was found in a folder, where a file that is no manifest is not an error.
    bool fromFolder = false;
};

/// The file itself, or all YAML and JSON files below a folder in name order, without hidden ones. `-` is standard
/// input. What cannot be read adds an error.
std::vector<SourceFile> readSourceFiles(const std::string& path, Diagnostics& diagnostics,
                                        const std::stop_token& stop = {});
std::optional<SourceFile> readSourceFile(const std::string& path, Diagnostics& diagnostics,
                                         const std::stop_token& stop = {});

/// Replaces the file in one step, so that a failure leaves the old one whole. Follows symbolic links, and keeps the
/// permissions. Returns what went wrong, if anything did.
std::optional<std::string> writeFileAtomically(const std::filesystem::path& path, std::string_view text,
                                               Encoding encoding = Encoding::Utf8);

} // namespace schedlab
