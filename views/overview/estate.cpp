#include "views/overview/estate.h"

#include "core/questions/diagnose/diagnosis.h"
#include "core/simulation/pools/gpus.h"
#include "core/simulation/pools/node_offer.h"
#include "views/theme/names.h"
#include "views/theme/text.h"

#include <QObject>

#include <cmath>
#include <unordered_set>

namespace schedlab {
namespace {

QString gaugeFigure(double amount) {
    return QString::number(std::floor(amount * 10 + 1e-9) / 10, 'f', 1).remove(".0");
}

NodeLoad loadOf(const NodeInfo& node, const GpuCounts& gpus) {
    constexpr double gibibyte = 1024.0 * 1024 * 1024;
    const auto gauge = [](std::int64_t used, std::int64_t total, double unit) {
        return NodeLoad::Gauge{static_cast<double>(used) / unit, static_cast<double>(total) / unit};
    };
    const GpuUse use = gpus.onNode(node);
    return {gauge(node.requested.milliCpu, node.allocatable.milliCpu, 1000),
            gauge(node.requested.memory, node.allocatable.memory, gibibyte), gauge(use.used, use.total, 1)};
}

void addZones(Estate& estate) {
    constexpr std::size_t mostColumns = 6;
    for (const Pool& pool : estate.corePools)
        for (const NodePtr& node : pool.nodes)
            ++estate.nodesInZones[qs(zoneOf(*node))];
    if (estate.nodesInZones.size() > mostColumns) {
        estate.zones << countText(estate.nodesInZones.size(), QObject::tr("zone"));
        return;
    }
    for (const auto& [zone, nodes] : estate.nodesInZones)
        estate.zones << zone;
}

void addPools(Estate& estate, const Cluster& cluster) {
    const GpuCounts gpus(cluster);
    QStringList names;
    for (const Pool& pool : estate.corePools) {
        PoolRow row{.name = qs(pool.name), .machines = qs(machinesInBrief(pool))};
        row.nodesByZone.resize(estate.zones.size());
        for (const NodePtr& node : pool.nodes) {
            const auto zone = static_cast<int>(std::max<qsizetype>(0, estate.zones.indexOf(qs(zoneOf(*node)))));
            const auto index = static_cast<int>(estate.nodes.size());
            estate.nodes.push_back({.node = node,
                                    .trouble = qs(nodeTroubleInBrief(*node)),
                                    .load = loadOf(*cluster.findNode(node->meta.name), gpus),
                                    .pool = static_cast<int>(estate.pools.size()),
                                    .zone = zone});
            estate.nodesByName[node->meta.name] = index;
            row.load.add(estate.nodes.back().load);
            row.nodesByZone[zone].push_back(index);
            names << qs(node->meta.name);
        }
        estate.pools.push_back(std::move(row));
    }
    const QStringList labels = distinctiveNames(names);
    for (qsizetype index = 0; index < labels.size(); ++index)
        estate.nodes[index].label = labels[index];
    if (const qsizetype unnamed = estate.zones.indexOf(QString()); unnamed >= 0)
        estate.zones[unnamed] = estate.zones.size() > 1 ? QObject::tr("No zone") : QObject::tr("All nodes");
}

/// Each gets the first opinion about one of its pods, and those that differ come first.
void addOpinions(std::vector<WorkloadEntry>& workloads, const Run& run) {
    std::unordered_map<WorkloadRef, SecondOpinion, WorkloadRefHash> opinions;
    for (const SecondOpinion& opinion : secondOpinions(run))
        opinions.try_emplace(workloadOf(*run.finalCluster, *opinion.pod), opinion);
    for (WorkloadEntry& workload : workloads)
        if (const auto found = opinions.find(workload.ref()); found != opinions.end())
            workload.opinion = found->second;
}

void addWorkloads(Estate& estate, const std::stop_token& stop) {
    const Run& run = *estate.run;
    std::vector<WorkloadEntry>& workloads = estate.workloads;
    std::unordered_set<WorkloadRef, WorkloadRefHash> troubled;
    std::vector<WorkloadStatus> statuses = workloadStatuses(run);
    for (Problem& problem : findProblemsAmong(statuses, run, stop)) {
        troubled.insert(problem.workload());
        workloads.push_back({.status = problem.status, .cause = qs(causeInBrief(problem))});
        workloads.back().problem = std::make_shared<const Problem>(std::move(problem));
    }
    estate.troubled = workloads.size();
    std::erase_if(statuses, [&troubled](const WorkloadStatus& status) { return troubled.contains(status.workload); });
    joinStaticPods(statuses);
    workloads.reserve(workloads.size() + statuses.size());
    for (WorkloadStatus& status : statuses)
        workloads.push_back({.status = std::move(status)});
    addOpinions(workloads, run);

    const auto isDisputed = [](const WorkloadEntry& each) { return each.opinion && each.opinion->differs; };
    const auto well = workloads.begin() + static_cast<std::ptrdiff_t>(estate.troubled);
    std::stable_sort(well, workloads.end(), [&](const WorkloadEntry& left, const WorkloadEntry& right) {
        const auto order = [&](const WorkloadEntry& each) {
            return std::tuple<bool, std::string_view, std::string_view>(!isDisputed(each), each.ref().ns.str(),
                                                                        each.ref().name.str());
        };
        return order(left) < order(right);
    });
    estate.disputed = std::count_if(well, workloads.end(), isDisputed);
    estate.workloadsByPod.reserve(run.finalCluster->pods().size());
    for (std::size_t index = 0; index < workloads.size(); ++index)
        for (const WorkloadPod& pod : workloads[index].status.pods)
            estate.workloadsByPod[pairKey(pod.pod->meta.ns, pod.pod->meta.name)] = index;
}

void listWorkloadsOnTiles(Estate& estate) {
    for (const WorkloadEntry& workload : estate.workloads)
        for (const auto& [name, pods] : workload.status.nodes)
            if (const int node = estate.nodeNamed(name); node >= 0)
                estate.nodes[node].workloads
                    << qs(workload.ref().name) + (pods > 1 ? " × " + numberText(pods) : QString());
}

} // namespace

void NodeLoad::add(const NodeLoad& other) {
    for (Gauge NodeLoad::* gauge : {&NodeLoad::cpu, &NodeLoad::memory, &NodeLoad::gpus}) {
        (this->*gauge).used += (other.*gauge).used;
        (this->*gauge).total += (other.*gauge).total;
    }
}

QString NodeLoad::freeText() const {
    const auto part = [](const Gauge& gauge, const QString& unit) {
        return QObject::tr("%1 of %2 %3")
            .arg(gaugeFigure(std::max(0.0, gauge.total - gauge.used)), gaugeFigure(gauge.total), unit);
    };
    return QObject::tr("Free: %1, %2").arg(part(cpu, QObject::tr("CPU")), part(memory, QObject::tr("GiB of memory"))) +
           (gpus.total > 0 ? ", " + part(gpus, QObject::tr("GPU")) : QString());
}

QString WorkloadEntry::count() const {
    return qs(replicasInBrief(status));
}

int Estate::nodeNamed(Symbol name) const {
    const auto found = nodesByName.find(name);
    return found == nodesByName.end() ? -1 : found->second;
}

int Estate::poolNamed(const QString& name) const {
    const auto found = std::ranges::find(pools, name, &PoolRow::name);
    return found == pools.end() ? -1 : static_cast<int>(found - pools.begin());
}

const WorkloadEntry* Estate::workloadOfPod(const ObjectRef& pod) const {
    const auto found = workloadsByPod.find(pairKey(pod.ns, pod.name));
    return found == workloadsByPod.end() ? nullptr : &workloads[found->second];
}

std::optional<WorkloadRef> Estate::firstToShow() const {
    if (workloads.empty())
        return std::nullopt;
    if (troubled + disputed > 0)
        return workloads.front().ref();
    return std::ranges::max_element(workloads, {},
                                    [](const WorkloadEntry& each) {
                                        const bool runsEverywhere =
                                            !each.status.pods.empty() && goesWithItsNode(*each.status.pods.front().pod);
                                        return std::pair(!runsEverywhere, each.status.placed);
                                    })
        ->ref();
}

EstatePtr surveyEstate(const RunPtr& run, const std::stop_token& stop) {
    auto estate = std::make_shared<Estate>();
    estate->run = run;
    estate->corePools = findPools(*run->finalCluster);
    std::ranges::stable_sort(estate->corePools, std::greater(), [](const Pool& pool) { return pool.nodes.size(); });
    addZones(*estate);
    addPools(*estate, *run->finalCluster);
    addWorkloads(*estate, stop);
    if (estate->nodes.size() <= Estate::mostNodesWithWorkloads)
        listWorkloadsOnTiles(*estate);
    return estate;
}

} // namespace schedlab
