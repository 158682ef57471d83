#include "views/cycle/matrix_view.h"

#include "views/cycle/matrix_headers.h"
#include "views/cycle/matrix_model.h"
#include "views/cycle/node_header.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"
#include "views/workspace/document_host.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace schedlab {
namespace {

/// Broken at a space, and cut at the end of the second line.
QString onTwoLines(const QString& text, const QFontMetrics& metrics, int width) {
    const QString first = metrics.elidedText(text, Qt::ElideRight, width);
    const qsizetype space = first.lastIndexOf(' ');
    if (first == text || space < 0)
        return first;
    return text.left(space) + '\n' + metrics.elidedText(text.mid(space + 1), Qt::ElideRight, width);
}

struct CellInk {
    QColor fill;
    QColor text;
};

CellInk inkOf(const MatrixCell& cell) {
    const theme::Colors& colors = theme::colors();
    switch (cell.kind) {
    case MatrixCell::Kind::Passed:
        return {colors.goodFill, colors.good};
    case MatrixCell::Kind::Failed:
        return {colors.bad, colors.onBad};
    case MatrixCell::Kind::WouldFail:
        return {colors.badFill, colors.bad};
    case MatrixCell::Kind::Score:
        return {theme::heat(cell.heat), theme::textOn(theme::heat(cell.heat))};
    case MatrixCell::Kind::WouldScore:
        return {theme::mix(colors.panel, theme::heat(cell.heat), 0.3), colors.text};
    case MatrixCell::Kind::NotSampled:
    case MatrixCell::Kind::Pending:
        return {colors.panel, colors.faintText};
    default:
        return {colors.inset, colors.mutedText};
    }
}

class MatrixDelegate final : public QStyledItemDelegate {
public:
    MatrixDelegate(QTableView& view, const MatrixModel& model)
        : QStyledItemDelegate(&view), m_view(view), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const MatrixCell cell = m_model.cell(index);
        painter->save();
        if (index.row() > 0 && m_model.matrix().startsPool(index.row()))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), theme::colors().border);
        if (cell.kind == MatrixCell::Kind::Reason)
            paintReason(*painter, option.rect, index);
        else
            paintCell(*painter, option, index, cell);
        painter->restore();
    }

private:
    /// Each cell paints its slice of the one text, because real spans cost time for every row.
    void paintReason(QPainter& painter, const QRect& rect, const QModelIndex& index) const {
        QRect span = rect;
        span.setLeft(m_view.columnViewportPosition(m_model.matrix().firstScoreColumn()) + 8);
        const int end = m_view.horizontalHeader()->length() - m_view.horizontalHeader()->offset();
        span.setRight(std::min(end, m_view.viewport()->width()) - 2);
        QString text = index.data().toString();
        painter.setClipRect(rect);
        painter.setFont(theme::font(0.92));
        if (painter.fontMetrics().horizontalAdvance(text) > span.width()) {
            painter.setFont(theme::font(0.82));
            text = onTwoLines(text, painter.fontMetrics(), span.width());
        }
        painter.setPen(theme::colors().mutedText);
        painter.drawText(span, Qt::AlignVCenter, text);
    }

    void paintCell(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                   const MatrixCell& cell) const {
        const theme::Colors& colors = theme::colors();
        const Matrix& matrix = m_model.matrix();
        const NodeDetail& node = matrix.node(index.row());
        const bool isTotal = matrix.columns()[index.column()].kind == MatrixColumn::Kind::Total;
        CellInk ink = inkOf(cell);
        if (isTotal)
            ink = {matrix.isWinner(node) || matrix.isTied(node) ? colors.warningFill : colors.panel,
                   cell.kind == MatrixCell::Kind::Score ? colors.text : colors.mutedText};
        const bool isOutlined =
            !isTotal && (cell.kind == MatrixCell::Kind::Pending || cell.kind == MatrixCell::Kind::NotSampled);
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            isOutlined ? QPen(colors.border, 1, cell.kind == MatrixCell::Kind::Pending ? Qt::DotLine : Qt::SolidLine)
                       : QPen(Qt::NoPen));
        painter.setBrush(ink.fill);
        painter.drawRoundedRect(isOutlined ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, 3, 3);

        const bool isScore = cell.kind == MatrixCell::Kind::Score;
        const bool isBold = (isTotal && isScore) || cell.kind == MatrixCell::Kind::Failed;
        painter.setFont(theme::font(isScore                                  ? 1.08
                                    : cell.kind == MatrixCell::Kind::Skipped ? 0.82
                                                                             : 1,
                                    isBold ? QFont::Bold : QFont::Normal));
        painter.setPen(ink.text);
        painter.drawText(box, Qt::AlignCenter, cell.text());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(colors.panel, 1));
            painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 2, 2);
            painter.setPen(QPen(colors.text, 2));
            painter.drawRoundedRect(box, 3, 3);
        }
    }

    QTableView& m_view;
    const MatrixModel& m_model;
};

} // namespace

