#pragma once

namespace schedlab {

/// The whole `schedlab` program: reads the arguments, and shows the window or saves a picture of it.
/// Returns the exit status.
int launchWindow(int argc, char** argv);

} // namespace schedlab
