#include "core/simulation/lesson.h"

#include "core/simulation/lesson_expression.h"
#include "core/text/field.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <algorithm>

namespace schedlab {
namespace {

cel::ProgramPtr decodeFactExpression(const Field& field, const cel::Type& wanted) {
    cel::ProgramPtr program = compileFactExpression(field.required().string(), wanted);
    if (program->problem() && !program->source().empty())
        field.error(program->problemText());
    return program;
}

LessonView decodeLessonView(const Field& field) {
    field.allow({"pod", "attempt", "point", "plugin", "node", "tab", "at", "panel"});
    LessonView view{.pod = field["pod"].string(),
                    .attempt = field["attempt"].optionalInt32(1).value_or(1),
                    .plugin = field["plugin"].symbol(),
                    .node = field["node"].symbol(),
                    .tab = field["tab"].string(),
                    .panel = field["panel"].string()};
    if (const Field at = field["at"]) {
        if (const auto time = config::parseGoDuration(at.node().text()); time && time->count() >= 0)
            view.at = std::chrono::round<std::chrono::milliseconds>(*time);
        else
            at.error("is not a time; write it with a unit, as 30s, 1m30s or 250ms");
        if (field["attempt"] || field["point"])
            at.error("a view is at a time, or at an attempt and a point, not both");
    }
    if (!view.pod.empty() && view.pod.find('/') == std::string::npos)
        view.pod.insert(0, "default/");
    const std::string_view point = field["point"].text();
    if (const auto* found = std::ranges::find(extensionPointNames, point); found != extensionPointNames.end())
        view.point = static_cast<ExtensionPoint>(found - extensionPointNames.begin());
    else if (!point.empty())
        field["point"].error(
            fmt::format("{} is not an extension point{}", inQuotes(point), didYouMean(point, extensionPointNames)));
    return view;
}

LessonQuestion decodeLessonQuestion(const Field& field) {
    field.allow({"text", "choices", "answer", "explanation", "reveal"});
    LessonQuestion question{
        field["text"].required().string(),
        field["choices"].required().list([](const Field& choice) { return std::string(choice.node().text()); }),
        decodeFactExpression(field["answer"], cel::Kind::Dyn), field["explanation"].string(),
        decodeLessonView(field["reveal"])};
    if (field["choices"] && (question.choices.size() < 2 || std::ranges::count(question.choices, "") > 0))
        field["choices"].error("needs at least two, each a word, a phrase or a number");
    return question;
}

LessonEdit decodeLessonEdit(const Field& field) {
    field.allow({"kind", "name", "set", "to"});
    LessonEdit edit{field["kind"].required().symbol(), field["name"].symbol()};
    for (const Field part : field["set"].required().items()) {
        if (part.node().type() == ValueType::Integer)
            edit.path.emplace_back(part.optionalInt32(0).value_or(0));
        else
            edit.path.emplace_back(part.string());
    }
    if (field["to"])
        edit.value = Value(field["to"].node());
    return edit;
}

LessonStep decodeLessonStep(const Field& field) {
    field.allow({"text", "show", "claims", "question", "task"});
    LessonStep step{
        field["text"].required().string(), decodeLessonView(field["show"]),
        field["claims"].list([](const Field& claim) { return decodeFactExpression(claim, cel::Kind::Bool); })};
    if (field["question"])
        step.question = decodeLessonQuestion(field["question"]);
    if (const Field task = field["task"].allow({"text", "done", "hint", "solution"}))
        step.task = {task["text"].required().string(), decodeFactExpression(task["done"], cel::Kind::Bool),
                     task["hint"].string(), task["solution"].list(decodeLessonEdit)};
    if (step.question && step.task)
        field.error("a step has a question or a task, not both");
    return step;
}

} // namespace

LessonView LessonStep::revealed() const {
    if (question && question->reveal.movesCursor())
        return question->reveal;
    return {.pod = show.pod, .attempt = show.attempt, .tab = show.tab, .at = show.at};
}

Value encodeLessonView(const LessonView& view) {
    constexpr std::string_view usualNamespace = "default/";
    Value value = Value::map();
    const auto set = [&value](std::string_view key, std::string_view text) {
        if (!text.empty())
            value[key] = text;
    };
    set("pod", view.pod.substr(view.pod.starts_with(usualNamespace) ? usualNamespace.size() : 0));
    set("at", view.at ? config::formatGoDuration(*view.at) : "");
    if (view.attempt != 1)
        value["attempt"] = view.attempt;
    set("point", view.point ? toString(*view.point) : "");
    set("plugin", view.plugin.str());
    set("node", view.node.str());
    set("tab", view.tab);
    set("panel", view.panel);
    return value;
}

std::shared_ptr<const Lesson> decodeLesson(const Field& field) {
    if (!field.allow({"title", "steps"}))
        return nullptr;
    if (field["steps"].items().empty())
        field["steps"].error("a lesson needs at least one step");
    return std::make_shared<Lesson>(Lesson{field["title"].required().string(), field["steps"].list(decodeLessonStep)});
}

} // namespace schedlab
