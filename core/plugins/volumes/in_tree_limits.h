#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// EBSLimits, GCEPDLimits, AzureDiskLimits and CinderLimits of older releases. Each keeps a node within the number
/// of disks of one in-tree type that it can attach, and leaves a node with a CSINode to NodeVolumeLimits.
class InTreeLimits : public PreFilterPlugin, public FilterPlugin {
public:
    explicit InTreeLimits(VolumeType type) : m_type(type) {}

    PreFilterResult preFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;

    EventInterest interest() const override;
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    VolumeType m_type;
};

template <VolumeType Type>
class InTreeLimitsOf final : public InTreeLimits {
public:
    InTreeLimitsOf() : InTreeLimits(Type) {}
};

} // namespace schedlab
