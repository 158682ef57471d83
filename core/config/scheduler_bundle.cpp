#include "core/config/scheduler_bundle.h"

#include "core/base/behaviour.h"
#include "core/base/stable_hash.h"

namespace schedlab::config {
namespace {

constexpr std::string_view rbacGroup = "rbac.authorization.k8s.io";
constexpr std::string_view configFileName = "config.yaml";
constexpr std::string_view configFolder = "/etc/kube-scheduler";

Value bundleLabels(const ExportOptions& options) {
    return Value::map({{"app.kubernetes.io/name", options.name}});
}

/// `ns` is empty for a kind without namespaces.
Value bundleObject(std::string_view apiVersion, std::string_view kind, const std::string& name, std::string_view ns,
                   const ExportOptions& options) {
    Value metadata = Value::map({{"name", name}});
    if (!ns.empty())
        metadata["namespace"] = ns;
    metadata["labels"] = bundleLabels(options);
    return Value::map({{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", metadata}});
}

/// Gives the ServiceAccount a Role of that namespace, or with an empty one a ClusterRole.
Value roleBinding(std::string_view role, std::string_view ns, std::string_view purpose, const ExportOptions& options) {
    const std::string roleKind = ns.empty() ? "ClusterRole" : "Role";
    // Outside its own namespace, the name must also tell this scheduler from a namesake in another.
    const std::string owner = ns == options.ns ? options.name : fmt::format("{}:{}", options.ns, options.name);
    Value binding = bundleObject(fmt::format("{}/v1", rbacGroup), roleKind + "Binding",
                                 fmt::format("{}-{}", owner, purpose), ns, options);
    binding["roleRef"] = Value::map({{"apiGroup", rbacGroup}, {"kind", roleKind}, {"name", role}});
    binding["subjects"].append(
        Value::map({{"kind", "ServiceAccount"}, {"name", options.name}, {"namespace", options.ns}}));
    return binding;
}

/// system:kube-scheduler lets a scheduler create any lease, but renew only the first scheduler's.
Value leaseRole(const ExportOptions& options) {
    Value role = bundleObject(fmt::format("{}/v1", rbacGroup), "Role", options.name + "-lease", options.ns, options);
    role["rules"].append(Value::map({{"apiGroups", Value::list({"coordination.k8s.io"})},
                                     {"resources", Value::list({"leases"})},
                                     {"resourceNames", Value::list({options.name})},
                                     {"verbs", Value::list({"get", "update"})}}));
    return role;
}

Value schedulerContainer(const ExportOptions& options) {
    const auto probe = [](std::string_view path) {
        return Value::map({{"httpGet", Value::map({{"path", path}, {"port", 10259}, {"scheme", "HTTPS"}})},
                           {"initialDelaySeconds", 10}});
    };
    Value container = Value::map({{"name", "kube-scheduler"}});
    container["image"] = options.image.empty()
                             ? fmt::format("registry.k8s.io/kube-scheduler:{}", options.release.version())
                             : options.image;
    container["command"] = Value::list({"kube-scheduler", fmt::format("--config={}/{}", configFolder, configFileName)});
    if (const std::string gates = options.release.featureGates(); !gates.empty())
        container["command"].append("--feature-gates=" + gates);
    const bool hasLivez = options.release.has(Behaviour::SchedulerServesLivez);
    container["livenessProbe"] = probe(hasLivez ? "/livez" : "/healthz");
    container["readinessProbe"] = probe(hasLivez ? "/readyz" : "/healthz");
    container["resources"]["requests"] = Value::map({{"cpu", "100m"}, {"memory", "128Mi"}});
    container["securityContext"] = Value::map({{"allowPrivilegeEscalation", false},
                                               {"readOnlyRootFilesystem", true},
                                               {"runAsNonRoot", true},
                                               {"runAsUser", 65534},
                                               {"capabilities", Value::map({{"drop", Value::list({"ALL"})}})},
                                               {"seccompProfile", Value::map({{"type", "RuntimeDefault"}})}});
    container["volumeMounts"].append(Value::map({{"name", "config"}, {"mountPath", configFolder}, {"readOnly", true}}));
    return container;
}

Value schedulerWorkload(const std::string& configYaml, const ExportOptions& options) {
    Value spec = Value::map({{"serviceAccountName", options.name}});
    spec["containers"].append(schedulerContainer(options));
    spec["volumes"].append(
        Value::map({{"name", "config"}, {"configMap", Value::map({{"name", options.name + "-config"}})}}));
    if (options.format == ExportFormat::Pod) {
        Value pod = bundleObject("v1", "Pod", options.name, options.ns, options);
        pod["spec"] = std::move(spec);
        return pod;
    }
    Value deployment = bundleObject("apps/v1", "Deployment", options.name, options.ns, options);
    deployment["spec"]["replicas"] = 1;
    deployment["spec"]["selector"]["matchLabels"] = bundleLabels(options);
    Value& podTemplate = deployment["spec"]["template"];
    podTemplate["metadata"]["labels"] = bundleLabels(options);
    // A scheduler reads its config once, so a new config must make new pods.
    podTemplate["metadata"]["annotations"]["checksum/config"] = fmt::format("{:016x}", stableHash(configYaml));
    podTemplate["spec"] = std::move(spec);
    return deployment;
}

} // namespace

Value configMapHolding(const std::string& configYaml, const ExportOptions& options) {
    Value configMap = bundleObject("v1", "ConfigMap", options.name + "-config", options.ns, options);
    configMap["data"][configFileName] = configYaml;
    return configMap;
}

std::string schedulerBundle(const std::string& configYaml, const ExportOptions& options) {
    const std::array objects{
        bundleObject("v1", "ServiceAccount", options.name, options.ns, options),
        roleBinding("system:kube-scheduler", "", "scheduler", options),
        roleBinding("system:volume-scheduler", "", "volumes", options),
        roleBinding("extension-apiserver-authentication-reader", "kube-system", "authentication", options),
        leaseRole(options),
        roleBinding(options.name + "-lease", options.ns, "lease", options),
        configMapHolding(configYaml, options),
        schedulerWorkload(configYaml, options)};
    std::string yaml;
    for (const Value& object : objects)
        yaml += (yaml.empty() ? "" : "---\n") + toYaml(object);
    return yaml;
}

} // namespace schedlab::config
