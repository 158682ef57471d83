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
    /// What the columns need with their names upright.
    int leastWidth() const;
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

} // namespace schedlab
