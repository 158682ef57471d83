#pragma once

#include "core/base/quantity.h"
#include "core/cel/semver.h"
#include "core/cel/type.h"

#include <bit>
#include <compare>

namespace schedlab::cel {

struct QuantityValue {
    Quantity amount;
    /// Kubernetes answers `isInteger()` by how it holds a quantity, so `1000m` and `1.5Gi` are not integers.
    bool isInteger = false;
};

/// An immutable CEL value, or the error that stands in for one. Cheap to copy, and safe on any thread.
class Value {
public:
    using List = std::vector<Value>;
    using Entries = std::vector<std::pair<Value, Value>>;

    /// Null.
    Value() = default;
    static Value ofBool(bool truth) { return {Kind::Bool, truth}; }
    static Value ofInt(std::int64_t number) { return {Kind::Int, static_cast<std::uint64_t>(number)}; }
    static Value ofUint(std::uint64_t number) { return {Kind::Uint, number}; }
    static Value ofDouble(double number) { return {Kind::Double, std::bit_cast<std::uint64_t>(number)}; }
    static Value ofType(Kind kind) { return {Kind::Type, static_cast<std::uint64_t>(kind)}; }
    static Value ofString(std::string_view text);
    static Value ofList(List items);
    /// Keys must differ. Looking up any other key gives `fallback`, unless that is null.
    static Value ofMap(Entries entries, Value fallback);
    static Value ofMap(Entries entries) { return ofMap(std::move(entries), {}); }
    static Value ofObject(std::initializer_list<std::pair<std::string_view, Value>> fields);
    static Value ofOptional(std::optional<Value> content);
    static Value ofQuantity(QuantityValue quantity);
    /// These two give an error for text that is not one.
    static Value parseQuantity(std::string_view text);
    static Value parseSemver(std::string_view text);
    static Value error(std::string_view message);

    Kind kind() const { return m_kind; }
    bool isError() const { return m_kind == Kind::Error; }
    bool isTrue() const { return m_kind == Kind::Bool && m_bits != 0; }
    bool isFalse() const { return m_kind == Kind::Bool && m_bits == 0; }
    /// About how many bytes and values it holds, counting shared parts each time: what work on it costs.
    std::uint64_t weight() const { return m_payload ? m_bits : 1; }

    /// Each of these needs a value of its kind.
    std::int64_t asInt() const { return static_cast<std::int64_t>(m_bits); }
    std::uint64_t asUint() const { return m_bits; }
    double asDouble() const { return std::bit_cast<double>(m_bits); }
    /// Of a string, or the message of an error.
    const std::string& text() const { return payload<std::string>(); }
    /// Of a list, or the content of an optional: none or one.
    const List& items() const { return payload<List>(); }
    const Entries& entries() const;
    const QuantityValue& quantity() const { return payload<QuantityValue>(); }
    const Semver& semver() const { return payload<Semver>(); }
    /// In a map: the entry's value, else the fallback, else null.
    const Value* find(const Value& key) const;

    /// Numbers of different kinds can be equal; other values of different kinds are not.
    bool operator==(const Value& other) const;
    /// Unordered unless both are numbers, strings or bools.
    std::partial_ordering compare(const Value& other) const;

private:
    struct Map;

    Value(Kind kind, std::uint64_t bits, std::shared_ptr<const void> payload = {})
        : m_kind(kind), m_bits(bits), m_payload(std::move(payload)) {}
    template <typename T>
    const T& payload() const {
        return *static_cast<const T*>(m_payload.get());
    }

    Kind m_kind = Kind::Null;
    /// The scalar itself, or the weight of the payload.
    std::uint64_t m_bits = 0;
    std::shared_ptr<const void> m_payload;
};

/// As CEL would spell it, cut short if it is long.
std::string toString(const Value& value);

} // namespace schedlab::cel
