#include "core/questions/compare/comparison.h"

#include "core/base/parallel.h"

#include <map>
#include <unordered_map>

namespace schedlab {
namespace {

using Placements = std::unordered_map<std::uint64_t, Placement>;

std::uint64_t keyOfPod(const PodResult& result) {
    return pairKey(result.pod->pod->meta.ns, result.pod->pod->meta.name);
}

void takePodsOffNodes(std::vector<ObjectPtr>& objects) {
    for (ObjectPtr& object : objects) {
        const Pod* pod = objectCast<Pod>(object.get());
        if (!pod || pod->isFinished() || pod->meta.deletionTimestamp || belongsToItsNode(*pod))
            continue;
        auto pending = std::make_shared<Pod>(*pod);
        pending->spec.nodeName = {};
        pending->status = {.resourceClaimStatuses = pod->status.resourceClaimStatuses};
        object = std::move(pending);
    }
}

void serveEachOthersNames(std::array<config::Configuration, 2>& configs) {
    std::vector<std::string> wanted{names::defaultScheduler.str()};
    for (const config::Configuration& configuration : configs)
        for (const config::Profile& profile : configuration.profiles)
            wanted.push_back(profile.schedulerName);
    for (config::Configuration& configuration : configs) {
        for (const std::string& name : wanted) {
            if (configuration.findProfile(name))
                continue;
            config::Profile alias = configuration.profiles.front();
            alias.schedulerName = name;
            configuration.profiles.push_back(std::move(alias));
        }
    }
}

/// Of a pod that was made twice, the later counts.
Placements placementsOf(const Run& run) {
    Placements placements;
    for (const PodResult& result : run.pods) {
        const bool byTie = result.node != noNode && result.lastCycle >= 0 && run.cycles[result.lastCycle].tiedNodes > 1;
        placements[keyOfPod(result)] = {run.nodeName(result.node), result.lastCycle, byTie, true,
                                        PodRecord{.stage = result.stage}.isPending()};
    }
    return placements;
}

bool endsAlike(const Placement& first, const Placement& second) {
    return first.node == second.node && first.exists == second.exists && first.isPending == second.isPending;
}

/// The keys of the pods that the two runs put in different places.
std::vector<std::uint64_t> keysOfMoved(const Placements& first, const Placements& second) {
    std::vector<std::uint64_t> keys;
    for (const auto& [key, placement] : first)
        if (const auto other = second.find(key); other == second.end() || !endsAlike(other->second, placement))
            keys.push_back(key);
    for (const auto& [key, placement] : second)
        if (!first.contains(key))
            keys.push_back(key);
    return keys;
}

std::vector<MovedPod> listMoved(const Comparison& comparison, std::array<Placements, 2> placements,
                                std::unordered_map<std::uint64_t, int> seedsMoved) {
    std::vector<MovedPod> moved;
    for (const ComparedSide& side : comparison.sides) {
        for (const PodResult& result : side.run->pods) {
            const std::uint64_t key = keyOfPod(result);
            const Placement a = placements[0][key];
            const Placement b = placements[1][key];
            if (const int seeds = std::exchange(seedsMoved[key], 0); seeds > 0 && !endsAlike(a, b))
                moved.push_back({result.pod->pod->meta.key(), {a, b}, seeds});
        }
    }
    std::ranges::stable_partition(
        moved, [](const MovedPod& pod) { return pod.placements[0].node.empty() != pod.placements[1].node.empty(); });
    return moved;
}

void warnOfUnservedPods(Comparison& comparison) {
    for (std::size_t side = 0; side < 2; ++side) {
        const Run& run = *comparison.sides[side].run;
        std::map<std::string, int> unserved;
        for (const PodResult& result : run.pods)
            if (const std::string& name = result.pod->pod->spec.schedulerName.str();
                !run.inputs.config.findProfile(name))
                ++unserved[name];
        for (const auto& [name, count] : unserved)
            comparison.warnings.push_back(fmt::format(
                "config {} has no profile named {}, so it never tries {} of the pods", "AB"[side], name, count));
    }
}

} // namespace

std::string Spread::toString() const {
    return min() == max() ? std::to_string(min()) : fmt::format("{}\u2013{}", min(), max());
}

Difference Comparison::difference(Metric metric) const {
    const Spread& a = spread(0, metric);
    const Spread& b = spread(1, metric);
    if (a.values == b.values)
        return Difference::None;
    if (seeds.size() == 1)
        return Difference::Unknown;
    return b.min() > a.max() ? Difference::Higher : b.max() < a.min() ? Difference::Lower : Difference::WithinLuck;
}

std::vector<MetricInfo> Comparison::relevantMetrics() const {
    const RunSummary& summary = sides[0].summary;
    std::vector<MetricInfo> relevant(metricInfos.begin(), metricInfos.end());
    std::erase_if(relevant, [&](const MetricInfo& info) {
        if (info.metric == Metric::StrandedGpus || info.metric == Metric::FreeGpuNodes)
            return !summary.hasGpus();
        return info.metric == Metric::ZoneSkew && summary.zones.size() < 2;
    });
    return relevant;
}

std::optional<Comparison> compareConfigs(Inputs inputs, std::array<config::Configuration, 2> configs,
                                         const CompareOptions& options, const RunControl& control) {
    if (options.afresh)
        takePodsOffNodes(inputs.objects);
    if (options.anySchedulerName)
        serveEachOthersNames(configs);

    Comparison comparison;
    std::array<Placements, 2> first;
    std::unordered_map<std::uint64_t, int> seedsMoved;
    const std::size_t rounds = std::max(options.seeds, 1);
    for (std::size_t round = 0; round < rounds; ++round, ++inputs.scenario.seed) {
        comparison.seeds.push_back(inputs.scenario.seed);
        std::array<Placements, 2> placements;
        // An extender may keep state between calls, so the two sides then take turns.
        const bool takeTurns = !inputs.allowedExtenders.empty();
        forEachInParallel(2, takeTurns ? neverWorthThreads : 2, [&](std::size_t index) {
            if (control.progress && (takeTurns || index == 0))
                control.progress(2 * round + index, 2 * (rounds - round) - index);
            ComparedSide& side = comparison.sides[index];
            Inputs own = inputs;
            own.config = configs[index];
            const RunPtr run = simulate(std::move(own), {.stop = control.stop, .earlier = side.run.get()});
            if (!run)
                return;
            placements[index] = placementsOf(*run);
            RunSummary summary = summarize(run);
            for (std::size_t metric = 0; metric < metricInfos.size(); ++metric)
                side.spreads[metric].values.push_back(summary.metrics[metric]);
            if (round == 0) {
                side.run = run;
                side.summary = std::move(summary);
            }
        });
        if (control.stop.stop_requested())
            return std::nullopt;
        const std::vector<std::uint64_t> moved = keysOfMoved(placements[0], placements[1]);
        comparison.movedCount.values.push_back(std::ssize(moved));
        for (const std::uint64_t key : moved)
            ++seedsMoved[key];
        if (round == 0)
            first = std::move(placements);
        else
            comparison.movedByLuck.values.push_back(std::ssize(keysOfMoved(first[0], placements[0])));
    }
    comparison.moved = listMoved(comparison, std::move(first), std::move(seedsMoved));
    warnOfUnservedPods(comparison);
    return comparison;
}

} // namespace schedlab
