#pragma once

#include "core/api/device_selector.h"
#include "core/framework/cluster.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_set>

namespace schedlab {

/// A device as the allocator sees it.
struct PooledDevice {
    const ResourceSlice* slice = nullptr;
    const Device* device = nullptr;
    /// The same for one driver, pool and name.
    std::uint32_t id = 0;
    /// The same for devices that no selector can tell apart.
    std::uint32_t model = 0;

    /// `driver/pool/device`.
    std::string fullName() const;
};

/// Those of a pool's slices that one node can reach, in their newest generation.
struct DevicePool {
    Symbol driver;
    Symbol name;
    /// It has more or fewer slices than they say.
    bool isIncomplete = false;
    /// A device name that occurs twice, which makes the pool invalid.
    Symbol duplicate;
    std::vector<PooledDevice> devices;
};

enum class SelectorVerdict : std::uint8_t { Unknown, Matches, Differs, Fails };

/// One selector's answers by device model, filled in as they are needed.
struct SelectorCache {
    DeviceSelector selector;
    mutable std::vector<std::atomic<SelectorVerdict>> verdicts;
};

/// Which devices each node can reach, which are taken, and what selectors have said about them.
/// The const methods are safe on several threads.
class DeviceIndex final : public ClusterIndex {
public:
    explicit DeviceIndex(const Cluster& cluster);
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

    /// Brings pools() up to date with the cluster.
    void refresh();
    /// Good until the cluster changes. Equal expressions share one.
    const SelectorCache& cacheFor(const DeviceSelector& selector);

    /// By driver and name. The real scheduler takes a node's pools in no fixed order.
    const std::vector<DevicePool>& pools(NodeIndex node) const { return m_pools[static_cast<std::size_t>(node)]; }
    bool isTaken(const PooledDevice& device) const { return m_takenBy[device.id] > 0; }
    /// The claim that has the device, or null.
    const ResourceClaim* holder(const PooledDevice& device) const;
    /// What selectors see of the device.
    const cel::Value& input(const PooledDevice& device) const;
    SelectorVerdict verdict(const SelectorCache& cache, const PooledDevice& device) const {
        const SelectorVerdict known = cache.verdicts[device.model].load(std::memory_order_relaxed);
        return known == SelectorVerdict::Unknown ? evaluate(cache, device) : known;
    }

private:
    struct Model {
        std::once_flag isMade;
        cel::Value input;
    };
    using SliceList = std::vector<const ResourceSlice*>;

    SelectorVerdict evaluate(const SelectorCache& cache, const PooledDevice& device) const;
    void countSlice(const ResourceSlice& slice, bool isAdded);
    void countClaim(const ResourceClaim& claim, int sign);
    void gatherPools(const NodeInfo& node);
    DevicePool makePool(std::span<const ResourceSlice* const> slices);
    std::uint32_t idOf(Symbol driver, Symbol pool, Symbol device);
    std::uint32_t modelOf(Symbol driver, const Device& device);

    const Cluster& m_cluster;
    /// By node name, with those for many nodes under the empty name.
    std::unordered_map<Symbol, SliceList> m_slices;
    std::vector<std::vector<DevicePool>> m_pools;
    std::unordered_set<Symbol> m_staleNodes;
    bool m_allNodesAreStale = true;

    std::unordered_map<std::uint64_t, std::unordered_map<Symbol, std::uint32_t>> m_ids;
    /// By device id: how many claims have it, and one of them.
    std::vector<std::int32_t> m_takenBy;
    std::vector<const ResourceClaim*> m_holders;
    std::unordered_map<std::string, std::uint32_t> m_modelNumbers;
    mutable std::deque<Model> m_models;
    std::unordered_map<std::string_view, SelectorCache> m_selectors;
};

} // namespace schedlab
