#include "core/plugins/devices/device_explanation.h"

#include "core/plugins/devices/device_causes.h"
#include "core/plugins/devices/pod_claims.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t mostDeviceRows = 64;
constexpr std::size_t mostReasons = 16;

std::string deviceNames(const DeviceList& devices) {
    std::vector<std::string> names;
    names.reserve(devices.size());
    for (const PooledDevice* device : devices)
        names.push_back(device->device->name.str());
    return listed(names);
}

std::string oneLine(std::string_view source) {
    std::string line;
    for (const char letter : source)
        if (!std::isspace(static_cast<unsigned char>(letter)))
            line += letter;
        else if (!line.empty() && line.back() != ' ')
            line += ' ';
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string describeWanted(const DeviceChoice& choice) {
    if (!choice.count)
        return fmt::format("all {} devices", choice.deviceClassName);
    return counted(*choice.count, choice.deviceClassName.str() + " device");
}

std::string describeHolder(const ResourceClaim& claim) {
    std::vector<std::string> users;
    users.reserve(claim.reservedFor.size());
    for (const ClaimConsumer& consumer : claim.reservedFor)
        users.push_back(consumer.name.str());
    return fmt::format("claim {}{}", claim.meta.key(),
                       users.empty() ? "" : fmt::format(" (used by {})", listed(users)));
}

std::string describeAmounts(const ResourceList& amounts) {
    std::vector<std::string> parts;
    parts.reserve(amounts.size());
    for (const auto& [name, amount] : amounts)
        parts.push_back(fmt::format("{} {}", amount.toString(), name));
    return listed(parts);
}

/// Why the choice cannot be met even on its own; empty if it can.
std::string describeShortfall(const ResolvedChoice& choice, const DeviceTally& found) {
    const std::optional<cause::DeviceClaim> cause = shortfallOf(choice, found);
    if (!cause)
        return {};
    using enum cause::DeviceClaim::Problem;
    const std::string needs = "Needs " + describeWanted(*choice.choice);
    const std::string some = found.matching() == 0 ? "none" : fmt::format("only {}", found.matching());
    switch (cause->problem) {
    case NoDevices:
    case TooFew:
        return fmt::format("{}; the node has {}", needs, some);
    case Together:
        return fmt::format("{}; a claim holds at most {}", needs, maxDevicesPerClaim);
    case Tainted:
        return fmt::format("{}; it does not tolerate {}", needs, toString(*cause->taint));
    case Unselected:
        if (!found.tooSmall.empty())
            return fmt::format("{} with {}; {} here can give that", needs, describeAmounts(choice.capacity), some);
        return fmt::format("{}; its selector matches {} of the {} here", needs, some,
                           found.matching() + std::ssize(found.unselected));
    default:
        return fmt::format("{}; {} of {}{} {} free", needs, found.free.size(), found.matching(),
                           found.unselected.empty() ? "" : " matching", found.free.size() == 1 ? "is" : "are");
    }
}

class AllocationExplainer {
public:
    AllocationExplainer(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit)
        : m_problem(problem),
          m_node(node),
          m_stepLimit(stepLimit),
          m_result(allocateDevices(problem, node, stepLimit)),
          m_devices(problem.index->usableOn(node)) {
        for (const ResolvedRequest& request : problem.requests)
            if (problem.isNeeded(request, node))
                m_requests.push_back(&request);
    }

    Explanation explain() && {
        for (const ResourceClaimPtr& claim : m_problem.claims)
            if (!claim->isForExtendedResources)
                mention(claim->ref());
        for (const ResolvedRequest* request : m_requests)
            if (!request->standsFor.empty())
                m_out.details.push_back(
                    fmt::format("No device plugin offers {} here, so devices of class {} stand in for it.",
                                request->standsFor, request->choices[0].choice->deviceClassName));
        if (m_result.outcome != AllocationResult::Outcome::Found)
            m_out.causes = causesOfFailure(m_problem, m_node, m_result, m_stepLimit);
        if (m_result.outcome == AllocationResult::Outcome::Found)
            explainSuccess();
        else if (m_result.outcome == AllocationResult::Outcome::Error)
            explainError();
        else
            explainFailure();
        addTable();
        return std::move(m_out);
    }

private:
    void mention(const ObjectRef& object) {
        if (std::ranges::find(m_out.objects, object) == m_out.objects.end())
            m_out.objects.push_back(object);
    }

    std::string shortfall(const ResolvedChoice& choice) const {
        return describeShortfall(choice, DeviceTally(m_problem, choice, m_node));
    }

    std::string readings(const ResolvedChoice& choice, const PooledDevice& device) const {
        const cel::Program& selector = *choice.selectors[m_problem.match(choice, device).selector]->selector;
        std::vector<std::string> values;
        for (const cel::Finding& finding : selector.findings(std::span(&m_problem.index->input(device), 1)))
            values.push_back(fmt::format("{} {} {}", oneLine(finding.source), finding.value.isError() ? "gives" : "is",
                                         toString(finding.value)));
        return values.empty() ? "it is false" : fmt::to_string(fmt::join(values, ", "));
    }

    void explainRejected(const ResolvedChoice& choice, const DeviceList& devices) {
        std::map<std::size_t, DeviceList> bySelector;
        for (const PooledDevice* device : devices)
            bySelector[m_problem.match(choice, *device).selector].push_back(device);
        for (const auto& [position, rejected] : bySelector)
            m_out.details.push_back(
                fmt::format("The selector {} of {} rules out {}. For {}, {}.",
                            oneLine(choice.selectors[position]->selector->source()),
                            position < choice.classSelectors ? "class " + choice.choice->deviceClassName.str()
                                                             : "request " + choice.choice->name.str(),
                            deviceNames(rejected), rejected[0]->device->name, readings(choice, *rejected[0])));
    }

    void explainBusy(const std::vector<BusyDevice>& devices) {
        std::map<std::string, DeviceList> byReason;
        for (const BusyDevice& busy : devices) {
            std::vector<std::string> holders;
            holders.reserve(busy.holders.size());
            for (const ResourceClaim* holder : busy.holders) {
                holders.push_back(describeHolder(*holder));
                if (byReason.size() < mostReasons)
                    mention(holder->ref());
            }
            std::string reason = "taken by " + listed(holders);
            if (!busy.capacity.empty()) {
                const Quantity total = busy.device->device->writtenCapacity.get(busy.capacity).value;
                const Quantity left = total - m_problem.index->use(*busy.device).consumed.get(busy.capacity);
                reason = fmt::format("down to {} of {} {}, with shares {}", left.toString(), total.toString(),
                                     busy.capacity, reason);
            } else if (!m_problem.index->isTaken(*busy.device)) {
                reason = busy.rivals.empty() ? "in need of more than the shared counters hold"
                                             : fmt::format("short of the counters shared with {}, {}",
                                                           deviceNames(busy.rivals), reason);
            }
            if (byReason.size() < mostReasons || byReason.contains(reason))
                byReason[reason].push_back(busy.device);
            m_metTakenDevices = m_metTakenDevices || !holders.empty();
        }
        for (const auto& [reason, held] : byReason)
            m_out.details.push_back(
                fmt::format("{} {} {}.", deviceNames(held), held.size() == 1 ? "is" : "are", reason));
    }

    void explainTainted(const ResolvedChoice& choice, const DeviceList& devices) {
        std::map<std::string, DeviceList> byTaint;
        for (const PooledDevice* device : devices) {
            const Taint& taint = *choice.blockingTaint(*device);
            const bool isOwn = std::ranges::count(device->device->taints, taint) > 0;
            byTaint[toString(taint) + (isOwn ? "" : " from a DeviceTaintRule")].push_back(device);
        }
        for (const auto& [taint, tainted] : byTaint)
            m_out.details.push_back(
                fmt::format("{} {} the taint {}. It takes a toleration in the claim's request, not in the pod.",
                            deviceNames(tainted), tainted.size() == 1 ? "has" : "have", taint));
    }

    void explainTooSmall(const ResolvedChoice& choice, const DeviceList& devices) {
        if (devices.empty())
            return;
        const Device& first = *devices.front()->device;
        ResourceList has;
        for (const auto& [name, capacity] : first.writtenCapacity)
            has[name] = capacity.value;
        const bool fitsUnrounded = std::ranges::all_of(choice.capacity, [&](const auto& wanted) {
            return has.contains(wanted.first) && wanted.second <= has.get(wanted.first);
        });
        m_out.details.push_back(fmt::format("{} cannot give {}: {} has {}{}.", deviceNames(devices),
                                            describeAmounts(choice.capacity), first.name,
                                            has.empty() ? "no capacity" : describeAmounts(has),
                                            fitsUnrounded ? ", but its requestPolicy allows no such share" : ""));
    }

    void explainChoice(const ResolvedChoice& choice) {
        const DeviceTally found(m_problem, choice, m_node);
        m_out.details.push_back(fmt::format(
            "Request {} of claim {} asks for {}{}; {}.", choice.choice->name, choice.claim->meta.name,
            describeWanted(*choice.choice), choice.capacity.empty() ? "" : " with " + describeAmounts(choice.capacity),
            found.free.empty() ? "none is free and matches" : "it could have " + deviceNames(found.free)));
        mention({Kind::DeviceClass, {}, choice.choice->deviceClassName});
        const bool isAllOfOtherClasses = found.ofOtherClasses.size() == m_devices.size();
        explainRejected(choice, isAllOfOtherClasses ? found.ofOtherClasses : found.unselected);
        explainTooSmall(choice, found.tooSmall);
        explainTainted(choice, found.tainted);
        explainBusy(found.busy);
    }

    void explainUnusedPools() {
        for (const DevicePool* pool : m_problem.index->devicesOf(m_node.index).pools)
            if (pool->isPassedOver)
                m_out.details.push_back(
                    fmt::format("The pool {}/{} is passed over: {}.", pool->driver, pool->name,
                                pool->isIncomplete ? fmt::format("it has {}, and its resourceSliceCount is {}",
                                                                 counted(std::ssize(pool->allSlices), "ResourceSlice"),
                                                                 pool->slices.front()->slice->resourceSliceCount)
                                                   : pool->flaw));
    }

    void explainSuccess() {
        DeviceList picked;
        for (const ResolvedRequest* request : m_requests) {
            DeviceList devices;
            std::string share;
            const ResolvedChoice* chosen = nullptr;
            for (const DevicePick& pick : m_result.picks) {
                if (pick.request == request) {
                    devices.push_back(pick.device);
                    chosen = pick.choice;
                    share = pick.share.empty() ? "" : describeAmounts(pick.share) + " of ";
                }
            }
            if (!chosen)
                continue;
            for (const ResolvedChoice* passed = request->choices.data(); passed != chosen; ++passed) {
                const std::string why = shortfall(*passed);
                m_out.details.push_back(
                    fmt::format("The preferred {} is passed over. {}.", passed->choice->name,
                                why.empty() ? "It does not go with the other requests or the constraints" : why));
            }
            m_out.details.push_back(fmt::format("Request {} of claim {} would get {}{}.", chosen->choice->name,
                                                chosen->claim->meta.name, share, deviceNames(devices)));
            picked.insert(picked.end(), devices.begin(), devices.end());
        }
        const bool isServedByPlugin = m_requests.size() < m_problem.requests.size();
        m_out.summary = picked.empty() ? (isServedByPlugin ? "A device plugin serves its extended resources here"
                                                           : "Its claims ask for no device")
                                       : "Can have " + deviceNames(picked);
    }

    void explainError() {
        const DevicePick& culprit = m_result.culprit;
        m_out.summary = m_result.error;
        if (culprit.device && m_problem.match(*culprit.choice, *culprit.device).verdict == SelectorVerdict::Fails) {
            m_out.summary = fmt::format("A selector of request {} fails on {}", culprit.choice->choice->name,
                                        culprit.device->device->name);
            m_out.details.push_back(
                fmt::format("For {}, {}.", culprit.device->fullName(), readings(*culprit.choice, *culprit.device)));
            m_out.details.emplace_back("Where devices may lack an attribute, test for it first: "
                                       "has(device.attributes[\"domain\"].name) && ...");
        }
        m_out.details.emplace_back("This is an error, not a rejection: it ends the attempt for all nodes.");
    }

    void explainFailure() {
        explainUnusedPools();
        if (m_devices.empty()) {
            m_out.summary =
                fmt::format("Needs {}; the node has no {}devices", describeWanted(*m_requests[0]->choices[0].choice),
                            m_problem.index->devicesOf(m_node.index).pools.empty() ? "" : "usable ");
            if (m_problem.index->devicesOf(m_node.index).pools.empty())
                m_out.details.push_back(fmt::format("No ResourceSlice offers a device to node {}.", m_node.name));
            return;
        }
        if (std::ranges::none_of(m_requests, [&](const ResolvedRequest* request) { return explainShort(*request); })) {
            if (const DeviceConstraint* constraint = constraintInTheWay(m_problem, m_node, m_stepLimit))
                explainGroups(*constraint);
            else if (std::ranges::any_of(m_devices, &PooledDevice::hasCounters))
                m_out.summary = "Enough devices are free, but too few can be had together, as they share counters";
            else
                m_out.summary = "Each request fits alone, but there are too few devices for all of them";
            for (const ResolvedRequest* request : m_requests)
                for (const ResolvedChoice& choice : request->choices)
                    explainChoice(choice);
        }
        if (m_metTakenDevices)
            m_out.details.emplace_back("Preemption does not free devices, whatever the pod's priority.");
        if (m_result.outcome == AllocationResult::Outcome::TimedOut) {
            m_out.summary = "The search for devices runs out of time";
            m_out.details.emplace_back(
                "The scheduler tries the devices in every order, and gives up after its "
                "filterTimeout. When that happens depends on its machine, so this is an estimate.");
        }
    }

    bool explainShort(const ResolvedRequest& request) {
        if (std::ranges::any_of(request.choices,
                                [&](const ResolvedChoice& choice) { return shortfall(choice).empty(); }))
            return false;
        m_out.summary = shortfall(request.choices.back());
        if (request.choices.size() > 1)
            m_out.summary =
                fmt::format("None of {} alternatives fits. The last: {}", request.choices.size(), m_out.summary);
        for (const ResolvedChoice& choice : request.choices)
            explainChoice(choice);
        return true;
    }

    void explainGroups(const DeviceConstraint& constraint) {
        const Symbol attribute = constraint.attribute;
        std::map<std::string, DeviceList> groups;
        for (const PooledDevice* device : m_devices) {
            const DeviceAttribute* value = device->device->attributes.find(attribute);
            if (!m_problem.index->isTaken(*device))
                groups[value ? value->text.str() : "none"].push_back(device);
        }
        std::vector<std::string> parts;
        parts.reserve(groups.size());
        for (const auto& [value, devices] : groups)
            parts.push_back(fmt::format("{} on {}", value, deviceNames(devices)));
        m_out.summary =
            fmt::format("Too few free devices {} {}", constraint.isDistinct ? "differ in" : "have the same", attribute);
        m_out.details.push_back(fmt::format("A constraint wants {} of {} on its devices. The free ones have: {}.",
                                            constraint.isDistinct ? "different values" : "one value", attribute,
                                            fmt::join(parts, "; ")));
    }

    std::string cell(const ResolvedChoice& choice, const PooledDevice& device) const {
        const auto isThis = [&](const DevicePick& pick) { return pick.choice == &choice && pick.device == &device; };
        if (m_result.outcome == AllocationResult::Outcome::Found && std::ranges::any_of(m_result.picks, isThis))
            return "chosen";
        const DeviceMatch match = m_problem.match(choice, device);
        if (match.verdict == SelectorVerdict::Differs)
            return match.selector < choice.classSelectors ? "other class" : "not selected";
        if (match.verdict != SelectorVerdict::Matches)
            return "error";
        return choice.blockingTaint(device) ? "not tolerated" : "matches";
    }

    void addTable() {
        if (m_devices.empty())
            return;
        m_out.table.push_back({"Device", "Pool", "Taken by"});
        for (const PooledDevice* device : std::span(m_devices).first(std::min(m_devices.size(), mostDeviceRows))) {
            std::vector<std::string> holders;
            for (const ResourceClaim* holder : m_problem.index->holders(*device))
                holders.push_back(holder->meta.key());
            m_out.table.push_back(
                {device->device->name.str(), device->slice->pool.str(), holders.empty() ? "free" : listed(holders)});
        }
        for (const ResolvedRequest* request : m_requests) {
            for (const ResolvedChoice& choice : request->choices) {
                m_out.table[0].push_back("Request " + choice.choice->name.str());
                for (std::size_t row = 1; row < m_out.table.size(); ++row)
                    m_out.table[row].push_back(cell(choice, *m_devices[row - 1]));
            }
        }
        if (m_devices.size() > mostDeviceRows)
            m_out.details.push_back(
                fmt::format("The table shows the first {} of {} devices.", mostDeviceRows, m_devices.size()));
    }

    const AllocationProblem& m_problem;
    const NodeInfo& m_node;
    std::uint64_t m_stepLimit;
    AllocationResult m_result;
    DeviceList m_devices;
    std::vector<const ResolvedRequest*> m_requests;
    bool m_metTakenDevices = false;
    Explanation m_out;
};

} // namespace

