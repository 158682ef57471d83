#include "views/cycle/preemption_view.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace schedlab {
namespace {

QString podsWithPriority(const std::vector<PodPtr>& pods) {
    QStringList names;
    for (const PodPtr& pod : pods)
        names << QString("%1 (%2)").arg(shortName(pod->meta), QString::number(pod->priority()));
    return names.join(", ");
}

QString brokenBudgetsText(const PreemptionCandidate& candidate) {
    QStringList names;
    for (const ObjectRef& budget : candidate.brokenBudgets)
        names << qs(budget.name);
    return names.isEmpty() ? QString() : PreemptionView::tr("; breaks the budget %1").arg(names.join(", "));
}

} // namespace

void PreemptionModel::setCycle(RunPtr run, CycleDetailPtr detail) {
    beginResetModel();
    m_run = std::move(run);
    m_detail = std::move(detail);
    endResetModel();
}

int PreemptionModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid() || !m_detail)
        return 0;
    return static_cast<int>(m_detail->preemption->candidates.size() + m_detail->preemption->rejected.size());
}

Symbol PreemptionModel::nodeAt(int row) const {
    const Preemption& preemption = *m_detail->preemption;
    const auto candidates = static_cast<int>(preemption.candidates.size());
    return m_run->nodeName(row < candidates ? preemption.candidates[row].node
                                            : preemption.rejected[row - candidates].first);
}

QString PreemptionModel::text(int row, int column) const {
    const Preemption& preemption = *m_detail->preemption;
    const auto candidates = static_cast<int>(preemption.candidates.size());
    if (column == NodeColumn)
        return (row == 0 && candidates > 0 ? "★ " : "") + withoutDomains(qs(nodeAt(row)));
    if (row >= candidates)
        return column == ResultColumn ? qs(preemption.rejected[row - candidates].second.message()) : "–";
    const PreemptionCandidate& candidate = preemption.candidates[row];
    if (column == VictimsColumn)
        return podsWithPriority(candidate.victims) + brokenBudgetsText(candidate);
    if (column == ReprievedColumn)
        return candidate.reprieved.empty() ? "–" : podsWithPriority(candidate.reprieved);
    return row == 0 ? tr("Chosen") : tr("Lost at: %1").arg(qs(candidate.lostAt));
}

QVariant PreemptionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return text(index.row(), index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(text(index.row(), index.column()));
    if (role == Qt::BackgroundRole && index.row() == 0 && !m_detail->preemption->candidates.empty())
        return theme::colors().warningFill;
    return {};
}

QVariant PreemptionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Node"), tr("Victims (priority)"), tr("May stay"), tr("Result")}.value(section);
}

PreemptionView::PreemptionView(Workspace& workspace)
    : m_workspace(workspace), m_model(new PreemptionModel(this)), m_rule(makeLabel("preemptionRule")) {
    auto* table = new QTableView;
    table->setObjectName("preemption");
    table->setAccessibleName(tr("Preemption candidates"));
    table->setModel(m_model);
    makeRowList(*table);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setResizeContentsPrecision(20);
    table->horizontalHeader()->setSectionResizeMode(PreemptionModel::NodeColumn, QHeaderView::ResizeToContents);
    theme::onChange(table, [table] { table->verticalHeader()->setDefaultSectionSize(theme::scaled(36)); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 0);
    layout->addWidget(m_rule);
    layout->addWidget(table, 1);
    for (const auto signal : {&QTableView::pressed, &QTableView::activated})
        connect(table, signal, this,
                [this](const QModelIndex& index) { m_workspace.selectNode(m_model->nodeAt(index.row())); });
    connect(m_model, &PreemptionModel::modelReset, table, [this, table] {
        const Position& position = m_workspace.position();
        for (const int column : {PreemptionModel::VictimsColumn, PreemptionModel::ReprievedColumn})
            table->setColumnHidden(column, appliesAt(position) && position.detail->preemption->candidates.empty());
    });
    connect(&workspace.cursor(), &Cursor::moved, this, &PreemptionView::refresh);
}

bool PreemptionView::appliesAt(const Position& position) {
    if (!position || !position.detail->preemption || !position.hasFinished(ExtensionPoint::PostFilter))
        return false;
    return !position.detail->preemption->candidates.empty() || !position.detail->preemption->rejected.empty();
}

void PreemptionView::refresh() {
    const Position& position = m_workspace.position();
    if (!appliesAt(position)) {
        m_model->setCycle(nullptr, nullptr);
        return;
    }
    m_model->setCycle(m_workspace.run(), position.detail);
    const Preemption& preemption = *position.detail->preemption;
    if (preemption.candidates.empty())
        m_rule->setText(tr("Evicting pods of lower priority would make room on no node."));
    else
        m_rule->setText(tr("%1 is nominated, out of %2. What picked it: %3.")
                            .arg(withoutDomains(qs(m_model->nodeAt(0))),
                                 countText(preemption.candidates.size(), "candidate"), qs(preemption.decidingRule)));
}

} // namespace schedlab
