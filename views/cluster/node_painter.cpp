#include "views/cluster/node_painter.h"

#include "core/api/node_conditions.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace schedlab {
namespace {

using theme::scaled;

constexpr std::array barMeasures{Measure::Cpu, Measure::Memory, Measure::Gpus};

const Node& nodeOf(const ClusterEntry& entry) {
    return static_cast<const Node&>(*entry.object);
}

bool isCordonedOrDown(const Node& node) {
    return node.unschedulable || readiness(node) != ConditionStatus::True;
}

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& fill, const QPen& pen, double radius) {
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pen == Qt::NoPen ? rect : rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void drawElided(QPainter& painter, const QRect& rect, const QString& text, const QColor& color,
                Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode mode = Qt::ElideMiddle) {
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter),
                     mode == Qt::ElideMiddle ? fittedName(text, painter.fontMetrics(), rect.width())
                                             : painter.fontMetrics().elidedText(text, mode, rect.width()));
}

/// GPUs are few and whole, so each has a segment of its own.
void paintBar(QPainter& painter, const QRectF& rect, Measure measure, const Occupancy& usage) {
    const theme::Colors& colors = theme::colors();
    const QColor fill = usage.used > usage.total ? colors.bad : colors.accent;
    const QColor track = theme::mix(colors.panel, colors.border, 0.75);
    if (measure == Measure::Gpus && usage.total > 0 && usage.total <= 16) {
        const double pitch = (rect.width() + 2) / static_cast<double>(usage.total);
        for (int gpu = 0; gpu < usage.total; ++gpu)
            fillRounded(painter, {rect.x() + gpu * pitch, rect.y(), pitch - 2, rect.height()},
                        gpu < usage.used ? fill : track, Qt::NoPen, 1.5);
        return;
    }
    fillRounded(painter, rect, track, Qt::NoPen, 1.5);
    if (usage.used > 0)
        fillRounded(
            painter,
            {rect.topLeft(), QSizeF(std::max(2.0, rect.width() * std::min(1.0, usage.fraction())), rect.height())},
            fill, Qt::NoPen, 1.5);
}

/// A taint's prefix takes the room that its name needs.
QString shortTaints(const Node& node) {
    QStringList parts;
    for (const Taint& taint : node.taints)
        parts << qs(toString(taint)).section('/', -1);
    return parts.join(", ");
}

} // namespace

QString measureName(Measure measure) {
    return std::array{QObject::tr("CPU"), QObject::tr("Memory"), QObject::tr("GPUs"),
                      QObject::tr("Pods")}[static_cast<std::size_t>(measure)];
}

NodePainter::NodePainter(const ClusterState& state, std::optional<Measure> measure,
                         std::optional<ObjectRef> selectedPod)
    : m_state(state),
      m_measure(measure),
      m_selectedPod(selectedPod),
      m_bold(theme::font(1, QFont::DemiBold)),
      m_small(theme::font(0.85)),
      m_smallMetrics(m_small) {}

void NodePainter::paintHeading(QPainter& painter, const QRect& rect, const NodeGroup& group,
                               const QString& title) const {
    painter.setFont(m_bold);
    drawElided(painter, rect, title, theme::colors().text);
    const int titleWidth = painter.fontMetrics().horizontalAdvance(title) + scaled(10);
    QString facts = countText(group.nodes.size(), "node");
    for (const Measure measure : barMeasures) {
        const Occupancy& usage = group.usage.of(measure);
        const QString amount = measure == Measure::Gpus ? qs(usageText(measure, usage))
                                                        : QString::number(qRound(usage.fraction() * 100)) + '%';
        const QString longer = facts + " · " + measureName(measure) + ' ' + amount;
        if (usage.total > 0 && m_smallMetrics.horizontalAdvance(longer) < rect.width() - titleWidth)
            facts = longer;
    }
    painter.setFont(m_small);
    drawElided(painter, rect.adjusted(titleWidth, 1, 0, 0), facts, theme::colors().mutedText);
}

