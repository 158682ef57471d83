#include "core/api/decode/device_fields.h"

#include "core/api/decode/common.h"
#include "core/api/device_selector.h"
#include "core/text/suggest.h"

#include <unordered_set>

namespace schedlab {
namespace {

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

Toleration decodeDeviceToleration(const Field& field) {
    field.allow({"key", "operator", "value", "effect", "tolerationSeconds"});
    Toleration toleration{decodeQualifiedName(field["key"]), field["operator"].oneOf({"Equal", "Exists"}) == 1U,
                          decodeLabelValue(field["value"])};
    if (toleration.exists && !toleration.value.empty())
        field["value"].error("must be empty with `operator: Exists`; remove it, or use `operator: Equal`");
    // No device has a PreferNoSchedule taint, so a toleration of that effect tolerates nothing, as one of None does.
    toleration.effect = field["effect"].choice<TaintEffect>({"NoSchedule", "None", "NoExecute"});
    toleration.tolerationSeconds = field["tolerationSeconds"].optionalInt64();
    return toleration;
}

} // namespace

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

bool isV1beta1(const Field& object) {
    return object["apiVersion"].text().ends_with("/v1beta1");
}

std::vector<DeviceSelector> decodeDeviceSelectors(const Field& list) {
    constexpr std::size_t mostSelectors = 32;
    return limitedTo(mostSelectors, list).list(decodeDeviceSelector);
}

std::optional<Taint> decodeDeviceTaint(const Field& field) {
    field.allow({"key", "value", "effect", "timeAdded"});
    Taint taint{decodeQualifiedName(field["key"].required()), decodeLabelValue(field["value"])};
    const std::string_view effect = field["effect"].required().text();
    // The scheduler takes an effect of a later release for None.
    if (!isStored(field))
        field["effect"].oneOf({"NoSchedule", "NoExecute", "None"});
    if (effect == "NoExecute")
        taint.effect = TaintEffect::NoExecute;
    return effect == "NoSchedule" || effect == "NoExecute" ? std::optional(taint) : std::nullopt;
}

std::vector<Toleration> decodeDeviceTolerations(const Field& list) {
    constexpr std::size_t mostTolerations = 16;
    return limitedTo(mostTolerations, list).list(decodeDeviceToleration);
}

} // namespace schedlab
