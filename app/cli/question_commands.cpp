// The commands that are made from the registry of questions.
#include "app/cli/answer_output.h"

#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/questions/registry.h"
#include "core/report/report.h"

#include <CLI/CLI.hpp>
#include <iostream>

namespace schedlab::cli {
namespace {

struct QuestionOptions {
    InputOptions input;
    questions::Arguments arguments;
    std::string output;
};

void addArgument(CLI::App& command, const questions::Argument& argument, std::vector<std::string>& values) {
    using enum questions::Argument::Type;
    if (argument.type == Flag) {
        command.add_flag_callback(argument.name, [&values] { values = {"true"}; }, argument.help);
        return;
    }
    const bool isPositional = !argument.name.starts_with('-');
    CLI::Option* option =
        argument.isRepeatable
            ? command.add_option(argument.name, values, argument.help)->allow_extra_args(isPositional)
            : command.add_option_function<std::string>(
                  argument.name, [&values](const std::string& value) { values = {value}; }, argument.help);
    constexpr std::array typeNames{"", "N", "TEXT", "TEXT", "TARGET", "NODE", "POOL", "ZONE"};
    option->required(argument.isRequired)->type_name(typeNames.at(static_cast<std::size_t>(argument.type)));
    if (argument.type == Choice)
        option->check(CLI::IsMember(argument.choices));
    if (argument.type == Count)
        option->check(CLI::Validator(
            [](const std::string& text) {
                const bool isCount =
                    !text.empty() && text.size() <= 6 && text.find_first_not_of("0123456789") == std::string::npos;
                return isCount ? "" : "write a whole number from 0 to 999999";
            },
            ""));
}

ExitStatus runQuestion(const questions::Question& question, QuestionOptions& options) {
    using enum questions::Answer::Status;
    const RunPtr run = options.input.run(question.reportsRefusals);
    if (!run)
        return options.input.failure();
    options.arguments.values[std::string(questions::appliedArgument)] = options.input.appliedPaths();
    const questions::Answer answer = withProgress("Working", [&] { return question.ask(run, options.arguments, {}); });
    if (answer.status == BadQuestion)
        return fail(answer.problem);
    noteRelease(run->inputs, options.output);
    if (options.output == "html") {
        std::cout << printable(toHtml(answer.sections.front().title, answer.sections, {}, {run->inputs.release}));
    } else {
        printAnswer(options.output, answer.kind, answer.sections, [&](JsonWriter& json) {
            json.field("kubernetes", run->inputs.release.version());
            for (const auto& [name, value] : answer.fields.members())
                writeJson(json.key(name), value);
        });
    }
    return answer.status == CheckFailed ? ExitStatus::CheckFailed : ExitStatus::Done;
}

} // namespace

void addQuestionCommands(CLI::App& app) {
    for (const questions::Question& question : questions::allQuestions()) {
        const auto options = std::make_shared<QuestionOptions>();
        CLI::App& command = *app.add_subcommand(question.name, question.description);
        options->input.addTo(command);
        for (const questions::Argument& argument : question.arguments)
            addArgument(command, argument, options->arguments.values[argument.name]);
        addOutputOption(command, options->output, question.formats);
        onRun(command, [&question, options] { return runQuestion(question, *options); });
    }
}

} // namespace schedlab::cli
