#include "core/plugins/preemption/default_preemption.h"

#include "core/framework/fit_error.h"
#include "core/plugins/preemption/victims.h"

namespace schedlab {
namespace {

/// One of the rules that choose among candidates, in turn. The lowest cost survives.
struct CandidateRule {
    std::string_view name;
    std::int64_t (*cost)(const PreemptionCandidate&);
};

constexpr std::array<CandidateRule, 5> candidateRules{{
    {"fewest budget violations", [](const PreemptionCandidate& each) -> std::int64_t { return each.budgetViolations; }},
    {"lowest top priority among the victims",
     [](const PreemptionCandidate& each) -> std::int64_t { return each.victims.front()->priority(); }},
    {"lowest sum of the victims' priorities",
     [](const PreemptionCandidate& each) {
         // Each priority is lifted by 2^31 to be positive, so in practice this picks the fewest victims.
         std::int64_t sum = 0;
         for (const PodPtr& victim : each.victims)
             sum += victim->priority() + (std::int64_t{1} << 31U);
         return sum;
     }},
    {"fewest victims", [](const PreemptionCandidate& each) -> std::int64_t { return std::ssize(each.victims); }},
    {"latest start of the top victim",
     [](const PreemptionCandidate& each) -> std::int64_t {
         return -startTimeOf(*each.victims.front()).time_since_epoch().count();
     }},
}};

/// Moves the winner to the front; the others follow, those that lost last first.
void chooseCandidate(Preemption& preemption, const PostFilterCycle& cycle) {
    auto& candidates = preemption.candidates;
    auto survivors = candidates.end();
    preemption.decidingRule = "the only candidate";
    for (const auto& [name, cost] : candidateRules) {
        if (survivors - candidates.begin() == 1)
            return;
        const std::int64_t lowest = cost(*std::ranges::min_element(candidates.begin(), survivors, {}, cost));
        const auto losers = std::stable_partition(candidates.begin(), survivors,
                                                  [&, cost = cost](const auto& each) { return cost(each) == lowest; });
        for (auto loser = losers; loser != survivors; ++loser)
            loser->lostAt = name;
        survivors = losers;
        preemption.decidingRule = name;
    }
    const auto tied = static_cast<std::uint64_t>(survivors - candidates.begin());
    if (tied == 1)
        return;
    auto winner = std::find_if(candidates.begin(), survivors, [&](const auto& each) {
        return cycle.state.cluster().node(each.node).name == cycle.preferredNode;
    });
    if (winner == survivors)
        winner = candidates.begin() + static_cast<std::ptrdiff_t>((cycle.randomBits >> 32U) % tied);
    std::rotate(candidates.begin(), winner, winner + 1);
    preemption.decidingRule = "a tie";
    for (auto loser = candidates.begin() + 1; loser != survivors; ++loser)
        loser->lostAt = preemption.decidingRule;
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
    for (const auto& [node, status] : preemption.rejected) {
        if (status.isError())
            return Status::error("preemption: " + status.message());
        reasons.add(status);
    }
    reasons.add(Status::unresolvable(notHelpful), nodeCount - preemption.rejected.size());
    return Status::unschedulable(Reason("preemption: " + fitErrorMessage(nodeCount, reasons.toString())));
}

} // namespace

Preemption DefaultPreemption::findCandidates(const PostFilterCycle& cycle) const {
    const Cluster& cluster = cycle.state.cluster();
    std::vector<NodeIndex> possible;
    for (const NodeIndex node : cluster.nodeOrder())
        if (cycle.nodeStatuses[static_cast<std::size_t>(node)].code() == Code::Unschedulable)
            possible.push_back(node);

    Preemption preemption{.possibleNodes = static_cast<int>(possible.size())};
    const int wanted = std::min(
        std::max(preemption.possibleNodes * m_args.minCandidateNodesPercentage / 100, m_args.minCandidateNodesAbsolute),
        preemption.possibleNodes);
    const std::size_t start = wanted < preemption.possibleNodes ? cycle.randomBits % possible.size() : 0;
    VictimSearch victims(cycle);
    int harmless = 0;
    int violating = 0;
    for (std::size_t step = 0; step < possible.size() && (harmless == 0 || harmless + violating < wanted); ++step) {
        const NodeIndex node = possible[(start + step) % possible.size()];
        auto result = victims.on(cluster.node(node));
        if (auto* candidate = std::get_if<PreemptionCandidate>(&result)) {
            if (int& ofItsKind = candidate->budgetViolations == 0 ? harmless : violating; ofItsKind < wanted) {
                ++ofItsKind;
                preemption.candidates.push_back(std::move(*candidate));
            }
        } else {
            preemption.rejected.emplace_back(node, std::get<Status>(result));
        }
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
    chooseCandidate(preemption, cycle);
    cycle.nomination = preemption.candidates.front().node;
    return Status::success();
}

} // namespace schedlab
