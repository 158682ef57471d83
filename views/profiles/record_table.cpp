#include "views/profiles/record_table.h"

#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace schedlab {
namespace {

class RecordDelegate final : public QStyledItemDelegate {
public:
    RecordDelegate(QList<RecordTable::Column> columns, QObject* parent)
        : QStyledItemDelegate(parent), m_columns(std::move(columns)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const RecordTable::Column& column = m_columns[index.column()];
        if (column.choices.isEmpty()) {
            QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
            if (auto* number = qobject_cast<QSpinBox*>(editor))
                number->setRange(std::min(column.min, index.data().toInt()),
                                 std::max(column.max, index.data().toInt()));
            return editor;
        }
        auto* choice = new QComboBox(parent);
        choice->addItems(column.choices);
        choice->setEditable(column.isOpen);
        auto* self = const_cast<RecordDelegate*>(this);
        connect(choice, &QComboBox::activated, self, [self, choice] {
            emit self->commitData(choice);
            emit self->closeEditor(choice);
        });
        return choice;
    }

private:
    QList<RecordTable::Column> m_columns;
};

} // namespace

RecordTable::RecordTable(const QString& name, const QList<Column>& columns, std::function<Row(const Rows&)> nextRow)
    : m_table(new QTableWidget(0, static_cast<int>(columns.size()))), m_remove(new QPushButton(tr("Remove"))) {
    setAccessibleName(name);
    m_table->setAccessibleName(name);
    m_table->setItemDelegate(new RecordDelegate(columns, m_table));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSectionsClickable(false);
    for (int column = 0; column < columns.size(); ++column)
        m_table->setHorizontalHeaderItem(column, new QTableWidgetItem(columns[column].title));

    auto* add = new QPushButton(tr("Add"));
    add->setAccessibleName(tr("Add to %1").arg(name));
    m_remove->setAccessibleName(tr("Remove from %1").arg(name));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addLayout(buttons);

    connect(add, &QPushButton::clicked, this,
            [this, next = std::move(nextRow)] { emit edited(rows() << next(rows())); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        Rows remaining = rows();
        remaining.removeAt(m_table->currentRow() >= 0 ? m_table->currentRow() : remaining.size() - 1);
        emit edited(remaining);
    });
    connect(m_table, &QTableWidget::itemChanged, this, [this] {
        // The answer changes the items, which must wait until this one's editor has closed.
        if (!m_isFilling)
            QMetaObject::invokeMethod(this, [this, changed = rows()] { emit edited(changed); }, Qt::QueuedConnection);
    });
    theme::onChange(this, [this] { fitHeight(); });
}

RecordTable::Rows RecordTable::rows() const {
    Rows all(m_table->rowCount());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const QTableWidgetItem* item = m_table->item(row, column);
            const bool isCheckBox = item->data(Qt::CheckStateRole).isValid();
            all[row] << (isCheckBox ? QVariant(item->checkState() == Qt::Checked) : item->data(Qt::EditRole));
        }
    }
    return all;
}

void RecordTable::setRows(const Rows& rows) {
    m_remove->setEnabled(!rows.isEmpty());
    if (rows == this->rows())
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    m_table->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem;
            const QVariant& value = rows[row][column];
            if (value.typeId() == QMetaType::Bool) {
                item->setFlags(item->flags() & ~Qt::ItemIsEditable);
                item->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
            } else {
                item->setData(Qt::EditRole, value);
            }
            m_table->setItem(row, column, item);
        }
    }
    fitHeight();
}

void RecordTable::fitHeight() {
    const int rowHeight = theme::scaled(25);
    m_table->verticalHeader()->setDefaultSectionSize(rowHeight);
    // The last term leaves room for a scroll bar.
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + m_table->rowCount() * rowHeight + 14);
}

} // namespace schedlab
