#include "core/extenders/wire_objects.h"

namespace schedlab {
namespace {

/// A map without its empty members, as the API writes it.
Value sparse(std::initializer_list<Value::Member> members) {
    Value map = Value::map();
    for (const Value::Member& member : members)
        if (member.second.size() > 0 || !member.second.text().empty())
            map.members().push_back(member);
    return map;
}

template <typename Range, typename Convert>
Value wireList(const Range& range, Convert convert) {
    Value list = Value::list();
    for (const auto& item : range)
        list.append(convert(item));
    return list;
}

Value wireNames(const std::vector<Symbol>& names) {
    return wireList(names, [](Symbol name) { return Value(name); });
}

Value wireLabels(const Labels& labels) {
    Value map = Value::map();
    for (const auto& [key, value] : labels)
        map[key.str()] = value;
    return map;
}

Value wireAmounts(const ResourceList& amounts) {
    Value map = Value::map();
    for (const auto& [name, amount] : amounts)
        map[name.str()] = amount.toString();
    return map;
}

Value wireResources(const ResourceRequirements& resources) {
    return sparse({{"limits", wireAmounts(resources.limits)}, {"requests", wireAmounts(resources.requests)}});
}

Value wireMetadata(const ObjectMeta& meta) {
    const auto owner = [](const OwnerReference& each) {
        return sparse({{"apiVersion", each.apiVersion},
                       {"kind", each.kind},
                       {"name", each.name},
                       {"uid", each.uid},
                       {"controller", each.controller}});
    };
    return sparse({{"name", meta.name},
                   {"namespace", meta.ns},
                   {"uid", wireUid(meta)},
                   {"labels", wireLabels(meta.labels)},
                   {"annotations", wireLabels(meta.annotations)},
                   {"ownerReferences", wireList(meta.owners, owner)}});
}

Value wireContainer(const Container& container) {
    const auto port = [](const ContainerPort& each) {
        constexpr std::array protocols{"TCP", "UDP", "SCTP"};
        return sparse({{"containerPort", each.containerPort},
                       {"hostPort", each.hostPort ? Value(each.hostPort) : Value()},
                       {"protocol", protocols[static_cast<std::size_t>(each.protocol)]},
                       {"hostIP", each.hostIP}});
    };
    Value value = sparse({{"name", container.name},
                          {"image", container.image},
                          {"ports", wireList(container.ports, port)},
                          {"restartPolicy", container.isSidecar ? "Always" : ""}});
    value["resources"] = wireResources(container.resources);
    return value;
}

Value wireRequirement(const Requirement& requirement) {
    constexpr std::array operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
    return sparse({{"key", requirement.key},
                   {"operator", operators[static_cast<std::size_t>(requirement.op)]},
                   {"values", wireNames(requirement.values)}});
}

Value wireNodeTerm(const NodeSelectorTerm& term) {
    return sparse({{"matchExpressions", wireList(term.matchExpressions, wireRequirement)},
                   {"matchFields", wireList(term.matchFields, wireRequirement)}});
}

/// Adds the selector even when it is empty, which selects everything.
Value withSelector(Value map, std::string_view key, const std::optional<LabelSelector>& selector) {
    if (selector)
        map[key] = sparse({{"matchExpressions", wireList(selector->requirements, wireRequirement)}});
    return map;
}

Value wireRules(Value required, Value preferred) {
    return sparse({{"requiredDuringSchedulingIgnoredDuringExecution", std::move(required)},
                   {"preferredDuringSchedulingIgnoredDuringExecution", std::move(preferred)}});
}

Value wirePodAffinity(const PodAffinityRules& rules) {
    const auto term = [](const PodAffinityTerm& each) {
        const Value rest = sparse({{"namespaces", wireNames(each.namespaces)}, {"topologyKey", each.topologyKey}});
        return withSelector(withSelector(rest, "labelSelector", each.labelSelector), "namespaceSelector",
                            each.namespaceSelector);
    };
    return wireRules(wireList(rules.required, term), wireList(rules.preferred, [&](const PodAffinityTerm& each) {
                         return Value::map({{"weight", each.weight}, {"podAffinityTerm", term(each)}});
                     }));
}

Value wireAffinity(const PodSpec& spec) {
    const NodeAffinityRules& node = spec.nodeAffinity;
    const Value required =
        node.required ? Value::map({{"nodeSelectorTerms", wireList(node.required->terms, wireNodeTerm)}}) : Value();
    const Value preferred = wireList(node.preferred, [](const PreferredNodeTerm& each) {
        return Value::map({{"weight", each.weight}, {"preference", wireNodeTerm(each.preference)}});
    });
    return sparse({{"nodeAffinity", wireRules(required, preferred)},
                   {"podAffinity", wirePodAffinity(spec.podAffinity)},
                   {"podAntiAffinity", wirePodAffinity(spec.podAntiAffinity)}});
}

Value wireSpread(const TopologySpreadConstraint& spread) {
    const bool isHard = spread.whenUnsatisfiable == WhenUnsatisfiable::DoNotSchedule;
    return withSelector(sparse({{"maxSkew", spread.maxSkew},
                                {"topologyKey", spread.topologyKey},
                                {"whenUnsatisfiable", isHard ? "DoNotSchedule" : "ScheduleAnyway"},
                                {"minDomains", spread.minDomains ? Value(*spread.minDomains) : Value()}}),
                        "labelSelector", spread.labelSelector);
}

Value wireToleration(const Toleration& each) {
    return sparse({{"key", each.key},
                   {"operator", each.exists ? "Exists" : "Equal"},
                   {"value", each.value},
                   {"effect", each.effect ? toString(*each.effect) : ""},
                   {"tolerationSeconds", each.tolerationSeconds ? Value(*each.tolerationSeconds) : Value()}});
}

Value wireVolume(const PodVolume& volume) {
    return sparse({{"name", volume.name}, {"persistentVolumeClaim", sparse({{"claimName", volume.claimName}})}});
}

Value wireResourceClaim(const PodResourceClaim& claim) {
    return sparse({{"name", claim.name},
                   {"resourceClaimName", claim.resourceClaimName},
                   {"resourceClaimTemplateName", claim.resourceClaimTemplateName}});
}

} // namespace

std::string wireUid(const ObjectMeta& meta) {
    return meta.uid.empty() ? meta.key() : meta.uid;
}

Value wirePod(const Pod& pod, Symbol nodeName) {
    const PodSpec& spec = pod.spec;
    return Value::map(
        {{"metadata", wireMetadata(pod.meta)},
         {"spec", sparse({{"volumes", wireList(spec.volumes, wireVolume)},
                          {"initContainers", wireList(spec.initContainers, wireContainer)},
                          {"containers", wireList(spec.containers, wireContainer)},
                          {"nodeSelector", wireLabels(spec.nodeSelector)},
                          {"nodeName", nodeName},
                          {"hostNetwork", spec.hostNetwork ? Value(true) : Value()},
                          {"affinity", wireAffinity(spec)},
                          {"schedulerName", spec.schedulerName},
                          {"tolerations", wireList(spec.tolerations, wireToleration)},
                          {"priorityClassName", spec.priorityClassName},
                          {"priority", pod.priority()},
                          {"runtimeClassName", spec.runtimeClassName},
                          {"overhead", wireAmounts(spec.overhead)},
                          {"topologySpreadConstraints", wireList(spec.topologySpreadConstraints, wireSpread)},
                          {"resourceClaims", wireList(spec.resourceClaims, wireResourceClaim)},
                          {"resources", wireResources(spec.resources)}})},
         {"status", Value::map({{"phase", nodeName.empty() ? "Pending" : "Running"}})}});
}

Value wireNode(const Node& node) {
    const auto taint = [](const Taint& each) {
        return sparse({{"key", each.key}, {"value", each.value}, {"effect", toString(each.effect)}});
    };
    const auto condition = [](const std::pair<Symbol, ConditionStatus>& each) {
        constexpr std::array states{"True", "False", "Unknown"};
        return Value::map({{"type", each.first}, {"status", states[static_cast<std::size_t>(each.second)]}});
    };
    const auto image = [](const ContainerImage& each) {
        return Value::map({{"names", wireNames(each.names)}, {"sizeBytes", each.sizeBytes}});
    };
    return Value::map({{"metadata", wireMetadata(node.meta)},
                       {"spec", sparse({{"unschedulable", node.unschedulable ? Value(true) : Value()},
                                        {"taints", wireList(node.taints, taint)}})},
                       {"status", sparse({{"capacity", wireAmounts(node.capacity)},
                                          {"allocatable", wireAmounts(node.allocatable)},
                                          {"conditions", wireList(node.conditions, condition)},
                                          {"images", wireList(node.images, image)}})}});
}

} // namespace schedlab