MatrixView::MatrixView(Workspace& workspace, MatrixModel& model)
    : m_workspace(workspace),
      m_model(model),
      m_plugins(new PluginHeader(model)),
      m_nodes(new NodeHeader(model)),
      m_requests(m_nodes->makeCorner(this)),
      m_nameSorter(new QToolButton(this)) {
    setObjectName("matrix");
    setAccessibleName(tr("Filter verdicts and scores of each node"));
    setHorizontalHeader(m_plugins);
    setVerticalHeader(m_nodes);
    setModel(&model);
    setItemDelegate(new MatrixDelegate(*this, model));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    m_nameSorter->setObjectName("nameSorter");
    m_nameSorter->setToolTip(tr("Sort by name"));

    // A click on a heading must not select the whole row or column.
    disconnect(m_plugins, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(m_nodes, SIGNAL(sectionPressed(int)), this, nullptr);
    m_nodes->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_nodes, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showMenu(m_nodes->logicalIndexAt(point), m_nodes->mapToGlobal(point)); });
    connect(m_plugins, &QHeaderView::sectionClicked, this, &MatrixView::sortBy);
    connect(m_nameSorter, &QToolButton::clicked, this, [this] { sortBy(-1); });
    connect(m_nodes, &QHeaderView::sectionPressed, this,
            [this](int row) { m_workspace.selectNode(m_model.matrix().node(row).node->meta.name); });
    connect(m_nodes, &NodeHeader::foldPressed, this, &MatrixView::toggleFold);
    connect(m_nodes, &QHeaderView::sectionDoubleClicked, this, [this](int row) {
        if (row >= 0 && m_model.matrix().alike(row).empty()) // Qt also reports a double click below the last row.
            emit m_workspace.objectRequested(m_model.matrix().node(row).node->ref());
    });
    connect(this, &QTableView::pressed, this, &MatrixView::pick);
    connect(&model, &MatrixModel::modelReset, this, [this] {
        fitColumns();
        showSelection();
    });
    connect(&workspace.cursor(), &Cursor::cycleChanged, this, &QTableView::scrollToTop);
    connect(&workspace, &Workspace::selectionChanged, this, &MatrixView::showSelection);
    connect(&workspace, &Workspace::activityChanged, viewport(), [this] {
        if (m_model.rowCount() == 0)
            viewport()->update();
    });
    theme::onChange(this, [this] { fitColumns(); });
}

int MatrixView::wantedHeight() const {
    return m_plugins->sizeHint().height() + theme::scaled(30) * m_model.rowCount() + 4;
}

void MatrixView::pickFirstNode() {
    setFocus();
    if (m_model.rowCount() > 0)
        m_workspace.selectNode(m_model.matrix().node(0).node->meta.name);
}

void MatrixView::fitColumns() {
    const MatrixOptions& options = m_model.options();
    const bool isByName = options.sort == MatrixOptions::Sort::Name;
    m_nameSorter->setText(tr("Node") + (!isByName ? "" : options.reversed ? " ▴" : " ▾"));
    m_nameSorter->setVisible(m_model.columnCount() > 0);
    m_nodes->fitInto(width() - m_plugins->leastWidth() - verticalScrollBar()->sizeHint().width());
    m_plugins->fitInto(width() - m_nodes->sizeHint().width() - verticalScrollBar()->sizeHint().width() - 1);
    const int forEachRow = (height() - m_plugins->sizeHint().height() - 1) / std::max(m_model.rowCount(), 1);
    m_nodes->setDefaultSectionSize(std::clamp(forEachRow, theme::scaled(26), theme::scaled(32)));
    updateGeometries();
    m_plugins->viewport()->update();
}

void MatrixView::updateGeometries() {
    QTableView::updateGeometries();
    m_nameSorter->adjustSize();
    m_requests->setGeometry(0, 0, m_nodes->sizeHint().width(), m_plugins->sizeHint().height());
    m_requests->update();
    m_nameSorter->move(m_nodes->nameLeft() - 5, m_plugins->sizeHint().height() - m_nameSorter->height() - 1);
}

