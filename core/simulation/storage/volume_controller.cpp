#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"
#include "core/simulation/storage/storage_controllers.h"

#include <unordered_set>

namespace schedlab {
namespace {

using namespace volumes;

/// Of several defaults, the newest; one that no API server has stored yet counts as newer than any.
const StorageClass* findDefaultClass(const Cluster& cluster) {
    const auto madeAt = [](const StorageClass* made) {
        return made->meta.creationTimestamp.value_or(Timestamp::max());
    };
    const StorageClass* newest = nullptr;
    for (const StorageClass* storageClass : cluster.all<StorageClass>())
        if (storageClass->isDefault() && (!newest || madeAt(storageClass) > madeAt(newest)))
            newest = storageClass;
    return newest;
}

class VolumeController final : public Controller {
public:
    explicit VolumeController(World& world) : m_world(world), m_cluster(world.cluster()) {}

    void start() override {
        for (const PersistentVolume* volume : m_cluster.all<PersistentVolume>())
            syncPhase(*volume);
        syncAllClaims();
    }

    void objectChanged(const ObjectChange& change) override {
        const ObjectMeta& meta = change.object().meta;
        if (change.object().kind == Kind::StorageClass)
            syncAllClaims();
        else if (const auto* claim = objectCast<PersistentVolumeClaim>(&change.object()); claim && !change.after)
            releaseVolumeOf(*claim);
        else if (claim)
            syncClaim(meta.ns, meta.name);
        else if (const auto* volume = objectCast<PersistentVolume>(&change.object()))
            volumeChanged(*volume);
    }

    Restorer save() override { return restorerOf(*this); }

private:
    using ClaimName = std::pair<Symbol, Symbol>;

    /// Claims that found no volume, in the order in which they first looked.
    struct Waiting {
        std::vector<ClaimName> claims;
        std::unordered_set<std::uint64_t> keys;
    };

    void syncAllClaims() {
        const StorageClass* defaultClass = findDefaultClass(m_cluster);
        m_defaultClass = defaultClass ? defaultClass->meta.name : Symbol();
        std::vector<ClaimName> names;
        for (const PersistentVolumeClaim* claim : m_cluster.all<PersistentVolumeClaim>())
            names.emplace_back(claim->meta.ns, claim->meta.name);
        for (const auto& [ns, name] : names)
            syncClaim(ns, name);
    }

    void volumeChanged(const PersistentVolume& changed) {
        const Symbol name = changed.meta.name;
        if (const auto* volume = m_cluster.find<PersistentVolume>(name))
            syncPhase(*volume);
        if (changed.claimRef && !changed.assumed)
            syncClaim(changed.claimRef->ns, changed.claimRef->name);
        retry(m_waitingForVolume, name);
        if (const auto* volume = m_cluster.find<PersistentVolume>(name); volume && !volume->claimRef)
            offer(name, volume->className());
    }

    void retry(std::unordered_map<Symbol, Waiting>& lists, Symbol key) {
        if (const auto list = lists.extract(key))
            for (const auto& [ns, name] : list.mapped().claims)
                syncClaim(ns, name);
    }

    void offer(Symbol volumeName, Symbol className) {
        const auto waiting = m_waitingForClass.find(className);
        const auto* volume = m_cluster.find<PersistentVolume>(volumeName);
        if (waiting != m_waitingForClass.end() &&
            std::ranges::any_of(waiting->second.claims, [&](const ClaimName& name) {
                const ClaimPtr claim = findClaim(m_cluster, name.first, name.second);
                return claim && mismatch(*volume, *claim) == Mismatch::None;
            }))
            retry(m_waitingForClass, className);
    }

    static void wait(Waiting& waiting, const PersistentVolumeClaim& claim) {
        if (waiting.keys.insert(pairKey(claim.meta.ns, claim.meta.name)).second)
            waiting.claims.emplace_back(claim.meta.ns, claim.meta.name);
    }

    void syncPhase(const PersistentVolume& volume) {
        if (volume.assumed)
            return;
        const ClaimPtr claim =
            volume.claimRef ? findClaim(m_cluster, volume.claimRef->ns, volume.claimRef->name) : nullptr;
        const bool isWanted = claim && volume.isPromisedTo(*claim);
        const bool isBoundElsewhere = isWanted && claim->isFullyBound() && claim->volumeName != volume.meta.name;
        if (isBoundElsewhere && volume.meta.annotations.contains(annotations::boundByController))
            setFree(volume);
        else if (!volume.claimRef || (volume.claimRef->uid.empty() && volume.phase != VolumePhase::Bound))
            setPhase(volume, VolumePhase::Available);
        else if (!isWanted && volume.phase != VolumePhase::Failed)
            setPhase(volume, VolumePhase::Released);
    }

    void setPhase(const PersistentVolume& volume, VolumePhase phase) {
        if (volume.phase == phase)
            return;
        auto copy = std::make_shared<PersistentVolume>(volume);
        copy->phase = phase;
        // A claim from a manifest has no uid to tell it from a later one of the same name.
        if (phase == VolumePhase::Released && copy->claimRef->uid.empty())
            copy->claimRef->uid = "deleted";
        m_world.put(std::move(copy));
    }

