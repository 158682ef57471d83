#include "core/api/decode/cluster_kinds.h"

#include "core/api/decode/repeats.h"
#include "core/api/decode/resources.h"
#include "core/api/decode/selectors.h"
#include "core/api/pod_defaults.h"

namespace schedlab {
namespace {

constexpr std::int64_t kubeletMaxPods = 110;
constexpr std::int32_t highestUserPriority = 1'000'000'000;

void allowSpecAndStatus(const Field& object) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
}

std::vector<Taint> decodeNodeTaints(const Field& field) {
    std::vector<Taint> taints;
    for (const Field item : field.items()) {
        const Taint taint = decodeTaint(item);
        const auto isTwin = [&](const Taint& other) { return other.key == taint.key && other.effect == taint.effect; };
        if (std::ranges::any_of(taints, isTwin))
            item.error("an earlier taint has the same key and effect; keep one");
        taints.push_back(taint);
    }
    return taints;
}

/// The API server stores whatever text a node's agents report.
ConditionStatus decodeConditionStatus(const Field& field) {
    const std::string_view text = field.text("Unknown");
    if (text == "True" || text == "False")
        return text == "True" ? ConditionStatus::True : ConditionStatus::False;
    if (text != "Unknown" && !isStored(field))
        field.warning("this counts as Unknown; write \"True\" or \"False\"");
    return ConditionStatus::Unknown;
}

/// A real node has both from its kubelet. Without them no pod would fit, and no rule about hosts would hold.
void addKubeletDefaults(const Field& object, Node& node) {
    if (!node.allocatable.contains(names::pods)) {
        if (!node.capacity.contains(names::pods)) {
            node.capacity[names::pods] = Quantity::fromValue(kubeletMaxPods);
            object["status"]["capacity"].notice(
                fmt::format("the node has no `pods` capacity, so it gets the kubelet's default, {}", kubeletMaxPods));
        } else {
            object["status"]["allocatable"].notice("has no `pods`, so it gets the capacity, as from a kubelet");
        }
        node.allocatable[names::pods] = node.capacity.get(names::pods);
    }
    if (!node.meta.labels.contains(names::hostnameLabel)) {
        node.meta.labels[names::hostnameLabel] = node.meta.name;
        object["metadata"]["labels"].notice(fmt::format(
            "the node has no {} label, so it gets its own name there, as from a kubelet", names::hostnameLabel));
    }
    for (const auto& [resource, amount] : node.capacity)
        if (!node.allocatable.contains(resource) && !amount.isZero())
            object["status"]["allocatable"].warning(
                fmt::format("lacks {}, which the capacity has; the scheduler reads only allocatable", resource));
}

void checkAscending(const Field& field, const ResourceList& lower, std::string_view lowerName,
                    const ResourceList& upper, std::string_view upperName) {
    for (const auto& [resource, amount] : lower)
        if (const Quantity* bound = upper.find(resource); bound && amount > *bound)
            field.error(fmt::format("for {}, {} ({}) is above {} ({})", resource, lowerName, amount.toString(),
                                    upperName, bound->toString()));
}

LimitRangeItem decodeLimitRangeItem(const Field& field) {
    field.allow({"type", "min", "max", "default", "defaultRequest", "maxLimitRequestRatio"});
    LimitRangeItem item;
    item.type = field["type"].required().symbol();
    if (item.type.str().find('/') == std::string::npos)
        field["type"].oneOf({"Container", "Pod", "PersistentVolumeClaim"});
    const bool forContainers = item.type.str() == "Container";
    const auto decodeList =
        forContainers || item.type.str() == "Pod" ? decodeContainerResourceList : decodeResourceList;
    item.min = decodeList(field["min"]);
    item.max = decodeList(field["max"]);
    item.defaultLimit = decodeList(field["default"]);
    item.defaultRequest = decodeList(field["defaultRequest"]);
    item.maxLimitRequestRatio = decodeResourceList(field["maxLimitRequestRatio"]);
    if (item.type.str() == "Pod" && !(item.defaultLimit.empty() && item.defaultRequest.empty()))
        field.error("only `type: Container` can have default and defaultRequest");
    checkAscending(field, item.min, "min", item.max, "max");
    checkAscending(field, item.min, "min", item.defaultLimit, "default");
    checkAscending(field, item.min, "min", item.defaultRequest, "defaultRequest");
    checkAscending(field, item.defaultRequest, "defaultRequest", item.defaultLimit, "default");
    checkAscending(field, item.defaultRequest, "defaultRequest", item.max, "max");
    checkAscending(field, item.defaultLimit, "default", item.max, "max");
    if (forContainers) {
        addMissing(item.defaultLimit, item.max);
        addMissing(item.defaultRequest, item.defaultLimit);
        addMissing(item.defaultRequest, item.min);
    }
    return item;
}

std::optional<CountOrPercent> decodeBudgetAmount(const Field& field) {
    const auto amount = decodeCountOrPercent(field);
    if (amount && amount->isPercent && amount->value > 100)
        field.error("must not be more than 100%");
    return amount;
}

Symbol decodeScopeName(const Field& field) {
    field.required().oneOf({"Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "PriorityClass",
                            "CrossNamespacePodAffinity", "VolumeAttributesClass"});
    return Symbol(field.node().text());
}

Requirement decodeScopeExpression(const Field& field) {
    field.allow({"scopeName", "operator", "values"});
    Requirement scope{decodeScopeName(field["scopeName"]),
                      field["operator"]
                          .required()
                          .choice<Operator>({"In", "NotIn", "Exists", "DoesNotExist"})
                          .value_or(Operator::Exists),
                      field["values"].symbols()};
    if (scope.op != Operator::Exists && !scope.key.str().ends_with("Class"))
        field["operator"].error(fmt::format("must be Exists for the scope {}", scope.key));
    else if (scope.values.empty() == (scope.op == Operator::In || scope.op == Operator::NotIn))
        field["values"].error("must be given with In and NotIn, and only with them");
    return scope;
}

} // namespace

