#include "core/config/decode/config_fields.h"

#include "core/api/decode/common.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

namespace schedlab::config {

void allowOnly(const Field& map, std::vector<std::string_view> known, std::initializer_list<KnownMistake> mistakes) {
    for (const auto& [key, mend] : mistakes) {
        if (map[key].node() && std::ranges::find(known, key) == known.end()) {
            map[key].reportKey(Severity::Error, fmt::format("unknown field {}; {}", inQuotes(key), mend));
            known.push_back(key);
        }
    }
    map.allow(known);
}

void refuseOnRelease(const Field& field, const Release& release, Behaviour needs) {
    if (!field.node() || release.has(needs))
        return;
    field.reportKey(
        Severity::Error,
        isFeatureGate(needs)
            ? fmt::format(
                  "needs the feature gate {}, which is off on kube-scheduler {} and on by default {}; remove it",
                  toString(needs), release.minorVersion(), describeReleasesWith(needs))
            : fmt::format("unknown field {} on kube-scheduler {}; it is known {}", inQuotes(field.key()),
                          release.minorVersion(), describeReleasesWith(needs)));
}

void checkQualifiedName(const Field& field) {
    decodeQualifiedName(field.required());
}

std::optional<std::chrono::nanoseconds> decodeDuration(const Field& field) {
    if (!field)
        return std::nullopt;
    if (field.node().type() == ValueType::String)
        if (const auto duration = parseGoDuration(field.text()))
            return duration;
    field.error(fmt::format("{} is not a duration; write a number with a unit from ns to h, such as 5s or 1m30s",
                            inQuotes(field.node().text())));
    return std::nullopt;
}

std::chrono::nanoseconds decodePlainDuration(const Field& field) {
    if (field.node() && !field)
        field.error("has no value; give a duration such as 5s, or remove the key");
    return decodeDuration(field).value_or(std::chrono::nanoseconds(0));
}

} // namespace schedlab::config
