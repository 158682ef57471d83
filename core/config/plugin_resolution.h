#pragma once

#include "core/config/configuration.h"
#include "core/config/plugin_catalog.h"

namespace schedlab::config {

/// The part of a profile that makes a plugin run.
enum class Origin { Default, MultiPoint, Point };

struct ResolvedPlugin {
    std::string name;
    /// At Score and NormalizeScore, the factor of its scores; elsewhere zero.
    int weight = 0;
    Origin origin = Origin::Default;
    bool operator==(const ResolvedPlugin&) const = default;
};

/// The multiPoint list once the default plugins are merged in, with weights as written.
std::vector<ResolvedPlugin> multiPointPlugins(const Profile& profile, const PluginCatalog& catalog);

/// What really runs at a point, in order. NormalizeScore gives the list of Score, and Unreserve that of Reserve
/// backwards. Entries that the scheduler would refuse are left out.
std::vector<ResolvedPlugin> pluginsAt(const Profile& profile, ExtensionPoint point,
                                      const PluginCatalog& catalog = PluginCatalog::inTree());

std::vector<ResolvedPlugin> pluginsAt(const Profile& profile, GroupPoint point, const PluginCatalog& catalog);

/// Whether NodeResourcesFit scores, and prefers the fuller node.
bool packsNodes(const Profile& profile, const PluginCatalog& catalog);

/// Whether any list enables the plugin. The scheduler then creates it, even if it runs at no point.
bool isInstantiated(const Profile& profile, std::string_view plugin,
                    const PluginCatalog& catalog = PluginCatalog::inTree());

} // namespace schedlab::config
