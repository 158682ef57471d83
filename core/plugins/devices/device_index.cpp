#include "core/plugins/devices/device_index.h"

#include <algorithm>
#include <tuple>

namespace schedlab {

std::string PooledDevice::fullName() const {
    return fmt::format("{}/{}/{}", slice->driver, slice->pool, device->name);
}

DeviceIndex::DeviceIndex(const Cluster& cluster) : m_cluster(cluster) {
    for (const ResourceSlice* slice : cluster.all<ResourceSlice>())
        countSlice(*slice, true);
    for (const ResourceClaim* claim : cluster.all<ResourceClaim>())
        countClaim(*claim, 1);
}

void DeviceIndex::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    for (const auto& [object, sign] : {std::pair{before.get(), -1}, std::pair{after.get(), 1}}) {
        if (const auto* slice = objectCast<ResourceSlice>(object))
            countSlice(*slice, sign > 0);
        else if (const auto* claim = objectCast<ResourceClaim>(object))
            countClaim(*claim, sign);
        else if (const auto* node = objectCast<Node>(object))
            m_staleNodes.insert(node->meta.name);
    }
}

void DeviceIndex::countSlice(const ResourceSlice& slice, bool isAdded) {
    if (isAdded)
        m_slices[slice.nodeName].push_back(&slice);
    else
        std::erase(m_slices[slice.nodeName], &slice);
    m_staleNodes.insert(slice.nodeName);
    m_allNodesAreStale |= slice.nodeName.empty();
}

void DeviceIndex::countClaim(const ResourceClaim& claim, int sign) {
    if (!claim.allocation)
        return;
    for (const AllocatedDevice& device : claim.allocation->devices) {
        if (device.adminAccess)
            continue;
        const std::uint32_t id = idOf(device.driver, device.pool, device.device);
        m_takenBy[id] += sign;
        m_holders[id] = sign > 0 ? &claim : nullptr;
    }
}

void DeviceIndex::refresh() {
    m_pools.resize(std::max(m_pools.size(), m_cluster.nodeSlots()));
    if (std::exchange(m_allNodesAreStale, false)) {
        for (const NodeIndex node : m_cluster.nodeOrder())
            gatherPools(m_cluster.node(node));
    } else {
        for (const Symbol name : m_staleNodes)
            if (const NodeInfo* node = m_cluster.findNode(name))
                gatherPools(*node);
    }
    if (!m_staleNodes.empty())
        m_staleNodes = {};
}

void DeviceIndex::gatherPools(const NodeInfo& node) {
    SliceList slices = m_slices[node.name];
    for (const ResourceSlice* shared : m_slices[Symbol()])
        if (!shared->nodeSelector || shared->nodeSelector->matches(node.node->meta))
            slices.push_back(shared);
    std::ranges::sort(slices, {}, [](const ResourceSlice* slice) {
        return std::tuple<std::string_view, std::string_view, std::int64_t, std::string_view>(
            slice->driver.str(), slice->pool.str(), -slice->generation, slice->meta.name.str());
    });
    std::vector<DevicePool>& pools = m_pools[static_cast<std::size_t>(node.index)];
    pools.clear();
    for (auto first = slices.begin(); first != slices.end();) {
        const auto end = std::find_if(first, slices.end(), [&](const ResourceSlice* slice) {
            return slice->driver != (*first)->driver || slice->pool != (*first)->pool;
        });
        const auto outdated = std::find_if(
            first, end, [&](const ResourceSlice* slice) { return slice->generation < (*first)->generation; });
        pools.push_back(makePool({first, outdated}));
        first = end;
    }
}

DevicePool DeviceIndex::makePool(std::span<const ResourceSlice* const> slices) {
    DevicePool pool{slices[0]->driver, slices[0]->pool, std::ssize(slices) != slices[0]->resourceSliceCount};
    std::unordered_set<Symbol> names;
    for (const ResourceSlice* slice : slices) {
        for (const Device& device : slice->devices) {
            if (slices.size() > 1 && !names.insert(device.name).second && pool.duplicate.empty())
                pool.duplicate = device.name;
            pool.devices.push_back(
                {slice, &device, idOf(pool.driver, pool.name, device.name), modelOf(pool.driver, device)});
        }
    }
    return pool;
}

std::uint32_t DeviceIndex::idOf(Symbol driver, Symbol pool, Symbol device) {
    const auto [entry, isNew] = m_ids[pairKey(driver, pool)].try_emplace(device, m_takenBy.size());
    if (isNew) {
        m_takenBy.push_back(0);
        m_holders.push_back(nullptr);
    }
    return entry->second;
}

std::uint32_t DeviceIndex::modelOf(Symbol driver, const Device& device) {
    std::string key = std::to_string(driver.id());
    for (const auto& [name, value] : device.attributes)
        fmt::format_to(std::back_inserter(key), " {}:{}:{}", name.id(), static_cast<int>(value.type), value.text.id());
    for (const auto& [name, amount] : device.capacity)
        fmt::format_to(std::back_inserter(key), " {}={}", name.id(), amount.toString());
    const auto [entry, isNew] = m_modelNumbers.try_emplace(std::move(key), m_models.size());
    if (isNew)
        m_models.emplace_back();
    return entry->second;
}

const SelectorCache& DeviceIndex::cacheFor(const DeviceSelector& selector) {
    SelectorCache& cache = m_selectors[selector->source()];
    if (!cache.selector)
        cache.selector = selector; // The key refers to its source.
    if (cache.verdicts.size() < m_models.size())
        cache.verdicts = std::vector<std::atomic<SelectorVerdict>>(m_models.size() * 2);
    return cache;
}

const ResourceClaim* DeviceIndex::holder(const PooledDevice& device) const {
    if (m_holders[device.id] || !isTaken(device))
        return m_holders[device.id];
    // The input gave the device to several claims, and one of them has let go.
    const auto isThisDevice = [&](const AllocatedDevice& held) {
        return !held.adminAccess && held.device == device.device->name && held.pool == device.slice->pool &&
               held.driver == device.slice->driver;
    };
    for (const ResourceClaim* claim : m_cluster.all<ResourceClaim>())
        if (claim->allocation && std::ranges::any_of(claim->allocation->devices, isThisDevice))
            return claim;
    return nullptr;
}

const cel::Value& DeviceIndex::input(const PooledDevice& device) const {
    Model& model = m_models[device.model];
    std::call_once(model.isMade, [&] { model.input = selectorInput(device.slice->driver, *device.device); });
    return model.input;
}

SelectorVerdict DeviceIndex::evaluate(const SelectorCache& cache, const PooledDevice& device) const {
    const cel::Value result = runSelector(*cache.selector, input(device));
    SelectorVerdict verdict = SelectorVerdict::Fails;
    if (!result.isError())
        verdict = result.isTrue() ? SelectorVerdict::Matches : SelectorVerdict::Differs;
    cache.verdicts[device.model].store(verdict, std::memory_order_relaxed);
    return verdict;
}

} // namespace schedlab
