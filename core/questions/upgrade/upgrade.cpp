#include "core/questions/upgrade/upgrade.h"

#include "core/api/node_conditions.h"
#include "core/framework/world.h"
#include "core/simulation/branch.h"
#include "core/simulation/outcome.h"
#include "core/simulation/pools/new_nodes.h"

#include <algorithm>
#include <unordered_map>

namespace schedlab {
namespace {

/// Longer than the scheduler's backoff, so that the pods which can have a node get it before the next step.
constexpr std::chrono::seconds pauseBetweenSteps(30);

/// An old node, and the objects of the node that comes in its place.
struct Replacement {
    Symbol old;
    std::vector<ObjectPtr> objects;
};
using Replacements = std::shared_ptr<const std::vector<Replacement>>;

void joinMissing(World& world, std::span<const Replacement> batch) {
    std::vector<ObjectPtr> objects;
    for (const Replacement& each : batch)
        if (!world.cluster().find(each.objects.front()->ref()))
            objects.insert(objects.end(), each.objects.begin(), each.objects.end());
    if (!objects.empty())
        joinNodes(world, objects);
}

/// A node that is empty does not wait for the rest of its batch: its successor may be what lets their pods go. It
/// looks again for as long as pods leave.
void replaceWhenDrained(World& world, const Replacements& batch, std::int64_t podsBefore) {
    world.after(pauseBetweenSteps, [&world, batch, podsBefore] {
        const Cluster& cluster = world.cluster();
        std::int64_t pods = 0;
        bool isMoving = false;
        std::vector<const Replacement*> drained;
        for (const Replacement& each : *batch) {
            const NodeInfo* node = cluster.findNode(each.old);
            if (!node)
                continue;
            const std::int64_t earlier = pods;
            for (const PodInfo* pod : node->pods) {
                pods += goesWithItsNode(*pod->pod) ? 0 : 1;
                isMoving = isMoving ||
                           (pod->isTerminating() && whyStuck(cluster, cluster.pod(pod->index)) == StuckCause::None);
            }
            if (pods == earlier)
                drained.push_back(&each);
        }
        if (pods == 0)
            return;
        for (const Replacement* each : drained) {
            removeNodes(world, {each->old});
            joinMissing(world, {each, 1});
        }
        if (isMoving || pods != podsBefore || !drained.empty())
            replaceWhenDrained(world, batch, pods);
    });
}

class UpgradeScript {
public:
    UpgradeScript(const Cluster& cluster, Symbol pool) : m_copier(cluster), m_namer(cluster), m_pool(pool) {}

    void replace(std::span<const NodePtr> nodes, std::size_t spares) {
        std::vector<Symbol> names;
        std::vector<Replacement> replacements;
        action::Drain drain{.together = true, .force = true};
        for (const NodePtr& node : nodes) {
            names.push_back(node->meta.name);
            NodeOffer offer = m_copier.copyOf(*node);
            offer.pool = m_pool;
            replacements.push_back({node->meta.name, nodeObjects(offer, m_namer.next(m_pool))});
            // No kubelet would confirm an eviction there, so a provider deletes the machine as it is.
            if (readiness(*node) != ConditionStatus::Unknown)
                drain.nodes.push_back(node->meta.name);
        }
        const Replacements batch = std::make_shared<std::vector<Replacement>>(std::move(replacements));
        if (spares > 0)
            perform("add new nodes",
                    [batch, spares](World& world) { joinMissing(world, std::span(*batch).first(spares)); });
        if (nodes.size() > 1 && spares < nodes.size())
            m_events.push_back(
                {.action = action::Perform{"replace each node once it is drained",
                                           [batch](World& world) { replaceWhenDrained(world, batch, -1); }}});
        m_events.push_back({.action = std::move(drain)});
        perform("delete the drained nodes", [names](World& world) { removeNodes(world, names); });
        if (spares < nodes.size())
            perform("add new nodes", [batch](World& world) { joinMissing(world, *batch); });
    }

