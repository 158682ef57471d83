#pragma once

#include "core/api/pod.h"
#include "core/base/release.h"

#include <cstdint>
#include <string>

namespace schedlab {

/// `sum + amount * factor` as in Go, which wraps where C++ would leave an overflow undefined.
constexpr std::int64_t addWrapping(std::int64_t sum, std::int64_t amount, std::int64_t factor = 1) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(sum) +
                                     static_cast<std::uint64_t>(amount) * static_cast<std::uint64_t>(factor));
}

/// Amounts as the scheduler counts them: thousandths of a core for CPU, whole units for the rest.
struct Resources {
    std::int64_t milliCpu = 0;
    std::int64_t memory = 0;
    std::int64_t ephemeralStorage = 0;
    /// Extended resources and huge pages.
    SymbolMap<std::int64_t> scalars;

    static Resources from(const ResourceList& list);
    std::int64_t get(Symbol resource) const {
        if (resource == names::cpu)
            return milliCpu;
        if (resource == names::memory)
            return memory;
        return resource == names::ephemeralStorage ? ephemeralStorage : scalars.get(resource);
    }
    /// Adds `sign` times the other amounts.
    void add(const Resources& other, std::int64_t sign) {
        milliCpu = addWrapping(milliCpu, other.milliCpu, sign);
        memory = addWrapping(memory, other.memory, sign);
        ephemeralStorage = addWrapping(ephemeralStorage, other.ephemeralStorage, sign);
        if (!other.scalars.empty())
            addScalars(other, sign);
    }
    void addScalars(const Resources& other, std::int64_t sign);
    bool operator==(const Resources&) const = default;
};

/// What must be free on a node.
struct Room {
    /// A resource of which it needs none is not looked at.
    Resources amounts;
    bool podSlot = false;

    bool isEmpty() const { return !podSlot && amounts == Resources(); }
};

/// Whether the scheduler counts a resource other than cpu, memory and ephemeral-storage.
bool isScalarResource(Symbol resource);
/// A resource outside the kubernetes.io namespace, such as nvidia.com/gpu.
bool isExtendedResource(Symbol resource);

/// An amount in the scheduler's unit, exactly, as a manifest would spell it.
std::string formatAmount(Symbol resource, std::int64_t amount);

/// 100m of CPU and 200Mi of memory: what scoring takes a container without requests to use.
const ResourceList& nonZeroDefaults();

struct RequestRules {
    /// What a container counts as for a resource that it does not request.
    ResourceList whenMissing;
    /// During a resize, what the kubelet reports counts where it is larger.
    bool useStatus = true;
    bool usePodLevel = true;
    /// Decides how a resize counts.
    Release release;
};

/// What scoring takes a pod on a node to use: its requests, with nonZeroDefaults() where it has none.
ResourceList nonZeroRequests(const Pod& pod, const Release& release);

/// What a pod takes from a node: containers and sidecars, or the peak among init containers, plus overhead.
ResourceList podRequests(const Pod& pod, const RequestRules& rules = {});

} // namespace schedlab
