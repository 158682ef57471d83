#include "core/config/plugin_validation.h"

#include "core/base/behaviour.h"
#include "core/config/retired_plugins.h"
#include "core/text/suggest.h"

#include <set>

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

/// "; it does from 1.35", for what a later release allows.
template <typename Allows>
std::string fromWhichRelease(const Release& current, std::string_view words, Allows allows) {
    for (const Release& release : Release::all())
        if (isOlderVersion(current.version(), release.version()) && allows(PluginCatalog::inTree(release)))
            return fmt::format("; {} {}", words, release.minorVersion());
    return {};
}

std::string whyPluginIsUnknown(const std::string& name, const PluginCatalog& catalog) {
    if (name.empty())
        return "the plugin has no name";
    if (name == "*")
        return "\"*\" is allowed only under disabled; the default plugins are on already";
    if (const RetiredPlugin* retired = findRetiredPlugin(name))
        return fmt::format("{} no longer exists: {}", name, retired->instead);
    if (const std::string later =
            fromWhichRelease(catalog.release(), "it comes with",
                             [&](const PluginCatalog& other) { return other.find(name) != nullptr; });
        !later.empty())
        return fmt::format("kube-scheduler {} has no plugin {}{}", catalog.release().minorVersion(), name, later);
    const std::string guess = didYouMean(name, catalog.names());
    const bool isForARun = !catalog.isStock();
    const std::string_view mend = isForARun ? "; to simulate it, declare a placeholder under spec.plugins in a Scenario"
                                            : "; it needs a scheduler built with that plugin";
    return fmt::format("a stock kube-scheduler has no plugin {}{}", inQuotes(name), guess.empty() ? mend : guess);
}

class ProfileValidator {
public:
    ProfileValidator(const Profile& profile, std::size_t index, const PluginCatalog& catalog, Diagnostics& diagnostics)
        : m_profile(profile), m_index(index), m_catalog(catalog), m_diagnostics(diagnostics) {}

    void checkLists() {
        const std::size_t problemsBefore = m_diagnostics.size();
        checkMultiPoint();
        for (const ExtensionPoint point : configurablePoints)
            checkPoint(point);
        for (const GroupPoint point : groupPointsOf(m_catalog.release()))
            checkPoint(point);
        if (m_diagnostics.size() > problemsBefore)
            return;
        if (const auto sorters = pluginsAt(m_profile, ExtensionPoint::QueueSort, m_catalog); sorters.size() != 1)
            refuse("plugins.queueSort", sorters.empty() ? "no plugin sorts the queue; enable PrioritySort"
                                                        : "only one plugin may sort the queue; disable the others");
        if (pluginsAt(m_profile, ExtensionPoint::Bind, m_catalog).empty())
            refuse("plugins.bind", "no plugin binds pods; enable DefaultBinder, even if an extender binds");
        checkWeights();
    }

    /// All profiles share one queue.
    void checkQueueSortAgainst(const Profile& first) {
        const PluginSet& shared = first.plugins.at(ExtensionPoint::QueueSort);
        if (m_profile.plugins.at(ExtensionPoint::QueueSort) != shared) {
            refuse("plugins.queueSort", "must be written alike in all profiles, as they share one queue");
            return;
        }
        const auto sorters = pluginsAt(first, ExtensionPoint::QueueSort, m_catalog);
        const std::string sorter = sorters.empty() ? "" : sorters.front().name;
        const Value nameless = argsOf(m_profile, "");
        // Where no sorter is listed, the scheduler also compares the entries without a name.
        if (argsOf(m_profile, sorter) != argsOf(first, sorter) ||
            (shared.enabled.empty() && !nameless.isNull() && nameless != argsOf(first, "")))
            refuse(fmt::format("pluginConfig[{}]", sorter),
                   "the queue sort plugin must have the same args in all profiles, as they share one queue");
    }

private:
    static Value argsOf(const Profile& profile, std::string_view plugin) {
        const auto found = std::ranges::find(profile.otherArgs, plugin, &OtherArgs::name);
        return found == profile.otherArgs.end() ? Value() : found->args;
    }

    void refuse(std::string_view path, std::string message) {
        m_diagnostics.push_back(
            {.field = fmt::format("profiles[{}].{}", m_index, path), .message = std::move(message)});
    }

