// What the resource plugins, and the answers about them, read from a pod and a node.
#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/node_columns.h"
#include "core/plugins/devices/extended_resources.h"

#include <vector>

namespace schedlab {

/// The resources of which the pod asks for some.
std::vector<Symbol> requestedResources(const Resources& requests);

/// A resource that a plugin scores, with what the pod asks of it.
struct ScoredResource {
    Symbol name;
    std::int64_t weight = 1;
    std::int64_t podRequest = 0;
    /// Set when devices stand in for it on the nodes that lack it.
    std::shared_ptr<const DeviceCounter> devices;
};

struct ResourceUse {
    /// Before the pod.
    std::int64_t used = 0;
    /// Zero: the node lacks the resource, and it does not count.
    std::int64_t allocatable = 0;
};

/// Leaves out extended resources and huge pages that the pod does not ask for, as they never count.
std::vector<ScoredResource> scoredResources(const std::vector<config::ResourceWeight>& configured,
                                            const Resources& requests, const Cluster& cluster);

/// With `nonZero`, containers without requests count as the scoring defaults.
inline ResourceUse resourceUse(const NodeInfo& node, Symbol resource, bool nonZero) {
    if (resource == names::cpu)
        return {nonZero ? node.nonZeroMilliCpu : node.requested.milliCpu, node.allocatable.milliCpu};
    if (resource == names::memory)
        return {nonZero ? node.nonZeroMemory : node.requested.memory, node.allocatable.memory};
    return {node.requested.get(resource), node.allocatable.get(resource)};
}

inline ResourceUse resourceUse(const NodeInfo& node, const ScoredResource& resource, bool nonZero) {
    const ResourceUse use = resourceUse(node, resource.name, nonZero);
    if (use.allocatable != 0 || !resource.devices) [[likely]]
        return use;
    const auto [allocated, total] = resource.devices->on(node);
    return {allocated, total};
}

/// False where only resourceUse() can tell the use of the resource.
inline bool mayUseColumns(const ScoredResource& resource) {
    return !resource.devices && NodeColumns::isExact(resource.podRequest);
}

/// The cells "resource", "used + pod" and "of" for a table of working.
std::vector<std::string> resourceRow(const ScoredResource& resource, const ResourceUse& use);

} // namespace schedlab
