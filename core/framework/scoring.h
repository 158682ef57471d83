// What several Score plugins share.
#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

enum class Better { Higher, Lower };

/// Scales the scores so that the highest becomes 100, or with Better::Lower becomes 0.
void normalizeByHighest(std::span<std::int64_t> scores, Better better);
/// The line of working for that, for the node being explained.
std::string explainNormalizeByHighest(const ScoreContext& context, Better better);

/// `part * 100 / whole` in Go's arithmetic, which wraps on overflow.
constexpr std::int64_t percentOf(std::int64_t part, std::int64_t whole) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(part) * 100U) / whole;
}

/// Upstream's error for a Filter or Score whose PreFilter or PreScore is disabled.
Status missingState(std::string_view prefix, std::string_view key);

} // namespace schedlab
