#include "core/config/plugin_resolution.h"

#include <algorithm>

namespace schedlab::config {
namespace {

bool listsPlugin(const std::vector<ResolvedPlugin>& plugins, std::string_view name) {
    return std::ranges::find(plugins, name, &ResolvedPlugin::name) != plugins.end();
}

/// The multiPoint plugins that reach a point.
template <typename Point>
std::vector<ResolvedPlugin> inheritedAt(const Profile& profile, Point point, const PluginCatalog& catalog) {
    const PluginSet& set = profile.plugins.at(point);
    if (set.disables("*"))
        return {};
    std::vector<ResolvedPlugin> plugins = multiPointPlugins(profile, catalog);
    std::erase_if(plugins, [&](const ResolvedPlugin& plugin) {
        return !catalog.extends(plugin.name, point) || set.disables(plugin.name);
    });
    return plugins;
}

template <typename Point>
std::vector<ResolvedPlugin> resolvedAt(const Profile& profile, Point point, bool hasWeights,
                                       const PluginCatalog& catalog) {
    const std::vector<ResolvedPlugin> inherited = inheritedAt(profile, point, catalog);
    std::vector<ResolvedPlugin> running;
    const auto add = [&](ResolvedPlugin plugin) {
        plugin.weight = !hasWeights ? 0 : plugin.weight == 0 ? 1 : plugin.weight;
        if (catalog.extends(plugin.name, point) && !listsPlugin(running, plugin.name))
            running.push_back(std::move(plugin));
    };
    // First the entries that override multiPoint, then the rest of multiPoint, then the point's other entries.
    const std::vector<PluginEntry>& own = profile.plugins.at(point).enabled;
    for (const PluginEntry& entry : own)
        if (listsPlugin(inherited, entry.name))
            add({entry.name, entry.weight, Origin::Point});
    std::ranges::for_each(inherited, add);
    for (const PluginEntry& entry : own)
        add({entry.name, entry.weight, Origin::Point});
    return running;
}

} // namespace

std::vector<ResolvedPlugin> multiPointPlugins(const Profile& profile, const PluginCatalog& catalog) {
    const PluginSet& set = profile.plugins.multiPoint;
    std::vector<PluginEntry> added = set.enabled;
    std::vector<ResolvedPlugin> merged;
    for (const PluginInfo& stock : catalog.plugins()) {
        if (!stock.isDefault || set.disables("*") || set.disables(stock.name))
            continue;
        // A default that is listed again keeps its place, and takes the weight of its last mention.
        const auto again = std::ranges::find(added.rbegin(), added.rend(), stock.name, &PluginEntry::name);
        if (again == added.rend()) {
            merged.push_back({stock.name, stock.defaultWeight, Origin::Default});
        } else {
            merged.push_back({stock.name, again->weight, Origin::MultiPoint});
            added.erase(std::next(again).base());
        }
    }
    for (const PluginEntry& entry : added)
        merged.push_back({entry.name, entry.weight, Origin::MultiPoint});
    return merged;
}

std::vector<ResolvedPlugin> pluginsAt(const Profile& profile, ExtensionPoint point, const PluginCatalog& catalog) {
    if (point == ExtensionPoint::NormalizeScore)
        return pluginsAt(profile, ExtensionPoint::Score, catalog);
    if (point == ExtensionPoint::Unreserve) {
        std::vector<ResolvedPlugin> reserve = pluginsAt(profile, ExtensionPoint::Reserve, catalog);
        std::ranges::reverse(reserve);
        return reserve;
    }

    return resolvedAt(profile, point, point == ExtensionPoint::Score, catalog);
}

std::vector<ResolvedPlugin> pluginsAt(const Profile& profile, GroupPoint point, const PluginCatalog& catalog) {
    return resolvedAt(profile, point, point == GroupPoint::PlacementScore, catalog);
}

bool packsNodes(const Profile& profile, const PluginCatalog& catalog) {
    const NodeResourcesFitArgs& fit = profile.args.nodeResourcesFit;
    if (!listsPlugin(pluginsAt(profile, ExtensionPoint::Score, catalog), "NodeResourcesFit"))
        return false;
    if (fit.strategy == ScoringStrategy::RequestedToCapacityRatio)
        return !fit.shape.empty() && fit.shape.back().score > fit.shape.front().score;
    return fit.strategy == ScoringStrategy::MostAllocated;
}

bool isInstantiated(const Profile& profile, std::string_view plugin, const PluginCatalog& catalog) {
    const auto enablesIt = [&](const PluginSet& set) { return set.findEnabled(plugin) != nullptr; };
    return listsPlugin(multiPointPlugins(profile, catalog), plugin) ||
           std::ranges::any_of(profile.plugins.points, enablesIt) ||
           std::ranges::any_of(profile.plugins.groupPoints, enablesIt);
}

} // namespace schedlab::config
