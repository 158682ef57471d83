#include "core/api/workloads.h"

#include <algorithm>
#include <limits>

namespace schedlab {
namespace {

/// Calls `visit` with the object as its own type, if it is a workload.
template <typename Result, typename Visit>
Result visitWorkload(const Object& object, Visit visit) {
    switch (object.kind) {
    case Kind::ReplicaSet:
        return visit(static_cast<const ReplicaSet&>(object));
    case Kind::ReplicationController:
        return visit(static_cast<const ReplicationController&>(object));
    case Kind::Deployment:
        return visit(static_cast<const Deployment&>(object));
    case Kind::StatefulSet:
        return visit(static_cast<const StatefulSet&>(object));
    case Kind::DaemonSet:
        return visit(static_cast<const DaemonSet&>(object));
    case Kind::Job:
        return visit(static_cast<const Job&>(object));
    case Kind::CronJob:
        return visit(static_cast<const CronJob&>(object));
    default:
        return nullptr;
    }
}

} // namespace

const WorkloadSpec* workloadSpec(const Object& object) {
    return visitWorkload<const WorkloadSpec*>(object, [](const WorkloadSpec& spec) { return &spec; });
}

ObjectPtr withReplicas(const Object& workload, std::int32_t replicas) {
    return visitWorkload<ObjectPtr>(workload, [replicas]<typename T>(const T& typed) {
        auto copy = std::make_shared<T>(typed);
        copy->replicas = replicas;
        return copy;
    });
}

std::int32_t scaled(CountOrPercent amount, std::int32_t total, bool roundUp) {
    if (!amount.isPercent)
        return amount.value;
    const std::int64_t share = (std::int64_t{amount.value} * total + (roundUp ? 99 : 0)) / 100;
    return static_cast<std::int32_t>(std::min<std::int64_t>(share, std::numeric_limits<std::int32_t>::max()));
}

} // namespace schedlab
