#include "views/cluster/pools_page.h"

#include "views/cluster/pool_dialog.h"
#include "views/cluster/pool_edits.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

struct PoolColumn {
    const char* title;
    bool isNumber;
    std::function<std::string(const PoolEntry&)> text;
};

PoolColumn poolUsageColumn(const char* title, Measure measure) {
    return {title, true, [measure](const PoolEntry& entry) {
                return entry.usage.of(measure).total == 0 ? std::string() : usageText(measure, entry.usage.of(measure));
            }};
}

const std::vector<PoolColumn>& poolColumns() {
    using Entry = const PoolEntry&;
    static const std::vector<PoolColumn> columns{
        {"Name", false, [](Entry entry) { return entry.pool.name.str(); }},
        {"Nodes", true, [](Entry entry) { return std::to_string(entry.pool.nodes.size()); }},
        poolUsageColumn("CPU", Measure::Cpu),
        poolUsageColumn("Memory", Measure::Memory),
        poolUsageColumn("GPUs", Measure::Gpus),
        poolUsageColumn("Pods", Measure::Pods),
        {"Provider", false, [](Entry entry) { return entry.pool.providerText(); }},
        {"Machines", false, [](Entry entry) { return fmt::to_string(fmt::join(entry.pool.instanceTypes, ", ")); }},
        {"Zones", false, [](Entry entry) { return fmt::to_string(fmt::join(entry.pool.zones, ", ")); }},
        {"Taints", false, [](Entry entry) { return fmt::to_string(fmt::join(entry.pool.taintTexts(), ", ")); }}};
    return columns;
}

class PoolTable final : public QTableView {
protected:
    void paintEvent(QPaintEvent* event) override {
        QTableView::paintEvent(event);
        if (model()->rowCount() == 0)
            paintPlaceholder(viewport(),
                             PoolsPage::tr("Node pools are listed here. Add Pool describes a cluster in one step."));
    }
};

} // namespace

class PoolModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPools(ClusterStatePtr state, const QStringList& words) {
        beginResetModel();
        m_state = std::move(state);
        m_rows.clear();
        for (const PoolEntry& entry : m_state ? m_state->pools : std::span<const PoolEntry>()) {
            QString all;
            for (const PoolColumn& column : poolColumns())
                all += column.isNumber || words.isEmpty() ? QString() : qs(column.text(entry)) + '\n';
            if (std::ranges::all_of(words,
                                    [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }))
                m_rows.push_back(&entry);
        }
        endResetModel();
    }

    Symbol poolAt(int row) const { return m_rows[row]->pool.name; }
    /// Negative if it is not among the rows.
    int rowOf(Symbol pool) const {
        const auto found = std::ranges::find(m_rows, pool, [](const PoolEntry* entry) { return entry->pool.name; });
        return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(poolColumns().size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::TextAlignmentRole)
            return headerData(index.column(), Qt::Horizontal, role);
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = qs(poolColumns()[index.column()].text(*m_rows[index.row()]));
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter | (poolColumns()[section].isNumber ? Qt::AlignRight : Qt::AlignLeft));
        return role == Qt::DisplayRole ? PoolsPage::tr(poolColumns()[section].title) : QVariant();
    }

private:
    ClusterStatePtr m_state;
    std::vector<const PoolEntry*> m_rows;
};

PoolsPage::PoolsPage(Workspace& workspace)
    : m_workspace(workspace), m_model(new PoolModel(this)), m_table(new PoolTable) {
    m_table->setObjectName("poolsTable");
    m_table->setAccessibleName(tr("Node pools"));
    m_table->setProperty("role", "objects");
    m_table->setModel(m_model);
    makeRowList(*m_table);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    m_table->horizontalHeader()->setStretchLastSection(true);
    theme::onChange(this, [this] {
        m_table->verticalHeader()->setDefaultSectionSize(theme::scaled(24));
        m_table->horizontalHeader()->setMaximumSectionSize(theme::scaled(280));
        m_table->resizeColumnsToContents();
    });

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 0, 8, 0);
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    const auto edit = [this] { askAndEditPool(*this, m_workspace, m_marked); };
    addButton(tr("Add Pool…"), [this] {
        if (const Symbol pool = askAndAddPool(*this, m_workspace); !pool.empty())
            mark(pool);
    });
    m_edit = addButton(tr("Resize or Edit…"), edit);
    m_showNodes = addButton(tr("Show Nodes"), [this] { emit nodesRequested(m_marked); });
    m_forget = addButton({}, [this] { forgetPool(m_workspace, m_marked); });
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(buttons);
    layout->addWidget(m_table, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_table);

    connect(m_table, &QTableView::activated, this, edit);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& now) {
        if (now.isValid())
            m_marked = m_model->poolAt(now.row());
        enableButtons();
    });
    enableButtons();
}

void PoolsPage::showState(ClusterStatePtr state, const QString& search) {
    m_model->setPools(std::move(state), search.split(' ', Qt::SkipEmptyParts));
    m_table->resizeColumnsToContents();
    selectMarked();
}

void PoolsPage::mark(Symbol pool) {
    m_marked = pool;
    selectMarked();
}

void PoolsPage::selectMarked() {
    m_table->setCurrentIndex(m_model->index(m_model->rowOf(m_marked), 0));
    enableButtons();
}

void PoolsPage::enableButtons() {
    const bool hasPool = m_model->rowOf(m_marked) >= 0;
    const PoolOrigin origin = hasPool ? originOf(m_workspace, m_marked) : PoolOrigin::Input;
    m_edit->setEnabled(hasPool);
    m_showNodes->setEnabled(hasPool);
    m_forget->setText(origin == PoolOrigin::Described ? tr("Remove") : tr("Restore"));
    m_forget->setToolTip(origin == PoolOrigin::Changed ? tr("Take back what the Scenario changes in this pool")
                                                       : QString());
    m_forget->setVisible(origin != PoolOrigin::Input);
}

} // namespace schedlab
