// Providers whose scheduler takes no KubeSchedulerConfiguration, only a setting or two. All that is known of them
// comes from their documentation and public source; none was tried on a cluster.
#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

/// What a provider's description of a cluster says about its scheduler.
struct ManagedImport {
    Configuration configuration;
    /// The cluster's version of Kubernetes; empty if it is not there.
    std::string version;
};

/// The provider's nearest setting to a profile.
struct ManagedExport {
    /// As people call it: "EKS".
    std::string_view provider;
    /// What the cluster's scheduler does with that setting.
    Profile profile;
    /// What makes the setting.
    std::string text;
    /// How far the setting is known, in whole sentences.
    std::string_view basis;
    /// What stands in the way. They have a field below the profile, if any, and no location.
    Diagnostics problems;
};

bool isEksSetting(TreeNode root);
ManagedImport importEks(const Field& root);
ManagedExport exportEks(const Profile& profile, const std::string& cluster, const Release& release);
ManagedExport exportCloudFormation(const Profile& profile, const Release& release);

bool isOpenShiftScheduler(TreeNode root);
ManagedImport importOpenShift(const Field& root);
ManagedExport exportOpenShift(const Profile& profile, const Release& release);

/// With optimize-utilization, GKE gives this schedulerName to the pods that name none.
inline constexpr std::string_view gkeSchedulerName = "gke.io/optimize-utilization-scheduler";
inline constexpr std::string_view gkeBasis = "Google does not publish the weights of optimize-utilization, so "
                                             "MostAllocated over cpu, memory and nvidia.com/gpu is a guess";
/// The guess, under gkeSchedulerName.
Profile gkeProfile();
/// The guess under both names, as the pods that are made from now on get GKE's.
Configuration gkeConfiguration();
/// Whether a pod, or a workload's template, has gkeSchedulerName.
bool namesGkeScheduler(std::span<const ObjectPtr> objects);
bool isGkeCluster(TreeNode root);
ManagedImport importGke(const Field& root);
ManagedExport exportGke(const Profile& profile, const std::string& cluster, const Release& release);

} // namespace schedlab::config
