#include "views/cluster/object_table.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace schedlab {
namespace {

/// Keeps the part of a name that tells it from its neighbours.
class NameDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = fittedName(option->text, option->fontMetrics, option->rect.width() - theme::scaled(14));
    }
};

} // namespace

void ObjectModel::setRows(ClusterStatePtr state, std::vector<int> rows) {
    beginResetModel();
    m_state = std::move(state);
    m_rows = std::move(rows);
    endResetModel();
}

int ObjectModel::rowOf(const ObjectRef& object) const {
    for (int row = 0; row < rowCount(); ++row)
        if (entryAt(row).object->ref() == object)
            return row;
    return -1;
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ObjectModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columnsOf(m_table).size());
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ClusterEntry& entry = entryAt(index.row());
    const TableColumn& column = columnsOf(m_table)[index.column()];
    const bool isStuck = entry.stage == PodStage::Unschedulable || entry.stage == PodStage::Ignored;
    switch (role) {
    case Qt::DisplayRole:
        return qs(column.text(entry));
    case Qt::ToolTipRole:
        return plainToolTip(qs(index.column() == 0 ? entry.object->meta.key() : column.text(entry)));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column.number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (!entry.exists)
            return theme::colors().faintText;
        return isStuck && std::string_view(column.title) == "Status" ? theme::colors().bad : QVariant();
    case TrailingRole:
        return entry.stage == PodStage::Active ? QString() : qs(podStatus(entry)).toLower();
    case ToneRole:
        return static_cast<int>(isStuck ? Tone::Bad : Tone::Plain);
    default:
        return {};
    }
}

QVariant ObjectModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const TableColumn& column = columnsOf(m_table)[section];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (column.number ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole ? tr(column.title) : QVariant();
}

ObjectTable::ObjectTable(ClusterTable table, QString placeholder)
    : m_model(new ObjectModel(table, this)), m_query{table}, m_placeholder(std::move(placeholder)) {
    setModel(m_model);
    setProperty("role", "objects");
    makeRowList(*this);
    setSelectionMode(ExtendedSelection);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTextElideMode(Qt::ElideMiddle);
    for (int column = 0; column < m_model->columnCount(); ++column)
        if (column == 0 || std::string_view(columnsOf(table)[column].title) == "Node")
            setItemDelegateForColumn(column, new NameDelegate(this));
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    // QTableView would select a whole column on a press, which asks every row for its flags.
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), this, nullptr);
    theme::onChange(this, [this, table] {
        verticalHeader()->setDefaultSectionSize(theme::scaled(24));
        for (int column = 0; column < m_model->columnCount(); ++column)
            setColumnWidth(column, theme::scaled(columnsOf(table)[column].width));
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_query.sortColumn = column;
        m_query.descending = order == Qt::DescendingOrder;
        refresh();
    });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit picked(m_model->entryAt(index.row()).object->ref()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectTable::takeSelection);
}

void ObjectTable::takeSelection() {
    if (m_isMarking)
        return;
    std::vector<ObjectRef> objects;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            objects.push_back(m_model->entryAt(row).object->ref());
    const std::optional<ObjectRef> only = objects.size() == 1 ? std::optional(objects.front()) : std::nullopt;
    m_several = only ? std::vector<ObjectRef>() : std::move(objects);
    if (only)
        emit picked(*only);
    emit severalChanged();
}

void ObjectTable::selectSeveral() {
    std::set<std::pair<Kind, std::uint64_t>> wanted;
    for (const ObjectRef& object : std::exchange(m_several, {}))
        wanted.emplace(object.kind, pairKey(object.ns, object.name));
    QItemSelection selection;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const ObjectRef object = m_model->entryAt(row).object->ref();
        if (!wanted.contains({object.kind, pairKey(object.ns, object.name)}))
            continue;
        m_several.push_back(object);
        const int top = !selection.isEmpty() && selection.last().bottom() == row - 1 ? selection.takeLast().top() : row;
        selection.select(m_model->index(top, 0), m_model->index(row, m_model->columnCount() - 1));
    }
    if (m_several.size() < 2)
        m_several.clear();
    const QScopedValueRollback marking(m_isMarking, true);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ObjectTable::showState(ClusterStatePtr state, const QString& search) {
    m_state = std::move(state);
    m_query.search = search.toStdString();
    refresh();
}

void ObjectTable::refresh() {
    m_job.start([state = m_state, query = m_query](
                    const std::stop_token&) { return state ? selectRows(*state, query) : std::vector<int>(); },
                [this](std::vector<int> rows) {
                    m_model->setRows(m_state, std::move(rows));
                    if (!m_several.empty()) {
                        selectSeveral();
                        emit severalChanged();
                    }
                    selectMarked();
                });
}

void ObjectTable::mark(const std::optional<ObjectRef>& object) {
    const bool isOther = std::exchange(m_marked, object) != object;
    m_revealsMarked |= isOther;
    if (isOther && object && !m_several.empty()) {
        m_several.clear();
        emit severalChanged();
    }
    selectMarked();
}

void ObjectTable::selectMarked() {
    if (!m_several.empty())
        return;
    const QScopedValueRollback marking(m_isMarking, true);
    const int row = m_marked ? m_model->rowOf(*m_marked) : -1;
    setAutoScroll(row >= 0 && std::exchange(m_revealsMarked, false));
    if (row < 0)
        clearSelection();
    else if (currentIndex().row() != row || selectionModel()->selectedRows().size() != 1)
        selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
}

void ObjectTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0 && !m_job.isBusy())
        paintPlaceholder(viewport(), m_query.search.empty() ? m_placeholder : tr("Nothing here matches the search."));
}

} // namespace schedlab
