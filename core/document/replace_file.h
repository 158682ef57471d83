#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace schedlab {

/// Makes or replaces a file in one step, with the parts as its content. Whatever fails, and whenever the program is
/// killed, it is the whole old file or the whole new one. Returns what went wrong, if anything did.
std::optional<std::string> replaceFile(const std::filesystem::path& path,
                                       std::initializer_list<std::string_view> parts);

} // namespace schedlab
