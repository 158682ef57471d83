#pragma once

#include "core/framework/cluster.h"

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

/// The object that controls this one, by kind and name, since a file written by hand has no uids.
/// A sole reference counts even where `controller: true` was left out. None for a kind that we do not know.
std::optional<ObjectRef> ownerOf(const ObjectMeta& meta);

/// Which pods, ReplicaSets and Jobs belong to which owner, whether or not that owner exists.
class Ownership {
public:
    explicit Ownership(const Cluster& cluster) : m_cluster(cluster) {}

    /// Gives each pod and ReplicaSet without an owner to a workload that selects it, but leaves it as written.
    void adoptOrphans();
    /// Notes an object that is new or has changed.
    void track(const Object& object);

    /// Those that exist, oldest first.
    std::vector<PodIndex> podsOf(const ObjectRef& owner);
    /// The ReplicaSets or Jobs that exist, oldest first.
    std::vector<ObjectPtr> childrenOf(const ObjectRef& owner) const;
    std::optional<ObjectRef> ownerOfPod(PodIndex pod);
    std::optional<ObjectRef> parentOf(const ObjectRef& child) const;
    /// The owners that pods name and that do not exist, in the order of their first pods.
    std::vector<ObjectRef> missingOwners();

private:
    void trackNewPods();
    void assign(PodIndex pod, const ObjectRef& owner);
    void attach(const ObjectRef& child, const ObjectRef& parent);

    const Cluster& m_cluster;
    /// By PodIndex.
    std::vector<std::optional<ObjectRef>> m_podOwners;
    ObjectRefMap<std::vector<PodIndex>> m_pods;
    ObjectRefMap<ObjectRef> m_parents;
    ObjectRefMap<std::vector<ObjectRef>> m_children;
};

} // namespace schedlab
