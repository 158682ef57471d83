#include "core/plugins/registry.h"

#include "core/plugins/basic/default_binder.h"
#include "core/plugins/basic/image_locality.h"
#include "core/plugins/basic/node_affinity.h"
#include "core/plugins/basic/node_name.h"
#include "core/plugins/basic/node_ports.h"
#include "core/plugins/basic/node_unschedulable.h"
#include "core/plugins/basic/priority_sort.h"
#include "core/plugins/basic/scheduling_gates.h"
#include "core/plugins/basic/taint_toleration.h"
#include "core/plugins/devices/dynamic_resources.h"
#include "core/plugins/preemption/default_preemption.h"
#include "core/plugins/resources/balanced_allocation.h"
#include "core/plugins/resources/node_resources_fit.h"
#include "core/plugins/topology/inter_pod_affinity.h"
#include "core/plugins/topology/pod_topology_spread.h"
#include "core/plugins/volumes/node_volume_limits.h"
#include "core/plugins/volumes/volume_binding.h"
#include "core/plugins/volumes/volume_restrictions.h"
#include "core/plugins/volumes/volume_zone.h"

namespace schedlab {
namespace {

struct Registration {
    std::string_view name;
    std::unique_ptr<const Plugin> (*make)(const config::PluginArgs&);
};

template <typename T>
constexpr Registration registration(std::string_view name) {
    return {name, []([[maybe_unused]] const config::PluginArgs& args) -> std::unique_ptr<const Plugin> {
                if constexpr (std::is_constructible_v<T, const config::PluginArgs&>)
                    return std::make_unique<T>(args);
                else
                    return std::make_unique<T>();
            }};
}

constexpr std::array registry{
    registration<SchedulingGates>("SchedulingGates"),
    registration<PrioritySort>("PrioritySort"),
    registration<NodeUnschedulable>("NodeUnschedulable"),
    registration<NodeName>("NodeName"),
    registration<TaintToleration>("TaintToleration"),
    registration<NodeAffinity>("NodeAffinity"),
    registration<NodePorts>("NodePorts"),
    registration<NodeResourcesFit>("NodeResourcesFit"),
    registration<VolumeRestrictions>("VolumeRestrictions"),
    registration<NodeVolumeLimits>("NodeVolumeLimits"),
    registration<VolumeBinding>("VolumeBinding"),
    registration<VolumeZone>("VolumeZone"),
    registration<PodTopologySpread>("PodTopologySpread"),
    registration<InterPodAffinity>("InterPodAffinity"),
    registration<DynamicResources>("DynamicResources"),
    registration<DefaultPreemption>("DefaultPreemption"),
    registration<NodeResourcesBalancedAllocation>("NodeResourcesBalancedAllocation"),
    registration<ImageLocality>("ImageLocality"),
    registration<DefaultBinder>("DefaultBinder"),
};

} // namespace

std::unique_ptr<const Plugin> makePlugin(std::string_view name, const config::PluginArgs& args) {
    const auto* found = std::ranges::find(registry, name, &Registration::name);
    return found == registry.end() ? nullptr : found->make(args);
}

} // namespace schedlab
