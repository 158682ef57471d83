#include "core/live/http.h"

#include "core/extenders/libcurl.h"

#include <QPointer>
#include <QSocketNotifier>

#include <array>
#include <utility>

namespace schedlab::live {
namespace {

/// A connection whose other end has vanished is probed after this long, and then this often.
constexpr long keepAliveSeconds = 15;

void setBlob(CURL* curl, CURLoption option, QByteArray pem) {
    curl_blob blob{pem.data(), static_cast<std::size_t>(pem.size()), CURL_BLOB_COPY};
    libcurl().easySetopt(curl, option, &blob);
}

/// libcurl falls back to a certificate's common name, which kubectl refuses. A connection in use has no certificates
/// to show, and has passed already.
int requireAlternativeName(void* curl, char* /*address*/, char* /*ownAddress*/, int /*port*/, int /*ownPort*/) {
    curl_certinfo* chain = nullptr;
    if (libcurl().easyGetinfo(curl, CURLINFO_CERTINFO, &chain) != CURLE_OK || !chain || chain->num_of_certs == 0)
        return CURL_PREREQFUNC_OK;
    for (const curl_slist* field = chain->certinfo[0]; field; field = field->next)
        if (const QByteArray text(field->data); text.startsWith("X509v3 Subject Alternative Name"))
            if (text.contains("DNS:") || text.contains("IP Address:"))
                return CURL_PREREQFUNC_OK;
    return CURL_PREREQFUNC_ABORT;
}

long infoOf(CURL* curl, CURLINFO what) {
    long value = 0;
    libcurl().easyGetinfo(curl, what, &value);
    return value;
}

HttpResult::Error errorOf(CURLcode code, CURL* curl, const QString& detail) {
    using enum HttpResult::Error;
    if (infoOf(curl, CURLINFO_HTTP_CONNECTCODE) == 407 || infoOf(curl, CURLINFO_RESPONSE_CODE) == 407)
        return ProxyLogin;
    if (const long tunnel = infoOf(curl, CURLINFO_HTTP_CONNECTCODE); tunnel >= 300)
        return Unreachable;
    switch (code) {
    case CURLE_OK:
        return None;
    case CURLE_PEER_FAILED_VERIFICATION:
        return detail.contains("subject name") ? OtherName : UnknownAuthority;
    case CURLE_ABORTED_BY_CALLBACK:
        return OtherName;
    case CURLE_SSL_CACERT_BADFILE:
        return UnknownAuthority;
    case CURLE_SSL_CERTPROBLEM:
        return ClientCertificate;
    case CURLE_SSL_CONNECT_ERROR:
        return Handshake;
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR:
        return detail.contains("alert") ? Handshake : Cut;
    default:
        return Unreachable;
    }
}

} // namespace

struct HttpSession::SocketWatch {
    QSocketNotifier* reading = nullptr;
    QSocketNotifier* writing = nullptr;
};

HttpSession::HttpSession() : m_multi(libcurl().multiInit()) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { advance(CURL_SOCKET_TIMEOUT, 0); });
    const curl_socket_callback onSocket = [](CURL*, curl_socket_t socket, int wanted, void* self, void*) {
        static_cast<HttpSession*>(self)->watchSocket(socket, wanted);
        return 0;
    };
    const curl_multi_timer_callback onTimer = [](CURLM*, long milliseconds, void* self) {
        QTimer& timer = static_cast<HttpSession*>(self)->m_timer;
        milliseconds < 0 ? timer.stop() : timer.start(std::chrono::milliseconds(milliseconds));
        return 0;
    };
    libcurl().multiSetopt(m_multi, CURLMOPT_SOCKETFUNCTION, onSocket);
    libcurl().multiSetopt(m_multi, CURLMOPT_SOCKETDATA, this);
    libcurl().multiSetopt(m_multi, CURLMOPT_TIMERFUNCTION, onTimer);
    libcurl().multiSetopt(m_multi, CURLMOPT_TIMERDATA, this);
}

HttpSession::~HttpSession() {
    libcurl().multiCleanup(m_multi);
}

