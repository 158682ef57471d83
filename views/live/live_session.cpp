#include "views/live/live_session.h"

#include "views/theme/text.h"

namespace schedlab {
namespace {

std::shared_ptr<const BaseLayer> layerOf(const live::ClusterStatePtr& state) {
    const auto manifestOf = [state](const ObjectRef& object) -> std::optional<Value> {
        for (const StoredObjectPtr& stored : state->snapshot.objects)
            if (stored->object->ref() == object)
                return stored->manifest();
        return std::nullopt;
    };
    return std::make_shared<BaseLayer>(BaseLayer{qs(state->context), state->snapshot.decoded(), manifestOf,
                                                 state->snapshot.config, state->notices, state->configNotices,
                                                 state->serverVersion, Symbol(state->ns)});
}

} // namespace

LiveSession::LiveSession(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_worker->moveToThread(&m_thread);
    connect(&workspace.documents(), &DocumentHost::opened, this, [this] {
        if (m_shown && !m_workspace.documents().base())
            forget();
    });
    connect(&workspace, &Workspace::activityChanged, this, &LiveSession::showNewest, Qt::QueuedConnection);
    connect(&workspace, &Workspace::inputRunChanged, this, [this] {
        m_update = m_update == Update::Running && m_workspace.inputRun() ? Update::Published : Update::None;
    });
    connect(&workspace, &Workspace::selectionChanged, this, &LiveSession::keepSelection);
}

LiveSession::~LiveSession() {
    if (m_thread.isRunning()) {
        QMetaObject::invokeMethod(m_worker, [this] { m_cluster.reset(); }, Qt::BlockingQueuedConnection);
        m_thread.quit();
        m_thread.wait();
    }
    delete m_worker;
}

void LiveSession::connectTo(const live::Endpoint& endpoint, const FileSet& files) {
    cancel();
    m_filesToOpen = files;
    m_thread.start();
    QMetaObject::invokeMethod(m_worker, [this, endpoint, connection = m_connection] {
        m_cluster = std::make_unique<live::LiveCluster>(endpoint, live::LiveOptions{{.follow = true}});
        listenTo(*m_cluster, connection);
        m_cluster->start();
    });
}

void LiveSession::listenTo(const live::LiveCluster& cluster, int connection) {
    const auto on = [&]<typename... Arguments>(void (live::LiveCluster::*signal)(Arguments...), auto slot) {
        connect(&cluster, signal, this, [this, connection, slot](Arguments... arguments) {
            if (connection == m_connection)
                slot(arguments...);
        });
    };
    on(&live::LiveCluster::progressed,
       [this](qint64 received, qint64 expected) { emit progressed(received, expected); });
    on(&live::LiveCluster::pluginSaid, [this](const QString& text) { emit pluginSaid(text); });
    on(&live::LiveCluster::updated, [this](const live::ClusterStatePtr& state) { take(state); });
    on(&live::LiveCluster::confirmed, [this] { take(m_newest); });
    on(&live::LiveCluster::failed, [this](const live::Failure& failure) {
        closeConnection();
        emit failed(qs(failure.message));
    });
    on(&live::LiveCluster::troubleChanged, [this](const QString& trouble) {
        m_trouble = trouble.isEmpty() ? trouble : tr("Out of date, and trying again: %1").arg(trouble);
        emit changed();
    });
    on(&live::LiveCluster::recorded, [this](qint64 events) {
        if (m_recordedEvents)
            m_recordedEvents = events;
        emit changed();
    });
}

void LiveSession::closeConnection() {
    ++m_connection;
    m_isConnected = false;
    m_filesToOpen.reset();
    m_recordedEvents.reset();
    if (m_thread.isRunning())
        QMetaObject::invokeMethod(m_worker, [this] { m_cluster.reset(); });
}

void LiveSession::cancel() {
    closeConnection();
    m_trouble = m_shown ? tr("No longer connected. Connect again for updates.") : QString();
    emit changed();
}

void LiveSession::forget() {
    m_newest.reset();
    releaseInBackground(std::exchange(m_shown, nullptr));
    cancel();
}

void LiveSession::disconnectFromCluster() {
    forget();
    m_workspace.documents().setBase(nullptr, false);
}

void LiveSession::setFollowing(bool follow) {
    m_isFollowing = follow;
    showNewest();
    emit changed();
}

void LiveSession::take(const live::ClusterStatePtr& state) {
    m_newest = state;
    m_newestAt = QDateTime::currentDateTime();
    if (const std::optional<FileSet> files = std::exchange(m_filesToOpen, std::nullopt)) {
        m_shown = state;
        m_trouble.clear();
        m_isConnected = m_isFollowing = true;
        m_workspace.documents().setBase(layerOf(state), true);
        if (!files->paths.isEmpty() || !files->config.isEmpty())
            m_workspace.documents().open(*files);
        emit connected();
    }
    showNewest();
    emit changed();
}

void LiveSession::showNewest() {
    // A new run would cancel the one under way, and on a busy cluster none would ever end.
    if (hasNewer() && m_isFollowing && m_workspace.activity().text.isEmpty()) {
        m_shown = m_newest;
        m_update = Update::Running;
        m_workspace.documents().setBase(layerOf(m_shown), false);
    }
    if (!hasNewer() && std::exchange(m_updatedAt, m_newestAt) != m_newestAt)
        emit changed();
}

/// When the selected pod is no longer pending, the cursor has to go elsewhere, but the selection stays.
void LiveSession::keepSelection() {
    const Selection before = std::exchange(m_selection, m_workspace.selection());
    if (m_update != Update::Published)
        return;
    m_update = Update::None;
    if (before.pod && before.pod != m_selection.pod && !findCycle(*m_workspace.run(), *before.pod)) {
        m_workspace.selectPod(*before.pod);
        m_workspace.selectNode(before.node);
    }
}

void LiveSession::startRecording() {
    m_recordedEvents = 0;
    QMetaObject::invokeMethod(m_worker, [this] {
        if (m_cluster)
            m_cluster->startRecording();
    });
    emit changed();
}

void LiveSession::stopRecording() {
    m_recordedEvents.reset();
    QMetaObject::invokeMethod(m_worker, [this] {
        if (m_cluster)
            QMetaObject::invokeMethod(
                this, [this, recording = m_cluster->stopRecording()] { emit recordingEnded(recording); });
    });
    emit changed();
}

} // namespace schedlab
