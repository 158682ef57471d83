#include "core/simulation/pools/pool_description.h"

#include "core/api/decode/common.h"
#include "core/api/decode/validation.h"
#include "core/api/encode.h"
#include "core/simulation/pools/machines.h"
#include "core/text/suggest.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace schedlab {
namespace {

constexpr std::array describedProviders{Provider::Eks, Provider::Gke, Provider::Aks};

/// A list of names, or a number for zone-a, zone-b and so on.
std::vector<Symbol> decodeZones(const Field& field) {
    if (field.node().isList())
        return field.list([](const Field& zone) { return decodeLabelValue(zone.required()); });
    std::vector<Symbol> zones(static_cast<std::size_t>(field.optionalInt32(1, 26).value_or(0)));
    for (std::size_t index = 0; index < zones.size(); ++index)
        zones[index] = Symbol(fmt::format("zone-{}", static_cast<char>('a' + index)));
    return zones;
}

/// As kubectl spells it, or as a node has it.
Taint decodePoolTaint(const Field& field) {
    if (field.node().isMap())
        return decodeTaint(field);
    const std::optional<Taint> taint = parseTaint(field.text());
    if (!taint)
        field.error(fmt::format("{} is not a taint; write it as key=value:NoSchedule", inQuotes(field.text())));
    return taint.value_or(Taint());
}

PoolDescription decodePoolDescription(const Field& field) {
    field.allow({"name", "nodes", "zones", "provider", "instanceType", "arch", "cpu", "memory", "gpus", "maxPods",
                 "labels", "taints"});
    PoolDescription pool{.name = decodeLabelValue(field["name"].required()),
                         .nodes = field["nodes"].optionalInt32(0, mostNodesInPool),
                         .zones = decodeZones(field["zones"]),
                         .instanceType = decodeLabelValue(field["instanceType"]),
                         .arch = decodeLabelValue(field["arch"]),
                         .cpus = field["cpu"].optionalInt32(1, 4096),
                         .memory = decodeQuantity(field["memory"]),
                         .gpus = field["gpus"].optionalInt32(0, 1024),
                         .maxPods = field["maxPods"].optionalInt32(1, 10'000),
                         .location = field.location()};
    if (const auto provider = field["provider"].oneOf({"eks", "gke", "aks"}))
        pool.provider = describedProviders[*provider];
    if (pool.memory && (pool.memory < Quantity::parse("1Gi") || pool.memory > Quantity::parse("1Pi")))
        field["memory"].error("must be from 1Gi to 1Pi; write it with a unit, as 32Gi");
    if (field["labels"])
        pool.labels = decodeLabels(field["labels"]);
    if (field["taints"])
        pool.taints = field["taints"].list(decodePoolTaint);
    return pool;
}

} // namespace

std::shared_ptr<const PoolDescriptions> decodePoolDescriptions(const Field& list) {
    constexpr std::size_t mostPools = 200;
    constexpr std::int32_t mostNodes = 3 * mostNodesInPool;
    if (list.items().size() > mostPools) {
        list.error(fmt::format("at most {} pools can be described", mostPools));
        return nullptr;
    }
    std::unordered_set<Symbol> names;
    std::int32_t nodes = 0;
    PoolDescriptions descriptions{list.list([&](const Field& item) {
        PoolDescription pool = decodePoolDescription(item);
        if (!names.insert(pool.name).second)
            item["name"].error("an earlier pool has the same name");
        nodes += pool.nodes.value_or(0);
        return pool;
    })};
    if (nodes > mostNodes)
        list.error(fmt::format("these pools have {} nodes together; at most {} can be described", nodes, mostNodes));
    return descriptions.pools.empty() ? nullptr : std::make_shared<PoolDescriptions>(std::move(descriptions));
}

Value encode(const PoolDescription& description) {
    Value value = Value::map({{"name", description.name}});
    const auto put = [&](std::string_view key, const auto& content) {
        if (content)
            value[key] = *content;
    };
    put("nodes", description.nodes);
    if (!description.zones.empty())
        value["zones"] = encode(description.zones);
    if (const auto* provider = std::ranges::find(describedProviders, description.provider.value_or(Provider::None));
        provider != describedProviders.end())
        value["provider"] =
            std::array{"eks", "gke", "aks"}[static_cast<std::size_t>(provider - describedProviders.begin())];
    if (!description.instanceType.empty())
        value["instanceType"] = description.instanceType;
    if (!description.arch.empty())
        value["arch"] = description.arch;
    put("cpu", description.cpus);
    if (description.memory)
        value["memory"] = description.memory->toString();
    put("gpus", description.gpus);
    put("maxPods", description.maxPods);
    if (description.labels) {
        Value& labels = value["labels"] = Value::map();
        for (const auto& [key, text] : *description.labels)
            labels[key.str()] = text;
    }
    if (description.taints) {
        Value& taints = value["taints"] = Value::list();
        for (const Taint& taint : *description.taints)
            taints.append(toString(taint));
    }
    return value;
}

std::optional<Taint> parseTaint(std::string_view text) {
    const std::string_view pair = text.substr(0, text.rfind(':'));
    const std::string_view key = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(key.size() + 1, pair.size()));
    if (!qualifiedNameProblem(key).empty() || !labelValueProblem(value).empty())
        return std::nullopt;
    for (const TaintEffect effect : {TaintEffect::NoSchedule, TaintEffect::PreferNoSchedule, TaintEffect::NoExecute})
        if (text.substr(pair.size()) == fmt::format(":{}", toString(effect)))
            return Taint{Symbol(key), Symbol(value), effect};
    return std::nullopt;
}

