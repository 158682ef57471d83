#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Prefers nodes that have already pulled the pod's images, the more so the larger and more widespread they are.
class ImageLocality final : public ScorePlugin {
public:
    /// Without any, it scores all nodes alike.
    static bool hasImages(const Cluster& cluster);

    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool scoresAllAlike(const CycleState& state) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;
};

} // namespace schedlab
