#pragma once

#include "core/simulation/run.h"

namespace schedlab {

/// What a change that places one pod does to the others. Each is named as `namespace/name`.
struct SideEffects {
    std::vector<std::string> victims;
    std::vector<std::string> moved;
    /// They had a node before the change.
    std::vector<std::string> displaced;
    /// Made only because of the change, as is the replacement of a pod that it removes, and left pending.
    std::vector<std::string> newlyPending;

    SideEffects(const Run& before, const Run& after, const ObjectRef& pod);
    bool leavesOthersPending() const { return !displaced.empty() || !newlyPending.empty(); }
    std::vector<std::string> sentences() const;
};

} // namespace schedlab
