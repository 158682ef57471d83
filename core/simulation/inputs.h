#pragma once

#include "core/api/names.h"
#include "core/api/object.h"
#include "core/base/parallel.h"
#include "core/config/configuration.h"
#include "core/simulation/scenario.h"

#include <vector>

namespace schedlab {

/// All that a run is a function of.
struct Inputs {
    /// In file order, before admission.
    std::vector<ObjectPtr> objects;
    config::Configuration config = config::defaultConfiguration();
    Scenario scenario;
    /// The urlPrefixes of the extenders that the user has agreed to call. It never comes from a file.
    std::vector<std::string> allowedExtenders;
    /// The Kubernetes that is modelled, and a few words on why it is that one.
    Release release;
    std::string whyRelease;
    /// What-ifs on top of the objects, in order. They are made at time zero, after the pods' first attempts.
    std::vector<Change> applied;
    /// The namespace of a target that names none.
    Symbol defaultNamespace = names::defaultNamespace;

    /// For forEachInParallel over runs of these: an extender is called by one run at a time.
    std::size_t runsWorthThreads() const { return allowedExtenders.empty() ? 2 : neverWorthThreads; }
    SchedulerSetup schedulerSetup() const { return {config, scenario, release, allowedExtenders}; }
};

} // namespace schedlab
