#include "core/live/api_client.h"

#include "core/base/version.h"
#include "core/extenders/trust_store.h"
#include "core/live/proxy.h"
#include "core/live/replies.h"
#include "core/live/reply_failure.h"

#include <QDir>
#include <QPointer>
#include <QRandomGenerator>

namespace schedlab::live {
namespace {

/// Of one page or one watch event, unpacked.
constexpr qint64 largestReply = qint64{1} << 30;
/// Of one request: when the server says how long to wait, as in kubectl, and when it does not.
constexpr int mostRetriesAsAsked = 10;
constexpr int mostRetries = 5;

/// As in kubectl, SSL_CERT_FILE and SSL_CERT_DIR together take the place of the system's file, and one alone adds to
/// it.
QByteArray systemAuthorities() {
    QStringList files{qEnvironmentVariable("SSL_CERT_FILE")};
    const QStringList folders = qEnvironmentVariable("SSL_CERT_DIR").split(':', Qt::SkipEmptyParts);
    if (files.first().isEmpty() || folders.isEmpty())
        files << QString::fromStdString(systemAuthoritiesFile());
    for (const QString& folder : folders)
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files))
            files << entry.filePath();
    files.removeAll(QString());
    QByteArray pem;
    for (const QString& file : std::as_const(files))
        if (const auto content = readSmallFile(file); std::holds_alternative<QByteArray>(content))
            pem += std::get<QByteArray>(content) + '\n';
    return pem;
}

} // namespace

std::chrono::milliseconds Backoff::after(int earlierFailures) const {
    const auto wait = std::min(first * (1 << std::min(earlierFailures, 16)), longest);
    return wait + wait * QRandomGenerator::global()->bounded(50) / 100;
}

/// One request, from the login through its retries to the end of the reply.
class ApiClient::Call : public QObject {
public:
    Call(ApiClient& client, Request request, QObject* parent)
        : QObject(parent), m_client(client), m_request(std::move(request)) {
        m_silence.setSingleShot(true);
        connect(&m_silence, &QTimer::timeout, this, [this] {
            end(Failure{Failure::Cause::Silent,
                        fmt::format("cannot reach {}: no answer for {} s; check the network, any VPN, and that the "
                                    "cluster is running",
                                    m_client.m_endpoint.serverName(), m_silence.interval() / 1000)});
        });
        m_deadline.setSingleShot(true);
        connect(&m_deadline, &QTimer::timeout, this, [this] {
            end(Failure{Failure::Cause::TimedOut,
                        fmt::format("{} did not answer for {} within the request timeout of {:g} s",
                                    m_client.m_endpoint.serverName(), m_request.path.str(),
                                    m_deadline.interval() / 1000.0)});
        });
        QTimer::singleShot(0, this, [this] { logIn(); });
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
        m_credential = credential;
        m_body.clear();
        m_transfer = std::make_unique<HttpTransfer>(
            m_client.m_session, m_client.httpRequestFor(m_request, credential),
            [this](int status, const QByteArray& data) { read(status, data); },
            [this](const HttpResult& result) { finish(result); });
        const std::chrono::milliseconds timeout = m_client.m_endpoint.requestTimeout;
        if (timeout.count() > 0 && !m_request.onLine)
            m_deadline.start(timeout);
        else
            m_silence.start(m_request.patience);
    }

    void read(int status, const QByteArray& data) {
        if (m_silence.isActive())
            m_silence.start();
        if (m_request.onLine && status == 200) {
            if (!std::exchange(m_isOpen, true))
                m_request.onLine({});
            takeLines(m_body, data, m_request.onLine);
        } else {
            m_body += data;
        }
        if (m_body.size() > largestReply)
            end(Failure{Failure::Cause::BadReply, "the server sent more than 1 GiB in one piece"});
    }

