#include "core/document/other_kinds.h"

#include "core/api/decode/decoders.h"
#include "core/base/one_of.h"
#include "core/text/suggest.h"

#include <array>

namespace schedlab {
namespace {

struct UnmodelledKind {
    std::string_view group;
    /// Empty: every kind of the group.
    std::string_view kind;
    /// What happens in a real cluster.
    std::string_view effect;
};

constexpr std::string_view changesPods = "it may change new pods before the scheduler sees them";
constexpr std::string_view refusesPods = "it may refuse new pods";
constexpr std::string_view scalesPods = "it changes the number of replicas";
constexpr std::string_view makesPods = "its controller makes pods, which you would have to add yourself";
constexpr std::string_view holdsPods = "it holds pods back until a whole group or a quota allows them";
constexpr std::string_view addsNodes = "it adds nodes for pods that do not fit";

constexpr UnmodelledKind unmodelledKinds[] = {
    {"", "Binding", "it assigns a pod to a node; set the pod's nodeName instead"},
    {"admissionregistration.k8s.io", "MutatingAdmissionPolicy", changesPods},
    {"admissionregistration.k8s.io", "MutatingWebhookConfiguration", changesPods},
    {"admissionregistration.k8s.io", "ValidatingAdmissionPolicy", refusesPods},
    {"admissionregistration.k8s.io", "ValidatingWebhookConfiguration", refusesPods},
    {"apps.kruise.io", "", makesPods},
    {"apps.openshift.io", "DeploymentConfig", makesPods},
    {"argoproj.io", "Rollout", makesPods},
    {"argoproj.io", "Workflow", makesPods},
    {"autoscaling", "HorizontalPodAutoscaler", scalesPods},
    {"autoscaling.k8s.io", "VerticalPodAutoscaler", "it changes the requests of pods"},
    {"autoscaling.x-k8s.io", "ProvisioningRequest", addsNodes},
    {"batch.volcano.sh", "Job", makesPods},
    {"helm.toolkit.fluxcd.io", "HelmRelease", "it installs a chart; open the output of `helm template` instead"},
    {"jobset.x-k8s.io", "JobSet", makesPods},
    {"keda.sh", "ScaledJob", makesPods},
    {"keda.sh", "ScaledObject", scalesPods},
    {"kubeflow.org", "", makesPods},
    {"kueue.x-k8s.io", "ClusterQueue", holdsPods},
    {"kustomize.config.k8s.io", "", "it changes the manifests; open the output of `kustomize build` instead"},
    {"kyverno.io", "", changesPods},
    {"leaderworkerset.x-k8s.io", "LeaderWorkerSet", makesPods},
    {"mutations.gatekeeper.sh", "", changesPods},
    {"ray.io", "", makesPods},
    {"scheduling.k8s.io", "Workload", holdsPods},
    {"scheduling.volcano.sh", "PodGroup", holdsPods},
    {"scheduling.x-k8s.io", "", holdsPods},
    {"serving.knative.dev", "Service", makesPods},
};

/// Custom resources that make pods although their spec may show nothing of one.
constexpr std::string_view operatorGroups[] = {"acid.zalan.do",
                                               "apps.emqx.io",
                                               "cassandra.datastax.com",
                                               "clickhouse.altinity.com",
                                               "flink.apache.org",
                                               "kubevirt.io",
                                               "pingcap.com",
                                               "postgres-operator.crunchydata.com",
                                               "psmdb.percona.com",
                                               "pxc.percona.com",
                                               "serving.kserve.io",
                                               "sparkoperator.k8s.io",
                                               "trainer.kubeflow.org",
                                               "workload.codeflare.dev"};
constexpr std::string_view operatorKinds[] = {
    "Alertmanager",  "CronWorkflow",   "Elasticsearch", "Kafka",   "KafkaConnect", "KafkaNodePool",          "Keycloak",
    "Kibana",        "PipelineRun",    "Prometheus",    "TaskRun", "ThanosRuler",  "OpenTelemetryCollector", "Grafana",
    "InnoDBCluster", "RabbitmqCluster"};

/// Those of the groups that hold our kinds, which do not bear on scheduling.
constexpr std::string_view idleKinds[] = {"ComponentStatus",
                                          "ConfigMap",
                                          "ControllerRevision",
                                          "Endpoints",
                                          "Event",
                                          "Eviction",
                                          "PodSecurityPolicy",
                                          "PodTemplate",
                                          "HorizontalPodAutoscaler",
                                          "Ingress",
                                          "NetworkPolicy",
                                          "Scale",
                                          "Secret",
                                          "ServiceAccount",
                                          "VolumeAttributesClass"};

std::string_view groupOf(std::string_view apiVersion) {
    const std::size_t slash = apiVersion.find('/');
    return slash == std::string_view::npos ? "" : apiVersion.substr(0, slash);
}

/// Custom resources need a group with a dot, and may reuse any kind's name.
bool isKubernetesGroup(std::string_view group) {
    return group.find('.') == std::string_view::npos ||
           isOneOf(group, {"scheduling.k8s.io", "node.k8s.io", "storage.k8s.io", "resource.k8s.io"});
}

/// No custom resource under these domains has the name of one of our kinds.
bool isKubernetesDomain(std::string_view group) {
    return isKubernetesGroup(group) || isOneOf(group, {"k8s.io", "kubernetes.io"}) || group.ends_with(".k8s.io") ||
           group.ends_with(".kubernetes.io");
}

bool describesPods(TreeNode node) {
    for (const TreeNode child : node) {
        const std::string_view key = child.key();
        const bool isCount = child.type() == ValueType::Integer && child.text() != "0";
        if ((key == "containers" && child.at(0)["image"]) || (key == "container" && child["image"]) ||
            (isCount && isOneOf(key, {"replicas", "instances", "replicaCount", "numberOfInstances", "members"})) ||
            (key == "resources" && (child["requests"]["cpu"] || child["requests"]["memory"])) ||
            (key == "podTemplate" && child.isMap()) || describesPods(child))
            return true;
    }
    return false;
}

bool makesItsOwnPods(TreeNode object, std::string_view group, std::string_view kind) {
    // A template or a revision only stores what another object may make, and a policy only judges it.
    const bool isPassive = kind.ends_with("Template") || kind.ends_with("Policy") || kind == "KafkaTopic" ||
                           isOneOf(group, {"apiextensions.k8s.io", "apiextensions.crossplane.io"});
    if (isKubernetesGroup(group) || isPassive)
        return false;
    return std::ranges::count(operatorGroups, group) > 0 || std::ranges::count(operatorKinds, kind) > 0 ||
           describesPods(object["spec"]);
}

void warnOfUnmodelled(const Field& object, std::string_view kind, std::string_view effect) {
    const bool isFromDump = effect == makesPods && looksStored(object.node());
    object["kind"].warning(fmt::format("{} is not modelled: in a real cluster, {}", inQuotes(kind),
                                       isFromDump ? "its controller replaces its pods, and makes new ones" : effect));
}

void adviseOnVersion(const Field& object, std::string_view apiVersion, const Decoder& decoder) {
    if (looksStored(object.node()))
        object["apiVersion"].warning(fmt::format("a {} is read only as {}, not as {}, so this one is left out",
                                                 toString(decoder.kind), kindInfo(decoder.kind).apiVersion(),
                                                 inQuotes(apiVersion)));
    else
        object["apiVersion"].error(fmt::format("Kubernetes has no {} in {}; write `apiVersion: {}`",
                                               toString(decoder.kind), inQuotes(apiVersion),
                                               kindInfo(decoder.kind).apiVersion()));
}

/// The kind that this one is a slip, a short name or the start of.
std::optional<std::string_view> kindMeantBy(std::string_view kind) {
    std::vector<std::string_view> kinds{"KubeSchedulerConfiguration", "Scenario", "List"};
    for (std::size_t index = 0; index < kindCount; ++index)
        kinds.push_back(toString(static_cast<Kind>(index)));
    if (const std::optional<Kind> spelt = kindSpelt(kind))
        return toString(*spelt);
    if (const auto closest = closestWord(kind, kinds))
        return closest;
    for (const std::string_view candidate : kinds)
        if (kind.size() > 3 && equalIgnoringCase(kind, candidate.substr(0, kind.size())))
            return candidate;
    return std::nullopt;
}

/// For a kind in one of Kubernetes' own groups.
void adviseOnUnknownKind(const Field& object, std::string_view apiVersion, std::string_view kind) {
    if (std::ranges::count(idleKinds, kind) > 0)
        return;
    if (const auto meant = kindMeantBy(kind))
        object["kind"].error(fmt::format("there is no kind {}; did you mean \"{}\"?", inQuotes(kind), *meant));
    else if (isOneOf(apiVersion, {"v1", "apps/v1", "batch/v1", "policy/v1"}) && describesPods(object.node()["spec"]))
        object["kind"].error(fmt::format("there is no kind {} in {}", inQuotes(kind), apiVersion));
    else if (isOneOf(groupOf(apiVersion), {"apps", "batch", "policy"}) || object.node()["spec"])
        object["kind"].warning(
            fmt::format("{} of {} is not known, and is left out", inQuotes(kind), inQuotes(apiVersion)));
}

} // namespace

void adviseOnOtherKind(const Field& object, std::string_view apiVersion, std::string_view kind) {
    const std::string_view group = groupOf(apiVersion);
    for (const UnmodelledKind& known : unmodelledKinds) {
        if (known.group == group && (known.kind.empty() || known.kind == kind)) {
            warnOfUnmodelled(object, kind, known.effect);
            return;
        }
    }
    if (kind == "Status" && group.empty()) {
        object.error("this is the API server's report of a failure: " + inQuotes(object.node()["message"].text()));
        return;
    }
    if (kind == "Table" && group == "meta.k8s.io") {
        object.error("a Table lacks the objects' fields; use `kubectl get -o yaml` or `-o json`");
        return;
    }

    const auto isKindLetter = [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) || letter == '-');
    };
    if (!std::ranges::all_of(kind, isKindLetter)) {
        object["kind"].error(
            fmt::format("{} is not a kind: use only ASCII letters and digits, as in Pod", inQuotes(kind)));
        return;
    }
    const std::optional<Kind> named = kindNamed(kind);
    if (named && (isKubernetesDomain(group) || closestWord(group, std::array{kindInfo(*named).group()})))
        adviseOnVersion(object, apiVersion, *decoderOf(*named));
    else if (kind == "Scenario" && (isKubernetesGroup(group) || group.starts_with("schedlab")))
        object["apiVersion"].error("a Scenario needs `apiVersion: schedlab/v1`");
    else if (makesItsOwnPods(object.node(), group, kind))
        warnOfUnmodelled(object, kind, makesPods);
    else if (!looksStored(object.node()) && (isKubernetesGroup(group) || group == "kubescheduler.config.k8s.io"))
        adviseOnUnknownKind(object, apiVersion, kind);
}

} // namespace schedlab
