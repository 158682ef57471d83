// Which pool would give a waiting pod a node, in which zone, and about how many it takes.
#include "core/questions/diagnose/rules.h"

#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/framework/required_affinity.h"
#include "core/plugins/resources/resource_scoring.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/pools/new_nodes.h"

namespace schedlab::diagnosis {
namespace {

/// Whether the cause would be gone on a fresh node of the same pool and zone.
bool endsWithNewNode(const Case& stuck, const SurveyedNode& node, const Cause& found) {
    if (const auto* shortage = std::get_if<cause::Shortage>(&found))
        return stuck.scene.roomWhenEmpty(*node.info, shortage->resource) >=
               std::max<std::int64_t>(shortage->requested, 1);
    if (const auto* taint = std::get_if<cause::UntoleratedTaint>(&found))
        return std::ranges::count(node.pool->taints, taint->taint) == 0;
    if (const auto* port = std::get_if<cause::PortTaken>(&found)) {
        const PodRecord* holder = stuck.scene.findPod(port->holder);
        return holder && !goesWithItsNode(*holder->info->pod);
    }
    if (const auto* affinity = std::get_if<cause::PodAffinity>(&found))
        return affinity->term.topologyKey == names::hostnameLabel &&
               (affinity->problem == cause::PodAffinity::Problem::Avoids ||
                affinity->problem == cause::PodAffinity::Problem::Repelled);
    if (const auto* spread = std::get_if<cause::Spread>(&found))
        return spread->constraint.topologyKey == names::hostnameLabel;
    if (const auto* devices = std::get_if<cause::DeviceClaim>(&found))
        return devices->problem == cause::DeviceClaim::Problem::Taken ||
               devices->problem == cause::DeviceClaim::Problem::Together;
    return std::holds_alternative<cause::Cordon>(found) || std::holds_alternative<cause::AttachLimit>(found) ||
           std::holds_alternative<cause::DiskTaken>(found);
}

bool wouldTake(const PodInfo& pod, const Node& fresh) {
    const PodSpec& spec = pod.pod->spec;
    const Resources has = Resources::from(fresh.allocatable);
    const Resources& wanted = pod.requested;
    return matchesRequiredNodeAffinity(spec, fresh) && !findBlockingTaint(fresh.taints, spec.tolerations) &&
           !hasOtherSystem(fresh, spec) && !isControlPlane(fresh) &&
           std::ranges::all_of(requestedResources(wanted),
                               [&](Symbol resource) { return has.get(resource) >= wanted.get(resource); });
}

/// Greater for the pool that an operator would rather grow for this workload.
auto preferenceFor(const Case& stuck, const Pool& pool) {
    std::int64_t replicas = 0;
    for (const auto& [name, count] : stuck.status.nodes)
        if (const NodeInfo* node = stuck.cluster().findNode(name); node && &stuck.scene.poolOf(*node) == &pool)
            replicas += count;
    const bool isAskedFor = toleratesByName(stuck.pod().spec, pool);
    const bool hasIdleDevices = !pool.nodes.empty() && stuck.podInfo->requested.scalars.empty() &&
                                std::ranges::any_of(pool.nodes.front()->allocatable, [](const auto& entry) {
                                    return isExtendedResource(entry.first) && !entry.second.isZero();
                                });
    return std::tuple(!hasIdleDevices, replicas > 0, isAskedFor, !pool.isSpot(), replicas, pool.nodes.size());
}

/// A first guess, never too high for the pods that wait now; the search settles the number.
int nodesFor(const Case& stuck, const Pool& pool, bool isForOneZone) {
    const PodSpec& spec = stuck.pod().spec;
    const bool wantsOwnNode = !stuck.podInfo->hostPorts.empty() ||
                              std::ranges::any_of(spec.podAntiAffinity.required, [&](const PodAffinityTerm& term) {
                                  return term.labelSelector && term.labelSelector->matches(stuck.pod().meta.labels);
                              });
    std::int64_t perNode = wantsOwnNode ? 1 : maxReplicas;
    if (!pool.nodes.empty()) {
        const NodeInfo& model = *stuck.cluster().findNode(pool.nodes.front()->meta.name);
        perNode = std::min(perNode, stuck.scene.roomWhenEmpty(model, names::pods));
        for (const Symbol resource : requestedResources(stuck.podInfo->requested))
            perNode =
                std::min(perNode, stuck.scene.roomWhenEmpty(model, resource) / stuck.podInfo->requested.get(resource));
    }
    const std::int64_t lacking =
        isForOneZone ? 1 : std::max<std::int64_t>(stuck.status.wanted - stuck.status.placed, 1);
    perNode = std::max<std::int64_t>(perNode, 1);
    return static_cast<int>((lacking + perNode - 1) / perNode);
}

/// The waiting pods that would get their turn on a new node until the workload's last has had its own.
std::vector<const PodInfo*> queueForNewNodes(const Case& stuck, const Node& model) {
    static const Symbol fit("NodeResourcesFit");
    const Run& run = stuck.scene.run();
    std::vector<const PodResult*> waiting;
    for (const PodResult& each : run.pods)
        if (each.stage == PodStage::Unschedulable &&
            std::ranges::count(run.cycles[static_cast<std::size_t>(each.lastCycle)].rejectedBy, fit) > 0 &&
            wouldTake(*each.pod, model))
            waiting.push_back(&each);
    std::ranges::sort(waiting, {}, [](const PodResult* each) {
        return std::pair(-std::int64_t{each->pod->priority}, each->lastCycle);
    });
    while (!waiting.empty() && workloadOf(stuck.cluster(), *waiting.back()->pod->pod) != stuck.status.workload)
        waiting.pop_back();
    std::vector<const PodInfo*> queue(waiting.size());
    std::ranges::transform(waiting, queue.begin(), [](const PodResult* each) { return each->pod.get(); });
    return queue;
}

/// By their requests alone. It only tells the search where to look first; 0 for no guess.
int likelyNodesFor(const Case& stuck, const Pool& pool) {
    constexpr std::size_t mostPods = 2000;
    if (pool.nodes.empty())
        return 0;
    const NodeInfo& model = *stuck.cluster().findNode(pool.nodes.front()->meta.name);
    const std::vector<const PodInfo*> queue = queueForNewNodes(stuck, *model.node);
    std::vector<Resources> used;
    for (const PodInfo* pod : std::span(queue).first(queue.size() > mostPods ? 0 : queue.size())) {
        SymbolMap<std::int64_t> spare;
        for (const Symbol resource : requestedResources(pod->requested))
            spare[resource] = stuck.scene.roomWhenEmpty(model, resource) - pod->requested.get(resource);
        const auto node = std::ranges::find_if(used, [&](const Resources& taken) {
            return std::ranges::all_of(spare,
                                       [&](const auto& entry) { return taken.get(entry.first) <= entry.second; });
        });
        (node == used.end() ? used.emplace_back() : *node).add(pod->requested, 1);
    }
    return static_cast<int>(used.size());
}

void proposeForPool(const Case& stuck, const Pool& pool, const std::vector<Symbol>& zones, int cost,
                    Findings& findings) {
    if (zones.size() < pool.zones.size() && !zones.front().empty()) {
        findings.propose(growthOf(pool, nodesFor(stuck, pool, true), zones.front(), cost));
        // Its volume or its selector allows no other zone.
        if (std::ranges::all_of(stuck.survey.home,
                                [&](const SurveyedNode* node) { return zoneOf(node->node()) == zones.front(); }))
            return;
    }
    findings.propose(growthOf(pool, nodesFor(stuck, pool, false), {}, cost + 1)).likelyNodes =
        likelyNodesFor(stuck, pool);
}

} // namespace

Proposal growthOf(const Pool& pool, int count, Symbol zone, int rank) {
    change::AddNodes nodes{pool.name, count, zone};
    nodes.command = growCommand(pool, nodes);
    const bool isNewZone = !zone.empty() && std::ranges::count(pool.zones, zone) == 0;
    const std::string machines = pool.instanceTypes.size() == 1
                                     ? counted(count, fmt::format("more {} machine", pool.instanceTypes.front()))
                                     : counted(count, "more machine");
    Proposal proposal{RemedyKind::AddNodes,
                      rank,
                      fmt::format("Add {} to the pool {}{}.", counted(count, "node"), pool.name,
                                  zone.empty() ? "" : " in " + describeDomain(names::zoneLabel, zone)),
                      {std::move(nodes)},
                      {fmt::format("You pay for {}.", machines)}};
    if (isNewZone && !pool.nodes.empty())
        proposal.costs.push_back(
            fmt::format("The pool has no node in {} yet, so that zone may have to be added to it.", zone));
    const std::int64_t zones = std::ssize(pool.zones) + (isNewZone ? 1 : 0);
    if (pool.provider == Provider::Gke && zones > 1 && (!zone.empty() || (std::ssize(pool.nodes) + count) % zones != 0))
        proposal.costs.emplace_back(gkeRoundsUp);
    if (pool.provider == Provider::Karpenter)
        proposal.costs.emplace_back(
            "Karpenter adds nodes by itself; if it does not, look at the NodePool's limits and events.");
    return proposal;
}

void proposeGrowth(const Case& stuck, Findings& findings) {
    constexpr std::size_t mostPools = 2;
    if (stuck.isPinned() || !stuck.survey.everywhere.empty() || stuck.survey.openNode())
        return;
    std::vector<std::pair<const Pool*, std::vector<Symbol>>> candidates;
    for (const SurveyedNode* node : stuck.survey.home) {
        if (isControlPlane(node->node()) ||
            !std::ranges::all_of(node->causes, [&](const Cause& each) { return endsWithNewNode(stuck, *node, each); }))
            continue;
        if (candidates.empty() || candidates.back().first != node->pool)
            candidates.push_back({node->pool, {}});
        addOnce(candidates.back().second, zoneOf(node->node()));
    }
    std::ranges::stable_sort(candidates, std::greater<>(),
                             [&](const auto& each) { return preferenceFor(stuck, *each.first); });
    candidates.resize(std::min(candidates.size(), mostPools));
    // A pool that is scaled to zero has no node to be judged by.
    if (candidates.empty() && stuck.survey.nodes.empty())
        proposeGrowthIn(stuck, {}, findings);
    int cost = rank::growth;
    for (const auto& [pool, zones] : candidates)
        proposeForPool(stuck, *pool, zones, std::exchange(cost, cost + 2), findings);
}

const Pool* proposeGrowthIn(const Case& stuck, Symbol zone, Findings& findings) {
    const Pool* best = nullptr;
    for (const Pool& pool : stuck.scene.pools()) {
        if (stuck.as<DaemonSet>() || (best && preferenceFor(stuck, pool) <= preferenceFor(stuck, *best)))
            continue;
        for (const NodeOffer& offer : offersOf(stuck.cluster(), pool)) {
            Node fresh = *offer.node;
            if (!zone.empty())
                moveToZone(fresh, zone);
            fresh.meta.name = {};
            fresh.meta.labels.erase(names::hostnameLabel);
            best = wouldTake(*stuck.podInfo, fresh) ? &pool : best;
        }
    }
    if (best)
        findings.propose(growthOf(*best, nodesFor(stuck, *best, !zone.empty()), zone, rank::growth + 3));
    return best;
}

} // namespace schedlab::diagnosis
