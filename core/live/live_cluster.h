#pragma once

#include "core/live/reflectors.h"
#include "core/live/scheduler_config.h"
#include "core/snapshot/recording.h"

#include <QTimer>

namespace schedlab::live {

/// A cluster at one moment. Immutable, so it may go to any thread.
struct ClusterState {
    std::string context;
    std::string server;
    /// Empty if the server does not say.
    std::string serverVersion;
    /// The namespace of what names none.
    std::string ns;
    /// The kubeconfig turns off TLS, or its verification.
    bool isInsecure = false;
    Snapshot snapshot;
    /// What is missing, left out or assumed.
    Diagnostics notices;
    /// Where the config came from; a config of the user's own makes these moot.
    Diagnostics configNotices;
};
using ClusterStatePtr = std::shared_ptr<const ClusterState>;

struct LiveOptions : ReflectorOptions {
    Backoff backoff;
    /// An exec plugin may read standard input.
    bool hasTerminal = false;
    /// Changes are gathered for this long before updated() tells of them.
    std::chrono::milliseconds updateDelay{1000};
};

/// Reads all that the engine uses from one cluster, and follows it if asked to. Destroying it cancels everything.
class LiveCluster : public QObject {
    Q_OBJECT
public:
    LiveCluster(Endpoint endpoint, LiveOptions options);
    ~LiveCluster() override;

    /// Leads to updated() or to failed().
    void start();
    /// From now on, keeps each change as a timed event. Only after the first update.
    void startRecording();
    /// The state at the start of the recording, with its events.
    Snapshot stopRecording();

signals:
    /// During the first read. `expected` grows as the server tells how long its lists are.
    void progressed(qint64 received, qint64 expected);
    void pluginSaid(const QString& text);
    /// The first read has failed, and nothing more happens.
    void failed(const schedlab::live::Failure& failure);
    void updated(const schedlab::live::ClusterStatePtr& state);
    /// At most once a second: the server has confirmed that the last update is current.
    void confirmed();
    /// Why the last update may be behind while it tries again; empty once it has caught up.
    void troubleChanged(const QString& trouble);
    void recorded(qint64 events);

private:
    void listenTo(Reflector& reflector);
    void reflectorProgressed();
    void finishFirstRead();
    void objectChanged(const StoredObject* before, const StoredObject* after);
    void fail(const Failure& failure);
    ClusterStatePtr state() const;

    LiveOptions m_options;
    ApiClient m_client;
    /// Owns the request for the version. It and the rest use m_client, so they come after it.
    QObject m_requests;
    std::optional<Reflectors> m_reflectors;
    std::vector<ConfigMount> m_configMounts;
    std::unique_ptr<SchedulerConfigSearch> m_configSearch;
    std::string m_serverVersion;
    enum class Phase { Reading, Following, Failed } m_phase = Phase::Reading;
    QString m_trouble;
    /// How many reflectors are polled, and how many have never listed.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> m_gaps;
    QTimer m_updateTimer;
    QTimer m_confirmTimer;
    std::optional<Recording> m_recording;
    QElapsedTimer m_recordingClock;
};

} // namespace schedlab::live
