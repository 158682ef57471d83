#include "core/live/proxy.h"

#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace schedlab::live {
namespace {

/// The name in upper case, or else in lower case, whichever is set.
QByteArray proxyVariable(const QByteArray& name) {
    return qEnvironmentVariableIsEmpty(name) ? name.toLower() : name;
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

bool isExempt(const QUrl& server) {
    if (server.host() == "localhost" || QHostAddress(server.host()).isLoopback())
        return true;
    const QStringList rules = qEnvironmentVariable(proxyVariable("NO_PROXY")).toLower().split(',');
    return std::ranges::any_of(
        rules, [&](const QString& rule) { return !rule.trimmed().isEmpty() && isExemptedBy(server, rule.trimmed()); });
}

} // namespace

OrFailure<QUrl> parseProxy(const QString& text) {
    const QString scheme = text.section("://", 0, 0).toLower();
    if (!text.contains("://") || !QStringList{"http", "https", "socks5", "socks5h"}.contains(scheme))
        return Failure{Failure::Cause::BadKubeconfig, "it must start with http://, https:// or socks5://"};
    // Go leaves it to a SOCKS proxy to resolve names, for which libcurl has a scheme of its own.
    const bool isSocks = scheme.startsWith("socks");
    const QString authority = text.mid(scheme.size() + 3).section(QRegularExpression("[/?#]"), 0, 0);
    const qsizetype at = authority.lastIndexOf('@');
    QUrl url((isSocks ? "socks5h" : scheme) + "://" + authority.mid(at + 1), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || text.lastIndexOf('@') > scheme.size() + 3 + at)
        return Failure{Failure::Cause::BadKubeconfig,
                       "it is not a URL such as http://user:password@host:3128, with any / ? or # in the password "
                       "written as %2F %3F or %23"};
    url.setPort(url.port(isSocks ? 1080 : scheme == "https" ? 443 : 80));
    if (const QString login = authority.left(std::max<qsizetype>(at, 0)); !login.isEmpty()) {
        url.setUserName(QUrl::fromPercentEncoding(login.section(':', 0, 0).toUtf8()), QUrl::DecodedMode);
        url.setPassword(QUrl::fromPercentEncoding(login.section(':', 1).toUtf8()), QUrl::DecodedMode);
    }
    return url;
}

OrFailure<QUrl> proxyFor(const Endpoint& endpoint) {
    if (!endpoint.proxy.isEmpty())
        return endpoint.proxy;
    const QByteArray variable = proxyVariable(endpoint.server.scheme() == "https" ? "HTTPS_PROXY" : "HTTP_PROXY");
    const QString text = qEnvironmentVariable(variable);
    if (text.isEmpty() || isExempt(endpoint.server))
        return QUrl();
    OrFailure<QUrl> proxy = parseProxy(text.contains("://") ? text : "http://" + text);
    if (auto* failure = std::get_if<Failure>(&proxy))
        failure->message = fmt::format("the proxy in {} cannot be used: {}", variable.toStdString(), failure->message);
    return proxy;
}

} // namespace schedlab::live
