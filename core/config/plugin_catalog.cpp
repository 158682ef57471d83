#include "core/config/plugin_catalog.h"

#include <algorithm>

namespace schedlab::config {

bool PluginInfo::extends(ExtensionPoint point) const {
    return std::ranges::find(points, point) != points.end();
}

const PluginCatalog& PluginCatalog::inTree() {
    static const PluginCatalog catalog = [] {
        using enum ExtensionPoint;
        PluginCatalog stock;
        const auto add = [&stock](std::string name, std::vector<ExtensionPoint> points, int weight = 0) {
            stock.add({std::move(name), std::move(points), true, weight});
        };
        add("SchedulingGates", {PreEnqueue});
        add("PrioritySort", {QueueSort});
        add("NodeUnschedulable", {Filter});
        add("NodeName", {Filter});
        add("TaintToleration", {Filter, PreScore, Score}, 3);
        add("NodeAffinity", {PreFilter, Filter, PreScore, Score}, 2);
        add("NodePorts", {PreFilter, Filter});
        add("NodeResourcesFit", {PreFilter, Filter, PreScore, Score}, 1);
        add("VolumeRestrictions", {PreFilter, Filter});
        add("NodeVolumeLimits", {PreFilter, Filter});
        add("VolumeBinding", {PreFilter, Filter, PreScore, Score, Reserve, PreBind});
        add("VolumeZone", {PreFilter, Filter});
        add("PodTopologySpread", {PreFilter, Filter, PreScore, Score}, 2);
        add("InterPodAffinity", {PreFilter, Filter, PreScore, Score}, 2);
        add("DynamicResources", {PreEnqueue, PreFilter, Filter, PostFilter, Reserve, PreBind});
        add("DefaultPreemption", {PreEnqueue, PostFilter});
        add("NodeResourcesBalancedAllocation", {PreScore, Score}, 1);
        add("ImageLocality", {Score}, 1);
        add("DefaultBinder", {Bind});
        return stock;
    }();
    return catalog;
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

std::vector<std::string_view> PluginCatalog::names() const {
    std::vector<std::string_view> all(m_plugins.size());
    std::ranges::transform(m_plugins, all.begin(), &PluginInfo::name);
    return all;
}

} // namespace schedlab::config
