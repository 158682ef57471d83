#include "core/scheduler/framework.h"

#include "core/config/plugin_resolution.h"
#include "core/extenders/extender.h"
#include "core/plugins/registry.h"
#include "core/scheduler/scheduler_setup.h"

namespace schedlab {
namespace {

template <typename Main, typename Pre>
void linkToPreparation(std::vector<Hook<Main>>& hooks, const std::vector<Hook<Pre>>& preparations) {
    for (Hook<Main>& hook : hooks)
        if (const auto found = std::ranges::find(preparations, hook.name, &Hook<Pre>::name);
            found != preparations.end())
            hook.preparedBy = static_cast<int>(found - preparations.begin());
}

} // namespace

Framework::Framework(const SchedulerSetup& setup, const config::Profile& profile)
    : schedulerName(profile.schedulerName),
      percentageOfNodesToScore(profile.percentageOfNodesToScore.value_or(setup.config.percentageOfNodesToScore)) {
    const config::PluginCatalog catalog = pluginCatalog(setup.options.plugins, setup.release);
    const auto fill = [&]<typename T>(std::vector<Hook<T>>& hooks, ExtensionPoint point) {
        for (const config::ResolvedPlugin& resolved : config::pluginsAt(profile, point, catalog)) {
            const Symbol name(resolved.name);
            auto& made = m_plugins[name];
            if (!made)
                made = makePlugin(resolved.name, profile.args, setup.options.plugins);
            if (const auto* extension = dynamic_cast<const T*>(made.get()))
                hooks.push_back({name, extension, resolved.weight});
        }
    };
    fill(preEnqueue, ExtensionPoint::PreEnqueue);
    fill(queueSort, ExtensionPoint::QueueSort);
    fill(preFilter, ExtensionPoint::PreFilter);
    fill(filter, ExtensionPoint::Filter);
    fill(postFilter, ExtensionPoint::PostFilter);
    fill(preScore, ExtensionPoint::PreScore);
    fill(score, ExtensionPoint::Score);
    fill(reserve, ExtensionPoint::Reserve);
    fill(permit, ExtensionPoint::Permit);
    fill(preBind, ExtensionPoint::PreBind);
    fill(bind, ExtensionPoint::Bind);
    fill(postBind, ExtensionPoint::PostBind);
    linkToPreparation(filter, preFilter);
    linkToPreparation(score, preScore);
    addExtenders(setup);
}

void Framework::addExtenders(const SchedulerSetup& setup) {
    for (std::size_t position = 0; position < setup.config.extenders.size(); ++position) {
        const std::vector<std::string>& callers = setup.config.extenders[position].profiles;
        if (!setup.allows(setup.config.extenders[position]) ||
            (!callers.empty() && std::ranges::count(callers, schedulerName.str()) == 0))
            continue;
        auto extender = std::make_unique<Extender>(extenderName(position), setup.config.extenders[position]);
        extenders.push_back(extender.get());
        m_plugins[extenderName(position)] = std::move(extender);
    }
    std::ranges::stable_partition(extenders, [](const Extender* extender) { return !extender->settings().ignorable; });
    for (const Extender* extender : extenders) {
        const config::Extender& settings = extender->settings();
        const std::int64_t weight = std::min<std::int64_t>(settings.weight, std::numeric_limits<std::int32_t>::max());
        if (!settings.filterVerb.empty())
            filter.push_back({.name = extender->name(), .plugin = extender, .isExtender = true});
        if (!settings.prioritizeVerb.empty())
            score.push_back({.name = extender->name(), .plugin = extender, .weight = weight, .isExtender = true});
        if (!settings.bindVerb.empty())
            bind.insert(bind.begin(), {.name = extender->name(), .plugin = extender, .isExtender = true});
    }
}

const Plugin* Framework::plugin(Symbol name) const {
    const auto found = m_plugins.find(name);
    return found == m_plugins.end() ? nullptr : found->second.get();
}

Frameworks makeFrameworks(const SchedulerSetup& setup) {
    Frameworks frameworks;
    for (const config::Profile& profile : setup.config.profiles)
        frameworks.push_back(std::make_unique<Framework>(setup, profile));
    return frameworks;
}

int profileOf(const Frameworks& frameworks, const Pod& pod) {
    const auto found = std::ranges::find(frameworks, pod.spec.schedulerName, &Framework::schedulerName);
    return found == frameworks.end() ? -1 : static_cast<int>(found - frameworks.begin());
}

} // namespace schedlab
