#include "views/cluster/node_map.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace schedlab {

NodeMap::NodeMap() {
    setObjectName("nodeMap");
    setAccessibleName(tr("Map of the nodes"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the columns, and with them the need for a bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    theme::onChange(this, [this] { arrange(); });
}

void NodeMap::showNodes(ClusterStatePtr state, std::vector<int> nodes, const Options& options,
                        const QString& placeholder) {
    m_state = std::move(state);
    m_nodes = std::move(nodes);
    m_options = options;
    m_placeholder = placeholder;
    arrange();
}

void NodeMap::arrange() {
    m_layout = m_state ? MapLayout(groupNodes(*m_state, m_nodes, m_options.groupKey),
                                   m_options.detail.value_or(detailFor(m_nodes.size())), viewport()->size())
                       : MapLayout();
    verticalScrollBar()->setRange(0, std::max(0, m_layout.height() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(theme::scaled(24));
    revealMarked();
    viewport()->update();
}

void NodeMap::mark(Symbol node, const std::optional<ObjectRef>& pod) {
    m_revealsMarked |= std::exchange(m_node, node) != node;
    m_pod = pod;
    revealMarked();
    viewport()->update();
}

void NodeMap::revealMarked() {
    const auto cell = m_revealsMarked ? cellOf(m_node) : std::nullopt;
    if (!cell)
        return;
    m_revealsMarked = false;
    const QRect rect = m_layout.rectOf(*cell).adjusted(0, -theme::scaled(26), 0, 6);
    verticalScrollBar()->setValue(std::min(std::max(scrolled(), rect.bottom() - viewport()->height()), rect.top()));
    setAccessibleDescription(nodePainter().describe(m_layout.nodeIn(*cell)));
}

int NodeMap::scrolled() const {
    return verticalScrollBar()->value();
}

std::optional<MapLayout::Cell> NodeMap::cellOf(Symbol node) const {
    const auto found =
        std::ranges::find_if(m_nodes, [&](int each) { return m_state->nodes[each].object->meta.name == node; });
    return found == m_nodes.end() ? std::nullopt : m_layout.cellOf(*found);
}

QRect NodeMap::rectOf(const ObjectRef& object) const {
    if (object.kind == Kind::Node) {
        const auto cell = cellOf(object.name);
        return cell ? m_layout.rectOf(*cell).translated(0, -scrolled()) : QRect();
    }
    if (detail() == MapDetail::Cards)
        for (const MapLayout::Cell cell : m_layout.cellsBetween(0, m_layout.height()))
            for (const NodePainter::Chip& chip : nodePainter().chipsOf(m_layout.rectOf(cell), m_layout.nodeIn(cell)))
                if (chip.pod >= 0 && m_state->pods[chip.pod].object->ref() == object)
                    return chip.rect.translated(0, -scrolled());
    return {};
}

void NodeMap::paintEvent(QPaintEvent* event) {
    if (m_layout.groups().empty()) {
        paintPlaceholder(viewport(), m_placeholder);
        return;
    }
    QPainter painter(viewport());
    painter.translate(0, -scrolled());
    const QRect exposed = event->rect().translated(0, scrolled());
    const NodePainter nodes = nodePainter();
    for (int index = 0; index < std::ssize(m_layout.groups()); ++index) {
        const NodeGroup& group = m_layout.groups()[index];
        if (!m_layout.headingRect(index).intersects(exposed))
            continue;
        const QString unlabelled =
            m_layout.groups().size() == 1 ? tr("All") : tr("No %1").arg(qs(m_options.groupKey).section('/', -1));
        nodes.paintHeading(painter, m_layout.headingRect(index), group,
                           group.title.empty() ? unlabelled : qs(group.title));
    }
    for (const MapLayout::Cell cell : m_layout.cellsBetween(exposed.top(), exposed.bottom()))
        nodes.paintNode(painter, m_layout.rectOf(cell), m_layout.nodeIn(cell), detail());
    if (const auto marked = cellOf(m_node)) {
        const bool isTile = detail() == MapDetail::Tiles;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isTile ? theme::colors().text : theme::colors().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(m_layout.rectOf(*marked) + (isTile ? QMargins(2, 2, 2, 2) : QMargins()), 4, 4);
    }
}

void NodeMap::resizeEvent(QResizeEvent* event) {
    // A form that opens beside the map must not push its node out of view.
    m_revealsMarked |= event->oldSize().width() != event->size().width();
    arrange();
}

std::optional<NodeMap::Hit> NodeMap::hitAt(QPoint point) const {
    point.ry() += scrolled();
    for (const MapLayout::Cell cell : m_layout.cellsBetween(point.y(), point.y())) {
        const QRect rect = m_layout.rectOf(cell);
        if (!rect.adjusted(0, 0, 1, 1).contains(point))
            continue;
        Hit hit{m_layout.nodeIn(cell)};
        if (detail() == MapDetail::Cards)
            for (const NodePainter::Chip& chip : nodePainter().chipsOf(rect, hit.node))
                if (chip.rect.contains(point))
                    hit.chip = chip;
        return hit;
    }
    return std::nullopt;
}

void NodeMap::mousePressEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = event->type() == QEvent::MouseButtonPress ? hitAt(event->pos()) : std::nullopt;
    if (!hit)
        return;
    const Object& node = *m_state->nodes[hit->node].object;
    if (hit->chip && hit->chip->pod < 0)
        emit podsRequested(node.meta.name);
    else
        emit picked(hit->chip ? m_state->pods[hit->chip->pod].object->ref() : node.ref());
}

void NodeMap::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -m_layout.columns()},
                                   {Qt::Key_Down, m_layout.columns()},
                                   {Qt::Key_Return, 0}};
    const auto step = steps.find(event->key());
    if (step == steps.end() || m_layout.groups().empty()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const auto from = cellOf(m_node);
    const MapLayout::Cell to = !from               ? MapLayout::Cell()
                               : step->second == 0 ? *from
                                                   : m_layout.neighbour(*from, step->second);
    emit picked(m_state->nodes[m_layout.nodeIn(to)].object->ref());
}

bool NodeMap::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Hit> hit = hitAt(help->pos());
    QString text = hit ? nodePainter().describe(hit->node) : QString();
    if (hit && hit->chip && hit->chip->pod < 0) {
        text = tr("List all the pods on this node");
    } else if (hit && hit->chip) {
        const ClusterEntry& pod = m_state->pods[hit->chip->pod];
        text = qs(pod.object->meta.key()) + " · " + (pod.hadCycle ? qs(podStatus(pod)) : tr("Here from the start"));
        for (const Measure measure : allMeasures)
            if (pod.usage.of(measure).used > 0)
                text += '\n' + measureName(measure) + ": " + qs(amountText(measure, pod.usage.of(measure).used));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport());
    return true;
}

} // namespace schedlab
