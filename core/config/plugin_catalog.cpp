#include "core/config/plugin_catalog.h"

#include "core/base/behaviour.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace schedlab::config {

bool PluginInfo::extends(ExtensionPoint point) const {
    return std::ranges::find(points, point) != points.end();
}

bool PluginInfo::extends(GroupPoint point) const {
    return std::ranges::find(groupPoints, point) != groupPoints.end();
}

PluginCatalog::PluginCatalog(const Release& release) : m_release(release) {
    using enum ExtensionPoint;
    const auto stock = [this](std::string name, std::vector<ExtensionPoint> points, int weight = 0) -> PluginInfo& {
        return m_plugins.emplace_back(PluginInfo{std::move(name), std::move(points), true, weight, true});
    };
    const auto inTreeLimit = [&](std::string name, bool isEverDefault = true) {
        if (release.has(Behaviour::InTreeLimitPluginsInMultiPoint))
            stock(std::move(name), {PreFilter, Filter}).isDefault =
                isEverDefault && release.has(Behaviour::InTreeLimitPluginsByDefault);
    };
    stock("SchedulingGates", {PreEnqueue});
    stock("PrioritySort", {QueueSort});
    stock("NodeUnschedulable", {Filter});
    stock("NodeName", {Filter});
    stock("TaintToleration", {Filter, PreScore, Score}, 3);
    stock("NodeAffinity", {PreFilter, Filter, PreScore, Score}, 2);
    stock("NodePorts", {PreFilter, Filter});
    stock("NodeResourcesFit", {PreFilter, Filter, PreScore, Score}, 1).groupPoints = {GroupPoint::PlacementScore};
    stock("VolumeRestrictions", {PreFilter, Filter});
    inTreeLimit("EBSLimits");
    inTreeLimit("GCEPDLimits");
    stock("NodeVolumeLimits", {PreFilter, Filter});
    inTreeLimit("AzureDiskLimits");
    inTreeLimit("CinderLimits", false);
    stock("VolumeBinding", {PreFilter, Filter, PreScore, Score, Reserve, PreBind});
    stock("VolumeZone", {PreFilter, Filter});
    stock("PodTopologySpread", {PreFilter, Filter, PreScore, Score}, 2);
    stock("InterPodAffinity", {PreFilter, Filter, PreScore, Score}, 2);
    if (release.has(Behaviour::DynamicResourcesAtScore))
        stock("DynamicResources", {PreEnqueue, PreFilter, Filter, PostFilter, Score, Reserve, PreBind}, 2);
    else
        stock("DynamicResources", {PreEnqueue, PreFilter, Filter, PostFilter, Reserve, PreBind});
    m_plugins.back().isDefault = release.has(Behaviour::DynamicResourceAllocation);
    if (release.has(Behaviour::PreemptionAtPreEnqueue))
        stock("DefaultPreemption", {PreEnqueue, PostFilter});
    else
        stock("DefaultPreemption", {PostFilter});
    m_plugins.back().groupPoints = {GroupPoint::PodGroupPostFilter};
    stock("NodeResourcesBalancedAllocation", {PreScore, Score}, 1);
    stock("ImageLocality", {Score}, 1);
    stock("DefaultBinder", {Bind});
    if (release.has(Behaviour::NodeDeclaredFeaturesPlugin))
        stock("NodeDeclaredFeatures", {PreFilter, Filter}).isDefault = release.has(Behaviour::NodeDeclaredFeatures);
}

const PluginCatalog& PluginCatalog::inTree(const Release& release) {
    static std::mutex mutex;
    static std::deque<PluginCatalog> made;
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find(made, release, &PluginCatalog::m_release);
    return found != made.end() ? *found : made.emplace_back(PluginCatalog(release));
}

bool PluginCatalog::isStock() const {
    return std::ranges::all_of(m_plugins, &PluginInfo::inTree);
}

void PluginCatalog::add(PluginInfo plugin) {
    const auto existing = std::ranges::find(m_plugins, plugin.name, &PluginInfo::name);
    if (existing == m_plugins.end())
        m_plugins.push_back(std::move(plugin));
    else
        *existing = std::move(plugin);
}

const PluginInfo* PluginCatalog::find(std::string_view name) const {
    const auto found = std::ranges::find(m_plugins, name, &PluginInfo::name);
    return found == m_plugins.end() ? nullptr : &*found;
}

bool PluginCatalog::extends(std::string_view name, ExtensionPoint point) const {
    const PluginInfo* plugin = find(name);
    return plugin && plugin->extends(point);
}

bool PluginCatalog::extends(std::string_view name, GroupPoint point) const {
    const PluginInfo* plugin = find(name);
    return plugin && plugin->extends(point);
}

std::vector<std::string_view> PluginCatalog::names() const {
    std::vector<std::string_view> all(m_plugins.size());
    std::ranges::transform(m_plugins, all.begin(), &PluginInfo::name);
    return all;
}

} // namespace schedlab::config