void NodePainter::paintNode(QPainter& painter, const QRect& rect, int node, MapDetail detail) const {
    const ClusterEntry& entry = m_state.nodes[node];
    painter.setRenderHint(QPainter::Antialiasing, detail != MapDetail::Tiles);
    if (detail == MapDetail::Tiles) {
        paintTile(painter, rect, entry);
        return;
    }
    const theme::Colors& colors = theme::colors();
    const bool isOut = isCordonedOrDown(nodeOf(entry));
    fillRounded(painter, rect, isOut ? colors.inset : colors.panel,
                isOut ? QPen(colors.bad, 1, Qt::DashLine) : QPen(colors.border), 5);
    if (detail == MapDetail::Cards)
        paintCard(painter, rect, node);
    else
        paintBars(painter, rect, entry);
}

void NodePainter::paintCard(QPainter& painter, const QRect& rect, int node) const {
    const theme::Colors& colors = theme::colors();
    const ClusterEntry& entry = m_state.nodes[node];
    const bool isOut = isCordonedOrDown(nodeOf(entry));
    QRect line(rect.x() + scaled(7), rect.y() + scaled(3), rect.width() - scaled(14), scaled(20));
    const QString badge =
        isOut ? qs(nodeStatus(nodeOf(entry))).section(',', 0, 0) : countText(m_state.podsOnNode[node].size(), "pod");
    painter.setFont(m_bold);
    drawElided(painter, line.adjusted(0, 0, -m_smallMetrics.horizontalAdvance(badge) - 6, 0),
               qs(entry.object->meta.name), colors.text);
    painter.setFont(m_small);
    drawElided(painter, line, badge, isOut ? colors.bad : colors.mutedText, Qt::AlignRight);

    line = {line.x(), line.bottom() + 1, line.width(), scaled(14)};
    for (const Measure measure : barMeasures) {
        const Occupancy& usage = entry.usage.of(measure);
        if (measure != Measure::Gpus || usage.total > 0 || usage.used > 0) {
            drawElided(painter, line, std::array{"CPU", "Mem", "GPU"}[static_cast<std::size_t>(measure)],
                       colors.mutedText);
            drawElided(painter, line, qs(usageText(measure, usage)), colors.text, Qt::AlignRight);
            paintBar(painter, line.adjusted(scaled(31), scaled(4), -scaled(72), -scaled(4)), measure, usage);
        }
        line.translate(0, line.height());
    }
    if (!nodeOf(entry).taints.empty())
        drawElided(painter, line, "◥ " + shortTaints(nodeOf(entry)), colors.warning, Qt::AlignLeft, Qt::ElideRight);
    paintChips(painter, rect, node);
}

std::vector<NodePainter::Chip> NodePainter::chipsOf(const QRect& card, int node) const {
    std::vector<int> pods = m_state.podsOnNode[node];
    const auto place = [&](std::size_t shown) {
        const QRect area(card.x() + scaled(6), card.y() + scaled(81), card.width() - scaled(12),
                         card.height() - scaled(81));
        const int pitch = scaled(18);
        std::vector<Chip> chips;
        QPoint at = area.topLeft();
        for (std::size_t index = 0; index < std::min(shown + 1, pods.size()); ++index) {
            const QString text = index < shown ? qs(m_state.pods[pods[index]].object->meta.name)
                                               : '+' + QString::number(pods.size() - shown);
            const int width =
                std::min(m_smallMetrics.horizontalAdvance(text) + scaled(9),
                         pods.size() > std::size_t(area.height() / pitch) ? (area.width() - 2) / 2 : area.width());
            if (at.x() + width > area.right() + 1)
                at = {area.x(), at.y() + pitch};
            if (at.y() + pitch > area.bottom())
                return std::vector<Chip>();
            chips.push_back({{at, QSize(width, pitch - 2)}, text, index < shown ? pods[index] : -1});
            at.rx() += width + 2;
        }
        return chips;
    };
    constexpr std::size_t mostChips = 16;
    const auto selected =
        std::ranges::find_if(pods, [&](int pod) { return m_state.pods[pod].object->ref() == m_selectedPod; });
    // The selected pod is never among those left out.
    if (selected != pods.end() && pods.size() > 4)
        std::rotate(pods.begin(), selected, selected + 1);
    for (std::size_t shown = std::min(pods.size(), mostChips); shown > 0; --shown)
        if (std::vector<Chip> chips = place(shown); !chips.empty())
            return chips;
    return {};
}

