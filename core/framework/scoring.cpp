#include "core/framework/scoring.h"
#include "core/base/vectorised.h"

namespace schedlab {
namespace {

std::int64_t highestOf(std::span<const std::int64_t> scores) {
    return std::max<std::int64_t>(highestVectorised(scores), 0);
}

std::int64_t scaledByHighest(std::int64_t score, std::int64_t highest, Better better) {
    const std::int64_t scaled = highest == 0 ? 0 : percentOf(score, highest);
    return better == Better::Lower ? maxNodeScore - scaled : scaled;
}

} // namespace

void normalizeByHighest(std::span<std::int64_t> scores, Better better) {
    const std::int64_t highest = highestOf(scores);
    if (highest == 0) {
        std::ranges::fill(scores, scaledByHighest(0, highest, better));
        return;
    }
    for (std::int64_t& score : scores)
        score = scaledByHighest(score, highest, better);
}

std::string explainNormalizeByHighest(const ScoreContext& context, Better better) {
    const std::int64_t highest = highestOf(context.raw);
    const std::int64_t raw = context.raw[context.position];
    const std::int64_t result = scaledByHighest(raw, highest, better);
    if (highest == 0)
        return fmt::format("0 on every node, so normalized = {}", result);
    return fmt::format("{}100 × {} / {} (the highest) = {}", better == Better::Lower ? "100 − " : "", raw, highest,
                       result);
}

Status missingState(std::string_view prefix, std::string_view key) {
    return Status::error(fmt::format("{} \"{}\" from cycleState: not found", prefix, key));
}

} // namespace schedlab
