// Pools are edited through the Scenario's `pools`, so the user's own files stay as they are.
#pragma once

#include "core/simulation/pools/pool_description.h"

namespace schedlab {

class Workspace;

/// What the Scenario has to do with a pool.
enum class PoolOrigin {
    /// It is as the files or the cluster have it.
    Input,
    /// The Scenario changes it.
    Changed,
    /// Only the Scenario has it.
    Described,
};

/// Those of the input as it is written now, before any run.
std::vector<Pool> inputPools(Workspace& workspace);
PoolOrigin originOf(Workspace& workspace, Symbol pool);

/// Sets these fields of the pool's entry, and makes that if need be. A null field is removed. One undo step.
bool setPoolFields(Workspace& workspace, Symbol pool, const Value& fields);
/// A described pool goes, and a changed one is again as the input has it.
void forgetPool(Workspace& workspace, Symbol pool);

} // namespace schedlab
