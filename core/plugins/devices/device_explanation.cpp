#include "core/plugins/devices/device_explanation.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t mostDeviceRows = 64;

/// The node's devices, sorted by what one choice makes of them.
struct DeviceTally {
    std::vector<const PooledDevice*> ofOtherClasses;
    std::vector<const PooledDevice*> unselected;
    std::vector<const PooledDevice*> taken;
    std::vector<const PooledDevice*> free;

    std::int64_t matching() const { return std::ssize(taken) + std::ssize(free); }
};

std::string deviceNames(const std::vector<const PooledDevice*>& devices) {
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

class AllocationExplainer {
public:
    AllocationExplainer(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit)
        : m_problem(problem),
          m_node(node),
          m_stepLimit(stepLimit),
          m_result(allocateDevices(problem, node.index, stepLimit)) {
        for (const DevicePool& pool : problem.index->pools(node.index))
            for (const PooledDevice& device : pool.devices)
                m_devices.push_back(&device);
    }

    Explanation explain() && {
        for (const ResourceClaimPtr& claim : m_problem.claims)
            mention(claim->ref());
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

    DeviceTally tally(const ResolvedChoice& choice) const {
        DeviceTally tally;
        for (const PooledDevice* device : m_devices) {
            const DeviceMatch match = m_problem.match(choice, *device);
            if (match.verdict != SelectorVerdict::Matches)
                (match.selector < choice.classSelectors ? tally.ofOtherClasses : tally.unselected).push_back(device);
            else if (m_problem.index->isTaken(*device) && !choice.choice->adminAccess)
                tally.taken.push_back(device);
            else
                tally.free.push_back(device);
        }
        return tally;
    }

    /// Why the choice cannot be met even on its own; empty if it can.
    std::string shortfall(const ResolvedChoice& choice) const {
        const DeviceTally found = tally(choice);
        const std::string needs = "Needs " + describeWanted(*choice.choice);
        const std::int64_t wanted = choice.choice->count.value_or(found.matching());
        if (found.matching() == 0 && found.unselected.empty())
            return needs + "; the node has none";
        if (found.matching() == 0)
            return fmt::format("{}; its selector matches none of the {} here", needs, found.unselected.size());
        if (wanted > maxDevicesPerClaim)
            return fmt::format("{}; a claim holds at most {}", needs, maxDevicesPerClaim);
        if (std::ssize(found.free) >= wanted)
            return {};
        if (found.taken.empty() && found.unselected.empty())
            return fmt::format("{}; the node has only {}", needs, found.matching());
        if (found.taken.empty())
            return fmt::format("{}; its selector matches only {} of the {} here", needs, found.matching(),
                               found.matching() + std::ssize(found.unselected));
        return fmt::format("{}; {} of {}{} {} free", needs, found.free.size(), found.matching(),
                           found.unselected.empty() ? "" : " matching", found.free.size() == 1 ? "is" : "are");
    }

    std::string readings(const ResolvedChoice& choice, const PooledDevice& device) const {
        const cel::Program& selector = *choice.selectors[m_problem.match(choice, device).selector]->selector;
        std::vector<std::string> values;
        for (const cel::Finding& finding : selector.findings(std::span(&m_problem.index->input(device), 1)))
            values.push_back(fmt::format("{} {} {}", oneLine(finding.source), finding.value.isError() ? "gives" : "is",
                                         toString(finding.value)));
        return values.empty() ? "it is false" : fmt::to_string(fmt::join(values, ", "));
    }

    void explainRejected(const ResolvedChoice& choice, const std::vector<const PooledDevice*>& devices) {
        std::map<std::size_t, std::vector<const PooledDevice*>> bySelector;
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

    void explainTaken(const std::vector<const PooledDevice*>& devices) {
        std::map<std::string, std::vector<const PooledDevice*>> byHolder;
        for (const PooledDevice* device : devices) {
            const ResourceClaim& holder = *m_problem.index->holder(*device);
            byHolder[describeHolder(holder)].push_back(device);
            mention(holder.ref());
            m_metTakenDevices = true;
        }
        for (const auto& [holder, held] : byHolder)
            m_out.details.push_back(
                fmt::format("{} {} taken by {}.", deviceNames(held), held.size() == 1 ? "is" : "are", holder));
    }

    void explainChoice(const ResolvedChoice& choice) {
        const DeviceTally found = tally(choice);
        m_out.details.push_back(
            fmt::format("Request {} of claim {} asks for {}; {}.", choice.choice->name, choice.claim->meta.name,
                        describeWanted(*choice.choice),
                        found.free.empty() ? "none is free and matches" : "it could have " + deviceNames(found.free)));
        mention({Kind::DeviceClass, {}, choice.choice->deviceClassName});
        explainRejected(choice,
                        found.matching() == 0 && found.unselected.empty() ? found.ofOtherClasses : found.unselected);
        explainTaken(found.taken);
    }

    void explainSuccess() {
        std::vector<const PooledDevice*> picked;
        for (const ResolvedRequest& request : m_problem.requests) {
            std::vector<const PooledDevice*> devices;
            const ResolvedChoice* chosen = nullptr;
            for (const DevicePick& pick : m_result.picks) {
                if (pick.request == &request) {
                    devices.push_back(pick.device);
                    chosen = pick.choice;
                }
            }
            for (const ResolvedChoice* passed = request.choices.data(); passed != chosen; ++passed) {
                const std::string why = shortfall(*passed);
                m_out.details.push_back(
                    fmt::format("The preferred {} is passed over. {}.", passed->choice->name,
                                why.empty() ? "It does not go with the other requests or the constraints" : why));
            }
            m_out.details.push_back(fmt::format("Request {} of claim {} would get {}.", chosen->choice->name,
                                                chosen->claim->meta.name, deviceNames(devices)));
            picked.insert(picked.end(), devices.begin(), devices.end());
        }
        m_out.summary = picked.empty() ? "Its claims ask for no device" : "Can have " + deviceNames(picked);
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
        if (m_devices.empty()) {
            m_out.summary = fmt::format("Needs {}; the node has no devices",
                                        describeWanted(*m_problem.requests[0].choices[0].choice));
            m_out.details.push_back(fmt::format("No ResourceSlice offers a device to node {}.", m_node.name));
            return;
        }
        if (std::ranges::none_of(m_problem.requests,
                                 [&](const ResolvedRequest& request) { return explainShort(request); })) {
            if (!explainConstraint())
                m_out.summary = "Each request fits alone, but there are too few devices for all of them";
            for (const ResolvedRequest& request : m_problem.requests)
                for (const ResolvedChoice& choice : request.choices)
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

    /// Blames the first constraint that, with those before it, leaves no solution.
    bool explainConstraint() {
        for (std::size_t kept = 0; kept <= m_problem.matchAttributes.size(); ++kept) {
            AllocationProblem relaxed = m_problem;
            for (ResolvedRequest& request : relaxed.requests)
                for (ResolvedChoice& choice : request.choices)
                    std::erase_if(choice.constraints, [kept](std::size_t constraint) { return constraint >= kept; });
            if (allocateDevices(relaxed, m_node.index, m_stepLimit).outcome == AllocationResult::Outcome::Found)
                continue;
            if (kept > 0)
                explainGroups(m_problem.matchAttributes[kept - 1]);
            return kept > 0;
        }
        return false;
    }

    void explainGroups(Symbol attribute) {
        std::map<std::string, std::vector<const PooledDevice*>> groups;
        for (const PooledDevice* device : m_devices) {
            const DeviceAttribute* value = device->device->attributes.find(attribute);
            if (!m_problem.index->isTaken(*device))
                groups[value ? value->text.str() : "none"].push_back(device);
        }
        std::vector<std::string> parts;
        parts.reserve(groups.size());
        for (const auto& [value, devices] : groups)
            parts.push_back(fmt::format("{} on {}", value, deviceNames(devices)));
        m_out.summary = fmt::format("Too few free devices have the same {}", attribute);
        m_out.details.push_back(
            fmt::format("A constraint wants one value of {} on its devices. The free ones have: {}.", attribute,
                        fmt::join(parts, "; ")));
    }

    std::string cell(const ResolvedChoice& choice, const PooledDevice& device) const {
        const auto isThis = [&](const DevicePick& pick) { return pick.choice == &choice && pick.device == &device; };
        if (m_result.outcome == AllocationResult::Outcome::Found && std::ranges::any_of(m_result.picks, isThis))
            return "chosen";
        const DeviceMatch match = m_problem.match(choice, device);
        if (match.verdict == SelectorVerdict::Differs)
            return match.selector < choice.classSelectors ? "other class" : "not selected";
        return match.verdict == SelectorVerdict::Matches ? "matches" : "error";
    }

    void addTable() {
        if (m_devices.empty())
            return;
        m_out.table.push_back({"Device", "Pool", "Taken by"});
        for (const PooledDevice* device : std::span(m_devices).first(std::min(m_devices.size(), mostDeviceRows))) {
            const ResourceClaim* holder = m_problem.index->holder(*device);
            m_out.table.push_back(
                {device->device->name.str(), device->slice->pool.str(), holder ? holder->meta.key() : "free"});
        }
        for (const ResolvedRequest& request : m_problem.requests) {
            for (const ResolvedChoice& choice : request.choices) {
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
    std::vector<const PooledDevice*> m_devices;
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
