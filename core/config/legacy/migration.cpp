#include "core/config/legacy/migration.h"

#include "core/config/decode/args_decoder.h"
#include "core/config/decode/config_decoder.h"
#include "core/config/legacy/legacy_profile.h"
#include "core/config/profile_edits.h"
#include "core/config/retired_plugins.h"

namespace schedlab::config {
namespace {

/// Before multiPoint, each point had a default list of its own for the profile's lists to change.
void mergeIntoDefaults(Plugins& plugins, bool isV1beta1, const Field& where) {
    const Plugins defaults = legacyDefaultPlugins(isV1beta1);
    for (const ExtensionPoint point : configurablePoints) {
        const PluginSet written = std::exchange(plugins.at(point), {});
        std::vector<PluginEntry>& running = plugins.at(point).enabled;
        for (const PluginEntry& entry : defaults.at(point).enabled)
            if (!written.disables("*") && !written.disables(entry.name))
                running.push_back(entry);
        for (const PluginEntry& entry : written.enabled) {
            const auto twin = std::ranges::find(running, entry.name, &PluginEntry::name);
            if (twin == running.end()) {
                running.push_back(entry);
                continue;
            }
            twin->weight = entry.weight;
            if (isV1beta1)
                where["plugins"].warning(fmt::format(
                    "v1beta1 refused {}, enabled where it ran already; it is taken as a change of weight", entry.name));
        }
    }
    const auto isStock = [](const PluginEntry& entry) {
        return PluginCatalog::inTree().find(entry.name) || findRetiredPlugin(entry.name);
    };
    if (std::erase_if(plugins.multiPoint.enabled, isStock) > 0 || !plugins.multiPoint.disabled.empty())
        where["plugins"]["multiPoint"].warning("before v1beta3, the lists of each point overrode what multiPoint said "
                                               "of an in-tree plugin, so those entries are dropped");
}

void decodeNodeLabelArgs(const Field& args, NodeLabelArgs& out) {
    const auto add = [&](std::string_view key, Operator op, std::vector<Requirement>& tests) {
        for (const Symbol label : args[key].symbols())
            tests.push_back({label, op});
    };
    args.allow(
        {"apiVersion", "kind", "presentLabels", "absentLabels", "presentLabelsPreference", "absentLabelsPreference"});
    add("presentLabels", Operator::Exists, out.required);
    add("absentLabels", Operator::DoesNotExist, out.required);
    add("presentLabelsPreference", Operator::Exists, out.preferred);
    add("absentLabelsPreference", Operator::DoesNotExist, out.preferred);
}

/// False unless these args of a retired plugin live on.
bool takeRetiredArgs(std::string_view plugin, const Field& args, LegacyProfile& legacy) {
    const Plugins& ran = legacy.profile.plugins;
    if (!ran.at(ExtensionPoint::Score).findEnabled(plugin) && !ran.at(ExtensionPoint::Filter).findEnabled(plugin))
        return false;
    if (plugin == "NodeLabel") {
        decodeNodeLabelArgs(args, legacy.nodeLabel);
    } else if (plugin == "RequestedToCapacityRatio") {
        args.allow({"apiVersion", "kind", "resources", "shape"});
        legacy.argsOf(ScoringStrategy::RequestedToCapacityRatio) = {
            .resources = decodeScoredResources(args["resources"]), .shape = decodeShape(args["shape"])};
    } else if (plugin == "NodeResourcesLeastAllocated" || plugin == "NodeResourcesMostAllocated") {
        const bool packs = plugin == "NodeResourcesMostAllocated";
        legacy.argsOf(packs ? ScoringStrategy::MostAllocated : ScoringStrategy::LeastAllocated).resources =
            decodeScoredResources(args.allow({"apiVersion", "kind", "resources"})["resources"]);
    } else {
        return false;
    }
    return true;
}

/// `legacy` is null for v1beta3, where no retired plugin had args.
void migrateRetiredArgs(const Field& where, Profile& profile, LegacyProfile* legacy) {
    for (const Field entry : where["pluginConfig"].items()) {
        const RetiredPlugin* retired = findRetiredPlugin(entry["name"].text());
        if (retired && !(legacy && takeRetiredArgs(retired->name, entry["args"], *legacy)))
            entry.warning(
                fmt::format("the args of {} are dropped, as it does not run: {}", retired->name, retired->instead));
    }
    std::erase_if(profile.otherArgs, [](const OtherArgs& other) { return findRetiredPlugin(other.name); });
}

Profile migratePerPointProfile(Profile profile, bool isV1beta1, const Field& where) {
    LegacyProfile legacy{std::move(profile)};
    mergeIntoDefaults(legacy.profile.plugins, isV1beta1, where);
    migrateRetiredArgs(where, legacy.profile, &legacy);
    if (legacy.profile.plugins.at(ExtensionPoint::Score).findEnabled("RequestedToCapacityRatio") &&
        legacy.argsOf(ScoringStrategy::RequestedToCapacityRatio).shape.empty())
        where["pluginConfig"].error("RequestedToCapacityRatio needs args with a shape");
    return modernProfile(std::move(legacy), where);
}

/// v1beta3 has the defaults and the multiPoint of v1, so only the names of retired plugins must go.
Profile migrateMultiPointProfile(Profile profile, const Field& where) {
    bool spreadBySelector = false;
    const auto clean = [&](PluginSet& set, const Field& field) {
        std::erase_if(set.disabled, [&](const std::string& name) {
            if (findRetiredPlugin(name))
                field["disabled"].notice(fmt::format("{} no longer exists, so it need not be disabled", name));
            return findRetiredPlugin(name);
        });
        std::erase_if(set.enabled, [&](const PluginEntry& entry) {
            const RetiredPlugin* retired = findRetiredPlugin(entry.name);
            if (retired)
                field["enabled"].warning(fmt::format("{} is dropped: {}", entry.name, retired->instead));
            spreadBySelector |= retired && retired->successor == "PodTopologySpread";
            return retired;
        });
    };
    clean(profile.plugins.multiPoint, where["plugins"]["multiPoint"]);
    for (const ExtensionPoint point : configurablePoints) {
        const std::string key = fieldName(point);
        clean(profile.plugins.at(point), where["plugins"][key]);
    }
    migrateRetiredArgs(where, profile, nullptr);
    if (spreadBySelector)
        for (const ExtensionPoint point : {ExtensionPoint::PreScore, ExtensionPoint::Score})
            profile = withPluginAt(std::move(profile), "PodTopologySpread", point, true);
    return profile;
}

} // namespace

bool isMigratedVersion(std::string_view suffix) {
    return suffix == "/v1beta1" || suffix == "/v1beta2" || suffix == "/v1beta3";
}

Configuration migrateConfiguration(const Field& root) {
    const std::string_view version = root["apiVersion"].text();
    Configuration configuration = decodeConfiguration(root);
    if (hasErrors(root.diagnostics()))
        return configuration;
    std::vector<Field> places = root["profiles"].list([](const Field& item) { return item; });
    places.resize(configuration.profiles.size(), root["profiles"]);
    for (std::size_t index = 0; Profile & profile : configuration.profiles) {
        // An empty list stands for one default profile, and has none of a profile's keys to look at.
        const Field where = places[index].node().isList() ? root : places[index];
        profile = version.ends_with("v1beta3") ? migrateMultiPointProfile(profile, where)
                                               : migratePerPointProfile(profile, version.ends_with("v1beta1"), where);
        ++index;
    }
    return configuration;
}

Value migrateProcessSettings(const Field& root) {
    for (const std::string_view key : {"healthzBindAddress", "metricsBindAddress"})
        if (root[key])
            root[key].notice("is dropped; the flags --bind-address and --secure-port replace it");
    Value settings;
    for (const std::string_view key : processSettings)
        if (root[key])
            settings[key] = Value(root[key].node());
    if (const Field lock = root["leaderElection"]["resourceLock"]; lock && lock.text() != "leases") {
        lock.notice("becomes \"leases\", the only kind of lock left");
        settings["leaderElection"]["resourceLock"] = "leases";
    }
    return settings;
}

} // namespace schedlab::config
