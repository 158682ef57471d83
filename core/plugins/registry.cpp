#include "core/plugins/registry.h"

#include "core/plugins/basic/default_binder.h"
#include "core/plugins/basic/image_locality.h"
#include "core/plugins/basic/node_affinity.h"
#include "core/plugins/basic/node_declared_features.h"
#include "core/plugins/basic/node_name.h"
#include "core/plugins/basic/node_ports.h"
#include "core/plugins/basic/node_unschedulable.h"
#include "core/plugins/basic/priority_sort.h"
#include "core/plugins/basic/scheduling_gates.h"
#include "core/plugins/basic/taint_toleration.h"
#include "core/plugins/custom/cel_plugin.h"
#include "core/plugins/devices/dynamic_resources.h"
#include "core/plugins/preemption/default_preemption.h"
#include "core/plugins/resources/balanced_allocation.h"
#include "core/plugins/resources/node_resources_fit.h"
#include "core/plugins/topology/inter_pod_affinity.h"
#include "core/plugins/topology/pod_topology_spread.h"
#include "core/plugins/volumes/in_tree_limits.h"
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
    registration<InTreeLimitsOf<VolumeType::AwsElasticBlockStore>>("EBSLimits"),
    registration<InTreeLimitsOf<VolumeType::GcePersistentDisk>>("GCEPDLimits"),
    registration<InTreeLimitsOf<VolumeType::AzureDisk>>("AzureDiskLimits"),
    registration<InTreeLimitsOf<VolumeType::Cinder>>("CinderLimits"),
    registration<VolumeBinding>("VolumeBinding"),
    registration<VolumeZone>("VolumeZone"),
    registration<PodTopologySpread>("PodTopologySpread"),
    registration<InterPodAffinity>("InterPodAffinity"),
    registration<DynamicResources>("DynamicResources"),
    registration<DefaultPreemption>("DefaultPreemption"),
    registration<NodeResourcesBalancedAllocation>("NodeResourcesBalancedAllocation"),
    registration<ImageLocality>("ImageLocality"),
    registration<DefaultBinder>("DefaultBinder"),
    registration<NodeDeclaredFeatures>("NodeDeclaredFeatures"),
};

template <typename Interface>
void addPointIf(const Plugin& plugin, ExtensionPoint point, config::PluginInfo& info) {
    if (dynamic_cast<const Interface*>(&plugin))
        info.points.push_back(point);
}

config::PluginInfo infoOf(const Registration& entry) {
    using enum ExtensionPoint;
    config::PluginInfo info{std::string(entry.name)};
    const std::unique_ptr<const Plugin> plugin = entry.make({});
    addPointIf<PreEnqueuePlugin>(*plugin, PreEnqueue, info);
    addPointIf<QueueSortPlugin>(*plugin, QueueSort, info);
    addPointIf<PreFilterPlugin>(*plugin, PreFilter, info);
    addPointIf<FilterPlugin>(*plugin, Filter, info);
    addPointIf<PostFilterPlugin>(*plugin, PostFilter, info);
    addPointIf<PreScorePlugin>(*plugin, PreScore, info);
    addPointIf<ScorePlugin>(*plugin, Score, info);
    addPointIf<ReservePlugin>(*plugin, Reserve, info);
    addPointIf<PermitPlugin>(*plugin, Permit, info);
    addPointIf<PreBindPlugin>(*plugin, PreBind, info);
    addPointIf<BindPlugin>(*plugin, Bind, info);
    addPointIf<PostBindPlugin>(*plugin, PostBind, info);
    return info;
}

} // namespace

/// Registers a plugin whose file defines `std::unique_ptr<const Plugin> makeNAME()`, and so needs no header.
#define OPT_IN_PLUGIN(NAME)                                                                                            \
    Registration {                                                                                                     \
        #NAME, [](const config::PluginArgs&) {                                                                         \
            extern std::unique_ptr<const Plugin> make##NAME();                                                         \
            return make##NAME();                                                                                       \
        }                                                                                                              \
    }

/// Plugins that no stock kube-scheduler has. They run only in a profile that enables them.
constexpr std::array optInRegistry{
    OPT_IN_PLUGIN(Gang),
};

std::unique_ptr<const Plugin> makePlugin(std::string_view name, const config::PluginArgs& args,
                                         std::span<const DeclaredPlugin> declared) {
    for (const std::span<const Registration> table : {std::span<const Registration>(registry), {optInRegistry}})
        if (const auto found = std::ranges::find(table, name, &Registration::name); found != table.end())
            return found->make(args);
    const auto found = std::ranges::find(declared, name, &DeclaredPlugin::name);
    return found == declared.end() ? nullptr : makeCelPlugin(*found);
}

config::PluginCatalog pluginCatalog(std::span<const DeclaredPlugin> declared, const Release& release) {
    config::PluginCatalog catalog = config::PluginCatalog::inTree(release);
    for (const Registration& entry : optInRegistry)
        catalog.add(infoOf(entry));
    for (const DeclaredPlugin& plugin : declared)
        catalog.add(plugin.info());
    return catalog;
}

bool isStockPlugin(std::string_view name) {
    return std::ranges::count(registry, name, &Registration::name) > 0;
}

Symbol extenderName(std::size_t position) {
    return Symbol(fmt::format("Extender{}", position + 1));
}

bool isExtenderName(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1) == "Extender";
}

} // namespace schedlab
