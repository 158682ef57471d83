#include "core/live/live_cluster.h"

#include "core/live/reply_failure.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace schedlab::live {
namespace {

/// Of each kind. More would bury the rest.
constexpr std::size_t mostObjectNotices = 5;

std::pair<std::ptrdiff_t, std::ptrdiff_t> gapsOf(const Reflectors& reflectors) {
    return {std::ranges::count_if(reflectors.all(), &Reflector::isPolled),
            std::ranges::count(reflectors.all(), false, &Reflector::hasListed)};
}

void addObjects(const Reflector& reflector, ClusterState& state) {
    std::size_t leftOut = 0;
    std::set<std::string_view> said;
    for (const auto& [key, stored] : reflector.store()) {
        if (stored->object)
            state.snapshot.objects.push_back(stored);
        else
            ++leftOut;
        for (const Diagnostic& found : stored->diagnostics)
            if (said.size() < mostObjectNotices && said.insert(found.message).second)
                state.notices.push_back({std::min(found.severity, Severity::Warning),
                                         {found.location.file},
                                         fmt::format("{} {}: {}", toString(reflector.kind()), key, found.field),
                                         found.message});
    }
    if (leftOut > 0)
        state.notices.push_back({Severity::Warning,
                                 {Symbol(state.context)},
                                 {},
                                 fmt::format("{} of the {} could not be read and are left out, so answers may be wrong",
                                             leftOut, kindInfo(reflector.kind()).resource)});
}

} // namespace

LiveCluster::LiveCluster(Endpoint endpoint, LiveOptions options)
    : m_options(options), m_client(std::move(endpoint), options.hasTerminal, options.backoff) {
    connect(&m_client.login(), &Login::pluginSaid, this, &LiveCluster::pluginSaid);
    m_updateTimer.setSingleShot(true);
    m_updateTimer.setInterval(options.updateDelay);
    connect(&m_updateTimer, &QTimer::timeout, this, [this] { emit updated(state()); });
    m_confirmTimer.setSingleShot(true);
    m_confirmTimer.setInterval(options.updateDelay);
    connect(&m_confirmTimer, &QTimer::timeout, this, [this] {
        if (m_trouble.isEmpty())
            emit confirmed();
    });
}

LiveCluster::~LiveCluster() = default;

void LiveCluster::start() {
    Request request{ApiPath::version(), {}, std::chrono::seconds(15)};
    request.onDone = [this](const OrFailure<QByteArray>& result) {
        using enum Failure::Cause;
        const auto* failure = std::get_if<Failure>(&result);
        if (failure && failure->cause != Forbidden && failure->cause != NotServed && failure->cause != Busy) {
            fail(*failure);
            return;
        }
        if (!failure)
            m_serverVersion =
                plainLine(QJsonDocument::fromJson(std::get<QByteArray>(result)).object()["gitVersion"].toString());
        m_reflectors.emplace(m_client, m_options, [this](Reflector& reflector) { listenTo(reflector); });
        m_reflectors->advance();
    };
    m_client.get(std::move(request), &m_requests);
}

void LiveCluster::listenTo(Reflector& reflector) {
    if (reflector.kind() == Kind::Pod)
        reflector.inspect = [this](TreeNode pod) {
            if (std::optional<ConfigMount> mount = findConfigMount(pod))
                m_configMounts.push_back(std::move(*mount));
        };
    connect(&reflector, &Reflector::progressed, this, &LiveCluster::reflectorProgressed);
    connect(&reflector, &Reflector::changed, this, &LiveCluster::objectChanged);
    connect(&reflector, &Reflector::confirmed, this, [this] {
        if (m_phase == Phase::Following && !m_confirmTimer.isActive())
            m_confirmTimer.start();
    });
}

void LiveCluster::reflectorProgressed() {
    if (m_phase == Phase::Reading)
        finishFirstRead();
    if (m_phase != Phase::Following)
        return;
    const auto& all = m_reflectors->all();
    const auto behind =
        std::ranges::find_if(all, [](const auto& reflector) { return reflector->hasListed() && reflector->failure(); });
    const QString trouble = behind == all.end() ? QString() : QString::fromStdString((*behind)->failure()->message);
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged(trouble);
    if (std::exchange(m_gaps, gapsOf(*m_reflectors)) != m_gaps)
        objectChanged(nullptr, nullptr);
}

void LiveCluster::finishFirstRead() {
    const bool isWhole = !m_reflectors->fatalFailure() && m_reflectors->advance();
    if (const std::optional<Failure> failure = m_reflectors->fatalFailure()) {
        fail(*failure);
        return;
    }
    qint64 received = 0;
    qint64 expected = 0;
    for (const auto& reflector : m_reflectors->all()) {
        received += static_cast<qint64>(reflector->received());
        expected += static_cast<qint64>(reflector->expected());
    }
    emit progressed(received, expected);
    if (!isWhole || m_configSearch)
        return;
    m_configSearch = std::make_unique<SchedulerConfigSearch>(m_client, m_configMounts,
                                                             Release::nearest(m_serverVersion).value_or(Release()));
    connect(m_configSearch.get(), &SchedulerConfigSearch::done, this, [this] {
        if (m_phase == Phase::Failed)
            return;
        m_phase = Phase::Following;
        m_gaps = gapsOf(*m_reflectors);
        emit updated(state());
        reflectorProgressed();
    });
}

void LiveCluster::objectChanged(const StoredObject* before, const StoredObject* after) {
    if (m_phase == Phase::Following && !m_updateTimer.isActive())
        m_updateTimer.start();
    before = before && before->object ? before : nullptr;
    after = after && after->object ? after : nullptr;
    if (m_recording && (before || after)) {
        m_recording->note(Duration(m_recordingClock.elapsed()), before, after);
        emit recorded(static_cast<qint64>(m_recording->eventCount()));
    }
}

void LiveCluster::fail(const Failure& failure) {
    m_phase = Phase::Failed;
    // One of them is in the call stack.
    QTimer::singleShot(0, this, [this] { m_reflectors.reset(); });
    emit failed(failure);
}

void LiveCluster::startRecording() {
    m_recording.emplace(state()->snapshot);
    m_recordingClock.start();
}

Snapshot LiveCluster::stopRecording() {
    const std::optional<Recording> recording = std::exchange(m_recording, std::nullopt);
    return recording ? recording->result() : state()->snapshot;
}

ClusterStatePtr LiveCluster::state() const {
    const Endpoint& endpoint = m_client.endpoint();
    const auto state = std::make_shared<ClusterState>();
    state->context = endpoint.context;
    state->server = endpoint.serverName();
    state->serverVersion = m_serverVersion;
    state->ns = endpoint.ns;
    state->isInsecure = endpoint.skipsVerification || endpoint.server.scheme() != "https";
    const auto warn = [&](std::string message) {
        state->notices.push_back({Severity::Warning, {Symbol(endpoint.context)}, {}, std::move(message)});
    };
    if (state->isInsecure)
        warn(endpoint.server.scheme() == "https"
                 ? "TLS is not verified, because the kubeconfig has insecure-skip-tls-verify"
                 : "the connection is not encrypted, because the kubeconfig's server starts with http://");
    for (std::string& gap : m_reflectors->gaps())
        warn(std::move(gap));
    for (const auto& reflector : m_reflectors->all())
        addObjects(*reflector, *state);
    state->snapshot.config = m_configSearch->configuration();
    state->configNotices = m_configSearch->notices();
    return state;
}

} // namespace schedlab::live
