#pragma once

#include "core/text/tree.h"

namespace schedlab {

enum class ManagedFields {
    Keep,
    /// Reads `managedFields` as an empty list. It is most of an API reply, and scheduling never looks at it.
    Skip,
};

/// Reads one JSON object. What is not valid JSON is tried as YAML, as kubectl does, and errors come from that.
/// Repeated keys are left to reportRepeatedKeys().
std::optional<Tree> readJson(std::string_view text, Location origin, Diagnostics& diagnostics,
                             ManagedFields managedFields = ManagedFields::Keep);

} // namespace schedlab
