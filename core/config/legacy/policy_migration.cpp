#include "core/config/legacy/migration.h"

#include "core/config/decode/args_decoder.h"
#include "core/config/decode/extender_decoder.h"
#include "core/config/legacy/legacy_profile.h"
#include "core/text/suggest.h"

#include <map>

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

/// From the name of a predicate or priority to the plugins that did its job in Kubernetes 1.22.
using PolicyNames = std::map<std::string_view, std::vector<std::string_view>>;

const PolicyNames& predicatePlugins() {
    static const PolicyNames names{
        {"GeneralPredicates", {"NodeName", "NodeAffinity", "NodePorts", "NodeResourcesFit"}},
        {"PodFitsResources", {"NodeResourcesFit"}},
        {"HostName", {"NodeName"}},
        {"PodFitsHost", {"NodeName"}},
        {"PodFitsHostPorts", {"NodePorts"}},
        {"PodFitsPorts", {"NodePorts"}},
        {"MatchNodeSelector", {"NodeAffinity"}},
        {"NoDiskConflict", {"VolumeRestrictions"}},
        {"NoVolumeZoneConflict", {"VolumeZone"}},
        {"CheckVolumeBinding", {"VolumeBinding"}},
        {"MaxCSIVolumeCountPred", {"NodeVolumeLimits"}},
        {"MaxEBSVolumeCount", {"NodeVolumeLimits"}},
        {"MaxGCEPDVolumeCount", {"NodeVolumeLimits"}},
        {"MaxAzureDiskVolumeCount", {"NodeVolumeLimits"}},
        {"MaxCinderVolumeCount", {"NodeVolumeLimits"}},
        {"MatchInterPodAffinity", {"InterPodAffinity"}},
        {"EvenPodsSpread", {"PodTopologySpread"}},
        {"PodToleratesNodeTaints", {"TaintToleration"}},
        {"CheckNodeUnschedulable", {"NodeUnschedulable"}},
        // Nodes now report these conditions as taints.
        {"PodToleratesNodeNoExecuteTaints", {"TaintToleration"}},
        {"CheckNodeCondition", {"TaintToleration"}},
        {"CheckNodeMemoryPressure", {"TaintToleration"}},
        {"CheckNodeDiskPressure", {"TaintToleration"}},
        {"CheckNodePIDPressure", {"TaintToleration"}},
    };
    return names;
}

const PolicyNames& priorityPlugins() {
    static const PolicyNames names{
        {"LeastRequestedPriority", {"NodeResourcesLeastAllocated"}},
        {"MostRequestedPriority", {"NodeResourcesMostAllocated"}},
        {"RequestedToCapacityRatioPriority", {"RequestedToCapacityRatio"}},
        {"BalancedResourceAllocation", {"NodeResourcesBalancedAllocation"}},
        {"SelectorSpreadPriority", {"PodTopologySpread"}},
        {"ServiceSpreadingPriority", {"PodTopologySpread"}},
        {"EvenPodsSpreadPriority", {"PodTopologySpread"}},
        {"InterPodAffinityPriority", {"InterPodAffinity"}},
        {"NodeAffinityPriority", {"NodeAffinity"}},
        {"TaintTolerationPriority", {"TaintToleration"}},
        {"ImageLocalityPriority", {"ImageLocality"}},
        {"NodePreferAvoidPodsPriority", {"NodePreferAvoidPods"}},
        {"ResourceLimitsPriority", {"NodeResourceLimits"}},
        {"EqualPriority", {}},
    };
    return names;
}

std::vector<std::string_view> pluginsOfPolicyName(const Field& name, const PolicyNames& known) {
    if (const auto found = known.find(name.required().text()); found != known.end()) {
        if (found->second.empty())
            name.notice(fmt::format("{} gave all nodes the same score, and is dropped", name.text()));
        else
            name.notice(fmt::format("{} becomes {}", name.text(), fmt::join(found->second, ", ")));
        return found->second;
    }
    std::vector<std::string_view> names;
    for (const auto& entry : known)
        names.push_back(entry.first);
    name.error(fmt::format("no scheduler knew {}{}", inQuotes(name.text()), didYouMean(name.text(), names)));
    return {};
}

Operator presenceTest(const Field& argument) {
    return argument["presence"].boolean() ? Operator::Exists : Operator::DoesNotExist;
}

