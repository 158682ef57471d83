#include "core/api/decode/common.h"
#include "core/api/decode/device_fields.h"
#include "core/api/decode/devices.h"
#include "core/api/decode/selectors.h"
#include "core/api/device_selector.h"
#include "core/text/suggest.h"

#include <algorithm>
#include <array>

namespace schedlab {
namespace {

constexpr std::size_t maxDevicesPerSlice = 128;
constexpr std::size_t maxValuesPerDevice = 32;
constexpr std::size_t maxAttributeLength = 64;
constexpr std::size_t maxCounterSets = 32;
constexpr std::size_t maxTaintsPerDevice = 16;
constexpr std::size_t maxBindingConditions = 4;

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

DeviceCapacity decodeDeviceCapacity(const Field& field, bool isShared) {
    DeviceCapacity capacity{
        decodeQuantity(field.allow({"value", "requestPolicy"})["value"].required()).value_or(Quantity())};
    const Field policy = field["requestPolicy"].allow({"default", "validValues", "validRange"});
    if (!policy)
        return capacity;
    if (!isShared)
        policy.reportKey(Severity::Error, "needs `allowMultipleAllocations: true` on its device");
    const Field range = policy["validRange"].allow({"min", "max", "step"});
    const bool isLimited = range || !policy["validValues"].items().empty();
    capacity.byDefault = decodeQuantity(isLimited ? policy["default"].required() : policy["default"]);
    for (const Field item : policy["validValues"].items())
        capacity.validValues.push_back(decodeQuantity(item).value_or(Quantity()));
    if (!std::ranges::is_sorted(capacity.validValues))
        policy["validValues"].error("must be in ascending order");
    if (!range)
        return capacity;
    if (!capacity.validValues.empty())
        policy.error("may have validValues or validRange, but not both");
    capacity.min = decodeQuantity(range["min"].required());
    capacity.max = decodeQuantity(range["max"]);
    capacity.step = decodeQuantity(range["step"]);
    if (capacity.step && *capacity.step <= Quantity())
        range["step"].error("must be above zero");
    return capacity;
}

CounterSet decodeCounterSet(const Field& field, std::string_view nameKey) {
    field.allow({nameKey, "counters"});
    CounterSet set{decodeDnsLabel(field[nameKey].required())};
    for (const Field entry : symbolMapEntries(field["counters"].required()))
        set.counters[Symbol(entry.key())] =
            decodeQuantity(entry.allow({"value"})["value"].required()).value_or(Quantity());
    return set;
}

/// Reads where a slice or a device can be used, and returns how many of the three ways to say so are there.
template <typename Placed>
int decodeDeviceReach(const Field& field, Placed& out) {
    out.nodeName = decodeDnsSubdomain(field["nodeName"]);
    out.nodeSelector = decodeNodeSelector(field["nodeSelector"]);
    if (out.nodeSelector && out.nodeSelector->terms.size() != 1)
        field["nodeSelector"].error("must have exactly one term");
    return !out.nodeName.empty() + out.nodeSelector.has_value() + field["allNodes"].boolean();
}

/// The map that holds all of a device but its name.
Field deviceBody(const Field& item, bool isUnderBasic) {
    static constexpr std::array<std::string_view, 12> keys{"name",
                                                           "attributes",
                                                           "capacity",
                                                           "consumesCounters",
                                                           "nodeName",
                                                           "nodeSelector",
                                                           "allNodes",
                                                           "taints",
                                                           "bindsToNode",
                                                           "bindingConditions",
                                                           "bindingFailureConditions",
                                                           "allowMultipleAllocations"};
    const auto inner = std::span(keys).subspan(1);
    const auto misplaced =
        std::ranges::find_if(inner, [&](std::string_view key) { return static_cast<bool>(item[key]); });
    if (isUnderBasic && misplaced != inner.end())
        item[*misplaced].reportKey(Severity::Error, "belongs under `basic` in resource.k8s.io/v1beta1");
    else if (!isUnderBasic && item["basic"])
        item["basic"].reportKey(Severity::Error, "only resource.k8s.io/v1beta1 has it; move its fields up beside name");
    else
        return isUnderBasic ? item.allow({"name", "basic"})["basic"].allow(inner) : item.allow(keys);
    return item;
}

Device decodeDevice(const Field& item, const ResourceSlice& slice, bool isUnderBasic) {
    Device device{decodeDnsLabel(item["name"].required())};
    const Field field = deviceBody(item, isUnderBasic);
    device.allowMultipleAllocations = field["allowMultipleAllocations"].boolean();
    for (const Field entry : symbolMapEntries(field["attributes"]))
        device.attributes[withDomain(entry, entry.key(), slice.driver)] = decodeDeviceAttribute(entry);
    for (const Field entry : symbolMapEntries(field["capacity"])) {
        const DeviceCapacity& capacity = device.writtenCapacity[Symbol(entry.key())] =
            decodeDeviceCapacity(entry, device.allowMultipleAllocations);
        device.capacity[withDomain(entry, entry.key(), slice.driver)] = capacity.value;
    }
    if (device.attributes.size() + device.capacity.size() > maxValuesPerDevice)
        field.error(fmt::format("may have at most {} attributes and capacities together", maxValuesPerDevice));
    for (const Field taint : limitedTo(maxTaintsPerDevice, field["taints"]).items())
        if (const std::optional<Taint> decoded = decodeDeviceTaint(taint))
            device.taints.push_back(*decoded);
    device.consumesCounters = limitedTo(maxCounterSets, field["consumesCounters"]).list([](const Field& set) {
        return decodeCounterSet(set, "counterSet");
    });
    if (decodeDeviceReach(field, device) != (slice.perDeviceNodeSelection ? 1 : 0))
        item.error(
            slice.perDeviceNodeSelection
                ? "needs exactly one of nodeName, nodeSelector and allNodes, as its slice has perDeviceNodeSelection"
                : "may name its own nodes only in a slice with `perDeviceNodeSelection: true`");
    device.bindsToNode = field["bindsToNode"].boolean();
    device.bindingConditions = limitedTo(maxBindingConditions, field["bindingConditions"]).symbols();
    device.bindingFailureConditions = limitedTo(maxBindingConditions, field["bindingFailureConditions"]).symbols();
    return device;
}

} // namespace

void decodeResourceSlice(const Field& object, ResourceSlice& out) {
    const Field spec = object.allow({"apiVersion", "kind", "metadata", "spec"})["spec"].required();
    spec.allow({"driver", "pool", "nodeName", "nodeSelector", "allNodes", "devices", "perDeviceNodeSelection",
                "sharedCounters"});
    out.driver = spec["driver"].required().symbol();
    const Field pool = spec["pool"].required().allow({"name", "generation", "resourceSliceCount"});
    out.pool = pool["name"].required().symbol();
    out.generation = pool["generation"].optionalInt64(0).value_or(0);
    out.resourceSliceCount = pool["resourceSliceCount"].required().optionalInt64(1).value_or(1);
    out.perDeviceNodeSelection = spec["perDeviceNodeSelection"].boolean();
    if (decodeDeviceReach(spec, out) + out.perDeviceNodeSelection != 1)
        spec.error("needs exactly one of nodeName, nodeSelector, allNodes and perDeviceNodeSelection");
    out.sharedCounters = limitedTo(maxCounterSets, spec["sharedCounters"]).list([](const Field& set) {
        return decodeCounterSet(set, "name");
    });
    refuseRepeatedNames(spec["sharedCounters"]);
    const bool isUnderBasic = isV1beta1(object);
    out.devices = limitedTo(maxDevicesPerSlice, spec["devices"]).list([&](const Field& item) {
        return decodeDevice(item, out, isUnderBasic);
    });
    refuseRepeatedNames(spec["devices"]);
}

} // namespace schedlab
