#include "views/overview/pool_map.h"

#include "views/overview/pool_painter.h"
#include "views/overview/survey.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace schedlab {
namespace {

int zoneHeadingHeight() {
    return theme::scaled(22);
}

} // namespace

PoolMap::PoolMap(Workspace& workspace, Survey& survey) : m_workspace(workspace), m_survey(survey) {
    setObjectName("poolMap");
    setAccessibleName(tr("Node pools by zones"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    connect(&survey, &Survey::estateChanged, this, &PoolMap::layOut);
    connect(&survey, &Survey::overviewChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&survey, &Survey::overviewChanged, this, [this, shown = std::optional<WorkloadRef>()]() mutable {
        if (m_survey.overview() && std::exchange(shown, m_survey.selected()) != m_survey.selected())
            revealWorkload();
    });
    connect(&survey, &Survey::poolSelected, this, [this] {
        if (const int pool = m_estate ? m_estate->poolNamed(m_survey.selectedPool()) : -1; pool >= 0)
            reveal(m_layout.cards[pool].frame);
        viewport()->update();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this, shown = Symbol()]() mutable {
        const Symbol name = m_workspace.selection().node;
        if (const int node = m_estate ? m_estate->nodeNamed(name) : -1; std::exchange(shown, name) != name && node >= 0)
            reveal(m_layout.tiles[node]);
        viewport()->update();
    });
    connect(&workspace, &Workspace::activityChanged, this, [this] {
        if (!m_estate)
            viewport()->update();
    });
    theme::onChange(this, [this] { layOut(); });
}

QRect PoolMap::inViewport(const QRect& rect) const {
    return rect.translated(0, zoneHeadingHeight() - verticalScrollBar()->value());
}

// The room is worked out from the widget's own size, so that a scroll bar cannot come and go without end.
void PoolMap::layOut() {
    m_estate = m_survey.estate();
    const QSize room = size() - QSize(0, zoneHeadingHeight());
    m_layout = m_estate ? PoolLayout::within(*m_estate, room) : PoolLayout();
    if (m_layout.height > room.height() && m_estate)
        m_layout = PoolLayout::within(*m_estate, room - QSize(verticalScrollBar()->sizeHint().width(), 0));
    verticalScrollBar()->setRange(0, m_estate ? std::max(0, m_layout.height - room.height()) : 0);
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(theme::scaled(24));
    viewport()->update();
}

void PoolMap::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void PoolMap::reveal(const QRect& rect) {
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(rect.top(), std::max(bar->value(), rect.bottom() + 1 - bar->pageStep())));
}

void PoolMap::revealWorkload() {
    const std::vector<PoolStanding>& verdicts = m_survey.overview()->pools;
    if (const int pool = m_estate && !verdicts.empty() ? m_estate->poolNamed(qs(verdicts[0].pool)) : -1; pool >= 0)
        reveal(m_layout.cards[pool].frame);
}

QString PoolMap::placeholder() const {
    if (m_estate)
        return tr("There are no nodes. Add some with the Add button, or open a dump of a cluster.");
    if (!m_workspace.activity().text.isEmpty())
        return m_workspace.activity().text;
    if (m_survey.isWithheld())
        return tr("The Overview shows how the run ends, so it is hidden until you have answered the question.");
    if (m_workspace.inputRun())
        return tr("Finding the pools and workloads…");
    if (hasErrors(m_workspace.problems()))
        return tr("The input has errors, so nothing was scheduled. They are listed under Problems.");
    return tr("Open manifests or a kubectl dump, or connect to a cluster, to see its node pools and workloads here.");
}

void PoolMap::paintEvent(QPaintEvent* /*event*/) {
    if (m_layout.cards.empty()) {
        paintPlaceholder(viewport(), placeholder());
        return;
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintZones(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, zoneHeadingHeight(), 0, 0));
    painter.translate(inViewport({}).topLeft());
    for (std::size_t pool = 0; pool < m_layout.cards.size(); ++pool)
        if (inViewport(m_layout.cards[pool].frame).intersects(viewport()->rect()))
            paintPool(painter, pool);
}

void PoolMap::paintZones(QPainter& painter) const {
    std::vector<std::size_t> pods(m_estate->zones.size());
    for (const auto& [node, count] : m_survey.podsByNode())
        pods[m_estate->nodes[node].zone] += count;
    for (qsizetype zone = 0; zone < m_estate->zones.size(); ++zone) {
        QRect room(m_layout.columns[zone].first, 0, m_layout.columns[zone].second, zoneHeadingHeight() - 2);
        const QString count = m_survey.selected() ? countText(pods[zone], tr("pod")) : QString();
        painter.setFont(theme::font(0.92, QFont::DemiBold));
        painter.setPen(theme::colors().text);
        const int countWidth = painter.fontMetrics().horizontalAdvance(count) + 8;
        const QString name = painter.fontMetrics().elidedText(m_estate->zones[zone], Qt::ElideLeft,
                                                              std::max(room.width() - countWidth, room.width() / 2));
        painter.drawText(room, Qt::AlignVCenter, name);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(name) + 8);
        painter.setFont(theme::font(0.92));
        painter.setPen(pods[zone] > 0 ? theme::colors().accent : theme::colors().mutedText);
        painter.drawText(room, Qt::AlignVCenter, count);
    }
}

