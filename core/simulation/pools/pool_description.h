// The Scenario's `pools`: a cluster in a few lines, or other sizes, labels and taints for the pools of a real one.
#pragma once

#include "core/simulation/pools/pools.h"
#include "core/text/field.h"
#include "core/text/value.h"

#include <optional>

namespace schedlab {

struct Inputs;

inline constexpr std::int32_t mostNodesInPool = 5000;

/// What it leaves out stays as the pool has it, or for a new pool gets its default.
struct PoolDescription {
    Symbol name;
    std::optional<std::int32_t> nodes;
    /// These two are only for a new pool.
    std::optional<Provider> provider;
    std::vector<Symbol> zones;

    Symbol instanceType;
    Symbol arch;
    std::optional<std::int32_t> cpus;
    std::optional<Quantity> memory;
    std::optional<std::int32_t> gpus;
    std::optional<std::int32_t> maxPods;
    /// They replace the pool's own, as opposed to those of the kubelet and the provider.
    std::optional<Labels> labels;
    std::optional<std::vector<Taint>> taints;
    Location location;
};

struct PoolDescriptions {
    std::vector<PoolDescription> pools;
};

/// Null when the list is absent or empty.
std::shared_ptr<const PoolDescriptions> decodePoolDescriptions(const Field& list);
/// An entry of that list, with only the fields that are set.
Value encode(const PoolDescription& description);
/// The pool as it is, with every field set that it has a value for. `descriptions` may be null.
PoolDescription describePool(const Pool& pool, const PoolDescriptions* descriptions = nullptr);
/// A start for a new pool: two nodes of 8 CPUs and 32 GiB in each zone, with the provider and zones of these pools.
PoolDescription suggestPool(std::span<const Pool> pools);
/// As kubectl spells it: `key=value:NoSchedule`.
std::optional<Taint> parseTaint(std::string_view text);

/// Makes the Scenario's pools that the objects lack, and changes the others. DaemonSets get the room on a new node
/// first. A cluster that has only described nodes also gets a default StorageClass, unless it has one.
void applyPoolDescriptions(Inputs& inputs, Diagnostics& diagnostics);

} // namespace schedlab
