#include "core/cel/value.h"

#include "core/cel/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace schedlab::cel {

struct Value::Map {
    Entries entries;
    Value fallback;
};

namespace {

/// Far above any cost limit, and low enough that sums and products of weights do not overflow.
constexpr std::uint64_t heaviest = 1U << 30U;
constexpr std::size_t longestSpelling = 200;

std::uint64_t weightOf(const Value::List& items) {
    std::uint64_t weight = 1;
    for (const Value& item : items)
        weight += item.weight();
    return std::min(weight, heaviest);
}

/// Holds every int, uint and double exactly.
std::optional<long double> asNumber(const Value& value) {
    switch (value.kind()) {
    case Kind::Int:
        return static_cast<long double>(value.asInt());
    case Kind::Uint:
        return static_cast<long double>(value.asUint());
    case Kind::Double:
        return value.asDouble();
    default:
        return std::nullopt;
    }
}

/// Kubernetes keeps a quantity as an integer with a scale only while few digits are enough.
bool isHeldAsInteger(std::string_view text, Quantity amount) {
    text.remove_prefix(std::min(text.find_first_not_of("+-0"), text.size()));
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const std::string_view suffix = text.substr(number.size());
    const std::size_t point = number.find('.');
    const int decimals = point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
    const int digits = static_cast<int>(std::max<std::size_t>(std::min(point, number.size()), 1)) + decimals;
    if (suffix.ends_with('i'))
        return decimals == 0 && digits + 3 * static_cast<int>(std::string_view(" KMGTPE").find(suffix[0])) <= 14;
    int exponent = 0;
    if (suffix.size() == 1)
        exponent = 3 * (static_cast<int>(std::string_view("num kMGTPE").find(suffix[0])) - 3);
    else if (!suffix.empty())
        std::from_chars(suffix.data() + (suffix[1] == '+' ? 2 : 1), suffix.data() + suffix.size(), exponent);
    return digits <= 18 && exponent >= decimals && Quantity::fromValue(amount.value()) == amount;
}

void spell(const Value& value, std::string& out);

void spellCollection(const Value& value, std::string& out) {
    const bool isMap = value.kind() == Kind::Map;
    out += isMap ? '{' : '[';
    const std::size_t size = isMap ? value.entries().size() : value.items().size();
    for (std::size_t index = 0; index < size && out.size() <= longestSpelling; ++index) {
        out += index == 0 ? "" : ", ";
        spell(isMap ? value.entries()[index].first : value.items()[index], out);
        if (isMap)
            spell(value.entries()[index].second, out += ": ");
    }
    out += isMap ? '}' : ']';
}

std::string spellScalar(const Value& value) {
    switch (value.kind()) {
    case Kind::Bool:
        return value.isTrue() ? "true" : "false";
    case Kind::Int:
        return std::to_string(value.asInt());
    case Kind::Uint:
        return std::to_string(value.asUint()) + "u";
    case Kind::Double:
        return fmt::format("{:#}", value.asDouble());
    case Kind::String:
        return quote(value.text());
    case Kind::Quantity:
        return fmt::format("quantity(\"{}\")", value.quantity().amount.toString());
    case Kind::Semver:
        return fmt::format("semver(\"{}\")", value.semver().text);
    case Kind::Type:
        return std::string(toString(static_cast<Kind>(value.asUint())));
    case Kind::Error:
        return "error: " + value.text();
    default:
        return "null";
    }
}

void spell(const Value& value, std::string& out) {
    if (value.kind() == Kind::List || value.kind() == Kind::Map) {
        spellCollection(value, out);
    } else if (value.kind() != Kind::Optional) {
        out += spellScalar(value);
    } else if (value.items().empty()) {
        out += "optional.none()";
    } else {
        spell(value.items()[0], out += "optional.of(");
        out += ')';
    }
}

} // namespace

Value Value::ofString(std::string_view text) {
    return {Kind::String, text.size() + 1, std::make_shared<std::string>(text)};
}

Value Value::error(std::string_view message) {
    return {Kind::Error, 1, std::make_shared<std::string>(message)};
}

