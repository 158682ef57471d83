#pragma once

#include "core/live/api_client.h"
#include "core/snapshot/snapshot.h"

#include <QElapsedTimer>

#include <map>

namespace schedlab::live {

struct ReflectorOptions {
    /// Watch after the list, until it is destroyed.
    bool follow = false;
    int pageSize = 500;
    /// The first wait after a failure; each further failure doubles it.
    std::chrono::milliseconds firstBackoff{500};
    std::chrono::milliseconds longestBackoff{30'000};
};

/// Keeps a copy of all objects of one kind: a list in pages, then a watch, and a new list when the watch is lost.
class Reflector : public QObject {
    Q_OBJECT
public:
    /// By `namespace/name`, which is the server's own order. Those that could not be decoded are here too.
    using Store = std::map<std::string, StoredObjectPtr>;

    Reflector(ApiClient& client, Kind kind, ReflectorOptions options);

    void start() { listFromStart(); }
    Kind kind() const { return m_kind; }
    const Store& store() const { return m_store; }
    /// A whole list has arrived.
    bool hasListed() const { return m_hasListed; }
    /// Objects of the list that is under way, and how many it will have if the server has said.
    std::size_t received() const { return m_hasListed ? m_store.size() : m_incoming.size(); }
    std::size_t expected() const { return received() + m_remaining; }
    /// Why the store is empty or behind; none while all is well.
    const std::optional<Failure>& failure() const { return m_failure; }
    /// It may be listed but not watched, so it is listed again now and then.
    bool isPolled() const { return m_isPolled; }

    /// If set, sees each item of the first list before it is pruned.
    std::function<void(TreeNode item)> inspect;

signals:
    /// A page has arrived, or hasListed() or failure() has changed.
    void progressed();
    /// After the first list. One of the two may be null.
    void changed(const schedlab::StoredObject* before, const schedlab::StoredObject* after);
    /// The server has confirmed that the store is current.
    void confirmed();

private:
    void listFromStart();
    void listPage(const std::string& continueToken);
    void takePage(const QByteArray& body, const std::string& askedWith);
    void finishList();
    void listFailed(const Failure& failure, const std::string& continueToken);
    void watch();
    void takeEvent(std::string_view line);
    void watchEnded(const OrFailure<QByteArray>& result);
    void replace(const std::string& key, const StoredObjectPtr& object);
    void setFailure(Failure failure);
    void retryLater(int retryAfterSeconds, std::function<void()> action);

    ApiClient& m_client;
    Kind m_kind;
    ReflectorOptions m_options;
    Symbol m_source;
    Store m_store;
    Store m_incoming;
    std::size_t m_remaining = 0;
    /// Where a watch goes on; empty once only a new list can tell.
    std::string m_resourceVersion;
    bool m_hasListed = false;
    bool m_isPolled = false;
    std::optional<Failure> m_failure;
    int m_failuresInARow = 0;
    QElapsedTimer m_watchAge;
    bool m_watchHadEvents = false;
};

} // namespace schedlab::live
