#include "core/plugins/resources/balanced_allocation.h"

#include "core/base/behaviour.h"
#include "core/base/vectorised.h"
#include "core/plugins/resources/resource_scoring.h"

#include <cmath>

namespace schedlab {
namespace {

struct BalanceScoring {
    std::vector<ScoredResource> resources;
    /// Set only on releases that pass over such a pod.
    bool requestsNothing = false;
    /// On releases that score the change in balance: the same resources, without the pod's requests.
    std::optional<std::vector<ScoredResource>> withoutPod;
};

double fractionOf(std::int64_t used, std::int64_t podRequest, std::int64_t allocatable) {
    return std::min(static_cast<double>(addWrapping(used, podRequest)) / static_cast<double>(allocatable), 1.0);
}

/// Calls `visit(resource, use, fraction)` for each resource that the node has.
template <typename Visit>
void forEachFraction(const std::vector<ScoredResource>& resources, const NodeInfo& node, Visit visit) {
    for (const ScoredResource& resource : resources)
        if (const ResourceUse use = resourceUse(node, resource, false); use.allocatable != 0)
            visit(resource, use, fractionOf(use.used, resource.podRequest, use.allocatable));
}

/// The standard deviation of the fractions. Two get a formula of their own, as the rounding must be upstream's.
double imbalance(const std::vector<ScoredResource>& resources, const NodeInfo& node) {
    int count = 0;
    double sum = 0;
    double difference = 0;
    forEachFraction(resources, node, [&](const auto&, const auto&, double fraction) {
        difference = count++ == 0 ? fraction : difference - fraction;
        sum += fraction;
    });
    if (count <= 2)
        return count == 2 ? std::abs(difference / 2) : 0;
    const double mean = sum / count;
    double squares = 0;
    forEachFraction(resources, node, [&](const auto&, const auto&, double fraction) {
        squares += (fraction - mean) * (fraction - mean);
    });
    return std::sqrt(squares / count);
}

std::int64_t balanceScore(const std::vector<ScoredResource>& resources, const NodeInfo& node) {
    return static_cast<std::int64_t>((1 - imbalance(resources, node)) * maxNodeScore);
}

/// balanceScore() of two resources, as a function of a node's position in their columns.
auto balanceScores(const ScoredColumns::Use& one, std::int64_t oneRequest, const ScoredColumns::Use& other,
                   std::int64_t otherRequest) {
    const auto fractions = [](const ScoredColumns::Use& use, std::int64_t podRequest) {
        return [used = use.requested.data, allocatable = use.allocatable.data,
                request = static_cast<double>(podRequest)](std::size_t node) {
            return lesserOf(used[node] + request, allocatable[node]) / allocatable[node];
        };
    };
    return [first = fractions(one, oneRequest), second = fractions(other, otherRequest)](std::size_t node) {
        return static_cast<std::int32_t>((1 - std::abs((first(node) - second(node)) / 2)) * maxNodeScore);
    };
}

/// 75 when the pod leaves the balance as it is.
template <typename Score>
Score scoreOfChange(Score with, Score without) {
    constexpr Score half = maxNodeScore / 2;
    return half + (half + with - without) / 2;
}

bool isPassedOver(const std::vector<ScoredResource>& resources, const Release& release) {
    return release.has(Behaviour::BalanceSkipsPodsWithoutRequests) &&
           std::ranges::all_of(resources, [](const auto& each) { return each.podRequest == 0; });
}

} // namespace

Status NodeResourcesBalancedAllocation::preScore(CycleState& state, NodeList /*feasible*/) const {
    auto& scoring =
        state.write<BalanceScoring>({scoredResources(m_args.resources, state.podInfo().requested, state.cluster())});
    const Release& release = state.cluster().release();
    scoring.requestsNothing = isPassedOver(scoring.resources, release);
    if (release.has(Behaviour::BalanceByDifference))
        for (ScoredResource& resource : scoring.withoutPod.emplace(scoring.resources))
            resource.podRequest = 0;
    return scoring.requestsNothing ? Status::skip() : Status::success();
}

Status NodeResourcesBalancedAllocation::withoutPreScore(CycleState& state, NodeList feasible) const {
    preScore(state, feasible);
    return Status::success();
}

NodeScore NodeResourcesBalancedAllocation::score(const CycleState& state, const NodeInfo& node) const {
    const auto& scoring = state.read<BalanceScoring>();
    if (scoring.requestsNothing)
        return 0;
    const std::int64_t with = balanceScore(scoring.resources, node);
    return scoring.withoutPod ? scoreOfChange(with, balanceScore(*scoring.withoutPod, node)) : with;
}

Status NodeResourcesBalancedAllocation::scoreAll(const CycleState& state, NodeList nodes,
                                                 std::span<std::int64_t> scores) const {
    return scoreEach(*this, state, nodes, scores);
}

bool NodeResourcesBalancedAllocation::addScores(const PodInfo& pod, const ScoredColumns& nodes, std::int32_t weight,
                                                std::span<std::int32_t> totals) const {
    const Release& release = nodes.cluster().release();
    const std::vector<ScoredResource> resources = scoredResources(m_args.resources, pod.requested, nodes.cluster());
    if (isPassedOver(resources, release))
        return true;
    if (resources.size() != 2 || !std::ranges::all_of(resources, mayUseColumns))
        return false;
    const auto one = nodes.useOf(resources[0].name);
    const auto other = nodes.useOf(resources[1].name);
    if (!one || !other)
        return false;
    const auto add = [totals, weight](auto scoreOf) {
        forEachVectorised(totals.size(), [=](std::size_t node) { totals[node] += weight * scoreOf(node); });
    };
    const auto with = balanceScores(*one, resources[0].podRequest, *other, resources[1].podRequest);
    if (release.has(Behaviour::BalanceByDifference))
        add([with, without = balanceScores(*one, 0, *other, 0)](std::size_t node) {
            return scoreOfChange(with(node), without(node));
        });
    else
        add(with);
    return true;
}

Explanation NodeResourcesBalancedAllocation::explainScore(const CycleState& state, const ScoreContext& context) const {
    const auto& scoring = state.read<BalanceScoring>();
    if (scoring.requestsNothing)
        return {.summary = "The pod requests none of the balanced resources", .working = {"nothing to balance = 0"}};
    Explanation explanation{
        .details = {scoring.withoutPod
                        ? "The closer this pod brings the shares of the node's resources in use, the better. A pod "
                          "that leaves the balance as it is scores 75."
                        : "The closer the shares of the node's resources in use after this pod is added, the better."},
        .table = {{"", "used + pod", "of", "share"}}};
    std::vector<std::string> shares;
    forEachFraction(
        scoring.resources, context.node(),
        [&](const ScoredResource& resource, const ResourceUse& use, double fraction) {
            explanation.table.emplace_back(resourceRow(resource, use)).push_back(fmt::format("{:.4f}", fraction));
            shares.push_back(fmt::format("{}% of its {}", static_cast<int>(fraction * 100), resource.name));
        });
    explanation.summary = shares.empty() ? "Has none of the balanced resources" : "Would use " + listed(shares);
    const double deviation = imbalance(scoring.resources, context.node());
    const std::int64_t with = balanceScore(scoring.resources, context.node());
    explanation.working = {fmt::format("standard deviation = {:.4f}", deviation),
                           fmt::format("100 × (1 − {:.4f}), rounded down = {}", deviation, with)};
    if (scoring.withoutPod) {
        const std::int64_t without = balanceScore(*scoring.withoutPod, context.node());
        explanation.working.push_back(fmt::format("the same without the pod = {}", without));
        explanation.working.push_back(
            fmt::format("50 + (50 + {} − {}) / 2, rounded down = {}", with, without, scoreOfChange(with, without)));
    }
    return explanation;
}

} // namespace schedlab
