#include "core/api/decode/devices.h"

#include "core/api/decode/common.h"
#include "core/api/decode/device_fields.h"
#include "core/api/decode/selectors.h"
#include "core/text/suggest.h"

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t maxDeviceListLength = 32;
constexpr std::size_t maxSubrequests = 8;

ResourceList decodeCapacityAmounts(const Field& field) {
    ResourceList amounts;
    for (const Field entry : symbolMapEntries(field))
        amounts[Symbol(entry.key())] = decodeQuantity(entry).value_or(Quantity());
    return amounts;
}

DeviceChoice decodeDeviceChoice(const Field& field, Symbol name) {
    DeviceChoice choice{name, decodeDnsSubdomain(field["deviceClassName"].required()),
                        decodeDeviceSelectors(field["selectors"])};
    const std::int64_t count = field["count"].optionalInt64(0).value_or(0);
    choice.count = std::max<std::int64_t>(count, 1);
    if (field["allocationMode"].oneOf({"ExactCount", "All"}) == 1U) {
        choice.count.reset();
        if (count != 0)
            field["count"].error("must be left out when allocationMode is All");
    }
    choice.adminAccess = field["adminAccess"].boolean();
    choice.tolerations = decodeDeviceTolerations(field["tolerations"]);
    choice.capacity = decodeCapacityAmounts(field["capacity"].allow({"requests"})["requests"]);
    return choice;
}

/// The map that holds what a request asks for, unless it lists alternatives.
std::optional<Field> exactPartOf(const Field& request, bool isFlat) {
    const bool hasAlternatives = !request["firstAvailable"].items().empty();
    if (const Field misplaced = request[isFlat ? "exactly" : "deviceClassName"]) {
        misplaced.reportKey(Severity::Error, isFlat ? "resource.k8s.io/v1beta1 has none; move its fields up beside name"
                                                    : "belongs under `exactly` in resource.k8s.io/v1 and v1beta2");
        return std::nullopt;
    }
    if (isFlat) {
        request.allow({"name", "firstAvailable", "deviceClassName", "selectors", "allocationMode", "count",
                       "adminAccess", "tolerations", "capacity"});
        if (request["deviceClassName"].text().empty() != hasAlternatives)
            request.error("needs either deviceClassName or firstAvailable");
        return request["deviceClassName"].text().empty() ? std::nullopt : std::optional(request);
    }
    const Field exactly = request.allow({"name", "exactly", "firstAvailable"})["exactly"];
    exactly.allow(
        {"deviceClassName", "selectors", "allocationMode", "count", "adminAccess", "tolerations", "capacity"});
    if (static_cast<bool>(exactly) == hasAlternatives)
        request.error("needs either exactly or firstAvailable");
    return exactly ? std::optional(exactly) : std::nullopt;
}

DeviceRequest decodeDeviceRequest(const Field& field, bool isFlat) {
    DeviceRequest request{decodeDnsLabel(field["name"].required())};
    if (const std::optional<Field> exact = exactPartOf(field, isFlat))
        request.choices.push_back(decodeDeviceChoice(*exact, request.name));
    refuseRepeatedNames(field["firstAvailable"]);
    for (const Field item : limitedTo(maxSubrequests, field["firstAvailable"]).items()) {
        item.allow({"name", "deviceClassName", "selectors", "allocationMode", "count", "tolerations", "capacity"});
        const Symbol name(fmt::format("{}/{}", request.name, decodeDnsLabel(item["name"].required())));
        request.choices.push_back(decodeDeviceChoice(item, name));
        request.choices.back().adminAccess = false;
    }
    return request;
}

DeviceConstraint decodeDeviceConstraint(const Field& field, const std::vector<DeviceRequest>& requests) {
    field.allow({"requests", "matchAttribute", "distinctAttribute"});
    const bool isDistinct = static_cast<bool>(field["distinctAttribute"]);
    if (isDistinct && field["matchAttribute"])
        field.error("may have matchAttribute or distinctAttribute, but not both");
    const Field attribute = field[isDistinct ? "distinctAttribute" : "matchAttribute"].required();
    DeviceConstraint constraint{field["requests"].symbols(), attribute.symbol(), isDistinct};
    if (const std::string& name = constraint.attribute.str(); !name.empty() && name.find('/') == std::string::npos)
        attribute.error(fmt::format("needs its domain, as in gpu.example.com/{}", name));
    for (const Symbol name : constraint.requests) {
        const auto hasName = [name](const DeviceRequest& request) {
            return request.name == name || std::ranges::count(request.choices, name, &DeviceChoice::name) > 0;
        };
        if (std::ranges::none_of(requests, hasName))
            field["requests"].error(fmt::format("this claim has no request named {}", inQuotes(name.str())));
    }
    return constraint;
}

