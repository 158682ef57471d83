#pragma once

class QDockWidget;
class QWidget;

namespace schedlab {

class Shell;

/// Puts the Why panel aside while this page shows: it is about the cursor's cycle, and the page needs its room.
void makeWidePage(Shell& shell, QWidget* page);

/// Shows this panel only with this page, in place of the others on the left.
void giveOwnPanel(Shell& shell, QWidget* page, QDockWidget* panel);

} // namespace schedlab
