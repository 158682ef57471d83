#include "core/cel/semver.h"

#include "core/cel/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace schedlab::cel {
namespace {

bool isNumeric(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isVersionWord(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char letter) { return std::isalnum(letter) || letter == '-'; });
}

std::string readVersionNumber(std::string_view text, std::size_t position, std::uint64_t& number) {
    constexpr std::array lowerNames{"major", "minor", "patch"};
    constexpr std::array upperNames{"Major", "Minor", "Patch"};
    if (!isNumeric(text))
        return fmt::format("Invalid character(s) found in {} number {}", lowerNames[position], quote(text));
    if (text.size() > 1 && text[0] == '0')
        return fmt::format("{} number must not contain leading zeroes {}", upperNames[position], quote(text));
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
        return fmt::format("strconv.ParseUint: parsing {}: {}", quote(text),
                           text.empty() ? "invalid syntax" : "value out of range");
    return {};
}

std::string readPreRelease(std::string_view text, std::vector<std::string>& words) {
    for (const std::string_view word : split(text, ".")) {
        if (word.empty())
            return "Prerelease is empty";
        if (isNumeric(word) && word.size() > 1 && word[0] == '0')
            return "Numeric PreRelease version must not contain leading zeroes " + quote(word);
        if (!isVersionWord(word))
            return "Invalid character(s) found in prerelease " + quote(word);
        words.emplace_back(word);
    }
    return {};
}

std::string checkBuild(std::string_view text) {
    for (const std::string_view word : split(text, ".")) {
        if (word.empty())
            return "Build meta data is empty";
        if (!isVersionWord(word))
            return "Invalid character(s) found in build meta data " + quote(word);
    }
    return {};
}

std::string readVersion(std::string_view text, Semver& version) {
    if (text.empty())
        return "Version string empty";
    std::vector<std::string_view> parts = split(text, ".", 3);
    if (parts.size() != 3)
        return "No Major.Minor.Patch elements found";
    const std::vector<std::string_view> build = split(parts[2], "+", 2);
    const std::vector<std::string_view> preRelease = split(build[0], "-", 2);
    parts[2] = preRelease[0];
    std::string problem;
    for (std::size_t position = 0; position < 3 && problem.empty(); ++position)
        problem = readVersionNumber(parts[position], position, version.numbers[position]);
    if (problem.empty() && preRelease.size() > 1)
        problem = readPreRelease(preRelease[1], version.preRelease);
    if (problem.empty() && build.size() > 1)
        problem = checkBuild(build[1]);
    return problem;
}

/// Numbers come before words, and having no leading zeroes they order by length first.
std::strong_ordering comparePreReleaseWords(const std::string& left, const std::string& right) {
    if (isNumeric(left) != isNumeric(right))
        return isNumeric(right) <=> isNumeric(left);
    if (isNumeric(left) && left.size() != right.size())
        return left.size() <=> right.size();
    return left <=> right;
}

} // namespace

std::optional<Semver> Semver::parse(std::string_view text, std::string& problem) {
    Semver version{.text = std::string(text)};
    problem = readVersion(text, version);
    return problem.empty() ? std::optional(std::move(version)) : std::nullopt;
}

std::string Semver::normalize(std::string_view text) {
    std::vector<std::string_view> parts = split(text.substr(text.starts_with('v') ? 1 : 0), ".", 3);
    for (std::string_view& part : parts)
        while (part.size() > 1 && part[0] == '0' && isNumeric(part.substr(1, 1)))
            part.remove_prefix(1);
    parts.resize(3, "0");
    return fmt::to_string(fmt::join(parts, "."));
}

int Semver::compare(const Semver& other) const {
    std::strong_ordering order = numbers <=> other.numbers;
    if (order == 0)
        order = preRelease.empty() <=> other.preRelease.empty();
    if (order == 0)
        order = std::lexicographical_compare_three_way(preRelease.begin(), preRelease.end(), other.preRelease.begin(),
                                                       other.preRelease.end(), comparePreReleaseWords);
    return order < 0 ? -1 : order > 0;
}

} // namespace schedlab::cel
