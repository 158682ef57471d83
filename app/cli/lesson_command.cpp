#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/framework/explanation.h"
#include "core/questions/lessons/lesson_check.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {
namespace {

ExitStatus runLessonCheck(const std::vector<std::string>& paths) {
    ExitStatus status = ExitStatus::Done;
    for (const std::string& path : paths) {
        const LessonCheck check = checkLesson(*Document::open({.paths = {path}}));
        printDiagnostics(check.diagnostics);
        if (hasErrors(check.diagnostics))
            return ExitStatus::BadInput;
        if (!check.lesson)
            return fail(fmt::format("{} has no Scenario with a lesson", path));
        for (const std::string& fault : check.faults)
            std::cout << printable(fmt::format("{}: {}\n", path, fault));
        if (check.faults.empty())
            std::cout << printable(
                fmt::format("{}: the run bears out its {}\n", path, counted(std::ssize(check.lesson->steps), "step")));
        else
            status = ExitStatus::CheckFailed;
    }
    return status;
}

} // namespace

void addLessonCommand(CLI::App& app) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    CLI::App& command = *app.add_subcommand("check-lesson", "Play lessons, and list what the run does not bear out");
    command.add_option("FILE", *paths, "Each holds one lesson with its cluster")->type_name(fileType)->required();
    onRun(command, [paths] { return runLessonCheck(*paths); });
}

} // namespace schedlab::cli
