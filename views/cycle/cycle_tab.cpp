#include "views/cycle/cycle_tab.h"

#include "views/cycle/heatmap.h"
#include "views/cycle/matrix_view.h"
#include "views/cycle/point_strip.h"
#include "views/cycle/preemption_view.h"
#include "views/cycle/score_bars.h"
#include "views/cycle/timeline.h"
#include "views/player/player.h"
#include "views/queue/cycle_list.h"
#include "views/queue/queue_panel.h"
#include "views/shell/shell.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace schedlab {
namespace {

QToolButton* segmentFor(QAction* action, const QString& label) {
    action->setCheckable(true);
    action->setIconText(label);
    auto* button = new QToolButton;
    button->setObjectName(label);
    button->setProperty("role", "segment");
    button->setDefaultAction(action);
    return button;
}

/// Offers the first few other nodes of a tie as links.
QString tieHtml(const Position& position) {
    if (!position || !position.isDecided() || position.cycle().tiedNodes < 2)
        return {};
    QStringList links;
    for (const NodeDetail& node : position.detail->nodes)
        if (node.isBest && node.index != position.cycle().node && links.size() < 3)
            links << QString("<a href='%1'>").arg(node.index) + escaped(withoutDomains(qs(node.node->meta.name))) +
                         "</a>";
    const bool hasMore = position.cycle().tiedNodes > links.size() + 1;
    return CycleTab::tr("☆ <b>%1 tie.</b> A real scheduler picks one at random. Settle it for %2%3.")
        .arg(countText(position.cycle().tiedNodes, "node"), links.join(hasMore ? ", " : CycleTab::tr(" or ")),
             hasMore ? CycleTab::tr(", or right-click another") : QString());
}

} // namespace

CycleTab::CycleTab(Shell& shell)
    : m_workspace(shell.workspace()),
      m_model(new MatrixModel(m_workspace, this)),
      m_matrix(new MatrixView(m_workspace, *m_model)),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_notice(makeLabel("cycleNotice", "banner")) {
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins(10, 6, 10, 0);
    column->setSpacing(2);
    column->addWidget(new PointStrip(m_workspace));
    column->addLayout(makeControls(shell));
    column->addWidget(m_matrix, 1);
    m_tie = makeLabel("tie", "caption", Qt::RichText);
    m_tie->setContentsMargins(0, 0, 0, 3);
    m_tie->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    column->addWidget(m_tie);
    m_splitter->addWidget(upper);
    m_splitter->addWidget(makePlots());
    m_splitter->setCollapsible(0, false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notice);
    layout->addWidget(m_splitter, 1);
    setFocusProxy(m_matrix);

    connect(m_tie, &QLabel::linkActivated, this, [this](const QString& node) {
        m_workspace.documents().preferNode(m_workspace.position().cycle().podObject().meta.key(),
                                           m_workspace.run()->nodeName(node.toInt()).str());
    });
    connect(m_plots, &QTabWidget::tabBarClicked, this, [this](int tab) {
        m_arePlotsWanted = !m_arePlotsWanted || tab != m_plots->currentIndex();
        shareHeight();
    });
    connect(m_plots, &QTabWidget::currentChanged, this, &CycleTab::shareHeight);
    connect(m_barsOrPreemption, &QStackedWidget::currentChanged, this, &CycleTab::shareHeight);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_isSplitByUser = true; });
    connect(&m_workspace, &Workspace::selectionChanged, this, &CycleTab::followSelection);
    connect(&m_workspace, &Workspace::secondLookChanged, this, &CycleTab::followSelection);
    followSelection();
    connect(&m_workspace.cursor(), &Cursor::moved, this, &CycleTab::followCursor);
    connect(&m_workspace, &Workspace::runChanged, this, &CycleTab::shareHeight, Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::runChanged, this, [this] {
        if (!m_workspace.run())
            m_search->clear();
    });
    theme::onChange(this, [this] {
        m_search->setMaximumWidth(theme::scaled(230));
        m_tie->clear();
        followCursor();
        QMetaObject::invokeMethod(this, &CycleTab::shareHeight, Qt::QueuedConnection);
    });
}