Value Value::ofList(List items) {
    const std::uint64_t weight = weightOf(items);
    return {Kind::List, weight, std::make_shared<List>(std::move(items))};
}

Value Value::ofOptional(std::optional<Value> content) {
    Value optional = ofList(content ? List{std::move(*content)} : List());
    optional.m_kind = Kind::Optional;
    return optional;
}

Value Value::ofMap(Entries entries, Value fallback) {
    std::uint64_t weight = 1;
    for (const auto& [key, value] : entries)
        weight += key.weight() + value.weight();
    return {Kind::Map, std::min(weight, heaviest), std::make_shared<Map>(Map{std::move(entries), std::move(fallback)})};
}

Value Value::ofObject(std::initializer_list<std::pair<std::string_view, Value>> fields) {
    Entries entries;
    entries.reserve(fields.size());
    for (const auto& [name, value] : fields)
        entries.emplace_back(ofString(name), value);
    return ofMap(std::move(entries));
}

Value Value::ofQuantity(QuantityValue quantity) {
    static const Quantity limit = *Quantity::parse("1e21");
    if (quantity.amount > limit || quantity.amount < Quantity() - limit)
        return error("Schedlab's CEL does not support quantities beyond 1e21");
    return {Kind::Quantity, 1, std::make_shared<QuantityValue>(quantity)};
}

Value Value::parseQuantity(std::string_view text) {
    if (const std::optional<Quantity> amount = Quantity::parse(text))
        return ofQuantity({*amount, isHeldAsInteger(text, *amount)});
    std::string_view rest = text;
    for (const std::string_view part : {"+-", "0123456789.", "eEinumkKMGTP", "+-", "0123456789"})
        rest.remove_prefix(std::min(rest.find_first_not_of(part), rest.size()));
    if (rest.empty() && !text.empty() && std::ranges::count(text, '.') < 2)
        return error("unable to parse quantity's suffix");
    return error("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'");
}

Value Value::parseSemver(std::string_view text) {
    std::string problem;
    std::optional<Semver> version = Semver::parse(text, problem);
    return version ? Value(Kind::Semver, text.size(), std::make_shared<Semver>(std::move(*version))) : error(problem);
}

const Value::Entries& Value::entries() const {
    return payload<Map>().entries;
}

const Value* Value::find(const Value& key) const {
    const Map& map = payload<Map>();
    for (const auto& [candidate, value] : map.entries)
        if (candidate == key)
            return &value;
    return map.fallback.kind() == Kind::Null ? nullptr : &map.fallback;
}

bool Value::operator==(const Value& other) const {
    if (m_kind != other.m_kind || m_kind == Kind::Double)
        return compare(other) == 0;
    switch (m_kind) {
    case Kind::String:
    case Kind::Error:
        return m_bits == other.m_bits && text() == other.text();
    case Kind::List:
    case Kind::Optional:
        return items() == other.items();
    case Kind::Map:
        return std::ranges::is_permutation(entries(), other.entries());
    case Kind::Quantity:
        return quantity().amount == other.quantity().amount;
    case Kind::Semver:
        return semver().compare(other.semver()) == 0;
    default:
        return m_bits == other.m_bits;
    }
}

std::partial_ordering Value::compare(const Value& other) const {
    if (m_kind == Kind::String && other.m_kind == Kind::String)
        return text() <=> other.text();
    if (m_kind == Kind::Bool && other.m_kind == Kind::Bool)
        return m_bits <=> other.m_bits;
    const std::optional<long double> left = asNumber(*this);
    const std::optional<long double> right = asNumber(other);
    if (!left || !right)
        return std::partial_ordering::unordered;
    if (m_kind == Kind::Double || other.m_kind == Kind::Double)
        return static_cast<double>(*left) <=> static_cast<double>(*right);
    return *left <=> *right;
}

std::string toString(const Value& value) {
    std::string text;
    spell(value, text);
    const std::size_t end = byteOffset(text, longestSpelling);
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

} // namespace schedlab::cel
