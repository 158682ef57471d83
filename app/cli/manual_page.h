#pragma once

#include "app/cli/command.h"

namespace schedlab::cli {

/// Prints every command and flag in roff. `cmake --install` puts that into the manual page.
void printCommandsAsRoff(const CLI::App& app);

} // namespace schedlab::cli
