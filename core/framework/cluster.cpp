#include "core/framework/cluster.h"
#include <limits>
#include <utility>

namespace schedlab {
namespace {

/// Upstream groups nodes by region and zone, and lets the deprecated labels win.
std::uint64_t zoneKey(const Node& node) {
    const auto label = [&](Symbol deprecated, Symbol current) {
        const Symbol* value = node.meta.labels.find(deprecated);
        return value ? *value : node.meta.labels.get(current);
    };
    return pairKey(label(names::betaRegionLabel, names::regionLabel), label(names::betaZoneLabel, names::zoneLabel));
}

/// Numbers the zones, so that ordering the nodes reads no labels.
class NodeZoneIndex final : public ClusterIndex {
public:
    explicit NodeZoneIndex(const Cluster& cluster) : m_cluster(cluster) {
        for (NodeIndex index = 0; std::cmp_less(index, cluster.nodeSlots()); ++index)
            if (const NodeInfo& info = cluster.node(index); info.node)
                file(info);
    }

    void objectChanged(const ObjectPtr& /*before*/, const ObjectPtr& after) override {
        if (after && after->kind == Kind::Node)
            file(*m_cluster.findNode(after->meta.name));
    }

    std::size_t zoneCount() const { return m_numbers.size(); }
    std::size_t zoneOf(const NodeInfo& node) const { return m_zones[static_cast<std::size_t>(node.index)]; }

private:
    void file(const NodeInfo& node) {
        m_zones.resize(m_cluster.nodeSlots());
        m_zones[static_cast<std::size_t>(node.index)] =
            m_numbers.try_emplace(zoneKey(*node.node), m_numbers.size()).first->second;
    }

    const Cluster& m_cluster;
    std::unordered_map<std::uint64_t, std::size_t> m_numbers;
    /// By NodeIndex.
    std::vector<std::size_t> m_zones;
};

class PodNameIndex final : public ClusterIndex {
public:
    explicit PodNameIndex(const Cluster& cluster) {
        m_pods.reserve(cluster.pods().size());
        cluster.forEachPod([this](const PodRecord& record) { m_pods[keyOf(record)] = record.info->index; });
    }

    void podChanged(const PodRecord& before, const PodRecord& after) override {
        if (!before.info && after.info)
            m_pods[keyOf(after)] = after.info->index;
        else if (before.info && !after.info)
            m_pods.erase(keyOf(before));
    }

    PodIndex find(Symbol ns, Symbol name) const {
        const auto found = m_pods.find(pairKey(ns, name));
        return found == m_pods.end() ? noPod : found->second;
    }

private:
    static std::uint64_t keyOf(const PodRecord& record) {
        return pairKey(record.info->pod->meta.ns, record.info->pod->meta.name);
    }

