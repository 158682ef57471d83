#include "core/config/decode/args_decoder.h"

#include "core/config/decode/added_affinity_decoder.h"
#include "core/config/decode/config_fields.h"
#include "core/text/suggest.h"

#include <algorithm>

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

void checkArgsHeader(std::string_view plugin, const Field& args, std::string_view apiVersion) {
    const std::string_view version = args["apiVersion"].text();
    if (!version.empty() && version != apiVersion && version != fmt::format("{}/", configGroup))
        args["apiVersion"].error(fmt::format("must be {}, or be left out", apiVersion));
    const std::string_view kind = args["kind"].text();
    if (!kind.empty() && kind != fmt::format("{}Args", plugin))
        args["kind"].error(fmt::format("must be {}Args, or be left out", plugin));
}

DefaultPreemptionArgs decodePreemptionArgs(const Field& args) {
    args.allow({"apiVersion", "kind", "minCandidateNodesPercentage", "minCandidateNodesAbsolute"});
    DefaultPreemptionArgs out;
    out.minCandidateNodesPercentage =
        args["minCandidateNodesPercentage"].optionalInt32(0, 100).value_or(out.minCandidateNodesPercentage);
    out.minCandidateNodesAbsolute =
        args["minCandidateNodesAbsolute"].optionalInt32(0).value_or(out.minCandidateNodesAbsolute);
    if (out.minCandidateNodesPercentage == 0 && out.minCandidateNodesAbsolute == 0)
        args["minCandidateNodesAbsolute"].error("cannot be 0 when minCandidateNodesPercentage is; raise one of them");
    return out;
}

InterPodAffinityArgs decodeInterPodArgs(const Field& args) {
    args.allow({"apiVersion", "kind", "hardPodAffinityWeight", "ignorePreferredTermsOfExistingPods"});
    return {args["hardPodAffinityWeight"].optionalInt32(0, 100).value_or(1),
            args["ignorePreferredTermsOfExistingPods"].boolean()};
}

ResourceWeight decodeResourceWeight(const Field& item) {
    item.allow({"name", "weight"});
    const std::int64_t weight = item["weight"].int64();
    return {item["name"].symbol(), weight == 0 ? 1 : weight};
}

BalancedAllocationArgs decodeBalancedArgs(const Field& args) {
    args.allow({"apiVersion", "kind", "resources"});
    std::vector<ResourceWeight> resources;
    for (const Field item : args["resources"].items()) {
        const ResourceWeight resource = decodeResourceWeight(item);
        if (std::ranges::find(resources, resource.name, &ResourceWeight::name) != resources.end())
            item["name"].error(fmt::format("{} is listed twice; keep one", inQuotes(resource.name.str())));
        if (resource.weight != 1)
            item["weight"].error("must be 1, as this plugin weighs all resources alike; to make one count for more, "
                                 "use the scoringStrategy of NodeResourcesFit");
        resources.push_back(resource);
    }
    return resources.empty() ? BalancedAllocationArgs{} : BalancedAllocationArgs{resources};
}

void decodeScoringStrategy(const Field& strategy, const ArgsContext& context, NodeResourcesFitArgs& out) {
    const bool checked = context.fitIsCreated;
    strategy.allow({"type", "resources", "requestedToCapacityRatio"});
    const std::string_view type = strategy["type"].text();
    if (const auto* found = std::ranges::find(scoringStrategyNames, type); found != scoringStrategyNames.end())
        out.strategy = static_cast<ScoringStrategy>(found - scoringStrategyNames.begin());
    else if (checked && strategy)
        strategy["type"].error(fmt::format("must be one of {}{}", fmt::join(scoringStrategyNames, ", "),
                                           didYouMean(type, scoringStrategyNames)));
    out.resources = decodeScoredResources(strategy["resources"], checked);

    const Field ratio = strategy["requestedToCapacityRatio"].allow({"shape"});
    const bool isStrict = context.release.has(Behaviour::RatioShapeOnlyWithItsStrategy);
    if (ratio && checked && isStrict && out.strategy != ScoringStrategy::RequestedToCapacityRatio)
        ratio.reportKey(Severity::Error,
                        fmt::format("kube-scheduler {} refuses this beside another strategy than "
                                    "RequestedToCapacityRatio, though earlier releases pass it over; remove it",
                                    context.release.minorVersion()));
    else if (ratio)
        out.shape = decodeShape(ratio["shape"], checked);
    else if (checked && out.strategy == ScoringStrategy::RequestedToCapacityRatio)
        strategy["type"].error(std::string(isStrict ? "kube-scheduler refuses" : "kube-scheduler crashes on") +
                               " this strategy without a curve; add "
                               "`requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, "
                               "{utilization: 100, score: 10}]}`");
}

