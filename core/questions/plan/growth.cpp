#include "core/questions/plan/growth.h"

#include "core/api/node_pool.h"
#include "core/questions/plan/packing.h"
#include "core/simulation/branch.h"
#include "core/simulation/eviction.h"
#include "core/simulation/pools/new_nodes.h"

#include <algorithm>
#include <unordered_set>

namespace schedlab {
namespace {

/// Why no autoscaler acts for this pending pod; empty if one would.
std::string whyIgnored(const PodRecord& record) {
    const Pod& pod = *record.info->pod;
    if (record.stage == PodStage::Gated)
        return fmt::format("It is held back before any node is looked at: {}.", record.gate.message());
    if (record.stage == PodStage::Ignored)
        return fmt::format("No profile has its schedulerName, {}.", pod.spec.schedulerName);
    if (goesWithItsNode(pod))
        return "Each pod of a DaemonSet waits for its own node, so a new one does not help.";
    if (record.info->priority < expendablePriority)
        return fmt::format("Its priority is below {}, so no pool grows for it.", expendablePriority);
    return {};
}

bool waitsForNode(const PodRecord& record) {
    return record.isPending() && !record.info->isTerminating();
}

/// Equal for pods that any node takes or refuses alike.
std::string groupKeyOf(const PodInfo& info) {
    const Pod& pod = *info.pod;
    const OwnerReference* owner = pod.meta.controller();
    const bool isOwn = !owner || !kindNamed(owner->kind.str()) || !pod.spec.resourceClaims.empty() ||
                       std::ranges::any_of(pod.spec.volumes, &PodVolume::usesClaim);
    return isOwn ? pod.meta.key()
                 : fmt::format("{} {} {} {} {}", pod.meta.ns, owner->kind, owner->name, info.requested.milliCpu,
                               info.requested.memory);
}

std::string offerKeyOf(const NodeOffer& offer) {
    std::string key = offer.pool.str();
    for (const auto& [label, value] : offer.node->meta.labels)
        key.append(" ").append(label.str()).append("=").append(value.str());
    return key;
}

RunPtr withNodes(const Run& run, std::vector<ObjectPtr> objects, bool staysCordoned, const std::stop_token& stop) {
    const auto join = [objects = std::move(objects), staysCordoned](World& world) {
        joinNodes(world, objects, staysCordoned);
    };
    return branch(run, atRest(run), {}, {{.action = action::Perform{"add nodes", join}}}, stop);
}

class GrowthFinder {
public:
    GrowthFinder(RunPtr run, const GrowthRules& rules, const std::stop_token& stop)
        : m_rules(rules), m_stop(stop), m_growth{.run = std::move(run)} {}

    std::optional<Growth> find() {
        const RunPtr first = m_growth.run;
        while (growOnce()) {
        }
        if (m_stop.stop_requested())
            return std::nullopt;
        const std::unordered_set<Symbol> used = noteBindings(*first->finalCluster, first->cycles.size());
        std::erase_if(m_growth.nodes, [&](const PlannedNode& each) { return !used.contains(each.node->meta.name); });
        return std::move(m_growth);
    }

private:
    /// False when no further node helps. Then it has noted what stays pending.
    bool growOnce() {
        const RunPtr run = m_growth.run;
        TrialCluster trial(*run);
        const Cluster& cluster = trial.cluster();
        const std::vector<Pool> pools = m_rules.copiesOf.empty() ? findPools(cluster) : std::vector<Pool>();
        std::vector<PodGroup> groups = pendingGroups(cluster);
        findCandidates(cluster, pools, groups);
        if (!learnDaemons(*run, cluster))
            return false;
        std::vector<NodeIndex> earlier;
        for (const PlannedNode& each : m_growth.nodes)
            if (const NodeInfo* node = cluster.findNode(each.node->meta.name))
                earlier.push_back(node->index);

        Packer packer(trial, pools, earlier);
        NodeNamer namer(cluster);
        std::vector<ObjectPtr> objects;
        const std::int64_t bindings = countBindings(*run);
        const bool mayGoOn = std::exchange(m_bindings, bindings) != bindings;
        const bool wasOnlySpread = holdOnlyPackedPods(cluster, earlier);
        for (const bool werePacked : {false, true}) {
            const bool isSpare = werePacked && wasOnlySpread;
            for (const Candidate* candidate :
                 packer.pack(mayGoOn ? partOf(groups, werePacked) : std::vector<PodGroup>(), m_stop)) {
                const std::vector<ObjectPtr> made = nodeObjects(candidate->offer, namer.next(candidate->offer.pool));
                m_growth.nodes.push_back({candidate->offer.pool, objectCast<Node>(made.front()), isSpare});
                objects.insert(objects.end(), made.begin(), made.end());
            }
        }
        for (const PodGroup& group : groups)
            for (const PodIndex pod : group.pods)
                if (cluster.pod(pod).isOnNode())
                    m_packed.insert(pod);
        if (objects.empty()) {
            trial.rollBackTo(0);
            noteStillPending(cluster, packer, groups);
            return false;
        }
        m_growth.run = withNodes(*run, std::move(objects), false, m_stop);
        return m_growth.run != nullptr;
    }

