#include "core/scheduler/lookalikes.h"

#include "core/plugins/registry.h"

namespace schedlab {
namespace {

auto rulesOf(const PodSpec& spec) {
    return std::tie(spec.schedulerName, spec.preemptionPolicy, spec.nodeSelector, spec.nodeAffinity, spec.podAffinity,
                    spec.podAntiAffinity, spec.topologySpreadConstraints, spec.tolerations);
}

/// Default spread constraints go by the controller's selector.
bool haveSameController(const ObjectMeta& left, const ObjectMeta& right) {
    const OwnerReference* one = left.controller();
    const OwnerReference* other = right.controller();
    if (!one || !other)
        return one == other;
    return std::tie(one->apiVersion, one->kind, one->name) == std::tie(other->apiVersion, other->kind, other->name);
}

constexpr auto isStock = [](const auto& hook) { return isStockPlugin(hook.name.str()); };

} // namespace

bool hasNothingOfItsOwn(const PodRecord& record) {
    const PodSpec& spec = record.info->pod->spec;
    return record.nominatedNode == noNode && spec.resourceClaims.empty() &&
           std::ranges::none_of(spec.volumes,
                                [](const PodVolume& volume) { return volume.usesClaim() || volume.source; }) &&
           std::ranges::none_of(spec.containers, &Container::restartsAllContainers) &&
           std::ranges::none_of(spec.initContainers, &Container::restartsAllContainers);
}

bool filtersSeeAlike(const PodRecord& left, const PodRecord& right) {
    const PodInfo& one = *left.info;
    const PodInfo& other = *right.info;
    return one.requested == other.requested && one.priority == other.priority && one.hostPorts == other.hostPorts &&
           one.pod->meta.ns == other.pod->meta.ns && one.pod->meta.labels == other.pod->meta.labels &&
           haveSameController(one.pod->meta, other.pod->meta) && rulesOf(one.pod->spec) == rulesOf(other.pod->spec) &&
           hasNothingOfItsOwn(left) && hasNothingOfItsOwn(right);
}

bool rejectsAsStock(const Framework& framework) {
    return framework.extenders.empty() && std::ranges::all_of(framework.preFilter, isStock) &&
           std::ranges::all_of(framework.filter, isStock) && std::ranges::all_of(framework.postFilter, isStock);
}

bool scoresAsStock(const Framework& framework) {
    return std::ranges::all_of(framework.preScore, isStock) && std::ranges::all_of(framework.score, isStock);
}

} // namespace schedlab
