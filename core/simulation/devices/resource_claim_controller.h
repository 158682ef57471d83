#pragma once

#include "core/api/devices.h"
#include "core/simulation/controller.h"

#include <set>
#include <unordered_map>

namespace schedlab {

/// Makes each pod's claims from their templates, and frees a claim's devices when its last pod has gone.
/// Allocations and reservations in the input are taken as they are written.
class ResourceClaimController final : public Controller {
public:
    explicit ResourceClaimController(World& world) : m_world(world) {}

    void start() override;
    void podChanged(const PodChange& change) override;
    void objectChanged(const ObjectChange& change) override;
    Restorer save() override { return restorerOf(*this); }

private:
    void makeClaims(PodIndex index);
    Symbol makeClaim(const Pod& pod, const PodResourceClaim& entry, const ResourceClaimTemplate& source);
    void reserveForBoundPod(const Pod& pod);
    void release(const Pod& pod);
    void noteExtendedClaim(const ResourceClaim& claim);

    World& m_world;
    /// Pods that name a template which does not exist.
    std::set<PodIndex> m_waiting;
    /// By the namespace and name of a pod: the claim made for its extended resources.
    std::unordered_map<std::uint64_t, Symbol> m_extendedClaims;
    std::uint32_t m_claimsMade = 0;
};

} // namespace schedlab
