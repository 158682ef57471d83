#include "core/plugins/volumes/volume_reservation.h"

#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"

namespace schedlab::volumes {
namespace {

template <typename T, typename Edit>
void putEdited(World& world, const T& object, Edit edit) {
    auto copy = std::make_shared<T>(object);
    edit(*copy);
    world.put(std::move(copy));
}

/// Upstream's words for what has gone wrong with a claim since PreBind began; empty when nothing has.
std::string bindingProblem(const PersistentVolumeClaim& claim, Symbol chosenVolume, const Node& node,
                           const Cluster& cluster) {
    const bool isProvisioned = chosenVolume.empty();
    if (isProvisioned && claim.meta.annotations.get(annotations::selectedNode) != node.meta.name)
        return fmt::format(R"(provisioning failed for PVC "{}")", claim.meta.name);
    const auto* volume = cluster.find<PersistentVolume>(isProvisioned ? claim.volumeName : chosenVolume);
    if (!volume)
        return isProvisioned
                   ? ""
                   : fmt::format(R"(failed to check binding: could not find v1.PersistentVolume "{}")", chosenVolume);
    if (!reaches(node.meta.labels, VolumeReach(*volume).affinityOn(cluster.index<StorageIndex>(), node.meta.name)))
        return fmt::format(R"(pv "{}" node affinity doesn't match node "{}": no matching NodeSelectorTerms)",
                           volume->meta.name, node.meta.name);
    return volume->isPromisedTo(claim) ? "" : fmt::format(R"(ClaimRef got reset for pv "{}")", volume->meta.name);
}

Status bindingError(std::string_view problem) {
    return Status::error(fmt::format("binding volumes: {}", problem));
}

} // namespace

VolumeReservation::VolumeReservation(const PodClaims& claims, const VolumePlan& plan) {
    for (std::size_t index = 0; index < plan.volumes.size(); ++index)
        m_entries.push_back(
            {claims.waiting[index].claim, plan.volumes[index] ? plan.volumes[index]->meta.name : Symbol()});
}

void VolumeReservation::assume(BindingCycle& binding) const {
    World& world = binding.world();
    const Symbol node = binding.node().name;
    for (const Entry& entry : m_entries) {
        const PersistentVolumeClaim& claim = *entry.claim;
        if (entry.volume.empty()) {
            binding.note(fmt::format("Claim {} is to get a new volume of {} for node {}", claim.meta.name,
                                     claim.request.toString(), node));
            if (!claim.meta.annotations.contains(annotations::selectedNode))
                putEdited(world, claim, [node](PersistentVolumeClaim& copy) {
                    copy.meta.annotations[annotations::selectedNode] = node;
                    copy.assumed = true;
                });
            continue;
        }
        const auto& volume = *world.cluster().find<PersistentVolume>(entry.volume);
        binding.note(
            fmt::format("Claim {} gets volume {} ({})", claim.meta.name, entry.volume, volume.capacity.toString()));
        if (!volume.claimRef)
            putEdited(world, volume, [&claim](PersistentVolume& copy) {
                copy.claimRef = ClaimReference{claim.meta.ns, claim.meta.name, claim.meta.uid};
                copy.meta.annotations[annotations::boundByController] = Symbol("yes");
                copy.assumed = true;
            });
    }
}

void VolumeReservation::forget(BindingCycle& binding) const {
    World& world = binding.world();
    for (const auto& [wanted, volumeName] : m_entries) {
        const auto* volume = world.cluster().find<PersistentVolume>(volumeName);
        const ClaimPtr claim = findClaim(world.cluster(), wanted->meta.ns, wanted->meta.name);
        if (volume && volume->assumed && volume->isPromisedTo(*wanted)) {
            binding.note(fmt::format("Volume {} is no longer kept for claim {}", volumeName, wanted->meta.name));
            putEdited(world, *volume, [](PersistentVolume& copy) {
                copy.claimRef.reset();
                copy.meta.annotations.erase(annotations::boundByController);
                copy.assumed = false;
            });
        } else if (volumeName.empty() && claim && claim->assumed) {
            binding.note(fmt::format("Claim {} is no longer tied to node {}", claim->meta.name, binding.node().name));
            putEdited(world, *claim, [](PersistentVolumeClaim& copy) {
                copy.meta.annotations.erase(annotations::selectedNode);
                copy.assumed = false;
            });
        } else {
            binding.note(fmt::format("What PreBind wrote for claim {} is not taken back", wanted->meta.name));
        }
    }
}

Status VolumeReservation::publish(BindingCycle& binding) const {
    World& world = binding.world();
    const auto confirm = [&world](const auto* object) {
        const bool wasAssumed = object && object->assumed;
        if (wasAssumed)
            putEdited(world, *object, [](auto& copy) { copy.assumed = false; });
        return wasAssumed;
    };
    for (const auto& [claim, volume] : m_entries)
        if (!volume.empty()) {
            binding.note(
                fmt::format("Asks the volume controller to bind claim {} to volume {}", claim->meta.name, volume));
            confirm(world.cluster().find<PersistentVolume>(volume));
        }
    std::vector<ClaimPtr> written;
    for (const auto& [claim, volume] : m_entries) {
        if (!volume.empty())
            continue;
        // A pod that mounts one claim twice has it written twice, the second time from a stale copy.
        if (std::ranges::find(written, claim) != written.end())
            return Status::error(
                fmt::format(R"(Operation cannot be fulfilled on persistentvolumeclaims "{}": the object has )"
                            "been modified; please apply your changes to the latest version and try again",
                            claim->meta.name));
        binding.note(fmt::format("Asks the provisioner of class {} for a volume for claim {}", claim->className(),
                                 claim->meta.name));
        if (confirm(findClaim(world.cluster(), claim->meta.ns, claim->meta.name).get()))
            written.push_back(claim);
    }
    return Status::success();
}

std::optional<Status> VolumeReservation::progress(BindingCycle& binding) const {
    const Cluster& cluster = binding.world().cluster();
    const NodeInfo& node = binding.node();
    if (!node.node)
        return bindingError(fmt::format(R"(failed to get node "{}": {})", node.name, notFound("node", node.name)));
    std::vector<ClaimPtr> bound;
    for (const auto& [wanted, volume] : m_entries) {
        ClaimPtr claim = findClaim(cluster, wanted->meta.ns, wanted->meta.name);
        if (!claim)
            return bindingError(fmt::format(R"(failed to check {}: could not find v1.PersistentVolumeClaim "{}")",
                                            volume.empty() ? "provisioning pvc" : "binding", wanted->meta.key()));
        if (const std::string problem = bindingProblem(*claim, volume, *node.node, cluster); !problem.empty())
            return bindingError(problem);
        if (!claim->isFullyBound())
            return std::nullopt;
        bound.push_back(std::move(claim));
    }
    for (const ClaimPtr& claim : bound)
        binding.note(fmt::format("Claim {} is bound to volume {}", claim->meta.name, claim->volumeName));
    return Status::success();
}

} // namespace schedlab::volumes
