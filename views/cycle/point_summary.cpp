#include "views/cycle/point_summary.h"

#include "core/questions/history/time_words.h"
#include "views/theme/text.h"

#include <QObject>

namespace schedlab {
namespace {

bool isFailure(const Step& step) {
    return step.status.isRejected() || step.status.isError();
}

QString absentSummary(const CycleDetail& detail, ExtensionPoint point) {
    const Cycle& cycle = detail.cycle;
    if (point == ExtensionPoint::PostFilter && cycle.feasibleNodes > 0)
        return QObject::tr("not needed");
    const bool isScoring = point >= ExtensionPoint::PreScore && point <= ExtensionPoint::NormalizeScore;
    if (isScoring && cycle.feasibleNodes == 1)
        return QObject::tr("one node");
    const bool wentFurther =
        cycle.outcome == Outcome::Scheduled || std::ranges::any_of(detail.steps, [point](const Step& step) {
            return step.point > point && step.point != ExtensionPoint::Unreserve;
        });
    return wentFurther ? QObject::tr("no plugins") : "–";
}

QString bindingSummary(std::span<const Step> steps) {
    Duration waited{};
    std::size_t notes = 0;
    for (const Step& step : steps) {
        waited = std::max(waited, step.waited);
        notes += step.notes.size();
    }
    if (waited > Duration::zero())
        return QObject::tr("waits %1").arg(qs(durationText(waited)));
    return notes > 0 ? countText(notes, "note") : "✓";
}

} // namespace

std::span<const Step> stepsAt(const CycleDetail& detail, ExtensionPoint point) {
    const auto [first, last] = std::ranges::equal_range(detail.steps, point, {}, &Step::point);
    return {first, last};
}

bool failedAt(const CycleDetail& detail, ExtensionPoint point) {
    const auto steps = stepsAt(detail, point);
    if (point == ExtensionPoint::PostFilter)
        return !steps.empty() && std::ranges::all_of(steps, isFailure);
    if (point == ExtensionPoint::Filter && !steps.empty() && detail.cycle.feasibleNodes == 0)
        return true;
    return std::ranges::any_of(steps, isFailure);
}

QString pointSummary(const CycleDetail& detail, ExtensionPoint point) {
    const Cycle& cycle = detail.cycle;
    const auto steps = stepsAt(detail, point);
    if (point == ExtensionPoint::QueueSort)
        return cycle.activePods == 0 ? QObject::tr("backoff")
                                     : QObject::tr("1 of %1").arg(numberText(cycle.activePods));
    if (steps.empty())
        return absentSummary(detail, point);
    if (std::ranges::any_of(steps, [](const Step& step) { return step.status.isError(); }))
        return QObject::tr("✕ error");
    if (point == ExtensionPoint::Filter)
        return numberText(cycle.evaluatedNodes) + " → " + numberText(cycle.feasibleNodes);
    if (failedAt(detail, point))
        return point == ExtensionPoint::PostFilter ? QObject::tr("✕ no help") : QObject::tr("✕ rejected");
    const auto skips = std::ranges::count_if(steps, [](const Step& step) { return step.status.isSkip(); });
    switch (point) {
    case ExtensionPoint::PreFilter:
        return countText(detail.nodes.size() - std::ranges::count(detail.nodes, NodeFate::RuledOut, &NodeDetail::fate),
                         "node");
    case ExtensionPoint::PostFilter:
        return cycle.victims.empty() ? "✓" : countText(cycle.victims.size(), "victim");
    case ExtensionPoint::PreScore:
        return skips > 0 ? QObject::tr("%1 skip").arg(skips) : "✓";
    case ExtensionPoint::Score:
        return countText(steps.size() - skips, "plugin");
    case ExtensionPoint::NormalizeScore: {
        const NodeDetail* winner = detail.find(cycle.node);
        if (!winner || !winner->scores)
            return "✓";
        return (cycle.tiedNodes > 1 ? QObject::tr("%1 tie") : QObject::tr("%1 best")).arg(winner->scores->total);
    }
    case ExtensionPoint::Unreserve:
        return QObject::tr("undone");
    default:
        return bindingSummary(steps);
    }
}

QString stepResult(const CycleDetail& detail, const Step& step) {
    if (step.point == ExtensionPoint::Filter && step.status.isSuccess()) {
        const std::size_t rejected = std::ranges::count_if(detail.nodes, [&step](const NodeDetail& node) {
            return node.fate == NodeFate::Rejected && node.rejectedBy == step.plugin;
        });
        if (rejected > 0)
            return QObject::tr("rejects %1").arg(countText(rejected, "node"));
    }
    QString text = qs(toString(step.status.code()));
    if (step.waited > Duration::zero())
        text += QObject::tr(" after %1").arg(qs(durationText(step.waited)));
    const std::string message = step.status.message();
    return message.empty() ? text : text + ": " + qs(message);
}

} // namespace schedlab
