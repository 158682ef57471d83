#pragma once

#include "views/workspace/position.h"

#include <QString>

namespace schedlab {

/// Where playing and running stop.
struct Breakpoints {
    /// At the start of each of the pod's cycles.
    std::vector<ObjectRef> pods;
    /// At each call in which the plugin does something other than skip.
    std::vector<Symbol> plugins;
    /// At the end of a cycle that does not bind its pod.
    bool onFailure = false;
    /// At PostFilter, when it picks victims.
    bool onPreemption = false;

    bool empty() const { return pods.empty() && plugins.empty() && !onFailure && !onPreemption; }
    bool hasPod(const ObjectRef& pod) const;
    /// False when the summary alone shows that the cycle has no stop, which saves working out its detail.
    bool mayStopIn(const Cycle& cycle) const;
    /// Why this step is a stop, in words; empty when it is none.
    QString reasonAt(const CycleDetail& detail, std::size_t step) const;
    /// The first stop from this step on.
    std::optional<std::size_t> firstStop(const CycleDetail& detail, std::size_t from) const;
};

} // namespace schedlab
