#include "core/plugins/volumes/pod_claims.h"
#include "core/simulation/pod_facts.h"
#include "core/simulation/storage/storage_controllers.h"

namespace schedlab {
namespace {

class EphemeralVolumeController final : public Controller {
public:
    explicit EphemeralVolumeController(World& world) : m_world(world) {}

    void start() override {
        for (const PodIndex pod : unusualPods(m_world.cluster()))
            makeClaims(*m_world.cluster().pod(pod).info->pod);
    }

    void podChanged(const PodChange& change) override {
        if (!change.before.info && change.after.info)
            makeClaims(*change.after.info->pod);
        else if (change.before.info && !change.after.info)
            deleteClaims(*change.before.info->pod);
    }

    Restorer save() override { return restorerOf(*this); }

private:
    void makeClaims(const Pod& pod) {
        for (const PodVolume& volume : pod.spec.volumes) {
            if (!volume.claimTemplate || pod.meta.deletionTimestamp || pod.isFinished() ||
                volumes::findClaim(m_world.cluster(), pod.meta.ns, claimNameOf(pod, volume)))
                continue;
            auto claim = std::make_shared<PersistentVolumeClaim>(*volume.claimTemplate);
            claim->meta.name = claimNameOf(pod, volume);
            claim->meta.ns = pod.meta.ns;
            claim->meta.owners = {{Symbol("v1"), Symbol("Pod"), pod.meta.name, Symbol(pod.meta.uid), true}};
            claim->location = pod.location;
            m_world.put(std::move(claim));
        }
    }

    void deleteClaims(const Pod& pod) {
        for (const PodVolume& volume : pod.spec.volumes) {
            if (!volume.claimTemplate)
                continue;
            const ClaimPtr claim = volumes::findClaim(m_world.cluster(), pod.meta.ns, claimNameOf(pod, volume));
            if (claim && isMadeFor(*claim, pod))
                m_world.remove(claim->ref());
        }
    }

    World& m_world;
};

} // namespace

std::unique_ptr<Controller> makeEphemeralVolumeController(World& world) {
    return std::make_unique<EphemeralVolumeController>(world);
}

} // namespace schedlab
