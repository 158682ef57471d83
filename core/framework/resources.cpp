#include "core/framework/resources.h"

namespace schedlab {
namespace {

void addList(ResourceList& sum, const ResourceList& other) {
    for (const auto& [resource, amount] : other)
        sum[resource] = sum[resource] + amount;
}

void raiseList(ResourceList& peak, const ResourceList& other) {
    for (const auto& [resource, amount] : other)
        peak[resource] = std::max(peak[resource], amount);
}

ResourceList containerRequests(const Pod& pod, const Container& container, bool useStatus,
                               const ResourceList& whenMissing) {
    ResourceList requests = container.resources.requests;
    if (const ResourceList* actual = useStatus ? pod.status.actualRequests.find(container.name) : nullptr) {
        if (pod.status.resizeInfeasible)
            requests = {};
        raiseList(requests, *actual);
        raiseList(requests, pod.status.allocatedRequests.get(container.name));
    }
    for (const auto& [resource, amount] : whenMissing)
        if (!requests.contains(resource))
            requests[resource] = amount;
    return requests;
}

} // namespace

Resources Resources::from(const ResourceList& list) {
    Resources amounts;
    for (const auto& [resource, amount] : list) {
        if (resource == names::cpu)
            amounts.milliCpu = amount.milliValue();
        else if (resource == names::memory)
            amounts.memory = amount.value();
        else if (resource == names::ephemeralStorage)
            amounts.ephemeralStorage = amount.value();
        else if (isScalarResource(resource))
            amounts.scalars[resource] = amount.value();
    }
    return amounts;
}

void Resources::addScalars(const Resources& other, std::int64_t sign) {
    for (const auto& [resource, amount] : other.scalars) {
        scalars[resource] = addWrapping(scalars.get(resource), amount, sign);
        if (scalars.get(resource) == 0)
            scalars.erase(resource);
    }
}

bool isExtendedResource(Symbol resource) {
    const std::string& name = resource.str();
    return name.find('/') != std::string::npos && name.find("kubernetes.io/") == std::string::npos &&
           !name.starts_with("requests.");
}

bool isScalarResource(Symbol resource) {
    const std::string& name = resource.str();
    return isExtendedResource(resource) || name.starts_with("hugepages-") || name.starts_with("attachable-volumes-") ||
           name.find("kubernetes.io/") != std::string::npos;
}

std::string formatAmount(Symbol resource, std::int64_t amount) {
    return (resource == names::cpu ? Quantity::fromMilli(amount) : Quantity::fromValue(amount)).toString();
}

const ResourceList& nonZeroDefaults() {
    static const ResourceList defaults{{names::cpu, Quantity::fromMilli(100)},
                                       {names::memory, Quantity::fromValue(std::int64_t{200} << 20U)}};
    return defaults;
}

ResourceList podRequests(const Pod& pod, const RequestRules& rules) {
    ResourceList total;
    for (const Container& container : pod.spec.containers)
        addList(total, containerRequests(pod, container, rules.useStatus, rules.whenMissing));

    ResourceList sidecars;
    ResourceList initPeak;
    for (const Container& container : pod.spec.initContainers) {
        ResourceList own = containerRequests(pod, container, rules.useStatus && container.isSidecar, rules.whenMissing);
        if (container.isSidecar) {
            addList(total, own);
            addList(sidecars, own);
        } else {
            addList(own, sidecars); // It runs beside the sidecars that start before it.
            raiseList(initPeak, own);
        }
    }
    raiseList(total, initPeak);

    if (rules.usePodLevel)
        for (const auto& [resource, amount] : pod.spec.resources.requests)
            total[resource] = amount;
    addList(total, pod.spec.overhead);
    return total;
}

} // namespace schedlab
