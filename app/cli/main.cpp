#include "app/cli/cancellation.h"
#include "app/cli/command.h"
#include "app/cli/completion.h"
#include "app/cli/manual_page.h"
#include "app/cli/terminal.h"
#include "core/base/release.h"
#include "core/base/version.h"
#include "core/text/suggest.h"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <ranges>

#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

/// What CLI11's own message leaves out for the commonest slips; or nothing.
std::string usageHint(const CLI::App& app) {
    const CLI::App* command = &app;
    while (!command->get_subcommands().empty())
        command = command->get_subcommands().front();
    const std::vector<std::string> strays = command->remaining();
    const std::string stray = strays.empty() ? "" : strays.front();
    std::vector<std::string_view> names;
    for (const CLI::App* subcommand : command->get_subcommands({}))
        names.emplace_back(subcommand->get_name());
    if (!names.empty())
        return fmt::format("The subcommands are {}{}\n", fmt::join(names, ", "), didYouMean(stray, names));
    std::error_code ignored;
    if (command->get_option_no_throw("-f") && std::filesystem::exists(stray, ignored))
        return fmt::format("To read it, write -f {}\n", stray);
    return {};
}

/// Describing them all takes as long as a small run, so one that is asked for by a name below is described alone.
void addCommands(CLI::App& app, std::string_view asked) {
    using Add = void (*)(CLI::App&);
    constexpr std::pair<std::string_view, Add> commands[] = {
        {"simulate", addSimulateCommand}, {"explain", addExplainCommand}, {"", addQuestionCommands},
        {"compare", addCompareCommand},   {"tune", addTuneCommand},       {"snapshot", addSnapshotCommand},
        {"config", addConfigCommand},     {"sample", addSampleCommand},   {"lesson", addLessonCommand}};
    const bool isKnown = !asked.empty() && std::ranges::count(commands | std::views::keys, asked) > 0;
    for (const auto& [name, add] : commands)
        if (!isKnown || name == asked)
            add(app);
}

void describeProgram(CLI::App& app) {
    app.description(
        fmt::format("Schedules Kubernetes manifests as kube-scheduler {} does, and says why.", modelledVersions()));
    app.set_version_flag("--version",
                         fmt::format("schedlab-cli {} (models kube-scheduler {} by default, and any of {})",
                                     productVersion, Release().version(), modelledVersions()));
    app.footer("Exit status: 0 done, 1 a requested check failed, 2 bad input or usage, 3 the cluster could not be "
               "read, 130 cancelled.");
    app.require_subcommand(1);
    app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
        return printable(
            fmt::format("{}\n{}Run with --help for more information.\n", error.what(), usageHint(*failed)));
    });
}

/// kubectl runs this program through links, and their names say what it wants.
ExitStatus runProgram(const std::string& calledAs, std::vector<std::string> words) {
    CLI::App app("", calledAs.starts_with("kubectl") ? "kubectl schedlab" : "schedlab-cli");
    describeProgram(app);
    if (calledAs == "kubectl_complete-schedlab")
        words.insert(words.begin(), "__complete");
    const std::string first = words.empty() ? "" : words.front();
    addCommands(app, first);
    try {
        if (first == "__complete")
            printCompletions(app, std::span(words).subspan(1));
        else if (first == "__manual")
            printCommandsAsRoff(app);
        else
            app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::RuntimeError& exit) {
        return static_cast<ExitStatus>(exit.get_exit_code());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return ExitStatus::Done;
}

ExitStatus runAndFinishOutput(int argc, char** argv) {
    StandardOutput output;
    const CancelOnSignals cancelOnSignals(output);
    std::string problem;
    try {
        const ExitStatus status = runProgram(std::filesystem::path(argv[0]).filename(), {argv + 1, argv + argc});
        const std::optional<std::string> writeError = output.finish();
        if (!writeError)
            return status;
        problem = "cannot write to standard output: " + *writeError;
    } catch (const std::bad_alloc&) {
        problem = "out of memory";
    } catch (const std::exception& error) {
        problem = error.what();
    }
    output.takeBack();
    return fail(problem);
}

} // namespace
} // namespace schedlab::cli

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const auto status = static_cast<int>(schedlab::cli::runAndFinishOutput(argc, argv));
#ifdef SCHEDLAB_SANITIZED // Leaks are reported on the way out.
    return status;
#else
    // All is written, and the libraries would only take themselves apart.
    std::_Exit(status);
#endif
}
