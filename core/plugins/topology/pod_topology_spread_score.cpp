#include "core/plugins/topology/pod_topology_spread.h"

#include "core/base/vectorised.h"
#include "core/framework/node_columns.h"
#include "core/framework/scoring.h"
#include "core/plugins/topology/spread_constraints.h"

#include <bit>
#include <cmath>
#include <limits>

namespace schedlab {
namespace {

/// What one ScheduleAnyway rule charges a node.
struct SpreadCharge {
    /// The hostname rule counts by node, whatever the label's value; the others by Domain.
    bool isByNode = false;
    std::vector<std::int32_t> peers;
    std::int64_t domains = 0;
    /// ln(domains + 2): a peer weighs more where there are more domains to choose from.
    double perPeer = 0;
};

struct SoftSpreading {
    std::vector<SpreadRule> rules;
    std::vector<SpreadCharge> charges;
    /// Only the built-in defaults score a node that lacks one of their labels.
    bool needsAllKeys = true;

    bool ignores(NodeIndex node) const { return needsAllKeys && !hasAllKeys(rules, node); }
    bool ignores(const NodeInfo& node) const { return needsAllKeys && ignores(node.index); }

    /// The node must have the rule's label.
    std::int32_t peersNear(std::size_t rule, NodeIndex node) const {
        const SpreadCharge& charge = charges[rule];
        return charge.peers[static_cast<std::size_t>(charge.isByNode ? node : rules[rule].topology->domainOf(node))];
    }
    /// Adds what the rule charges each node to its cost. It charges nothing where its label is missing.
    void addCharges(std::size_t rule, std::span<const NodeIndex> nodes, double* costs) const {
        const Topology& topology = *rules[rule].topology;
        const std::int32_t* peers = charges[rule].peers.data();
        const bool isByNode = charges[rule].isByNode;
        const double perPeer = charges[rule].perPeer;
        const double base = rules[rule].constraint->maxSkew - 1;
        if (nodes.size() > 1 && topology.coversAllNodes && !isByNode) {
            forEachVectorised(nodes.size(), [=, domains = topology.domains.data()](std::size_t position) {
                costs[position] += peers[domains[nodes[position]]] * perPeer + base;
            });
            return;
        }
        for (std::size_t position = 0; position < nodes.size(); ++position)
            if (const Domain domain = topology.domainOf(nodes[position]); domain != noDomain)
                costs[position] += peers[isByNode ? nodes[position] : domain] * perPeer + base;
    }
};

/// As std::llround, but in steps that have vector instructions. A cost is never negative, and far below 2^52.
inline std::int64_t rounded(double cost) {
    // From here on doubles have no fraction: adding it rounds, a half to the even side, and leaves the low bits.
    constexpr double whole = 0x1p52;
    const double nearest = cost + whole;
    const double halfUp = nearest + (cost - (nearest - whole) >= 0.5 ? 1.0 : 0.0);
    return std::bit_cast<std::int64_t>(halfUp) - std::bit_cast<std::int64_t>(whole);
}

SpreadCharge makeCharge(const SoftSpreading& spreading, const SpreadRule& rule, const CycleState& state,
                        NodeList feasible) {
    const Topology& topology = *rule.topology;
    const bool isHostRule = topology.key == names::hostnameLabel;
    const bool seesNoPeers = isHostRule && feasible.front()->isBare;
    // Mostly every node has the labels, and the sums by domain are at hand.
    const bool usesSums =
        topology.coversAllNodes && !seesNoPeers && (isHostRule ? topology.hasOneNodeEach : !spreading.needsAllKeys);
    SpreadCharge charge{.isByNode = isHostRule && !usesSums};
    // Nodes without the label share a domain with those on which it is empty.
    const std::size_t unlabelled =
        topology.emptyValue == noDomain ? topology.values.size() : static_cast<std::size_t>(topology.emptyValue);
    const auto slotOf = [&](NodeIndex node) {
        const Domain domain = charge.isByNode ? node : topology.domainOf(node);
        return domain == noDomain ? unlabelled : static_cast<std::size_t>(domain);
    };
    const auto counts = [&](const NodeInfo& node) {
        return isHostRule ? !seesNoPeers
                          : node.node && !spreading.ignores(node.index) && rule.includes(state.pod(), node);
    };
    if (usesSums) {
        charge.peers =
            isHostRule ? rule.peers->byDomain(rule.topology) : rule.includedPeers(state.pod(), state.cluster());
    } else {
        charge.peers.resize(charge.isByNode ? state.cluster().nodeSlots() : topology.values.size() + 1);
        for (const auto [node, count] : *rule.peers)
            if (counts(state.cluster().node(node)))
                charge.peers[slotOf(node)] += count;
    }

    if (isHostRule && !spreading.needsAllKeys && !seesNoPeers) {
        charge.domains = std::ssize(feasible);
    } else {
        std::vector<bool> seen(charge.peers.size());
        for (auto node = feasible.begin(); node != feasible.end() && charge.domains < std::ssize(seen); ++node) {
            if (spreading.ignores((*node)->index) || seen[slotOf((*node)->index)])
                continue;
            seen[slotOf((*node)->index)] = true;
            ++charge.domains;
        }
    }
    charge.perPeer = std::log(static_cast<double>(charge.domains + 2));
    return charge;
}

struct ChargeRange {
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    std::int64_t highest = 0;

