#include "core/cel/lexer.h"

#include "core/cel/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace schedlab::cel {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isHexDigit(char letter) {
    return std::isxdigit(static_cast<unsigned char>(letter)) != 0;
}

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || isDigit(letter) || letter == '_';
}

class Lexer {
public:
    explicit Lexer(std::string_view source) : m_source(source) {}

    Token next() {
        skipBlanks();
        m_start = m_at;
        if (m_at == m_source.size())
            return token(Token::Class::End);
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1))))
            return number();
        skipWhile(isWordLetter);
        const std::string_view word = taken();
        if (peek() == '"' || peek() == '\'') {
            if (word.empty() || word == "r" || word == "R")
                return string(!word.empty());
            if (word.size() <= 2 && word.find_first_not_of("bBrR") == std::string_view::npos)
                throw Problem::unsupported(m_start, "bytes literals");
        }
        if (word == "true" || word == "false" || word == "null")
            return token(Token::Class::Literal, word == "null" ? Value() : Value::ofBool(word == "true"));
        return word.empty() ? punctuation() : token(Token::Class::Word);
    }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0'; }
    std::string_view rest() const { return m_source.substr(m_at); }
    std::string_view taken() const { return m_source.substr(m_start, m_at - m_start); }
    Token token(Token::Class tokenClass, Value value = {}) const {
        return {tokenClass, taken(), m_start, std::move(value)};
    }
    void skipWhile(bool (*test)(char)) {
        while (test(peek()))
            ++m_at;
    }
    bool accept(std::string_view text) {
        const bool found = rest().starts_with(text);
        m_at += found ? text.size() : 0;
        return found;
    }

    void skipBlanks() {
        while (true) {
            m_at = std::min(m_source.find_first_not_of(" \t\r\n\f", m_at), m_source.size());
            if (!accept("//"))
                return;
            m_at = std::min(m_source.find('\n', m_at), m_source.size());
        }
    }

    Token punctuation() {
        for (const std::string_view text : {"==", "!=", "<=", ">=", "&&", "||", "<", ">", "+", "-", "*", "/",
                                            "%",  "!",  "?",  ":",  ".",  ",",  "(", ")", "[", "]", "{", "}"})
            if (accept(text))
                return token(Token::Class::Punctuation);
        if (peek() == '=' || peek() == '&' || peek() == '|')
            throw Problem{m_at, fmt::format("\"{0}\" is not an operator; write \"{0}{0}\"", peek())};
        throw Problem{m_at, "unexpected " + quote(rest().substr(0, byteOffset(rest(), 1)))};
    }

    Token number() {
        const bool isHex = isHexDigit(peek(2)) && accept("0x");
        const char* digits = m_source.data() + m_at;
        skipWhile(isHex ? isHexDigit : isDigit);
        const char* digitsEnd = m_source.data() + m_at;
        if (!isHex && skipFractionAndExponent()) {
            double number = 0;
            if (std::from_chars(digits, m_source.data() + m_at, number).ec != std::errc())
                throw Problem{m_start, "invalid double literal"};
            return token(Token::Class::Literal, Value::ofDouble(number));
        }
        const bool isUnsigned = accept("u") || accept("U");
        std::uint64_t number = 0;
        const bool fits = std::from_chars(digits, digitsEnd, number, isHex ? 16 : 10).ec == std::errc();
        if (!fits || (!isUnsigned && number > std::uint64_t{1} << 63U))
            throw Problem{m_start, isUnsigned ? "invalid uint literal" : "invalid int literal"};
        return token(Token::Class::Literal,
                     isUnsigned ? Value::ofUint(number) : Value::ofInt(static_cast<std::int64_t>(number)));
    }

    bool skipFractionAndExponent() {
        const std::size_t before = m_at;
        if (isDigit(peek(1)) && accept("."))
            skipWhile(isDigit);
        const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
            m_at += 1 + sign;
            skipWhile(isDigit);
        }
        return m_at != before;
    }

    Token string(bool isRaw) {
        const std::string closing(peek(1) == peek() && peek(2) == peek() ? 3 : 1, peek());
        m_at += closing.size();
        std::string text;
        while (!accept(closing)) {
            if (m_at == m_source.size() || (closing.size() == 1 && (peek() == '\n' || peek() == '\r')))
                throw Problem{m_start, "this string has no closing quote"};
            if (!isRaw && accept("\\"))
                appendCodePoint(text, escape());
            else
                text += m_source[m_at++];
        }
        return token(Token::Class::Literal, Value::ofString(text));
    }

    char32_t escape() {
        constexpr std::string_view letters = "abfnrtv\\\"'?`";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\\"'?`";
        const std::size_t backslash = m_at - 1;
        if (const std::size_t position = letters.find(peek()); position != std::string_view::npos) {
            ++m_at;
            return static_cast<char32_t>(meanings[position]);
        }
        std::size_t length = 3;
        if (accept("x") || accept("X"))
            length = 2;
        else if (accept("u"))
            length = 4;
        else if (accept("U"))
            length = 8;
        const std::string_view digits = rest().substr(0, length);
        std::uint32_t code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, length == 3 ? 8 : 16).ptr;
        if (static_cast<std::size_t>(end - digits.data()) != length || code > (length == 3 ? 0xFFU : 0x10FFFFU) ||
            (code >= 0xD800 && code < 0xE000))
            throw Problem{backslash, R"(unknown escape; write \\ for a backslash, or use a raw string: r"...")"};
        m_at += length;
        return code;
    }

    std::string_view m_source;
    std::size_t m_at = 0;
    std::size_t m_start = 0;
};

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    Lexer lexer(source);
    std::vector<Token> tokens{lexer.next()};
    while (tokens.back().tokenClass != Token::Class::End)
        tokens.push_back(lexer.next());
    return tokens;
}

} // namespace schedlab::cel
