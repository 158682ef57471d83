#include "core/plugins/preemption/default_preemption.h"

#include "core/base/behaviour.h"
#include "core/framework/fit_error.h"
#include "core/plugins/preemption/search_memory.h"

namespace schedlab {
namespace {

struct NodeCost {
    NodeIndex node;
    EvictionCost cost;
};

EvictionCost costOf(const PreemptionCandidate& candidate) {
    EvictionCost cost{.budgetViolations = candidate.budgetViolations};
    for (const PodPtr& victim : candidate.victims)
        cost.add(victim->priority(), startTimeOf(*victim));
    return cost;
}

/// The position of the cheapest node. Among equals it is the preferred one, or else one at random.
std::size_t pickOneNode(const std::vector<NodeCost>& nodes, const PostFilterCycle& cycle) {
    const EvictionCost lowest = std::ranges::min(nodes, {}, &NodeCost::cost).cost;
    std::vector<std::size_t> tied;
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        if (nodes[position].cost != lowest)
            continue;
        if (cycle.state.cluster().node(nodes[position].node).name == cycle.preferredNode)
            return position;
        tied.push_back(position);
    }
    return tied[(cycle.randomBits >> 32U) % tied.size()];
}

/// Moves the winner to the front; the others follow, those that lost last first.
void rankCandidates(Preemption& preemption, const PostFilterCycle& cycle) {
    std::vector<NodeCost> nodes;
    nodes.reserve(preemption.candidates.size());
    for (const PreemptionCandidate& candidate : preemption.candidates)
        nodes.push_back({candidate.node, costOf(candidate)});
    const std::size_t winner = pickOneNode(nodes, cycle);
    const auto lowest = nodes[winner].cost.byRule();

    // By how many rules they survive; those that tie with the winner survive them all.
    std::array<std::vector<PreemptionCandidate>, EvictionCost::rules.size() + 1> losers;
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        if (position == winner)
            continue;
        const auto cost = nodes[position].cost.byRule();
        const auto survived = static_cast<std::size_t>(std::ranges::mismatch(cost, lowest).in1 - cost.begin());
        losers[survived].emplace_back(std::move(preemption.candidates[position])).lostAt =
            survived < cost.size() ? EvictionCost::rules[survived] : "a tie";
    }
    std::swap(preemption.candidates.front(), preemption.candidates[winner]);
    preemption.candidates.resize(1);
    for (auto group = losers.rbegin(); group != losers.rend(); ++group)
        std::ranges::move(*group, std::back_inserter(preemption.candidates));
    preemption.decidingRule = nodes.size() == 1 ? "the only candidate" : preemption.candidates[1].lostAt;
}

std::optional<std::string_view> whyNotEligible(const PostFilterCycle& cycle) {
    if (cycle.state.pod().spec.preemptionPolicy == PreemptionPolicy::Never)
        return "not eligible due to preemptionPolicy=Never.";
    const Cluster& cluster = cycle.state.cluster();
    const PodInfo& pod = cycle.state.podInfo();
    const NodeIndex nominated = cluster.pod(pod.index).nominatedNode;
    if (nominated == noNode || !cluster.node(nominated).node ||
        cycle.nodeStatuses[static_cast<std::size_t>(nominated)].code() == Code::UnschedulableAndUnresolvable)
        return std::nullopt;
    for (const PodInfo* other : cluster.node(nominated).pods)
        if (other->priority < pod.priority && other->isTerminating() && other->pod->status.preempted)
            return "not eligible due to a terminating pod on the nominated node.";
    return std::nullopt;
}

Status whyNoCandidate(const Preemption& preemption, std::size_t nodeCount) {
    static const Reason notHelpful("Preemption is not helpful for scheduling");
    ReasonHistogram reasons;
    for (auto first = preemption.rejected.begin(), end = preemption.rejected.end(); first != end;) {
        const Status status = first->second;
        if (status.isError())
            return Status::error("preemption: " + status.message());
        const auto last = std::find_if(first, end, [status](const auto& each) { return each.second != status; });
        reasons.add(status, static_cast<std::size_t>(last - first));
        first = last;
    }
    reasons.add(Status::unresolvable(notHelpful), nodeCount - preemption.rejected.size());
    return Status::unschedulable(Reason("preemption: " + fitErrorMessage(nodeCount, reasons.toString())));
}

} // namespace

