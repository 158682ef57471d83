#include "views/player/player.h"

#include <QElapsedTimer>

namespace schedlab {
namespace {

/// The search gives the Inspector back this often, so that the window stays quick and Cancel works.
constexpr int searchSliceMilliseconds = 50;

struct SearchResult {
    Position stop;
    std::size_t nextCycle = 0;
};

} // namespace

Player::Player(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    setStepsPerSecond(1);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
    connect(&workspace, &Workspace::runChanged, this, &Player::pause);
    connect(&workspace, &Workspace::cancelRequested, this, &Player::pause);
    // A step by hand overtakes whatever was being worked out from the old position.
    connect(&workspace.cursor(), &Cursor::moved, this, &Player::endSearch);
}

void Player::setBreakpoints(Breakpoints breakpoints) {
    m_breakpoints = std::move(breakpoints);
    emit breakpointsChanged();
}

void Player::setStepsPerSecond(double steps) {
    m_timer.setInterval(qRound(1000 / steps));
}

void Player::play() {
    if (!m_workspace.position())
        return;
    if (!m_workspace.cursor().canGoForward())
        m_workspace.cursor().restart();
    m_timer.start();
    emit playingChanged(true);
}

void Player::pause() {
    endSearch();
    m_timer.stop();
    emit playingChanged(false);
}

void Player::tick() {
    if (m_job.isBusy() || m_workspace.cursor().isMoving())
        return;
    if (!m_workspace.cursor().canGoForward()) {
        pause();
        return;
    }
    const auto advance = [this](const CycleDetailPtr& detail, std::size_t from) {
        from = nextRealCall(*detail, from);
        const std::size_t last = detail->steps.size() - 1;
        const std::size_t full = m_stride == Stride::Plugin  ? from
                                 : m_stride == Stride::Point ? endOfPoint(*detail, from)
                                                             : last;
        goTo({detail, std::min(full, m_breakpoints.firstStop(*detail, from).value_or(last))});
    };
    const Position position = m_workspace.position();
    if (!position.isAtCycleEnd()) {
        advance(position.detail, position.stepIndex + 1);
        return;
    }
    if (position.detail->index + 1 == m_workspace.run()->cycles.size()) {
        m_workspace.cursor().runToEnd();
        return;
    }
    m_workspace.inspection().ask(
        m_job, [cycle = position.detail->index + 1](Inspector& inspector) { return inspector.detail(cycle); },
        [advance](const CycleDetailPtr& detail) { advance(detail, 0); });
}

void Player::run() {
    pause();
    if (m_breakpoints.empty())
        m_workspace.cursor().runToEnd();
    else if (const Position& position = m_workspace.position())
        search(position.detail->index, position.stepIndex + 1);
}

void Player::search(std::size_t cycle, std::size_t step) {
    m_workspace.inspection().ask(
        m_job,
        [breakpoints = m_breakpoints, cycle, step](Inspector& inspector) {
            QElapsedTimer clock;
            clock.start();
            const std::vector<Cycle>& cycles = inspector.run().cycles;
            std::size_t index = cycle;
            for (; index < cycles.size() && (index == cycle || !clock.hasExpired(searchSliceMilliseconds)); ++index) {
                if (!breakpoints.mayStopIn(cycles[index]))
                    continue;
                const CycleDetailPtr detail = inspector.detail(index);
                if (const auto stop = breakpoints.firstStop(*detail, index == cycle ? step : 0))
                    return SearchResult{{detail, *stop}};
            }
            return SearchResult{{}, index};
        },
        [this](const SearchResult& result) {
            const std::size_t cycles = m_workspace.run()->cycles.size();
            if (result.stop) {
                goTo(result.stop);
            } else if (result.nextCycle == cycles) {
                endSearch();
                m_workspace.cursor().runToEnd();
            } else {
                m_showsActivity = true;
                m_workspace.setActivity({tr("Running to the next breakpoint…"), result.nextCycle, cycles});
                search(result.nextCycle, 0);
            }
        });
}

void Player::endSearch() {
    m_job.cancel();
    if (std::exchange(m_showsActivity, false))
        m_workspace.setActivity({});
}

void Player::goTo(const Position& position) {
    m_workspace.cursor().goTo(position.detail->index, {position.step().point, position.step().plugin});
    if (const QString reason = m_breakpoints.reasonAt(*position.detail, position.stepIndex); !reason.isEmpty()) {
        pause();
        emit stoppedAt(reason);
    }
}

} // namespace schedlab
