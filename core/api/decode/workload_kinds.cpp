#include "core/api/decode/workload_kinds.h"

#include "core/api/decode/common.h"
#include "core/api/decode/pod.h"
#include "core/api/decode/selectors.h"
#include "core/api/decode/storage_kinds.h"
#include "core/api/decode/template_fingerprint.h"

namespace schedlab {
namespace {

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
            workload.refusal = std::make_shared<Refusal>(
                Refusal{Refusal::Cause::Reported, condition["message"].string("no reason is given")});
    workload.minReadySeconds = object["spec"]["minReadySeconds"].optionalInt32(0).value_or(0);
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

/// The `rollingUpdate` of a StatefulSet or a DaemonSet.
Field decodeUpdateStrategy(const Field& strategy, bool& onDelete) {
    onDelete = strategy.allow({"type", "rollingUpdate"})["type"].oneOf({"RollingUpdate", "OnDelete"}) == 1U;
    return strategy["rollingUpdate"];
}

} // namespace

PodTemplate decodePodTemplate(const Field& field) {
    field.required().allow({"metadata", "spec"});
    if (!field)
        return {};
    ObjectMeta meta = decodeMetadata(field["metadata"]);
    PodTemplate podTemplate{std::move(meta.labels),
                            std::move(meta.annotations),
                            {},
                            templateFingerprint(field.node()),
                            std::move(meta.finalizers)};
    decodePodSpec(field["spec"].required(), podTemplate.spec);
    podTemplate.spec.runsFor = decodeRunsFor(field["metadata"]);
    return podTemplate;
}

void checkSelectorMatches(const Field& spec, const WorkloadSpec& workload) {
    if (spec["template"] && !workload.selector.matches(workload.podTemplate.labels))
        spec["template"]["metadata"]["labels"].error(
            fmt::format("the template's labels must match the selector, {}", toString(workload.selector)));
}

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
    set.currentRevision = object["status"]["currentRevision"].symbol();
    const Field rolling =
        decodeUpdateStrategy(spec["updateStrategy"], set.onDelete).allow({"partition", "maxUnavailable"});
    if (set.onDelete && rolling)
        rolling.error("cannot be set with `type: OnDelete`");
    set.partition = rolling["partition"].optionalInt32(0).value_or(0);
    if (spec["updateStrategy"]["type"] && !rolling)
        set.partition.reset();
    set.hasMaxUnavailable =
        decodeCountOrPercent(rolling["maxUnavailable"]).value_or(CountOrPercent{1}) != CountOrPercent{1};
}

void decodeDaemonSet(const Field& object, DaemonSet& set) {
    decodeAppsWorkload(object, set);
    const Field spec = object["spec"].allow(
        {"selector", "template", "updateStrategy", "revisionHistoryLimit", "minReadySeconds", "replicas"});
    if (spec["replicas"])
        spec["replicas"].error("a DaemonSet has one pod on each node that suits it; remove this field");
    const Field rolling =
        decodeUpdateStrategy(spec["updateStrategy"], set.onDelete).allow({"maxSurge", "maxUnavailable"});
    set.maxSurge = decodeCountOrPercent(rolling["maxSurge"]).value_or(set.maxSurge);
    set.maxUnavailable = decodeCountOrPercent(rolling["maxUnavailable"]).value_or(set.maxUnavailable);
    if (!set.onDelete && (set.maxSurge.value == 0) == (set.maxUnavailable.value == 0))
        rolling["maxUnavailable"].error(set.maxSurge.value == 0 ? "cannot be 0 while maxSurge is 0"
                                                                : "must be 0 while maxSurge is not");
}

} // namespace schedlab
