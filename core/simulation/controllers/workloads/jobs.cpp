#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <unordered_set>

namespace schedlab {
namespace {

/// Where a real name has the minutes from 1970 to the scheduled time.
constexpr std::string_view cronJobSuffix = "-30000000";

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

/// One sync of one Job.
class JobSync {
public:
    JobSync(WorkloadSync& sync, const Job& job, JobProgress& progress)
        : m_sync(sync), m_job(job), m_progress(progress), m_status(progress.status()) {}

    void run() {
        m_progress.judge(m_job);
        if (m_status != m_job.status) {
            auto updated = std::make_shared<Job>(m_job);
            updated->status = m_status;
            m_sync.put(updated);
        }
        if (m_status.ended) {
            end();
            return;
        }
        if (const std::optional<Duration> deadline = m_progress.deadline(m_job))
            m_sync.syncAt(m_job.ref(), *deadline);
        if (m_job.suspend && m_job.meta.uid.empty())
            m_sync.notice(m_job, "is suspended, so it makes no pods");
        const std::int64_t active = std::ssize(m_progress.active());
        const std::int64_t lacking = wantedPods(m_job, m_status, active) - active;
        if (lacking < 0)
            dismiss(static_cast<std::size_t>(-lacking));
        else
            makePods(lacking - (m_job.replaceOnlyWhenGone ? std::ssize(m_progress.stopping()) : 0));
    }

private:
    void end() {
        if (m_status.failure.str() == "BackoffLimitExceeded")
            m_sync.world().reportOnce(
                "backoffLimit",
                {Severity::Notice, m_job.location, "",
                 fmt::format("Job {} has failed, as it has lost more pods than its backoffLimit of {}; an evicted pod "
                             "counts unless a podFailurePolicy ignores DisruptionTarget",
                             m_job.meta.key(), m_job.backoffLimit)});
        for (const PodIndex pod : m_progress.active())
            m_sync.world().deletePod(pod);
    }

    void dismiss(std::size_t count) {
        for (const PodIndex pod : m_sync.census().leastValuable(m_job.ref(), count))
            if (m_sync.deletePod(m_job, pod))
                m_progress.dismiss(pod);
    }

    /// False, with the next sync planned, while that time has yet to come.
    bool hasCome(Duration time) {
        if (time > m_sync.world().now())
            m_sync.syncAt(m_job.ref(), time);
        return time <= m_sync.world().now();
    }

    void makePods(std::int64_t count) {
        if (count <= 0 || !hasCome(m_progress.backoffUntil()) ||
            !m_sync.mayCreate(m_job, static_cast<std::size_t>(count)))
            return;
        const PodPtr pattern = jobPattern(m_job);
        if (!m_job.indexed) {
            while (count > 0 && makePod(*pattern, {}))
                --count;
            return;
        }
        for (const std::int32_t index : firstOpenIndexes(static_cast<std::size_t>(count)))
            if (hasCome(m_progress.backoffUntil(index)) && !makePod(*pattern, index))
                return;
    }

    std::vector<std::int32_t> firstOpenIndexes(std::size_t count) const {
        std::unordered_set<std::optional<std::int32_t>> taken;
        const auto take = [&](const std::set<PodIndex>& pods) {
            for (const PodIndex pod : pods)
                if (const PodInfoPtr& info = m_sync.cluster().pod(pod).info)
                    taken.insert(completionIndexOf(*info->pod));
        };
        take(m_progress.active());
        if (m_job.replaceOnlyWhenGone)
            take(m_progress.stopping());
        std::vector<std::int32_t> open;
        for (std::int64_t index = 0; open.size() < count && index < m_job.completions; ++index) {
            const IndexRange* completed = m_status.completedIndexes.rangeWith(index);
            if (const IndexRange* ended = completed ? completed : m_status.failedIndexes.rangeWith(index))
                index = ended->last;
            else if (!taken.contains(static_cast<std::int32_t>(index)))
                open.push_back(static_cast<std::int32_t>(index));
        }
        return open;
    }

    bool makePod(const Pod& pattern, std::optional<std::int32_t> index) {
        auto pod = std::make_shared<Pod>(pattern);
        std::string prefix = m_job.meta.name.str() + '-';
        if (index) {
            pod->meta.labels[names::completionIndex] = Symbol(std::to_string(*index));
            prefix += fmt::format("{}-", *index);
        }
        pod->meta.name = m_sync.freePodName(m_job, prefix);
        const PodIndex made = m_sync.create(m_job, std::move(pod));
        if (made != noPod)
            m_progress.add(made);
        return made != noPod;
    }

    WorkloadSync& m_sync;
    const Job& m_job;
    JobProgress& m_progress;
    const JobStatus& m_status;
};

} // namespace

void syncJob(WorkloadSync& sync, const Job& job) {
    if (job.status.ended || job.managedElsewhere)
        return;
    if (!sync.jobs().contains(job.ref()))
        sync.jobs().try_emplace(job.ref(), sync.world(), job, sync.ownership().podsOf(job.ref()));
    JobSync(sync, job, sync.jobs().at(job.ref())).run();
    sync.publishRefusal(job.ref());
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
    sync.put(job);
    syncJob(sync, *job);
}

void noteRunOfCronJob(WorkloadSync& sync, const ObjectRef& missingJob) {
    const std::string& name = missingJob.name.str();
    sync.memory({Kind::CronJob, missingJob.ns, Symbol(name.substr(0, name.rfind('-')))}).hasRun = true;
}

} // namespace schedlab
