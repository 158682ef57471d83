// A pod's claims: finding them, and saying why one is of no use yet.
#pragma once

#include "core/api/storage.h"
#include "core/framework/cluster.h"
#include "core/framework/cluster_event.h"
#include "core/framework/explanation.h"
#include "core/framework/status.h"

namespace schedlab::volumes {

using ClaimFault = cause::VolumeClaim::Problem;

ClaimPtr findClaim(const Cluster& cluster, Symbol ns, Symbol name);
/// Whether one of the pod's volumes uses the claim. VolumeZone and VolumeRestrictions overlook ephemeral ones.
bool usesClaim(const Pod& pod, const PersistentVolumeClaim& claim, bool countEphemeral);
/// Whether the event is a new node, or new labels on one.
bool isNewOrRelabelledNode(const ClusterEvent& event);
/// Whether the event is only the scheduler making or dropping a plan at Reserve, which no watcher would hear of.
bool isAssumption(const ClusterEvent& event);

/// The API client's words: `persistentvolumeclaim "data" not found`.
std::string notFound(std::string_view resource, Symbol name);
std::string notOwnerMessage(const Pod& pod, const PersistentVolumeClaim& claim);
/// What a plugin that counts volumes answers when the volume's claim is missing or another pod's.
Status lookUpClaim(const Pod& pod, const PodVolume& volume, const Cluster& cluster);

/// The cause with the claim's name, volume and class.
cause::VolumeClaim causeOfClaim(ClaimFault problem, const PersistentVolumeClaim& claim);
/// "40Gi, ReadWriteOnce, class local".
std::string describeRequest(const PersistentVolumeClaim& claim);
Explanation explainMissingClaim(const Pod& pod, Symbol claim, const Cluster& cluster);
Explanation explainForeignClaim(const PodVolume& volume, const PersistentVolumeClaim& claim);
/// For a volume that lookUpClaim() fails.
Explanation explainFailedLookUp(const Pod& pod, const PodVolume& volume, const Cluster& cluster);
Explanation explainMissingVolume(const PersistentVolumeClaim& claim);
/// Why the volume controller has not bound a claim that does not wait for a pod.
Explanation explainUnboundClaim(const PersistentVolumeClaim& claim, const Cluster& cluster);

} // namespace schedlab::volumes
