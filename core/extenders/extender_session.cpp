#include "core/extenders/extender_session.h"

#include "core/extenders/demo_extender.h"
#include "core/extenders/http_client.h"

namespace schedlab {

std::string ExtenderCall::summary() const {
    const std::string answer =
        reply.status == 0 ? "no reply" : fmt::format("HTTP {} and {} bytes back", reply.status, reply.body.size());
    const double milliseconds = std::chrono::duration<double, std::milli>(reply.elapsed).count();
    return fmt::format("POST {}: {} bytes sent; {}{}", url, requestBytes, answer,
                       milliseconds > 0 ? fmt::format(" in {:.1f} ms", milliseconds) : "");
}

const ExtenderCall* ExtenderSession::send(ExtenderCall call, const config::Extender& settings, const Cluster& cluster) {
    std::string request = std::exchange(call.request, {});
    call.requestBytes = request.size();
    call.requestHash = std::hash<std::string>()(request);
    if (m_http) {
        call.reply = isDemoExtender(settings) ? askDemoExtender(call.url, request, cluster)
                                              : m_http->post(settings, call.url, request);
        return &m_calls.emplace_back(std::move(call));
    }
    // The same request can be sent twice in a cycle, and each has its own reply.
    ExtenderCall* found = nullptr;
    for (ExtenderCall& kept : m_calls)
        if (kept.extender == call.extender && kept.point == call.point && kept.requestHash == call.requestHash &&
            (!found || !found->request.empty()))
            found = &kept;
    if (found)
        found->request = std::move(request);
    return found;
}

} // namespace schedlab
