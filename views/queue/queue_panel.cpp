#include "views/queue/queue_panel.h"

#include "core/questions/history/moment.h"
#include "core/questions/history/time_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace schedlab {

void QueueModel::setQueue(std::vector<QueuedPod> pods, CreationTimes createdAt) {
    beginResetModel();
    m_createdAt = std::move(createdAt);
    releaseInBackground(std::exchange(m_pods, std::move(pods)));
    m_sections.clear();
    const std::initializer_list<std::pair<PodStage, QString>> stages{
        {PodStage::Binding, tr("Binding")}, {PodStage::Active, tr("Active")},
        {PodStage::Backoff, tr("Backoff")}, {PodStage::Unschedulable, tr("Unschedulable")},
        {PodStage::Gated, tr("Gated")},     {PodStage::Ignored, tr("No scheduler")}};
    int row = 0;
    for (const auto& [stage, title] : stages) {
        const auto isInStage = [wanted = stage](const QueuedPod& pod) { return pod.record.stage == wanted; };
        const auto first = std::ranges::find_if(m_pods, isInStage);
        const auto count = static_cast<int>(std::partition_point(first, m_pods.end(), isInStage) - first);
        // The scheduler's own four queues always show, so that people learn them.
        if (count == 0 && (stage == PodStage::Binding || stage == PodStage::Ignored))
            continue;
        m_sections.push_back({title, row, static_cast<int>(first - m_pods.begin()), count});
        row += count + 1;
    }
    endResetModel();
}

void QueueModel::setTime(Duration time) {
    if (std::exchange(m_time, time) != time && rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {TrailingRole});
}

QString QueueModel::trailingText(const QueuedPod& queued) const {
    const PodInfo& pod = *queued.record.info;
    if (queued.record.stage == PodStage::Backoff)
        return tr("%1 left").arg(qs(durationText(std::max(queued.record.backoffUntil - m_time, Duration::zero()))));
    const Duration waited = m_time - (pod.index < std::ssize(*m_createdAt) ? (*m_createdAt)[pod.index] : Duration());
    if (waited > Duration::zero())
        return tr("waits %1").arg(qs(durationText(waited)));
    return queued.waitsFor.empty() && pod.priority != 0 ? tr("priority %1").arg(pod.priority) : QString();
}

void QueueModel::clear() {
    beginResetModel();
    m_sections.clear();
    releaseInBackground(std::exchange(m_pods, {}));
    endResetModel();
}

const QueueModel::Section& QueueModel::sectionAt(int row) const {
    return *std::prev(std::ranges::upper_bound(m_sections, row, {}, &Section::headingRow));
}

const QueuedPod* QueueModel::podAt(int row) const {
    const Section& section = sectionAt(row);
    return row == section.headingRow ? nullptr : &m_pods[section.firstPod + row - section.headingRow - 1];
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || m_sections.empty() ? 0 : m_sections.back().headingRow + m_sections.back().pods + 1;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const QueuedPod* queued = podAt(index.row());
    if (role == IsHeadingRole)
        return queued == nullptr;
    if (!queued) {
        const Section& section = sectionAt(index.row());
        return role == Qt::DisplayRole ? section.title + " · " + numberText(section.pods) : QVariant();
    }
    const PodInfo& pod = *queued->record.info;
    switch (role) {
    case Qt::DisplayRole:
        return qs(pod.pod->meta.name);
    case TrailingRole:
        return trailingText(*queued);
    case SubtitleRole:
    case Qt::AccessibleDescriptionRole:
        return qs(queued->waitsFor);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1, priority %2\n%3")
                                .arg(qs(pod.pod->meta.key()), QString::number(pod.priority), qs(queued->waitsFor))
                                .trimmed());
    default:
        return {};
    }
}

Qt::ItemFlags QueueModel::flags(const QModelIndex& index) const {
    return index.isValid() && podAt(index.row()) ? QAbstractListModel::flags(index) : Qt::NoItemFlags;
}

QueuePanel::QueuePanel(Workspace& workspace)
    : m_workspace(workspace), m_model(new QueueModel(this)), m_list(new EntryList(m_model)) {
    m_list->setObjectName("queue");
    m_list->setAccessibleName(tr("Scheduling queue"));
    m_list->setPlaceholder(tr("Pods that wait for a node are listed here."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);

    connect(&workspace, &Workspace::runChanged, this, [this] {
        m_changes.reset();
        m_createdAt.reset();
    });
    // Queued, so that what the user is looking at gets to the Inspector first.
    connect(&workspace.cursor(), &Cursor::moved, this, &QueuePanel::refresh, Qt::QueuedConnection);
    connect(m_list, &EntryList::rowPicked, this, [this](int row) {
        const QueuedPod* queued = m_model->podAt(row);
        if (queued && m_workspace.cursor().moment())
            m_workspace.highlightPod(queued->record.info->pod->ref());
        else if (queued)
            m_workspace.selectPod(queued->record.info->pod->ref());
    });
    theme::onChange(this, [this] { fitSubtitles(); });
}

void QueuePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void QueuePanel::resizeEvent(QResizeEvent* /*event*/) {
    fitSubtitles();
}

void QueuePanel::refresh() {
    if (!m_workspace.run()) {
        m_model->clear();
        setWindowTitle(tr("Queue"));
        return;
    }
    const std::size_t changes = m_workspace.cursor().changes();
    if (!isVisible())
        return;
    if (std::exchange(m_changes, changes) == changes) {
        if (!m_job.isBusy())
            showTime();
        return;
    }
    using Found = std::pair<std::vector<QueuedPod>, QueueModel::CreationTimes>;
    m_workspace.inspection().ask(
        m_job,
        [changes, known = m_createdAt](Inspector& inspector) {
            return Found(inspector.queueAt(changes),
                         known ? known : std::make_shared<const std::vector<Duration>>(creationTimes(inspector.run())));
        },
        [this](Found found) {
            m_createdAt = found.second;
            m_model->setQueue(std::move(found.first), m_createdAt);
            showTime();
            fitSubtitles();
        });
}

void QueuePanel::showTime() {
    const Duration time = m_workspace.cursor().time();
    setWindowTitle(tr("Queue at %1").arg(qs(durationText(time))));
    m_model->setTime(time);
}

void QueuePanel::fitSubtitles() {
    // Rows further down keep their subtitle beside the name, so that a long queue costs nothing here.
    constexpr int mostTallRows = 200;
    for (int row = 0; row < std::min(m_model->rowCount(), mostTallRows); ++row) {
        // Heights outlast a reset of the model, so the plain rows are set too.
        const QueuedPod* queued = m_model->podAt(row);
        const bool isTall = queued && !queued->waitsFor.empty();
        m_list->setRowHeight(row, isTall ? m_list->heightWithSubtitle(qs(queued->waitsFor))
                                         : m_list->verticalHeader()->defaultSectionSize());
    }
}

} // namespace schedlab
