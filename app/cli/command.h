#pragma once

#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace schedlab::cli {

enum class ExitStatus { Done = 0, CheckFailed = 1, BadInput = 2, ClusterUnreadable = 3 };

/// Makes `action` what a subcommand does. A status other than Done becomes the program's.
void onRun(CLI::App& command, std::function<ExitStatus()> action);
/// Adds `-o`; the first format is the default.
void addOutputOption(CLI::App& command, std::string& format, const std::vector<std::string>& formats);
/// The words of an option that takes one of a list; otherwise none.
std::vector<std::string> choicesOf(const CLI::Option& option);

/// Type names for the help, which also tell completion what to offer.
inline constexpr const char* fileType = "FILE";
inline constexpr const char* fileOrPresetType = "FILE|PRESET";
inline constexpr const char* sampleType = "SAMPLE";

void addSimulateCommand(CLI::App& app);
void addExplainCommand(CLI::App& app);
void addQuestionCommands(CLI::App& app);
void addCompareCommand(CLI::App& app);
void addTuneCommand(CLI::App& app);
void addLessonCommand(CLI::App& app);
void addSnapshotCommand(CLI::App& app);
void addConfigCommand(CLI::App& app);
void addSampleCommand(CLI::App& app);

} // namespace schedlab::cli
