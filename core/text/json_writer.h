#pragma once

#include "core/base/symbol.h"

#include <concepts>
#include <iosfwd>
#include <string>
#include <string_view>

namespace schedlab {

/// Writes one JSON value to a stream as it is produced, in constant memory.
///
///     json.beginObject().field("pod", name).key("victims").beginArray().value("a").endArray().endObject();
class JsonWriter {
public:
    /// With an indent of 0, all goes on one line. The output is complete once the outermost value has ended;
    /// no newline follows it.
    explicit JsonWriter(std::ostream& out, int indent = 2) : m_out(out), m_indent(indent) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);
    /// A literal, which must need no escapes.
    template <std::size_t Size>
    JsonWriter& key(const char (&name)[Size]) {
        return plainKey({name, Size - 1});
    }

    JsonWriter& null() { return literal("null"); }
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(Symbol text) { return value(text.str()); }
    JsonWriter& value(bool truth) { return literal(truth ? "true" : "false"); }
    /// Null unless it is finite.
    JsonWriter& value(double number);
    template <std::integral Integer>
    JsonWriter& value(Integer number) {
        return literal(fmt::format_int(number));
    }

    template <typename Name, typename T>
    JsonWriter& field(const Name& name, const T& content) {
        return key(name).value(content);
    }
    /// An array of the values in a range.
    template <typename Range>
    JsonWriter& values(const Range& range) {
        beginArray();
        for (const auto& item : range)
            value(item);
        return endArray();
    }

private:
    JsonWriter& plainKey(std::string_view name);
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& literal(std::string_view text);
    JsonWriter& literal(const fmt::format_int& digits) { return literal({digits.data(), digits.size()}); }
    /// Each makes room for `size` more bytes, and says where they go.
    char* roomFor(std::size_t size);
    char* startValue(std::size_t size);
    char* startLine(bool withComma, std::size_t size);
    /// It has been written up to `end`.
    JsonWriter& endKey(char* end);
    JsonWriter& endValue(const char* end);

    std::ostream& m_out;
    /// Only the first m_used bytes count: writing into it is several times as fast as appending.
    std::string m_buffer;
    std::size_t m_used = 0;
    int m_indent;
    int m_depth = 0;
    bool m_isFirst = true;
    bool m_afterKey = false;
};

/// Appends the text as a JSON string, which is also a double-quoted YAML one.
void appendJsonString(std::string& out, std::string_view text);

} // namespace schedlab
