#pragma once

#include "core/framework/cluster.h"

#include <memory>
#include <vector>

namespace schedlab {

/// One attempt at one pod: the pod, the cluster, and what each plugin worked out before its loop over nodes.
/// Plugins keep nothing themselves, which is what lets any cycle be run again to be looked at.
class CycleState {
public:
    CycleState(const Cluster& cluster, PodInfoPtr pod) : m_cluster(&cluster), m_pod(std::move(pod)) {}

    const Cluster& cluster() const { return *m_cluster; }
    const PodInfo& podInfo() const { return *m_pod; }
    const Pod& pod() const { return *m_pod->pod; }

    /// Makes this cycle's T. The type is the key, so each plugin uses types of its own.
    template <typename T>
    T& write(T value = {}) {
        if (slotOf<T> >= m_slots.size())
            m_slots.resize(slotCount());
        m_slots[slotOf<T>] = std::make_shared<T>(std::move(value));
        return *static_cast<T*>(m_slots[slotOf<T>].get());
    }
    /// The T must have been written.
    template <typename T>
    const T& read() const {
        return *static_cast<const T*>(m_slots[slotOf<T>].get());
    }
    /// Null when no T was written, as when the plugin's PreFilter did not run.
    template <typename T>
    const T* find() const {
        return slotOf<T> < m_slots.size() ? static_cast<const T*>(m_slots[slotOf<T>].get()) : nullptr;
    }

private:
    static std::size_t nextSlot();
    static std::size_t slotCount();
    template <typename T>
    static inline const std::size_t slotOf = nextSlot();

    const Cluster* m_cluster;
    PodInfoPtr m_pod;
    std::vector<std::shared_ptr<void>> m_slots;
};

} // namespace schedlab
