#pragma once

#include "core/live/api_path.h"
#include "core/live/http.h"
#include "core/live/login.h"

#include <chrono>

namespace schedlab::live {

/// The waits after failures in a row.
struct Backoff {
    std::chrono::milliseconds first{500};
    std::chrono::milliseconds longest{30'000};

    /// It doubles with each earlier failure. A random share more keeps many requests from coming back at once.
    std::chrono::milliseconds after(int earlierFailures) const;
};

struct Request {
    ApiPath path;
    std::vector<std::pair<std::string, std::string>> query;
    /// It fails when nothing arrives for this long.
    std::chrono::milliseconds patience{30'000};
    /// A busy server or a cut connection leads to further tries, as long as their waits add up to no more than this.
    std::chrono::seconds longestWait{40};
    /// If set, it is a watch: this gets each line of a successful reply as it arrives, and onDone gets no body. The
    /// first call has an empty line, and comes as soon as the server has accepted the watch.
    std::function<void(std::string_view line)> onLine;
    std::function<void(OrFailure<QByteArray> body)> onDone;
};

/// The only code that talks to a cluster. It sends GET and nothing else, and follows no redirect.
class ApiClient {
public:
    ApiClient(Endpoint endpoint, bool hasTerminal, Backoff backoff);

    const Endpoint& endpoint() const { return m_endpoint; }
    const Login& login() const { return m_login; }
    const Backoff& backoff() const { return m_backoff; }
    /// Calls back from the event loop. Deleting `parent` cancels the request, and must happen before this is deleted.
    void get(Request request, QObject* parent);

private:
    class Call;
    HttpRequest httpRequestFor(const Request& request, const Credential& credential) const;

    Endpoint m_endpoint;
    Backoff m_backoff;
    Login m_login;
    OrFailure<QUrl> m_proxy;
    QByteArray m_authorities;
    HttpSession m_session;
};

} // namespace schedlab::live
