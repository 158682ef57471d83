#include "core/simulation/pools/pool_description.h"

#include "core/api/devices.h"
#include "core/api/node_pool.h"
#include "core/api/storage.h"
#include "core/framework/cluster.h"
#include "core/simulation/inputs.h"
#include "core/simulation/pools/machines.h"
#include "core/simulation/pools/new_nodes.h"
#include "core/simulation/unbinding.h"
#include "core/text/suggest.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace schedlab {
namespace {

struct DiskService {
    std::string_view storageClass;
    std::string_view driver;
    std::string_view zoneLabel;
    std::optional<std::int32_t> attachLimit;
};

DiskService diskServiceOf(Provider provider) {
    switch (provider) {
    case Provider::Eks:
        return {"gp3", "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone", 26};
    case Provider::Gke:
        return {"standard-rwo", "pd.csi.storage.gke.io", "topology.gke.io/zone", 127};
    case Provider::Aks:
        return {"managed-csi", "disk.csi.azure.com", "topology.disk.csi.azure.com/zone", 16};
    default:
        return {"standard", "disk.csi.example.com", "topology.kubernetes.io/zone", std::nullopt};
    }
}

bool describesMachine(const PoolDescription& pool) {
    return !pool.instanceType.empty() || !pool.arch.empty() || pool.cpus || pool.memory || pool.gpus || pool.maxPods;
}

Machine withDescribed(Machine machine, const PoolDescription& pool) {
    if (!pool.instanceType.empty())
        machine = ec2Machine(pool.instanceType).value_or(machine);
    machine.instanceType = pool.instanceType.empty() ? machine.instanceType : pool.instanceType;
    machine.arch = pool.arch.empty() ? machine.arch : pool.arch;
    machine.cpus = pool.cpus ? *pool.cpus : machine.cpus;
    machine.memoryMiB = pool.memory ? pool.memory->value() >> 20U : machine.memoryMiB;
    machine.gpus = pool.gpus ? *pool.gpus : machine.gpus;
    if (pool.maxPods)
        machine.maxPods = *pool.maxPods;
    return machine;
}

void setLabelsAndTaints(Node& node, const PoolDescription& description, const Pool& pool) {
    if (description.labels) {
        for (const auto& [key, value] : pool.labels)
            if (!isSystemLabel(key))
                node.meta.labels.erase(key);
        for (const auto& [key, value] : *description.labels)
            node.meta.labels[key] = value;
    }
    if (description.taints) {
        std::erase_if(node.taints, [&](const Taint& taint) {
            return std::ranges::count(pool.taints, taint) > 0 || std::ranges::count(*description.taints, taint) > 0;
        });
        node.taints.insert(node.taints.end(), description.taints->begin(), description.taints->end());
    }
}

NodePtr asDescribed(const Node& node, const PoolDescription& description, const Pool& pool) {
    auto changed = std::make_shared<Node>(node);
    if (describesMachine(description))
        equipNode(*changed, pool.provider, withDescribed(machineOf(node), description));
    // Nodes that are grouped by likeness would otherwise come apart, or get another name.
    if (pool.labelKey.empty() && pool.provider == Provider::None)
        changed->meta.labels[poolLabelOf(Provider::None)] = pool.name;
    setLabelsAndTaints(*changed, description, pool);
    return changed;
}

/// Pods that are pending already are ahead of the DaemonSet pods in the queue, so these nodes start up as real ones do.
void holdBackFromPendingPods(Inputs& inputs, const std::unordered_set<Symbol>& nodes) {
    if (std::ranges::none_of(inputs.objects, [](const ObjectPtr& object) {
            const auto* pod = objectCast<Pod>(object.get());
            return pod && pod->spec.nodeName.empty() && !pod->isFinished();
        }))
        return;
    for (ObjectPtr& object : inputs.objects) {
        const auto* node = objectCast<Node>(object.get());
        if (!node || !nodes.contains(node->meta.name))
            continue;
        inputs.scenario.events.push_back({nodeStartupTime, action::Cordon{node->meta.name, false}});
        object = withCordon(*node, true);
    }
}

class ClusterDescriber {
public:
    ClusterDescriber(std::vector<ObjectPtr>& objects, Diagnostics& diagnostics)
        : m_objects(objects), m_diagnostics(diagnostics) {
        for (const ObjectPtr& object : objects)
            if (object->kind != Kind::Pod)
                m_cluster.apply(ObjectChange{m_cluster.find(object->ref()), object});
        for (const ObjectPtr& object : objects)
            if (const PodPtr pod = objectCast<Pod>(object); pod && !pod->spec.nodeName.empty() && !pod->isFinished())
                putOnNode(pod);
        m_pools = findPools(m_cluster);
    }

