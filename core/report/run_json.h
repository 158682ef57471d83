#pragma once

#include "core/simulation/inspector.h"
#include "core/text/json_writer.h"

namespace schedlab {

/// The `schedlab/v1` Run of docs/commands.md. With `detail`, each cycle has its steps and nodes.
void writeRunJson(JsonWriter& json, const RunPtr& run, bool detail);

/// One entry of its `cycles`; `detail` may be null.
void writeCycleJson(JsonWriter& json, const Run& run, const Cycle& cycle, const CycleDetail* detail);

} // namespace schedlab
