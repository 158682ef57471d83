#pragma once

#include "core/live/live_cluster.h"
#include "views/workspace/document_host.h"

#include <QDateTime>
#include <QThread>

namespace schedlab {

/// The window's connection to a cluster: reads it on a thread of its own, and keeps it under the user's document.
class LiveSession final : public QObject {
    Q_OBJECT
public:
    LiveSession(Workspace& workspace, QObject* parent);
    ~LiveSession() override;

    /// Leads to connected() or failed(). What is open stays until then; after that, `files` go on top.
    void connectTo(const live::Endpoint& endpoint, const FileSet& files = {});
    /// Gives up a first read. A cluster that was shown before stays, but is no longer followed.
    void cancel();
    void disconnectFromCluster();

    /// The state that the window shows; null unless connected.
    const live::ClusterStatePtr& state() const { return m_shown; }
    /// When that state was last known to be the cluster's.
    const QDateTime& updatedAt() const { return m_updatedAt; }
    /// Why updates have stopped; empty while they come.
    const QString& trouble() const { return m_trouble; }
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool follow);
    /// The first read is done, and the connection has not been given up since.
    bool isConnected() const { return m_isConnected; }
    /// While frozen: the cluster has changed since.
    bool hasNewer() const { return m_newest != m_shown; }

    /// None unless it is recording.
    std::optional<qint64> recordedEvents() const { return m_recordedEvents; }
    void startRecording();
    /// Leads to recordingEnded().
    void stopRecording();

signals:
    void progressed(qint64 received, qint64 expected);
    void pluginSaid(const QString& text);
    void failed(const QString& message);
    void connected();
    /// Anything that the getters tell.
    void changed();
    void recordingEnded(const schedlab::Snapshot& recording);

private:
    void listenTo(const live::LiveCluster& cluster, int connection);
    void closeConnection();
    void forget();
    void take(const live::ClusterStatePtr& state);
    void showNewest();
    void keepSelection();

    Workspace& m_workspace;
    QThread m_thread;
    /// Lives on m_thread, which alone touches m_cluster.
    QObject* m_worker = new QObject;
    std::unique_ptr<live::LiveCluster> m_cluster;
    /// Counts connections, so that a late signal of an earlier one is dropped.
    int m_connection = 0;
    std::optional<FileSet> m_filesToOpen;

    live::ClusterStatePtr m_newest;
    live::ClusterStatePtr m_shown;
    QDateTime m_newestAt;
    QDateTime m_updatedAt;
    QString m_trouble;
    bool m_isConnected = false;
    bool m_isFollowing = true;
    std::optional<qint64> m_recordedEvents;

    Selection m_selection;
    enum class Update { None, Running, Published } m_update = Update::None;
};

} // namespace schedlab
