// Requests that no node of the pod's home could ever meet.
#include "core/questions/diagnose/rules.h"

#include "core/api/pod_defaults.h"
#include "core/api/workloads.h"
#include "core/plugins/resources/resource_scoring.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

namespace schedlab::diagnosis {
namespace {

std::int64_t inSchedulerUnits(Symbol resource, Quantity amount) {
    return resource == names::cpu ? amount.milliValue() : amount.value();
}

Quantity quantityOf(Symbol resource, std::int64_t amount) {
    return resource == names::cpu ? Quantity::fromMilli(amount) : Quantity::fromValue(amount);
}

/// The same figure with the next smaller unit: 512Mi for 512Gi, 500m for 500. None when it has no such reading.
std::optional<Quantity> inSmallerUnit(Symbol resource, Quantity amount) {
    constexpr std::int64_t gibibyte = std::int64_t{1} << 30U;
    constexpr std::int64_t gigabyte = 1'000'000'000;
    const std::int64_t whole = amount.value();
    if (resource == names::cpu)
        return whole >= 10 && Quantity::fromValue(whole) == amount ? std::optional(Quantity::fromMilli(whole))
                                                                   : std::nullopt;
    if (whole < 16 * gigabyte || (whole % gibibyte != 0 && whole % gigabyte != 0))
        return std::nullopt;
    return Quantity::fromValue(whole / (whole % gibibyte == 0 ? 1024 : 1000));
}

Quantity requestOf(const Container& container, Symbol resource) {
    const Quantity* request = container.resources.requests.find(resource);
    return request ? *request : container.resources.limits.get(resource);
}

std::optional<Quantity> earlierRequest(const Case& stuck, Symbol name, Symbol resource) {
    for (const WorkloadPod* old : stuck.oldPods())
        for (const auto* containers : {&old->pod->spec.containers, &old->pod->spec.initContainers})
            for (const Container& container : *containers)
                if (container.name == name && !requestOf(container, resource).isZero())
                    return requestOf(container, resource);
    return std::nullopt;
}

/// 16 cpus or 64Gi are more likely meant than 16m or 64Mi, however small the nodes are.
bool isUsualRequest(Symbol resource, Quantity amount) {
    return resource == names::cpu ? amount.milliValue() >= 100 || amount.milliValue() % 25 == 0
                                  : amount.value() >= 100'000'000;
}

/// The most that one node has of a resource.
struct Largest {
    std::int64_t atHome = 0;
    std::int64_t anywhere = 0;
};

Largest largestOf(const Case& stuck, Symbol resource) {
    Largest sizes;
    for (const NodeIndex node : stuck.cluster().nodeOrder())
        sizes.anywhere = std::max(sizes.anywhere, stuck.cluster().node(node).allocatable.get(resource));
    for (const SurveyedNode* node : stuck.survey.home)
        sizes.atHome = std::max(sizes.atHome, node->info->allocatable.get(resource));
    if (stuck.survey.home.empty())
        sizes.atHome = sizes.anywhere;
    return sizes;
}

/// Says whether the container's request is a slip of the unit.
bool checkUnit(const Case& stuck, const Container& container, Symbol resource, Largest sizes, Findings& findings) {
    const Quantity written = requestOf(container, resource);
    const std::int64_t asked = inSchedulerUnits(resource, written);
    const std::optional<Quantity> meant = inSmallerUnit(resource, written);
    const std::int64_t largest = sizes.atHome;
    if (!meant || asked <= largest || inSchedulerUnits(resource, *meant) > largest)
        return false;
    const std::optional<Quantity> earlier = earlierRequest(stuck, container.name, resource);
    if (earlier ? inSchedulerUnits(resource, *meant) < inSchedulerUnits(resource, *earlier) / 4
                : asked / 4 < sizes.anywhere || !isUsualRequest(resource, *meant))
        return false;
    findings.blame({CauseKind::UnitTypo,
                    fmt::format("It asks for {}, which looks like a slip for {}: the largest node{} has {}{}.",
                                amountOf(resource, asked), meant->toString(),
                                largest < sizes.anywhere ? " that it can use" : "", roughAmount(resource, largest),
                                earlier ? ", and the running pods ask for " + earlier->toString() : ""),
                    {stuck.status.object->ref()}});
    const auto mend = [&](Value& each) {
        for (const std::string_view list : {"requests", "limits"}) {
            const auto amount = writtenAmount(each, list, resource);
            if (amount && *amount >= written && each["name"].text() == container.name.str())
                each["resources"][list][resource.str()] = inSmallerUnit(resource, *amount).value_or(*meant).toString();
        }
    };
    findings.propose(editingPods(stuck, RemedyKind::MendUnit, rank::undo,
                                 fmt::format("Change the {} of the container {} from {} to {}.", resource,
                                             container.name, written.toString(), meant->toString()),
                                 [&](Value& spec) { forEachContainer(spec, mend); }));
    return true;
}

/// Down to a figure that a person would write.
std::int64_t roundedDown(Symbol resource, std::int64_t amount) {
    constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;
    std::int64_t step = resource == names::cpu ? 100 : 1024 * mebibyte;
    while (step > 1 && step * 10 > amount)
        step /= resource == names::cpu ? 10 : 4;
    return step > 1 ? amount / step * step : amount;
}

/// The new request of each container that must give something up for the pod to ask for no more than `most`.
SymbolMap<std::int64_t> cutsFor(const Case& stuck, Symbol resource, std::int64_t most) {
    const PodSpec& spec = stuck.pod().spec;
    const auto amountIn = [&](const Container& each) { return inSchedulerUnits(resource, requestOf(each, resource)); };
    std::int64_t alongside = inSchedulerUnits(resource, spec.overhead.get(resource));
    SymbolMap<std::int64_t> cuts;
    for (const Container& each : spec.initContainers) {
        if (each.isSidecar)
            alongside = addWrapping(alongside, amountIn(each));
        else if (amountIn(each) > most - alongside)
            cuts[each.name] = roundedDown(resource, most - alongside);
    }
    for (const Container& each : spec.containers)
        alongside = addWrapping(alongside, amountIn(each));
    const auto largest = std::ranges::max_element(spec.containers, {}, amountIn);
    if (alongside > most && largest != spec.containers.end())
        cuts[largest->name] = roundedDown(resource, most - (alongside - amountIn(*largest)));
    return cuts;
}

void lowerRequest(Value& holder, Symbol resource, std::int64_t amount) {
    const std::string text = quantityOf(resource, amount).toString();
    const auto request = writtenAmount(holder, "requests", resource);
    const auto limit = writtenAmount(holder, "limits", resource);
    // A limit that equals the request stays equal, and so the pod keeps its QoS class.
    if (limit && (!request || limit == request))
        holder["resources"]["limits"][resource.str()] = text;
    if (request || !limit)
        holder["resources"]["requests"][resource.str()] = text;
}

void proposeLargerPools(const Case& stuck, Findings& findings) {
    const Resources& wanted = stuck.podInfo->requested;
    const Symbol arch = stuck.survey.home.front()->node().meta.labels.get(names::archLabel);
    const Pool* last = nullptr;
    for (const SurveyedNode& node : stuck.survey.nodes) {
        const bool suits = node.leftOutBy == Intent::Selector &&
                           node.node().meta.labels.get(names::archLabel) == arch &&
                           !hasOtherSystem(node.node(), stuck.pod().spec) &&
                           !findBlockingTaint(node.node().taints, stuck.pod().spec.tolerations) &&
                           std::ranges::all_of(requestedResources(wanted), [&](Symbol resource) {
                               return stuck.scene.roomWhenEmpty(*node.info, resource) >= wanted.get(resource);
                           });
        if (suits && !stuck.isPinned() && std::exchange(last, node.pool) != node.pool)
            findings.propose(
                movingToPool(stuck, *node.pool, node.pool->isSpot() ? rank::givesUp + 7 : rank::shift + 10));
    }
}

/// From a pool of larger machines that it may use, and that has none yet, or none in the zone of its volume.
void proposeLargerNodes(const Case& stuck, Findings& findings) {
    const bool isZonal =
        std::ranges::count(stuck.survey.nodes, std::optional(Intent::ZonalVolume), &SurveyedNode::leftOutBy) > 0;
    const Pool* pool = proposeGrowthIn(stuck, isZonal ? zoneOf(stuck.survey.home.front()->node()) : Symbol(), findings);
    if (pool && !pool->nodes.empty() &&
        (!isZonal || std::ranges::count(stuck.survey.home, pool, &SurveyedNode::pool) > 0))
        findings.proposals.pop_back();
}

void proposeNewPool(const Case& stuck, const std::string& amounts, Findings& findings) {
    const Pool& pool = *stuck.survey.home.front()->pool;
    if (stuck.isPinned())
        return;
    findings.propose(
        {.kind = RemedyKind::AddPool,
         .rank = rank::givesUp + 4,
         .step = fmt::format("Add a pool of machines with room for {}, and with the labels and taints of the pool {}.",
                             amounts, pool.name),
         .costs = {"You pay for the larger machines."},
         .assumption = "your provider has such a machine",
         .canBeTried = false});
}

/// The template names no amount, so a LimitRange gave it.
bool comesFromDefault(const Case& stuck, Symbol resource) {
    const PodSpec* written = stuck.templateSpec();
    return written && containerTotal(*written, &ResourceRequirements::requests).get(resource).isZero() &&
           containerTotal(*written, &ResourceRequirements::limits).get(resource).isZero() &&
           !written->resources.requests.contains(resource);
}

std::string sourceOfRequest(const Case& stuck, Symbol resource) {
    if (comesFromDefault(stuck, resource))
        return ", by a default of the namespace,";
    const Quantity total = quantityOf(resource, stuck.podInfo->requested.get(resource));
    for (const Container& each : stuck.pod().spec.initContainers)
        if (!each.isSidecar && requestOf(each, resource) == total)
            return fmt::format(", for its init container {},", each.name);
    return ",";
}

/// Some node is large enough for each request, and none for them all.
void checkShape(const Case& stuck, Findings& findings) {
    const Resources& wanted = stuck.podInfo->requested;
    const std::vector<Symbol> resources = requestedResources(wanted);
    std::vector<Symbol> lacking;
    SymbolMap<std::int64_t> nearest;
    double mostKept = 0;
    for (const SurveyedNode* node : stuck.survey.home) {
        SymbolMap<std::int64_t> most;
        double kept = 1;
        for (const Symbol resource : resources) {
            const std::int64_t room = stuck.scene.roomWhenEmpty(*node->info, resource);
            if (room >= wanted.get(resource))
                continue;
            most[resource] = room;
            addOnce(lacking, resource);
            kept = std::min(kept, isScalarResource(resource)
                                      ? 0
                                      : static_cast<double>(room) / static_cast<double>(wanted.get(resource)));
        }
        if (most.empty() || !node->find<cause::Shortage>())
            return;
        if (kept > std::exchange(mostKept, std::max(mostKept, kept)))
            nearest = std::move(most);
    }
    if (lacking.empty())
        return;
    std::vector<std::string> amounts;
    for (const Symbol resource : resources)
        if (std::ranges::count(lacking, resource) > 0)
            amounts.push_back(amountOf(resource, wanted.get(resource)));
    findings.blame({CauseKind::RequestTooLarge,
                    fmt::format("It asks for {}, and even when empty, no node of {} has room for all of that.",
                                listed(amounts), stuck.homeWords()),
                    {stuck.status.object ? stuck.status.object->ref() : stuck.pod().ref()}});
    proposeLargerNodes(stuck, findings);
    proposeLargerPools(stuck, findings);
    if (auto lowering =
            nearest.empty() ? std::nullopt : loweringRequests(stuck, nearest, rank::givesUp + (mostKept > 0.7 ? 0 : 6)))
        findings.propose(std::move(*lowering));
    proposeNewPool(stuck, listed(amounts), findings);
}

} // namespace

void checkUnits(const Case& stuck, Findings& findings) {
    const PodSpec* spec = stuck.templateSpec();
    if (!spec || (!stuck.waiting && !stuck.status.refusal))
        return;
    for (const Symbol resource : {names::memory, names::cpu, names::ephemeralStorage}) {
        const Largest largest = largestOf(stuck, resource);
        for (const auto* containers : {&spec->containers, &spec->initContainers})
            for (const Container& container : *containers)
                if (checkUnit(stuck, container, resource, largest, findings))
                    return;
    }
}

std::optional<Proposal> loweringRequests(const Case& stuck, const SymbolMap<std::int64_t>& most, int rank) {
    std::vector<std::string> texts;
    SymbolMap<SymbolMap<std::int64_t>> cuts;
    for (const auto& [resource, amount] : most) {
        // A pod that asks for a device cannot do its work with none.
        if (resource == names::pods || amount <= 0)
            return std::nullopt;
        const bool isPodLevel = stuck.pod().spec.resources.requests.contains(resource);
        cuts[resource] = isPodLevel ? SymbolMap<std::int64_t>{{Symbol(), roundedDown(resource, amount)}}
                                    : cutsFor(stuck, resource, amount);
        for (const auto& [container, lowered] : cuts[resource]) {
            if (lowered <= 0)
                return std::nullopt;
            const bool isOneOfSeveral = stuck.pod().spec.containers.size() + stuck.pod().spec.initContainers.size() > 1;
            texts.push_back(fmt::format("{} {}{}{}", quantityOf(resource, lowered).toString(),
                                        resource == names::cpu || isScalarResource(resource) ? "" : "of ", resource,
                                        isOneOfSeveral && !isPodLevel ? fmt::format(" for {}", container) : ""));
        }
    }
    const auto lower = [&](Value& holder) {
        for (const auto& [resource, byContainer] : cuts)
            if (const std::int64_t* amount = byContainer.find(Symbol(std::as_const(holder)["name"].text())))
                lowerRequest(holder, resource, *amount);
    };
    Proposal proposal = editingPods(stuck, RemedyKind::LowerRequest, rank,
                                    fmt::format("Request only {}.", listed(texts)), [&](Value& spec) {
                                        lower(spec);
                                        forEachContainer(spec, lower);
                                    });
    proposal.costs.emplace_back(most.contains(names::memory)
                                    ? "If the program needs more memory than that, it is killed."
                                    : "The program gets less than its author asked for.");
    return proposal;
}

void checkSize(const Case& stuck, Findings& findings) {
    const Resources& wanted = stuck.podInfo->requested;
    const SurveyedNodes& home = stuck.survey.home;
    for (const Symbol resource : home.empty() ? std::vector<Symbol>() : requestedResources(wanted)) {
        const auto roomOn = [&](const SurveyedNode* node) { return stuck.scene.roomWhenEmpty(*node->info, resource); };
        const SurveyedNode& largest = **std::ranges::max_element(home, {}, roomOn);
        const std::int64_t room = roomOn(&largest);
        const std::int64_t allocatable = largest.info->allocatable.get(resource);
        if (wanted.get(resource) <= room || !largest.find<cause::Shortage>())
            continue;
        findings.blame(
            {CauseKind::RequestTooLarge,
             fmt::format("It asks for {}{} and even when empty, {} has room for only {}.",
                         amountOf(resource, wanted.get(resource)), sourceOfRequest(stuck, resource),
                         (home.size() == 1 ? "" : "a node of ") + stuck.homeWords(), roughAmount(resource, room)),
             {stuck.status.object ? stuck.status.object->ref() : stuck.pod().ref()},
             {fmt::format("{} has {} allocatable{}, so more such nodes would not help.", largest.info->name,
                          roughAmount(resource, allocatable),
                          room < allocatable
                              ? ", of which DaemonSet pods take " + roughAmount(resource, allocatable - room)
                              : "")}});
        proposeLargerNodes(stuck, findings);
        proposeLargerPools(stuck, findings);
        // With less cpu a program is slower; with much less of anything else it does not work.
        const bool isMild = resource == names::cpu || comesFromDefault(stuck, resource) ||
                            (!isScalarResource(resource) && room > wanted.get(resource) / 10 * 7);
        if (auto lowering = loweringRequests(stuck, {{resource, room}}, rank::givesUp + (isMild ? 0 : 6)))
            findings.propose(std::move(*lowering));
        proposeNewPool(stuck, amountOf(resource, wanted.get(resource)), findings);
        return;
    }
    checkShape(stuck, findings);
}

} // namespace schedlab::diagnosis
