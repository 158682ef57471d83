#pragma once

#include "core/live/endpoint.h"

namespace schedlab::live {

/// Reads a proxy's URL as kubectl does, where a password may hold `@`. A failure's message says only what is wrong.
OrFailure<QUrl> parseProxy(const QString& text);

/// The endpoint's proxy-url, or else what HTTPS_PROXY, HTTP_PROXY and NO_PROXY say; empty for a direct connection.
/// A setting that cannot be used is a failure.
OrFailure<QUrl> proxyFor(const Endpoint& endpoint);

} // namespace schedlab::live
