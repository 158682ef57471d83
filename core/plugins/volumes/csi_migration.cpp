#include "core/plugins/volumes/csi_migration.h"

#include "core/api/names.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace schedlab::volumes {
namespace {

const std::array<Migration, 7>& migrations() {
    using enum VolumeType;
    const auto entry = [](VolumeType type, const char* plugin, const char* driver, const char* zoneKey = "") {
        return Migration{type, Symbol(plugin), Symbol(driver), Symbol(zoneKey),
                         type != AzureFile && type != VsphereVolume};
    };
    static const std::array<Migration, 7> all{
        entry(AwsElasticBlockStore, "kubernetes.io/aws-ebs", "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"),
        entry(GcePersistentDisk, "kubernetes.io/gce-pd", "pd.csi.storage.gke.io", "topology.gke.io/zone"),
        entry(Cinder, "kubernetes.io/cinder", "cinder.csi.openstack.org", "topology.cinder.csi.openstack.org/zone"),
        entry(AzureDisk, "kubernetes.io/azure-disk", "disk.csi.azure.com"),
        entry(AzureFile, "kubernetes.io/azure-file", "file.csi.azure.com"),
        entry(VsphereVolume, "kubernetes.io/vsphere-volume", "csi.vsphere.vmware.com"),
        entry(PortworxVolume, "kubernetes.io/portworx-volume", "pxd.portworx.com")};
    return all;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

/// From `vol-1` or `aws://zone/vol-1`.
CsiHandle ebsHandle(Symbol volumeId) {
    constexpr std::string_view scheme = "aws://";
    std::string_view path = volumeId.str();
    if (path.starts_with(scheme))
        path.remove_prefix(std::min(path.find('/', scheme.size()), path.size()));
    while (path.starts_with('/'))
        path.remove_prefix(1);
    while (path.ends_with('/'))
        path.remove_suffix(1);
    if (path.starts_with("vol-") && path.find('/') == std::string_view::npos)
        return {Symbol(path)};
    return {
        {},
        fmt::format("failed to translate Kubernetes ID to EBS Volume ID Invalid format for AWS volume ({})", volumeId)};
}

CsiHandle gceHandle(Symbol disk, const Labels& labels) {
    const Symbol beta = labels.get(names::betaZoneLabel);
    const std::vector<Symbol> zones = splitZones(beta.empty() ? labels.get(names::zoneLabel) : beta);
    if (zones.size() == 1)
        return {Symbol(fmt::format("zones/{}/disks/{}", zones[0], disk))};
    std::set<std::string_view> regions;
    for (const Symbol zone : zones) {
        const std::string_view name = zone.str();
        if (std::ranges::count(name, '-') != 2)
            return {{},
                    fmt::format("failed to get region from zones: zone in unexpected format, expected: "
                                "{{locale}}-{{region}}-{{zone}}, got: {}",
                                zone)};
        regions.insert(name.substr(0, name.rfind('-')));
    }
    if (regions.size() > 1)
        return {{},
                fmt::format("failed to get region from zones: multiple or no regions gotten from zones, got: [{}]",
                            fmt::join(regions, " "))};
    return {Symbol(fmt::format("regions/{}/disks/{}", *regions.begin(), disk))};
}

/// Returns whether any requirement had the key.
bool renameKey(std::optional<NodeSelector>& affinity, Symbol from, Symbol to) {
    bool found = false;
    if (affinity)
        for (NodeSelectorTerm& term : affinity->terms)
            for (Requirement& requirement : term.matchExpressions)
                if (requirement.key == from) {
                    requirement.key = to;
                    found = true;
                }
    return found;
}

void requireZones(std::optional<NodeSelector>& affinity, Symbol key, std::vector<Symbol> zones) {
    std::erase(zones, Symbol());
    if (zones.empty())
        return;
    if (!affinity)
        affinity = NodeSelector{{NodeSelectorTerm{}}};
    for (NodeSelectorTerm& term : affinity->terms)
        term.matchExpressions.push_back({key, Operator::In, zones});
}

} // namespace

bool Migration::isListedOn(const CSINode* node) const {
    if (!node || !isScheduled)
        return false;
    const auto listed = splitAt(node->meta.annotations.get(annotations::migratedPlugins).str(), ",");
    return std::ranges::find(listed, plugin.str()) != listed.end();
}

bool Migration::isCountedOn(const CSINode* node) const {
    return type == VolumeType::PortworxVolume ? isListedOn(node) : node && isScheduled;
}

const Migration* migrationOf(VolumeType type) {
    const auto* found = std::ranges::find(migrations(), type, &Migration::type);
    return found == migrations().end() ? nullptr : found;
}

const Migration* migrationOf(Symbol provisioner) {
    const auto* found = std::ranges::find(migrations(), provisioner, &Migration::plugin);
    return found == migrations().end() ? nullptr : found;
}

CsiHandle csiHandleOf(const VolumeSource& source, const Labels& labels) {
    if (source.type == VolumeType::AwsElasticBlockStore)
        return ebsHandle(source.id);
    if (source.type == VolumeType::GcePersistentDisk)
        return gceHandle(source.id, labels);
    return {source.id};
}

std::optional<NodeSelector> csiAffinityOf(const PersistentVolume& volume, const Migration& migration) {
    std::optional<NodeSelector> affinity = volume.nodeAffinity;
    if (migration.zoneKey.empty() || renameKey(affinity, names::zoneLabel, migration.zoneKey))
        return affinity;
    if (!renameKey(affinity, names::betaZoneLabel, migration.zoneKey)) {
        const Labels& labels = volume.meta.labels;
        const bool isBeta = !labels.contains(names::zoneLabel) && labels.contains(names::betaZoneLabel);
        requireZones(affinity, migration.zoneKey,
                     splitZones(labels.get(isBeta ? names::betaZoneLabel : names::zoneLabel)));
        if (!isBeta)
            return affinity;
    }
    renameKey(affinity, names::betaRegionLabel, names::regionLabel);
    return affinity;
}

std::vector<Symbol> splitZones(Symbol label) {
    std::vector<Symbol> zones;
    for (const std::string_view zone : splitAt(label.str(), "__"))
        zones.emplace_back(zone);
    return zones;
}

} // namespace schedlab::volumes
