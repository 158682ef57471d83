#include "core/cel/library.h"

#include <charconv>

namespace schedlab::cel {
namespace {

/// -1, 0 or 1, for two quantities or two versions.
int orderOf(const Call& call) {
    if (call[0].kind() == Kind::Semver)
        return call[0].semver().compare(call[1].semver());
    const auto order = call[0].quantity().amount <=> call[1].quantity().amount;
    return order < 0 ? -1 : order > 0;
}

template <bool Subtracts>
Value combineQuantities(const Call& call) {
    const QuantityValue& left = call[0].quantity();
    const QuantityValue right =
        call[1].kind() == Kind::Int ? QuantityValue{Quantity::fromValue(call[1].asInt()), true} : call[1].quantity();
    const Quantity amount = Subtracts ? left.amount - right.amount : left.amount + right.amount;
    return Value::ofQuantity(
        {amount, left.isInteger && right.isInteger && Quantity::fromValue(amount.value()) == amount});
}

Value approximateFloat(const Call& call) {
    const std::string text = call[0].quantity().amount.toString();
    double number = 0;
    const std::string suffix = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    const Quantity unit = *Quantity::parse("1" + suffix);
    if (unit < Quantity::fromValue(1))
        return Value::ofDouble(number * (suffix == "m" ? 1e-3 : suffix == "u" ? 1e-6 : 1e-9));
    return Value::ofDouble(number * static_cast<double>(unit.value()));
}

Value semverOf(const Call& call) {
    const bool normalizes = call.size() > 1 && call[1].isTrue();
    return Value::parseSemver(normalizes ? Semver::normalize(call[0].text()) : call[0].text());
}

template <std::size_t Position>
Value versionNumber(const Call& call) {
    return Value::ofInt(static_cast<std::int64_t>(call[0].semver().numbers[Position]));
}

void addQuantityFunctions(Library& library) {
    constexpr Kind quantity = Kind::Quantity;
    library.function("quantity", {Kind::String}, quantity,
                     [](const Call& call) { return Value::parseQuantity(call[0].text()); });
    library.function("isQuantity", {Kind::String}, Kind::Bool,
                     [](const Call& call) { return Value::ofBool(Quantity::parse(call[0].text()).has_value()); });
    library.function("sign", {quantity}, Kind::Int, [](const Call& call) {
        const Quantity amount = call[0].quantity().amount;
        return Value::ofInt(amount < Quantity() ? -1 : amount > Quantity());
    });
    library.method("isInteger", {quantity}, Kind::Bool,
                   [](const Call& call) { return Value::ofBool(call[0].quantity().isInteger); });
    library.method("asInteger", {quantity}, Kind::Int, [](const Call& call) {
        const QuantityValue& value = call[0].quantity();
        return value.isInteger ? Value::ofInt(value.amount.value()) : Value::error("cannot convert value to integer");
    });
    library.method("asApproximateFloat", {quantity}, Kind::Double, approximateFloat);
    for (const Kind other : {quantity, Kind::Int}) {
        library.method("add", {quantity, other}, quantity, combineQuantities<false>);
        library.method("sub", {quantity, other}, quantity, combineQuantities<true>);
    }
}

} // namespace

void addQuantityAndSemverFunctions(Library& library) {
    addQuantityFunctions(library);
    for (const Kind kind : {Kind::Quantity, Kind::Semver}) {
        library.method("compareTo", {kind, kind}, Kind::Int,
                       [](const Call& call) { return Value::ofInt(orderOf(call)); });
        library.method("isGreaterThan", {kind, kind}, Kind::Bool,
                       [](const Call& call) { return Value::ofBool(orderOf(call) > 0); });
        library.method("isLessThan", {kind, kind}, Kind::Bool,
                       [](const Call& call) { return Value::ofBool(orderOf(call) < 0); });
    }
    for (const std::vector<Type>& parameters : {std::vector<Type>{Kind::String}, {Kind::String, Kind::Bool}}) {
        library.function("semver", parameters, Kind::Semver, semverOf);
        library.function("isSemver", parameters, Kind::Bool,
                         [](const Call& call) { return Value::ofBool(!semverOf(call).isError()); });
    }
    library.method("major", {Kind::Semver}, Kind::Int, versionNumber<0>);
    library.method("minor", {Kind::Semver}, Kind::Int, versionNumber<1>);
    library.method("patch", {Kind::Semver}, Kind::Int, versionNumber<2>);
}

} // namespace schedlab::cel
