#include "core/simulation/devices/resource_claim_controller.h"

#include "core/api/decode/decoders.h"
#include "core/simulation/pod_facts.h"

#include <algorithm>

namespace schedlab {
namespace {

bool isLivePod(const PodRecord& record) {
    return record.info && record.stage != PodStage::Finished;
}

/// A pod written by hand has no uid, so a reservation written for it goes by name.
bool isReservationOf(const ClaimConsumer& consumer, const Pod& pod) {
    return consumer.isPod && consumer.name == pod.meta.name && (pod.meta.uid.empty() || consumer.uid == pod.meta.uid);
}

} // namespace

void ResourceClaimController::start() {
    for (const ResourceClaim* claim : m_world.cluster().all<ResourceClaim>())
        noteExtendedClaim(*claim);
    for (const PodIndex index : unusualPods(m_world.cluster()))
        makeClaims(index);
}

void ResourceClaimController::podChanged(const PodChange& change) {
    if (!change.before.info)
        makeClaims(change.pod);
    else if (isLivePod(change.before) && !isLivePod(change.after))
        release(*change.before.info->pod);
}

void ResourceClaimController::objectChanged(const ObjectChange& change) {
    if (objectCast<ResourceClaimTemplate>(change.after.get()))
        for (const PodIndex index : std::exchange(m_waiting, {}))
            makeClaims(index);
    if (const auto* claim = objectCast<ResourceClaim>(change.after.get()))
        noteExtendedClaim(*claim);
}

void ResourceClaimController::noteExtendedClaim(const ResourceClaim& claim) {
    if (const OwnerReference* owner = claim.meta.controller(); owner && claim.isForExtendedResources)
        m_extendedClaims[pairKey(claim.meta.ns, owner->name)] = claim.meta.name;
}

void ResourceClaimController::makeClaims(PodIndex index) {
    const PodRecord& record = m_world.cluster().pod(index);
    if (!isLivePod(record) || record.info->pod->spec.resourceClaims.empty() || record.info->isTerminating())
        return;
    const PodPtr pod = record.info->pod;
    if (record.stage == PodStage::Bound)
        reserveForBoundPod(*pod);
    SymbolMap<Symbol> statuses = pod->status.resourceClaimStatuses;
    for (const PodResourceClaim& entry : pod->spec.resourceClaims) {
        const Symbol* made = statuses.find(entry.name);
        const auto* claim = made ? m_world.cluster().find<ResourceClaim>(pod->meta.ns, *made) : nullptr;
        if (!entry.resourceClaimName.empty() || (made && made->empty()) || (claim && claim->isOwnedBy(*pod)))
            continue;
        if (const auto* source =
                m_world.cluster().find<ResourceClaimTemplate>(pod->meta.ns, entry.resourceClaimTemplateName))
            statuses[entry.name] = makeClaim(*pod, entry, *source);
        else
            m_waiting.insert(index);
    }
    if (statuses == pod->status.resourceClaimStatuses)
        return;
    auto updated = std::make_shared<Pod>(*pod);
    updated->status.resourceClaimStatuses = std::move(statuses);
    m_world.updatePod(index, std::move(updated));
}

Symbol ResourceClaimController::makeClaim(const Pod& pod, const PodResourceClaim& entry,
                                          const ResourceClaimTemplate& source) {
    auto claim = std::make_shared<ResourceClaim>();
    claim->meta.ns = pod.meta.ns;
    do
        claim->meta.name = generatedName(fmt::format("{}-{}-", pod.meta.name, entry.name), m_claimsMade++);
    while (m_world.cluster().find(claim->ref()));
    claim->meta.labels = source.claimLabels;
    claim->meta.owners = {{Symbol("v1"), Symbol("Pod"), pod.meta.name, Symbol(pod.meta.uid), true}};
    claim->location = source.location;
    claim->spec = source.spec;
    m_world.put(claim);
    return claim->meta.name;
}

/// A pod that was given its node by hand never met the scheduler, which would have done this.
void ResourceClaimController::reserveForBoundPod(const Pod& pod) {
    for (const PodResourceClaim& entry : pod.spec.resourceClaims) {
        const auto* claim = m_world.cluster().find<ResourceClaim>(pod.meta.ns, resourceClaimNameOf(pod, entry));
        const auto isThisPod = [&](const ClaimConsumer& consumer) { return isReservationOf(consumer, pod); };
        if (!claim || !claim->allocation || claim->isAllocationPending ||
            std::ranges::any_of(claim->reservedFor, isThisPod))
            continue;
        auto reserved = std::make_shared<ResourceClaim>(*claim);
        reserved->reservedFor.push_back(ClaimConsumer::of(pod));
        m_world.put(std::move(reserved));
    }
}

void ResourceClaimController::release(const Pod& pod) {
    if (const auto made = m_extendedClaims.extract(pairKey(pod.meta.ns, pod.meta.name)))
        if (const auto* claim = m_world.cluster().find<ResourceClaim>(pod.meta.ns, made.mapped());
            claim && claim->isOwnedBy(pod))
            m_world.remove(claim->ref());
    for (const PodResourceClaim& entry : pod.spec.resourceClaims) {
        const auto* claim = m_world.cluster().find<ResourceClaim>(pod.meta.ns, resourceClaimNameOf(pod, entry));
        if (!claim)
            continue;
        auto released = std::make_shared<ResourceClaim>(*claim);
        if (std::erase_if(released->reservedFor,
                          [&](const ClaimConsumer& user) { return isReservationOf(user, pod); })) {
            if (released->reservedFor.empty())
                released->allocation.reset();
            m_world.put(released);
        }
        if (released->reservedFor.empty() && released->isOwnedBy(pod))
            m_world.remove(released->ref());
    }
}

} // namespace schedlab
