#include "core/api/decode/pod.h"

#include "core/api/decode/pod_volumes.h"
#include "core/api/decode/repeats.h"
#include "core/api/decode/resources.h"
#include "core/api/decode/selectors.h"
#include "core/api/pod_defaults.h"
#include "core/base/one_of.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <set>
#include <tuple>

namespace schedlab {
namespace {

// clang-format off
constexpr std::string_view podSpecFields[] = {
    "containers", "nodeName", "priority", "dnsPolicy", "tolerations", "restartPolicy", "schedulerName", "volumes",
    "securityContext", "preemptionPolicy", "enableServiceLinks", "terminationGracePeriodSeconds", "serviceAccount",
    "serviceAccountName", "affinity", "nodeSelector", "initContainers", "topologySpreadConstraints",
    "priorityClassName", "runtimeClassName", "overhead", "resources", "resourceClaims", "schedulingGates",
    "hostNetwork", "activeDeadlineSeconds", "automountServiceAccountToken", "dnsConfig", "ephemeralContainers",
    "hostAliases", "hostIPC", "hostPID", "hostUsers", "hostname", "hostnameOverride", "imagePullSecrets", "os",
    "readinessGates", "setHostnameAsFQDN", "shareProcessNamespace", "subdomain"};

constexpr std::string_view containerFields[] = {
    "name", "image", "resources", "ports", "env", "imagePullPolicy", "terminationMessagePath",
    "terminationMessagePolicy", "volumeMounts", "args", "command", "envFrom", "lifecycle", "livenessProbe",
    "readinessProbe", "resizePolicy", "restartPolicy", "restartPolicyRules", "securityContext", "startupProbe", "stdin",
    "stdinOnce", "tty", "volumeDevices", "workingDir"};

constexpr std::string_view podStatusFields[] = {
    "phase", "conditions", "qosClass", "startTime", "containerStatuses", "hostIP", "hostIPs", "podIP", "podIPs",
    "observedGeneration", "initContainerStatuses", "ephemeralContainerStatuses", "extendedResourceClaimStatus",
    "message", "nominatedNodeName", "reason", "resize", "resourceClaimStatuses", "resources", "allocatedResources"};
// clang-format on

constexpr std::int32_t highestPort = 65535;

ContainerPort decodePort(const Field& field, bool hostNetwork) {
    field.allow({"containerPort", "name", "protocol", "hostPort", "hostIP"});
    ContainerPort port;
    port.containerPort = field["containerPort"].required().optionalInt32(1, highestPort).value_or(0);
    port.hostPort = field["hostPort"].optionalInt32(0, highestPort).value_or(0);
    port.protocol = field["protocol"].choice<Protocol>({"TCP", "UDP", "SCTP"}).value_or(Protocol::TCP);
    port.hostIP = field["hostIP"].symbol();
    if (hostNetwork && port.hostPort != 0 && port.hostPort != port.containerPort)
        field["hostPort"].error("must equal containerPort, because the pod has `hostNetwork: true`");
    return port;
}

/// Decodes the containers of one pod, which must differ in their names and host ports.
class ContainerDecoder {
public:
    explicit ContainerDecoder(const PodSpec& spec) : m_spec(spec) {}

    Container decode(const Field& field, bool isInit) {
        field.allow(containerFields);
        Container container;
        container.name = decodeDnsLabel(field["name"].required());
        if (!container.name.empty() && !isNewName(container.name))
            field["name"].error("another container of this pod has the same name");
        container.image = field["image"].required().symbol();
        const Field resources = field["resources"];
        container.resources = decodeRepeated<decodeContainerResources>(resources);
        for (const Field claim : resources["claims"].items())
            checkClaimIsDeclared(claim.allow({"name", "request"})["name"].required());
        // Init containers run one after another, so they may share a port.
        if (isInit)
            m_hostPorts.clear();
        container.ports = field["ports"].list([this](const Field& port) { return decodeUniquePort(port); });
        container.isSidecar = field["restartPolicy"].oneOf({"Always", "OnFailure", "Never"}) == 0U && isInit;
        for (const Field rule : field["restartPolicyRules"].items())
            container.restartsAllContainers |= rule["action"].text() == "RestartAllContainers";
        return container;
    }

private:
    bool isNewName(Symbol name) {
        if (!m_firstName.empty())
            return name != m_firstName && m_otherNames.insert(name).second;
        m_firstName = name;
        return true;
    }

    ContainerPort decodeUniquePort(const Field& field) {
        const ContainerPort port = decodePort(field, m_spec.hostNetwork);
        const std::int32_t hostPort = m_spec.hostNetwork ? port.containerPort : port.hostPort;
        if (hostPort != 0 && !m_hostPorts.emplace(hostPort, port.protocol, port.hostIP.id()).second)
            field.error(fmt::format("this pod uses host port {} twice", hostPort));
        return port;
    }

