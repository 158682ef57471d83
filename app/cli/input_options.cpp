#include "app/cli/input_options.h"

#include "app/cli/terminal.h"
#include "core/document/loader.h"
#include "core/simulation/simulation.h"

#include <CLI/CLI.hpp>

namespace schedlab::cli {

void InputOptions::addTo(CLI::App& command, bool withConfig) {
    command.add_option("-f,--filename", m_paths, "Manifests: a file, a folder, or - for standard input; repeatable")
        ->type_name("FILE")
        ->allow_extra_args(false);
    if (withConfig)
        command.add_option("--config", m_configPath, "A KubeSchedulerConfiguration, in place of any in the input")
            ->type_name("FILE");
    command.add_option("--seed", m_seed, "Decides ties; 1 unless the input's Scenario has another")
        ->type_name("N")
        ->check(CLI::Validator(
            [](const std::string& text) { return text.starts_with('-') ? "a seed is 0 or more" : ""; }, ""));
    command
        .add_option("--prefer", m_preferences, "Lets this node win when it is among those tied for first; repeatable")
        ->type_name("NS/POD=NODE")
        ->allow_extra_args(false);
    command.add_flag("--allow-extenders", m_allowsExtenders, "Sends pods and nodes to the config's extender URLs");
}

bool InputOptions::applyPreferences(Scenario& scenario) const {
    for (const std::string& preference : m_preferences) {
        const std::size_t equals = preference.find('=');
        if (equals == 0 || equals == std::string::npos || equals + 1 == preference.size()) {
            fail(fmt::format("--prefer {}: write it as NAMESPACE/POD=NODE", preference));
            return false;
        }
        scenario.preferences[podKey(preference.substr(0, equals))] = preference.substr(equals + 1);
    }
    return true;
}

void InputOptions::allowExtenders(Inputs& inputs) const {
    if (m_allowsExtenders)
        for (const config::Extender& extender : inputs.config.extenders)
            inputs.allowedExtenders.push_back(extender.urlPrefix);
}

std::optional<Inputs> InputOptions::load() {
    if (m_paths.empty()) {
        fail("no input: name a file or folder with -f, or use -f - for standard input");
        return std::nullopt;
    }
    LoadResult loaded = [this] {
        ProgressLine line;
        return schedlab::load(
            {.paths = m_paths, .configPath = m_configPath, .progress = [&](std::uint64_t done, std::uint64_t total) {
                 line.show(fmt::format("Reading: {} of {} MB", done / 1'000'000, total / 1'000'000));
             }});
    }();
    printDiagnostics(loaded.diagnostics);
    if (!loaded.ok() || !applyPreferences(loaded.inputs.scenario))
        return std::nullopt;
    loaded.inputs.scenario.seed = m_seed.value_or(loaded.inputs.scenario.seed);
    allowExtenders(loaded.inputs);
    return std::move(loaded.inputs);
}

RunPtr InputOptions::run() {
    std::optional<Inputs> inputs = load();
    if (!inputs)
        return nullptr;
    RunPtr run = [&] {
        ProgressLine line;
        return simulate(std::move(*inputs), {.progress = [&](std::size_t done, std::size_t queued) {
                            line.show(fmt::format("Scheduling: {} cycles done, {} pods queued", done, queued));
                        }});
    }();
    printDiagnostics(run->diagnostics);
    return hasErrors(run->diagnostics) ? nullptr : run;
}

void addOutputOption(CLI::App& command, std::string& format, const std::vector<std::string>& formats) {
    format = formats.front();
    command.add_option("-o,--output", format, "The form of the result")
        ->check(CLI::IsMember(formats))
        ->capture_default_str();
}

std::string podKey(const std::string& argument) {
    return argument.find('/') == std::string::npos ? "default/" + argument : argument;
}

} // namespace schedlab::cli
