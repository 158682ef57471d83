#pragma once

#include "core/questions/overview/overview.h"
#include "core/snapshot/second_opinion.h"

#include <QStringList>

#include <map>
#include <stop_token>
#include <unordered_map>

namespace schedlab {

/// Requests against what is allocatable, for a node or a pool.
struct NodeLoad {
    struct Gauge {
        /// In CPUs, GiB or GPUs.
        double used = 0;
        double total = 0;
        double fraction() const { return total > 0 ? used / total : 0; }
    };
    Gauge cpu;
    Gauge memory;
    Gauge gpus;

    void add(const NodeLoad& other);
    /// "Free: 1.2 of 7.9 CPU, 3.5 of 29 GiB of memory".
    QString freeText() const;
};

struct NodeTile {
    NodePtr node;
    /// The part of its name that tells it from the others.
    QString label;
    /// Such as "cordoned"; empty for a node that takes pods.
    QString trouble;
    /// What runs on it, such as "web × 2". Only the tiles of a small cluster have room for this.
    QStringList workloads;
    NodeLoad load;
    int pool = 0;
    int zone = 0;
};

struct PoolRow {
    QString name;
    /// "17 × m6i.2xlarge".
    QString machines;
    NodeLoad load;
    std::vector<std::vector<int>> nodesByZone;
};

struct WorkloadEntry {
    WorkloadStatus status;
    /// These two are set only when it is in trouble.
    std::shared_ptr<const Problem> problem;
    QString cause;
    /// For one of the pods that the real cluster has pending: one that differs, if there is any.
    std::optional<SecondOpinion> opinion;

    const WorkloadRef& ref() const { return status.workload; }
    /// "4 of 9".
    QString count() const;
};

/// The cluster at the end of a run, as people manage it. Its parts name each other by position.
struct Estate {
    static constexpr std::size_t mostNodesWithWorkloads = 18;

    RunPtr run;
    /// The columns of the map. There is only one when the zones are too many.
    QStringList zones;
    std::map<QString, std::size_t> nodesInZones;
    /// Largest first, and in the same order.
    std::vector<Pool> corePools;
    std::vector<PoolRow> pools;
    std::vector<NodeTile> nodes;
    /// First the `troubled`, worst first. Then the `disputed`, which are well here but have a pod that the cluster's
    /// scheduler could not place. Then the rest by namespace and name.
    std::vector<WorkloadEntry> workloads;
    std::size_t troubled = 0;
    std::size_t disputed = 0;
    std::unordered_map<Symbol, int> nodesByName;
    std::unordered_map<std::uint64_t, std::size_t> workloadsByPod;

    /// These give -1 or null for none.
    int nodeNamed(Symbol name) const;
    int poolNamed(const QString& name) const;
    const WorkloadEntry* workloadOfPod(const ObjectRef& pod) const;
    /// The worst problem, or else a large workload that does not simply run everywhere.
    std::optional<WorkloadRef> firstToShow() const;
};
using EstatePtr = std::shared_ptr<const Estate>;

/// For a worker.
EstatePtr surveyEstate(const RunPtr& run, const std::stop_token& stop);

} // namespace schedlab
