#include "core/cel/library.h"
#include "core/cel/strings.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace schedlab::cel {
namespace {

Value outOfRange(std::int64_t index) {
    return Value::error(fmt::format("index out of range: {}", index));
}

Value between(std::string_view text, std::int64_t begin, std::int64_t end) {
    const std::size_t from = byteOffset(text, begin);
    return Value::ofString(text.substr(from, byteOffset(text, end) - from));
}

Value charAt(const Call& call) {
    const std::int64_t index = call[1].asInt();
    if (index < 0 || index > codePointCount(call[0].text()))
        return outOfRange(index);
    return between(call[0].text(), index, index + 1);
}

Value substring(const Call& call) {
    const std::int64_t length = codePointCount(call[0].text());
    const std::int64_t begin = call[1].asInt();
    const std::int64_t end = call.size() > 2 ? call[2].asInt() : length;
    if (call.size() > 2 && begin > end)
        return Value::error(fmt::format("invalid substring range. start: {}, end: {}", begin, end));
    for (const std::int64_t index : {begin, end})
        if (index < 0 || index > length)
            return outOfRange(index);
    return between(call[0].text(), begin, end);
}

template <bool Backwards>
Value findText(const Call& call) {
    const std::string_view text = call[0].text();
    const std::string& wanted = call[1].text();
    std::size_t from = Backwards ? text.size() : 0;
    if (call.size() > 2) {
        if (wanted.empty())
            return call[2];
        if (call[2].asInt() < 0)
            return outOfRange(call[2].asInt());
        from = byteOffset(text, call[2].asInt());
        if (from == text.size())
            return Value::ofInt(-1);
    }
    const std::size_t found = Backwards ? text.rfind(wanted, from) : text.find(wanted, from);
    return Value::ofInt(found == std::string_view::npos ? -1 : codePointCount(text.substr(0, found)));
}

template <char First, char Last, char NewFirst>
Value changeCase(const Call& call) {
    std::string text = call[0].text();
    for (char& letter : text)
        if (letter >= First && letter <= Last)
            letter = static_cast<char>(letter - First + NewFirst);
    return Value::ofString(text);
}

Value trim(const Call& call) {
    static const RE2 padded(R"((?s)[\t-\r\x{85}\pZ]*(.*?)[\t-\r\x{85}\pZ]*)");
    std::string inner;
    return RE2::FullMatch(call[0].text(), padded, &inner) ? Value::ofString(inner) : call[0];
}

Value replace(const Call& call) {
    std::string_view rest = call[0].text();
    const std::string& old = call[1].text();
    std::string result;
    for (std::int64_t left = call.size() > 3 ? call[3].asInt() : -1; left != 0; left -= left > 0 ? 1 : 0) {
        const std::size_t found = rest.find(old);
        if (found == std::string_view::npos)
            break;
        result.append(rest.substr(0, found)).append(call[2].text());
        if (rest.empty())
            break;
        const std::size_t passed = old.empty() ? byteOffset(rest, 1) : 0; // "" is found before each code point.
        result += rest.substr(0, passed);
        rest.remove_prefix(found + old.size() + passed);
    }
    return Value::ofString(result.append(rest));
}

Value splitText(const Call& call) {
    Value::List parts;
    for (const std::string_view part : split(call[0].text(), call[1].text(), call.size() > 2 ? call[2].asInt() : -1))
        parts.push_back(Value::ofString(part));
    return Value::ofList(std::move(parts));
}

Value join(const Call& call) {
    std::string text;
    for (const Value& item : call[0].items()) {
        if (item.kind() != Kind::String)
            return Value::error("join: invalid input: " + toString(item));
        if (call.size() > 1 && &item != call[0].items().data())
            text += call[1].text();
        text += item.text();
    }
    return Value::ofString(text);
}

/// An empty match right after another match does not count.
Value::List findMatches(const Call& call, std::int64_t limit) {
    const std::string& text = call[0].text();
    Value::List matches;
    const char* lastEnd = nullptr;
    re2::StringPiece match;
    for (std::size_t from = 0; from <= text.size() && std::ssize(matches) != limit &&
                               call.pattern->Match(text, from, text.size(), RE2::UNANCHORED, &match, 1);) {
        if (!match.empty() || match.data() != lastEnd)
            matches.push_back(Value::ofString({match.data(), match.size()}));
        lastEnd = match.data() + match.size();
        from = static_cast<std::size_t>(lastEnd - text.data());
        if (match.empty())
            from += std::max<std::size_t>(byteOffset(std::string_view(text).substr(from), 1), 1);
    }
    return matches;
}

void addPatternFunctions(Library& library) {
    constexpr Kind text = Kind::String;
    const auto takingPattern = [](Overload& overload) { overload.takesPattern = overload.isQuadratic = true; };
    const auto matches = [](const Call& call) {
        return Value::ofBool(RE2::PartialMatch(call[0].text(), *call.pattern));
    };
    const auto findAll = [](const Call& call) {
        return Value::ofList(findMatches(call, call.size() > 2 ? call[2].asInt() : -1));
    };
    takingPattern(library.method("matches", {text, text}, Kind::Bool, matches));
    takingPattern(library.function("matches", {text, text}, Kind::Bool, matches));
    takingPattern(library.method("findAll", {text, text}, Type::listOf(text), findAll));
    takingPattern(library.method("findAll", {text, text, Kind::Int}, Type::listOf(text), findAll));
    takingPattern(library.method("find", {text, text}, text, [](const Call& call) {
        const Value::List found = findMatches(call, 1);
        return found.empty() ? Value::ofString("") : found[0];
    }));
}

} // namespace

