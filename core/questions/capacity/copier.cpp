#include "core/questions/capacity/copier.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/scheduler/filtering.h"
#include "core/scheduler/lookalikes.h"
#include "core/simulation/inputs.h"

#include <algorithm>

namespace schedlab {
namespace {

/// Whether a pod that waits could take room once a copy is there.
bool mayFollowACopy(const PodRecord& record) {
    return record.isPending() && (!record.info->pod->spec.podAffinity.required.empty() ||
                                  !record.info->pod->spec.topologySpreadConstraints.empty());
}

/// Copies that need only room fill every node that takes them, in whatever order they come, so no scores are needed.
/// Each node is listed once for each copy. Empty for any other pod, and where the count would stop before all are full.
std::vector<Symbol> nodesByRoomAlone(const Pod& prototype, const Frameworks& frameworks, const Cluster& cluster) {
    const int profile = profileOf(frameworks, prototype);
    if (profile < 0 || std::ranges::any_of(cluster.pods(), mayFollowACopy))
        return {};
    const Framework& framework = *frameworks[static_cast<std::size_t>(profile)];
    if (!rejectsAsStock(framework) || !framework.permit.empty())
        return {};
    CycleState state(cluster, std::make_shared<PodInfo>(static_cast<PodIndex>(cluster.pods().size()),
                                                        std::make_shared<Pod>(prototype), cluster.release()));
    const PreFiltering preFiltering = runPreFilters(framework, state);
    const FilterChain filters(framework, state, preFiltering.statuses);
    if (!preFiltering.status.isSuccess() || preFiltering.nodeNames || !filters.roomNeeded(state))
        return {};
    std::vector<Symbol> nodes;
    for (const NodeIndex index : cluster.nodeOrder()) {
        for (NodeInfo node = cluster.node(index); filters.run(state, node).status.isSuccess();
             node.addPod(state.podInfo())) {
            nodes.push_back(node.name);
            if (std::ssize(nodes) == maxReplicas)
                return {};
        }
    }
    return nodes;
}

} // namespace

Copier::Copier(Pod prototype, Symbol original, const Inputs& inputs)
    : m_prototype(std::move(prototype)), m_name(original), m_frameworks(makeFrameworks(inputs.schedulerSetup())) {}

void Copier::fill(World& world, std::int64_t atLeast) const {
    std::int64_t made = 0;
    for (const Symbol node : nodesByRoomAlone(m_prototype, m_frameworks, world.cluster()))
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
