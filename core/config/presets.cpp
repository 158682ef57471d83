#include "core/config/presets.h"

#include "core/config/profile_edits.h"

#include "core/text/suggest.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab::config {
namespace {

/// Fills nodes by these resources, without the two defaults that would pull pods apart again.
Profile packingProfile(std::vector<ResourceWeight> resources) {
    Profile profile;
    profile.args.nodeResourcesFit.strategy = ScoringStrategy::MostAllocated;
    profile.args.nodeResourcesFit.resources = std::move(resources);
    profile.args.podTopologySpread.systemDefaulting = false;
    return withPlugin(std::move(profile), "NodeResourcesBalancedAllocation", false);
}

Profile spreadingProfile(std::vector<TopologySpreadConstraint> constraints) {
    Profile profile;
    profile.args.podTopologySpread = {.systemDefaulting = false, .defaultConstraints = std::move(constraints)};
    return profile;
}

Profile gpuSpreadingProfile() {
    Profile profile;
    profile.args.nodeResourcesFit.resources = {{Symbol("nvidia.com/gpu"), 1}, {names::cpu, 1}, {names::memory, 1}};
    return profile;
}

Configuration twoTunedProfiles() {
    const Profile services = spreadingProfile({{2, names::zoneLabel, WhenUnsatisfiable::DoNotSchedule},
                                               {1, names::hostnameLabel, WhenUnsatisfiable::ScheduleAnyway}});
    Profile batch = packingProfile({{names::cpu, 3}, {names::memory, 1}, {names::ephemeralStorage, 2}});
    batch.schedulerName = "batch-scheduler";
    batch.args.volumeBinding.bindTimeoutSeconds = 300;
    return {.profiles = {services, batch}};
}

} // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {"default", "Default",
         "Favours the nodes with the most CPU and memory free, as a scheduler does without a config. It suits "
         "services, which get room to burst, but leaves no node empty.",
         defaultConfiguration()},
        {"cpu-bin-packing",
         "CPU bin-packing",
         "Fills the nodes with the most CPU in use first, so that others stay empty. It helps where an autoscaler "
         "removes empty nodes, but it does not look at memory.",
         {.profiles = {packingProfile({{names::cpu, 1}})}}},
        {"gpu-bin-packing",
         "GPU bin-packing",
         "Fills GPU nodes one by one, so that whole nodes stay free for large jobs. It shortens waits where jobs come "
         "and go, but in a cluster that stays full it strands GPUs on nodes that have run out of CPU.",
         {.profiles = {packingProfile({{Symbol("nvidia.com/gpu"), 10}, {names::cpu, 1}})}}},
        {"gpu-spreading",
         "GPU spreading",
         "Favours the nodes with the most GPUs, CPU and memory free. It fits the most pods into a cluster that stays "
         "full, but jobs that need a whole node wait long.",
         {.profiles = {gpuSpreadingProfile()}}},
        {"zone-spreading",
         "Zone spreading",
         "Spreads the pods of each workload evenly over zones, unless they have constraints of their own. It "
         "helps services outlive the loss of a zone, and keeps no pod pending.",
         {.profiles = {spreadingProfile({{1, names::zoneLabel, WhenUnsatisfiable::ScheduleAnyway}})}}},
        {"two-tuned-profiles", "Two tuned profiles",
         "default-scheduler keeps services spread over zones; batch-scheduler packs the pods that name it. It suits "
         "a cluster that runs both, but a full zone can keep a service's pods pending.",
         twoTunedProfiles()},
    };
    return all;
}

const Preset* findPreset(std::string_view id) {
    const auto found = std::ranges::find(presets(), id, &Preset::id);
    return found == presets().end() ? nullptr : &*found;
}

const Preset* findPreset(std::string_view id, Diagnostics& diagnostics) {
    if (const Preset* preset = findPreset(id))
        return preset;
    std::vector<std::string_view> ids(presets().size());
    std::ranges::transform(presets(), ids.begin(), &Preset::id);
    diagnostics.push_back(
        {.message = fmt::format("there is no preset {}; there are {}", inQuotes(id), fmt::join(ids, ", "))});
    return nullptr;
}

Configuration withPresetAdded(Configuration configuration, const Preset& preset) {
    Profile profile = preset.configuration.profiles.front();
    profile.schedulerName = preset.id + "-scheduler";
    return withProfileAdded(std::move(configuration), std::move(profile));
}

} // namespace schedlab::config
