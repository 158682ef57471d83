#include "core/api/decode/devices.h"

#include "core/api/decode/common.h"
#include "core/api/decode/selectors.h"
#include "core/api/device_selector.h"
#include "core/text/suggest.h"

#include <algorithm>
#include <unordered_set>

namespace schedlab {
namespace {

constexpr std::size_t maxDevicesPerSlice = 128;
constexpr std::size_t maxValuesPerDevice = 32;
constexpr std::size_t maxAttributeLength = 64;
constexpr std::size_t maxDeviceListLength = 32;
constexpr std::size_t maxSubrequests = 8;

Field limitedTo(std::size_t most, const Field& list) {
    if (list.node().size() > most)
        list.error(fmt::format("may have at most {} entries", most));
    return list;
}

void refuseRepeatedNames(const Field& list) {
    std::unordered_set<std::string_view> seen;
    for (const TreeNode item : list.node())
        if (const std::string_view name = item["name"].text(); !name.empty() && !seen.insert(name).second)
            list.error(fmt::format("the name {} is used twice", inQuotes(name)));
}

/// The API server drops the fields of a feature that is off.
void warnOfDeviceGate(const Field& field, std::string_view gate) {
    if (field)
        field.reportKey(
            Severity::Warning,
            fmt::format("ignored, as on a cluster without the feature gate {}, which is off by default", gate));
}

DeviceSelector decodeDeviceSelector(const Field& field) {
    const Field expression = field.allow({"cel"})["cel"].required().allow({"expression"})["expression"].required();
    DeviceSelector selector = compileDeviceSelector(expression.string());
    if (selector->source().empty())
        return selector;
    if (selector->problem() && isStored(field))
        expression.warning(selector->problemText() + "; a pod that needs this selector ends in an error here");
    else if (selector->problem())
        expression.error(selector->problemText());
    else if (selector->type().kind == cel::Kind::Dyn && !isStored(field))
        expression.error("it must give bool, not dyn; compare it with something");
    return selector;
}

std::vector<DeviceSelector> decodeDeviceSelectors(const Field& list) {
    return limitedTo(maxDeviceListLength, list).list(decodeDeviceSelector);
}

Symbol withDomain(const Field& entry, std::string_view name, Symbol driver) {
    const std::size_t slash = name.find('/');
    const std::string_view identifier = name.substr(slash + 1);
    const auto isAllowed = [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; };
    if (identifier.empty() || identifier.size() > 32 || !std::ranges::all_of(identifier, isAllowed) ||
        std::isdigit(static_cast<unsigned char>(identifier[0])))
        entry.error(
            fmt::format("{} must be up to 32 letters, digits and _, and not start with a digit", inQuotes(identifier)));
    return slash == std::string_view::npos ? Symbol(fmt::format("{}/{}", driver, name)) : Symbol(name);
}

DeviceAttribute decodeDeviceAttribute(const Field& field) {
    using enum DeviceAttribute::Type;
    if (field.allow({"int", "bool", "string", "version"}).node().size() != 1)
        field.error("needs exactly one of int, bool, string and version");
    if (field["int"])
        return {Int, Symbol(std::to_string(field["int"].int64()))};
    if (field["bool"])
        return {Bool, Symbol(field["bool"].boolean() ? "true" : "false")};
    const Field text = field[field["version"] ? "version" : "string"];
    if (text.text().size() > maxAttributeLength)
        text.error(fmt::format("may be at most {} bytes long", maxAttributeLength));
    if (!field["version"])
        return {String, text.symbol()};
    if (cel::Value::parseSemver(text.text()).isError())
        text.error(fmt::format("{} is not a semantic version such as 1.2.0", inQuotes(text.text())));
    return {Version, text.symbol()};
}

Device decodeDevice(const Field& field, Symbol driver) {
    field.allow({"name", "attributes", "capacity", "consumesCounters", "nodeName", "nodeSelector", "allNodes", "taints",
                 "bindsToNode", "bindingConditions", "bindingFailureConditions", "allowMultipleAllocations"});
    for (const std::string_view key : {"consumesCounters", "nodeName", "nodeSelector", "allNodes"})
        warnOfDeviceGate(field[key], "DRAPartitionableDevices");
    for (const std::string_view key : {"bindsToNode", "bindingConditions"})
        warnOfDeviceGate(field[key], "DRADeviceBindingConditions");
    warnOfDeviceGate(field["taints"], "DRADeviceTaints");
    warnOfDeviceGate(field["allowMultipleAllocations"], "DRAConsumableCapacity");

    Device device{decodeDnsLabel(field["name"].required())};
    for (const Field entry : field["attributes"].entries())
        device.attributes[withDomain(entry, entry.key(), driver)] = decodeDeviceAttribute(entry);
    for (const Field entry : field["capacity"].entries())
        device.capacity[withDomain(entry, entry.key(), driver)] =
            decodeQuantity(entry.allow({"value", "requestPolicy"})["value"].required()).value_or(Quantity());
    if (device.attributes.size() + device.capacity.size() > maxValuesPerDevice)
        field.error(fmt::format("may have at most {} attributes and capacities together", maxValuesPerDevice));
    return device;
}

DeviceChoice decodeDeviceChoice(const Field& field, Symbol name) {
    warnOfDeviceGate(field["tolerations"], "DRADeviceTaints");
    warnOfDeviceGate(field["capacity"], "DRAConsumableCapacity");
    DeviceChoice choice{name, decodeDnsSubdomain(field["deviceClassName"].required()),
                        decodeDeviceSelectors(field["selectors"])};
    const std::int64_t count = field["count"].optionalInt64(0).value_or(0);
    choice.count = std::max<std::int64_t>(count, 1);
    if (field["allocationMode"].oneOf({"ExactCount", "All"}) == 1U) {
        choice.count.reset();
        if (count != 0)
            field["count"].error("must be left out when allocationMode is All");
    }
    return choice;
}

DeviceRequest decodeDeviceRequest(const Field& field) {
    DeviceRequest request{decodeDnsLabel(field["name"].required())};
    if (field["deviceClassName"]) {
        field["deviceClassName"].reportKey(Severity::Error, "belongs under `exactly` in resource.k8s.io/v1");
        return request;
    }
    field.allow({"name", "exactly", "firstAvailable"});
    if (static_cast<bool>(field["exactly"]) == !field["firstAvailable"].items().empty())
        field.error("needs either exactly or firstAvailable");
    if (const Field exactly = field["exactly"]) {
        exactly.allow(
            {"deviceClassName", "selectors", "allocationMode", "count", "adminAccess", "tolerations", "capacity"});
        request.choices.push_back(decodeDeviceChoice(exactly, request.name));
        request.choices.back().adminAccess = exactly["adminAccess"].boolean();
    }
    refuseRepeatedNames(field["firstAvailable"]);
    for (const Field item : limitedTo(maxSubrequests, field["firstAvailable"]).items()) {
        item.allow({"name", "deviceClassName", "selectors", "allocationMode", "count", "tolerations", "capacity"});
        const Symbol name(fmt::format("{}/{}", request.name, decodeDnsLabel(item["name"].required())));
        request.choices.push_back(decodeDeviceChoice(item, name));
    }
    return request;
}

DeviceConstraint decodeDeviceConstraint(const Field& field, const std::vector<DeviceRequest>& requests) {
    field.allow({"requests", "matchAttribute", "distinctAttribute"});
    warnOfDeviceGate(field["distinctAttribute"], "DRAConsumableCapacity");
    DeviceConstraint constraint{field["requests"].symbols(), field["matchAttribute"].required().symbol()};
    if (const std::string& name = constraint.attribute.str(); !name.empty() && name.find('/') == std::string::npos)
        field["matchAttribute"].error(fmt::format("needs its domain, as in gpu.example.com/{}", name));
    for (const Symbol name : constraint.requests) {
        const auto hasName = [name](const DeviceRequest& request) {
            return request.name == name || std::ranges::count(request.choices, name, &DeviceChoice::name) > 0;
        };
        if (std::ranges::none_of(requests, hasName))
            field["requests"].error(fmt::format("this claim has no request named {}", inQuotes(name.str())));
    }
    return constraint;
}

std::shared_ptr<const ResourceClaimSpec> decodeResourceClaimSpec(const Field& field) {
    const Field devices = field.allow({"devices"})["devices"].allow({"requests", "constraints", "config"});
    auto spec = std::make_shared<ResourceClaimSpec>();
    spec->requests = limitedTo(maxDeviceListLength, devices["requests"]).list(decodeDeviceRequest);
    refuseRepeatedNames(devices["requests"]);
    for (const Field item : limitedTo(maxDeviceListLength, devices["constraints"]).items())
        spec->constraints.push_back(decodeDeviceConstraint(item, spec->requests));
    return spec;
}

AllocatedDevice decodeAllocatedDevice(const Field& field) {
    return {field["request"].required().symbol(), field["driver"].required().symbol(),
            field["pool"].required().symbol(), field["device"].required().symbol(), field["adminAccess"].boolean()};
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
    warnOfDeviceGate(spec["extendedResourceName"], "DRAExtendedResource");
    out.selectors = decodeDeviceSelectors(spec["selectors"]);
}

void decodeResourceSlice(const Field& object, ResourceSlice& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec"})["spec"].required();
    spec.allow({"driver", "pool", "nodeName", "nodeSelector", "allNodes", "devices", "perDeviceNodeSelection",
                "sharedCounters"});
    warnOfDeviceGate(spec["sharedCounters"], "DRAPartitionableDevices");
    warnOfDeviceGate(spec["perDeviceNodeSelection"], "DRAPartitionableDevices");
    out.driver = spec["driver"].required().symbol();
    const Field pool = spec["pool"].required().allow({"name", "generation", "resourceSliceCount"});
    out.pool = pool["name"].required().symbol();
    out.generation = pool["generation"].optionalInt64(0).value_or(0);
    out.resourceSliceCount = pool["resourceSliceCount"].required().optionalInt64(1).value_or(1);
    out.nodeName = decodeDnsSubdomain(spec["nodeName"]);
    out.nodeSelector = decodeNodeSelector(spec["nodeSelector"]);
    if (isStored(spec) && spec["perDeviceNodeSelection"].boolean())
        out.nodeSelector.emplace(); // Without the gate, the scheduler uses it on no node.
    else if (!out.nodeName.empty() + out.nodeSelector.has_value() + spec["allNodes"].boolean() != 1)
        spec.error("needs exactly one of nodeName, nodeSelector and allNodes");
    else if (out.nodeSelector && out.nodeSelector->terms.size() != 1)
        spec["nodeSelector"].error("must have exactly one term");
    for (const Field item : limitedTo(maxDevicesPerSlice, spec["devices"]).items())
        out.devices.push_back(decodeDevice(item, out.driver));
    refuseRepeatedNames(spec["devices"]);
}

void decodeResourceClaim(const Field& object, ResourceClaim& out) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
    out.spec = decodeResourceClaimSpec(object["spec"]);
    const Field status = object["status"].allow({"allocation", "reservedFor", "devices"});
    if (const Field allocation = status["allocation"].allow({"devices", "nodeSelector", "allocationTimestamp"}))
        out.allocation = {allocation["devices"].allow({"results", "config"})["results"].list(decodeAllocatedDevice),
                          decodeNodeSelector(allocation["nodeSelector"])};
    out.reservedFor = limitedTo(maxConsumersPerClaim, status["reservedFor"]).list(decodeClaimConsumer);
    if (!out.allocation && !out.reservedFor.empty())
        status["reservedFor"].error("must be left out while the claim has no allocation");
}

void decodeResourceClaimTemplate(const Field& object, ResourceClaimTemplate& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec"})["spec"].allow({"metadata", "spec"});
    out.claimLabels = decodeMetadata(spec["metadata"]).labels;
    out.spec = decodeResourceClaimSpec(spec["spec"]);
}

void decodeDeviceTaintRule(const Field& object, DeviceTaintRule& /*out*/) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
}

} // namespace schedlab
