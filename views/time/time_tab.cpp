#include "views/time/time_tab.h"

#include "core/text/go_duration.h"
#include "views/shell/shell.h"
#include "views/time/time_view.h"
#include "views/widgets/common.h"
#include "views/workspace/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>

namespace schedlab {
namespace {

/// As the list offers them.
enum class LaneOrder { ByArrival, WaitedOnly, LongestWaitFirst };

std::vector<std::size_t> chooseLanes(const TimeData& data, const std::string& text, LaneOrder order) {
    const std::vector<PodLife>& lives = data.history.lives;
    const auto waitOf = [&](std::size_t index) {
        // One that is still pending has waited longer than any that got a node at the end.
        return lives[index].waitedUntil(data.history.end() + Duration(1)) - lives[index].createdAt;
    };
    const auto matches = [&](const PodLife& life) {
        return text.empty() || life.pod->pod->meta.key().find(text) != std::string::npos ||
               data.run->nodeName(life.node).str().find(text) != std::string::npos;
    };
    std::vector<std::size_t> lanes;
    for (std::size_t index = 0; index < lives.size(); ++index)
        if (matches(lives[index]) && (order != LaneOrder::WaitedOnly || waitOf(index) > Duration::zero()))
            lanes.push_back(index);
    if (order == LaneOrder::LongestWaitFirst)
        std::ranges::stable_sort(lanes, std::greater(), waitOf);
    return lanes;
}

void askForATime(Shell& shell) {
    QString text = QInputDialog::getText(&shell, TimeTab::tr("Go to a Time"),
                                         TimeTab::tr("The time since the run began, such as 90s or 7h12m:"));
    if (text.remove(' ').replace("min", "m").isEmpty())
        return;
    if (const auto time = config::parseGoDuration((text.back().isDigit() ? text + 's' : text).toStdString()))
        shell.workspace().cursor().goToTime(std::chrono::round<Duration>(*time));
    else
        showStatus(shell, TimeTab::tr("That is not a time. Write it as 90s, 45m or 7h12m."));
}

} // namespace

TimeTab::TimeTab(Shell& shell)
    : m_workspace(shell.workspace()),
      m_view(new TimeView(m_workspace)),
      m_search(makeSearchBox("timeSearch", tr("Only these pods or nodes"), [this] { m_view->setFocus(); })),
      m_order(new QComboBox),
      m_series(new QComboBox) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(&m_workspace, &Workspace::runChanged, this, &TimeTab::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &TimeTab::refresh);
    connect(m_order, &QComboBox::currentIndexChanged, this, &TimeTab::refresh);
    connect(m_series, &QComboBox::activated, this, [this] {
        m_isSeriesPicked = true;
        m_view->setSeries(allTimeSeries()[m_series->currentData().toInt()]);
    });
    connect(&m_workspace, &Workspace::hidesFutureChanged, this, [this] {
        m_order->setEnabled(!m_workspace.hidesFuture());
        if (m_workspace.hidesFuture())
            m_order->setCurrentIndex(static_cast<int>(LaneOrder::ByArrival));
    });
    connect(m_view, &TimeView::attemptOpened, &shell, [&shell] {
        shell.showTab(tr("Cycle"));
        shell.focusCurrentTab();
    });
}

QLayout* TimeTab::makeBar() {
    m_order->setAccessibleName(tr("Pods to show"));
    m_order->addItems({tr("All pods, by arrival"), tr("Pods that waited"), tr("Longest wait first")});
    m_series->setAccessibleName(tr("Second chart"));
    for (QComboBox* list : {m_order, m_series}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        list->setMinimumWidth(1);
    }
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_order, m_series})
        bar->addWidget(widget);
    for (const auto& [text, name, factor] :
         {std::tuple(QString("\u2212"), tr("Zoom out"), 0.5), std::tuple(QString("+"), tr("Zoom in"), 2.0),
          std::tuple(tr("Fit"), tr("Show the whole run"), 0.0)}) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QPushButton::clicked, m_view, [this, by = factor] { m_view->zoom(by); });
        bar->addWidget(button);
    }
    return bar;
}

void TimeTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TimeTab::refresh() {
    const RunPtr run = m_workspace.run();
    if (!run) {
        m_job.cancel();
        m_data = nullptr;
        m_view->setPlaceholder(tr("Open a workload or a job trace to see its pods wait and run over time."));
        m_view->setLanes(nullptr, {});
    }
    if (!run || !isVisible())
        return;
    m_job.start(
        [run, known = m_data, text = m_search->text().trimmed().toLower().toStdString(),
         order = static_cast<LaneOrder>(m_order->currentIndex())](const std::stop_token&) {
            const TimeDataPtr data = known && known->run == run ? known : TimeData::of(run);
            return std::pair(data, chooseLanes(*data, text, order));
        },
        [this](std::pair<TimeDataPtr, std::vector<std::size_t>> result) {
            m_data = result.first;
            m_view->setPlaceholder(m_data->history.lives.empty()
                                       ? tr("No pod waits for a node in this run. Each that does gets a lane here.")
                                       : tr("No pod matches."));
            m_view->setLanes(m_data, std::move(result.second));
            offerSeries();
        });
}

void TimeTab::offerSeries() {
    const QVariant picked = m_isSeriesPicked ? m_series->currentData() : QVariant();
    const std::vector<TimeSeries>& series = allTimeSeries();
    m_series->clear();
    for (int index = 1; index < std::ssize(series); ++index)
        if (!series[index].isAboutGpus || m_data->history.largestNode.gpus > 0)
            m_series->addItem(series[index].title, index);
    m_series->setCurrentIndex(std::max(m_series->findData(picked), 0));
    m_view->setSeries(series[m_series->currentData().toInt()]);
}

void installTimeTab(Shell& shell) {
    shell.addTab(new TimeTab(shell), TimeTab::tr("Time"));
    QAction* goTo = shell.addCommand(MenuGroup::RunForward, TimeTab::tr("Go to a Time\u2026"), {},
                                     [&shell] { askForATime(shell); });
    goTo->setEnabled(false);
    QObject::connect(&shell.workspace(), &Workspace::runChanged, goTo,
                     [goTo, &shell] { goTo->setEnabled(shell.workspace().run() != nullptr); });
}

} // namespace schedlab
