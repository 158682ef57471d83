// Functions of lists, maps and optionals.
#include "core/cel/library.h"

#include <algorithm>

namespace schedlab::cel {
namespace {

Value collectionSize(const Call& call) {
    return Value::ofInt(call[0].kind() == Kind::List ? std::ssize(call[0].items()) : std::ssize(call[0].entries()));
}

template <Kind Number>
Value sum(const Call& call) {
    const Value::List& items = call[0].items();
    if (items.empty())
        return Number == Kind::Double ? Value::ofDouble(0) : Number == Kind::Uint ? Value::ofUint(0) : Value::ofInt(0);
    Value total = items[0];
    for (std::size_t index = 1; index < items.size() && !total.isError(); ++index)
        total = addNumbers(total, items[index]);
    return total;
}

template <bool Largest>
Value extreme(const Call& call) {
    if (call[0].items().empty())
        return Value::error(Largest ? "max called on empty list" : "min called on empty list");
    const Value* best = call[0].items().data();
    for (const Value& item : call[0].items())
        if (Largest ? item.compare(*best) > 0 : item.compare(*best) < 0)
            best = &item;
    return *best;
}

Value isSorted(const Call& call) {
    const auto descends = [](const Value& left, const Value& right) { return left.compare(right) > 0; };
    return Value::ofBool(std::ranges::adjacent_find(call[0].items(), descends) == call[0].items().end());
}

template <bool Backwards>
Value findItem(const Call& call) {
    const Value::List& items = call[0].items();
    for (std::int64_t step = 0; step < std::ssize(items); ++step)
        if (const std::int64_t index = Backwards ? std::ssize(items) - 1 - step : step; items[index] == call[1])
            return Value::ofInt(index);
    return Value::ofInt(-1);
}

bool containsAll(const Value& list, const Value& wanted) {
    return std::ranges::all_of(
        wanted.items(), [&](const Value& item) { return std::ranges::find(list.items(), item) != list.items().end(); });
}

void addSetFunctions(Library& library) {
    const Type list = Type::listOf(Kind::ParameterA);
    const auto add = [&](std::string_view name, Overload::Function body) {
        library.function(name, {list, list}, Kind::Bool, body).isQuadratic = true;
    };
    add("sets.contains", [](const Call& call) { return Value::ofBool(containsAll(call[0], call[1])); });
    add("sets.equivalent",
        [](const Call& call) { return Value::ofBool(containsAll(call[0], call[1]) && containsAll(call[1], call[0])); });
    add("sets.intersects", [](const Call& call) {
        return Value::ofBool(std::ranges::find_first_of(call[0].items(), call[1].items()) != call[0].items().end());
    });
}

bool isZeroValue(const Value& value) {
    switch (value.kind()) {
    case Kind::String:
        return value.text().empty();
    case Kind::List:
        return value.items().empty();
    case Kind::Map:
        return value.entries().empty();
    default:
        return value.kind() == Kind::Null || value.isFalse() || value == Value::ofInt(0);
    }
}

Value unwrapOptionals(const Call& call) {
    Value::List values;
    for (const Value& item : call[0].items()) {
        if (item.kind() != Kind::Optional)
            return noSuchOverload();
        values.insert(values.end(), item.items().begin(), item.items().end());
    }
    return Value::ofList(std::move(values));
}

template <bool Last>
Value endItem(const Call& call) {
    const Value::List& items = call[0].items();
    return Value::ofOptional(items.empty() ? std::nullopt : std::optional(Last ? items.back() : items.front()));
}

void addOptionalFunctions(Library& library) {
    constexpr Kind content = Kind::ParameterA;
    const Type optional = Type::optionalOf(content);
    library.function("optional.none", {}, optional, [](const Call&) { return Value::ofOptional({}); });
    library.function("optional.of", {content}, optional, [](const Call& call) { return Value::ofOptional(call[0]); });
    library.function("optional.ofNonZeroValue", {content}, optional, [](const Call& call) {
        return Value::ofOptional(isZeroValue(call[0]) ? std::nullopt : std::optional(call[0]));
    });
    library.method("hasValue", {optional}, Kind::Bool,
                   [](const Call& call) { return Value::ofBool(!call[0].items().empty()); });
    library.method("value", {optional}, content, [](const Call& call) {
        return call[0].items().empty() ? Value::error("optional.none() dereference") : call[0].items()[0];
    });
    const auto orOptional = [](const Call& call) { return call[call[0].items().empty() ? 1 : 0]; };
    const auto orValue = [](const Call& call) { return call[0].items().empty() ? call[1] : call[0].items()[0]; };
    library.method("or", {optional, optional}, optional, orOptional).isLenient = true;
    library.method("orValue", {optional, content}, content, orValue).isLenient = true;
    library.function("optional.unwrap", {Type::listOf(optional)}, Type::listOf(content), unwrapOptionals);
    library.method("unwrapOpt", {Type::listOf(optional)}, Type::listOf(content), unwrapOptionals);
    library.method("first", {Type::listOf(content)}, optional, endItem<false>);
    library.method("last", {Type::listOf(content)}, optional, endItem<true>);
}

} // namespace

void addCollectionFunctions(Library& library) {
    const Type list = Type::listOf(Kind::ParameterA);
    for (const Type& collection : {list, Type::mapOf(Kind::ParameterA, Kind::ParameterB)}) {
        library.function("size", {collection}, Kind::Int, collectionSize);
        library.method("size", {collection}, Kind::Int, collectionSize);
    }
    for (const Kind item : {Kind::Int, Kind::Uint, Kind::Double, Kind::Bool, Kind::String}) {
        library.method("min", {Type::listOf(item)}, item, extreme<false>);
        library.method("max", {Type::listOf(item)}, item, extreme<true>);
        library.method("isSorted", {Type::listOf(item)}, Kind::Bool, isSorted);
    }
    library.method("sum", {Type::listOf(Kind::Int)}, Kind::Int, sum<Kind::Int>);
    library.method("sum", {Type::listOf(Kind::Uint)}, Kind::Uint, sum<Kind::Uint>);
    library.method("sum", {Type::listOf(Kind::Double)}, Kind::Double, sum<Kind::Double>);
    library.method("indexOf", {list, Kind::ParameterA}, Kind::Int, findItem<false>);
    library.method("lastIndexOf", {list, Kind::ParameterA}, Kind::Int, findItem<true>);
    addSetFunctions(library);
    addOptionalFunctions(library);
}

} // namespace schedlab::cel
