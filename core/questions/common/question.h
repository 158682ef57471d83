#pragma once

#include "core/api/change/change.h"
#include "core/questions/common/section.h"
#include "core/simulation/run.h"

#include <functional>
#include <map>
#include <stop_token>

namespace schedlab::questions {

/// One thing that a question asks for: an option of its command, and a field of its dialog.
struct Argument {
    enum class Type { Flag, Count, Text, Choice, Target, Node, Pool, Zone };

    Type type = Type::Text;
    /// As the command line spells it: `--pool`, `-l,--selector`, or `NODE` for one that is given by its position.
    std::string name;
    /// In a dialog: "Node pool". Empty for one that only the command line has.
    std::string label;
    std::string help;
    bool isRepeatable = false;
    bool isRequired = false;
    /// The words that a Choice may be.
    std::vector<std::string> choices;
};

/// What was given, by Argument::name. A flag that is set has one value, and a Count is a valid number from 0 up.
struct Arguments {
    std::map<std::string, std::vector<std::string>, std::less<>> values;

    /// Empty when it was not given.
    std::vector<std::string> list(std::string_view name) const;
    std::string text(std::string_view name) const;
    bool has(std::string_view name) const { return !list(name).empty(); }
    int count(std::string_view name, int fallback) const;
};

/// The command line passes on the paths of `--apply` under this name. They may hold nothing that a run reads.
inline constexpr std::string_view appliedArgument = "--apply";

struct Answer {
    enum class Status {
        Answered,
        /// Answered, and what was to be checked does not hold.
        CheckFailed,
        /// The arguments make no sense for this run, and `problem` says why.
        BadQuestion,
        Stopped,
    };

    /// The `kind` of its JSON.
    std::string kind;
    /// The first one's summary is the answer in a sentence.
    Sections sections;
    /// A map of the JSON fields between `summary` and `sections`.
    Value fields;
    Status status = Status::Answered;
    std::string problem;
    /// What the answer advises, for the window to try.
    std::vector<Change> advice;

    static Answer badQuestion(std::string problem) {
        return {.status = Status::BadQuestion, .problem = std::move(problem)};
    }
    static Answer stopped() { return {.status = Status::Stopped}; }
};

/// A function from a run to an answer, with all that its command and its dialog are made from.
struct Question {
    /// The command.
    std::string name;
    /// In the What if menu: "Drain Nodes". Empty for one that the window answers elsewhere.
    std::string title;
    /// One line, for the help.
    std::string description;
    std::vector<Argument> arguments;
    /// Called on a worker.
    std::function<Answer(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop)> ask;
    /// Among `text`, `table` (the same as text), `json`, `markdown` and `html`. The first is the default.
    std::vector<std::string> formats{"text", "json", "markdown"};
    /// It is asked even when the API server refuses a pod or a change, since its answer reports that.
    bool reportsRefusals = false;
};

} // namespace schedlab::questions
