// The export file of kube-scheduler-simulator: one map of lists whose items have no kind, and a scheduler config.
#pragma once

#include "core/api/object.h"
#include "core/text/field.h"
#include "core/text/value.h"

#include <array>

namespace schedlab {

struct SimulatorList {
    std::string_view key;
    Kind kind;
};

inline constexpr std::array<SimulatorList, 7> simulatorLists{{
    {"pods", Kind::Pod},
    {"nodes", Kind::Node},
    {"pvs", Kind::PersistentVolume},
    {"pvcs", Kind::PersistentVolumeClaim},
    {"storageClasses", Kind::StorageClass},
    {"priorityClasses", Kind::PriorityClass},
    {"namespaces", Kind::Namespace},
}};
inline constexpr std::string_view simulatorConfigKey = "schedulerConfig";

bool isSimulatorExport(TreeNode root);

/// The export's config as one that kube-scheduler takes: with its type, and without plugins that have been removed.
Value cleanSimulatorConfig(const Field& config);

} // namespace schedlab
