#include "core/api/gated_device_fields.h"

#include "core/api/change/manifest.h"
#include "core/api/device_selector.h"
#include "core/api/devices.h"
#include "core/base/behaviour.h"

#include <algorithm>
#include <array>

namespace schedlab {
namespace {

using ObjectTest = bool (*)(const Object& object);

struct GatedDeviceField {
    Behaviour needs;
    std::string_view name;
    ObjectTest isIn;
    /// Without the field, the rest of the object is not valid.
    bool isRefused = false;
};

template <typename Test>
bool anyDeviceOf(const Object& object, Test test) {
    const auto* slice = objectCast<ResourceSlice>(&object);
    return slice && std::ranges::any_of(slice->devices, test);
}

const ResourceClaimSpec* claimSpecIn(const Object& object) {
    if (const auto* claim = objectCast<ResourceClaim>(&object))
        return claim->spec.get();
    const auto* source = objectCast<ResourceClaimTemplate>(&object);
    return source ? source->spec.get() : nullptr;
}

template <typename Test>
bool anyChoiceOf(const Object& object, Test test) {
    const ResourceClaimSpec* spec = claimSpecIn(object);
    return spec && std::ranges::any_of(spec->requests, [&](const DeviceRequest& request) {
               return std::ranges::any_of(request.choices, test);
           });
}

bool hasAlternatives(const Object& object) {
    return anyChoiceOf(object,
                       [](const DeviceChoice& choice) { return choice.name.str().find('/') != std::string::npos; });
}

bool hasAdminAccess(const Object& object) {
    return anyChoiceOf(object, [](const DeviceChoice& choice) { return choice.adminAccess; });
}

bool hasDeviceTaints(const Object& object) {
    return anyDeviceOf(object, [](const Device& device) { return !device.taints.empty(); }) ||
           anyChoiceOf(object, [](const DeviceChoice& choice) { return !choice.tolerations.empty(); });
}

bool hasCounters(const Object& object) {
    const auto* slice = objectCast<ResourceSlice>(&object);
    return (slice && !slice->sharedCounters.empty()) ||
           anyDeviceOf(object, [](const Device& device) { return !device.consumesCounters.empty(); });
}

bool selectsNodesPerDevice(const Object& object) {
    const auto* slice = objectCast<ResourceSlice>(&object);
    return slice && slice->perDeviceNodeSelection;
}

bool hasConsumableCapacity(const Object& object) {
    return anyDeviceOf(object, [](const Device& device) { return device.allowMultipleAllocations; }) ||
           anyChoiceOf(object, [](const DeviceChoice& choice) { return !choice.capacity.empty(); });
}

bool selectsByMultipleAllocations(const Object& object) {
    const auto hasOne = [](const auto& holder) {
        return std::ranges::any_of(holder.selectors,
                                   [](const DeviceSelector& each) { return needsConsumableCapacity(*each); });
    };
    const auto* deviceClass = objectCast<DeviceClass>(&object);
    return deviceClass ? hasOne(*deviceClass) : anyChoiceOf(object, hasOne);
}

bool hasDistinctAttribute(const Object& object) {
    const ResourceClaimSpec* spec = claimSpecIn(object);
    return spec && std::ranges::any_of(spec->constraints, &DeviceConstraint::isDistinct);
}

bool namesExtendedResource(const Object& object) {
    const auto* deviceClass = objectCast<DeviceClass>(&object);
    return deviceClass && !deviceClass->extendedResourceName.empty();
}

bool hasBindingConditions(const Object& object) {
    return anyDeviceOf(object,
                       [](const Device& device) { return device.bindsToNode || !device.bindingConditions.empty(); });
}

bool hasCountersBesideDevices(const Object& object) {
    const auto* slice = objectCast<ResourceSlice>(&object);
    return slice && !slice->sharedCounters.empty() && !slice->devices.empty();
}

bool drawsOnOtherSlice(const Object& object) {
    return anyDeviceOf(object, [&](const Device& device) {
        return std::ranges::any_of(device.consumesCounters, [&](const CounterSet& drawn) {
            const auto& own = static_cast<const ResourceSlice&>(object).sharedCounters;
            return std::ranges::find(own, drawn.name, &CounterSet::name) == own.end();
        });
    });
}

constexpr std::array gatedDeviceFields{
    GatedDeviceField{Behaviour::DRAPrioritizedList, "firstAvailable", hasAlternatives, true},
    GatedDeviceField{Behaviour::DRAAdminAccess, "adminAccess", hasAdminAccess},
    GatedDeviceField{Behaviour::DRADeviceTaints, "the taints of devices and their tolerations", hasDeviceTaints},
    GatedDeviceField{Behaviour::DRAPartitionableDevices, "sharedCounters and consumesCounters", hasCounters},
    GatedDeviceField{Behaviour::DRAPartitionableDevices, "perDeviceNodeSelection", selectsNodesPerDevice, true},
    GatedDeviceField{Behaviour::DRAConsumableCapacity, "allowMultipleAllocations and requests for capacity",
                     hasConsumableCapacity},
    GatedDeviceField{Behaviour::DRAConsumableCapacity, "selectors that read device.allowMultipleAllocations",
                     selectsByMultipleAllocations, true},
    GatedDeviceField{Behaviour::DRAConsumableCapacity, "distinctAttribute", hasDistinctAttribute, true},
    GatedDeviceField{Behaviour::DRAExtendedResource, "extendedResourceName", namesExtendedResource},
    GatedDeviceField{Behaviour::DRADeviceBindingConditions, "bindingConditions and bindsToNode", hasBindingConditions},
};

void reportUnservedVersions(std::span<const Object* const> objects, const Release& release, Diagnostics& found) {
    constexpr std::array<std::pair<Behaviour, std::string_view>, 3> versions{
        {{Behaviour::ResourceApiV1, "resource.k8s.io/v1"},
         {Behaviour::ResourceApiV1beta2, "resource.k8s.io/v1beta2"},
         {Behaviour::ResourceApiV1beta1, "resource.k8s.io/v1beta1"}}};
    const auto newest = std::ranges::find_if(versions, [&](const auto& each) { return release.has(each.first); });
    for (const auto& each : std::span(versions.begin(), newest)) {
        const std::string_view version = each.second;
        const std::string quoted = fmt::format("\"{}\"", version);
        const auto first = std::ranges::find_if(objects, [&](const Object* object) {
            return object->written && object->written->find(quoted) != std::string::npos &&
                   manifestOf(*object)["apiVersion"].text() == version;
        });
        if (first == objects.end())
            continue;
        found.push_back(
            {Severity::Notice, (*first)->location, "apiVersion",
             fmt::format("Kubernetes {} does not serve {}, as in {}. It is read all the same{}", release.minorVersion(),
                         version, describe((*first)->ref()),
                         newest == versions.end() ? "" : fmt::format("; that cluster takes {}", newest->second))});
    }
}

} // namespace

Diagnostics reportGatedDeviceFields(std::span<const ObjectPtr> objects, const Release& release) {
    if (!release.has(Behaviour::DynamicResourceAllocation))
        return {};
    std::vector<const Object*> ofDevices;
    for (const ObjectPtr& object : objects)
        if (object->kind >= Kind::DeviceClass && object->kind <= Kind::DeviceTaintRule)
            ofDevices.push_back(object.get());
    Diagnostics found;
    reportUnservedVersions(ofDevices, release, found);
    const auto report = [&](ObjectTest isIn, bool isRefused, std::string_view what, std::string_view mend) {
        std::vector<const Object*> users;
        std::ranges::copy_if(ofDevices, std::back_inserter(users), [&](const Object* object) { return isIn(*object); });
        if (users.empty())
            return;
        const Object& first =
            **std::ranges::max_element(users, {}, [](const Object* object) { return object->meta.uid.empty(); });
        const Severity ifRefused = first.meta.uid.empty() ? Severity::Error : Severity::Warning;
        found.push_back({isRefused ? ifRefused : Severity::Notice,
                         first.location,
                         {},
                         fmt::format("Kubernetes {} {} {}, as in {}{}. {}", release.minorVersion(),
                                     isRefused ? "refuses" : "drops", what, describe(first.ref()),
                                     users.size() > 1 ? fmt::format(" and {} more", users.size() - 1) : "", mend)});
    };
    for (const GatedDeviceField& field : gatedDeviceFields)
        if (!release.has(field.needs))
            report(field.isIn, field.isRefused, field.name, describeNeedFor(field.needs));
    if (!release.has(Behaviour::DRADeviceTaintRules) && !release.has(Behaviour::TaintRulesNeedNoGate))
        report([](const Object& object) { return object.kind == Kind::DeviceTaintRule; }, false,
               "the taint of a DeviceTaintRule", describeNeedFor(Behaviour::DRADeviceTaintRules));
    if (release.has(Behaviour::CountersInOwnSlice))
        report(hasCountersBesideDevices, true, "sharedCounters beside devices",
               "Give the counters a ResourceSlice of their own in the same pool");
    else if (release.has(Behaviour::DRAPartitionableDevices))
        report(drawsOnOtherSlice, true, "a device that draws on the counters of another ResourceSlice",
               "Put the counters in the slice of their devices");
    return found;
}

} // namespace schedlab
