#include "core/questions/tune/scoring_choice.h"

#include "core/config/profile_edits.h"
#include "core/framework/gpus.h"
#include "core/framework/resources.h"
#include "core/simulation/pools/pools.h"

#include <map>
#include <set>

namespace schedlab {
namespace {

using config::ScoringStrategy;

constexpr const char* fitPlugin = "NodeResourcesFit";
constexpr const char* balancePlugin = "NodeResourcesBalancedAllocation";
constexpr const char* spreadPlugin = "PodTopologySpread";

struct ScoringCurve {
    ScoringStrategy strategy;
    std::vector<config::ShapePoint> shape;
};

/// No curve touches 0, as the scheduler would leave such a resource out of the mean.
const std::vector<ScoringCurve>& scoringCurves() {
    constexpr ScoringStrategy ratio = ScoringStrategy::RequestedToCapacityRatio;
    static const std::vector<ScoringCurve> curves{
        {ScoringStrategy::MostAllocated, {}},   {ScoringStrategy::LeastAllocated, {}},
        {ratio, {{15, 1}, {30, 8}, {100, 10}}}, // Keeps off empty nodes above all.
        {ratio, {{15, 1}, {30, 10}, {100, 5}}}, // Keeps off empty nodes, and spreads over the others.
        {ratio, {{0, 1}, {80, 10}, {100, 6}}},  // Packs, but leaves a little of each resource.
        {ratio, {{0, 1}, {70, 4}, {100, 10}}},  // Above all fills nodes that are nearly full.
        {ratio, {{0, 10}, {70, 7}, {100, 1}}},  // Above all keeps any resource from running out.
    };
    return curves;
}

int scoreWeightOf(const config::Profile& profile, std::string_view plugin, const config::PluginCatalog& catalog) {
    for (const config::ResolvedPlugin& scorer : config::pluginsAt(profile, ExtensionPoint::Score, catalog))
        if (scorer.name == plugin)
            return static_cast<int>(scorer.weight);
    return 0;
}

/// Only BalancedAllocation, which does nothing but score, is ever turned off or on.
config::Profile withScoreWeight(config::Profile profile, const std::string& plugin, int weight,
                                const config::PluginCatalog& catalog) {
    if (plugin == balancePlugin && (scoreWeightOf(profile, plugin, catalog) > 0) != (weight > 0))
        profile = config::withPlugin(std::move(profile), plugin, weight > 0, catalog);
    const int present = scoreWeightOf(profile, plugin, catalog);
    return present == 0 || weight == 0 || present == weight
               ? profile
               : config::withWeight(std::move(profile), plugin, weight, catalog);
}

bool filtersByDefault(const config::PodTopologySpreadArgs& args) {
    return std::ranges::count(args.defaultConstraints, WhenUnsatisfiable::DoNotSchedule,
                              &TopologySpreadConstraint::whenUnsatisfiable) > 0;
}

/// A weight of 0 takes the resource out.
ScoringChoice withResourceWeight(ScoringChoice choice, Symbol resource, std::int64_t weight) {
    const auto found = std::ranges::find(choice.resources, resource, &config::ResourceWeight::name);
    if (found == choice.resources.end())
        choice.resources.push_back({resource, weight});
    else
        found->weight = weight;
    std::erase_if(choice.resources, [](const config::ResourceWeight& each) { return each.weight == 0; });
    return choice;
}

std::vector<config::ResourceWeight> evenlyWeighted(std::span<const Symbol> resources) {
    std::vector<config::ResourceWeight> weights;
    for (const Symbol resource : resources)
        weights.push_back({resource});
    return weights;
}

} // namespace

ScoringChoice ScoringChoice::of(const config::Profile& profile, const config::PluginCatalog& catalog) {
    const config::NodeResourcesFitArgs& fit = profile.args.nodeResourcesFit;
    return {fit.strategy,
            fit.shape,
            fit.resources,
            profile.args.balancedAllocation.resources,
            profile.args.podTopologySpread,
            scoreWeightOf(profile, fitPlugin, catalog),
            scoreWeightOf(profile, balancePlugin, catalog),
            scoreWeightOf(profile, spreadPlugin, catalog),
            profile.percentageOfNodesToScore};
}

config::Profile ScoringChoice::appliedTo(config::Profile profile, const config::PluginCatalog& catalog) const {
    config::NodeResourcesFitArgs& fit = profile.args.nodeResourcesFit;
    fit.strategy = strategy;
    fit.shape = shape;
    fit.resources = resources;
    profile.args.balancedAllocation.resources = balanced;
    if (!filtersByDefault(profile.args.podTopologySpread) && !filtersByDefault(spreading))
        profile.args.podTopologySpread = spreading;
    profile.percentageOfNodesToScore = percentageOfNodesToScore;
    profile = withScoreWeight(std::move(profile), fitPlugin, fitWeight, catalog);
    profile = withScoreWeight(std::move(profile), balancePlugin, balanceWeight, catalog);
    return withScoreWeight(std::move(profile), spreadPlugin, spreadWeight, catalog);
}

ScoringSpace::ScoringSpace(const Inputs& inputs) {
    constexpr std::size_t mostExtended = 3;
    constexpr std::size_t fewestSampled = 100;
    std::map<Symbol, int, Symbol::ByText> nodesOffering;
    std::set<Symbol, Symbol::ByText> zones;
    std::size_t nodes = 0;
    for (const ObjectPtr& object : inputs.objects) {
        const Node* node = objectCast<Node>(object.get());
        if (!node)
            continue;
        ++nodes;
        zones.insert(zoneOf(*node));
        for (const auto& [resource, amount] : node->allocatable)
            if (!amount.isZero() && isExtendedResource(resource))
                ++nodesOffering[resource];
    }
    for (const auto& [resource, count] : nodesOffering)
        m_resources.push_back(resource);
    std::ranges::stable_sort(m_resources, std::greater(),
                             [&](Symbol resource) { return std::pair(isGpu(resource), nodesOffering[resource]); });
    m_extendedCount = std::min(m_resources.size(), mostExtended);
    m_resources.resize(m_extendedCount);
    m_resources.insert(m_resources.end(), {names::cpu, names::memory});
    m_isSampled = nodes > fewestSampled;
    m_hasZones = zones.size() > 1;
}

ScoringChoice ScoringSpace::adapted(ScoringChoice choice) const {
    for (config::ResourceWeight& resource : choice.resources)
        if (isGpu(resource.name) && std::ranges::count(m_resources, resource.name) == 0)
            resource = isGpu(m_resources[0]) ? config::ResourceWeight{m_resources[0], resource.weight}
                                             : config::ResourceWeight{resource.name, 0};
    std::erase_if(choice.resources, [](const config::ResourceWeight& resource) { return resource.weight == 0; });
    return choice;
}

std::vector<ScoringChoice> ScoringSpace::starts() const {
    std::vector<ScoringChoice> choices;
    for (const ScoringCurve& curve : scoringCurves()) {
        ScoringChoice choice = ScoringChoice::of({});
        choice.strategy = curve.strategy;
        choice.shape = curve.shape;
        choice.resources = evenlyWeighted(m_resources);
        choice.balanced = choice.resources;
        // The default spreading would outvote any packing.
        choice.spreading.systemDefaulting = curve.strategy == ScoringStrategy::LeastAllocated;
        choices.push_back(m_extendedCount > 0 && !choice.spreading.systemDefaulting
                              ? withResourceWeight(choice, m_resources[0], 10)
                              : choice);
    }
    return choices;
}

std::vector<ScoringChoice> ScoringSpace::neighbours(const ScoringChoice& choice) const {
    constexpr std::int64_t step = 3;
    constexpr std::int64_t heaviest = 100;
    std::vector<ScoringChoice> choices;
    const auto vary = [&]() -> ScoringChoice& { return choices.emplace_back(choice); };
    if (m_isSampled)
        vary().percentageOfNodesToScore = choice.percentageOfNodesToScore == 100 ? std::nullopt : std::optional(100);
    const std::vector<config::ResourceWeight> usual = config::BalancedAllocationArgs().resources;
    for (const int weight : {0, 1, 3}) {
        for (const std::vector<config::ResourceWeight>& balanced : {evenlyWeighted(m_resources), usual}) {
            vary().balanceWeight = weight;
            choices.back().balanced = weight == 0 ? usual : balanced;
        }
    }
    for (const Symbol resource : m_resources) {
        const auto found = std::ranges::find(choice.resources, resource, &config::ResourceWeight::name);
        const std::int64_t weight = found == choice.resources.end() ? 0 : found->weight;
        choices.push_back(withResourceWeight(choice, resource, std::clamp<std::int64_t>(weight * step, 1, heaviest)));
        choices.push_back(withResourceWeight(choice, resource, weight / step));
    }
    for (const ScoringCurve& curve : scoringCurves()) {
        vary().strategy = curve.strategy;
        choices.back().shape = curve.shape;
    }
    vary().fitWeight = static_cast<int>(std::min(choice.fitWeight * step, heaviest));
    vary().fitWeight = static_cast<int>(std::max<std::int64_t>(choice.fitWeight / step, 1));
    vary().spreading = {.systemDefaulting = !choice.spreading.systemDefaulting};
    if (m_hasZones)
        vary().spreadWeight = static_cast<int>(std::min(choice.spreadWeight * step, heaviest));
    std::erase_if(choices, [&](const ScoringChoice& each) { return each.resources.empty() || each == choice; });
    return choices;
}

} // namespace schedlab
