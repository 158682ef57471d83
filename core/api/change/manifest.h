// Between decoded objects and their manifests.
#pragma once

#include "core/api/object.h"
#include "core/text/value.h"

namespace schedlab {

/// The object as an API server would hold it now: all that was written, annotations too, with what the run has changed
/// in it since. For a pod with an owner, and an object that the run made, only what encodeObject() gives.
/// It parses and decodes, so keep it out of loops over all pods.
Value manifestOf(const Object& object);

/// What the last `kubectl apply` of the object was given: its annotation, or all of an object that no API server has
/// stored. Null when it was made in another way, as by Helm.
Value lastApplied(const Object& object);
inline constexpr std::string_view lastAppliedAnnotation = "kubectl.kubernetes.io/last-applied-configuration";

/// Null when the API server would refuse it. The object and all problems are placed at `location`.
ObjectPtr decodeManifest(const Value& manifest, Location location, Diagnostics& problems);

} // namespace schedlab
