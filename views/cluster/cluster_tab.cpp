#include "views/cluster/cluster_tab.h"

#include "views/cluster/map_page.h"
#include "views/cluster/node_map.h"
#include "views/cluster/object_pane.h"
#include "views/cluster/object_table.h"
#include "views/cluster/pools_page.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace schedlab {
namespace {

enum Moment { AtCursor, AtEnd };

/// The map and the pools come first, and then the tables in their order.
int pageOf(ClusterTable table) {
    return static_cast<int>(table) + 2;
}

} // namespace

ClusterTab::ClusterTab(Workspace& workspace)
    : m_workspace(workspace),
      m_pageBar(new QTabBar),
      m_search(makeSearchBox("clusterSearch", tr("Search"), [this] { setFocus(); })),
      m_moment(new QComboBox),
      m_pages(new QStackedWidget),
      m_mapPage(new MapPage),
      m_poolsPage(new PoolsPage(workspace)),
      m_pane(new ObjectPane(workspace)),
      m_splitter(new QSplitter),
      m_objectViews{&m_mapPage->map(), m_mapPage->pendingList()},
      m_severalBar(new QWidget),
      m_severalCount(new QLabel),
      m_progress(makeLabel("clusterProgress", "caption")) {
    m_pageBar->addTab(tr("Map"));
    m_pages->addWidget(m_mapPage);
    m_pageBar->addTab(tr("Pools"));
    m_pages->addWidget(m_poolsPage);
    addTable(ClusterTable::Nodes, tr("Nodes"), tr("There are no nodes. Add a pool of them on the Pools page."));
    addTable(ClusterTable::Pods, tr("Pods"), tr("There are no pods. Add one with the Add button."));
    addTable(ClusterTable::Workloads, tr("Workloads"),
             tr("There are no Deployments, Jobs or the like. Add one with the Add button."));
    addTable(ClusterTable::Storage, tr("Storage"),
             tr("There are no volumes, claims or classes. Add one with the Add button."));
    addTable(ClusterTable::Others, tr("Other"),
             tr("Priority classes, disruption budgets and devices are listed here."));
    m_pages->setMinimumWidth(180);
    m_splitter->addWidget(m_pages);
    m_splitter->addWidget(m_pane);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({1, theme::scaled(340)});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(makeHeader());
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_progress, 1);
    m_progress->setAlignment(Qt::AlignCenter);
    m_progress->hide();
    m_severalCount->setObjectName("severalCount");
    auto* bar = new QHBoxLayout(m_severalBar);
    bar->setContentsMargins(8, 0, 8, 4);
    bar->addWidget(m_severalCount, 1);
    layout->addWidget(m_severalBar);
    m_severalBar->hide();
    setFocusProxy(m_mapPage);
    followPagesAndWorkspace();
}

void ClusterTab::followPagesAndWorkspace() {
    connect(m_poolsPage, &PoolsPage::nodesRequested, this, [this](Symbol pool) {
        m_search->setText("pool=" + qs(pool));
        m_pageBar->setCurrentIndex(pageOf(ClusterTable::Nodes));
    });
    connect(m_mapPage, &MapPage::picked, this, &ClusterTab::pick);
    connect(&m_mapPage->map(), &NodeMap::podsRequested, this, [this](Symbol node) {
        m_search->setText("node=" + qs(node));
        m_pageBar->setCurrentIndex(pageOf(ClusterTable::Pods));
    });
    connect(m_pane, &ObjectPane::changed, this, &ClusterTab::markSelection);
    connect(&m_workspace, &Workspace::selectionChanged, this, &ClusterTab::markSelection);
    connect(&m_workspace, &Workspace::runChanged, this, [this] {
        if (!m_workspace.run())
            m_search->clear();
        fetchState();
    });
    connect(&m_workspace, &Workspace::activityChanged, this, &ClusterTab::showProgress);
    connect(&m_workspace, &Workspace::hidesFutureChanged, this, &ClusterTab::fetchState);
    connect(&m_workspace.cursor(), &Cursor::moved, this, &ClusterTab::fetchState);
    connect(&m_workspace, &Workspace::problemsChanged, this, [this] {
        if (!m_state)
            showState();
    });
}

