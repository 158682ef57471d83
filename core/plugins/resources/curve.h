#pragma once

#include "core/config/plugin_args.h"

namespace schedlab {

/// A profile's curve at a utilization, with its 0-10 scores stretched to 0-100. The shape has at least one point.
inline std::int64_t onCurve(const std::vector<config::ShapePoint>& shape, std::int64_t utilization) {
    const auto right = std::ranges::find_if(shape, [&](const auto& point) { return utilization <= point.utilization; });
    if (right == shape.begin() || right == shape.end())
        return std::int64_t{10} * (right == shape.end() ? shape.back() : *right).score;
    const auto left = right - 1;
    return 10 * left->score + 10 * (right->score - left->score) * (utilization - left->utilization) /
                                  (right->utilization - left->utilization);
}

} // namespace schedlab
