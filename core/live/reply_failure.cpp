#include "core/live/reply_failure.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>

namespace schedlab::live {
namespace {

Failure connectionFailure(const QNetworkReply& reply, const QList<QSslError>& tlsErrors, const Endpoint& endpoint) {
    const std::string server = endpoint.serverName();
    if (!tlsErrors.isEmpty()) {
        const bool isOtherName = tlsErrors.first().error() == QSslError::HostNameMismatch;
        return {Failure::Cause::Untrusted,
                fmt::format("the certificate of {} is not trusted: {}; check the kubeconfig's {}", server,
                            plainLine(tlsErrors.first().errorString()),
                            isOtherName ? "server and tls-server-name" : "certificate-authority")};
    }
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return {Failure::Cause::Unreachable,
                fmt::format("cannot reach {}: the TLS handshake failed ({})", server, plainLine(reply.errorString()))};
    return {Failure::Cause::Unreachable,
            fmt::format("cannot reach {}{}: {}; check the network, any VPN, and that the cluster is running", server,
                        endpoint.proxy.isEmpty() ? "" : " through its proxy", plainLine(reply.errorString()))};
}

} // namespace

Failure failureOf(const QNetworkReply& reply, const QByteArray& body, const QList<QSslError>& tlsErrors,
                  const Endpoint& endpoint) {
    using enum Failure::Cause;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || status == 200)
        return connectionFailure(reply, tlsErrors, endpoint);
    const std::string server = endpoint.serverName();
    if (status >= 300 && status < 400)
        return {BadReply, fmt::format("{} answers with a redirect, which is never followed; give the kubeconfig the "
                                      "API server's own address",
                                      server)};
    if (status == 401)
        return {Expired, endpoint.server.scheme() == "https"
                             ? fmt::format("{} does not accept the credentials of context {}: they have expired or "
                                           "are wrong; log in again",
                                           server, endpoint.context)
                             : fmt::format("{} wants credentials, which are sent only over https", server)};

    // A proxy's error page may repeat the request's headers, so only the API server's own message is shown.
    const QJsonObject reported = QJsonDocument::fromJson(body).object();
    QString detail = reported["kind"] == "Status" ? reported["message"].toString() : QString();
    if (const QByteArray secret = reply.request().rawHeader("Authorization").split(' ').last(); !secret.isEmpty())
        detail.replace(QString::fromUtf8(secret), "[credential]");
    const std::string said = detail.isEmpty() ? fmt::format("HTTP status {}", status) : plainLine(detail);
    if (status == 403)
        return {Forbidden, said};
    if (status == 404)
        return {NotServed, said};
    if (status == 410)
        return {Gone, said};
    return {status == 429 || status >= 500 ? Busy : BadReply, fmt::format("{} answers: {}", server, said),
            std::max(0, reply.rawHeader("Retry-After").toInt())};
}

std::string plainLine(const QString& text) {
    constexpr qsizetype longest = 400;
    QString line = text.simplified().left(longest);
    line.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return line.toStdString();
}

} // namespace schedlab::live
