// The objects of dynamic resource allocation, resource.k8s.io/v1.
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
};

struct DeviceAttribute {
    enum class Type { Int, Bool, String, Version };
    Type type = Type::String;
    /// An int in decimal, a bool as `true` or `false`.
    Symbol text;
    bool operator==(const DeviceAttribute&) const = default;
};

/// The keys of both maps are `domain/name`, with the driver as the domain where none was written.
struct Device {
    Symbol name;
    SymbolMap<DeviceAttribute> attributes;
    ResourceList capacity;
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
};

struct DeviceRequest {
    Symbol name;
    /// In order of preference; one for `exactly`.
    std::vector<DeviceChoice> choices;
};

struct DeviceConstraint {
    /// Names of requests or of choices. Empty: all.
    std::vector<Symbol> requests;
    Symbol matchAttribute;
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

struct DeviceTaintRule : ObjectOf<Kind::DeviceTaintRule> {};

} // namespace schedlab
