#include "tests/live/mock_server.h"

#include <algorithm>

namespace schedlab::testing {

MockServer::MockServer() {
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback");
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { serve(*socket); });
    });
}

void MockServer::serve(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n"))
        return;
    requests << socket.readAll();
    const QByteArray target = requests.last().split(' ').value(1);
    if (const QByteArray special = answer ? answer(target) : QByteArray(); !special.isEmpty()) {
        socket.write(special);
        if (special.contains("Connection: close"))
            socket.disconnectFromHost();
    } else if (target.endsWith("/version")) {
        socket.write(reply(200, R"({"gitVersion": "v1.34.3"})"));
    } else if (target.contains("aks.azure.com")) {
        socket.write(reply(404, ""));
    } else {
        socket.write(target.contains("watch=true") ? openReply() : listReply({}));
    }
}

QUrl MockServer::url(const QString& path) const {
    return {QString("http://127.0.0.1:%1%2").arg(m_server.serverPort()).arg(path)};
}

qsizetype MockServer::count(const QByteArray& part) const {
    return std::ranges::count_if(requests, [&](const QByteArray& request) { return request.contains(part); });
}

QByteArray MockServer::reply(int status, const QByteArray& body, const QByteArray& headers) {
    return "HTTP/1.1 " + QByteArray::number(status) + " Status\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\n" + headers + "\r\n" + body;
}

QByteArray MockServer::openReply(const QByteArray& headers) {
    return "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n" + headers + "\r\n";
}

QByteArray MockServer::namespaceJson(const QByteArray& name, const QByteArray& version) {
    return R"({"metadata": {"name": ")" + name + R"(", "resourceVersion": ")" + version + R"("}})";
}

QByteArray MockServer::listReply(const QByteArrayList& items, const QByteArray& continueToken) {
    return reply(200, R"({"kind": "List", "metadata": {"resourceVersion": "1", "continue": ")" + continueToken +
                          R"("}, "items": [)" + items.join(',') + "]}");
}

} // namespace schedlab::testing
