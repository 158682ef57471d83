#include "core/simulation/controllers/workloads/daemon_placement.h"
#include "core/simulation/controllers/workloads/revisions.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

namespace schedlab {
namespace {

/// The node that a daemon pod names, or else is pinned to. Empty for one that was written with neither.
Symbol targetNodeOf(const PodSpec& spec) {
    if (spec.nodeName.empty() && spec.nodeAffinity.required)
        for (const NodeSelectorTerm& term : spec.nodeAffinity.required->terms)
            for (const Requirement& field : term.matchFields)
                if (field.op == Operator::In && field.values.size() == 1)
                    return field.values.front();
    return spec.nodeName;
}

/// One sync of one DaemonSet: first each node gets the pod that it should have, then the rollout takes its next steps.
class DaemonSetSync {
public:
    DaemonSetSync(WorkloadSync& sync, const DaemonSet& set, DaemonNodes& nodes)
        : m_sync(sync),
          m_cluster(sync.cluster()),
          m_set(set),
          m_nodes(nodes),
          m_surges(!set.onDelete && set.maxSurge.value > 0),
          m_pattern(podFromTemplate(set)) {
        const Symbol generation = set.meta.annotations.get(Symbol("deprecated.daemonset.template.generation"));
        m_pattern->meta.labels[names::revisionHashLabel] = set.updateRevision;
        m_pattern->meta.labels[Symbol("pod-template-generation")] = generation.empty() ? Symbol("1") : generation;
        m_pattern->spec = daemonPodSpec(set);
    }

    void run() {
        for (const Symbol node : std::exchange(m_nodes.changed, {})) {
            if (node.empty())
                continue;
            tend(node);
            recount(node);
        }
        if (!m_set.onDelete)
            roll();
    }

private:
    /// The pods of one node that are not terminating.
    struct Residents {
        std::vector<PodIndex> updated;
        std::vector<PodIndex> old;
        /// A pod is still stopping there.
        bool isBusy = false;

        std::size_t size() const { return updated.size() + old.size(); }
    };

    Residents residentsOf(Symbol node) {
        std::vector<PodIndex>& pods = m_nodes.byName[node].pods;
        std::erase_if(pods, [this](PodIndex pod) { return !m_cluster.pod(pod).info; });
        Residents residents;
        for (const PodIndex pod : pods) {
            const PodRecord& record = m_cluster.pod(pod);
            if (record.info->isTerminating())
                residents.isBusy |= record.stage != PodStage::Finished;
            else
                (m_set.isUpdated(*record.info->pod) ? residents.updated : residents.old).push_back(pod);
        }
        return residents;
    }

    bool isAvailable(PodIndex pod) const { return m_sync.census().isAvailable(pod); }

    bool shouldRun(Symbol name) const {
        const NodeInfo* node = m_cluster.findNode(name);
        return node && daemonShouldRun(m_pattern->spec, *node->node);
    }

    void tend(Symbol name) {
        deleteUnwanted(name);
        const Residents residents = residentsOf(name);
        if (residents.size() == 0) {
            if ((m_surges || !residents.isBusy) && shouldRun(name))
                makePod(name);
        } else if (m_set.onDelete || residents.old.empty()) {
            return;
        } else if (const PodIndex old = residents.old.front(); !residents.updated.empty()) {
            if (!isReady(m_cluster.pod(old)) || isAvailable(residents.updated.front()))
                m_sync.deletePod(m_set, old);
        } else if (!isAvailable(old) && m_cluster.findNode(name)) {
            // Replacing a pod that does not work costs nothing, so it need not wait for its turn.
            replace(name, old);
        }
    }

    /// Those that have ended, whose node no longer suits, or that double an older one.
    void deleteUnwanted(Symbol name) {
        const NodeInfo* node = m_cluster.findNode(name);
        std::vector<PodIndex> pods = m_nodes.byName[name].pods;
        std::ranges::stable_partition(pods, [this](PodIndex pod) { return m_cluster.pod(pod).isOnNode(); });
        std::array<bool, 2> isTaken{};
        for (const PodIndex pod : pods) {
            const PodRecord& record = m_cluster.pod(pod);
            if (!record.info || record.info->isTerminating())
                continue;
            const bool hasLostItsNode = record.isPending() && m_sync.world().now() > Duration::zero();
            if (record.stage == PodStage::Finished ||
                (node ? !daemonMayStay(m_pattern->spec, *node->node) : hasLostItsNode) ||
                std::exchange(isTaken.at(m_surges && m_set.isUpdated(*record.info->pod) ? 1 : 0), true))
                m_sync.deletePod(m_set, pod);
        }
    }

