#include "core/plugins/devices/allocator.h"

#include "core/base/behaviour.h"
#include "core/plugins/devices/search_ledger.h"

#include <algorithm>

namespace schedlab {
namespace {

using SearchOutcome = AllocationResult::Outcome;

/// Each device picked is one more level of recursion.
constexpr std::size_t deepestSearch = 2000;

class DeviceSearch {
public:
    DeviceSearch(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit)
        : m_problem(problem),
          m_release(problem.index->release()),
          m_node(node),
          m_pools(problem.index->devicesOf(node.index).pools),
          m_stepLimit(stepLimit),
          m_ledger(problem, m_result.picks) {}

    AllocationResult run() && {
        const bool isOver = !checkSizes() || fillRequest(0);
        if (!isOver && m_release.has(Behaviour::WholeDevicePools) &&
            std::ranges::any_of(m_pools, [](const DevicePool* pool) { return !pool->flaw.empty(); }))
            end(SearchOutcome::InvalidPools);
        return std::move(m_result);
    }

private:
    /// A device's place among those of the node.
    struct Place {
        std::size_t pool = 0;
        std::size_t slice = 0;
        std::size_t device = 0;
    };

    /// The methods that search return true when the search is over, for whatever reason.
    bool end(SearchOutcome outcome) {
        m_result.outcome = outcome;
        return true;
    }
    bool fail(std::string message, const DevicePick& culprit = {}) {
        m_result.error = std::move(message);
        m_result.culprit = culprit;
        return end(SearchOutcome::Error);
    }
    bool failRequest(const DevicePick& culprit, std::string_view what) {
        return fail(
            fmt::format("claim {}, request {}: {}", culprit.choice->claim->meta.key(),
                        culprit.choice->choice->name.str().substr(culprit.choice->choice->name.str().find('/') + 1),
                        what),
            culprit);
    }

    /// Lists what each All stands for, and refuses a claim that cannot stay within the API's limit.
    bool checkSizes() {
        std::int64_t total = 0;
        for (std::size_t position = 0; position < m_problem.requests.size(); ++position) {
            const ResolvedRequest& request = m_problem.requests[position];
            std::int64_t fewest = std::numeric_limits<std::int32_t>::max();
            for (const ResolvedChoice& choice : request.choices) {
                if (!choice.choice->count && listAll(request, choice))
                    return false;
                fewest = std::min(fewest, countOf(choice));
            }
            total += m_problem.isNeeded(request, m_node) ? fewest : 0;
            if (position + 1 < m_problem.requests.size() && m_problem.requests[position + 1].claim == request.claim)
                continue;
            if (total > maxDevicesPerClaim)
                return !fail(fmt::format("claim {}: number of requested devices {} exceeds the claim limit of {}",
                                         m_problem.claims[request.claim]->meta.key(), total, maxDevicesPerClaim));
            total = 0;
        }
        return true;
    }

    bool listAll(const ResolvedRequest& request, const ResolvedChoice& choice) {
        for (const DevicePool* pool : m_pools) {
            if (pool->isIncomplete || !pool->flaw.empty())
                return failRequest({&request, &choice},
                                   fmt::format("asks for all devices, but resource pool {}/{} is currently {}",
                                               pool->driver, pool->name,
                                               pool->isIncomplete ? "being updated" : "invalid"));
            for (const PooledSlice* slice : pool->slices) {
                for (const PooledDevice& device : slice->devices) {
                    const SelectorVerdict verdict = m_problem.match(choice, device).verdict;
                    if (verdict == SelectorVerdict::Fails)
                        return fail(m_problem.selectorError(choice, device), {&request, &choice, &device});
                    if (verdict == SelectorVerdict::Matches && device.isUsableOn(m_node.node->meta) &&
                        (m_release.has(Behaviour::AllDevicesNeedCapacity) ? shareOf(*device.device, choice.capacity)
                                                                          : m_ledger.roomFor(choice, device)))
                        m_all.push_back({&request, &choice, &device, pool});
                }
            }
        }
        return false;
    }

    std::int64_t countOf(const ResolvedChoice& choice) const {
        return choice.choice->count ? *choice.choice->count : std::ranges::count(m_all, &choice, &DevicePick::choice);
    }

    bool fillRequest(std::size_t position) {
        if (position == m_problem.requests.size())
            return end(SearchOutcome::Found);
        if (m_result.picks.size() > deepestSearch)
            return end(SearchOutcome::TimedOut);
        const ResolvedRequest& request = m_problem.requests[position];
        if (!m_problem.isNeeded(request, m_node))
            return fillRequest(position + 1);
        const auto picked = std::ranges::count(m_result.picks, request.claim,
                                               [](const DevicePick& pick) { return pick.request->claim; });
        for (const ResolvedChoice& choice : request.choices) {
            const std::int64_t count = countOf(choice);
            if ((count == 0 && m_release.has(Behaviour::AllDevicesNeedsOne)) || count > maxDevicesPerClaim - picked)
                continue;
            if (choice.choice->count ? pickSome(position, choice, count, Place()) : pickAll(position, choice))
                return true;
        }
        return false;
    }

