#include "core/scheduler/framework.h"

#include "core/config/plugin_resolution.h"
#include "core/plugins/registry.h"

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

Framework::Framework(const config::Configuration& config, const config::Profile& profile)
    : schedulerName(profile.schedulerName),
      percentageOfNodesToScore(profile.percentageOfNodesToScore.value_or(config.percentageOfNodesToScore)) {
    fill(preEnqueue, profile, ExtensionPoint::PreEnqueue);
    fill(queueSort, profile, ExtensionPoint::QueueSort);
    fill(preFilter, profile, ExtensionPoint::PreFilter);
    fill(filter, profile, ExtensionPoint::Filter);
    fill(postFilter, profile, ExtensionPoint::PostFilter);
    fill(preScore, profile, ExtensionPoint::PreScore);
    fill(score, profile, ExtensionPoint::Score);
    fill(reserve, profile, ExtensionPoint::Reserve);
    fill(permit, profile, ExtensionPoint::Permit);
    fill(preBind, profile, ExtensionPoint::PreBind);
    fill(bind, profile, ExtensionPoint::Bind);
    fill(postBind, profile, ExtensionPoint::PostBind);
    linkToPreparation(filter, preFilter);
    linkToPreparation(score, preScore);
}

template <typename T>
void Framework::fill(std::vector<Hook<T>>& hooks, const config::Profile& profile, ExtensionPoint point) {
    for (const config::ResolvedPlugin& resolved : config::pluginsAt(profile, point)) {
        const Symbol name(resolved.name);
        auto& made = m_plugins[name];
        if (!made)
            made = makePlugin(resolved.name, profile.args);
        if (const auto* extension = dynamic_cast<const T*>(made.get()))
            hooks.push_back({name, extension, resolved.weight});
    }
}

const Plugin* Framework::plugin(Symbol name) const {
    const auto found = m_plugins.find(name);
    return found == m_plugins.end() ? nullptr : found->second.get();
}

Frameworks makeFrameworks(const config::Configuration& config) {
    Frameworks frameworks;
    for (const config::Profile& profile : config.profiles)
        frameworks.push_back(std::make_unique<Framework>(config, profile));
    return frameworks;
}

int profileOf(const Frameworks& frameworks, const Pod& pod) {
    const auto found = std::ranges::find(frameworks, pod.spec.schedulerName, &Framework::schedulerName);
    return found == frameworks.end() ? -1 : static_cast<int>(found - frameworks.begin());
}

} // namespace schedlab
