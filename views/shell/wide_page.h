#pragma once

class QWidget;

namespace schedlab {

class Shell;

/// Puts the Why panel aside while this page shows: it is about the cursor's cycle, and the page needs its room.
void makeWidePage(Shell& shell, QWidget* page);

} // namespace schedlab
