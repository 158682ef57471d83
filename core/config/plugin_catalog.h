#pragma once

#include "core/base/extension_point.h"

#include <string>
#include <string_view>
#include <vector>

namespace schedlab::config {

/// What a config needs to know about a plugin.
struct PluginInfo {
    std::string name;
    /// Of configurablePoints, those that it implements.
    std::vector<ExtensionPoint> points;
    /// It is part of a stock kube-scheduler, where every plugin is on by default.
    bool inTree = false;
    /// Its weight in the default multiPoint list; zero when that gives none.
    int defaultWeight = 0;

    bool extends(ExtensionPoint point) const;
};

/// The plugins that a config may name. Copy inTree() and add() to it to allow others.
class PluginCatalog {
public:
    /// Those of a stock kube-scheduler, in the order of its default multiPoint list.
    static const PluginCatalog& inTree();

    /// Replaces any plugin of the same name.
    void add(PluginInfo plugin);
    const PluginInfo* find(std::string_view name) const;
    bool extends(std::string_view name, ExtensionPoint point) const;
    const std::vector<PluginInfo>& plugins() const { return m_plugins; }
    std::vector<std::string_view> names() const;

private:
    std::vector<PluginInfo> m_plugins;
};

} // namespace schedlab::config
