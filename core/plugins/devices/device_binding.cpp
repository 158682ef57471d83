// DynamicResources from Reserve onwards.
#include "core/api/decode/decoders.h"
#include "core/base/behaviour.h"
#include "core/plugins/devices/device_explanation.h"
#include "core/plugins/devices/device_state.h"
#include "core/plugins/devices/dynamic_resources.h"
#include "core/plugins/devices/pod_claims.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab {
namespace {

/// The claims that this pod's Reserve allocated.
struct ReservedDevices {
    std::vector<ResourceClaimPtr> claims;
};

const ResourceClaim* currentVersion(const ResourceClaim& claim, BindingCycle& binding) {
    return binding.world().cluster().find<ResourceClaim>(claim.meta.ns, claim.meta.name);
}

/// Writes the allocation, if this pod made it, and the pod's reservation.
Status bindResourceClaim(const ResourceClaim& seen, BindingCycle& binding) {
    const ResourceClaim* current = currentVersion(seen, binding);
    if (!current || current->meta.deletionTimestamp)
        return Status::error(fmt::format("claim {} got deleted in the meantime", seen.meta.key()));
    if (!seen.allocation && current->allocation && !current->isAllocationPending)
        return Status::error(fmt::format("claim {} got allocated elsewhere in the meantime", seen.meta.key()));
    const ClaimConsumer consumer = ClaimConsumer::of(binding.state().pod());
    if (std::ranges::count(current->reservedFor, consumer) > 0)
        return Status::success();
    if (!current->allocation || current->reservedFor.size() >= maxConsumersPerClaim)
        return Status::error(fmt::format("add reservation to claim {}: status.reservedFor: {}", seen.meta.key(),
                                         current->allocation
                                             ? fmt::format("Too many: must have at most {} items", maxConsumersPerClaim)
                                             : "Forbidden: may not be specified when `allocated` is not set"));
    auto bound = std::make_shared<ResourceClaim>(*current);
    bound->isAllocationPending = false;
    bound->reservedFor.push_back(consumer);
    binding.note(seen.allocation ? fmt::format("Claim {} is reserved for this pod, as one of {}", seen.meta.name,
                                               counted(std::ssize(bound->reservedFor), "user"))
                                 : fmt::format("Claim {} is saved with {}, reserved for this pod", seen.meta.name,
                                               describeDevices(*bound->allocation)));
    binding.world().put(std::move(bound));
    return Status::success();
}

/// The pod's claims as PreFilter saw them, and the one that Reserve made for its extended resources.
std::vector<ResourceClaimPtr> claimsToBind(const DeviceState& devices, BindingCycle& binding) {
    std::vector<ResourceClaimPtr> claims = devices.claims;
    if (const auto* reserved = binding.state().find<ReservedDevices>();
        reserved && !reserved->claims.empty() && reserved->claims.back()->isForExtendedResources)
        claims.push_back(withoutAllocation(*reserved->claims.back()));
    return claims;
}

/// Gives the claim a free name, and leaves it the requests that the node needs.
void fitExtendedClaimToNode(ResourceClaim& claim, const Cluster& cluster) {
    const std::string prefix = claim.meta.name.str() + '-';
    std::uint32_t attempt = 0;
    do
        claim.meta.name = generatedName(prefix, attempt++);
    while (cluster.find(claim.ref()));
    auto spec = std::make_shared<ResourceClaimSpec>(*claim.spec);
    std::erase_if(spec->requests, [&](const DeviceRequest& request) {
        return std::ranges::count(claim.allocation->devices, request.name, &AllocatedDevice::request) == 0;
    });
    for (std::size_t position = 0; DeviceRequest & request : spec->requests) {
        const Symbol name(fmt::format("request-{}", position++));
        for (AllocatedDevice& device : claim.allocation->devices)
            device.request = device.request == request.name ? name : device.request;
        request.name = request.choices.front().name = name;
    }
    claim.spec = std::move(spec);
}

/// Nothing while some claim waits for its bindingConditions.
std::optional<Status> bindingOutcome(const std::vector<ResourceClaimPtr>& claims, BindingCycle& binding) {
    bool isWaiting = false;
    for (const ResourceClaimPtr& seen : claims) {
        const ResourceClaim* current = currentVersion(*seen, binding);
        if (!current || !bindingFailureOf(*current).empty())
            return Status::error(fmt::format("claim {} failed to bind", seen->meta.name));
        isWaiting = isWaiting || !awaitedConditionsOf(*current).empty();
    }
    return isWaiting ? std::nullopt : std::optional(Status::success());
}

} // namespace