    std::unordered_map<std::uint64_t, PodIndex> m_pods;
};

} // namespace

void Cluster::apply(const ClusterChange& change) {
    if (const auto* pod = std::get_if<PodChange>(&change))
        replacePod(pod->pod, pod->before, pod->after);
    else
        replaceObject(std::get<ObjectChange>(change).before, std::get<ObjectChange>(change).after);
}

void Cluster::revert(const ClusterChange& change) {
    if (const auto* pod = std::get_if<PodChange>(&change))
        replacePod(pod->pod, pod->after, pod->before);
    else
        replaceObject(std::get<ObjectChange>(change).after, std::get<ObjectChange>(change).before);
}

void Cluster::replacePod(PodIndex index, const PodRecord& before, const PodRecord& after) {
    const auto slot = static_cast<std::size_t>(index);
    if (slot >= m_pods.size())
        m_pods.resize(slot + 1);
    const auto at = [this](NodeIndex node) -> NodeInfo& { return m_nodes[static_cast<std::size_t>(node)]; };

    if (before.node != after.node || before.info != after.info) {
        if (before.isOnNode())
            at(before.node).removePod(*before.info);
        if (after.isOnNode())
            at(after.node).addPod(*after.info);
    }
    if (before.nominatedNode != noNode)
        std::erase(at(before.nominatedNode).nominatedPods, before.info.get());
    if (after.nominatedNode != noNode) {
        auto& nominated = at(after.nominatedNode).nominatedPods;
        nominated.insert(std::ranges::lower_bound(nominated, index, {}, &PodInfo::index), after.info.get());
    }

    m_nominations += int{after.nominatedNode != noNode} - int{before.nominatedNode != noNode};
    m_pods[slot] = after;
    for (const auto& [type, each] : m_indexes)
        each->podChanged(before, after);
}

void Cluster::replaceObject(const ObjectPtr& before, const ObjectPtr& after) {
    const Object& object = after ? *after : *before;
    auto& [byKey, sorted] = m_objects[static_cast<std::size_t>(object.kind)];
    const std::pair<std::string_view, std::string_view> textKey{object.meta.ns.str(), object.meta.name.str()};
    if (after) {
        byKey[pairKey(object.meta.ns, object.meta.name)] = after;
        sorted.insert_or_assign(sorted.end(), textKey, after.get()); // They mostly come in order.
    } else {
        byKey.erase(pairKey(object.meta.ns, object.meta.name));
        sorted.erase(textKey);
    }
    if (object.kind == Kind::Node) {
        m_nodes[static_cast<std::size_t>(nodeSlot(object.meta.name))].setNode(objectCast<Node>(after));
        m_nodeOrderIsStale = m_nodeOrderIsStale || !before || !after || before->meta.labels != after->meta.labels;
    }
    for (const auto& [type, each] : m_indexes)
        each->objectChanged(before, after);
}

void Cluster::reserveNodes(std::size_t count) {
    m_nodes.reserve(count);
    m_nodeSlots.reserve(count);
    m_objects[static_cast<std::size_t>(Kind::Node)].byKey.reserve(count);
}

NodeIndex Cluster::nodeSlot(Symbol name) {
    const auto [entry, isNew] = m_nodeSlots.try_emplace(name, static_cast<NodeIndex>(m_nodes.size()));
    if (isNew) {
        m_nodes.emplace_back().index = entry->second;
        m_nodes.back().name = name;
    }
    return entry->second;
}

void Cluster::dropSlotsFrom(std::size_t pod, std::size_t node) {
    m_pods.resize(pod);
    for (; m_nodes.size() > node; m_nodes.pop_back())
        m_nodeSlots.erase(m_nodes.back().name);
}

std::span<const NodeIndex> Cluster::nodeOrder() const {
    if (!m_nodeOrderIsStale)
        return m_nodeOrder;
    const auto& zones = index<NodeZoneIndex>();
    constexpr std::size_t unseen = std::numeric_limits<std::size_t>::max();
    // The zones take their turns in the order of their first nodes.
    std::vector<std::size_t> turnOfZone(zones.zoneCount(), unseen);
    std::vector<std::vector<NodeIndex>> turns;
    for (const NodeInfo& info : m_nodes) {
        if (!info.node)
            continue;
        std::size_t& turn = turnOfZone[zones.zoneOf(info)];
        if (turn == unseen) {
            turn = turns.size();
            turns.emplace_back();
        }
        turns[turn].push_back(info.index);
    }
    m_nodeOrder.clear();
    for (std::size_t round = 0; !turns.empty(); ++round) {
        for (const std::vector<NodeIndex>& nodes : turns)
            m_nodeOrder.push_back(nodes[round]);
        std::erase_if(turns, [round](const std::vector<NodeIndex>& nodes) { return nodes.size() == round + 1; });
    }
    m_nodeOrderIsStale = false;
    return m_nodeOrder;
}

const NodeInfo* Cluster::findNode(Symbol name) const {
    const auto found = m_nodeSlots.find(name);
    return found != m_nodeSlots.end() && node(found->second).node ? &node(found->second) : nullptr;
}

PodIndex Cluster::findPod(Symbol ns, Symbol name) const {
    return index<PodNameIndex>().find(ns, name);
}

ObjectPtr Cluster::find(const ObjectRef& ref) const {
    const auto& byKey = m_objects[static_cast<std::size_t>(ref.kind)].byKey;
    const auto found = byKey.find(pairKey(ref.ns, ref.name));
    return found == byKey.end() ? nullptr : found->second;
}

} // namespace schedlab
