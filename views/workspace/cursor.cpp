#include "views/workspace/cursor.h"

#include "core/questions/history/moment.h"

namespace schedlab {
namespace {

/// A held key must not pile up steps that go on after it is let go.
constexpr std::size_t mostDeferredMoves = 8;

} // namespace

Cursor::Cursor(Inspection& inspection, QObject* parent) : QObject(parent), m_inspection(inspection) {}

bool Cursor::isAtRunEnd() const {
    return !m_position || (m_position.isAtCycleEnd() && m_position.detail->index + 1 == m_run->cycles.size());
}

std::size_t Cursor::changes() const {
    if (!m_run)
        return 0;
    if (m_moment)
        return changesUntil(*m_run, *m_moment);
    if (isAtRunEnd())
        return m_run->changes.size();
    return m_position.isAtCycleEnd() ? m_position.cycle().changesAfter : m_position.cycle().changesBefore;
}

Duration Cursor::time() const {
    if (!m_run)
        return {};
    return m_moment.value_or(isAtRunEnd() ? m_run->endedAt : m_position.cycle().startedAt);
}

bool Cursor::canGoForward() const {
    return !isAtRunEnd() || (m_moment && *m_moment < m_run->endedAt);
}

bool Cursor::canGoBack() const {
    return m_position && (m_moment || m_position.stepIndex > 0 || m_position.detail->index > 0);
}

void Cursor::forward(Stride stride) {
    if (defer([this, stride] { forward(stride); }) || !canGoForward())
        return;
    const auto from = [stride](CycleDetailPtr detail, std::size_t step) {
        if (stride == Stride::Cycle)
            return Position::at(std::move(detail), {});
        const std::size_t call = nextRealCall(*detail, step);
        const std::size_t stop = stride == Stride::Point ? endOfPoint(*detail, call) : call;
        return Position{std::move(detail), stop};
    };
    if (isAtRunEnd())
        moveTo(m_position);
    else if (m_position.isAtCycleEnd())
        enter(m_position.detail->index + 1, [from](CycleDetailPtr detail) { return from(std::move(detail), 0); });
    else
        moveTo(from(m_position.detail, m_position.stepIndex + 1));
}

void Cursor::back(Stride stride) {
    if (defer([this, stride] { back(stride); }) || !canGoBack())
        return;
    if (m_moment && !isAtRunEnd()) {
        moveTo(m_position);
        return;
    }
    const CycleDetail& detail = *m_position.detail;
    std::size_t first = stride == Stride::Cycle ? 0 : m_position.stepIndex;
    while (stride == Stride::Point && first > 0 && detail.steps[first - 1].point == detail.steps[first].point)
        --first;
    while (stride == Stride::Plugin && first > 1 && !isRealCall(detail.steps[first - 1]))
        --first;
    if (first > 0)
        moveTo({m_position.detail, first - 1});
    else if (detail.index > 0)
        enter(detail.index - 1, [](CycleDetailPtr previous) { return Position::at(std::move(previous), {}); });
    else
        moveTo({m_position.detail, 0});
}

void Cursor::restart() {
    m_deferred.clear();
    enter(0, [](CycleDetailPtr detail) { return Position{std::move(detail), 0}; });
}

void Cursor::runToEnd() {
    if (m_position)
        goTo(m_run->cycles.size() - 1);
    else
        moveTo({});
}

void Cursor::goTo(std::size_t cycle, const Place& place) {
    m_deferred.clear();
    enter(cycle, [place](CycleDetailPtr detail) { return Position::at(std::move(detail), place); });
}

void Cursor::goToTime(Duration time) {
    if (!m_run)
        return;
    m_deferred.clear();
    time = std::clamp(time, Duration::zero(), m_run->endedAt);
    const bool hasMoved = std::exchange(m_moment, time) != time;
    const std::size_t done = cyclesUntil(*m_run, time);
    enter(
        std::max<std::size_t>(done, 1) - 1,
        [done](CycleDetailPtr detail) {
            return done > 0 ? Position::at(std::move(detail), {}) : Position{std::move(detail)};
        },
        true);
    if (hasMoved)
        emit moved();
}

void Cursor::reset(RunPtr run, Position position) {
    m_fetch.cancel();
    m_deferred.clear();
    // After an edit the cursor stays at its moment, unless it has been sent to another pod.
    const auto podAt = [](const Position& each) { return each ? each.cycle().podObject().ref() : ObjectRef(); };
    if (!run || podAt(position) != podAt(m_position))
        m_moment.reset();
    m_run = std::move(run);
    m_position = std::move(position);
}

void Cursor::announce() {
    emit cycleChanged();
    emit moved();
    if (m_moment)
        goToTime(*m_moment);
}

void Cursor::enter(std::size_t cycle, const Landing& landing, bool isOfMoment) {
    if (!m_position || cycle >= m_run->cycles.size())
        return;
    if (cycle == m_position.detail->index) {
        m_fetch.cancel();
        moveTo(landing(m_position.detail), isOfMoment);
        return;
    }
    m_inspection.ask(
        m_fetch, [cycle](Inspector& inspector) { return inspector.detail(cycle); },
        [this, landing, isOfMoment](CycleDetailPtr detail) {
            moveTo(landing(std::move(detail)), isOfMoment);
            for (const auto& move : std::exchange(m_deferred, {}))
                move();
        });
}

void Cursor::moveTo(Position position, bool isOfMoment) {
    const bool leavesMoment = !isOfMoment && std::exchange(m_moment, std::nullopt).has_value();
    const Position before = std::exchange(m_position, std::move(position));
    if (before.detail != m_position.detail)
        emit cycleChanged();
    if (before != m_position || leavesMoment)
        emit moved();
}

bool Cursor::defer(std::function<void()> move) {
    if (isMoving() && m_deferred.size() < mostDeferredMoves)
        m_deferred.push_back(std::move(move));
    return isMoving();
}

} // namespace schedlab
