#include "core/text/json_writer.h"

#include "core/base/short_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <ostream>
#include <utility>

namespace schedlab {
namespace {

constexpr auto jsonEscapes = [] {
    std::array<bool, 256> isEscaped{};
    std::fill_n(isEscaped.begin(), 0x20, true);
    isEscaped['"'] = isEscaped['\\'] = isEscaped[0x7F] = true;
    return isEscaped;
}();
constexpr auto needsJsonEscape = [](char letter) { return jsonEscapes[static_cast<unsigned char>(letter)]; };

constexpr std::size_t mostBytesFor(std::string_view text) {
    // A long text is counted, so as not to ask for six times its size.
    return text.size() < 1024
               ? 6 * text.size() + 2
               : text.size() + 2 + 5 * static_cast<std::size_t>(std::ranges::count_if(text, needsJsonEscape));
}

bool needsNoEscapes(std::string_view text) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    std::uint64_t borrows = 0;
    forEachWord(text, [&borrows](std::uint64_t word) {
        const auto equals = [word](std::uint64_t letter) { return (word ^ ones * letter) - ones; };
        borrows |= ((word - ones * 0x20) | equals('"') | equals('\\') | equals(0x7F)) & ~word;
    });
    return (borrows & ones << 7U) == 0;
}

[[gnu::noinline]] char* writeEscaped(std::string_view text, char* out) {
    for (const char letter : text) {
        if (!needsJsonEscape(letter)) [[likely]]
            *out++ = letter;
        else if (letter == '"' || letter == '\\' || letter == '\n' || letter == '\t')
            out = fmt::format_to(out, "\\{}", letter == '\n' ? 'n' : letter == '\t' ? 't' : letter);
        else
            out = fmt::format_to(out, "\\u{:04x}", static_cast<unsigned char>(letter));
    }
    return out;
}

/// Returns where it ends.
char* writeJsonString(char* out, std::string_view text) {
    *out++ = '"';
    out = needsNoEscapes(text) ? copyText(text, out) : writeEscaped(text, out);
    *out++ = '"';
    return out;
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
    return endKey(writeJsonString(startValue(mostBytesFor(name) + 2), name));
}

[[gnu::flatten]] JsonWriter& JsonWriter::plainKey(std::string_view name) {
    char* out = startValue(name.size() + 4);
    *out = '"';
    out = copyText(name, out + 1);
    *out = '"';
    return endKey(out + 1);
}

[[gnu::flatten]] JsonWriter& JsonWriter::value(std::string_view text) {
    return endValue(writeJsonString(startValue(mostBytesFor(text)), text));
}

JsonWriter& JsonWriter::value(double number) {
    if (number >= 0 && number < 1e9 && number == std::trunc(number) && !std::signbit(number))
        return value(static_cast<std::int64_t>(number));
    return std::isfinite(number) ? literal(fmt::format("{}", number)) : null();
}

JsonWriter& JsonWriter::open(char bracket) {
    char* out = startValue(1);
    *out++ = bracket;
    m_used = static_cast<std::size_t>(out - m_buffer.data());
    ++m_depth;
    m_isFirst = true;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    --m_depth;
    char* out = m_isFirst ? roomFor(1) : startLine(false, 1);
    *out++ = bracket;
    return endValue(out);
}

[[gnu::flatten]] JsonWriter& JsonWriter::literal(std::string_view text) {
    return endValue(copyText(text, startValue(text.size())));
}

inline char* JsonWriter::roomFor(std::size_t size) {
    if (m_used + size > m_buffer.size()) [[unlikely]]
        m_buffer.resize(2 * (m_used + size));
    return m_buffer.data() + m_used;
}

inline char* JsonWriter::startValue(std::size_t size) {
    return std::exchange(m_afterKey, false) || m_depth == 0 ? roomFor(size) : startLine(!m_isFirst, size);
}

inline char* JsonWriter::startLine(bool withComma, std::size_t size) {
    // Spaces are written a block at a time, and what is too much is written over.
    constexpr std::size_t block = 16;
    const auto spaces = static_cast<std::size_t>(m_depth) * static_cast<std::size_t>(m_indent);
    char* out = roomFor(2 + spaces + block + size);
    if (withComma)
        *out++ = ',';
    if (m_indent > 0)
        *out++ = '\n';
    std::memset(out, ' ', block);
    if (spaces > block)
        std::memset(out, ' ', spaces);
    return out + spaces;
}

inline JsonWriter& JsonWriter::endKey(char* end) {
    m_used = static_cast<std::size_t>(end - m_buffer.data()) + (m_indent > 0 ? 2 : 1);
    m_afterKey = true;
    copyText(": ", end);
    return *this;
}

inline JsonWriter& JsonWriter::endValue(const char* end) {
    constexpr std::size_t blockSize = 1U << 16U;
    m_used = static_cast<std::size_t>(end - m_buffer.data());
    m_isFirst = false;
    if (m_depth == 0 || m_used > blockSize)
        m_out.write(m_buffer.data(), static_cast<std::streamsize>(std::exchange(m_used, 0)));
    return *this;
}

void appendJsonString(std::string& out, std::string_view text) {
    // Most texts are short, and are appended in one go.
    if (std::array<char, 512> quoted; mostBytesFor(text) <= quoted.size()) {
        out.append(quoted.data(), static_cast<std::size_t>(writeJsonString(quoted.data(), text) - quoted.data()));
        return;
    }
    const std::size_t start = out.size();
    out.resize(start + mostBytesFor(text));
    out.resize(static_cast<std::size_t>(writeJsonString(&out[start], text) - out.data()));
}

} // namespace schedlab