NodeResourcesFitArgs decodeFitArgs(const Field& args, const ArgsContext& context) {
    args.allow({"apiVersion", "kind", "ignoredResources", "ignoredResourceGroups", "scoringStrategy"});
    NodeResourcesFitArgs out{args["ignoredResources"].symbols(), args["ignoredResourceGroups"].symbols()};
    decodeScoringStrategy(args["scoringStrategy"], context, out);
    if (!context.fitIsCreated)
        return out;
    if (context.ignoredResourcesAreUsed)
        for (const Field name : args["ignoredResources"].items())
            checkQualifiedName(name);
    for (const Field group : args["ignoredResourceGroups"].items()) {
        if (group.text().find('/') != std::string_view::npos)
            group.error("a group is the part of a resource name before the \"/\"; list whole names under "
                        "ignoredResources");
        else
            checkQualifiedName(group);
    }
    return out;
}

TopologySpreadConstraint decodeDefaultConstraint(const Field& item) {
    item.allow({"maxSkew", "topologyKey", "whenUnsatisfiable", "labelSelector", "minDomains", "nodeAffinityPolicy",
                "nodeTaintsPolicy", "matchLabelKeys"});
    if (item["labelSelector"])
        item["labelSelector"].reportKey(Severity::Error, "a default constraint selects the pods of each pod's own "
                                                         "Service or controller; remove labelSelector");
    checkQualifiedName(item["topologyKey"]);
    TopologySpreadConstraint out;
    out.maxSkew = item["maxSkew"].required().optionalInt32(1).value_or(1);
    out.topologyKey = item["topologyKey"].symbol();
    out.whenUnsatisfiable = item["whenUnsatisfiable"]
                                .required()
                                .choice<WhenUnsatisfiable>({"DoNotSchedule", "ScheduleAnyway"})
                                .value_or(WhenUnsatisfiable::DoNotSchedule);
    // The scheduler does not check the rest, and takes any other word than Honor for Ignore.
    out.minDomains = item["minDomains"].optionalInt32();
    out.honorNodeAffinity = item["nodeAffinityPolicy"].text("Honor") == "Honor";
    out.honorNodeTaints = item["nodeTaintsPolicy"].text() == "Honor";
    out.matchLabelKeys = item["matchLabelKeys"].symbols();
    return out;
}

PodTopologySpreadArgs decodeSpreadArgs(const Field& args) {
    args.allow({"apiVersion", "kind", "defaultingType", "defaultConstraints"});
    PodTopologySpreadArgs out;
    out.systemDefaulting = args["defaultingType"].oneOf({"System", "List"}).value_or(0) == 0;
    for (const Field item : args["defaultConstraints"].items()) {
        const TopologySpreadConstraint added = decodeDefaultConstraint(item);
        if (std::ranges::any_of(out.defaultConstraints, [&](const TopologySpreadConstraint& earlier) {
                return earlier.topologyKey == added.topologyKey && earlier.whenUnsatisfiable == added.whenUnsatisfiable;
            }))
            item.error("an earlier constraint has the same topologyKey and whenUnsatisfiable; keep one");
        out.defaultConstraints.push_back(added);
    }
    const std::string_view type = args["defaultingType"].text();
    if (!out.defaultConstraints.empty() && (type.empty() || type == "System"))
        args["defaultConstraints"].error("these need `defaultingType: List` beside them");
    return out;
}

