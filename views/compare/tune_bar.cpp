#include "views/compare/tune_bar.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace schedlab {

TuneBar::TuneBar() : m_figure(new QComboBox), m_progress(new QProgressBar), m_button(new QPushButton) {
    m_figure->setAccessibleName(tr("Figure to tune for"));
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_figure->setMinimumContentsLength(18);
    m_figure->setMaxVisibleItems(20);
    m_progress->setAccessibleName(tr("Progress of tuning"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(theme::scaled(90));
    m_button->setObjectName("tune");
    m_button->setToolTip(tr("Searches the scoring settings of a stock kube-scheduler for the config that is best at "
                            "this figure, starting from the open config."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_button, m_figure})
        layout->addWidget(widget);

    m_progressTimer.setInterval(150);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_progress->setValue(*m_percent); });
    connect(m_figure, &QComboBox::activated, this, [this] { m_isUsersPick = true; });
    connect(m_button, &QPushButton::clicked, this, [this] { m_job.isBusy() ? cancel() : emit startAsked(); });
    connect(&m_job, &JobSlot::busyChanged, this, &TuneBar::showWhetherBusy);
    offer({metricInfos.begin(), metricInfos.end()});
    showWhetherBusy();
}

void TuneBar::offer(const std::vector<MetricInfo>& figures) {
    if (m_job.isBusy())
        return;
    const QVariant picked = m_isUsersPick ? m_figure->currentData() : QVariant();
    m_figure->clear();
    for (const MetricInfo& info : figures) {
        m_figure->addItem(qs(info.title), static_cast<int>(info.metric));
        m_figure->setItemData(m_figure->count() - 1, qs(info.meaning), Qt::ToolTipRole);
    }
    for (const QVariant& wanted :
         {QVariant(static_cast<int>(Metric::PodsPending)), QVariant(static_cast<int>(Metric::WaitMean)), picked})
        if (const int index = m_figure->findData(wanted); index >= 0)
            m_figure->setCurrentIndex(index);
}

void TuneBar::start(const RunPtr& run, bool afresh) {
    m_percent = std::make_shared<std::atomic<int>>(0);
    m_progress->setValue(0);
    const TuneOptions options{static_cast<Metric>(m_figure->currentData().toInt()), afresh};
    m_job.start(
        [run, options, percent = m_percent](const std::stop_token& stop) {
            const auto progress = [&](std::size_t done, std::size_t left) {
                *percent = static_cast<int>(100 * done / (done + left));
            };
            return tune(run->inputs, options, {stop, progress});
        },
        [this](std::optional<Tuning> tuning) {
            if (tuning)
                emit finished(*tuning);
            releaseInBackground(std::move(tuning));
        });
}

void TuneBar::cancel() {
    m_job.cancel();
}

void TuneBar::showWhetherBusy() {
    const bool isBusy = m_job.isBusy();
    m_button->setText(isBusy ? tr("Cancel &Tuning") : tr("&Tune for"));
    m_progress->setVisible(isBusy);
    m_figure->setEnabled(!isBusy);
    if (isBusy)
        m_progressTimer.start();
    else
        m_progressTimer.stop();
}

} // namespace schedlab
