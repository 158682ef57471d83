#include "core/questions/pools/pools_question.h"

#include "core/api/node_pool.h"
#include "core/questions/common/target.h"
#include "core/simulation/pools/gpus.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab::questions {
namespace {

/// Sums over a pool's nodes. In doubles, as the bytes of thousands of nodes may not fit 64 bits.
struct PoolUse {
    struct Share {
        double requested = 0;
        double allocatable = 0;

        void add(std::int64_t used, std::int64_t total) {
            requested += static_cast<double>(used);
            allocatable += static_cast<double>(total);
        }
        std::string text(double unit) const {
            return allocatable == 0 ? "" : fmt::format("{:.0f}/{:.0f}", requested / unit, allocatable / unit);
        }
        Value value() const { return Value::map({{"requested", requested}, {"allocatable", allocatable}}); }
    };
    Share milliCpu;
    Share memory;
    Share gpus;
    Share pods;
};

PoolUse useOf(const Pool& pool, const Cluster& cluster, const GpuCounts& gpus) {
    PoolUse use;
    for (const NodePtr& node : pool.nodes) {
        const NodeInfo& info = *cluster.findNode(node->meta.name);
        use.milliCpu.add(info.requested.milliCpu, info.allocatable.milliCpu);
        use.memory.add(info.requested.memory, info.allocatable.memory);
        use.gpus.add(gpus.onNode(info).used, gpus.onNode(info).total);
        use.pods.add(std::ssize(info.pods), info.allowedPods);
    }
    return use;
}

Value poolValue(const Pool& pool, const PoolUse& use) {
    Value labels = Value::map();
    for (const auto& [key, value] : pool.labels)
        labels[key.str()] = value;
    Value names = Value::list();
    for (const NodePtr& node : pool.nodes)
        names.append(node->meta.name);
    Value limits = Value::map();
    for (const auto& [resource, amount] : pool.nodePool ? pool.nodePool->limits : ResourceList())
        limits[resource.str()] = amount.toString();
    return Value::map({{"name", pool.name},
                       {"provider", toString(pool.provider)},
                       {"nodes", pool.nodes.size()},
                       {"instanceTypes", listOf(pool.instanceTypes)},
                       {"zones", listOf(pool.zones)},
                       {"spot", pool.isSpot()},
                       {"labels", labels},
                       {"taints", listOf(pool.taintTexts())},
                       {"limits", limits},
                       {"milliCpu", use.milliCpu.value()},
                       {"memory", use.memory.value()},
                       {"gpus", use.gpus.value()},
                       {"pods", use.pods.value()},
                       {"nodeNames", names}});
}

std::string joined(std::span<const Symbol> names) {
    return fmt::to_string(fmt::join(names, ", "));
}

void dropEmptyColumns(std::vector<std::vector<std::string>>& table) {
    for (std::size_t column = table.front().size(); column-- > 0;)
        if (std::all_of(table.begin() + 1, table.end(), [&](const auto& row) { return row[column].empty(); }))
            for (std::vector<std::string>& row : table)
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
}

Answer askPools(const RunPtr& run, const Arguments& /*arguments*/, const std::stop_token& /*stop*/) {
    const Cluster& cluster = *run->finalCluster;
    const std::vector<Pool> pools = findPools(cluster);
    if (pools.empty())
        return {"Pools",
                {{"Pools", {"The cluster has no nodes, and so no pools."}}},
                Value::map({{"pools", Value::list()}})};
    const GpuCounts gpus(cluster);
    Explanation body{
        .summary = fmt::format("The cluster has {} in {}.", counted(std::ssize(cluster.nodeOrder()), "node"),
                               counted(std::ssize(pools), "pool")),
        .details = {"The figures are what pods request of what the nodes have."},
        .table = {{"pool", "provider", "nodes", "CPU", "memory (GiB)", "GPUs", "pods", "machines", "zones", "taints"}}};
    Value values = Value::list();
    std::vector<std::string> inferred;
    for (const Pool& pool : pools) {
        const PoolUse use = useOf(pool, cluster, gpus);
        values.append(poolValue(pool, use));
        body.table.push_back({pool.name.str(), pool.providerText(), std::to_string(pool.nodes.size()),
                              use.milliCpu.text(1000), use.memory.text(1U << 30U), use.gpus.text(1), use.pods.text(1),
                              joined(pool.instanceTypes), joined(pool.zones),
                              fmt::to_string(fmt::join(pool.taintTexts(), ", "))});
        if (pool.labelKey.empty() && pool.provider == Provider::None)
            inferred.push_back(pool.name.str());
    }
    dropEmptyColumns(body.table);
    if (!inferred.empty())
        body.details.push_back(
            fmt::format("The nodes of {} have no pool label, so they are grouped by likeness.", listed(inferred)));
    return {"Pools", {{"Pools", std::move(body)}}, Value::map({{"pools", values}})};
}

} // namespace

Question poolsQuestion() {
    return {"pools", "",       "List the node pools, with their machines, zones and use",
            {},      askPools, {"table", "json", "markdown", "text"}};
}

std::string problemWithPool(std::span<const Pool> pools, std::string_view name) {
    if (findPool(pools, Symbol(name)))
        return {};
    std::vector<std::string> names;
    names.reserve(pools.size());
    for (const Pool& pool : pools)
        names.push_back(pool.name.str());
    const std::string guess = didYouMean(name, std::vector<std::string_view>(names.begin(), names.end()));
    return fmt::format("there is no pool {}{}", inQuotes(name),
                       guess.empty() && !names.empty() ? "; the cluster has " + listed(names, 8) : guess);
}

} // namespace schedlab::questions
