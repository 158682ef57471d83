#pragma once

#include "core/api/pod.h"
#include "core/framework/resources.h"

#include <memory>
#include <vector>

namespace schedlab {

/// Numbers the pods of one run. A pod that is deleted and made again gets a new number.
using PodIndex = std::int32_t;
inline constexpr PodIndex noPod = -1;

struct HostPort {
    /// Empty for 0.0.0.0.
    Symbol ip;
    Protocol protocol = Protocol::TCP;
    std::int32_t port = 0;

    bool conflictsWith(const HostPort& other) const {
        return port == other.port && protocol == other.protocol && (ip.empty() || other.ip.empty() || ip == other.ip);
    }
    bool operator==(const HostPort&) const = default;
};

/// A pod with what the scheduler works out about it once.
struct PodInfo {
    PodInfo(PodIndex podIndex, PodPtr object, const Release& release);

    PodIndex index;
    std::int32_t priority;
    PodPtr pod;
    Resources requested;
    /// With the scoring defaults for containers that have no request.
    std::int64_t nonZeroMilliCpu = 0;
    std::int64_t nonZeroMemory = 0;
    std::vector<HostPort> hostPorts;
    /// Of pod affinity or anti-affinity.
    bool hasAffinityTerms;

    bool isTerminating() const { return pod->meta.deletionTimestamp.has_value(); }
    /// Whether the other pod must leave this one the room that it is nominated to.
    bool isRespectedBy(const PodInfo& other) const { return priority >= other.priority && index != other.index; }
};
using PodInfoPtr = std::shared_ptr<const PodInfo>;

std::vector<HostPort> hostPortsOf(const Pod& pod, const Release& release);

/// The same pod under that number.
PodInfoPtr withIndex(PodInfoPtr pod, PodIndex index);

} // namespace schedlab
