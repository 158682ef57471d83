#include "core/api/decode/common.h"

#include "core/api/decode/validation.h"
#include "core/text/suggest.h"

#include <charconv>

namespace schedlab {
namespace {

/// kubectl reads a bare `y` or `n` as a boolean, but YAML libraries write them so, and clients that send JSON get them
/// through as text.
Symbol decodeTaintValue(const Field& field) {
    const std::string_view written = field.node().text();
    if (field.node().type() != ValueType::Boolean || written.size() != 1)
        return decodeLabelValue(field);
    field.warning(fmt::format("kubectl reads {0} as a boolean and refuses it; quote it: \"{0}\"", written));
    return Symbol(written);
}

Symbol checkedName(const Field& field, std::string_view (*findProblem)(std::string_view), std::string_view what) {
    const std::string_view text = field.text();
    if (text.empty())
        return {};
    if (const std::string_view problem = findProblem(text); !problem.empty())
        field.error(fmt::format("{} is not a valid {}; {}", inQuotes(text), what,
                                text.find("{{") == std::string_view::npos
                                    ? problem
                                    : "this is a template that has not been rendered, so run `helm template` first"));
    return Symbol(text);
}

/// In the pattern, 9 stands for any digit.
bool fitsPattern(std::string_view text, std::string_view pattern) {
    return std::ranges::equal(text, pattern, [](char letter, char wanted) {
        return wanted == '9' ? letter >= '0' && letter <= '9' : letter == wanted;
    });
}

std::optional<Timestamp> parseRfc3339(std::string_view text) {
    using namespace std::chrono;
    constexpr std::string_view pattern = "9999-99-99T99:99:99";
    if (!fitsPattern(text.substr(0, pattern.size()), pattern))
        return std::nullopt;
    const auto pair = [](std::string_view digits, std::size_t at) {
        return (digits[at] - '0') * 10 + (digits[at + 1] - '0');
    };
    const year_month_day date = year(pair(text, 0) * 100 + pair(text, 2)) / pair(text, 5) / pair(text, 8);
    if (!date.ok() || pair(text, 11) > 23 || pair(text, 14) > 59 || pair(text, 17) > 59)
        return std::nullopt;
    const Timestamp time = sys_days(date) + hours(pair(text, 11)) + minutes(pair(text, 14)) + seconds(pair(text, 17));

    std::string_view zone = text.substr(pattern.size());
    if (zone.starts_with('.'))
        zone.remove_prefix(std::min(zone.find_first_not_of("0123456789", 1), zone.size()));
    if (zone == "Z")
        return time;
    if (!fitsPattern(zone, "+99:99") && !fitsPattern(zone, "-99:99"))
        return std::nullopt;
    const minutes ahead = hours(pair(zone, 1)) + minutes(pair(zone, 4));
    return zone[0] == '+' ? time - ahead : time + ahead;
}

std::optional<TaintEffect> decodeTaintEffect(const Field& field) {
    return field.choice<TaintEffect>({"NoSchedule", "PreferNoSchedule", "NoExecute"});
}

Toleration decodeToleration(const Field& field) {
    field.allow({"key", "operator", "value", "effect", "tolerationSeconds"});
    Toleration toleration;
    toleration.key = decodeQualifiedName(field["key"]);
    const auto chosen = field["operator"].oneOf({"Equal", "Exists", "Gt", "Lt"});
    toleration.exists = chosen == 1U;
    if (chosen == 2U || chosen == 3U) {
        toleration.comparison = chosen == 2U ? Toleration::Comparison::Gt : Toleration::Comparison::Lt;
        toleration.value = field["value"].required().symbol();
        if (field["value"] && !taintValueAsInteger(toleration.value))
            field["value"].error("must be a whole number without leading zeros for the operators Gt and Lt");
    } else {
        toleration.value = decodeTaintValue(field["value"]);
    }
    toleration.effect = decodeTaintEffect(field["effect"]);
    toleration.tolerationSeconds = field["tolerationSeconds"].optionalInt64();
    if (field["key"].text().empty() && !toleration.exists)
        field["key"].error("is required, unless `operator: Exists` is there to tolerate every taint");
    if (toleration.exists && !toleration.value.empty())
        field["value"].error("must be empty with `operator: Exists`; remove it, or use `operator: Equal`");
    if (toleration.tolerationSeconds && toleration.effect != TaintEffect::NoExecute)
        field["tolerationSeconds"].error("needs `effect: NoExecute`");
    return toleration;
}

} // namespace

Symbol decodeQualifiedName(const Field& field) {
    return checkedName(field, qualifiedNameProblem, "key");
}

Symbol decodeLabelValue(const Field& field) {
    return checkedName(field, labelValueProblem, "label value");
}

Symbol decodeDnsLabel(const Field& field) {
    return checkedName(field, dnsLabelProblem, "name");
}

Symbol decodeDnsSubdomain(const Field& field) {
    return checkedName(field, dnsSubdomainProblem, "name");
}

Field::Children symbolMapEntries(const Field& field) {
    constexpr std::size_t mostEntries = 10'000;
    const Field::Children entries = field.entries();
    if (entries.empty() || field.node().entry().extent <= mostEntries + 1 || entries.size() <= mostEntries)
        return entries;
    field.error(fmt::format("has more than {} entries, the most that one such map may have here", mostEntries));
    return {field, {}};
}

Labels decodeLabels(const Field& field) {
    Labels labels;
    if (!field)
        return labels;
    const Field::Children entries = symbolMapEntries(field);
    labels.reserve(entries.size());
    for (const Field entry : entries) {
        if (const std::string_view problem = qualifiedNameProblem(entry.key()); !problem.empty())
            entry.reportKey(Severity::Error,
                            fmt::format("{} is not a valid label key; {}", inQuotes(entry.key()), problem));
        labels[Symbol(entry.key())] = decodeLabelValue(entry);
    }
    return labels;
}

std::optional<Timestamp> decodeTimestamp(const Field& field) {
    const std::string_view text = field.text();
    if (text.empty())
        return std::nullopt;
    const auto time = parseRfc3339(text);
    if (!time)
        field.error(fmt::format("{} is not a time; write it as 2026-01-31T09:30:00Z", inQuotes(text)));
    return time;
}

std::optional<CountOrPercent> decodeCountOrPercent(const Field& field) {
    if (field.node().type() != ValueType::String) {
        const auto count = field.optionalInt32(0);
        return count ? std::optional(CountOrPercent{*count, false}) : std::nullopt;
    }
    const std::string_view text = field.text();
    std::int32_t percent = -1;
    const char* stop = std::from_chars(text.data(), text.data() + text.size(), percent).ptr;
    if (percent >= 0 && text.substr(stop - text.data()) == "%")
        return CountOrPercent{percent, true};
    field.error(fmt::format("{} is neither a number without quotes nor a percentage such as 25%", inQuotes(text)));
    return std::nullopt;
}

Taint decodeTaint(const Field& field) {
    field.allow({"key", "value", "effect", "timeAdded"});
    return {decodeQualifiedName(field["key"].required()), decodeTaintValue(field["value"]),
            decodeTaintEffect(field["effect"].required()).value_or(TaintEffect::NoSchedule)};
}

std::vector<Toleration> decodeTolerations(const Field& field) {
    return field.list(decodeToleration);
}

} // namespace schedlab
