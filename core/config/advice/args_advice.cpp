#include "core/config/advice/profile_adviser.h"
#include "core/config/config_writer.h"
#include "core/config/profile_edits.h"
#include "core/config/retired_plugins.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

constexpr const char* fitPlugin = "NodeResourcesFit";
constexpr const char* balancePlugin = "NodeResourcesBalancedAllocation";

void adviseOnArgsOfIdlePlugins(const ProfileAdviser& adviser) {
    const Profile& profile = adviser.profile();
    for (const std::string_view name : pluginsWithArgs) {
        const Value args = argsValue(profile.args, name, false);
        if (args.size() == 0)
            continue;
        const std::string plugin(name);
        const std::string path = fmt::format("pluginConfig[{}]", name);
        const auto runsAt = [&](ExtensionPoint point) { return adviser.running(name, point).has_value(); };
        if (std::ranges::none_of(configurablePoints, runsAt))
            adviser.say("args-unused", Severity::Warning, path,
                        fmt::format("{} is disabled, so its args have no effect", name),
                        {adviser.fix("Turn it on", withPlugin(profile, plugin, true, adviser.catalog)),
                         adviser.fix("Remove the args", [&](Profile& changed) { resetArgs(changed.args, name); })});
        else if (args.find("scoringStrategy") && !runsAt(ExtensionPoint::Score))
            adviser.say("args-unused", Severity::Warning, path,
                        fmt::format("{} is disabled at score, so its scoringStrategy has no effect", name),
                        {adviser.fix("Turn it on at score",
                                     withPluginAt(profile, plugin, ExtensionPoint::Score, true, adviser.catalog))});
    }
}

void adviseOnUnreadArgs(const ProfileAdviser& adviser) {
    for (std::size_t index = 0; index < adviser.profile().otherArgs.size(); ++index) {
        const std::string& name = adviser.profile().otherArgs[index].name;
        const PluginInfo* plugin = adviser.catalog.find(name);
        if (plugin && !plugin->inTree)
            continue;
        std::vector<Fix> fixes{adviser.fix(
            "Remove them", [&](Profile& profile) { profile.otherArgs.erase(profile.otherArgs.begin() + index); })};
        std::string why = fmt::format("there is no plugin {}", inQuotes(name));
        if (name.empty()) {
            why = "the entry has no name; a \"-\" before `args` starts a new entry";
        } else if (plugin) {
            why = fmt::format("{} takes none", name);
        } else if (const RetiredPlugin* retired = findRetiredPlugin(name)) {
            why = fmt::format("{} no longer exists, and {}", name, retired->instead);
        } else if (const auto meant = closestWord(name, pluginsWithArgs)) {
            why += didYouMean(name, pluginsWithArgs);
            if (argsValue(adviser.profile().args, *meant, false).size() == 0)
                fixes.insert(fixes.begin(), adviser.fix(fmt::format("Give them to {}", *meant), [&](Profile& profile) {
                    profile.otherArgs[index].name = *meant;
                }));
        }
        adviser.say("args-unread", Severity::Warning, fmt::format("pluginConfig[{}]", name),
                    "nothing reads these args: " + why, std::move(fixes));
    }
}

void adviseOnUnusedCurve(const ProfileAdviser& adviser) {
    const NodeResourcesFitArgs& fit = adviser.profile().args.nodeResourcesFit;
    if (fit.shape.empty() || fit.strategy == ScoringStrategy::RequestedToCapacityRatio)
        return;
    adviser.say(
        "curve-unused", Severity::Warning, "pluginConfig[NodeResourcesFit]",
        "only the strategy RequestedToCapacityRatio reads this curve",
        {adviser.fix("Use that strategy",
                     [](Profile& profile) {
                         profile.args.nodeResourcesFit.strategy = ScoringStrategy::RequestedToCapacityRatio;
                     }),
         adviser.fix("Remove the curve", [](Profile& profile) { profile.args.nodeResourcesFit.shape.clear(); })});
}

bool packsNodes(const NodeResourcesFitArgs& fit) {
    if (fit.strategy == ScoringStrategy::RequestedToCapacityRatio)
        return !fit.shape.empty() && fit.shape.back().score > fit.shape.front().score;
    return fit.strategy == ScoringStrategy::MostAllocated;
}

bool isSoftConstraint(const TopologySpreadConstraint& constraint) {
    return constraint.whenUnsatisfiable == WhenUnsatisfiable::ScheduleAnyway;
}

void adviseOnOutvotedPacking(const ProfileAdviser& adviser) {
    const Profile& profile = adviser.profile();
    const auto packing = adviser.running(fitPlugin, ExtensionPoint::Score);
    if (!packing || !packsNodes(profile.args.nodeResourcesFit))
        return;
    Profile unopposed = profile;
    std::vector<std::string> rivals;
    std::int64_t rivalWeight = 0;
    PodTopologySpreadArgs& spread = unopposed.args.podTopologySpread;
    const auto spreading = adviser.running("PodTopologySpread", ExtensionPoint::Score);
    if (spreading && (spread.systemDefaulting || std::ranges::any_of(spread.defaultConstraints, isSoftConstraint))) {
        rivals.push_back(fmt::format("the default spreading of PodTopologySpread (weight {})", spreading->weight));
        rivalWeight += spreading->weight;
        spread.systemDefaulting = false;
        std::erase_if(spread.defaultConstraints, isSoftConstraint);
    }
    if (const auto balancing = adviser.running(balancePlugin, ExtensionPoint::Score)) {
        rivals.push_back(fmt::format("{} (weight {})", balancePlugin, balancing->weight));
        rivalWeight += balancing->weight;
        unopposed = withPlugin(std::move(unopposed), balancePlugin, false, adviser.catalog);
        unopposed.args.balancedAllocation = {};
    }
    // One more pod moves the packing score by a few points and the spreading score by tens, so parity is not enough.
    const std::int64_t safeWeight = std::min<std::int64_t>(3 * rivalWeight + 1, std::numeric_limits<int>::max());
    if (rivals.empty() || packing->weight >= safeWeight)
        return;
    adviser.say("packing-outvoted", Severity::Warning, "pluginConfig[NodeResourcesFit]",
                fmt::format("{} at weight {} can be outvoted by {}, so nodes may not fill one by one",
                            scoringStrategyNames[static_cast<std::size_t>(profile.args.nodeResourcesFit.strategy)],
                            packing->weight, fmt::join(rivals, " and ")),
                {adviser.fix(rivals.size() == 1 ? "Turn that off" : "Turn those off", unopposed),
                 adviser.fix(fmt::format("Raise its weight to {}", safeWeight),
                             withWeight(profile, fitPlugin, static_cast<int>(safeWeight), adviser.catalog))});
}

} // namespace

void adviseOnArgs(const ProfileAdviser& adviser) {
    adviseOnArgsOfIdlePlugins(adviser);
    adviseOnUnreadArgs(adviser);
    adviseOnUnusedCurve(adviser);
    adviseOnOutvotedPacking(adviser);
}

} // namespace schedlab::config
