#include "core/api/decode/validation.h"

#include <array>

namespace schedlab {
namespace {

constexpr std::size_t longestLabel = 63;
constexpr std::size_t longestSubdomain = 253;

/// A set of bytes.
class Alphabet {
public:
    constexpr explicit Alphabet(std::string_view letters) {
        for (const char letter : letters)
            m_has[static_cast<unsigned char>(letter)] = true;
    }
    bool operator()(char letter) const { return m_has[static_cast<unsigned char>(letter)]; }

private:
    std::array<bool, 256> m_has{};
};

constexpr Alphabet dnsLetters("abcdefghijklmnopqrstuvwxyz0123456789-");
constexpr Alphabet labelLetters("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.");
constexpr Alphabet punctuation("-_.");

/// The length of the word that starts the text; 0 unless it starts and ends with a letter or digit.
std::size_t wordLength(std::string_view text, const Alphabet& alphabet) {
    std::size_t length = 0;
    while (length < text.size() && alphabet(text[length]))
        ++length;
    return length == 0 || punctuation(text[0]) || punctuation(text[length - 1]) ? 0 : length;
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
    if (wordLength(text, labelLetters) == text.size())
        return {};
    return "use only letters, digits, '-', '_' and '.', and start and end with a letter or digit";
}

std::string_view dnsLabelProblem(std::string_view text) {
    if (text.size() > longestLabel)
        return "use at most 63 characters";
    if (!text.empty() && wordLength(text, dnsLetters) == text.size())
        return {};
    return "use only lower-case letters, digits and '-', and start and end with a letter or digit";
}

std::string_view dnsSubdomainProblem(std::string_view text) {
    if (text.size() > longestSubdomain)
        return "use at most 253 characters";
    for (std::size_t length = 0; (length = wordLength(text, dnsLetters)) > 0; text.remove_prefix(length + 1)) {
        if (length == text.size())
            return {};
        if (text[length] != '.')
            break;
    }
    return "use only lower-case letters, digits, '-' and '.', and start and end with a letter or digit";
}

} // namespace schedlab
