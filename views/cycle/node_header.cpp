#include "views/cycle/node_header.h"

#include "core/framework/gpus.h"
#include "core/simulation/pools/pools.h"
#include "views/cycle/matrix_model.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace schedlab {
namespace {

QFont nodeNoteFont() {
    return theme::font(0.84);
}

int markerWidth() {
    return theme::scaled(17);
}

int amountWidth() {
    return theme::scaled(38);
}

bool isInBytes(Symbol resource) {
    return resource == names::memory || resource == names::ephemeralStorage;
}

QString unitOf(Symbol resource) {
    if (isInBytes(resource))
        return resource == names::memory ? NodeHeader::tr("GiB") : NodeHeader::tr("Disk");
    return resource == names::cpu ? NodeHeader::tr("CPU")
           : isGpu(resource)      ? NodeHeader::tr("GPU")
                                  : qs(resource).section('/', -1);
}

/// Three digits at most. What is free is rounded down, so that a near miss never reads as enough.
QString figureOf(Symbol resource, std::int64_t amount, bool roundsUp) {
    const double value = static_cast<double>(amount) / (resource == names::cpu ? 1000.0
                                                        : isInBytes(resource)  ? 1024.0 * 1024 * 1024
                                                                               : 1.0);
    const double scale = std::abs(value) < 10 ? 100 : std::abs(value) < 100 ? 10 : 1;
    constexpr double noise = 1e-9;
    return QString::number(
        (roundsUp ? std::ceil(value * scale - noise) : std::floor(value * scale + noise)) / scale + 0.0, 'g', 5);
}

} // namespace

class NodeHeader::Corner final : public QWidget {
public:
    Corner(const NodeHeader& header, QWidget* parent) : QWidget(parent), m_header(header) {
        setObjectName("podRequests");
        setToolTip(NodeHeader::tr("What the pod requests, and below it what each node had free before this cycle"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const MatrixModel& model = m_header.m_model;
        if (model.rowCount() == 0)
            return;
        QPainter painter(this);
        painter.setFont(nodeNoteFont());
        const int lineHeight = painter.fontMetrics().height();
        const QRect last(0, height() - lineHeight - 6, width() - m_header.amountsWidth() - 4, lineHeight);
        painter.setPen(theme::colors().mutedText);
        if (m_header.m_poolWidth > 0)
            painter.drawText(last.adjusted(2, 0, 0, 0), Qt::AlignVCenter, NodeHeader::tr("Pool"));
        if (!m_header.m_showsAmounts)
            return;
        const QRect asks = last.translated(0, -lineHeight - 2);
        painter.drawText(asks, Qt::AlignRight, NodeHeader::tr("Pod requests"));
        QRect column(last.right() + 1, last.top(), amountWidth(), lineHeight);
        painter.drawText(QRect(column.topLeft(), QSize(m_header.amountsWidth(), lineHeight)), Qt::AlignRight,
                         NodeHeader::tr("Free"));
        for (const Symbol resource : model.requestedResources()) {
            painter.setFont(nodeNoteFont());
            painter.setPen(theme::colors().mutedText);
            painter.drawText(column.translated(0, -2 * lineHeight - 2), Qt::AlignRight,
                             painter.fontMetrics().elidedText(unitOf(resource), Qt::ElideRight, column.width()));
            painter.setFont(theme::font(0.84, QFont::DemiBold));
            painter.setPen(theme::colors().text);
            painter.drawText(column.translated(0, -lineHeight - 2), Qt::AlignRight,
                             figureOf(resource, model.matrix().position().cycle().pod->requested.get(resource), true));
            column.translate(amountWidth(), 0);
        }
    }

private:
    const NodeHeader& m_header;
};

NodeHeader::NodeHeader(const MatrixModel& model) : QHeaderView(Qt::Vertical), m_model(model) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
}

QWidget* NodeHeader::makeCorner(QWidget* parent) const {
    return new Corner(*this, parent);
}

int NodeHeader::nameLeft() const {
    return m_poolWidth + markerWidth() + 3;
}

int NodeHeader::amountsWidth() const {
    return m_showsAmounts ? amountWidth() * static_cast<int>(m_model.requestedResources().size()) : 0;
}

void NodeHeader::fitInto(int widest) {
    const Matrix& matrix = m_model.matrix();
    Symbol name;
    Symbol zone;
    Symbol pool;
    const auto keepLonger = [](Symbol& longest, Symbol other) {
        longest = other.str().size() > longest.str().size() ? other : longest;
    };
    bool hasSeveralPools = false;
    for (int row = 0; row < matrix.rowCount(); ++row) {
        keepLonger(name, matrix.node(row).node->meta.name);
        keepLonger(zone, zoneOf(*matrix.node(row).node));
        keepLonger(pool, matrix.pool(row));
        hasSeveralPools = hasSeveralPools || (row > 0 && matrix.startsPool(row));
    }
    const QFontMetrics notes(theme::font(0.84, QFont::DemiBold));
    m_poolWidth = hasSeveralPools ? std::min(notes.horizontalAdvance(qs(pool)) + 6, theme::scaled(96)) : 0;
    const int wholeName =
        std::max(QFontMetrics(theme::font(1, QFont::DemiBold)).horizontalAdvance(withoutDomains(qs(name))) + 10,
                 theme::scaled(64));
    const int leastName = std::min(wholeName, theme::scaled(100));
    m_showsAmounts = !m_model.requestedResources().empty();
    m_showsAmounts = m_showsAmounts && nameLeft() + leastName + amountsWidth() <= widest;
    const int forZone = notes.horizontalAdvance(qs(zone)) + 8;
    const int fixed = nameLeft() + amountsWidth() + 4;
    m_showsZones = !zone.empty() && fixed + wholeName + forZone <= widest - theme::scaled(40);
    m_width = fixed + (m_showsZones ? wholeName + forZone : std::clamp(widest - fixed, leastName, wholeName));
}

void NodeHeader::setSelectedRow(int row) {
    m_selectedRow = row;
    viewport()->update();
}

// QHeaderView would ignore a press near the line between two rows.
void NodeHeader::mousePressEvent(QMouseEvent* event) {
    const int row = logicalIndexAt(event->pos());
    if (row < 0)
        return;
    const Matrix& matrix = m_model.matrix();
    if (matrix.isFolded(row) || (!matrix.alike(row).empty() && event->pos().x() < nameLeft()))
        emit foldPressed(row);
    else
        emit sectionPressed(row);
}

void NodeHeader::paintPool(QPainter& painter, const QRect& rect, int row) const {
    if (m_poolWidth == 0)
        return;
    const bool starts = m_model.matrix().startsPool(row);
    if (starts && row > 0)
        painter.fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)), theme::colors().border);
    painter.setFont(theme::font(0.84, starts ? QFont::DemiBold : QFont::Normal));
    painter.setPen(starts ? theme::colors().text : theme::mix(theme::colors().faintText, theme::colors().panel, 0.3));
    painter.drawText(
        rect.adjusted(2, 0, 0, 0), Qt::AlignVCenter,
        painter.fontMetrics().elidedText(qs(m_model.matrix().pool(row)), Qt::ElideMiddle, m_poolWidth - 2));
}