    ChargeRange(const SoftSpreading& spreading, NodeList nodes, std::span<const std::int64_t> scores) {
        if (!spreading.needsAllKeys) {
            lowest = lowestVectorised(scores);
            highest = highestVectorised(scores);
            return;
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (spreading.ignores(*nodes[index]))
                continue;
            lowest = std::min(lowest, scores[index]);
            highest = std::max(highest, scores[index]);
        }
    }
    std::int64_t normalize(std::int64_t raw) const {
        return highest == 0 ? maxNodeScore : percentOf(highest + lowest - raw, highest);
    }
};

} // namespace

Status PodTopologySpread::preScore(CycleState& state, NodeList feasible) const {
    auto rules = spreadRules(state.pod(), state.cluster(), m_args, WhenUnsatisfiable::ScheduleAnyway);
    if (rules.empty())
        return Status::skip();
    auto& spreading = state.write<SoftSpreading>({.rules = std::move(rules)});
    const auto coversAll = [](const SpreadRule& rule) { return rule.topology->coversAllNodes; };
    spreading.needsAllKeys = (!state.pod().spec.topologySpreadConstraints.empty() || !m_args.systemDefaulting) &&
                             !std::ranges::all_of(spreading.rules, coversAll);
    for (const SpreadRule& rule : spreading.rules)
        spreading.charges.push_back(makeCharge(spreading, rule, state, feasible));
    return Status::success();
}

Status PodTopologySpread::withoutPreScore(CycleState& /*state*/, NodeList /*feasible*/) const {
    return missingState("error reading", "PreScorePodTopologySpread");
}

NodeScore PodTopologySpread::score(const CycleState& state, const NodeInfo& node) const {
    const auto& spreading = state.read<SoftSpreading>();
    double cost = 0;
    for (std::size_t rule = 0; rule < spreading.rules.size(); ++rule)
        spreading.addCharges(rule, {&node.index, 1}, &cost);
    return spreading.ignores(node.index) ? 0 : rounded(cost);
}

Status PodTopologySpread::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    const auto& spreading = state.read<SoftSpreading>();
    const auto* columns = state.find<ScoredColumns>();
    if (!columns || spreading.needsAllKeys)
        return scoreEach(*this, state, nodes, scores);
    const auto indexes = columns->indexes();
    std::vector<double> costs(nodes.size());
    for (std::size_t rule = 0; rule < spreading.rules.size(); ++rule)
        spreading.addCharges(rule, {indexes.data, nodes.size()}, costs.data());
    forEachVectorised(nodes.size(),
                      [scores, costs = costs.data()](std::size_t node) { scores[node] = rounded(costs[node]); });
    return Status::success();
}

bool PodTopologySpread::normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    const auto& spreading = state.read<SoftSpreading>();
    const ChargeRange range(spreading, nodes, scores);
    // Mostly there are only a few costs, and looking one up takes less than dividing.
    std::vector<std::int64_t> byCost;
    if (!spreading.needsAllKeys && range.highest - range.lowest < std::ssize(nodes) / 4)
        for (std::int64_t cost = range.lowest; cost <= range.highest; ++cost)
            byCost.push_back(range.normalize(cost));
    if (!byCost.empty())
        forEachVectorised(scores.size(), [scores, byCost = byCost.data(), lowest = range.lowest](std::size_t node) {
            scores[node] = byCost[scores[node] - lowest];
        });
    else
        for (std::size_t index = 0; index < nodes.size(); ++index)
            scores[index] = spreading.ignores(*nodes[index]) ? 0 : range.normalize(scores[index]);
    return true;
}

Explanation PodTopologySpread::explainScore(const CycleState& state, const ScoreContext& context) const {
    const auto& spreading = state.read<SoftSpreading>();
    const NodeIndex node = context.node().index;
    Explanation explanation{.details = {"Each peer in the node's domain costs ln(domains + 2), and each constraint "
                                        "adds maxSkew − 1. The lowest cost wins."}};
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < spreading.rules.size(); ++index) {
        const SpreadRule& rule = spreading.rules[index];
        const Domain domain = rule.topology->domainOf(node);
        if (domain == noDomain && spreading.needsAllKeys)
            return {.summary = fmt::format("Lacks the label {}, by which the pod is spread", rule.topology->key),
                    .working = {"a node without every topology label = 0"}};
        if (domain == noDomain) {
            parts.push_back(fmt::format("none for {}, as it lacks that label", rule.topology->key));
            explanation.details.push_back(
                fmt::format("The node has no label {}, so that constraint costs it nothing, which favours it.",
                            rule.topology->key));
            continue;
        }
        const std::int32_t peers = spreading.peersNear(index, node);
        parts.push_back(fmt::format("{} in {}", peers, rule.topology->describe(domain)));
        double charge = 0;
        spreading.addCharges(index, {&node, 1}, &charge);
        explanation.working.push_back(fmt::format("{}: {} × ln({} + 2) + {} = {:.2f}", rule.topology->describe(domain),
                                                  peers, spreading.charges[index].domains, rule.constraint->maxSkew - 1,
                                                  charge));
    }
    if (auto origin = describeDefaultSpreading(state.pod()))
        explanation.details.push_back(std::move(*origin));
    explanation.summary = fmt::format("Counts {}: {}", spreading.rules.front().describePeers(), listed(parts));

    const std::int64_t raw = context.raw[context.position];
    const ChargeRange range(spreading, context.nodes, context.raw);
    explanation.working.push_back(fmt::format("cost, rounded = {}", raw));
    explanation.working.push_back(range.highest == 0
                                      ? "0 on every node, so normalized = 100"
                                      : fmt::format("100 × ({} + {} − {}) / {} = {}", range.highest, range.lowest, raw,
                                                    range.highest, range.normalize(raw)));
    return explanation;
}

} // namespace schedlab
