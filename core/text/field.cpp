#include "core/text/field.h"

#include "core/base/short_text.h"
#include "core/text/invisible.h"
#include "core/text/problem_limit.h"
#include "core/text/scalar.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace schedlab {
namespace {

std::string_view describeType(ValueType type) {
    constexpr std::array<std::string_view, 7> names{"nothing", "true or false", "a whole number",          "a number",
                                                    "text",    "a list",        "a map of keys and values"};
    return names[static_cast<std::size_t>(type)];
}

std::string describeMismatch(TreeNode found, ValueType wanted) {
    const std::string expected = fmt::format("expected {}", describeType(wanted));
    if (found.isMap() && wanted == ValueType::List)
        return expected + ", but found a map; start each entry with \"- \"";
    if (found.isList() && wanted == ValueType::Map)
        return expected + ", but found a list; remove the \"- \"";
    if (found.isMap() || found.isList())
        return fmt::format("{}, but found {}", expected, describeType(found.type()));
    if (wanted == ValueType::String)
        return fmt::format("{}, but YAML reads {} as {}; quote it: \"{}\"", expected, found.text(),
                           found.type() == ValueType::Boolean ? "a boolean" : "a number", found.text());
    const char* mend = "";
    if (found.type() == ValueType::String && typeOfPlainScalar(found.text()) == wanted)
        mend = "; remove the quotes";
    else if (wanted == ValueType::Map && found.text().find_first_of(":=") != std::string_view::npos)
        mend = "; write `key: value`, with a colon and a space";
    else if (wanted == ValueType::List)
        mend = "; put it in [brackets]";
    return fmt::format("{}, but found {}{}", expected, inQuotes(found.text()), mend);
}

} // namespace

void Field::refuseAbsence() const {
    // Below a value of the wrong type, that has been reported already.
    if (m_missingKey.empty() || m_node.isMap() || m_node.isNull())
        error("is required");
}

void Field::checkKeys(std::span<const std::string_view> known) const {
    if (!expect(ValueType::Map))
        return;
    for (const TreeNode child : m_node) {
        auto each = known.begin();
        while (each != known.end() && !isSameText(*each, child.key()))
            ++each;
        if (each == known.end())
            at(child).reportUnknown(known);
    }
}

void Field::reportUnknown(std::span<const std::string_view> known) const {
    if (const auto invisible = findInvisible(key())) {
        reportKey(Severity::Error, fmt::format("the key {} holds {}", inQuotes(key()), invisible->withMend()));
        return;
    }
    if (const std::string_view home = m_homeOfKey ? m_homeOfKey(key()) : ""; !home.empty()) {
        reportKey(m_unknownFields == UnknownFields::Warn ? Severity::Warning : Severity::Error,
                  fmt::format("{} has no effect here; it belongs {}", inQuotes(key()), home));
        return;
    }
    const auto meant = closestWord(key(), known);
    const bool refused =
        m_unknownFields == UnknownFields::Refuse ||
        (meant && (m_unknownFields == UnknownFields::RefuseMisspelt || equalIgnoringCase(key(), *meant)));
    std::string message = fmt::format("unknown field {}{}", inQuotes(key()), refused ? "" : " is ignored");
    if (meant)
        message += didYouMean(key(), known);
    else if (m_unknownFields == UnknownFields::Warn)
        message += "; it may come from a newer Kubernetes";
    else if (!known.empty() && known.size() <= 8)
        message += fmt::format("; the fields here are {}", fmt::join(known, ", "));
    else
        message += "; check its spelling and indentation";
    reportKey(refused ? Severity::Error : Severity::Warning, std::move(message));
}

Field Field::with(UnknownFields unknownFields) const {
    Field changed = *this;
    changed.m_unknownFields = unknownFields;
    return changed;
}

Field Field::with(HomeOfKey homeOfKey) const {
    Field changed = *this;
    changed.m_homeOfKey = homeOfKey;
    return changed;
}

Symbol Field::symbol(Symbol fallback) const {
    const std::string_view value = text();
    return value.empty() ? fallback : Symbol(value);
}

std::vector<Symbol> Field::symbols() const {
    return list([](const Field& item) { return item.symbol(); });
}

double Field::number(double fallback) const {
    if (*this && m_node.type() == ValueType::Integer)
        return static_cast<double>(parseInteger(m_node.text()).value_or(0));
    return expect(ValueType::Float) ? parseFloat(m_node.text()).value_or(fallback) : fallback;
}

std::optional<bool> Field::optionalBoolean() const {
    return expect(ValueType::Boolean) ? parseBoolean(m_node.text()) : std::nullopt;
}

std::optional<std::int32_t> Field::optionalInt32(std::int32_t min, std::int32_t max) const {
    const auto value = optionalInt64(min, max);
    return value ? std::optional(static_cast<std::int32_t>(*value)) : std::nullopt;
}

std::optional<std::int64_t> Field::optionalInt64(std::int64_t min, std::int64_t max) const {
    if (!*this)
        return std::nullopt;
    std::optional<std::int64_t> value;
    // On its way to JSON, a float such as 2.0 or 1e3 becomes a whole number.
    if (const double real = m_node.type() == ValueType::Float ? number() : 0.5; real == std::trunc(real)) {
        if (std::abs(real) < 0x1p63)
            value = static_cast<std::int64_t>(real);
    } else if (expect(ValueType::Integer)) {
        value = parseInteger(m_node.text());
    } else {
        return std::nullopt;
    }
    if (value && *value >= min && *value <= max)
        return value;
    if (value && *value < min && max >= std::numeric_limits<std::int32_t>::max())
        error(fmt::format("must be at least {}, but is {}", min, m_node.text()));
    else
        error(fmt::format("must be from {} to {}, but is {}", min, max, m_node.text()));
    return std::nullopt;
}

std::optional<std::size_t> Field::oneOf(std::initializer_list<std::string_view> names) const {
    const std::string_view value = text();
    if (value.empty())
        return std::nullopt;
    if (const auto* found = std::ranges::find(names, value); found != names.end())
        return found - names.begin();
    error(fmt::format("{} is not one of {}{}", inQuotes(value), fmt::join(names, ", "), didYouMean(value, names)));
    return std::nullopt;
}

bool Field::refuseType(ValueType wanted) const {
    error(describeMismatch(m_node, wanted));
    return false;
}

void Field::report(Severity severity, std::string message) const {
    if (const auto invisible = findInvisible(node().text()); invisible && severity == Severity::Error)
        message += fmt::format("{} It holds {}", message.ends_with('?') ? "" : ".", invisible->withMend());
    if (makesRoomFor(severity, *m_diagnostics))
        add({severity, location(), path(), std::move(message)});
}

void Field::reportKey(Severity severity, std::string message) const {
    if (makesRoomFor(severity, *m_diagnostics))
        add({severity, m_node.keyLocation(), path(), std::move(message)});
}

void Field::add(Diagnostic diagnostic) const {
    // A decoder may read one bad value several times.
    constexpr std::size_t lookBack = 16;
    const auto recent = std::span(*m_diagnostics).last(std::min(lookBack, m_diagnostics->size()));
    if (std::ranges::find(recent, diagnostic) == recent.end())
        m_diagnostics->push_back(std::move(diagnostic));
}

Location Field::location() const {
    return m_node.isMap() || m_node.isList() || m_node.isNull() ? m_node.keyLocation() : m_node.location();
}

std::string Field::path() const {
    const std::string path = m_node.pathFrom({&m_node.tree(), m_root});
    return m_missingKey.empty() ? path : fmt::format("{}{}{}", path, path.empty() ? "" : ".", m_missingKey);
}

} // namespace schedlab