    /// Otherwise pods that no round reckoned with, such as the next of a StatefulSet, have taken room there.
    bool holdOnlyPackedPods(const Cluster& cluster, const std::vector<NodeIndex>& nodes) const {
        return std::ranges::all_of(nodes, [&](NodeIndex node) {
            return std::ranges::all_of(cluster.node(node).pods, [&](const PodInfo* pod) {
                return goesWithItsNode(*pod->pod) || m_packed.contains(pod->index);
            });
        });
    }

    static std::int64_t countBindings(const Run& run) {
        return std::ranges::count_if(run.cycles, [](const Cycle& cycle) {
            return cycle.outcome == Outcome::Scheduled && !goesWithItsNode(cycle.podObject());
        });
    }

    static std::vector<PodGroup> pendingGroups(const Cluster& cluster) {
        std::vector<PodGroup> groups;
        std::unordered_map<std::string, std::size_t> positions;
        for (const PodRecord& record : cluster.pods()) {
            if (!waitsForNode(record) || !whyIgnored(record).empty())
                continue;
            const auto [position, isNew] = positions.try_emplace(groupKeyOf(*record.info), groups.size());
            (isNew ? groups.emplace_back() : groups[position->second]).pods.push_back(record.info->index);
        }
        return groups;
    }

    /// The pods that an earlier round had found room for, or the others.
    std::vector<PodGroup> partOf(std::vector<PodGroup> groups, bool werePacked) const {
        for (PodGroup& group : groups)
            std::erase_if(group.pods, [&](PodIndex pod) { return m_packed.contains(pod) != werePacked; });
        std::erase_if(groups, [](const PodGroup& group) { return group.pods.empty(); });
        return groups;
    }

    const Candidate* candidateFor(const NodeOffer& offer, std::int32_t weight) {
        const auto [entry, isNew] =
            m_candidates.try_emplace(offerKeyOf(offer), Candidate{.offer = offer, .weight = weight});
        if (isNew)
            m_untried.push_back(&entry->second);
        return &entry->second;
    }

    void findCandidates(const Cluster& cluster, const std::vector<Pool>& pools, std::vector<PodGroup>& groups) {
        if (groups.empty())
            return;
        std::vector<const Candidate*> forAll;
        if (const NodeInfo* model = cluster.findNode(m_rules.copiesOf)) {
            NodeOffer offer = NodeCopier(cluster).copyOf(*model->node);
            offer.pool = model->name;
            forAll.push_back(candidateFor(offer, 0));
        }
        for (const Pool& pool : pools) {
            if (!m_rules.pools.empty() && std::ranges::count(m_rules.pools, pool.name) == 0)
                continue;
            if (!pool.nodePool) {
                for (const NodeOffer& offer : offersOf(cluster, pool))
                    forAll.push_back(candidateFor(offer, 0));
                continue;
            }
            const KarpenterLauncher launcher(cluster, pool);
            for (PodGroup& group : groups)
                for (const NodeOffer& offer : launcher.offersFor(cluster.pod(group.pods.front()).info->pod.get()))
                    group.candidates.push_back(candidateFor(offer, pool.nodePool->weight));
        }
        for (PodGroup& group : groups)
            group.candidates.insert(group.candidates.end(), forAll.begin(), forAll.end());
    }

