#pragma once

#include "core/simulation/pools/pools.h"
#include "core/simulation/run.h"

#include <array>

namespace schedlab {

class Cluster;

enum class Measure { Cpu, Memory, Gpus, Pods };
inline constexpr std::array allMeasures{Measure::Cpu, Measure::Memory, Measure::Gpus, Measure::Pods};

struct Occupancy {
    std::int64_t used = 0;
    std::int64_t total = 0;

    double fraction() const { return total > 0 ? static_cast<double>(used) / static_cast<double>(total) : used > 0; }
};

struct Occupancies : std::array<Occupancy, allMeasures.size()> {
    Occupancy& of(Measure measure) { return (*this)[static_cast<std::size_t>(measure)]; }
    const Occupancy& of(Measure measure) const { return (*this)[static_cast<std::size_t>(measure)]; }
    void add(const Occupancies& more);
};

/// One object at one moment of a run.
struct ClusterEntry {
    const Object* object = nullptr;
    /// A node's requests against its allocatable; a pod's requests; a workload's placed pods against all its pods.
    Occupancies usage{};
    /// Only for a pod.
    PodStage stage = PodStage::Absent;
    Symbol node;
    std::int32_t priority = 0;
    /// The run has scheduled it, where other pods were on their nodes from the start.
    bool hadCycle = false;
    /// False for an object of the input that has been refused or deleted.
    bool exists = true;
    /// Only for a node.
    Symbol pool;
};

struct PoolEntry {
    Pool pool;
    /// The sums over its nodes.
    Occupancies usage{};
};

enum class ClusterTable { Nodes, Pods, Workloads, Storage, Others };
ClusterTable tableOf(Kind kind);

/// What the Cluster tab shows, copied out of the Inspector so that any thread may read it.
struct ClusterState {
    /// Owns the objects.
    RunPtr run;
    std::vector<ClusterEntry> nodes;
    std::vector<ClusterEntry> pods;
    std::vector<ClusterEntry> workloads;
    std::vector<ClusterEntry> storage;
    std::vector<ClusterEntry> others;
    std::vector<PoolEntry> pools;
    /// These index `pods`. By position in `nodes`, with those that had a cycle first.
    std::vector<std::vector<int>> podsOnNode;
    std::vector<int> pending;
    /// The keys of the nodes' labels, sorted.
    std::vector<Symbol> labelKeys;
};
using ClusterStatePtr = std::shared_ptr<const ClusterState>;

/// `State` is ClusterState, const or not.
template <typename State>
auto& entriesOf(State& state, ClusterTable table) {
    return *std::array{&state.nodes, &state.pods, &state.workloads, &state.storage,
                       &state.others}[static_cast<std::size_t>(table)];
}

ClusterStatePtr captureCluster(RunPtr run, const Cluster& cluster);

/// The latest object of this name in the run, or else in its input; null when there is none.
const Object* findInRun(const Run& run, const ObjectRef& ref);

/// "14 / 32", "24 / 128 Gi": rounded, for a glance.
std::string usageText(Measure measure, const Occupancy& usage);
/// "500m", "2Gi": exact, and empty for none.
std::string amountText(Measure measure, std::int64_t amount);
/// "Ready", or what is wrong: "Cordoned", "Not ready".
std::string nodeStatus(const Node& node);
std::string_view podStatus(const ClusterEntry& pod);
/// Digits count as numbers, so `node-9` comes before `node-10`.
bool naturalLess(std::string_view left, std::string_view right);

} // namespace schedlab
