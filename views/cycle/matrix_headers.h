#pragma once

#include <QHeaderView>

namespace schedlab {

class MatrixModel;

/// Plugin names, wrapped between their words, under the captions "Filter verdicts" and "Scores".
class PluginHeader final : public QHeaderView {
    Q_OBJECT
public:
    explicit PluginHeader(const MatrixModel& model);

    /// Shares out this width among the columns, and turns names upright when they would not fit otherwise.
    void fitInto(int width);
    QSize sizeHint() const override { return {0, m_height}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Title {
        QStringList lines;
        int width = 0;
        bool isUpright = false;
    };
    Title levelTitle(int section, int width) const;
    QString suffix(int section) const;

    const MatrixModel& m_model;
    std::vector<Title> m_titles;
    int m_height = 0;
};

/// Node names, which stay in view however far the table is scrolled, with the winner's star and the zone.
class NodeHeader final : public QHeaderView {
    Q_OBJECT
public:
    explicit NodeHeader(const MatrixModel& model);

    void fitInto(int widest);
    void setSelectedRow(int row);
    QSize sizeHint() const override { return {m_width, 0}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    const MatrixModel& m_model;
    int m_width = 0;
    int m_selectedRow = -1;
    bool m_showsZones = false;
};

} // namespace schedlab
