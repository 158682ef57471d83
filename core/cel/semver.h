#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab::cel {

/// A version as semver.org 2.0.0 defines it.
struct Semver {
    /// Major, minor and patch.
    std::array<std::uint64_t, 3> numbers{};
    std::vector<std::string> preRelease;
    std::string text;

    /// Nothing for any other text, and then `problem` has Kubernetes' message.
    static std::optional<Semver> parse(std::string_view text, std::string& problem);
    /// Mends a leading `v`, leading zeroes and missing parts: `v1.02` becomes `1.2.0`.
    static std::string normalize(std::string_view text);

    /// -1, 0 or 1. Build metadata does not count.
    int compare(const Semver& other) const;
};

} // namespace schedlab::cel
