#include "views/forms/kind_forms.h"

#include "core/api/names.h"
#include "core/api/storage.h"
#include "core/document/consequences.h"
#include "views/forms/pod_fields.h"

#include <map>

namespace schedlab {
namespace {

using namespace fields;

FieldSpec podLabels(const char* label) {
    return labels(label, {"metadata", "labels"}, Hint::PodLabelKeys, Hint::PodLabelValues);
}

FieldSpec nodeResources(const char* label, const char* key) {
    return section(label,
                   {group("", {"status", key},
                          {number("GPUs", {formGpuResource}), number("CPU", {"cpu"}), number("Memory", {"memory"}),
                           number("Pods", {"pods"}), amounts("", {}, {formGpuResource, "cpu", "memory", "pods"})})});
}

FieldSpec conditionType() {
    return choice("Type", {"type"}, {"Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"});
}

FieldSpec conditionStatus() {
    return choice("Status", {"status"}, {"True", "False", "Unknown"});
}

FieldSpecs nodeForm() {
    return {
        flag("Cordoned", {"spec", "unschedulable"}),
        nodeResources("Allocatable", "allocatable").essential(),
        section("Taints", {list("", {"spec", "taints"}, "taint", "{key: dedicated, effect: NoSchedule}", taint())})
            .essential(),
        section("Labels", {labels("", {"metadata", "labels"}, Hint::NodeLabelKeys, Hint::NodeLabelValues)}),
        nodeResources("Capacity", "capacity"),
        section("Conditions", {list("", {"status", "conditions"}, "condition", "{type: Ready, status: 'True'}",
                                    {conditionType(), conditionStatus()})}),
        section("Cached images",
                {list("", {"status", "images"}, "image", "{names: ['nginx:1.27'], sizeBytes: 200000000}",
                      {words("Names", {"names"}, "", Hint::Images), number("Bytes", {"sizeBytes"})})}),
    };
}

FieldSpecs attachLimitForm() {
    return {section("Attach limits", {list("", {"spec", "drivers"}, "driver",
                                           "{name: csi.example.com, nodeID: node, allocatable: {count: 25}}",
                                           {text("CSI driver", {"name"}, "", Hint::Drivers),
                                            number("Most volumes", {"allocatable", "count"}, "no limit")})})};
}

FieldSpecs workloadForm(Kind kind) {
    FieldSpecs form;
    if (kind == Kind::Job || kind == Kind::CronJob)
        form.push_back(
            group("", kind == Kind::Job ? Path{"spec"} : Path{"spec", "jobTemplate", "spec"},
                  {number("Parallelism", {"parallelism"}, "default: 1"), number("Completions", {"completions"})}));
    else if (kind != Kind::DaemonSet && kind != Kind::Pod)
        form.push_back(number("Replicas", {"spec", "replicas"}, "default: 1"));
    form.push_back(
        group("", *podTemplatePath(kind),
              {group("", {"spec"}, podSpec()), section(kind == Kind::Pod ? "Labels" : "Pod labels", {podLabels("")})}));
    if (kind == Kind::StatefulSet)
        form.push_back(
            section("Claim templates", {list("", {"spec", "volumeClaimTemplates"}, "claim template",
                                             "{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], "
                                             "resources: {requests: {storage: 10Gi}}}}",
                                             {text("Name", {"metadata", "name"}), group("", {"spec"}, claimSpec())})}));
    return form;
}

FieldSpecs volumeForm() {
    const auto path = text("Path", {"path"}).essential();
    return {
        group("", {"spec"},
              {number("Size", {"capacity", "storage"}, "such as 100Gi"),
               text("Storage class", {"storageClassName"}, "none", Hint::StorageClasses), accessModes({"accessModes"}),
               choice("Volume mode", {"volumeMode"}, {"Filesystem", "Block"}, "Filesystem"),
               variant("Source", {group("A local disk", {"local"}, {path}).startingAs("{path: /mnt/disk}"),
                                  group("A CSI volume", {"csi"},
                                        {text("Driver", {"driver"}, "", Hint::Drivers).essential(),
                                         text("Handle", {"volumeHandle"})})
                                      .startingAs("{driver: csi.example.com, volumeHandle: disk}"),
                                  group("An NFS share", {"nfs"}, {text("Server", {"server"}), path})
                                      .startingAs("{server: nfs.example.com, path: /export}"),
                                  group("A host path", {"hostPath"}, {path}).startingAs("{path: /data}")})}),
        section("Node affinity or zone",
                {text("Zone label", {"metadata", "labels", names::zoneLabel.str()}, "any", Hint::Zones),
                 requiredNodeTerms("Nodes: any of these", {"spec", "nodeAffinity", "required"})})
            .essential(),
        section("Reserved for a claim", {text("Claim", {"spec", "claimRef", "name"}, "none", Hint::Claims),
                                         text("Namespace", {"spec", "claimRef", "namespace"}, "", Hint::Namespaces)}),
        section("Labels", {labels("", {"metadata", "labels"}, Hint::None, Hint::None)}),
    };
}

FieldSpecs claimForm() {
    return {group("", {"spec"}, claimSpec()),
            section("A particular volume",
                    {text("Volume", {"spec", "volumeName"}, "any", Hint::Volumes),
                     labels("Volumes with the labels", {"spec", "selector", "matchLabels"}, Hint::None, Hint::None)})};
}

FieldSpecs storageClassForm() {
    return {text("Provisioner", {"provisioner"}, "", Hint::Drivers),
            choice("Binding mode", {"volumeBindingMode"}, {"Immediate", "WaitForFirstConsumer"}, "Immediate"),
            choice("Reclaim policy", {"reclaimPolicy"}, {"Delete", "Retain"}, "Delete"),
            flag("The default class", {"metadata", "annotations", annotations::defaultStorageClass.str()}, "true"),
            section("Allowed topologies",
                    {list("", {"allowedTopologies"}, "topology",
                          "{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-a]}]}",
                          {list("", {"matchLabelExpressions"}, "requirement", "{key: rack, values: [a]}",
                                {text("Label", {"key"}, "", Hint::NodeLabelKeys),
                                 words("Values", {"values"}, "such as a, b", Hint::NodeLabelValues)})})})};
}

FieldSpecs ownFields(Kind kind) {
    switch (kind) {
    case Kind::Node:
        return nodeForm();
    case Kind::CSINode:
        return attachLimitForm();
    case Kind::PersistentVolume:
        return volumeForm();
    case Kind::PersistentVolumeClaim:
        return claimForm();
    case Kind::StorageClass:
        return storageClassForm();
    case Kind::PriorityClass:
        return {number("Priority", {"value"}, "default: 0"),
                choice("Preemption", {"preemptionPolicy"}, {"PreemptLowerPriority", "Never"}, "PreemptLowerPriority"),
                flag("The default class", {"globalDefault"})};
    case Kind::PodDisruptionBudget:
        return {number("Min available", {"spec", "minAvailable"}, "such as 2 or 50%"),
                number("Max unavailable", {"spec", "maxUnavailable"}, "such as 1 or 25%"),
                podSelector({"spec", "selector"})};
    default:
        return podTemplatePath(kind) ? workloadForm(kind) : FieldSpecs();
    }
}

FieldSpecs wholeForm(Kind kind) {
    FieldSpecs form = ownFields(kind);
    if (form.empty())
        form.push_back(labels("Labels", {"metadata", "labels"}, Hint::None, Hint::None));
    constexpr auto identity = FieldSpec::Type::Identity;
    if (isNamespaced(kind))
        form.insert(form.begin(),
                    {identity, "Namespace", {"metadata", "namespace"}, "default: default", Hint::Namespaces});
    form.insert(form.begin(), {identity, "Name", {"metadata", "name"}});
    return form;
}

FieldSpec eventActions() {
    const auto node = text("Node", {"node"}, "", Hint::Nodes).essential();
    const auto onNode = [&](const char* label, const char* verb, FieldSpecs more, const std::string& fresh) {
        more.insert(more.begin(), node);
        return group(label, {verb}, more).startingAs("{node: ''" + fresh + "}");
    };
    const auto onObject = [](const char* label, const char* verb, const QStringList& kinds, const FieldSpec& more,
                             const std::string& fresh) {
        return group(label, {verb},
                     {choice("Kind", {"kind"}, kinds), text("Name", {"name"}, "", Hint::Objects).essential(),
                      text("Namespace", {"namespace"}, "default: default", Hint::Namespaces), more})
            .startingAs("{kind: " + kinds[0].toStdString() + ", name: ''" + fresh + "}");
    };
    const QStringList scalable{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "Job"};
    const QStringList withPods = QStringList{"Pod"} + scalable + QStringList{"DaemonSet", "CronJob"};
    const QStringList deletable = withPods + QStringList{"Node", "PersistentVolume", "PersistentVolumeClaim"};
    const char* pod =
        "{apiVersion: v1, kind: Pod, metadata: {name: late}, spec: {containers: [{name: app, image: nginx}]}}";
    return variant(
        "Action",
        {onNode("Cordon a node", "cordon", {}, ""), onNode("Uncordon a node", "uncordon", {}, ""),
         onNode("Taint a node", "taint", taint(), ", key: maintenance, effect: NoExecute"),
         onNode("Remove a taint", "untaint", {taint().front()}, ", key: maintenance"),
         onNode("Set a condition", "condition", {conditionType(), conditionStatus()}, ", type: Ready, status: 'False'"),
         onObject("Scale a workload", "scale", scalable, number("Replicas", {"replicas"}), ", replicas: 1"),
         onObject("Delete an object", "delete", deletable, number("Grace seconds", {"gracePeriodSeconds"}, "its own"),
                  ""),
         onObject("Lift a gate", "liftGate", withPods, text("Gate", {"gate"}, "every gate", Hint::Gates), ""),
         flow("Create", {"create"}).startingAs(pod), flow("Replace", {"apply"}).startingAs(pod),
         flow("Merge, as kubectl apply does", {"merge"}).startingAs(pod)});
}

} // namespace

const FieldSpecs& formOf(Kind kind) {
    static std::map<Kind, FieldSpecs> forms;
    const auto found = forms.find(kind);
    return found != forms.end() ? found->second : forms[kind] = wholeForm(kind);
}

bool hasOwnForm(Kind kind) {
    return !ownFields(kind).empty();
}

const FieldSpecs& scenarioForm() {
    static const FieldSpecs form{
        number("Seed for ties", {"spec", "seed"}, "default: 1"),
        section("Timed events", {list("", {"spec", "events"}, "event", "{at: 30s, cordon: {node: ''}}",
                                      {text("At", {"at"}, "such as 1m30s"), eventActions()})})
            .essential(),
        section("Preferred nodes in a tie",
                {{FieldSpec::Type::Entries, "", {"spec", "preferences"}, "pod", Hint::None, Hint::Nodes}})};
    return form;
}

} // namespace schedlab
