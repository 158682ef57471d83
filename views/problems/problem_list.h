#pragma once

#include "core/base/diagnostic.h"

#include <QAbstractTableModel>

class QDockWidget;

namespace schedlab {

class Shell;

/// Diagnostics, the gravest first and otherwise in their order. Of very many, it lists only the first.
class ProblemModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { SeverityColumn, PlaceColumn, MessageColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void setProblems(const Diagnostics& problems);
    const Diagnostic& problemAt(int row) const { return m_problems[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Diagnostics m_problems;
};

/// "no problems in the input", "2 errors, 1 warning".
QString problemSummary(const Diagnostics& problems);

/// Adds the Problems panel, its button in the status bar, and the banner over a stale run.
QDockWidget& installProblems(Shell& shell);

} // namespace schedlab
