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
    /// The urlPrefixes of the extenders that the user has agreed to call. It never comes from a file.
    std::vector<std::string> allowedExtenders;

    /// Whether the run may use this extender of the config.
    bool allows(const config::Extender& extender) const;
};

} // namespace schedlab
