// What unquoted YAML scalars mean to kubectl, which follows YAML 1.1.
#pragma once

#include "core/text/tree.h"

namespace schedlab {

[[gnu::noinline]] ValueType typeOfPlainScalar(std::string_view text);

/// `true`, `yes`, `on`, `y` and their opposites.
std::optional<bool> parseBoolean(std::string_view text);
/// `12`, `0644`, `0o644`, `0x1f`, `0b11` and `1_000`, within int64.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// `1.5`, `.5`, `1e3`, `.inf` and `.nan`.
std::optional<double> parseFloat(std::string_view text);

} // namespace schedlab
