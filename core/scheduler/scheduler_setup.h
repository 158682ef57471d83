#pragma once

#include "core/api/object.h"
#include "core/base/release.h"
#include "core/config/configuration.h"
#include "core/plugins/custom/declared_plugin.h"

#include <map>
#include <string>
#include <vector>

namespace schedlab {

/// A scheduler process of its own, with its own queue and cache.
struct SeparateScheduler {
    /// The schedulerNames of the profiles that it serves.
    std::vector<Symbol> profiles;
    Location location;
};

/// What schedulers are told beyond their config.
struct SchedulingOptions {
    std::uint64_t seed = 1;
    /// From `namespace/pod` to the node that wins when it is among those tied for first.
    std::map<std::string, std::string> preferences;
    std::vector<DeclaredPlugin> plugins;
    /// The profiles that none of these names share one more scheduler.
    std::vector<SeparateScheduler> schedulers;
    /// How long a scheduler takes to see a pod that another has bound.
    Duration cacheLag = std::chrono::milliseconds(100);
};

/// All that a scheduler is started with. What it refers to must outlive the scheduler.
struct SchedulerSetup {
    const config::Configuration& config;
    const SchedulingOptions& options;
    const Release& release;
    /// The urlPrefixes of the extenders that the user has agreed to call.
    const std::vector<std::string>& allowedExtenders;

    /// Whether the scheduler may use this extender of the config.
    bool allows(const config::Extender& extender) const;
};

} // namespace schedlab
