#pragma once

#include "core/document/document.h"

namespace schedlab {

/// A run knows only where an object starts. This moves its errors and warnings on to their fields, or to the
/// nearest field around them that is written.
void pointAtFields(const Document& document, Diagnostics& diagnostics);

} // namespace schedlab
