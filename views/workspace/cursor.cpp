#include "views/workspace/cursor.h"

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
    if (isAtRunEnd())
        return m_run->changes.size();
    return m_position.isAtCycleEnd() ? m_position.cycle().changesAfter : m_position.cycle().changesBefore;
}

Duration Cursor::time() const {
    if (!m_run)
        return {};
    return isAtRunEnd() ? m_run->endedAt : m_position.cycle().startedAt;
}

bool Cursor::canGoForward() const {
    return !isAtRunEnd();
}

bool Cursor::canGoBack() const {
    return m_position && (m_position.stepIndex > 0 || m_position.detail->index > 0);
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
    if (m_position.isAtCycleEnd())
        enter(m_position.detail->index + 1, [from](CycleDetailPtr detail) { return from(std::move(detail), 0); });
    else
        moveTo(from(m_position.detail, m_position.stepIndex + 1));
}

void Cursor::back(Stride stride) {
    if (defer([this, stride] { back(stride); }) || !canGoBack())
        return;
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
}

void Cursor::goTo(std::size_t cycle, const Place& place) {
    m_deferred.clear();
    enter(cycle, [place](CycleDetailPtr detail) { return Position::at(std::move(detail), place); });
}

void Cursor::reset(RunPtr run, Position position) {
    m_fetch.cancel();
    m_deferred.clear();
    m_run = std::move(run);
    m_position = std::move(position);
}

void Cursor::announce() {
    emit cycleChanged();
    emit moved();
}

void Cursor::enter(std::size_t cycle, const Landing& landing) {
    if (!m_position || cycle >= m_run->cycles.size())
        return;
    if (cycle == m_position.detail->index) {
        m_fetch.cancel();
        moveTo(landing(m_position.detail));
        return;
    }
    m_inspection.ask(
        m_fetch, [cycle](Inspector& inspector) { return inspector.detail(cycle); },
        [this, landing](CycleDetailPtr detail) {
            moveTo(landing(std::move(detail)));
            for (const auto& move : std::exchange(m_deferred, {}))
                move();
        });
}

void Cursor::moveTo(Position position) {
    const Position before = std::exchange(m_position, std::move(position));
    if (before.detail != m_position.detail)
        emit cycleChanged();
    if (before != m_position)
        emit moved();
}

bool Cursor::defer(std::function<void()> move) {
    if (isMoving() && m_deferred.size() < mostDeferredMoves)
        m_deferred.push_back(std::move(move));
    return isMoving();
}

} // namespace schedlab
