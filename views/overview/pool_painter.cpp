#include "views/overview/pool_painter.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QObject>
#include <QPainter>

namespace schedlab {
namespace {

constexpr double nearlyFull = 0.85;

std::vector<std::pair<QString, double>> gaugesOf(const NodeLoad& load) {
    std::vector<std::pair<QString, double>> gauges{{QObject::tr("CPU"), load.cpu.fraction()},
                                                   {QObject::tr("Memory"), load.memory.fraction()}};
    if (load.gpus.total > 0)
        gauges.emplace_back(QObject::tr("GPU"), load.gpus.fraction());
    return gauges;
}

QColor fullColor() {
    return theme::isDark() ? QColor(0xd9a441) : QColor(0xc27a0e);
}

void paintBar(QPainter& painter, const QRectF& rect, double fraction, bool isAside) {
    const theme::Colors& colors = theme::colors();
    const QColor fill = fraction >= nearlyFull ? fullColor() : theme::heat(0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::mix(colors.border, colors.panel, 0.2));
    painter.drawRoundedRect(rect, 1.5, 1.5);
    painter.setBrush(isAside ? theme::mix(fill, colors.border, 0.45) : fill);
    painter.drawRoundedRect(
        QRectF(rect.topLeft(), QSizeF(rect.width() * std::clamp(fraction, 0.0, 1.0), rect.height())), 1.5, 1.5);
}

/// A name, a bar and a percentage on each line.
void paintGauges(QPainter& painter, QRect line, const NodeLoad& load, bool isAside) {
    painter.setFont(theme::font(0.82));
    const int nameWidth = painter.fontMetrics().horizontalAdvance(QObject::tr("Memory")) + 5;
    const int figureWidth = painter.fontMetrics().horizontalAdvance("100%") + 3;
    for (const auto& [name, fraction] : gaugesOf(load)) {
        painter.setPen(theme::colors().mutedText);
        painter.drawText(line, Qt::AlignVCenter, name);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, QString("%1%").arg(qRound(fraction * 100)));
        const int inset = (line.height() - theme::scaled(6)) / 2;
        paintBar(painter, line.adjusted(nameWidth, inset, -figureWidth, -inset), fraction, isAside);
        line.translate(0, line.height());
    }
}

void paintElided(QPainter& painter, const QRect& rect, const QString& text, const QFont& font, const QColor& color) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

/// A dot for each pod, or one dot and their number. Returns the width taken.
int paintPodDots(QPainter& painter, const QRect& line, int pods) {
    const int size = std::min(theme::scaled(8), line.height() - 1);
    const bool areCounted = pods * (size + 2) > line.width();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().accent);
    for (int dot = 0; dot < (areCounted ? 1 : pods); ++dot)
        painter.drawEllipse(
            QRectF(line.left() + dot * (size + 2), line.top() + (line.height() - size) / 2.0, size, size));
    if (!areCounted)
        return pods * (size + 2);
    painter.setFont(theme::font(0.78, QFont::DemiBold));
    painter.setPen(theme::colors().accent);
    painter.drawText(line.adjusted(size + 3, -3, 0, 3), Qt::AlignVCenter, QString::number(pods));
    return line.width();
}

/// As many lines as fit.
void paintWorkloadNames(QPainter& painter, const QRect& room, const QStringList& names) {
    const QFont font = theme::font(0.84);
    QRect line(room.topLeft(), QSize(room.width(), QFontMetrics(font).height() + 1));
    const qsizetype lines = room.height() / line.height();
    for (qsizetype index = 0; lines > 1 && index < std::min(lines, names.size()); ++index) {
        const bool isRest = index + 1 == lines && names.size() > lines;
        paintElided(painter, line, isRest ? QObject::tr("and %1 more").arg(names.size() - index) : names[index], font,
                    theme::colors().mutedText);
        line.translate(0, line.height());
    }
}

bool isLargeTile(const QRect& rect) {
    return rect.height() >= theme::scaled(80) && rect.width() >= theme::scaled(128);
}

bool isSmallTile(const QRect& rect) {
    return rect.height() < theme::scaled(52);
}

int tileMargin(const QRect& rect) {
    return theme::scaled(isSmallTile(rect) ? 4 : 6);
}

QFont tileFont(const QRect& rect) {
    return theme::font(isLargeTile(rect) ? 0.92 : 0.84);
}

} // namespace

QString nameOnTile(const QRect& rect, const NodeTile& node) {
    return fittedName(node.label, QFontMetrics(tileFont(rect)), rect.width() - 2 * tileMargin(rect) + 2);
}

QString verdictText(const PoolStanding& verdict) {
    using Standing = PoolStanding::Kind;
    return (verdict.kind == Standing::Used      ? "✓ "
            : verdict.kind == Standing::Blocked ? "✕ "
                                                : "") +
           withoutDomains(qs(verdict.reason));
}

