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
    /// The server is asked to end each watch after about this long. One that lasts far longer has silently died.
    std::chrono::seconds watchLength{24};
};

/// Keeps a copy of the objects of one kind: a list in pages, then watches that each go on where the last ended, and a
/// new list when that is no longer possible.
class Reflector : public QObject {
    Q_OBJECT
public:
    /// By `namespace/name`, which is the server's own order. Those that could not be decoded are here too.
    using Store = std::map<std::string, StoredObjectPtr>;

    /// An empty `ns` stands for the whole cluster.
    Reflector(ApiClient& client, Kind kind, std::string ns, ReflectorOptions options);

    void start() { listFromStart(); }
    Kind kind() const { return m_kind; }
    /// Nothing can be answered without its kind.
    bool isEssential() const { return m_kind == Kind::Node || m_kind == Kind::Pod; }
    const std::string& ns() const { return m_ns; }
    const Store& store() const { return m_store; }
    /// A whole list has arrived.
    bool hasListed() const { return m_hasListed; }
    /// The first list has arrived or failed.
    bool hasSettled() const { return m_hasListed || m_failure; }
    /// The first list has failed in this way.
    bool wasRefused(Failure::Cause cause) const { return !m_hasListed && m_failure && m_failure->cause == cause; }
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
    /// After it has settled. One of the two may be null.
    void changed(const schedlab::StoredObject* before, const schedlab::StoredObject* after);
    /// The server has confirmed that the store is current.
    void confirmed();

private:
    std::string_view apiVersion() const;
    void listFromStart();
    void listPage(const std::string& continueToken);
    void takePage(const QByteArray& body, const std::string& askedWith);
    void finishList();
    void listFailed(const Failure& failure);
    void askWhetherServed(const Failure& refusal);
    void giveUpList(const Failure& failure);
    void watch();
    void takeEvent(std::string_view line);
    void watchEnded(const OrFailure<QByteArray>& result);
    void replace(const std::string& key, const StoredObjectPtr& object);
    void setFailure(std::optional<Failure> failure);
    void retryLater(std::chrono::seconds atLeast, void (Reflector::*action)());

    ApiClient& m_client;
    Kind m_kind;
    std::string m_ns;
    ReflectorOptions m_options;
    Symbol m_source;
    /// Of the kind's API versions, the one that is being tried or used.
    std::size_t m_version = 0;
    Store m_store;
    Store m_incoming;
    std::size_t m_remaining = 0;
    /// Where a watch goes on; empty once only a new list can tell.
    std::string m_resourceVersion;
    bool m_hasListed = false;
    bool m_isPolled = false;
    std::optional<Failure> m_failure;
    int m_failuresInARow = 0;
    /// Valid once the server has accepted the current watch.
    QElapsedTimer m_watchAge;
    bool m_watchHadEvents = false;
};

} // namespace schedlab::live
