#include "core/framework/pod_info.h"

#include "core/base/behaviour.h"

namespace schedlab {
namespace {

bool needsNoScoringDefaults(const Pod& pod, const Release& release) {
    const auto requestsBoth = [](const Container& container) {
        return container.resources.requests.contains(names::cpu) &&
               container.resources.requests.contains(names::memory);
    };
    return release.has(Behaviour::SidecarsInResidentScore) && pod.status.actualRequests.empty() &&
           std::ranges::all_of(pod.spec.containers, requestsBoth) &&
           std::ranges::all_of(pod.spec.initContainers, requestsBoth);
}

} // namespace

PodInfo::PodInfo(PodIndex podIndex, PodPtr object, const Release& release)
    : index(podIndex),
      priority(object->priority()),
      pod(std::move(object)),
      requested(Resources::from(podRequests(*pod, {.release = release}))),
      hostPorts(hostPortsOf(*pod, release)),
      hasAffinityTerms(pod->spec.podAffinity != PodAffinityRules() || pod->spec.podAntiAffinity != PodAffinityRules()) {
    if (needsNoScoringDefaults(*pod, release)) {
        nonZeroMilliCpu = requested.milliCpu;
        nonZeroMemory = requested.memory;
        return;
    }
    const ResourceList nonZero = nonZeroRequests(*pod, release);
    nonZeroMilliCpu = nonZero.get(names::cpu).milliValue();
    nonZeroMemory = nonZero.get(names::memory).value();
}

std::vector<HostPort> hostPortsOf(const Pod& pod, const Release& release) {
    std::vector<HostPort> ports;
    const auto addPorts = [&ports](const Container& container) {
        static const Symbol everyAddress("0.0.0.0");
        for (const ContainerPort& port : container.ports)
            if (port.hostPort > 0)
                ports.push_back({port.hostIP == everyAddress ? Symbol() : port.hostIP, port.protocol, port.hostPort});
    };
    for (const Container& container : pod.spec.initContainers)
        if (container.isSidecar && release.has(Behaviour::SidecarHostPorts))
            addPorts(container);
    std::ranges::for_each(pod.spec.containers, addPorts);
    return ports;
}

PodInfoPtr withIndex(PodInfoPtr pod, PodIndex index) {
    if (pod->index == index)
        return pod;
    auto renumbered = std::make_shared<PodInfo>(*pod);
    renumbered->index = index;
    return renumbered;
}

} // namespace schedlab
