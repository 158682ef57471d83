#include "core/config/legacy/legacy_profile.h"

#include "core/config/profile_edits.h"
#include "core/config/retired_plugins.h"

namespace schedlab::config {
namespace {

using enum ExtensionPoint;

std::optional<ScoringStrategy> strategyOfScorer(std::string_view plugin) {
    if (plugin == "NodeResourcesLeastAllocated")
        return ScoringStrategy::LeastAllocated;
    if (plugin == "NodeResourcesMostAllocated")
        return ScoringStrategy::MostAllocated;
    if (plugin == "RequestedToCapacityRatio")
        return ScoringStrategy::RequestedToCapacityRatio;
    return std::nullopt;
}

/// NodeResourcesFit has one strategy, so of several resource scorers the heaviest stays, and on a draw the last.
void foldResourceScorers(LegacyProfile& legacy, const Field& where) {
    std::vector<PluginEntry>& scorers = legacy.profile.plugins.at(Score).enabled;
    const auto scoresResources = [](const PluginEntry& entry) {
        return entry.name == "NodeResourcesFit" || strategyOfScorer(entry.name);
    };
    std::optional<PluginEntry> kept;
    for (const PluginEntry& entry : scorers)
        if (scoresResources(entry) && (!kept || std::max(entry.weight, 1) >= kept->weight))
            kept = entry;
    std::erase_if(scorers, [&](const PluginEntry& entry) {
        if (!scoresResources(entry) || entry.name == kept->name)
            return false;
        where.warning(fmt::format("{} is dropped: NodeResourcesFit has one scoring strategy, and takes that of {}",
                                  entry.name, kept->name));
        return true;
    });
    if (const auto strategy = kept ? strategyOfScorer(kept->name) : std::nullopt) {
        NodeResourcesFitArgs& fit = legacy.profile.args.nodeResourcesFit;
        fit.strategy = *strategy;
        fit.resources = legacy.argsOf(*strategy).resources;
        fit.shape = legacy.argsOf(*strategy).shape;
    }
}

void foldNodeLabel(LegacyProfile& legacy, const Field& where) {
    const Plugins& ran = legacy.profile.plugins;
    NodeAffinityRules& added = legacy.profile.args.nodeAffinity.addedAffinity;
    if (ran.at(Filter).findEnabled("NodeLabel") && !legacy.nodeLabel.required.empty()) {
        if (!ran.at(Filter).findEnabled("NodeAffinity"))
            where.warning(
                "NodeAffinity must now filter for the label rules, so the pods' own node selectors count too");
        if (!added.required)
            added.required = NodeSelector{{NodeSelectorTerm{}}};
        for (NodeSelectorTerm& term : added.required->terms)
            std::ranges::copy(legacy.nodeLabel.required, std::back_inserter(term.matchExpressions));
    }
    if (ran.at(Score).findEnabled("NodeLabel") && !legacy.nodeLabel.preferred.empty()) {
        for (const Requirement& label : legacy.nodeLabel.preferred)
            added.preferred.push_back({100, {.matchExpressions = {label}}});
        where.warning("label preferences now share one score with the pods' own node affinity, so they may weigh "
                      "differently than NodeLabel's did");
    }
}

/// Gives retired plugins their successors' names. Where two meet in one, it takes the greater weight.
void renameRetired(std::vector<PluginEntry>& entries, const Field& where) {
    std::vector<PluginEntry> renamed;
    for (PluginEntry entry : entries) {
        if (const RetiredPlugin* retired = findRetiredPlugin(entry.name)) {
            if (retired->successor.empty()) {
                where.warning(fmt::format("{} has no equivalent and is dropped: {}", entry.name, retired->instead));
                continue;
            }
            where.notice(fmt::format("{} is replaced: {}", entry.name, retired->instead));
            entry.name = retired->successor;
        }
        if (const auto twin = std::ranges::find(renamed, entry.name, &PluginEntry::name); twin != renamed.end())
            twin->weight = std::max(twin->weight, entry.weight);
        else
            renamed.push_back(entry);
    }
    entries = std::move(renamed);
}

/// The point whose old list decides whether an in-tree plugin runs at `point`. Many plugins have gained a preparing
/// point since, and none works without it.
ExtensionPoint decidingPoint(std::string_view plugin, ExtensionPoint point) {
    if (plugin == "VolumeBinding" && (point == PreScore || point == Score))
        return Filter;
    return point == PreFilter ? Filter : point == PreScore ? Score : point == PreEnqueue ? PostFilter : point;
}

Profile withOldWeights(Profile profile, const PluginSet& scorers, const Field& where) {
    for (const PluginEntry& entry : scorers.enabled) {
        const PluginInfo* plugin = PluginCatalog::inTree().find(entry.name);
        const int weight = entry.weight == 0 ? 1 : entry.weight;
        if (plugin && weight == 1 && plugin->defaultWeight > 1)
            where.notice(fmt::format("{} keeps the weight 1 that it had; without that entry, v1 gives it {}",
                                     entry.name, plugin->defaultWeight));
        profile = withWeight(std::move(profile), entry.name, weight);
    }
    return profile;
}

/// Starts from the defaults of v1, and turns off what did not run.
Profile withOldPlugins(Profile profile, const Plugins& ran) {
    for (const PluginInfo& plugin : PluginCatalog::inTree().plugins()) {
        if (plugin.name == "SchedulingGates" || plugin.name == "DynamicResources")
            continue;
        std::vector<ExtensionPoint> off = plugin.points;
        std::erase_if(off, [&](ExtensionPoint point) {
            // A PreFilter that ran alone still rejects pods and narrows nodes.
            return ran.at(decidingPoint(plugin.name, point)).findEnabled(plugin.name) ||
                   (point == PreFilter && ran.at(point).findEnabled(plugin.name));
        });
        if (off.size() == plugin.points.size())
            profile = withPlugin(std::move(profile), plugin.name, false);
        else
            for (const ExtensionPoint point : off)
                profile.plugins.at(point).disabled.push_back(plugin.name);
    }
    // The rest stays as it was written, for validation to judge.
    for (const ExtensionPoint point : configurablePoints)
        for (const PluginEntry& entry : ran.at(point).enabled)
            if (!PluginCatalog::inTree().extends(entry.name, point))
                profile.plugins.at(point).enabled.push_back(entry);
    std::ranges::copy(ran.multiPoint.enabled, std::back_inserter(profile.plugins.multiPoint.enabled));
    return profile;
}

void noteFilterOrder(const Profile& profile, const PluginSet& oldFilters, const Field& where) {
    const std::vector<ResolvedPlugin> filters = pluginsAt(profile, Filter);
    const auto position = [&](const PluginEntry& entry) {
        return std::ranges::find(filters, entry.name, &ResolvedPlugin::name) - filters.begin();
    };
    if (!std::ranges::is_sorted(oldFilters.enabled, {}, position))
        where.notice("the filters take the default order of v1, which changes only the reason given for a node");
}

} // namespace

Plugins legacyDefaultPlugins(bool isV1beta1) {
    Plugins plugins;
    plugins.at(QueueSort).enabled = {{"PrioritySort"}};
    plugins.at(PreFilter).enabled = {{"NodeResourcesFit"},  {"NodePorts"},        {"VolumeRestrictions"},
                                     {"PodTopologySpread"}, {"InterPodAffinity"}, {"VolumeBinding"},
                                     {"NodeAffinity"}};
    plugins.at(Filter).enabled = {{"NodeUnschedulable"},  {"NodeName"},          {"TaintToleration"},
                                  {"NodeAffinity"},       {"NodePorts"},         {"NodeResourcesFit"},
                                  {"VolumeRestrictions"}, {"NodeVolumeLimits"},  {"VolumeBinding"},
                                  {"VolumeZone"},         {"PodTopologySpread"}, {"InterPodAffinity"}};
    plugins.at(PostFilter).enabled = {{"DefaultPreemption"}};
    plugins.at(Score).enabled = {{"NodeResourcesBalancedAllocation", 1},
                                 {"ImageLocality", 1},
                                 {"InterPodAffinity", 1},
                                 {isV1beta1 ? "NodeResourcesLeastAllocated" : "NodeResourcesFit", 1},
                                 {"NodeAffinity", 1},
                                 {"PodTopologySpread", 2},
                                 {"TaintToleration", 1}};
    if (isV1beta1)
        plugins.at(Score).enabled.push_back({"NodePreferAvoidPods", 10'000});
    plugins.at(Reserve).enabled = plugins.at(PreBind).enabled = {{"VolumeBinding"}};
    plugins.at(Bind).enabled = {{"DefaultBinder"}};
    return plugins;
}

Profile modernProfile(LegacyProfile legacy, const Field& where) {
    foldResourceScorers(legacy, where);
    foldNodeLabel(legacy, where);
    Plugins ran = std::exchange(legacy.profile.plugins, {});
    for (PluginSet& set : ran.points)
        renameRetired(set.enabled, where);
    Profile profile = withOldWeights(withOldPlugins(std::move(legacy.profile), ran), ran.at(Score), where);
    noteFilterOrder(profile, ran.at(Filter), where);
    where.notice("SchedulingGates and DynamicResources are new, and on; they act only on pods with gates or claims");
    return profile;
}

} // namespace schedlab::config
