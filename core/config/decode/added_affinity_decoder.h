#pragma once

#include "core/api/affinity.h"
#include "core/text/field.h"

namespace schedlab::config {

inline constexpr std::string_view requiredAffinityKey = "requiredDuringSchedulingIgnoredDuringExecution";
inline constexpr std::string_view preferredAffinityKey = "preferredDuringSchedulingIgnoredDuringExecution";

/// The scheduler checks less here than the API server does in a pod: any weight, any field, and no terms at all pass.
NodeAffinityRules decodeAddedAffinity(const Field& affinity);

} // namespace schedlab::config