    /// Lets one node of each new sort join in a branch, and sees what the controllers put on it. False when stopped.
    bool learnDaemons(const Run& run, const Cluster& cluster) {
        if (m_untried.empty())
            return true;
        NodeNamer namer(cluster);
        std::vector<Symbol> samples;
        std::vector<ObjectPtr> objects;
        for (const Candidate* candidate : m_untried)
            std::ranges::move(nodeObjects(candidate->offer, samples.emplace_back(namer.next(Symbol("sample")))),
                              std::back_inserter(objects));
        const RunPtr sampled = withNodes(run, std::move(objects), true, m_stop);
        if (!sampled)
            return false;
        const Cluster& after = *sampled->finalCluster;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            Candidate& candidate = *m_untried[index];
            const NodeInfo& node = *after.findNode(samples[index]);
            candidate.room = node.allocatable;
            candidate.podSlots = node.allowedPods;
            for (const PodInfo* pod : node.pods) {
                if (!goesWithItsNode(*pod->pod))
                    continue;
                candidate.room.add(pod->requested, -1);
                --candidate.podSlots;
                if (isDaemonPod(*pod->pod))
                    candidate.daemons.push_back(pod->pod);
            }
        }
        m_untried.clear();
        return true;
    }

    void noteStillPending(const Cluster& cluster, Packer& packer, const std::vector<PodGroup>& groups) {
        std::unordered_map<PodIndex, const PodGroup*> groupOf;
        for (const PodGroup& group : groups)
            for (const PodIndex pod : group.pods)
                groupOf[pod] = &group;
        std::map<std::string, UnplacedWorkload> unplaced;
        // By index, since asking why adds pods to the trial.
        for (PodIndex pod = 0; static_cast<std::size_t>(pod) < cluster.pods().size(); ++pod) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): those pods move the records.
            const PodRecord record = cluster.pod(pod);
            if (!waitsForNode(record))
                continue;
            const WorkloadRef workload = workloadOf(cluster, *record.info->pod);
            UnplacedWorkload& entry =
                unplaced.try_emplace(workload.key() + ' ' + workload.kind.str(), UnplacedWorkload{workload})
                    .first->second;
            entry.pods.push_back(record.info->pod->meta.key());
            if (entry.reason.empty())
                entry.reason = groupOf.contains(pod) ? packer.whyLeft(pod, *groupOf[pod]) : whyIgnored(record);
            if (entry.reason.empty())
                entry.reason = "A new node passes its filters, but the scheduler does not bind it there.";
        }
        for (auto& [key, entry] : unplaced)
            m_growth.stillPending.push_back(std::move(entry));
    }

    /// Fills in the placed pods, and returns the nodes that got any pod after the run that was asked about.
    std::unordered_set<Symbol> noteBindings(const Cluster& before, std::size_t cyclesBefore) {
        std::unordered_set<Symbol> used;
        for (const Cycle& cycle :
             std::span(m_growth.run->cycles).subspan(std::min(cyclesBefore, m_growth.run->cycles.size()))) {
            if (cycle.outcome != Outcome::Scheduled || goesWithItsNode(cycle.podObject()))
                continue;
            used.insert(m_growth.run->nodeName(cycle.node));
            if (static_cast<std::size_t>(cycle.pod->index) < before.pods().size())
                m_growth.placedPods.push_back(cycle.podObject().meta.key());
        }
        std::ranges::sort(m_growth.placedPods);
        return used;
    }

    const GrowthRules& m_rules;
    const std::stop_token& m_stop;
    Growth m_growth;
    std::map<std::string, Candidate> m_candidates;
    std::vector<Candidate*> m_untried;
    /// A branch plays its past again, so a pod keeps its index.
    std::unordered_set<PodIndex> m_packed;
    /// Up to the last round. A round in which the scheduler bound nothing is the last.
    std::int64_t m_bindings = -1;
};

} // namespace

std::optional<Growth> findGrowth(const RunPtr& run, const GrowthRules& rules, const std::stop_token& stop) {
    return GrowthFinder(run, rules, stop).find();
}

} // namespace schedlab
