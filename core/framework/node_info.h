#pragma once

#include "core/api/node.h"
#include "core/framework/pod_info.h"

#include <vector>

namespace schedlab {

/// Numbers the node names of one run.
using NodeIndex = std::int32_t;
inline constexpr NodeIndex noNode = -1;

/// A node with the pods on it, and their totals.
struct NodeInfo {
    NodeIndex index = noNode;
    Symbol name;
    /// Copies of what every cycle reads from the node, so that the hot loop stays in this array.
    bool unschedulable = false;
    bool hasTaints = false;
    /// Made anew from an extender's reply, and so scored as though it had no pods and no images.
    bool isBare = false;
    /// No pod on it has a higher index.
    PodIndex latestPod = noPod;
    std::int64_t allowedPods = 0;
    Resources allocatable;
    Resources requested;
    std::int64_t nonZeroMilliCpu = 0;
    std::int64_t nonZeroMemory = 0;
    /// Bound and assumed pods, in index order.
    std::vector<const PodInfo*> pods;
    /// Pending pods for which preemption has made room here.
    std::vector<const PodInfo*> nominatedPods;
    std::vector<HostPort> usedPorts;
    /// Null while no node of this name exists.
    NodePtr node;

    /// Preemption and nominated pods try a filter on a copy of the node with some pods added or removed.
    /// A filter that keeps cluster-wide counts corrects them by these: +1 for a pod added, -1 for one removed.
    /// They stand in for upstream's AddPod and RemovePod, and leave the cycle's state untouched.
    struct TrialPod {
        const PodInfo* info;
        int sign;
    };
    std::vector<TrialPod> trialPods;

    /// Negative where the pods request more than the node has.
    std::int64_t free(Symbol resource) const {
        return addWrapping(allocatable.get(resource), requested.get(resource), -1);
    }

    void setNode(NodePtr object);
    void addPod(const PodInfo& pod);
    void removePod(const PodInfo& pod);
    /// Adds (+1) or removes (-1) a pod on a copy, noting it in trialPods.
    void tryPod(const PodInfo& pod, int sign);
};

} // namespace schedlab
