#include "core/questions/lessons/lesson_check.h"

#include "core/questions/lessons/lesson_edit.h"
#include "core/questions/lessons/run_facts.h"
#include "core/simulation/final_state.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"

namespace schedlab {
namespace {

class LessonPlayer {
public:
    explicit LessonPlayer(Document document) : m_document(std::move(document)) {}

    LessonCheck play() && {
        m_check.diagnostics = runAgain();
        if (!m_run || !m_run->inputs.scenario.lesson)
            return std::move(m_check);
        m_check.lesson = m_run->inputs.scenario.lesson;
        for (const LessonStep& step : m_check.lesson->steps) {
            ++m_step;
            for (const std::string& claim : m_facts->brokenClaims(step))
                fault("this claim is false: " + claim);
            if (m_step == 1 && !step.show.movesCursor() && !m_run->cycles.empty())
                m_seen = RunPoint(m_run->cycles[0].startedAt, 0, SIZE_MAX); // Where a lesson opens.
            m_seen = std::max(m_seen, locate(step.show));
            if (step.question)
                ask(step);
            if (step.task)
                solve(*step.task);
        }
        return std::move(m_check);
    }

private:
    /// A time, a cycle and a step in it, which order as the run does. A moment comes after the cycles of its time.
    using RunPoint = std::tuple<Duration, std::size_t, std::size_t>;

    void fault(const std::string& text) { m_check.faults.push_back(fmt::format("step {}: {}", m_step, text)); }

    /// After an error, the run before stays.
    Diagnostics runAgain() {
        const auto loaded = m_document.snapshot();
        if (loaded->ok()) {
            m_run = simulate(loaded->inputs);
            m_inspector = std::make_unique<Inspector>(m_run);
            m_facts.emplace(*m_inspector);
            m_seen.reset();
        }
        return loaded->diagnostics;
    }

    /// Nothing for a view that leaves the cursor where it is.
    std::optional<RunPoint> locate(const LessonView& view) {
        if (!view.node.empty() && std::ranges::count(m_run->nodeNames, view.node) == 0)
            fault(fmt::format("there is no node {}", view.node));
        if (view.at > m_run->endedAt)
            fault(fmt::format("the run is over before {:g} s", inSeconds(*view.at)));
        if (view.at && !view.pod.empty() && !findPod(*m_run, view.pod))
            fault(fmt::format("there is no pod {}", view.pod));
        if (view.at)
            return RunPoint(*view.at, SIZE_MAX, 0);
        if (view.pod.empty())
            return std::nullopt;
        const auto cycle = std::ranges::find_if(m_run->cycles, [&](const Cycle& each) {
            return each.attempt == view.attempt && each.podObject().meta.key() == view.pod;
        });
        if (cycle == m_run->cycles.end()) {
            fault(fmt::format("{} has no attempt {}", view.pod, view.attempt));
            return std::nullopt;
        }
        const auto detail = m_inspector->detail(static_cast<std::size_t>(cycle - m_run->cycles.begin()));
        const auto step = std::find_if(detail->steps.rbegin(), detail->steps.rend(), [&](const Step& each) {
            return each.point == view.point.value_or(each.point) && (view.plugin.empty() || each.plugin == view.plugin);
        });
        if (step == detail->steps.rend())
            fault(fmt::format("the attempt of {} never comes to {}{}{}", view.pod,
                              view.point ? toString(*view.point) : "", view.point && !view.plugin.empty() ? " " : "",
                              view.plugin));
        return RunPoint(cycle->startedAt, detail->index, static_cast<std::size_t>(detail->steps.rend() - step));
    }

    void ask(const LessonStep& step) {
        const LessonQuestion& question = *step.question;
        if (!m_facts->rightChoice(question))
            fault("the answer is none of the choices, but " + toString(m_facts->evaluate(*question.answer)));
        const LessonView reveal = step.revealed();
        const std::optional<RunPoint> revealed = locate(reveal);
        if (revealed && revealed <= m_seen)
            fault("the question shows its answer first: `reveal` must come later in the run than all shown so far");
        m_seen = std::max(m_seen, revealed);
        // The working of a score runs on to its weighted value, wherever the cursor is.
        if (!reveal.plugin.empty() && !reveal.node.empty() && step.show.point >= ExtensionPoint::Score &&
            std::tie(reveal.pod, reveal.node, reveal.plugin) ==
                std::tie(step.show.pod, step.show.node, step.show.plugin))
            fault("the question shows its answer first: `show` opens the cell that `reveal` is about");
    }

    void solve(const LessonTask& task) {
        if (m_facts->evaluate(*task.done).isTrue())
            fault("the task is done from the start");
        if (task.solution.empty())
            return;
        for (const LessonEdit& edit : task.solution) {
            if (const std::optional<Splice> splice = spliceFor(edit, m_document))
                m_document.apply(*splice);
            else
                fault(fmt::format("the solution changes nothing in the {} {}", edit.kind, edit.name));
        }
        for (const Diagnostic& problem : runAgain())
            if (problem.severity == Severity::Error)
                fault("after the solution, " + toString(problem));
        for (const std::string& claim : m_facts->brokenClaims({.claims = {task.done}}))
            fault("the solution leaves the task undone: " + claim);
    }

    Document m_document;
    LessonCheck m_check;
    std::size_t m_step = 0;
    RunPtr m_run;
    /// How far into this run the learner has been taken.
    std::optional<RunPoint> m_seen;
    std::unique_ptr<Inspector> m_inspector;
    std::optional<RunFacts> m_facts;
};

} // namespace

LessonCheck checkLesson(Document document) {
    return LessonPlayer(std::move(document)).play();
}

} // namespace schedlab
