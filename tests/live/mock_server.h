#pragma once

#include "core/live/kubeconfig.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace schedlab::testing {

/// An API server on loopback, without TLS, for the replies that a real one gives too seldom. By default it has no
/// objects, and leaves each watch open.
class MockServer {
public:
    MockServer();

    /// Gets the request's target; an empty result stands for the default reply.
    std::function<QByteArray(const QByteArray& target)> answer;
    /// The head of each request so far.
    QByteArrayList requests;

    QUrl url(const QString& path = {}) const;
    live::Endpoint endpoint() const { return {.context = "mock", .server = url()}; }
    qsizetype count(const QByteArray& part) const;

    static QByteArray reply(int status, const QByteArray& body, const QByteArray& headers = {});
    /// One that starts and never ends. With `Connection: close`, its connection is then cut.
    static QByteArray openReply(const QByteArray& headers = {});
    static QByteArray namespaceJson(const QByteArray& name, const QByteArray& version = "1");
    static QByteArray listReply(const QByteArrayList& items, const QByteArray& continueToken = {});

private:
    void serve(QTcpSocket& socket);

    QTcpServer m_server;
};

} // namespace schedlab::testing