    void setFree(const PersistentVolume& volume) {
        auto copy = std::make_shared<PersistentVolume>(volume);
        copy->claimRef.reset();
        copy->meta.annotations.erase(annotations::boundByController);
        copy->phase = VolumePhase::Available;
        m_world.put(std::move(copy));
    }

    void releaseVolumeOf(const PersistentVolumeClaim& claim) {
        const auto* volume = m_cluster.find<PersistentVolume>(claim.volumeName);
        if (!volume || !claim.isFullyBound() || !volume->isPromisedTo(claim))
            return;
        if (volume->reclaimPolicy == ReclaimPolicy::Delete)
            m_world.remove(volume->ref());
        else if (volume->reclaimPolicy == ReclaimPolicy::Recycle)
            setFree(*volume);
        else
            setPhase(*volume, VolumePhase::Released);
    }

    void syncClaim(Symbol ns, Symbol name) {
        const ClaimPtr claim = findClaim(m_cluster, ns, name);
        if (!claim)
            return;
        const bool lacksClass = !claim->storageClassName && !m_defaultClass.empty() &&
                                !claim->meta.annotations.contains(annotations::betaStorageClass);
        if (claim->meta.annotations.contains(annotations::bindCompleted))
            syncBoundClaim(*claim);
        else if (lacksClass && (claim->meta.uid.empty() || claim->volumeName.empty()))
            giveDefaultClass(*claim);
        else if (claim->volumeName.empty())
            findVolumeFor(*claim);
        else
            takeNamedVolume(*claim);
    }

    void giveDefaultClass(const PersistentVolumeClaim& claim) {
        auto copy = std::make_shared<PersistentVolumeClaim>(claim);
        copy->storageClassName = m_defaultClass;
        m_world.put(copy);
        syncClaim(copy->meta.ns, copy->meta.name);
    }

    void findVolumeFor(const PersistentVolumeClaim& claim) {
        const bool isDelayed = waitsForFirstConsumer(claim, m_cluster);
        if (const PersistentVolume* volume = matchAnywhere(claim, m_cluster.index<StorageIndex>(), isDelayed))
            bind(*volume, claim);
        else if (!isDelayed)
            wait(m_waitingForClass[claim.className()], claim);
    }

    void takeNamedVolume(const PersistentVolumeClaim& claim) {
        const auto* volume = m_cluster.find<PersistentVolume>(claim.volumeName);
        const Mismatch found = volume ? mismatch(*volume, claim) : Mismatch::Taken;
        // A pair that name each other are bound without any test, and a named volume need not match the selector.
        if (volume && (volume->isPromisedTo(claim) || found == Mismatch::None || found == Mismatch::Selector))
            bind(*volume, claim);
        else
            wait(m_waitingForVolume[claim.volumeName], claim);
    }

    void syncBoundClaim(const PersistentVolumeClaim& claim) {
        const auto* volume = m_cluster.find<PersistentVolume>(claim.volumeName);
        if (volume && (!volume->claimRef || volume->isPromisedTo(claim))) {
            bind(*volume, claim);
            return;
        }
        wait(m_waitingForVolume[claim.volumeName], claim);
        if (claim.phase == ClaimPhase::Lost)
            return;
        m_world.report({Severity::Warning, claim.location, "spec.volumeName",
                        fmt::format("claim {} is bound to PersistentVolume {}, which {}; so the claim is Lost, and no "
                                    "new pod can use it",
                                    claim.meta.key(), claim.volumeName,
                                    volume ? "belongs to another claim" : "is not among the objects")});
        auto copy = std::make_shared<PersistentVolumeClaim>(claim);
        copy->phase = ClaimPhase::Lost;
        m_world.put(std::move(copy));
    }

    void bind(const PersistentVolume& volume, const PersistentVolumeClaim& claim) {
        static const Symbol yes{"yes"};
        const Symbol volumeName = volume.meta.name;
        if (volume.phase != VolumePhase::Bound || !volume.claimRef) {
            auto copy = std::make_shared<PersistentVolume>(volume);
            if (!volume.claimRef)
                copy->meta.annotations[annotations::boundByController] = yes;
            copy->claimRef = ClaimReference{claim.meta.ns, claim.meta.name, claim.meta.uid};
            copy->phase = VolumePhase::Bound;
            copy->assumed = false;
            m_world.put(std::move(copy));
        }
        if (claim.phase != ClaimPhase::Bound || !claim.isFullyBound()) {
            auto copy = std::make_shared<PersistentVolumeClaim>(claim);
            copy->volumeName = volumeName;
            copy->meta.annotations[annotations::bindCompleted] = yes;
            copy->phase = ClaimPhase::Bound;
            copy->assumed = false;
            m_world.put(std::move(copy));
        }
    }

    World& m_world;
    const Cluster& m_cluster;
    Symbol m_defaultClass;
    std::unordered_map<Symbol, Waiting> m_waitingForClass;
    std::unordered_map<Symbol, Waiting> m_waitingForVolume;
};

} // namespace

std::unique_ptr<Controller> makeVolumeController(World& world) {
    return std::make_unique<VolumeController>(world);
}

} // namespace schedlab
