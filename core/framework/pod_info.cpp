#include "core/framework/pod_info.h"

namespace schedlab {

PodInfo::PodInfo(PodIndex podIndex, PodPtr object)
    : index(podIndex), priority(object->priority()), pod(std::move(object)) {
    const ResourceList requests = podRequests(*pod);
    requested = Resources::from(requests);

    RequestRules rules{.whenMissing = nonZeroDefaults()};
    if (!pod->spec.resources.requests.empty())
        for (const auto& [resource, amount] : requests)
            rules.whenMissing.erase(resource);
    const ResourceList nonZero = podRequests(*pod, rules);
    nonZeroMilliCpu = nonZero.get(names::cpu).milliValue();
    nonZeroMemory = nonZero.get(names::memory).value();

    const auto addPorts = [this](const Container& container) {
        static const Symbol everyAddress("0.0.0.0");
        for (const ContainerPort& port : container.ports)
            if (port.hostPort > 0)
                hostPorts.push_back(
                    {port.hostIP == everyAddress ? Symbol() : port.hostIP, port.protocol, port.hostPort});
    };
    for (const Container& container : pod->spec.initContainers)
        if (container.isSidecar)
            addPorts(container);
    std::ranges::for_each(pod->spec.containers, addPorts);
}

PodInfoPtr withIndex(PodInfoPtr pod, PodIndex index) {
    if (pod->index == index)
        return pod;
    auto renumbered = std::make_shared<PodInfo>(*pod);
    renumbered->index = index;
    return renumbered;
}

} // namespace schedlab