QLayout* ClusterTab::makeHeader() {
    m_pageBar->setObjectName("clusterPages");
    m_pageBar->setAccessibleName(tr("Views of the cluster"));
    m_pageBar->setDrawBase(false);
    m_pageBar->setExpanding(false);
    m_search->setToolTip(tr("Finds names, labels as key=value, and what the columns say (Ctrl+F)"));
    m_search->setMaximumWidth(theme::scaled(260));
    m_moment->setObjectName("moment");
    m_moment->setAccessibleName(tr("The moment that is shown"));
    m_moment->addItems({tr("At the cursor"), tr("At the end")});
    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 2, 8, 0);
    header->addWidget(m_pageBar);
    header->addStretch(1);
    header->addWidget(m_search, 100);
    header->addWidget(m_moment);
    connect(m_pageBar, &QTabBar::currentChanged, this, [this](int page) {
        m_pages->setCurrentIndex(page);
        setFocusProxy(m_pages->currentWidget());
        if (m_pages->currentWidget() == m_poolsPage) {
            m_poolsPage->mark(shownPool());
            m_pane->dismiss();
            if (m_search->text().startsWith("pool="))
                m_search->clear();
        }
        showSeveral();
        showState();
    });
    connect(m_search, &QLineEdit::textChanged, this, &ClusterTab::showState);
    connect(m_moment, &QComboBox::activated, this, &ClusterTab::fetchState);
    return header;
}

void ClusterTab::addTable(ClusterTable table, const QString& title, const QString& placeholder) {
    auto* view = new ObjectTable(table, placeholder);
    view->setObjectName(title.toLower() + "Table");
    view->setAccessibleName(title);
    m_pageBar->addTab(title);
    m_pages->addWidget(view);
    connect(view, &ObjectTable::picked, this, &ClusterTab::pick);
    connect(view, &ObjectTable::severalChanged, this, &ClusterTab::showSeveral);
    m_objectViews << view;
}

std::vector<ObjectRef> ClusterTab::several() const {
    const auto* table = qobject_cast<ObjectTable*>(m_pages->currentWidget());
    return table && isVisible() ? table->several() : std::vector<ObjectRef>();
}

