#include "core/plugins/devices/device_sharing.h"

#include "core/base/behaviour.h"

#include <algorithm>

namespace schedlab {
namespace {

std::optional<Quantity> roundedUp(Quantity wanted, const DeviceCapacity& capacity) {
    if (!capacity.validValues.empty()) {
        const auto next = std::ranges::lower_bound(capacity.validValues, wanted);
        return next == capacity.validValues.end() ? std::nullopt : std::optional(*next);
    }
    if (!capacity.min)
        return wanted;
    Quantity amount = std::max(wanted, *capacity.min);
    // Steps are counted in whole units.
    if (capacity.step && wanted >= *capacity.min) {
        const std::int64_t step = capacity.step->value();
        const std::int64_t over =
            (Quantity::fromValue(wanted.value()) - Quantity::fromValue(capacity.min->value())).value() % step;
        amount = Quantity::fromValue(wanted.value()) + Quantity::fromValue(over == 0 ? 0 : step - over);
    }
    return capacity.max && amount > *capacity.max ? std::nullopt : std::optional(amount);
}

bool isOverdrawn(const CounterSet& set) {
    return std::ranges::any_of(set.counters, [](const auto& counter) { return counter.second < Quantity(); });
}

Quantity counterIn(const std::vector<CounterSet>& sets, Symbol set, Symbol counter) {
    const auto found = std::ranges::find(sets, set, &CounterSet::name);
    return found == sets.end() ? Quantity() : found->counters.get(counter);
}

} // namespace

std::optional<ResourceList> shareOf(const Device& device, const ResourceList& requested) {
    if (std::ranges::any_of(requested,
                            [&](const auto& entry) { return !device.writtenCapacity.contains(entry.first); }))
        return std::nullopt;
    ResourceList share;
    share.reserve(device.writtenCapacity.size());
    for (const auto& [name, capacity] : device.writtenCapacity) {
        const Quantity* wanted = requested.find(name);
        const std::optional<Quantity> amount =
            wanted ? roundedUp(*wanted, capacity) : capacity.byDefault.value_or(capacity.value);
        if (!amount)
            return std::nullopt;
        share[name] = *amount;
    }
    return share;
}

Symbol exhaustedCapacity(const Device& device, const ResourceList& share, const ResourceList& consumed) {
    for (const auto& [name, capacity] : device.writtenCapacity)
        if (consumed.get(name) + share.get(name) > capacity.value)
            return name;
    return {};
}

CounterLedger::CounterLedger(const DevicePool& pool, const PooledDevice& device, const DeviceIndex& index)
    : m_pool(&pool) {
    if (!index.release().has(Behaviour::CountersInOwnSlice))
        m_slice = device.slice;
    const bool sharesCount = index.release().has(Behaviour::SharesHoldCounters);
    for (const PooledSlice* slice : pool.allSlices) {
        if (m_slice && m_slice != slice->slice)
            continue;
        m_left.insert(m_left.end(), slice->slice->sharedCounters.begin(), slice->slice->sharedCounters.end());
        for (const PooledDevice& other : slice->devices)
            if (other.hasCounters && (index.isTaken(other) || (sharesCount && index.hasShares(other))))
                m_allocated.push_back(&other);
    }
    for (const PooledDevice* other : m_allocated)
        add(*other->device, -1);
}

void CounterLedger::add(const Device& device, int sign) {
    for (const CounterSet& drawn : device.consumesCounters) {
        const auto set = std::ranges::find(m_left, drawn.name, &CounterSet::name);
        for (const auto& [name, amount] : drawn.counters) {
            if (set == m_left.end() || !set->counters.contains(name))
                continue;
            Quantity& left = set->counters[name];
            left = sign > 0 ? left + amount : left - amount;
        }
    }
}

bool CounterLedger::draw(const Device& device) {
    add(device, -1);
    const bool isCovered = std::ranges::none_of(m_left, isOverdrawn);
    if (!isCovered)
        giveBack(device);
    return isCovered;
}

std::vector<const PooledDevice*> CounterLedger::rivalsOf(const Device& device) const {
    std::vector<const PooledDevice*> rivals;
    std::ranges::copy_if(m_allocated, std::back_inserter(rivals), [&](const PooledDevice* other) {
        for (const CounterSet& drawn : device.consumesCounters)
            for (const auto& [name, amount] : drawn.counters)
                if (amount > counterIn(m_left, drawn.name, name) &&
                    !counterIn(other->device->consumesCounters, drawn.name, name).isZero())
                    return true;
        return false;
    });
    return rivals;
}

} // namespace schedlab
