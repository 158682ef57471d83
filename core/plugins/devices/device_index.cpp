#include "core/plugins/devices/device_index.h"

#include "core/base/behaviour.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace schedlab {
namespace {

void sortSlices(std::vector<const ResourceSlice*>& slices) {
    std::ranges::sort(slices, {}, [](const ResourceSlice* slice) {
        return std::tuple<std::string_view, std::string_view, std::int64_t, std::string_view>(
            slice->driver.str(), slice->pool.str(), -slice->generation, slice->meta.name.str());
    });
}

} // namespace

bool taintsDevice(const DeviceTaintRule& rule, const ResourceSlice& slice, const Device& device,
                  const Cluster& cluster) {
    const Release& release = cluster.release();
    if (!rule.taint || !(release.has(Behaviour::DRADeviceTaintRules) || release.has(Behaviour::TaintRulesNeedNoGate)))
        return false;
    if (!rule.selector)
        return true;
    const DeviceTaintRule::Selector& wanted = *rule.selector;
    const auto allows = [](Symbol name, Symbol actual) { return name.empty() || name == actual; };
    if (!allows(wanted.driver, slice.driver) || !allows(wanted.pool, slice.pool) || !allows(wanted.device, device.name))
        return false;
    const auto selects = [&](const DeviceSelector& selector) {
        const cel::Value result = runSelector(*selector, selectorInput(slice.driver, device));
        return !result.isError() && result.isTrue();
    };
    const auto* deviceClass = cluster.find<DeviceClass>(wanted.deviceClassName);
    return (wanted.deviceClassName.empty() || (deviceClass && std::ranges::all_of(deviceClass->selectors, selects))) &&
           std::ranges::all_of(wanted.selectors, selects);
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
        else if (objectCast<DeviceTaintRule>(object) || (objectCast<DeviceClass>(object) && !m_rules.empty()))
            m_allIsStale = true;
    }
}

void DeviceIndex::countSlice(const ResourceSlice& slice, bool isAdded) {
    if (slice.perDeviceNodeSelection && !release().has(Behaviour::DRAPartitionableDevices))
        return;
    const std::uint64_t key = pairKey(slice.driver, slice.pool);
    for (SliceList* list : {&m_slices[slice.nodeName], &m_pools[key].slices}) {
        if (isAdded)
            list->push_back(&slice);
        else
            std::erase(*list, &slice);
    }
    m_stalePools.insert(key);
    m_staleNodes.insert(slice.nodeName);
}

void DeviceIndex::countClaim(const ResourceClaim& claim, int sign) {
    if (!claim.allocation)
        return;
    for (const AllocatedDevice& device : claim.allocation->devices) {
        if (device.adminAccess)
            continue;
        const std::uint32_t id = idOf(device.driver, device.pool, device.device);
        DeviceUse& use = m_uses[id];
        Takers& takers = m_takers[id];
        const bool wasTaken = takers.whole > 0;
        (device.isShare && release().has(Behaviour::DRAConsumableCapacity) ? takers.shares : takers.whole) += sign;
        if (use.takenInSlice && wasTaken != (takers.whole > 0))
            *use.takenInSlice += sign;
        for (const auto& [name, amount] : device.consumedCapacity)
            use.consumed[name] = sign > 0 ? use.consumed.get(name) + amount : use.consumed.get(name) - amount;
        if (sign > 0)
            use.holders.push_back(&claim);
        else
            std::erase(use.holders, &claim);
    }
}

void DeviceIndex::refresh() {
    m_nodes.resize(std::max(m_nodes.size(), m_cluster.nodeSlots()));
    if (m_allIsStale) {
        m_rules = m_cluster.all<DeviceTaintRule>();
        for (const auto& [key, entry] : m_pools)
            m_stalePools.insert(key);
    }
    for (const std::uint64_t key : m_stalePools) {
        PoolEntry& entry = m_pools[key];
        entry.views.clear();
        entry.pooled.clear();
        sortSlices(entry.slices);
        for (const ResourceSlice* slice : entry.slices)
            m_staleNodes.insert(slice->nodeName);
    }
    if (std::exchange(m_allIsStale, false) || m_staleNodes.contains(Symbol())) {
        for (const NodeIndex node : m_cluster.nodeOrder())
            gatherPools(m_cluster.node(node));
    } else {
        for (const Symbol name : m_staleNodes)
            if (const NodeInfo* node = m_cluster.findNode(name))
                gatherPools(*node);
    }
    if (!m_staleNodes.empty()) {
        m_staleNodes = {};
        m_stalePools = {};
    }
}