void NodeHeader::paintAmounts(QPainter& painter, const QRect& rect, int row) const {
    const std::vector<Symbol>& resources = m_model.requestedResources();
    QRect column(rect.right() - 3 - amountsWidth(), rect.top(), amountWidth(), rect.height());
    for (std::size_t index = 0; m_showsAmounts && index < resources.size(); ++index) {
        if (const std::optional<std::int64_t> free = m_model.freeAmount(row, index)) {
            const bool isShort = *free < m_model.matrix().position().cycle().pod->requested.get(resources[index]);
            painter.setFont(theme::font(0.84, isShort ? QFont::Bold : QFont::Normal));
            painter.setPen(isShort ? theme::colors().bad : theme::colors().mutedText);
            painter.drawText(column, Qt::AlignVCenter | Qt::AlignRight,
                             (m_model.matrix().isFolded(row) && *free > 0 ? "≤" : "") +
                                 figureOf(resources[index], *free, false));
        }
        column.translate(amountWidth(), 0);
    }
}

void NodeHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    if (section >= m_model.rowCount())
        return;
    const theme::Colors& colors = theme::colors();
    const Matrix& matrix = m_model.matrix();
    const NodeDetail& node = matrix.node(section);
    const bool isWinner = matrix.isWinner(node);
    const bool isFolded = matrix.isFolded(section);
    painter->fillRect(rect, colors.panel);
    paintPool(*painter, rect, section);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(section == m_selectedRow ? QPen(colors.accent) : QPen(Qt::NoPen));
    painter->setBrush(isWinner ? colors.warningFill : section == m_selectedRow ? colors.accentFill : colors.panel);
    painter->drawRoundedRect(QRectF(rect).adjusted(m_poolWidth + 1.5, 1.5, -1.5, -1.5), 3, 3);

    painter->setFont(theme::font(1, QFont::DemiBold));
    const bool canFold = !matrix.alike(section).empty();
    painter->setPen(canFold ? colors.accent : colors.warning);
    const char* mark = isFolded ? "▸" : canFold ? "▾" : isWinner ? "★" : matrix.isTied(node) ? "☆" : "";
    painter->drawText(QRect(rect.left() + m_poolWidth + 2, rect.top(), markerWidth(), rect.height()), Qt::AlignCenter,
                      mark);
    const QRect room = rect.adjusted(nameLeft(), 0, -amountsWidth() - 5, 0);
    const QString whole = withoutDomains(m_model.headerData(section, Qt::Vertical, Qt::DisplayRole).toString());
    if (painter->fontMetrics().horizontalAdvance(whole) > room.width())
        painter->setFont(theme::font(0.92, QFont::DemiBold));
    const QString name = fittedName(whole, painter->fontMetrics(), room.width());
    painter->setPen(isFolded ? colors.accent : matrix.isOut(node) ? colors.mutedText : colors.text);
    painter->drawText(room, Qt::AlignVCenter, name);

    painter->setFont(nodeNoteFont());
    painter->setPen(colors.mutedText);
    if (m_showsZones && !isFolded)
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, qs(zoneOf(*node.node)));
    paintAmounts(*painter, rect, section);
}

} // namespace schedlab
