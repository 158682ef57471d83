#include "core/cel/library.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace schedlab::cel {
namespace {

constexpr double twoToThe63 = 9223372036854775808.0;

Value conversionError(Kind target) {
    return Value::error(fmt::format("type conversion error from 'string' to '{}'", toString(target)));
}

template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (std::is_signed_v<Number> && text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Value toInt(const Call& call) {
    const Value& value = call[0];
    if (value.kind() == Kind::String) {
        const auto number = parseNumber<std::int64_t>(value.text());
        return number ? Value::ofInt(*number) : conversionError(Kind::Int);
    }
    if (value.kind() == Kind::Double && std::abs(value.asDouble()) < twoToThe63)
        return Value::ofInt(static_cast<std::int64_t>(value.asDouble()));
    if (value.kind() == Kind::Int || (value.kind() == Kind::Uint && value.asInt() >= 0))
        return Value::ofInt(value.asInt());
    return Value::error("integer overflow");
}

Value toUint(const Call& call) {
    const Value& value = call[0];
    if (value.kind() == Kind::String) {
        const auto number = parseNumber<std::uint64_t>(value.text());
        return number ? Value::ofUint(*number) : conversionError(Kind::Uint);
    }
    if (value.kind() == Kind::Double && value.asDouble() >= 0 && value.asDouble() < 2 * twoToThe63)
        return Value::ofUint(static_cast<std::uint64_t>(value.asDouble()));
    if (value.kind() == Kind::Uint || (value.kind() == Kind::Int && value.asInt() >= 0))
        return Value::ofUint(value.asUint());
    return Value::error("unsigned integer overflow");
}

Value toDouble(const Call& call) {
    const Value& value = call[0];
    if (value.kind() == Kind::String) {
        const auto number = parseNumber<double>(value.text());
        return number ? Value::ofDouble(*number) : conversionError(Kind::Double);
    }
    if (value.kind() == Kind::Double)
        return value;
    return Value::ofDouble(value.kind() == Kind::Int ? static_cast<double>(value.asInt())
                                                     : static_cast<double>(value.asUint()));
}

Value toBool(const Call& call) {
    if (call[0].kind() == Kind::Bool)
        return call[0];
    for (const std::string_view word : {"1", "t", "T", "true", "TRUE", "True"})
        if (call[0].text() == word)
            return Value::ofBool(true);
    for (const std::string_view word : {"0", "f", "F", "false", "FALSE", "False"})
        if (call[0].text() == word)
            return Value::ofBool(false);
    return conversionError(Kind::Bool);
}

/// The shortest digits that read back the same, with an exponent from a million up.
std::string spellDouble(double number) {
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number > 0 ? "+Inf" : "-Inf";
    const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e6);
    std::array<char, 40> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                         isPlain ? std::chars_format::fixed : std::chars_format::scientific)
                               .ptr};
}

Value toText(const Call& call) {
    switch (call[0].kind()) {
    case Kind::String:
        return call[0];
    case Kind::Uint:
        return Value::ofString(std::to_string(call[0].asUint()));
    case Kind::Double:
        return Value::ofString(spellDouble(call[0].asDouble()));
    default:
        return Value::ofString(toString(call[0]));
    }
}

} // namespace

void addConversions(Library& library) {
    for (const Kind source : {Kind::Int, Kind::Uint, Kind::Double, Kind::String}) {
        library.function("int", {source}, Kind::Int, toInt);
        library.function("uint", {source}, Kind::Uint, toUint);
        library.function("double", {source}, Kind::Double, toDouble);
        library.function("string", {source}, Kind::String, toText);
    }
    library.function("string", {Kind::Bool}, Kind::String, toText);
    library.function("bool", {Kind::Bool}, Kind::Bool, toBool);
    library.function("bool", {Kind::String}, Kind::Bool, toBool);
    library.function("dyn", {Kind::ParameterA}, Kind::Dyn, [](const Call& call) { return call[0]; });
    library.function("type", {Kind::ParameterA}, Kind::Type,
                     [](const Call& call) { return Value::ofType(call[0].kind()); });
}

} // namespace schedlab::cel
