#include "core/questions/capacity/copier.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/framework/fit_error.h"
#include "core/scheduler/filtering.h"
#include "core/scheduler/lookalikes.h"
#include "core/simulation/inputs.h"

#include <algorithm>

namespace schedlab {
namespace {

/// Whether a pod that waits could take room once a copy is there.
bool mayFollow(const Pod& copy, const PodRecord& record) {
    if (!record.isPending())
        return false;
    const auto selectsCopy = [&](const auto& rule) {
        return rule.labelSelector && rule.labelSelector->matches(copy.meta.labels);
    };
    const PodSpec& spec = record.info->pod->spec;
    return std::ranges::any_of(spec.podAffinity.required, selectsCopy) ||
           std::ranges::any_of(spec.topologySpreadConstraints, selectsCopy);
}

} // namespace

Copier::Copier(Pod prototype, Symbol original, const Inputs& inputs)
    : m_prototype(std::move(prototype)), m_name(original), m_frameworks(makeFrameworks(inputs.schedulerSetup())) {}

std::optional<Copier::Count> Copier::countByRoom(const Cluster& cluster) const {
    const int profile = profileOf(m_frameworks, m_prototype);
    if (profile < 0 ||
        std::ranges::any_of(cluster.pods(), [this](const PodRecord& each) { return mayFollow(m_prototype, each); }))
        return std::nullopt;
    const Framework& framework = *m_frameworks[static_cast<std::size_t>(profile)];
    if (!rejectsAsStock(framework) || !framework.permit.empty())
        return std::nullopt;
    CycleState state(cluster, std::make_shared<PodInfo>(static_cast<PodIndex>(cluster.pods().size()),
                                                        std::make_shared<Pod>(m_prototype), cluster.release()));
    const PreFiltering preFiltering = runPreFilters(framework, state);
    const FilterChain filters(framework, state, preFiltering.statuses);
    if (!preFiltering.status.isSuccess() || preFiltering.nodeNames || !filters.roomNeeded(state))
        return std::nullopt;
    Count count;
    ReasonHistogram reasons;
    for (const NodeIndex index : cluster.nodeOrder()) {
        NodeInfo node = cluster.node(index);
        std::int64_t copies = 0;
        for (; filters.run(state, node).status.isSuccess(); --node.allowedPods) {
            node.requested.add(state.podInfo().requested, 1);
            if (++copies == maxReplicas)
                return std::nullopt;
        }
        reasons.add(filters.run(state, node).status);
        if (copies > 0)
            count.byNode.emplace_back(node.name, copies);
        count.copies += copies;
    }
    count.limit = fitErrorMessage(cluster.nodeOrder().size(), reasons.toString());
    return count;
}

void Copier::fill(World& world, const std::optional<Count>& known, std::int64_t atLeast) const {
    std::int64_t made = 0;
    for (const auto& [node, copies] : known ? std::span(known->byNode) : std::span<const Count::OnNode>())
        for (std::int64_t copy = 0; copy < copies; ++copy)
            addCopy(world, ++made, node);
    goOn(world, made, atLeast);
}

void Copier::goOn(World& world, std::int64_t made, std::int64_t atLeast) const {
    constexpr std::int64_t atATime = 16;
    std::vector<PodIndex> latest;
    for (const auto last = std::min<std::int64_t>(std::max(atLeast, made + atATime), maxReplicas); made < last;)
        latest.push_back(addCopy(world, ++made));
    if (made == maxReplicas)
        return;
    world.after(Duration::zero(), [self = shared_from_this(), &world, made, latest] {
        const auto isPlaced = [&](PodIndex pod) { return pod != noPod && world.cluster().pod(pod).isOnNode(); };
        if (std::ranges::all_of(latest, isPlaced))
            self->goOn(world, made, 0);
    });
}

/// A claim named after the pod, as a StatefulSet's are, is copied with it. Any other is shared.
PodIndex Copier::addCopy(World& world, std::int64_t number, Symbol node) const {
    auto copy = std::make_shared<Pod>(m_prototype);
    copy->meta.name = Symbol(fmt::format("{}-copy-{}", m_name, number));
    copy->spec.nodeName = node;
    for (PodVolume& volume : copy->spec.volumes) {
        const auto* own = world.cluster().find<PersistentVolumeClaim>(copy->meta.ns, volume.claimName);
        if (!own || !volume.claimName.str().ends_with('-' + m_name.str()))
            continue;
        auto claim = std::make_shared<PersistentVolumeClaim>(*own);
        claim->meta = {.name = volume.claimName = Symbol(fmt::format("{}-copy-{}", own->meta.name, number)),
                       .ns = own->meta.ns};
        claim->phase = ClaimPhase::Pending;
        claim->volumeName = {};
        claim->assumed = false;
        world.put(std::move(claim));
    }
    return world.createPod(std::move(copy));
}

} // namespace schedlab
