// The objects that questions and answers name.
#pragma once

#include "core/simulation/run.h"
#include "core/text/value.h"

namespace schedlab {

struct WorkloadRef;

/// A pod or a workload that the user has named.
struct Target {
    /// As it last was in the run; null when there is none.
    ObjectPtr object;
    /// Why there is none, with the likely name.
    std::string problem;
};

/// Takes `name`, `namespace/name`, kubectl's `deploy/name` and `pod/name`, or `namespace/deploy/name`. Without a kind
/// it is a pod, or else a workload. Without a namespace it is in Inputs::defaultNamespace, or else, if that is
/// `default`, in the only namespace that has such a name.
Target findTarget(const Run& run, std::string_view text);

/// Empty when the node exists at the end of the run; else a message with the likely name.
std::string problemWithNode(const Run& run, std::string_view name);

/// `{kind, namespace, name}`, as answers name an object in JSON.
Value toValue(const ObjectRef& object);
Value toValue(const WorkloadRef& workload);
/// A JSON list of texts or numbers.
template <typename Range>
Value listOf(const Range& range) {
    return Value::list({range.begin(), range.end()});
}

} // namespace schedlab
