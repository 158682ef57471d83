#pragma once

#include "core/api/change/change.h"
#include "core/config/configuration.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

/// The sorts of remedy. An answer offers each sort once.
enum class RemedyKind : std::uint8_t {
    Uncordon,
    RemoveTaint,
    Tolerate,
    RunDevicePlugin,
    MendSelector,
    DropSelector,
    LabelNodes,
    MoveToPool,
    MendUnit,
    LowerRequest,
    SetResources,
    UndoResize,
    AddNodes,
    AddPool,
    RaisePriority,
    MovePod,
    LetOldPodsGo,
    ResumeRollout,
    RestartRollout,
    RollBack,
    ReplacePod,
    ForceDelete,
    RemoveFinalizer,
    LiftGate,
    SetScheduler,
    RaiseQuota,
    CreateClass,
    MendName,
    DropClass,
    SetDefaultClass,
    CreateClaim,
    RemakeClaim,
    DiscardVolume,
    ProvideVolume,
    ReuseVolume,
    ChangePort,
    DropPort,
    MendSpread,
    SoftenSpread,
    MendAffinity,
    SoftenAffinity,
    // Only for putting a pod on a chosen node.
    SettleTie,
    RaiseWeight,
    PreferNode,
    PinToNode,
};

/// "addNodes": a stable word, for JSON.
std::string_view toString(RemedyKind kind);

/// What a person can do about a problem.
struct Remedy {
    /// That of its first step.
    RemedyKind kind = RemedyKind::AddNodes;
    /// A sentence in the imperative for each step.
    std::vector<std::string> steps;
    /// What it costs, what it takes on trust, and where the change belongs, as whole sentences. May be empty.
    std::string sideEffects;
    /// In a branch with just these changes, all replicas were placed and up to date, and no workload was worse off.
    bool isProven = false;
    /// False when it loses data, or may run a pod twice.
    bool isSafe = true;
    /// In the order to make them. Empty for what no command does, such as a pool of another machine.
    std::vector<Change> changes;
    /// The workload is only a manifest, so applyFix() can write the changes into its file. Otherwise they are tried as
    /// a what-if, in Inputs::applied.
    bool isForManifests = false;
    /// Where a pod that waited goes in the branch; empty when there is no branch.
    Symbol node;

    /// Set when it is a change of weight.
    std::optional<config::Configuration> config;
    /// Set when it settles a tie: the `namespace/name` whose preference becomes `node`.
    std::string prefersNodeFor;

    /// The steps as one paragraph.
    std::string summary() const;
    /// The summary, what the branch showed, and the side effects.
    std::string describe() const;
    /// To paste into a shell: one for each change that has a command.
    std::vector<std::string> commands() const;
};

} // namespace schedlab