    void apply(const PoolDescriptions& descriptions) {
        for (const PoolDescription& description : descriptions.pools) {
            if (const Pool* pool = findPool(m_pools, description.name))
                change(*pool, description);
            else
                make(description);
        }
        if (m_firstMade && !hadNodes())
            addDefaultClass(*m_firstMade);
        for (ObjectPtr& object : m_objects)
            object = revised(object);
        std::erase(m_objects, nullptr);
    }

    bool hadNodes() const {
        return std::ranges::any_of(m_pools, [](const Pool& pool) { return !pool.nodes.empty(); });
    }
    const std::unordered_set<Symbol>& madeNodes() const { return m_made; }

private:
    void putOnNode(const PodPtr& pod) {
        const auto index = static_cast<PodIndex>(m_cluster.pods().size());
        m_cluster.apply(PodChange{index,
                                  {},
                                  {std::make_shared<PodInfo>(index, pod, m_cluster.release()), PodStage::Bound,
                                   m_cluster.nodeSlot(pod->spec.nodeName)}});
    }

    void report(Severity severity, const PoolDescription& description, std::string message) {
        m_diagnostics.push_back({severity, description.location, "spec.pools", std::move(message)});
    }

    void add(const std::vector<ObjectPtr>& objects) {
        for (const ObjectPtr& object : objects) {
            m_objects.push_back(object);
            if (object->kind != Kind::Node)
                continue;
            m_cluster.apply(ObjectChange{nullptr, object});
            m_made.insert(object->meta.name);
        }
    }

    /// Without it, a pool that has no node would not be there to grow.
    void addEmptyPool(const PoolDescription& description, const std::vector<NodeOffer>& offers) {
        auto pool = std::make_shared<NodePool>();
        pool->meta.name = description.name;
        pool->location = description.location;
        for (const NodeOffer& offer : offers) {
            std::vector<ObjectPtr>& model = pool->models.emplace_back(offer.belongings);
            model.insert(model.begin(), offer.node);
        }
        m_objects.push_back(std::move(pool));
    }

    Provider providerOf(const PoolDescription& description) const {
        if (description.provider)
            return *description.provider;
        for (const Pool& pool : m_pools)
            if (pool.provider == Provider::Eks || pool.provider == Provider::Gke || pool.provider == Provider::Aks)
                return pool.provider;
        return m_firstMade                            ? providerOf(*m_firstMade)
               : ec2Machine(description.instanceType) ? Provider::Eks
                                                      : Provider::None;
    }

    /// Without any of its own: those of the cluster, or else one.
    std::vector<Symbol> zonesOf(const PoolDescription& description) const {
        std::vector<Symbol> zones = description.zones;
        for (const Pool& pool : m_pools)
            if (description.zones.empty() && pool.zones.size() > zones.size())
                zones = pool.zones;
        if (zones.empty())
            zones = m_firstMade ? zonesOf(*m_firstMade) : std::vector{Symbol("zone-a")};
        return zones;
    }

