#pragma once

#include <string>
#include <string_view>

namespace schedlab {

/// The text as one word of a POSIX shell's command line, in quotes only where it needs them.
std::string shellQuoted(std::string_view text);

} // namespace schedlab
