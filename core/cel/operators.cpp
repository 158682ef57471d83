#include "core/cel/library.h"

#include <algorithm>
#include <limits>

namespace schedlab::cel {
namespace {

/// Holds any sum, difference or quotient of two ints or uints.
using WideInteger = __int128_t;

WideInteger widen(const Value& value) {
    return value.kind() == Kind::Int ? WideInteger{value.asInt()} : WideInteger{value.asUint()};
}

Value overflow(Kind kind) {
    return Value::error(kind == Kind::Int ? "integer overflow" : "unsigned integer overflow");
}

Value narrow(Kind kind, WideInteger number) {
    if (kind == Kind::Int && number == static_cast<std::int64_t>(number))
        return Value::ofInt(static_cast<std::int64_t>(number));
    if (kind == Kind::Uint && number == static_cast<std::uint64_t>(number))
        return Value::ofUint(static_cast<std::uint64_t>(number));
    return overflow(kind);
}

Value subtract(const Call& call) {
    if (call[0].kind() == Kind::Double)
        return Value::ofDouble(call[0].asDouble() - call[1].asDouble());
    return narrow(call[0].kind(), widen(call[0]) - widen(call[1]));
}

Value multiply(const Call& call) {
    if (call[0].kind() == Kind::Double)
        return Value::ofDouble(call[0].asDouble() * call[1].asDouble());
    WideInteger product = 0;
    if (__builtin_mul_overflow(widen(call[0]), widen(call[1]), &product))
        return overflow(call[0].kind());
    return narrow(call[0].kind(), product);
}

Value divide(const Call& call) {
    if (call[0].kind() == Kind::Double)
        return Value::ofDouble(call[0].asDouble() / call[1].asDouble());
    if (widen(call[1]) == 0)
        return Value::error("division by zero");
    return narrow(call[0].kind(), widen(call[0]) / widen(call[1]));
}

Value modulo(const Call& call) {
    if (widen(call[1]) == 0)
        return Value::error("modulus by zero");
    if (widen(call[0]) == std::numeric_limits<std::int64_t>::min() && widen(call[1]) == -1)
        return overflow(Kind::Int);
    return narrow(call[0].kind(), widen(call[0]) % widen(call[1]));
}

Value concatenateLists(const Call& call) {
    Value::List items = call[0].items();
    items.insert(items.end(), call[1].items().begin(), call[1].items().end());
    return Value::ofList(std::move(items));
}

/// A quantity or a version on the left refuses anything but its like, though only with `==`.
Value equals(const Call& call) {
    const bool isStrict = call[0].kind() == Kind::Quantity || call[0].kind() == Kind::Semver;
    if (isStrict && call[1].kind() != call[0].kind() && call[1].kind() != Kind::Null)
        return noSuchOverload();
    return Value::ofBool(call[0] == call[1]);
}

template <bool (*holds)(std::partial_ordering)>
Value ordered(const Call& call) {
    const std::partial_ordering order = call[0].compare(call[1]);
    if (order == std::partial_ordering::unordered)
        return Value::error("NaN values cannot be ordered");
    return Value::ofBool(holds(order));
}

void addComparisons(Library& library, Kind left, Kind right) {
    library.function("_<_", {left, right}, Kind::Bool, ordered<std::is_lt>);
    library.function("_<=_", {left, right}, Kind::Bool, ordered<std::is_lteq>);
    library.function("_>_", {left, right}, Kind::Bool, ordered<std::is_gt>);
    library.function("_>=_", {left, right}, Kind::Bool, ordered<std::is_gteq>);
}

} // namespace

Value addNumbers(const Value& left, const Value& right) {
    if (left.kind() == Kind::Double && right.kind() == Kind::Double)
        return Value::ofDouble(left.asDouble() + right.asDouble());
    if (left.kind() != right.kind() || (left.kind() != Kind::Int && left.kind() != Kind::Uint))
        return noSuchOverload();
    return narrow(left.kind(), widen(left) + widen(right));
}

void addOperators(Library& library) {
    using enum Kind;
    for (const Kind number : {Int, Uint, Double}) {
        library.function("_+_", {number, number}, number,
                         [](const Call& call) { return addNumbers(call[0], call[1]); });
        library.function("_-_", {number, number}, number, subtract);
        library.function("_*_", {number, number}, number, multiply);
        library.function("_/_", {number, number}, number, divide);
        if (number != Double)
            library.function("_%_", {number, number}, number, modulo);
        for (const Kind other : {Int, Uint, Double})
            addComparisons(library, number, other);
    }
    addComparisons(library, String, String);
    addComparisons(library, Bool, Bool);
    library.function("-_", {Int}, Int, [](const Call& call) { return narrow(Int, -widen(call[0])); });
    library.function("-_", {Double}, Double, [](const Call& call) { return Value::ofDouble(-call[0].asDouble()); });
    library.function("!_", {Bool}, Bool, [](const Call& call) { return Value::ofBool(call[0].isFalse()); });
    library.function("_==_", {ParameterA, ParameterA}, Bool, equals);
    library.function("_!=_", {ParameterA, ParameterA}, Bool,
                     [](const Call& call) { return Value::ofBool(call[0] != call[1]); });

    const cel::Type list = cel::Type::listOf(ParameterA);
    library.function("_+_", {String, String}, String,
                     [](const Call& call) { return Value::ofString(call[0].text() + call[1].text()); });
    library.function("_+_", {list, list}, list, concatenateLists);
    library.function("@in", {ParameterA, list}, Bool, [](const Call& call) {
        return Value::ofBool(std::ranges::find(call[1].items(), call[0]) != call[1].items().end());
    });
    library.function("@in", {ParameterA, cel::Type::mapOf(ParameterA, ParameterB)}, Bool, [](const Call& call) {
        return Value::ofBool(
            std::ranges::any_of(call[1].entries(), [&](const auto& entry) { return entry.first == call[0]; }));
    });
}

} // namespace schedlab::cel
