#include "views/forms/pod_fields.h"

#include "core/document/consequences.h"

namespace schedlab::fields {
namespace {

const char* const requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
const char* const preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

QStringList taintEffects() {
    return {"NoSchedule", "PreferNoSchedule", "NoExecute"};
}

FieldSpecs container() {
    return {
        text("Name", {"name"}),
        text("Image", {"image"}, "", Hint::Images),
        number("CPU request", {"resources", "requests", "cpu"}, "such as 500m"),
        number("Memory request", {"resources", "requests", "memory"}, "such as 512Mi"),
        number("GPUs", {"resources", "limits", formGpuResource}, "none"),
        section("Limits and other resources",
                {number("CPU limit", {"resources", "limits", "cpu"}, "none"),
                 number("Memory limit", {"resources", "limits", "memory"}, "none"),
                 amounts("Other requests", {"resources", "requests"}, {"cpu", "memory", formGpuResource}),
                 amounts("Other limits", {"resources", "limits"}, {"cpu", "memory", formGpuResource}),
                 list("Device claims", {"resources", "claims"}, "claim use", "{name: gpu}", {text("Name", {"name"})})}),
        section("Ports", {list("", {"ports"}, "port", "{containerPort: 8080}",
                               {number("In container", {"containerPort"}), number("On host", {"hostPort"}, "none"),
                                choice("Protocol", {"protocol"}, {"TCP", "UDP", "SCTP"}, "TCP"),
                                text("Host IP", {"hostIP"}, "all")})}),
    };
}

FieldSpec initContainers() {
    FieldSpecs each = container();
    each.insert(each.begin() + 2, flag("Sidecar: keeps running", {"restartPolicy"}, "Always"));
    return list("", {"initContainers"}, "init container", "{name: init, image: busybox}", each);
}

FieldSpec tolerations() {
    return list("", {"tolerations"}, "toleration", "{key: dedicated, operator: Exists}",
                {text("Key", {"key"}, "every key", Hint::TaintKeys),
                 choice("Operator", {"operator"}, {"Equal", "Exists"}, "Equal"),
                 text("Value", {"value"}, "", Hint::TaintValues),
                 choice("Effect", {"effect"}, taintEffects(), "every effect"),
                 number("Seconds", {"tolerationSeconds"}, "for ever")});
}

FieldSpec podAffinity(const char* label, const char* key) {
    const FieldSpecs term{text("Topology key", {"topologyKey"}, "", Hint::NodeLabelKeys),
                          podSelector({"labelSelector"}),
                          words("Namespaces", {"namespaces"}, "its own", Hint::Namespaces),
                          flag("In all namespaces", {"namespaceSelector"}, Value::map())};
    const std::string fresh = "{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}";
    return section(label, {list("Required", {"affinity", key, requiredKey}, "rule", fresh, term),
                           list("Preferred", {"affinity", key, preferredKey}, "preference",
                                "{weight: 50, podAffinityTerm: " + fresh + "}",
                                {number("Weight", {"weight"}, "1 to 100"), group("", {"podAffinityTerm"}, term)})});
}

FieldSpec spreadConstraints() {
    return list("", {"topologySpreadConstraints"}, "constraint",
                "{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, "
                "labelSelector: {matchLabels: {app: web}}}",
                {text("Topology key", {"topologyKey"}, "", Hint::NodeLabelKeys), number("Max skew", {"maxSkew"}),
                 choice("If unsatisfiable", {"whenUnsatisfiable"}, {"DoNotSchedule", "ScheduleAnyway"}),
                 podSelector({"labelSelector"}),
                 section("More", {number("Min domains", {"minDomains"}, "default: 1"),
                                  choice("Node affinity", {"nodeAffinityPolicy"}, {"Honor", "Ignore"}, "Honor"),
                                  choice("Node taints", {"nodeTaintsPolicy"}, {"Honor", "Ignore"}, "Ignore"),
                                  words("Match label keys", {"matchLabelKeys"}, "", Hint::PodLabelKeys)})});
}

FieldSpec podVolumes() {
    return list(
        "", {"volumes"}, "volume", "{name: data, persistentVolumeClaim: {claimName: data}}",
        {text("Name", {"name"}),
         variant(
             "Source",
             {group("A claim", {"persistentVolumeClaim"}, {text("Claim", {"claimName"}, "", Hint::Claims).essential()})
                  .startingAs("{claimName: data}"),
              group("A claim of its own", {"ephemeral"}, {group("", {"volumeClaimTemplate", "spec"}, claimSpec())})
                  .startingAs("{volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], "
                              "resources: {requests: {storage: 10Gi}}}}}"),
              group("An empty folder", {"emptyDir"}, {}).startingAs("{}"),
              group("A host path", {"hostPath"}, {text("Path", {"path"}).essential()}).startingAs("{path: /data}")})});
}

FieldSpec deviceClaims() {
    return list(
        "", {"resourceClaims"}, "device claim", "{name: gpu, resourceClaimTemplateName: gpu}",
        {text("Name", {"name"}),
         variant("From",
                 {text("Template", {"resourceClaimTemplateName"}, "", Hint::DeviceClaimTemplates)
                      .essential()
                      .startingAs("gpu"),
                  text("Shared claim", {"resourceClaimName"}, "", Hint::DeviceClaims).essential().startingAs("gpu")})});
}

} // namespace

FieldSpec nodeRequirements() {
    return list("", {"matchExpressions"}, "requirement", "{key: kubernetes.io/hostname, operator: Exists}",
                {text("Label", {"key"}, "", Hint::NodeLabelKeys),
                 choice("Operator", {"operator"}, {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}),
                 words("Values", {"values"}, "such as a, b", Hint::NodeLabelValues)});
}

FieldSpec requiredNodeTerms(const char* label, Path path) {
    path.emplace_back("nodeSelectorTerms");
    return list(label, path, "term",
                "{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}",
                {nodeRequirements()});
}

FieldSpec nodeAffinity(Path path) {
    return group("", std::move(path),
                 {requiredNodeTerms("Required: any of these", {requiredKey}),
                  list("Preferred", {preferredKey}, "preference",
                       "{weight: 50, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, "
                       "values: [zone-a]}]}}",
                       {number("Weight", {"weight"}, "1 to 100"), group("", {"preference"}, {nodeRequirements()})})});
}

FieldSpec podSelector(Path path) {
    return group("", std::move(path),
                 {labels("Pods with the labels", {"matchLabels"}, Hint::PodLabelKeys, Hint::PodLabelValues),
                  list("", {"matchExpressions"}, "expression", "{key: app, operator: Exists}",
                       {text("Label", {"key"}, "", Hint::PodLabelKeys),
                        choice("Operator", {"operator"}, {"In", "NotIn", "Exists", "DoesNotExist"}),
                        words("Values", {"values"}, "such as a, b", Hint::PodLabelValues)})});
}

FieldSpec accessModes(Path path) {
    return checks("Access modes", std::move(path),
                  {"ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"});
}

FieldSpecs taint() {
    return {text("Key", {"key"}, "", Hint::TaintKeys), text("Value", {"value"}, "none", Hint::TaintValues),
            choice("Effect", {"effect"}, taintEffects())};
}

FieldSpecs claimSpec() {
    return {number("Size", {"resources", "requests", "storage"}, "such as 10Gi"),
            text("Storage class", {"storageClassName"}, "the default", Hint::StorageClasses),
            accessModes({"accessModes"}), choice("Volume mode", {"volumeMode"}, {"Filesystem", "Block"}, "Filesystem")};
}

FieldSpecs podSpec() {
    return {
        section("Containers", {list("", {"containers"}, "container", "{name: extra, image: busybox}", container())})
            .essential(),
        section("Tolerations", {tolerations()}),
        section("Node selector and affinity",
                {labels("Node selector", {"nodeSelector"}, Hint::NodeLabelKeys, Hint::NodeLabelValues),
                 nodeAffinity({"affinity", "nodeAffinity"})}),
        podAffinity("Pod affinity", "podAffinity"),
        podAffinity("Pod anti-affinity", "podAntiAffinity"),
        section("Topology spread", {spreadConstraints()}),
        section("Volumes", {podVolumes()}),
        section("Device claims", {deviceClaims()}),
        section("Scheduler, priority and gates",
                {text("Scheduler", {"schedulerName"}, "default: default-scheduler", Hint::Schedulers),
                 text("Priority class", {"priorityClassName"}, "the default", Hint::PriorityClasses),
                 text("Already on node", {"nodeName"}, "none", Hint::Nodes),
                 flag("Uses the host's network", {"hostNetwork"}),
                 list("Gates", {"schedulingGates"}, "gate", "{name: example.com/wait}",
                      {text("Name", {"name"}, "", Hint::Gates)})}),
        section("Init containers", {initContainers()}),
    };
}

} // namespace schedlab::fields
