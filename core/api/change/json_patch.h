#pragma once

#include "core/text/value.h"

namespace schedlab {

/// Applies a JSON patch (RFC 6902). Returns why an operation fails, or nothing; the target is then partly changed.
std::string applyJsonPatch(Value& target, const Value& operations);

} // namespace schedlab
