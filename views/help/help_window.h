#pragma once

class QString;
class QWidget;

namespace schedlab {

class Shell;

/// Opens the help of this top-level window on a point or plugin, or with no name on its search.
void showHelp(QWidget& window, const QString& name);
/// The Help menu: the plugin and the point at the cursor, the search, and About.
void installHelp(Shell& shell);

} // namespace schedlab
