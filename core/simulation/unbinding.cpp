#include "core/simulation/unbinding.h"

#include <unordered_set>
#include <utility>

namespace schedlab {

std::shared_ptr<Pod> unbound(const Pod& pod) {
    auto waiting = std::make_shared<Pod>(pod);
    waiting->spec.nodeName = {};
    waiting->status = {.resourceClaimStatuses = pod.status.resourceClaimStatuses};
    waiting->meta.deletionTimestamp.reset();
    return waiting;
}

void unbindManifest(Value& pod) {
    pod["spec"].erase("nodeName");
    pod["metadata"].erase("deletionTimestamp");
    pod["metadata"].erase("deletionGracePeriodSeconds");
    if (std::as_const(pod)["status"].find("resourceClaimStatuses"))
        std::erase_if(pod["status"].members(),
                      [](const Value::Member& member) { return member.first != "resourceClaimStatuses"; });
    else
        pod.erase("status");
}

std::shared_ptr<ResourceClaim> releasedBy(const ResourceClaim& claim, const std::function<bool(Symbol)>& isLeaving) {
    auto released = std::make_shared<ResourceClaim>(claim);
    const auto leaves = [&](const ClaimConsumer& user) { return user.isPod && isLeaving(user.name); };
    if (std::erase_if(released->reservedFor, leaves) > 0 && released->reservedFor.empty()) {
        released->allocation.reset();
        released->isAllocationPending = false;
    }
    return released;
}

void takeOffTheirNodes(std::vector<ObjectPtr>& objects, const std::function<bool(const Pod&)>& isTaken) {
    std::unordered_set<std::uint64_t> taken;
    for (ObjectPtr& object : objects) {
        if (const auto* pod = objectCast<Pod>(object.get()); pod && isTaken(*pod)) {
            taken.insert(pairKey(pod->meta.ns, pod->meta.name));
            object = unbound(*pod);
        }
    }
    for (ObjectPtr& object : objects)
        if (const auto* claim = objectCast<ResourceClaim>(object.get()); claim && claim->allocation)
            object = releasedBy(*claim, [&](Symbol pod) { return taken.contains(pairKey(claim->meta.ns, pod)); });
}

} // namespace schedlab
