#include "core/api/workloads.h"
#include "core/config/managed_schedulers.h"
#include "core/config/plugin_resolution.h"
#include "core/text/shell.h"

namespace schedlab::config {
namespace {

constexpr std::string_view gkeBalancedBasis = "GKE's documentation names no change to the scheduler with the profile "
                                              "balanced, so the default is assumed; this was not tried on a cluster";

} // namespace

Profile gkeProfile() {
    Profile profile{.schedulerName = std::string(gkeSchedulerName)};
    profile.args.nodeResourcesFit.strategy = ScoringStrategy::MostAllocated;
    profile.args.nodeResourcesFit.resources = {{names::cpu}, {names::memory}, {Symbol("nvidia.com/gpu")}};
    return profile;
}

Configuration gkeConfiguration() {
    Configuration configuration{.profiles = {gkeProfile(), gkeProfile()}};
    configuration.profiles.front().schedulerName = names::defaultScheduler.str();
    return configuration;
}

bool namesGkeScheduler(std::span<const ObjectPtr> objects) {
    const Symbol name(gkeSchedulerName);
    return std::ranges::any_of(objects, [name](const ObjectPtr& object) {
        const PodSpec* spec = podSpecIn(*object);
        return spec && spec->schedulerName == name;
    });
}

bool isGkeCluster(TreeNode root) {
    return !root["kind"] && (root["currentMasterVersion"] || root["autoscaling"]["autoscalingProfile"]);
}

ManagedImport importGke(const Field& root) {
    const Field setting = root["autoscaling"]["autoscalingProfile"];
    const bool packs = setting.oneOf({"OPTIMIZE_UTILIZATION", "BALANCED", "PROFILE_UNSPECIFIED"}) == 0U ||
                       root["autopilot"]["enabled"].boolean();
    setting.notice(std::string(packs ? gkeBasis : gkeBalancedBasis));
    return {packs ? gkeConfiguration() : defaultConfiguration(),
            std::string(root.node()["currentMasterVersion"].text())};
}

ManagedExport exportGke(const Profile& profile, const std::string& cluster, const Release& release) {
    const bool packs = packsNodes(profile, PluginCatalog::inTree(release));
    return {"GKE", packs ? gkeProfile() : Profile(),
            fmt::format("# The profile also sets how eagerly the cluster autoscaler removes nodes.\n"
                        "gcloud container clusters update {} --autoscaling-profile {}\n",
                        shellQuoted(cluster), packs ? "optimize-utilization" : "balanced"),
            packs ? gkeBasis : gkeBalancedBasis};
}

} // namespace schedlab::config
