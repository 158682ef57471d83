#include "core/api/encode.h"

#include "core/api/devices.h"
#include "core/api/node.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/cel/program.h"

namespace schedlab {
namespace {

constexpr std::string_view requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::string_view preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

/// Leaves out the members that are null or empty.
Value sparseMap(std::initializer_list<std::pair<std::string_view, Value>> members) {
    Value map = Value::map();
    for (const auto& [key, value] : members)
        if (value.size() > 0 || !value.text().empty())
            map[key] = value;
    return map;
}

template <typename Range, typename Encode>
Value encodeEach(const Range& range, Encode encodeOne) {
    Value list = Value::list();
    for (const auto& item : range)
        list.append(encodeOne(item));
    return list;
}

template <typename T>
Value encodeMap(const SymbolMap<T>& map) {
    Value value = Value::map();
    for (const auto& [key, item] : map) {
        if constexpr (std::is_same_v<T, Quantity>)
            value[key.str()] = item.toString();
        else
            value[key.str()] = item;
    }
    return value;
}

Value encodeRequirement(const Requirement& test) {
    constexpr std::array<std::string_view, 6> operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
    return sparseMap({{"key", test.key},
                      {"operator", operators[static_cast<std::size_t>(test.op)]},
                      {"values", encode(test.values)}});
}

Value encodeSelector(const LabelSelector& selector) {
    Value value = Value::map();
    for (const Requirement& test : selector.requirements) {
        if (test.op == Operator::In && test.values.size() == 1 &&
            !std::as_const(value)["matchLabels"].find(test.key.str()))
            value["matchLabels"][test.key.str()] = test.values.front();
        else
            value["matchExpressions"].append(encodeRequirement(test));
    }
    return value;
}

Value encodeNodeSelector(const NodeSelector& selector) {
    return Value::map(
        {{"nodeSelectorTerms", encodeEach(selector.terms, [](const auto& term) { return encode(term); })}});
}

Value encodePodTerm(const PodAffinityTerm& term) {
    Value value = sparseMap({{"topologyKey", term.topologyKey},
                             {"namespaces", encode(term.namespaces)},
                             {"matchLabelKeys", encode(term.matchLabelKeys)},
                             {"mismatchLabelKeys", encode(term.mismatchLabelKeys)}});
    if (term.labelSelector)
        value["labelSelector"] = encodeSelector(*term.labelSelector);
    if (term.namespaceSelector)
        value["namespaceSelector"] = encodeSelector(*term.namespaceSelector);
    return value;
}

Value encodePodRules(const PodAffinityRules& rules) {
    const auto weighted = [](const PodAffinityTerm& term) {
        return Value::map({{"weight", term.weight}, {"podAffinityTerm", encodePodTerm(term)}});
    };
    return sparseMap({{requiredKey, encodeEach(rules.required, encodePodTerm)},
                      {preferredKey, encodeEach(rules.preferred, weighted)}});
}

Value encodeToleration(const Toleration& toleration) {
    return sparseMap(
        {{"key", toleration.key},
         {"operator", toleration.operatorName() == "Equal" ? std::string_view() : toleration.operatorName()},
         {"value", toleration.value},
         {"effect", toleration.effect ? toString(*toleration.effect) : ""},
         {"tolerationSeconds", toleration.tolerationSeconds ? Value(*toleration.tolerationSeconds) : Value()}});
}

Value encodeResources(const ResourceRequirements& resources) {
    return sparseMap({{"requests", encodeMap(resources.requests)}, {"limits", encodeMap(resources.limits)}});
}

Value encodeContainer(const Container& container) {
    const auto encodePort = [](const ContainerPort& port) {
        constexpr std::array protocols{"", "UDP", "SCTP"};
        return sparseMap({{"containerPort", port.containerPort},
                          {"hostPort", port.hostPort > 0 ? Value(port.hostPort) : Value()},
                          {"protocol", protocols[static_cast<std::size_t>(port.protocol)]},
                          {"hostIP", port.hostIP}});
    };
    return sparseMap({{"name", container.name},
                      {"resources", encodeResources(container.resources)},
                      {"ports", encodeEach(container.ports, encodePort)},
                      {"image", container.image},
                      {"restartPolicy", container.isSidecar ? "Always" : ""}});
}

Value encodePodSpec(const PodSpec& spec) {
    return sparseMap({
        {"schedulerName", spec.schedulerName},
        {"schedulingGates", encodeEach(spec.schedulingGates, [](Symbol gate) { return Value::map({{"name", gate}}); })},
        {"containers", encodeEach(spec.containers, encodeContainer)},
        {"initContainers", encodeEach(spec.initContainers, encodeContainer)},
        {"resources", encodeResources(spec.resources)},
        {"nodeSelector", encodeMap(spec.nodeSelector)},
        {"tolerations", encodeEach(spec.tolerations, encodeToleration)},
        {"affinity", sparseMap({{"nodeAffinity", encode(spec.nodeAffinity)},
                                {"podAffinity", encodePodRules(spec.podAffinity)},
                                {"podAntiAffinity", encodePodRules(spec.podAntiAffinity)}})},
        {"topologySpreadConstraints",
         encodeEach(spec.topologySpreadConstraints, [](const auto& each) { return encode(each); })},
    });
}

void encodeWorkload(const Object& object, const WorkloadSpec& workload, Value& out) {
    Value& spec = (object.kind == Kind::CronJob ? out["spec"]["jobTemplate"] : out)["spec"];
    if (object.kind != Kind::DaemonSet && object.kind != Kind::CronJob)
        spec[object.kind == Kind::Job ? "parallelism" : "replicas"] = workload.replicas;
    spec["template"]["spec"] = encodePodSpec(workload.podTemplate.spec);
}

void encodeNode(const Node& node, Value& out) {
    const auto encodeTaint = [](const Taint& taint) {
        return sparseMap({{"key", taint.key}, {"value", taint.value}, {"effect", toString(taint.effect)}});
    };
    if (Value spec = sparseMap({{"unschedulable", node.unschedulable ? Value(true) : Value()},
                                {"taints", encodeEach(node.taints, encodeTaint)}});
        spec.size() > 0)
        out["spec"] = std::move(spec);
    out["status"] = sparseMap({{"capacity", encodeMap(node.capacity)}, {"allocatable", encodeMap(node.allocatable)}});
}

Value encodeAccess(AccessModes modes) {
    Value list = Value::list();
    for (const AccessMode mode :
         {AccessMode::ReadWriteOnce, AccessMode::ReadOnlyMany, AccessMode::ReadWriteMany, AccessMode::ReadWriteOncePod})
        if (modes.has(mode))
            list.append(toString(mode));
    return list;
}

/// The source of a volume is not kept, so it is written as a directory on the node.
Value encodeVolume(const PersistentVolume& volume) {
    return sparseMap(
        {{"capacity", Value::map({{"storage", volume.capacity.toString()}})},
         {"accessModes", encodeAccess(volume.accessModes)},
         {"volumeMode", volume.volumeMode == VolumeMode::Block ? "Block" : ""},
         {"storageClassName", volume.storageClassName},
         {"claimRef", volume.claimRef
                          ? Value::map({{"namespace", volume.claimRef->ns}, {"name", volume.claimRef->name}})
                          : Value()},
         {volume.nodeAffinity ? "local" : "hostPath", Value::map({{"path", "/mnt/" + volume.meta.name.str()}})},
         {"nodeAffinity",
          volume.nodeAffinity ? Value::map({{"required", encodeNodeSelector(*volume.nodeAffinity)}}) : Value()}});
}

Value encodeClaim(const PersistentVolumeClaim& claim) {
    Value spec =
        sparseMap({{"accessModes", encodeAccess(claim.accessModes)},
                   {"resources", Value::map({{"requests", Value::map({{"storage", claim.request.toString()}})}})}});
    if (claim.storageClassName)
        spec["storageClassName"] = *claim.storageClassName;
    if (!claim.volumeName.empty())
        spec["volumeName"] = claim.volumeName;
    return spec;
}

Value encodeDriver(const CSINodeDriver& driver, Symbol node) {
    return sparseMap({{"name", driver.name},
                      {"nodeID", node},
                      {"topologyKeys", encode(driver.topologyKeys)},
                      {"allocatable", driver.limit ? Value::map({{"count", *driver.limit}}) : Value()}});
}

Value encodeDevice(const Device& device) {
    Value value = Value::map({{"name", device.name}});
    for (const auto& [name, attribute] : device.attributes) {
        const std::string& text = attribute.text.str();
        Value& entry = value["attributes"][name.str()];
        if (attribute.type == DeviceAttribute::Type::Int)
            entry["int"] = labelAsInteger(text).value_or(0);
        else if (attribute.type == DeviceAttribute::Type::Bool)
            entry["bool"] = text == "true";
        else
            entry[attribute.type == DeviceAttribute::Type::String ? "string" : "version"] = text;
    }
    for (const auto& [name, amount] : device.capacity)
        value["capacity"][name.str()]["value"] = amount.toString();
    return value;
}

Value encodeSlice(const ResourceSlice& slice) {
    return sparseMap({{"driver", slice.driver},
                      {"nodeName", slice.nodeName},
                      {"pool", Value::map({{"name", slice.pool},
                                           {"generation", slice.generation},
                                           {"resourceSliceCount", slice.resourceSliceCount}})},
                      {"devices", encodeEach(slice.devices, encodeDevice)}});
}

Value encodeDeviceRequest(const DeviceRequest& request) {
    const auto encodeChoice = [&](const DeviceChoice& choice) {
        const auto encodeCel = [](const DeviceSelector& selector) {
            return Value::map({{"cel", Value::map({{"expression", selector->source()}})}});
        };
        return sparseMap(
            {{"name", choice.name == request.name ? "" : choice.name.str().substr(request.name.str().size() + 1)},
             {"deviceClassName", choice.deviceClassName},
             {"selectors", encodeEach(choice.selectors, encodeCel)},
             {"allocationMode", choice.count ? "" : "All"},
             {"count", choice.count ? Value(*choice.count) : Value()},
             {"adminAccess", choice.adminAccess ? Value(true) : Value()}});
    };
    const bool isExact = request.choices.front().name == request.name;
    return sparseMap({{"name", request.name},
                      {isExact ? "exactly" : "firstAvailable",
                       isExact ? encodeChoice(request.choices.front()) : encodeEach(request.choices, encodeChoice)}});
}

Value encodeDeviceClaim(const ResourceClaimSpec& spec) {
    const auto encodeConstraint = [](const DeviceConstraint& each) {
        return sparseMap({{"requests", encode(each.requests)},
                          {each.isDistinct ? "distinctAttribute" : "matchAttribute", each.attribute}});
    };
    return Value::map({{"devices", sparseMap({{"requests", encodeEach(spec.requests, encodeDeviceRequest)},
                                              {"constraints", encodeEach(spec.constraints, encodeConstraint)}})}});
}

} // namespace

Value encode(const std::vector<Symbol>& symbols) {
    return encodeEach(symbols, [](Symbol symbol) { return Value(symbol); });
}

Value encode(const NodeSelectorTerm& term) {
    return sparseMap({{"matchExpressions", encodeEach(term.matchExpressions, encodeRequirement)},
                      {"matchFields", encodeEach(term.matchFields, encodeRequirement)}});
}

Value encode(const NodeAffinityRules& rules) {
    Value value;
    if (rules.required)
        value[requiredKey] = encodeNodeSelector(*rules.required);
    for (const PreferredNodeTerm& term : rules.preferred)
        value[preferredKey].append(Value::map({{"weight", term.weight}, {"preference", encode(term.preference)}}));
    return value;
}

Value encode(const TopologySpreadConstraint& constraint) {
    const bool isHard = constraint.whenUnsatisfiable == WhenUnsatisfiable::DoNotSchedule;
    Value value = sparseMap({{"maxSkew", constraint.maxSkew},
                             {"topologyKey", constraint.topologyKey},
                             {"whenUnsatisfiable", isHard ? "DoNotSchedule" : "ScheduleAnyway"},
                             {"minDomains", constraint.minDomains ? Value(*constraint.minDomains) : Value()},
                             {"nodeAffinityPolicy", constraint.honorNodeAffinity ? "" : "Ignore"},
                             {"nodeTaintsPolicy", constraint.honorNodeTaints ? "Honor" : ""},
                             {"matchLabelKeys", encode(constraint.matchLabelKeys)}});
    if (constraint.labelSelector)
        value["labelSelector"] = encodeSelector(*constraint.labelSelector);
    return value;
}

Value encodeObject(const Object& object) {
    Value out = Value::map({{"apiVersion", kindInfo(object.kind).apiVersion()},
                            {"kind", toString(object.kind)},
                            {"metadata", sparseMap({{"name", object.meta.name},
                                                    {"namespace", object.meta.ns},
                                                    {"labels", encodeMap(object.meta.labels)},
                                                    {"finalizers", encode(object.meta.finalizers)}})}});
    if (const auto* pod = objectCast<Pod>(&object))
        out["spec"] = encodePodSpec(pod->spec);
    else if (const WorkloadSpec* workload = workloadSpec(object))
        encodeWorkload(object, *workload, out);
    else if (const auto* node = objectCast<Node>(&object))
        encodeNode(*node, out);
    else if (const auto* volume = objectCast<PersistentVolume>(&object))
        out["spec"] = encodeVolume(*volume);
    else if (const auto* claim = objectCast<PersistentVolumeClaim>(&object))
        out["spec"] = encodeClaim(*claim);
    else if (const auto* csiNode = objectCast<CSINode>(&object))
        out["spec"]["drivers"] = encodeEach(
            csiNode->drivers, [&](const CSINodeDriver& driver) { return encodeDriver(driver, object.meta.name); });
    else if (const auto* slice = objectCast<ResourceSlice>(&object))
        out["spec"] = encodeSlice(*slice);
    else if (const auto* deviceClaim = objectCast<ResourceClaim>(&object))
        out["spec"] = encodeDeviceClaim(*deviceClaim->spec);
    else if (const auto* claimTemplate = objectCast<ResourceClaimTemplate>(&object))
        out["spec"]["spec"] = encodeDeviceClaim(*claimTemplate->spec);
    return out;
}

} // namespace schedlab