void HttpSession::watchSocket(int socket, int wanted) {
    SocketWatch& watch = m_sockets[socket];
    const auto update = [&](QSocketNotifier*& notifier, QSocketNotifier::Type type, int bit, int event) {
        const bool isWanted = wanted != CURL_POLL_REMOVE && (wanted & bit) != 0;
        if (isWanted && !notifier) {
            notifier = new QSocketNotifier(socket, type, this);
            connect(notifier, &QSocketNotifier::activated, this, [this, socket, event] { advance(socket, event); });
        } else if (!isWanted && notifier) {
            notifier->setEnabled(false);
            std::exchange(notifier, nullptr)->deleteLater(); // It may be in the call stack.
        }
    };
    update(watch.reading, QSocketNotifier::Read, CURL_POLL_IN, CURL_CSELECT_IN);
    update(watch.writing, QSocketNotifier::Write, CURL_POLL_OUT, CURL_CSELECT_OUT);
    if (wanted == CURL_POLL_REMOVE)
        m_sockets.erase(socket);
}

void HttpSession::advance(int socket, int events) {
    int count = 0;
    libcurl().multiSocketAction(m_multi, socket, events, &count);
    while (const CURLMsg* message = libcurl().multiInfoRead(m_multi, &count)) {
        HttpTransfer* transfer = nullptr;
        libcurl().easyGetinfo(message->easy_handle, CURLINFO_PRIVATE, &transfer);
        if (message->msg == CURLMSG_DONE)
            transfer->end(message->data.result);
    }
}

struct HttpTransfer::Handle {
    class HeaderList {
    public:
        HeaderList() = default;
        ~HeaderList() { libcurl().slistFreeAll(m_first); }
        HeaderList(const HeaderList&) = delete;
        HeaderList& operator=(const HeaderList&) = delete;

        void add(const QByteArray& line) { m_first = libcurl().slistAppend(m_first, line.constData()); }
        curl_slist* get() const { return m_first; }

    private:
        curl_slist* m_first = nullptr;
    };

    HeaderList headers;
    HeaderList route;
    std::array<char, CURL_ERROR_SIZE> detail{};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{libcurl().easyInit(), libcurl().easyCleanup};
};

