#pragma once

#include "core/simulation/restorer.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

class ControlPlane;

/// Another object in the input.
struct InputEdit {
    /// In Inputs::objects. Those from its size on are added, in order.
    std::size_t position = 0;
    /// Null removes it.
    ObjectPtr object;
};

/// Plays many what-ifs of one run, one after the other, on one cluster that it takes back each time. Each gives what
/// branch() or rerun() would, at a cost that hardly depends on the pods that it leaves alone. For one thread at a time.
class Rehearsal {
public:
    /// What came of one what-if. It is good until the next.
    struct Take {
        /// Null when stopped.
        const Run* run = nullptr;
        /// Its final cluster, with indexes. Null when it was played as a run of its own.
        Cluster* cluster = nullptr;
        /// The log is the parent's up to here, by when there were this many pods.
        std::size_t sharedChanges = 0;
        std::size_t sharedPods = 0;
    };

    /// The parent must outlive it. It costs nothing until the first what-if.
    Rehearsal(const Run& parent, std::stop_token stop);
    ~Rehearsal();

    /// The run as if its input had these edits, with the changes made at the moment atRest(parent).
    Take play(const std::vector<InputEdit>& edits, std::vector<Change> changes);

private:
    struct Checkpoint {
        Restorer restore;
        std::size_t changes = 0;
        std::size_t pods = 0;
    };

    Checkpoint save();
    void restore(const Checkpoint& checkpoint);
    void goBackToLoaded();
    bool goToFirstFailure();
    bool goToRest();
    Take finishFrom(const Checkpoint& checkpoint);
    Take playApart(const std::vector<InputEdit>& edits, const std::optional<TimedEvent>& event);

    const Run& m_parent;
    std::stop_token m_stop;
    Run m_run;
    std::unique_ptr<ControlPlane> m_plane;
    /// The cycles of the parent before the first that failed.
    std::size_t m_firstFailure;
    /// Each is lost on going back to one above it.
    Checkpoint m_loaded;
    Checkpoint m_beforeFirstFailure;
    Checkpoint m_atRest;
    /// The positions at which m_run's objects may not be the parent's.
    std::vector<std::size_t> m_edited;
    RunPtr m_apart;
};

} // namespace schedlab
