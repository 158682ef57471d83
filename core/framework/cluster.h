#pragma once

#include "core/base/release.h"
#include "core/framework/cluster_change.h"

#include <array>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace schedlab {

/// A look-up structure derived from the cluster and kept up to date with it, so that a cycle need not scan.
/// Changes come in both directions, so what it answers must depend on the cluster's state alone, not on its past.
class ClusterIndex {
public:
    virtual ~ClusterIndex() = default;
    /// Both are called after the cluster has changed.
    virtual void podChanged(const PodRecord& /*before*/, const PodRecord& /*after*/) {}
    virtual void objectChanged(const ObjectPtr& /*before*/, const ObjectPtr& /*after*/) {}
};

/// Everything that the scheduler knows at one moment. One thread uses it at a time.
class Cluster {
public:
    Cluster() = default;
    explicit Cluster(const Release& release) : m_release(release) {}
    Cluster(const Cluster&) = delete; // Its indexes refer to it.
    Cluster& operator=(const Cluster&) = delete;

    const Release& release() const { return m_release; }

    void apply(const ClusterChange& change);
    void revert(const ClusterChange& change);

    /// The nodes that exist, in the order that the scheduler walks them: one from each zone in turn.
    std::span<const NodeIndex> nodeOrder() const;
    const NodeInfo& node(NodeIndex index) const { return m_nodes[static_cast<std::size_t>(index)]; }
    /// Null unless a node of this name exists.
    const NodeInfo* findNode(Symbol name) const;
    /// One more than the highest NodeIndex so far.
    std::size_t nodeSlots() const { return m_nodes.size(); }
    /// The index for a name, whether or not that node exists: a pod can name one that does not.
    /// A cluster that replays a run's log must first take Run::nodeNames through here, in order.
    NodeIndex nodeSlot(Symbol name);

    /// By PodIndex, absent ones too.
    std::span<const PodRecord> pods() const { return m_pods; }
    /// Calls `visit(record)` for each pod that exists. For a visit that reads the Pod, it is quicker than a plain loop.
    template <typename Visit>
    void forEachPod(Visit visit) const {
        constexpr std::size_t ahead = 4;
        for (std::size_t index = 0; index < m_pods.size(); ++index) {
            if (index + 2 * ahead < m_pods.size() && m_pods[index + 2 * ahead].info)
                prefetch(*m_pods[index + 2 * ahead].info->pod);
            if (index + ahead < m_pods.size() && m_pods[index + ahead].info)
                __builtin_prefetch(m_pods[index + ahead].info->pod->meta.owners.data());
            if (m_pods[index].info)
                visit(m_pods[index]);
        }
    }
    const PodRecord& pod(PodIndex index) const { return m_pods[static_cast<std::size_t>(index)]; }
    /// Whether some pod is nominated to a node.
    bool hasNominations() const { return m_nominations > 0; }
    /// noPod unless a pod of this name exists.
    PodIndex findPod(Symbol ns, Symbol name) const;

    /// Any object but a pod; null when there is none. `ns` is empty for a kind without namespaces.
    ObjectPtr find(const ObjectRef& ref) const;
    template <typename T>
    const T* find(Symbol ns, Symbol name) const {
        return static_cast<const T*>(find({T::staticKind, ns, name}).get());
    }
    template <typename T>
    const T* find(Symbol name) const {
        return find<T>({}, name);
    }
    /// All objects of a kind other than Pod, by namespace and name. Makes a list: keep it out of hot loops.
    template <typename T>
    std::vector<const T*> all() const {
        std::vector<const T*> objects;
        for (const auto& [key, object] : m_objects[static_cast<std::size_t>(T::staticKind)].sorted)
            objects.push_back(static_cast<const T*>(object));
        return objects;
    }

    /// The cluster's T, a ClusterIndex, made as T(cluster) on first use. Fetch it in PreFilter or PreScore.
    template <typename T>
    T& index() const {
        for (const auto& [type, existing] : m_indexes)
            if (type == &tagOf<T>)
                return static_cast<T&>(*existing);
        auto made = std::make_unique<T>(*this);
        return static_cast<T&>(*m_indexes.emplace_back(&tagOf<T>, std::move(made)).second);
    }
    /// Before many changes, after which making the indexes anew is less work than keeping them up to date.
    void dropIndexes() { m_indexes.clear(); }
    /// With room for some more, since moving them all takes as long as making them.
    void reservePods(std::size_t count) { m_pods.reserve(count + count / 2); }
    void reserveNodes(std::size_t count);
    /// Frees the indexes from these on for other pods and nodes, once the changes that used them are reverted.
    void dropSlotsFrom(std::size_t pod, std::size_t node);

private:
    struct ObjectsOfKind {
        std::unordered_map<std::uint64_t, ObjectPtr> byKey;
        std::map<std::pair<std::string_view, std::string_view>, const Object*> sorted;
    };

    /// Its address stands for the type. Two type_infos would be told apart by their names.
    template <typename T>
    static inline char tagOf = 0;

    void replacePod(PodIndex index, const PodRecord& before, const PodRecord& after);
    void replaceObject(const ObjectPtr& before, const ObjectPtr& after);

    Release m_release;
    std::vector<NodeInfo> m_nodes;
    std::unordered_map<Symbol, NodeIndex> m_nodeSlots;
    mutable std::vector<NodeIndex> m_nodeOrder;
    mutable bool m_nodeOrderIsStale = false;
    std::vector<PodRecord> m_pods;
    std::int32_t m_nominations = 0;
    std::array<ObjectsOfKind, kindCount> m_objects;
    mutable std::vector<std::pair<const void*, std::unique_ptr<ClusterIndex>>> m_indexes;
};

} // namespace schedlab
