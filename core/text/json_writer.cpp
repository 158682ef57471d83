#include "core/text/json_writer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

namespace schedlab {
namespace {

constexpr auto jsonEscapes = [] {
    std::array<bool, 256> isEscaped{};
    std::fill_n(isEscaped.begin(), 0x20, true);
    isEscaped['"'] = isEscaped['\\'] = isEscaped[0x7F] = true;
    return isEscaped;
}();
constexpr auto needsJsonEscape = [](char letter) { return jsonEscapes[static_cast<unsigned char>(letter)]; };

} // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
    startValue();
    appendJsonString(m_buffer, name);
    m_buffer += m_indent > 0 ? ": " : ":";
    m_afterKey = true;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    startValue();
    appendJsonString(m_buffer, text);
    return endValue();
}

JsonWriter& JsonWriter::value(double number) {
    return std::isfinite(number) ? literal(fmt::format("{}", number)) : null();
}

JsonWriter& JsonWriter::open(char bracket) {
    startValue();
    m_buffer += bracket;
    ++m_depth;
    m_isFirst = true;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    --m_depth;
    if (!m_isFirst)
        breakLine();
    m_buffer += bracket;
    return endValue();
}

JsonWriter& JsonWriter::literal(std::string_view text) {
    startValue();
    m_buffer += text;
    return endValue();
}

void JsonWriter::startValue() {
    if (!m_afterKey && m_depth > 0) {
        if (!m_isFirst)
            m_buffer += ',';
        breakLine();
    }
    m_afterKey = false;
}

JsonWriter& JsonWriter::endValue() {
    constexpr std::size_t blockSize = 1U << 16U;
    m_isFirst = false;
    if (m_depth == 0 || m_buffer.size() > blockSize) {
        m_out << m_buffer;
        m_buffer.clear();
    }
    return *this;
}

void JsonWriter::breakLine() {
    if (m_indent > 0)
        m_buffer.append(1, '\n').append(static_cast<std::size_t>(m_depth) * m_indent, ' ');
}

void appendJsonString(std::string& out, std::string_view text) {
    // Most texts are short and plain, and are appended in one go.
    if (std::array<char, 64> quoted; text.size() + 2 <= quoted.size()) {
        bool hasEscapes = false;
        char* end = quoted.data();
        *end++ = '"';
        for (const char letter : text) {
            hasEscapes |= needsJsonEscape(letter);
            *end++ = letter;
        }
        *end++ = '"';
        if (!hasEscapes) {
            out.append(quoted.data(), static_cast<std::size_t>(end - quoted.data()));
            return;
        }
    }
    out += '"';
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, needsJsonEscape) - text.begin());
        out += text.substr(0, plain);
        if (plain == text.size())
            break;
        const char letter = text[plain];
        if (letter == '"' || letter == '\\')
            out.append(1, '\\').append(1, letter);
        else if (letter == '\n')
            out += "\\n";
        else if (letter == '\t')
            out += "\\t";
        else
            out += fmt::format("\\u{:04x}", static_cast<unsigned char>(letter));
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

} // namespace schedlab
