#include "core/simulation/kubelet.h"

#include "core/plugins/devices/extended_resources.h"

namespace schedlab {
namespace {

/// The pod's status as `reason: message`; empty if it fits beside the pods on the node.
std::string kubeletRefusal(const PodInfo& pod, const NodeInfo& node, const Cluster& cluster) {
    const auto outOf = [](Symbol resource, std::int64_t requested, std::int64_t used, std::int64_t capacity) {
        return fmt::format("OutOf{0}: Pod was rejected: Node didn't have enough resource: {0}, requested: {1}, used: "
                           "{2}, capacity: {3}",
                           resource, requested, used, capacity);
    };
    if (std::ssize(node.pods) >= node.allowedPods)
        return outOf(names::pods, 1, std::ssize(node.pods), node.allowedPods);
    std::vector<Symbol> resources{names::cpu, names::memory, names::ephemeralStorage};
    for (const auto& [resource, amount] : pod.requested.scalars)
        // It leaves the others to whoever manages them.
        if (node.allocatable.scalars.contains(resource) &&
            !(deviceClassFor(resource, cluster) && leavesToDevices(node, resource, cluster.release())))
            resources.push_back(resource);
    for (const Symbol resource : resources)
        if (const std::int64_t wanted = pod.requested.get(resource); wanted > 0 && wanted > node.free(resource))
            return outOf(resource, wanted, node.requested.get(resource), node.allocatable.get(resource));
    for (const HostPort& port : pod.hostPorts)
        if (std::ranges::any_of(node.usedPorts, [&](const HostPort& used) { return used.conflictsWith(port); }))
            return "NodePorts: Pod was rejected: Predicate NodePorts failed: node(s) didn't have free ports for the "
                   "requested pod ports";
    return {};
}

} // namespace

void Kubelet::podChanged(const PodChange& change) {
    if (change.before.stage != PodStage::Binding || change.after.stage != PodStage::Bound)
        return;
    m_unheard.insert(change.pod);
    m_world.after(m_delay, [this, pod = change.pod] { admit(pod); });
}

void Kubelet::admit(PodIndex index) {
    const Cluster& cluster = m_world.cluster();
    const PodRecord& record = cluster.pod(index);
    if (record.stage != PodStage::Bound || !cluster.node(record.node).node) {
        m_unheard.erase(index);
        return;
    }
    NodeInfo running = cluster.node(record.node);
    for (const PodInfo* other : cluster.node(record.node).pods)
        if (m_unheard.contains(other->index) || cluster.pod(other->index).stage != PodStage::Bound)
            running.removePod(*other);
    m_unheard.erase(index);
    const std::string refusal = kubeletRefusal(*record.info, running, m_world.cluster());
    if (refusal.empty())
        return;
    auto failed = std::make_shared<Pod>(*record.info->pod);
    failed->status.phase = PodPhase::Failed;
    failed->status.kubeletRefusal = Symbol(fmt::format("the kubelet of {} refused it, with {}", running.name, refusal));
    m_world.report({Severity::Notice,
                    failed->location,
                    {},
                    fmt::format("pod {}: {}", failed->meta.key(), failed->status.kubeletRefusal)});
    m_world.updatePod(index, std::move(failed));
}

} // namespace schedlab