void decodeNode(const Field& object, Node& node) {
    allowSpecAndStatus(object);
    const Field spec = object["spec"].allow(
        {"podCIDR", "podCIDRs", "providerID", "taints", "unschedulable", "configSource", "externalID"});
    node.unschedulable = spec["unschedulable"].boolean();
    node.taints = decodeNodeTaints(spec["taints"]);
    for (const Field taint : spec["taints"].items())
        if (const auto added = decodeTimestamp(taint["timeAdded"]); added && taint["effect"].text() == "NoExecute")
            node.evictingSince[taint["key"].symbol()] = *added;

    const Field status = object["status"].allow(
        {"capacity", "allocatable", "conditions", "images", "addresses", "daemonEndpoints", "nodeInfo", "phase",
         "volumesInUse", "volumesAttached", "config", "runtimeHandlers", "features", "declaredFeatures"});
    node.kubeletVersion = status["nodeInfo"]["kubeletVersion"].symbol();
    node.declaredFeatures = status["declaredFeatures"].symbols();
    node.capacity = decodeRepeated<decodeNodeResourceList>(status["capacity"]);
    node.allocatable = decodeRepeated<decodeNodeResourceList>(status["allocatable"]);
    if (!status["allocatable"])
        node.allocatable = node.capacity;
    for (const Field condition : status["conditions"].items()) {
        condition.allow({"type", "status", "reason", "message", "lastHeartbeatTime", "lastTransitionTime"});
        node.conditions[condition["type"].required().symbol()] = decodeConditionStatus(condition["status"]);
        if (condition["type"].text() == "Ready")
            node.lastHeartbeat = decodeTimestamp(condition["lastHeartbeatTime"]);
    }
    node.images = status["images"].list([](const Field& image) {
        image.allow({"names", "sizeBytes"});
        return ContainerImage{image["names"].symbols(), image["sizeBytes"].int64()};
    });
    if (!isStored(object))
        addKubeletDefaults(object, node);
}

void decodeNamespace(const Field& object, Namespace& space) {
    allowSpecAndStatus(object);
    space.meta.labels[names::namespaceNameLabel] = space.meta.name;
}

void decodePriorityClass(const Field& object, PriorityClass& priorityClass) {
    object.allow({"apiVersion", "kind", "metadata", "value", "globalDefault", "preemptionPolicy", "description"});
    if (object["spec"])
        object["spec"].error("a PriorityClass has no spec; put value beside metadata");
    priorityClass.value = object["value"].int32();
    priorityClass.globalDefault = object["globalDefault"].boolean();
    priorityClass.preemptionPolicy = object["preemptionPolicy"]
                                         .choice<PreemptionPolicy>({"PreemptLowerPriority", "Never"})
                                         .value_or(PreemptionPolicy::PreemptLowerPriority);
    if (const auto builtIn = systemPriority(priorityClass.meta.name)) {
        if (priorityClass.value != *builtIn || priorityClass.globalDefault)
            object["value"].error(
                fmt::format("this class is built in: its value is {}, and it is no default", *builtIn));
    } else if (priorityClass.meta.name.str().starts_with("system-")) {
        if (!isStored(object))
            object["metadata"]["name"].error("names that start with \"system-\" are reserved");
    } else if (priorityClass.value > highestUserPriority) {
        object["value"].error(fmt::format("must be at most {}; higher values are reserved", highestUserPriority));
    }
}