std::vector<std::string_view> pluginsOfPredicate(const Field& item, LegacyProfile& legacy) {
    const Field argument = item.allow({"name", "argument"})["argument"].allow({"labelsPresence", "serviceAffinity"});
    if (argument["serviceAffinity"])
        return {"ServiceAffinity"};
    if (const Field presence = argument["labelsPresence"].allow({"labels", "presence"})) {
        for (const Symbol label : presence["labels"].symbols())
            legacy.nodeLabel.required.push_back({label, presenceTest(presence)});
        return {"NodeLabel"};
    }
    return pluginsOfPolicyName(item["name"], predicatePlugins());
}

std::vector<std::string_view> pluginsOfPriority(const Field& item, LegacyProfile& legacy) {
    const Field argument = item.allow({"name", "weight", "argument"})["argument"].allow(
        {"labelPreference", "serviceAntiAffinity", "requestedToCapacityRatioArguments"});
    if (argument["serviceAntiAffinity"])
        return {"ServiceAffinity"};
    if (const Field preference = argument["labelPreference"].allow({"label", "presence"})) {
        legacy.nodeLabel.preferred.push_back({preference["label"].required().symbol(), presenceTest(preference)});
        return {"NodeLabel"};
    }
    if (const Field ratio = argument["requestedToCapacityRatioArguments"].allow({"shape", "resources"})) {
        legacy.argsOf(ScoringStrategy::RequestedToCapacityRatio) = {
            .resources = decodeScoredResources(ratio["resources"]), .shape = decodeShape(ratio["shape"])};
        return {"RequestedToCapacityRatio"};
    }
    return pluginsOfPolicyName(item["name"], priorityPlugins());
}

void takePredicates(const Field& predicates, LegacyProfile& legacy) {
    Plugins& ran = legacy.profile.plugins;
    std::vector<PluginEntry>& filters = ran.at(ExtensionPoint::Filter).enabled;
    // These two ran whatever the Policy said.
    filters = {{"NodeUnschedulable"}, {"TaintToleration"}};
    for (const Field item : predicates.items())
        for (const std::string_view plugin : pluginsOfPredicate(item, legacy))
            filters.push_back({std::string(plugin)});
    ran.at(ExtensionPoint::PreFilter) = {};
    if (!ran.at(ExtensionPoint::Filter).findEnabled("VolumeBinding"))
        ran.at(ExtensionPoint::Reserve) = ran.at(ExtensionPoint::PreBind) = {};
}

void takePriorities(const Field& priorities, LegacyProfile& legacy) {
    // Without arguments, this priority favoured the emptiest node.
    legacy.argsOf(ScoringStrategy::RequestedToCapacityRatio).shape = {{0, 10}, {100, 0}};
    std::vector<PluginEntry>& scorers = legacy.profile.plugins.at(ExtensionPoint::Score).enabled;
    scorers.clear();
    for (const Field item : priorities.items()) {
        const std::int32_t weight = item["weight"].required().optionalInt32(1).value_or(1);
        for (const std::string_view plugin : pluginsOfPriority(item, legacy))
            scorers.push_back({std::string(plugin), weight});
    }
}

} // namespace

Configuration migratePolicy(const Field& root) {
    root.allow({"apiVersion", "kind", "metadata", "predicates", "priorities", "extenders",
                "hardPodAffinitySymmetricWeight", "alwaysCheckAllPredicates"});
    LegacyProfile legacy{.profile = {.plugins = legacyDefaultPlugins(true)}};
    if (root["predicates"])
        takePredicates(root["predicates"], legacy);
    if (root["priorities"])
        takePriorities(root["priorities"], legacy);
    if (const auto weight = root["hardPodAffinitySymmetricWeight"].optionalInt32(0, 100); weight > 0) {
        root["hardPodAffinitySymmetricWeight"].notice("becomes hardPodAffinityWeight in the args of InterPodAffinity");
        legacy.profile.args.interPodAffinity.hardPodAffinityWeight = *weight;
    }
    if (root["alwaysCheckAllPredicates"].boolean())
        root["alwaysCheckAllPredicates"].warning("has no equivalent: the first filter that fails settles a node");

    Configuration configuration{.extenders = decodeExtenders(root["extenders"], ExtenderSpelling::Policy)};
    legacy.profile.args.nodeResourcesFit.ignoredResources = resourcesLeftToExtenders(configuration.extenders);
    configuration.profiles = {modernProfile(std::move(legacy), root)};
    return configuration;
}

} // namespace schedlab::config
