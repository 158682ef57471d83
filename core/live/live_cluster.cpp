#include "core/live/live_cluster.h"

#include "core/base/release.h"
#include "core/live/reply_failure.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

#include <fmt/ranges.h>

namespace schedlab::live {
namespace {

constexpr int versionRetries = 3;
/// Of each kind. More would bury the rest.
constexpr std::size_t mostObjectNotices = 5;

/// `v1.34` of `v1.34.3-eks-1`.
std::string_view minorVersionOf(std::string_view version) {
    return version.substr(0, version.find('.', version.find('.') + 1));
}

bool costsOnlyItsKind(const Reflector& reflector) {
    const Failure::Cause cause = reflector.failure()->cause;
    return reflector.kind() != Kind::Node && reflector.kind() != Kind::Pod &&
           (cause == Failure::Cause::Forbidden || cause == Failure::Cause::NotServed);
}

Failure explainFatal(const Reflector& reflector, const Endpoint& endpoint) {
    Failure failure = *reflector.failure();
    if (failure.cause == Failure::Cause::Forbidden)
        failure.message = fmt::format("context {} is forbidden to list {} in the whole cluster, and without them "
                                      "nothing can be answered; ask for the ClusterRole schedlab-reader ({})",
                                      endpoint.context, kindInfo(reflector.kind()).resource, failure.message);
    else if (failure.cause == Failure::Cause::NotServed)
        failure.message = fmt::format("{} serves no {}; is it a Kubernetes API server?", endpoint.serverName(),
                                      kindInfo(reflector.kind()).resource);
    return failure;
}

/// Says, once for all kinds with the same cause and effect, that they could not be read.
void addMissingKinds(const std::vector<std::unique_ptr<Reflector>>& reflectors, ClusterState& state) {
    std::map<std::pair<bool, std::string_view>, std::vector<std::string>> groups;
    std::vector<std::string> polled;
    for (const auto& reflector : reflectors) {
        if (!reflector->hasListed() && kindInfo(reflector->kind()).isOptional)
            continue;
        if (!reflector->hasListed())
            groups[{reflector->failure()->cause == Failure::Cause::Forbidden,
                    kindInfo(reflector->kind()).effectOfMissing}]
                .emplace_back(kindInfo(reflector->kind()).resource);
        else if (reflector->isPolled())
            polled.emplace_back(kindInfo(reflector->kind()).resource);
    }
    const Location place{Symbol(state.context)};
    for (const auto& [group, kinds] : groups)
        state.notices.push_back(
            {Severity::Warning,
             place,
             {},
             fmt::format("{} {}; without them, {}",
                         group.first ? "it is forbidden to list" : "the server does not serve the current API of",
                         fmt::join(kinds, ", "), group.second)});
    if (!polled.empty())
        state.notices.push_back(
            {Severity::Warning,
             place,
             {},
             fmt::format("it is forbidden to watch {}, so they are read again each minute", fmt::join(polled, ", "))});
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
    : m_options(options), m_client(std::move(endpoint), options.hasTerminal) {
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
    askVersion(versionRetries);
}

void LiveCluster::askVersion(int retriesLeft) {
    Request request{ApiPath::version(), {}, std::chrono::seconds(15)};
    request.onDone = [this, retriesLeft](const OrFailure<QByteArray>& result) {
        using enum Failure::Cause;
        const auto* failure = std::get_if<Failure>(&result);
        if (!failure)
            m_serverVersion =
                plainLine(QJsonDocument::fromJson(std::get<QByteArray>(result)).object()["gitVersion"].toString());
        if (failure && failure->cause == Busy && retriesLeft > 0)
            QTimer::singleShot(
                std::max<std::chrono::milliseconds>(std::chrono::seconds(std::min(failure->retryAfterSeconds, 30)),
                                                    m_options.firstBackoff),
                this, [this, retriesLeft] { askVersion(retriesLeft - 1); });
        else if (failure && failure->cause != Forbidden && failure->cause != NotServed)
            fail(*failure);
        else
            startReflectors();
    };
    m_client.get(std::move(request), &m_requests);
}

void LiveCluster::startReflectors() {
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        Reflector& reflector =
            *m_reflectors.emplace_back(std::make_unique<Reflector>(m_client, static_cast<Kind>(kind), m_options));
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
        reflector.start();
    }
}

void LiveCluster::reflectorProgressed() {
    if (m_phase == Phase::Reading)
        finishFirstRead();
    if (m_phase != Phase::Following)
        return;
    const auto behind = std::ranges::find_if(
        m_reflectors, [](const auto& reflector) { return reflector->hasListed() && reflector->failure(); });
    const QString trouble =
        behind == m_reflectors.end() ? QString() : QString::fromStdString((*behind)->failure()->message);
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged(trouble);
    const std::size_t polled = std::ranges::count_if(m_reflectors, &Reflector::isPolled);
    if (std::exchange(m_polledKinds, polled) != polled)
        objectChanged(nullptr, nullptr);
}

void LiveCluster::finishFirstRead() {
    qint64 received = 0;
    qint64 expected = 0;
    bool isWhole = true;
    for (const auto& reflector : m_reflectors) {
        if (!reflector->hasListed() && reflector->failure() && !costsOnlyItsKind(*reflector)) {
            fail(explainFatal(*reflector, m_client.endpoint()));
            return;
        }
        isWhole = isWhole && (reflector->hasListed() || reflector->failure());
        received += static_cast<qint64>(reflector->received());
        expected += static_cast<qint64>(reflector->expected());
    }
    emit progressed(received, expected);
    if (!isWhole || m_configSearch)
        return;
    m_configSearch = std::make_unique<SchedulerConfigSearch>(m_client, m_configMounts);
    connect(m_configSearch.get(), &SchedulerConfigSearch::done, this, [this] {
        m_phase = Phase::Following;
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
    QTimer::singleShot(0, this, [this] { m_reflectors.clear(); });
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
    state->serverVersion = m_serverVersion.empty() ? "an unknown version" : m_serverVersion;
    state->isInsecure = endpoint.skipsVerification || endpoint.server.scheme() != "https";
    const auto warn = [&](std::string message) {
        state->notices.push_back({Severity::Warning, {Symbol(endpoint.context)}, {}, std::move(message)});
    };
    if (state->isInsecure)
        warn(endpoint.server.scheme() == "https"
                 ? "TLS is not verified, because the kubeconfig has insecure-skip-tls-verify"
                 : "the connection is not encrypted, because the kubeconfig's server starts with http://");
    if (minorVersionOf(m_serverVersion) != minorVersionOf(Release().version()))
        warn(
            fmt::format("the cluster runs {}, and Schedlab models the scheduler of {}; answers and messages may differ",
                        state->serverVersion, Release().version()));
    addMissingKinds(m_reflectors, *state);
    for (const auto& reflector : m_reflectors)
        addObjects(*reflector, *state);
    state->snapshot.config = m_configSearch->configuration();
    state->configNotices = m_configSearch->notices();
    return state;
}

} // namespace schedlab::live
