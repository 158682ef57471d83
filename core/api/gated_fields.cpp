#include "core/api/gated_fields.h"

#include "core/api/gated_device_fields.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/base/behaviour.h"

#include <algorithm>
#include <array>

namespace schedlab {
namespace {

struct GatedField {
    Behaviour needs;
    /// As in a pod, or in the object itself.
    std::string_view path;
    bool (*isIn)(const Object& object, const PodSpec* spec);
    /// Null for a field that is not a pod's.
    void (*drop)(PodSpec& spec) = nullptr;
    /// What the API server calls unsupported, where it refuses the object and does not drop the field.
    std::string_view refusedValue;
};

template <typename Spec>
auto podTermLists(Spec& spec) {
    return std::array{&spec.podAffinity.required, &spec.podAffinity.preferred, &spec.podAntiAffinity.required,
                      &spec.podAntiAffinity.preferred};
}

bool hasAffinityKeys(const Object& /*object*/, const PodSpec* spec) {
    return spec && std::ranges::any_of(podTermLists(*spec), [](const std::vector<PodAffinityTerm>* terms) {
               return std::ranges::any_of(*terms, [](const PodAffinityTerm& term) {
                   return !term.matchLabelKeys.empty() || !term.mismatchLabelKeys.empty();
               });
           });
}

void dropAffinityKeys(PodSpec& spec) {
    for (std::vector<PodAffinityTerm>* terms : podTermLists(spec))
        for (PodAffinityTerm& term : *terms)
            term.matchLabelKeys = term.mismatchLabelKeys = {};
}

bool hasSpreadKeys(const Object& /*object*/, const PodSpec* spec) {
    return spec && std::ranges::any_of(spec->topologySpreadConstraints, [](const TopologySpreadConstraint& constraint) {
               return !constraint.matchLabelKeys.empty();
           });
}

void dropSpreadKeys(PodSpec& spec) {
    for (TopologySpreadConstraint& constraint : spec.topologySpreadConstraints)
        constraint.matchLabelKeys.clear();
}

bool hasRestartAllRule(const Object& /*object*/, const PodSpec* spec) {
    return spec && (std::ranges::any_of(spec->containers, &Container::restartsAllContainers) ||
                    std::ranges::any_of(spec->initContainers, &Container::restartsAllContainers));
}

void dropRestartRules(PodSpec& spec) {
    for (auto* containers : {&spec.containers, &spec.initContainers})
        for (Container& container : *containers)
            container.restartsAllContainers = false;
}

bool isImageVolume(const PodVolume& volume) {
    return !volume.image.empty();
}

bool isComparing(const Toleration& toleration) {
    return toleration.comparison != Toleration::Comparison::None;
}

bool hasAttributesClass(const Object& object, const PodSpec* /*spec*/) {
    const auto* claim = objectCast<PersistentVolumeClaim>(&object);
    const auto* volume = objectCast<PersistentVolume>(&object);
    return (claim && !claim->volumeAttributesClassName.empty()) ||
           (volume && !volume->volumeAttributesClassName.empty());
}

bool preventsScheduling(const Object& object, const PodSpec* /*spec*/) {
    const auto* driver = objectCast<CSIDriver>(&object);
    return driver && driver->preventPodSchedulingIfMissing;
}

constexpr std::array gatedFields{
    GatedField{Behaviour::MatchLabelKeysInPodAffinity, "matchLabelKeys and mismatchLabelKeys of pod affinity",
               hasAffinityKeys, dropAffinityKeys},
    GatedField{Behaviour::MatchLabelKeysInPodTopologySpread, "matchLabelKeys of a spread constraint", hasSpreadKeys,
               dropSpreadKeys},
    GatedField{Behaviour::PodLevelResources, "a pod's own spec.resources",
               [](const Object&, const PodSpec* spec) {
                   return spec && !(spec->resources.requests.empty() && spec->resources.limits.empty());
               },
               [](PodSpec& spec) { spec.resources = {}; }},
    GatedField{Behaviour::DynamicResourceAllocation, "a pod's resourceClaims",
               [](const Object&, const PodSpec* spec) { return spec && !spec->resourceClaims.empty(); },
               [](PodSpec& spec) { spec.resourceClaims.clear(); }},
    GatedField{
        Behaviour::ImageVolume, "a pod's image volumes",
        [](const Object&, const PodSpec* spec) { return spec && std::ranges::any_of(spec->volumes, isImageVolume); },
        [](PodSpec& spec) { std::erase_if(spec.volumes, isImageVolume); }},
    GatedField{Behaviour::ContainerRestartRules, "a container's restartPolicyRules", hasRestartAllRule,
               dropRestartRules},
    GatedField{Behaviour::RestartAllContainersOnContainerExits, "restartPolicyRules", hasRestartAllRule,
               dropRestartRules, "the action RestartAllContainers"},
    GatedField{
        Behaviour::TaintTolerationComparisonOperators, "tolerations",
        [](const Object&, const PodSpec* spec) { return spec && std::ranges::any_of(spec->tolerations, isComparing); },
        [](PodSpec& spec) { std::erase_if(spec.tolerations, isComparing); }, "the operators Gt and Lt"},
    GatedField{Behaviour::VolumeAttributesClass, "volumeAttributesClassName", hasAttributesClass},
    GatedField{Behaviour::DriversOptInToBeingRequired, "preventPodSchedulingIfMissing", preventsScheduling},
};

template <typename T>
ObjectPtr withoutAttributesClass(const Object& object) {
    auto stored = std::make_shared<T>(static_cast<const T&>(object));
    stored->volumeAttributesClassName = {};
    return stored;
}

bool wasStored(const Object& object) {
    const Pod* pod = objectCast<Pod>(&object);
    return !object.meta.uid.empty() || (pod && pod->admitted);
}

Diagnostic describeGated(const GatedField& field, const Object& first, std::size_t count, const Release& release) {
    const std::string needs = describeNeedFor(isFeatureGate(field.needs) ? field.needs : Behaviour::VolumeLimitScaling);
    const std::string users = describe(first.ref()) + (count > 1 ? fmt::format(" and {} more", count - 1) : "");
    if (field.refusedValue.empty())
        return {Severity::Notice,
                first.location,
                {},
                fmt::format("Kubernetes {} drops {}, as in {}. {}", release.minorVersion(), field.path, users, needs)};
    return {wasStored(first) ? Severity::Warning : Severity::Error,
            first.location,
            {},
            fmt::format("Kubernetes {} refuses {} in {}, as in {}. {}", release.minorVersion(), field.refusedValue,
                        field.path, users, needs)};
}

} // namespace

ObjectPtr withoutDroppedFields(ObjectPtr object, const Release& release) {
    if (const Pod* pod = objectCast<Pod>(object.get())) {
        std::shared_ptr<Pod> stored;
        for (const GatedField& field : gatedFields) {
            if (!field.drop || release.has(field.needs) || !field.isIn(*pod, &pod->spec))
                continue;
            if (!stored)
                stored = std::make_shared<Pod>(*pod);
            field.drop(stored->spec);
        }
        return stored ? stored : object;
    }
    if (release.has(Behaviour::VolumeAttributesClass) || !hasAttributesClass(*object, nullptr))
        return object;
    return object->kind == Kind::PersistentVolume ? withoutAttributesClass<PersistentVolume>(*object)
                                                  : withoutAttributesClass<PersistentVolumeClaim>(*object);
}

Diagnostics reportGatedFields(std::span<const ObjectPtr> objects, const Release& release) {
    struct Use {
        const GatedField* field;
        const Object* first = nullptr;
        std::size_t count = 0;
    };
    std::vector<Use> uses;
    for (const GatedField& field : gatedFields)
        // A list that is dropped as a whole is never looked into.
        if (!release.has(field.needs) && (field.needs != Behaviour::RestartAllContainersOnContainerExits ||
                                          release.has(Behaviour::ContainerRestartRules)))
            uses.push_back({&field});
    for (const ObjectPtr& object : objects) {
        const PodSpec* spec = podSpecIn(*object);
        for (Use& use : uses) {
            if (!use.field->isIn(*object, spec))
                continue;
            if (use.count++ == 0 || (!wasStored(*object) && wasStored(*use.first)))
                use.first = object.get();
        }
    }
    Diagnostics found = reportGatedDeviceFields(objects, release);
    for (const Use& use : uses)
        if (use.first)
            found.push_back(describeGated(*use.field, *use.first, use.count, release));
    return found;
}

} // namespace schedlab
