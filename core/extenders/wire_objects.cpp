#include "core/extenders/wire_objects.h"

#include "core/api/encode.h"

#include <array>

namespace schedlab {
namespace {

void putUnlessBlank(Value& map, std::string_view key, Symbol text) {
    if (!text.empty())
        map[key] = text;
}

/// An object in a list or a request has no apiVersion and kind.
Value wireObject(const Object& object) {
    Value value = encodeObject(object);
    value.erase("apiVersion");
    value.erase("kind");
    Value& metadata = value["metadata"];
    metadata["uid"] = wireUid(object.meta);
    for (const auto& [key, text] : object.meta.annotations)
        metadata["annotations"][key.str()] = text;
    for (const OwnerReference& owner : object.meta.owners)
        metadata["ownerReferences"].append(Value::map({{"apiVersion", owner.apiVersion},
                                                       {"kind", owner.kind},
                                                       {"name", owner.name},
                                                       {"uid", owner.uid},
                                                       {"controller", owner.controller}}));
    return value;
}

void addClaims(Value& spec, const PodSpec& from) {
    for (const PodVolume& volume : from.volumes) {
        Value& entry = spec["volumes"].append(Value::map({{"name", volume.name}}));
        if (!volume.claimName.empty())
            entry["persistentVolumeClaim"]["claimName"] = volume.claimName;
    }
    for (const PodResourceClaim& claim : from.resourceClaims) {
        Value& entry = spec["resourceClaims"].append(Value::map({{"name", claim.name}}));
        putUnlessBlank(entry, "resourceClaimName", claim.resourceClaimName);
        putUnlessBlank(entry, "resourceClaimTemplateName", claim.resourceClaimTemplateName);
    }
}

} // namespace

std::string wireUid(const ObjectMeta& meta) {
    return meta.uid.empty() ? meta.key() : meta.uid;
}

Value wirePod(const Pod& pod, Symbol nodeName) {
    Value value = wireObject(pod);
    Value& spec = value["spec"];
    addClaims(spec, pod.spec);
    putUnlessBlank(spec, "nodeName", nodeName);
    putUnlessBlank(spec, "priorityClassName", pod.spec.priorityClassName);
    putUnlessBlank(spec, "runtimeClassName", pod.spec.runtimeClassName);
    spec["priority"] = pod.priority();
    if (pod.spec.hostNetwork)
        spec["hostNetwork"] = true;
    for (const auto& [resource, amount] : pod.spec.overhead)
        spec["overhead"][resource.str()] = amount.toString();
    value["status"]["phase"] = nodeName.empty() ? "Pending" : "Running";
    return value;
}

Value wireNode(const Node& node) {
    constexpr std::array states{"True", "False", "Unknown"};
    Value value = wireObject(node);
    for (const auto& [type, state] : node.conditions)
        value["status"]["conditions"].append(
            Value::map({{"type", type}, {"status", states[static_cast<std::size_t>(state)]}}));
    for (const ContainerImage& image : node.images)
        value["status"]["images"].append(Value::map({{"names", encode(image.names)}, {"sizeBytes", image.sizeBytes}}));
    return value;
}

} // namespace schedlab
