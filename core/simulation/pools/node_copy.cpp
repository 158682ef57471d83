#include "core/simulation/pools/node_copy.h"

#include "core/api/devices.h"
#include "core/api/storage.h"

namespace schedlab {

std::vector<ObjectPtr> copyNode(const Cluster& cluster, const Node& like, Symbol name) {
    auto node = std::make_shared<Node>();
    node->meta = {.name = name};
    node->location = like.location;
    for (const auto& [key, value] : like.meta.labels)
        node->meta.labels[key] = key == names::hostnameLabel || value == like.meta.name ? name : value;
    node->capacity = like.capacity;
    node->allocatable = like.allocatable;
    node->taints = like.taints;
    // These tell of that machine's state, not of its kind.
    std::erase_if(node->taints, [](const Taint& taint) { return taint.key.str().starts_with("node.kubernetes.io/"); });

    std::vector<ObjectPtr> objects{node};
    if (const auto* drivers = cluster.find<CSINode>(like.meta.name)) {
        auto copy = std::make_shared<CSINode>(*drivers);
        copy->meta = {.name = name};
        objects.push_back(std::move(copy));
    }
    for (const ResourceSlice* slice : cluster.all<ResourceSlice>()) {
        if (slice->nodeName != like.meta.name)
            continue;
        auto copy = std::make_shared<ResourceSlice>(*slice);
        copy->meta = {.name = Symbol(fmt::format("{}-devices-{}", name, objects.size()))};
        copy->nodeName = name;
        copy->pool = slice->pool == like.meta.name ? name : Symbol(fmt::format("{}-{}", name, slice->pool));
        objects.push_back(std::move(copy));
    }
    return objects;
}

Symbol nameForCopy(const Cluster& cluster, Symbol like, int number) {
    // The name is also the value of the hostname label, which holds 63 characters.
    std::string stem = like.str().substr(0, 48);
    stem.erase(stem.find_last_not_of(".-") + 1);
    for (stem += "-new"; cluster.findNode(Symbol(stem)); stem += 'x') {
    }
    return Symbol(number == 1 ? stem : fmt::format("{}-{}", stem, number));
}

} // namespace schedlab
