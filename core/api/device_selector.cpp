#include "core/api/device_selector.h"

#include <algorithm>
#include <map>

namespace schedlab {
namespace {

cel::Value attributeValue(const DeviceAttribute& attribute) {
    switch (attribute.type) {
    case DeviceAttribute::Type::Int:
        return cel::Value::ofInt(std::stoll(attribute.text.str()));
    case DeviceAttribute::Type::Bool:
        return cel::Value::ofBool(attribute.text.str() == "true");
    case DeviceAttribute::Type::Version:
        return cel::Value::parseSemver(attribute.text.str());
    default:
        return cel::Value::ofString(attribute.text.str());
    }
}

cel::Value capacityValue(Quantity amount) {
    return cel::Value::parseQuantity(amount.toString());
}

/// From `domain/name` to a map of maps, in which an unknown domain is empty.
template <typename T, typename Convert>
cel::Value byDomain(const SymbolMap<T>& flat, Convert convert) {
    std::map<std::string_view, cel::Value::Entries> domains;
    for (const auto& [key, value] : flat) {
        const std::string_view name = key.str();
        const std::size_t slash = name.find('/');
        domains[name.substr(0, slash)].emplace_back(cel::Value::ofString(name.substr(slash + 1)), convert(value));
    }
    cel::Value::Entries entries;
    for (auto& [domain, members] : domains)
        entries.emplace_back(cel::Value::ofString(domain), cel::Value::ofMap(std::move(members)));
    static const cel::Value empty = cel::Value::ofMap({});
    return cel::Value::ofMap(std::move(entries), empty);
}

std::string_view whyNotBool(cel::Kind kind) {
    switch (kind) {
    case cel::Kind::String:
        return "unsupported native conversion from string to 'bool'";
    case cel::Kind::Int:
        return "unsupported type conversion from 'int' to bool";
    case cel::Kind::Semver:
        return "type conversion error from 'Semver' to 'bool'";
    default:
        return "unsupported type conversion";
    }
}

} // namespace

DeviceSelector compileDeviceSelector(std::string expression) {
    using cel::Type;
    constexpr cel::Kind text = cel::Kind::String;
    static const cel::Variable device{
        "device", Type::objectOf("device", {{"driver", text},
                                            {"allowMultipleAllocations", cel::Kind::Bool},
                                            {"attributes", Type::mapOf(text, Type::mapOf(text, cel::Kind::Any))},
                                            {"capacity", Type::mapOf(text, Type::mapOf(text, cel::Kind::Quantity))}})};
    return std::make_shared<cel::Program>(std::move(expression), std::span(&device, 1), cel::Kind::Bool);
}

bool needsConsumableCapacity(const cel::Program& selector) {
    static const cel::Variable device{"device", cel::Type::objectOf("device", {{"driver", cel::Kind::Any},
                                                                               {"attributes", cel::Kind::Any},
                                                                               {"capacity", cel::Kind::Any}})};
    return !selector.problem() && selector.source().find("allowMultipleAllocations") != std::string::npos &&
           cel::Program(selector.source(), std::span(&device, 1), cel::Kind::Bool).problem();
}

cel::Value selectorInput(Symbol driver, const Device& device) {
    return cel::Value::ofObject({{"attributes", byDomain(device.attributes, attributeValue)},
                                 {"driver", cel::Value::ofString(driver.str())},
                                 {"allowMultipleAllocations", cel::Value::ofBool(device.allowMultipleAllocations)},
                                 {"capacity", byDomain(device.capacity, capacityValue)}});
}

cel::Value runSelector(const cel::Program& selector, const cel::Value& device) {
    cel::Value result = selector.evaluate(std::span(&device, 1));
    if (result.isError() || result.kind() == cel::Kind::Bool)
        return result;
    return cel::Value::error(fmt::format("CEL result of type {} could not be converted to bool: {}",
                                         toString(result.kind()), whyNotBool(result.kind())));
}

} // namespace schedlab
