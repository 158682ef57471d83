#pragma once

namespace schedlab {

class Shell;

/// The banner and menu entry that ask before extenders are called, and the window that shows their calls.
void installExtenderViews(Shell& shell);

} // namespace schedlab
