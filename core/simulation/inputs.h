#pragma once

#include "core/api/object.h"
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
};

} // namespace schedlab
