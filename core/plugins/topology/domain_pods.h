#pragma once

#include "core/framework/explanation.h"
#include "core/plugins/topology/node_counts.h"
#include "core/plugins/topology/topology.h"

#include <functional>

namespace schedlab {

/// The pods that some NodeCounts counted in one domain, for an explanation.
struct DomainPods {
    std::int64_t count = 0;
    /// The first few.
    std::vector<const Pod*> examples;

    /// `isCounted` tells them from the other pods on their nodes.
    static DomainPods find(const Cluster& cluster, const NodeCounts& counts, const Topology& topology, Domain domain,
                           const std::function<bool(const Pod&)>& isCounted);
    /// The examples of find() alone, which it takes less to find.
    static std::vector<const Pod*> firstFew(const Cluster& cluster, const NodeCounts& counts, const Topology& topology,
                                            Domain domain, const std::function<bool(const Pod&)>& isCounted);
    /// "default/a, default/b and 7 more"; links the pods named.
    std::string mention(Explanation& explanation) const;
};

std::vector<ObjectRef> refsOf(const std::vector<const Pod*>& pods);

} // namespace schedlab