    /// A second mention passes as long as each of the plugin's points has its own say about it.
    bool takesFromMultiPoint(const PluginInfo& plugin) const {
        return std::ranges::any_of(plugin.points, [&](ExtensionPoint point) {
            const PluginSet& set = m_profile.plugins.at(point);
            return !set.disables("*") && !set.disables(plugin.name) && !set.findEnabled(plugin.name);
        });
    }

    void checkMultiPoint() {
        std::set<std::string_view> seen;
        for (std::size_t index = 0; const PluginEntry& entry : m_profile.plugins.multiPoint.enabled) {
            const std::string path = fmt::format("plugins.multiPoint.enabled[{}]", index++);
            const PluginInfo* plugin = m_catalog.find(entry.name);
            if (!plugin)
                refuse(path, whyPluginIsUnknown(entry.name, m_catalog));
            else if (!seen.insert(entry.name).second && takesFromMultiPoint(*plugin))
                refuse(path, fmt::format("{} is listed twice; keep one", entry.name));
        }
    }

    template <typename Point>
    void checkPoint(Point point) {
        std::set<std::string_view> seen;
        for (std::size_t index = 0; const PluginEntry& entry : m_profile.plugins.at(point).enabled) {
            const std::string path = fmt::format("plugins.{}.enabled[{}]", fieldName(point), index++);
            const PluginInfo* plugin = m_catalog.find(entry.name);
            if (!plugin) {
                refuse(path, whyPluginIsUnknown(entry.name, m_catalog));
            } else if (const RetiredPlugin* retired = findRetiredPlugin(entry.name);
                       retired && retired->argsRefused &&
                       !m_catalog.release().has(Behaviour::InTreeLimitPluginsAtOnePoint)) {
                refuse(path, fmt::format("kube-scheduler {} takes {} only under multiPoint; remove it, as {}",
                                         m_catalog.release().minorVersion(), entry.name, retired->instead));
            } else if (!plugin->extends(point)) {
                std::vector<std::string> points(plugin->points.size());
                std::ranges::transform(plugin->points, points.begin(),
                                       [](ExtensionPoint each) { return fieldName(each); });
                refuse(path,
                       fmt::format(
                           "{} does not extend {}, only {}{}", entry.name, fieldName(point), fmt::join(points, ", "),
                           fromWhichRelease(m_catalog.release(), "it does from", [&](const PluginCatalog& other) {
                               return other.extends(entry.name, point);
                           })));
            } else if (!seen.insert(entry.name).second) {
                refuse(path, fmt::format("{} is listed twice; keep one", entry.name));
            }
        }
    }

    /// The scheduler's overflow test wraps around once the sum so far is negative, and then refuses the next plugin.
    void checkWeights() {
        std::vector<PluginEntry> entries = m_profile.plugins.at(ExtensionPoint::Score).enabled;
        const std::size_t ownEntries = entries.size();
        for (const ResolvedPlugin& plugin : multiPointPlugins(m_profile, m_catalog))
            entries.push_back({plugin.name, plugin.weight});
        std::set<std::string_view> seen;
        std::int64_t sum = 0;
        std::string lastPath;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const PluginEntry& entry = entries[index];
            if (!m_catalog.extends(entry.name, ExtensionPoint::Score) || !seen.insert(entry.name).second)
                continue;
            if (sum < 0) {
                refuse(lastPath, "this negative weight makes kube-scheduler say that the total score could overflow; "
                                 "use a positive one");
                return;
            }
            sum += entry.weight == 0 ? 1 : entry.weight;
            lastPath = fmt::format("plugins.{}.enabled[{}]", index < ownEntries ? "score" : "multiPoint", entry.name);
        }
    }

    const Profile& m_profile;
    std::size_t m_index;
    const PluginCatalog& m_catalog;
    Diagnostics& m_diagnostics;
};

} // namespace

Diagnostics validatePlugins(const Configuration& configuration, const PluginCatalog& catalog) {
    Diagnostics diagnostics;
    for (std::size_t index = 0; index < configuration.profiles.size(); ++index) {
        ProfileValidator validator(configuration.profiles[index], index, catalog, diagnostics);
        validator.checkLists();
        if (index > 0)
            validator.checkQueueSortAgainst(configuration.profiles.front());
    }
    return diagnostics;
}

} // namespace schedlab::config
