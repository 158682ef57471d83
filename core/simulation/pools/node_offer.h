// The one way to copy a node.
#pragma once

#include "core/api/node.h"

#include <unordered_map>
#include <vector>

namespace schedlab {

class Cluster;
struct Pod;

/// A node that could be had, in any number.
struct NodeOffer {
    Symbol pool;
    /// Empty, ready and uncordoned. It has the name of the node that it was modelled on, if any.
    NodePtr node;
    /// The CSINode, ResourceSlices and static pods that come with it.
    std::vector<ObjectPtr> belongings;
};

/// Makes offers from the nodes of a cluster, which must not change meanwhile.
class NodeCopier {
public:
    explicit NodeCopier(const Cluster& cluster);

    /// With all its labels, and the taints that are not about its state. The pool is left empty.
    NodeOffer copyOf(const Node& node) const;

private:
    const Cluster& m_cluster;
    std::unordered_map<Symbol, std::vector<ObjectPtr>> m_slicesByNode;
};

/// A DaemonSet's pod or a static pod: it is not made again elsewhere.
bool goesWithItsNode(const Pod& pod);

/// Those that name its zone or its region.
Labels placeLabelsOf(const Node& node);
/// Also changes the labels in which disk drivers name the zone.
void moveToZone(Node& node, Symbol zone);

/// The node first, and then its own belongings.
std::vector<ObjectPtr> nodeObjects(const NodeOffer& offer, Symbol name);

/// The text, as far as it is fit to start the name of a node.
std::string nodeNameStem(Symbol text);

/// Gives `STEM-new`, `STEM-new-2` and so on, leaving out the names that the cluster's nodes have.
class NodeNamer {
public:
    explicit NodeNamer(const Cluster& cluster) : m_cluster(cluster) {}
    Symbol next(Symbol stem);

private:
    const Cluster& m_cluster;
    std::unordered_map<std::string, int> m_lastNumbers;
};

} // namespace schedlab
