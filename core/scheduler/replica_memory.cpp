#include "core/scheduler/replica_memory.h"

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

ReplicaMemory::Asker askerOf(const CycleState& state, const Framework& framework,
                             std::span<const Status> preFilterStatuses) {
    static const Symbol interPodAffinity("InterPodAffinity");
    ReplicaMemory::Asker asker{&framework, state.cluster().pod(state.podInfo().index).info};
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

} // namespace

bool ReplicaMemory::Asker::isLike(const Asker& other) const {
    if (framework != other.framework || localFilters != other.localFilters ||
        hasAntiAffinityFilter != other.hasAntiAffinityFilter || pod->requested != other.pod->requested)
        return false;
    const auto needsOf = [](const PodInfo& info) {
        const PodSpec& spec = info.pod->spec;
        return std::tie(info.priority, info.hostPorts, spec.nodeName, spec.nodeSelector, spec.nodeAffinity,
                        spec.tolerations);
    };
    const auto aversionsOf = [](const Pod& each) {
        return std::tie(each.meta.ns, each.meta.labels, each.spec.podAntiAffinity);
    };
    return needsOf(*pod) == needsOf(*other.pod) &&
           (!hasAntiAffinityFilter || aversionsOf(*pod->pod) == aversionsOf(*other.pod->pod));
}

ReplicaMemory::Recall ReplicaMemory::recall(const CycleState& state, const Framework& framework,
                                            std::span<const Status> preFilterStatuses) {
    // A nominated pod does not make way for itself, and so sees one node as its replicas do not.
    if (m_cluster.pod(state.podInfo().index).nominatedNode != noNode || asksForDevices(state.podInfo(), m_cluster))
        return {};
    Asker asker = askerOf(state, framework, preFilterStatuses);
    const std::int64_t key = addWrapping(asker.pod->requested.memory, asker.pod->requested.milliCpu);
    const std::size_t nodes = m_cluster.nodeOrder().size();
    for (std::size_t place = 0; place < m_keys.size(); ++place) {
        if (m_keys[place] != key || !asker.isLike(m_series[place].asker))
            continue;
        const bool hasSeenMost = std::exchange(m_series[place].nodesSeen, 0) >= nodes / 2;
        return {&m_series[place], std::exchange(m_latest, place) == place || hasSeenMost};
    }
    constexpr std::size_t mostEntries = 500'000;
    if (m_series.size() < std::clamp<std::size_t>(mostEntries / nodes, 1, 128)) {
        m_latest = m_series.size();
        m_series.emplace_back();
        m_keys.emplace_back();
    } else {
        m_latest = m_replaced++ % m_series.size();
    }
    m_keys[m_latest] = key;
    Series& series = m_series[m_latest];
    series = {std::move(asker), ++m_time, 0, std::move(series.entries)};
    return {&series, false};
}

std::vector<FilterResult> ReplicaMemory::filter(Series& series, const FilterChain& filters, const CycleState& state,
                                                NodeList nodes) {
    series.entries.resize(m_cluster.nodeSlots());
    m_changedAt.resize(std::max(m_changedAt.size(), m_cluster.nodeSlots()));
    // A node's address tells its index, and reading that would be a cache miss.
    const auto slotOf = [first = &m_cluster.node(0)](const NodeInfo* node) {
        return static_cast<std::size_t>(node - first);
    };
    const int localFilters = series.asker.localFilters;
    const bool isPassFinal = series.knowsAllFilters();
    std::vector<FilterResult> results(nodes.size());
    // By position. An undecided node is known to pass the local filters, and has others ahead.
    std::vector<std::uint32_t> unknown;
    std::vector<std::uint32_t> undecided;
    for (std::uint32_t position = 0; position < nodes.size(); ++position) {
        const std::size_t slot = slotOf(nodes[position]);
        const auto& [time, result] = series.entries[slot];
        if (time < std::max(series.began, m_changedAt[slot]))
            unknown.push_back(position);
        else if (!isPassFinal && (result.status.isSuccess() || result.filter >= localFilters))
            undecided.push_back(position);
        else
            results[position] = result;
    }
    const auto run = [&](const FilterChain& chain, const std::vector<std::uint32_t>& positions) {
        chain.runSome(state, nodes, positions, results);
        for (const std::uint32_t position : positions)
            series.entries[slotOf(nodes[position])] = {m_time, results[position]};
    };
    if (!unknown.empty())
        run(filters, unknown);
    if (!undecided.empty())
        run(filters.from(localFilters), undecided);
    return results;
}

void ReplicaMemory::forget(NodeIndex node) {
    if (node != noNode && node < std::ssize(m_changedAt))
        m_changedAt[static_cast<std::size_t>(node)] = ++m_time;
}

void ReplicaMemory::podChanged(const PodRecord& before, const PodRecord& after) {
    for (const NodeIndex node : {before.node, before.nominatedNode, after.node, after.nominatedNode})
        forget(node);
}

void ReplicaMemory::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind == Kind::Namespace) // Anti-affinity can select by its labels.
        for (Series& series : m_series)
            series.began = ++m_time;
    else if (after && after->kind == Kind::Node)
        forget(m_cluster.findNode(after->meta.name)->index);
}

} // namespace schedlab
