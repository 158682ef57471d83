#pragma once

#include "core/plugins/devices/allocator.h"
#include "core/plugins/devices/device_sharing.h"

namespace schedlab {

/// The devices that a search has picked so far, and the rules by which it may add one. Where a release forgets to
/// give something back when its search retreats, so does this, as that decides which devices are found.
class SearchLedger {
public:
    enum class Verdict { Added, Unavailable, BreaksConstraint };

    SearchLedger(const AllocationProblem& problem, std::vector<DevicePick>& picks);

    /// No claim, and no earlier pick, has the whole device.
    bool isFree(const DevicePick& wanted) const;
    /// The share that the choice would take, if the device has room for it.
    std::optional<ResourceList> roomFor(const ResolvedChoice& choice, const PooledDevice& device) const;
    /// `ordinal` counts the devices that its request has already.
    Verdict add(DevicePick pick, std::size_t ordinal);
    void removeLast();

private:
    struct Held {
        std::size_t constraint = 0;
        const ResolvedRequest* request = nullptr;
        const DeviceAttribute* value = nullptr;
    };

    CounterLedger& countersOf(const DevicePick& pick);
    bool isInUse(const PooledDevice& device) const;
    bool meets(std::size_t constraint, const DevicePick& wanted);
    void forget(std::size_t constraint, const ResolvedRequest* request);
    Verdict check(const DevicePick& pick, std::size_t ordinal);

    const AllocationProblem& m_problem;
    const Release& m_release;
    std::vector<DevicePick>& m_picks;
    /// The picks that drew on counters, counted from 1.
    std::vector<std::size_t> m_drewCounters;
    std::vector<CounterLedger> m_counters;
    /// For distinctAttribute: the values that a new device must differ from.
    std::vector<Held> m_held;
};

} // namespace schedlab
