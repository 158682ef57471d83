#include "core/scheduler/retry_rule.h"

#include "core/base/behaviour.h"
#include "core/framework/required_affinity.h"
#include "core/plugins/resources/resource_scoring.h"

namespace schedlab {
namespace {

/// What a scheduler without hints tests before it lets a node wake a pod.
bool couldRunOn(const PodInfo& pod, const NodeInfo& node) {
    const PodSpec& spec = pod.pod->spec;
    const auto keepsOff = [&spec](const Taint& taint) {
        return taint.effect == TaintEffect::NoSchedule && !tolerates(spec.tolerations, taint);
    };
    const auto fits = [&](Symbol resource) { return pod.requested.get(resource) <= node.free(resource); };
    return std::ssize(node.pods) < node.allowedPods && matchesRequiredNodeAffinity(spec, *node.node) &&
           std::ranges::none_of(node.node->taints, keepsOff) &&
           std::ranges::find_first_of(pod.hostPorts, node.usedPorts, &HostPort::conflictsWith) == pod.hostPorts.end() &&
           std::ranges::all_of(requestedResources(pod.requested), fits);
}

} // namespace

bool wantsEvent(const EventInterest& interest, const ClusterEvent& event) {
    if (event.kind() != Kind::Pod)
        return std::ranges::count(interest.kinds, event.kind()) > 0;
    if (event.node == noNode)
        return event.isOwnUpdate() || interest.podQueued;
    return event.isPodLeaving() ? interest.podLeaving : interest.podArriving;
}

bool deservesRetry(const Plugin& plugin, const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) {
    if (!cluster.release().has(Behaviour::SchedulerQueueingHints)) {
        if (event.isPodLeaving() || event.isOwnUpdate())
            return true;
        if (const Node* node = event.now<Node>()) {
            const NodeInfo* info = cluster.findNode(node->meta.name);
            return info && couldRunOn(pod, *info);
        }
    }
    return plugin.isWorthRetrying(event, pod, cluster);
}

} // namespace schedlab
