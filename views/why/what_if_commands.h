#pragma once

namespace schedlab {

class Shell;

/// Adds the questions about capacity, new nodes and draining to the Run menu.
void installWhatIfCommands(Shell& shell);

} // namespace schedlab
