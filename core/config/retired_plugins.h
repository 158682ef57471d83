#pragma once

#include <string_view>

namespace schedlab::config {

/// A plugin that an earlier kube-scheduler had.
struct RetiredPlugin {
    std::string_view name;
    /// The plugin that does its job now; empty if none does.
    std::string_view successor;
    /// What to do instead, as a clause.
    std::string_view instead;
    /// The scheduler refuses even a `pluginConfig` entry of this name.
    bool argsRefused = false;
};

const RetiredPlugin* findRetiredPlugin(std::string_view name);

} // namespace schedlab::config
