#pragma once

#include "core/live/kubeconfig.h"

#include <QNetworkProxy>

namespace schedlab::live {

/// The endpoint's proxy-url, or else what HTTPS_PROXY, HTTP_PROXY and NO_PROXY say, as kubectl reads them.
OrFailure<QNetworkProxy> proxyFor(const Endpoint& endpoint);

} // namespace schedlab::live
