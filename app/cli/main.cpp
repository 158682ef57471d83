#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/version.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {

void onRun(CLI::App& command, std::function<ExitStatus()> action) {
    command.callback([action = std::move(action)] {
        if (const ExitStatus status = action(); status != ExitStatus::Done)
            throw CLI::RuntimeError(static_cast<int>(status));
    });
}

} // namespace schedlab::cli

int main(int argc, char** argv) {
    using namespace schedlab;
    std::ios::sync_with_stdio(false);
    CLI::App app(
        fmt::format("Schedules Kubernetes manifests as kube-scheduler {} does, and says why.", kubernetesVersion),
        "schedlab-cli");
    app.set_version_flag("--version",
                         fmt::format("schedlab-cli {} (models kube-scheduler {})", productVersion, kubernetesVersion));
    app.footer(
        "Exit status: 0 done, 1 a requested check failed, 2 bad input or usage, 3 the cluster could not be read.");
    app.require_subcommand(1);
    cli::addSimulateCommand(app);
    cli::addExplainCommand(app);
    cli::addCapacityCommand(app);
    cli::addDrainCommand(app);
    cli::addCompareCommand(app);
    cli::addSnapshotCommand(app);
    cli::addConfigCommand(app);

    int status = 0;
    try {
        app.parse(argc, argv);
    } catch (const CLI::RuntimeError& exit) {
        status = exit.get_exit_code();
    } catch (const CLI::ParseError& error) {
        status = app.exit(error) == 0 ? 0 : static_cast<int>(cli::ExitStatus::BadInput);
    } catch (const std::bad_alloc&) {
        status = static_cast<int>(cli::fail("out of memory"));
    }
    if (!std::cout.flush())
        status = static_cast<int>(cli::fail("cannot write to standard output"));
    return status;
}
