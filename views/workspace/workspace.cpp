#include "views/workspace/workspace.h"

#include "core/questions/why/second_look.h"
#include "core/simulation/simulation.h"
#include "views/theme/names.h"
#include "views/workspace/document_host.h"
#include "views/workspace/field_location.h"
#include "views/workspace/overlay.h"

#include <QLocale>

namespace schedlab {

namespace {

/// Any view may be the last to let go of a run.
RunPtr freedInBackground(RunPtr run) {
    const Run* address = run.get();
    return {address, [owner = std::move(run)](const Run*) mutable { releaseInBackground(std::move(owner)); }};
}

std::ptrdiff_t errorCount(const Run& run) {
    return std::ranges::count(run.diagnostics, Severity::Error, &Diagnostic::severity);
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

Workspace::Workspace(QObject* parent)
    : QObject(parent), m_overlay(std::make_unique<Overlay>()), m_documents(std::make_unique<DocumentHost>(*this)) {
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, &Workspace::showProgress);
    connect(&m_cursor, &Cursor::moved, this, [this] {
        if (!m_cursor.moment())
            selectCursorPod();
    });
    connect(this, &Workspace::selectionChanged, this, &Workspace::followRunningPod, Qt::QueuedConnection);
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
        [inputs = std::move(inputs), earlier = m_input.run, watched,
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
        [this, cause](const auto& result) { takeRun(result.first, result.second, cause); });
}

void Workspace::takeRun(const RunPtr& run, const std::shared_ptr<Inspector>& inspector, Cause cause) {
    if (cause != Cause::Typed || !m_input.run || errorCount(*run) <= errorCount(*m_input.run)) {
        locateCursor(run, inspector);
        return;
    }
    m_progressTimer.stop();
    setProblems(problemsWith(run.get()), true);
    setActivity({});
}

Diagnostics Workspace::problemsWith(const Run* run) const {
    Diagnostics problems = run ? run->diagnostics : Diagnostics();
    pointAtFields(m_documents->document(), problems);
    problems.insert(problems.begin(), m_inputProblems.begin(), m_inputProblems.end());
    return problems;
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
    else if (position && !m_cursor.moment() &&
             (!m_selection.pod || (m_input.run && findCycle(*m_input.run, *m_selection.pod))))
        m_selection.pod = position.cycle().podObject().ref();
    m_nextAnchor.reset();

    m_secondLookJob.cancel();
    m_secondLookPod.reset();
    m_secondLook.reset();
    releaseInBackground(std::exchange(m_input, {std::move(run), std::move(inspector), std::move(position)}));
    enter(m_input);
    setProblems(problemsWith(m_run.get()), false);
    emit inputRunChanged();
    announceRun();
}

void Workspace::enter(const Inspected& inspected) {
    m_run = inspected.run;
    m_inspection.reset(inspected.inspector);
    m_cursor.reset(m_run, inspected.position);
}

void Workspace::announceRun() {
    m_isPublishing = true;
    emit runChanged();
    m_cursor.announce();
    m_isPublishing = false;
    emit secondLookChanged();
    emit selectionChanged();
}

void Workspace::setShowsCycle(bool shows) {
    m_showsCycle = shows;
    QMetaObject::invokeMethod(this, &Workspace::followRunningPod, Qt::QueuedConnection);
}

void Workspace::followRunningPod() {
    const std::optional<ObjectRef> pod = m_showsCycle && m_input.run ? m_selection.pod : std::nullopt;
    if (pod == m_secondLookPod)
        return;
    endSecondLook();
    if (!pod || findCycle(*m_input.run, *pod))
        return;
    m_secondLookPod = pod;
    m_secondLookJob.start(
        [run = m_input.run, name = *pod](const std::stop_token& stop) -> std::pair<Inspected, Section> {
            const Pod* running = placedInInput(*run, name);
            const auto look = running ? scheduleAgain(*run, *running, stop) : std::nullopt;
            const auto cycle = look ? findCycle(*look->run, name) : std::nullopt;
            if (!cycle)
                return {};
            const RunPtr again = freedInBackground(look->run);
            const auto inspector = std::make_shared<Inspector>(again);
            return {{again, inspector, Position::at(inspector->detail(*cycle), {})}, look->verdict};
        },
        [this](const std::pair<Inspected, Section>& result) {
            if (!result.first.run) {
                emit secondLookChanged();
                return;
            }
            m_input.position = position();
            m_secondLook = std::make_shared<const Section>(result.second);
            enter(result.first);
            announceRun();
        });
    emit secondLookChanged();
}

void Workspace::endSecondLook() {
    m_secondLookJob.cancel();
    m_secondLookPod.reset();
    if (!std::exchange(m_secondLook, nullptr))
        return;
    enter(m_input);
    announceRun();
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
        text.prepend(node.isEmpty() ? tr("%1 fits nowhere so far. ").arg(pod)
                                    : tr("%1 goes to %2. ").arg(pod, withoutDomains(node)));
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
    if (pod != m_secondLookPod)
        endSecondLook();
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
