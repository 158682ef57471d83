#pragma once

#include <cstdint>
#include <cstring>
#include <span>

namespace schedlab {

/// Most plugins give every node the same score, and comparing memory finds that out many times as fast as a loop.
inline bool isUniform(std::span<const std::int64_t> scores) {
    return !scores.empty() && std::memcmp(scores.data(), scores.data() + 1, scores.subspan(1).size_bytes()) == 0;
}

} // namespace schedlab
