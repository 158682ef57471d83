// Two ways to find out which pods can stay on a node beside the preemptor. They give the same answers.
#pragma once

#include "core/framework/post_filter_cycle.h"
#include "core/plugins/preemption/residents.h"

namespace schedlab {

/// Takes pods off a copy of the node, puts them back, and runs the filters each time, as upstream does.
class FilterTrial {
public:
    explicit FilterTrial(const PostFilterCycle& cycle) : m_cycle(cycle) {}

    /// What the filters say of the node without these pods.
    Status start(const NodeInfo& node, std::span<const Resident> evicted);
    /// Puts the pod back if the preemptor then still fits.
    bool reprieve(const Resident& pod);

private:
    const PostFilterCycle& m_cycle;
    /// As a member, it keeps its memory from one node to the next.
    NodeInfo m_node;
};

/// Only adds and subtracts requests. It needs PostFilterCycle::roomNeeded.
class RoomTrial {
public:
    explicit RoomTrial(const PostFilterCycle& cycle);

    Status start(const NodeInfo& node, std::span<const Resident> evicted);
    bool reprieve(const Resident& pod) {
        if (m_spareSlots == 0)
            return false;
        for (Amount& amount : m_amounts) {
            amount.freeWithPod = addWrapping(amount.free, pod.requested.get(amount.resource), -1);
            if (amount.needed > std::min(amount.freeWithPod, addWrapping(amount.freeWithPod, amount.nominated, -1)))
                return false;
        }
        for (Amount& amount : m_amounts)
            amount.free = amount.freeWithPod;
        --m_spareSlots;
        return true;
    }

private:
    struct Amount {
        Symbol resource;
        std::int64_t needed = 0;
        std::int64_t free = 0;
        std::int64_t freeWithPod = 0;
        /// Promised to nominated pods. The preemptor must fit both with them and without.
        std::int64_t nominated = 0;
    };

    const PostFilterCycle& m_cycle;
    /// Only its totals are right, which is all that the filters read of its pods.
    NodeInfo m_node;
    std::vector<Amount> m_amounts;
    std::int64_t m_spareSlots = 0;
};

} // namespace schedlab
