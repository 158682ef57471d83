#include "core/live/reflector.h"

#include "core/live/replies.h"

#include <QRandomGenerator>
#include <QTimer>

namespace schedlab::live {
namespace {

using namespace std::chrono_literals;

/// How often the first list is tried again before the server counts as too busy.
constexpr int firstListRetries = 5;
constexpr int longestRetryAfterSeconds = 120;
constexpr int pollSeconds = 60;
/// The server ends a watch after this, give or take, so a connection that has silently died is noticed.
constexpr int watchSeconds = 120;
constexpr std::chrono::seconds listPatience = 90s;

} // namespace

Reflector::Reflector(ApiClient& client, Kind kind, ReflectorOptions options)
    : m_client(client), m_kind(kind), m_options(options), m_source(client.endpoint().context) {}

void Reflector::listFromStart() {
    m_incoming.clear();
    listPage({});
}

void Reflector::listPage(const std::string& continueToken) {
    Request request{ApiPath::collection(m_kind), {{"limit", std::to_string(m_options.pageSize)}}, listPatience};
    if (!continueToken.empty())
        request.query.emplace_back("continue", continueToken);
    request.onDone = [this, continueToken](const OrFailure<QByteArray>& result) {
        if (const auto* body = std::get_if<QByteArray>(&result))
            takePage(*body, continueToken);
        else
            listFailed(std::get<Failure>(result), continueToken);
    };
    m_client.get(std::move(request), this);
}

void Reflector::takePage(const QByteArray& body, const std::string& askedWith) {
    std::optional<ListPage> page = readListPage(std::string_view(body.constData(), body.size()), m_kind, m_source,
                                                m_hasListed ? nullptr : inspect);
    if (!page || (!askedWith.empty() && page->continueToken == askedWith)) {
        listFailed({Failure::Cause::BadReply, fmt::format("{} sent something that is not a list of {}",
                                                          m_client.endpoint().serverName(), kindInfo(m_kind).resource)},
                   {});
        return;
    }
    for (auto& [key, object] : page->items)
        m_incoming.insert_or_assign(m_incoming.end(), std::move(key), std::move(object));
    m_remaining = page->remainingItems;
    m_resourceVersion = page->resourceVersion;
    if (page->continueToken.empty())
        finishList();
    else
        listPage(page->continueToken);
    emit progressed();
}

void Reflector::finishList() {
    Store listed = std::exchange(m_incoming, {});
    if (!m_hasListed) {
        m_store = std::move(listed);
    } else {
        for (auto entry = m_store.begin(); entry != m_store.end();)
            if (const std::string key = (entry++)->first; !listed.contains(key))
                replace(key, nullptr);
        for (auto& [key, object] : listed)
            replace(key, object);
    }
    m_hasListed = true;
    m_failure.reset();
    emit confirmed();
    if (m_options.follow)
        watch();
}

void Reflector::listFailed(const Failure& failure, const std::string& continueToken) {
    const bool mayPass = failure.cause == Failure::Cause::Busy || failure.cause == Failure::Cause::Gone ||
                         (failure.cause == Failure::Cause::Unreachable && !continueToken.empty());
    if (mayPass && m_failuresInARow < firstListRetries) {
        // A page can be asked for again, unless the list that it belongs to has expired.
        retryLater(failure.retryAfterSeconds, [this, cause = failure.cause, continueToken] {
            if (cause == Failure::Cause::Gone || continueToken.empty())
                listFromStart();
            else
                listPage(continueToken);
        });
        return;
    }
    m_incoming.clear();
    m_remaining = 0;
    setFailure(failure);
    if (m_hasListed)
        retryLater(failure.retryAfterSeconds, [this] { listFromStart(); });
}

void Reflector::watch() {
    const int seconds = watchSeconds + QRandomGenerator::global()->bounded(watchSeconds / 2);
    Request request{ApiPath::collection(m_kind),
                    {{"watch", "true"},
                     {"resourceVersion", m_resourceVersion},
                     {"allowWatchBookmarks", "true"},
                     {"timeoutSeconds", std::to_string(seconds)}},
                    std::chrono::seconds(seconds) + 15s,
                    [this](std::string_view line) { takeEvent(line); },
                    [this](const OrFailure<QByteArray>& result) { watchEnded(result); }};
    m_watchAge.start();
    m_watchHadEvents = false;
    m_client.get(std::move(request), this);
}

void Reflector::takeEvent(std::string_view line) {
    if (line.empty() || m_resourceVersion.empty())
        return;
    const WatchEvent event = readWatchEvent(line, m_kind, m_source);
    m_resourceVersion = event.resourceVersion;
    if (event.type == WatchEvent::Type::Error)
        return; // Most often 410, after which the server ends the watch.
    if (event.type == WatchEvent::Type::Changed)
        replace(event.key, event.object);
    m_watchHadEvents = true;
    emit confirmed();
}

void Reflector::watchEnded(const OrFailure<QByteArray>& result) {
    const auto* failure = std::get_if<Failure>(&result);
    const bool wasHealthy = m_watchHadEvents || m_watchAge.hasExpired(10'000);
    if (wasHealthy)
        m_failuresInARow = 0;
    if (std::exchange(m_isPolled, failure && failure->cause == Failure::Cause::Forbidden) != m_isPolled)
        emit progressed();

    if (m_isPolled) {
        retryLater(pollSeconds, [this] { listFromStart(); });
    } else if (failure && failure->cause == Failure::Cause::Busy && m_failuresInARow < firstListRetries) {
        retryLater(failure->retryAfterSeconds, [this] { watch(); });
    } else if (failure || m_resourceVersion.empty()) {
        // After a lost connection the server may be another, or restored from a backup, so only a list is sure.
        if (failure && failure->cause != Failure::Cause::Gone)
            setFailure(*failure);
        retryLater(0, [this] { listFromStart(); });
    } else if (wasHealthy) {
        emit confirmed();
        watch();
    } else {
        retryLater(0, [this] { watch(); });
    }
}

void Reflector::replace(const std::string& key, const StoredObjectPtr& object) {
    const auto found = m_store.find(key);
    const StoredObjectPtr before = found == m_store.end() ? nullptr : found->second;
    // Most updates, such as heartbeats, change only what pruning removes.
    if (before == object || (before && object && before->json == object->json))
        return;
    if (object)
        m_store[key] = object;
    else
        m_store.erase(found);
    emit changed(before.get(), object.get());
}

void Reflector::setFailure(Failure failure) {
    m_failure = std::move(failure);
    emit progressed();
}

void Reflector::retryLater(int retryAfterSeconds, std::function<void()> action) {
    const auto backoff =
        std::min(m_options.firstBackoff * (1 << std::min(m_failuresInARow++, 10)), m_options.longestBackoff);
    // The jitter keeps the watches of all kinds, and of all clients, from coming back at once.
    const auto jittered = backoff + backoff * QRandomGenerator::global()->bounded(50) / 100;
    const std::chrono::milliseconds asked = std::chrono::seconds(std::min(retryAfterSeconds, longestRetryAfterSeconds));
    QTimer::singleShot(std::max(jittered, asked), Qt::PreciseTimer, this, std::move(action));
}

} // namespace schedlab::live
