#include "core/simulation/pools/node_offer.h"

#include "core/api/devices.h"
#include "core/api/storage.h"
#include "core/framework/cluster.h"
#include "core/simulation/eviction.h"
#include "core/simulation/pools/pools.h"

#include <cctype>

namespace schedlab {
namespace {

ObjectPtr staticPodFor(const Pod& original, Symbol node) {
    auto pod = std::make_shared<Pod>();
    std::string stem = original.meta.name.str();
    if (const std::string suffix = '-' + original.spec.nodeName.str(); stem.ends_with(suffix))
        stem.resize(stem.size() - suffix.size());
    pod->meta = {.name = Symbol(fmt::format("{}-{}", stem, node)),
                 .ns = original.meta.ns,
                 .labels = original.meta.labels,
                 .annotations = original.meta.annotations,
                 .owners = {{Symbol("v1"), Symbol("Node"), node, {}, true}}};
    pod->location = original.location;
    pod->spec = original.spec;
    pod->spec.nodeName = node;
    pod->status.phase = PodPhase::Running;
    pod->admitted = true;
    return pod;
}

} // namespace

NodeCopier::NodeCopier(const Cluster& cluster) : m_cluster(cluster) {
    for (const ResourceSlice* slice : cluster.all<ResourceSlice>())
        if (!slice->nodeName.empty())
            m_slicesByNode[slice->nodeName].push_back(cluster.find(slice->ref()));
}

NodeOffer NodeCopier::copyOf(const Node& node) const {
    auto fresh = std::make_shared<Node>();
    fresh->meta = {.name = node.meta.name, .labels = node.meta.labels};
    fresh->location = node.location;
    fresh->capacity = node.capacity;
    fresh->allocatable = node.allocatable;
    fresh->taints = node.taints;
    std::erase_if(fresh->taints, isStateTaint);

    NodeOffer offer{.node = std::move(fresh)};
    if (ObjectPtr drivers = m_cluster.find({Kind::CSINode, {}, node.meta.name}))
        offer.belongings.push_back(std::move(drivers));
    if (const auto slices = m_slicesByNode.find(node.meta.name); slices != m_slicesByNode.end())
        offer.belongings.insert(offer.belongings.end(), slices->second.begin(), slices->second.end());
    if (const NodeInfo* info = m_cluster.findNode(node.meta.name))
        for (const PodInfo* pod : info->pods)
            if (isStaticPod(*pod->pod))
                offer.belongings.push_back(pod->pod);
    return offer;
}

bool goesWithItsNode(const Pod& pod) {
    return isStaticPod(pod) || isDaemonPod(pod);
}

Labels placeLabelsOf(const Node& node) {
    Labels labels;
    for (const auto& [key, value] : node.meta.labels)
        if (key.str().ends_with("/zone") || key.str().ends_with("/region"))
            labels[key] = value;
    return labels;
}

void moveToZone(Node& node, Symbol zone) {
    const Symbol before = zoneOf(node);
    if (zone == before)
        return;
    Labels labels;
    for (const auto& [key, value] : node.meta.labels) {
        const bool namesZone = key == names::betaZoneLabel || (value == before && key.str().ends_with("zone"));
        if (key.str() != "topology.k8s.aws/zone-id" && !(namesZone && zone.empty()))
            labels[key] = namesZone ? zone : value;
    }
    if (!zone.empty())
        labels[names::zoneLabel] = zone;
    node.meta.labels = std::move(labels);
}

std::vector<ObjectPtr> nodeObjects(const NodeOffer& offer, Symbol name) {
    const Symbol model = offer.node->meta.name;
    auto node = std::make_shared<Node>(*offer.node);
    node->meta.name = name;
    node->meta.labels[names::hostnameLabel] = name;
    for (const auto& [key, value] : offer.node->meta.labels)
        if (value == model && !model.empty() && value != offer.pool)
            node->meta.labels[key] = name;

    std::vector<ObjectPtr> objects{node};
    for (const ObjectPtr& belonging : offer.belongings) {
        if (const auto* drivers = objectCast<CSINode>(belonging.get())) {
            auto copy = std::make_shared<CSINode>();
            copy->meta.name = name;
            copy->location = drivers->location;
            copy->drivers = drivers->drivers;
            objects.push_back(std::move(copy));
        } else if (const auto* slice = objectCast<ResourceSlice>(belonging.get())) {
            auto copy = std::make_shared<ResourceSlice>(*slice);
            copy->meta = {.name = Symbol(fmt::format("{}-devices-{}", name, objects.size()))};
            copy->written = nullptr;
            copy->nodeName = name;
            copy->pool = slice->pool == slice->nodeName ? name : Symbol(fmt::format("{}-{}", name, slice->pool));
            objects.push_back(std::move(copy));
        } else if (const auto* pod = objectCast<Pod>(belonging.get())) {
            objects.push_back(staticPodFor(*pod, name));
        }
    }
    return objects;
}

std::string nodeNameStem(Symbol text) {
    // The name is also the value of the hostname label, which holds 63 characters.
    std::string stem = text.str().substr(0, 48);
    for (char& letter : stem) {
        const auto code = static_cast<unsigned char>(letter);
        letter = std::isalnum(code) ? static_cast<char>(std::tolower(code)) : '-';
    }
    return stem.erase(stem.find_last_not_of('-') + 1);
}

Symbol NodeNamer::next(Symbol stem) {
    const std::string start = nodeNameStem(stem);
    for (int& number = m_lastNumbers[start];;) {
        const Symbol name(++number == 1 ? start + "-new" : fmt::format("{}-new-{}", start, number));
        if (!m_cluster.findNode(name))
            return name;
    }
}

} // namespace schedlab
