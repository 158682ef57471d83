// Which changes give a rejected pod another attempt.
#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Whether the event is of a sort that the plugin wants to be asked about. A pod's own update always is.
bool wantsEvent(const EventInterest& interest, const ClusterEvent& event);

/// For an event that the plugin wants, about a pod that it rejected. With SchedulerQueueingHints the plugin decides;
/// without, nearly every such event counts.
bool deservesRetry(const Plugin& plugin, const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster);

} // namespace schedlab
