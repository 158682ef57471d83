#include "core/simulation/controllers/workloads/job_progress.h"

#include "core/base/one_of.h"
#include "core/simulation/controllers/pod_lifecycle.h"

#include <charconv>

namespace schedlab {
namespace {

using FailureAction = PodFailureRule::Action;

std::optional<std::int32_t> numberIn(Symbol symbol) {
    const std::string& text = symbol.str();
    std::int32_t number = 0;
    const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return isNumber && number >= 0 ? std::optional(number) : std::nullopt;
}

/// Whether the Job is done with this pod. One that is terminating has failed already, unless the Job waits for it.
bool hasEndedFor(const Job& job, const PodRecord& record) {
    return !record.info || record.stage == PodStage::Finished ||
           (record.info->isTerminating() && !job.replaceOnlyWhenGone);
}

bool matchesFailure(const PodFailureRule& rule, const Pod& pod, std::optional<std::int32_t> exitCode) {
    if (rule.conditions.empty())
        return exitCode.value_or(0) != 0 &&
               (std::ranges::count(rule.exitCodes, *exitCode) > 0) != rule.excludesExitCodes;
    return std::ranges::any_of(rule.conditions, [&](const std::pair<Symbol, bool>& condition) {
        const auto& [type, isTrue] = condition;
        if (type.str() == "DisruptionTarget")
            return isTrue && pod.status.isDisrupted();
        return !isTrue && exitCode && isOneOf(type.str(), {"Ready", "ContainersReady"});
    });
}

} // namespace

std::optional<std::int32_t> completionIndexOf(const Pod& pod) {
    const Symbol label = pod.meta.labels.get(names::completionIndex);
    return numberIn(label.empty() ? pod.meta.annotations.get(names::completionIndex) : label);
}

void JobProgress::Backoff::noteFailure(Duration now) {
    constexpr std::chrono::seconds first(10);
    constexpr std::chrono::seconds longest(600);
    until = now + std::min(first * (1 << std::min(failuresInARow++, 6)), longest);
}

JobProgress::JobProgress(World& world, const Job& job, const std::vector<PodIndex>& pods)
    : m_world(world), m_status(job.status) {
    static const Symbol failureCount("batch.kubernetes.io/job-index-failure-count");
    if (m_status.startTime)
        m_startedAt = std::min(world.timeOf(*m_status.startTime), world.now());
    std::int32_t succeeded = 0;
    std::int32_t failed = 0;
    for (const PodIndex index : pods) {
        const PodRecord& record = world.cluster().pod(index);
        const Pod& pod = *record.info->pod;
        track(index, record);
        // Such a pod is left from an earlier Job of the same name.
        if (job.meta.uid.empty() && pod.meta.deletionTimestamp)
            dismiss(index);
        else if (pod.status.crashing)
            world.reportOnce(
                "crashing Job",
                {Severity::Warning, pod.location, "",
                 fmt::format("pod {} keeps failing to start or to run; here that never ends its Job, or any "
                             "other, though restarts count against backoffLimit",
                             pod.meta.key())});
        succeeded += pod.status.phase == PodPhase::Succeeded ? 1 : 0;
        failed += pod.status.phase == PodPhase::Failed ? 1 : 0;
        const std::optional<std::int32_t> completion = job.indexed ? completionIndexOf(pod) : std::nullopt;
        if (completion && pod.status.phase == PodPhase::Succeeded)
            m_status.completedIndexes.add({*completion, *completion});
        if (const auto earlier = numberIn(pod.meta.annotations.get(failureCount)); completion && earlier) {
            std::int64_t& failures = m_indexes[*completion].failures;
            failures = std::max(failures, std::int64_t{*earlier} + (hasEndedFor(job, record) ? 1 : 0));
        }
    }
    m_status.succeeded = std::max(m_status.succeeded, succeeded);
    // A cluster has counted its own failed pods, and knows which of them a policy excused.
    if (job.meta.uid.empty())
        m_status.failed = std::max(m_status.failed, failed);
}

void JobProgress::add(PodIndex pod) {
    track(pod, m_world.cluster().pod(pod));
}

void JobProgress::track(PodIndex pod, const PodRecord& record) {
    m_active.erase(pod);
    m_stopping.erase(pod);
    if (record.info && record.stage != PodStage::Finished)
        (record.info->isTerminating() ? m_stopping : m_active).insert(pod);
}

void JobProgress::podChanged(const Job& job, const PodChange& change) {
    track(change.pod, m_world.cluster().pod(change.pod));
    if (hasEndedFor(job, change.before) || !hasEndedFor(job, change.after) || m_dismissed.erase(change.pod) > 0)
        return;
    const Pod& pod = *(change.after.info ? change.after : change.before).info->pod;
    const bool wasStopped = !change.after.info && change.before.stage == PodStage::Bound;
    if (pod.status.phase == PodPhase::Succeeded)
        countSuccess(job, pod);
    else
        countFailure(job, pod, wasStopped ? terminatedExitCode : pod.status.exitCode);
}

void JobProgress::countSuccess(const Job& job, const Pod& pod) {
    m_backoff = {};
    if (job.indexed) {
        const std::optional<std::int32_t> index = completionIndexOf(pod);
        if (!index || m_status.completedIndexes.rangeWith(*index))
            return;
        m_status.completedIndexes.add({*index, *index});
    }
    ++m_status.succeeded;
}

void JobProgress::countFailure(const Job& job, const Pod& pod, std::optional<std::int32_t> exitCode) {
    const auto rule = std::ranges::find_if(job.failurePolicy, [&](const PodFailureRule& each) {
        if (each.conditions.empty() && exitCode)
            m_world.reportOnce("exit code",
                               {Severity::Warning, job.location, "spec.podFailurePolicy",
                                fmt::format("a rule of Job {} depends on the exit code of a pod that is stopped; here "
                                            "every such pod exits with {}, as on SIGTERM",
                                            job.meta.key(), terminatedExitCode)});
        return matchesFailure(each, pod, exitCode);
    });
    const FailureAction action = rule == job.failurePolicy.end() ? FailureAction::Count : rule->action;
    const bool counts = action != FailureAction::Ignore;
    m_status.failed += counts ? 1 : 0;
    m_isFailedByPolicy |= action == FailureAction::FailJob;
    const std::optional<std::int32_t> index = job.backoffLimitPerIndex ? completionIndexOf(pod) : std::nullopt;
    if (!index) {
        m_backoff.noteFailure(m_world.now());
        return;
    }
    IndexHistory& history = m_indexes[*index];
    history.backoff.noteFailure(m_world.now());
    history.failures += counts ? 1 : 0;
    if (counts && (action == FailureAction::FailIndex || history.failures > *job.backoffLimitPerIndex))
        m_status.failedIndexes.add({*index, *index});
}

void JobProgress::judge(const Job& job) {
    if (job.suspend) {
        m_startedAt.reset();
    } else if (!m_startedAt) {
        m_startedAt = m_world.now();
        m_status.startTime = m_world.date();
    }
    if (m_status.ended)
        return;
    m_status.failure = failureReason(job);
    m_status.ended = !m_status.failure.empty() || hasSucceeded(job);
}

Symbol JobProgress::failureReason(const Job& job) const {
    const std::int64_t failedIndexes = m_status.failedIndexes.size();
    if (m_isFailedByPolicy)
        return Symbol("PodFailurePolicy");
    if (m_status.failed > job.backoffLimit)
        return Symbol("BackoffLimitExceeded");
    if (const std::optional<Duration> due = deadline(job); due && m_world.now() >= *due)
        return Symbol("DeadlineExceeded");
    if (job.maxFailedIndexes && failedIndexes > *job.maxFailedIndexes)
        return Symbol("MaxFailedIndexesExceeded");
    if (failedIndexes > 0 && failedIndexes + m_status.succeeded >= job.completions)
        return Symbol("FailedIndexes");
    return {};
}

bool JobProgress::hasSucceeded(const Job& job) const {
    const auto isMet = [this](const JobSuccessRule& rule) {
        const IndexSet& completed = m_status.completedIndexes;
        const std::int64_t done = rule.indexes ? completed.countShared(*rule.indexes) : completed.size();
        return done > 0 && done >= (rule.count ? *rule.count : rule.indexes->size());
    };
    return std::ranges::any_of(job.successPolicy, isMet) ||
           (m_active.empty() && m_status.succeeded >= job.completions.value_or(1));
}

std::optional<Duration> JobProgress::deadline(const Job& job) const {
    if (!m_startedAt || !job.activeDeadlineSeconds)
        return {};
    return *m_startedAt + boundedSeconds(*job.activeDeadlineSeconds);
}

Duration JobProgress::backoffUntil(std::int32_t index) const {
    const auto history = m_indexes.find(index);
    return history == m_indexes.end() ? Duration::zero() : history->second.backoff.until;
}

} // namespace schedlab
