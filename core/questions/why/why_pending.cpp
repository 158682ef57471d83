#include "core/questions/why/cycle_view.h"

#include "core/plugins/resources/resource_scoring.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// One reason of one filter, and the nodes that it rejects.
struct CommonCause {
    std::size_t filter;
    std::string reason;
    std::vector<std::size_t> nodes;
};

/// In the order of the filters, hindsight included.
std::vector<CommonCause> causesOf(const CycleDetail& detail) {
    std::vector<CommonCause> causes;
    for (std::size_t filter = 0; filter < detail.filters.size(); ++filter) {
        std::unordered_map<Symbol, std::vector<std::size_t>> byStatus;
        for (std::size_t row = 0; row < detail.nodes.size(); ++row)
            if (const FilterCell& cell = detail.nodes[row].filters[filter]; cell.rejects())
                byStatus[cell.status.reasonsKey()].push_back(row);
        std::map<std::string, std::vector<std::size_t>> byReason;
        for (const auto& [key, rows] : byStatus)
            for (const std::string& reason : detail.nodes[rows.front()].filters[filter].status.reasons())
                std::ranges::copy(rows, std::back_inserter(byReason[reason]));
        for (auto& [reason, rows] : byReason)
            causes.push_back({filter, reason.starts_with("node(s) ") ? reason.substr(8) : reason, std::move(rows)});
    }
    return causes;
}

/// Says so when the nodes that are otherwise open have enough of a resource between them, but none alone.
void noteFragmentation(const CycleView& view, Explanation& body) {
    const CycleDetail& detail = view.detail();
    const auto fit = static_cast<std::size_t>(std::ranges::find(detail.filters, Symbol("NodeResourcesFit")) -
                                              detail.filters.begin());
    const Resources& wanted = view.cycle().pod->requested;
    const Cluster& cluster = view.cluster();
    for (const Symbol resource : requestedResources(wanted)) {
        std::int64_t total = 0;
        std::int64_t most = 0;
        bool leavesSomeOut = false;
        bool anyIsLargeEnough = false;
        for (const NodeDetail& node : detail.nodes) {
            const NodeInfo& info = cluster.node(node.index);
            const std::int64_t free = std::clamp<std::int64_t>(info.free(resource), 0, std::int64_t{1} << 48U);
            if (fit == detail.filters.size() || !node.filters[fit].rejects() ||
                std::ranges::count_if(node.filters, &FilterCell::rejects) > 1) {
                leavesSomeOut = leavesSomeOut || free > 0;
                continue;
            }
            total += free;
            most = std::max(most, free);
            anyIsLargeEnough = anyIsLargeEnough || info.allocatable.get(resource) >= wanted.get(resource);
        }
        if (anyIsLargeEnough && total >= wanted.get(resource) && most < wanted.get(resource))
            body.details.push_back(fmt::format(
                "The room is in pieces: {} {} is free{}, but at most {} on one node, and the pod needs {}.",
                formatAmount(resource, total), resource, leavesSomeOut ? " on the nodes that are otherwise open" : "",
                formatAmount(resource, most), formatAmount(resource, wanted.get(resource))));
    }
}

std::vector<std::string> rejectionClauses(const CycleView& view, const NodeDetail& node) {
    if (node.fate == NodeFate::RuledOut)
        return {asClause(view.preFilter(node.rejectedBy).summary)};
    std::vector<std::string> clauses;
    for (std::size_t filter = 0; filter < node.filters.size(); ++filter)
        if (node.filters[filter].rejects())
            clauses.push_back(asClause(view.filter(node, filter).summary));
    return clauses;
}

/// Nodes that fail alike share a line.
void listNearestMisses(const CycleView& view, Explanation& body) {
    constexpr std::size_t mostLines = 4;
    constexpr std::size_t mostNodes = 12;
    const auto misses = view.nearestMisses();
    std::vector<std::pair<std::string, std::vector<std::string>>> lines;
    std::size_t covered = 0;
    for (; covered < std::min(misses.size(), mostNodes); ++covered) {
        const std::string why = fmt::to_string(fmt::join(rejectionClauses(view, *misses[covered]), "; and "));
        auto line = std::ranges::find(lines, why, &decltype(lines)::value_type::first);
        if (line == lines.end() && lines.size() == mostLines)
            break;
        (line == lines.end() ? lines.emplace_back(why, 0) : *line).second.push_back(nameOf(*misses[covered]).str());
        body.objects.push_back(misses[covered]->node->ref());
    }
    for (const auto& [why, nodes] : lines)
        body.details.push_back(fmt::format("{}: {}.", listed(nodes), why));
    if (covered < misses.size())
        body.details.push_back(fmt::format("These are the nearest {} of {} misses.", covered, misses.size()));
}

} // namespace

