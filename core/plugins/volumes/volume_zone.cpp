#include "core/plugins/volumes/volume_zone.h"

#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

using namespace volumes;

const Reason zoneConflict = reasonFor(cause::VolumeClaim{ClaimFault::VolumeInOtherZone});

std::array<Symbol, 4> topologyKeys() {
    return {names::betaZoneLabel, names::betaRegionLabel, names::zoneLabel, names::regionLabel};
}

/// One topology label of one volume.
struct VolumeTopology {
    const PersistentVolumeClaim* claim;
    const PersistentVolume* volume;
    Symbol key;
    std::vector<Symbol> values;

    /// The node's value. One without a beta label may answer with the label that replaced it.
    const Symbol* valueOn(const Labels& labels) const {
        if (const Symbol* value = labels.find(key))
            return value;
        return labels.find(key == names::betaZoneLabel     ? names::zoneLabel
                           : key == names::betaRegionLabel ? names::regionLabel
                                                           : key);
    }
    bool admits(const Labels& labels) const {
        const Symbol* value = valueOn(labels);
        return value && std::ranges::find(values, *value) != values.end();
    }
    std::string_view level() const { return key.str().ends_with("zone") ? "zone" : "region"; }
};

struct ZoneState {
    std::vector<VolumeTopology> topologies;
    /// Why the pod's volumes could not be looked up, and the claim at fault.
    Status failure;
    Symbol failedClaim;
};

/// Upstream's words for why an unbound claim stops the pod; empty when it waits for its first consumer.
std::string unboundRejection(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    if (claim.className().empty())
        return "PersistentVolumeClaim had no pv name and storageClass name";
    const StorageClass* storageClass = classOf(claim, cluster);
    if (!storageClass)
        return notFound("storageclass.storage.k8s.io", claim.className());
    return storageClass->waitsForFirstConsumer ? "" : "PersistentVolume had no name";
}

std::string addTopologies(std::vector<VolumeTopology>& topologies, Symbol ns, Symbol claimName,
                          const Cluster& cluster) {
    const ClaimPtr claim = findClaim(cluster, ns, claimName);
    if (!claim)
        return notFound("persistentvolumeclaim", claimName);
    if (claim->volumeName.empty())
        return unboundRejection(*claim, cluster);
    const auto* volume = cluster.find<PersistentVolume>(claim->volumeName);
    if (!volume)
        return notFound("persistentvolume", claim->volumeName);
    for (const Symbol key : topologyKeys())
        if (const Symbol* label = volume->meta.labels.find(key))
            if (std::vector<Symbol> values = splitZones(*label); std::ranges::none_of(values, &Symbol::empty))
                topologies.push_back({claim.get(), volume, key, std::move(values)});
    return {};
}

ZoneState findTopologies(const CycleState& state) {
    ZoneState found;
    for (const PodVolume& volume : state.pod().spec.volumes) {
        if (volume.claimName.empty())
            continue;
        const std::string problem =
            addTopologies(found.topologies, state.pod().meta.ns, volume.claimName, state.cluster());
        if (!problem.empty())
            return {{}, Status::unresolvable(Reason(problem)), volume.claimName};
    }
    return found;
}

bool hasTopologyLabel(const Labels& labels) {
    return std::ranges::any_of(topologyKeys(), [&labels](Symbol key) { return labels.contains(key); });
}

/// A node with no topology label at all is taken to be in a cluster of one zone, and passes.
const VolumeTopology* findZoneConflict(const ZoneState& zones, const Labels& labels) {
    for (const VolumeTopology& topology : zones.topologies)
        if (!topology.admits(labels))
            return hasTopologyLabel(labels) ? &topology : nullptr;
    return nullptr;
}

} // namespace

PreFilterResult VolumeZone::preFilter(CycleState& state) const {
    ZoneState found = findTopologies(state);
    if (!found.failure.isSuccess())
        return found.failure;
    if (found.topologies.empty())
        return Status::skip();
    state.write(std::move(found));
    return Status::success();
}

