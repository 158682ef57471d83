#include "core/plugins/devices/extended_resources.h"

#include "core/base/behaviour.h"
#include "core/plugins/devices/device_index.h"

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::string_view implicitResourcePrefix = "deviceclass.resource.kubernetes.io/";

class ExtendedResourceClasses final : public ClusterIndex {
public:
    explicit ExtendedResourceClasses(const Cluster& cluster) : m_cluster(cluster) { gather(); }

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        if ((after ? after : before)->kind == Kind::DeviceClass)
            gather();
    }
    const DeviceClass* find(Symbol resource) const { return m_classes.get(resource); }

private:
    /// Of the classes that name one resource the newest counts, and of those the first by name.
    void gather() {
        const auto age = [](const DeviceClass* each) {
            return each->meta.creationTimestamp.value_or(Timestamp::max());
        };
        m_classes = {};
        for (const DeviceClass* each : m_cluster.all<DeviceClass>()) {
            if (each->extendedResourceName.empty())
                continue;
            if (const DeviceClass*& chosen = m_classes[each->extendedResourceName]; !chosen || age(each) > age(chosen))
                chosen = each;
        }
    }

    const Cluster& m_cluster;
    SymbolMap<const DeviceClass*> m_classes;
};

std::int64_t sumOverContainers(const Pod& pod, Symbol resource) {
    Quantity sum;
    for (const auto* containers : {&pod.spec.initContainers, &pod.spec.containers})
        for (const Container& container : *containers)
            sum = sum + container.resources.requests.get(resource);
    return sum.value();
}

} // namespace

const DeviceClass* deviceClassFor(Symbol resource, const Cluster& cluster) {
    if (!cluster.release().has(Behaviour::DRAExtendedResource))
        return nullptr;
    if (const std::string_view name = resource.str();
        name.starts_with(implicitResourcePrefix) && cluster.release().has(Behaviour::ImplicitExtendedResources))
        return cluster.find<DeviceClass>(Symbol(name.substr(implicitResourcePrefix.size())));
    return cluster.index<ExtendedResourceClasses>().find(resource);
}

std::vector<Symbol> resourcesScoredBy(const DeviceClass& deviceClass, const Release& release) {
    if (!release.has(Behaviour::ExtendedResourcesFromDevicesScored))
        return {};
    std::vector<Symbol> resources{Symbol(fmt::format("{}{}", implicitResourcePrefix, deviceClass.meta.name))};
    if (!deviceClass.extendedResourceName.empty())
        resources.push_back(deviceClass.extendedResourceName);
    return resources;
}

bool leavesToDevices(const NodeInfo& node, Symbol resource, const Release& release) {
    const std::int64_t* allocatable = node.allocatable.scalars.find(resource);
    return !allocatable || (*allocatable == 0 && release.has(Behaviour::ImplicitExtendedResources));
}

ResourceClaimPtr extendedResourceClaim(const PodInfo& pod, const Cluster& cluster) {
    ResourceClaimSpec spec;
    for (const auto& [resource, amount] : pod.requested.scalars) {
        const DeviceClass* deviceClass = amount > 0 ? deviceClassFor(resource, cluster) : nullptr;
        if (!deviceClass)
            continue;
        const std::int64_t count = cluster.release().has(Behaviour::InitContainersReuseDevices)
                                       ? amount
                                       : sumOverContainers(*pod.pod, resource);
        spec.requests.push_back({resource, {{resource, deviceClass->meta.name, {}, count}}});
    }
    if (spec.requests.empty())
        return nullptr;
    std::ranges::sort(spec.requests, Symbol::ByText(), &DeviceRequest::name);
    const ObjectMeta& owner = pod.pod->meta;
    auto claim = std::make_shared<ResourceClaim>();
    claim->meta.ns = owner.ns;
    claim->meta.name = Symbol(owner.name.str() + "-extended-resources");
    claim->meta.owners = {{Symbol("v1"), Symbol("Pod"), owner.name, Symbol(owner.uid), true}};
    claim->location = pod.pod->location;
    claim->spec = std::make_shared<const ResourceClaimSpec>(std::move(spec));
    claim->isForExtendedResources = true;
    return claim;
}

std::shared_ptr<const DeviceCounter> DeviceCounter::forScoring(Symbol resource, const Cluster& cluster) {
    const DeviceClass* deviceClass = deviceClassFor(resource, cluster);
    if (!deviceClass || !cluster.release().has(Behaviour::ExtendedResourcesFromDevicesScored))
        return nullptr;
    auto& index = cluster.index<DeviceIndex>();
    index.refresh();
    auto counter = std::make_shared<DeviceCounter>();
    counter->m_index = &index;
    for (const DeviceSelector& selector : deviceClass->selectors)
        counter->m_selectors.push_back(&index.cacheFor(selector));
    return counter;
}

DeviceCounter::Count DeviceCounter::on(const NodeInfo& node) const {
    Count count;
    for (const DevicePool* pool : m_index->devicesOf(node.index).pools) {
        for (const PooledSlice* slice : pool->slices) {
            for (const PooledDevice& device : slice->devices) {
                const auto selects = [&](const SelectorCache* selector) {
                    return m_index->verdict(*selector, device) == SelectorVerdict::Matches;
                };
                if (!device.isUsableOn(node.node->meta) || !std::ranges::all_of(m_selectors, selects))
                    continue;
                ++count.total;
                count.allocated += m_index->use(device).holders.empty() ? 0 : 1;
            }
        }
    }
    return count;
}

} // namespace schedlab
