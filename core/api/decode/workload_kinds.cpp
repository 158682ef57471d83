#include "core/api/decode/workload_kinds.h"

#include "core/api/decode/common.h"
#include "core/api/decode/pod.h"
#include "core/api/decode/selectors.h"
#include "core/api/decode/storage_kinds.h"
#include "core/base/stable_hash.h"

#include <charconv>

namespace schedlab {
namespace {

/// The order of keys does not count, and an empty value is the same as none.
std::uint64_t fingerprintOf(TreeNode node) {
    if (!node.isMap() && !node.isList())
        return node.isNull() || node.text().empty() ? 0 : stableHash(node.text());
    std::uint64_t sum = 0;
    std::uint64_t position = 0;
    for (const TreeNode child : node) {
        const std::uint64_t inner = child.key() == names::podTemplateHashLabel.str() ? 0 : fingerprintOf(child);
        if (inner != 0)
            sum += stableHash(child.key(), inner + (node.isList() ? ++position : 0));
    }
    return sum;
}

PodTemplate decodePodTemplate(const Field& field) {
    field.required().allow({"metadata", "spec"});
    if (!field)
        return {};
    ObjectMeta meta = decodeMetadata(field["metadata"]);
    return {std::move(meta.labels), std::move(meta.annotations), decodePodSpec(field["spec"].required()),
            fingerprintOf(field.node())};
}

void checkSelectorMatches(const Field& spec, const WorkloadSpec& workload) {
    if (spec["template"] && !workload.selector.matches(workload.podTemplate.labels))
        spec["template"]["metadata"]["labels"].error(
            fmt::format("the template's labels must match the selector, {}", toString(workload.selector)));
}

/// The template and status of a workload whose pods run until they are deleted.
void decodeLongRunning(const Field& object, WorkloadSpec& workload) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    const Field podTemplate = object["spec"].required()["template"];
    workload.podTemplate = decodePodTemplate(podTemplate);
    if (const Field policy = podTemplate["spec"]["restartPolicy"]; policy.text("Always") != "Always")
        policy.error("must be Always here; pods that end belong in a Job");
    for (const Field condition : object["status"]["conditions"].items())
        if (condition["type"].text() == "ReplicaFailure" && condition["status"].text() == "True" &&
            condition["reason"].text() == "FailedCreate")
            workload.creationFailure = condition["message"].string("no reason is given");
}

void decodeAppsWorkload(const Field& object, WorkloadSpec& workload) {
    decodeLongRunning(object, workload);
    const Field spec = object["spec"];
    const std::size_t problems = object.diagnostics().size();
    workload.selector = decodeLabelSelector(spec["selector"].required()).value_or(LabelSelector());
    if (workload.selector.requirements.empty() && object.diagnostics().size() == problems)
        spec["selector"].error("must select something; give matchLabels the template's labels");
    checkSelectorMatches(spec, workload);
}

void decodeDeploymentStrategy(const Field& strategy, Deployment& deployment) {
    strategy.allow({"type", "rollingUpdate"});
    deployment.recreate = strategy["type"].oneOf({"RollingUpdate", "Recreate"}) == 1U;
    const Field rolling = strategy["rollingUpdate"].allow({"maxSurge", "maxUnavailable"});
    if (deployment.recreate && rolling)
        rolling.error("cannot be set with `type: Recreate`");
    deployment.maxSurge = decodeCountOrPercent(rolling["maxSurge"]).value_or(deployment.maxSurge);
    deployment.maxUnavailable = decodeCountOrPercent(rolling["maxUnavailable"]).value_or(deployment.maxUnavailable);
    if (deployment.maxSurge.value == 0 && deployment.maxUnavailable.value == 0)
        rolling["maxUnavailable"].error("cannot be 0 while maxSurge is 0");
    if (deployment.maxUnavailable.isPercent && deployment.maxUnavailable.value > 100)
        rolling["maxUnavailable"].error("must not be more than 100%");
}

ClaimPtr decodeVolumeClaimTemplate(const Field& field) {
    field.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    auto claim = std::make_shared<PersistentVolumeClaim>();
    claim->meta = decodeMetadata(field["metadata"]);
    field["metadata"]["name"].required();
    decodeClaimSpec(field["spec"].required(), *claim);
    return claim;
}

/// Reads `1,3-5,7`.
void decodeIndexRanges(const Field& field, std::vector<IndexRange>& ranges) {
    const std::string_view text = field.text();
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end; at += at == end ? 0 : 1) {
        IndexRange range;
        std::from_chars_result read = std::from_chars(at, end, range.first);
        range.last = range.first;
        if (read.ec == std::errc() && read.ptr != end && *read.ptr == '-')
            read = std::from_chars(read.ptr + 1, end, range.last);
        at = read.ptr;
        if (read.ec != std::errc() || (at != end && *at != ',')) {
            field.error("is not a list of indexes such as 1,3-5,7");
            return;
        }
        ranges.push_back(range);
    }
}

