// Writing for a person at a terminal. Users' text never reaches it with its control characters.
#pragma once

#include "app/cli/command.h"
#include "core/base/diagnostic.h"

#include <chrono>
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

/// One line on standard error that rewrites itself, and only when that is a terminal and the work is long.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::string_view text);

private:
    std::chrono::steady_clock::time_point m_lastShown = std::chrono::steady_clock::now();
    bool m_isShown = false;
};

} // namespace schedlab::cli