PoolDescription suggestPool(std::span<const Pool> pools) {
    PoolDescription description{.name = Symbol("general"), .cpus = 8, .memory = Quantity::parse("32Gi")};
    for (int number = 2; findPool(pools, description.name); ++number)
        description.name = Symbol(fmt::format("pool-{}", number));
    for (const Pool& pool : pools) {
        if (pool.zones.size() > description.zones.size())
            description.zones = pool.zones;
        if (std::ranges::count(describedProviders, pool.provider) > 0)
            description.provider = pool.provider;
    }
    if (description.zones.empty())
        description.zones = {Symbol("zone-a"), Symbol("zone-b"), Symbol("zone-c")};
    description.nodes = 2 * static_cast<std::int32_t>(description.zones.size());
    return description;
}

PoolDescription describePool(const Pool& pool, const PoolDescriptions* descriptions) {
    PoolDescription description{.name = pool.name,
                                .nodes = static_cast<std::int32_t>(pool.nodes.size()),
                                .provider = pool.provider,
                                .zones = pool.zones,
                                .labels = Labels(),
                                .taints = pool.taints};
    for (const auto& [key, value] : pool.labels)
        if (!isSystemLabel(key))
            (*description.labels)[key] = value;
    if ((pool.nodes.empty() && pool.models.empty()) || pool.instanceTypes.size() > 1)
        return description;
    const Machine machine =
        machineOf(pool.nodes.empty() ? *objectCast<Node>(pool.models.front().front()) : *pool.nodes.front());
    description.instanceType = machine.instanceType;
    description.arch = machine.arch;
    description.cpus = static_cast<std::int32_t>(machine.cpus);
    description.memory = Quantity::fromValue(std::min(machine.memoryMiB, std::int64_t{1} << 30U) << 20U);
    description.gpus = static_cast<std::int32_t>(machine.gpus);
    description.maxPods = static_cast<std::int32_t>(machine.maxPods.value_or(0));
    // What is written is exact, and has the zones that have no node yet.
    for (const PoolDescription& written : descriptions ? descriptions->pools : std::span<const PoolDescription>()) {
        if (written.name != pool.name)
            continue;
        description.memory = written.memory ? written.memory : description.memory;
        description.zones = written.zones.empty() ? description.zones : written.zones;
    }
    return description;
}

} // namespace schedlab