bool ignoresDisruptions(const Field& failurePolicy) {
    for (const Field rule : failurePolicy["rules"].items())
        for (const Field condition : rule["onPodConditions"].items())
            if (condition["type"].text() == "DisruptionTarget")
                return rule["action"].text() == "Ignore";
    return false;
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
    job.backoffLimit = spec["backoffLimit"].optionalInt32(0).value_or(
        spec["backoffLimitPerIndex"] ? std::numeric_limits<std::int32_t>::max() : job.backoffLimit);
    job.ignoresDisruptions = ignoresDisruptions(spec["podFailurePolicy"]);
    job.replaceOnlyWhenGone =
        spec["podReplacementPolicy"].oneOf({"TerminatingOrFailed", "Failed"}) == 1U || spec["podFailurePolicy"];
    job.managedElsewhere = spec["managedBy"].text("kubernetes.io/job-controller") != "kubernetes.io/job-controller";
    if (job.managedElsewhere && !isStored(spec))
        spec["managedBy"].notice("another controller runs this Job, so it makes no pods here");

    job.manualSelector = spec["manualSelector"].boolean();
    job.selector = decodeLabelSelector(job.manualSelector ? spec["selector"].required() : spec["selector"])
                       .value_or(LabelSelector());
    checkSelectorMatches(spec, job);
}

} // namespace

std::int32_t decodeReplicas(const Field& field) {
    const std::int32_t replicas = field.optionalInt32(0).value_or(1);
    if (replicas > maxReplicas)
        field.error(fmt::format("is more than {}, the most pods that one workload may have here", maxReplicas));
    return std::min(replicas, maxReplicas);
}

void decodeReplicaSet(const Field& object, ReplicaSet& set) {
    decodeAppsWorkload(object, set);
    const Field spec = object["spec"].allow({"replicas", "selector", "template", "minReadySeconds"});
    set.replicas = decodeReplicas(spec["replicas"]);
}

void decodeReplicationController(const Field& object, ReplicationController& controller) {
    decodeLongRunning(object, controller);
    const Field spec = object["spec"].allow({"replicas", "selector", "template", "minReadySeconds"});
    controller.replicas = decodeReplicas(spec["replicas"]);
    if (spec["selector"]["matchLabels"].node().isMap()) {
        spec["selector"]["matchLabels"].error("a ReplicationController lists its labels straight under selector");
        return;
    }
    const Labels written = decodeLabels(spec["selector"]);
    controller.selector = LabelSelector::fromLabels(written.empty() ? controller.podTemplate.labels : written);
    if (controller.selector.requirements.empty())
        spec["selector"].error("is required, unless the template has labels");
    checkSelectorMatches(spec, controller);
}

void decodeDeployment(const Field& object, Deployment& deployment) {
    decodeAppsWorkload(object, deployment);
    const Field spec = object["spec"].allow({"replicas", "selector", "template", "strategy", "revisionHistoryLimit",
                                             "progressDeadlineSeconds", "minReadySeconds", "paused"});
    deployment.replicas = decodeReplicas(spec["replicas"]);
    deployment.paused = spec["paused"].boolean();
    decodeDeploymentStrategy(spec["strategy"], deployment);
}

void decodeStatefulSet(const Field& object, StatefulSet& set) {
    decodeAppsWorkload(object, set);
    const Field spec = object["spec"].allow({"replicas", "selector", "template", "serviceName", "podManagementPolicy",
                                             "volumeClaimTemplates", "updateStrategy", "revisionHistoryLimit",
                                             "persistentVolumeClaimRetentionPolicy", "minReadySeconds", "ordinals"});
    set.replicas = decodeReplicas(spec["replicas"]);
    set.parallel = spec["podManagementPolicy"].oneOf({"OrderedReady", "Parallel"}) == 1U;
    set.firstOrdinal = spec["ordinals"].allow({"start"})["start"].optionalInt32(0).value_or(0);
    set.volumeClaimTemplates = spec["volumeClaimTemplates"].list(decodeVolumeClaimTemplate);
    const Field retention = spec["persistentVolumeClaimRetentionPolicy"].allow({"whenScaled", "whenDeleted"});
    set.deleteClaimsWhenScaled = retention["whenScaled"].oneOf({"Retain", "Delete"}) == 1U;
    set.deleteClaimsWhenDeleted = retention["whenDeleted"].oneOf({"Retain", "Delete"}) == 1U;
    set.updateRevision = object["status"]["updateRevision"].symbol();
}

void decodeDaemonSet(const Field& object, DaemonSet& set) {
    decodeAppsWorkload(object, set);
    const Field spec = object["spec"].allow(
        {"selector", "template", "updateStrategy", "revisionHistoryLimit", "minReadySeconds", "replicas"});
    if (spec["replicas"])
        spec["replicas"].error("a DaemonSet has one pod on each node that suits it; remove this field");
}

void decodeJob(const Field& object, Job& job) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    decodeJobSpec(object["spec"], job);
    const Field status = object["status"];
    const Field uncounted = status["uncountedTerminatedPods"];
    const auto count = [&](std::string_view key) {
        return status[key].optionalInt32(0, 2'000'000'000).value_or(0) +
               static_cast<std::int32_t>(uncounted[key].items().size());
    };
    job.succeeded = count("succeeded");
    job.failed = count("failed");
    decodeIndexRanges(status["completedIndexes"], job.endedIndexes);
    decodeIndexRanges(status["failedIndexes"], job.endedIndexes);
    job.ended = static_cast<bool>(status["completionTime"]);
    for (const Field condition : status["conditions"].items()) {
        const std::string_view type = condition["type"].text();
        job.ended |= condition["status"].text() == "True" && (type == "Complete" || type == "Failed" ||
                                                              type == "FailureTarget" || type == "SuccessCriteriaMet");
    }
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