    void checkClaimIsDeclared(const Field& name) const {
        const auto& claims = m_spec.resourceClaims;
        if (name && std::ranges::find(claims, name.symbol(), &PodResourceClaim::name) == claims.end())
            name.error(fmt::format("the pod's resourceClaims has no entry named {}", inQuotes(name.text())));
    }

    const PodSpec& m_spec;
    /// Most pods have no other.
    Symbol m_firstName;
    std::set<Symbol, Symbol::ByText> m_otherNames;
    std::set<std::tuple<std::int32_t, Protocol, std::uint32_t>> m_hostPorts;
};

PodResourceClaim decodePodResourceClaim(const Field& field) {
    field.allow({"name", "resourceClaimName", "resourceClaimTemplateName"});
    const PodResourceClaim claim{decodeDnsLabel(field["name"].required()),
                                 decodeDnsSubdomain(field["resourceClaimName"]),
                                 decodeDnsSubdomain(field["resourceClaimTemplateName"])};
    if (claim.resourceClaimName.empty() == claim.resourceClaimTemplateName.empty())
        field.error("needs exactly one of resourceClaimName and resourceClaimTemplateName");
    return claim;
}

void decodePlacementRules(const Field& field, PodSpec& spec) {
    spec.nodeSelector = decodeLabels(field["nodeSelector"]);
    if (const Field affinity = field["affinity"]) {
        affinity.allow({"nodeAffinity", "podAffinity", "podAntiAffinity"});
        spec.nodeAffinity = decodeNodeAffinity(affinity["nodeAffinity"]);
        spec.podAffinity = decodePodAffinity(affinity["podAffinity"]);
        spec.podAntiAffinity = decodePodAffinity(affinity["podAntiAffinity"]);
    }
    spec.topologySpreadConstraints = decodeSpreadConstraints(field["topologySpreadConstraints"]);
    spec.tolerations = decodeTolerations(field["tolerations"]);
    for (const Field gate : field["schedulingGates"].items()) {
        const Symbol name = decodeQualifiedName(gate.allow({"name"})["name"].required());
        if (std::ranges::find(spec.schedulingGates, name) != spec.schedulingGates.end())
            gate.error("this gate is listed twice");
        spec.schedulingGates.push_back(name);
    }
}

void decodePodCondition(const Field& condition, PodStatus& status) {
    const std::string_view type = condition["type"].text();
    const std::string_view state = condition["status"].text();
    if (type == "Ready" && state == "True")
        status.readySince = decodeTimestamp(condition["lastTransitionTime"]);
    if (type == "Ready")
        status.ready = state == "True";
    else if (type == "DisruptionTarget" && state == "True")
        (condition["reason"].text() == "PreemptionByScheduler" ? status.preempted : status.evicted) = true;
    else if (type == "PodResizePending")
        status.resizeInfeasible = condition["reason"].text() == "Infeasible";
    else if (type == "PodScheduled" && state == "False")
        status.unschedulableMessage = condition["message"].text();
}

void decodeResizes(const Field& statuses, const std::vector<Container>& containers, PodStatus& status) {
    for (const Field entry : statuses.items()) {
        if (!entry["resources"])
            continue;
        const auto container = std::ranges::find(containers, entry["name"].symbol(), &Container::name);
        if (container == containers.end())
            continue;
        ResourceList actual = decodeResourceList(entry["resources"]["requests"]);
        ResourceList allocated = decodeResourceList(entry["allocatedResources"]);
        if (actual == container->resources.requests && (allocated.empty() || allocated == actual))
            continue;
        status.actualRequests[container->name] = std::move(actual);
        status.allocatedRequests[container->name] = std::move(allocated);
    }
}

bool hasCrashingContainer(const Field& statuses) {
    for (const Field container : statuses.items())
        if (isOneOf(container["state"]["waiting"]["reason"].text(),
                    {"CrashLoopBackOff", "ImagePullBackOff", "ErrImagePull", "InvalidImageName",
                     "CreateContainerConfigError"}))
            return true;
    return false;
}

void decodePodStatus(const Field& field, const PodSpec& spec, PodStatus& status) {
    if (!field.allow(podStatusFields))
        return;
    status.phase = field["phase"]
                       .choice<PodPhase>({"Pending", "Running", "Succeeded", "Failed", "Unknown"})
                       .value_or(PodPhase::Pending);
    status.startTime = decodeTimestamp(field["startTime"]);
    status.nominatedNodeName = field["nominatedNodeName"].symbol();
    for (const Field condition : field["conditions"].items())
        decodePodCondition(condition, status);
    status.crashing = status.ready == false && (hasCrashingContainer(field["containerStatuses"]) ||
                                                hasCrashingContainer(field["initContainerStatuses"]));
    for (const Field container : field["containerStatuses"].items())
        status.restarts = std::max(status.restarts, container["restartCount"].int32());
    decodeResizes(field["containerStatuses"], spec.containers, status);
    decodeResizes(field["initContainerStatuses"], spec.initContainers, status);
    status.resizeStatusInfeasible = field["resize"].text() == "Infeasible";
    if (!spec.resources.requests.empty() && field["resources"]) {
        status.actualPodRequests = decodeResourceList(field["resources"]["requests"]);
        status.allocatedPodRequests = decodeResourceList(field["allocatedResources"]);
    }
    for (const Field claim : field["resourceClaimStatuses"].items())
        status.resourceClaimStatuses[claim["name"].symbol()] = claim["resourceClaimName"].symbol();
}

/// A forgotten volume may be a claim that would have decided the pod's node.
void checkMountsHaveVolumes(const Field& spec) {
    for (const Field& list : {spec["containers"], spec["initContainers"]}) {
        for (const Field container : list.items()) {
            for (const Field mount : container["volumeMounts"].items()) {
                const std::string_view name = mount["name"].required().text();
                bool found = name.empty();
                for (const Field volume : spec["volumes"].items())
                    found = found || volume["name"].text() == name;
                if (!found)
                    mount["name"].error(fmt::format("the pod's `volumes` has no entry named {}", inQuotes(name)));
            }
        }
    }
}

/// Admission gives every pod a priority, which tells a dump from a manifest that has merely been given a uid.
bool wasAdmitted(const Field& object, const Pod& pod) {
    const bool hasUid = !pod.meta.uid.empty();
    const bool hasVersion = static_cast<bool>(object["metadata"]["resourceVersion"]);
    return pod.spec.priority ? hasUid || hasVersion : hasUid && hasVersion && pod.spec.priorityClassName.empty();
}

} // namespace

std::optional<Duration> decodeRunsFor(const Field& metadata) {
    const Field field = metadata["annotations"]["schedlab/runs-for"];
    if (!field)
        return {};
    const auto length = config::parseGoDuration(field.node().text());
    if (length && *length >= Duration::zero())
        return std::chrono::ceil<Duration>(*length);
    field.error(fmt::format("{} is not a length of time; write it with a unit, as 90s, 10m or 1h30m",
                            inQuotes(field.node().text())));
    return {};
}

void decodePodSpec(const Field& field, PodSpec& spec) {
    field.allow(podSpecFields);
    spec.hostNetwork = field["hostNetwork"].boolean();
    for (const Field item : field["resourceClaims"].items()) {
        const PodResourceClaim claim = decodePodResourceClaim(item);
        if (std::ranges::count(spec.resourceClaims, claim.name, &PodResourceClaim::name) > 0)
            item["name"].error("an earlier entry has the same name");
        spec.resourceClaims.push_back(claim);
    }

    ContainerDecoder decoder(spec);
    const Field containers = field["containers"].required();
    if (containers.node().isList() && containers.items().empty())
        containers.error("needs at least one container");
    spec.containers = containers.list([&](const Field& item) { return decoder.decode(item, false); });
    spec.initContainers = field["initContainers"].list([&](const Field& item) { return decoder.decode(item, true); });
    if (const Field resources = field["resources"])
        spec.resources = decodePodLevelResources(resources);
    spec.overhead = decodeContainerResourceList(field["overhead"]);

    spec.nodeName = decodeDnsSubdomain(field["nodeName"]);
    spec.schedulerName = field["schedulerName"].symbol(names::defaultScheduler);
    spec.priorityClassName = decodeDnsSubdomain(field["priorityClassName"]);
    spec.runtimeClassName = decodeDnsSubdomain(field["runtimeClassName"]);
    spec.priority = field["priority"].optionalInt32();
    spec.preemptionPolicy = field["preemptionPolicy"].choice<PreemptionPolicy>({"PreemptLowerPriority", "Never"});
    decodePlacementRules(field, spec);
    spec.volumes = decodePodVolumes(field["volumes"]);
    const std::int64_t grace = field["terminationGracePeriodSeconds"].int64(spec.terminationGracePeriodSeconds);
    spec.terminationGracePeriodSeconds = grace < 0 ? 1 : grace;
    spec.activeDeadlineSeconds = field["activeDeadlineSeconds"].optionalInt64(1);
}

void decodePod(const Field& object, Pod& pod) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    const Field spec = object["spec"];
    decodePodSpec(spec.required(), pod.spec);
    pod.spec.runsFor = decodeRunsFor(object["metadata"]);
    // Kubernetes' own controllers lift these at once.
    std::erase_if(pod.meta.finalizers, [](Symbol finalizer) {
        return isOneOf(finalizer.str(), {"batch.kubernetes.io/job-tracking", "foregroundDeletion", "orphan"});
    });
    if (!pod.spec.nodeName.empty() && !pod.spec.schedulingGates.empty())
        spec["nodeName"].error("cannot be set while the pod has schedulingGates");
    if (!isStored(object))
        checkMountsHaveVolumes(spec);
    pod.admitted = wasAdmitted(object, pod);
    // The API server applies these on every read, so they also cover a dump that someone has edited.
    if (pod.admitted)
        applyPodDefaults(pod.spec);
    decodePodStatus(object["status"], pod.spec, pod.status);
}

} // namespace schedlab
