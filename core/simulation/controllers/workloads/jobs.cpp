#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <charconv>
#include <unordered_set>

namespace schedlab {
namespace {

/// Where a real name has the minutes from 1970 to the scheduled time.
constexpr std::string_view cronJobSuffix = "-30000000";

struct JobProgress {
    std::vector<PodIndex> active;
    std::int64_t terminating = 0;
    std::int64_t succeeded = 0;
    std::int64_t failed = 0;
    /// Of an indexed Job: those that need no new pod.
    std::unordered_set<std::int32_t> takenIndexes;
};

std::optional<std::int32_t> completionIndexOf(const Pod& pod) {
    const Symbol label = pod.meta.labels.get(names::completionIndex);
    const std::string& text = (label.empty() ? pod.meta.annotations.get(names::completionIndex) : label).str();
    std::int32_t index = 0;
    const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), index).ec == std::errc();
    return isNumber ? std::optional(index) : std::nullopt;
}

JobProgress progressOf(WorkloadSync& sync, const Job& job) {
    JobProgress progress;
    for (const PodIndex index : sync.ownership().podsOf(job.ref())) {
        const PodRecord& record = sync.cluster().pod(index);
        const Pod& pod = *record.info->pod;
        if (pod.status.phase == PodPhase::Failed) {
            ++progress.failed;
            continue;
        }
        if (pod.status.phase == PodPhase::Succeeded)
            ++progress.succeeded;
        else if (isActive(record))
            progress.active.push_back(index);
        else if (job.replaceOnlyWhenGone)
            ++progress.terminating;
        else
            continue;
        if (const auto completion = completionIndexOf(pod))
            progress.takenIndexes.insert(*completion);
    }
    progress.succeeded = std::max<std::int64_t>(progress.succeeded, job.status.succeeded);
    // A cluster has counted its own failed pods, and knows which of them a policy excused.
    progress.failed =
        (job.meta.uid.empty() ? std::max<std::int64_t>(progress.failed, job.status.failed) : job.status.failed) +
        sync.memory(job.ref()).failures;
    return progress;
}

std::int64_t wantedActive(const Job& job, const JobProgress& progress) {
    if (job.suspend || progress.failed > job.backoffLimit)
        return 0;
    if (job.completions)
        return std::clamp<std::int64_t>(*job.completions - progress.succeeded, 0, job.replicas);
    // In a work queue, the first success means that no more pods are needed.
    return progress.succeeded > 0 ? std::ssize(progress.active) : job.replicas;
}

PodPtr jobPattern(const Job& job) {
    const std::shared_ptr<Pod> pod = podFromTemplate(job);
    if (!job.manualSelector)
        for (const auto& [key, value] :
             {std::pair("batch.kubernetes.io/controller-uid", uidOf(job)), std::pair("controller-uid", uidOf(job)),
              std::pair("batch.kubernetes.io/job-name", job.meta.name), std::pair("job-name", job.meta.name)})
            if (!pod->meta.labels.contains(Symbol(key)))
                pod->meta.labels[Symbol(key)] = value;
    return pod;
}

/// The first index from `index` on that needs a pod.
std::int64_t nextOpenIndex(const Job& job, const JobProgress& progress, std::int64_t index) {
    for (;;) {
        if (const IndexRange* ended = job.status.completedIndexes.rangeWith(index))
            index = std::int64_t{ended->last} + 1;
        else if (progress.takenIndexes.contains(static_cast<std::int32_t>(index)))
            ++index;
        else
            return index;
    }
}

void createJobPods(WorkloadSync& sync, const Job& job, const JobProgress& progress, std::int64_t count) {
    const PodPtr pattern = jobPattern(job);
    for (std::int64_t index = 0; count > 0; --count, ++index) {
        auto pod = std::make_shared<Pod>(*pattern);
        std::string prefix = job.meta.name.str() + '-';
        if (job.indexed) {
            index = nextOpenIndex(job, progress, index);
            if (index >= job.completions.value_or(0))
                return;
            pod->meta.labels[names::completionIndex] = Symbol(std::to_string(index));
            prefix += fmt::format("{}-", index);
        }
        pod->meta.name = sync.freePodName(job, prefix);
        if (!sync.create(std::move(pod)))
            return;
    }
}

} // namespace

void syncJob(WorkloadSync& sync, const Job& job) {
    if (job.status.ended || job.managedElsewhere)
        return;
    WorkloadMemory& memory = sync.memory(job.ref());
    const JobProgress progress = progressOf(sync, job);
    if (progress.failed > job.backoffLimit)
        sync.notice(job, fmt::format("has failed, as it has lost more pods than its backoffLimit of {}; an evicted pod "
                                     "counts unless a podFailurePolicy ignores DisruptionTarget",
                                     job.backoffLimit));
    else if (job.suspend && job.meta.uid.empty())
        sync.notice(job, "is suspended, so it makes no pods");

    const std::int64_t lacking = wantedActive(job, progress) - std::ssize(progress.active);
    if (lacking < 0) {
        for (const PodIndex pod : sync.deleteSurplus(job, progress.active, -lacking))
            memory.dismissed.insert(pod);
    } else if (lacking > progress.terminating && sync.world().now() >= memory.backoffUntil &&
               sync.mayCreate(job, lacking - progress.terminating)) {
        createJobPods(sync, job, progress, lacking - progress.terminating);
    }
}

void noteLostJobPod(WorkloadSync& sync, const Job& job, const PodChange& change) {
    constexpr std::chrono::seconds firstBackoff(10);
    constexpr std::chrono::seconds longestBackoff(600);
    WorkloadMemory& memory = sync.memory(job.ref());
    if (memory.dismissed.contains(change.pod) || !job.failurePolicy.empty())
        return;
    const int doublings = std::min(memory.failures++, 6);
    memory.backoffUntil = sync.world().now() + std::min(firstBackoff * (1 << doublings), longestBackoff);
}

void syncCronJob(WorkloadSync& sync, const CronJob& cronJob) {
    // In a dump, the Jobs that are there are all that there is.
    const bool hasHadItsRun = cronJob.hasRun || !cronJob.meta.uid.empty() || sync.memory(cronJob.ref()).hasRun ||
                              !sync.ownership().childrenOf(cronJob.ref()).empty() ||
                              !sync.ownership().podsOf(cronJob.ref()).empty();
    if (hasHadItsRun)
        return;
    if (cronJob.scheduleSuspended) {
        sync.notice(cronJob, "is suspended, so it makes no pods");
        return;
    }
    auto job = std::make_shared<Job>();
    static_cast<JobSpec&>(*job) = cronJob;
    job->location = cronJob.location;
    job->meta.ns = cronJob.meta.ns;
    job->meta.name = Symbol(fmt::format("{}{}", cronJob.meta.name, cronJobSuffix));
    job->meta.labels = cronJob.jobLabels;
    job->meta.owners = {controllerReference(cronJob)};
    sync.memory(cronJob.ref()).hasRun = true;
    if (sync.cluster().find(job->ref()))
        return;
    sync.putChild(job);
    syncJob(sync, *job);
}

void noteRunOfCronJob(WorkloadSync& sync, const ObjectRef& missingJob) {
    const std::string& name = missingJob.name.str();
    sync.memory({Kind::CronJob, missingJob.ns, Symbol(name.substr(0, name.rfind('-')))}).hasRun = true;
}

} // namespace schedlab
