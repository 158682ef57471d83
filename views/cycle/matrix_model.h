#pragma once

#include "views/cycle/matrix.h"
#include "views/workspace/workspace.h"

#include <QAbstractTableModel>

#include <set>
#include <unordered_map>

namespace schedlab {

/// The Matrix at the cursor, as a table. The reason for a rejection is worked out only once a view asks for it.
class MatrixModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    MatrixModel(Workspace& workspace, QObject* parent);

    const Matrix& matrix() const { return m_matrix; }
    const MatrixOptions& options() const { return m_options; }
    void setOptions(const MatrixOptions& options);
    MatrixCell cell(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void rebuild();
    QString reason(const NodeDetail& node) const;
    void fetchReasons();

    Workspace& m_workspace;
    MatrixOptions m_options;
    Matrix m_matrix;
    std::unordered_map<NodeIndex, QString> m_reasons;
    mutable std::set<const NodeDetail*> m_wantedReasons;
    mutable QTimer m_fetchTimer;
    JobSlot m_reasonJob{this};
};

} // namespace schedlab
