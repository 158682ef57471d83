#include "core/questions/drain/drain_question.h"

#include "core/questions/common/target.h"
#include "core/questions/drain/drain.h"
#include "core/simulation/final_state.h"
#include "core/text/suggest.h"

#include <array>
#include <set>

namespace schedlab::questions {
namespace {

/// Returns the problem when a node or a zone does not exist.
std::string addNodesToDrain(const Run& run, const Arguments& arguments, std::set<Symbol, Symbol::ByText>& nodes) {
    for (const std::string& name : arguments.list("NODE")) {
        if (std::string problem = problemWithNode(run, name); !problem.empty())
            return problem;
        nodes.emplace(name);
    }
    for (const std::string& zone : arguments.list("--zone")) {
        std::vector<std::string_view> zones;
        for (const NodePtr& node : finalNodes(run)) {
            zones.emplace_back(node->meta.labels.get(names::zoneLabel).str());
            if (zones.back() == zone)
                nodes.insert(node->meta.name);
        }
        if (std::ranges::count(zones, zone) == 0)
            return fmt::format("no node is in the zone {}{}", inQuotes(zone), didYouMean(zone, zones));
    }
    return nodes.empty() ? "name the nodes to drain, or a zone with --zone" : "";
}

Answer askDrain(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    std::set<Symbol, Symbol::ByText> nodes;
    if (std::string problem = addNodesToDrain(*run, arguments, nodes); !problem.empty())
        return Answer::badQuestion(std::move(problem));
    const std::optional<Drain> result = drain(run, {nodes.begin(), nodes.end()}, stop);
    if (!result)
        return Answer::stopped();
    Value pods = Value::list();
    for (const DrainedPod& each : result->pods) {
        constexpr std::array outcomes{"moves", "pending", "blocked", "stays"};
        Value& pod = pods.append(Value::map({{"pod", each.pod->meta.key()},
                                             {"from", each.from},
                                             {"outcome", outcomes.at(static_cast<std::size_t>(each.fate))},
                                             {"node", each.to.empty() ? Value() : Value(each.to)}}));
        if (each.to.empty())
            pod["reason"] = each.reason;
    }
    return {"Drain", result->sections, Value::map({{"nodes", listOf(nodes)}, {"pods", pods}})};
}

} // namespace

Question drainQuestion() {
    using enum Argument::Type;
    return {"drain",
            "Drain Nodes",
            "Say where each pod goes if these nodes are drained, and what blocks that",
            {{Node, "NODE", "Nodes", "The nodes to drain", true},
             {Zone, "--zone", "Zones", "Drain every node in this zone; repeatable", true}},
            askDrain};
}

} // namespace schedlab::questions
