#pragma once

#include "views/workspace/cursor.h"

#include <QTimer>

#include <atomic>

namespace schedlab {

class DocumentHost;
class Overlay;
struct Section;

/// What the user has picked, by name, so that it outlives a run.
struct Selection {
    /// Follows the cursor, until a pod that has no cycle is picked.
    std::optional<ObjectRef> pod;
    Symbol node;
    /// With `node`, a cell of the matrix. `point` is Filter or Score.
    Symbol plugin;
    ExtensionPoint point = ExtensionPoint::Filter;
    bool operator==(const Selection&) const = default;
};

/// Work that the user waits for. An empty text means none, and a total of zero that its length is unknown.
struct Activity {
    QString text;
    std::size_t done = 0;
    std::size_t total = 0;
};

/// What all views share: the open files, their run, one cursor and one selection.
class Workspace final : public QObject {
    Q_OBJECT
public:
    /// After an edit the cursor stays on its pod, and bad input leaves the last run standing, as stale. After typing,
    /// so does input that the API server would newly refuse: it is most often a value that is half written.
    enum class Cause { Opened, Edited, Typed };

    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    DocumentHost& documents() { return *m_documents; }
    /// The what-ifs that lie on top of the documents.
    Overlay& overlay() { return *m_overlay; }
    Cursor& cursor() { return m_cursor; }
    const Position& position() const { return m_cursor.position(); }
    Inspection& inspection() { return m_inspection; }

    /// Runs in the background, unless the diagnostics hold an error. The latest call wins.
    void setInputs(Inputs inputs, Diagnostics diagnostics, Cause cause);
    /// The run that the cursor is in. Null until something has run.
    const RunPtr& run() const { return m_run; }
    /// The same, except while a running pod is scheduled again: this is always the run of the input.
    const RunPtr& inputRun() const { return m_input.run; }
    /// A pod that is on its node from the start has no cycle. So while a view of the cycle shows and such a pod is
    /// selected, run() is one in which that pod is scheduled again.
    void setShowsCycle(bool shows);
    bool isSchedulingAgain() const { return m_secondLookJob.isBusy(); }
    /// Null unless run() is such a run: whether the pod would get its real node again.
    const std::shared_ptr<const Section>& secondLook() const { return m_secondLook; }
    /// The run is not that of the present input: the input is invalid, or its run was cancelled.
    bool isStale() const { return m_stale; }
    /// Those of the input, then those of its run.
    const Diagnostics& problems() const { return m_problems; }

    const Activity& activity() const { return m_activity; }
    /// For whoever reads the input. A run reports itself.
    void setActivity(Activity activity);
    /// Stops the run, and asks whoever is reading input to stop.
    void cancel();

    const Selection& selection() const { return m_selection; }
    void selectNode(Symbol node);
    void selectCell(Symbol node, ExtensionPoint point, Symbol plugin);
    /// Also moves the cursor to the pod's last cycle, if it has one.
    void selectPod(const ObjectRef& pod, const Place& place = {});
    /// Leaves the cursor where it is.
    void highlightPod(const ObjectRef& pod) { setSelection({.pod = pod}); }
    void selectCursorPod();
    /// The next run opens on this pod: call it with the edit that adds one.
    void selectPodInNextRun(const ObjectRef& pod, const Place& place = {});

    /// While set, no view gives away what comes after the cursor.
    bool hidesFuture() const { return m_hidesFuture; }
    void setHidesFuture(bool hides);

signals:
    /// The cursor is already in the new run; its own signals follow.
    void runChanged();
    /// Just before the runChanged() for a new run of the input.
    void inputRunChanged();
    void secondLookChanged();
    /// Also when isStale() changes.
    void problemsChanged();
    void activityChanged();
    void cancelRequested();
    void selectionChanged();
    void hidesFutureChanged();
    /// Any view emits these for a click on a name; the view that shows such things comes forward.
    void objectRequested(const schedlab::ObjectRef& object);
    void locationRequested(const schedlab::Location& location);
    void pluginRequested(schedlab::Symbol plugin);

private:
    /// Where the cursor should be in a new run.
    struct Anchor {
        std::optional<ObjectRef> pod;
        /// Zero: the pod's last.
        std::int32_t attempt = 0;
        std::size_t fallbackCycle = 0;
        Place place;
    };
    struct Progress {
        std::atomic<std::size_t> done = 0;
        std::atomic<std::size_t> queued = 0;
        /// The selected pod, and how its latest cycle so far ended. `node` is empty if it found none.
        Symbol pod;
        std::atomic<Symbol> node;
        std::atomic<bool> wasTried = false;
    };

    /// A run, with what the cursor needs to go into it.
    struct Inspected {
        RunPtr run;
        std::shared_ptr<Inspector> inspector;
        Position position;
    };

    Anchor anchor() const;
    void takeRun(const RunPtr& run, const std::shared_ptr<Inspector>& inspector, Cause cause);
    Diagnostics problemsWith(const Run* run) const;
    void enter(const Inspected& inspected);
    void announceRun();
    void followRunningPod();
    void endSecondLook();
    void locateCursor(const RunPtr& run, const std::shared_ptr<Inspector>& inspector);
    void publish(RunPtr run, std::shared_ptr<Inspector> inspector, Position position);
    void setProblems(Diagnostics problems, bool stale);
    void setSelection(const Selection& selection);
    void showProgress();

    Inspection m_inspection;
    Cursor m_cursor{m_inspection, this};
    JobSlot m_runJob{this};
    JobSlot m_secondLookJob{this};
    std::unique_ptr<Overlay> m_overlay;
    std::unique_ptr<DocumentHost> m_documents;
    RunPtr m_run;
    Inspected m_input;
    std::optional<ObjectRef> m_secondLookPod;
    std::shared_ptr<const Section> m_secondLook;
    bool m_showsCycle = false;
    Diagnostics m_inputProblems;
    Diagnostics m_problems;
    bool m_stale = false;
    bool m_hidesFuture = false;
    bool m_isPublishing = false;
    Selection m_selection;
    std::optional<Anchor> m_nextAnchor;
    Activity m_activity;
    std::shared_ptr<Progress> m_progress;
    QTimer m_progressTimer;
};

/// The index of the pod's cycle with this attempt, or else of its last one.
std::optional<std::size_t> findCycle(const Run& run, const ObjectRef& pod, std::int32_t attempt = 0);

} // namespace schedlab
