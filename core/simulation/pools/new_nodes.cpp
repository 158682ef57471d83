#include "core/simulation/pools/new_nodes.h"

#include "core/api/decode/validation.h"
#include "core/api/devices.h"
#include "core/api/node_conditions.h"
#include "core/api/storage.h"
#include "core/framework/world.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/pools/karpenter.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <unordered_set>

namespace schedlab {
namespace {

std::vector<const Node*> nodesOfCommonestMachine(const Pool& pool) {
    std::map<Symbol, std::vector<const Node*>, Symbol::ByText> byType;
    for (const NodePtr& node : pool.nodes)
        byType[instanceTypeOf(*node)].push_back(node.get());
    return std::ranges::max_element(byType, {}, [](const auto& entry) { return entry.second.size(); })->second;
}

bool isHealthy(const Node* node) {
    return readiness(*node) == ConditionStatus::True && std::ranges::none_of(node->taints, isStateTaint);
}

std::vector<NodeOffer> offersOfNodeGroup(const Cluster& cluster, const Pool& pool) {
    std::vector<const Node*> models = nodesOfCommonestMachine(pool);
    std::ranges::stable_partition(models, isHealthy);
    std::unordered_map<Symbol, std::size_t> nodesWithLabel;
    for (const Node* model : models)
        for (const auto& [key, value] : model->meta.labels)
            ++nodesWithLabel[key];
    const NodeCopier copier(cluster);
    std::vector<NodeOffer> offers;
    for (const Symbol zone : pool.zones.empty() ? std::vector{Symbol()} : pool.zones) {
        const auto local = std::ranges::find(models, zone, [](const Node* node) { return zoneOf(*node); });
        NodeOffer& offer = offers.emplace_back(copier.copyOf(local == models.end() ? *models.front() : **local));
        auto node = std::make_shared<Node>(*offer.node);
        for (const auto& [key, value] : offer.node->meta.labels)
            if (nodesWithLabel[key] * 2 <= models.size() && !isSystemLabel(key))
                node->meta.labels.erase(key);
        if (pool.provider == Provider::None && pool.labelKey.empty())
            node->meta.labels[poolLabelOf(Provider::None)] = pool.name;
        node->taints = pool.taints;
        moveToZone(*node, zone);
        offer.pool = pool.name;
        offer.node = std::move(node);
    }
    return offers;
}

/// Of the pool's own machines the largest. A pool without nodes gets the one nearest to 8 CPUs and 32 GiB.
std::vector<NodeOffer> offersOfNodePool(const Cluster& cluster, const Pool& pool) {
    std::vector<NodeOffer> offers = KarpenterLauncher(cluster, pool).offersFor(nullptr);
    if (offers.empty())
        return {};
    const auto distance = [&](const NodeOffer& offer) {
        const Resources has = Resources::from(offer.node->allocatable);
        return pool.nodes.empty() ? std::pair(std::abs(has.milliCpu - 8000), std::abs(has.memory - (30LL << 30U)))
                                  : std::pair<std::int64_t, long long>(-has.milliCpu, -has.memory);
    };
    const NodePtr best = std::ranges::min_element(offers, {}, distance)->node;
    std::erase_if(offers, [&](const NodeOffer& offer) {
        return offer.node->allocatable != best->allocatable || instanceTypeOf(*offer.node) != instanceTypeOf(*best);
    });
    return offers;
}

void keepToZone(std::vector<NodeOffer>& offers, Symbol zone, const Pool& pool) {
    auto moved = std::make_shared<Node>(*offers.front().node);
    moveToZone(*moved, zone);
    if (!pool.nodePool)
        offers.push_back({pool.name, std::move(moved), offers.front().belongings});
    std::erase_if(offers, [&](const NodeOffer& offer) { return zoneOf(*offer.node) != zone; });
}

} // namespace

std::vector<NodeOffer> offersOf(const Cluster& cluster, const Pool& pool) {
    if (pool.nodePool)
        return offersOfNodePool(cluster, pool);
    if (pool.models.empty())
        return offersOfNodeGroup(cluster, pool);
    std::vector<NodeOffer> offers;
    offers.reserve(pool.models.size());
    for (const std::vector<ObjectPtr>& model : pool.models)
        offers.push_back({pool.name, objectCast<Node>(model.front()), {model.begin() + 1, model.end()}});
    return offers;
}

std::vector<ObjectPtr> newNodes(const Cluster& cluster, const change::AddNodes& change) {
    const std::vector<Pool> pools = findPools(cluster);
    const Pool* pool = findPool(pools, change.pool);
    std::vector<NodeOffer> offers = pool ? offersOf(cluster, *pool) : std::vector<NodeOffer>();
    if (!offers.empty() && !change.zone.empty())
        keepToZone(offers, change.zone, *pool);
    if (offers.empty())
        return {};
    std::unordered_map<Symbol, int> nodesInZone;
    for (const NodePtr& node : pool->nodes)
        ++nodesInZone[zoneOf(*node)];
    PoolAllowance allowance(*pool);
    NodeNamer namer(cluster);
    std::vector<ObjectPtr> objects;
    for (int made = 0; made < change.count; ++made) {
        const NodeOffer& offer = *std::ranges::min_element(
            offers, {}, [&](const NodeOffer& each) { return nodesInZone[zoneOf(*each.node)]; });
        if (!allowance.exceededBy(*offer.node).empty())
            break;
        allowance.take(*offer.node);
        ++nodesInZone[zoneOf(*offer.node)];
        std::ranges::move(nodeObjects(offer, namer.next(pool->name)), std::back_inserter(objects));
    }
    return objects;
}

NodePtr withCordon(const Node& node, bool isCordoned) {
    auto changed = std::make_shared<Node>(node);
    changed->unschedulable = isCordoned;
    changed->taints = taintsAfterChange(node, *changed);
    return changed;
}

void joinNodes(World& world, const std::vector<ObjectPtr>& objects, bool staysCordoned) {
    std::vector<Symbol> starting;
    for (const ObjectPtr& object : objects) {
        if (const auto* node = objectCast<Node>(object.get())) {
            world.put(withCordon(*node, true));
            starting.push_back(node->meta.name);
        } else if (object->kind == Kind::Pod) {
            world.createPod(objectCast<Pod>(object));
        } else {
            world.put(object);
        }
    }
    if (!staysCordoned)
        world.after(nodeStartupTime, [&world, starting] {
            for (const Symbol node : starting)
                if (const NodeInfo* info = world.cluster().findNode(node))
                    world.put(withCordon(*info->node, false));
        });
}

void removeNodes(World& world, const std::vector<Symbol>& nodes) {
    const Cluster& cluster = world.cluster();
    std::vector<PodIndex> pods;
    for (const Symbol node : nodes) {
        const NodeInfo* info = cluster.findNode(node);
        if (!info)
            continue;
        std::ranges::transform(info->pods, std::back_inserter(pods), &PodInfo::index);
        world.remove({Kind::Node, {}, node});
        if (cluster.find<CSINode>(node))
            world.remove({Kind::CSINode, {}, node});
    }
    const std::unordered_set<Symbol> removed(nodes.begin(), nodes.end());
    for (const ResourceSlice* slice : cluster.all<ResourceSlice>())
        if (removed.contains(slice->nodeName))
            world.remove(slice->ref());
    std::ranges::sort(pods);
    for (const PodIndex pod : pods)
        collectPod(world, pod);
}

std::string growCommand(const Pool& pool, const change::AddNodes& change) {
    const Symbol name = pool.labels.get(pool.labelKey);
    std::vector<Symbol> zones = pool.zones;
    const bool isNewZone = !change.zone.empty() && std::ranges::count(zones, change.zone) == 0;
    if (isNewZone)
        zones.push_back(change.zone);
    // A valid label value needs no quotes.
    const auto isPlain = [](Symbol word) { return !word.empty() && labelValueProblem(word.str()).empty(); };
    if (!isPlain(name) || !std::ranges::all_of(zones, isPlain) || (isNewZone && pool.provider != Provider::Gke))
        return {};
    const std::int64_t size = std::ssize(pool.nodes) + change.count;
    switch (pool.provider) {
    case Provider::Eks:
        return fmt::format(R"(aws eks update-nodegroup-config --cluster-name "$CLUSTER" --nodegroup-name {} )"
                           "--scaling-config desiredSize={}",
                           name, size);
    case Provider::Eksctl:
        return fmt::format(R"(eksctl scale nodegroup --cluster "$CLUSTER" --name {} --nodes {})", name, size);
    case Provider::Aks:
        return fmt::format(R"(az aks nodepool scale --resource-group "$RESOURCE_GROUP" --cluster-name "$CLUSTER" )"
                           "--name {} --node-count {}",
                           name, size);
    case Provider::Gke: {
        if (isNewZone)
            return fmt::format(R"(gcloud container node-pools update {} --cluster "$CLUSTER" --node-locations {})",
                               name, fmt::join(zones, ","));
        // Its number is for each zone.
        const std::int64_t spread = std::max<std::int64_t>(std::ssize(zones), 1);
        const std::int64_t inZone =
            std::ranges::count(pool.nodes, change.zone, [](const NodePtr& node) { return zoneOf(*node); });
        return fmt::format(R"(gcloud container clusters resize "$CLUSTER" --node-pool {} --num-nodes {})", name,
                           change.zone.empty() ? (size + spread - 1) / spread : inZone + change.count);
    }
    default:
        return {};
    }
}

std::string growCommand(const Pool& pool, std::span<const change::AddNodes> additions) {
    std::map<Symbol, int, Symbol::ByText> byZone;
    change::AddNodes total{pool.name, 0};
    for (const change::AddNodes& each : additions) {
        byZone[each.zone] += each.count;
        total.count += each.count;
    }
    if (byZone.size() == 1)
        total.zone = byZone.begin()->first;
    if (pool.provider != Provider::Gke)
        return growCommand(pool, total);
    // GKE takes one size for all zones, which must do for the zone that needs the most.
    std::int64_t largest =
        (std::ssize(pool.nodes) + total.count - 1) / std::max<std::int64_t>(std::ssize(pool.zones), 1);
    change::AddNodes deciding = total;
    for (const auto& [zone, count] : byZone) {
        const std::int64_t size =
            count + std::ranges::count(pool.nodes, zone, [](const NodePtr& node) { return zoneOf(*node); });
        if (!zone.empty() && size > largest) {
            largest = size;
            deciding = {pool.name, count, zone};
        }
    }
    return growCommand(pool, deciding);
}

void setGrowCommands(std::vector<Change>& changes, std::span<const Pool> pools) {
    std::unordered_map<Symbol, std::pair<std::vector<change::AddNodes>, change::AddNodes*>> byPool;
    for (Change& each : changes) {
        auto* nodes = std::get_if<change::AddNodes>(&each);
        if (!nodes || !findPool(pools, nodes->pool))
            continue;
        nodes->command.clear();
        byPool[nodes->pool].first.push_back(*nodes);
        byPool[nodes->pool].second = nodes;
    }
    for (const auto& [pool, entry] : byPool)
        entry.second->command = growCommand(*findPool(pools, pool), entry.first);
}

} // namespace schedlab
