#include "core/questions/diagnose/diagnosis.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/case.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/status_baseline.h"

#include <map>

namespace schedlab {
namespace {

using Tally = std::map<Symbol, std::int64_t, Symbol::ByText>;

std::vector<Placement::Share> largestFirst(const Tally& tally) {
    std::vector<Placement::Share> shares;
    shares.reserve(tally.size());
    for (const auto& [name, pods] : tally)
        shares.push_back({name, pods});
    std::ranges::stable_sort(shares, std::greater<>(), &Placement::Share::pods);
    return shares;
}

/// The pools that one of its pods could use, and what rules out the others.
void explainPools(const diagnosis::Scene& scene, const PodInfoPtr& pod, bool isDaemon, Placement& placement) {
    const PodSpec& spec = pod->pod->spec;
    std::vector<Symbol> open;
    std::map<std::string, std::vector<Symbol>> closedByVerdict;
    // A pod's own volume and node say where that replica is, not where the workload may be.
    auto general = std::make_shared<Pod>(*pod->pod);
    general->spec.volumes.clear();
    general->spec.resourceClaims.clear();
    general->spec.nodeName = {};
    if (const WorkloadSpec* workload = isDaemon ? workloadSpec(*placement.status.object) : nullptr)
        general->spec.nodeAffinity = workload->podTemplate.spec.nodeAffinity;
    const diagnosis::Survey survey(scene, std::make_shared<PodInfo>(pod->index, general, scene.cluster().release()));
    for (const PoolVerdict& verdict : survey.verdicts()) {
        if (verdict.meantNodes > 0)
            open.push_back(verdict.pool);
        else
            closedByVerdict[verdict.verdict].push_back(verdict.pool);
    }
    std::vector<std::string> closed;
    closed.reserve(closedByVerdict.size());
    for (const auto& [verdict, pools] : closedByVerdict)
        closed.push_back(fmt::format("{} ({})", diagnosis::listedNames(pools), verdict));
    if (survey.nodes.empty())
        placement.reasons.push_back(
            fmt::format("The scheduler {} placed it, which is not simulated.", spec.schedulerName));
    else if (closed.empty())
        placement.reasons.emplace_back("Nothing keeps it out of any pool.");
    else
        placement.reasons.push_back(
            fmt::format("It can run only in {}, and not in {}.", diagnosis::named("pool", open), listed(closed, 6)));
}

void explainRules(const Pod& pod, Placement& placement) {
    std::vector<std::string>& reasons = placement.reasons;
    const PodSpec& spec = pod.spec;
    const std::size_t known = reasons.size();
    for (const TopologySpreadConstraint& each : spec.topologySpreadConstraints)
        reasons.push_back(
            fmt::format("A spread constraint {} the {}s within {} of each other.",
                        each.whenUnsatisfiable == WhenUnsatisfiable::DoNotSchedule ? "keeps" : "prefers to keep",
                        diagnosis::domainNoun(each.topologyKey), counted(each.maxSkew, "pod")));
    for (const bool avoids : {true, false}) {
        const PodAffinityRules& rules = avoids ? spec.podAntiAffinity : spec.podAffinity;
        for (const auto* terms : {&rules.required, &rules.preferred})
            for (const PodAffinityTerm& term : *terms)
                reasons.push_back(fmt::format("It {} {}share a {} with pods with {}.",
                                              terms == &rules.required ? "must" : "would rather", avoids ? "not " : "",
                                              diagnosis::domainNoun(term.topologyKey),
                                              toString(term.labelSelector.value_or(LabelSelector()))));
    }
    for (const PreferredNodeTerm& term : spec.nodeAffinity.preferred)
        reasons.push_back(fmt::format("It prefers nodes with {}.", toString(term.preference)));
    if (reasons.size() == known && placement.status.placed > 1)
        reasons.emplace_back(
            "It has no rule of its own that keeps its replicas apart: only the scheduler's scores do.");
}

/// Whether the pod could start again elsewhere: 0 anywhere, 1 only in its zone, 2 only on its node.
int tieOf(const Cluster& cluster, const Pod& pod) {
    int tie = 0;
    for (const PodVolume& volume : pod.spec.volumes) {
        const auto* claim =
            volume.claimName.empty() ? nullptr : cluster.find<PersistentVolumeClaim>(pod.meta.ns, volume.claimName);
        const auto* bound = claim ? cluster.find<PersistentVolume>(claim->volumeName) : nullptr;
        if (bound && bound->nodeAffinity)
            tie = std::max(tie, diagnosis::zonesIn(*bound->nodeAffinity).empty() ? 2 : 1);
    }
    return tie;
}

void addRisks(int tie, Placement& placement) {
    const std::int64_t placed = placement.status.placed;
    const auto share = [placed](std::int64_t pods) {
        return pods < placed ? fmt::format("{} of {}", pods, counted(placed, "pod"))
               : placed == 1 ? "its only pod"
                             : "all its pods";
    };
    const Placement::Share& node = placement.nodes.front();
    const Placement::Share& zone = placement.zones.front();
    placement.risks.push_back(
        fmt::format("The loss of one node takes down at most {}, on {}.", share(node.pods), node.name));
    if (!zone.name.empty())
        placement.risks.push_back(
            fmt::format("The loss of one zone takes down at most {}, in {}.", share(zone.pods), zone.name));
    if (tie > 0)
        placement.risks.push_back(
            fmt::format("A volume ties each such pod to its {0}, so it cannot start again until the {0} is back.",
                        tie == 1 ? "zone" : "node"));
    if (placement.status.workload.kind.str() == "Pod")
        placement.risks.emplace_back("It has no controller, so nothing would make it again.");
}

std::string summaryOf(const Placement& placement) {
    const WorkloadStatus& status = placement.status;
    if (status.placed == 0)
        return fmt::format("{} has no running pods{}.", describe(status.workload),
                           !status.jobFailure.empty() ? fmt::format(": it has failed with {}", status.jobFailure)
                           : status.succeeded > 0     ? ": it has finished"
                                                      : "");
    std::vector<Symbol> pools;
    pools.reserve(placement.pools.size());
    for (const Placement::Share& share : placement.pools)
        pools.push_back(share.name);
    const std::string zones =
        placement.zones.front().name.empty() ? "" : " in " + counted(std::ssize(placement.zones), "zone");
    return fmt::format(
        "{} has {} on {} of {}{}{}.", describe(status.workload), counted(status.placed, "pod"),
        counted(std::ssize(placement.nodes), "node"), diagnosis::named("pool", pools), zones,
        status.ready < status.placed
            ? fmt::format(", but {} not ready", diagnosis::countedAre(status.placed - status.ready, "pod"))
            : "");
}

} // namespace

std::optional<Placement> findPlacement(const Run& run, const WorkloadRef& workload) {
    std::optional<WorkloadStatus> found = workloadStatus(run, workload);
    if (!found)
        return std::nullopt;
    const diagnosis::Scene scene(run);
    Placement placement{std::move(*found)};
    Tally zones;
    Tally pools;
    Tally nodes;
    const WorkloadPod* newest = nullptr;
    int tie = 0;
    for (const WorkloadPod& each : placement.status.pods) {
        if (each.outcome != PodOutcome::Placed)
            continue;
        const NodeInfo* node = scene.cluster().findNode(each.node);
        ++nodes[each.node];
        ++zones[node ? zoneOf(*node->node) : Symbol()];
        ++pools[node ? scene.poolOf(*node).name : Symbol("unknown")];
        tie = std::max(tie, tieOf(scene.cluster(), *each.pod));
        newest = &each;
    }
    placement.zones = largestFirst(zones);
    placement.pools = largestFirst(pools);
    placement.nodes = largestFirst(nodes);
    if (!newest)
        placement.status.placed = 0;
    placement.summary = summaryOf(placement);
    if (newest) {
        const bool isDaemon = objectCast<DaemonSet>(placement.status.object.get()) != nullptr;
        explainPools(scene, scene.cluster().pod(newest->index).info, isDaemon, placement);
        if (isDaemon)
            placement.reasons.emplace_back("A DaemonSet has one pod on each node that suits it.");
        else
            explainRules(*newest->pod, placement);
        addRisks(tie, placement);
    }
    for (const WorkloadPod& each : placement.status.pods)
        if (each.stuck != StuckCause::None)
            placement.risks.push_back(
                fmt::format("{} is terminating, and {}.", each.pod->meta.name, describe(each.stuck)));
    return placement;
}

} // namespace schedlab
