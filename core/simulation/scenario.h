#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace schedlab {

/// Our own object, `schedlab/v1` Scenario: what a run needs beyond the cluster and the config.
struct Scenario {
    std::uint64_t seed = 1;
    /// From `namespace/pod` to the node that wins when it is among those tied for first.
    std::map<std::string, std::string> preferences;
    /// The SchedulerPopFromBackoffQ gate: with no pod in the active queue, one in backoff is tried at once.
    bool popFromBackoffQueue = true;
};

} // namespace schedlab
