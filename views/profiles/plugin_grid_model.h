#pragma once

#include "views/profiles/config_session.h"

#include <QAbstractTableModel>

namespace schedlab {

/// Plugins by extension points for the profile in view: what runs, in what order, at what weight, and why.
class PluginGridModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, WeightColumn, FirstPointColumn };

    /// One plugin at one point that it extends.
    struct Cell {
        ExtensionPoint point = ExtensionPoint::Filter;
        /// From 0; -1 when it does not run there.
        int position = -1;
        /// How many plugins run there.
        int count = 0;
        /// The part of the profile that turns it on, or off.
        config::Origin origin = config::Origin::Default;
        int weight = 0;
        /// It is the only plugin at a point that must have one.
        bool isRequired = false;

        bool runs() const { return position >= 0; }
    };

    PluginGridModel(ConfigSession& session, QObject* parent);

    /// Nothing in the first two columns, and where the plugin does not extend the point.
    std::optional<Cell> cellAt(const QModelIndex& index) const;
    /// Invalid if there is no such plugin.
    QModelIndex indexOf(std::string_view plugin, int column = NameColumn) const;
    static int columnOf(ExtensionPoint point);
    const std::string& pluginAt(const QModelIndex& index) const { return m_plugins[index.row()].name; }
    /// A sentence on what the cell, or for the first columns the plugin, does.
    QString describe(const QModelIndex& index) const;

    /// Whether it runs at that point, or for the first columns at any.
    bool runs(const QModelIndex& index) const;
    bool canToggle(const QModelIndex& index) const;
    void toggle(const QModelIndex& index);
    bool canMove(const QModelIndex& index, int steps) const;
    void move(const QModelIndex& index, int steps);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();
    std::optional<Cell> cellAt(int row, ExtensionPoint point) const;
    Qt::CheckState checkState(int row) const;

    ConfigSession& m_session;
    std::vector<config::PluginInfo> m_plugins;
    std::map<ExtensionPoint, std::vector<config::ResolvedPlugin>> m_running;
};

} // namespace schedlab
