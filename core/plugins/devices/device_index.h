#pragma once

#include "core/api/device_selector.h"
#include "core/framework/cluster.h"
#include "core/plugins/devices/device_pool.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <unordered_set>

namespace schedlab {

enum class SelectorVerdict : std::uint8_t { Unknown, Matches, Differs, Fails };

/// One selector's answers by device model, filled in as they are needed.
struct SelectorCache {
    DeviceSelector selector;
    mutable std::vector<std::atomic<SelectorVerdict>> verdicts;
};

/// What the allocated claims have of one device. Admin access does not count.
struct DeviceUse {
    ResourceList consumed;
    /// In no order, and once for each allocation.
    std::vector<const ResourceClaim*> holders;
    /// PooledSlice::taken of the slice that last had the device.
    std::shared_ptr<std::int32_t> takenInSlice;
};

/// Whether the release applies the rule, and the rule taints that device.
bool taintsDevice(const DeviceTaintRule& rule, const ResourceSlice& slice, const Device& device,
                  const Cluster& cluster);

/// Which devices each node can reach, which are taken, and what selectors have said about them.
/// The const methods are safe on several threads.
class DeviceIndex final : public ClusterIndex {
public:
    explicit DeviceIndex(const Cluster& cluster);
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

    /// Brings devicesOf() up to date with the cluster.
    void refresh();
    /// Good until the cluster changes. Equal expressions share one.
    const SelectorCache& cacheFor(const DeviceSelector& selector);

    const Release& release() const { return m_cluster.release(); }
    /// By driver and name. Older schedulers take a node's pools in no fixed order.
    const NodeDevices& devicesOf(NodeIndex node) const { return m_nodes[static_cast<std::size_t>(node)]; }
    /// Those of them that the node can use, in that order.
    std::vector<const PooledDevice*> usableOn(const NodeInfo& node) const;
    const DeviceUse& use(const PooledDevice& device) const { return m_uses[device.id]; }
    bool isTaken(const PooledDevice& device) const { return m_takers[device.id].whole > 0; }
    bool hasShares(const PooledDevice& device) const { return m_takers[device.id].shares > 0; }
    /// The claims that have the device or a share of it, by name.
    std::vector<const ResourceClaim*> holders(const PooledDevice& device) const;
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
    /// How many claims have all of a device, and how many a share.
    struct Takers {
        std::int32_t whole = 0;
        std::int32_t shares = 0;
    };
    using SliceList = std::vector<const ResourceSlice*>;
    /// All the slices of one driver and pool name, and what has been made of them since they last changed.
    struct PoolEntry {
        SliceList slices;
        std::unordered_map<const ResourceSlice*, PooledSlice> pooled;
        /// By the slices in reach. None for a pool that a newer generation has replaced.
        std::map<SliceList, std::optional<DevicePool>> views;
    };

    SelectorVerdict evaluate(const SelectorCache& cache, const PooledDevice& device) const;
    void countSlice(const ResourceSlice& slice, bool isAdded);
    void countClaim(const ResourceClaim& claim, int sign);
    void gatherPools(const NodeInfo& node);
    const DevicePool* poolOf(SliceList inReach);
    const PooledSlice* pooled(PoolEntry& entry, const ResourceSlice& slice);
    std::uint32_t idOf(Symbol driver, Symbol pool, Symbol device);
    std::uint32_t modelOf(Symbol driver, const Device& device);

    const Cluster& m_cluster;
    /// By node name, with those for many nodes under the empty name.
    std::unordered_map<Symbol, SliceList> m_slices;
    std::unordered_map<std::uint64_t, PoolEntry> m_pools;
    std::vector<const DeviceTaintRule*> m_rules;
    std::vector<NodeDevices> m_nodes;
    std::unordered_set<Symbol> m_staleNodes;
    std::unordered_set<std::uint64_t> m_stalePools;
    bool m_allIsStale = true;

    std::unordered_map<std::uint64_t, std::unordered_map<Symbol, std::uint32_t>> m_ids;
    /// By device id. Every search reads the counts, so they lie close together.
    std::vector<Takers> m_takers;
    std::vector<DeviceUse> m_uses;
    std::unordered_map<std::string, std::uint32_t> m_modelNumbers;
    mutable std::deque<Model> m_models;
    std::unordered_map<std::string_view, SelectorCache> m_selectors;
};

} // namespace schedlab