    void replace(Symbol node, PodIndex old) {
        if (m_surges && shouldRun(node))
            makePod(node);
        else
            m_sync.deletePod(m_set, old);
    }

    void makePod(Symbol node) {
        if (!m_isRefused && m_sync.mayCreate(m_set, 1)) {
            auto pod = std::make_shared<Pod>(*m_pattern);
            pod->meta.name = m_sync.freePodName(m_set, m_set.meta.name.str() + '-');
            const Requirement pin{names::metadataName, Operator::In, {node}};
            pod->spec.nodeAffinity.required = NodeSelector{{NodeSelectorTerm{{}, {pin}}}};
            if (const PodIndex made = m_sync.create(m_set, std::move(pod)); made != noPod) {
                m_nodes.byName[node].pods.push_back(made);
                return;
            }
        }
        m_isRefused = true;
        m_nodes.changed.insert(node);
    }

    void recount(Symbol name) {
        const Residents residents = residentsOf(name);
        DaemonNodes::State& state = m_nodes.byName[name];
        const auto available = [this](const std::vector<PodIndex>& pods) {
            return !pods.empty() && isAvailable(pods.front());
        };
        DaemonNodes::Counts now{.desired = shouldRun(name) ? 1 : 0,
                                .available =
                                    (available(residents.updated) ? 1 : 0) + (available(residents.old) ? 1 : 0)};
        if (m_surges)
            now.inProgress = residents.size() > 1 ? 1 : 0;
        else if (now.desired > 0 || residents.isBusy || residents.size() > 0)
            now.inProgress = residents.size() == 1 && now.available == 1 ? 0 : 1;
        const DaemonNodes::Counts before = std::exchange(state.counts, now);
        m_nodes.total.desired += now.desired - before.desired;
        m_nodes.total.inProgress += now.inProgress - before.inProgress;
        m_nodes.total.available += now.available - before.available;

        m_nodes.waiting.erase(name);
        m_nodes.closed.erase(name);
        if (residents.updated.empty() && available(residents.old))
            (m_surges && now.desired == 0 ? m_nodes.closed : m_nodes.waiting).insert(name);
    }

    void roll() {
        const std::int32_t allowed =
            std::max(1, scaled(m_surges ? m_set.maxSurge : m_set.maxUnavailable, m_nodes.total.desired, true));
        while (!m_nodes.waiting.empty() && m_nodes.total.inProgress < allowed) {
            const Symbol node = *m_nodes.waiting.begin();
            replace(node, residentsOf(node).old.front());
            recount(node);
            if (m_nodes.waiting.contains(node))
                break;
        }
        while (!m_nodes.closed.empty() && m_nodes.total.available > m_nodes.total.desired) {
            const Symbol node = *m_nodes.closed.begin();
            if (!m_sync.deletePod(m_set, residentsOf(node).old.front()))
                break;
            recount(node);
        }
    }

    WorkloadSync& m_sync;
    const Cluster& m_cluster;
    const DaemonSet& m_set;
    DaemonNodes& m_nodes;
    bool m_surges;
    /// The pod for any node.
    std::shared_ptr<Pod> m_pattern;
    bool m_isRefused = false;
};

} // namespace

void DaemonNodes::note(PodIndex index, const Pod& pod) {
    const Symbol node = targetNodeOf(pod.spec);
    if (std::vector<PodIndex>& pods = byName[node].pods; std::ranges::count(pods, index) == 0)
        pods.push_back(index);
    changed.insert(node);
}

void syncDaemonSet(WorkloadSync& sync, const std::shared_ptr<const DaemonSet>& set) {
    const auto [entry, isNew] = sync.daemonSets().try_emplace(set->ref());
    DaemonNodes& nodes = entry->second;
    if (isNew) {
        for (const Node* node : sync.cluster().all<Node>())
            nodes.changed.insert(nodes.changed.end(), node->meta.name);
        for (const PodIndex pod : sync.ownership().podsOf(set->ref()))
            nodes.note(pod, *sync.cluster().pod(pod).info->pod);
    }
    const std::shared_ptr<const DaemonSet> revised = withRevisions(sync, set);
    DaemonSetSync(sync, *revised, nodes).run();
    sync.publishRefusal(set->ref());
}

} // namespace schedlab
