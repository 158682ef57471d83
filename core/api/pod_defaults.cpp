#include "core/api/pod_defaults.h"

namespace schedlab {
namespace {

void addAmounts(ResourceList& total, const ResourceList& more) {
    for (const auto& [resource, amount] : more)
        total[resource] = total.get(resource) + amount;
}

void raiseAmounts(ResourceList& peak, const ResourceList& other) {
    for (const auto& [resource, amount] : other)
        peak[resource] = std::max(peak.get(resource), amount);
}

void defaultPodLevelResources(PodSpec& spec) {
    auto& [requests, limits] = spec.resources;
    if (requests.empty() && limits.empty())
        return;
    for (const auto& [resource, amount] : containerTotal(spec, &ResourceRequirements::limits))
        if (isHugePagesName(resource) && !requests.contains(resource) && !limits.contains(resource))
            limits[resource] = amount;
    if (limits.empty())
        return;
    for (const auto& [resource, amount] : containerTotal(spec, &ResourceRequirements::requests))
        if ((resource == names::cpu || resource == names::memory) && !requests.contains(resource))
            requests[resource] = amount;
    addMissing(requests, limits);
}

} // namespace

bool isHugePagesName(Symbol resource) {
    return resource.str().starts_with("hugepages-");
}

bool allowsOvercommit(Symbol resource) {
    if (resource == names::cpu || resource == names::memory)
        return true;
    const std::string& name = resource.str();
    const bool isNative = name.find('/') == std::string::npos || name.find("kubernetes.io/") != std::string::npos;
    return isNative && !isHugePagesName(resource);
}

bool isPodLevelResource(Symbol resource) {
    return resource == names::cpu || resource == names::memory || isHugePagesName(resource);
}

void addMissing(ResourceList& list, const ResourceList& defaults) {
    for (const auto& [resource, amount] : defaults)
        if (!list.contains(resource))
            list[resource] = amount;
}

ResourceList containerTotal(const PodSpec& spec, ResourceList ResourceRequirements::* which) {
    ResourceList running;
    ResourceList peak;
    for (const Container& container : spec.initContainers) {
        ResourceList during = running;
        addAmounts(during, container.resources.*which);
        raiseAmounts(peak, during);
        if (container.isSidecar)
            running = std::move(during);
    }
    for (const Container& container : spec.containers)
        addAmounts(running, container.resources.*which);
    raiseAmounts(running, peak);
    return running;
}

void applyPodDefaults(PodSpec& spec) {
    for (auto* containers : {&spec.containers, &spec.initContainers}) {
        for (Container& container : *containers) {
            addMissing(container.resources.requests, container.resources.limits);
            for (ContainerPort& port : container.ports)
                if (spec.hostNetwork && port.hostPort == 0)
                    port.hostPort = port.containerPort;
        }
    }
    defaultPodLevelResources(spec);
}

std::optional<std::int32_t> systemPriority(Symbol className) {
    if (className.str() == "system-cluster-critical")
        return 2'000'000'000;
    if (className.str() == "system-node-critical")
        return 2'000'001'000;
    return std::nullopt;
}

} // namespace schedlab
