#include "core/api/decode/selectors.h"
#include "core/api/device_selector.h"
#include "core/text/go_duration.h"
#include "core/text/yaml_reader.h"
#include "tests/fuzz/readers.h"

#include <limits>

namespace schedlab::fuzz {
namespace {

void requireOpposites(const Requirement& requirement, const Labels& labels) {
    Requirement opposite = requirement;
    if (requirement.op == Operator::In)
        opposite.op = Operator::NotIn;
    else if (requirement.op == Operator::Exists)
        opposite.op = Operator::DoesNotExist;
    else
        return;
    require(requirement.matches(labels) != opposite.matches(labels), toString(requirement));
}

/// Labels that the requirements speak of, so that they do not all fail alike.
void addLabelsFor(const std::vector<Requirement>& requirements, Labels& labels) {
    for (const Requirement& requirement : requirements)
        if (!requirement.values.empty())
            labels[requirement.key] = requirement.values.back();
}

void checkLabelSelector(const LabelSelector& selector) {
    Labels labels;
    addLabelsFor(selector.requirements, labels);
    require(LabelSelector::fromLabels(labels).matches(labels));
    bool all = true;
    for (const Requirement& requirement : selector.requirements) {
        requireOpposites(requirement, labels);
        all = all && requirement.matches(labels);
    }
    require(selector.matches(labels) == all, toString(selector));
}

void checkNodeSelector(const NodeSelector& selector) {
    ObjectMeta node;
    bool any = false;
    for (const NodeSelectorTerm& term : selector.terms)
        addLabelsFor(term.matchExpressions, node.labels);
    for (const NodeSelectorTerm& term : selector.terms) {
        any = any || term.matches(node);
        require(!term.matches(node) || !toString(term).empty());
    }
    require(selector.matches(node) == any);
}

cel::Value sampleDevice() {
    using enum DeviceAttribute::Type;
    Device device;
    device.attributes[Symbol("gpu/model")] = {String, Symbol("a100")};
    device.attributes[Symbol("gpu/healthy")] = {Bool, Symbol("true")};
    device.attributes[Symbol("gpu/numa")] = {Int, Symbol("1")};
    device.attributes[Symbol("gpu/firmware")] = {Version, Symbol("1.2.3-rc.1")};
    device.capacity[Symbol("gpu/memory")] = Quantity::fromValue(std::int64_t{40} << 30);
    return selectorInput(Symbol("gpu"), device);
}

} // namespace

void readQuantity(std::string_view input) {
    if (const std::optional<Quantity> quantity = Quantity::parse(input)) {
        require(Quantity::parse(quantity->toString()) == quantity, quantity->toString());
        const Quantity size = std::max(*quantity, Quantity() - *quantity);
        constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
        require(size.value() == largest ||
                (Quantity::fromValue(size.value()) >= size && Quantity::fromValue(size.value() - 1) < size));
        require(size.milliValue() == largest ||
                (Quantity::fromMilli(size.milliValue()) >= size && Quantity::fromMilli(size.milliValue() - 1) < size));
        require(!cel::Value::parseQuantity(input).isError() || size.value() == largest); // CEL stops at 1e21.
    }
    if (const auto duration = config::parseGoDuration(input))
        require(config::parseGoDuration(config::formatGoDuration(*duration)) == duration);
    if (const cel::Value version = cel::Value::parseSemver(input); !version.isError())
        require(version == cel::Value::parseSemver(input));
}

void readSelectors(std::string_view input) {
    Diagnostics found;
    for (const Tree& document : readYaml(input, inputStart(), found)) {
        const Field root(document.root(), found);
        if (const auto selector = decodeLabelSelector(root["selector"]))
            checkLabelSelector(*selector);
        if (const auto selector = decodeNodeSelector(root["required"]))
            checkNodeSelector(*selector);
        if (const NodeAffinityRules rules = decodeNodeAffinity(root["nodeAffinity"]); rules.required)
            checkNodeSelector(*rules.required);
        decodePodAffinity(root["podAffinity"]);
        decodePodAffinity(root["podAntiAffinity"]);
        decodeSpreadConstraints(root["topologySpreadConstraints"]);
    }
    requirePlacedErrors(found, input);
}

void readCel(std::string_view input) {
    static const cel::Value device = sampleDevice();
    const DeviceSelector selector = compileDeviceSelector(std::string(input));
    if (selector->problem())
        require(selector->problem()->offset <= input.size() && !selector->problemText().empty());
    const cel::Value result = runSelector(*selector, device);
    require(result.isError() ? !result.text().empty() : result.kind() == cel::Kind::Bool && !selector->problem());
    for (const cel::Finding& finding : selector->findings(std::span(&device, 1)))
        require(input.find(finding.source) != std::string_view::npos && !toString(finding.value).empty());

    // Of any type, it is evaluated too.
    const DeviceSelector wrapped = compileDeviceSelector(fmt::format("dyn({}\n)", input));
    const cel::Value value = wrapped->evaluate(std::span(&device, 1));
    require(!toString(value).empty());
    if (!result.isError() && !wrapped->problem())
        require(value == result, toString(value));
}

} // namespace schedlab::fuzz
