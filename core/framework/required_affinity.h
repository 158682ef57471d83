#pragma once

#include "core/api/node.h"
#include "core/api/pod.h"

namespace schedlab {

inline bool hasRequiredNodeAffinity(const PodSpec& pod) {
    return !pod.nodeSelector.empty() || pod.nodeAffinity.required;
}

/// Whether the node meets both the pod's nodeSelector and its required node affinity.
inline bool matchesRequiredNodeAffinity(const PodSpec& pod, const Node& node) {
    for (const auto& [key, wanted] : pod.nodeSelector)
        if (const Symbol* value = node.meta.labels.find(key); !value || *value != wanted)
            return false;
    return !pod.nodeAffinity.required || pod.nodeAffinity.required->matches(node.meta);
}

} // namespace schedlab