std::shared_ptr<const ResourceClaimSpec> decodeResourceClaimSpec(const Field& field, bool isFlat) {
    const Field devices = field.allow({"devices"})["devices"].allow({"requests", "constraints", "config"});
    auto spec = std::make_shared<ResourceClaimSpec>();
    spec->requests = limitedTo(maxDeviceListLength, devices["requests"]).list([isFlat](const Field& item) {
        return decodeDeviceRequest(item, isFlat);
    });
    refuseRepeatedNames(devices["requests"]);
    for (const Field item : limitedTo(maxDeviceListLength, devices["constraints"]).items())
        spec->constraints.push_back(decodeDeviceConstraint(item, spec->requests));
    return spec;
}

/// `statuses` is the claim's `status.devices`.
AllocatedDevice decodeAllocatedDevice(const Field& field, const Field& statuses) {
    AllocatedDevice device{field["request"].required().symbol(),
                           field["driver"].required().symbol(),
                           field["pool"].required().symbol(),
                           field["device"].required().symbol(),
                           field["adminAccess"].boolean(),
                           !field["shareID"].text().empty(),
                           decodeCapacityAmounts(field["consumedCapacity"]),
                           decodeDeviceTolerations(field["tolerations"]),
                           field["bindingConditions"].symbols(),
                           field["bindingFailureConditions"].symbols()};
    if (device.bindingConditions.empty())
        return device;
    for (const Field status : statuses.items()) {
        const auto isSame = [&](std::string_view key) { return status[key].text() == field[key].text(); };
        if (!isSame("driver") || !isSame("pool") || !isSame("device"))
            continue;
        for (const Field condition : status["conditions"].items())
            if (condition["status"].text() == "True")
                device.trueConditions.push_back(condition["type"].symbol());
    }
    return device;
}

ClaimConsumer decodeClaimConsumer(const Field& field) {
    field.allow({"apiGroup", "resource", "name", "uid"});
    return {field["resource"].required().text() == "pods" && field["apiGroup"].text().empty(),
            field["name"].required().symbol(), field["uid"].string()};
}

} // namespace

void decodeDeviceClass(const Field& object, DeviceClass& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec"})["spec"];
    spec.allow({"selectors", "config", "extendedResourceName"});
    out.selectors = decodeDeviceSelectors(spec["selectors"]);
    out.extendedResourceName = decodeQualifiedName(spec["extendedResourceName"]);
    if (const std::string& name = out.extendedResourceName.str();
        !name.empty() && (name.find('/') == std::string::npos || name.find("kubernetes.io/") != std::string::npos))
        spec["extendedResourceName"].error("needs a domain outside kubernetes.io, as in example.com/gpu");
}

void decodeResourceClaim(const Field& object, ResourceClaim& out) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    out.spec = decodeResourceClaimSpec(object["spec"], isV1beta1(object));
    out.isForExtendedResources =
        object["metadata"]["annotations"]["resource.kubernetes.io/extended-resource-claim"].text() == "true";
    const Field status = object["status"].allow({"allocation", "reservedFor", "devices"});
    if (const Field allocation = status["allocation"].allow({"devices", "nodeSelector", "allocationTimestamp"})) {
        const Field results = allocation["devices"].allow({"results", "config"})["results"];
        out.allocation = {
            results.list([&](const Field& item) { return decodeAllocatedDevice(item, status["devices"]); }),
            decodeNodeSelector(allocation["nodeSelector"])};
    }
    out.reservedFor = limitedTo(maxConsumersPerClaim, status["reservedFor"]).list(decodeClaimConsumer);
    if (!out.allocation && !out.reservedFor.empty())
        status["reservedFor"].error("must be left out while the claim has no allocation");
}

void decodeResourceClaimTemplate(const Field& object, ResourceClaimTemplate& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec"})["spec"].allow({"metadata", "spec"});
    out.claimLabels = decodeMetadata(spec["metadata"]).labels;
    out.spec = decodeResourceClaimSpec(spec["spec"], isV1beta1(object));
}

void decodeDeviceTaintRule(const Field& object, DeviceTaintRule& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec", "status"})["spec"].required();
    spec.allow({"deviceSelector", "taint"});
    if (const Field taint = spec["taint"].required())
        out.taint = decodeDeviceTaint(taint);
    if (const Field selector =
            spec["deviceSelector"].allow({"driver", "pool", "device", "deviceClassName", "selectors"}))
        out.selector = DeviceTaintRule::Selector{selector["driver"].symbol(), selector["pool"].symbol(),
                                                 selector["device"].symbol(), selector["deviceClassName"].symbol(),
                                                 decodeDeviceSelectors(selector["selectors"])};
}

} // namespace schedlab
