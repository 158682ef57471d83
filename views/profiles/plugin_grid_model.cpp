#include "views/profiles/plugin_grid_model.h"

#include "core/config/profile_edits.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

namespace schedlab {

using config::Origin;

PluginGridModel::PluginGridModel(ConfigSession& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session) {
    connect(&session, &ConfigSession::changed, this, &PluginGridModel::refresh);
    refresh();
}

void PluginGridModel::refresh() {
    // The rows stay as long as the catalog does, so that an edit keeps the view's current cell.
    const std::vector<config::PluginInfo>& plugins = m_session.catalog().plugins();
    const bool keepsRows =
        std::ranges::equal(plugins, m_plugins, {}, &config::PluginInfo::name, &config::PluginInfo::name);
    if (!keepsRows)
        beginResetModel();
    m_plugins = plugins;
    for (const ExtensionPoint point : config::configurablePoints)
        m_running[point] = config::pluginsAt(m_session.profile(), point, m_session.catalog());
    if (keepsRows)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

std::optional<PluginGridModel::Cell> PluginGridModel::cellAt(int row, ExtensionPoint point) const {
    const config::PluginInfo& plugin = m_plugins[row];
    if (!plugin.extends(point))
        return std::nullopt;
    const std::vector<config::ResolvedPlugin>& running = m_running.at(point);
    Cell cell{.point = point, .count = static_cast<int>(running.size())};
    if (const auto found = std::ranges::find(running, plugin.name, &config::ResolvedPlugin::name);
        found != running.end()) {
        cell.position = static_cast<int>(found - running.begin());
        cell.origin = found->origin;
        cell.weight = found->weight;
        cell.isRequired = cell.count == 1 && (point == ExtensionPoint::QueueSort || point == ExtensionPoint::Bind);
        return cell;
    }
    const config::Plugins& written = m_session.profile().plugins;
    const auto turnsOff = [&](const config::PluginSet& set) { return set.disables("*") || set.disables(plugin.name); };
    cell.origin = turnsOff(written.at(point))    ? Origin::Point
                  : turnsOff(written.multiPoint) ? Origin::MultiPoint
                                                 : Origin::Default;
    return cell;
}

std::optional<PluginGridModel::Cell> PluginGridModel::cellAt(const QModelIndex& index) const {
    if (!index.isValid() || index.column() < FirstPointColumn)
        return std::nullopt;
    return cellAt(index.row(), config::configurablePoints[index.column() - FirstPointColumn]);
}

QModelIndex PluginGridModel::indexOf(std::string_view plugin, int column) const {
    return index(static_cast<int>(std::ranges::find(m_plugins, plugin, &config::PluginInfo::name) - m_plugins.begin()),
                 column);
}

int PluginGridModel::columnOf(ExtensionPoint point) {
    return FirstPointColumn +
           static_cast<int>(std::ranges::find(config::configurablePoints, point) - config::configurablePoints.begin());
}

Qt::CheckState PluginGridModel::checkState(int row) const {
    const std::vector<ExtensionPoint>& points = m_plugins[row].points;
    const auto running =
        std::ranges::count_if(points, [&](ExtensionPoint point) { return cellAt(row, point)->runs(); });
    return running == 0 ? Qt::Unchecked : running == std::ssize(points) ? Qt::Checked : Qt::PartiallyChecked;
}

QString PluginGridModel::describe(const QModelIndex& index) const {
    if (!index.isValid())
        return tr("Double-click a cell to turn it on or off, or a weight to change it.");
    const QString name = qs(pluginAt(index));
    if (index.column() < FirstPointColumn) {
        const Qt::CheckState state = checkState(index.row());
        return state == Qt::Checked     ? tr("%1 runs at every point that it extends.").arg(name)
               : state == Qt::Unchecked ? tr("%1 is off.").arg(name)
                                        : tr("%1 runs at only some of the points that it extends.").arg(name);
    }
    const ExtensionPoint point = config::configurablePoints[index.column() - FirstPointColumn];
    const std::optional<Cell> cell = cellAt(index);
    if (!cell)
        return tr("%1 does not extend %2.").arg(name, qs(toString(point)));
    const QString why =
        cell->origin == Origin::Default
            ? tr("by default")
            : tr("as plugins.%1 says").arg(cell->origin == Origin::Point ? qs(config::fieldName(point)) : "multiPoint");
    if (!cell->runs())
        return tr("%1 is off at %2, %3.").arg(name, qs(toString(point)), why);
    return tr("%1 is number %2 of %3 at %4%5, %6.%7")
        .arg(name, QString::number(cell->position + 1), QString::number(cell->count), qs(toString(point)),
             cell->weight != 0 ? tr(" with weight %1").arg(cell->weight) : QString(), why,
             cell->isRequired ? tr(" This point cannot be empty.") : QString());
}

bool PluginGridModel::runs(const QModelIndex& index) const {
    if (index.isValid() && index.column() < FirstPointColumn)
        return checkState(index.row()) != Qt::Unchecked;
    return cellAt(index).value_or(Cell{}).runs();
}

bool PluginGridModel::canToggle(const QModelIndex& index) const {
    if (!index.isValid() || !m_session.isValid())
        return false;
    if (index.column() < FirstPointColumn)
        return std::ranges::none_of(m_plugins[index.row()].points,
                                    [&](ExtensionPoint point) { return cellAt(index.row(), point)->isRequired; });
    return cellAt(index) && !cellAt(index)->isRequired;
}

void PluginGridModel::toggle(const QModelIndex& index) {
    if (!canToggle(index))
        return;
    const std::string plugin = pluginAt(index);
    const bool on = !runs(index);
    const QString title = (on ? tr("Turn On %1") : tr("Turn Off %1")).arg(qs(plugin));
    if (const std::optional<Cell> cell = cellAt(index))
        m_session.editProfile(tr("%1 at %2").arg(title, qs(toString(cell->point))),
                              config::withPluginAt(m_session.profile(), plugin, cell->point, on, m_session.catalog()));
    else
        m_session.editProfile(title, config::withPlugin(m_session.profile(), plugin, on, m_session.catalog()));
}

bool PluginGridModel::canMove(const QModelIndex& index, int steps) const {
    const std::optional<Cell> cell = cellAt(index);
    return m_session.isValid() && cell && cell->runs() && cell->position + steps >= 0 &&
           cell->position + steps < cell->count;
}

void PluginGridModel::move(const QModelIndex& index, int steps) {
    if (!canMove(index, steps))
        return;
    const Cell cell = *cellAt(index);
    m_session.editProfile(tr("Move %1 at %2").arg(qs(pluginAt(index)), qs(toString(cell.point))),
                          config::withPosition(m_session.profile(), pluginAt(index), cell.point, cell.position + steps,
                                               m_session.catalog()));
}

int PluginGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_plugins.size());
}

int PluginGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstPointColumn + static_cast<int>(config::configurablePoints.size());
}

QVariant PluginGridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::ToolTipRole)
        return plainToolTip(describe(index));
    if (role == Qt::AccessibleDescriptionRole)
        return describe(index);
    if (index.column() == NameColumn) {
        if (role == Qt::CheckStateRole)
            return checkState(index.row());
        if (role == Qt::ForegroundRole && !runs(index))
            return theme::colors().faintText;
        return role == Qt::DisplayRole ? qs(pluginAt(index)) : QVariant();
    }
    const bool isWeight = index.column() == WeightColumn;
    const std::optional<Cell> cell = isWeight ? cellAt(index.row(), ExtensionPoint::Score) : cellAt(index);
    if (!cell || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    if (isWeight)
        return cell->runs() ? cell->weight : QVariant();
    return cell->runs() ? QVariant(cell->position + 1) : tr("off");
}

QVariant PluginGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignBottom | (section == NameColumn ? Qt::AlignLeft : Qt::AlignHCenter));
    if (role != Qt::DisplayRole)
        return {};
    if (section < FirstPointColumn)
        return section == NameColumn ? tr("Plugin") : tr("Weight");
    // One word a line keeps the twelve columns narrow.
    QString name = qs(toString(config::configurablePoints[section - FirstPointColumn]));
    for (qsizetype letter = name.size() - 1; letter > 0; --letter)
        if (name[letter].isUpper())
            name.insert(letter, '\n');
    return name;
}

Qt::ItemFlags PluginGridModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.column() == NameColumn && canToggle(index))
        flags |= Qt::ItemIsUserCheckable;
    if (index.column() == WeightColumn && m_session.isValid() && index.data().isValid())
        flags |= Qt::ItemIsEditable;
    return flags;
}

bool PluginGridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid())
        return false;
    const std::string plugin = pluginAt(index);
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        const bool on = value.toInt() != Qt::Unchecked;
        return m_session.editProfile((on ? tr("Turn On %1") : tr("Turn Off %1")).arg(qs(plugin)),
                                     config::withPlugin(m_session.profile(), plugin, on, m_session.catalog()));
    }
    return role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) && value.toInt() != 0 &&
           m_session.editProfile(tr("Reweight %1").arg(qs(plugin)),
                                 config::withWeight(m_session.profile(), plugin, value.toInt(), m_session.catalog()));
}

} // namespace schedlab
