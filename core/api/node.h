#pragma once

#include "core/api/object.h"
#include "core/api/taint.h"

#include <vector>

namespace schedlab {

enum class ConditionStatus { True, False, Unknown };

struct ContainerImage {
    std::vector<Symbol> names;
    std::int64_t sizeBytes = 0;
};

struct Node : ObjectOf<Kind::Node> {
    bool unschedulable = false;
    std::vector<Taint> taints;
    ResourceList capacity;
    ResourceList allocatable;
    /// By type: Ready, MemoryPressure and so on.
    SymbolMap<ConditionStatus> conditions;
    std::vector<ContainerImage> images;
    Symbol kubeletVersion;
    std::vector<Symbol> declaredFeatures;
    /// That of its Ready condition.
    std::optional<Timestamp> lastHeartbeat;
    /// By key: the `timeAdded` of its NoExecute taints.
    SymbolMap<Timestamp> evictingSince;
};
using NodePtr = std::shared_ptr<const Node>;

} // namespace schedlab