    void make(const PoolDescription& description) {
        const Machine machine = withDescribed({}, description);
        if (machine.cpus == 0 || machine.memoryMiB == 0) {
            std::vector<std::string_view> known;
            known.reserve(m_pools.size());
            for (const Pool& pool : m_pools)
                known.emplace_back(pool.name.str());
            report(Severity::Error, description,
                   fmt::format("the cluster has no pool {}, and a new one needs `cpu` and `memory`{}",
                               inQuotes(description.name.str()), didYouMean(description.name.str(), known)));
            return;
        }
        const Provider provider = providerOf(description);
        const std::vector<Symbol> zones = zonesOf(description);
        if (!m_firstMade) {
            m_firstMade = description;
            m_firstMade->provider = provider;
            m_firstMade->zones = zones;
        }
        std::vector<NodeOffer> offers(zones.size(), offerFor(description, provider, machine));
        for (std::size_t index = 0; index < zones.size(); ++index) {
            auto node = std::make_shared<Node>(*offers[index].node);
            moveToZone(*node, zones[index]);
            offers[index].node = std::move(node);
        }
        const auto count = description.nodes ? static_cast<std::size_t>(*description.nodes) : zones.size();
        if (count == 0)
            addEmptyPool(description, offers);
        const std::string stem = nodeNameStem(description.name);
        int number = 0;
        for (std::size_t made = 0; made < count; ++made) {
            Symbol name;
            while (name.empty() || m_cluster.findNode(name))
                name = Symbol(fmt::format("{}-{}", stem, ++number));
            add(nodeObjects(offers[made % offers.size()], name));
        }
    }

    /// In a real cluster it gets the disk drivers and the region of the other nodes.
    NodeOffer offerFor(const PoolDescription& description, Provider provider, const Machine& machine) const {
        auto node = std::make_shared<Node>();
        node->location = description.location;
        node->meta.labels[poolLabelOf(provider)] = description.name;
        NodeOffer offer{description.name, node};
        const auto real = std::ranges::find_if(m_pools, [](const Pool& pool) { return !pool.nodes.empty(); });
        if (real != m_pools.end()) {
            const Node& neighbour = *real->nodes.front();
            for (const auto& [key, value] : placeLabelsOf(neighbour))
                node->meta.labels[key] = value;
            offer.belongings = NodeCopier(m_cluster).copyOf(neighbour).belongings;
            std::erase_if(offer.belongings, [&](const ObjectPtr& object) {
                return object->kind == Kind::ResourceSlice || (object->kind == Kind::Pod && isControlPlane(neighbour));
            });
        } else {
            const DiskService disks = diskServiceOf(provider);
            for (const Symbol label : {Symbol(disks.zoneLabel), names::zoneLabel})
                node->meta.labels[label] = Symbol("unset");
            node->meta.labels[names::regionLabel] = Symbol("region-1");
            auto drivers = std::make_shared<CSINode>();
            drivers->location = description.location;
            drivers->drivers = {{Symbol(disks.driver), {Symbol(disks.zoneLabel)}, disks.attachLimit}};
            offer.belongings = {std::move(drivers)};
        }
        equipNode(*node, provider, machine);
        setLabelsAndTaints(*node, description, {});
        return offer;
    }

    void addDefaultClass(const PoolDescription& description) {
        const DiskService disks = diskServiceOf(providerOf(description));
        const std::vector<const StorageClass*> classes = m_cluster.all<StorageClass>();
        if (m_cluster.find<StorageClass>(Symbol(disks.storageClass)) ||
            std::ranges::any_of(classes, &StorageClass::isDefault))
            return;
        auto made = std::make_shared<StorageClass>();
        made->meta = {.name = Symbol(disks.storageClass),
                      .annotations = {{annotations::defaultStorageClass, Symbol("true")}}};
        made->location = description.location;
        made->provisioner = Symbol(disks.driver);
        made->waitsForFirstConsumer = true;
        m_objects.push_back(std::move(made));
    }

