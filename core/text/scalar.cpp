#include "core/text/scalar.h"

#include "core/base/one_of.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace schedlab {
namespace {

bool looksNumeric(std::string_view text) {
    return !text.empty() && ((text[0] >= '0' && text[0] <= '9') || text[0] == '-' || text[0] == '+' || text[0] == '.');
}

std::string withoutUnderscores(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '_');
    return digits;
}

/// Removes a sign from the front, and tells whether it was a minus.
bool takeSign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    return negative;
}

int takeBase(std::string_view& digits) {
    if (digits.size() < 2 || digits[0] != '0')
        return 10;
    constexpr std::array<std::pair<std::string_view, int>, 3> prefixes{{{"xX", 16}, {"oO", 8}, {"bB", 2}}};
    for (const auto& [letters, base] : prefixes) {
        if (letters.find(digits[1]) != std::string_view::npos) {
            digits.remove_prefix(2);
            return base;
        }
    }
    return 8;
}

} // namespace

std::optional<bool> parseBoolean(std::string_view text) {
    if (text.size() > 5)
        return std::nullopt;
    if (isOneOf(text, {"true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"}))
        return true;
    if (isOneOf(text, {"false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF"}))
        return false;
    return std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (!looksNumeric(text))
        return std::nullopt;
    const std::string plain = withoutUnderscores(text);
    std::string_view digits = plain;
    const bool negative = takeSign(digits);
    const int base = takeBase(digits);
    std::uint64_t magnitude = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude, base);
    const auto largest = std::uint64_t{std::numeric_limits<std::int64_t>::max()} + (negative ? 1U : 0U);
    if (error != std::errc() || stop != digits.data() + digits.size() || magnitude > largest)
        return std::nullopt;
    return static_cast<std::int64_t>(negative ? 0 - magnitude : magnitude);
}

std::optional<double> parseFloat(std::string_view text) {
    if (!looksNumeric(text))
        return std::nullopt;
    if (isOneOf(text, {".nan", ".NaN", ".NAN"}))
        return std::numeric_limits<double>::quiet_NaN();
    const std::string plain = withoutUnderscores(text);
    std::string_view digits = plain;
    const double sign = takeSign(digits) ? -1 : 1;
    if (isOneOf(digits, {".inf", ".Inf", ".INF"}))
        return sign * std::numeric_limits<double>::infinity();
    if (digits.find_first_of("0123456789.") != 0)
        return std::nullopt;
    double number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || stop != digits.data() + digits.size())
        return std::nullopt;
    return sign * number;
}

ValueType typeOfPlainScalar(std::string_view text) {
    if (looksNumeric(text)) {
        if (parseInteger(text))
            return ValueType::Integer;
        return parseFloat(text) ? ValueType::Float : ValueType::String;
    }
    if (text.size() > 5)
        return ValueType::String;
    if (isOneOf(text, {"", "~", "null", "Null", "NULL"}))
        return ValueType::Null;
    return parseBoolean(text) ? ValueType::Boolean : ValueType::String;
}

} // namespace schedlab
