// Growing a pool, as its provider would.
#pragma once

#include "core/api/change/change.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/pools/pools.h"

#include <string>

namespace schedlab {

class World;

/// The node that the pool would give in each of its zones: its most common machine, without what sets single nodes
/// apart. Empty for a NodePool whose requirements no known machine meets.
std::vector<NodeOffer> offersOf(const Cluster& cluster, const Pool& pool);

/// Each node is followed by its CSINode, ResourceSlices and static pods. Without a zone, each goes where the pool has
/// the fewest; a zone that the pool lacks is allowed. There are fewer where a NodePool's limits or zones forbid them,
/// and none for an unknown pool.
std::vector<ObjectPtr> newNodes(const Cluster& cluster, const change::AddNodes& change);

/// The most nodes that an answer adds: as many as a cluster supports.
inline constexpr int mostNewNodes = 5000;

/// How long a new node takes nothing but its DaemonSet pods, which on a real node start before it is ready.
inline constexpr Duration nodeStartupTime = std::chrono::seconds(1);

/// With the taint that goes with a cordon.
NodePtr withCordon(const Node& node, bool isCordoned);

/// Creates nodes with their belongings. They are cordoned for nodeStartupTime, or for good.
void joinNodes(World& world, const std::vector<ObjectPtr>& objects, bool staysCordoned = false);
/// Deletes the nodes at once, with their CSINodes, their ResourceSlices and their pods.
void removeNodes(World& world, const std::vector<Symbol>& nodes);

inline constexpr std::string_view gkeRoundsUp =
    "GKE takes one size for each zone of a pool, so its command may add a few more nodes.";

/// The provider's shell command for the change; empty when there is none, as for Karpenter, which acts by itself.
/// It takes the cluster's name from `$CLUSTER`.
std::string growCommand(const Pool& pool, const change::AddNodes& change);
/// The one command for several additions to the pool.
std::string growCommand(const Pool& pool, std::span<const change::AddNodes> additions);
/// A command sets the size of the whole pool, so the last addition to each pool gets one for them all.
void setGrowCommands(std::vector<Change>& changes, std::span<const Pool> pools);

} // namespace schedlab
