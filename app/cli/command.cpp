#include "app/cli/command.h"

#include <CLI/CLI.hpp>

namespace schedlab::cli {

void onRun(CLI::App& command, std::function<ExitStatus()> action) {
    command.callback([action = std::move(action)] {
        if (const ExitStatus status = action(); status != ExitStatus::Done)
            throw CLI::RuntimeError(static_cast<int>(status));
    });
}

void addOutputOption(CLI::App& command, std::string& format, const std::vector<std::string>& formats) {
    format = formats.front();
    command.add_option("-o,--output", format, "The form of the result")
        ->check(CLI::IsMember(formats))
        ->capture_default_str();
}

std::vector<std::string> choicesOf(const CLI::Option& option) {
    // CLI11 gives them away only in the type's name, as `TEXT:{table,json}`.
    const std::string type = option.get_type_name();
    const std::size_t open = type.find('{');
    if (open == std::string::npos)
        return {};
    return CLI::detail::split(type.substr(open + 1, type.find('}') - open - 1), ',');
}

} // namespace schedlab::cli
