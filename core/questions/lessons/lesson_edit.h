#pragma once

#include "core/document/document.h"
#include "core/simulation/lesson.h"

namespace schedlab {

/// One edit of a task's solution. Nothing when its manifest is gone, or has that value already.
std::optional<Splice> spliceFor(const LessonEdit& edit, const Document& document);

} // namespace schedlab
