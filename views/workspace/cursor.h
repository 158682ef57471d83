#pragma once

#include "views/workspace/inspection.h"
#include "views/workspace/position.h"

#include <deque>

namespace schedlab {

enum class Stride { Plugin, Point, Cycle };

/// The one place in the run that every view shows: a step of a cycle, or a moment between cycles. A move into another
/// cycle takes effect when that cycle's detail has been worked out; until then the old position stands, and further
/// steps wait their turn.
class Cursor final : public QObject {
    Q_OBJECT
public:
    Cursor(Inspection& inspection, QObject* parent);

    /// At a moment: the end of the last cycle before it, or else the start of the first one.
    const Position& position() const { return m_position; }
    /// Set while the cursor rests between cycles, after all that happens at that time.
    std::optional<Duration> moment() const { return m_moment; }
    /// How many of the run's changes have happened: the argument for Inspector::clusterAt and queueAt.
    std::size_t changes() const;
    Duration time() const;
    bool isMoving() const { return m_fetch.isBusy(); }
    bool canGoForward() const;
    bool canGoBack() const;

    void forward(Stride stride);
    void back(Stride stride);
    void restart();
    void runToEnd();
    /// Ignores a cycle that the run does not have.
    void goTo(std::size_t cycle, const Place& place = {});
    /// Within the run. changes() and time() follow at once, and position() when it is known.
    void goToTime(Duration time);

    /// For the Workspace, which announces the new run and then calls announce().
    void reset(RunPtr run, Position position);
    void announce();

signals:
    /// Another cycle, or the same one of a new run. moved() follows.
    void cycleChanged();
    void moved();

private:
    /// Picks the step to stop at in a cycle that is being entered.
    using Landing = std::function<Position(CycleDetailPtr)>;

    void enter(std::size_t cycle, const Landing& landing, bool isOfMoment = false);
    /// Leaves the moment, unless the position is the one that goes with it.
    void moveTo(Position position, bool isOfMoment = false);
    bool defer(std::function<void()> move);
    bool isAtRunEnd() const;

    Inspection& m_inspection;
    RunPtr m_run;
    Position m_position;
    std::optional<Duration> m_moment;
    JobSlot m_fetch{this};
    std::deque<std::function<void()>> m_deferred;
};

} // namespace schedlab