Status DynamicResources::reserve(BindingCycle& binding) const {
    const Cluster& cluster = binding.world().cluster();
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices || devices->problem.claims.empty())
        return devices ? Status::success() : deviceStateNotFound(cluster.release());
    const AllocationResult result = devices->allocate(binding.node(), m_stepLimit);
    if (!devices->findings->filterHasPassed || result.outcome != AllocationResult::Outcome::Found) {
        const bool hasOwnClaims = !devices->problem.claims.front()->isForExtendedResources;
        return hasOwnClaims ? Status::error("claim allocation not found for node") : Status::success();
    }
    ReservedDevices reserved;
    for (std::size_t position = 0; position < devices->problem.claims.size(); ++position) {
        auto claim = std::make_shared<ResourceClaim>(*devices->problem.claims[position]);
        claim->allocation = allocationOf(result, position, binding.node().name, cluster.release());
        claim->isAllocationPending = true;
        if (claim->isForExtendedResources && claim->allocation->devices.empty())
            continue;
        if (claim->isForExtendedResources)
            fitExtendedClaimToNode(*claim, cluster);
        binding.note(fmt::format("Claim {} gets {}", claim->meta.name, describeDevices(*claim->allocation)));
        reserved.claims.push_back(std::move(claim));
    }
    for (const ResourceClaimPtr& claim : binding.state().write(std::move(reserved)).claims)
        binding.world().put(claim);
    return Status::success();
}

void DynamicResources::unreserve(BindingCycle& binding) const {
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices)
        return;
    const bool hasReserved = binding.state().find<ReservedDevices>() != nullptr;
    for (const ResourceClaimPtr& seen : claimsToBind(*devices, binding)) {
        const ResourceClaim* current = currentVersion(*seen, binding);
        if (!current)
            continue;
        if (current->isForExtendedResources) {
            binding.note(fmt::format("Claim {} is deleted", seen->meta.name));
            binding.world().remove(seen->ref());
            continue;
        }
        if (current->isAllocationPending && hasReserved && !seen->allocation) {
            binding.note(fmt::format("Claim {} gives back {}", seen->meta.name, describeDevices(*current->allocation)));
            binding.world().put(withoutAllocation(*current));
            continue;
        }
        auto released = std::make_shared<ResourceClaim>(*current);
        if (std::erase(released->reservedFor, ClaimConsumer::of(binding.state().pod())) > 0) {
            binding.note(fmt::format("Claim {} is no longer reserved for this pod", seen->meta.name));
            binding.world().put(std::move(released));
        }
    }
}

Status DynamicResources::preBind(BindingCycle& binding) const {
    const Release& release = binding.world().cluster().release();
    const auto* devices = binding.state().find<DeviceState>();
    if (!devices)
        return deviceStateNotFound(release);
    const std::vector<ResourceClaimPtr> claims = claimsToBind(*devices, binding);
    for (const ResourceClaimPtr& claim : claims)
        if (const Status status = bindResourceClaim(*claim, binding); !status.isSuccess())
            return status;
    if (!release.has(Behaviour::DRADeviceBindingConditions))
        return Status::success();
    if (const std::optional<Status> outcome = bindingOutcome(claims, binding))
        return *outcome;
    for (const ResourceClaimPtr& claim : claims)
        if (const std::vector<Symbol> awaited = awaitedConditionsOf(*currentVersion(*claim, binding)); !awaited.empty())
            binding.note(fmt::format("Claim {} waits for its driver to report {}", claim->meta.name,
                                     fmt::join(awaited, " and ")));
    return binding.waitFor([claims, &binding] { return bindingOutcome(claims, binding); }, m_bindingTimeout,
                           Status::error("device binding timeout"));
}

} // namespace schedlab
