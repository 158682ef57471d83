#include "core/scheduler/room_search.h"

#include "core/base/behaviour.h"
#include "core/base/one_of.h"
#include "core/framework/node_columns.h"
#include "core/framework/required_affinity.h"
#include "core/plugins/basic/image_locality.h"
#include "core/plugins/topology/affinity_terms.h"
#include "core/plugins/topology/spread_constraints.h"
#include "core/scheduler/lookalikes.h"

namespace schedlab {
namespace {

bool scoresResources(Symbol plugin) {
    return isOneOf(plugin.str(), {"NodeResourcesFit", "NodeResourcesBalancedAllocation"});
}

/// The other plugins that it knows. asksOnlyForRoom() must rule out all that gives one of them something to do.
bool canBeIdle(Symbol plugin) {
    return isOneOf(plugin.str(),
                   {"NodeUnschedulable", "NodeName", "TaintToleration", "NodeAffinity", "NodePorts",
                    "VolumeRestrictions", "NodeVolumeLimits", "EBSLimits", "GCEPDLimits", "AzureDiskLimits",
                    "CinderLimits", "VolumeBinding", "VolumeZone", "PodTopologySpread", "InterPodAffinity",
                    "DynamicResources", "ImageLocality", "NodeDeclaredFeatures", "DefaultBinder"});
}

bool asksOnlyForRoom(const PodRecord& record, const Cluster& cluster) {
    const PodInfo& info = *record.info;
    // The commonest pod is spread by default, and this tells so soonest.
    static const Symbol replicaSet("ReplicaSet");
    if (const OwnerReference* owner = info.pod->meta.controller(); owner && owner->kind == replicaSet)
        return false;
    const PodSpec& spec = info.pod->spec;
    const bool hasOwnRules = info.hasAffinityTerms || !info.hostPorts.empty() || hasRequiredNodeAffinity(spec) ||
                             !spec.nodeAffinity.preferred.empty() || !spec.topologySpreadConstraints.empty() ||
                             !hasNothingOfItsOwn(record);
    const bool mayGetDevices = !info.requested.scalars.empty() && cluster.release().has(Behaviour::DRAExtendedResource);
    return !hasOwnRules && !mayGetDevices && !ImageLocality::hasImages(cluster) &&
           cluster.index<AffinityTermIndex>().isEmpty() && defaultSelector(*info.pod, cluster).requirements.empty();
}

} // namespace

std::optional<RoomSearch> RoomSearch::of(const Framework& framework, const config::Profile& profile) {
    // A plugin fails where the profile leaves out its PreFilter or PreScore.
    const auto isKnownAndPrepared = [&](const auto& hook) {
        return (scoresResources(hook.name) || canBeIdle(hook.name)) &&
               (!dynamic_cast<const PreFilterPlugin*>(hook.plugin) ||
                std::ranges::count(framework.preFilter, hook.name, &Hook<PreFilterPlugin>::name) > 0);
    };
    const auto areAllKnown = [&](const auto&... points) {
        return (std::ranges::all_of(points, isKnownAndPrepared) && ...);
    };
    const auto lacksPreScore = [](const Hook<ScorePlugin>& hook) {
        return hook.preparedBy < 0 && dynamic_cast<const PreScorePlugin*>(hook.plugin);
    };
    if (!areAllKnown(framework.preFilter, framework.filter, framework.preScore, framework.score, framework.reserve,
                     framework.permit, framework.preBind, framework.bind, framework.postBind) ||
        !framework.extenders.empty() || framework.score.empty() ||
        std::ranges::any_of(framework.score, lacksPreScore) ||
        profile.args.nodeAffinity.addedAffinity != NodeAffinityRules())
        return std::nullopt;
    RoomSearch search(framework);
    std::ranges::copy_if(framework.score, std::back_inserter(search.m_scorers), scoresResources,
                         &Hook<ScorePlugin>::name);
    return search;
}

std::optional<RoomSearch::Choice> RoomSearch::choose(const Cluster& cluster, const PodRecord& record,
                                                     std::int32_t startIndex, const SchedulingOptions& options) {
    if (!asksOnlyForRoom(record, cluster))
        return std::nullopt;
    const PodInfo& pod = *record.info;
    const CycleRequest request = CycleRequest::of(record.info, record.attempts + 1, startIndex, options);
    NodeColumns& columns = NodeColumns::of(cluster);
    const NodeList nodes = columns.nodes();
    if (nodes.empty() || !request.preferredNode.empty())
        return std::nullopt;
    const auto wanted = static_cast<std::size_t>(
        numFeasibleNodesToFind(m_percentageOfNodesToScore, static_cast<std::int32_t>(nodes.size())));
    const std::size_t first = static_cast<std::size_t>(startIndex) % nodes.size();
    // The search may wrap around, and ends only when it finds one node too many.
    const std::size_t met = std::min(wanted + 1, nodes.size());
    const std::size_t metBeforeEnd = std::min(met, nodes.size() - first);
    if (!columns.inDoubt(pod.requested, first, metBeforeEnd).empty() ||
        (met > metBeforeEnd && !columns.inDoubt(pod.requested, 0, met - metBeforeEnd).empty()))
        return std::nullopt;

    m_totals.assign(wanted, 0);
    const std::size_t beforeEnd = std::min(wanted, metBeforeEnd);
    if (!addScores(cluster, pod, nodes.subspan(first, beforeEnd), std::span(m_totals).first(beforeEnd)) ||
        !addScores(cluster, pod, nodes.first(wanted - beforeEnd), std::span(m_totals).subspan(beforeEnd)))
        return std::nullopt;
    const Winner winner = drawWinner(m_totals, request.randomBits);
    return Choice{cluster.nodeOrder()[(first + winner.position) % nodes.size()], static_cast<std::int32_t>(wanted),
                  winner.ties};
}

bool RoomSearch::addScores(const Cluster& cluster, const PodInfo& pod, NodeList nodes,
                           std::span<std::int32_t> totals) const {
    if (nodes.empty())
        return true;
    const ScoredColumns columns(cluster, nodes);
    return std::ranges::all_of(
        m_scorers, [&](const Hook<ScorePlugin>& hook) { return addScoresInColumns(hook, pod, columns, totals); });
}

} // namespace schedlab
