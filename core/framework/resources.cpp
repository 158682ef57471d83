#include "core/framework/resources.h"

#include "core/base/behaviour.h"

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

/// Where a container's requests are read during a resize.
enum class RequestSource { Spec, Actual, Allocated, Largest };

bool isResizeInfeasible(const Pod& pod, const Release& release) {
    return release.has(Behaviour::ResizeCountsAllocation) ? pod.status.resizeInfeasible
                                                          : pod.status.resizeStatusInfeasible;
}

ResourceList containerRequests(const Pod& pod, const Container& container, bool isInit, RequestSource source,
                               const RequestRules& rules) {
    ResourceList requests = container.resources.requests;
    const Release& release = rules.release;
    const ResourceList* actual =
        source == RequestSource::Spec ? nullptr : pod.status.actualRequests.find(container.name);
    if (actual && (!isInit || (container.isSidecar && release.has(Behaviour::ResizeCountsAllocation)))) {
        const ResourceList allocated = pod.status.allocatedRequests.get(container.name);
        if (source != RequestSource::Largest || isResizeInfeasible(pod, release))
            requests = {};
        const bool readsActual = release.has(Behaviour::ResizeReadsStatusResources);
        if (readsActual && source != RequestSource::Allocated)
            raiseList(requests, *actual);
        if (source != RequestSource::Actual && (!readsActual || release.has(Behaviour::ResizeCountsAllocation)))
            raiseList(requests, allocated);
    }
    for (const auto& [resource, amount] : rules.whenMissing)
        if (!requests.contains(resource))
            requests[resource] = amount;
    return requests;
}

/// Calls `visit(requests, isInit)` for each container. An init container comes with the sidecars that run beside it.
template <typename Visit>
ResourceList containersTotal(const Pod& pod, RequestSource source, const RequestRules& rules, Visit visit) {
    ResourceList total;
    for (const Container& container : pod.spec.containers) {
        ResourceList own = containerRequests(pod, container, false, source, rules);
        visit(own, false);
        if (total.empty())
            total = std::move(own);
        else
            addList(total, own);
    }
    ResourceList sidecars;
    ResourceList initPeak;
    for (const Container& container : pod.spec.initContainers) {
        ResourceList own = containerRequests(pod, container, true, source, rules);
        if (container.isSidecar)
            addList(total, own);
        addList(own, sidecars);
        if (container.isSidecar)
            sidecars = own;
        raiseList(initPeak, own);
        visit(own, true);
    }
    raiseList(total, initPeak);
    return total;
}

ResourceList containersTotal(const Pod& pod, RequestSource source, const RequestRules& rules) {
    return containersTotal(pod, source, rules, [](const ResourceList&, bool) {});
}

RequestSource sourceFor(const Pod& pod, const RequestRules& rules) {
    const bool isResizing = rules.useStatus && !pod.status.actualRequests.empty() &&
                            rules.release.has(Behaviour::InPlacePodVerticalScaling);
    return isResizing ? RequestSource::Largest : RequestSource::Spec;
}

/// Before sidecars counted here: the larger of the containers' sum and the peak during start-up.
ResourceList nonZeroRequestsWithoutSidecars(const Pod& pod, const Release& release) {
    const RequestRules rules{.release = release};
    ResourceList sum;
    ResourceList peak;
    containersTotal(pod, sourceFor(pod, rules), rules, [&](const ResourceList& requests, bool isInit) {
        ResourceList counted = nonZeroDefaults();
        if (const Quantity* cpu = requests.find(names::cpu))
            counted[names::cpu] = Quantity::fromMilli(cpu->milliValue());
        if (const Quantity* memory = requests.find(names::memory))
            counted[names::memory] = Quantity::fromValue(memory->value());
        if (isInit)
            raiseList(peak, counted);
        else
            addList(sum, counted);
    });
    raiseList(sum, peak);
    addList(sum, pod.spec.overhead);
    return sum;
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

ResourceList nonZeroRequests(const Pod& pod, const Release& release) {
    if (!release.has(Behaviour::SidecarsInResidentScore))
        return nonZeroRequestsWithoutSidecars(pod, release);
    RequestRules rules{.whenMissing = nonZeroDefaults(), .release = release};
    if (!pod.spec.resources.requests.empty())
        for (const auto& [resource, amount] : podRequests(pod, {.release = release}))
            rules.whenMissing.erase(resource);
    return podRequests(pod, rules);
}

ResourceList podRequests(const Pod& pod, const RequestRules& rules) {
    const Release& release = rules.release;
    ResourceList total;
    if (const RequestSource source = sourceFor(pod, rules);
        source == RequestSource::Spec || !release.has(Behaviour::ResizeSumsBeforeComparing)) {
        total = containersTotal(pod, source, rules);
    } else {
        for (const RequestSource each : {RequestSource::Spec, RequestSource::Actual, RequestSource::Allocated})
            if (each != RequestSource::Spec || !pod.status.resizeInfeasible)
                raiseList(total, containersTotal(pod, each, rules));
    }

    if (rules.usePodLevel) {
        const bool isResizing = rules.useStatus && !pod.status.actualPodRequests.empty() &&
                                release.has(Behaviour::InPlacePodLevelResourcesVerticalScaling);
        for (const auto& [resource, amount] : pod.spec.resources.requests)
            total[resource] = !isResizing ? amount
                                          : std::max({pod.status.resizeInfeasible ? Quantity() : amount,
                                                      pod.status.actualPodRequests.get(resource),
                                                      pod.status.allocatedPodRequests.get(resource)});
    }
    addList(total, pod.spec.overhead);
    return total;
}

} // namespace schedlab
