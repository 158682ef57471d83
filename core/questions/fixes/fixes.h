#pragma once

#include "core/config/configuration.h"
#include "core/simulation/run.h"
#include "core/text/value.h"

#include <functional>
#include <stop_token>

namespace schedlab {

/// A change to one object of the input.
struct ObjectPatch {
    enum class Action { Change, Create, Delete };
    Action action = Action::Change;
    ObjectRef target;
    /// With apiVersion, kind and name: a strategic merge patch, or for Create the whole manifest.
    Value body;
};

/// Changes that were seen, in a new run, to place the pod.
struct Fix {
    /// A sentence for each change: "Tolerate the taint gpu:NoSchedule."
    std::vector<std::string> steps;
    /// Where the pod then goes.
    Symbol node;
    /// What else the new run showed, such as other pods that lose their place; often empty.
    std::string sideEffects;

    std::vector<ObjectPatch> patches;
    /// Set when the fix is a change of weight.
    std::optional<config::Configuration> config;
    /// Set when it settles a tie: the `namespace/name` whose preference becomes `node`.
    std::string prefersNodeFor;

    /// The steps, the node and the side effects, as one paragraph.
    std::string describe() const;
};

/// The smallest changes that would schedule one of Run::pods or, given a node's name, put it there; smallest first.
/// Runs the simulation again several times, so call it on a worker. Needs no Inspector. `onFound` is called on that
/// worker with each fix as soon as it is checked.
std::vector<Fix> findFixes(const RunPtr& run, const PodResult& pod, Symbol node = {}, const std::stop_token& stop = {},
                           const std::function<void(const Fix&)>& onFound = {});

} // namespace schedlab