void PoolMap::paintPool(QPainter& painter, std::size_t pool) const {
    const PoolRow& row = m_estate->pools[pool];
    const PoolStanding* verdict = m_survey.verdictFor(row.name);
    paintPoolCard(painter, m_layout.cards[pool], row, verdict, row.name == m_survey.selectedPool());
    for (const std::vector<int>& nodes : row.nodesByZone) {
        for (const int node : nodes) {
            const auto pods = m_survey.podsByNode().find(node);
            const TileState state{pods == m_survey.podsByNode().end() ? 0 : pods->second,
                                  m_estate->nodes[node].node->meta.name == m_workspace.selection().node,
                                  verdict && verdict->kind == PoolStanding::Kind::NotMeant};
            (m_layout.hasNames ? paintNodeTile : paintNodeSquare)(painter, m_layout.tiles[node], m_estate->nodes[node],
                                                                  state);
        }
    }
}

int PoolMap::nodeAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(m_layout.tiles, [&](const QRect& tile) { return inViewport(tile).contains(point); });
    return found == m_layout.tiles.end() || point.y() < zoneHeadingHeight()
               ? -1
               : static_cast<int>(found - m_layout.tiles.begin());
}

int PoolMap::poolAt(QPoint point) const {
    const auto found = std::ranges::find_if(
        m_layout.cards, [&](const PoolLayout::Card& card) { return inViewport(card.frame).contains(point); });
    return found == m_layout.cards.end() ? -1 : static_cast<int>(found - m_layout.cards.begin());
}

int PoolMap::neighbourOf(int node, QPoint direction) const {
    std::pair best(std::numeric_limits<int>::max(), -1);
    for (int other = 0; other < std::ssize(m_layout.tiles); ++other) {
        const QPoint offset = m_layout.tiles[other].topLeft() - m_layout.tiles[node].topLeft();
        const int ahead = QPoint::dotProduct(offset, direction);
        if (ahead > 0)
            best = std::min(best, std::pair(ahead + 4 * (offset.manhattanLength() - ahead), other));
    }
    return best.second;
}

void PoolMap::mousePressEvent(QMouseEvent* event) {
    const int node = nodeAt(event->pos());
    const int pool = node < 0 ? poolAt(event->pos()) : -1;
    m_survey.selectPool(pool < 0 ? QString() : m_estate->pools[pool].name);
    m_workspace.selectNode(node < 0 ? Symbol() : m_estate->nodes[node].node->meta.name);
}

void PoolMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int node = nodeAt(event->pos()); node >= 0)
        emit m_workspace.objectRequested(m_estate->nodes[node].node->ref());
}

void PoolMap::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int node = m_estate ? m_estate->nodeNamed(m_workspace.selection().node) : -1;
    if (directions.contains(event->key()) && !m_layout.tiles.empty()) {
        if (const int next = node < 0 ? 0 : neighbourOf(node, directions[event->key()]); next >= 0)
            m_workspace.selectNode(m_estate->nodes[next].node->meta.name);
    } else if (event->key() == Qt::Key_Return && node >= 0) {
        emit m_workspace.objectRequested(m_estate->nodes[node].node->ref());
    } else if (event->key() == Qt::Key_Escape) {
        m_survey.selectPool({});
        m_workspace.selectNode({});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

QString PoolMap::toolTipAt(QPoint point) const {
    if (const int index = nodeAt(point); index >= 0) {
        const NodeTile& node = m_estate->nodes[index];
        return QStringList{qs(node.node->meta.name), node.load.freeText(), node.trouble}.join('\n').trimmed();
    }
    const int index = poolAt(point);
    if (index < 0)
        return {};
    const PoolRow& pool = m_estate->pools[index];
    const PoolStanding* verdict = m_survey.verdictFor(pool.name);
    return QStringList{pool.name + ": " + pool.machines, pool.load.freeText(),
                       verdict ? verdictText(*verdict) : QString()}
        .join('\n')
        .trimmed();
}

bool PoolMap::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

} // namespace schedlab
