#include "core/simulation/controllers/workloads/ownership.h"

#include "core/api/workloads.h"
#include "core/framework/selector_index.h"

#include <unordered_set>

namespace schedlab {
namespace {

using Adopters = SelectorIndex<ObjectRef>;

template <typename Workload>
void addAdopters(const Cluster& cluster, Adopters& adopters) {
    for (const Workload* workload : cluster.all<Workload>())
        if (!workload->selector.requirements.empty())
            adopters.add(workload->meta.ns, workload->selector, workload->ref());
}

std::optional<ObjectRef> firstAdopter(const Adopters& adopters, const ObjectMeta& orphan) {
    std::optional<ObjectRef> first;
    adopters.forEachMatch(orphan, [&](const ObjectRef& adopter) {
        if (!first)
            first = adopter;
    });
    return first;
}

} // namespace

std::optional<ObjectRef> ownerOf(const ObjectMeta& meta) {
    const OwnerReference* owner = meta.owners.size() == 1 ? &meta.owners.front() : meta.controller();
    const std::optional<Kind> kind = owner ? kindNamed(owner->kind.str()) : std::nullopt;
    return kind ? std::optional(ObjectRef{*kind, meta.ns, owner->name}) : std::nullopt;
}

void Ownership::adoptOrphans() {
    trackNewPods();
    Adopters ofPods;
    addAdopters<ReplicaSet>(m_cluster, ofPods);
    addAdopters<ReplicationController>(m_cluster, ofPods);
    addAdopters<StatefulSet>(m_cluster, ofPods);
    addAdopters<DaemonSet>(m_cluster, ofPods);
    addAdopters<Job>(m_cluster, ofPods);
    for (const PodRecord& record : m_cluster.pods()) {
        if (!record.info || m_podOwners[record.info->index] || record.info->pod->meta.controller())
            continue;
        if (const auto adopter = firstAdopter(ofPods, record.info->pod->meta))
            assign(record.info->index, *adopter);
    }

    Adopters ofReplicaSets;
    addAdopters<Deployment>(m_cluster, ofReplicaSets);
    for (const ReplicaSet* set : m_cluster.all<ReplicaSet>()) {
        if (ownerOf(set->meta) || set->meta.controller())
            continue;
        if (const auto adopter = firstAdopter(ofReplicaSets, set->meta))
            attach(set->ref(), *adopter);
    }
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
    std::erase_if(found->second, [this](PodIndex pod) { return !m_cluster.pod(pod).info; });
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

std::optional<ObjectRef> Ownership::ownerOfPod(PodIndex pod) {
    trackNewPods();
    return m_podOwners[pod];
}

std::optional<ObjectRef> Ownership::parentOf(const ObjectRef& child) const {
    const auto found = m_parents.find(child);
    return found == m_parents.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ObjectRef> Ownership::missingOwners() {
    trackNewPods();
    std::vector<ObjectRef> missing;
    std::unordered_set<ObjectRef, ObjectRefHash> seen;
    for (const std::optional<ObjectRef>& owner : m_podOwners)
        if (owner && seen.insert(*owner).second && !m_cluster.find(*owner))
            missing.push_back(*owner);
    return missing;
}

void Ownership::trackNewPods() {
    while (m_podOwners.size() < m_cluster.pods().size()) {
        const auto pod = static_cast<PodIndex>(m_podOwners.size());
        m_podOwners.emplace_back();
        if (const PodInfoPtr& info = m_cluster.pod(pod).info)
            if (const auto owner = ownerOf(info->pod->meta))
                assign(pod, *owner);
    }
}

void Ownership::assign(PodIndex pod, const ObjectRef& owner) {
    m_podOwners[pod] = owner;
    m_pods[owner].push_back(pod);
}

} // namespace schedlab
