#include "core/config/config_writer.h"

#include "core/api/encode.h"
#include "core/base/behaviour.h"
#include "core/config/decode/config_decoder.h"
#include "core/text/go_duration.h"

namespace schedlab::config {
namespace {

/// Leaves out what Go's `omitempty` would.
void putUnlessEmpty(Value& map, std::string_view key, Value value) {
    const bool isEmpty = value == Value(0) || value == Value(false) || (value.text().empty() && value.size() == 0);
    if (!isEmpty)
        map[key] = std::move(value);
}

template <typename Range, typename Convert>
Value listOf(const Range& range, Convert convert) {
    Value list = Value::list();
    for (const auto& item : range)
        list.append(convert(item));
    return list;
}

Value resourcesValue(const std::vector<ResourceWeight>& resources) {
    return listOf(resources,
                  [](const ResourceWeight& r) { return Value::map({{"name", r.name}, {"weight", r.weight}}); });
}

Value shapeValue(const std::vector<ShapePoint>& shape) {
    return listOf(shape, [](const ShapePoint& point) {
        return Value::map({{"utilization", point.utilization}, {"score", point.score}});
    });
}

Value fitArgsValue(const NodeResourcesFitArgs& args) {
    Value value;
    putUnlessEmpty(value, "ignoredResources", encode(args.ignoredResources));
    putUnlessEmpty(value, "ignoredResourceGroups", encode(args.ignoredResourceGroups));
    Value& strategy = value["scoringStrategy"];
    strategy["type"] = scoringStrategyNames[static_cast<std::size_t>(args.strategy)];
    strategy["resources"] = resourcesValue(args.resources);
    if (!args.shape.empty())
        strategy["requestedToCapacityRatio"]["shape"] = shapeValue(args.shape);
    return value;
}

Value fullArgsValue(const PluginArgs& args, std::string_view plugin) {
    Value value = Value::map();
    if (plugin == "DefaultPreemption") {
        value["minCandidateNodesPercentage"] = args.defaultPreemption.minCandidateNodesPercentage;
        value["minCandidateNodesAbsolute"] = args.defaultPreemption.minCandidateNodesAbsolute;
    } else if (plugin == "DynamicResources") {
        value["filterTimeout"] = formatGoDuration(args.dynamicResources.filterTimeout);
        value["bindingTimeout"] = formatGoDuration(args.dynamicResources.bindingTimeout);
    } else if (plugin == "InterPodAffinity") {
        value["hardPodAffinityWeight"] = args.interPodAffinity.hardPodAffinityWeight;
        value["ignorePreferredTermsOfExistingPods"] = args.interPodAffinity.ignorePreferredTermsOfExistingPods;
    } else if (plugin == "NodeAffinity") {
        putUnlessEmpty(value, "addedAffinity", encode(args.nodeAffinity.addedAffinity));
    } else if (plugin == "NodeResourcesBalancedAllocation") {
        value["resources"] = resourcesValue(args.balancedAllocation.resources);
    } else if (plugin == "NodeResourcesFit") {
        value = fitArgsValue(args.nodeResourcesFit);
    } else if (plugin == "PodTopologySpread") {
        value["defaultingType"] = args.podTopologySpread.systemDefaulting ? "System" : "List";
        putUnlessEmpty(value, "defaultConstraints",
                       listOf(args.podTopologySpread.defaultConstraints,
                              [](const TopologySpreadConstraint& each) { return encode(each); }));
    } else if (plugin == "VolumeBinding") {
        value["bindTimeoutSeconds"] = args.volumeBinding.bindTimeoutSeconds;
        putUnlessEmpty(value, "shape", shapeValue(args.volumeBinding.shape));
    }
    return value;
}

Value pluginSetValue(const PluginSet& set) {
    Value value;
    for (const std::string& name : set.disabled)
        value["disabled"].append(Value::map({{"name", name}}));
    for (const PluginEntry& entry : set.enabled)
        putUnlessEmpty(value["enabled"].append(Value::map({{"name", entry.name}})), "weight", entry.weight);
    return value;
}

Value profileValue(const Profile& profile) {
    Value value = Value::map({{"schedulerName", profile.schedulerName}});
    if (profile.percentageOfNodesToScore)
        value["percentageOfNodesToScore"] = *profile.percentageOfNodesToScore;
    Value plugins;
    putUnlessEmpty(plugins, "multiPoint", pluginSetValue(profile.plugins.multiPoint));
    for (const ExtensionPoint point : configurablePoints)
        putUnlessEmpty(plugins, fieldName(point), pluginSetValue(profile.plugins.at(point)));
    for (std::size_t index = 0; index < groupPointFields.size(); ++index)
        putUnlessEmpty(plugins, groupPointFields[index], pluginSetValue(profile.plugins.groupPoints[index]));
    putUnlessEmpty(value, "plugins", std::move(plugins));
    for (const std::string_view plugin : pluginsWithArgs)
        if (Value args = argsValue(profile.args, plugin, false); args.size() > 0)
            value["pluginConfig"].append(Value::map({{"name", plugin}, {"args", std::move(args)}}));
    for (const OtherArgs& other : profile.otherArgs)
        value["pluginConfig"].append(Value::map({{"name", other.name}, {"args", other.args}}));
    return value;
}

Value tlsValue(const ExtenderTls& tls) {
    Value value = Value::map();
    putUnlessEmpty(value, "insecure", tls.insecure);
    putUnlessEmpty(value, "serverName", tls.serverName);
    putUnlessEmpty(value, "certFile", tls.certFile);
    putUnlessEmpty(value, "keyFile", tls.keyFile);
    putUnlessEmpty(value, "caFile", tls.caFile);
    putUnlessEmpty(value, "certData", tls.certData);
    putUnlessEmpty(value, "keyData", tls.keyData);
    putUnlessEmpty(value, "caData", tls.caData);
    return value;
}

} // namespace

Value argsValue(const PluginArgs& args, std::string_view plugin, bool withDefaults) {
    Value value = fullArgsValue(args, plugin);
    if (!withDefaults) {
        const Value defaults = fullArgsValue({}, plugin);
        std::erase_if(value.members(),
                      [&](const Value::Member& entry) { return entry.second == defaults[entry.first]; });
    }
    return value;
}

Value argsInForce(const PluginArgs& args, std::string_view plugin, const Release& release) {
    Value value = fullArgsValue(args, plugin);
    if (plugin == "VolumeBinding")
        putUnlessEmpty(value, "shape", shapeValue(volumeShape(args.volumeBinding, release)));
    if (plugin != "DynamicResources")
        return value;
    if (!release.has(Behaviour::DRASchedulerFilterTimeout))
        value.erase("filterTimeout");
    if (!release.has(Behaviour::BindingTimeoutArg) || !release.has(Behaviour::DRADeviceBindingConditions))
        value.erase("bindingTimeout");
    return release.has(Behaviour::DynamicResourcesArgs) ? value : Value();
}

Value extenderValue(const Extender& extender) {
    Value value = Value::map({{"urlPrefix", extender.urlPrefix}});
    putUnlessEmpty(value, "filterVerb", extender.filterVerb);
    putUnlessEmpty(value, "preemptVerb", extender.preemptVerb);
    putUnlessEmpty(value, "prioritizeVerb", extender.prioritizeVerb);
    putUnlessEmpty(value, "weight", extender.weight);
    putUnlessEmpty(value, "bindVerb", extender.bindVerb);
    putUnlessEmpty(value, "enableHTTPS", extender.enableHttps);
    if (extender.tls)
        value["tlsConfig"] = tlsValue(*extender.tls);
    if (extender.httpTimeout.count() != 0)
        value["httpTimeout"] = formatGoDuration(extender.httpTimeout);
    putUnlessEmpty(value, "nodeCacheCapable", extender.nodeCacheCapable);
    for (const ManagedResource& resource : extender.managedResources)
        putUnlessEmpty(value["managedResources"].append(Value::map({{"name", resource.name}})), "ignoredByScheduler",
                       resource.ignoredByScheduler);
    putUnlessEmpty(value, "ignorable", extender.ignorable);
    return value;
}

Value minimalConfig(const Configuration& configuration, const Value& written) {
    Value value = Value::map({{"apiVersion", configApiVersion}, {"kind", configKind}});
    for (const std::string_view key : processSettings)
        if (!written[key].isNull())
            value[key] = written[key];
    const auto putUnlessDefault = [&](std::string_view key, auto Configuration::* setting) {
        if (configuration.*setting != Configuration{}.*setting)
            value[key] = configuration.*setting;
    };
    putUnlessDefault("parallelism", &Configuration::parallelism);
    putUnlessDefault("percentageOfNodesToScore", &Configuration::percentageOfNodesToScore);
    putUnlessDefault("podInitialBackoffSeconds", &Configuration::podInitialBackoffSeconds);
    putUnlessDefault("podMaxBackoffSeconds", &Configuration::podMaxBackoffSeconds);
    value["profiles"] = listOf(configuration.profiles, profileValue);
    putUnlessEmpty(value, "extenders", listOf(configuration.extenders, extenderValue));
    return value;
}

} // namespace schedlab::config
