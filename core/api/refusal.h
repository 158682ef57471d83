#pragma once

#include "core/api/object.h"

namespace schedlab {

/// One entry of a quota's `hard` that a new object breaks.
struct QuotaShortfall {
    /// As the quota spells it: `requests.cpu`.
    Symbol resource;
    Quantity requested;
    Quantity used;
    Quantity hard;
};

/// Why the API server does not take a new pod, or the claim that it needs.
struct Refusal {
    enum class Cause {
        QuotaExceeded,
        /// A quota limits a request or a limit that some container leaves out.
        QuotaNeedsAmounts,
        LimitRange,
        NoPriorityClass,
        NoRuntimeClass,
        /// The pod contradicts itself or its classes.
        Invalid,
        /// Known only from a ReplicaFailure condition in the input, as for a webhook.
        Reported,
    };
    Cause cause = Cause::Invalid;
    /// For a quota, and when it is Reported, the API server's own words. It does not name the pod.
    std::string message;
    /// The path within a Pod; empty when no one field is at fault.
    std::string field;
    /// The quota, the LimitRange, or the class that is missing.
    std::optional<ObjectRef> object;
    /// For the two causes of a quota, by name.
    std::vector<QuotaShortfall> amounts;

    bool isByQuota() const { return cause == Cause::QuotaExceeded || cause == Cause::QuotaNeedsAmounts; }
};
using RefusalPtr = std::shared_ptr<const Refusal>;

} // namespace schedlab
