// What an API server makes of a change to an object that it holds.
#pragma once

#include "core/api/change/change.h"

namespace schedlab {

/// A manifest after a change, or why the API server refuses that change.
struct Updated {
    Value manifest;
    std::string refusal;
};

/// `kubectl patch` on this manifest.
Updated patched(const Value& live, const change::Patch& patch);
/// `kubectl apply` of `wanted` on the object that exists. The manifest is null when that changes nothing.
Updated applied(const Object& live, const Object& wanted);

} // namespace schedlab
