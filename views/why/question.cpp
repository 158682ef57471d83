#include "views/why/question.h"

#include "core/questions/history/moment.h"
#include "core/questions/history/recorded_binding.h"
#include "core/questions/why/cycle_view.h"
#include "core/questions/why/why.h"
#include "views/cycle/matrix.h"
#include "views/cycle/point_summary.h"
#include "views/theme/text.h"

namespace schedlab {
namespace {

std::optional<Section> explainCell(Inspector& inspector, const Question& question, const NodeDetail& node) {
    const Selection& selection = question.selection;
    const Matrix matrix(question.position, {.showSkipped = true});
    const int columnIndex = selection.plugin.empty() ? -1 : matrix.columnOf(selection.point, selection.plugin);
    if (columnIndex < 0)
        return {};
    const MatrixColumn& column = matrix.columns()[columnIndex];
    const MatrixCell cell = matrix.cell(node, column);
    const std::size_t cycle = question.position.detail->index;
    Section section{fmt::format("{} on {}", selection.plugin, selection.node),
                    {.summary = cell.meaning().toStdString()}};
    section.body.summary[0] = static_cast<char>(std::toupper(section.body.summary[0]));
    const std::string standing = section.body.summary + '.';
    using Kind = MatrixCell::Kind;
    const bool isFilter = column.kind == MatrixColumn::Kind::Filter;
    if (cell.kind == Kind::Pending || cell.kind == Kind::Skipped || (!isFilter && !cell.isScore()))
        return section;
    Explanation working = isFilter ? inspector.explainFilter(cycle, node.index, column.index)
                                   : inspector.explainScore(cycle, node.index, column.index);
    if (working.summary.empty())
        return section;
    section.body = std::move(working);
    if (cell.kind != Kind::Passed && cell.kind != Kind::Failed && cell.kind != Kind::Score)
        section.body.details.push_back(cell.kind == Kind::WouldScore
                                           ? "The scheduler did not score this node. This is what it would have got."
                                           : standing);
    return section;
}

Section progressSection(const Position& position) {
    const Cycle& cycle = position.cycle();
    const Step& step = position.step();
    Section section{"So far",
                    {.summary = fmt::format("{} is at {}.", cycle.podObject().meta.name, toString(step.point))}};
    if (step.point >= ExtensionPoint::Filter && position.hasFinished(ExtensionPoint::Filter))
        section.body.details.push_back(fmt::format("{} of the {} that the scheduler looked at passed every filter.",
                                                   cycle.feasibleNodes, counted(cycle.evaluatedNodes, "node")));
    section.body.objects = {cycle.podObject().ref()};
    return section;
}

Section callsSection(const Position& position) {
    Section section{fmt::format("What the {} plugins returned", toString(position.step().point)),
                    {.table = {{"Plugin", "Result"}}}};
    for (const Step& step : stepsAt(*position.detail, position.step().point))
        if (&step <= &position.step())
            section.body.table.push_back({step.plugin.str(), stepResult(*position.detail, step).toStdString()});
    return section;
}

/// Leaves out the notes that the answer has already.
Section notesSection(const Position& position, const Explanation& answer) {
    Section section{"What the plugins did"};
    for (const Step& step : std::span(position.detail->steps).first(position.stepIndex + 1))
        for (const std::string& note : step.notes)
            if (std::ranges::none_of(answer.details, [clause = asClause(note)](const std::string& detail) {
                    return detail.find(clause) != std::string::npos;
                }))
                section.body.details.push_back(fmt::format("{}, {}: {}", toString(step.point), step.plugin, note));
    return section;
}

Answer answerAtCursor(Inspector& inspector, const Question& question) {
    const Position& position = question.position;
    const CycleDetail& detail = *position.detail;
    const NodeDetail* node = detail.find(nodeIndexOf(*question.run, question.selection.node));
    const bool isScheduled = detail.cycle.outcome == Outcome::Scheduled;
    Answer answer;
    if (node)
        answer.cell = explainCell(inspector, question, *node);
    if (position.isAtCycleEnd() || (isScheduled && position.isDecided())) {
        answer.sections = explainCycle(inspector, detail.index, node ? node->index : noNode);
        const PodResult* result = findPodResult(*question.run, detail.cycle.podObject().meta.key());
        const bool staysPending = result && !isScheduled && isWaiting(result->outcome);
        const bool isLastCycle = result && result->lastCycle == static_cast<std::int32_t>(detail.index);
        answer.wantsMore = staysPending || (isLastCycle && isScheduled && node && node->index != result->node);
        answer.wantsMore = answer.wantsMore || findBinding(*question.run, detail.cycle.podObject().ref()) != nullptr;
        answer.isFinal = isLastCycle;
    } else {
        answer.sections = {progressSection(position)};
        if (node && node->fate == NodeFate::Rejected && position.hasFinished(ExtensionPoint::Filter))
            answer.sections.push_back(explainNode(inspector, detail.index, node->index));
        answer.sections.push_back(callsSection(position));
    }
    if (Section notes = notesSection(position, answer.sections.front().body); !notes.body.details.empty())
        answer.notes = std::move(notes);
    return answer;
}

} // namespace

Question Question::of(Workspace& workspace) {
    const Position& position = workspace.position();
    const std::optional<Duration> moment = workspace.cursor().moment();
    const bool isCursorPod = position && !moment && workspace.selection().pod == position.cycle().podObject().ref();
    return {workspace.run(), workspace.selection(), isCursorPod ? position : Position(), workspace.secondLook(),
            moment};
}

Answer answerQuestion(Inspector& inspector, const Question& question) {
    if (question.moment)
        return {.sections = explainMoment(inspector, *question.moment, question.selection.pod)};
    return question.position ? answerAtCursor(inspector, question)
                             : Answer{.wantsMore = question.selection.pod.has_value()};
}

} // namespace schedlab