Preemption DefaultPreemption::findCandidates(const PostFilterCycle& cycle) const {
    const Cluster& cluster = cycle.state.cluster();
    std::vector<NodeIndex> possible;
    possible.reserve(cluster.nodeOrder().size());
    for (const NodeIndex node : cluster.nodeOrder())
        if (cycle.nodeStatuses[static_cast<std::size_t>(node)].code() == Code::Unschedulable)
            possible.push_back(node);

    Preemption preemption{.possibleNodes = static_cast<int>(possible.size())};
    const int wanted = std::min(
        std::max(preemption.possibleNodes * m_args.minCandidateNodesPercentage / 100, m_args.minCandidateNodesAbsolute),
        preemption.possibleNodes);
    const std::size_t start = wanted < preemption.possibleNodes ? cycle.randomBits % possible.size() : 0;
    VictimSearch victims(cycle);
    auto& memory = cluster.index<SearchMemory>();
    const auto& residents = cluster.index<ResidentIndex>();
    const std::int32_t priority = cycle.state.podInfo().priority;
    const Status withoutVictims = VictimSearch::withoutVictims();
    preemption.rejected.reserve(possible.size());
    const bool listsEveryCandidate = cycle.isInspected || cycle.consultExtenders;
    std::vector<NodeCost> found;
    int harmless = 0;
    int violating = 0;
    for (std::size_t step = 0; step < possible.size() && (harmless == 0 || harmless + violating < wanted); ++step) {
        const NodeIndex node = possible[start + step - (start + step < possible.size() ? 0 : possible.size())];
        if (!residents.mayHaveBelow(priority, node)) {
            preemption.rejected.emplace_back(node, withoutVictims);
            continue;
        }
        const auto [status, cost] = memory.searchOn(node, victims, cycle.state);
        if (!status.isSuccess()) {
            preemption.rejected.emplace_back(node, status);
            continue;
        }
        if (int& ofItsKind = cost.budgetViolations == 0 ? harmless : violating; ofItsKind < wanted) {
            ++ofItsKind;
            if (listsEveryCandidate)
                preemption.candidates.push_back(victims.candidate());
            else
                found.push_back({node, cost});
        }
    }
    if (!found.empty()) {
        victims.searchOn(found[pickOneNode(found, cycle)].node);
        preemption.candidates = {victims.candidate()};
    }
    return preemption;
}

Status DefaultPreemption::postFilter(PostFilterCycle& cycle) const {
    if (const auto reason = whyNotEligible(cycle))
        return Status::unschedulable(Reason(fmt::format("preemption: {}", *reason)));
    Preemption& preemption = cycle.preemption.emplace(findCandidates(cycle));
    if (preemption.candidates.empty()) {
        cycle.nomination = noNode;
        return whyNoCandidate(preemption, cycle.state.cluster().nodeOrder().size());
    }
    if (const Status status = cycle.consultExtenders ? cycle.consultExtenders(preemption) : Status();
        status.isError()) {
        cycle.preemption.reset();
        return Status::error("preemption: " + status.message());
    }
    if (preemption.candidates.empty())
        return Status::unschedulable(Reason("preemption: no candidate node for preemption"));
    rankCandidates(preemption, cycle);
    const PreemptionCandidate& chosen = preemption.candidates.front();
    cycle.nomination = chosen.node;
    const Cluster& cluster = cycle.state.cluster();
    if (!cluster.release().has(Behaviour::NominationInMessage))
        return Status::success();
    return Status(
        Code::Success,
        Reason(fmt::format("preemption: found a potential placement for pod on node {}, preempting {} victims",
                           cluster.node(chosen.node).name, chosen.victims.size())));
}

} // namespace schedlab
