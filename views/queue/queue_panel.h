#pragma once

#include "views/workspace/workspace.h"

#include <QAbstractListModel>
#include <QWidget>

namespace schedlab {

class EntryList;

/// The pods in the scheduler's hands, under a heading for each stage.
class QueueModel final : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    /// By PodIndex, as from creationTimes().
    using CreationTimes = std::shared_ptr<const std::vector<Duration>>;

    /// `pods` comes grouped by stage, as from Inspector::queueAt.
    void setQueue(std::vector<QueuedPod> pods, CreationTimes createdAt);
    /// Waits count up to this, and backoffs down.
    void setTime(Duration time);
    void clear();
    /// Null for a heading.
    const QueuedPod* podAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Section {
        QString title;
        int headingRow = 0;
        int firstPod = 0;
        int pods = 0;
    };
    const Section& sectionAt(int row) const;
    QString trailingText(const QueuedPod& queued) const;

    std::vector<QueuedPod> m_pods;
    CreationTimes m_createdAt;
    Duration m_time{};
    std::vector<Section> m_sections;
};

class QueuePanel final : public QWidget {
    Q_OBJECT
public:
    explicit QueuePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showTime();
    void fitSubtitles();

    Workspace& m_workspace;
    QueueModel* m_model;
    EntryList* m_list;
    JobSlot m_job{this};
    /// The position in the run's changes that was last asked for.
    std::optional<std::size_t> m_changes;
    /// Null until they have been worked out for this run.
    QueueModel::CreationTimes m_createdAt;
};

} // namespace schedlab