void ClusterTab::addSeveralButton(QAction* action, const QString& label) {
    auto* button = new QPushButton(label);
    m_severalBar->layout()->addWidget(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    button->setVisible(action->isEnabled());
}

void ClusterTab::showSeveral() {
    const std::size_t count = several().size();
    if (count > 0)
        m_pane->dismiss();
    m_severalCount->setText(tr("%1 are selected.").arg(countText(count, "object")));
    m_severalBar->setVisible(count > 0);
    emit targetsChanged();
}

Symbol ClusterTab::shownPool() const {
    if (!m_state || !m_picked || m_picked->kind != Kind::Node)
        return {};
    const auto found =
        std::ranges::find(m_state->nodes, *m_picked, [](const ClusterEntry& node) { return node.object->ref(); });
    return found == m_state->nodes.end() ? Symbol() : found->pool;
}

void ClusterTab::revealPool(Symbol pool) {
    m_search->clear();
    m_pageBar->setCurrentIndex(m_pages->indexOf(m_poolsPage));
    m_poolsPage->mark(pool);
}

void ClusterTab::pick(const ObjectRef& object) {
    m_picked = object;
    m_pane->showObject(object);
    if (object.kind == Kind::Node)
        m_workspace.selectNode(object.name);
    else if (object.kind == Kind::Pod)
        m_workspace.selectPod(object);
}

void ClusterTab::reveal(const ObjectRef& object) {
    const ClusterTable table = tableOf(object.kind);
    const bool isOnMap =
        table == ClusterTable::Nodes || table == ClusterTable::Pods || table == ClusterTable::Workloads;
    m_search->clear();
    // The cursor is at one pod, and the others of a workload may come after it.
    if (table == ClusterTable::Workloads) {
        m_moment->setCurrentIndex(AtEnd);
        fetchState();
    }
    if (m_pageBar->currentIndex() != 0 || !isOnMap)
        m_pageBar->setCurrentIndex(pageOf(table));
    m_picked = object;
    m_pane->showObject(object);
    if (object.kind == Kind::Node)
        m_workspace.selectNode(object.name);
}

void ClusterTab::fetchState() {
    if (!isVisible())
        return;
    describeMoment();
    const RunPtr& run = m_workspace.run();
    const std::size_t changes =
        run && m_moment->currentIndex() == AtEnd ? run->changes.size() : m_workspace.cursor().changes();
    if (std::exchange(m_asked, {run, changes}) == std::pair(run, changes) && run)
        return;
    const auto take = [this](ClusterStatePtr state) {
        releaseInBackground(std::exchange(m_state, std::move(state)));
        showState();
    };
    m_workspace.inspection().ask(
        m_job, [run, changes](Inspector& inspector) { return captureCluster(run, inspector.clusterAt(changes)); },
        take);
    if (!run)
        take(nullptr);
}

void ClusterTab::describeMoment() {
    m_moment->setEnabled(!m_workspace.hidesFuture());
    if (m_workspace.hidesFuture())
        m_moment->setCurrentIndex(AtCursor);
    const Position& position = m_workspace.position();
    m_moment->setToolTip(
        position ? tr("The cursor is in cycle %1 of %2")
                       .arg(numberText(position.detail->index + 1), numberText(m_workspace.run()->cycles.size()))
                 : QString());
}

// Until the first run is there, the pages would say that the cluster is empty.
void ClusterTab::showProgress() {
    const QString& activity = m_workspace.activity().text;
    const bool isWaiting = !m_workspace.run() && !activity.isEmpty() && !m_workspace.documents().undoStack().canUndo();
    m_progress->setText(activity);
    m_progress->setVisible(isWaiting);
    m_splitter->setVisible(!isWaiting);
}

void ClusterTab::showState() {
    if (auto* table = qobject_cast<ObjectTable*>(m_pages->currentWidget()))
        table->showState(m_state, m_search->text());
    else if (m_pages->currentWidget() == m_poolsPage)
        m_poolsPage->showState(m_state, m_search->text());
    else
        m_mapPage->showState(
            m_state, m_search->text(),
            !m_state && hasErrors(m_workspace.problems())
                ? tr("The input has errors. Click one under Problems to fix it.")
                : tr("There are no nodes yet. Describe a cluster with Add Pool on the Pools page, or paste YAML."));
    markSelection();
}

void ClusterTab::markSelection() {
    const std::optional<ObjectRef> shown = m_pane->object();
    // The pane follows a change of name.
    if (m_pane->isHidden() || m_pane->showsScenario() || (shown && m_picked && shown->kind == m_picked->kind))
        m_picked = shown;
    const std::optional<ObjectRef> marked = m_picked ? m_picked : shown;
    if (auto* table = qobject_cast<ObjectTable*>(m_pages->currentWidget()))
        table->mark(marked);
    else
        m_mapPage->mark(marked && marked->kind == Kind::Node ? marked->name : m_workspace.selection().node,
                        marked && marked->kind == Kind::Pod ? marked : m_workspace.selection().pod);
    emit targetsChanged();
}

bool ClusterTab::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        fetchState();
        emit visibilityChanged();
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Find))
        return QWidget::event(event);
    event->accept();
    m_search->setFocus();
    m_search->selectAll();
    return true;
}

} // namespace schedlab
