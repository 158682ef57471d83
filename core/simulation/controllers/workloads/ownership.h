#pragma once

#include "core/framework/selector_index.h"
#include "core/simulation/pod_facts.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace schedlab {

struct ObjectRefHash {
    std::size_t operator()(const ObjectRef& ref) const noexcept {
        return pairKey(ref.ns, ref.name) * kindCount + static_cast<std::size_t>(ref.kind);
    }
};

template <typename Value>
using ObjectRefMap = std::unordered_map<ObjectRef, Value, ObjectRefHash>;

/// Finds the workload that selects an orphan. Good until the cluster's workloads change.
class Adopters {
public:
    explicit Adopters(const Cluster& cluster) : m_cluster(cluster) {}

    /// Only pods and ReplicaSets are adopted.
    std::optional<ObjectRef> of(const Object& orphan);

private:
    const Cluster& m_cluster;
    /// Both are filled on first use.
    std::optional<SelectorIndex<ObjectRef>> m_ofPods;
    std::optional<SelectorIndex<ObjectRef>> m_ofReplicaSets;
};

/// Which pods, ReplicaSets and Jobs belong to which owner, whether or not that owner exists.
class Ownership {
public:
    explicit Ownership(const Cluster& cluster) : m_cluster(cluster), m_facts(cluster.index<PodFacts>()) {}

    /// Gives each pod and ReplicaSet without an owner to a workload that selects it, but leaves it as written.
    void adoptOrphans();
    /// Notes an object that is new or has changed.
    void track(const Object& object);

    /// Those that exist, oldest first.
    std::vector<PodIndex> podsOf(const ObjectRef& owner);
    /// The ReplicaSets or Jobs that exist, oldest first.
    std::vector<ObjectPtr> childrenOf(const ObjectRef& owner) const;
    std::optional<ObjectRef> ownerOfPod(PodIndex pod) const;
    std::optional<ObjectRef> parentOf(const ObjectRef& child) const;
    /// Those that have had pods, whether or not they exist, in the order of their first pods.
    const std::vector<ObjectRef>& podOwners();

private:
    void trackNewPods();
    std::vector<PodIndex>& listOf(const ObjectRef& owner);
    void attach(const ObjectRef& child, const ObjectRef& parent);

    const Cluster& m_cluster;
    const PodFacts& m_facts;
    /// The pods below this index are in m_pods.
    PodIndex m_tracked = 0;
    std::vector<ObjectRef> m_podOwners;
    std::unordered_map<PodIndex, ObjectRef> m_adopted;
    ObjectRefMap<std::vector<PodIndex>> m_pods;
    ObjectRefMap<ObjectRef> m_parents;
    ObjectRefMap<std::vector<ObjectRef>> m_children;
};

} // namespace schedlab
