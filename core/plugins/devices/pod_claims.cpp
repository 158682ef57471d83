#include "core/plugins/devices/pod_claims.h"

#include <algorithm>

namespace schedlab {
namespace {

using ClaimProblem = cause::DeviceClaim::Problem;

PodResourceClaims blockedClaims(ClaimProblem problem, std::string obstacle, std::string summary, std::string detail,
                                const ObjectRef& object) {
    return {{},
            std::move(obstacle),
            {.summary = std::move(summary),
             .details = {std::move(detail)},
             .objects = {object},
             .causes = {cause::DeviceClaim{problem, object.name}}}};
}

PodResourceClaims claimNotMade(const Pod& pod, const PodResourceClaim& entry) {
    const Symbol name = entry.resourceClaimTemplateName;
    return blockedClaims(
        ClaimProblem::TemplateMissing, fmt::format("pod \"{}\": ResourceClaim not created yet", pod.meta.key()),
        fmt::format("No claim has been made from template {}", name),
        fmt::format("The pod's claim {} is made from ResourceClaimTemplate {}, which must exist in namespace {}.",
                    entry.name, name, pod.meta.ns),
        {Kind::ResourceClaimTemplate, pod.meta.ns, name});
}

PodResourceClaims classMissing(const ResourceClaim& claim, const DeviceChoice& choice, const Cluster& cluster) {
    std::vector<std::string> classes;
    for (const DeviceClass* existing : cluster.all<DeviceClass>())
        classes.push_back(existing->meta.name.str());
    PodResourceClaims blocked =
        blockedClaims(ClaimProblem::ClassMissing,
                      fmt::format("request {}: device class {} does not exist", choice.name, choice.deviceClassName),
                      fmt::format("DeviceClass {} does not exist", choice.deviceClassName),
                      fmt::format("Request {} of claim {} needs that class. {}", choice.name, claim.meta.name,
                                  classes.empty() ? "The cluster has none; a device's driver usually brings one."
                                                  : fmt::format("The cluster has {}.", listed(classes))),
                      claim.ref());
    blocked.explanation.causes = {
        cause::DeviceClaim{ClaimProblem::ClassMissing, claim.meta.name, choice.name, choice.deviceClassName}};
    return blocked;
}

} // namespace

PodResourceClaims PodResourceClaims::find(const Pod& pod, const Cluster& cluster) {
    PodResourceClaims found;
    for (const PodResourceClaim& entry : pod.spec.resourceClaims) {
        const bool isFromTemplate = entry.resourceClaimName.empty();
        if (isFromTemplate && !pod.status.resourceClaimStatuses.contains(entry.name))
            return claimNotMade(pod, entry);
        const ObjectRef ref{Kind::ResourceClaim, pod.meta.ns, resourceClaimNameOf(pod, entry)};
        if (ref.name.empty())
            continue;
        ResourceClaimPtr claim = objectCast<ResourceClaim>(cluster.find(ref));
        if (!claim)
            return blockedClaims(ClaimProblem::Missing,
                                 fmt::format("could not find ResourceClaim \"{}/{}\"", ref.ns, ref.name),
                                 fmt::format("ResourceClaim {} does not exist", ref.name),
                                 fmt::format("The pod waits until it is made in namespace {}.", ref.ns), ref);
        if (claim->meta.deletionTimestamp)
            return blockedClaims(ClaimProblem::Deleting, fmt::format("resourceclaim \"{}\" is being deleted", ref.name),
                                 fmt::format("ResourceClaim {} is being deleted", ref.name),
                                 "No new pod can use it. Make it again, or name another claim.", ref);
        if (isFromTemplate && !claim->isOwnedBy(pod))
            return blockedClaims(ClaimProblem::NotOwned,
                                 fmt::format("ResourceClaim {} was not created for pod {} (pod is not owner)",
                                             claim->meta.key(), pod.meta.key()),
                                 fmt::format("ResourceClaim {} belongs to another pod", ref.name),
                                 "The pod's status.resourceClaimStatuses names it. Take that entry out.", ref);
        found.claims.push_back(std::move(claim));
    }
    return found;
}

PodResourceClaims PodResourceClaims::findAllocatable(const Pod& pod, const Cluster& cluster) {
    PodResourceClaims found = find(pod, cluster);
    for (const ResourceClaimPtr& claim : found.claims) {
        if (claim->isAllocationPending)
            return blockedClaims(
                ClaimProblem::BeingAllocated,
                fmt::format("resource claim {} is in the process of being allocated", claim->meta.key()),
                fmt::format("Claim {} is being allocated for another pod", claim->meta.name),
                "This pod can share it once that pod has passed PreBind.", claim->ref());
        if (claim->allocation)
            continue;
        for (const DeviceRequest& request : claim->spec->requests)
            for (const DeviceChoice& choice : request.choices)
                if (!cluster.find<DeviceClass>(choice.deviceClassName))
                    return classMissing(*claim, choice, cluster);
    }
    return found;
}

Symbol bindingFailureOf(const ResourceClaim& claim) {
    if (!claim.allocation)
        return {};
    for (const AllocatedDevice& device : claim.allocation->devices)
        if (const auto found = std::ranges::find_first_of(device.bindingFailureConditions, device.trueConditions);
            found != device.bindingFailureConditions.end())
            return *found;
    return {};
}

std::vector<Symbol> awaitedConditionsOf(const ResourceClaim& claim) {
    std::vector<Symbol> awaited;
    if (!claim.allocation)
        return awaited;
    for (const AllocatedDevice& device : claim.allocation->devices)
        for (const Symbol condition : device.bindingConditions)
            if (std::ranges::count(device.trueConditions, condition) == 0 &&
                std::ranges::count(awaited, condition) == 0)
                awaited.push_back(condition);
    return awaited;
}

} // namespace schedlab
