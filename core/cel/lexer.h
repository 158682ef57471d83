#pragma once

#include "core/cel/expression.h"

namespace schedlab::cel {

struct Token {
    enum class Class { Word, Punctuation, Literal, End };

    Class tokenClass = Class::End;
    std::string_view text;
    std::size_t offset = 0;
    /// An int literal holds its magnitude, which may be one beyond the largest int.
    Value value;
};

/// The last token is End. Throws a Problem.
std::vector<Token> tokenize(std::string_view source);

} // namespace schedlab::cel
