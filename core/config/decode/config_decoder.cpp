#include "core/config/decode/config_decoder.h"

#include "core/config/decode/args_decoder.h"
#include "core/config/decode/config_fields.h"
#include "core/config/decode/extender_decoder.h"
#include "core/config/plugin_resolution.h"
#include "core/config/retired_plugins.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <set>

namespace schedlab::config {
namespace {

/// What the decoding of a profile needs from the rest of its config.
struct ProfileContext {
    const PluginCatalog& catalog;
    std::string_view apiVersion;
    bool isOnlyProfile = false;
    std::vector<Symbol> leftToExtenders;
};

PluginSet decodePluginSet(const Field& set) {
    const auto decodeEntry = [](const Field& item) {
        if (item.node().type() == ValueType::String) {
            item.error(fmt::format("write `name: {}`", inQuotes(item.text())));
            return PluginEntry{item.string()};
        }
        allowOnly(item, {"name", "weight"}, {{"args", "a plugin's args go under the profile's pluginConfig"}});
        return PluginEntry{item["name"].string(), item["weight"].int32()};
    };
    set.allow({"enabled", "disabled"});
    return {set["enabled"].list(decodeEntry),
            set["disabled"].list([&](const Field& item) { return decodeEntry(item).name; })};
}

Plugins decodePlugins(const Field& plugins, const Release& release) {
    std::array<std::string, configurablePoints.size()> keys;
    std::ranges::transform(configurablePoints, keys.begin(), [](ExtensionPoint point) { return fieldName(point); });
    std::vector<std::string_view> known(keys.begin(), keys.end());
    known.emplace_back("multiPoint");
    const std::size_t groupPoints = groupPointsOf(release).size();
    for (std::size_t index = 0; index < groupPointFields.size(); ++index) {
        const std::string_view key = groupPointFields[index];
        if (index < groupPoints || plugins[key].node())
            known.push_back(key);
        if (index >= groupPoints)
            refuseOnRelease(plugins[key], release,
                            static_cast<GroupPoint>(index) == GroupPoint::PodGroupPostFilter
                                ? Behaviour::PodGroupPostFilterPoint
                                : Behaviour::PlacementExtensionPoints);
    }
    allowOnly(plugins, known,
              {{"unreserve", "the plugins under reserve also unreserve, so remove it"},
               {"normalizeScore", "the plugins under score also normalize, so remove it"},
               {"pluginConfig", "it belongs beside plugins, so indent it less"},
               {"enabled", "it belongs under multiPoint or under one extension point"},
               {"disabled", "it belongs under multiPoint or under one extension point"}});
    Plugins out{.multiPoint = decodePluginSet(plugins["multiPoint"])};
    for (std::size_t index = 0; index < keys.size(); ++index)
        out.at(configurablePoints[index]) = decodePluginSet(plugins[keys[index]]);
    for (std::size_t index = 0; index < groupPoints; ++index)
        out.groupPoints[index] = decodePluginSet(plugins[groupPointFields[index]]);
    return out;
}

void decodePluginConfig(const Field& entries, const ProfileContext& context, Profile& profile) {
    const Release& release = context.catalog.release();
    const ArgsContext argsContext{context.apiVersion, release,
                                  isInstantiated(profile, "NodeResourcesFit", context.catalog),
                                  context.leftToExtenders.empty()};
    std::set<std::string_view> seen;
    for (const Field entry : entries.items()) {
        entry.allow({"name", "args"});
        const std::string_view name = entry["name"].text();
        if (!seen.insert(name).second)
            entry.error(fmt::format("{} has an entry already; merge the two", inQuotes(name)));
        const RetiredPlugin* retired = findRetiredPlugin(name);
        if (retired && retired->argsRefused && context.apiVersion == configApiVersion &&
            !release.has(Behaviour::InTreeLimitPluginsAtOnePoint))
            entry.error(fmt::format("{} no longer exists: {}; remove this entry", name, retired->instead));
        if (takesArgs(name) && (name != "DynamicResources" || release.has(Behaviour::DynamicResourcesArgs)))
            decodeArgs(name, entry["args"], argsContext, profile.args);
        else
            profile.otherArgs.push_back({std::string(name), Value(entry["args"].node())});
    }
    if (context.leftToExtenders.empty())
        return;
    profile.args.nodeResourcesFit.ignoredResources = context.leftToExtenders;
    if (!argsContext.fitIsCreated && !seen.contains("NodeResourcesFit"))
        entries.error("an extender's ignoredByScheduler needs NodeResourcesFit in every profile; enable it again");
}

Profile decodeProfile(const Field& item, const ProfileContext& context) {
    allowOnly(item, {"schedulerName", "percentageOfNodesToScore", "plugins", "pluginConfig"},
              {{"name", "a profile is named by schedulerName"}});
    Profile profile;
    if (item["schedulerName"] || !context.isOnlyProfile)
        profile.schedulerName = item["schedulerName"].required().string();
    profile.percentageOfNodesToScore = item["percentageOfNodesToScore"].optionalInt32(0, 100);
    profile.plugins = decodePlugins(item["plugins"], context.catalog.release());
    decodePluginConfig(item["pluginConfig"], context, profile);
    return profile;
}

std::vector<Profile> decodeProfiles(const Field& profiles, const ProfileContext& context) {
    std::set<std::string> names;
    std::vector<Profile> out = profiles.list([&](const Field& item) {
        Profile profile = decodeProfile(item, context);
        if (!profile.schedulerName.empty() && !names.insert(profile.schedulerName).second)
            item["schedulerName"].error(
                fmt::format("two profiles are named {}; rename one", inQuotes(profile.schedulerName)));
        return profile;
    });
    if (out.empty())
        out.emplace_back().args.nodeResourcesFit.ignoredResources = context.leftToExtenders;
    return out;
}

void checkLeaderElection(const Field& election) {
    using namespace std::chrono_literals;
    election.allow({"leaderElect", "leaseDuration", "renewDeadline", "retryPeriod", "resourceLock", "resourceName",
                    "resourceNamespace"});
    const bool elects = election["leaderElect"].boolean(true);
    const auto period = [&](std::string_view key, std::chrono::nanoseconds usual) {
        const std::chrono::nanoseconds written = decodePlainDuration(election[key]);
        if (elects && written < 0s)
            election[key].error("must be above zero");
        return written > 0s ? written : usual;
    };
    const auto lease = period("leaseDuration", 15s);
    const auto renew = period("renewDeadline", 10s);
    const auto retry = period("retryPeriod", 2s);
    election["resourceName"].text();
    election["resourceNamespace"].text();
    const std::string_view lock = election["resourceLock"].text();
    if (!elects)
        return;
    if (lease <= renew)
        election["leaseDuration"].error(fmt::format("must be longer than renewDeadline, but {} is not longer than {}",
                                                    formatGoDuration(lease), formatGoDuration(renew)));
    if (renew - retry <= retry / 5)
        election["retryPeriod"].warning("renewDeadline must be over 1.2 times this, or kube-scheduler will stop when "
                                        "it begins the election");
    if (!lock.empty() && lock != "leases")
        election["resourceLock"].error("must be \"leases\"");
}

void checkProcessSettings(const Field& root, bool isCurrent) {
    // Migration replaces the older kinds of lock, so an older file is not held to today's rules.
    if (isCurrent)
        checkLeaderElection(root["leaderElection"]);
    else
        root["leaderElection"].entries();
    const Field client = root["clientConnection"];
    client.allow({"kubeconfig", "acceptContentTypes", "contentType", "qps", "burst"});
    for (const std::string_view key : {"kubeconfig", "acceptContentTypes", "contentType"})
        client[key].text();
    client["qps"].number();
    client["burst"].optionalInt32(0);
    for (const std::string_view key : {"enableProfiling", "enableContentionProfiling", "delayCacheUntilActive"})
        root[key].boolean();
}

void allowTopLevelKeys(const Field& root, bool isCurrent) {
    std::vector<std::string_view> known{
        "apiVersion",           "kind",     "parallelism", "percentageOfNodesToScore", "podInitialBackoffSeconds",
        "podMaxBackoffSeconds", "profiles", "extenders"};
    known.insert(known.end(), processSettings.begin(), processSettings.end());
    if (!isCurrent)
        known.insert(known.end(), {"healthzBindAddress", "metricsBindAddress"});
    constexpr std::string_view byFlag = "the flags --bind-address and --secure-port replace it, so remove it";
    constexpr std::string_view inProfile = "it belongs in an entry of profiles";
    allowOnly(root, known,
              {{"metadata", "this is a file for the scheduler and not an API object, so remove it"},
               {"spec", "the settings go at the top level, without spec"},
               {"healthzBindAddress", byFlag},
               {"metricsBindAddress", byFlag},
               {"algorithmSource", "profiles replace it; `schedlab-cli config export` migrates a Policy file"},
               {"schedulerName", inProfile},
               {"plugins", inProfile},
               {"pluginConfig", inProfile}});
}

} // namespace

Configuration decodeConfiguration(const Field& root, const PluginCatalog& catalog) {
    const std::string_view apiVersion = root["apiVersion"].text();
    allowTopLevelKeys(root, apiVersion == configApiVersion);
    checkProcessSettings(root, apiVersion == configApiVersion);

    Configuration out;
    out.parallelism = root["parallelism"].optionalInt32(1).value_or(out.parallelism);
    out.percentageOfNodesToScore = root["percentageOfNodesToScore"].optionalInt32(0, 100).value_or(0);
    const Field initial = root["podInitialBackoffSeconds"];
    const Field longest = root["podMaxBackoffSeconds"];
    out.podInitialBackoffSeconds = initial.optionalInt64(1).value_or(out.podInitialBackoffSeconds);
    out.podMaxBackoffSeconds = longest.int64(out.podMaxBackoffSeconds);
    if (out.podMaxBackoffSeconds < out.podInitialBackoffSeconds)
        (longest ? longest : initial)
            .error(
                fmt::format("podMaxBackoffSeconds, which is {}, must be at least podInitialBackoffSeconds, which is {}",
                            out.podMaxBackoffSeconds, out.podInitialBackoffSeconds));
    out.extenders = decodeExtenders(root["extenders"], ExtenderSpelling::Configuration);
    out.profiles = decodeProfiles(root["profiles"], {catalog, apiVersion, root["profiles"].items().size() == 1,
                                                     resourcesLeftToExtenders(out.extenders)});
    return out;
}

} // namespace schedlab::config
