#include "core/config/profile_edits.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedlab::config {
namespace {

using PluginList = std::vector<ResolvedPlugin>;

template <typename List>
auto entryNamed(List& list, std::string_view name) {
    return std::ranges::find_if(list, [name](const auto& entry) { return entry.name == name; });
}

template <typename List>
bool hasEntry(const List& list, std::string_view name) {
    return entryNamed(list, name) != list.end();
}

bool runsAlike(const PluginList& left, const PluginList& right) {
    return std::ranges::equal(left, right, [](const ResolvedPlugin& a, const ResolvedPlugin& b) {
        return a.name == b.name && a.weight == b.weight;
    });
}

/// What would run at the point if it had no lists of its own.
PluginList withoutOwnLists(Profile profile, ExtensionPoint point, const PluginCatalog& catalog) {
    profile.plugins.at(point) = {};
    return pluginsAt(profile, point, catalog);
}

/// The lists that name the first `head` and the last `tail` of the wanted plugins, and inherit those between.
PluginSet listsNaming(const PluginList& wanted, std::size_t head, std::size_t tail, const PluginList& inherited) {
    PluginSet set;
    for (const ResolvedPlugin& plugin : inherited) {
        const auto found = entryNamed(wanted, plugin.name);
        // A plugin that is both disabled and enabled runs after the inherited ones.
        if (static_cast<std::size_t>(wanted.end() - found) <= tail)
            set.disabled.push_back(plugin.name);
    }
    for (std::size_t index = 0; index < wanted.size(); ++index)
        if (index < head || index >= wanted.size() - tail)
            set.enabled.push_back({wanted[index].name, wanted[index].weight});
    return set;
}

std::size_t entryCount(const PluginSet& set) {
    return set.enabled.size() + set.disabled.size();
}

/// Puts a plugin back before the first one that follows it in `model`, or else at the end.
void insertAsIn(PluginList& running, const ResolvedPlugin& plugin, const PluginList& model) {
    auto place = running.end();
    for (auto next = entryNamed(model, plugin.name); next != model.end() && place == running.end(); ++next)
        place = entryNamed(running, next->name);
    running.insert(place, plugin);
}

void eraseFrom(PluginSet& set, const std::string& plugin) {
    std::erase_if(set.enabled, [&](const PluginEntry& entry) { return entry.name == plugin; });
    std::erase(set.disabled, plugin);
}

} // namespace

Profile withPluginsAt(Profile profile, ExtensionPoint point, const PluginList& wanted, const PluginCatalog& catalog) {
    if (runsAlike(pluginsAt(profile, point, catalog), wanted))
        return profile;
    const PluginList inherited = withoutOwnLists(profile, point, catalog);
    PluginSet best = listsNaming(wanted, wanted.size(), 0, {});
    best.disabled = {"*"};
    for (std::size_t head = 0; head <= wanted.size(); ++head) {
        for (std::size_t tail = 0; head + tail <= wanted.size(); ++tail) {
            const PluginSet& trial = profile.plugins.at(point) = listsNaming(wanted, head, tail, inherited);
            // On a draw, names beat `*`, which would also shut out the defaults of later releases.
            const bool shorter = entryCount(trial) < entryCount(best) + (best.disables("*") ? 1 : 0);
            if (shorter && runsAlike(pluginsAt(profile, point, catalog), wanted))
                best = trial;
        }
    }
    profile.plugins.at(point) = std::move(best);
    return profile;
}

Profile withPluginAt(Profile profile, const std::string& plugin, ExtensionPoint point, bool runs,
                     const PluginCatalog& catalog) {
    PluginList running = pluginsAt(profile, point, catalog);
    if (!catalog.extends(plugin, point) || hasEntry(running, plugin) == runs)
        return profile;
    if (runs) {
        const PluginList inherited = withoutOwnLists(profile, point, catalog);
        const int usualWeight = point == ExtensionPoint::Score ? std::max(catalog.find(plugin)->defaultWeight, 1) : 0;
        const auto known = entryNamed(inherited, plugin);
        insertAsIn(running, known != inherited.end() ? *known : ResolvedPlugin{plugin, usualWeight}, inherited);
    } else {
        running.erase(entryNamed(running, plugin));
    }
    return withPluginsAt(std::move(profile), point, running, catalog);
}

