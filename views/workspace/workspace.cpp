#include "views/workspace/workspace.h"

#include "core/simulation/simulation.h"
#include "views/workspace/document_host.h"

#include <QLocale>

namespace schedlab {

namespace {

/// Any view may be the last to let go of a run.
RunPtr freedInBackground(RunPtr run) {
    const Run* address = run.get();
    return {address, [owner = std::move(run)](const Run*) mutable { releaseInBackground(std::move(owner)); }};
}

} // namespace

std::optional<std::size_t> findCycle(const Run& run, const ObjectRef& pod, std::int32_t attempt) {
    std::optional<std::size_t> last;
    for (std::size_t index = 0; index < run.cycles.size(); ++index) {
        if (run.cycles[index].podObject().ref() != pod)
            continue;
        if (run.cycles[index].attempt == attempt)
            return index;
        last = index;
    }
    return last;
}

Workspace::Workspace(QObject* parent) : QObject(parent), m_documents(std::make_unique<DocumentHost>(*this)) {
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, &Workspace::showProgress);
    connect(&m_cursor, &Cursor::moved, this, &Workspace::selectCursorPod);
}

Workspace::~Workspace() = default;

void Workspace::setInputs(Inputs inputs, Diagnostics diagnostics, Cause cause) {
    m_runJob.cancel();
    m_progressTimer.stop();
    m_inputProblems = std::move(diagnostics);
    if (cause == Cause::Opened) {
        m_selection = {};
        auto nextAnchor = std::exchange(m_nextAnchor, {});
        publish(nullptr, nullptr, {});
        m_nextAnchor = nextAnchor;
    }
    if (hasErrors(m_inputProblems)) {
        setProblems(m_inputProblems, m_run != nullptr);
        setActivity({});
        return;
    }
    m_progress = std::make_shared<Progress>();
    const ObjectRef watched = (m_nextAnchor ? m_nextAnchor->pod : m_selection.pod).value_or(ObjectRef());
    m_progress->pod = watched.name;
    m_progressTimer.start();
    showProgress();
    m_runJob.start(
        [inputs = std::move(inputs), earlier = m_run, watched,
         progress = m_progress](const std::stop_token& stop) mutable {
            const auto report = [&](std::size_t done, std::size_t queued) {
                progress->done = done;
                progress->queued = queued;
            };
            const auto watch = [&](const Cycle& cycle, Symbol node) {
                if (cycle.podObject().ref() != watched)
                    return;
                progress->node = cycle.outcome == Outcome::Scheduled ? node : Symbol();
                progress->wasTried = true;
            };
            const RunPtr run = freedInBackground(simulate(std::move(inputs), {stop, report, earlier.get(), watch}));
            return std::pair(run, run ? std::make_shared<Inspector>(run) : nullptr);
        },
        [this](const auto& result) { locateCursor(result.first, result.second); });
}

Workspace::Anchor Workspace::anchor() const {
    if (m_nextAnchor)
        return *m_nextAnchor;
    if (!position())
        return {};
    const Cycle& cycle = position().cycle();
    const bool isLastAttempt = findCycle(*m_run, cycle.podObject().ref()) == position().detail->index;
    return {cycle.podObject().ref(), isLastAttempt ? 0 : cycle.attempt, position().detail->index, position().place()};
}

// A second job, because the user may have moved the cursor while the first one ran.
void Workspace::locateCursor(const RunPtr& run, const std::shared_ptr<Inspector>& inspector) {
    m_runJob.start(
        [run, inspector, anchor = anchor()](const std::stop_token&) {
            if (run->cycles.empty())
                return Position();
            const auto found = anchor.pod ? findCycle(*run, *anchor.pod, anchor.attempt) : std::nullopt;
            const std::size_t cycle = found.value_or(std::min(anchor.fallbackCycle, run->cycles.size() - 1));
            return Position::at(inspector->detail(cycle), anchor.place);
        },
        [this, run, inspector](Position position) {
            m_progressTimer.stop();
            m_activity = {};
            publish(run, inspector, std::move(position));
            emit activityChanged();
        });
}

void Workspace::publish(RunPtr run, std::shared_ptr<Inspector> inspector, Position position) {
    if (m_nextAnchor)
        m_selection = {.pod = m_nextAnchor->pod};
    else if (position && (!m_selection.pod || (m_run && findCycle(*m_run, *m_selection.pod))))
        m_selection.pod = position.cycle().podObject().ref();
    m_nextAnchor.reset();

    m_run = std::move(run);
    m_inspection.reset(std::move(inspector));
    m_cursor.reset(m_run, std::move(position));
    Diagnostics problems = m_inputProblems;
    if (m_run)
        problems.insert(problems.end(), m_run->diagnostics.begin(), m_run->diagnostics.end());
    setProblems(std::move(problems), false);

    m_isPublishing = true;
    emit runChanged();
    m_cursor.announce();
    m_isPublishing = false;
    emit selectionChanged();
}

void Workspace::setProblems(Diagnostics problems, bool stale) {
    m_problems = std::move(problems);
    m_stale = stale;
    emit problemsChanged();
}

void Workspace::setActivity(Activity activity) {
    m_activity = std::move(activity);
    emit activityChanged();
}

void Workspace::showProgress() {
    const std::size_t done = m_progress->done;
    QString text =
        done == 0 ? tr("Scheduling…") : tr("Scheduling: %1 cycles").arg(QLocale().toString(qulonglong{done}));
    // In a long run, the answer that the user is waiting for may be known well before the end.
    if (m_progress->wasTried && !m_hidesFuture) {
        const QString pod = QString::fromStdString(m_progress->pod.str());
        const QString node = QString::fromStdString(m_progress->node.load().str());
        text.prepend(node.isEmpty() ? tr("%1 fits nowhere so far. ").arg(pod) : tr("%1 goes to %2. ").arg(pod, node));
    }
    setActivity({text, done, done == 0 ? 0 : done + m_progress->queued});
}

void Workspace::cancel() {
    if (m_activity.text.isEmpty())
        return;
    m_runJob.cancel();
    m_progressTimer.stop();
    emit cancelRequested();
    setActivity({});
    setProblems(m_problems, m_run != nullptr);
}

void Workspace::selectNode(Symbol node) {
    setSelection({.pod = m_selection.pod, .node = node});
}

void Workspace::selectCell(Symbol node, ExtensionPoint point, Symbol plugin) {
    setSelection({position() ? position().cycle().podObject().ref() : m_selection.pod, node, plugin, point});
}

void Workspace::selectPod(const ObjectRef& pod, const Place& place) {
    const auto cycle = m_run ? findCycle(*m_run, pod) : std::nullopt;
    if (cycle)
        m_cursor.goTo(*cycle, place);
    if (!cycle || !m_cursor.isMoving())
        setSelection({.pod = pod});
}

void Workspace::selectPodInNextRun(const ObjectRef& pod, const Place& place) {
    m_nextAnchor = Anchor{.pod = pod, .place = place};
}

void Workspace::selectCursorPod() {
    if (m_isPublishing || !position())
        return;
    const ObjectRef pod = position().cycle().podObject().ref();
    if (m_selection.pod != pod)
        setSelection({.pod = pod});
}

void Workspace::setSelection(const Selection& selection) {
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

void Workspace::setHidesFuture(bool hides) {
    if (std::exchange(m_hidesFuture, hides) != hides)
        emit hidesFutureChanged();
}

} // namespace schedlab
