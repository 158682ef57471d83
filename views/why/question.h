#pragma once

#include "core/questions/common/section.h"
#include "views/workspace/workspace.h"

namespace schedlab {

/// What the cursor and the selection ask of a run.
struct Question {
    RunPtr run;
    Selection selection;
    /// Unset when the selected pod is not the cursor's, and so has no cycle.
    Position position;
    /// Set when the run is one that schedules a running pod again.
    std::shared_ptr<const Section> secondLook;
    /// Set while the cursor rests between cycles.
    std::optional<Duration> moment;

    static Question of(Workspace& workspace);
    bool operator==(const Question&) const = default;
};

/// The part of an answer that is quick enough for each step of the cursor.
struct Answer {
    /// The first one's summary answers in a sentence. There are none for a pod without a cycle.
    Sections sections;
    /// How the selected cell was calculated.
    std::optional<Section> cell;
    /// What the plugins did that the sections do not say.
    std::optional<Section> notes;
    /// answerForPod() has more to say: the pod has no cycle, stays pending, did not get the selected node, or was
    /// bound by a real scheduler in a recording.
    bool wantsMore = false;
    /// The cursor is at the end of the pod's last cycle, which is the one that answerForPod() is about.
    bool isFinal = false;
};

/// Says only what is known at the question's position.
Answer answerQuestion(Inspector& inspector, const Question& question);

} // namespace schedlab
