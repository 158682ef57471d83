#include "core/simulation/controllers/workloads/daemon_placement.h"

#include "core/framework/required_affinity.h"

namespace schedlab {
namespace {

void addDaemonTolerations(PodSpec& spec) {
    const auto tolerate = [&](std::string_view key, TaintEffect effect) {
        const Toleration toleration{Symbol(fmt::format("node.kubernetes.io/{}", key)), true, {}, effect};
        const auto same = std::ranges::find_if(spec.tolerations, [&](const Toleration& held) {
            return held.key == toleration.key && held.exists && held.effect == effect;
        });
        if (same == spec.tolerations.end())
            spec.tolerations.push_back(toleration);
        else
            *same = toleration;
    };
    for (const std::string_view key : {"not-ready", "unreachable"})
        tolerate(key, TaintEffect::NoExecute);
    for (const std::string_view key : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        tolerate(key, TaintEffect::NoSchedule);
    if (spec.hostNetwork)
        tolerate("network-unavailable", TaintEffect::NoSchedule);
}

bool selectsNode(const PodSpec& spec, const Node& node) {
    return (spec.nodeName.empty() || spec.nodeName == node.meta.name) && matchesRequiredNodeAffinity(spec, node);
}

} // namespace

PodSpec daemonPodSpec(const DaemonSet& set) {
    PodSpec spec = set.podTemplate.spec;
    addDaemonTolerations(spec);
    return spec;
}

bool daemonShouldRun(const PodSpec& daemon, const Node& node) {
    return selectsNode(daemon, node) && !findBlockingTaint(node.taints, daemon.tolerations);
}

bool daemonMayStay(const PodSpec& daemon, const Node& node) {
    return selectsNode(daemon, node) && std::ranges::all_of(node.taints, [&](const Taint& taint) {
               return taint.effect != TaintEffect::NoExecute || tolerates(daemon.tolerations, taint);
           });
}

} // namespace schedlab
