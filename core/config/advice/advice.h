// Advice on configs that are valid, and do not do what was probably meant.
#pragma once

#include "core/base/diagnostic.h"
#include "core/config/plugin_resolution.h"

#include <map>
#include <set>

namespace schedlab::config {

struct Fix {
    /// An order, such as "Give it the weight 3".
    std::string title;
    /// The whole config after the fix.
    Configuration configuration;
};

struct Advice {
    /// Names the rule for scripts, such as `weight-reset`.
    std::string rule;
    Severity severity = Severity::Warning;
    /// A path for SourceMap::locate().
    std::string field;
    std::string message;
    /// The likeliest first; may be empty.
    std::vector<Fix> fixes;
};

/// What advice needs to know of the cluster that a config is for.
struct ClusterFacts {
    std::size_t nodes = 0;
    /// By schedulerName, the pods that wait for a node.
    std::map<std::string, std::size_t> waitingPods;
    /// The resources that some node has, or that devices stand in for.
    std::set<std::string> resources;
    bool operator==(const ClusterFacts&) const = default;
};

/// `cluster` is null when there is none to look at.
std::vector<Advice> advise(const Configuration& configuration, const ClusterFacts* cluster = nullptr,
                           const PluginCatalog& catalog = PluginCatalog::inTree());

} // namespace schedlab::config
