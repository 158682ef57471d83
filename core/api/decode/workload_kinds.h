// Decoders for the objects of core/api/workloads.h.
#pragma once

#include "core/api/workloads.h"
#include "core/text/field.h"

namespace schedlab {

void decodeReplicaSet(const Field& object, ReplicaSet& set);
void decodeReplicationController(const Field& object, ReplicationController& controller);
void decodeDeployment(const Field& object, Deployment& deployment);
void decodeStatefulSet(const Field& object, StatefulSet& set);
void decodeDaemonSet(const Field& object, DaemonSet& set);

PodTemplate decodePodTemplate(const Field& field);
void checkSelectorMatches(const Field& spec, const WorkloadSpec& workload);

/// From 0 to maxReplicas, and 1 if it is absent.
std::int32_t decodeReplicas(const Field& field);

} // namespace schedlab
