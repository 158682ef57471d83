#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace schedlab::cli {

enum class ExitStatus { Done = 0, CheckFailed = 1, BadInput = 2, ClusterUnreadable = 3 };

/// Makes `action` what a subcommand does. A status other than Done becomes the program's.
void onRun(CLI::App& command, std::function<ExitStatus()> action);

void addSimulateCommand(CLI::App& app);
void addExplainCommand(CLI::App& app);
void addCapacityCommand(CLI::App& app);
void addDrainCommand(CLI::App& app);
void addCompareCommand(CLI::App& app);
void addSnapshotCommand(CLI::App& app);
void addConfigCommand(CLI::App& app);

} // namespace schedlab::cli
