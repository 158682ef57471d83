#include "core/plugins/devices/allocator.h"

#include <algorithm>

namespace schedlab {
namespace {

using SearchOutcome = AllocationResult::Outcome;

/// Each device picked is one more level of recursion.
constexpr std::size_t deepestSearch = 2000;

class DeviceSearch {
public:
    DeviceSearch(const AllocationProblem& problem, NodeIndex node, std::uint64_t stepLimit)
        : m_problem(problem), m_pools(problem.index->pools(node)), m_stepLimit(stepLimit) {}

    AllocationResult run() && {
        if (checkSizes())
            fillRequest(0);
        return std::move(m_result);
    }

private:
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
            total += fewest;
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
        for (const DevicePool& pool : m_pools) {
            if (pool.isIncomplete || !pool.duplicate.empty())
                return failRequest({&request, &choice},
                                   fmt::format("asks for all devices, but resource pool {}/{} is currently {}",
                                               pool.driver, pool.name,
                                               pool.isIncomplete ? "being updated" : "invalid"));
            for (const PooledDevice& device : pool.devices) {
                const SelectorVerdict verdict = m_problem.match(choice, device).verdict;
                if (verdict == SelectorVerdict::Fails)
                    return fail(m_problem.selectorError(choice, device), {&request, &choice, &device});
                if (verdict == SelectorVerdict::Matches)
                    m_all.push_back({&request, &choice, &device});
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
        const auto picked = std::ranges::count(m_result.picks, request.claim,
                                               [](const DevicePick& pick) { return pick.request->claim; });
        for (const ResolvedChoice& choice : request.choices) {
            const std::int64_t count = countOf(choice);
            if (count == 0 || count > maxDevicesPerClaim - picked)
                continue;
            if (choice.choice->count ? pickSome(position, choice, count) : pickAll(position, choice))
                return true;
        }
        return false;
    }

    bool pickAll(std::size_t position, const ResolvedChoice& choice) {
        const std::size_t before = m_result.picks.size();
        bool gotAll = true;
        for (const DevicePick& pick : m_all) {
            if (pick.choice != &choice)
                continue;
            if (++m_steps > m_stepLimit)
                return end(SearchOutcome::TimedOut);
            gotAll = isFree(pick);
            if (!gotAll)
                break;
            if (!meetsConstraints(pick))
                return failRequest(pick,
                                   fmt::format("cannot add device {} because a claim constraint would not be satisfied",
                                               pick.device->fullName()));
            m_result.picks.push_back(pick);
        }
        if (gotAll && fillRequest(position + 1))
            return true;
        m_result.picks.resize(before);
        return false;
    }

    bool pickSome(std::size_t position, const ResolvedChoice& choice, std::int64_t count) {
        if (count == 0)
            return fillRequest(position + 1);
        const std::size_t deadEndsBefore = m_deadEnds.size();
        for (const DevicePool& pool : m_pools) {
            if (!pool.duplicate.empty())
                return fail(fmt::format("pool {} is invalid: duplicate device name {}", pool.name, pool.duplicate));
            for (const PooledDevice& device : pool.devices) {
                const DevicePick pick{&m_problem.requests[position], &choice, &device};
                if (++m_steps > m_stepLimit)
                    return end(SearchOutcome::TimedOut);
                if (!isFree(pick))
                    continue;
                const SelectorVerdict verdict = m_problem.match(choice, device).verdict;
                if (verdict == SelectorVerdict::Fails)
                    return fail(m_problem.selectorError(choice, device), pick);
                if (verdict == SelectorVerdict::Matches && meetsConstraints(pick) &&
                    tryPick(pick, position, count, deadEndsBefore))
                    return true;
            }
        }
        m_deadEnds.resize(deadEndsBefore);
        return m_steps > m_stepLimit && end(SearchOutcome::TimedOut);
    }

    /// The dead ends from `firstDeadEnd` on were tried in this same place.
    bool tryPick(const DevicePick& pick, std::size_t position, std::int64_t count, std::size_t firstDeadEnd) {
        for (const DeadEnd& tried : std::span(m_deadEnds).subspan(firstDeadEnd)) {
            if (areAlike(*tried.device, *pick.device)) {
                m_steps += tried.steps;
                return false;
            }
        }
        const std::uint64_t before = m_steps;
        m_result.picks.push_back(pick);
        if (pickSome(position, *pick.choice, count - 1))
            return true;
        m_result.picks.pop_back();
        m_deadEnds.push_back({pick.device, m_steps - before});
        return false;
    }

    /// Admin access may share a device with other claims, though not within its own.
    bool isFree(const DevicePick& wanted) const {
        const bool shares = wanted.choice->choice->adminAccess;
        if (!shares && m_problem.index->isTaken(*wanted.device))
            return false;
        return std::ranges::none_of(m_result.picks, [&](const DevicePick& pick) {
            return pick.device == wanted.device && (!shares || pick.request->claim == wanted.request->claim);
        });
    }

    const DeviceAttribute* attributeFor(std::size_t constraint, const PooledDevice& device) const {
        return device.device->attributes.find(m_problem.matchAttributes[constraint]);
    }

    bool meetsConstraints(const DevicePick& wanted) const {
        return std::ranges::all_of(wanted.choice->constraints, [&](std::size_t constraint) {
            const DeviceAttribute* value = attributeFor(constraint, *wanted.device);
            const auto first = std::ranges::find_if(m_result.picks, [&](const DevicePick& pick) {
                return std::ranges::count(pick.choice->constraints, constraint) > 0;
            });
            return value && (first == m_result.picks.end() || *value == *attributeFor(constraint, *first->device));
        });
    }

    /// Whether swapping two devices would make no difference to any request.
    bool areAlike(const PooledDevice& one, const PooledDevice& other) const {
        const auto isPicked = [&](const DevicePick& pick) { return pick.device == &one || pick.device == &other; };
        if (m_problem.index->isTaken(one) != m_problem.index->isTaken(other) ||
            std::ranges::any_of(m_result.picks, isPicked))
            return false;
        if (one.model == other.model)
            return true;
        for (std::size_t constraint = 0; constraint < m_problem.matchAttributes.size(); ++constraint) {
            const DeviceAttribute* value = attributeFor(constraint, one);
            const DeviceAttribute* otherValue = attributeFor(constraint, other);
            if (value && otherValue ? *value != *otherValue : value != otherValue)
                return false;
        }
        for (const ResolvedRequest& request : m_problem.requests)
            for (const ResolvedChoice& choice : request.choices)
                if (m_problem.match(choice, one).verdict != m_problem.match(choice, other).verdict)
                    return false;
        return true;
    }

    struct DeadEnd {
        const PooledDevice* device = nullptr;
        std::uint64_t steps = 0;
    };

    const AllocationProblem& m_problem;
    const std::vector<DevicePool>& m_pools;
    const std::uint64_t m_stepLimit;
    std::uint64_t m_steps = 0;
    /// The devices of every choice that asks for All.
    std::vector<DevicePick> m_all;
    std::vector<DeadEnd> m_deadEnds;
    AllocationResult m_result;
};

void addMissing(std::vector<Requirement>& to, const std::vector<Requirement>& from) {
    for (const Requirement& requirement : from)
        if (std::ranges::find(to, requirement) == to.end())
            to.push_back(requirement);
}

} // namespace

AllocationResult allocateDevices(const AllocationProblem& problem, NodeIndex node, std::uint64_t stepLimit) {
    return DeviceSearch(problem, node, stepLimit).run();
}

DeviceAllocation allocationOf(const AllocationResult& result, std::size_t claim) {
    DeviceAllocation allocation;
    NodeSelectorTerm reach;
    Symbol onlyNode;
    for (const DevicePick& pick : result.picks) {
        if (pick.request->claim != claim)
            continue;
        const ResourceSlice& slice = *pick.device->slice;
        allocation.devices.push_back({pick.choice->choice->name, slice.driver, slice.pool, pick.device->device->name,
                                      pick.choice->choice->adminAccess});
        if (!slice.nodeName.empty()) {
            onlyNode = slice.nodeName;
        } else if (slice.nodeSelector) {
            addMissing(reach.matchExpressions, slice.nodeSelector->terms[0].matchExpressions);
            addMissing(reach.matchFields, slice.nodeSelector->terms[0].matchFields);
        }
    }
    if (!onlyNode.empty())
        reach = {.matchFields = {{names::metadataName, Operator::In, {onlyNode}}}};
    if (reach != NodeSelectorTerm())
        allocation.nodeSelector = NodeSelector{{std::move(reach)}};
    return allocation;
}

} // namespace schedlab
