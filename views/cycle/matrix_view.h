#pragma once

#include <QTableView>

class QToolButton;

namespace schedlab {

class MatrixModel;
class NodeHeader;
class PluginHeader;
class Workspace;

/// Filter verdicts and the score heatmap on the same rows. Its current cell is the workspace's selection.
class MatrixView final : public QTableView {
    Q_OBJECT
public:
    MatrixView(Workspace& workspace, MatrixModel& model);

    /// Tall enough for all rows.
    int wantedHeight() const;
    /// Also takes the focus.
    void pickFirstNode();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void updateGeometries() override;

private:
    void fitColumns();
    void showSelection();
    void toggleFold(int row);
    void pick(const QModelIndex& index);
    void sortBy(int column);
    void showMenu(int row, QPoint where);
    QString placeholder() const;

    Workspace& m_workspace;
    MatrixModel& m_model;
    PluginHeader* m_plugins;
    NodeHeader* m_nodes;
    QWidget* m_requests;
    QToolButton* m_nameSorter;
};

} // namespace schedlab
