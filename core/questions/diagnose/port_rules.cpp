// Host ports that another pod holds.
#include "core/questions/diagnose/rules.h"

#include "core/api/workloads.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

#include <unordered_set>

namespace schedlab::diagnosis {
namespace {

void proposeOtherPort(const Case& stuck, const cause::PortTaken& taken, Findings& findings) {
    std::unordered_set<std::int32_t> used;
    for (const SurveyedNode& node : stuck.survey.nodes)
        for (const HostPort& port : node.info->usedPorts)
            used.insert(port.port);
    for (const HostPort& port : stuck.podInfo->hostPorts)
        used.insert(port.port);
    std::int32_t free = taken.port;
    while (used.contains(free) && free < 65535)
        ++free;
    const bool isHostNetwork = stuck.pod().spec.hostNetwork;
    const auto move = [&](Value& container) {
        for (std::size_t index = 0; index < std::as_const(container)["ports"].size(); ++index)
            for (auto& [field, value] : container["ports"].items()[index].members())
                if ((field == "hostPort" || (isHostNetwork && field == "containerPort")) &&
                    value.integer() == taken.port)
                    value = free;
    };
    const bool isOwn = stuck.owns(taken.holder);
    if (!isOwn) {
        Proposal& proposal = findings.propose(
            editingPods(stuck, RemedyKind::ChangePort, stuck.as<DaemonSet>() ? rank::undo + 8 : rank::shift,
                        fmt::format("Use the host port {} instead of {}.", free, taken.port),
                        [&](Value& spec) { forEachContainer(spec, move); }));
        proposal.costs.push_back(fmt::format("Whatever connects to it on the node must use {} too.", free));
        if (isHostNetwork)
            proposal.assumption =
                fmt::format("you also make the program listen on {}, since it uses the node's network", free);
    }
    if (isHostNetwork)
        return;
    const auto drop = [&](Value& container) {
        for (std::size_t index = 0; index < std::as_const(container)["ports"].size(); ++index)
            if (Value& port = container["ports"].items()[index];
                std::as_const(port)["hostPort"].integer() == taken.port)
                port.erase("hostPort");
    };
    findings
        .propose(editingPods(stuck, RemedyKind::DropPort, rank::givesUp,
                             fmt::format("Drop the host port {}.", taken.port),
                             [&](Value& spec) { forEachContainer(spec, drop); }))
        .costs.emplace_back("It can then be reached only at its own address or through a Service.");
}

} // namespace

void checkPorts(const Case& stuck, Findings& findings) {
    const Sighting<cause::PortTaken> seen(stuck);
    const PodRecord* holder = seen.found ? stuck.scene.findPod(seen.found->holder) : nullptr;
    if (!holder)
        return;
    const cause::PortTaken& taken = *seen.found;
    const WorkloadRef owner = workloadOf(stuck.cluster(), *holder->info->pod);
    const std::string where = stuck.as<DaemonSet>() && stuck.status.pending > 1
                                  ? fmt::format("the {} that it waits for", counted(stuck.status.pending, "node"))
                                  : (seen.nodes.size() == 1 ? ""
                                     : seen.isEverywhere    ? "every node of "
                                                            : "some nodes of ") +
                                        placeOf(seen.nodes);
    findings.blame(
        {CauseKind::HostPortTaken,
         owner == stuck.status.workload
             ? fmt::format("Its host port {} allows one replica to a node, and {} only {} for {}.", taken.port,
                           placeThat(stuck.survey.home, "has", "have"), counted(std::ssize(stuck.survey.home), "node"),
                           counted(stuck.status.wanted, "replica"))
             : fmt::format("It needs the host port {}, which the {} already holds on {}.", taken.port, describe(owner),
                           where),
         {owner.objectRef().value_or(taken.holder)}},
        seen.isEverywhere);
    proposeOtherPort(stuck, taken, findings);
}

} // namespace schedlab::diagnosis
