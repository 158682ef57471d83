#include "app/cli/config_argument.h"

#include "core/config/config_writer.h"
#include "core/config/presets.h"
#include "core/document/source_file.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab::cli {

config::ConfigReading readConfigArgument(const std::string& argument, const config::ReadOptions& options) {
    constexpr std::string_view presetPrefix = "preset:";
    config::ConfigReading failed;
    if (!argument.starts_with(presetPrefix)) {
        const std::optional<SourceFile> file = readSourceFile(argument, failed.diagnostics);
        return file ? config::readConfig(file->text, {Symbol(file->name), 1, 1}, options) : failed;
    }
    const std::string id = argument.substr(presetPrefix.size());
    if (const config::Preset* preset = config::findPreset(id))
        return config::readConfig(toYaml(config::minimalConfig(preset->configuration)), {Symbol(argument), 1, 1},
                                  options);
    std::vector<std::string_view> ids;
    for (const config::Preset& preset : config::presets())
        ids.push_back(preset.id);
    failed.diagnostics.push_back(
        {.message = fmt::format("there is no preset {}; there are {}", inQuotes(id), fmt::join(ids, ", "))});
    return failed;
}

} // namespace schedlab::cli
