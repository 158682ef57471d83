#include "core/questions/why/cycle_view.h"

#include "core/plugins/resources/resource_scoring.h"
#include "core/questions/diagnose/phrases.h"

#include <fmt/ranges.h>
#include <map>

namespace schedlab {
namespace {

/// One sort of cause, and the rows of the nodes that have it.
struct CommonCause {
    std::string label;
    std::vector<std::size_t> nodes;
};

/// By type, and then by label. Causes that the scheduler did not come to are among them.
std::vector<CommonCause> causesOf(const CycleView& view) {
    std::map<std::pair<std::size_t, std::string>, std::vector<std::size_t>> rowsByCause;
    const std::vector<NodeDetail>& nodes = view.detail().nodes;
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        for (const Cause& each : view.causesOn(nodes[row])) {
            std::vector<std::size_t>& rows = rowsByCause[{each.index(), diagnosis::causeLabel(each)}];
            if (rows.empty() || rows.back() != row)
                rows.push_back(row);
        }
    }
    std::vector<CommonCause> causes;
    causes.reserve(rowsByCause.size());
    for (auto& [key, rows] : rowsByCause)
        causes.push_back({key.second, std::move(rows)});
    return causes;
}

/// Says so when the nodes that are otherwise open have enough of a resource between them, but none alone.
void noteFragmentation(const CycleView& view, Explanation& body) {
    const CycleDetail& detail = view.detail();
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
            const std::vector<Cause>& causes = view.causesOn(node);
            const auto isShortage = [](const Cause& each) { return std::holds_alternative<cause::Shortage>(each); };
            if (causes.empty() || !std::ranges::all_of(causes, isShortage)) {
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
    const auto isTaint = [](const Cause& each) { return std::holds_alternative<cause::UntoleratedTaint>(each); };
    for (std::size_t filter = 0; filter < node.filters.size(); ++filter) {
        if (!node.filters[filter].rejects())
            continue;
        const Explanation why = view.filter(node, filter);
        // The taint of a cordon is no second cause.
        if (std::ranges::none_of(why.causes, isTaint) || std::ranges::any_of(view.causesOn(node), isTaint))
            clauses.push_back(asClause(why.summary));
    }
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
        body.details.push_back(fmt::format("These are the {} that come closest, of {}.", covered, misses.size()));
    const auto others =
        std::ranges::count_if(view.detail().nodes, [&](const NodeDetail& node) { return !view.isMeantFor(node); });
    if (others > 0)
        body.details.push_back(fmt::format("The pod is not meant for {}.", counted(others, "other node")));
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
        body.summary = fmt::format("{}. It comes closest on {}: {}.", lead, nameOf(*misses.front()),
                                   fmt::join(rejectionClauses(view, *misses.front()), "; and "));
        body.objects.push_back(misses.front()->node->ref());
        noteFragmentation(view, body);
    }
    return {"Why pending", std::move(body)};
}

Section whyRejected(const CycleView& view, const NodeDetail& node) {
    Explanation body{
        .summary = fmt::format("{} is rejected: {}.", nameOf(node), fmt::join(rejectionClauses(view, node), "; and ")),
        .objects = {node.node->ref()}};
    if (node.fate == NodeFate::RuledOut) {
        absorb(body, view.preFilter(node.rejectedBy));
    } else {
        for (std::size_t filter = 0; filter < node.filters.size(); ++filter)
            if (node.filters[filter].rejects())
                absorb(body, view.filter(node, filter));
    }
    if (node.fate == NodeFate::NotSampled)
        body.details.emplace_back("The scheduler never looked at the node; this is what it would have found.");
    else if (node.fate == NodeFate::Rejected && std::ranges::count_if(node.filters, &FilterCell::rejects) > 1)
        body.details.push_back(
            fmt::format("The scheduler stops at {}, so its message names only that.", node.rejectedBy));
    return {fmt::format("Why not {}", nameOf(node)), std::move(body)};
}

std::optional<Section> rejectionFunnel(const CycleView& view) {
    const CycleDetail& detail = view.detail();
    const std::vector<CommonCause> causes = causesOf(view);
    if (causes.empty() || view.failedPreFilter())
        return std::nullopt;
    std::vector<int> causesOfNode(detail.nodes.size());
    for (const CommonCause& cause : causes)
        for (const std::size_t row : cause.nodes)
            ++causesOfNode[row];

    Explanation body{.table = {{"cause", "nodes", "with no other cause", "remaining"}}};
    std::vector<bool> isOut(detail.nodes.size());
    std::size_t left = detail.nodes.size();
    for (const CommonCause& cause : causes) {
        for (const std::size_t row : cause.nodes) {
            left -= isOut[row] ? 0 : 1;
            isOut[row] = true;
        }
        const auto sole = std::ranges::count_if(cause.nodes, [&](std::size_t row) { return causesOfNode[row] == 1; });
        body.table.push_back(
            {cause.label, std::to_string(cause.nodes.size()), std::to_string(sole), std::to_string(left)});
    }
    body.summary = fmt::format("Of {}, {} every filter.", counted(std::ssize(detail.nodes), "node"),
                               left == 0 ? "none passes" : fmt::format("{} {}", left, left == 1 ? "passes" : "pass"));
    listNearestMisses(view, body);
    return Section{"Rejected nodes", std::move(body)};
}

} // namespace schedlab