Explanation VolumeZone::explainPreFilter(const CycleState& state) const {
    const Symbol name = findTopologies(state).failedClaim;
    if (name.empty())
        return {};
    const ClaimPtr claim = findClaim(state.cluster(), state.pod().meta.ns, name);
    return claim ? explainUnboundClaim(*claim, state.cluster())
                 : explainMissingClaim(state.pod(), name, state.cluster());
}

Status VolumeZone::filter(const CycleState& state, const NodeInfo& node) const {
    const auto& zones = state.read<ZoneState>();
    return findZoneConflict(zones, node.node->meta.labels) ? Status::unresolvable(zoneConflict) : zones.failure;
}

std::vector<Cause> VolumeZone::causes(const CycleState& state, const NodeInfo& node) const {
    const auto& zones = state.read<ZoneState>();
    if (!zones.failure.isSuccess())
        return explainPreFilter(state).causes;
    const VolumeTopology* conflict = findZoneConflict(zones, node.node->meta.labels);
    if (!conflict)
        return {};
    const Symbol* value = conflict->valueOn(node.node->meta.labels);
    cause::VolumeClaim found = causeOfClaim(ClaimFault::VolumeInOtherZone, *conflict->claim);
    found.reach.terms.push_back({.matchExpressions = {{conflict->key, Operator::In, conflict->values}}});
    found.particulars =
        fmt::format("{} {}; the node {}", conflict->level(), fmt::join(conflict->values, " or "),
                    value ? "is in " + value->str() : fmt::format("has no {} label", conflict->level()));
    return {std::move(found)};
}

Explanation VolumeZone::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const ZoneState zones = findTopologies(state);
    if (!zones.failure.isSuccess())
        return explainPreFilter(state);
    if (zones.topologies.empty())
        return {.summary = "No volume of the pod has a zone or region label"};

    const Labels& labels = node.node->meta.labels;
    Explanation explanation{.table = {{"Volume", "Label", "Allows", "This node"}}};
    for (const VolumeTopology& topology : zones.topologies) {
        const Symbol* value = topology.valueOn(labels);
        explanation.table.push_back({topology.volume->meta.name.str(), topology.key.str(),
                                     fmt::to_string(fmt::join(topology.values, ", ")),
                                     value ? value->str() : "no label"});
        explanation.objects.push_back(topology.volume->ref());
    }
    const VolumeTopology* conflict = findZoneConflict(zones, labels);
    if (!conflict) {
        explanation.summary = hasTopologyLabel(labels) ? "The node is where the pod's volumes are"
                                                       : "The node has no zone or region label, so any volume passes";
        return explanation;
    }
    explanation.causes = causes(state, node);
    explanation.summary = summarise(explanation.causes);
    explanation.details.push_back(fmt::format("Volume {} is labelled {}={}, and cannot be attached outside that {}.",
                                              conflict->volume->meta.name, conflict->key,
                                              conflict->volume->meta.labels.get(conflict->key), conflict->level()));
    return explanation;
}

Status VolumeZone::withoutPreFilter(CycleState& state) const {
    state.write(findTopologies(state));
    return Status::success();
}

EventInterest VolumeZone::interest() const {
    return {.kinds = {Kind::StorageClass, Kind::Node, Kind::PersistentVolumeClaim, Kind::PersistentVolume},
            .waitsFor = "a node in the zone of its volume"};
}

bool VolumeZone::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster&) const {
    if (isAssumption(event))
        return false;
    if (const auto* storageClass = event.now<StorageClass>())
        return !event.before && storageClass->waitsForFirstConsumer;
    if (const auto* claim = event.now<PersistentVolumeClaim>())
        return usesClaim(*pod.pod, *claim, false);
    if (const auto* volume = event.now<PersistentVolume>())
        return !event.before || std::ranges::any_of(topologyKeys(), [&](Symbol key) {
            return event.before->meta.labels.get(key) != volume->meta.labels.get(key);
        });
    return isNewOrRelabelledNode(event);
}

} // namespace schedlab
