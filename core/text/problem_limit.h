#pragma once

#include "core/base/diagnostic.h"

namespace schedlab {

/// Whether the diagnostics of one object take another. Placing one costs a walk along its list, so there is a limit,
/// beyond which only a graver one is taken, and the last says that more are left out.
inline bool makesRoomFor(Severity severity, Diagnostics& diagnostics) {
    constexpr std::size_t mostProblems = 1000;
    constexpr std::string_view note = " (more problems of this object are not shown)";
    if (diagnostics.size() < mostProblems || severity > diagnostics.back().severity)
        return true;
    if (std::string& last = diagnostics.back().message; !last.ends_with(note))
        last += note;
    return false;
}

} // namespace schedlab
