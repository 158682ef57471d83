#include "core/base/behaviour.h"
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
        } else if (plugin && takesArgs(name)) {
            why = fmt::format("{} takes none on kube-scheduler {}", name, adviser.catalog.release().minorVersion());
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
        fmt::format("only the strategy RequestedToCapacityRatio reads this curve, and kube-scheduler refuses it beside "
                    "another {}",
                    describeReleasesWith(Behaviour::RatioShapeOnlyWithItsStrategy)),
        {adviser.fix("Use that strategy",
                     [](Profile& profile) {
                         profile.args.nodeResourcesFit.strategy = ScoringStrategy::RequestedToCapacityRatio;
                     }),
         adviser.fix("Remove the curve", [](Profile& profile) { profile.args.nodeResourcesFit.shape.clear(); })});
}

/// Whether the scheduler could ever count it.
bool isResourceName(Symbol name) {
    const std::string& text = name.str();
    return name == names::cpu || name == names::memory || name == names::ephemeralStorage ||
           text.find('/') != std::string::npos || text.starts_with("hugepages-") ||
           text.starts_with("attachable-volumes-");
}

/// `listIn` gives a plugin's list of resources in a profile.
template <typename ListIn>
void adviseOnScoredResources(const ProfileAdviser& adviser, std::string_view plugin, std::string_view path,
                             ListIn listIn) {
    const bool knowsNodes = adviser.cluster && !adviser.cluster->resources.empty();
    std::vector<std::string_view> known{names::cpu.str(), names::memory.str(), names::ephemeralStorage.str()};
    if (knowsNodes)
        known.assign(adviser.cluster->resources.begin(), adviser.cluster->resources.end());
    std::erase(known, "pods");
    const std::vector<ResourceWeight>& resources = listIn(adviser.profile());
    if (!adviser.running(plugin, ExtensionPoint::Score) || resources == NodeResourcesFitArgs{}.resources)
        return;
    for (std::size_t index = 0; index < resources.size(); ++index) {
        const Symbol name = resources[index].name;
        if (isResourceName(name) && (!knowsNodes || std::ranges::count(known, name.str()) > 0))
            continue;
        std::vector<Fix> fixes;
        if (const auto meant = closestWord(name.str(), known))
            fixes.push_back(adviser.fix(fmt::format("Score by {}", *meant),
                                        [&](Profile& profile) { listIn(profile)[index].name = Symbol(*meant); }));
        if (resources.size() > 1)
            fixes.push_back(adviser.fix("Remove it", [&](Profile& profile) {
                listIn(profile).erase(listIn(profile).begin() + static_cast<std::ptrdiff_t>(index));
            }));
        adviser.say("resource-on-no-node", Severity::Warning,
                    fmt::format("pluginConfig[{}].args.{}[{}]", plugin, path, index),
                    fmt::format("{} {}, so it counts for nothing in the score{}",
                                isResourceName(name) ? "no node has" : "the scheduler scores no resource named",
                                inQuotes(name.str()), didYouMean(name.str(), known)),
                    std::move(fixes));
    }
}

void adviseOnAffinityForNoNode(const ProfileAdviser& adviser) {
    const std::optional<NodeSelector>& required = adviser.profile().args.nodeAffinity.addedAffinity.required;
    if (!required || !adviser.running("NodeAffinity", ExtensionPoint::Filter) ||
        std::ranges::any_of(required->terms, [](const NodeSelectorTerm& term) { return term != NodeSelectorTerm(); }))
        return;
    adviser.say(
        "affinity-for-no-node", Severity::Warning, "pluginConfig[NodeAffinity].args.addedAffinity",
        "a required affinity without any requirement matches no node, so this profile schedules no pod",
        {adviser.fix("Remove it", [](Profile& profile) { profile.args.nodeAffinity.addedAffinity.required.reset(); })});
}

bool isSoftConstraint(const TopologySpreadConstraint& constraint) {
    return constraint.whenUnsatisfiable == WhenUnsatisfiable::ScheduleAnyway;
}

void adviseOnOutvotedPacking(const ProfileAdviser& adviser) {
    const Profile& profile = adviser.profile();
    const auto packing = adviser.running(fitPlugin, ExtensionPoint::Score);
    if (!packing || !packsNodes(profile, adviser.catalog))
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
    adviseOnAffinityForNoNode(adviser);
    adviseOnScoredResources(adviser, fitPlugin, "scoringStrategy.resources",
                            [](auto& profile) -> auto& { return profile.args.nodeResourcesFit.resources; });
    adviseOnScoredResources(adviser, balancePlugin, "resources",
                            [](auto& profile) -> auto& { return profile.args.balancedAllocation.resources; });
}

} // namespace schedlab::config
