// Devices that stand in for an extended resource on the nodes where no device plugin offers it.
#pragma once

#include "core/api/devices.h"
#include "core/framework/cluster.h"

namespace schedlab {

class DeviceIndex;
struct SelectorCache;

/// The class whose devices stand in for the resource on this release; null if none does.
const DeviceClass* deviceClassFor(Symbol resource, const Cluster& cluster);

/// The resources that NodeResourcesFit can score by the devices of this class.
std::vector<Symbol> resourcesScoredBy(const DeviceClass& deviceClass, const Release& release);

/// For a resource that has such a class: whether this node leaves it to the devices.
bool leavesToDevices(const NodeInfo& node, Symbol resource, const Release& release);

/// The claim that the scheduler makes for the pod, with one request for each resource that has a class, named after
/// it. Null if the pod asks for none.
ResourceClaimPtr extendedResourceClaim(const PodInfo& pod, const Cluster& cluster);

/// Counts the devices of one class for scoring. Good until the cluster changes, and safe on several threads.
class DeviceCounter {
public:
    struct Count {
        std::int64_t allocated = 0;
        std::int64_t total = 0;
    };

    /// Null unless the release scores the resource by the devices of a class.
    static std::shared_ptr<const DeviceCounter> forScoring(Symbol resource, const Cluster& cluster);
    Count on(const NodeInfo& node) const;

private:
    const DeviceIndex* m_index = nullptr;
    std::vector<const SelectorCache*> m_selectors;
};

} // namespace schedlab