void decodeRuntimeClass(const Field& object, RuntimeClass& runtimeClass) {
    object.allow({"apiVersion", "kind", "metadata", "handler", "overhead", "scheduling"});
    decodeDnsLabel(object["handler"].required());
    runtimeClass.overhead = decodeContainerResourceList(object["overhead"].allow({"podFixed"})["podFixed"]);
    const Field scheduling = object["scheduling"].allow({"nodeSelector", "tolerations"});
    runtimeClass.nodeSelector = decodeLabels(scheduling["nodeSelector"]);
    runtimeClass.tolerations = decodeTolerations(scheduling["tolerations"]);
}

void decodeLimitRange(const Field& object, LimitRange& range) {
    object.allow({"apiVersion", "kind", "metadata", "spec"});
    for (const Field field : object["spec"].allow({"limits"})["limits"].items()) {
        LimitRangeItem item = decodeLimitRangeItem(field);
        if (std::ranges::find(range.limits, item.type, &LimitRangeItem::type) != range.limits.end())
            field["type"].error("an earlier entry has the same type; merge the two");
        range.limits.push_back(std::move(item));
    }
}

void decodeService(const Field& object, Service& service) {
    allowSpecAndStatus(object);
    const Field spec = object["spec"].allow({"selector",
                                             "ports",
                                             "type",
                                             "clusterIP",
                                             "clusterIPs",
                                             "allocateLoadBalancerNodePorts",
                                             "externalIPs",
                                             "externalName",
                                             "externalTrafficPolicy",
                                             "healthCheckNodePort",
                                             "internalTrafficPolicy",
                                             "ipFamilies",
                                             "ipFamilyPolicy",
                                             "loadBalancerClass",
                                             "loadBalancerIP",
                                             "loadBalancerSourceRanges",
                                             "publishNotReadyAddresses",
                                             "sessionAffinity",
                                             "sessionAffinityConfig",
                                             "trafficDistribution"});
    if (spec["selector"]["matchLabels"].node().isMap())
        spec["selector"]["matchLabels"].error("a Service lists its labels straight under selector; remove this level");
    else
        service.selector = decodeLabels(spec["selector"]);
}

void decodeDisruptionBudget(const Field& object, PodDisruptionBudget& budget) {
    allowSpecAndStatus(object);
    const Field spec =
        object["spec"].allow({"selector", "minAvailable", "maxUnavailable", "unhealthyPodEvictionPolicy"});
    budget.selector = decodeLabelSelector(spec["selector"]);
    budget.minAvailable = decodeBudgetAmount(spec["minAvailable"]);
    budget.maxUnavailable = decodeBudgetAmount(spec["maxUnavailable"]);
    if (budget.minAvailable && budget.maxUnavailable)
        spec["maxUnavailable"].error("cannot be set together with minAvailable; keep one");
    budget.alwaysEvictsUnhealthy = spec["unhealthyPodEvictionPolicy"].oneOf({"IfHealthyBudget", "AlwaysAllow"}) == 1U;

    const Field status = object["status"].allow({"disruptionsAllowed", "disruptedPods", "currentHealthy",
                                                 "desiredHealthy", "expectedPods", "observedGeneration", "conditions"});
    // `kubectl create --dry-run` prints a status of zeros, which no controller has computed.
    const bool isBlank = !isStored(object) && status["expectedPods"].optionalInt32() == 0 &&
                         status["currentHealthy"].optionalInt32() == 0 && status["disruptionsAllowed"].int32() == 0;
    if (!status.entries().empty() && !isBlank)
        budget.disruptionsAllowed = status["disruptionsAllowed"].optionalInt32(0).value_or(0);
    const auto count = [&](std::string_view key) { return status[key].optionalInt32(0, 1'000'000'000).value_or(0); };
    const BudgetHealth health{count("currentHealthy"), count("desiredHealthy"), count("expectedPods")};
    if (isStored(object) && health.expected > 0 &&
        budget.disruptionsAllowed == std::max(0, health.current - health.desired))
        budget.health = health;
    for (const Field pod : status["disruptedPods"].entries())
        budget.disruptedPods.emplace_back(pod.key());
}

void decodeResourceQuota(const Field& object, ResourceQuota& quota) {
    allowSpecAndStatus(object);
    const Field spec = object["spec"].allow({"hard", "scopes", "scopeSelector"});
    quota.hard = decodeResourceList(spec["hard"]);
    quota.scopes =
        spec["scopes"].list([](const Field& name) { return Requirement{decodeScopeName(name), Operator::Exists}; });
    for (const Field expression : spec["scopeSelector"].allow({"matchExpressions"})["matchExpressions"].items())
        quota.scopes.push_back(decodeScopeExpression(expression));
    quota.used = decodeResourceList(object["status"]["used"]);
}

} // namespace schedlab
