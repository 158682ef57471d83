// A Scenario's `spec.lesson`. docs/writing-lessons.md has the format.
#pragma once

#include "core/base/extension_point.h"
#include "core/cel/program.h"
#include "core/text/path.h"
#include "core/text/value.h"

#include <chrono>

namespace schedlab {

class Field;

/// Where a step puts the cursor, and what it shows.
struct LessonView {
    /// `namespace/name`; empty leaves the cursor where it is.
    std::string pod;
    std::int32_t attempt = 1;
    /// None: the end of the cycle.
    std::optional<ExtensionPoint> point;
    /// With `node`, it also opens that cell of the matrix.
    Symbol plugin;
    Symbol node;
    std::string tab;
    /// A moment between cycles, in place of `attempt` and `point`. The pod is then only selected.
    std::optional<std::chrono::milliseconds> at;
    /// A side panel that must show, such as the Queue.
    std::string panel;

    bool movesCursor() const { return !pod.empty() || at; }
};

struct LessonQuestion {
    std::string text;
    std::vector<std::string> choices;
    /// Gives the right choice.
    cel::ProgramPtr answer;
    /// Shown once the learner has answered; the cursor then goes to `reveal`.
    std::string explanation;
    LessonView reveal;
};

/// Sets one value of one manifest.
struct LessonEdit {
    Symbol kind;
    /// Empty: the first manifest of that kind.
    Symbol name;
    Path path;
    /// Null removes it.
    Value value;
};

struct LessonTask {
    std::string text;
    /// True once the task is done.
    cel::ProgramPtr done;
    std::string hint;
    std::vector<LessonEdit> solution;
};

struct LessonStep {
    std::string text;
    LessonView show;
    /// What the step's texts say about the run.
    std::vector<cel::ProgramPtr> claims;
    std::optional<LessonQuestion> question;
    std::optional<LessonTask> task;

    /// Where the cursor goes once its question is answered: the question's `reveal`, or else the end of the cycle.
    LessonView revealed() const;
};

struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
};

/// What decodeLesson() reads as a step's `show`.
Value encodeLessonView(const LessonView& view);

/// Null when the field is absent.
std::shared_ptr<const Lesson> decodeLesson(const Field& field);

} // namespace schedlab
