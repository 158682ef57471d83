// Which nodes a DaemonSet's pods belong on.
#pragma once

#include "core/api/node.h"
#include "core/api/workloads.h"

namespace schedlab {

/// The template's spec, with the tolerations that every daemon pod gets.
PodSpec daemonPodSpec(const DaemonSet& set);

/// Whether the controller makes such a pod for the node.
bool daemonShouldRun(const PodSpec& daemon, const Node& node);
/// Whether it leaves one that is there already, which a NoSchedule taint does not prevent.
bool daemonMayStay(const PodSpec& daemon, const Node& node);

} // namespace schedlab
