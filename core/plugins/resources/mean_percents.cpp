#include "core/plugins/resources/mean_percents.h"

#include "core/base/vectorised.h"

namespace schedlab {
namespace {

/// The whole percent of a resource that a node would use, at most 100, as a function of the node's position.
auto percentsUsed(const ScoredColumns::Shares& shares, std::int64_t podRequest, bool roundsUp) {
    // For amounts that the columns call exact, this outweighs the error of multiplying instead of dividing, and is
    // too little to reach the next percent.
    constexpr double nudge = 0x1p-8;
    // As a constant, the 100 would become a branch.
    return [used = shares.nonZeroRequested.data, percentPerUnit = shares.percentPerUnit.data,
            request = static_cast<double>(podRequest) + (roundsUp ? -nudge : nudge), more = roundsUp ? 1.0 : 0.0,
            most = 100.0](std::size_t node) {
        return static_cast<std::int32_t>(lesserOf((used[node] + request) * percentPerUnit[node] + more, most));
    };
}

} // namespace

bool addMeanPercents(std::span<const ScoredResource> resources, const ScoredColumns& nodes, Percent percent,
                     std::int32_t weight, std::span<std::int32_t> totals) {
    std::array<ScoredColumns::Shares, 4> shares;
    if (resources.empty() || resources.size() > shares.size())
        return false;
    std::int32_t weights = 0;
    for (std::size_t index = 0; index < resources.size(); ++index) {
        const ScoredResource& resource = resources[index];
        auto found = mayUseColumns(resource) ? nodes.sharesOf(resource.name) : std::nullopt;
        if (!found || resource.weight < 1 || resource.weight > 100)
            return false;
        shares[index] = std::move(*found);
        weights += static_cast<std::int32_t>(resource.weight);
    }
    // For sums this small, multiplying by the factor and shifting is the same as dividing by the weights.
    constexpr unsigned shift = 24;
    const std::int32_t factor = (1 << shift) / weights + 1;
    // What is free, rounded down, is 100 less what is used, rounded up.
    const bool isFree = percent == Percent::Free;
    const auto term = [&](std::size_t index) {
        return [used = percentsUsed(shares[index], resources[index].podRequest, isFree),
                times = static_cast<std::int32_t>(resources[index].weight) *
                        (isFree ? -factor : factor)](std::size_t node) { return times * used(node); };
    };
    const auto addUp = [totals, weight, start = isFree ? 100 * weights * factor : 0](auto... terms) {
        forEachVectorised(totals.size(),
                          [=](std::size_t node) { totals[node] += weight * ((start + ... + terms(node)) >> shift); });
    };
    if (resources.size() == 1)
        addUp(term(0));
    else if (resources.size() == 2)
        addUp(term(0), term(1));
    else if (resources.size() == 3)
        addUp(term(0), term(1), term(2));
    else
        addUp(term(0), term(1), term(2), term(3));
    return true;
}

} // namespace schedlab