Section whyPending(const CycleView& view) {
    const Cycle& cycle = view.cycle();
    const Symbol name = view.pod().meta.name;
    Explanation body{.details = {"The scheduler says: " + cycle.message}, .objects = {view.pod().ref()}};
    const auto misses = view.nearestMisses();
    if (cycle.outcome == Outcome::Error) {
        const auto failed =
            std::ranges::find_if(view.detail().steps, [](const Step& step) { return step.status.isError(); });
        body.summary = failed == view.detail().steps.end()
                           ? fmt::format("{}'s cycle ends in an error.", name)
                           : fmt::format("{} is not placed: {} fails with an error at {}.", name, failed->plugin,
                                         toString(failed->point));
        body.details.emplace_back(
            "An error ends the whole cycle, however many nodes would fit, and every retry meets it again.");
    } else if (view.detail().nodes.empty()) {
        body.summary = fmt::format("{} is pending: the cluster has no nodes.", name);
    } else if (const Step* step = view.failedPreFilter()) {
        const Explanation why = view.preFilter(step->plugin);
        body.summary = fmt::format("{} is turned away before any node is looked at: {}.", name, asClause(why.summary));
        absorb(body, why);
    } else if (misses.empty() || misses.front()->fate == NodeFate::RuledOut) {
        const Explanation why =
            misses.empty() ? Explanation{"No node is left"} : view.preFilter(misses.front()->rejectedBy);
        body.summary = fmt::format("{} fits nowhere: {}.", name, asClause(why.summary));
        absorb(body, why);
    } else {
        const std::string lead =
            cycle.nominatedNode == noNode
                ? fmt::format("{} fits nowhere", name)
                : fmt::format("{} fits nowhere yet, so it evicts {} from {}", name,
                              counted(std::ssize(cycle.victims), "pod"), view.run().nodeName(cycle.nominatedNode));
        body.summary = fmt::format("{}. The nearest miss is {}: {}.", lead, nameOf(*misses.front()),
                                   fmt::join(rejectionClauses(view, *misses.front()), "; and "));
        body.objects.push_back(misses.front()->node->ref());
        noteFragmentation(view, body);
    }
    return {"Why pending", std::move(body)};
}

Section whyRejected(const CycleView& view, const NodeDetail& node) {
    Explanation body{.summary =
                         fmt::format("{} is out: {}.", nameOf(node), fmt::join(rejectionClauses(view, node), "; and ")),
                     .objects = {node.node->ref()}};
    if (node.fate == NodeFate::RuledOut) {
        absorb(body, view.preFilter(node.rejectedBy));
    } else {
        for (std::size_t filter = 0; filter < node.filters.size(); ++filter)
            if (node.filters[filter].rejects())
                absorb(body, view.filter(node, filter));
    }
    if (node.fate == NodeFate::NotSampled)
        body.details.emplace_back("This is hindsight: the scheduler never looked at the node.");
    else if (node.fate == NodeFate::Rejected && std::ranges::count_if(node.filters, &FilterCell::rejects) > 1)
        body.details.push_back(
            fmt::format("The scheduler stops at {}, so its message names only that.", node.rejectedBy));
    return {fmt::format("Why not {}", nameOf(node)), std::move(body)};
}

std::optional<Section> rejectionFunnel(const CycleView& view) {
    const CycleDetail& detail = view.detail();
    const std::vector<CommonCause> causes = causesOf(detail);
    if (causes.empty() || view.failedPreFilter())
        return std::nullopt;
    std::vector<int> causesOfNode(detail.nodes.size());
    for (const CommonCause& cause : causes)
        for (const std::size_t row : cause.nodes)
            ++causesOfNode[row];

    Explanation body{.table = {{"cause", "nodes", "only cause", "left"}}};
    std::vector<bool> isOut(detail.nodes.size());
    std::size_t left = detail.nodes.size();
    for (const CommonCause& cause : causes) {
        for (const std::size_t row : cause.nodes) {
            left -= isOut[row] ? 0 : 1;
            isOut[row] = true;
        }
        const auto sole = std::ranges::count_if(cause.nodes, [&](std::size_t row) { return causesOfNode[row] == 1; });
        body.table.push_back(
            {cause.reason, std::to_string(cause.nodes.size()), std::to_string(sole), std::to_string(left)});
    }
    body.summary = fmt::format("Of {}, {} every filter.", counted(std::ssize(detail.nodes), "node"),
                               left == 0 ? "none passes" : fmt::format("{} {}", left, left == 1 ? "passes" : "pass"));
    listNearestMisses(view, body);
    return Section{"Nodes that are out", std::move(body)};
}

} // namespace schedlab
