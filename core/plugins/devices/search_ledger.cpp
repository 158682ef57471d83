#include "core/plugins/devices/search_ledger.h"

#include "core/base/behaviour.h"

#include <algorithm>

namespace schedlab {

SearchLedger::SearchLedger(const AllocationProblem& problem, std::vector<DevicePick>& picks)
    : m_problem(problem), m_release(problem.index->release()), m_picks(picks) {}

bool SearchLedger::isFree(const DevicePick& wanted) const {
    const bool isAdmin = wanted.choice->adminAccess;
    if (!isAdmin && m_problem.index->isTaken(*wanted.device))
        return false;
    return wanted.device->isShared || std::ranges::none_of(m_picks, [&](const DevicePick& pick) {
               if (pick.device != wanted.device)
                   return false;
               if (!m_release.has(Behaviour::AdminAccessOncePerClaim))
                   return !isAdmin && !pick.choice->adminAccess;
               return !isAdmin || pick.request->claim == wanted.request->claim;
           });
}

std::optional<ResourceList> SearchLedger::roomFor(const ResolvedChoice& choice, const PooledDevice& device) const {
    if (!device.isShared && choice.capacity.empty() && !m_problem.index->hasShares(device))
        return ResourceList();
    std::optional<ResourceList> share = shareOf(*device.device, choice.capacity);
    ResourceList consumed = m_problem.index->use(device).consumed;
    for (const DevicePick& pick : m_picks)
        if (pick.device == &device && device.isShared)
            for (const auto& [name, amount] : pick.share)
                consumed[name] = consumed.get(name) + amount;
    if (share && !exhaustedCapacity(*device.device, *share, consumed).empty())
        share.reset();
    return share;
}

CounterLedger& SearchLedger::countersOf(const DevicePick& pick) {
    const auto found = std::ranges::find_if(
        m_counters, [&](const CounterLedger& each) { return each.covers(*pick.pool, *pick.device); });
    return found != m_counters.end() ? *found : m_counters.emplace_back(*pick.pool, *pick.device, *m_problem.index);
}

bool SearchLedger::isInUse(const PooledDevice& device) const {
    return m_problem.index->hasShares(device) || std::ranges::count(m_picks, &device, &DevicePick::device) > 0;
}

bool SearchLedger::meets(std::size_t constraint, const DevicePick& wanted) {
    const DeviceConstraint& rule = *m_problem.constraints[constraint];
    const DeviceAttribute* value = wanted.device->device->attributes.find(rule.attribute);
    if (!value)
        return false;
    if (!rule.isDistinct) {
        const auto first = std::ranges::find_if(m_picks, [&](const DevicePick& pick) {
            return std::ranges::count(pick.choice->constraints, constraint) > 0;
        });
        return first == m_picks.end() || *value == *first->device->device->attributes.find(rule.attribute);
    }
    const bool isByValue = m_release.has(Behaviour::DistinctAttributeByValue);
    if (std::ranges::any_of(m_held, [&](const Held& held) {
            return held.constraint == constraint && (isByValue ? *held.value == *value : held.value == value);
        }))
        return false;
    if (!m_release.has(Behaviour::DistinctAttributeWithinRequest))
        forget(constraint, wanted.request);
    m_held.push_back({constraint, wanted.request, value});
    return true;
}

void SearchLedger::forget(std::size_t constraint, const ResolvedRequest* request) {
    const auto last = std::find_if(m_held.rbegin(), m_held.rend(), [&](const Held& held) {
        return held.constraint == constraint && held.request == request;
    });
    if (last != m_held.rend())
        m_held.erase(std::next(last).base());
}

SearchLedger::Verdict SearchLedger::check(const DevicePick& pick, std::size_t ordinal) {
    if (pick.choice->blockingTaint(*pick.device))
        return Verdict::Unavailable;
    const std::vector<std::size_t>& constraints = pick.choice->constraints;
    for (std::size_t position = 0; position < constraints.size(); ++position) {
        if (meets(constraints[position], pick))
            continue;
        for (const std::size_t met : std::span(constraints).first(position))
            forget(met, pick.request);
        return Verdict::BreaksConstraint;
    }
    if (!m_release.has(Behaviour::DRAConsumableCapacity))
        return Verdict::Added;
    const std::vector<Device>& neighbours = pick.device->slice->devices;
    const bool checksNeighbour = !m_release.has(Behaviour::CapacityOfOwnDeviceOnly) && ordinal < neighbours.size();
    const PooledDevice& checked =
        checksNeighbour ? *(pick.device + (&neighbours[ordinal] - pick.device->device)) : *pick.device;
    return roomFor(*pick.choice, checked) ? Verdict::Added : Verdict::Unavailable;
}

SearchLedger::Verdict SearchLedger::add(DevicePick pick, std::size_t ordinal) {
    const PooledDevice& device = *pick.device;
    const bool drawsCounters =
        device.hasCounters && !(device.isShared && m_release.has(Behaviour::SharesDrawCountersOnce) && isInUse(device));
    if (drawsCounters && !countersOf(pick).draw(*device.device))
        return Verdict::Unavailable;
    const Verdict verdict = check(pick, ordinal);
    if (verdict == Verdict::Added) {
        constexpr std::size_t usualPicks = 8;
        m_picks.reserve(usualPicks);
        m_picks.push_back(std::move(pick));
        if (drawsCounters)
            m_drewCounters.push_back(m_picks.size());
    } else if (drawsCounters && m_release.has(Behaviour::CountersGivenBack)) {
        countersOf(pick).giveBack(*device.device);
    }
    return verdict;
}

void SearchLedger::removeLast() {
    const DevicePick& pick = m_picks.back();
    for (const std::size_t constraint : pick.choice->constraints)
        forget(constraint, pick.request);
    if (!m_drewCounters.empty() && m_drewCounters.back() == m_picks.size()) {
        if (!pick.device->isShared || m_release.has(Behaviour::CountersGivenBack))
            countersOf(pick).giveBack(*pick.device->device);
        m_drewCounters.pop_back();
    }
    m_picks.pop_back();
}

} // namespace schedlab
