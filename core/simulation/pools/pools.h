// Nodes as operators manage them: in pools.
#pragma once

#include "core/api/names.h"
#include "core/api/node.h"

#include <span>
#include <string_view>
#include <vector>

namespace schedlab {

class Cluster;
struct NodePool;

namespace names {

inline const Symbol archLabel{"kubernetes.io/arch"};
inline const Symbol osLabel{"kubernetes.io/os"};
inline const Symbol capacityTypeLabel{"karpenter.sh/capacity-type"};

} // namespace names

/// Who makes a pool's nodes.
enum class Provider : std::uint8_t { None, Eks, Eksctl, Karpenter, Gke, Aks };

/// "EKS", "Karpenter"; empty for None.
std::string_view toString(Provider provider);
/// The label in which that provider names a node's pool; for None, `schedlab/pool`.
Symbol poolLabelOf(Provider provider);

/// Every node is in exactly one. Nodes without a pool label are grouped by machine, taints and label keys.
struct Pool {
    /// Unique in its cluster.
    Symbol name;
    Provider provider = Provider::None;
    /// The label that names the pool on all its nodes; empty when they were grouped by likeness.
    Symbol labelKey;
    /// By name. A pool of Karpenter or of the Scenario may have none.
    std::vector<NodePtr> nodes;
    /// Set when the cluster has Karpenter's object for it.
    std::shared_ptr<const NodePool> nodePool;
    /// For a Scenario's pool that starts without nodes: see NodePool::models.
    std::vector<std::vector<ObjectPtr>> models;
    /// Sorted. Those of its nodes; without nodes, those that it may have.
    std::vector<Symbol> zones;
    std::vector<Symbol> instanceTypes;
    /// What all its nodes have, apart from taints that tell of a node's state.
    Labels labels;
    std::vector<Taint> taints;

    bool isSpot() const;
    /// "EKS", "Karpenter spot".
    std::string providerText() const;
    std::vector<std::string> taintTexts() const;
};

/// Sorted by name. Linear in the nodes.
std::vector<Pool> findPools(const Cluster& cluster);
std::vector<Pool> poolsAmong(std::span<const ObjectPtr> objects);
std::vector<Pool> groupIntoPools(std::span<const NodePtr> nodes,
                                 std::span<const std::shared_ptr<const NodePool>> nodePools = {});
/// Null when there is none.
const Pool* findPool(std::span<const Pool> pools, Symbol name);

/// By the current label, or else the deprecated one; empty when it has neither.
Symbol zoneOf(const Node& node);
Symbol instanceTypeOf(const Node& node);
bool isControlPlane(const Node& node);
/// It tells of one node's state, such as a cordon, pressure or a coming removal, and not of its kind.
bool isStateTaint(const Taint& taint);
/// The kubelet or the provider sets it, and not the pool's owner.
bool isSystemLabel(Symbol key);

} // namespace schedlab
