#include "views/live/pending_tab.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace schedlab {
namespace {

QString opinionText(const SecondOpinion& opinion, int column) {
    switch (column) {
    case SecondOpinionModel::PodColumn:
        return shortName(opinion.pod->meta);
    case SecondOpinionModel::FlagColumn:
        if (opinion.differs)
            return SecondOpinionModel::tr("≠ Differs");
        return opinion.theirs == opinion.ours ? SecondOpinionModel::tr("✓ Same") : QString();
    case SecondOpinionModel::TheirsColumn:
        return opinion.theirs.empty() ? SecondOpinionModel::tr("Nothing yet.") : qs(opinion.theirs);
    default:
        return qs(opinion.ours);
    }
}

} // namespace

void SecondOpinionModel::setOpinions(std::vector<SecondOpinion> opinions) {
    beginResetModel();
    releaseInBackground(std::exchange(m_opinions, std::move(opinions)));
    endResetModel();
}

int SecondOpinionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_opinions.size());
}

QVariant SecondOpinionModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid())
        return {};
    const SecondOpinion& opinion = m_opinions[cell.row()];
    if (role == Qt::DisplayRole)
        return opinionText(opinion, cell.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(opinionText(opinion, cell.column()));
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignLeft | Qt::AlignTop);
    if (role == Qt::ForegroundRole && cell.column() == FlagColumn)
        return opinion.differs ? theme::colors().bad : theme::colors().good;
    return {};
}

QVariant SecondOpinionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Pod"), tr("Answers"), tr("The cluster's scheduler said"), tr("Schedlab says")}.value(
        section);
}

PendingTab::PendingTab(Workspace& workspace)
    : m_workspace(workspace), m_summary(makeLabel("pendingSummary")), m_table(new QTableView) {
    m_table->setObjectName("pendingPods");
    m_table->setAccessibleName(tr("Pending pods"));
    m_table->setModel(&m_model);
    makeRowList(*m_table);
    m_table->setAlternatingRowColors(true);
    m_table->setProperty("role", "objects");
    setFocusProxy(m_table);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(SecondOpinionModel::TheirsColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(SecondOpinionModel::OursColumn, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary, 0, Qt::AlignTop);
    layout->addWidget(m_table, 1);

    connect(&workspace, &Workspace::runChanged, this, [this] {
        m_job.start([run = m_workspace.run()](
                        const std::stop_token&) { return run ? secondOpinions(*run) : std::vector<SecondOpinion>(); },
                    [this](std::vector<SecondOpinion> opinions) { showOpinions(std::move(opinions)); });
    });
    connect(&workspace, &Workspace::selectionChanged, this, &PendingTab::followSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_isFollowing && !rows.isEmpty())
                    m_workspace.selectPod(m_model.opinions()[rows.first().top()].pod->ref());
            });
    connect(m_table, &QTableView::activated, this, &PendingTab::cycleRequested);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &PendingTab::fitVisibleRows);
    connect(header, &QHeaderView::sectionResized, this, &PendingTab::fitVisibleRows, Qt::QueuedConnection);
    showOpinions({});
}

void PendingTab::showOpinions(std::vector<SecondOpinion> opinions) {
    const std::size_t count = opinions.size();
    const auto differing = std::ranges::count_if(opinions, &SecondOpinion::differs);
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model.setOpinions(std::move(opinions));
    m_table->horizontalHeader()->setVisible(count > 0);
    for (const int column : {SecondOpinionModel::PodColumn, SecondOpinionModel::FlagColumn}) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + theme::scaled(10), theme::scaled(240)));
    }
    followSelection();
    m_table->verticalScrollBar()->setValue(scrolled);
    fitVisibleRows();

    QString summary = tr("%1 pending in the cluster. Pick one to see why; a double click or Enter opens its cycle.")
                          .arg(countText(count, tr("pod")));
    if (differing > 0)
        summary += ' ' + tr("For %1 the two answers differ: the cluster may have changed since its scheduler last "
                            "tried, its config or version may be another, or your edits are the cause.")
                             .arg(countText(differing, tr("pod")));
    if (count == 0)
        summary =
            m_workspace.documents().base()
                ? tr("No pod is pending in this cluster. Add a pod or open a Deployment to see whether it would fit.")
                : tr("Choose File > Connect to a Cluster, or open a dump of one, to see its pending pods here, "
                     "with its scheduler's message beside ours.");
    m_summary->setText(summary);
}

void PendingTab::followSelection() {
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<SecondOpinion>& opinions = m_model.opinions();
    const auto selected = std::ranges::find_if(
        opinions, [this](const SecondOpinion& opinion) { return opinion.pod->ref() == m_workspace.selection().pod; });
    if (selected == opinions.end())
        m_table->clearSelection();
    else
        m_table->selectRow(static_cast<int>(selected - opinions.begin()));
}

void PendingTab::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitVisibleRows();
}

/// Measuring wrapped text is too slow for thousands of rows.
void PendingTab::fitVisibleRows() {
    const int height = m_table->viewport()->height();
    for (int row = std::max(0, m_table->rowAt(0));
         row < m_model.rowCount({}) && m_table->rowViewportPosition(row) < height; ++row) {
        m_table->resizeRowToContents(row);
        m_table->setRowHeight(row, m_table->rowHeight(row) + theme::scaled(8));
    }
}

} // namespace schedlab
