#pragma once

#include <QHeaderView>

namespace schedlab {

class MatrixModel;

/// The left of the matrix, which stays in view however far that is scrolled: each node's pool, its name with the
/// winner's star, its zone, and what it has free of the resources that the pod requests.
class NodeHeader final : public QHeaderView {
    Q_OBJECT
public:
    explicit NodeHeader(const MatrixModel& model);

    /// The widget for the corner above it, with the pod's requests over the columns of free amounts.
    QWidget* makeCorner(QWidget* parent) const;
    /// Where room is short, the zones go first, and then the free amounts.
    void fitInto(int widest);
    void setSelectedRow(int row);
    int nameLeft() const;
    QSize sizeHint() const override { return {m_width, 0}; }

signals:
    void foldPressed(int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    class Corner;

    int amountsWidth() const;
    void paintPool(QPainter& painter, const QRect& rect, int row) const;
    void paintAmounts(QPainter& painter, const QRect& rect, int row) const;

    const MatrixModel& m_model;
    int m_width = 0;
    int m_poolWidth = 0;
    int m_selectedRow = -1;
    bool m_showsZones = false;
    bool m_showsAmounts = false;
};

} // namespace schedlab
