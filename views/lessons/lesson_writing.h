#pragma once

namespace schedlab {

class LessonPanel;
class Shell;

/// A teacher's commands: start a lesson from what is open, and add a step at the cursor.
void installLessonWriting(Shell& shell, LessonPanel& panel);

} // namespace schedlab
