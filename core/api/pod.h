#pragma once

#include "core/api/affinity.h"
#include "core/api/names.h"
#include "core/api/pod_volume.h"
#include "core/api/taint.h"

#include <memory>
#include <optional>
#include <vector>

namespace schedlab {

enum class Protocol { TCP, UDP, SCTP };

struct ContainerPort {
    std::int32_t containerPort = 0;
    std::int32_t hostPort = 0;
    Protocol protocol = Protocol::TCP;
    Symbol hostIP;
};

struct ResourceRequirements {
    ResourceList requests;
    ResourceList limits;
};

struct Container {
    Symbol name;
    Symbol image;
    ResourceRequirements resources;
    std::vector<ContainerPort> ports;
    /// An init container with `restartPolicy: Always`.
    bool isSidecar = false;
    /// One of its `restartPolicyRules` has the action RestartAllContainers.
    bool restartsAllContainers = false;
};

/// An entry of `spec.resourceClaims`: it names a claim or a template.
struct PodResourceClaim {
    Symbol name;
    Symbol resourceClaimName;
    Symbol resourceClaimTemplateName;
};

enum class PreemptionPolicy { PreemptLowerPriority, Never };

struct PodSpec {
    std::vector<Container> containers;
    std::vector<Container> initContainers;
    /// Pod-level resources.
    ResourceRequirements resources;
    ResourceList overhead;

    Symbol nodeName;
    Symbol schedulerName = names::defaultScheduler;
    Symbol priorityClassName;
    Symbol runtimeClassName;
    std::optional<std::int32_t> priority;
    std::optional<PreemptionPolicy> preemptionPolicy;
    std::vector<Symbol> schedulingGates;

    Labels nodeSelector;
    NodeAffinityRules nodeAffinity;
    PodAffinityRules podAffinity;
    PodAffinityRules podAntiAffinity;
    std::vector<TopologySpreadConstraint> topologySpreadConstraints;
    std::vector<Toleration> tolerations;

    std::vector<PodVolume> volumes;
    std::vector<PodResourceClaim> resourceClaims;
    bool hostNetwork = false;
    std::int64_t terminationGracePeriodSeconds = 30;
    std::optional<std::int64_t> activeDeadlineSeconds;
    /// From the annotation `schedlab/runs-for`: it succeeds this long after it is bound.
    std::optional<Duration> runsFor;
};

enum class PodPhase { Pending, Running, Succeeded, Failed, Unknown };

struct PodStatus {
    PodPhase phase = PodPhase::Pending;
    std::optional<Timestamp> startTime;
    Symbol nominatedNodeName;
    /// The Ready condition, when the pod has one.
    std::optional<bool> ready;
    /// When that condition became true; none for a pod that was bound during the run.
    std::optional<Timestamp> readySince;
    /// The highest restartCount of its containers.
    std::int32_t restarts = 0;
    /// The DisruptionTarget condition is true, with the reason PreemptionByScheduler.
    bool preempted = false;
    /// That condition is true for another reason, such as a drain or a taint.
    bool evicted = false;
    /// A container cannot start or keeps crashing, so the pod does not become ready.
    bool crashing = false;
    /// It is terminating, and did not stop within its grace period.
    bool overdue = false;
    /// That of its containers, when they ended during the run.
    std::optional<std::int32_t> exitCode;
    /// The PodResizePending condition has the reason Infeasible.
    bool resizeInfeasible = false;
    /// `status.resize`, which older releases read in its place, is Infeasible.
    bool resizeStatusInfeasible = false;
    /// The message of a PodScheduled condition that is false.
    std::string unschedulableMessage;
    /// Why it is Failed, when the kubelet refused it during the run.
    Symbol kubeletRefusal;
    /// By container name: `resources.requests` in its status, where that differs from the spec during a resize.
    SymbolMap<ResourceList> actualRequests;
    /// By container name: `allocatedResources` in its status, for the same containers.
    SymbolMap<ResourceList> allocatedRequests;
    /// The same two for pod-level resources.
    ResourceList actualPodRequests;
    ResourceList allocatedPodRequests;
    /// By the name in `spec.resourceClaims`: the claim made from its template; empty if none was needed.
    SymbolMap<Symbol> resourceClaimStatuses;

    bool isDisrupted() const { return preempted || evicted; }
};

struct Pod : ObjectOf<Kind::Pod> {
    PodSpec spec;
    PodStatus status;
    /// An API server has defaulted and admitted it already, as in a dump: that must not happen again.
    bool admitted = false;

    std::int32_t priority() const { return spec.priority.value_or(0); }
    bool isFinished() const { return status.phase == PodPhase::Succeeded || status.phase == PodPhase::Failed; }
};
using PodPtr = std::shared_ptr<const Pod>;

/// Starts to bring the pod into the processor's cache. A large cluster's pods are far more than that holds.
inline void prefetch(const Pod& pod) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof(Pod); offset += cacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(&pod) + offset);
}

} // namespace schedlab
