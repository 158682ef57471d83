#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Higher priority first; then whoever has waited longest.
class PrioritySort final : public QueueSortPlugin {
public:
    bool less(const PodRecord& left, const PodRecord& right) const override {
        if (left.info->priority != right.info->priority)
            return left.info->priority > right.info->priority;
        return left.queuedAt < right.queuedAt;
    }
};

} // namespace schedlab
