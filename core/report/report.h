// Answers in forms to share. Names and labels stay text in each.
#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/inspector.h"

namespace schedlab {

std::string toText(const Sections& sections);
std::string toMarkdown(const Sections& sections);
/// RFC 4180. A cell that a spreadsheet would take for a formula gets a leading apostrophe.
std::string toCsv(const std::vector<std::vector<std::string>>& rows);

std::string escapeHtml(std::string_view text);
/// One self-contained page without scripts. `moreHtml` follows the sections, and is trusted. The footer names the
/// releases.
std::string toHtml(std::string_view title, const Sections& sections, std::string_view moreHtml,
                   const std::vector<Release>& releases);
/// A cycle's verdicts and score heatmap as an HTML table, for `moreHtml`.
std::string heatmapHtml(Inspector& inspector, std::size_t cycle);

/// The winner, the other scored nodes by total, then those that are out.
std::vector<const NodeDetail*> bestNodesFirst(const CycleDetail& detail);
/// One line on why a node has no scores.
std::string whyUnscored(Inspector& inspector, const CycleDetail& detail, const NodeDetail& node);

/// A cycle's verdicts and weighted scores, a row for each node under a row of headings.
std::vector<std::vector<std::string>> cycleTable(const CycleDetail& detail);

} // namespace schedlab
