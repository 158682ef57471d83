#include "core/config/effective_config.h"

#include "core/config/config_writer.h"
#include "core/config/plugin_resolution.h"

#include <map>

namespace schedlab::config {
namespace {

/// The fields of the core API's types that Go writes even when they are unset.
void addUnsetFields(Value& object, std::string_view listKey) {
    const auto ensure = [&](std::string_view key, Value zero) {
        if (object[key].isNull())
            object[key] = std::move(zero);
    };
    if (listKey == "matchExpressions" || listKey == "matchFields") {
        ensure("key", "");
        ensure("operator", "");
    } else if (listKey.starts_with("preferred")) {
        ensure("weight", 0);
        ensure("preference", Value::map());
    } else if (listKey.starts_with("required")) {
        ensure("nodeSelectorTerms", {});
    }
}

/// An affinity or a constraint after its way through Go's structs, which keep details that ours have no use for.
Value echoed(const Value& written, std::string_view key) {
    if (written.isList()) {
        const Value zero = key == "values" || key == "matchLabelKeys" ? Value("") : Value::map();
        Value list = Value::list();
        for (const Value& item : written.items())
            list.append(echoed(item.isNull() ? zero : item, key));
        return list;
    }
    if (!written.isMap())
        return written;
    Value object = Value::map();
    for (const auto& [name, member] : written.members())
        if (!member.isNull() && (member != Value::list() || name == "nodeSelectorTerms"))
            object[name] = echoed(member, name);
    addUnsetFields(object, key);
    return object;
}

Value effectiveArgs(const Profile& profile, std::string_view plugin, const Value& writtenProfile,
                    const Release& release) {
    const Value decoded = argsInForce(profile.args, plugin, release);
    if (decoded.isNull())
        return {};
    Value args = Value::map({{"apiVersion", configApiVersion}, {"kind", fmt::format("{}Args", plugin)}});
    for (const auto& [key, value] : decoded.members())
        args[key] = value;
    for (const Value& entry : writtenProfile["pluginConfig"].items())
        for (const std::string_view key : {"addedAffinity", "defaultConstraints"})
            if (const Value& written = entry["args"][key];
                entry["name"].text() == plugin && (written.isMap() || written.size() > 0))
                args[key] = echoed(written, key);
    return args;
}

Value effectiveSet(const PluginSet& set) {
    Value value = Value::map();
    for (const PluginEntry& entry : set.enabled)
        value["enabled"].append(Value::map({{"name", entry.name}, {"weight", entry.weight}}));
    for (const std::string& name : set.disabled)
        value["disabled"].append(Value::map({{"name", name}, {"weight", 0}}));
    return value;
}

Value effectiveProfile(const Profile& profile, const Value& written, const PluginCatalog& catalog) {
    Value value = Value::map({{"schedulerName", profile.schedulerName}});
    if (profile.percentageOfNodesToScore)
        value["percentageOfNodesToScore"] = *profile.percentageOfNodesToScore;
    PluginSet multiPoint{.disabled = profile.plugins.multiPoint.disabled};
    for (const ResolvedPlugin& plugin : multiPointPlugins(profile, catalog))
        multiPoint.enabled.push_back({plugin.name, plugin.weight});
    value["plugins"]["multiPoint"] = effectiveSet(multiPoint);
    for (const ExtensionPoint point : configurablePoints)
        value["plugins"][fieldName(point)] = effectiveSet(profile.plugins.at(point));
    for (const GroupPoint point : groupPointsOf(catalog.release()))
        value["plugins"][fieldName(point)] = effectiveSet(profile.plugins.at(point));

    std::map<std::string_view, Value> argsByPlugin;
    for (const std::string_view plugin : pluginsWithArgs)
        argsByPlugin[plugin] = effectiveArgs(profile, plugin, written, catalog.release());
    for (const OtherArgs& other : profile.otherArgs)
        argsByPlugin[other.name] = other.args;
    for (const auto& [plugin, args] : argsByPlugin)
        if (!args.isNull() && isInstantiated(profile, plugin, catalog))
            value["pluginConfig"].append(Value::map({{"name", plugin}, {"args", args}}));
    return value;
}

} // namespace

Value effectiveConfig(const Configuration& configuration, const Value& written, const PluginCatalog& catalog) {
    const bool profiling = written["enableProfiling"].boolean(true);
    Value value = Value::map({{"apiVersion", configApiVersion},
                              {"kind", configKind},
                              {"parallelism", configuration.parallelism},
                              {"percentageOfNodesToScore", configuration.percentageOfNodesToScore},
                              {"podInitialBackoffSeconds", configuration.podInitialBackoffSeconds},
                              {"podMaxBackoffSeconds", configuration.podMaxBackoffSeconds},
                              {"enableProfiling", profiling},
                              {"enableContentionProfiling", written["enableContentionProfiling"].boolean(profiling)}});
    if (written["delayCacheUntilActive"].boolean())
        value["delayCacheUntilActive"] = true;
    const std::vector<Value>& writtenProfiles = written["profiles"].items();
    for (std::size_t index = 0; index < configuration.profiles.size(); ++index)
        value["profiles"].append(effectiveProfile(
            configuration.profiles[index], index < writtenProfiles.size() ? writtenProfiles[index] : Value(), catalog));
    // The scheduler calls the ignorable ones last, but writes them in the order given.
    for (Extender extender : configuration.extenders) {
        if (extender.httpTimeout.count() == 0)
            extender.httpTimeout = defaultExtenderTimeout;
        value["extenders"].append(extenderValue(extender));
    }
    return value;
}

Value pluginOrder(const Configuration& configuration, const PluginCatalog& catalog) {
    Value order;
    for (const Profile& profile : configuration.profiles) {
        const auto addPoint = [&](auto point) {
            Value& list = order[profile.schedulerName][fieldName(point)] = Value::list();
            for (const ResolvedPlugin& plugin : pluginsAt(profile, point, catalog))
                list.append(plugin.name);
        };
        std::ranges::for_each(configurablePoints, addPoint);
        std::ranges::for_each(groupPointsOf(catalog.release()), addPoint);
    }
    return order;
}

Value pluginWeights(const Configuration& configuration, const PluginCatalog& catalog) {
    Value weights;
    for (const Profile& profile : configuration.profiles) {
        Value& byPlugin = weights[profile.schedulerName] = Value::map();
        for (const ResolvedPlugin& plugin : pluginsAt(profile, ExtensionPoint::Score, catalog))
            byPlugin[plugin.name] = plugin.weight;
    }
    return weights;
}

} // namespace schedlab::config
