// Nodes that are large enough, and full.
#include "core/questions/diagnose/rules.h"

#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/pools/node_offer.h"

#include <map>

namespace schedlab::diagnosis {
namespace {

std::vector<cause::Shortage> shortagesOn(const SurveyedNode& node) {
    std::vector<cause::Shortage> found;
    for (const Cause& each : node.causes)
        if (const auto* shortage = std::get_if<cause::Shortage>(&each))
            found.push_back(*shortage);
    return found;
}

/// Whether the node would have room if these amounts were given back.
bool isEnough(const SurveyedNode& node, const Resources& freed, bool freesSlot) {
    return std::ranges::all_of(shortagesOn(node), [&](const cause::Shortage& shortage) {
        return shortage.resource == names::pods
                   ? freesSlot
                   : shortage.allocatable - shortage.used + freed.get(shortage.resource) >= shortage.requested;
    });
}

/// The requests that each container really has, for those that are waiting for more.
SymbolMap<ResourceList> grantedRequests(const Pod& pod) {
    SymbolMap<ResourceList> granted;
    for (const Container& container : pod.spec.containers)
        for (const auto& [resource, has] : pod.status.allocatedRequests.get(container.name).empty()
                                               ? pod.status.actualRequests.get(container.name)
                                               : pod.status.allocatedRequests.get(container.name))
            if (has < container.resources.requests.get(resource) && !pod.status.resizeInfeasible)
                granted[container.name][resource] = has;
    return granted;
}

/// What the scheduler counts for the pod beyond what it has.
Resources heldByResize(const Pod& pod) {
    const SymbolMap<ResourceList> granted = grantedRequests(pod);
    Resources held;
    for (const Container& container : pod.spec.containers)
        for (const auto& [resource, has] : granted.get(container.name))
            held.add(Resources::from({{resource, container.resources.requests.get(resource) - has}}), 1);
    return held;
}

void blameResize(const SurveyedNode& node, const Pod& pod, Findings& findings) {
    const SymbolMap<ResourceList> granted = grantedRequests(pod);
    Value containers = Value::list();
    std::vector<std::string> asked;
    std::vector<std::string> has;
    for (const Container& container : pod.spec.containers) {
        if (!granted.contains(container.name))
            continue;
        Value& entry = containers.append(Value::map({{"name", container.name}}));
        for (const auto& [resource, amount] : granted.get(container.name)) {
            const Quantity request = container.resources.requests.get(resource);
            entry["resources"]["requests"][resource.str()] = amount.toString();
            // A resize may not change the QoS class.
            if (container.resources.limits.get(resource) == request)
                entry["resources"]["limits"][resource.str()] = amount.toString();
            asked.push_back(fmt::format("{} {}", request.toString(), resource));
            has.push_back(fmt::format("{} {}", amount.toString(), resource));
        }
    }
    findings.blame(
        {CauseKind::ResizeHoldsRoom,
         fmt::format("A pending resize holds the room on {}: the scheduler counts {} for {}, which asked for "
                     "that and still has only {}.",
                     node.info->name, listed(asked), pod.meta.key(), listed(has)),
         {pod.ref(), node.node().ref()}});
    findings.propose({RemedyKind::UndoResize,
                      rank::undo + 5,
                      fmt::format("Take back the resize of {}: request {} again.", pod.meta.key(), listed(has)),
                      {change::Patch{pod.ref(), Value::map({{"spec", Value::map({{"containers", containers}})}}),
                                     PatchType::Strategic, "resize"}},
                      {fmt::format("{} keeps what it has now, and no longer waits for more.", pod.meta.name)}});
}

/// "shop/web (3) and shop/api (1)": the workloads that hold most of the resource on these nodes.
std::string holdersOf(const Case& stuck, const SurveyedNodes& nodes, Symbol resource) {
    std::unordered_map<WorkloadRef, std::int64_t, WorkloadRefHash> held;
    for (const SurveyedNode* node : nodes)
        for (const PodInfo* resident : node->info->pods)
            if (const std::int64_t amount = resident->requested.get(resource); amount > 0)
                held[workloadOf(stuck.cluster(), *resident->pod)] += amount;
    std::vector<std::pair<std::int64_t, std::string>> most;
    most.reserve(held.size());
    for (const auto& [workload, amount] : held)
        most.emplace_back(-amount, workload == stuck.status.workload ? "its own pods" : workload.key());
    std::ranges::sort(most);
    std::vector<std::string> texts;
    texts.reserve(most.size());
    for (const auto& [amount, name] : most)
        texts.push_back(
            fmt::format("{} ({}{})", name, roughAmount(resource, -amount), resource == names::cpu ? " cpu" : ""));
    return listed(texts, 3);
}

std::int64_t freeOn(const SurveyedNode* node, Symbol resource) {
    return std::max<std::int64_t>(node->info->free(resource), 0);
}

/// A clause that says what the nodes lack, and the details that go with it.
std::string lackOf(const Case& stuck, const SurveyedNodes& full, RootCause& found) {
    std::map<Symbol, std::size_t, Symbol::ByText> nodesShort;
    for (const SurveyedNode* node : full)
        for (const cause::Shortage& shortage : shortagesOn(*node))
            ++nodesShort[shortage.resource];
    const auto commonest = std::ranges::max_element(
        nodesShort, {}, [](const auto& entry) { return std::pair(entry.second, isScalarResource(entry.first)); });
    const Symbol resource = commonest->first;
    const std::string place = placeOf(full);
    const Resources& wanted = stuck.podInfo->requested;
    if (commonest->second < full.size()) {
        std::vector<std::string> needs;
        needs.reserve(nodesShort.size());
        for (const auto& [each, count] : nodesShort)
            needs.push_back(each == names::pods ? "a pod slot" : amountOf(each, wanted.get(each)));
        return fmt::format("no node of {} has {} free at once", place, listed(needs));
    }
    if (resource == names::pods)
        return fmt::format("{}{} runs as many pods as it allows, {}", full.size() == 1 ? "" : "every node of ", place,
                           full.front()->info->allowedPods);
    const SurveyedNode* best =
        *std::ranges::max_element(full, {}, [&](const SurveyedNode* node) { return freeOn(node, resource); });
    if (isExtendedResource(resource) && freeOn(best, resource) == 0)
        return fmt::format("every {} of {} is taken, by {}", resource, place, holdersOf(stuck, full, resource));
    std::int64_t total = 0;
    for (const SurveyedNode* node : full)
        total = addWrapping(total, freeOn(node, resource));
    if (total >= wanted.get(resource) && full.size() > 1)
        found.details.push_back(
            fmt::format("The room is in pieces: {} is free on these nodes together.", amountOf(resource, total)));
    constexpr std::size_t mostNodesTallied = 500;
    if (const std::string holders = full.size() > mostNodesTallied ? "" : holdersOf(stuck, full, resource);
        !holders.empty())
        found.details.push_back(fmt::format("The {} is held by {}.", resource, holders));
    if (freeOn(best, resource) == 0)
        return fmt::format("{} full: a pod needs {}, and none is free", placeThat(full, "is", "are"),
                           amountOf(resource, wanted.get(resource)));
    return fmt::format("{} full: a pod needs {}, and {} {} free", placeThat(full, "is", "are"),
                       amountOf(resource, wanted.get(resource)), full.size() == 1 ? "it has" : "no node has more than",
                       roughAmount(resource, freeOn(best, resource)));
}

/// A clause that says why only these nodes count; empty when that goes without saying.
std::string whyOnlyThere(const Case& stuck, const SurveyedNodes& full) {
    if (stuck.as<DaemonSet>())
        return "A DaemonSet's pod can go only to its own node";
    for (const SurveyedNode& node : stuck.survey.nodes) {
        if (node.leftOutBy == Intent::LocalVolume)
            return "Its volume ties it to one node";
        if (node.leftOutBy == Intent::ZonalVolume)
            return "Its volume ties it to " + describeDomain(names::zoneLabel, zoneOf(full.front()->node()));
    }
    const SurveyedNodes others = stuck.survey.homeWhere(
        [](const SurveyedNode& node) { return !node.hasOnly<cause::Shortage>() && !node.causes.empty(); });
    if (others.empty() || !full.front()->hasOnly<cause::Shortage>())
        return {};
    const auto other = std::ranges::find_if(
        others.front()->causes, [](const Cause& each) { return !std::holds_alternative<cause::Shortage>(each); });
    if (const auto* spread = std::get_if<cause::Spread>(&*other);
        spread && spread->problem == cause::Spread::Problem::Skew)
        return "Its spread constraint sends the next pod to " +
               describeDomain(spread->constraint.topologyKey, spread->emptiestDomain);
    return fmt::format("{} ruled out ({})", countedAre(std::ssize(others), "node"), causeLabel(*other));
}

/// A class that workloads of its sort have, or else a new one, with which the pod preempts the ordinary pods on these
/// nodes.
void proposePriority(const Case& stuck, const SurveyedNodes& full, Findings& findings) {
    constexpr std::int32_t usualValue = 1'000'000;
    const bool isDaemon = stuck.as<DaemonSet>() != nullptr;
    std::int32_t toBeat = stuck.podInfo->priority;
    for (const PodInfo* resident : full.front()->info->pods)
        if (!goesWithItsNode(*resident->pod) && resident->priority < 1'000 * usualValue)
            toBeat = std::max(toBeat, resident->priority);
    std::vector<Symbol> ofDaemons;
    for (const DaemonSet* set : stuck.cluster().all<DaemonSet>())
        ofDaemons.push_back(set->podTemplate.spec.priorityClassName);
    const PriorityClass* lowest = nullptr;
    for (const PriorityClass* each : stuck.cluster().all<PriorityClass>())
        if (each->value > toBeat && each->preemptionPolicy != PreemptionPolicy::Never &&
            (std::ranges::count(ofDaemons, each->meta.name) > 0) == isDaemon &&
            !each->meta.name.str().starts_with("system-") && (!lowest || each->value < lowest->value))
            lowest = each;
    Symbol name = lowest ? lowest->meta.name : Symbol(isDaemon ? "node-agent" : "placed-first");
    if (!lowest && stuck.cluster().find<PriorityClass>(name))
        name = Symbol(name.str() + "-high");
    Proposal proposal =
        editingPods(stuck, RemedyKind::RaisePriority, isDaemon ? rank::growth : rank::shift + 5,
                    fmt::format("Give it {} PriorityClass {}, so that it preempts pods that can run elsewhere.",
                                lowest ? "the" : "a new", name),
                    [name](Value& spec) {
                        spec["priorityClassName"] = name;
                        spec.erase("priority");
                    });
    if (!lowest && !proposal.changes.empty())
        proposal.changes.insert(proposal.changes.begin(), newPriorityClass(name, std::max(usualValue, toBeat + 1)));
    findings.propose(std::move(proposal));
}

bool isSparedByBudget(const std::vector<const PodDisruptionBudget*>& budgets, const Pod& pod) {
    return std::ranges::any_of(budgets, [&](const PodDisruptionBudget* budget) {
        return budget->meta.ns == pod.meta.ns && budget->disruptionsAllowed == 0 && budget->selector &&
               budget->selector->matches(pod.meta.labels);
    });
}

/// The smallest pod whose going makes room, and which its controller would make again.
void proposeMove(const Case& stuck, const SurveyedNodes& full, Findings& findings) {
    const std::vector<const PodDisruptionBudget*> budgets = stuck.cluster().all<PodDisruptionBudget>();
    const PodInfo* smallest = nullptr;
    const SurveyedNode* from = nullptr;
    for (const SurveyedNode* node : full) {
        for (const PodInfo* resident : node->info->pods) {
            const Pod& pod = *resident->pod;
            const OwnerReference* owner = pod.meta.controller();
            const auto sizeOf = [](const PodInfo* each) {
                return std::pair(each->requested.milliCpu, each->requested.memory);
            };
            if (owner && owner->kind.str() == "ReplicaSet" && !pod.meta.uid.empty() && !resident->isTerminating() &&
                resident->priority <= stuck.podInfo->priority && isEnough(*node, resident->requested, true) &&
                std::ranges::none_of(pod.spec.volumes, &PodVolume::usesClaim) && !stuck.owns(pod.ref()) &&
                (!smallest || sizeOf(resident) < sizeOf(smallest)) && !isSparedByBudget(budgets, pod)) {
                smallest = resident;
                from = node;
            }
        }
    }
    if (smallest)
        findings.propose({RemedyKind::MovePod,
                          rank::shift,
                          fmt::format("Move {} off {}, by deleting it.", smallest->pod->meta.key(), from->info->name),
                          {change::Delete{smallest->pod->ref()}},
                          {fmt::format("{} restarts on another node. Nothing keeps the room free for next time.",
                                       smallest->pod->meta.name)}});
}

void proposeAskingForLess(const Case& stuck, const SurveyedNodes& full, Findings& findings) {
    const auto keptShare = [](const SurveyedNode* node) {
        double least = 1;
        for (const cause::Shortage& each : shortagesOn(*node))
            least = std::min(least, isScalarResource(each.resource) || each.resource == names::pods
                                        ? 0
                                        : static_cast<double>(each.free()) / static_cast<double>(each.requested));
        return least;
    };
    const SurveyedNode* nearest = *std::ranges::max_element(full, {}, keptShare);
    SymbolMap<std::int64_t> most;
    for (const cause::Shortage& each : shortagesOn(*nearest))
        most[each.resource] = each.free();
    if (keptShare(nearest) >= 0.5)
        if (auto lowering = loweringRequests(stuck, most, rank::givesUp + 2))
            findings.propose(std::move(*lowering));
}

} // namespace

void checkResizes(const Case& stuck, Findings& findings) {
    if (!stuck.scene.hasResizes())
        return;
    for (const SurveyedNode* node : stuck.survey.homeWhere(&SurveyedNode::hasOnly<cause::Shortage>)) {
        std::vector<const Pod*> resized;
        Resources together;
        for (const PodInfo* resident : node->info->pods) {
            const Pod& pod = *resident->pod;
            if (pod.status.actualRequests.empty() || grantedRequests(pod).empty())
                continue;
            const Resources held = heldByResize(pod);
            if (isEnough(*node, held, false)) {
                blameResize(*node, pod, findings);
                return;
            }
            resized.push_back(&pod);
            together.add(held, 1);
        }
        // A later step takes back the next.
        if (!resized.empty() && isEnough(*node, together, false)) {
            blameResize(*node, *resized.front(), findings);
            return;
        }
    }
}

void checkRoom(const Case& stuck, Findings& findings) {
    SurveyedNodes full = stuck.survey.homeWhere(&SurveyedNode::hasOnly<cause::Shortage>);
    // Nodes that could never take the pod say nothing about how full its pool is.
    const auto isTooSmall = [](const SurveyedNode* node) {
        return std::ranges::any_of(shortagesOn(*node), &cause::Shortage::exceedsNode);
    };
    if (!std::ranges::all_of(full, isTooSmall))
        std::erase_if(full, isTooSmall);
    const bool isAllThatLacks = !full.empty();
    if (!isAllThatLacks)
        full = stuck.survey.homeWhere([](const SurveyedNode& node) { return node.find<cause::Shortage>() != nullptr; });
    if (full.empty())
        return;
    RootCause found{.kind = CauseKind::NoRoom, .objects = refsOf(full)};
    const std::string lack = lackOf(stuck, full, found);
    const std::string reason = whyOnlyThere(stuck, full);
    found.summary = reason.empty() ? capitalised(lack) + '.' : fmt::format("{}, and {}.", reason, lack);
    findings.blame(std::move(found), isAllThatLacks || full.size() == stuck.survey.home.size());
    if (!isAllThatLacks)
        return;
    if (stuck.isPinned() ||
        std::ranges::count(stuck.survey.nodes, std::optional(Intent::ZonalVolume), &SurveyedNode::leftOutBy) > 0 ||
        !stuck.pod().spec.podAffinity.required.empty()) {
        proposePriority(stuck, full, findings);
        proposeMove(stuck, full, findings);
    }
    proposeAskingForLess(stuck, full, findings);
}

} // namespace schedlab::diagnosis
