#include "views/cycle/matrix_model.h"

#include "views/theme/text.h"

namespace schedlab {
namespace {

std::string rejectionSummary(Inspector& inspector, const CycleDetail& detail, const NodeDetail& node) {
    std::string summary;
    const auto failed = std::ranges::find(node.filters, Verdict::Failed, &FilterCell::verdict);
    if (failed != node.filters.end())
        summary = inspector.explainFilter(detail.index, node.index, failed - node.filters.begin()).summary;
    else if (node.fate == NodeFate::RuledOut && !node.rejectedBy.empty())
        summary = inspector.explainPreFilter(detail.index, node.rejectedBy).summary;
    return summary.empty() ? node.status.message() : summary;
}

} // namespace

MatrixModel::MatrixModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), m_workspace(workspace) {
    m_fetchTimer.setSingleShot(true);
    connect(&m_fetchTimer, &QTimer::timeout, this, &MatrixModel::fetchReasons);
    connect(&workspace.cursor(), &Cursor::moved, this, &MatrixModel::rebuild);
    rebuild();
}

void MatrixModel::setOptions(const MatrixOptions& options) {
    m_options = options;
    rebuild();
}

void MatrixModel::rebuild() {
    beginResetModel();
    if (m_matrix.position().detail != m_workspace.position().detail) {
        m_reasonJob.cancel();
        m_reasons.clear();
        m_wantedReasons.clear();
    }
    m_matrix = Matrix(m_workspace.position(), m_options);
    endResetModel();
}

MatrixCell MatrixModel::cell(const QModelIndex& index) const {
    return m_matrix.cell(m_matrix.node(index.row()), m_matrix.columns()[index.column()]);
}

int MatrixModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_matrix.rowCount();
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_matrix.columns().size());
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const NodeDetail& node = m_matrix.node(index.row());
    const MatrixCell shown = cell(index);
    const bool isReason = shown.kind == MatrixCell::Kind::Reason;
    if (role == Qt::DisplayRole)
        return isReason ? reason(node) : shown.text();

    const MatrixColumn& column = m_matrix.columns()[index.column()];
    QString text =
        tr("%1 on %2: %3")
            .arg(column.plugin.empty() ? tr("Total") : qs(column.plugin), qs(node.node->meta.name), shown.meaning());
    if (isReason)
        text = reason(node);
    else if (shown.kind == MatrixCell::Kind::Failed || shown.kind == MatrixCell::Kind::WouldFail)
        text += '\n' + qs(node.filters[column.index].status.message());
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isRow = orientation == Qt::Vertical;
    if (section < 0 || section >= (isRow ? rowCount() : columnCount()) ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    QString text;
    if (isRow) {
        const ObjectMeta& node = m_matrix.node(section).node->meta;
        text = qs(node.name);
        if (role == Qt::ToolTipRole)
            for (const auto& [key, value] : node.labels)
                text += '\n' + qs(key) + '=' + qs(value);
    } else {
        const Symbol plugin = m_matrix.columns()[section].plugin;
        text = plugin.empty() ? tr("Total") : qs(plugin);
    }
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QString MatrixModel::reason(const NodeDetail& node) const {
    if (const auto found = m_reasons.find(node.index); found != m_reasons.end())
        return found->second;
    if (m_wantedReasons.insert(&node).second)
        m_fetchTimer.start(0);
    return {};
}

void MatrixModel::fetchReasons() {
    if (m_wantedReasons.empty() || m_matrix.position().detail != m_workspace.position().detail)
        return;
    m_workspace.inspection().ask(
        m_reasonJob,
        [detail = m_matrix.position().detail, nodes = m_wantedReasons](Inspector& inspector) {
            std::unordered_map<NodeIndex, QString> reasons;
            for (const NodeDetail* node : nodes)
                reasons[node->index] = qs(rejectionSummary(inspector, *detail, *node));
            return reasons;
        },
        [this](std::unordered_map<NodeIndex, QString> reasons) {
            m_reasons.merge(reasons);
            std::erase_if(m_wantedReasons, [this](const NodeDetail* node) { return m_reasons.contains(node->index); });
            if (rowCount() > 0)
                emit dataChanged(index(0, m_matrix.firstScoreColumn()), index(rowCount() - 1, columnCount() - 1));
        });
}

} // namespace schedlab
