// All that `explain` and the Why panel say about one pod.
#pragma once

#include "core/questions/diagnose/problem.h"
#include "core/questions/why/second_look.h"
#include "core/simulation/inspector.h"

#include <functional>

namespace schedlab {

struct PodAnswer {
    /// The run that schedules the pod: the second look's, for a pod that the input has on a node.
    RunPtr run;
    /// Among that run's pods. Null when the pod never meets the scheduler, and the one section then says why.
    const PodResult* result = nullptr;
    std::optional<SecondLook> secondLook;
    /// Set when the pod waits: the diagnosis of its workload, without remedies.
    std::optional<Problem> problem;
    /// The first one's summary answers in a sentence.
    Sections sections;
    /// The node that was asked about, if any.
    Symbol node;

    /// The pod waits, or did not get that node.
    bool wantsFixes() const;
};

/// For a pod that the input has on a node this takes a run of its own, so call it on a worker. With a node, it also
/// says why the pod did not go there. None when stopped.
std::optional<PodAnswer> answerForPod(const RunPtr& run, const Pod& pod, Symbol node = {},
                                      const std::stop_token& stop = {});

struct Fixes {
    /// Best first.
    std::vector<Remedy> remedies;
    /// As Problem::caveat.
    std::string caveat;
};

/// The remedies of a waiting pod's workload or, given a node, what would put the pod there. It makes several runs.
/// `onFound` is called on the same thread with each remedy as soon as it is settled.
Fixes findFixes(const PodAnswer& answer, const std::stop_token& stop = {},
                const std::function<void(const Remedy&)>& onFound = {});

} // namespace schedlab