std::shared_ptr<const RE2> compilePattern(const std::string& pattern, std::string& problem) {
    auto compiled = std::make_shared<const RE2>(pattern, RE2::Quiet);
    if (compiled->ok())
        return compiled;
    const std::string cause = compiled->error_code() == RE2::ErrorMissingParen
                                  ? "missing closing )"
                                  : compiled->error().substr(0, compiled->error().find(':'));
    problem = fmt::format("error parsing regexp: {}: `{}`", cause, compiled->error_arg());
    return nullptr;
}

void addStringFunctions(Library& library) {
    constexpr Kind text = Kind::String;
    constexpr Kind integer = Kind::Int;
    const Type texts = Type::listOf(text);
    const auto size = [](const Call& call) { return Value::ofInt(codePointCount(call[0].text())); };
    library.function("size", {text}, integer, size);
    library.method("size", {text}, integer, size);
    library.method("startsWith", {text, text}, Kind::Bool,
                   [](const Call& call) { return Value::ofBool(call[0].text().starts_with(call[1].text())); });
    library.method("endsWith", {text, text}, Kind::Bool,
                   [](const Call& call) { return Value::ofBool(call[0].text().ends_with(call[1].text())); });
    const auto contains = [](const Call& call) { return Value::ofBool(findText<false>(call).asInt() >= 0); };
    library.method("contains", {text, text}, Kind::Bool, contains).isQuadratic = true;
    library.method("charAt", {text, integer}, text, charAt);
    library.method("substring", {text, integer}, text, substring);
    library.method("substring", {text, integer, integer}, text, substring);
    library.method("indexOf", {text, text}, integer, findText<false>).isQuadratic = true;
    library.method("indexOf", {text, text, integer}, integer, findText<false>).isQuadratic = true;
    library.method("lastIndexOf", {text, text}, integer, findText<true>).isQuadratic = true;
    library.method("lastIndexOf", {text, text, integer}, integer, findText<true>).isQuadratic = true;
    library.method("lowerAscii", {text}, text, changeCase<'A', 'Z', 'a'>);
    library.method("upperAscii", {text}, text, changeCase<'a', 'z', 'A'>);
    library.method("trim", {text}, text, trim);
    library.method("replace", {text, text, text}, text, replace).isQuadratic = true;
    library.method("replace", {text, text, text, integer}, text, replace).isQuadratic = true;
    library.method("split", {text, text}, texts, splitText).isQuadratic = true;
    library.method("split", {text, text, integer}, texts, splitText).isQuadratic = true;
    library.method("join", {texts}, text, join);
    library.method("join", {texts, text}, text, join).isQuadratic = true;
    library.function("strings.quote", {text}, text,
                     [](const Call& call) { return Value::ofString(quote(call[0].text())); });
    addPatternFunctions(library);
}

} // namespace schedlab::cel
