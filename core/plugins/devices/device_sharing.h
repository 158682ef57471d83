// The two ways in which claims share hardware: a device's capacity, and counters that several devices draw on.
#pragma once

#include "core/plugins/devices/device_index.h"

namespace schedlab {

/// What a request takes of each capacity of the device, rounded up by its policy. None if the device lacks a
/// capacity that the request names, or the policy allows no such amount.
std::optional<ResourceList> shareOf(const Device& device, const ResourceList& requested);

/// The first capacity of which too little is left for that share; empty if there is room.
Symbol exhaustedCapacity(const Device& device, const ResourceList& share, const ResourceList& consumed);

/// What is left of the counters that one device draws on: those of its slice, or on later releases of its pool.
class CounterLedger {
public:
    /// Starts from what the allocated claims leave.
    CounterLedger(const DevicePool& pool, const PooledDevice& device, const DeviceIndex& index);

    bool covers(const DevicePool& pool, const PooledDevice& device) const {
        return &pool == m_pool && (!m_slice || m_slice == device.slice);
    }
    /// Takes what the device needs, unless any counter would then be overdrawn.
    bool draw(const Device& device);
    void giveBack(const Device& device) { add(device, 1); }
    /// The allocated devices that hold a counter of which too little is left for this one.
    std::vector<const PooledDevice*> rivalsOf(const Device& device) const;

private:
    void add(const Device& device, int sign);

    const DevicePool* m_pool;
    const ResourceSlice* m_slice = nullptr;
    std::vector<CounterSet> m_left;
    std::vector<const PooledDevice*> m_allocated;
};

} // namespace schedlab
