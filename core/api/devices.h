// The objects of dynamic resource allocation, in any version of resource.k8s.io.
// They hold the fields of every feature; the plugin passes over those that the release drops.
#pragma once

#include "core/api/pod.h"

namespace schedlab {

namespace cel {
class Program;
}

/// A compiled CEL expression over `device`: see device_selector.h.
using DeviceSelector = std::shared_ptr<const cel::Program>;

/// The API's limits on one claim.
inline constexpr std::int64_t maxDevicesPerClaim = 32;
inline constexpr std::size_t maxConsumersPerClaim = 256;

struct DeviceClass : ObjectOf<Kind::DeviceClass> {
    std::vector<DeviceSelector> selectors;
    /// Its devices stand in for this resource on the nodes that lack it.
    Symbol extendedResourceName;
};

struct DeviceAttribute {
    enum class Type { Int, Bool, String, Version };
    Type type = Type::String;
    /// An int in decimal, a bool as `true` or `false`.
    Symbol text;
    bool operator==(const DeviceAttribute&) const = default;
};

/// One capacity of a device, with the `requestPolicy` by which claims share it.
struct DeviceCapacity {
    Quantity value;
    /// What a request that names no amount takes. None: all of it.
    std::optional<Quantity> byDefault;
    std::vector<Quantity> validValues;
    /// `validRange`.
    std::optional<Quantity> min;
    std::optional<Quantity> max;
    std::optional<Quantity> step;
};

/// An entry of a slice's `sharedCounters`, or what a device takes from one.
struct CounterSet {
    Symbol name;
    ResourceList counters;
};

struct Device {
    Symbol name;
    /// The keys of these two are `domain/name`, with the driver as the domain where none was written.
    SymbolMap<DeviceAttribute> attributes;
    ResourceList capacity;
    /// The same capacities by their names as written, which is how a request must spell them.
    SymbolMap<DeviceCapacity> writtenCapacity;
    bool allowMultipleAllocations = false;
    /// Without those of the effect None.
    std::vector<Taint> taints;
    std::vector<CounterSet> consumesCounters;
    /// As in a slice, for one with perDeviceNodeSelection.
    Symbol nodeName;
    std::optional<NodeSelector> nodeSelector;
    bool bindsToNode = false;
    std::vector<Symbol> bindingConditions;
    std::vector<Symbol> bindingFailureConditions;
};

struct ResourceSlice : ObjectOf<Kind::ResourceSlice> {
    Symbol driver;
    Symbol pool;
    std::int64_t generation = 0;
    std::int64_t resourceSliceCount = 1;
    /// With neither of these, its devices can be used from every node.
    Symbol nodeName;
    std::optional<NodeSelector> nodeSelector;
    std::vector<Device> devices;
    /// Each device says for itself where it can be used.
    bool perDeviceNodeSelection = false;
    std::vector<CounterSet> sharedCounters;
};

/// A request's `exactly`, or one entry of its `firstAvailable`.
struct DeviceChoice {
    /// `request`, or `request/subrequest`.
    Symbol name;
    Symbol deviceClassName;
    std::vector<DeviceSelector> selectors;
    /// None: allocationMode is All.
    std::optional<std::int64_t> count = 1;
    bool adminAccess = false;
    std::vector<Toleration> tolerations;
    /// `capacity.requests`.
    ResourceList capacity;
};

struct DeviceRequest {
    Symbol name;
    /// In order of preference; one for `exactly`.
    std::vector<DeviceChoice> choices;
};

struct DeviceConstraint {
    /// Names of requests or of choices. Empty: all.
    std::vector<Symbol> requests;
    Symbol attribute;
    /// It is a `distinctAttribute`, not a `matchAttribute`.
    bool isDistinct = false;
};

struct ResourceClaimSpec {
    std::vector<DeviceRequest> requests;
    std::vector<DeviceConstraint> constraints;
};

struct AllocatedDevice {
    Symbol request;
    Symbol driver;
    Symbol pool;
    Symbol device;
    /// It leaves the device free for others.
    bool adminAccess = false;
    /// It has a `shareID`, and takes only `consumedCapacity` of the device.
    bool isShare = false;
    ResourceList consumedCapacity;
    std::vector<Toleration> tolerations;
    std::vector<Symbol> bindingConditions;
    std::vector<Symbol> bindingFailureConditions;
    /// The types of the conditions that are true for it in the claim's `status.devices`.
    std::vector<Symbol> trueConditions;
    bool operator==(const AllocatedDevice&) const = default;
};

struct DeviceAllocation {
    std::vector<AllocatedDevice> devices;
    /// None: every node can reach the devices.
    std::optional<NodeSelector> nodeSelector;
    bool operator==(const DeviceAllocation&) const = default;
};

/// An entry of `status.reservedFor`.
struct ClaimConsumer {
    bool isPod = true;
    Symbol name;
    std::string uid;

    static ClaimConsumer of(const Pod& pod) { return {true, pod.meta.name, pod.meta.uid}; }
    bool operator==(const ClaimConsumer&) const = default;
};

struct ResourceClaim : ObjectOf<Kind::ResourceClaim> {
    /// Shared with its template and its own later versions.
    std::shared_ptr<const ResourceClaimSpec> spec;
    std::optional<DeviceAllocation> allocation;
    /// Reserve has set the devices aside, and PreBind has not yet told the API server.
    bool isAllocationPending = false;
    std::vector<ClaimConsumer> reservedFor;
    /// The scheduler made it for the extended resources of the pod that owns it.
    bool isForExtendedResources = false;

    /// It was made from a template for this pod.
    bool isOwnedBy(const Pod& pod) const {
        const OwnerReference* owner = meta.controller();
        return owner && owner->kind.str() == "Pod" && owner->name == pod.meta.name &&
               (pod.meta.uid.empty() || owner->uid.str() == pod.meta.uid);
    }
};
using ResourceClaimPtr = std::shared_ptr<const ResourceClaim>;

struct ResourceClaimTemplate : ObjectOf<Kind::ResourceClaimTemplate> {
    Labels claimLabels;
    std::shared_ptr<const ResourceClaimSpec> spec;
};

/// The claim that an entry of `spec.resourceClaims` stands for; empty while it has none.
inline Symbol resourceClaimNameOf(const Pod& pod, const PodResourceClaim& entry) {
    return entry.resourceClaimName.empty() ? pod.status.resourceClaimStatuses.get(entry.name) : entry.resourceClaimName;
}

struct DeviceTaintRule : ObjectOf<Kind::DeviceTaintRule> {
    /// A device must match every member that is not empty.
    struct Selector {
        Symbol driver;
        Symbol pool;
        Symbol device;
        Symbol deviceClassName;
        std::vector<DeviceSelector> selectors;
    };
    /// Without one, the scheduler takes every device as tainted, and no pod is evicted.
    std::optional<Selector> selector;
    /// None for the effect None.
    std::optional<Taint> taint;
};

} // namespace schedlab
