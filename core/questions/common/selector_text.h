#pragma once

#include "core/api/selector.h"

namespace schedlab {

struct ParsedSelector {
    LabelSelector selector;
    /// Empty when the text is valid.
    std::string problem;
};

/// Reads what kubectl takes after `-l`: `app=web,tier!=db,zone in (a,b),!spot`. Empty text selects everything.
ParsedSelector parseSelector(std::string_view text);

} // namespace schedlab
