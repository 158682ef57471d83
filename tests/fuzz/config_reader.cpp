#include "core/config/config_reader.h"

#include "core/config/advice/advice.h"
#include "core/config/config_export.h"
#include "core/config/config_update.h"
#include "core/config/effective_config.h"
#include "tests/fuzz/readers.h"

namespace schedlab::fuzz {
namespace {

using namespace config;

void requireReadsAs(const std::string& yaml, const Configuration& configuration, Purpose purpose) {
    const ConfigReading again = readConfig(yaml, inputStart(), {purpose});
    require(again.configuration == configuration,
            again.diagnostics.empty() ? yaml : yaml + toString(again.diagnostics.front()));
}

} // namespace

void readSchedulerConfig(std::string_view input) {
    const ConfigReading reading = readConfig(input, inputStart());
    requirePlacedErrors(reading.diagnostics, input);
    require(reading.configuration.has_value() != hasErrors(reading.diagnostics));
    if (!reading.configuration)
        return;
    const Configuration& configuration = *reading.configuration;
    const ConfigReading verified = readConfig(input, inputStart(), {Purpose::Verify});
    requirePlacedErrors(verified.diagnostics, input);
    require(!verified.configuration || verified.configuration == configuration);

    const Export exported = exportConfig(configuration, reading.written, {});
    requireReadsAs(exported.text, configuration, verified.configuration ? Purpose::Verify : Purpose::Convert);
    const auto format = static_cast<ExportFormat>(input.size() % exportFormatNames.size());
    if (const Export wrapped = exportConfig(configuration, reading.written, {format});
        !wrapped.text.empty() && !isCommand(format))
        require(readConfig(wrapped.text, inputStart()).configuration.has_value(), wrapped.text);
    require(effectiveConfig(configuration, reading.written).isMap() && pluginOrder(configuration).isMap());

    for (const Advice& advice : advise(configuration)) {
        for (const Fix& fix : advice.fixes) {
            const std::string fixed = toYaml(updatedConfig(reading.written, configuration, fix.configuration));
            // Args that go to another plugin are decoded only when they are read again.
            if (fix.title.starts_with("Give them to"))
                require(readConfig(fixed, inputStart()).configuration.has_value(), fixed);
            else
                requireReadsAs(fixed, fix.configuration, Purpose::Convert);
        }
    }
}

} // namespace schedlab::fuzz