    bool pickAll(std::size_t position, const ResolvedChoice& choice) {
        const std::size_t before = m_result.picks.size();
        auto verdict = SearchLedger::Verdict::Added;
        for (DevicePick pick : m_all) {
            if (pick.choice != &choice)
                continue;
            if (++m_steps > m_stepLimit)
                return end(SearchOutcome::TimedOut);
            if (pick.device->isShared)
                pick.share = shareOf(*pick.device->device, choice.capacity).value_or(ResourceList());
            verdict = m_ledger.isFree(pick) ? m_ledger.add(pick, m_result.picks.size() - before)
                                            : SearchLedger::Verdict::Unavailable;
            if (verdict == SearchLedger::Verdict::BreaksConstraint)
                return failRequest(pick,
                                   fmt::format("cannot add device {} because a claim constraint would not be satisfied",
                                               pick.device->fullName()));
            if (verdict == SearchLedger::Verdict::Unavailable)
                break;
        }
        if (verdict == SearchLedger::Verdict::Added ? fillRequest(position + 1)
                                                    : !m_release.has(Behaviour::AllDevicesBacktrack))
            return true;
        while (m_result.picks.size() > before)
            m_ledger.removeLast();
        return false;
    }

    bool pickSome(std::size_t position, const ResolvedChoice& choice, std::int64_t count, const Place& from) {
        if (count == 0)
            return fillRequest(position + 1);
        Place at = from;
        std::optional<std::uint32_t> unselectedModel;
        const std::size_t deadEndsBefore = m_deadEnds.size();
        for (; at.pool < m_pools.size(); at = {at.pool + 1}) {
            const DevicePool& pool = *m_pools[at.pool];
            if (pool.isPassedOver)
                continue;
            if (!pool.flaw.empty())
                return fail(fmt::format("pool {} is invalid: {}", pool.name, pool.flaw));
            for (; at.slice < pool.slices.size(); at = {at.pool, at.slice + 1}) {
                const std::vector<PooledDevice>& devices = pool.slices[at.slice]->devices;
                if (!choice.adminAccess && pool.slices[at.slice]->isAllTaken()) {
                    m_steps += devices.size() - at.device;
                    continue;
                }
                for (std::size_t next = at.device; next < devices.size(); ++next) {
                    if (++m_steps > m_stepLimit)
                        return end(SearchOutcome::TimedOut);
                    const PooledDevice& device = devices[next];
                    if (device.model == unselectedModel || (!choice.adminAccess && m_problem.index->isTaken(device)))
                        continue;
                    const SelectorVerdict verdict = m_problem.match(choice, device).verdict;
                    if (verdict == SelectorVerdict::Differs) {
                        unselectedModel = device.model;
                        continue;
                    }
                    DevicePick pick{&m_problem.requests[position], &choice, &device, &pool};
                    if (!m_ledger.isFree(pick))
                        continue;
                    if (verdict == SelectorVerdict::Fails)
                        return fail(m_problem.selectorError(choice, device), pick);
                    if (tryPick(std::move(pick), position, count, {at.pool, at.slice, next}, deadEndsBefore))
                        return true;
                }
            }
        }
        m_deadEnds.resize(deadEndsBefore);
        return m_steps > m_stepLimit && end(SearchOutcome::TimedOut);
    }

    /// For a device that is free and matches. The dead ends from `firstDeadEnd` on were tried in this same place.
    bool tryPick(DevicePick pick, std::size_t position, std::int64_t count, const Place& at, std::size_t firstDeadEnd) {
        const ResolvedChoice& choice = *pick.choice;
        const PooledDevice& device = *pick.device;
        if (!device.isUsableOn(m_node.node->meta))
            return false;
        std::optional<ResourceList> share = m_ledger.roomFor(choice, device);
        if (!share)
            return false;
        const bool isInOrder = m_release.has(Behaviour::DevicesPickedInOrder);
        for (const DeadEnd& tried : std::span(m_deadEnds).subspan(firstDeadEnd)) {
            if (areAlike(*tried.device, device)) {
                m_steps += isInOrder ? 0 : tried.steps;
                return false;
            }
        }
        if (device.isShared)
            pick.share = std::move(*share);
        if (m_ledger.add(std::move(pick), static_cast<std::size_t>(*choice.choice->count - count)) !=
            SearchLedger::Verdict::Added)
            return false;
        const std::uint64_t before = m_steps;
        if (pickSome(position, choice, count - 1, isInOrder ? Place{at.pool, at.slice, at.device + 1} : Place()))
            return true;
        m_ledger.removeLast();
        if (isInterchangeable(device))
            m_deadEnds.push_back({&device, m_steps - before});
        return false;
    }

    bool isInterchangeable(const PooledDevice& device) const {
        return !device.isShared && !device.hasCounters && !m_problem.index->hasShares(device);
    }

