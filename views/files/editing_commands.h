// The commands that look after the user's work.
#pragma once

namespace schedlab {

class Shell;

/// Undo and Redo, the mark for unsaved work, and the word on an edit that could not be made.
void installUndo(Shell& shell);
/// New, Save, Save As, Export Placement, and the question before unsaved work is dropped.
void installSaving(Shell& shell);
/// The notice that an open file has changed on disk.
void installDiskWatch(Shell& shell);
/// Keeps a copy of unsaved work, and offers one that a crash has left behind.
void installRecovery(Shell& shell);

} // namespace schedlab
