// The objects whose controllers make pods.
#pragma once

#include "core/api/policy.h"
#include "core/api/refusal.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

/// The most pods that one workload may ask for: as many as the largest supported cluster holds.
inline constexpr std::int32_t maxReplicas = 150'000;

namespace names {

inline const Symbol podTemplateHashLabel{"pod-template-hash"};
inline const Symbol revisionHashLabel{"controller-revision-hash"};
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
    /// Equal for templates that an API server would store alike, their pod-template-hash label aside.
    std::uint64_t fingerprint = 0;
    std::vector<Symbol> finalizers;
};

/// What all workloads share.
struct WorkloadSpec {
    /// Empty for a Job whose selector the API server would make, and for a CronJob.
    LabelSelector selector;
    PodTemplate podTemplate;
    /// A Job's `parallelism`. Means nothing for a DaemonSet.
    std::int32_t replicas = 1;
    std::int32_t minReadySeconds = 0;
    /// Status: why its controller could not make the last pod that it lacks. A Deployment's is on its ReplicaSet.
    RefusalPtr refusal;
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

/// What a ControllerRevision holds.
struct TemplateRevision {
    /// The value of the controller-revision-hash label.
    Symbol hash;
    std::shared_ptr<const PodTemplate> podTemplate;
};

/// The status by which a StatefulSet or a DaemonSet tells its old pods from its new ones.
struct RevisionHistory {
    /// That of the present template.
    Symbol updateRevision;
    /// Those that the run has met. Empty in the input.
    std::vector<TemplateRevision> revisions;

    /// A pod that was written without the label is of the first revision.
    Symbol revisionOf(const Pod& pod) const;
    bool isUpdated(const Pod& pod) const { return updateRevision.empty() || revisionOf(pod) == updateRevision; }
};

struct StatefulSet : ObjectOf<Kind::StatefulSet>, WorkloadSpec, RevisionHistory {
    /// podManagementPolicy is Parallel, not OrderedReady.
    bool parallel = false;
    std::int32_t firstOrdinal = 0;
    /// The update strategy is OnDelete, not RollingUpdate.
    bool onDelete = false;
    /// None when the strategy has a type but no `rollingUpdate`.
    std::optional<std::int32_t> partition = 0;
    bool hasMaxUnavailable = false;
    std::vector<std::shared_ptr<const PersistentVolumeClaim>> volumeClaimTemplates;
    /// persistentVolumeClaimRetentionPolicy says Delete.
    bool deleteClaimsWhenScaled = false;
    bool deleteClaimsWhenDeleted = false;
    /// Status: the revision of the last rollout that finished.
    Symbol currentRevision;

    /// N, for a pod named `NAME-N`.
    std::optional<std::int64_t> ordinalOf(Symbol pod) const;
    /// A rolling update replaces the pods from this ordinal on.
    std::int64_t firstRolledOrdinal() const { return std::int64_t{firstOrdinal} + partition.value_or(0); }
};

struct DaemonSet : ObjectOf<Kind::DaemonSet>, WorkloadSpec, RevisionHistory {
    /// The update strategy is OnDelete, not RollingUpdate.
    bool onDelete = false;
    CountOrPercent maxSurge{0, false};
    CountOrPercent maxUnavailable{1, false};
};

/// Both ends count.
struct IndexRange {
    std::int32_t first = 0;
    std::int32_t last = 0;
    bool operator==(const IndexRange&) const = default;
};

/// Completion indexes, as ranges in rising order that do not touch.
class IndexSet {
public:
    void add(IndexRange range);
    /// Null when the index is not in the set.
    const IndexRange* rangeWith(std::int64_t index) const;
    std::int64_t size() const;
    /// How many indexes both sets hold.
    std::int64_t countShared(const IndexSet& other) const;
    bool operator==(const IndexSet&) const = default;

private:
    std::vector<IndexRange> m_ranges;
};

/// A rule of a podFailurePolicy. It has either exit codes or conditions.
struct PodFailureRule {
    enum class Action { FailJob, FailIndex, Ignore, Count };
    Action action = Action::Count;
    std::vector<std::int32_t> exitCodes;
    /// The operator is NotIn.
    bool excludesExitCodes = false;
    /// Each condition's type, and whether its status must be True.
    std::vector<std::pair<Symbol, bool>> conditions;
};

/// A rule of a successPolicy.
struct JobSuccessRule {
    std::optional<IndexSet> indexes;
    std::optional<std::int32_t> count;
};

struct JobSpec : WorkloadSpec {
    std::optional<std::int32_t> completions;
    /// completionMode is Indexed.
    bool indexed = false;
    bool suspend = false;
    bool manualSelector = false;
    /// podReplacementPolicy is Failed: a pod is replaced only once it has stopped.
    bool replaceOnlyWhenGone = false;
    /// How many pods may fail, or be evicted, before the Job does.
    std::int32_t backoffLimit = 6;
    std::optional<std::int32_t> backoffLimitPerIndex;
    std::optional<std::int32_t> maxFailedIndexes;
    std::optional<std::int64_t> activeDeadlineSeconds;
    std::vector<PodFailureRule> failurePolicy;
    std::vector<JobSuccessRule> successPolicy;
    /// managedBy names a controller other than Kubernetes' own.
    bool managedElsewhere = false;
};

struct JobStatus {
    /// A condition says that it is, or is about to be, complete or failed.
    bool ended = false;
    /// The reason of that condition, when it failed: `BackoffLimitExceeded`, `DeadlineExceeded` and so on.
    Symbol failure;
    std::int32_t succeeded = 0;
    std::int32_t failed = 0;
    IndexSet completedIndexes;
    IndexSet failedIndexes;
    std::optional<Timestamp> startTime;
    bool operator==(const JobStatus&) const = default;
};

struct Job : ObjectOf<Kind::Job>, JobSpec {
    JobStatus status;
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
/// A pod's spec, or that of a workload's template; null for any other object.
const PodSpec* podSpecIn(const Object& object);

/// Copies of a workload with one thing changed.
ObjectPtr withReplicas(const Object& workload, std::int32_t replicas);
ObjectPtr withRefusal(const Object& workload, RefusalPtr refusal);

/// What the API server stores when `after` is written over the workload `before`: the status stays.
ObjectPtr withStatusOf(const Object& before, ObjectPtr after);

/// How many pods a Job keeps running, when it has `active` now.
std::int64_t wantedPods(const JobSpec& job, const JobStatus& status, std::int64_t active);

/// N, when the name is `PREFIX-N`.
std::optional<std::int64_t> ordinalIn(std::string_view name, std::string_view prefix);

/// The count, or that share of `total`.
std::int32_t scaled(CountOrPercent amount, std::int32_t total, bool roundUp);

} // namespace schedlab
