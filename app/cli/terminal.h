// Writing for a person at a terminal. Users' text never reaches it with its control characters.
#pragma once

#include "app/cli/command.h"
#include "core/base/diagnostic.h"

#include <string>
#include <vector>

namespace schedlab::cli {

/// Control characters, other than line feeds, written out as `\x1b`.
std::string printable(std::string_view text);

/// To standard error.
void printDiagnostics(const Diagnostics& diagnostics);
/// Prints the error, and returns BadInput.
ExitStatus fail(std::string message);

/// To standard output, in columns.
void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view indent = {});

} // namespace schedlab::cli
