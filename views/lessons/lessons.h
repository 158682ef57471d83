#pragma once

#include "views/shell/commands.h"

namespace schedlab {

/// The files in samples/lessons/, in the order of the course.
std::vector<Sample> builtInLessons();

/// The Lessons menu and the Lesson panel.
void installLessons(Shell& shell);

} // namespace schedlab
