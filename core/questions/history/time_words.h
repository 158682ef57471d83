// Virtual time in words, the same for the window and the command line.
#pragma once

#include "core/api/object.h"

namespace schedlab {

/// In its two largest units: "0 s", "1.5 s", "5 min 30 s", "2 h 5 min", "3 d 4 h".
std::string durationText(Duration time);

} // namespace schedlab
