// A run along its clock: each pod's life, and the cluster's totals at every moment.
#pragma once

#include "core/simulation/run.h"

#include <optional>

namespace schedlab {

struct Period {
    Duration from{};
    Duration to{};
};

/// The life of a pod that was made without a node.
struct PodLife {
    /// As it last was.
    PodInfoPtr pod;
    /// Pods of the input are created at 0.
    Duration createdAt{};
    std::optional<Duration> boundAt;
    /// When it finished or was gone, with a node or without.
    std::optional<Duration> endedAt;
    /// Where it was bound.
    NodeIndex node = noNode;
    /// Its attempts, as indexes into Run::cycles.
    std::vector<std::int32_t> cycles;
    /// When it had been woken, and only its backoff kept it from another attempt.
    std::vector<Period> backoffs;
    /// As extended resources and through claims.
    std::int64_t gpus = 0;

    /// When it stopped waiting for a node; `runEnd` if it never did.
    Duration waitedUntil(Duration runEnd) const { return boundAt.value_or(endedAt.value_or(runEnd)); }
};

/// Requested and allocatable over all nodes. In doubles, as the bytes of thousands of nodes may not fit 64 bits.
struct ResourceTotal {
    double requested = 0;
    double allocatable = 0;

    double free() const { return std::max(allocatable - requested, 0.0); }
};

/// The cluster once all that happens at one moment has happened. It stays so until the next sample.
struct HistorySample {
    Duration at{};
    /// Pending, for whatever reason.
    std::int32_t podsWaiting = 0;
    /// Of those, the ones in a scheduler's queue that ask for GPUs, and for no more than some node has.
    std::int32_t podsWaitingForGpus = 0;
    /// Nodes with a pod that is not a DaemonSet's or a static one.
    std::int32_t nodesInUse = 0;
    ResourceTotal milliCpu;
    ResourceTotal memory;
    ResourceTotal gpus;

    double gpusIdleWhilePodsWait() const { return podsWaitingForGpus > 0 ? gpus.free() : 0; }
};

/// The most that any one node of a run offers.
struct LargestNode {
    std::int64_t milliCpu = 0;
    std::int64_t gpus = 0;
};

struct RunHistory {
    /// In the order in which they were made.
    std::vector<PodLife> lives;
    /// In order of time; the first is at 0, and the last at the run's end.
    std::vector<HistorySample> samples;
    LargestNode largestNode;

    Duration end() const { return samples.back().at; }
    /// The index of the sample that holds at this time.
    std::size_t sampleAt(Duration time) const;
    /// The sum over the run of a sample's value times the seconds for which it holds.
    double integrate(double (*value)(const HistorySample&)) const;
};

/// One pass over the run's log.
RunHistory historyOf(const Run& run);

} // namespace schedlab
