#include "core/plugins/basic/node_ports.h"

#include "core/framework/cause_words.h"
#include "core/framework/scoring.h"

namespace schedlab {
namespace {

bool portsConflict(std::span<const HostPort> wanted, std::span<const HostPort> used) {
    return std::ranges::find_first_of(wanted, used, &HostPort::conflictsWith) != wanted.end();
}

std::string describeHostPort(const HostPort& port) {
    return describePort(port.ip, port.port, port.protocol);
}

/// Calls `visit(wanted, holder, held)` for each wanted port and each pod that is in its way.
template <typename Visit>
void forEachPortConflict(const PodInfo& pod, const NodeInfo& node, Visit visit) {
    for (const HostPort& wanted : pod.hostPorts) {
        for (const PodInfo* holder : node.pods) {
            const auto held = std::ranges::find_if(holder->hostPorts,
                                                   [&](const HostPort& port) { return wanted.conflictsWith(port); });
            if (held != holder->hostPorts.end())
                visit(wanted, *holder->pod, *held);
        }
    }
}

} // namespace

PreFilterResult NodePorts::preFilter(CycleState& state) const {
    return state.podInfo().hostPorts.empty() ? Status::skip() : Status::success();
}

Status NodePorts::withoutPreFilter(CycleState& /*state*/) const {
    return missingState("reading", "PreFilterNodePorts");
}

Status NodePorts::filter(const CycleState& state, const NodeInfo& node) const {
    return portsConflict(state.podInfo().hostPorts, node.usedPorts) ? Status::unschedulable(m_taken)
                                                                    : Status::success();
}

std::vector<Cause> NodePorts::causes(const CycleState& state, const NodeInfo& node) const {
    std::vector<Cause> found;
    forEachPortConflict(state.podInfo(), node, [&](const HostPort& wanted, const Pod& holder, const HostPort&) {
        found.emplace_back(cause::PortTaken{wanted.ip, wanted.protocol, wanted.port, holder.ref()});
    });
    return found;
}

Explanation NodePorts::explainFilter(const CycleState& state, const NodeInfo& node) const {
    std::vector<std::string> ports(state.podInfo().hostPorts.size());
    std::ranges::transform(state.podInfo().hostPorts, ports.begin(), describeHostPort);
    Explanation explanation =
        explainCauses(causes(state, node), state.pod().meta.ns, "Nothing else holds " + listed(ports));
    forEachPortConflict(state.podInfo(), node, [&](const HostPort& wanted, const Pod& holder, const HostPort& held) {
        explanation.details.push_back(fmt::format("The pod wants {}, and {} holds {}.", describeHostPort(wanted),
                                                  holder.meta.key(), describeHostPort(held)));
        explanation.objects.push_back(holder.ref());
    });
    if (state.pod().spec.hostNetwork)
        explanation.details.emplace_back("With hostNetwork, every containerPort is a host port.");
    return explanation;
}

bool NodePorts::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const {
    if (!event.isPodLeaving())
        return event.kind() == Kind::Node && !event.before;
    return portsConflict(pod.hostPorts, hostPortsOf(*event.old<Pod>(), cluster.release()));
}

} // namespace schedlab
