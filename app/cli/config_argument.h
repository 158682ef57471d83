#pragma once

#include "core/config/config_reader.h"

namespace schedlab::cli {

inline constexpr const char* configArgumentHelp = "A file, - for standard input, or preset:NAME";

/// Reads the config that an argument names. The diagnostics are left for the caller to print.
config::ConfigReading readConfigArgument(const std::string& argument, const config::ReadOptions& options);

} // namespace schedlab::cli
