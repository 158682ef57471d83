#include "views/compare/cycle_pair.h"

#include "views/cycle/matrix.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QTextBrowser>

namespace schedlab {
namespace {

constexpr std::size_t nodesSideBySide = 4;

QString pairSentence(const CycleDetail& detail, const Run& run) {
    const Cycle& cycle = detail.cycle;
    if (cycle.outcome != Outcome::Scheduled)
        return CyclePair::tr("<b>stays pending.</b> %1").arg(escaped(cycle.message));
    const QString how =
        cycle.tiedNodes > 1        ? CyclePair::tr("picked by the seed among %1 tied nodes").arg(cycle.tiedNodes)
        : detail.usedNominatedNode ? CyclePair::tr("where preemption had made room")
        : cycle.feasibleNodes == 1 ? CyclePair::tr("the only node that fits")
                                   : CyclePair::tr("the best of %1 nodes that fit").arg(cycle.feasibleNodes);
    return CyclePair::tr("<b>goes to %1</b>, %2.").arg(escaped(run.nodeName(cycle.node)), how);
}

/// The pod's node under each of the two sides, then the best of the others.
std::vector<const NodeDetail*> nodesToShow(const CycleDetail& detail, const MovedPod& pod) {
    std::vector<const NodeDetail*> nodes;
    nodes.reserve(detail.nodes.size());
    for (const NodeDetail& node : detail.nodes)
        nodes.push_back(&node);
    const auto rank = [&](const NodeDetail* node) {
        const Symbol name = node->node->meta.name;
        return std::tuple(name != pod.placements[0].node, name != pod.placements[1].node, !node->scores,
                          node->scores ? -node->scores->total : 0, std::string_view(name.str()));
    };
    const std::size_t count = std::min(nodes.size(), nodesSideBySide);
    std::ranges::partial_sort(nodes, nodes.begin() + count, {}, rank);
    nodes.resize(count);
    return nodes;
}

QString pairCell(const QString& html, const QColor& fill = {}) {
    const QString colors =
        fill.isValid() ? QString("background: %1; color: %2").arg(fill.name(), theme::textOn(fill).name()) : "";
    return QString("<td align=\"center\" style=\"%1\">%2</td>").arg(colors, html);
}

QString verdictTable(const std::vector<const NodeDetail*>& nodes) {
    QString html;
    for (const NodeDetail* node : nodes) {
        if (node->fate == NodeFate::Feasible)
            continue;
        const QString why = node->fate == NodeFate::NotSampled
                                ? CyclePair::tr("not looked at")
                                : colored(theme::colors().bad, "✕ " + escaped(node->rejectedBy)) + ": " +
                                      escaped(node->status.message());
        html += QString("<tr><td><b>%1</b></td><td>%2</td></tr>").arg(escaped(node->node->meta.name), why);
    }
    return html.isEmpty() ? html : "<table cellspacing=\"0\" cellpadding=\"2\">" + html + "</table>";
}

/// Leaves out the plugins that give all these nodes the same score.
QString scoreTable(const CycleDetail& detail, std::vector<const NodeDetail*> nodes) {
    std::erase_if(nodes, [](const NodeDetail* node) { return !node->scores; });
    if (nodes.empty())
        return {};
    QString head;
    QString totals;
    for (const NodeDetail* node : nodes) {
        const bool wins = node->index == detail.cycle.node;
        head += pairCell("<small>" + escaped(node->node->meta.name) + "</small>");
        totals += pairCell(QString("<b>%1%2</b>").arg(node->scores->total).arg(wins ? "&nbsp;\u2605" : ""),
                           wins ? theme::colors().warningFill : QColor());
    }
    QString rows;
    for (std::size_t scorer = 0; scorer < detail.scorers.size(); ++scorer) {
        const auto weighted = [scorer](const NodeDetail* node) { return node->scores->cells[scorer].weighted; };
        if (std::ranges::adjacent_find(nodes, std::not_equal_to(), weighted) == nodes.end())
            continue;
        rows += QString("<tr><td style=\"white-space: nowrap\"><small>%1&nbsp;\u00d7%2</small></td>")
                    .arg(escaped(shortPluginName(detail.scorers[scorer].plugin)),
                         QString::number(detail.scorers[scorer].weight));
        for (const NodeDetail* node : nodes)
            rows +=
                pairCell(QString::number(weighted(node)), theme::heat(node->scores->cells[scorer].normalized / 100.0));
        rows += "</tr>";
    }
    return QString("<table width=\"100%\" cellspacing=\"1\" cellpadding=\"2\"><tr><td style=\"color: "
                   "%1\"><small>%2</small></td>%3</tr>%4"
                   "<tr><td><b>%5</b></td>%6</tr></table>")
        .arg(theme::colors().mutedText.name(),
             rows.isEmpty() ? CyclePair::tr("All score alike") : CyclePair::tr("Scores that differ"), head, rows,
             CyclePair::tr("Total"), totals);
}

} // namespace

CyclePair::CyclePair() : m_panes{new QTextBrowser, new QTextBrowser} {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (std::size_t side = 0; side < 2; ++side) {
        m_panes[side]->setFrameShape(QFrame::NoFrame);
        m_panes[side]->document()->setDocumentMargin(8);
        layout->addWidget(m_panes[side]);
    }
    theme::onChange(this, [this] { render(); });
}

void CyclePair::showPod(const ComparisonPtr& comparison, std::size_t rival, int moved) {
    m_sides[1] = rival;
    if (comparison != m_comparison) {
        m_comparison = comparison;
        releaseInBackground(std::exchange(m_inspectors, std::make_shared<Inspectors>()));
    }
    m_pod.reset();
    if (!comparison || moved < 0 || moved >= std::ssize(comparison->sides[rival].moved)) {
        m_job.cancel();
        render();
        return;
    }
    const MovedPod pod = comparison->sides[rival].moved[moved];
    m_job.start(
        [comparison, pod, sides = m_sides, inspectors = m_inspectors](const std::stop_token&) {
            Details details;
            for (std::size_t side = 0; side < 2; ++side) {
                if (pod.placements[side].cycle < 0)
                    continue;
                Inspector& inspector =
                    inspectors->try_emplace(sides[side], comparison->sides[sides[side]].run).first->second;
                details[side] = inspector.detail(pod.placements[side].cycle);
            }
            return details;
        },
        [this, pod](Details details) {
            m_pod = pod;
            m_details = std::move(details);
            render();
        });
}

void CyclePair::render() {
    for (std::size_t side = 0; side < 2; ++side) {
        const QString letter = qs(sideLetter(m_sides[side]));
        m_panes[side]->setAccessibleName(tr("The pod's cycle under %1").arg(letter));
        m_panes[side]->setPlaceholderText(tr("Pick a pod that moved to see its cycle under %1.").arg(letter));
        if (!m_pod) {
            m_panes[side]->clear();
            continue;
        }
        QString html = QString("<p style=\"margin-bottom: 6px\">%1 ")
                           .arg(tr("Under <b>%1</b>, %2").arg(letter, escaped(m_pod->pod)));
        if (const std::shared_ptr<const CycleDetail>& detail = m_details[side]) {
            const std::vector<const NodeDetail*> nodes = nodesToShow(*detail, *m_pod);
            html += pairSentence(*detail, *m_comparison->sides[m_sides[side]].run) + "</p>" +
                    scoreTable(*detail, nodes) + verdictTable(nodes);
        } else {
            html += m_pod->placements[side].exists
                        ? tr("<b>gets no cycle:</b> it is gated, or no profile has its schedulerName.")
                        : tr("<b>is never made.</b>");
        }
        m_panes[side]->setHtml(html);
    }
}

} // namespace schedlab
