#include "core/scheduler/replica_memory.h"

#include "core/framework/replica_series.h"
#include "core/plugins/devices/extended_resources.h"
#include "core/plugins/topology/inter_pod_affinity.h"

#include <algorithm>

namespace schedlab {
namespace {

/// These go by the node, by its pods, and by no more of the pod than Asker::isLike compares. No pod that comes to a
/// node makes one of them pass.
bool filtersByOneNode(Symbol plugin) {
    static const std::array plugins{Symbol("NodeUnschedulable"), Symbol("NodeName"),  Symbol("TaintToleration"),
                                    Symbol("NodeAffinity"),      Symbol("NodePorts"), Symbol("NodeResourcesFit")};
    return std::ranges::find(plugins, plugin) != plugins.end();
}

bool asksForDevices(const PodInfo& pod, const Cluster& cluster) {
    return std::ranges::any_of(pod.requested.scalars,
                               [&](const auto& entry) { return deviceClassFor(entry.first, cluster) != nullptr; });
}

bool requestAlike(const std::vector<Container>& left, const std::vector<Container>& right) {
    return std::ranges::equal(left, right, [](const Container& one, const Container& other) {
        return one.resources.requests == other.resources.requests && one.isSidecar == other.isSidecar;
    });
}

} // namespace

bool ReplicaMemory::Asker::isLike(const Asker& other) const {
    if (!pod || !other.pod || framework != other.framework || localFilters != other.localFilters ||
        hasAntiAffinityFilter != other.hasAntiAffinityFilter || pod->requested != other.pod->requested)
        return false;
    const auto needsOf = [](const PodInfo& info) {
        const PodSpec& spec = info.pod->spec;
        return std::tie(info.priority, info.hostPorts, spec.overhead, spec.nodeName, spec.nodeSelector,
                        spec.nodeAffinity, spec.tolerations);
    };
    const auto aversionsOf = [](const Pod& each) {
        return std::tie(each.meta.ns, each.meta.labels, each.spec.podAntiAffinity);
    };
    const Pod& one = *pod->pod;
    const Pod& another = *other.pod->pod;
    return needsOf(*pod) == needsOf(*other.pod) && requestAlike(one.spec.containers, another.spec.containers) &&
           requestAlike(one.spec.initContainers, another.spec.initContainers) &&
           (!hasAntiAffinityFilter || aversionsOf(one) == aversionsOf(another));
}

ReplicaMemory::Asker ReplicaMemory::askerOf(const CycleState& state, const Framework& framework,
                                            std::span<const Status> preFilterStatuses) {
    static const Symbol interPodAffinity("InterPodAffinity");
    Asker asker{&framework, state.cluster().pod(state.podInfo().index).info};
    for (const auto& hook : framework.filter) {
        const bool isPrepared = hook.preparedBy >= 0;
        const bool isSkipped = isPrepared && preFilterStatuses[static_cast<std::size_t>(hook.preparedBy)].isSkip();
        if (!isSkipped && !filtersByOneNode(hook.name)) {
            if (!isPrepared || hook.name != interPodAffinity || !InterPodAffinity::goesByOneNode(state))
                break;
            asker.hasAntiAffinityFilter = true;
        }
        ++asker.localFilters;
    }
    return asker;
}

void ReplicaMemory::offerTo(CycleState& state, const Framework& framework, std::span<const Status> preFilterStatuses) {
    const Cluster& cluster = state.cluster();
    // A nominated pod does not make way for itself, and so sees one node as its replicas do not.
    if (!framework.extenders.empty() || cluster.pod(state.podInfo().index).nominatedNode != noNode ||
        asksForDevices(state.podInfo(), cluster))
        return;
    auto& memory = cluster.index<ReplicaMemory>();
    if (Asker asker = askerOf(state, framework, preFilterStatuses); !asker.isLike(memory.m_asker)) {
        if (!asker.isLike(std::exchange(memory.m_stranger, asker)))
            return;
        memory.m_asker = std::exchange(memory.m_stranger, {});
        ++memory.m_series;
    }
    memory.m_entries.resize(cluster.nodeSlots());
    state.write(&memory);
    if (memory.remembersAllFilters())
        state.write(ReplicaSeries{memory.m_series});
}

ReplicaMemory* ReplicaMemory::of(const CycleState& state) {
    ReplicaMemory* const* memory = state.find<ReplicaMemory*>();
    return memory ? *memory : nullptr;
}

bool ReplicaMemory::keepsScoresOf(Symbol plugin) {
    static const Symbol fit("NodeResourcesFit");
    static const Symbol balance("NodeResourcesBalancedAllocation");
    return plugin == fit || plugin == balance;
}

void ReplicaMemory::filter(const FilterChain& filters, const CycleState& state, std::span<const NodeIndex> nodes) {
    const bool isPassFinal = remembersAllFilters();
    m_unknown.clear();
    m_undecided.clear();
    for (const NodeIndex node : nodes) {
        const Entry& entry = m_entries[static_cast<std::size_t>(node)];
        if (entry.filteredIn != m_series)
            m_unknown.push_back(&m_cluster.node(node));
        else if (!isPassFinal && (entry.result.status.isSuccess() || entry.result.filter >= m_asker.localFilters))
            m_undecided.push_back(&m_cluster.node(node));
    }
    const auto run = [&](const FilterChain& chain, NodeList asked) {
        const std::vector<FilterResult> results = chain.runAll(state, asked);
        for (std::size_t position = 0; position < asked.size(); ++position) {
            Entry& entry = m_entries[slotOf(asked[position])];
            entry.filteredIn = m_series;
            entry.result = results[position];
        }
    };
    if (!m_unknown.empty())
        run(filters, m_unknown);
    if (!m_undecided.empty())
        run(filters.from(m_asker.localFilters), m_undecided);
}

NodeList ReplicaMemory::unscored(NodeList nodes) {
    m_unknown.clear();
    std::ranges::copy_if(nodes, std::back_inserter(m_unknown),
                         [this](const NodeInfo* node) { return m_entries[slotOf(node)].scoredIn != m_series; });
    return m_unknown;
}

void ReplicaMemory::keepScores(NodeList nodes, std::span<const std::int64_t> sums) {
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        Entry& entry = m_entries[slotOf(nodes[position])];
        entry.scoredIn = m_series;
        entry.score = sums[position];
    }
}

void ReplicaMemory::addScores(NodeList nodes, std::span<std::int64_t> totals) const {
    for (std::size_t position = 0; position < nodes.size(); ++position)
        totals[position] = addWrapping(totals[position], m_entries[slotOf(nodes[position])].score);
}

void ReplicaMemory::forget(NodeIndex node) {
    if (node != noNode && node < std::ssize(m_entries))
        m_entries[static_cast<std::size_t>(node)] = {};
}

void ReplicaMemory::podChanged(const PodRecord& before, const PodRecord& after) {
    for (const NodeIndex node : {before.node, before.nominatedNode, after.node, after.nominatedNode})
        forget(node);
}

void ReplicaMemory::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind == Kind::Namespace) // Anti-affinity can select by its labels.
        m_asker = {};
    else if (after && after->kind == Kind::Node)
        forget(m_cluster.findNode(after->meta.name)->index);
}

} // namespace schedlab
