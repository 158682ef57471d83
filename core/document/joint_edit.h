// One change to the manifests of several objects.
#pragma once

#include "core/document/consequences.h"

#include <optional>

namespace schedlab {

/// The words are as `kubectl label` and `kubectl taint` take them: `key=value` or `key=value:NoSchedule` sets, and
/// `key-` removes.
struct JointEdit {
    std::vector<std::string> labels;
    /// These two are for nodes.
    std::vector<std::string> taints;
    std::optional<bool> cordon;
    /// These two are for pods and pod templates. A toleration is written as the taint that it tolerates.
    std::vector<std::string> nodeSelector;
    std::vector<std::string> tolerations;
    std::optional<int> replicas;
};

bool hasReplicas(Kind kind);
/// A sentence about the first word that is not valid; empty when all are.
std::string problemOf(const JointEdit& edit);
/// Makes the parts of a valid edit that the kind has fields for.
void applyJointEdit(const JointEdit& edit, Kind kind, Value& manifest);

} // namespace schedlab
