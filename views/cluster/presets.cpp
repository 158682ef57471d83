#include "views/cluster/presets.h"

#include "core/api/storage.h"
#include "core/document/document.h"
#include "core/framework/resources.h"
#include "core/simulation/pools/machines.h"
#include "views/forms/field_spec.h"

namespace schedlab {
namespace {

/// With what a provider keeps back, and its standard labels. `label` and `taint` are keys, and may be empty.
std::string nodePreset(const Machine& machine, const char* label = "", const char* value = "",
                       std::string_view taint = {}) {
    Node node;
    node.meta.labels = {{names::hostnameLabel, Symbol("$NAME")}, {names::zoneLabel, Symbol("$ZONE")}};
    equipNode(node, Provider::None, machine);
    if (*label != 0)
        node.meta.labels[Symbol(label)] = Symbol(value);
    Value manifest =
        Value::map({{"apiVersion", "v1"}, {"kind", "Node"}, {"metadata", Value::map({{"name", "$NAME"}})}});
    for (const auto& [key, text] : node.meta.labels)
        manifest["metadata"]["labels"][key.str()] = text;
    if (!taint.empty())
        manifest["spec"]["taints"].append(Value::map({{"key", taint}, {"effect", "NoSchedule"}}));
    for (const auto& [resource, amount] : node.allocatable)
        manifest["status"]["allocatable"][resource.str()] =
            formatAmount(resource, resource == names::cpu ? amount.milliValue() : amount.value());
    return toFlowYaml(manifest);
}

constexpr std::string_view webSpec =
    "{containers: [{name: app, image: 'nginx:1.27', resources: {requests: {cpu: 500m, memory: 512Mi}}}]}";
constexpr std::string_view gpuSpec = "{containers: [{name: app, image: 'pytorch/pytorch:2.5.1', resources: "
                                     "{requests: {cpu: 4, memory: 16Gi}, limits: {nvidia.com/gpu: 1}}}]}";
constexpr std::string_view databaseSpec =
    "{containers: [{name: app, image: 'postgres:17', resources: {requests: {cpu: 1, memory: 4Gi}}, "
    "volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}]}";
constexpr std::string_view claimSize = "accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}";

std::string podPreset(std::string_view spec) {
    return fmt::format("{{apiVersion: v1, kind: Pod, metadata: {{name: $NAME, labels: {{app: $NAME}}}}, spec: {}}}",
                       spec);
}

std::string workloadPreset(std::string_view kind, std::string_view fields, std::string_view spec) {
    return fmt::format(
        "{{apiVersion: apps/v1, kind: {}, metadata: {{name: $NAME}}, spec: {{{} selector: {{matchLabels: "
        "{{app: $NAME}}}}, template: {{metadata: {{labels: {{app: $NAME}}}}, spec: {}}}}}}}",
        kind, fields, spec);
}

std::string volumePreset(std::string_view source, std::string_view key, std::string_view value) {
    return fmt::format(
        "{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: $NAME}}, spec: {{capacity: {{storage: "
        "100Gi}}, accessModes: [ReadWriteOnce], storageClassName: $CLASS, {}, nodeAffinity: {{required: "
        "{{nodeSelectorTerms: [{{matchExpressions: [{{key: {}, operator: In, values: [{}]}}]}}]}}}}}}}}",
        source, key, value);
}

std::string classPreset(std::string_view provisioner) {
    return fmt::format(
        "{{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {{name: $NAME}}, provisioner: {}, "
        "volumeBindingMode: WaitForFirstConsumer}}",
        provisioner);
}

void fillWords(Value& value, const std::map<std::string, std::string>& words) {
    if (const auto word = words.find(value.text()); word != words.end())
        value = word->second;
    for (Value& item : value.items())
        fillWords(item, words);
    for (auto& [key, member] : value.members())
        fillWords(member, words);
}

Value filledPreset(const std::string& yaml, const std::map<std::string, std::string>& words) {
    Value value = parseValue(yaml).value();
    fillWords(value, words);
    return value;
}

void giveName(Value& manifest, const std::string& name) {
    Value& metadata = manifest["metadata"];
    for (const char* own : {"uid", "managedFields", "generateName"})
        metadata.erase(own);
    metadata["name"] = name;
    if (manifest["kind"].text() == "Node")
        manifest["metadata"]["labels"][names::hostnameLabel.str()] = name;
}

} // namespace

const std::vector<Preset>& presets() {
    using enum PresetGroup;
    constexpr const char* controlPlane = "node-role.kubernetes.io/control-plane";
    static const std::vector<Preset> all{
        {Node, "General Node", "node-1", nodePreset({.cpus = 8, .memoryMiB = 32 << 10})},
        {Node, "GPU Node", "gpu-1",
         nodePreset({.cpus = 32, .memoryMiB = 128 << 10, .gpus = 4}, "nvidia.com/gpu.present", "true")},
        {Node, "Control-Plane Node", "control-1",
         nodePreset({.cpus = 4, .memoryMiB = 16 << 10}, controlPlane, "", controlPlane)},
        {Pod, "Plain Pod", "pod-1", podPreset(webSpec)},
        {Pod, "GPU Pod", "gpu-pod-1", podPreset(gpuSpec)},
        {Pod, "Web Deployment", "web", workloadPreset("Deployment", "replicas: 3,", webSpec)},
        {Pod, "GPU Deployment", "inference", workloadPreset("Deployment", "replicas: 2,", gpuSpec)},
        {Pod, "StatefulSet with Volumes", "db",
         workloadPreset(
             "StatefulSet",
             fmt::format("replicas: 3, serviceName: $NAME, volumeClaimTemplates: [{{metadata: {{name: data}}, "
                         "spec: {{storageClassName: $CLASS, {}}}}}],",
                         claimSize),
             databaseSpec),
         "standard"},
        {Pod, "DaemonSet", "agent", workloadPreset("DaemonSet", "", webSpec)},
        {Volume, "Local Volume", "local-1", volumePreset("local: {path: /mnt/disk}", "kubernetes.io/hostname", "$NODE"),
         "local"},
        {Volume, "Zonal Volume", "disk-1",
         volumePreset("csi: {driver: csi.example.com, volumeHandle: $NAME}", "topology.kubernetes.io/zone", "$ZONE"),
         "standard"},
        {Volume, "Claim", "data",
         fmt::format("{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: $NAME}}, spec: "
                     "{{storageClassName: $CLASS, {}}}}}",
                     claimSize),
         "standard"},
        {Volume, "Storage Class", "standard", classPreset("csi.example.com")},
        {Other, "Priority Class", "high",
         "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: $NAME}, value: 1000}"},
        {Other, "Disruption Budget", "budget",
         "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: $NAME}, "
         "spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}"},
    };
    return all;
}

ObjectMaker::ObjectMaker(const Document& document, Symbol node) : m_loaded(document.snapshot()) {
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (const Manifest& manifest = document.manifest(index); !manifest.object)
            m_unreadable.emplace_back(manifest.kind, manifest.name);
    bool hasNode = false;
    for (const ObjectPtr& object : m_loaded->inputs.objects) {
        if (const auto* volume = objectCast<PersistentVolume>(object.get()); volume && !volume->className().empty())
            m_volumeClass = volume->className().str();
        if (object->kind != Kind::Node || (std::exchange(hasNode, true) && object->meta.name != node))
            continue;
        const Labels& labels = object->meta.labels;
        m_node = (labels.contains(names::hostnameLabel) ? labels.get(names::hostnameLabel) : object->meta.name).str();
        m_zone = labels.contains(names::zoneLabel) ? labels.get(names::zoneLabel).str() : m_zone;
    }
}

bool ObjectMaker::take(const std::string& kind, const std::string& name) {
    const auto [taken, isNew] = m_taken.try_emplace(kind);
    if (isNew) {
        const std::optional<Kind> known = kindNamed(kind);
        for (const ObjectPtr& object : m_loaded->inputs.objects)
            if (object->kind == known)
                taken->second.insert(object->meta.name);
        for (const auto& [itsKind, itsName] : m_unreadable)
            if (itsKind.str() == kind)
                taken->second.insert(itsName);
    }
    return taken->second.insert(Symbol(name)).second;
}

std::string ObjectMaker::takeName(const std::string& kind, const std::string& wanted) {
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const bool isNumbered = dash != std::string::npos && dash + 1 < wanted.size() && wanted[dash] == '-';
    const std::string stem = isNumbered ? wanted.substr(0, dash) : wanted;
    int& number = m_lastNumbers.try_emplace(kind + '/' + stem, 1).first->second;
    std::string name = wanted;
    while (!take(kind, name))
        name = fmt::format("{}-{}", stem, ++number);
    return name;
}

std::vector<Value> ObjectMaker::make(const Preset& preset) {
    const std::string kind = parseValue(preset.yaml).value()["kind"].text();
    const bool followsVolume = kind == "PersistentVolumeClaim" && !m_volumeClass.empty();
    const std::string storageClass = followsVolume ? m_volumeClass : preset.storageClass ? preset.storageClass : "";
    std::vector<Value> made;
    if (!storageClass.empty() && !followsVolume && take("StorageClass", storageClass))
        made.push_back(
            filledPreset(classPreset(storageClass == "local" ? "kubernetes.io/no-provisioner" : "csi.example.com"),
                         {{"$NAME", storageClass}}));
    made.push_back(filledPreset(
        preset.yaml,
        {{"$NAME", takeName(kind, preset.name)}, {"$NODE", m_node}, {"$ZONE", m_zone}, {"$CLASS", storageClass}}));
    return made;
}

Value ObjectMaker::makeCopy(Value original) {
    giveName(original, takeName(original["kind"].text(), refOf(original).name.str()));
    return original;
}

ObjectRef refOf(const Value& manifest) {
    const Kind kind = kindNamed(manifest["kind"].text()).value_or(Kind::Pod);
    const std::string& ns = manifest["metadata"]["namespace"].text();
    return {kind,
            !isNamespaced(kind) ? Symbol()
            : ns.empty()        ? names::defaultNamespace
                                : Symbol(ns),
            Symbol(manifest["metadata"]["name"].text())};
}

} // namespace schedlab
