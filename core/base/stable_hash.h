#pragma once

#include <cstdint>
#include <string_view>

namespace schedlab {

/// The same on every machine and in every release, unlike std::hash. Not for secrets.
constexpr std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0) {
    std::uint64_t hash = 0xcbf29ce484222325U ^ seed;
    for (const char character : text)
        hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001b3U;
    // FNV-1a alone leaves texts that differ in their last character close together.
    hash = (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29U);
}

} // namespace schedlab
