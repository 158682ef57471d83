// What a diagnosis says about one workload. All are values, good on any thread.
#pragma once

#include "core/questions/diagnose/remedy.h"
#include "core/simulation/workload_status.h"

namespace schedlab {

enum class CauseKind : std::uint8_t {
    NoNodes,
    NoRoom,
    RequestTooLarge,
    UnitTypo,
    ResizeHoldsRoom,
    SelectorMatchesNothing,
    UntoleratedTaint,
    Cordoned,
    NodesDown,
    DevicePluginMissing,
    NoDevices,
    DeviceClaim,
    HostPortTaken,
    TooFewDomains,
    Spread,
    PodAffinity,
    ClaimMissing,
    StorageClassMissing,
    NoDefaultStorageClass,
    NoVolume,
    VolumeOutOfReach,
    VolumeNodeGone,
    VolumeInUse,
    AttachLimit,
    RolloutDeadlock,
    RolloutPaused,
    StalePod,
    StuckTerminating,
    NotReady,
    Gated,
    NoScheduler,
    QuotaExceeded,
    ClassMissing,
    Refused,
    Other,
};

/// "noRoom": a stable word, for JSON.
std::string_view toString(CauseKind kind);

struct RootCause {
    CauseKind kind = CauseKind::Other;
    /// One sentence, which does not name the workload.
    std::string summary;
    /// Those to blame.
    std::vector<ObjectRef> objects;
    /// Whole sentences that bear it out, or tell what else is in the way.
    std::vector<std::string> details;
};

/// How a waiting pod fares in one pool.
struct PoolVerdict {
    Symbol pool;
    std::int64_t nodes = 0;
    /// How many of them the workload is meant to run on. With none, the verdict says why not.
    std::int64_t meantNodes = 0;
    /// A few words without a full stop: "too little cpu on 9, cordoned on 1", "taint dedicated=data:NoSchedule".
    std::string verdict;
};

/// A workload that lacks pods, or cannot finish its rollout.
struct Problem {
    WorkloadStatus status;
    /// A few words without a full stop: "5 of 14 pods are pending".
    std::string state;
    RootCause cause;
    /// The waiting pod that stands for the others; null when none waits.
    PodPtr pod;
    /// Those that it is meant for come first. Empty when the cause lies before any node.
    std::vector<PoolVerdict> pools;
    /// Best first. Empty until they have been searched for.
    std::vector<Remedy> remedies;
    /// A sentence, when the search found no remedy, or no safe one, or was cut short for want of time.
    std::string caveat;

    const WorkloadRef& workload() const { return status.workload; }
};

/// Where the replicas of a workload are, why, and what a failure would take down.
struct Placement {
    struct Share {
        /// Empty for nodes without a zone.
        Symbol name;
        std::int64_t pods = 0;
    };

    WorkloadStatus status;
    /// One sentence.
    std::string summary;
    /// Each has the most pods first, so its front is the worst one to lose.
    std::vector<Share> zones;
    std::vector<Share> pools;
    std::vector<Share> nodes;
    /// Whole sentences: the rules that put them there, and what the loss of a node or a zone would do.
    std::vector<std::string> reasons;
    std::vector<std::string> risks;
};

} // namespace schedlab
