#pragma once

#include "core/document/document.h"
#include "core/simulation/lesson.h"

namespace schedlab {

struct LessonCheck {
    /// Those of loading the document.
    Diagnostics diagnostics;
    /// Null when the document has errors, or no lesson.
    std::shared_ptr<const Lesson> lesson;
    /// All that the run does not bear out, each starting with its step: "step 2: web has no attempt 3".
    std::vector<std::string> faults;
};

/// Plays the document's lesson as a learner who solves each task would.
LessonCheck checkLesson(Document document);

} // namespace schedlab
