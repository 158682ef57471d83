#include "core/base/behaviour.h"
#include "core/config/advice/profile_adviser.h"
#include "core/config/profile_edits.h"
#include "core/config/retired_plugins.h"
#include "core/text/suggest.h"

namespace schedlab::config {
namespace {

void adviseOnWeights(const ProfileAdviser& adviser) {
    const Profile& profile = adviser.profile();
    for (const ResolvedPlugin& plugin : pluginsAt(profile, ExtensionPoint::Score, adviser.catalog)) {
        if (plugin.origin == Origin::Default)
            continue;
        const bool atScore = plugin.origin == Origin::Point;
        const PluginSet& set = atScore ? profile.plugins.at(ExtensionPoint::Score) : profile.plugins.multiPoint;
        const std::string path = fmt::format("plugins.{}.enabled[{}]", atScore ? "score" : "multiPoint", plugin.name);
        const int usual = std::max(adviser.catalog.find(plugin.name)->defaultWeight, 1);
        const auto restore = [&] {
            return adviser.fix(fmt::format("Restore the weight {}", usual),
                               withWeight(profile, plugin.name, usual, adviser.catalog));
        };
        if (set.findEnabled(plugin.name)->weight == 0 && usual > 1)
            adviser.say(
                "weight-reset", Severity::Warning, path,
                fmt::format("{} is listed again without a weight, so it drops from {} to weight 1", plugin.name, usual),
                {restore()});
        else if (plugin.weight < 0)
            adviser.say("negative-weight", Severity::Warning, path,
                        fmt::format("with a negative weight, {} favours the nodes that it scores worst", plugin.name),
                        {restore()});
    }
}

void adviseOnScoreOnlyDisabling(const ProfileAdviser& adviser) {
    const Profile& profile = adviser.profile();
    for (const std::string& plugin : profile.plugins.at(ExtensionPoint::Score).disabled)
        if (!adviser.running(plugin, ExtensionPoint::Score) && adviser.running(plugin, ExtensionPoint::Filter))
            adviser.say(
                "still-filters", Severity::Notice, fmt::format("plugins.score.disabled[{}]", plugin),
                fmt::format("{} is disabled at score only, and still filters: its hard rules keep pods off nodes",
                            plugin),
                {adviser.fix("Turn it off everywhere", withPlugin(profile, plugin, false, adviser.catalog))});
}

/// `point` is nothing for multiPoint.
void adviseOnDisabledNames(const ProfileAdviser& adviser, std::optional<ExtensionPoint> point) {
    const auto listIn = [point](auto& profile) -> auto& {
        return (point ? profile.plugins.at(*point) : profile.plugins.multiPoint).disabled;
    };
    const std::string key = point ? fieldName(*point) : "multiPoint";
    for (const std::string& name : listIn(adviser.profile())) {
        const PluginInfo* plugin = adviser.catalog.find(name);
        if (name == "*" || (plugin && (!point || plugin->extends(*point))))
            continue;
        std::vector<Fix> fixes{adviser.fix("Remove it", [&](Profile& profile) { std::erase(listIn(profile), name); })};
        std::string why = fmt::format("there is no plugin {}", inQuotes(name));
        if (plugin) {
            why = fmt::format("{} never runs at {}", name, key);
        } else if (const RetiredPlugin* retired = findRetiredPlugin(name)) {
            why = fmt::format("{} no longer exists, and {}", name, retired->instead);
        } else if (const auto meant = closestWord(name, adviser.catalog.names())) {
            why += didYouMean(name, adviser.catalog.names());
            fixes.insert(fixes.begin(), adviser.fix(fmt::format("Disable {}", *meant), [&](Profile& profile) {
                std::ranges::replace(listIn(profile), name, std::string(*meant));
            }));
        }
        adviser.say("disables-nothing", Severity::Warning, fmt::format("plugins.{}.disabled[{}]", key, name),
                    "this disables nothing: " + why, std::move(fixes));
    }
}

/// These plugins fail at a later point unless their preparing point has left its state in the cycle.
void adviseOnMissingPreparation(const ProfileAdviser& adviser) {
    using enum ExtensionPoint;
    struct Need {
        const char* plugin;
        ExtensionPoint preparing;
        ExtensionPoint later;
    };
    constexpr std::array<Need, 14> needs{{{"NodePorts", PreFilter, Filter},
                                          {"NodeResourcesFit", PreFilter, Filter},
                                          {"VolumeRestrictions", PreFilter, Filter},
                                          {"VolumeBinding", PreFilter, Filter},
                                          {"VolumeBinding", PreFilter, Reserve},
                                          {"PodTopologySpread", PreFilter, Filter},
                                          {"InterPodAffinity", PreFilter, Filter},
                                          {"DynamicResources", PreFilter, Filter},
                                          {"DynamicResources", PreFilter, Score},
                                          {"DynamicResources", PreFilter, Reserve},
                                          {"DynamicResources", PreFilter, PreBind},
                                          {"TaintToleration", PreScore, Score},
                                          {"PodTopologySpread", PreScore, Score},
                                          {"InterPodAffinity", PreScore, Score}}};
    // Without its gate DynamicResources does nothing, and with it the first point that fails is the one to name.
    bool skipsDevices = !adviser.catalog.release().has(Behaviour::DynamicResourceAllocation);
    for (const auto& [plugin, preparing, later] : needs)
        if (adviser.running(plugin, later) && !adviser.running(plugin, preparing) &&
            (plugin != std::string_view("DynamicResources") || !std::exchange(skipsDevices, true)))
            adviser.say("not-prepared", Severity::Warning, fmt::format("plugins.{}", fieldName(preparing)),
                        fmt::format("{} runs at {} but not at {}, so every pod that gets there fails with an error",
                                    plugin, fieldName(later), fieldName(preparing)),
                        {adviser.fix(fmt::format("Turn it on at {}", fieldName(preparing)),
                                     withPluginAt(adviser.profile(), plugin, preparing, true, adviser.catalog)),
                         adviser.fix(fmt::format("Turn it off at {}", fieldName(later)),
                                     withPluginAt(adviser.profile(), plugin, later, false, adviser.catalog))});
}

} // namespace

void adviseOnPluginLists(const ProfileAdviser& adviser) {
    adviseOnWeights(adviser);
    adviseOnScoreOnlyDisabling(adviser);
    adviseOnDisabledNames(adviser, std::nullopt);
    for (const ExtensionPoint point : configurablePoints)
        adviseOnDisabledNames(adviser, point);
    adviseOnMissingPreparation(adviser);
}

} // namespace schedlab::config
