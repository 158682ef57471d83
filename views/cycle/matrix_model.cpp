#include "views/cycle/matrix_model.h"

#include "core/questions/why/cycle_view.h"
#include "core/simulation/pools/pools.h"
#include "views/theme/names.h"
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

/// One reason for all, if a sample of them agree, and otherwise the first's as an example.
QString sharedReason(Inspector& inspector, const CycleDetail& detail, const std::vector<const NodeDetail*>& nodes) {
    constexpr std::size_t mostCompared = 40;
    const std::string first = rejectionSummary(inspector, detail, *nodes.front());
    const bool isShared =
        nodes.size() <= mostCompared && std::all_of(nodes.begin() + 1, nodes.end(), [&](const NodeDetail* node) {
            return rejectionSummary(inspector, detail, *node) == first;
        });
    return withoutDomains(isShared ? qs(first) : MatrixModel::tr("For example: %1").arg(qs(asClause(first))));
}

std::shared_ptr<const PoolsByNode> poolsOfNodes(const CycleDetail& detail) {
    std::vector<NodePtr> nodes;
    nodes.reserve(detail.nodes.size());
    for (const NodeDetail& node : detail.nodes)
        nodes.push_back(node.node);
    auto pools = std::make_shared<PoolsByNode>();
    for (const Pool& pool : groupIntoPools(nodes))
        for (const NodePtr& node : pool.nodes)
            (*pools)[node->meta.name] = pool.name;
    return pools;
}

std::vector<Symbol> resourcesIn(const Resources& requests) {
    constexpr std::size_t mostResources = 3;
    std::vector<Symbol> all{names::cpu, names::memory};
    for (const auto& entry : requests.scalars)
        all.push_back(entry.first);
    std::sort(all.begin() + 2, all.end(), Symbol::ByText());
    all.push_back(names::ephemeralStorage);
    std::erase_if(all, [&requests](Symbol resource) { return requests.get(resource) == 0; });
    all.resize(std::min(all.size(), mostResources));
    return all;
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
    if (m_matrix.position().detail != m_workspace.position().detail)
        enterCycle();
    m_matrix = Matrix(m_workspace.position(), m_options);
    endResetModel();
}

void MatrixModel::enterCycle() {
    constexpr std::size_t mostUngroupedNodes = 12;
    m_reasonJob.cancel();
    m_freeJob.cancel();
    m_reasons.clear();
    m_wantedReasons.clear();
    m_options.unfolded.clear();
    m_requested.clear();
    m_free.clear();
    const CycleDetailPtr& detail = m_workspace.position().detail;
    const auto isKnown = [this](const NodeDetail& node) { return m_options.pools->contains(node.node->meta.name); };
    if (!detail || detail->nodes.size() <= mostUngroupedNodes)
        m_options.pools.reset();
    else if (!m_options.pools || m_runOfPools.lock() != m_workspace.run() ||
             !std::ranges::all_of(detail->nodes, isKnown))
        m_options.pools = poolsOfNodes(*detail);
    m_runOfPools = m_workspace.run();
    if (!detail)
        return;
    m_requested = resourcesIn(detail->cycle.pod->requested);
    m_workspace.inspection().ask(
        m_freeJob,
        [detail, resources = m_requested](Inspector& inspector) {
            const Cluster& cluster = inspector.clusterAt(detail->cycle.changesBefore);
            std::vector<std::int64_t> amounts(cluster.nodeSlots() * resources.size());
            for (const NodeDetail& node : detail->nodes)
                for (std::size_t resource = 0; resource < resources.size(); ++resource)
                    amounts[node.index * resources.size() + resource] =
                        cluster.node(node.index).free(resources[resource]);
            return amounts;
        },
        [this](std::vector<std::int64_t> amounts) {
            m_free = std::move(amounts);
            if (rowCount() > 0)
                emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        });
}

std::optional<std::int64_t> MatrixModel::freeAmount(int row, std::size_t resource) const {
    if (m_free.empty())
        return std::nullopt;
    const auto amountOf = [&](const NodeDetail* node) { return m_free[node->index * m_requested.size() + resource]; };
    return amountOf(m_matrix.isFolded(row) ? std::ranges::max(m_matrix.alike(row), {}, amountOf) : &m_matrix.node(row));
}

void MatrixModel::toggleFold(int row) {
    const NodeIndex first = m_matrix.node(row).index;
    if (m_options.unfolded.erase(first) == 0)
        m_options.unfolded.insert(first);
    rebuild();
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
        return isReason ? reason(index.row()) : shown.text();

    const MatrixColumn& column = m_matrix.columns()[index.column()];
    QString text =
        tr("%1 on %2: %3")
            .arg(column.plugin.empty() ? tr("Total") : qs(column.plugin), qs(node.node->meta.name), shown.meaning());
    if (isReason)
        text = reason(index.row());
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
    if (isRow && m_matrix.isFolded(section)) {
        text = countText(m_matrix.alike(section).size(), tr("node"));
        if (role == Qt::ToolTipRole)
            text = tr("%1 of pool %2 fail alike. A click lists them.").arg(text, qs(m_matrix.pool(section)));
    } else if (isRow) {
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

QString MatrixModel::reason(int row) const {
    const NodeDetail* node = &m_matrix.node(row);
    const auto nodes = m_matrix.isFolded(row) ? m_matrix.alike(row) : std::span<const NodeDetail* const>(&node, 1);
    const ReasonKey key(node->index, nodes.size());
    if (const auto found = m_reasons.find(key); found != m_reasons.end())
        return found->second;
    if (m_wantedReasons.try_emplace(key, nodes.begin(), nodes.end()).second)
        m_fetchTimer.start(0);
    return {};
}

void MatrixModel::fetchReasons() {
    if (m_wantedReasons.empty() || m_matrix.position().detail != m_workspace.position().detail)
        return;
    m_workspace.inspection().ask(
        m_reasonJob,
        [detail = m_matrix.position().detail, wanted = m_wantedReasons](Inspector& inspector) {
            std::map<ReasonKey, QString> reasons;
            for (const auto& [key, nodes] : wanted)
                reasons[key] = sharedReason(inspector, *detail, nodes);
            return reasons;
        },
        [this](std::map<ReasonKey, QString> reasons) {
            m_reasons.merge(reasons);
            std::erase_if(m_wantedReasons, [this](const auto& wanted) { return m_reasons.contains(wanted.first); });
            if (rowCount() > 0)
                emit dataChanged(index(0, m_matrix.firstScoreColumn()), index(rowCount() - 1, columnCount() - 1));
        });
}

} // namespace schedlab
