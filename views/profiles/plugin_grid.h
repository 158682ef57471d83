#pragma once

#include "views/profiles/plugin_grid_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace schedlab {

/// The grid of plugins by extension points, with a legend and the controls for its current cell.
class PluginGrid final : public QWidget {
    Q_OBJECT
public:
    explicit PluginGrid(ConfigSession& session);

    void showPlugin(std::string_view plugin);

signals:
    /// The user asks for the form of this plugin's args.
    void argsRequested(const QString& plugin);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void fitColumns();
    void activate(const QModelIndex& index);
    void showCurrent();
    QPushButton* addButton(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run);

    PluginGridModel* m_model;
    QTableView* m_table;
    QLabel* m_sentence;
    QPushButton* m_toggle;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QPushButton* m_args;
};

} // namespace schedlab
