#include "core/document/applied.h"

namespace schedlab {

AppliedManifests readAppliedManifests(LoadRequest request) {
    const Location place{Symbol(request.paths.empty() ? "" : request.paths.front())};
    LoadResult loaded = load(std::move(request));
    if (loaded.ok() && loaded.inputs.objects.empty() && loaded.unusedKinds.empty())
        loaded.diagnostics.push_back({Severity::Error, place, {}, "there is no manifest here to apply"});
    return {applying(loaded.inputs.objects), std::move(loaded.diagnostics)};
}

} // namespace schedlab