QLayout* CycleTab::makeControls(Shell& shell) {
    const auto change = [this](auto MatrixOptions::* field, auto value) {
        MatrixOptions options = m_model->options();
        options.*field = std::move(value);
        m_model->setOptions(options);
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    m_search = makeSearchBox("nodeSearch", tr("Find nodes by name or label"), [this] { m_matrix->pickFirstNode(); });
    connect(m_search, &QLineEdit::textChanged, this,
            [change](const QString& text) { change(&MatrixOptions::search, text); });
    shell.addCommand(MenuGroup::ViewGoTo, tr("Find &Nodes"), QKeySequence("Ctrl+L"), [this, &shell] {
        shell.showTab(this);
        m_search->setFocus();
        m_search->selectAll();
    });
    row->addWidget(m_search, 3);
    row->addSpacing(10);

    auto* modes = new QActionGroup(this);
    for (const auto& [mode, name] :
         {std::pair(ScoreMode::Raw, tr("Raw")), std::pair(ScoreMode::Normalized, tr("Normalized")),
          std::pair(ScoreMode::Weighted, tr("Weighted"))}) {
        QAction* action = shell.addCommand(MenuGroup::ViewCycle, tr("%1 Scores").arg(name), {},
                                           [change, chosen = mode] { change(&MatrixOptions::mode, chosen); });
        row->addWidget(segmentFor(modes->addAction(action), name));
        action->setChecked(mode == m_model->options().mode);
    }
    row->addSpacing(10);
    QAction* skipped = shell.addCommand(MenuGroup::ViewCycle, tr("Show S&kipped Plugins"), {}, [this, change] {
        change(&MatrixOptions::showSkipped, !m_model->options().showSkipped);
    });
    row->addWidget(segmentFor(skipped, tr("Skipped plugins")));
    row->addStretch(1);

    auto* key = new QLabel(tr("✓ ✕ ○ Key"));
    key->setProperty("role", "caption");
    key->setToolTip(tr("<table cellspacing=3><tr><td align=center>✓<td>Passed<tr><td align=center>✕<td>Failed"
                       "<tr><td align=center>skip<td>The plugin has nothing to do for this pod"
                       "<tr><td align=center>·<td>Not called: an earlier filter had rejected the node"
                       "<tr><td align=center>○<td>Not sampled: the scheduler had found enough nodes"
                       "<tr><td align=center>(✕) (87)<td>Not run by the scheduler; what it would have given"
                       "<tr><td align=center>★ ☆<td>The chosen node, and those tied with it</table>"));
    row->addWidget(key);
    return row;
}

QWidget* CycleTab::makePlots() {
    m_barsOrPreemption = new QStackedWidget;
    m_barsOrPreemption->addWidget(new ScoreBars(m_workspace, *m_model));
    m_barsOrPreemption->addWidget(new PreemptionView(m_workspace));
    m_plots = new QTabWidget;
    m_plots->setObjectName("plots");
    m_plots->setAccessibleName(tr("Plots"));
    m_plots->addTab(m_barsOrPreemption, {});
    for (Plot* plot : std::initializer_list<Plot*>{new Heatmap(m_workspace, *m_model), new Timeline(m_workspace)})
        m_plots->addTab(plot, plot->windowTitle());
    return m_plots;
}

void CycleTab::followCursor() {
    const Position& position = m_workspace.position();
    const bool preempts = PreemptionView::appliesAt(position);
    m_barsOrPreemption->setCurrentIndex(preempts ? 1 : 0);
    m_plots->setTabText(0, preempts ? tr("Preemption") : m_barsOrPreemption->widget(0)->windowTitle());
    m_tie->setText(tieHtml(position));
    m_tie->setVisible(!m_tie->text().isEmpty());
}

// Another pod's cycle must not pass for that of the selected one.
void CycleTab::followSelection() {
    const std::optional<ObjectRef>& pod = m_workspace.selection().pod;
    const Position& position = m_workspace.position();
    const bool lacksCycle = pod && m_workspace.run() && (!position || position.cycle().podObject().ref() != *pod);
    const QString name = pod ? qs(pod->name) : QString();
    if (m_workspace.isSchedulingAgain())
        m_notice->setText(tr("Scheduling %1 again…").arg(name));
    else if (lacksCycle)
        m_notice->setText(tr("%1 has no scheduling cycle. The Why panel says why.").arg(name));
    else
        m_notice->setText(
            tr("%1 is already running. This is how it would be scheduled on the cluster as it is now.").arg(name));
    m_notice->setAlignment(lacksCycle ? Qt::AlignCenter : Qt::AlignLeft);
    m_notice->setProperty("role", lacksCycle ? "" : "banner");
    m_notice->style()->polish(m_notice);
    m_notice->setVisible(lacksCycle || m_workspace.secondLook());
    m_splitter->setVisible(!lacksCycle);
}

void CycleTab::showEvent(QShowEvent* /*event*/) {
    m_workspace.setShowsCycle(true);
}

void CycleTab::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        m_workspace.setShowsCycle(false);
}

// The matrix gets what its rows need, within limits, and the plots get the rest.
void CycleTab::shareHeight() {
    if (m_isSplitByUser)
        return;
    const int total = m_splitter->height();
    const int wanted = m_matrix->y() + m_matrix->wantedHeight() + theme::scaled(24);
    const int least = m_plots->currentIndex() == 0 ? std::min(std::max(theme::scaled(160), total / 4), total * 3 / 10)
                                                   : total * 2 / 5;
    int plots = std::clamp(total - wanted, least, std::max(least, total * 2 / 5));
    // With large text on a small screen, the plots fold down to their tabs until they are asked for.
    const bool isCramped = total < theme::scaled(540) && total - wanted < least && m_plots->currentIndex() == 0;
    m_plots->setMinimumHeight(m_plots->tabBar()->sizeHint().height());
    if (isCramped && !m_arePlotsWanted && m_barsOrPreemption->currentIndex() == 0)
        plots = m_plots->minimumHeight();
    m_splitter->setSizes({total - plots, plots});
}

void CycleTab::resizeEvent(QResizeEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &CycleTab::shareHeight, Qt::QueuedConnection);
}

void installCycleViews(Shell& shell, const Player& player) {
    shell.addTab(new CycleTab(shell), CycleTab::tr("Cycle"));
    QObject::connect(&player, &Player::playingChanged, &shell, [&shell](bool isPlaying) {
        if (isPlaying && shell.currentTabTitle() == CycleTab::tr("Overview"))
            shell.showTab(CycleTab::tr("Cycle"));
    });
    shell.addPanel(new CycleList(shell.workspace(), player), CycleTab::tr("Cycles"), Qt::LeftDockWidgetArea);
    shell.addPanel(new QueuePanel(shell.workspace()), CycleTab::tr("Queue"), Qt::LeftDockWidgetArea);
}

} // namespace schedlab
