// Turns a YAML parser's complaints into a cause and a mend.
#pragma once

#include <string>
#include <string_view>

namespace schedlab {

/// As libyaml reports it: what it found, and what it was reading then.
struct SyntaxProblem {
    std::string_view problem;
    std::string_view context;
    std::size_t offset = 0;
    std::size_t contextOffset = 0;
};

struct SyntaxAdvice {
    std::size_t offset = 0;
    std::string message;
};

SyntaxAdvice adviseOnSyntax(std::string_view text, const SyntaxProblem& problem);
/// For a key at that offset which is a map, a list or nothing.
std::string adviseOnKey(std::string_view text, std::size_t offset);

} // namespace schedlab
