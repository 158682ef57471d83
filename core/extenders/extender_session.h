#pragma once

#include "core/config/configuration.h"
#include "core/extenders/extender_call.h"

#include <vector>

namespace schedlab {

class Cluster;
class HttpClient;

/// The calls of one scheduling cycle: made when it first runs, and answered from memory when it is run again.
class ExtenderSession {
public:
    explicit ExtenderSession(HttpClient& http) : m_http(&http) {}
    explicit ExtenderSession(std::vector<ExtenderCall> kept) : m_calls(std::move(kept)) {}

    /// `call` has its extender, point, url and request. Null when the cycle is being run again and made no such
    /// call at the time. Good until the next call.
    const ExtenderCall* send(ExtenderCall call, const config::Extender& settings, const Cluster& cluster);
    /// Once the cycle has been run again, they have their requests.
    const std::vector<ExtenderCall>& calls() const { return m_calls; }

private:
    HttpClient* m_http = nullptr;
    std::vector<ExtenderCall> m_calls;
};

} // namespace schedlab
