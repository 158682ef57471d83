#pragma once

#include "core/api/selector.h"
#include "core/api/taint.h"

#include <vector>

namespace schedlab {

/// Karpenter's description of the nodes that it may launch: karpenter.sh/v1.
struct NodePool : ObjectOf<Kind::NodePool> {
    /// From the template. Its startup taints go away by themselves, so they are left out.
    Labels nodeLabels;
    std::vector<Requirement> requirements;
    std::vector<Taint> taints;
    /// Of `nodeClassRef`, such as EC2NodeClass: it tells the cloud.
    Symbol nodeClassKind;

    /// On the total capacity of its nodes, and under `nodes` on their number.
    ResourceList limits;
    std::int32_t weight = 0;
    /// What the consolidation policy and the budgets without a schedule allow.
    bool removesEmptyNodes = true;
    bool removesUnderusedNodes = true;

    /// Only in one that stands for a Scenario's pool without nodes, and has nothing else: for each zone, the node that
    /// the pool would give, followed by what comes with it.
    std::vector<std::vector<ObjectPtr>> models;
};

} // namespace schedlab
