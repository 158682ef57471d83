#pragma once

#include "core/text/tree.h"

#include <concepts>
#include <initializer_list>
#include <utility>

namespace schedlab {

class JsonWriter;

/// A JSON value that owns its content. Maps keep their order.
///
///     Value taint = Value::map({{"key", "gpu"}, {"effect", "NoSchedule"}});
///     node["spec"]["taints"].append(taint);
class Value {
public:
    using Member = std::pair<std::string, Value>;

    /// Null.
    Value() = default;
    Value(std::string text) : m_type(ValueType::String), m_text(std::move(text)) {}
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(Symbol text) : Value(text.str()) {}
    Value(bool truth) : m_type(ValueType::Boolean), m_text(truth ? "true" : "false") {}
    Value(double number);
    template <std::integral Integer>
    Value(Integer number) : m_type(ValueType::Integer), m_text(std::to_string(number)) {}
    /// A deep copy.
    explicit Value(TreeNode node);
    static Value map(std::initializer_list<Member> members = {});
    static Value list(std::vector<Value> items = {});

    ValueType type() const { return m_type; }
    bool isNull() const { return m_type == ValueType::Null; }
    bool isMap() const { return m_type == ValueType::Map; }
    bool isList() const { return m_type == ValueType::List; }
    /// A scalar as JSON spells it, but a string without quotes. Empty for the rest.
    const std::string& text() const { return m_text; }
    std::int64_t integer(std::int64_t fallback = 0) const;
    bool boolean(bool fallback = false) const { return m_type == ValueType::Boolean ? m_text == "true" : fallback; }

    const std::vector<Value>& items() const { return m_items; }
    std::vector<Value>& items() { return m_items; }
    const std::vector<Member>& members() const { return m_members; }
    std::vector<Member>& members() { return m_members; }
    /// The number of items or members.
    std::size_t size() const { return m_items.size() + m_members.size(); }

    const Value* find(std::string_view key) const;
    Value* find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }
    /// A null value if there is no such key.
    const Value& operator[](std::string_view key) const;
    /// Makes this a map, and adds the key, where needed.
    Value& operator[](std::string_view key);
    /// Makes this a list where needed, and returns the new item.
    Value& append(Value item);
    void erase(std::string_view key);

    /// The order of keys does not count.
    bool operator==(const Value& other) const;

private:
    ValueType m_type = ValueType::Null;
    std::string m_text;
    std::vector<Value> m_items;
    std::vector<Member> m_members;
};

void writeJson(JsonWriter& json, const Value& value);
/// With no newline at the end. An indent of 0 gives one line.
std::string toJson(const Value& value, int indent = 2);
/// In block style, ending with a newline. Strings that YAML 1.1 would read as something else get quotes.
std::string toYaml(const Value& value);
/// On one line, safe inside `{}` and `[]`, with no newline.
std::string toFlowYaml(const Value& value);

} // namespace schedlab