void MatrixView::showSelection() {
    const Selection& selection = m_workspace.selection();
    const Matrix& matrix = m_model.matrix();
    const int row = selection.node.empty() ? -1 : matrix.rowOf(selection.node);
    m_nodes->setSelectedRow(row);
    if (row < 0) {
        selectionModel()->clear();
        return;
    }
    const int column = selection.plugin.empty() ? -1 : matrix.columnOf(selection.point, selection.plugin);
    setCurrentIndex(m_model.index(row, column < 0 ? m_model.columnCount() - 1 : column));
}

void MatrixView::toggleFold(int row) {
    const int scrolled = verticalScrollBar()->value();
    m_model.toggleFold(row);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void MatrixView::pick(const QModelIndex& index) {
    const Symbol node = m_model.matrix().node(index.row()).node->meta.name;
    const MatrixColumn& column = m_model.matrix().columns()[index.column()];
    if (column.plugin.empty() || m_model.cell(index).kind == MatrixCell::Kind::Reason)
        m_workspace.selectNode(node);
    else
        m_workspace.selectCell(node, column.point(), column.plugin);
}

// The third click on a heading goes back to the order of the result.
void MatrixView::sortBy(int column) {
    using Sort = MatrixOptions::Sort;
    MatrixOptions options = m_model.options();
    const MatrixColumn key = column < 0 ? MatrixColumn() : m_model.matrix().columns()[column];
    const Sort sort = column < 0 ? Sort::Name : key.plugin.empty() ? Sort::Result : Sort::Column;
    const bool isAgain = options.sort == sort && options.sortColumn.isSameAs(key);
    options.sort = isAgain && options.reversed ? Sort::Result : sort;
    options.sortColumn = options.sort == Sort::Column ? key : MatrixColumn();
    options.reversed = isAgain && !options.reversed;
    m_model.setOptions(options);
    scrollToTop();
}

QString MatrixView::placeholder() const {
    if (const Position& position = m_workspace.position())
        return position.detail->nodes.empty() ? tr("The cluster has no nodes.") : tr("No node has that name or label.");
    if (m_workspace.run())
        return tr("No pod is waiting to be scheduled, so there are no cycles.\nSearch for a running pod to see it "
                  "scheduled again, or add a pod.");
    if (!m_workspace.activity().text.isEmpty())
        return m_workspace.activity().text;
    if (hasErrors(m_workspace.problems()))
        return tr("The input has errors, so nothing was scheduled. They are listed under Problems.");
    return tr("Open manifests or a kubectl dump, drop them here, or pick a sample from the File menu.");
}

void MatrixView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model.rowCount() == 0)
        paintPlaceholder(viewport(), placeholder());
}

void MatrixView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_workspace.selectNode({});
        return;
    }
    if (const int row = currentIndex().row();
        event->key() == Qt::Key_Space && row >= 0 && !m_model.matrix().alike(row).empty()) {
        toggleFold(row);
        return;
    }
    // Typing would search every row, and so ask for every reason.
    if (!event->text().isEmpty() && event->text()[0].isPrint()) {
        event->ignore();
        return;
    }
    const QModelIndex before = currentIndex();
    if (event->key() == Qt::Key_Left && before.isValid() && m_model.cell(before).kind == MatrixCell::Kind::Reason)
        setCurrentIndex(before.siblingAtColumn(m_model.matrix().firstScoreColumn()));
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex() != before || event->key() == Qt::Key_Return))
        pick(currentIndex());
}

void MatrixView::contextMenuEvent(QContextMenuEvent* event) {
    const int row = event->reason() == QContextMenuEvent::Mouse
                        ? rowAt(viewport()->mapFromGlobal(event->globalPos()).y())
                        : currentIndex().row();
    showMenu(row, event->globalPos());
}

void MatrixView::showMenu(int row, QPoint where) {
    if (row < 0)
        return;
    const Matrix& matrix = m_model.matrix();
    const NodeDetail& node = matrix.node(row);
    const ObjectRef ref = node.node->ref();
    const QString name = withoutMnemonic(withoutDomains(qs(ref.name)));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (matrix.isTied(node) && !matrix.isWinner(node))
        menu->addAction(tr("Settle the Tie for %1").arg(name), this,
                        [this, ref, pod = matrix.position().cycle().podObject().meta.key()] {
                            m_workspace.documents().preferNode(pod, ref.name.str());
                        });
    menu->addAction(tr("Explain %1").arg(name), this, [this, ref] { m_workspace.selectNode(ref.name); });
    menu->addAction(tr("Go to %1").arg(name), this, [this, ref] { emit m_workspace.objectRequested(ref); });
    menu->popup(where);
}

} // namespace schedlab
