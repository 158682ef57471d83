#pragma once

#include "core/config/config_reader.h"
#include "core/document/source_file.h"

namespace schedlab {

inline constexpr std::string_view presetPrefix = "preset:";

/// The text of the config that an argument names: a file, `-` for standard input, or `preset:NAME`.
std::optional<SourceFile> readConfigSource(const std::string& argument, Diagnostics& diagnostics,
                                           const std::stop_token& stop = {});

/// The same, read as a config.
config::ConfigReading readConfigArgument(const std::string& argument, const config::ReadOptions& options);

} // namespace schedlab
