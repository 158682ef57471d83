#pragma once

#include "core/config/configuration.h"

namespace schedlab::config {

/// A config to start from. Its first profile is `default-scheduler`, so it applies to a workload as it stands.
struct Preset {
    /// For the command line, such as `gpu-bin-packing`.
    std::string id;
    std::string title;
    /// What it does, and when that helps and when it does not.
    std::string summary;
    Configuration configuration;
};

const std::vector<Preset>& presets();
const Preset* findPreset(std::string_view id);
/// The same, with an error that lists the presets when there is none of that name.
const Preset* findPreset(std::string_view id, Diagnostics& diagnostics);

/// Adds the preset's first profile beside those that are there, under the name `ID-scheduler` if that is free.
Configuration withPresetAdded(Configuration configuration, const Preset& preset);

} // namespace schedlab::config