VolumeBindingArgs decodeVolumeBindingArgs(const Field& args, const Release& release) {
    args.allow({"apiVersion", "kind", "bindTimeoutSeconds", "shape"});
    VolumeBindingArgs out{args["bindTimeoutSeconds"].optionalInt64(0).value_or(VolumeBindingArgs{}.bindTimeoutSeconds)};
    const Field shape = args["shape"];
    if (volumeShape({}, release).empty() && shape)
        refuseOnRelease(shape, release,
                        release.canSet(Behaviour::VolumeCapacityPriority) ? Behaviour::VolumeCapacityPriority
                                                                          : Behaviour::StorageCapacityScoring);
    else if (!shape.items().empty())
        out.shape = decodeShape(shape);
    return out;
}

DynamicResourcesArgs decodeDynamicResourcesArgs(const Field& args, const Release& release) {
    args.allow({"apiVersion", "kind", "filterTimeout", "bindingTimeout"});
    DynamicResourcesArgs out;
    const Field filter = args["filterTimeout"];
    out.filterTimeout = decodeDuration(filter).value_or(out.filterTimeout);
    if (out.filterTimeout.count() < 0)
        filter.error("must not be negative; 0s means no limit");
    if (filter && release.has(Behaviour::DynamicResourceAllocation))
        refuseOnRelease(filter, release, Behaviour::DRASchedulerFilterTimeout);

    const Field binding = args["bindingTimeout"];
    refuseOnRelease(binding, release, Behaviour::BindingTimeoutArg);
    if (binding && release.has(Behaviour::BindingTimeoutArg))
        refuseOnRelease(binding, release, Behaviour::DRADeviceBindingConditions);
    out.bindingTimeout = decodeDuration(binding).value_or(out.bindingTimeout);
    if (out.bindingTimeout < std::chrono::seconds(1))
        binding.error("must be at least 1s");
    return out;
}

} // namespace

std::vector<ResourceWeight> decodeScoredResources(const Field& resources, bool checked) {
    const std::vector<ResourceWeight> decoded = resources.list([checked](const Field& item) {
        const ResourceWeight resource = decodeResourceWeight(item);
        if (checked && (resource.weight < 1 || resource.weight > 100))
            item["weight"].error(fmt::format("must be from 1 to 100, but is {}", resource.weight));
        return resource;
    });
    return decoded.empty() ? NodeResourcesFitArgs{}.resources : decoded;
}

std::vector<ShapePoint> decodeShape(const Field& shape, bool checked) {
    std::vector<ShapePoint> points;
    for (const Field item : shape.items()) {
        item.allow({"utilization", "score"});
        const ShapePoint point{item["utilization"].int32(), item["score"].int32()};
        if (checked) {
            item["utilization"].optionalInt32(0, 100);
            item["score"].optionalInt32(0, 10);
            if (!points.empty() && point.utilization <= points.back().utilization)
                item["utilization"].error("must be above that of the point before; sort the points");
        }
        points.push_back(point);
    }
    if (checked && points.empty())
        shape.error("needs at least one point, such as {utilization: 100, score: 10}");
    return points;
}

void decodeArgs(std::string_view plugin, const Field& args, const ArgsContext& context, PluginArgs& out) {
    checkArgsHeader(plugin, args, context.apiVersion);
    if (plugin == "DefaultPreemption")
        out.defaultPreemption = decodePreemptionArgs(args);
    else if (plugin == "DynamicResources")
        out.dynamicResources = decodeDynamicResourcesArgs(args, context.release);
    else if (plugin == "InterPodAffinity")
        out.interPodAffinity = decodeInterPodArgs(args);
    else if (plugin == "NodeAffinity")
        out.nodeAffinity = {decodeAddedAffinity(args.allow({"apiVersion", "kind", "addedAffinity"})["addedAffinity"])};
    else if (plugin == "NodeResourcesBalancedAllocation")
        out.balancedAllocation = decodeBalancedArgs(args);
    else if (plugin == "NodeResourcesFit")
        out.nodeResourcesFit = decodeFitArgs(args, context);
    else if (plugin == "PodTopologySpread")
        out.podTopologySpread = decodeSpreadArgs(args);
    else if (plugin == "VolumeBinding")
        out.volumeBinding = decodeVolumeBindingArgs(args, context.release);
}

} // namespace schedlab::config
