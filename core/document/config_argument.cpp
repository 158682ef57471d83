#include "core/document/config_argument.h"

#include "core/config/config_writer.h"
#include "core/config/presets.h"

namespace schedlab {

std::optional<SourceFile> readConfigSource(const std::string& argument, Diagnostics& diagnostics,
                                           const std::stop_token& stop) {
    if (!argument.starts_with(presetPrefix))
        return readSourceFile(argument, diagnostics, stop);
    const config::Preset* preset = config::findPreset(argument.substr(presetPrefix.size()), diagnostics);
    if (!preset)
        return std::nullopt;
    return SourceFile{argument, toYaml(config::minimalConfig(preset->configuration))};
}

config::ConfigReading readConfigArgument(const std::string& argument, const config::ReadOptions& options) {
    config::ConfigReading failed;
    const std::optional<SourceFile> file = readConfigSource(argument, failed.diagnostics);
    return file ? config::readConfig(file->text, {Symbol(file->name), 1, 1}, options) : failed;
}

} // namespace schedlab
