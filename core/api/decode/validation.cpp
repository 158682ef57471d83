#include "core/api/decode/validation.h"

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t longestLabel = 63;
constexpr std::size_t longestSubdomain = 253;

bool isLowerCaseOrDigit(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

bool isLetterOrDigit(char letter) {
    return isLowerCaseOrDigit(letter) || (letter >= 'A' && letter <= 'Z');
}

bool isDnsWord(std::string_view text) {
    return !text.empty() && text.front() != '-' && text.back() != '-' &&
           std::ranges::all_of(text, [](char letter) { return isLowerCaseOrDigit(letter) || letter == '-'; });
}

} // namespace

std::string_view qualifiedNameProblem(std::string_view text) {
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        if (!dnsSubdomainProblem(text.substr(0, slash)).empty())
            return "the part before \"/\" must be a domain in lower case, such as example.com";
        text.remove_prefix(slash + 1);
    }
    return text.empty() ? "it needs a name" : labelValueProblem(text);
}

std::string_view labelValueProblem(std::string_view text) {
    if (text.size() > longestLabel)
        return "use at most 63 characters";
    const auto allowed = [](char letter) {
        return isLetterOrDigit(letter) || letter == '-' || letter == '_' || letter == '.';
    };
    if (text.empty() ||
        (isLetterOrDigit(text.front()) && isLetterOrDigit(text.back()) && std::ranges::all_of(text, allowed)))
        return {};
    return "use only letters, digits, '-', '_' and '.', and start and end with a letter or digit";
}

std::string_view dnsLabelProblem(std::string_view text) {
    if (text.size() > longestLabel)
        return "use at most 63 characters";
    return isDnsWord(text) ? ""
                           : "use only lower-case letters, digits and '-', and start and end with a letter or digit";
}

std::string_view dnsSubdomainProblem(std::string_view text) {
    if (text.size() > longestSubdomain)
        return "use at most 253 characters";
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('.', start), text.size());
        if (!isDnsWord(text.substr(start, end - start)))
            return "use only lower-case letters, digits, '-' and '.', and start and end with a letter or digit";
        start = end + 1;
    }
    return {};
}

} // namespace schedlab
