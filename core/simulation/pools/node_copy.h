#pragma once

#include "core/framework/cluster.h"

namespace schedlab {

/// A new, empty, uncordoned node like this one, followed by its own CSINode and ResourceSlices.
std::vector<ObjectPtr> copyNode(const Cluster& cluster, const Node& like, Symbol name);

/// The `number`th name, from 1, of the form `NODE-new`, `NODE-new-2` and so on that no node has.
Symbol nameForCopy(const Cluster& cluster, Symbol like, int number = 1);

} // namespace schedlab
