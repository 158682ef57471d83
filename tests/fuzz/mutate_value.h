#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace schedlab::fuzz {

/// YAML or JSON with one value replaced, by an awkward one or by another of its own. Changing bytes mostly breaks the
/// syntax, and so seldom reaches a decoder or the engine. Nothing if the text has no value.
std::optional<std::string> mutateValue(std::string_view text, unsigned seed);

} // namespace schedlab::fuzz
