// VolumeBinding's score: how full the volumes or storage pools that a node offers would be.
#pragma once

#include "core/config/plugin_args.h"
#include "core/plugins/volumes/volume_plan.h"

namespace schedlab::volumes {

/// What the pod's waiting claims of one class ask for, and the size of what they would get on a node.
struct ClassUse {
    Symbol storageClass;
    std::int64_t requested = 0;
    std::int64_t capacity = 0;

    std::int64_t utilization() const;
};

/// Of the existing volumes in the plan. Without any, and with `countsPools`, of the CSIStorageCapacities instead.
std::vector<ClassUse> classUses(const PodClaims& claims, const Node& node, bool countsPools);
/// The mean of the classes' scores on the curve.
std::int64_t capacityScore(const std::vector<ClassUse>& uses, const std::vector<config::ShapePoint>& shape);
Explanation explainCapacityScore(const std::vector<ClassUse>& uses, const std::vector<config::ShapePoint>& shape);

} // namespace schedlab::volumes
