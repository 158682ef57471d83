#pragma once

#include "core/config/configuration.h"

#include <string>
#include <string_view>
#include <vector>

namespace schedlab::config {

/// What a config needs to know about a plugin.
struct PluginInfo {
    std::string name;
    /// Of configurablePoints, those that it implements.
    std::vector<ExtensionPoint> points;
    /// It is part of a stock kube-scheduler.
    bool inTree = false;
    /// Its weight in the default multiPoint list; zero when that gives none.
    int defaultWeight = 0;
    /// It is in the default multiPoint list.
    bool isDefault = false;
    std::vector<GroupPoint> groupPoints;

    bool extends(ExtensionPoint point) const;
    bool extends(GroupPoint point) const;
};

/// The plugins that a config may name on one release. Copy inTree() and add() to it to allow others.
class PluginCatalog {
public:
    /// Those of a stock kube-scheduler, in the order of its default multiPoint list.
    static const PluginCatalog& inTree(const Release& release = {});

    const Release& release() const { return m_release; }
    /// Nothing was added to it.
    bool isStock() const;

    /// Replaces any plugin of the same name.
    void add(PluginInfo plugin);
    const PluginInfo* find(std::string_view name) const;
    bool extends(std::string_view name, ExtensionPoint point) const;
    bool extends(std::string_view name, GroupPoint point) const;
    const std::vector<PluginInfo>& plugins() const { return m_plugins; }
    std::vector<std::string_view> names() const;

private:
    explicit PluginCatalog(const Release& release);

    Release m_release;
    std::vector<PluginInfo> m_plugins;
};

} // namespace schedlab::config
