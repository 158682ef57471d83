#include "core/api/decode/pod_volumes.h"

#include "core/api/decode/common.h"
#include "core/api/decode/storage_kinds.h"
#include "core/text/suggest.h"

namespace schedlab {
namespace {

// clang-format off
/// The sources come last in both lists.
constexpr std::string_view podVolumeFields[] = {
    "name",
    "projected", "configMap", "secret", "emptyDir", "persistentVolumeClaim", "hostPath", "downwardAPI", "ephemeral",
    "csi", "nfs", "image", "awsElasticBlockStore", "gcePersistentDisk", "azureDisk", "azureFile", "cinder",
    "vsphereVolume", "portworxVolume", "iscsi", "rbd", "cephfs", "fc", "flexVolume", "flocker", "gitRepo", "glusterfs",
    "photonPersistentDisk", "quobyte", "scaleIO", "storageos"};

constexpr std::string_view volumeSpecFields[] = {
    "capacity", "accessModes", "claimRef", "persistentVolumeReclaimPolicy", "storageClassName", "mountOptions",
    "volumeMode", "nodeAffinity", "volumeAttributesClassName",
    "csi", "local", "hostPath", "nfs", "awsElasticBlockStore", "gcePersistentDisk", "azureDisk", "azureFile", "cinder",
    "vsphereVolume", "portworxVolume", "iscsi", "rbd", "cephfs", "fc", "flexVolume", "flocker", "glusterfs",
    "photonPersistentDisk", "quobyte", "scaleIO", "storageos"};
// clang-format on

constexpr auto podVolumeSources = std::span(podVolumeFields).subspan(1);
constexpr auto persistentVolumeSources = std::span(volumeSpecFields).subspan(9);

struct DiskFields {
    VolumeType type;
    std::string_view id;
};

constexpr DiskFields diskFields[] = {{VolumeType::AwsElasticBlockStore, "volumeID"},
                                     {VolumeType::GcePersistentDisk, "pdName"},
                                     {VolumeType::AzureDisk, "diskURI"},
                                     {VolumeType::AzureFile, "shareName"},
                                     {VolumeType::Cinder, "volumeID"},
                                     {VolumeType::VsphereVolume, "volumePath"},
                                     {VolumeType::PortworxVolume, "volumeID"},
                                     {VolumeType::Iscsi, "iqn"},
                                     {VolumeType::Rbd, "image"}};

/// The key of the one source that the map holds; empty when it has none.
std::string_view chosenSource(const Field& holder, std::span<const std::string_view> sources) {
    std::string_view chosen;
    for (const Field entry : holder.entries()) {
        if (!entry || std::ranges::find(sources, entry.key()) == sources.end())
            continue;
        if (!chosen.empty())
            entry.reportKey(Severity::Error,
                            fmt::format("a volume has one source, and this one has {} already", inQuotes(chosen)));
        else
            chosen = entry.key();
    }
    return chosen;
}

VolumeSource decodeDisk(const Field& holder, std::string_view key) {
    VolumeSource source;
    const Field field = holder[key];
    if (key == "csi") {
        source.type = VolumeType::Csi;
        source.driver = field["driver"].required().symbol();
        return source;
    }
    const auto* disk = std::ranges::find(diskFields, key, [](const DiskFields& entry) { return toString(entry.type); });
    if (disk == std::end(diskFields))
        return source;
    source.type = disk->type;
    source.id = field[disk->id].required().symbol();
    source.readOnly = field["readOnly"].boolean();
    if (source.type == VolumeType::Rbd) {
        source.pool = field["pool"].symbol(Symbol("rbd"));
        source.monitors = field["monitors"].required().symbols();
    }
    return source;
}

ClaimPtr decodeEphemeralClaim(const Field& ephemeral) {
    const Field field =
        ephemeral.allow({"volumeClaimTemplate"})["volumeClaimTemplate"].required().allow({"metadata", "spec"});
    auto claim = std::make_shared<PersistentVolumeClaim>();
    claim->meta = decodeMetadata(field["metadata"]);
    if (field)
        decodeClaimSpec(field["spec"], *claim);
    return claim;
}

PodVolume decodePodVolume(const Field& field) {
    field.allow(podVolumeFields);
    PodVolume volume;
    volume.name = decodeDnsLabel(field["name"].required());
    const std::string_view key = chosenSource(field, podVolumeSources);
    volume.isLocalStorage =
        key == "hostPath" || ((key.empty() || key == "emptyDir") && field["emptyDir"]["medium"].text() != "Memory");
    if (key == "persistentVolumeClaim")
        volume.claimName = field[key].allow({"claimName", "readOnly"})["claimName"].required().symbol();
    else if (key == "image")
        volume.image = field[key]["reference"].symbol();
    else if (key == "ephemeral")
        volume.claimTemplate = decodeEphemeralClaim(field[key]);
    else if (VolumeSource source = key.empty() ? VolumeSource() : decodeDisk(field, key);
             source.type != VolumeType::Other)
        volume.source = std::make_shared<VolumeSource>(std::move(source));
    return volume;
}

} // namespace

std::vector<PodVolume> decodePodVolumes(const Field& field) {
    std::vector<PodVolume> volumes;
    volumes.reserve(field.items().size());
    for (const Field entry : field.items()) {
        PodVolume volume = decodePodVolume(entry);
        if (!volume.name.empty() && std::ranges::find(volumes, volume.name, &PodVolume::name) != volumes.end())
            entry["name"].error(fmt::format("another volume is named {}", inQuotes(volume.name.str())));
        volumes.push_back(std::move(volume));
    }
    return volumes;
}

VolumeSource decodePersistentVolumeSource(const Field& spec) {
    spec.allow(volumeSpecFields);
    const std::string_view key = chosenSource(spec, persistentVolumeSources);
    if (key.empty()) {
        spec.error("a PersistentVolume needs a source, such as csi, local, hostPath or nfs");
        return {};
    }
    if (key == "local" && !spec["nodeAffinity"])
        spec["local"].error("a local volume needs a nodeAffinity that says which node has it");
    VolumeSource source = decodeDisk(spec, key);
    if (source.type == VolumeType::Csi)
        source.id = spec["csi"]["volumeHandle"].required().symbol();
    return source;
}

} // namespace schedlab
