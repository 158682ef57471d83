// Questions that are answered by running again on a changed cluster. Call them on a worker; each gives
// nothing when it is stopped.
#pragma once

#include "core/explain/section.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

/// The latest pod of this `namespace/name` in the run, placed by it or not; null when there is none.
PodPtr findPod(const Run& run, std::string_view key);

/// A pod that the input has on a node, taken out and scheduled again.
struct SecondLook {
    /// The run without its nodeName, in which no other pending pod competes.
    RunPtr run;
    /// Whether its real node is among the best; it goes before explainPod()'s sections.
    Section verdict;
    NodeIndex realNode = noNode;
    bool isRealNodeAmongBest = false;
};
/// `pod` must be one of the inputs' objects, with a nodeName.
std::optional<SecondLook> scheduleAgain(const Run& run, const Pod& pod, const std::stop_token& stop = {});

struct Capacity {
    /// How many more copies fit at the end of the run, without evicting anything.
    std::int64_t copies = 0;
    /// The count stopped at the most pods that a cluster supports.
    bool isCapped = false;
    /// Most first.
    std::vector<std::pair<Symbol, std::int64_t>> copiesByNode;
    /// The scheduler's message for the first copy that does not fit.
    std::string limit;
    Sections sections;
};
std::optional<Capacity> findCapacity(const Run& run, const Pod& pod, const std::stop_token& stop = {});

struct NodesNeeded {
    /// The fewest new nodes that place all the pending pods which such nodes can take.
    std::int64_t nodes = 0;
    std::vector<std::string> placedPods;
    std::vector<std::string> stillPending;
    Sections sections;
};
/// `like` must name a node that exists at the end of the run; nothing otherwise.
std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop = {});

struct DrainedPod {
    enum class Fate {
        Moves,
        /// Evicted, and its replacement fits nowhere.
        Pending,
        /// Its eviction is refused.
        Blocked,
        /// A DaemonSet's or a static pod.
        Stays,
    };
    PodPtr pod;
    Symbol from;
    Fate fate = Fate::Moves;
    Symbol to;
    std::string reason;
};

struct Drain {
    std::vector<DrainedPod> pods;
    Sections sections;
};
/// Cordons the nodes at the end of the run, and evicts their pods as `kubectl drain --ignore-daemonsets` does.
std::optional<Drain> drain(const RunPtr& run, const std::vector<Symbol>& nodes, const std::stop_token& stop = {});

/// The nodes at the end of the run, by name: for choosing some to drain or to copy.
std::vector<NodePtr> finalNodes(const Run& run);

} // namespace schedlab
