#include "tests/views/support/overview_driver.h"

#include "tests/support/source_path.h"
#include "views/overview/pool_map.h"
#include "views/overview/workload_list.h"
#include "views/theme/text.h"

#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

namespace schedlab::testing {
namespace {

using WorkloadRowKind = WorkloadModel::Row::Kind;

const WorkloadModel& workloadsIn(WindowDriver& user) {
    return *qobject_cast<WorkloadModel*>(user.find<QTableView>("workloads").model());
}

int findWorkloadRow(WindowDriver& user, const QString& ns, const QString& name) {
    const WorkloadModel& model = workloadsIn(user);
    for (int index = 0; index < model.rowCount(); ++index) {
        const WorkloadModel::Row& row = model.row(index);
        if (row.workload && qs(row.workload->ref().ns) == ns &&
            (row.kind == WorkloadRowKind::Namespace ? name.isEmpty() : row.text == name))
            return index;
    }
    return -1;
}

} // namespace

void OverviewDriver::openDump(const QString& name) {
    workspace().documents().open({{qs(sourcePath("tests/fleet/dumps/")) + name + ".yaml.gz"}});
    settle();
}

const Estate& OverviewDriver::estate() {
    const EstatePtr& shown = find<PoolMap>("poolMap").estate();
    if (!shown)
        qFatal("The Overview shows no cluster");
    return *shown;
}

QStringList OverviewDriver::troubled() {
    const WorkloadModel& model = workloadsIn(*this);
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        if (model.row(row).kind == WorkloadRowKind::Problem && model.row(row).workload->problem)
            names << model.row(row).text;
    return names;
}

QString OverviewDriver::selectedWorkload() {
    return find<QTableView>("workloads").currentIndex().data().toString();
}

int OverviewDriver::clickWorkload(const QString& ns, const QString& name) {
    auto& list = find<QTableView>("workloads");
    const bool isListed = findWorkloadRow(*this, ns, name) >= 0;
    if (!isListed)
        clickCell(list, findWorkloadRow(*this, ns, {}));
    const int row = findWorkloadRow(*this, ns, name);
    if (row < 0)
        qFatal("The list has no workload %s/%s", qPrintable(ns), qPrintable(name));
    clickCell(list, row);
    return isListed ? 1 : 2;
}

void OverviewDriver::clickNode(int index) {
    auto& map = find<PoolMap>("poolMap");
    const QRect tile = map.poolLayout().tiles.at(index);
    map.verticalScrollBar()->setValue(tile.top());
    QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.inViewport(tile).center());
    settle();
}

void OverviewDriver::search(const QString& text) {
    press(Qt::Key_P, Qt::ControlModifier);
    typeKeys(text);
    press(Qt::Key_Return);
}

QString OverviewDriver::why() {
    return find<QTextBrowser>("why").toPlainText();
}

bool OverviewDriver::whyShows(const QString& text) {
    const auto& view = find<QTextBrowser>("why");
    const QTextCursor found = view.document()->find(text);
    return view.isVisible() && !found.isNull() && view.viewport()->rect().contains(view.cursorRect(found));
}

} // namespace schedlab::testing
