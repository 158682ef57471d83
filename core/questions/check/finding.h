#pragma once

#include "core/questions/diagnose/problem.h"
#include "core/simulation/run.h"

namespace schedlab {

/// One thing that is wrong with one workload.
struct Finding {
    /// A stable word, such as `lacks-pods`; docs/check.md lists them.
    std::string rule;
    WorkloadRef workload;
    /// What follows the workload's name in a sentence: "lacks 2 of 7 pods".
    std::string predicate;
    /// The change brings it about, or makes it worse.
    bool isNew = false;
    /// How many pods it is about.
    std::int64_t pods = 0;
    /// The nodes or zones whose loss it does not survive, the worst first.
    std::vector<Symbol> losses;
    /// The run at whose end its pods wait; null when there is nothing to diagnose.
    RunPtr run;
    std::optional<Problem> diagnosis;
};

} // namespace schedlab