void paintPoolCard(QPainter& painter, const PoolLayout::Card& card, const PoolRow& pool, const PoolStanding* verdict,
                   bool isSelected) {
    const theme::Colors& colors = theme::colors();
    const bool isAside = verdict && verdict->kind == PoolStanding::Kind::NotMeant;
    const bool isMeant = verdict && !isAside && verdict->kind != PoolStanding::Kind::Allowed;
    painter.setPen(isSelected ? QPen(colors.text, 2) : QPen(isMeant ? colors.accent : colors.border));
    painter.setBrush(isAside ? theme::mix(colors.panel, colors.inset, 0.7) : colors.panel);
    const double inset = isSelected ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(card.frame).adjusted(inset, inset, -inset, -inset), 6, 6);

    QRect line(card.summary.topLeft(), QSize(card.summary.width(), theme::scaled(16)));
    painter.setFont(theme::font(1, QFont::DemiBold));
    painter.setPen(colors.text);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(pool.name, Qt::ElideMiddle, line.width()));
    line.translate(0, line.height());
    paintElided(painter, line, pool.machines, theme::font(0.86), colors.mutedText);
    line = {line.bottomLeft() + QPoint(0, 2), QSize(line.width(), theme::scaled(14))};
    paintGauges(painter, line, pool.load, isAside);
    if (!verdict)
        return;
    const bool isBlocked = verdict->kind == PoolStanding::Kind::Blocked;
    QFont font = theme::font(0.92, isMeant ? QFont::DemiBold : QFont::Normal);
    if (QFontMetrics(font).horizontalAdvance(verdictText(*verdict)) > card.verdict.width())
        font = theme::font(0.84);
    paintElided(painter, card.verdict, verdictText(*verdict), font,
                !isMeant    ? colors.mutedText
                : isBlocked ? colors.bad
                            : colors.good);
}

void paintNodeTile(QPainter& painter, const QRect& rect, const NodeTile& node, const TileState& state) {
    const theme::Colors& colors = theme::colors();
    const bool isUnwell = !node.trouble.isEmpty();
    painter.setPen(state.isSelected ? QPen(colors.text, 2)
                   : isUnwell       ? QPen(colors.warning, 1, Qt::DashLine)
                   : state.pods > 0 ? QPen(theme::mix(colors.accentFill, colors.accent, 0.45))
                                    : QPen(colors.border));
    painter.setBrush(state.pods > 0 ? colors.accentFill : colors.inset);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const bool isLarge = isLargeTile(rect);
    const bool isSmall = isSmallTile(rect);
    const int margin = tileMargin(rect);
    const QRect room = rect.adjusted(margin, isSmall ? 2 : margin - 2, -margin, isSmall ? -3 : -margin);
    const QRect title(room.topLeft(), QSize(room.width(), theme::scaled(isSmall ? 13 : 16)));
    painter.setFont(tileFont(rect));
    painter.setPen(state.isAside ? colors.mutedText : colors.text);
    painter.drawText(title, Qt::AlignVCenter, nameOnTile(rect, node));

    const auto gauges = gaugesOf(node.load);
    const auto count = static_cast<int>(gauges.size());
    const int step = theme::scaled(isLarge ? 13 : !isSmall ? 7 : count > 2 ? 4 : 5);
    const int barsTop = room.bottom() + 1 - count * step;
    if (isLarge)
        paintGauges(painter, {room.left(), barsTop, room.width(), step}, node.load, state.isAside);
    for (int bar = 0; !isLarge && bar < count; ++bar)
        paintBar(painter, QRect(room.left(), barsTop + bar * step + 1, room.width(), step - (isSmall ? 1 : 2)),
                 gauges[bar].second, state.isAside);

    QRect middle(title.bottomLeft() + QPoint(0, 1), QPoint(room.right(), barsTop - 1));
    if (rect.height() >= theme::scaled(130)) {
        paintWorkloadNames(painter, middle.adjusted(0, theme::scaled(17), 0, -3), node.workloads);
        middle.setHeight(theme::scaled(16));
    }
    const int taken = paintPodDots(painter, middle, state.pods);
    if (isUnwell)
        paintElided(painter, middle.adjusted(taken, -3, margin, 3), node.trouble, theme::font(0.74), colors.warning);
}

void paintNodeSquare(QPainter& painter, const QRect& rect, const NodeTile& node, const TileState& state) {
    const theme::Colors& colors = theme::colors();
    const double fullest = std::max({node.load.cpu.fraction(), node.load.memory.fraction(), node.load.gpus.fraction()});
    const QColor fill =
        fullest >= nearlyFull ? theme::mix(fullColor(), colors.panel, 0.3) : theme::heat(0.12 + fullest / 2);
    painter.fillRect(rect, state.isAside ? theme::mix(fill, colors.panel, 0.5) : fill);
    if (!node.trouble.isEmpty()) {
        painter.setPen(colors.bad);
        painter.drawLine(rect.bottomLeft(), rect.topRight());
    }
    if (state.pods > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.text);
        painter.drawEllipse(QRectF(rect).center(), rect.width() * 0.32, rect.height() * 0.32);
    }
    if (state.isSelected) {
        painter.setPen(QPen(colors.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.adjusted(-1, -1, 1, 1));
    }
}

} // namespace schedlab
