#include "core/questions/compare/comparison.h"

#include "core/base/parallel.h"
#include "core/config/managed_schedulers.h"
#include "core/document/config_argument.h"
#include "core/framework/gpus.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/unbinding.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <unordered_map>

namespace schedlab {
namespace {

using Placements = std::unordered_map<std::uint64_t, PodEnding>;
/// For each pod, under how many seeds it has moved.
using MoveCounts = std::unordered_map<std::uint64_t, int>;

std::uint64_t keyOfPod(const PodInfo& pod) {
    return pairKey(pod.pod->meta.ns, pod.pod->meta.name);
}

void serveEachOthersNames(std::vector<Contender>& contenders, const Inputs& inputs) {
    std::vector<std::string> wanted{names::defaultScheduler.str()};
    if (config::namesGkeScheduler(inputs.objects))
        wanted.emplace_back(config::gkeSchedulerName);
    for (const Contender& contender : contenders)
        for (const config::Profile& profile : contender.config.profiles)
            wanted.push_back(profile.schedulerName);
    for (Contender& contender : contenders) {
        for (const std::string& name : wanted) {
            if (contender.config.findProfile(name))
                continue;
            config::Profile alias = contender.config.profiles.front();
            alias.schedulerName = name;
            contender.config.profiles.push_back(std::move(alias));
        }
    }
}

std::string shortConfigName(const std::string& name) {
    return name.starts_with(presetPrefix) ? name.substr(presetPrefix.size())
                                          : std::filesystem::path(name).filename().string();
}

/// Says what tells the sides apart: the config, the release, or failing those a letter.
std::vector<std::string> labelsOf(const std::vector<Contender>& contenders, const Release& ofInputs) {
    const auto versionOf = [&](const Contender& contender) { return contender.release.value_or(ofInputs).version(); };
    const bool namesDiffer =
        std::ranges::adjacent_find(contenders, std::not_equal_to(), &Contender::name) != contenders.end();
    const bool releasesDiffer =
        std::ranges::adjacent_find(contenders, std::not_equal_to(), versionOf) != contenders.end();
    std::vector<std::string> labels;
    for (const Contender& contender : contenders) {
        const std::string name = shortConfigName(contender.name);
        labels.push_back(!releasesDiffer ? name
                         : namesDiffer   ? fmt::format("{} on {}", name, versionOf(contender))
                                         : fmt::format("Kubernetes {}", versionOf(contender)));
    }
    const std::vector<std::string> plain = labels;
    for (std::size_t side = 0; side < labels.size(); ++side)
        if (std::ranges::count(plain, plain[side]) > 1)
            labels[side] += fmt::format(" ({})", sideLetter(side));
    return labels;
}

/// Of a pod that was made twice, the later counts.
Placements placementsOf(const Run& run, const RunHistory& history) {
    Placements placements;
    for (const PodLife& life : history.lives) {
        const PodStatus& status = life.pod->pod->status;
        const bool lostItsNode = status.preempted || !status.kubeletRefusal.empty();
        const NodeIndex node = lostItsNode ? noNode : life.node;
        const std::int32_t cycle = life.cycles.empty() ? -1 : life.cycles.back();
        placements[keyOfPod(*life.pod)] = {run.nodeName(node), cycle,
                                           node != noNode && cycle >= 0 && run.cycles[cycle].tiedNodes > 1, true,
                                           !life.boundAt && !life.endedAt};
    }
    return placements;
}

bool endsAlike(const PodEnding& first, const PodEnding& second) {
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

/// Runs the sides seed by seed. Only the first seed's runs are kept.
class Rounds {
public:
    Rounds(Inputs inputs, std::vector<Contender> contenders, std::size_t rounds, const RunControl& control)
        : m_inputs(std::move(inputs)),
          m_contenders(std::move(contenders)),
          m_control(control),
          m_runsLeft(rounds * m_contenders.size()),
          m_seedsMoved(m_contenders.size()) {
        const std::vector<std::string> labels = labelsOf(m_contenders, m_inputs.release);
        for (std::size_t side = 0; side < labels.size(); ++side)
            m_comparison.sides.push_back({m_contenders[side].name, labels[side]});
    }

    /// False when stopped.
    bool runNext() {
        std::vector<Placements> placements(m_contenders.size());
        // An extender may keep state between calls, so the sides then take turns.
        forEachInParallel(placements.size(), m_inputs.runsWorthThreads(),
                          [&](std::size_t side) { placements[side] = runSide(side); });
        if (m_control.stop.stop_requested())
            return false;
        for (std::size_t side = 1; side < placements.size(); ++side) {
            const std::vector<std::uint64_t> moved = keysOfMoved(placements[0], placements[side]);
            m_comparison.sides[side].movedCount.values.push_back(static_cast<double>(moved.size()));
            for (const std::uint64_t key : moved)
                ++m_seedsMoved[side][key];
        }
        if (m_first.empty())
            m_first = std::move(placements);
        else
            m_comparison.movedByLuck.values.push_back(
                static_cast<double>(keysOfMoved(m_first[0], placements[0]).size()));
        m_comparison.seeds.push_back(m_inputs.scenario.seed++);
        return true;
    }

    Comparison finish() && {
        for (std::size_t side = 1; side < m_contenders.size(); ++side)
            m_comparison.sides[side].moved = listMoved(side);
        return std::move(m_comparison);
    }

private:
    Placements runSide(std::size_t index) {
        ComparedSide& side = m_comparison.sides[index];
        Inputs own = m_inputs;
        own.config = m_contenders[index].config;
        own.release = m_contenders[index].release.value_or(own.release);
        const RunPtr run = simulate(std::move(own), {.stop = m_control.stop, .earlier = side.run.get()});
        if (!run)
            return {};
        RunSummary summary = summarize(run);
        Placements placements = placementsOf(*run, summary.history);
        for (const MetricInfo& info : metricInfos)
            side.spreads[info.metric].values.push_back(summary[info.metric]);
        if (!side.run) {
            side.run = run;
            side.summary = std::move(summary);
        }
        const std::scoped_lock lock(m_progressMutex);
        if (m_control.progress)
            m_control.progress(++m_runsDone, --m_runsLeft);
        return placements;
    }

    std::vector<MovedPod> listMoved(std::size_t other) {
        const auto find = [](const Placements& placements, std::uint64_t key) {
            const auto found = placements.find(key);
            return found == placements.end() ? PodEnding() : found->second;
        };
        std::vector<MovedPod> moved;
        for (const std::size_t side : {std::size_t{0}, other}) {
            for (const PodLife& life : m_comparison.sides[side].summary.history.lives) {
                const std::uint64_t key = keyOfPod(*life.pod);
                const PodEnding a = find(m_first[0], key);
                const PodEnding b = find(m_first[other], key);
                if (const int seeds = std::exchange(m_seedsMoved[other][key], 0); seeds > 0 && !endsAlike(a, b))
                    moved.push_back({life.pod->pod->meta.key(), {a, b}, seeds});
            }
        }
        std::ranges::stable_partition(moved, [](const MovedPod& pod) {
            return pod.placements[0].node.empty() != pod.placements[1].node.empty();
        });
        return moved;
    }

    Inputs m_inputs;
    std::vector<Contender> m_contenders;
    const RunControl& m_control;
    std::mutex m_progressMutex;
    std::size_t m_runsDone = 0;
    std::size_t m_runsLeft;
    Comparison m_comparison;
    /// Both by side.
    std::vector<Placements> m_first;
    std::vector<MoveCounts> m_seedsMoved;
};

void warnOfUnservedPods(Comparison& comparison) {
    for (const ComparedSide& side : comparison.sides) {
        std::map<std::string, int> unserved;
        for (const PodResult& result : side.run->pods)
            if (const std::string& name = result.pod->pod->spec.schedulerName.str();
                result.lastCycle < 0 && !side.run->inputs.config.findProfile(name))
                ++unserved[name];
        for (const auto& [name, count] : unserved)
            comparison.warnings.push_back(
                fmt::format("{} has no profile named {}, so it never tries {} of the pods", side.label, name, count));
    }
}

bool saysSomething(const Comparison& comparison, Metric metric) {
    const auto anySide = [&](auto holds) { return std::ranges::any_of(comparison.sides, holds); };
    const auto occurs = [&](Metric figure) {
        return anySide([figure](const ComparedSide& side) { return side.spreads[figure].max() > 0; });
    };
    const auto differ = [&](Metric one, Metric other) {
        return anySide(
            [=](const ComparedSide& side) { return side.spreads[one].values != side.spreads[other].values; });
    };
    const RunSummary& summary = comparison.sides[0].summary;
    const bool hasEndState = occurs(Metric::PodsPlaced) || !occurs(Metric::PodsEverPlaced);
    switch (metric) {
    case Metric::PodsEverPlaced:
        return differ(metric, Metric::PodsPlaced);
    case Metric::PodsNeverPlaced:
        return differ(metric, Metric::PodsPending);
    case Metric::PodsPending:
    case Metric::PodsPreempted:
        return true;
    case Metric::WaitMean:
    case Metric::WaitP95:
    case Metric::WaitLargest:
        return occurs(Metric::WaitMean) || occurs(Metric::Makespan);
    case Metric::Makespan:
        return occurs(metric);
    case Metric::IdleGpuHours:
        return summary.history.largestNode.gpus > 0 && (occurs(metric) || occurs(Metric::Makespan));
    case Metric::NodesInUseMean:
        return differ(metric, Metric::NodesInUse);
    case Metric::StrandedGpus:
    case Metric::FreeGpuNodes:
        return hasEndState && summary.hasGpus();
    case Metric::ZoneSkew:
        return hasEndState && summary.zones.size() > 1;
    default:
        return hasEndState;
    }
}

} // namespace

std::vector<std::string> presetsWorthComparing(const Inputs& inputs) {
    const bool offersIt = std::ranges::any_of(inputs.objects, [](const ObjectPtr& object) {
        const Node* node = objectCast<Node>(object.get());
        return node && node->allocatable.contains(usualGpu());
    });
    if (offersIt)
        return {"gpu-bin-packing", "gpu-spreading", "cpu-bin-packing", "zone-spreading"};
    return {"cpu-bin-packing", "zone-spreading"};
}

std::string sideLetter(std::size_t side) {
    constexpr std::size_t letters = 26;
    return side < letters ? std::string(1, static_cast<char>('A' + side)) : std::to_string(side + 1);
}

std::string Comparison::text(std::size_t side, Metric metric) const {
    double scale = 0;
    for (const ComparedSide& each : sides)
        scale = std::max(scale, each.spreads[metric].max());
    return spread(side, metric).toString(infoOf(metric).unit, scale);
}

Difference Comparison::difference(Metric metric, std::size_t from, std::size_t to) const {
    const Spread& a = spread(from, metric);
    const Spread& b = spread(to, metric);
    if (a.values == b.values)
        return Difference::None;
    if (seeds.size() == 1)
        return Difference::Unknown;
    return b.min() > a.max() ? Difference::Higher : b.max() < a.min() ? Difference::Lower : Difference::WithinLuck;
}

bool Comparison::isBetter(Metric metric, std::size_t side, std::size_t than) const {
    const Spread& ours = spread(side, metric);
    const Spread& theirs = spread(than, metric);
    return infoOf(metric).better == Better::Lower ? ours.max() < theirs.min() : ours.min() > theirs.max();
}

bool Comparison::isBest(Metric metric, std::size_t side) const {
    bool beatsOne = false;
    for (std::size_t other = 0; other < sides.size(); ++other) {
        if (isBetter(metric, other, side))
            return false;
        beatsOne = beatsOne || isBetter(metric, side, other);
    }
    return beatsOne;
}

std::vector<MetricInfo> Comparison::relevantMetrics() const {
    std::vector<MetricInfo> relevant(metricInfos.begin(), metricInfos.end());
    std::erase_if(relevant, [this](const MetricInfo& info) { return !saysSomething(*this, info.metric); });
    return relevant;
}

void takePlacedPodsOffNodes(std::vector<ObjectPtr>& objects) {
    takeOffTheirNodes(objects, [](const Pod& pod) {
        return !pod.isFinished() && !pod.meta.deletionTimestamp && !goesWithItsNode(pod);
    });
}

std::optional<Comparison> compareConfigs(Inputs inputs, std::vector<Contender> contenders,
                                         const CompareOptions& options, const RunControl& control) {
    if (options.afresh)
        takePlacedPodsOffNodes(inputs.objects);
    if (options.anySchedulerName)
        serveEachOthersNames(contenders, inputs);
    const std::size_t count = std::max(options.seeds, 1);
    Rounds rounds(std::move(inputs), std::move(contenders), count, control);
    for (std::size_t round = 0; round < count; ++round)
        if (!rounds.runNext())
            return std::nullopt;
    Comparison comparison = std::move(rounds).finish();
    warnOfUnservedPods(comparison);
    return comparison;
}

} // namespace schedlab
