#include "core/questions/compare/run_summary.h"

#include "core/questions/compare/time_figures.h"
#include "core/simulation/pools/gpus.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/pools/pools.h"

#include <cmath>
#include <map>
#include <set>

namespace schedlab {
namespace {

NodeUsage usageOfNode(const NodeInfo& node, GpuUse gpus) {
    NodeUsage usage{.name = node.name,
                    .zone = zoneOf(*node.node),
                    .cpu = {node.requested.milliCpu, node.allocatable.milliCpu},
                    .memory = {node.requested.memory, node.allocatable.memory},
                    .gpu = {gpus.used, gpus.total}};
    for (const PodInfo* pod : node.pods)
        usage.pods += goesWithItsNode(*pod->pod) ? 0 : 1;
    return usage;
}

void countGpus(const NodeInfo& node, const NodeUsage& usage, RunSummary& summary) {
    const bool hasRoom = usage.cpu.requested < usage.cpu.allocatable &&
                         usage.memory.requested < usage.memory.allocatable && std::ssize(node.pods) < node.allowedPods;
    if (usage.gpu.allocatable > 0 && usage.gpu.requested == 0 && hasRoom)
        ++summary[Metric::FreeGpuNodes];
    else
        summary[Metric::StrandedGpus] += std::max<std::int64_t>(usage.gpu.allocatable - usage.gpu.requested, 0);
}

void summarizeNodes(const Cluster& cluster, RunSummary& summary) {
    // In doubles, as the bytes of thousands of nodes may not fit 64 bits.
    std::array<double, 2> cpu{};
    std::array<double, 2> memory{};
    const GpuCounts gpus(cluster);
    for (const NodeIndex index : cluster.nodeOrder()) {
        const NodeUsage& usage =
            summary.nodes.emplace_back(usageOfNode(cluster.node(index), gpus.onNode(cluster.node(index))));
        countGpus(cluster.node(index), usage, summary);
        ++summary[usage.pods > 0 ? Metric::NodesInUse : Metric::NodesEmpty];
        if (usage.pods > 0) {
            cpu = {cpu[0] + usage.cpu.requested, cpu[1] + usage.cpu.allocatable};
            memory = {memory[0] + usage.memory.requested, memory[1] + usage.memory.allocatable};
        }
    }
    summary[Metric::CpuUse] = cpu[1] > 0 ? std::round(100 * cpu[0] / cpu[1]) : 0;
    summary[Metric::MemoryUse] = memory[1] > 0 ? std::round(100 * memory[0] / memory[1]) : 0;
    std::ranges::sort(summary.nodes, Symbol::ByText(), &NodeUsage::name);
}

/// The name of its controller, or else of its app; empty for a pod that stands alone.
Symbol workloadOfPod(const Pod& pod) {
    static const Symbol appName("app.kubernetes.io/name");
    static const Symbol app("app");
    if (const OwnerReference* owner = pod.meta.controller())
        return owner->name;
    return pod.meta.labels.get(pod.meta.labels.contains(appName) ? appName : app);
}

void summarizeZones(const Cluster& cluster, RunSummary& summary) {
    std::map<Symbol, std::vector<const NodeInfo*>, Symbol::ByText> nodesByZone;
    for (const NodeIndex index : cluster.nodeOrder())
        if (const Symbol zone = zoneOf(*cluster.node(index).node); !zone.empty())
            nodesByZone[zone].push_back(&cluster.node(index));

    // For each workload, its pods in each zone that has any, by position in summary.zones.
    std::map<std::pair<std::string_view, std::string_view>, std::map<std::size_t, int>> spread;
    for (const auto& [name, nodes] : nodesByZone) {
        ZoneUsage& zone = summary.zones.emplace_back(ZoneUsage{name, static_cast<int>(nodes.size())});
        for (const NodeInfo* node : nodes) {
            for (const PodInfo* info : node->pods) {
                if (goesWithItsNode(*info->pod))
                    continue;
                ++zone.pods;
                if (const Symbol workload = workloadOfPod(*info->pod); !workload.empty())
                    ++spread[{info->pod->meta.ns.str(), workload.str()}][summary.zones.size() - 1];
            }
        }
    }
    for (const auto& [workload, counts] : spread) {
        const auto emptiest = std::ranges::min_element(counts, {}, [](const auto& entry) { return entry.second; });
        const int fewest = counts.size() < summary.zones.size() ? 0 : emptiest->second;
        for (const auto& [position, count] : counts) {
            if (ZoneUsage& zone = summary.zones[position]; count - fewest > zone.skew) {
                zone.skew = count - fewest;
                summary[Metric::ZoneSkew] = std::max<double>(summary[Metric::ZoneSkew], zone.skew);
            }
        }
    }
}

void summarizePods(const Run& run, RunSummary& summary) {
    for (const PodResult& result : run.pods) {
        if (result.node != noNode)
            ++summary[Metric::PodsPlaced];
        else if (isWaiting(result.outcome))
            ++summary[Metric::PodsPending];
    }
    // A victim that is slow to go is named again by each later attempt.
    std::set<std::uint64_t> victims;
    for (const Cycle& cycle : run.cycles)
        for (const PodPtr& victim : cycle.victims)
            victims.insert(pairKey(victim->meta.ns, victim->meta.name));
    summary[Metric::PodsPreempted] = std::ssize(victims);
}

} // namespace

bool RunSummary::hasGpus() const {
    return std::ranges::any_of(nodes, [](const NodeUsage& node) { return node.gpu.allocatable > 0; });
}

RunSummary summarize(const RunPtr& run) {
    const Cluster& cluster = *run->finalCluster;
    RunSummary summary{.history = historyOf(*run)};
    addTimeFigures(summary.history, summary.metrics);
    summarizeNodes(cluster, summary);
    summarizeZones(cluster, summary);
    summarizePods(*run, summary);
    return summary;
}

} // namespace schedlab
