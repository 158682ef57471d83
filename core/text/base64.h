#pragma once

#include <optional>
#include <string>

namespace schedlab {

/// Nothing unless the text is padded, standard base64.
std::optional<std::string> decodeBase64(std::string text);

} // namespace schedlab
