#include "core/live/reply_failure.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace schedlab::live {
namespace {

Failure connectionFailure(const HttpResult& result, const Endpoint& endpoint, bool usesProxy) {
    using enum Failure::Cause;
    const std::string server = endpoint.serverName();
    const std::string detail = plainLine(result.detail);
    switch (result.error) {
    case HttpResult::Error::UnknownAuthority:
    case HttpResult::Error::OtherName:
        return {Untrusted, fmt::format("the certificate of {}{} is not trusted: {}; check the kubeconfig's {}", server,
                                       usesProxy ? " or of its proxy" : "", detail,
                                       result.error == HttpResult::Error::OtherName ? "server and tls-server-name"
                                                                                    : "certificate-authority")};
    case HttpResult::Error::ClientCertificate:
        return {Login, "cannot log in: the client key must belong to the client certificate, and both must be in PEM "
                       "form with no passphrase"};
    case HttpResult::Error::ProxyLogin:
        return {Unreachable, fmt::format("cannot reach {}: its proxy answers 407 Proxy Authentication Required; check "
                                         "the user and password in the proxy's URL",
                                         server)};
    case HttpResult::Error::Handshake:
        return {Unreachable, fmt::format("cannot reach {}: the TLS handshake failed ({})", server, detail)};
    default:
        return {result.error == HttpResult::Error::Cut ? Cut : Unreachable,
                fmt::format("cannot reach {}{}: {}; check the network, any VPN, and that the cluster is running",
                            server, usesProxy ? " through its proxy" : "", detail)};
    }
}

} // namespace

Failure failureOf(const HttpResult& result, const QByteArray& body, const QByteArray& authorization,
                  const Endpoint& endpoint, bool usesProxy) {
    using enum Failure::Cause;
    const int status = result.status;
    if (status == 0 || status == 200 || result.error == HttpResult::Error::ProxyLogin)
        return connectionFailure(result, endpoint, usesProxy);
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
    if (const QByteArray secret = authorization.split(' ').last(); !secret.isEmpty())
        detail.replace(QString::fromUtf8(secret), "[credential]");
    const std::string said = detail.isEmpty() ? fmt::format("HTTP status {}", status) : plainLine(detail);
    if (status == 403)
        return {Forbidden, said};
    if (status == 404)
        return {NotServed, said};
    if (status == 410)
        return {Gone, said};
    return {status == 429 || status >= 500 ? Busy : BadReply, fmt::format("{} answers: {}", server, said),
            result.retryAfter};
}

std::string plainLine(const QString& text) {
    constexpr qsizetype longest = 400;
    QString line = text.simplified().left(longest);
    line.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return line.toStdString();
}

} // namespace schedlab::live
