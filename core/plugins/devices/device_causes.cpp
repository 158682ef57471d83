#include "core/plugins/devices/device_causes.h"

#include "core/plugins/devices/device_sharing.h"

#include <algorithm>

namespace schedlab {
namespace {

using DeviceProblem = cause::DeviceClaim::Problem;

/// Nothing unless the device's counters are short. `ledgers` keeps those made for earlier devices.
std::optional<DeviceList> counterRivals(const PooledDevice& device, const DeviceIndex& index, const NodeInfo& node,
                                        std::vector<CounterLedger>& ledgers) {
    const DevicePool& pool = **std::ranges::find_if(index.devicesOf(node.index).pools, [&](const DevicePool* each) {
        return each->driver == device.slice->driver && each->name == device.slice->pool;
    });
    if (ledgers.empty() || !ledgers.back().covers(pool, device))
        ledgers.emplace_back(pool, device, index);
    if (!ledgers.back().draw(*device.device))
        return ledgers.back().rivalsOf(*device.device);
    ledgers.back().giveBack(*device.device);
    return std::nullopt;
}

bool hasEnoughWhenIdle(const PooledDevice& device, const ResourceList& requested) {
    if (!device.isShared && requested.empty())
        return true;
    const std::optional<ResourceList> share = shareOf(*device.device, requested);
    return share && exhaustedCapacity(*device.device, *share, {}).empty();
}

cause::DeviceClaim causeAbout(DeviceProblem problem, const ResolvedChoice& choice) {
    return {problem, choice.claim->meta.name, choice.choice->name, choice.choice->deviceClassName,
            choice.choice->count.value_or(0)};
}

void addHolders(cause::DeviceClaim& found, const std::vector<const ResourceClaim*>& holders) {
    for (const ResourceClaim* holder : holders)
        if (found.holders.size() < maxConsumersPerClaim && std::ranges::count(found.holders, holder->ref()) == 0)
            found.holders.push_back(holder->ref());
}

} // namespace

DeviceTally::DeviceTally(const AllocationProblem& problem, const ResolvedChoice& choice, const NodeInfo& node) {
    const DeviceIndex& index = *problem.index;
    std::vector<CounterLedger> ledgers;
    const auto whyBusy = [&](const PooledDevice& device) -> std::optional<BusyDevice> {
        if (index.isTaken(device) && !choice.adminAccess)
            return BusyDevice{&device, index.holders(device)};
        if (index.hasShares(device)) {
            const ResourceList share = shareOf(*device.device, choice.capacity).value_or(ResourceList());
            const Symbol capacity = exhaustedCapacity(*device.device, share, index.use(device).consumed);
            return capacity.empty() ? std::nullopt
                                    : std::optional(BusyDevice{&device, index.holders(device), capacity});
        }
        std::optional<DeviceList> rivals =
            device.hasCounters ? counterRivals(device, index, node, ledgers) : std::nullopt;
        if (!rivals)
            return std::nullopt;
        BusyDevice found{&device, {}, {}, std::move(*rivals)};
        for (const PooledDevice* rival : found.rivals)
            std::ranges::copy(index.holders(*rival), std::back_inserter(found.holders));
        return found;
    };
    for (const PooledDevice* device : index.usableOn(node)) {
        if (const DeviceMatch match = problem.match(choice, *device); match.verdict != SelectorVerdict::Matches)
            (match.selector < choice.classSelectors ? ofOtherClasses : unselected).push_back(device);
        else if (!hasEnoughWhenIdle(*device, choice.capacity))
            tooSmall.push_back(device);
        else if (std::optional<BusyDevice> held = whyBusy(*device))
            busy.push_back(std::move(*held));
        else
            (choice.blockingTaint(*device) ? tainted : free).push_back(device);
    }
}

std::optional<cause::DeviceClaim> shortfallOf(const ResolvedChoice& choice, const DeviceTally& tally) {
    const std::int64_t wanted = choice.choice->count.value_or(std::max<std::int64_t>(tally.matching(), 1));
    cause::DeviceClaim found = causeAbout(DeviceProblem::Taken, choice);
    found.matching = tally.matching();
    found.free = std::ssize(tally.free);
    if (found.free >= wanted && wanted <= maxDevicesPerClaim)
        return std::nullopt;
    if (!tally.tainted.empty())
        found.taint = *choice.blockingTaint(*tally.tainted.front());
    for (const BusyDevice& device : tally.busy)
        addHolders(found, device.holders);
    if (wanted > maxDevicesPerClaim && found.matching >= wanted)
        found.problem = DeviceProblem::Together;
    else if (found.matching < wanted && !(tally.unselected.empty() && tally.tooSmall.empty()))
        found.problem = DeviceProblem::Unselected;
    else if (found.matching < wanted)
        found.problem = found.matching == 0 ? DeviceProblem::NoDevices : DeviceProblem::TooFew;
    else if (found.free + std::ssize(tally.tainted) >= wanted || found.free + std::ssize(tally.busy) < wanted)
        found.problem = DeviceProblem::Tainted;
    return found;
}

const DeviceConstraint* constraintInTheWay(const AllocationProblem& problem, const NodeInfo& node,
                                           std::uint64_t stepLimit) {
    for (std::size_t kept = 0; kept <= problem.constraints.size() && !problem.constraints.empty(); ++kept) {
        AllocationProblem relaxed = problem;
        for (ResolvedRequest& request : relaxed.requests)
            for (ResolvedChoice& choice : request.choices)
                std::erase_if(choice.constraints, [kept](std::size_t constraint) { return constraint >= kept; });
        if (allocateDevices(relaxed, node, stepLimit).outcome != AllocationResult::Outcome::Found)
            return kept > 0 ? problem.constraints[kept - 1] : nullptr;
    }
    return nullptr;
}

std::vector<Cause> causesOfFailure(const AllocationProblem& problem, const NodeInfo& node,
                                   const AllocationResult& result, std::uint64_t stepLimit) {
    const DevicePick& culprit = result.culprit;
    if (result.outcome == AllocationResult::Outcome::Error) {
        if (culprit.device && problem.match(*culprit.choice, *culprit.device).verdict == SelectorVerdict::Fails)
            return {causeAbout(DeviceProblem::SelectorFails, *culprit.choice)};
        return {cause::Other{result.error}};
    }
    std::vector<Cause> causes;
    for (const ResolvedRequest& request : problem.requests) {
        std::optional<cause::DeviceClaim> last;
        const auto isShort = [&](const ResolvedChoice& choice) {
            last = shortfallOf(choice, DeviceTally(problem, choice, node));
            return last.has_value();
        };
        if (problem.isNeeded(request, node) && std::ranges::all_of(request.choices, isShort))
            causes.emplace_back(std::move(*last));
    }
    if (!causes.empty())
        return causes;
    cause::DeviceClaim whole{DeviceProblem::Together, problem.claims.front()->meta.name};
    if (const DeviceConstraint* constraint = constraintInTheWay(problem, node, stepLimit)) {
        whole.problem = DeviceProblem::Constraint;
        whole.attribute = constraint->attribute;
        for (const ResourceClaimPtr& claim : problem.claims)
            for (const DeviceConstraint& own : claim->spec->constraints)
                whole.claim = &own == constraint ? claim->meta.name : whole.claim;
    } else if (result.outcome == AllocationResult::Outcome::TimedOut) {
        whole.problem = DeviceProblem::TimedOut;
    }
    // Freeing a device may help here too.
    for (const PooledDevice* device : problem.index->usableOn(node))
        addHolders(whole, problem.index->holders(*device));
    return {std::move(whole)};
}

} // namespace schedlab
