#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/snapshot/redaction.h"
#include "core/text/go_duration.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <sstream>

namespace schedlab::cli {
namespace {

struct SnapshotOptions {
    InputOptions input;
    bool redact = false;
    std::string recordFor;
    std::string output;
};

ExitStatus runSnapshot(SnapshotOptions& options) {
    const auto length = config::parseGoDuration(options.recordFor).value_or(std::chrono::nanoseconds::zero());
    if (!options.recordFor.empty() && length < Duration(1))
        return fail(fmt::format("--record {}: write a length with its unit, such as 90s or 10m", options.recordFor));
    std::optional<Snapshot> snapshot = options.input.snapshot(std::chrono::round<Duration>(length));
    if (!snapshot)
        return options.input.failure();
    if (std::as_const(snapshot->scenario)["plugins"].size() > 0 ||
        (snapshot->config && !snapshot->config->extenders.empty()))
        printDiagnostics({{Severity::Warning,
                           {},
                           {},
                           "extenders and a Scenario's plugins may read annotations, which a snapshot leaves out"}});
    const SnapshotFormat format = options.output == "json" ? SnapshotFormat::Json : SnapshotFormat::Yaml;
    if (!options.redact) {
        writeSnapshot(std::cout, *snapshot, format);
        return ExitStatus::Done;
    }
    // Held back, so that the text and the progress line never share the terminal.
    std::ostringstream text;
    text.exceptions(std::ios::badbit);
    const Diagnostics findings =
        withProgress("Redacting", [&] { return writeRedactedSnapshot(text, std::move(*snapshot), format); });
    if (!hasErrors(findings))
        std::cout << text.view();
    printDiagnostics(findings);
    return hasErrors(findings) ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace

void addSnapshotCommand(CLI::App& app) {
    const auto options = std::make_shared<SnapshotOptions>();
    CLI::App& command =
        *app.add_subcommand("snapshot", "Write the input as one file, without what scheduling does not read");
    options->input.addTo(command);
    command.add_flag("--redact", options->redact, "Also rename everything, keeping each verdict and score");
    command
        .add_option("--record", options->recordFor, "Follow the cluster this long, and add its changes as timed events")
        ->type_name("TIME")
        ->needs("--live");
    addOutputOption(command, options->output, {"yaml", "json"});
    onRun(command, [options] { return runSnapshot(*options); });
}

} // namespace schedlab::cli
