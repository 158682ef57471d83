// The commands that look after the user's work.
#pragma once

namespace schedlab {

class Shell;

/// Undo and Redo, the mark for unsaved work, and the word on an edit that could not be made.
void installUndo(Shell& shell);

} // namespace schedlab
