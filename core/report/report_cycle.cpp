// The part of report.h that sets out one cycle, node by node.
#include "core/report/report.h"

namespace schedlab {
namespace {

std::string verdictHtml(const FilterCell& cell) {
    if (cell.verdict == Verdict::Passed || cell.verdict == Verdict::Failed)
        return fmt::format(R"(<td class="{}">{}</td>)", toString(cell.verdict),
                           cell.verdict == Verdict::Passed ? "✓" : "✕");
    return cell.rejects() ? R"(<td class="hindsight">(✕)</td>)" : "<td>·</td>";
}

std::string scoreHtml(const ScoreCell& cell) {
    return fmt::format(R"html(<td style="background: hsl(210 70% {}%); color: {}">{}</td>)html",
                       97 - cell.normalized * 62 / 100, cell.normalized > 65 ? "#fff" : "#1c2430", cell.weighted);
}

} // namespace

std::vector<const NodeDetail*> bestNodesFirst(const CycleDetail& detail) {
    std::vector<const NodeDetail*> nodes;
    nodes.reserve(detail.nodes.size());
    for (const NodeDetail& node : detail.nodes)
        nodes.push_back(&node);
    std::ranges::sort(nodes, {}, [&](const NodeDetail* node) {
        return std::tuple(node->index != detail.cycle.node, node->fate, node->scores ? -node->scores->total : 0,
                          std::string_view(node->node->meta.name.str()));
    });
    return nodes;
}

std::string whyUnscored(Inspector& inspector, const CycleDetail& detail, const NodeDetail& node) {
    if (node.fate == NodeFate::RuledOut)
        return inspector.explainPreFilter(detail.index, node.rejectedBy).summary;
    const auto failed = std::ranges::find(node.filters, Verdict::Failed, &FilterCell::verdict);
    if (failed != node.filters.end())
        return inspector
            .explainFilter(detail.index, node.index, static_cast<std::size_t>(failed - node.filters.begin()))
            .summary;
    return node.fate == NodeFate::Feasible ? "Fits; not scored" : "Not sampled";
}

std::string heatmapHtml(Inspector& inspector, std::size_t cycle) {
    const auto detail = inspector.detail(cycle);
    std::vector<std::size_t> filters;
    std::vector<std::size_t> scorers;
    std::string html = "<h2>Verdicts and weighted scores</h2>\n<p>✓ passed, ✕ failed, (✕) would have failed, · not "
                       "run.</p>\n<div class=\"map\"><table>\n<tr><th></th>";
    for (std::size_t filter = 0; filter < detail->filters.size() && !detail->nodes.empty(); ++filter) {
        if (detail->nodes.front().filters[filter].verdict == Verdict::Skipped)
            continue;
        filters.push_back(filter);
        html += fmt::format("<th>{}</th>", escapeHtml(detail->filters[filter].str()));
    }
    const bool isScored =
        std::ranges::any_of(detail->nodes, [](const NodeDetail& node) { return node.scores.has_value(); });
    for (std::size_t scorer = 0; isScored && scorer < detail->scorers.size(); ++scorer) {
        if (detail->scorers[scorer].skipped)
            continue;
        scorers.push_back(scorer);
        html += fmt::format("<th>{} ×{}</th>", escapeHtml(detail->scorers[scorer].plugin.str()),
                            detail->scorers[scorer].weight);
    }
    html += isScored ? "<th>Total</th></tr>\n" : "<th></th></tr>\n";
    for (const NodeDetail* node : bestNodesFirst(*detail)) {
        const bool isWinner = node->index == detail->cycle.node;
        html += fmt::format(R"(<tr><th class="text{}">{}{}</th>)", isWinner ? " winner" : "", isWinner ? "★ " : "",
                            escapeHtml(node->node->meta.name.str()));
        for (const std::size_t filter : filters)
            html += verdictHtml(node->filters[filter]);
        if (node->scores) {
            for (const std::size_t scorer : scorers)
                html += scoreHtml(node->scores->cells[scorer]);
            html += fmt::format("<td><strong>{}</strong></td></tr>\n", node->scores->total);
        } else {
            html += fmt::format("<td class=\"text\" colspan=\"{}\">{}</td></tr>\n", scorers.size() + 1,
                                escapeHtml(whyUnscored(inspector, *detail, *node)));
        }
    }
    return html + "</table></div>\n";
}

std::vector<std::vector<std::string>> cycleTable(const CycleDetail& detail) {
    std::vector<std::vector<std::string>> rows{{"node"}};
    for (const Symbol filter : detail.filters)
        rows.front().push_back(fmt::format("{} filter", filter));
    for (const ScoreColumn& scorer : detail.scorers)
        rows.front().push_back(fmt::format("{} score", scorer.plugin));
    rows.front().insert(rows.front().end(), {"total", "reason"});
    for (const NodeDetail* node : bestNodesFirst(detail)) {
        auto& row = rows.emplace_back(1, node->node->meta.name.str());
        for (const FilterCell& cell : node->filters)
            row.emplace_back(toString(cell.verdict));
        for (std::size_t scorer = 0; scorer < detail.scorers.size(); ++scorer)
            row.push_back(node->scores && !detail.scorers[scorer].skipped
                              ? std::to_string(node->scores->cells[scorer].weighted)
                              : "");
        row.insert(row.end(), {node->scores ? std::to_string(node->scores->total) : "", node->status.message()});
    }
    return rows;
}

} // namespace schedlab
