#pragma once

#include <QList>

class QWidget;

namespace schedlab {

class Shell;

/// Where Tab stops now, in reading order: the tabs, the panels, the status bar and the toolbar. Qt's own chain has
/// the order in which the widgets were made, and forms make theirs as they go.
QList<QWidget*> tabStopsOf(const Shell& window);

} // namespace schedlab
