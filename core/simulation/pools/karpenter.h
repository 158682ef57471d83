// The nodes that Karpenter would launch for a NodePool.
#pragma once

#include "core/api/pod.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/pools/pools.h"

namespace schedlab {

/// Works out offers for a pool that has a NodePool. The cluster must not change meanwhile.
class KarpenterLauncher {
public:
    KarpenterLauncher(const Cluster& cluster, const Pool& pool);

    /// One for each size and zone that the requirements allow. Labels that they leave open get the values that the
    /// pod, which may be null, selects. If machines that the pool already runs suit, there are no others.
    std::vector<NodeOffer> offersFor(const Pod* pod) const;

private:
    void addMachinesOfNodes(const Cluster& cluster);
    void addMachinesByName(const Cluster& cluster);
    void addMachine(NodeOffer offer);
    std::vector<NodeOffer> offersMatching(const std::vector<Requirement>& wishes, const Pod* pod) const;

    const Pool& m_pool;
    std::vector<Symbol> m_zones;
    /// Each has the labels of its machine and of the template, and no zone yet. The pool's own come first.
    std::vector<NodeOffer> m_machines;
    std::size_t m_ownMachines = 0;
    /// Of some node of the cluster: what does not depend on the machine.
    NodeOffer m_neighbour;
};

/// What is left under the limits of a pool. Only a NodePool has any.
class PoolAllowance {
public:
    explicit PoolAllowance(const Pool& pool);

    /// The resource whose limit this node would pass; empty when there is none.
    Symbol exceededBy(const Node& node) const;
    void take(const Node& node);

private:
    ResourceList m_left;
};

} // namespace schedlab