Explanation explainAllocation(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit) {
    return AllocationExplainer(problem, node, stepLimit).explain();
}

Explanation explainAllocatedClaim(const ResourceClaim& claim, const NodeInfo& node) {
    const std::optional<NodeSelector>& reach = claim.allocation->nodeSelector;
    std::vector<std::string> terms;
    for (const NodeSelectorTerm& term : reach ? reach->terms : std::vector<NodeSelectorTerm>())
        terms.push_back(toString(term));
    const bool isReachable = !reach || reach->matches(node.node->meta);
    if (const Symbol failure = bindingFailureOf(claim); isReachable && !failure.empty())
        return {
            .summary = fmt::format("Claim {} has devices that failed to bind", claim.meta.name),
            .details = {fmt::format("Their driver reports {} in the status of {}.", failure, describeHolder(claim))},
            .objects = {claim.ref()}};
    return {.summary = fmt::format("Claim {} has its devices already, {}", claim.meta.name,
                                   isReachable ? "and this node can reach them" : "out of this node's reach"),
            .details = {fmt::format("The {} holds {}, for use {}.", describeHolder(claim),
                                    describeDevices(*claim.allocation),
                                    reach ? fmt::format("only where {}", fmt::join(terms, " or ")) : "on any node")},
            .objects = {claim.ref()}};
}

std::string describeDevices(const DeviceAllocation& allocation) {
    std::map<std::string, std::vector<std::string>> pools;
    for (const AllocatedDevice& device : allocation.devices)
        pools[device.pool.str()].push_back(device.device.str());
    std::vector<std::string> parts;
    parts.reserve(pools.size());
    for (const auto& [pool, devices] : pools)
        parts.push_back(fmt::format("{} of pool {}", listed(devices, 8), pool));
    return parts.empty() ? "no device" : listed(parts);
}

} // namespace schedlab
