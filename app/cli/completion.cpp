#include "app/cli/completion.h"

#include "app/cli/samples.h"
#include "app/cli/terminal.h"
#include "core/config/presets.h"
#include "core/live/kubeconfig.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {
namespace {

struct Candidate {
    std::string word;
    std::string meaning;
};

/// Where a command line stands before its last word.
struct PartialCommand {
    const CLI::App* command;
    /// The flag that still lacks its value.
    const CLI::Option* open = nullptr;
    std::size_t positionals = 0;
    std::string kubeconfig;

    void take(const std::string& word) {
        if (open) {
            if (open->check_lname("kubeconfig"))
                kubeconfig = word;
            open = nullptr;
        } else if (const std::size_t equals = word.find('='); word.starts_with("--") && equals != std::string::npos) {
            take(word.substr(0, equals));
            if (open)
                take(word.substr(equals + 1));
        } else if (word.size() > 1 && word.starts_with('-')) {
            const CLI::Option* flag = command->get_option_no_throw(word);
            open = flag && flag->get_items_expected_max() > 0 ? flag : nullptr;
        } else if (const auto named = command->get_subcommands([&](auto* each) { return each->check_name(word); });
                   !named.empty()) {
            command = named.front();
        } else {
            ++positionals;
        }
    }

    /// What the next word gives a value to, if anything.
    const CLI::Option* expected() const {
        const auto unnamed = command->get_options([](const CLI::Option* each) { return each->get_positional(); });
        return open || positionals >= unnamed.size() ? open : unnamed[positionals];
    }
};

std::vector<Candidate> valueCandidates(const CLI::Option& option, const PartialCommand& line,
                                       const std::string& typed) {
    std::vector<Candidate> candidates;
    const std::string type = option.get_type_name();
    for (const std::string& choice : choicesOf(option))
        candidates.push_back({choice});
    if (type == sampleType)
        for (const BuiltInSample& sample : samplesAndLessons())
            candidates.push_back({sample.name, sample.title});
    // A shell offers either words or files, and a shorter start may well be that of a file.
    if (type == fileOrPresetType && typed.starts_with("pres"))
        for (const config::Preset& preset : config::presets())
            candidates.push_back({"preset:" + preset.id, preset.title});
    if (option.check_lname("context")) {
        const auto loaded = live::Kubeconfig::load(line.kubeconfig);
        if (const auto* kubeconfig = std::get_if<live::Kubeconfig>(&loaded))
            for (const std::string& context : kubeconfig->contexts())
                candidates.push_back({context});
    }
    return candidates;
}

std::vector<Candidate> flagCandidates(const CLI::App& command) {
    std::vector<Candidate> candidates;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_snames())
            candidates.push_back({"-" + name, option->get_description()});
        for (const std::string& name : option->get_lnames())
            candidates.push_back({"--" + name, option->get_description()});
    }
    return candidates;
}

} // namespace

void printCompletions(const CLI::App& app, std::span<const std::string> words) {
    PartialCommand line{&app};
    std::string typed = words.empty() ? "" : words.back();
    for (std::size_t index = 0; index + 1 < words.size(); ++index)
        line.take(words[index]);
    if (const std::size_t equals = typed.find('='); typed.starts_with("--") && equals != std::string::npos) {
        line.take(typed.substr(0, equals));
        typed.erase(0, equals + 1);
    }

    const bool isFlag = !line.open && typed.starts_with('-');
    const CLI::Option* option = isFlag ? nullptr : line.expected();
    std::vector<Candidate> candidates;
    if (option)
        candidates = valueCandidates(*option, line, typed);
    else if (!isFlag)
        for (const CLI::App* command : line.command->get_subcommands({}))
            candidates.push_back({command->get_name(), command->get_description()});
    if (!option && candidates.empty())
        candidates = flagCandidates(*line.command);

    std::erase_if(candidates, [&](const Candidate& each) {
        // Names from a kubeconfig are pasted into the user's command line, so none may mean anything to a shell.
        return !each.word.starts_with(typed) || each.word != printable(each.word) ||
               each.word.find_first_of(" \n\"'`$\\;&|<>(){}[]*?!#~") != std::string::npos;
    });
    for (const Candidate& each : candidates)
        std::cout << each.word << (each.meaning.empty() ? "" : "\t") << each.meaning << '\n';
    std::cout << (candidates.empty() && option && option->get_type_name().starts_with(fileType) ? ":0\n" : ":4\n");
}

} // namespace schedlab::cli