    void finish(const HttpResult& result) {
        if (result.status == 200 && result.error == HttpResult::Error::None) {
            end(std::move(m_body));
            return;
        }
        const Failure failure = failureOf(result, m_body, m_credential.authorization, m_client.m_endpoint,
                                          !std::get<QUrl>(m_client.m_proxy).isEmpty());
        if (result.status == 401 && m_client.m_login.reject(m_credential.generation) &&
            !std::exchange(m_hasLoggedInAgain, true))
            tryAgainIn({});
        else if (const auto wait = waitAfter(failure))
            tryAgainIn(*wait);
        else
            end(failure);
    }

    /// Nothing if it is not tried again. A watch is resumed by its owner, who knows how far it has come.
    std::optional<std::chrono::milliseconds> waitAfter(const Failure& failure) {
        const bool mayPass = failure.cause == Failure::Cause::Busy || failure.cause == Failure::Cause::Cut;
        const bool isAsked = failure.retryAfter.count() > 0;
        if (!mayPass || m_request.onLine || m_retries >= (isAsked ? mostRetriesAsAsked : mostRetries))
            return std::nullopt;
        const std::chrono::milliseconds wait = isAsked ? failure.retryAfter : m_client.m_backoff.after(m_retries);
        ++m_retries;
        m_waited += wait;
        return m_waited <= m_request.longestWait ? std::optional(wait) : std::nullopt;
    }

    void tryAgainIn(std::chrono::milliseconds wait) {
        stop();
        QTimer::singleShot(wait, Qt::PreciseTimer, this, [this] { logIn(); });
    }

    void stop() {
        m_silence.stop();
        m_deadline.stop();
        m_transfer.reset();
    }

    void end(OrFailure<QByteArray> result) {
        stop();
        deleteLater();
        m_request.onDone(std::move(result));
    }

    ApiClient& m_client;
    Request m_request;
    Credential m_credential;
    std::unique_ptr<HttpTransfer> m_transfer;
    QTimer m_silence;
    QTimer m_deadline;
    QByteArray m_body;
    int m_retries = 0;
    std::chrono::milliseconds m_waited{0};
    bool m_hasLoggedInAgain = false;
    bool m_isOpen = false;
};

ApiClient::ApiClient(Endpoint endpoint, bool hasTerminal, Backoff backoff)
    : m_endpoint(std::move(endpoint)),
      m_backoff(backoff),
      m_login(m_endpoint, hasTerminal),
      m_proxy(proxyFor(m_endpoint)),
      m_authorities(m_endpoint.authorities.isEmpty() ? systemAuthorities() : m_endpoint.authorities) {}

void ApiClient::get(Request request, QObject* parent) {
    new Call(*this, std::move(request), parent);
}

HttpRequest ApiClient::httpRequestFor(const Request& request, const Credential& credential) const {
    QUrl url = m_endpoint.server.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    url.setPath((url.path() == "/" ? QString() : url.path(QUrl::FullyEncoded)) +
                    QString::fromStdString(request.path.str()),
                QUrl::StrictMode);
    QByteArrayList query;
    for (const auto& [name, value] : request.query)
        query.append(QByteArray::fromStdString(name) + '=' + QByteArray::fromStdString(value).toPercentEncoding());
    url.setQuery(query.isEmpty() ? QString() : QString::fromLatin1(query.join('&')), QUrl::StrictMode);

    QByteArrayList headers{"Accept: application/json",
                           QByteArray::fromStdString(fmt::format("User-Agent: schedlab/{}", productVersion))};
    if (!credential.authorization.isEmpty())
        headers << "Authorization: " + credential.authorization;
    return {.url = url,
            .headers = headers + m_endpoint.impersonation.headers(),
            .acceptsGzip = !m_endpoint.disablesCompression && !request.onLine,
            .proxy = std::get<QUrl>(m_proxy),
            .authorities = m_authorities,
            .tlsServerName = m_endpoint.tlsServerName,
            .skipsVerification = m_endpoint.skipsVerification,
            .certificate = credential.certificate,
            .key = credential.key};
}

} // namespace schedlab::live
