#include "core/questions/diagnose/problem.h"

#include <array>

namespace schedlab {

std::string_view toString(CauseKind kind) {
    constexpr std::array words{"noNodes",
                               "noRoom",
                               "requestTooLarge",
                               "unitTypo",
                               "resizeHoldsRoom",
                               "selectorMatchesNothing",
                               "untoleratedTaint",
                               "cordoned",
                               "nodesDown",
                               "devicePluginMissing",
                               "noDevices",
                               "deviceClaim",
                               "hostPortTaken",
                               "tooFewDomains",
                               "spread",
                               "podAffinity",
                               "claimMissing",
                               "storageClassMissing",
                               "noDefaultStorageClass",
                               "noVolume",
                               "volumeOutOfReach",
                               "volumeNodeGone",
                               "volumeInUse",
                               "attachLimit",
                               "rolloutDeadlock",
                               "rolloutPaused",
                               "stalePod",
                               "stuckTerminating",
                               "notReady",
                               "gated",
                               "noScheduler",
                               "quotaExceeded",
                               "classMissing",
                               "refused",
                               "other"};
    static_assert(words.size() == static_cast<std::size_t>(CauseKind::Other) + 1);
    return words.at(static_cast<std::size_t>(kind));
}

} // namespace schedlab