    std::vector<TimedEvent> take() { return std::move(m_events); }

private:
    void perform(std::string description, std::function<void(World&)> work) {
        m_events.push_back({.action = action::Perform{std::move(description), std::move(work)}});
        m_events.push_back({.action = action::Wait{pauseBetweenSteps}});
    }

    NodeCopier m_copier;
    NodeNamer m_namer;
    Symbol m_pool;
    std::vector<TimedEvent> m_events;
};

/// Counts after every change, since a replacement may be bound in the same instant as its pod is evicted.
std::vector<ReadyReplicas> followReadyPods(const Run& branch, std::size_t start) {
    std::unordered_map<WorkloadRef, ReadyReplicas, WorkloadRefHash> counts;
    std::size_t position = 0;
    for (const ClusterChange& change : branch.changes) {
        const bool isUpgrading = position++ >= start;
        const auto* pod = std::get_if<PodChange>(&change);
        if (!pod || isReady(pod->before) == isReady(pod->after))
            continue;
        const Pod& object = *(pod->after.info ? pod->after : pod->before).info->pod;
        if (goesWithItsNode(object))
            continue;
        ReadyReplicas& count = counts[workloadOf(*branch.finalCluster, object)];
        count.after += isReady(pod->after) ? 1 : -1;
        if (!isUpgrading) {
            count.before = count.fewest = count.after;
        } else if (count.after < count.fewest) {
            count.fewest = count.after;
            count.fewestAt = branch.nodeName(pod->before.node);
        }
    }
    std::vector<ReadyReplicas> dips;
    for (const auto& [workload, count] : counts)
        if (count.fewest < count.before)
            dips.emplace_back(count).workload = workload;
    std::ranges::sort(dips, {}, [](const ReadyReplicas& each) {
        return std::tuple(static_cast<double>(each.fewest) / static_cast<double>(each.before), each.workload.key(),
                          each.workload.kind.str());
    });
    return dips;
}

/// A refused eviction tells more than a pod that is slow to go.
void noteStall(Upgrade& upgrade, const DrainRecord& drain) {
    auto first = std::ranges::find_if(drain.pods, [](const DrainEntry& entry) { return !entry.budgets.empty(); });
    if (first == drain.pods.end())
        first = std::ranges::find_if(drain.pods, &DrainEntry::blocks);
    if (first == drain.pods.end())
        return;
    upgrade.stalledOn = first->node;
    std::ranges::copy_if(drain.pods, std::back_inserter(upgrade.blockers),
                         [&](const DrainEntry& entry) { return entry.node == first->node && entry.blocks(); });
}

} // namespace

std::optional<Upgrade> playUpgrade(const Run& run, const Pool& pool, UpgradePace pace, const std::stop_token& stop) {
    UpgradeScript script(*run.finalCluster, pool.name);
    const auto surge = static_cast<std::size_t>(pace.maxSurge);
    for (std::span<const NodePtr> left = pool.nodes; !left.empty();) {
        const std::size_t size = std::min(left.size(), surge + static_cast<std::size_t>(pace.maxUnavailable));
        script.replace(left.first(size), std::min(size, surge));
        left = left.subspan(size);
    }
    const Duration start = atRest(run);
    Upgrade upgrade{.run = branch(run, start, {}, script.take(), stop)};
    if (!upgrade.run)
        return std::nullopt;
    for (const NodePtr& node : pool.nodes)
        if (!upgrade.run->finalCluster->findNode(node->meta.name))
            upgrade.replaced.push_back(node->meta.name);
    if (upgrade.replaced.size() < pool.nodes.size() && !upgrade.run->drains.empty())
        noteStall(upgrade, upgrade.run->drains.back());
    upgrade.workloads = followReadyPods(*upgrade.run, upgrade.run->positionBefore(start));
    return upgrade;
}

} // namespace schedlab
