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

    static Question of(const Workspace& workspace);
    bool operator==(const Question&) const = default;
};

struct Answer {
    /// The first one's summary answers in a sentence.
    Sections sections;
    /// The working of the selected cell.
    std::optional<Section> cell;
    /// Set when fixes are worth looking for: the pod stays pending, or it did not get the selected node.
    const PodResult* podToFix = nullptr;
    /// Set when the input has the pod on a node: the answer then takes a run of its own.
    PodPtr placedPod;

    /// With the cell's working after the first section.
    Sections all() const;
};

/// Says only what is known at the question's position.
Answer answerQuestion(Inspector& inspector, const Question& question);
/// Takes a placed pod out and schedules it again. As slow as loading the cluster.
Sections answerForPlacedPod(const Run& run, const Pod& pod, Symbol node, const std::stop_token& stop);

} // namespace schedlab
