// The objects whose controllers make pods.
#pragma once

#include "core/api/policy.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

/// The most pods that one workload may ask for: as many as the largest supported cluster holds.
inline constexpr std::int32_t maxReplicas = 150'000;

namespace names {

inline const Symbol podTemplateHashLabel{"pod-template-hash"};
inline const Symbol revisionAnnotation{"deployment.kubernetes.io/revision"};
inline const Symbol deletionCostAnnotation{"controller.kubernetes.io/pod-deletion-cost"};
/// A label, and before Kubernetes 1.28 only an annotation.
inline const Symbol completionIndex{"batch.kubernetes.io/job-completion-index"};

} // namespace names

/// Before admission: a pod made from it gets its defaults as any new pod does.
struct PodTemplate {
    Labels labels;
    Labels annotations;
    PodSpec spec;
    /// Equal for templates that are written alike, their pod-template-hash label aside.
    std::uint64_t fingerprint = 0;
};

/// What all workloads share.
struct WorkloadSpec {
    /// Empty for a Job whose selector the API server would make, and for a CronJob.
    LabelSelector selector;
    PodTemplate podTemplate;
    /// A Job's `parallelism`. Means nothing for a DaemonSet.
    std::int32_t replicas = 1;
    /// The message of a ReplicaFailure condition: why the cluster refuses its pods, such as a quota.
    std::string creationFailure;
};

struct ReplicaSet : ObjectOf<Kind::ReplicaSet>, WorkloadSpec {};

struct ReplicationController : ObjectOf<Kind::ReplicationController>, WorkloadSpec {};

struct Deployment : ObjectOf<Kind::Deployment>, WorkloadSpec {
    bool paused = false;
    /// The strategy is Recreate, not RollingUpdate.
    bool recreate = false;
    CountOrPercent maxSurge{25, true};
    CountOrPercent maxUnavailable{25, true};
};

struct StatefulSet : ObjectOf<Kind::StatefulSet>, WorkloadSpec {
    /// podManagementPolicy is Parallel, not OrderedReady.
    bool parallel = false;
    std::int32_t firstOrdinal = 0;
    std::vector<std::shared_ptr<const PersistentVolumeClaim>> volumeClaimTemplates;
    /// persistentVolumeClaimRetentionPolicy says Delete.
    bool deleteClaimsWhenScaled = false;
    bool deleteClaimsWhenDeleted = false;
    /// From the status: the value of the controller-revision-hash label.
    Symbol updateRevision;
};

struct DaemonSet : ObjectOf<Kind::DaemonSet>, WorkloadSpec {};

struct JobSpec : WorkloadSpec {
    std::optional<std::int32_t> completions;
    /// completionMode is Indexed.
    bool indexed = false;
    bool suspend = false;
    bool manualSelector = false;
    /// podReplacementPolicy is Failed: a pod is replaced only once it has gone.
    bool replaceOnlyWhenGone = false;
    /// How many pods may fail, or be evicted, before the Job does.
    std::int32_t backoffLimit = 6;
    /// A podFailurePolicy rule ignores the DisruptionTarget condition.
    bool ignoresDisruptions = false;
    /// managedBy names a controller other than Kubernetes' own.
    bool managedElsewhere = false;
};

/// Both ends count.
struct IndexRange {
    std::int32_t first = 0;
    std::int32_t last = 0;
};

struct Job : ObjectOf<Kind::Job>, JobSpec {
    /// From the status. A Job has ended when a condition says that it is, or is about to be, complete or failed.
    bool ended = false;
    std::int32_t succeeded = 0;
    std::int32_t failed = 0;
    /// The indexes that completed, or failed for good.
    std::vector<IndexRange> endedIndexes;
};

struct CronJob : ObjectOf<Kind::CronJob>, JobSpec {
    /// The CronJob's own `suspend`; JobSpec::suspend is that of its Jobs.
    bool scheduleSuspended = false;
    /// Its status has a lastScheduleTime.
    bool hasRun = false;
    Labels jobLabels;
};

/// Null unless the object is of one of the seven kinds above.
const WorkloadSpec* workloadSpec(const Object& object);

/// A copy of a workload with another number of replicas.
ObjectPtr withReplicas(const Object& workload, std::int32_t replicas);

/// The count, or that share of `total`.
std::int32_t scaled(CountOrPercent amount, std::int32_t total, bool roundUp);

} // namespace schedlab
