#include "core/simulation/controllers/workloads/replica_shares.h"

#include <algorithm>
#include <cmath>

namespace schedlab {

ReplicaShares::ReplicaShares(const Deployment& deployment, std::int64_t wanted)
    : m_recreates(deployment.recreate), m_wanted(wanted) {
    if (m_recreates)
        return;
    m_surge = scaled(deployment.maxSurge, deployment.replicas, true);
    m_unavailable = scaled(deployment.maxUnavailable, deployment.replicas, false);
    if (m_surge == 0 && m_unavailable == 0)
        m_unavailable = 1;
    m_unavailable = std::min(m_unavailable, wanted);
}

std::int64_t ReplicaShares::sumOf(std::int64_t ReplicaShare::* count) const {
    std::int64_t sum = 0;
    for (const ReplicaShare& share : all)
        sum += share.*count;
    return sum;
}

void ReplicaShares::resize(ReplicaShare& share, std::int64_t replicas) const {
    share.replicas = replicas;
    share.sizedFor = m_wanted;
    share.sizedForWithSurge = m_wanted + m_surge;
}

bool ReplicaShares::wasScaled() const {
    return std::ranges::any_of(all, [this](const ReplicaShare& share) {
        return share.replicas > 0 && share.sizedFor > 0 && share.sizedFor != m_wanted;
    });
}

void ReplicaShares::scale() {
    std::vector<ReplicaShare*> active;
    for (ReplicaShare& share : all)
        if (share.replicas > 0)
            active.push_back(&share);
    ReplicaShare* const latest = current ? &all[*current] : nullptr;
    if (active.size() == 1) {
        resize(*active.front(), m_wanted);
    } else if (active.empty()) {
        if (!all.empty() && m_wanted > 0)
            resize(latest ? *latest : all.back(), m_wanted);
    } else if (latest && latest->replicas == m_wanted && latest->sizedFor == m_wanted &&
               latest->available == m_wanted) {
        for (ReplicaShare* share : active)
            resize(*share, share == latest ? m_wanted : 0);
    } else if (!m_recreates) {
        scaleInProportion(std::move(active));
    }
}

/// The largest go first and take what rounding leaves over; among equals the newer grows and the older shrinks.
void ReplicaShares::scaleInProportion(std::vector<ReplicaShare*> active) {
    const std::int64_t before = sumOf(&ReplicaShare::replicas);
    const std::int64_t after = m_wanted > 0 ? m_wanted + m_surge : 0;
    const bool grows = after > before;
    if (grows)
        std::ranges::reverse(active);
    std::ranges::stable_sort(active, std::greater(), &ReplicaShare::replicas);
    std::int64_t left = after - before;
    for (ReplicaShare* share : active) {
        const std::int64_t whole = share->sizedForWithSurge > 0 ? share->sizedForWithSurge : before;
        const std::int64_t fair =
            std::llround(static_cast<double>(share->replicas * after) / static_cast<double>(whole)) - share->replicas;
        const std::int64_t step = grows ? std::min(fair, left) : std::max(fair, left);
        resize(*share, share->replicas + (left == 0 ? 0 : step));
        left -= left == 0 ? 0 : step;
    }
    active.front()->replicas = std::max<std::int64_t>(0, active.front()->replicas + left);
}

void ReplicaShares::roll() {
    ReplicaShare& latest = all[*current];
    const std::int64_t room = std::max<std::int64_t>(0, m_wanted + m_surge - sumOf(&ReplicaShare::replicas));
    if (const std::int64_t grown = std::min(m_wanted, latest.replicas + room); grown != latest.replicas)
        resize(latest, grown);
    else
        shrinkOld();
}

void ReplicaShares::shrinkOld() {
    const ReplicaShare& latest = all[*current];
    const std::int64_t mustStay = m_wanted - m_unavailable;
    const std::int64_t mayGo = sumOf(&ReplicaShare::replicas) - mustStay - (latest.replicas - latest.available);
    if (mayGo <= 0)
        return;
    const auto cutOldestFirst = [&](std::int64_t count, bool availableToo) {
        for (ReplicaShare& share : all) {
            const std::int64_t cut = std::min(count, share.replicas - (availableToo ? 0 : share.available));
            if (&share != &latest && cut > 0) {
                resize(share, share.replicas - cut);
                count -= cut;
            }
        }
    };
    cutOldestFirst(mayGo, false);
    cutOldestFirst(sumOf(&ReplicaShare::available) - mustStay, true);
}

void ReplicaShares::fitSum() {
    ReplicaShare& latest = current ? all[*current] : all.back();
    latest.replicas += std::max<std::int64_t>(0, m_wanted - sumOf(&ReplicaShare::replicas));
    const bool isMidway = std::ranges::count_if(all, [](const ReplicaShare& share) { return share.replicas > 0; }) > 1;
    std::int64_t excess = sumOf(&ReplicaShare::replicas) - m_wanted - (isMidway && m_wanted > 0 ? m_surge : 0);
    for (ReplicaShare& share : all) {
        const std::int64_t cut = std::clamp<std::int64_t>(excess, 0, share.replicas);
        share.replicas -= cut;
        excess -= cut;
    }
}

} // namespace schedlab