Profile withPlugin(Profile profile, const std::string& plugin, bool runs, const PluginCatalog& catalog) {
    const PluginInfo* info = catalog.find(plugin);
    if (!info)
        return profile;
    const Profile before = profile;
    PluginSet& multiPoint = profile.plugins.multiPoint;
    const bool isDefault = info->isDefault && !multiPoint.disables("*");
    if (!runs) {
        eraseFrom(multiPoint, plugin);
        for (const ExtensionPoint point : info->points)
            eraseFrom(profile.plugins.at(point), plugin);
        if (isDefault)
            multiPoint.disabled.push_back(plugin);
        return profile;
    }
    if (!hasEntry(multiPointPlugins(profile, catalog), plugin)) {
        eraseFrom(multiPoint, plugin);
        if (!isDefault)
            multiPoint.enabled.push_back({plugin, info->defaultWeight});
    }
    for (const ExtensionPoint point : info->points) {
        const PluginList earlier = pluginsAt(before, point, catalog);
        profile = hasEntry(earlier, plugin) ? withPluginsAt(std::move(profile), point, earlier, catalog)
                                            : withPluginAt(std::move(profile), plugin, point, true, catalog);
    }
    return profile;
}

Profile withWeight(Profile profile, const std::string& plugin, int weight, const PluginCatalog& catalog) {
    const PluginList running = pluginsAt(profile, ExtensionPoint::Score, catalog);
    const auto current = entryNamed(running, plugin);
    if (current == running.end() || current->weight == weight)
        return profile;
    if (current->origin == Origin::Point) {
        entryNamed(profile.plugins.at(ExtensionPoint::Score).enabled, plugin)->weight = weight;
        return profile;
    }
    // Under multiPoint a weight changes nothing else, whereas an entry under score would move to the front.
    PluginSet& multiPoint = profile.plugins.multiPoint;
    const PluginInfo& info = *catalog.find(plugin);
    const bool isDefault = info.isDefault && !multiPoint.disables("*") && !multiPoint.disables(plugin);
    if (isDefault && weight == std::max(info.defaultWeight, 1))
        eraseFrom(multiPoint, plugin);
    else if (const auto listed = entryNamed(multiPoint.enabled, plugin); listed != multiPoint.enabled.end())
        listed->weight = weight;
    else
        multiPoint.enabled.push_back({plugin, weight});
    return profile;
}

Profile withPosition(Profile profile, const std::string& plugin, ExtensionPoint point, int position,
                     const PluginCatalog& catalog) {
    PluginList running = pluginsAt(profile, point, catalog);
    const auto found = entryNamed(running, plugin);
    if (found == running.end())
        return profile;
    ResolvedPlugin moved = *found;
    running.erase(found);
    running.insert(running.begin() + std::clamp(position, 0, static_cast<int>(running.size())), std::move(moved));
    return withPluginsAt(std::move(profile), point, running, catalog);
}

void resetArgs(PluginArgs& args, std::string_view plugin) {
    if (plugin == "DefaultPreemption")
        args.defaultPreemption = {};
    else if (plugin == "DynamicResources")
        args.dynamicResources = {};
    else if (plugin == "InterPodAffinity")
        args.interPodAffinity = {};
    else if (plugin == "NodeAffinity")
        args.nodeAffinity = {};
    else if (plugin == "NodeResourcesBalancedAllocation")
        args.balancedAllocation = {};
    else if (plugin == "NodeResourcesFit")
        args.nodeResourcesFit = {};
    else if (plugin == "PodTopologySpread")
        args.podTopologySpread = {};
    else if (plugin == "VolumeBinding")
        args.volumeBinding = {};
}

Configuration withProfileAdded(Configuration configuration, Profile profile) {
    const std::string stem = profile.schedulerName;
    for (int number = 2; configuration.findProfile(profile.schedulerName); ++number)
        profile.schedulerName = fmt::format("{}-{}", stem, number);
    if (!configuration.profiles.empty()) {
        const Profile& first = configuration.profiles.front();
        profile.plugins.at(ExtensionPoint::QueueSort) = first.plugins.at(ExtensionPoint::QueueSort);
        if (const auto args = entryNamed(first.otherArgs, "PrioritySort");
            args != first.otherArgs.end() && !hasEntry(profile.otherArgs, args->name))
            profile.otherArgs.push_back(*args);
    }
    configuration.profiles.push_back(std::move(profile));
    return configuration;
}

} // namespace schedlab::config
