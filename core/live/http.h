// GET requests through libcurl, driven by Qt's event loop. libcurl trusts what Go trusts, such as an intermediate or a
// leaf as the authority, takes every kind of client key, repeats headers and speaks to https:// proxies.
#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QTimer>
#include <QUrl>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace schedlab::live {

struct HttpRequest {
    QUrl url;
    /// Each `Name: value`.
    QByteArrayList headers;
    bool acceptsGzip = true;
    /// Empty for a direct connection, whatever the environment says.
    QUrl proxy;
    /// PEM. Empty: the system's.
    QByteArray authorities;
    /// The name that the certificate must hold, if that is not the URL's host.
    QString tlsServerName;
    bool skipsVerification = false;
    /// PEM, both or neither.
    QByteArray certificate;
    QByteArray key;
};

struct HttpResult {
    enum class Error {
        None,
        Unreachable,
        /// The connection was made, and ended before the reply did.
        Cut,
        Handshake,
        UnknownAuthority,
        OtherName,
        ClientCertificate,
        ProxyLogin,
    };
    Error error = Error::None;
    /// libcurl's words for the error.
    QString detail;
    /// 0 if no reply began.
    int status = 0;
    std::chrono::seconds retryAfter{0};
};

class HttpTransfer;

/// Runs transfers side by side and keeps their connections. It must outlive them.
class HttpSession : public QObject {
public:
    HttpSession();
    ~HttpSession() override;

private:
    friend class HttpTransfer;
    struct SocketWatch;

    void watchSocket(int socket, int wanted);
    void advance(int socket, int events);

    void* m_multi;
    QTimer m_timer;
    std::map<int, SocketWatch> m_sockets;
};

/// One request. Destroying it cancels it, which its own callbacks may do: they come from the event loop.
class HttpTransfer : public QObject {
public:
    /// Gets the status, and the part of the body that has arrived since the last call, which may be empty.
    using OnData = std::function<void(int status, const QByteArray& data)>;
    using OnEnd = std::function<void(const HttpResult&)>;

    HttpTransfer(HttpSession& session, const HttpRequest& request, OnData onData, OnEnd onEnd);
    ~HttpTransfer() override;

private:
    friend class HttpSession;
    struct Handle;

    void setRoute(const HttpRequest& request);
    void setTls(const HttpRequest& request);
    void take(const char* data, std::size_t size);
    void end(int code);
    void deliver();

    HttpSession& m_session;
    std::unique_ptr<Handle> m_handle;
    OnData m_onData;
    OnEnd m_onEnd;
    QByteArray m_arrived;
    int m_status = 0;
    std::optional<HttpResult> m_result;
    QTimer m_delivery;
};

} // namespace schedlab::live
