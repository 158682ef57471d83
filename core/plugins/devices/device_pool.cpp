#include "core/plugins/devices/device_pool.h"

#include "core/base/behaviour.h"

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace schedlab {
namespace {

std::string flawInNames(const PooledSlices& slices) {
    std::unordered_set<Symbol> seen;
    for (const PooledSlice* slice : slices)
        for (const PooledDevice& device : slice->devices)
            if (slices.size() > 1 && !seen.insert(device.device->name).second)
                return fmt::format("duplicate device name {}", device.device->name);
    return {};
}

std::string flawInCounters(const PooledSlices& slices) {
    std::unordered_map<Symbol, const CounterSet*> sets;
    for (const PooledSlice* slice : slices)
        for (const CounterSet& set : slice->slice->sharedCounters)
            if (!sets.emplace(set.name, &set).second)
                return fmt::format("duplicate counter set name {}", set.name);
    for (const PooledSlice* slice : slices) {
        for (const PooledDevice& device : slice->devices) {
            for (const CounterSet& drawn : device.device->consumesCounters) {
                const auto set = sets.find(drawn.name);
                if (set == sets.end())
                    return fmt::format("counter set {} not found", drawn.name);
                for (const auto& [counter, amount] : drawn.counters)
                    if (!set->second->counters.contains(counter))
                        return fmt::format("counter {} not found in counter set {}", counter, drawn.name);
            }
        }
    }
    return {};
}

bool needsBindingConditions(const PooledSlice* slice) {
    return std::ranges::any_of(slice->devices,
                               [](const PooledDevice& each) { return !each.device->bindingConditions.empty(); });
}

} // namespace

std::string PooledDevice::fullName() const {
    return fmt::format("{}/{}/{}", slice->driver, slice->pool, device->name);
}

DevicePool::DevicePool(PooledSlices inReach, PooledSlices whole, const Release& release)
    : driver(inReach.front()->slice->driver),
      name(inReach.front()->slice->pool),
      slices(std::move(inReach)),
      allSlices(std::move(whole)),
      isIncomplete(std::ssize(allSlices) != slices.front()->slice->resourceSliceCount) {
    const bool mustBeWhole = release.has(Behaviour::WholeDevicePools);
    isPassedOver = mustBeWhole && isIncomplete;
    if (isPassedOver)
        return;
    flaw = flawInNames(slices);
    if (flaw.empty() && release.has(Behaviour::CountersInOwnSlice))
        flaw = flawInCounters(allSlices);
    isPassedOver = mustBeWhole && !flaw.empty();
    hasBindingConditions =
        release.has(Behaviour::DRADeviceBindingConditions) && std::ranges::any_of(slices, needsBindingConditions);
    if (hasBindingConditions && !mustBeWhole)
        std::ranges::stable_partition(slices, std::not_fn(needsBindingConditions));
}

bool isInReach(const ResourceSlice& slice, const ObjectMeta& node) {
    if (slice.perDeviceNodeSelection)
        return std::ranges::any_of(slice.devices, [&](const Device& device) {
            return PooledDevice{.device = &device, .namesItsNodes = true}.isUsableOn(node);
        });
    return slice.nodeName.empty() ? !slice.nodeSelector || slice.nodeSelector->matches(node)
                                  : slice.nodeName == node.name;
}

} // namespace schedlab
