#include "core/questions/plan/plan_question.h"

#include "core/questions/common/target.h"
#include "core/questions/plan/growth.h"
#include "core/questions/plan/removal.h"
#include "core/questions/pools/pools_question.h"
#include "core/simulation/pools/new_nodes.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace schedlab::questions {
namespace {

constexpr std::size_t planRowsShown = 60;

struct PoolGrowth {
    int count = 0;
    std::map<Symbol, int, Symbol::ByText> byZone;
    std::set<Symbol, Symbol::ByText> machines;
};
using GrowthByPool = std::map<Symbol, PoolGrowth, Symbol::ByText>;

GrowthByPool growthByPool(const Growth& growth, bool ofSpares) {
    GrowthByPool pools;
    for (const PlannedNode& each : growth.nodes) {
        if (each.isSpare != ofSpares)
            continue;
        PoolGrowth& pool = pools[each.pool];
        ++pool.count;
        ++pool.byZone[zoneOf(*each.node)];
        if (const Symbol type = instanceTypeOf(*each.node); !type.empty())
            pool.machines.insert(type);
    }
    return pools;
}

/// "8 nodes to general and 3 to gpu".
std::string inWords(const GrowthByPool& pools) {
    std::vector<std::string> parts;
    for (const auto& [name, pool] : pools)
        parts.push_back(
            fmt::format("{} to {}", parts.empty() ? counted(pool.count, "node") : std::to_string(pool.count), name));
    return listed(parts, 6);
}

std::vector<change::AddNodes> byZone(const GrowthByPool& pools) {
    std::vector<change::AddNodes> changes;
    for (const auto& [name, pool] : pools)
        for (const auto& [zone, count] : pool.byZone)
            changes.push_back({name, count, zone});
    return changes;
}

Value additionsValue(const GrowthByPool& pools) {
    Value list = Value::list();
    for (const change::AddNodes& each : byZone(pools)) {
        Value& entry = list.append(Value::map({{"pool", each.pool}, {"count", each.count}}));
        if (!each.zone.empty())
            entry["zone"] = each.zone;
    }
    return list;
}

std::vector<Change> additionsAsChanges(const GrowthByPool& added, std::span<const Pool> pools) {
    const std::vector<change::AddNodes> additions = byZone(added);
    std::vector<Change> changes(additions.begin(), additions.end());
    setGrowCommands(changes, pools);
    return changes;
}

std::int64_t podsLeft(const Growth& growth) {
    std::int64_t count = 0;
    for (const UnplacedWorkload& each : growth.stillPending)
        count += std::ssize(each.pods);
    return count;
}

Section growthSection(const Growth& growth, std::span<const Pool> pools, std::int64_t removable) {
    const GrowthByPool added = growthByPool(growth, false);
    const std::int64_t left = podsLeft(growth);
    const std::string stay = fmt::format("{} {} pending", counted(left, "pod"), left == 1 ? "stays" : "stay");
    Section section{"Plan"};
    Explanation& body = section.body;
    body.summary = !added.empty() ? fmt::format("Add {}. That places {}{}.", inWords(added),
                                                counted(std::ssize(growth.placedPods), "pending pod"),
                                                left > 0 ? ", and " + stay : "")
                   : left > 0     ? fmt::format("No new node helps: {}.", stay)
                                  : "No pod is pending, so no pool needs to grow.";
    body.summary += removable > 0 ? fmt::format(" {} could go.", counted(removable, "node")) : " No node could go.";
    if (const GrowthByPool spare = growthByPool(growth, true); !spare.empty())
        body.details.push_back(fmt::format(
            "That is with the largest pods packed first. If all nodes come at once, the scheduler spreads the small "
            "pods and leaves no room for some large ones: then add another {}.",
            inWords(spare)));
    std::vector<std::string> launched;
    bool isOnGke = false;
    for (const auto& [name, more] : added) {
        const Pool& pool = *findPool(pools, name);
        std::vector<std::string> zones;
        for (const auto& [zone, count] : more.byZone)
            if (!zone.empty())
                zones.push_back(fmt::format("{} in {}", count, zone));
        if (body.table.empty())
            body.table.push_back({"pool", "add", "nodes then", "machine", "zones"});
        body.table.push_back({name.str(), std::to_string(more.count),
                              std::to_string(std::ssize(pool.nodes) + more.count),
                              fmt::to_string(fmt::join(more.machines, ", ")), fmt::to_string(fmt::join(zones, ", "))});
        if (std::string command = growCommand(pool, byZone({{name, more}})); !command.empty())
            section.commands.push_back(std::move(command));
        if (pool.provider == Provider::Karpenter)
            launched.push_back(name.str());
        isOnGke |= pool.provider == Provider::Gke && pool.zones.size() > 1;
    }
    if (!launched.empty())
        body.details.push_back(fmt::format("Karpenter launches the nodes of {} by itself.", listed(launched)));
    if (isOnGke)
        body.details.emplace_back(gkeRoundsUp);
    return section;
}

Section stillPendingSection(const Growth& growth) {
    Explanation body{fmt::format("No pool can take {} of {}.", counted(podsLeft(growth), "pod"),
                                 counted(std::ssize(growth.stillPending), "workload"))};
    for (const UnplacedWorkload& each : growth.stillPending) {
        if (body.details.size() == planRowsShown) {
            body.details.push_back(fmt::format("There are {} more.", growth.stillPending.size() - planRowsShown));
            break;
        }
        body.details.push_back(
            fmt::format("{}, {}. {}", describe(each.workload), counted(std::ssize(each.pods), "pod"), each.reason));
    }
    return {"Still pending", std::move(body)};
}

/// Of those that go, or of those that stay with the well-used ones last.
Section verdictSection(std::vector<NodeVerdict> verdicts, bool ofHeld) {
    std::erase_if(verdicts, [&](const NodeVerdict& each) { return each.hold.has_value() != ofHeld; });
    std::ranges::stable_sort(verdicts, {}, [](const NodeVerdict& each) {
        return std::pair(each.hold && each.hold->rule == "in-use", std::string_view(each.pool.str()));
    });
    const auto count = std::ssize(verdicts);
    Explanation body{.summary = ofHeld ? fmt::format("{} must stay.", counted(count, "node"))
                                       : fmt::format("{} could go{}: {} pods fit on the nodes that stay.",
                                                     counted(count, "node"), count > 1 ? " together" : "",
                                                     count > 1 ? "their" : "its"),
                     .table = {{"node", "pool", "use", ofHeld ? "what holds it" : "pods to move"}}};
    if (verdicts.size() > planRowsShown)
        body.details.push_back(fmt::format("These are the first {}; the JSON has all.", planRowsShown));
    for (const NodeVerdict& each : std::span(verdicts).first(std::min(verdicts.size(), planRowsShown))) {
        body.table.push_back({each.node.str(), each.pool.str(), fmt::format("{:.0f}%", 100 * each.use),
                              ofHeld ? each.hold->reason : std::to_string(each.podsToMove)});
        body.objects.push_back({Kind::Node, {}, each.node});
    }
    return {ofHeld ? "Nodes that stay" : "Nodes that could go", std::move(body)};
}

Value planFields(const Growth& growth, const std::vector<NodeVerdict>& verdicts) {
    Value fields = Value::map({{"add", additionsValue(growthByPool(growth, false))},
                               {"addIfSpread", additionsValue(growthByPool(growth, true))},
                               {"placedPods", listOf(growth.placedPods)},
                               {"stillPending", Value::list()},
                               {"remove", Value::list()},
                               {"keep", Value::list()}});
    for (const UnplacedWorkload& each : growth.stillPending) {
        Value& entry = fields["stillPending"].append(toValue(each.workload));
        entry["pods"] = each.pods.size();
        entry["reason"] = each.reason;
    }
    for (const NodeVerdict& each : verdicts) {
        if (!each.hold) {
            fields["remove"].append(each.node);
            continue;
        }
        Value objects = Value::list();
        for (const ObjectRef& object : each.hold->objects)
            objects.append(toValue(object));
        fields["keep"].append(Value::map({{"node", each.node},
                                          {"pool", each.pool},
                                          {"rule", each.hold->rule},
                                          {"reason", each.hold->reason},
                                          {"objects", objects}}));
    }
    return fields;
}

Answer askPlan(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    const std::vector<Pool> pools = findPools(*run->finalCluster);
    if (pools.empty())
        return Answer::badQuestion(
            "the input has no nodes or pools; add a dump of the cluster, or a Scenario with `pools`");
    GrowthRules rules;
    for (const std::string& name : arguments.list("--pool")) {
        if (std::string problem = problemWithPool(pools, name); !problem.empty())
            return Answer::badQuestion(std::move(problem));
        rules.pools.emplace_back(name);
    }
    const std::optional<Growth> growth = findGrowth(run, rules, stop);
    if (!growth)
        return Answer::stopped();
    std::unordered_set<Symbol> old;
    for (const Pool& pool : pools)
        for (const NodePtr& node : pool.nodes)
            old.insert(node->meta.name);
    std::vector<NodeVerdict> verdicts = findRemovableNodes(*growth->run, old, rules.pools, stop);
    if (stop.stop_requested())
        return Answer::stopped();

    const auto removable = std::ranges::count_if(verdicts, [](const NodeVerdict& each) { return !each.hold; });
    Answer answer{"Plan", {growthSection(*growth, pools, removable)}, planFields(*growth, verdicts)};
    if (!growth->stillPending.empty())
        answer.sections.push_back(stillPendingSection(*growth));
    if (removable > 0)
        answer.sections.push_back(verdictSection(verdicts, false));
    if (removable < std::ssize(verdicts))
        answer.sections.push_back(verdictSection(std::move(verdicts), true));
    answer.advice = additionsAsChanges(growthByPool(*growth, false), pools);
    return answer;
}

} // namespace

Question planQuestion() {
    return {"plan",
            "Plan the Pools",
            "Say which pools to grow for the pending pods, and which nodes could go",
            {{.type = Argument::Type::Pool,
              .name = "--pool",
              .label = "Only these pools",
              .help = "A pool that may grow or shrink; without any, all may",
              .isRepeatable = true}},
            askPlan};
}

} // namespace schedlab::questions
