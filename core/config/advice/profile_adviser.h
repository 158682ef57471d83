#pragma once

#include "core/config/advice/advice.h"

namespace schedlab::config {

/// What the rules for one profile share.
struct ProfileAdviser {
    const Configuration& configuration;
    std::size_t index;
    const PluginCatalog& catalog;
    std::vector<Advice>& advice;
    /// Null when there is none to look at.
    const ClusterFacts* cluster;

    const Profile& profile() const { return configuration.profiles[index]; }
    /// Nothing unless the plugin runs at that point.
    std::optional<ResolvedPlugin> running(std::string_view plugin, ExtensionPoint point) const;
    /// `path` starts below the profile.
    void say(std::string rule, Severity severity, std::string_view path, std::string message,
             std::vector<Fix> fixes = {}) const;
    Fix fix(std::string title, Profile changed) const;
    /// A fix that calls `edit` on a copy of the profile.
    template <std::invocable<Profile&> Edit>
    Fix fix(std::string title, Edit edit) const {
        Profile changed = profile();
        edit(changed);
        return fix(std::move(title), std::move(changed));
    }
};

void adviseOnPluginLists(const ProfileAdviser& adviser);
void adviseOnArgs(const ProfileAdviser& adviser);

} // namespace schedlab::config
