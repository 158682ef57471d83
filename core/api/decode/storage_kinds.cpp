#include "core/api/decode/storage_kinds.h"

#include "core/api/decode/common.h"
#include "core/api/decode/pod_volumes.h"
#include "core/api/decode/selectors.h"

namespace schedlab {
namespace {

Field storageSpec(const Field& object) {
    return object.allow({"apiVersion", "kind", "metadata", "spec", "status"})["spec"];
}

AccessModes decodeAccessModes(const Field& field) {
    AccessModes modes;
    if (field.items().empty())
        field.error("needs at least one mode, such as ReadWriteOnce");
    for (const Field item : field.items())
        if (const auto mode = item.required().choice<AccessMode>(
                {"ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"}))
            modes.add(*mode);
    if (modes.has(AccessMode::ReadWriteOncePod) && modes.count() > 1)
        field.error("ReadWriteOncePod cannot be combined with another mode");
    return modes;
}

VolumeMode decodeVolumeMode(const Field& field) {
    return field.choice<VolumeMode>({"Filesystem", "Block"}).value_or(VolumeMode::Filesystem);
}

Quantity decodeStorageSize(const Field& resources) {
    const std::optional<Quantity> size = decodeQuantity(resources["storage"].required());
    if (size && *size <= Quantity())
        resources["storage"].error("must be more than zero");
    return size.value_or(Quantity());
}

std::optional<Quantity> decodeCapacityAmount(const Field& field) {
    const std::optional<Quantity> amount = decodeQuantity(field);
    if (amount && *amount < Quantity())
        field.error("must not be negative");
    return amount;
}

ClaimReference decodeClaimReference(const Field& field) {
    field.allow({"apiVersion", "kind", "name", "namespace", "uid", "resourceVersion", "fieldPath"});
    if (field["namespace"].text().empty())
        field.warning("without a namespace this names no claim, so the volume is never bound");
    return {field["namespace"].symbol(), field["name"].symbol(), field["uid"].string()};
}

LabelSelector decodeTopologyTerm(const Field& term) {
    return {term.allow({"matchLabelExpressions"})["matchLabelExpressions"].list([](const Field& field) {
        field.allow({"key", "values"});
        Requirement requirement{decodeQualifiedName(field["key"].required()), Operator::In, field["values"].symbols()};
        if (requirement.values.empty())
            field["values"].error("needs at least one value");
        return requirement;
    })};
}

CSINodeDriver decodeNodeDriver(const Field& field) {
    field.allow({"name", "nodeID", "topologyKeys", "allocatable"});
    return {field["name"].required().symbol(), field["topologyKeys"].list(decodeQualifiedName),
            field["allocatable"].allow({"count"})["count"].optionalInt32(0)};
}

} // namespace

void decodeClaimSpec(const Field& spec, PersistentVolumeClaim& claim) {
    if (!spec.required())
        return;
    spec.allow({"accessModes", "resources", "storageClassName", "volumeMode", "volumeName", "selector", "dataSource",
                "dataSourceRef", "volumeAttributesClassName"});
    claim.accessModes = decodeAccessModes(spec["accessModes"]);
    claim.request = decodeStorageSize(spec["resources"].allow({"requests", "limits"})["requests"]);
    claim.volumeMode = decodeVolumeMode(spec["volumeMode"]);
    if (spec["storageClassName"])
        claim.storageClassName = decodeDnsSubdomain(spec["storageClassName"]);
    claim.volumeAttributesClassName = decodeDnsSubdomain(spec["volumeAttributesClassName"]);
    claim.volumeName = spec["volumeName"].symbol();
    claim.selector = decodeLabelSelector(spec["selector"]);
}

void decodePersistentVolumeClaim(const Field& object, PersistentVolumeClaim& claim) {
    decodeClaimSpec(storageSpec(object), claim);
    claim.phase =
        object["status"]["phase"].choice<ClaimPhase>({"Pending", "Bound", "Lost"}).value_or(ClaimPhase::Pending);
}

void decodePersistentVolume(const Field& object, PersistentVolume& volume) {
    const Field spec = storageSpec(object).required();
    if (!spec)
        return;
    volume.source = decodePersistentVolumeSource(spec);
    volume.accessModes = decodeAccessModes(spec["accessModes"]);
    volume.capacity = decodeStorageSize(spec["capacity"]);
    volume.volumeMode = decodeVolumeMode(spec["volumeMode"]);
    volume.reclaimPolicy = spec["persistentVolumeReclaimPolicy"]
                               .choice<ReclaimPolicy>({"Retain", "Delete", "Recycle"})
                               .value_or(ReclaimPolicy::Retain);
    volume.storageClassName = decodeDnsSubdomain(spec["storageClassName"]);
    volume.volumeAttributesClassName = decodeDnsSubdomain(spec["volumeAttributesClassName"]);
    if (spec["claimRef"])
        volume.claimRef = decodeClaimReference(spec["claimRef"]);
    if (const Field affinity = spec["nodeAffinity"])
        volume.nodeAffinity = decodeNodeSelector(affinity.allow({"required"})["required"].required());
    if (volume.nodeAffinity && !isStored(spec) &&
        std::ranges::any_of(volume.nodeAffinity->terms, [](const auto& term) { return !term.matchFields.empty(); }))
        spec["nodeAffinity"].warning("the scheduler ignores matchFields in a volume's node affinity; use "
                                     "matchExpressions on kubernetes.io/hostname");
    volume.phase = object["status"]["phase"]
                       .choice<VolumePhase>({"Pending", "Available", "Bound", "Released", "Failed"})
                       .value_or(VolumePhase::Pending);
}

void decodeStorageClass(const Field& object, StorageClass& storageClass) {
    object.allow({"apiVersion", "kind", "metadata", "provisioner", "parameters", "reclaimPolicy", "mountOptions",
                  "allowVolumeExpansion", "volumeBindingMode", "allowedTopologies"});
    storageClass.provisioner = object["provisioner"].required().symbol();
    storageClass.waitsForFirstConsumer = object["volumeBindingMode"].oneOf({"Immediate", "WaitForFirstConsumer"}) == 1U;
    storageClass.reclaimPolicy =
        object["reclaimPolicy"].choice<ReclaimPolicy>({"Retain", "Delete"}).value_or(ReclaimPolicy::Delete);
    storageClass.allowedTopologies = object["allowedTopologies"].list(decodeTopologyTerm);
}

void decodeCsiNode(const Field& object, CSINode& node) {
    node.drivers = storageSpec(object).allow({"drivers"})["drivers"].list(decodeNodeDriver);
}

void decodeCsiDriver(const Field& object, CSIDriver& driver) {
    const Field spec = storageSpec(object).allow(
        {"attachRequired", "podInfoOnMount", "volumeLifecycleModes", "storageCapacity", "fsGroupPolicy",
         "tokenRequests", "requiresRepublish", "seLinuxMount", "nodeAllocatableUpdatePeriodSeconds",
         "serviceAccountTokenInSecrets", "preventPodSchedulingIfMissing"});
    driver.preventPodSchedulingIfMissing = spec["preventPodSchedulingIfMissing"].boolean();
    driver.storageCapacity = spec["storageCapacity"].boolean();
}

void decodeStorageCapacity(const Field& object, CSIStorageCapacity& capacity) {
    object.allow(
        {"apiVersion", "kind", "metadata", "storageClassName", "nodeTopology", "capacity", "maximumVolumeSize"});
    capacity.storageClassName = decodeDnsSubdomain(object["storageClassName"].required());
    capacity.nodeTopology = decodeLabelSelector(object["nodeTopology"]);
    capacity.capacity = decodeCapacityAmount(object["capacity"]);
    capacity.maximumVolumeSize = decodeCapacityAmount(object["maximumVolumeSize"]);
}

void decodeVolumeAttachment(const Field& object, VolumeAttachment& attachment) {
    const Field spec = storageSpec(object).allow({"attacher", "nodeName", "source"});
    attachment.attacher = spec["attacher"].required().symbol();
    attachment.nodeName = spec["nodeName"].required().symbol();
    attachment.persistentVolumeName =
        spec["source"].required().allow({"persistentVolumeName", "inlineVolumeSpec"})["persistentVolumeName"].symbol();
}

} // namespace schedlab
