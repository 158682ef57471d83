#pragma once

#include "core/framework/preemption.h"
#include "core/scheduler/cycle.h"
#include "core/scheduler/filtering.h"
#include "core/scheduler/score_table.h"

namespace schedlab {

class ExtenderSession;
struct SchedulingOptions;

/// What a cycle depends on besides the cluster and the profile.
struct CycleRequest {
    PodInfoPtr pod;
    std::int32_t startIndex = 0;
    std::uint64_t randomBits = 0;
    /// Wins if it is among the nodes tied for first.
    Symbol preferredNode;
    /// Needed when the profile has extenders.
    std::shared_ptr<ExtenderSession> extenderSession;
    /// False lets the cycle leave out what only explains its decision.
    bool isInspected = true;
    /// The same cycle in an earlier run, in which it chose a node. Then only PreFilter runs, for the state.
    const Cycle* earlier = nullptr;

    /// The random bits depend on the seed, the pod's name and the attempt alone, so an edit elsewhere leaves a tie as
    /// it fell.
    static CycleRequest of(PodInfoPtr pod, std::int32_t attempt, std::int32_t startIndex,
                           const SchedulingOptions& options);
};

struct Rejection {
    NodeIndex node;
    FilterResult result;
};

/// One scheduling cycle from PreFilter to the choice of a node, or to PostFilter. It changes nothing:
/// the scheduler acts on it, and an inspector runs it again to look at it.
class SchedulingCycle {
public:
    SchedulingCycle(const Framework& framework, const Cluster& cluster, const CycleRequest& request);

    CycleState state;
    PreFiltering preFiltering;
    FilterChain filters;
    std::int32_t nodesToFind = 0;
    bool usedNominatedNode = false;
    /// Both in the order of the search.
    std::vector<const NodeInfo*> feasible;
    /// When some node is feasible, it may lack some unless the cycle is inspected.
    std::vector<Rejection> rejected;
    /// Nodes that an extender left out without a reason, which the scheduler does not count at all.
    std::vector<Rejection> dropped;
    std::shared_ptr<ExtenderSession> extenderSession;
    /// Why the nodes that no filter saw are out, when PreFilter ruled them out.
    Status ruledOut;
    /// Empty unless at least two nodes were feasible.
    ScoreTable scores;
    /// The nodes with the best total. It may be empty unless the cycle is inspected.
    std::vector<NodeIndex> best;
    /// As in Cycle.
    std::int32_t evaluatedNodes = 0;
    std::int32_t feasibleNodes = 0;
    std::int32_t tiedNodes = 0;

    /// One for each PostFilter plugin that ran, and what they asked for.
    std::vector<Status> postFilterStatuses;
    std::vector<ObjectPtr> updates;
    std::optional<NodeIndex> nomination;
    std::optional<Preemption> preemption;

    Outcome outcome = Outcome::Scheduled;
    NodeIndex node = noNode;
    std::string message;
    std::vector<Symbol> rejectedBy;
    std::int32_t nextStartIndex = 0;

private:
    void repeat(const Cycle& earlier);
    Status findNodesThatFit(const Framework& framework, std::int32_t startIndex);
    Status search(const Framework& framework, NodeList nodes, std::int32_t startIndex);
    Status askExtenders(const Framework& framework);
    Status selectHost(const Framework& framework, const CycleRequest& request);
    void fail(const Framework& framework, const CycleRequest& request);
    std::string runPostFilters(const Framework& framework, const CycleRequest& request);

    /// Nobody inspects it, and it searches all the nodes of the cluster with plugins alone.
    bool m_takesShortcuts = false;
    std::size_t m_unlistedRejections = 0;
    /// What `feasible` points to once an extender has answered with whole nodes.
    std::shared_ptr<std::vector<NodeInfo>> m_bareNodes;
};

} // namespace schedlab
