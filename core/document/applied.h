#pragma once

#include "core/api/change/change.h"
#include "core/document/loader.h"

namespace schedlab {

struct AppliedManifests {
    std::vector<Change> changes;
    /// With errors, the changes must not be made.
    Diagnostics diagnostics;
};

/// What `kubectl apply` would be given by the request's files. It is an error when they hold no manifest at all.
AppliedManifests readAppliedManifests(LoadRequest request);

} // namespace schedlab
