// What the resource plugins, and the answers about them, read from a pod and a node.
#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/node_info.h"

#include <vector>

namespace schedlab {

/// The resources of which the pod asks for some.
std::vector<Symbol> requestedResources(const Resources& requests);

/// A resource that a plugin scores, with what the pod asks of it.
struct ScoredResource {
    Symbol name;
    std::int64_t weight = 1;
    std::int64_t podRequest = 0;
};

struct ResourceUse {
    /// Before the pod.
    std::int64_t used = 0;
    /// Zero: the node lacks the resource, and it does not count.
    std::int64_t allocatable = 0;
};

/// Leaves out extended resources and huge pages that the pod does not ask for, as they never count.
std::vector<ScoredResource> scoredResources(const std::vector<config::ResourceWeight>& configured,
                                            const Resources& requests);

/// With `nonZero`, containers without requests count as the scoring defaults.
inline ResourceUse resourceUse(const NodeInfo& node, Symbol resource, bool nonZero) {
    if (resource == names::cpu)
        return {nonZero ? node.nonZeroMilliCpu : node.requested.milliCpu, node.allocatable.milliCpu};
    if (resource == names::memory)
        return {nonZero ? node.nonZeroMemory : node.requested.memory, node.allocatable.memory};
    return {node.requested.get(resource), node.allocatable.get(resource)};
}

/// The cells "resource", "used + pod" and "of" for a table of working.
std::vector<std::string> resourceRow(const ScoredResource& resource, const ResourceUse& use);

} // namespace schedlab
