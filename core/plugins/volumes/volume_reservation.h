#pragma once

#include "core/framework/binding_cycle.h"
#include "core/plugins/volumes/volume_plan.h"

namespace schedlab::volumes {

/// The volumes that a pod's waiting claims are to get on its node, from Reserve until they are bound.
class VolumeReservation {
public:
    VolumeReservation() = default;
    VolumeReservation(const PodClaims& claims, const VolumePlan& plan);

    bool empty() const { return m_entries.empty(); }

    /// Keeps the volumes from later pods, without telling the controllers.
    void assume(BindingCycle& binding) const;
    /// Takes back what has been assumed and not yet published.
    void forget(BindingCycle& binding) const;
    /// Hands the choices to the volume controller and the provisioner.
    Status publish(BindingCycle& binding) const;
    /// Nothing while a claim is still to be bound.
    std::optional<Status> progress(BindingCycle& binding) const;

private:
    struct Entry {
        ClaimPtr claim;
        /// Empty when one is to be provisioned.
        Symbol volume;
    };

    std::vector<Entry> m_entries;
};

} // namespace schedlab::volumes
