#pragma once

#include "app/cli/standard_output.h"

namespace schedlab::cli {

/// While it lives, Ctrl+C and a request to end erase the progress line and take the output back. The program then
/// ends by that signal, so a shell reports 130 for Ctrl+C and stops the script around it.
class CancelOnSignals {
public:
    explicit CancelOnSignals(StandardOutput& output);
    CancelOnSignals(const CancelOnSignals&) = delete;
    CancelOnSignals& operator=(const CancelOnSignals&) = delete;
    ~CancelOnSignals();
};

} // namespace schedlab::cli
