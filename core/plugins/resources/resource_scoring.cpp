#include "core/plugins/resources/resource_scoring.h"

namespace schedlab {

std::vector<Symbol> requestedResources(const Resources& requests) {
    std::vector<Symbol> resources{names::cpu, names::memory, names::ephemeralStorage};
    for (const auto& [resource, amount] : requests.scalars)
        resources.push_back(resource);
    std::erase_if(resources, [&](Symbol resource) { return requests.get(resource) <= 0; });
    return resources;
}

std::vector<ScoredResource> scoredResources(const std::vector<config::ResourceWeight>& configured,
                                            const Resources& requests, const Cluster& cluster) {
    std::vector<ScoredResource> scored;
    scored.reserve(configured.size());
    for (const auto& [name, weight] : configured)
        if (requests.get(name) != 0 || !isScalarResource(name))
            scored.push_back({name, weight, requests.get(name), DeviceCounter::forScoring(name, cluster)});
    return scored;
}

std::vector<std::string> resourceRow(const ScoredResource& resource, const ResourceUse& use) {
    return {
        resource.name.str(),
        fmt::format("{} + {}", formatAmount(resource.name, use.used), formatAmount(resource.name, resource.podRequest)),
        formatAmount(resource.name, use.allocatable)};
}

} // namespace schedlab
