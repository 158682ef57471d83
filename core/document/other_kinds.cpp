#include "core/document/other_kinds.h"

#include "core/api/decode/decoders.h"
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
    {"", "ResourceQuota", "it refuses new pods beyond its limits"},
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
    {"karpenter.sh", "NodePool", addsNodes},
    {"keda.sh", "ScaledJob", makesPods},
    {"keda.sh", "ScaledObject", scalesPods},
    {"kubeflow.org", "", makesPods},
    {"kueue.x-k8s.io", "ClusterQueue", holdsPods},
    {"kustomize.config.k8s.io", "", "it changes the manifests; open the output of `kustomize build` instead"},
    {"kyverno.io", "", changesPods},
    {"leaderworkerset.x-k8s.io", "LeaderWorkerSet", makesPods},
    {"mutations.gatekeeper.sh", "", changesPods},
    {"ray.io", "", makesPods},
    {"resource.k8s.io", "DeviceTaintRule", "it taints devices if an alpha feature gate is on"},
    {"scheduling.k8s.io", "Workload", holdsPods},
    {"scheduling.volcano.sh", "PodGroup", holdsPods},
    {"scheduling.x-k8s.io", "", holdsPods},
    {"serving.knative.dev", "Service", makesPods},
};

std::string_view groupOf(std::string_view apiVersion) {
    const std::size_t slash = apiVersion.find('/');
    return slash == std::string_view::npos ? "" : apiVersion.substr(0, slash);
}

/// Custom resources need a group with a dot, and may reuse any kind's name.
bool isKubernetesGroup(std::string_view group) {
    return group.find('.') == std::string_view::npos || group == "scheduling.k8s.io" || group == "node.k8s.io" ||
           group == "storage.k8s.io" || group == "resource.k8s.io";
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

} // namespace

void adviseOnOtherKind(const Field& object, std::string_view apiVersion, std::string_view kind) {
    const std::string_view group = groupOf(apiVersion);
    for (const UnmodelledKind& known : unmodelledKinds) {
        if (known.group == group && (known.kind.empty() || known.kind == kind)) {
            object["kind"].warning(
                fmt::format("{} is not modelled: in a real cluster, {}", inQuotes(kind), known.effect));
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
    if (const Decoder* decoder = named ? decoderOf(*named) : nullptr) {
        const std::array wanted{groupOf(kindInfo(decoder->kind).apiVersion())};
        if (isKubernetesGroup(group) || closestWord(group, wanted))
            adviseOnVersion(object, apiVersion, *decoder);
        return;
    }
    if (looksStored(object.node()) || !(isKubernetesGroup(group) || group == "kubescheduler.config.k8s.io"))
        return;
    std::vector<std::string_view> kinds{"KubeSchedulerConfiguration", "Scenario", "List"};
    for (std::size_t index = 0; index < kindCount; ++index)
        kinds.push_back(toString(static_cast<Kind>(index)));
    if (const std::string guess = didYouMean(kind, kinds); !guess.empty())
        object["kind"].error(fmt::format("there is no kind {}{}", inQuotes(kind), guess));
}

} // namespace schedlab
