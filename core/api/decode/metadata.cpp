#include "core/api/decode/annotations.h"
#include "core/api/decode/common.h"

namespace schedlab {
namespace {

/// The annotations that scheduling, or a stand-in for a controller, reads. The others can be large.
constexpr std::string_view keptAnnotations[] = {
    "batch.kubernetes.io/job-completion-index",
    "batch.kubernetes.io/job-index-failure-count",
    "cluster-autoscaler.kubernetes.io/safe-to-evict",
    "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes",
    "cluster-autoscaler.kubernetes.io/scale-down-disabled",
    "controller.kubernetes.io/pod-deletion-cost",
    "deployment.kubernetes.io/desired-replicas",
    "deployment.kubernetes.io/max-replicas",
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
    "karpenter.sh/do-not-disrupt",
    "kubernetes.io/config.mirror",
    "pv.kubernetes.io/bind-completed",
    "pv.kubernetes.io/bound-by-controller",
    "schedlab/runs-for",
    "schedlab/template",
    "storage.alpha.kubernetes.io/migrated-plugins",
    "storageclass.beta.kubernetes.io/is-default-class",
    "storageclass.kubernetes.io/is-default-class",
    "volume.beta.kubernetes.io/storage-class",
    "volume.kubernetes.io/selected-node",
};

/// Extenders and CEL plugins may read any annotation of a node, a pending pod or a pod template.
bool isShownToExtensions(TreeNode object) {
    return object["kind"].text() == "Node" || object["status"]["nodeInfo"] ||
           (object["spec"]["containers"] && !object["spec"]["nodeName"]);
}

Labels decodeAnnotations(const Field& field, bool keepsAll) {
    Labels kept;
    for (const Field annotation : symbolMapEntries(field)) {
        const std::string_view value = annotation.text();
        if (isKeptAnnotation(annotation.key()) ||
            (keepsAll && !annotation.key().ends_with("/last-applied-configuration")))
            kept[Symbol(annotation.key())] = Symbol(value);
    }
    return kept;
}

OwnerReference decodeOwnerReference(const Field& field) {
    field.allow({"apiVersion", "kind", "name", "uid", "controller", "blockOwnerDeletion"});
    return {field["apiVersion"].required().symbol(), field["kind"].required().symbol(),
            field["name"].required().symbol(), field["uid"].symbol(), field["controller"].boolean()};
}

} // namespace

bool isKeptAnnotation(std::string_view key) {
    return std::ranges::find(keptAnnotations, key) != std::end(keptAnnotations);
}

ObjectMeta decodeMetadata(const Field& field) {
    field.allow({"name", "namespace", "labels", "annotations", "uid", "resourceVersion", "creationTimestamp",
                 "generateName", "generation", "ownerReferences", "managedFields", "finalizers", "deletionTimestamp",
                 "deletionGracePeriodSeconds", "selfLink"});
    ObjectMeta meta;
    meta.name = field["name"].symbol();
    meta.ns = decodeDnsLabel(field["namespace"]);
    if (const Field uid = field["uid"])
        meta.uid = uid.text();
    meta.labels = decodeLabels(field["labels"]);
    if (const Field annotations = field["annotations"])
        meta.annotations = decodeAnnotations(annotations, isShownToExtensions(field.node().parent()));
    meta.owners = field["ownerReferences"].list(decodeOwnerReference);
    if (std::ranges::count_if(meta.owners, &OwnerReference::controller) > 1)
        field["ownerReferences"].error("only one owner may have `controller: true`");
    meta.finalizers = field["finalizers"].symbols();
    meta.creationTimestamp = decodeTimestamp(field["creationTimestamp"]);
    meta.deletionTimestamp = decodeTimestamp(field["deletionTimestamp"]);
    meta.deletionGracePeriodSeconds = field["deletionGracePeriodSeconds"].optionalInt64();
    return meta;
}

} // namespace schedlab
