#pragma once

#include "core/api/refusal.h"
#include "core/scheduler/cycle.h"
#include "core/simulation/drain_record.h"
#include "core/simulation/input_pods.h"
#include "core/simulation/inputs.h"
#include "core/simulation/outcome.h"

#include <deque>
#include <memory>
#include <vector>

namespace schedlab {

/// Where a pod that was pending, or was made during the run, is at the end.
struct PodResult {
    PodInfoPtr pod;
    PodStage stage = PodStage::Absent;
    NodeIndex node = noNode;
    /// The index of its last cycle, or -1 when it got none.
    std::int32_t lastCycle = -1;
    /// Why it has no node: the scheduler's last message, or why it got no cycle, or that it was deleted.
    std::string reason;
    PodOutcome outcome = PodOutcome::Pending;
    /// The node that it was bound to, even if it has left it since.
    NodeIndex boundTo = noNode;
    Duration createdAt{};
    std::optional<Duration> boundAt;
    /// When it finished or went.
    std::optional<Duration> endedAt;
};

/// A pod of the input, or of an event, that the API server did not take.
struct RefusedPod {
    PodPtr pod;
    RefusalPtr refusal;
};

/// The clock moved to `time` when the run's log held `position` changes.
struct ClockMove {
    Duration time{};
    std::size_t position = 0;
};

/// The immutable result of a simulation. It grows with cycles, not with cycles times nodes.
struct Run {
    Inputs inputs;
    /// Kept for the next run, after an edit, to share.
    std::vector<InputPod> inputPods;
    std::vector<Cycle> cycles;
    /// Every change to the cluster, starting from an empty one.
    std::deque<ClusterChange> changes;
    /// The position in `changes` at which the input is loaded and queued, and no cycle has run.
    std::size_t initialChanges = 0;
    /// In order. Changes before the first of these were made at time zero.
    std::vector<ClockMove> clock;
    /// By NodeIndex.
    std::vector<Symbol> nodeNames;
    /// In the order in which they were made.
    std::vector<PodResult> pods;
    /// Those of workloads are not among them: see WorkloadStatus::refusal.
    std::vector<RefusedPod> refusedPods;
    /// One for each drain that began, in that order.
    std::vector<DrainRecord> drains;
    /// The cluster at the end. Threads share it, so call neither index() nor findPod() on it, which make indexes:
    /// replayToEnd() gives one of your own.
    std::shared_ptr<const Cluster> finalCluster;
    /// What admission and the run found. An error means that the API server would refuse an object.
    Diagnostics diagnostics;
    Duration endedAt{};

    /// When the change at this position of the log was made.
    Duration timeOf(std::size_t position) const;
    /// How many changes were made before this time.
    std::size_t positionBefore(Duration time) const;

    Symbol nodeName(NodeIndex node) const {
        return node == noNode ? Symbol() : nodeNames[static_cast<std::size_t>(node)];
    }
};
using RunPtr = std::shared_ptr<const Run>;

} // namespace schedlab
