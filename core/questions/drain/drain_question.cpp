#include "core/questions/drain/drain_question.h"

#include "core/questions/common/target.h"
#include "core/questions/drain/drain.h"
#include "core/questions/pools/pools_question.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/text/suggest.h"

#include <array>
#include <set>

namespace schedlab::questions {
namespace {

/// The nodes that the arguments name, each once, in the order of the drain. Each `add` returns the problem, if any.
class NodesToDrain {
public:
    explicit NodesToDrain(const Run& run) : m_run(run), m_cluster(*run.finalCluster) {}

    std::string addAll(const Arguments& arguments) {
        using Add = std::string (NodesToDrain::*)(std::string_view);
        constexpr std::array<std::pair<std::string_view, Add>, 4> ways{{{"NODE", &NodesToDrain::addNamed},
                                                                        {"--zone", &NodesToDrain::addZone},
                                                                        {"--pool", &NodesToDrain::addPool},
                                                                        {"--workload", &NodesToDrain::addWorkload}}};
        for (const auto& [argument, add] : ways)
            for (const std::string& name : arguments.list(argument))
                if (std::string problem = (this->*add)(name); !problem.empty())
                    return problem;
        return m_nodes.empty() ? "name the nodes to drain, or choose them with --zone, --pool or --workload" : "";
    }

    const std::vector<Symbol>& inOrder() const { return m_nodes; }
    const std::set<Symbol, Symbol::ByText>& byName() const { return m_known; }

private:
    void add(Symbol node) {
        if (m_known.insert(node).second)
            m_nodes.push_back(node);
    }

    std::string addNamed(std::string_view text) {
        const std::size_t slash = text.find('/');
        if (slash != std::string_view::npos && kindSpelt(text.substr(0, slash)) != Kind::Node)
            return addWorkload(text);
        const Symbol name(text.substr(slash + 1));
        if (!m_cluster.findNode(name))
            return problemWithNode(m_run, name.str());
        add(name);
        return {};
    }

    std::string addZone(std::string_view zone) {
        std::vector<std::string_view> zones;
        for (const Node* node : m_cluster.all<Node>()) {
            zones.emplace_back(zoneOf(*node).str());
            if (zones.back() == zone)
                add(node->meta.name);
        }
        return std::ranges::count(zones, zone) > 0
                   ? ""
                   : fmt::format("no node is in the zone {}{}", inQuotes(zone), didYouMean(zone, zones));
    }

    std::string addPool(std::string_view name) {
        const std::vector<Pool> pools = findPools(m_cluster);
        const Pool* pool = findPool(pools, Symbol(name));
        if (!pool)
            return problemWithPool(pools, name);
        for (const NodePtr& node : pool->nodes)
            add(node->meta.name);
        return pool->nodes.empty() ? fmt::format("the pool {} has no nodes", name) : "";
    }

    std::string addWorkload(std::string_view text) {
        const Target target = findTarget(m_run, text);
        if (!target.object)
            return target.problem;
        const WorkloadRef named = WorkloadRef::of(target.object->ref());
        std::set<Symbol, Symbol::ByText> hosts;
        for (const PodRecord& record : m_cluster.pods()) {
            const Pod* pod = record.isOnNode() ? record.info->pod.get() : nullptr;
            if (pod && pod->meta.ns == named.ns && m_cluster.node(record.node).node &&
                (pod->ref() == target.object->ref() || ownerOf(pod->meta) == target.object->ref() ||
                 workloadOf(m_cluster, *pod) == named))
                hosts.insert(m_cluster.node(record.node).name);
        }
        for (const Symbol node : hosts)
            add(node);
        return hosts.empty() ? fmt::format("{} runs on no node", describe(named)) : "";
    }

    const Run& m_run;
    const Cluster& m_cluster;
    std::vector<Symbol> m_nodes;
    std::set<Symbol, Symbol::ByText> m_known;
};

Value drainedPodValue(const DrainedPod& drained) {
    constexpr std::array fates{"moves", "pending", "blocked", "stays", "deleted"};
    Value pod = Value::map({{"pod", drained.pod->meta.key()},
                            {"from", drained.from},
                            {"outcome", fates.at(static_cast<std::size_t>(drained.fate))},
                            {"node", drained.to.empty() ? Value() : Value(drained.to)}});
    if (!drained.reason.empty())
        pod["reason"] = drained.reason;
    pod["workload"] = toValue(drained.workload);
    for (const ObjectRef& budget : drained.budgets)
        pod["blockedBy"].append(toValue(budget));
    return pod;
}

Answer askDrain(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    NodesToDrain nodes(*run);
    if (std::string problem = nodes.addAll(arguments); !problem.empty())
        return Answer::badQuestion(std::move(problem));
    const std::optional<Drain> result =
        drain(run, {nodes.inOrder(), arguments.has("--together"), arguments.has("--force")}, stop);
    if (!result)
        return Answer::stopped();
    Value pods = Value::list();
    for (const DrainedPod& each : result->pods)
        pods.append(drainedPodValue(each));
    constexpr std::array outcomes{"blocked", "podsComeBack", "losesPods", "works"};
    const bool fails = arguments.has("--fail-on-blocked") && result->outcome <= Drain::Outcome::PodsComeBack;
    return {"Drain", result->sections,
            Value::map({{"outcome", outcomes.at(static_cast<std::size_t>(result->outcome))},
                        {"nodes", listOf(nodes.byName())},
                        {"pods", pods}}),
            fails ? Answer::Status::CheckFailed : Answer::Status::Answered};
}

} // namespace

Question drainQuestion() {
    using Type = Argument::Type;
    return {
        "drain",
        "Drain Nodes",
        "Say where each pod goes if these nodes are drained, and what blocks that",
        {{Type::Node, "NODE", "Nodes", "The nodes to drain, in this order", true},
         {Type::Zone, "--zone", "Zones", "Drain every node in this zone; repeatable", true},
         {Type::Pool, "--pool", "Node pools", "Drain every node of this pool; repeatable", true},
         {Type::Target, "--workload", "Nodes of a workload",
          "Drain every node that runs this workload or pod; repeatable", true},
         {Type::Flag, "--together", "All nodes at once", "Drain all the nodes at once, and not one after another"},
         {Type::Flag, "--force", "Evict pods without a controller", "Also evict pods that have no controller"},
         {Type::Flag, "--fail-on-blocked", "", "Exit with 1 when the drain would not finish, or pods would come back"}},
        askDrain};
}

} // namespace schedlab::questions
