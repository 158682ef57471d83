#include "core/simulation/controllers/workloads/ownership.h"

#include "core/api/workloads.h"

namespace schedlab {
namespace {

template <typename... Workloads>
SelectorIndex<ObjectRef> selectorsOf(const Cluster& cluster) {
    SelectorIndex<ObjectRef> selectors;
    const auto add = [&](const auto* workload) {
        if (!workload->selector.requirements.empty())
            selectors.add(workload->meta.ns, workload->selector, workload->ref());
    };
    (std::ranges::for_each(cluster.all<Workloads>(), add), ...);
    return selectors;
}

} // namespace

std::optional<ObjectRef> Adopters::of(const Object& orphan) {
    if (orphan.kind != Kind::Pod && orphan.kind != Kind::ReplicaSet)
        return std::nullopt;
    std::optional<SelectorIndex<ObjectRef>>& selectors = orphan.kind == Kind::Pod ? m_ofPods : m_ofReplicaSets;
    if (!selectors)
        selectors = orphan.kind == Kind::Pod
                        ? selectorsOf<ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job>(m_cluster)
                        : selectorsOf<Deployment>(m_cluster);
    std::optional<ObjectRef> first;
    selectors->forEachMatch(orphan.meta, [&](const ObjectRef& adopter) { first = first.value_or(adopter); });
    return first;
}

void Ownership::adoptOrphans() {
    trackNewPods();
    Adopters adopters(m_cluster);
    for (const PodIndex pod : m_facts.podsWhere([](const PodFacts::Facts& facts) { return facts.isOrphan; })) {
        if (const auto adopter = adopters.of(*m_cluster.pod(pod).info->pod)) {
            m_adopted.emplace(pod, *adopter);
            listOf(*adopter).push_back(pod);
        }
    }
    for (const ReplicaSet* set : m_cluster.all<ReplicaSet>())
        if (const auto adopter = isOrphan(set->meta) ? adopters.of(*set) : std::nullopt)
            attach(set->ref(), *adopter);
}

void Ownership::track(const Object& object) {
    if (const auto owner = ownerOf(object.meta))
        attach(object.ref(), *owner);
}

void Ownership::attach(const ObjectRef& child, const ObjectRef& parent) {
    const auto [entry, isNew] = m_parents.try_emplace(child, parent);
    if (!isNew && entry->second == parent)
        return;
    std::erase(m_children[entry->second], child);
    entry->second = parent;
    m_children[parent].push_back(child);
}

std::vector<PodIndex> Ownership::podsOf(const ObjectRef& owner) {
    trackNewPods();
    const auto found = m_pods.find(owner);
    if (found == m_pods.end())
        return {};
    std::erase_if(found->second, [this](PodIndex pod) { return !m_facts.of(pod).exists; });
    return found->second;
}

std::vector<ObjectPtr> Ownership::childrenOf(const ObjectRef& owner) const {
    std::vector<ObjectPtr> children;
    if (const auto found = m_children.find(owner); found != m_children.end())
        for (const ObjectRef& child : found->second)
            if (ObjectPtr object = m_cluster.find(child))
                children.push_back(std::move(object));
    return children;
}

std::optional<ObjectRef> Ownership::ownerOfPod(PodIndex pod) const {
    const auto adopted = m_adopted.empty() ? m_adopted.end() : m_adopted.find(pod);
    return adopted == m_adopted.end() ? m_facts.of(pod).owner : adopted->second;
}

std::optional<ObjectRef> Ownership::parentOf(const ObjectRef& child) const {
    const auto found = m_parents.find(child);
    return found == m_parents.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<ObjectRef>& Ownership::podOwners() {
    trackNewPods();
    return m_podOwners;
}

void Ownership::trackNewPods() {
    std::vector<PodIndex>* list = nullptr;
    for (; m_tracked < std::ssize(m_cluster.pods()); ++m_tracked) {
        const std::optional<ObjectRef>& owner = m_facts.of(m_tracked).owner;
        // Replicas often come in a row.
        if (!list || owner != m_facts.of(m_tracked - 1).owner)
            list = owner ? &listOf(*owner) : nullptr;
        if (list)
            list->push_back(m_tracked);
    }
}

std::vector<PodIndex>& Ownership::listOf(const ObjectRef& owner) {
    const auto [entry, isNew] = m_pods.try_emplace(owner);
    if (isNew) {
        constexpr std::size_t usualReplicas = 16;
        entry->second.reserve(usualReplicas);
        m_podOwners.push_back(owner);
    }
    return entry->second;
}

} // namespace schedlab
