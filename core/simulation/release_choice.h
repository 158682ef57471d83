#pragma once

#include "core/simulation/inputs.h"

namespace schedlab {

/// What has a say in the release, besides the Scenario and the nodes.
struct ReleaseHints {
    /// `--kubernetes` and `--feature-gates`.
    ReleaseRequest asked;
    /// The gitVersion of a live server.
    std::string serverVersion;
};

/// Sets `inputs.release` and `inputs.whyRelease`. The version is the one asked for, else the Scenario's, else the
/// server's, else the newest of the nodes', else the default. The gates asked for go on top of the Scenario's.
/// Returns what is wrong with the choice, and what the release would drop from the objects or refuse in them.
/// `scenario` is where the Scenario is written.
Diagnostics chooseRelease(Inputs& inputs, const ReleaseHints& hints = {}, const Location& scenario = {});

/// "Kubernetes v1.33.4, the version of the nodes", for any answer to show.
std::string describeRelease(const Inputs& inputs);

} // namespace schedlab
