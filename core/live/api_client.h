#pragma once

#include "core/live/api_path.h"
#include "core/live/login.h"

#include <QNetworkProxy>
#include <QSslConfiguration>

#include <chrono>
#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace schedlab::live {

struct Request {
    ApiPath path;
    std::vector<std::pair<std::string, std::string>> query;
    /// It fails when nothing arrives for this long.
    std::chrono::seconds patience{30};
    /// If set, gets each line of a successful reply as it arrives, and onDone gets no body.
    std::function<void(std::string_view line)> onLine;
    std::function<void(OrFailure<QByteArray> body)> onDone;
};

/// The only code that talks to a cluster. It sends GET and nothing else, and follows no redirect.
class ApiClient : public QObject {
    Q_OBJECT
public:
    ApiClient(Endpoint endpoint, bool hasTerminal);
    ~ApiClient() override;

    const Endpoint& endpoint() const { return m_endpoint; }
    const Login& login() const { return m_login; }
    /// Calls back from the event loop. Deleting the result, which `parent` owns, cancels the request.
    QObject* get(Request request, QObject* parent);

private:
    class Call;
    struct Connections;
    std::shared_ptr<Connections> connectionsFor(const Credential& credential);
    QNetworkReply* send(const Request& request, const Credential& credential, Connections& connections);

    Endpoint m_endpoint;
    Login m_login;
    OrFailure<QNetworkProxy> m_proxy;
    QSslConfiguration m_tls;
    std::vector<std::shared_ptr<Connections>> m_pool;
};

} // namespace schedlab::live
