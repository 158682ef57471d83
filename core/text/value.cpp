#include "core/text/value.h"

#include "core/text/json_writer.h"
#include "core/text/scalar.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace schedlab {

Value::Value(double number) : m_type(ValueType::Float), m_text(fmt::format("{}", number)) {
    if (std::isnan(number))
        m_text = ".nan";
    else if (std::isinf(number))
        m_text = number < 0 ? "-.inf" : ".inf";
    else if (parseInteger(m_text))
        m_type = ValueType::Integer;
}

Value::Value(TreeNode node) : m_type(node.type()) {
    switch (m_type) {
    case ValueType::Null:
        break;
    case ValueType::Boolean:
        *this = Value(parseBoolean(node.text()).value_or(false));
        break;
    case ValueType::Integer:
        *this = Value(parseInteger(node.text()).value_or(0));
        break;
    case ValueType::Float:
        *this = Value(parseFloat(node.text()).value_or(0));
        break;
    case ValueType::String:
        m_text = node.text();
        break;
    case ValueType::List:
        for (const TreeNode child : node)
            m_items.emplace_back(child);
        break;
    case ValueType::Map:
        for (const TreeNode child : node)
            m_members.emplace_back(std::string(child.key()), Value(child));
        break;
    }
}

Value Value::map(std::initializer_list<Member> members) {
    Value value;
    value.m_type = ValueType::Map;
    value.m_members = members;
    return value;
}

Value Value::list(std::vector<Value> items) {
    Value value;
    value.m_type = ValueType::List;
    value.m_items = std::move(items);
    return value;
}

std::int64_t Value::integer(std::int64_t fallback) const {
    return m_type == ValueType::Integer ? parseInteger(m_text).value_or(fallback) : fallback;
}

const Value* Value::find(std::string_view key) const {
    const auto found = std::ranges::find(m_members, key, &Member::first);
    return found == m_members.end() ? nullptr : &found->second;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value absent;
    const Value* found = find(key);
    return found ? *found : absent;
}

Value& Value::operator[](std::string_view key) {
    if (!isMap())
        *this = map();
    Value* found = find(key);
    return found ? *found : m_members.emplace_back(std::string(key), Value()).second;
}

Value& Value::append(Value item) {
    if (!isList())
        *this = list();
    return m_items.emplace_back(std::move(item));
}

void Value::erase(std::string_view key) {
    std::erase_if(m_members, [key](const Member& member) { return member.first == key; });
}

bool Value::operator==(const Value& other) const {
    if (m_type != other.m_type || m_text != other.m_text || size() != other.size() || m_items != other.m_items)
        return false;
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        const auto& [key, value] = m_members[index];
        const Value* twin = other.m_members[index].first == key ? &other.m_members[index].second : other.find(key);
        if (!twin || *twin != value)
            return false;
    }
    return true;
}

void writeJson(JsonWriter& json, const Value& value) {
    switch (value.type()) {
    case ValueType::Null:
        json.null();
        break;
    case ValueType::Boolean:
        json.value(value.boolean());
        break;
    case ValueType::Integer:
        json.value(value.integer());
        break;
    case ValueType::Float:
        json.value(parseFloat(value.text()).value_or(0));
        break;
    case ValueType::String:
        json.value(value.text());
        break;
    case ValueType::List:
        json.beginArray();
        for (const Value& item : value.items())
            writeJson(json, item);
        json.endArray();
        break;
    case ValueType::Map:
        json.beginObject();
        for (const auto& [key, member] : value.members())
            writeJson(json.key(key), member);
        json.endObject();
        break;
    }
}

std::string toJson(const Value& value, int indent) {
    std::ostringstream out;
    JsonWriter json(out, indent);
    writeJson(json, value);
    return std::move(out).str();
}

} // namespace schedlab