HttpTransfer::HttpTransfer(HttpSession& session, const HttpRequest& request, OnData onData, OnEnd onEnd)
    : m_session(session), m_handle(std::make_unique<Handle>()), m_onData(std::move(onData)), m_onEnd(std::move(onEnd)) {
    m_delivery.setSingleShot(true);
    connect(&m_delivery, &QTimer::timeout, this, &HttpTransfer::deliver);
    const curl_write_callback onBody = [](char* data, std::size_t, std::size_t size, void* self) {
        static_cast<HttpTransfer*>(self)->take(data, size);
        return size;
    };
    const curl_write_callback onHeader = [](char* data, std::size_t, std::size_t size, void* self) {
        static_cast<HttpTransfer*>(self)->take(data, 0);
        return size;
    };
    for (const QByteArray& header : request.headers)
        m_handle->headers.add(header);
    setRoute(request);
    setTls(request);
    CURL* curl = m_handle->curl.get();
    libcurl().easySetopt(curl, CURLOPT_PRIVATE, this);
    libcurl().easySetopt(curl, CURLOPT_HTTPHEADER, m_handle->headers.get());
    libcurl().easySetopt(curl, CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    libcurl().easySetopt(curl, CURLOPT_ACCEPT_ENCODING, request.acceptsGzip ? "gzip" : "identity");
    libcurl().easySetopt(curl, CURLOPT_BUFFERSIZE, 1L << 16);
    libcurl().easySetopt(curl, CURLOPT_NOSIGNAL, 1L);
    libcurl().easySetopt(curl, CURLOPT_TCP_KEEPALIVE, 1L);
    libcurl().easySetopt(curl, CURLOPT_TCP_KEEPIDLE, keepAliveSeconds);
    libcurl().easySetopt(curl, CURLOPT_TCP_KEEPINTVL, keepAliveSeconds);
    libcurl().easySetopt(curl, CURLOPT_ERRORBUFFER, m_handle->detail.data());
    libcurl().easySetopt(curl, CURLOPT_WRITEFUNCTION, onBody);
    libcurl().easySetopt(curl, CURLOPT_WRITEDATA, this);
    libcurl().easySetopt(curl, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    libcurl().easySetopt(curl, CURLOPT_HEADERFUNCTION, onHeader);
    libcurl().easySetopt(curl, CURLOPT_HEADERDATA, this);
    libcurl().multiAddHandle(m_session.m_multi, curl);
}

HttpTransfer::~HttpTransfer() {
    libcurl().multiRemoveHandle(m_session.m_multi, m_handle->curl.get());
}

void HttpTransfer::setRoute(const HttpRequest& request) {
    CURL* curl = m_handle->curl.get();
    QUrl url = request.url;
    if (!request.tlsServerName.isEmpty() && url.scheme() == "https") {
        // To check the certificate against another name, ask for that name and connect to the address all the same.
        QUrl address = url;
        address.setPort(url.port(443));
        m_handle->route.add("::" + address.authority(QUrl::FullyEncoded).toLatin1());
        m_handle->headers.add("Host: " + url.authority(QUrl::FullyEncoded).toLatin1());
        libcurl().easySetopt(curl, CURLOPT_CONNECT_TO, m_handle->route.get());
        url.setHost(request.tlsServerName);
    }
    libcurl().easySetopt(curl, CURLOPT_URL, url.toEncoded().constData());
    libcurl().easySetopt(curl, CURLOPT_PROXY, request.proxy.isEmpty() ? "" : request.proxy.toEncoded().constData());
    libcurl().easySetopt(curl, CURLOPT_NOPROXY, "");
}

void HttpTransfer::setTls(const HttpRequest& request) {
    CURL* curl = m_handle->curl.get();
    if (request.skipsVerification) {
        for (const CURLoption check : {CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST, CURLOPT_PROXY_SSL_VERIFYPEER,
                                       CURLOPT_PROXY_SSL_VERIFYHOST})
            libcurl().easySetopt(curl, check, 0L);
    } else if (request.url.scheme() == "https") {
        libcurl().easySetopt(curl, CURLOPT_CERTINFO, 1L);
        libcurl().easySetopt(curl, CURLOPT_PREREQFUNCTION, requireAlternativeName);
        libcurl().easySetopt(curl, CURLOPT_PREREQDATA, curl);
    }
    // Like kubectl, it holds an https:// proxy to the cluster's authorities.
    if (!request.authorities.isEmpty()) {
        for (const CURLoption system : {CURLOPT_CAINFO, CURLOPT_CAPATH, CURLOPT_PROXY_CAINFO, CURLOPT_PROXY_CAPATH})
            libcurl().easySetopt(curl, system, nullptr);
        setBlob(curl, CURLOPT_CAINFO_BLOB, request.authorities);
        setBlob(curl, CURLOPT_PROXY_CAINFO_BLOB, request.authorities);
    }
    if (!request.certificate.isEmpty()) {
        setBlob(curl, CURLOPT_SSLCERT_BLOB, request.certificate);
        setBlob(curl, CURLOPT_SSLKEY_BLOB, request.key);
        libcurl().easySetopt(curl, CURLOPT_KEYPASSWD, ""); // Or OpenSSL would ask the terminal for one.
    }
}

void HttpTransfer::take(const char* data, std::size_t size) {
    m_status = static_cast<int>(infoOf(m_handle->curl.get(), CURLINFO_RESPONSE_CODE));
    m_arrived.append(data, static_cast<qsizetype>(size));
    if (!m_delivery.isActive())
        m_delivery.start(0);
}

void HttpTransfer::end(int code) {
    CURL* curl = m_handle->curl.get();
    const auto result = static_cast<CURLcode>(code);
    const QString detail = result == CURLE_ABORTED_BY_CALLBACK ? "it has no subject alternative name"
                           : m_handle->detail[0] != 0          ? m_handle->detail.data()
                                                               : libcurl().easyStrerror(result);
    curl_off_t retryAfter = 0;
    libcurl().easyGetinfo(curl, CURLINFO_RETRY_AFTER, &retryAfter);
    m_result = {errorOf(result, curl, detail), detail, m_status,
                std::chrono::seconds(std::max<curl_off_t>(retryAfter, 0))};
    m_delivery.start(0);
}

void HttpTransfer::deliver() {
    const QPointer alive(this);
    // The copies outlive a callback that destroys this.
    if (const OnData onData = m_onData; m_status != 0)
        onData(m_status, std::exchange(m_arrived, {}));
    if (alive && m_result) {
        const OnEnd onEnd = m_onEnd;
        onEnd(*std::exchange(m_result, std::nullopt));
    }
}

} // namespace schedlab::live
