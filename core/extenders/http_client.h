#pragma once

#include "core/config/configuration.h"
#include "core/extenders/extender_call.h"

#include <memory>
#include <stop_token>

namespace schedlab {

/// Posts JSON to extenders, and keeps its connections open. It follows no redirect: the user agreed to one URL.
class HttpClient {
public:
    /// A request for `stop` ends a call under way.
    explicit HttpClient(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// Timeouts and refused connections are worded as kube-scheduler words them.
    HttpReply post(const config::Extender& extender, const std::string& url, const std::string& body);

private:
    std::stop_token m_stop;
    /// libcurl's, made on first use.
    std::shared_ptr<void> m_handle;
};

} // namespace schedlab
