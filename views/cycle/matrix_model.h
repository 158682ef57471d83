#pragma once

#include "views/cycle/matrix.h"
#include "views/workspace/workspace.h"

#include <QAbstractTableModel>

#include <map>

namespace schedlab {

/// The Matrix at the cursor, as a table. The reason for a rejection is worked out only once a view asks for it.
class MatrixModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    MatrixModel(Workspace& workspace, QObject* parent);

    const Matrix& matrix() const { return m_matrix; }
    const MatrixOptions& options() const { return m_options; }
    void setOptions(const MatrixOptions& options);
    /// Opens or closes the nodes that fail like this row's.
    void toggleFold(int row);
    /// Those of which the pod requests any, up to three.
    const std::vector<Symbol>& requestedResources() const { return m_requested; }
    /// What was free of one of those before the cycle; for a folded row, the most. Nothing until that is known.
    std::optional<std::int64_t> freeAmount(int row, std::size_t resource) const;
    MatrixCell cell(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void rebuild();
    void enterCycle();
    QString reason(int row) const;
    void fetchReasons();

    Workspace& m_workspace;
    MatrixOptions m_options;
    Matrix m_matrix;
    std::vector<Symbol> m_requested;
    /// By NodeIndex, and then as in m_requested.
    std::vector<std::int64_t> m_free;
    std::weak_ptr<const Run> m_runOfPools;
    /// By a row's node, and how many nodes the row stands for.
    using ReasonKey = std::pair<NodeIndex, std::size_t>;
    std::map<ReasonKey, QString> m_reasons;
    mutable std::map<ReasonKey, std::vector<const NodeDetail*>> m_wantedReasons;
    mutable QTimer m_fetchTimer;
    JobSlot m_reasonJob{this};
    JobSlot m_freeJob{this};
};

} // namespace schedlab
