#include "core/live/api_client.h"

#include "core/base/version.h"
#include "core/live/proxy.h"
#include "core/live/replies.h"
#include "core/live/reply_failure.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>
#include <QTimer>

namespace schedlab::live {
namespace {

/// Of one page or one watch event, unpacked.
constexpr qint64 largestReply = qint64{1} << 30;
/// A manager queues requests beyond six to one host, and a watch holds its connection for minutes.
constexpr long requestsPerManager = 5;

} // namespace

/// Connections that have shown one client certificate. Each request that uses them holds a reference.
struct ApiClient::Connections {
    QNetworkAccessManager manager;
    QList<QSslCertificate> certificateChain;
};

/// One request, from the login to the end of the reply.
class ApiClient::Call : public QObject {
public:
    Call(ApiClient& client, Request request, QObject* parent)
        : QObject(parent), m_client(client), m_request(std::move(request)) {
        m_silence.setSingleShot(true);
        m_silence.setInterval(m_request.patience);
        connect(&m_silence, &QTimer::timeout, this, [this] {
            end(Failure{Failure::Cause::Unreachable,
                        fmt::format("cannot reach {}: no answer for {} s; check the network, any VPN, and that the "
                                    "cluster is running",
                                    m_client.m_endpoint.serverName(), m_request.patience.count())});
        });
        QTimer::singleShot(0, this, [this] { logIn(); });
    }
    ~Call() override {
        if (m_reply)
            m_reply->disconnect(this); // Deleting it would still say that it has finished.
        delete m_reply;
    }

private:
    void logIn() {
        if (const auto* failure = std::get_if<Failure>(&m_client.m_proxy)) {
            end(*failure);
            return;
        }
        m_client.m_login.obtain([self = QPointer(this)](const OrFailure<Credential>& result) {
            if (!self)
                return;
            if (const auto* credential = std::get_if<Credential>(&result))
                self->start(*credential);
            else
                self->end(std::get<Failure>(result));
        });
    }

    void start(const Credential& credential) {
        m_generation = credential.generation;
        delete m_reply;
        m_connections = m_client.connectionsFor(credential);
        m_reply = m_client.send(m_request, credential, *m_connections);
        connect(m_reply, &QNetworkReply::sslErrors, this,
                [this](const QList<QSslError>& errors) { m_tlsErrors = errors; });
        connect(m_reply, &QNetworkReply::readyRead, this, [this] { read(); });
        connect(m_reply, &QNetworkReply::finished, this, [this] { finish(); });
        m_silence.start();
    }

    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }

    void read() {
        m_silence.start();
        if (m_request.onLine && status() == 200)
            takeLines(m_body, m_reply->readAll(), m_request.onLine);
        else
            m_body += m_reply->readAll();
        if (m_body.size() > largestReply)
            end(Failure{Failure::Cause::BadReply, "the server sent more than 1 GiB in one piece"});
    }

    void finish() {
        if (status() == 200 && m_reply->error() == QNetworkReply::NoError) {
            end(std::move(m_body));
        } else if (status() == 401 && m_client.m_login.reject(m_generation) && !std::exchange(m_hasRetried, true)) {
            m_silence.stop();
            m_body.clear();
            QTimer::singleShot(0, this, [this] { logIn(); });
        } else {
            end(failureOf(*m_reply, m_body, m_tlsErrors, m_client.m_endpoint));
        }
    }

    void end(OrFailure<QByteArray> result) {
        m_silence.stop();
        if (m_reply)
            m_reply->disconnect(this);
        deleteLater();
        m_request.onDone(std::move(result));
    }

    ApiClient& m_client;
    Request m_request;
    std::shared_ptr<Connections> m_connections;
    QPointer<QNetworkReply> m_reply;
    QTimer m_silence;
    QByteArray m_body;
    QList<QSslError> m_tlsErrors;
    int m_generation = 0;
    bool m_hasRetried = false;
};

ApiClient::ApiClient(Endpoint endpoint, bool hasTerminal)
    : m_endpoint(std::move(endpoint)),
      m_login(m_endpoint, hasTerminal),
      m_proxy(proxyFor(m_endpoint)),
      m_tls(QSslConfiguration::defaultConfiguration()) {
    m_tls.setPeerVerifyMode(m_endpoint.skipsVerification ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    if (!m_endpoint.authorities.isEmpty())
        m_tls.setCaCertificates(QSslCertificate::fromData(m_endpoint.authorities));
}

ApiClient::~ApiClient() = default;

QObject* ApiClient::get(Request request, QObject* parent) {
    return new Call(*this, std::move(request), parent);
}

std::shared_ptr<ApiClient::Connections> ApiClient::connectionsFor(const Credential& credential) {
    std::erase_if(m_pool, [&](const auto& entry) { return entry->certificateChain != credential.certificateChain; });
    for (const std::shared_ptr<Connections>& connections : m_pool)
        if (connections.use_count() <= requestsPerManager)
            return connections;
    const auto connections = m_pool.emplace_back(std::make_shared<Connections>());
    connections->manager.setProxy(std::get<QNetworkProxy>(m_proxy));
    connections->certificateChain = credential.certificateChain;
    return connections;
}

QNetworkReply* ApiClient::send(const Request& request, const Credential& credential, Connections& connections) {
    QUrl url = m_endpoint.server.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    url.setPath((url.path() == "/" ? QString() : url.path(QUrl::FullyEncoded)) +
                    QString::fromStdString(request.path.str()),
                QUrl::StrictMode);
    QByteArrayList query;
    for (const auto& [name, value] : request.query)
        query.append(QByteArray::fromStdString(name) + '=' + QByteArray::fromStdString(value).toPercentEncoding());
    url.setQuery(query.isEmpty() ? QString() : QString::fromLatin1(query.join('&')), QUrl::StrictMode);

    QNetworkRequest http(url);
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    http.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Lists of similar pods pack far better than Qt thinks safe; largestReply is the limit instead.
    http.setDecompressedSafetyCheckThreshold(largestReply);
    http.setRawHeader("Accept", "application/json");
    http.setRawHeader("User-Agent", QByteArray::fromStdString(fmt::format("schedlab/{}", productVersion)));
    if (m_endpoint.disablesCompression || request.onLine)
        http.setRawHeader("Accept-Encoding", "identity");
    if (!credential.authorization.isEmpty())
        http.setRawHeader("Authorization", credential.authorization);
    for (const auto& [name, value] : m_endpoint.impersonation)
        http.setRawHeader(name, value);
    QSslConfiguration tls = m_tls;
    tls.setLocalCertificateChain(credential.certificateChain);
    tls.setPrivateKey(credential.key);
    http.setSslConfiguration(tls);
    http.setPeerVerifyName(m_endpoint.tlsServerName);
    return connections.manager.get(http);
}

} // namespace schedlab::live
