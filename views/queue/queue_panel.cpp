#include "views/queue/queue_panel.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace schedlab {

void QueueModel::setQueue(std::vector<QueuedPod> pods) {
    beginResetModel();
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
        return queued->waitsFor.empty() && pod.priority != 0 ? tr("priority %1").arg(pod.priority) : QString();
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

    connect(&workspace, &Workspace::runChanged, this, [this] { m_changes.reset(); });
    // Queued, so that what the user is looking at gets to the Inspector first.
    connect(&workspace.cursor(), &Cursor::moved, this, &QueuePanel::refresh, Qt::QueuedConnection);
    connect(m_list, &EntryList::rowPicked, this, [this](int row) {
        if (const QueuedPod* queued = m_model->podAt(row))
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
    if (!isVisible() || std::exchange(m_changes, changes) == changes)
        return;
    m_workspace.inspection().ask(
        m_job, [changes](Inspector& inspector) { return inspector.queueAt(changes); },
        [this, time = m_workspace.cursor().time()](std::vector<QueuedPod> pods) {
            setWindowTitle(tr("Queue at %1").arg(clockText(time)));
            m_model->setQueue(std::move(pods));
            fitSubtitles();
        });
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