void NodePainter::paintChips(QPainter& painter, const QRect& rect, int node) const {
    const theme::Colors& colors = theme::colors();
    for (const Chip& chip : chipsOf(rect, node)) {
        const ClusterEntry* pod = chip.pod < 0 ? nullptr : &m_state.pods[chip.pod];
        const bool isSelected = pod && pod->object->ref() == m_selectedPod;
        if (pod)
            fillRounded(painter, chip.rect,
                        isSelected      ? colors.accent
                        : pod->hadCycle ? colors.accentFill
                                        : colors.inset,
                        pod->hadCycle || isSelected ? QPen(Qt::NoPen) : QPen(colors.border), 3);
        QFont font = m_small;
        font.setStrikeOut(pod && pod->object->meta.deletionTimestamp);
        painter.setFont(font);
        drawElided(painter, chip.rect.adjusted(3, 0, -3, 0), chip.text, isSelected ? colors.onAccent : colors.text,
                   Qt::AlignHCenter);
    }
}

void NodePainter::paintBars(QPainter& painter, const QRect& rect, const ClusterEntry& entry) const {
    const theme::Colors& colors = theme::colors();
    QRect line(rect.x() + scaled(5), rect.y() + scaled(2), rect.width() - scaled(10), scaled(17));
    const bool isTainted = !nodeOf(entry).taints.empty();
    painter.setFont(m_small);
    drawElided(painter, line.adjusted(0, 0, isTainted ? -scaled(12) : 0, 0), qs(entry.object->meta.name), colors.text);
    if (isTainted)
        drawElided(painter, line, "◥", colors.warning, Qt::AlignRight);
    line = {line.x(), line.bottom() + 2, line.width(), scaled(4)};
    for (const Measure measure : barMeasures) {
        if (entry.usage.of(measure).total > 0)
            paintBar(painter, line, measure, entry.usage.of(measure));
        line.translate(0, scaled(6));
    }
}

void NodePainter::paintTile(QPainter& painter, const QRect& rect, const ClusterEntry& entry) const {
    const theme::Colors& colors = theme::colors();
    double fraction = 0;
    for (const Measure measure : allMeasures)
        if (m_measure.value_or(measure) == measure)
            fraction = std::max(fraction, entry.usage.of(measure).fraction());
    const bool lacksIt = m_measure && entry.usage.of(*m_measure).total == 0;
    if (isCordonedOrDown(nodeOf(entry))) {
        painter.fillRect(rect, colors.bad);
        painter.setPen(colors.onBad);
        painter.drawLine(rect.topLeft(), rect.bottomRight());
        painter.drawLine(rect.bottomLeft(), rect.topRight());
        return;
    }
    if (lacksIt)
        painter.fillRect(QRect(rect.center(), QSize(2, 2)), colors.border);
    else
        painter.fillRect(rect, theme::heat(0.08 + 0.92 * fraction));
    if (nodeOf(entry).taints.empty())
        return;
    const QPoint corner = rect.topRight() + QPoint(1, 0);
    const int side = rect.width() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe69f00));
    painter.drawPolygon(QPolygon({corner, corner - QPoint(side, 0), corner + QPoint(0, side)}));
}

QString NodePainter::describe(int node) const {
    const ClusterEntry& entry = m_state.nodes[node];
    QStringList lines{qs(entry.object->meta.name) + " · " + qs(nodeStatus(nodeOf(entry)))};
    for (const Measure measure : allMeasures)
        if (entry.usage.of(measure).total > 0)
            lines << measureName(measure) + ": " + qs(usageText(measure, entry.usage.of(measure)));
    for (const Taint& taint : nodeOf(entry).taints)
        lines << QObject::tr("Taint: %1").arg(qs(toString(taint)));
    return lines.join('\n');
}

} // namespace schedlab
