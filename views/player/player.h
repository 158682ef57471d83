#pragma once

#include "views/player/breakpoints.h"
#include "views/workspace/workspace.h"

namespace schedlab {

class Shell;

/// Moves the cursor by itself: step by step at some speed, or straight to the next breakpoint.
class Player final : public QObject {
    Q_OBJECT
public:
    Player(Workspace& workspace, QObject* parent);

    const Breakpoints& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(Breakpoints breakpoints);

    bool isPlaying() const { return m_timer.isActive(); }
    /// At the end of the run, it starts over.
    void play();
    void pause();
    void setStride(Stride stride) { m_stride = stride; }
    void setStepsPerSecond(double steps);
    /// To the next breakpoint, or else to the end.
    void run();

signals:
    void breakpointsChanged();
    void playingChanged(bool playing);
    void stoppedAt(const QString& reason);

private:
    void tick();
    void search(std::size_t cycle, std::size_t step);
    void endSearch();
    void goTo(const Position& position);

    Workspace& m_workspace;
    Breakpoints m_breakpoints;
    Stride m_stride = Stride::Point;
    QTimer m_timer;
    JobSlot m_job{this};
    bool m_showsActivity = false;
};

/// Adds Play, Run, and the menus for speed and breakpoints.
Player& installPlayer(Shell& shell);

} // namespace schedlab
