#include "tests/fuzz/mutate_value.h"

#include "core/text/lines.h"
#include "core/text/yaml_reader.h"

#include <fmt/format.h>

#include <array>
#include <random>

namespace schedlab::fuzz {
namespace {

constexpr std::array awkwardNumbers{"0",
                                    "1",
                                    "-1",
                                    "2",
                                    "100",
                                    "101",
                                    "65536",
                                    "2147483647",
                                    "-2147483648",
                                    "4611686018427387904",
                                    "9223372036854775807",
                                    "-9223372036854775808",
                                    "1e19",
                                    "0.5"};
constexpr std::array awkwardValues{"null",
                                   "true",
                                   "[]",
                                   "{}",
                                   "[null]",
                                   "[{}]",
                                   "[[]]",
                                   ".nan",
                                   "\"\"",
                                   "\"*\"",
                                   "\"/\"",
                                   "\"8Ei\"",
                                   "\"9e18\"",
                                   "\"1n\"",
                                   "\"0%\"",
                                   "\"100%\"",
                                   "\"2147483647%\"",
                                   "\"2562047h\"",
                                   "\"-1s\"",
                                   "\"9999-12-31T23:59:59Z\"",
                                   "\"0001-01-01T00:00:00Z\"",
                                   R"("a\nb: \u0000\u001b\u2028")",
                                   "\"9223372036854775807\""};

} // namespace

std::optional<std::string> mutateValue(std::string_view text, unsigned seed) {
    std::minstd_rand random(seed);
    const auto anyOf = [&](const auto& choices) -> const auto& { return choices[random() % choices.size()]; };
    // JSON with an object on each line is no YAML stream, so there one line is taken.
    const std::size_t begin = text.starts_with('{') ? startOfLine(text, random() % text.size()) : 0;
    const std::string_view part = text.substr(begin);
    Diagnostics ignored;
    const std::vector<Tree> documents = readYaml(part, {}, ignored);
    if (documents.empty())
        return std::nullopt;

    const TreeEntry& target = anyOf(anyOf(documents).entries());
    const bool isNumber = target.type == ValueType::Integer ? random() % 4 != 0 : random() % 4 == 0;
    std::string_view replacement = isNumber ? anyOf(awkwardNumbers) : anyOf(awkwardValues);
    if (random() % 2 == 0)
        for (int attempt = 0; attempt < 50; ++attempt)
            if (const TreeEntry& other = anyOf(anyOf(documents).entries()); other.key == target.key || attempt == 0)
                replacement = other.span.of(part);
    return fmt::format("{}{}{}", text.substr(0, begin + target.span.begin), replacement, part.substr(target.span.end));
}

} // namespace schedlab::fuzz
