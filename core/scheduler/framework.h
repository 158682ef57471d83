#pragma once

#include "core/config/configuration.h"
#include "core/framework/plugin.h"

#include <memory>
#include <unordered_map>
#include <vector>

namespace schedlab {

class Extender;
struct SchedulerSetup;

/// A plugin in its place at one extension point.
template <typename T>
struct Hook {
    Symbol name;
    const T* plugin;
    /// Only at Score.
    std::int64_t weight = 0;
    /// At Filter and Score: the same plugin's position at PreFilter or PreScore, or -1 when it is not there.
    int preparedBy = -1;
    /// Extenders come after the plugins at Filter and Score, and before them at Bind.
    bool isExtender = false;
};

/// The plugins of one profile, in the order that they run at each point. Immutable.
class Framework {
public:
    Framework(const SchedulerSetup& setup, const config::Profile& profile);

    /// Null unless the plugin runs at some point.
    const Plugin* plugin(Symbol name) const;

    Symbol schedulerName;
    /// Zero: adaptive.
    int percentageOfNodesToScore;
    std::vector<Hook<PreEnqueuePlugin>> preEnqueue;
    std::vector<Hook<QueueSortPlugin>> queueSort;
    std::vector<Hook<PreFilterPlugin>> preFilter;
    std::vector<Hook<FilterPlugin>> filter;
    std::vector<Hook<PostFilterPlugin>> postFilter;
    std::vector<Hook<PreScorePlugin>> preScore;
    std::vector<Hook<ScorePlugin>> score;
    std::vector<Hook<ReservePlugin>> reserve;
    std::vector<Hook<PermitPlugin>> permit;
    std::vector<Hook<PreBindPlugin>> preBind;
    std::vector<Hook<BindPlugin>> bind;
    std::vector<Hook<PostBindPlugin>> postBind;
    /// Those that the run may call, in the order of their turn.
    std::vector<const Extender*> extenders;

private:
    void addExtenders(const SchedulerSetup& setup);

    std::unordered_map<Symbol, std::unique_ptr<const Plugin>> m_plugins;
};

/// One for each profile, in order.
using Frameworks = std::vector<std::unique_ptr<const Framework>>;

Frameworks makeFrameworks(const SchedulerSetup& setup);
/// The index of the profile that takes the pod, or -1.
int profileOf(const Frameworks& frameworks, const Pod& pod);

} // namespace schedlab
