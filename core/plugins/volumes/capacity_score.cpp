#include "core/plugins/volumes/capacity_score.h"

#include "core/framework/scoring.h"
#include "core/plugins/resources/curve.h"

#include <fmt/ranges.h>

#include <cmath>

namespace schedlab::volumes {

std::int64_t ClassUse::utilization() const {
    return capacity == 0 || requested > capacity ? 100 : percentOf(requested, capacity);
}

std::vector<ClassUse> classUses(const PodClaims& claims, const Node& node, bool countsPools) {
    const VolumePlan plan = planVolumes(claims, node);
    const bool usesPools = countsPools && !plan.bindsExistingVolume();
    std::vector<ClassUse> uses;
    for (std::size_t index = 0; index < plan.volumes.size(); ++index) {
        const WaitingClaim& waiting = claims.waiting[index];
        const PersistentVolume* volume = plan.volumes[index];
        const CSIStorageCapacity* pool =
            usesPools && waiting.tracksCapacity ? waiting.storage->largestCapacity(node.meta.labels) : nullptr;
        if (!volume && !pool)
            continue;
        const Symbol name = waiting.claim->className();
        auto use = std::ranges::find(uses, name, &ClassUse::storageClass);
        if (use == uses.end())
            use = uses.insert(use, {name});
        use->requested = addWrapping(use->requested, waiting.claim->request.value());
        // The claims of a class share one pool.
        use->capacity =
            volume ? addWrapping(use->capacity, volume->capacity.value()) : pool->capacity.value_or(Quantity()).value();
    }
    return uses;
}

std::int64_t capacityScore(const std::vector<ClassUse>& uses, const std::vector<config::ShapePoint>& shape) {
    std::int64_t sum = 0;
    for (const ClassUse& use : uses)
        sum += onCurve(shape, use.utilization());
    return uses.empty() ? 0 : std::llround(static_cast<double>(sum) / static_cast<double>(uses.size()));
}

Explanation explainCapacityScore(const std::vector<ClassUse>& uses, const std::vector<config::ShapePoint>& shape) {
    if (uses.empty())
        return {.summary = "No claim of the pod gets a volume or a pool of known size here",
                .working = {"nothing to score = 0"}};
    Explanation explanation{
        .details = {"For each StorageClass, the share of the storage that the pod's claims would fill is read off the "
                    "profile's curve."},
        .table = {{"class", "asks for", "of", "% used", "curve"}}};
    std::vector<std::string> shares;
    std::vector<std::int64_t> scores;
    for (const ClassUse& use : uses) {
        scores.push_back(onCurve(shape, use.utilization()));
        explanation.table.push_back({use.storageClass.str(), Quantity::fromValue(use.requested).toString(),
                                     Quantity::fromValue(use.capacity).toString(), std::to_string(use.utilization()),
                                     std::to_string(scores.back())});
        shares.push_back(fmt::format("{}% of its storage of class {}", use.utilization(), use.storageClass));
    }
    explanation.summary = "Would use " + listed(shares);
    explanation.working = {
        fmt::format("({}) / {} = {}", fmt::join(scores, " + "), scores.size(), capacityScore(uses, shape))};
    return explanation;
}

} // namespace schedlab::volumes
