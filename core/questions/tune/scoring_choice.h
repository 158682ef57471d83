// The settings of a stock kube-scheduler that change which node wins, and never which nodes fit.
#pragma once

#include "core/config/configuration.h"
#include "core/config/plugin_catalog.h"
#include "core/simulation/inputs.h"

namespace schedlab {

struct ScoringChoice {
    /// Those of NodeResourcesFit.
    config::ScoringStrategy strategy = config::ScoringStrategy::LeastAllocated;
    std::vector<config::ShapePoint> shape;
    std::vector<config::ResourceWeight> resources;
    /// Those of NodeResourcesBalancedAllocation.
    std::vector<config::ResourceWeight> balanced;
    config::PodTopologySpreadArgs spreading;
    /// The plugins' weights. Zero: the plugin does not score.
    int fitWeight = 1;
    int balanceWeight = 1;
    int spreadWeight = 2;
    std::optional<int> percentageOfNodesToScore;

    static ScoringChoice of(const config::Profile& profile,
                            const config::PluginCatalog& catalog = config::PluginCatalog::inTree());
    /// The profile with these settings. Default constraints that filter stay as they are.
    config::Profile appliedTo(config::Profile profile,
                              const config::PluginCatalog& catalog = config::PluginCatalog::inTree()) const;
    bool operator==(const ScoringChoice&) const = default;
};

/// The choices that are worth trying on one cluster.
class ScoringSpace {
public:
    explicit ScoringSpace(const Inputs& inputs);

    /// A preset's choice, for the GPUs that this cluster has.
    ScoringChoice adapted(ScoringChoice choice) const;
    /// Choices far apart from each other, to start from.
    std::vector<ScoringChoice> starts() const;
    /// Those that differ from this one in one setting.
    std::vector<ScoringChoice> neighbours(const ScoringChoice& choice) const;

private:
    /// The commonest extended resources, GPUs first, and then CPU and memory.
    std::vector<Symbol> m_resources;
    std::size_t m_extendedCount = 0;
    bool m_isSampled = false;
    bool m_hasZones = false;
};

} // namespace schedlab
