#include "app/cli/manual_page.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

std::string roffText(std::string_view text) {
    std::string escaped = "\\&";
    for (const char character : text)
        escaped += character == '-' ? "\\-" : character == '\\' ? "\\e" : std::string(1, character);
    return escaped;
}

void printOptionAsRoff(const CLI::Option& option) {
    std::cout << ".TP\n";
    if (option.get_positional()) {
        std::cout << fmt::format("\\fI{}\\fR", roffText(option.get_name()));
    } else {
        const std::vector<std::string> choices = choicesOf(option);
        const std::string type = option.get_type_name();
        std::cout << fmt::format("\\fB{}\\fR", roffText(option.get_name(false, true)));
        if (option.get_items_expected_max() > 0)
            std::cout << fmt::format(
                " \\fI{}\\fR",
                roffText(choices.empty() ? type.substr(0, type.find(':')) : fmt::to_string(fmt::join(choices, "|"))));
    }
    const std::string fallback = option.get_default_str();
    std::cout << '\n'
              << roffText(option.get_description() + (fallback.empty() ? "." : ". The default is " + fallback + "."))
              << '\n';
}

void printCommandAsRoff(const CLI::App& command, const std::string& name) {
    const auto subcommands = command.get_subcommands({});
    for (const CLI::App* subcommand : subcommands)
        printCommandAsRoff(*subcommand, name + " " + subcommand->get_name());
    if (!subcommands.empty())
        return;
    std::cout << fmt::format(".SS {}\n{}.\n", roffText(name), roffText(command.get_description()));
    for (const CLI::Option* option : command.get_options())
        if (option != command.get_help_ptr())
            printOptionAsRoff(*option);
}

} // namespace

void printCommandsAsRoff(const CLI::App& app) {
    printCommandAsRoff(app, app.get_name());
}

} // namespace schedlab::cli
