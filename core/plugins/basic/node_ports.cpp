#include "core/plugins/basic/node_ports.h"

#include "core/framework/scoring.h"

namespace schedlab {
namespace {

bool portsConflict(std::span<const HostPort> wanted, std::span<const HostPort> used) {
    return std::ranges::find_first_of(wanted, used, &HostPort::conflictsWith) != wanted.end();
}

std::string describePort(const HostPort& port) {
    constexpr std::array protocols{"TCP", "UDP", "SCTP"};
    return fmt::format("{}{}{}/{}", port.ip, port.ip.empty() ? "" : ":", port.port,
                       protocols[static_cast<std::size_t>(port.protocol)]);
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

Explanation NodePorts::explainFilter(const CycleState& state, const NodeInfo& node) const {
    Explanation explanation;
    std::vector<std::string> free;
    for (const HostPort& wanted : state.podInfo().hostPorts) {
        free.push_back(describePort(wanted));
        for (const PodInfo* holder : node.pods) {
            const auto held = std::ranges::find_if(holder->hostPorts,
                                                   [&](const HostPort& port) { return wanted.conflictsWith(port); });
            if (held == holder->hostPorts.end())
                continue;
            if (explanation.summary.empty())
                explanation.summary =
                    fmt::format("Host port {} is taken by {}", describePort(wanted), holder->pod->meta.name);
            explanation.details.push_back(fmt::format("The pod wants {}, and {} holds {}.", describePort(wanted),
                                                      holder->pod->meta.key(), describePort(*held)));
            explanation.objects.push_back(holder->pod->ref());
        }
    }
    if (explanation.summary.empty())
        explanation.summary = fmt::format("Nothing else holds {}", listed(free));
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