    /// Whether swapping two devices would make no difference to any request.
    bool areAlike(const PooledDevice& one, const PooledDevice& other) const {
        const auto isPicked = [&](const DevicePick& pick) { return pick.device == &one || pick.device == &other; };
        if (!isInterchangeable(other) || m_problem.index->isTaken(one) != m_problem.index->isTaken(other) ||
            one.taints != other.taints || std::ranges::any_of(m_result.picks, isPicked))
            return false;
        if (one.model == other.model)
            return true;
        for (const DeviceConstraint* constraint : m_problem.constraints) {
            const DeviceAttribute* value = one.device->attributes.find(constraint->attribute);
            const DeviceAttribute* otherValue = other.device->attributes.find(constraint->attribute);
            if (value && otherValue ? *value != *otherValue : value != otherValue)
                return false;
        }
        for (const ResolvedRequest& request : m_problem.requests)
            for (const ResolvedChoice& choice : request.choices)
                if (m_problem.match(choice, one).verdict != m_problem.match(choice, other).verdict ||
                    m_ledger.roomFor(choice, one).has_value() != m_ledger.roomFor(choice, other).has_value())
                    return false;
        return true;
    }

    struct DeadEnd {
        const PooledDevice* device = nullptr;
        std::uint64_t steps = 0;
    };

    const AllocationProblem& m_problem;
    const Release& m_release;
    const NodeInfo& m_node;
    const std::vector<const DevicePool*>& m_pools;
    const std::uint64_t m_stepLimit;
    std::uint64_t m_steps = 0;
    /// The devices of every choice that asks for All.
    std::vector<DevicePick> m_all;
    std::vector<DeadEnd> m_deadEnds;
    AllocationResult m_result;
    SearchLedger m_ledger;
};

void addMissing(std::vector<Requirement>& to, const std::vector<Requirement>& from) {
    for (const Requirement& requirement : from)
        if (std::ranges::find(to, requirement) == to.end())
            to.push_back(requirement);
}

} // namespace

AllocationResult allocateDevices(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit) {
    return DeviceSearch(problem, node, stepLimit).run();
}

std::optional<bool> fitsByCounting(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit) {
    const std::vector<const DevicePool*>& pools = problem.index->devicesOf(node.index).pools;
    if (problem.requests.size() != 1 || problem.requests[0].choices.size() != 1 ||
        !problem.requests[0].standsFor.empty() || !problem.constraints.empty() || pools.size() != 1 ||
        pools[0]->isPassedOver || !pools[0]->flaw.empty() || pools[0]->slices.size() != 1)
        return std::nullopt;
    const ResolvedChoice& choice = problem.requests[0].choices[0];
    const PooledSlice& slice = *pools[0]->slices[0];
    const std::int64_t count = choice.choice->count.value_or(0);
    if (!slice.isUniform || *slice.taken < 0 || choice.adminAccess || !choice.capacity.empty() || count < 1 ||
        count > maxDevicesPerClaim || static_cast<std::uint64_t>(count) * slice.devices.size() > stepLimit)
        return std::nullopt;
    if (slice.isAllTaken())
        return false;
    const SelectorVerdict verdict = problem.match(choice, slice.devices.front()).verdict;
    if (verdict == SelectorVerdict::Differs)
        return false;
    // With too few free, the search may well time out.
    const auto hasShares = [&](const PooledDevice& device) { return problem.index->hasShares(device); };
    if (verdict == SelectorVerdict::Fails || std::ssize(slice.devices) - *slice.taken < count ||
        std::ranges::any_of(slice.devices, hasShares))
        return std::nullopt;
    return true;
}

DeviceAllocation allocationOf(const AllocationResult& result, std::size_t claim, Symbol node, const Release& release) {
    const bool hasConditions = release.has(Behaviour::DRADeviceBindingConditions);
    DeviceAllocation allocation;
    NodeSelectorTerm reach;
    bool isLocal = false;
    for (const DevicePick& pick : result.picks) {
        if (pick.request->claim != claim)
            continue;
        const ResourceSlice& slice = *pick.device->slice;
        const Device& device = *pick.device->device;
        allocation.devices.push_back({pick.choice->choice->name, slice.driver, slice.pool, device.name,
                                      pick.choice->adminAccess, pick.device->isShared, pick.share,
                                      pick.choice->choice->tolerations});
        if (hasConditions) {
            allocation.devices.back().bindingConditions = device.bindingConditions;
            allocation.devices.back().bindingFailureConditions = device.bindingFailureConditions;
        }
        isLocal =
            isLocal || !slice.nodeName.empty() || !device.nodeName.empty() || (hasConditions && device.bindsToNode);
        if (const auto& selector = slice.perDeviceNodeSelection ? device.nodeSelector : slice.nodeSelector) {
            addMissing(reach.matchExpressions, selector->terms[0].matchExpressions);
            addMissing(reach.matchFields, selector->terms[0].matchFields);
        }
    }
    if (isLocal)
        reach = {.matchFields = {{names::metadataName, Operator::In, {node}}}};
    if (reach != NodeSelectorTerm())
        allocation.nodeSelector = NodeSelector{{std::move(reach)}};
    return allocation;
}

} // namespace schedlab
