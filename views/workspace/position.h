#pragma once

#include "core/scheduler/cycle_detail.h"

#include <memory>
#include <optional>

namespace schedlab {

using CycleDetailPtr = std::shared_ptr<const CycleDetail>;

/// A place in a cycle, named so that it carries over to another run.
struct Place {
    /// None: the end of the cycle. A point that the cycle does not reach means the last one before it.
    std::optional<ExtensionPoint> point;
    /// Empty: after the point's last plugin.
    Symbol plugin;
};

/// One step of one cycle, and what is known once that step has run.
struct Position {
    /// Null when there is no cycle to show; nothing below may be called then.
    CycleDetailPtr detail;
    /// An index into the detail's steps.
    std::size_t stepIndex = 0;

    static Position at(CycleDetailPtr detail, const Place& place);

    explicit operator bool() const { return detail != nullptr; }
    const Cycle& cycle() const { return detail->cycle; }
    const Step& step() const { return detail->steps[stepIndex]; }
    Place place() const;
    bool isAtCycleEnd() const { return stepIndex + 1 == detail->steps.size(); }
    /// Nothing at this point or before it is still to come.
    bool hasFinished(ExtensionPoint point) const;
    /// For a plugin without a step at the point: whether the point is finished.
    bool hasRun(ExtensionPoint point, Symbol plugin) const;
    /// The node is chosen, or it is clear that there is none.
    bool isDecided() const { return hasFinished(ExtensionPoint::NormalizeScore); }

    bool operator==(const Position&) const = default;
};

/// False where a plugin is passed over because it returned Skip at PreFilter or PreScore.
bool isRealCall(const Step& step);
/// The first real call from this step on, or else the cycle's last step.
std::size_t nextRealCall(const CycleDetail& detail, std::size_t step);
/// The index of the last step of the extension point that this step belongs to.
std::size_t endOfPoint(const CycleDetail& detail, std::size_t step);

} // namespace schedlab