void DeviceIndex::gatherPools(const NodeInfo& node) {
    SliceList slices = m_slices[node.name];
    NodeDevices& devices = m_nodes[static_cast<std::size_t>(node.index)] = {.isCommon = slices.empty()};
    for (const ResourceSlice* shared : m_slices[Symbol()]) {
        if (!isInReach(*shared, node.node->meta))
            continue;
        slices.push_back(shared);
        devices.isCommon = devices.isCommon && !shared->perDeviceNodeSelection;
    }
    sortSlices(slices);
    for (auto first = slices.begin(); first != slices.end();) {
        const auto end = std::find_if(first, slices.end(), [&](const ResourceSlice* slice) {
            return slice->driver != (*first)->driver || slice->pool != (*first)->pool;
        });
        const auto outdated = std::find_if(
            first, end, [&](const ResourceSlice* slice) { return slice->generation < (*first)->generation; });
        if (const DevicePool* pool = poolOf({first, outdated}))
            devices.pools.push_back(pool);
        first = end;
    }
    std::ranges::stable_partition(devices.pools, std::not_fn(&DevicePool::hasBindingConditions));
}

const DevicePool* DeviceIndex::poolOf(SliceList inReach) {
    const ResourceSlice& first = *inReach.front();
    PoolEntry& entry = m_pools[pairKey(first.driver, first.pool)];
    const auto [view, isNew] = entry.views.try_emplace(std::move(inReach));
    if (!isNew)
        return view->second ? &*view->second : nullptr;
    const bool looksFurther =
        release().has(Behaviour::WholeDevicePools) && std::ssize(view->first) != first.resourceSliceCount;
    if (looksFurther && entry.slices.front()->generation > first.generation)
        return nullptr;
    const auto allPooled = [&](const SliceList& slices) {
        PooledSlices list;
        for (const ResourceSlice* slice : slices)
            if (slice->generation == first.generation)
                list.push_back(pooled(entry, *slice));
        return list;
    };
    return &view->second.emplace(allPooled(view->first), allPooled(looksFurther ? entry.slices : view->first),
                                 release());
}

const PooledSlice* DeviceIndex::pooled(PoolEntry& entry, const ResourceSlice& slice) {
    const auto [found, isNew] = entry.pooled.try_emplace(&slice, PooledSlice{&slice});
    if (!isNew || (release().has(Behaviour::CountersInOwnSlice) && !slice.sharedCounters.empty()))
        return &found->second;
    found->second.devices.reserve(slice.devices.size());
    for (const Device& device : slice.devices) {
        PooledDevice made{&slice,
                          &device,
                          idOf(slice.driver, slice.pool, device.name),
                          modelOf(slice.driver, device),
                          device.allowMultipleAllocations && release().has(Behaviour::DRAConsumableCapacity),
                          !device.consumesCounters.empty() && release().has(Behaviour::DRAPartitionableDevices),
                          slice.perDeviceNodeSelection};
        if (release().has(Behaviour::DRADeviceTaints))
            made.taints = device.taints;
        for (const DeviceTaintRule* rule : m_rules)
            if (taintsDevice(*rule, slice, device, m_cluster))
                made.taints.push_back(*rule->taint);
        if (const auto earlier = std::exchange(m_uses[made.id].takenInSlice, found->second.taken))
            *earlier = std::numeric_limits<std::int32_t>::min() / 2;
        *found->second.taken += isTaken(made) ? 1 : 0;
        found->second.devices.push_back(std::move(made));
    }
    const std::vector<PooledDevice>& devices = found->second.devices;
    found->second.isUniform = !devices.empty() && std::ranges::all_of(devices, [&](const PooledDevice& each) {
        return each.model == devices.front().model && !each.isShared && each.taints.empty() && !each.hasCounters &&
               !each.namesItsNodes;
    });
    return &found->second;
}

std::vector<const PooledDevice*> DeviceIndex::usableOn(const NodeInfo& node) const {
    std::vector<const PooledDevice*> devices;
    for (const DevicePool* pool : devicesOf(node.index).pools) {
        if (pool->isPassedOver)
            continue;
        for (const PooledSlice* slice : pool->slices)
            for (const PooledDevice& device : slice->devices)
                if (device.isUsableOn(node.node->meta))
                    devices.push_back(&device);
    }
    return devices;
}

std::uint32_t DeviceIndex::idOf(Symbol driver, Symbol pool, Symbol device) {
    const auto [entry, isNew] = m_ids[pairKey(driver, pool)].try_emplace(device, m_uses.size());
    if (isNew) {
        m_takers.emplace_back();
        m_uses.emplace_back();
    }
    return entry->second;
}

std::uint32_t DeviceIndex::modelOf(Symbol driver, const Device& device) {
    std::string key = fmt::format("{} {}", driver.id(), device.allowMultipleAllocations);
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

std::vector<const ResourceClaim*> DeviceIndex::holders(const PooledDevice& device) const {
    std::vector<const ResourceClaim*> claims = use(device).holders;
    std::ranges::sort(claims, {}, [](const ResourceClaim* claim) { return claim->meta.key(); });
    claims.erase(std::unique(claims.begin(), claims.end()), claims.end());
    return claims;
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
