#include "core/api/decode/job_kinds.h"

#include "core/api/decode/common.h"
#include "core/api/decode/selectors.h"
#include "core/api/decode/workload_kinds.h"

#include <charconv>

namespace schedlab {
namespace {

/// Reads `1,3-5,7`.
IndexSet decodeIndexSet(const Field& field) {
    IndexSet indexes;
    const std::string_view text = field.text();
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end; at += at == end ? 0 : 1) {
        IndexRange range;
        std::from_chars_result read = std::from_chars(at, end, range.first);
        range.last = range.first;
        if (read.ec == std::errc() && read.ptr != end && *read.ptr == '-')
            read = std::from_chars(read.ptr + 1, end, range.last);
        at = read.ptr;
        if (read.ec != std::errc() || (at != end && *at != ',') || range.first < 0 || range.last < range.first) {
            field.error("is not a list of indexes such as 1,3-5,7");
            break;
        }
        indexes.add(range);
    }
    return indexes;
}

PodFailureRule decodePodFailureRule(const Field& field, const JobSpec& job) {
    using Action = PodFailureRule::Action;
    field.allow({"action", "onExitCodes", "onPodConditions", "name"});
    PodFailureRule rule;
    rule.action =
        field["action"].required().choice<Action>({"FailJob", "FailIndex", "Ignore", "Count"}).value_or(Action::Count);
    if (rule.action == Action::FailIndex && !job.backoffLimitPerIndex)
        field["action"].error("FailIndex needs backoffLimitPerIndex");
    if (const Field codes = field["onExitCodes"].allow({"containerName", "operator", "values"})) {
        rule.excludesExitCodes = codes["operator"].required().oneOf({"In", "NotIn"}) == 1U;
        rule.exitCodes = codes["values"].required().list([](const Field& code) { return code.int32(); });
    }
    for (const Field condition : field["onPodConditions"].items()) {
        condition.allow({"type", "status"});
        rule.conditions.emplace_back(condition["type"].required().symbol(), condition["status"].text("True") == "True");
    }
    if (static_cast<bool>(field["onExitCodes"]) != rule.conditions.empty())
        field.error("needs exactly one of onExitCodes and onPodConditions");
    return rule;
}

JobSuccessRule decodeJobSuccessRule(const Field& field) {
    field.allow({"succeededIndexes", "succeededCount"});
    JobSuccessRule rule;
    if (field["succeededIndexes"])
        rule.indexes = decodeIndexSet(field["succeededIndexes"]);
    rule.count = field["succeededCount"].optionalInt32(0);
    if (!rule.indexes && !rule.count)
        field.error("needs succeededIndexes or succeededCount");
    return rule;
}

void decodeJobLimits(const Field& spec, JobSpec& job) {
    job.backoffLimitPerIndex = spec["backoffLimitPerIndex"].optionalInt32(0);
    job.backoffLimit = spec["backoffLimit"].optionalInt32(0).value_or(
        job.backoffLimitPerIndex ? std::numeric_limits<std::int32_t>::max() : job.backoffLimit);
    job.maxFailedIndexes = spec["maxFailedIndexes"].optionalInt32(0);
    if (job.maxFailedIndexes && !job.backoffLimitPerIndex)
        spec["maxFailedIndexes"].error("needs backoffLimitPerIndex");
    for (const char* key : {"backoffLimitPerIndex", "successPolicy"})
        if (spec[key] && !job.indexed)
            spec[key].error("needs `completionMode: Indexed`");
    job.activeDeadlineSeconds = spec["activeDeadlineSeconds"].optionalInt64(0);
    job.failurePolicy = spec["podFailurePolicy"].allow({"rules"})["rules"].list(
        [&](const Field& rule) { return decodePodFailureRule(rule, job); });
    job.successPolicy = spec["successPolicy"].allow({"rules"})["rules"].list(decodeJobSuccessRule);
    job.replaceOnlyWhenGone =
        spec["podReplacementPolicy"].oneOf({"TerminatingOrFailed", "Failed"}) == 1U || spec["podFailurePolicy"];
}

void decodeJobSpec(const Field& spec, JobSpec& job) {
    spec.required().allow({"template", "parallelism", "completions", "backoffLimit", "completionMode", "suspend",
                           "selector", "manualSelector", "podReplacementPolicy", "activeDeadlineSeconds",
                           "backoffLimitPerIndex", "managedBy", "maxFailedIndexes", "podFailurePolicy", "successPolicy",
                           "ttlSecondsAfterFinished"});
    job.podTemplate = decodePodTemplate(spec["template"]);
    const Field restartPolicy = spec["template"]["spec"]["restartPolicy"];
    if (spec["template"]["spec"] && restartPolicy.text() != "Never" && restartPolicy.text() != "OnFailure")
        restartPolicy.error("a Job's pods need `restartPolicy: Never` or `restartPolicy: OnFailure`");

    job.replicas = decodeReplicas(spec["parallelism"]);
    job.completions = spec["completions"].optionalInt32(0);
    if (!job.completions && !spec["parallelism"])
        job.completions = 1;
    job.indexed = spec["completionMode"].oneOf({"NonIndexed", "Indexed"}) == 1U;
    if (job.indexed && !job.completions)
        spec["completions"].error("is required with `completionMode: Indexed`");
    job.suspend = spec["suspend"].boolean();
    decodeJobLimits(spec, job);
    job.managedElsewhere = spec["managedBy"].text("kubernetes.io/job-controller") != "kubernetes.io/job-controller";
    if (job.managedElsewhere && !isStored(spec))
        spec["managedBy"].notice("another controller runs this Job, so it makes no pods here");

    job.manualSelector = spec["manualSelector"].boolean();
    job.selector = decodeLabelSelector(job.manualSelector ? spec["selector"].required() : spec["selector"])
                       .value_or(LabelSelector());
    checkSelectorMatches(spec, job);
}

JobStatus decodeJobStatus(const Field& field) {
    const auto count = [&](std::string_view key) {
        return field[key].optionalInt32(0, 2'000'000'000).value_or(0) +
               static_cast<std::int32_t>(field["uncountedTerminatedPods"][key].items().size());
    };
    JobStatus status;
    status.succeeded = count("succeeded");
    status.failed = count("failed");
    status.completedIndexes = decodeIndexSet(field["completedIndexes"]);
    status.failedIndexes = decodeIndexSet(field["failedIndexes"]);
    status.startTime = decodeTimestamp(field["startTime"]);
    status.ended = static_cast<bool>(field["completionTime"]);
    for (const Field condition : field["conditions"].items()) {
        if (condition["status"].text() != "True")
            continue;
        const std::string_view type = condition["type"].text();
        if (type == "Failed" || type == "FailureTarget")
            status.failure = condition["reason"].symbol(Symbol("Failed"));
        status.ended |= !status.failure.empty() || type == "Complete" || type == "SuccessCriteriaMet";
    }
    return status;
}

} // namespace

void decodeJob(const Field& object, Job& job) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    decodeJobSpec(object["spec"], job);
    job.status = decodeJobStatus(object["status"]);
}

void decodeCronJob(const Field& object, CronJob& cronJob) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    const Field spec = object["spec"].required().allow({"schedule", "jobTemplate", "suspend", "concurrencyPolicy",
                                                        "successfulJobsHistoryLimit", "failedJobsHistoryLimit",
                                                        "startingDeadlineSeconds", "timeZone"});
    spec["schedule"].required().text();
    cronJob.scheduleSuspended = spec["suspend"].boolean();
    cronJob.hasRun = static_cast<bool>(object["status"]["lastScheduleTime"]);
    const Field jobTemplate = spec["jobTemplate"].required().allow({"metadata", "spec"});
    cronJob.jobLabels = decodeMetadata(jobTemplate["metadata"]).labels;
    decodeJobSpec(jobTemplate["spec"], cronJob);
}

} // namespace schedlab
