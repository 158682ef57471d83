#include "core/live/proxy.h"

#include <QHostAddress>

namespace schedlab::live {
namespace {

QString proxyVariable(const QByteArray& name) {
    const QString value = qEnvironmentVariable(name);
    return value.isEmpty() ? qEnvironmentVariable(name.toLower()) : value;
}

/// One entry of NO_PROXY: `*`, a subnet, an address, or a domain with its subdomains; the last two may have a port.
bool isExemptedBy(const QUrl& server, QString rule) {
    const QHostAddress address(server.host());
    if (rule == "*" || (!address.isNull() && QHostAddress(rule) == address))
        return true;
    if (rule.contains('/'))
        return address.isInSubnet(QHostAddress::parseSubnet(rule));
    if (const QString port = QString(":%1").arg(server.port(server.scheme() == "https" ? 443 : 80));
        rule.endsWith(port))
        rule.chop(port.size());
    if (rule.startsWith("*."))
        rule.remove(0, 1);
    return server.host() == rule || server.host().endsWith(rule.startsWith('.') ? rule : '.' + rule);
}

QUrl proxyFromEnvironment(const QUrl& server) {
    if (server.host() == "localhost" || QHostAddress(server.host()).isLoopback())
        return {};
    for (const QString& rule : proxyVariable("NO_PROXY").toLower().split(',', Qt::SkipEmptyParts))
        if (isExemptedBy(server, rule.trimmed()))
            return {};
    const QString proxy = proxyVariable(server.scheme() == "https" ? "HTTPS_PROXY" : "HTTP_PROXY");
    return QUrl(proxy.isEmpty() || proxy.contains("://") ? proxy : "http://" + proxy);
}

} // namespace

OrFailure<QNetworkProxy> proxyFor(const Endpoint& endpoint) {
    const QUrl url = endpoint.proxy.isEmpty() ? proxyFromEnvironment(endpoint.server) : endpoint.proxy;
    if (url.isEmpty())
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const bool isSocks = url.scheme() == "socks5" || url.scheme() == "socks5h";
    if (!isSocks && url.scheme() != "http")
        return Failure{Failure::Cause::BadKubeconfig,
                       fmt::format("the proxy {} is not supported; its URL must start with http:// or socks5://",
                                   url.toString(QUrl::RemoveUserInfo).toStdString())};
    return QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         url.port(isSocks ? 1080 : 80), url.userName(), url.password());
}

} // namespace schedlab::live
