#include "core/live/reflector.h"

#include "core/live/replies.h"

#include <QRandomGenerator>
#include <QTimer>

namespace schedlab::live {
namespace {

using namespace std::chrono_literals;

/// How often a list may expire, or a watch be turned away, before that counts as a failure.
constexpr int mostFailuresInSilence = 5;
constexpr std::chrono::seconds longestRetryAfter = 120s;
constexpr std::chrono::seconds pollInterval = 60s;
/// A watch that has lasted this long was not turned away.
constexpr qint64 healthyWatchMilliseconds = 1000;

} // namespace

Reflector::Reflector(ApiClient& client, Kind kind, std::string ns, ReflectorOptions options)
    : m_client(client), m_kind(kind), m_ns(std::move(ns)), m_options(options), m_source(client.endpoint().context) {}

std::string_view Reflector::apiVersion() const {
    return kindInfo(m_kind).apiVersions[m_version];
}

void Reflector::listFromStart() {
    m_incoming.clear();
    listPage({});
}

void Reflector::listPage(const std::string& continueToken) {
    Request request{ApiPath::collection(m_kind, apiVersion(), m_ns), {{"limit", std::to_string(m_options.pageSize)}}};
    if (isEssential()) {
        request.patience = 90s;
        request.longestWait = 5min;
    }
    if (!continueToken.empty())
        request.query.emplace_back("continue", continueToken);
    request.onDone = [this, continueToken](const OrFailure<QByteArray>& result) {
        if (const auto* body = std::get_if<QByteArray>(&result))
            takePage(*body, continueToken);
        else
            listFailed(std::get<Failure>(result));
    };
    m_client.get(std::move(request), this);
}

void Reflector::takePage(const QByteArray& body, const std::string& askedWith) {
    std::optional<ListPage> page = readListPage(std::string_view(body.constData(), body.size()), m_kind, apiVersion(),
                                                m_source, m_hasListed ? nullptr : inspect);
    if (!page || (!askedWith.empty() && page->continueToken == askedWith)) {
        listFailed(
            {Failure::Cause::BadReply, fmt::format("{} sent something that is not a list of {}",
                                                   m_client.endpoint().serverName(), kindInfo(m_kind).resource)});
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
    if (!hasSettled()) {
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

void Reflector::listFailed(const Failure& failure) {
    using enum Failure::Cause;
    if (failure.cause == Gone && m_failuresInARow < mostFailuresInSilence) {
        retryLater(0s, &Reflector::listFromStart);
    } else if (failure.cause == NotServed && m_version + 1 < kindInfo(m_kind).apiVersions.size()) {
        ++m_version;
        listFromStart();
    } else if (failure.cause == Forbidden && !m_hasListed && m_ns.empty() && kindInfo(m_kind).isOptional) {
        askWhetherServed(failure);
    } else {
        giveUpList(failure);
    }
}

/// A server forbids a resource before it looks whether it has it, and only one that it has is worth a warning.
void Reflector::askWhetherServed(const Failure& refusal) {
    Request request{ApiPath::discovery(apiVersion())};
    request.onDone = [this, refusal](const OrFailure<QByteArray>& result) {
        const auto* resources = std::get_if<QByteArray>(&result);
        const bool isAbsent =
            resources
                ? !resources->contains(QByteArray::fromStdString(fmt::format("\"{}\"", kindInfo(m_kind).resource)))
                : std::get<Failure>(result).cause == Failure::Cause::NotServed;
        isAbsent ? listFailed({Failure::Cause::NotServed, refusal.message}) : giveUpList(refusal);
    };
    m_client.get(std::move(request), this);
}

void Reflector::giveUpList(const Failure& failure) {
    m_incoming.clear();
    m_remaining = 0;
    if (failure.cause == Failure::Cause::NotServed)
        m_version = 0; // An upgrade may have brought a newer one.
    const bool isFinal = failure.cause == Failure::Cause::Forbidden || failure.cause == Failure::Cause::NotServed;
    if (m_options.follow && (m_hasListed || !isFinal))
        retryLater(failure.retryAfter, &Reflector::listFromStart);
    setFailure(failure);
}

void Reflector::watch() {
    const auto length = m_options.watchLength + m_options.watchLength * QRandomGenerator::global()->bounded(25) / 100;
    m_watchAge.invalidate();
    m_watchHadEvents = false;
    m_client.get({.path = ApiPath::collection(m_kind, apiVersion(), m_ns),
                  .query = {{"watch", "true"},
                            {"resourceVersion", m_resourceVersion},
                            {"allowWatchBookmarks", "true"},
                            {"timeoutSeconds", std::to_string(length.count())}},
                  .patience = std::chrono::milliseconds(length) * 4 / 3,
                  .onLine = [this](std::string_view line) { takeEvent(line); },
                  .onDone = [this](const OrFailure<QByteArray>& result) { watchEnded(result); }},
                 this);
}

void Reflector::takeEvent(std::string_view line) {
    if (!m_watchAge.isValid()) {
        m_watchAge.start();
        if (m_failure)
            setFailure(std::nullopt);
    }
    if (line.empty() || m_resourceVersion.empty())
        return;
    const WatchEvent event = readWatchEvent(line, m_kind, apiVersion(), m_source);
    m_resourceVersion = event.resourceVersion;
    if (event.type == WatchEvent::Type::Error)
        return; // Most often 410, after which the server ends the watch.
    if (event.type == WatchEvent::Type::Changed)
        replace(event.key, event.object);
    m_watchHadEvents = true;
    emit confirmed();
}

void Reflector::watchEnded(const OrFailure<QByteArray>& result) {
    using enum Failure::Cause;
    const auto* failure = std::get_if<Failure>(&result);
    const auto failedAs = [failure](Failure::Cause cause) { return failure && failure->cause == cause; };
    const bool wasHealthy =
        m_watchHadEvents || (m_watchAge.isValid() && m_watchAge.hasExpired(healthyWatchMilliseconds));
    if (wasHealthy)
        m_failuresInARow = 0;
    if (std::exchange(m_isPolled, failedAs(Forbidden)) != m_isPolled)
        emit progressed();
    // Load balancers cut quiet connections, and the next watch loses nothing by that.
    const bool mayResume =
        !m_resourceVersion.empty() && (!failure || failedAs(Cut) || failedAs(Busy) || failedAs(Silent));
    const bool isBehind = mayResume ? failedAs(Silent) || m_failuresInARow >= mostFailuresInSilence : !failedAs(Gone);
    if (failure && isBehind && !m_isPolled)
        setFailure(*failure);

    if (m_isPolled) {
        retryLater(pollInterval, &Reflector::listFromStart);
    } else if (!mayResume) {
        // After a refused connection the server may be another, or restored from a backup, so only a list is sure.
        retryLater(0s, &Reflector::listFromStart);
    } else if (wasHealthy) {
        if (!failure)
            emit confirmed();
        watch();
    } else {
        retryLater(failure ? failure->retryAfter : 0s, &Reflector::watch);
    }
}

void Reflector::replace(const std::string& key, const StoredObjectPtr& object) {
    const auto found = m_store.find(key);
    const StoredObjectPtr before = found == m_store.end() ? nullptr : found->second;
    // Most updates, such as heartbeats, change only what pruning removes.
    if (before == object)
        return;
    if (before && object && before->isLike(*object)) {
        found->second = object;
        return;
    }
    if (object)
        m_store[key] = object;
    else
        m_store.erase(found);
    emit changed(before.get(), object.get());
}

void Reflector::setFailure(std::optional<Failure> failure) {
    m_failure = std::move(failure);
    emit progressed();
}

void Reflector::retryLater(std::chrono::seconds atLeast, void (Reflector::*action)()) {
    const std::chrono::milliseconds asked = std::min(atLeast, longestRetryAfter);
    QTimer::singleShot(std::max(m_client.backoff().after(m_failuresInARow++), asked), Qt::PreciseTimer, this, action);
}

} // namespace schedlab::live
