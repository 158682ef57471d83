#include "core/simulation/controllers/workloads/replica_census.h"

#include "core/api/workloads.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/outcome.h"

#include <charconv>
#include <limits>

namespace schedlab {
namespace {

std::int64_t deletionCost(const Pod& pod) {
    const std::string& text = pod.meta.annotations.get(names::deletionCostAnnotation).str();
    std::int64_t cost = 0;
    std::from_chars(text.data(), text.data() + text.size(), cost);
    return cost;
}

/// Without a node, bound but not started, running, ready.
int progressOf(const PodRecord& record) {
    if (record.stage != PodStage::Bound)
        return 0;
    if (isReady(record))
        return 3;
    return hasYetToStart(*record.info->pod) ? 1 : 2;
}

/// Later times come first, and no time is the latest.
Timestamp::rep newestFirst(std::optional<Timestamp> time) {
    return -time.value_or(Timestamp::max()).time_since_epoch().count();
}

} // namespace

std::uint64_t DeletionOrder::keyOf(const ObjectRef& owner) {
    return std::uint64_t{owner.name.id()} * kindCount + static_cast<std::uint64_t>(owner.kind);
}

std::vector<PodIndex> DeletionOrder::first(const ObjectRef& owner, std::size_t count) {
    takeInChanges();
    std::vector<PodIndex> pods;
    const std::uint64_t key = keyOf(owner);
    for (auto next = m_ranks.lower_bound({key, -1, 0, 0, 0, 0, 0, 0});
         pods.size() < count && next != m_ranks.end() && std::get<0>(*next) == key; ++next)
        pods.push_back(-std::get<std::tuple_size_v<Rank> - 1>(*next));
    return pods;
}

void DeletionOrder::takeInChanges() {
    std::unordered_set<NodeIndex> changedCrowds;
    for (const auto& [pod, owner] : std::exchange(m_changed, {})) {
        if (const auto old = m_entries.extract(pod)) {
            m_ranks.erase(old.mapped().rank);
            std::erase(m_crowds[old.mapped().node], pod);
            changedCrowds.insert(old.mapped().node);
        }
        const PodRecord& record = m_cluster.pod(pod);
        if (!isActive(record))
            continue;
        const NodeIndex node = m_countsCrowds && record.stage == PodStage::Bound ? record.node : noNode;
        m_entries[pod] = {owner, node};
        if (node != noNode) {
            m_crowds[node].push_back(pod);
            changedCrowds.insert(node);
        } else {
            rank(pod);
        }
    }
    for (const NodeIndex node : changedCrowds)
        for (const PodIndex pod : m_crowds[node])
            rank(pod);
}

void DeletionOrder::rank(PodIndex pod) {
    Entry& entry = m_entries[pod];
    const PodRecord& record = m_cluster.pod(pod);
    const Pod& object = *record.info->pod;
    m_ranks.erase(entry.rank);
    entry.rank = {entry.owner,
                  progressOf(record),
                  deletionCost(object),
                  -std::ssize(m_crowds[entry.node]),
                  newestFirst(object.status.readySince),
                  -object.status.restarts,
                  newestFirst(object.meta.creationTimestamp),
                  -pod};
    m_ranks.insert(entry.rank);
}

void ReplicaCensus::note(PodIndex pod, const ObjectRef& owner) {
    if (const auto counts = m_counts.find(owner); counts != m_counts.end())
        recount(pod, counts->second);
    if (m_orders.empty())
        return;
    if (const auto order = m_orders.find(m_ownership.parentOf(owner).value_or(owner)); order != m_orders.end())
        order->second.note(pod, owner);
}

ReplicaCounts ReplicaCensus::countsOf(const ObjectRef& owner) {
    const auto [counts, isNew] = m_counts.try_emplace(owner);
    if (isNew)
        for (const PodIndex pod : m_ownership.podsOf(owner))
            recount(pod, counts->second);
    return counts->second;
}

std::vector<PodIndex> ReplicaCensus::leastValuable(const ObjectRef& owner, std::size_t count) {
    const ObjectRef family = m_ownership.parentOf(owner).value_or(owner);
    const auto [order, isNew] = m_orders.try_emplace(family, m_cluster, family.kind == Kind::Deployment);
    if (isNew) {
        std::vector<ObjectRef> owners{family};
        for (const ObjectPtr& child : m_ownership.childrenOf(family))
            owners.push_back(child->ref());
        for (const ObjectRef& each : owners)
            for (const PodIndex pod : m_ownership.podsOf(each))
                order->second.note(pod, each);
    }
    return order->second.first(owner, count);
}

bool ReplicaCensus::isAvailable(PodIndex pod) const {
    return m_facts.of(pod).isReady && (m_warmingUp.empty() || !m_warmingUp.contains(pod));
}

void ReplicaCensus::setWarmingUp(PodIndex pod, bool isWarmingUp) {
    if (isWarmingUp)
        m_warmingUp.insert(pod);
    else
        m_warmingUp.erase(pod);
}

void ReplicaCensus::recount(PodIndex pod, ReplicaCounts& counts) {
    if (pod >= std::ssize(m_counted))
        m_counted.resize(m_cluster.pods().size());
    const Counted now{m_facts.of(pod).isActive, isAvailable(pod), m_facts.of(pod).isUnfinished};
    const Counted before = std::exchange(m_counted[static_cast<std::size_t>(pod)], now);
    counts.active += int{now.active} - int{before.active};
    counts.available += int{now.available} - int{before.available};
    counts.unfinished += int{now.unfinished} - int{before.unfinished};
}

} // namespace schedlab