    void change(const Pool& pool, const PoolDescription& description) {
        if (!description.zones.empty() || description.provider)
            report(Severity::Error, description,
                   fmt::format("the cluster has a pool {}, whose zones and provider cannot change; describe a new pool",
                               inQuotes(pool.name.str())));
        std::vector<NodePtr> nodes = pool.nodes;
        const auto growth = static_cast<int>(description.nodes ? *description.nodes - std::ssize(nodes) : 0);
        if (growth < 0)
            shrink(pool, -growth);
        const std::vector<ObjectPtr> added = newNodes(m_cluster, {pool.name, std::max(growth, 0)});
        add(added);
        for (const ObjectPtr& object : added)
            if (const NodePtr node = objectCast<Node>(object))
                nodes.push_back(node);
        if (growth > 0 && std::ssize(nodes) < *description.nodes)
            report(Severity::Warning, description,
                   fmt::format("the NodePool {} allows no more than {} nodes", pool.name, nodes.size()));
        if (description.nodes == 0 && !pool.nodePool) {
            std::vector<NodeOffer> offers = offersOf(m_cluster, pool);
            for (NodeOffer& offer : offers)
                offer.node = asDescribed(*offer.node, description, pool);
            addEmptyPool(description, offers);
        }
        if (describesMachine(description) || description.labels || description.taints)
            for (const NodePtr& node : nodes)
                m_changed[node->meta.name] = asDescribed(*node, description, pool);
    }

    /// Each time, the node with the fewest pods in the zone with the most nodes.
    void shrink(const Pool& pool, int count) {
        std::map<Symbol, std::vector<const NodeInfo*>, Symbol::ByText> byZone;
        for (const NodePtr& node : pool.nodes)
            byZone[zoneOf(*node)].push_back(m_cluster.findNode(node->meta.name));
        for (auto& [zone, nodes] : byZone)
            std::ranges::stable_sort(nodes, std::greater{}, [](const NodeInfo* node) { return node->pods.size(); });
        for (; count > 0; --count) {
            auto& nodes =
                std::ranges::max_element(byZone, {}, [](const auto& zone) { return zone.second.size(); })->second;
            m_removed.insert(nodes.back()->name);
            nodes.pop_back();
        }
    }

    /// Null for what goes with a removed node. Its other pods wait for a new one.
    ObjectPtr revised(const ObjectPtr& object) const {
        const Symbol name = object->meta.name;
        if ((object->kind == Kind::Node || object->kind == Kind::CSINode) && m_removed.contains(name))
            return nullptr;
        if (const auto changed = m_changed.find(name); object->kind == Kind::Node && changed != m_changed.end())
            return changed->second;
        if (const auto* slice = objectCast<ResourceSlice>(object.get()); slice && m_removed.contains(slice->nodeName))
            return nullptr;
        const auto* pod = objectCast<Pod>(object.get());
        if (!pod || pod->isFinished() || !m_removed.contains(pod->spec.nodeName))
            return object;
        if (goesWithItsNode(*pod) || pod->meta.deletionTimestamp)
            return nullptr;
        return unbound(*pod);
    }

    std::vector<ObjectPtr>& m_objects;
    Diagnostics& m_diagnostics;
    Cluster m_cluster;
    /// As the objects had them.
    std::vector<Pool> m_pools;
    /// With its provider and zones settled: later pools follow it.
    std::optional<PoolDescription> m_firstMade;
    std::unordered_set<Symbol> m_made;
    std::unordered_set<Symbol> m_removed;
    std::unordered_map<Symbol, NodePtr> m_changed;
};

} // namespace

void applyPoolDescriptions(Inputs& inputs, Diagnostics& diagnostics) {
    ClusterDescriber describer(inputs.objects, diagnostics);
    describer.apply(*inputs.scenario.pools);
    const auto isDaemonSet = [](const ObjectPtr& object) { return object->kind == Kind::DaemonSet; };
    // The controllers make their pods in this order.
    if (!describer.hadNodes())
        std::ranges::stable_partition(inputs.objects, isDaemonSet);
    else if (std::ranges::any_of(inputs.objects, isDaemonSet))
        holdBackFromPendingPods(inputs, describer.madeNodes());
}

} // namespace schedlab
