// An extender that is built in, and needs neither a network nor the user's consent.
#pragma once

#include "core/config/configuration.h"
#include "core/extenders/extender_call.h"

namespace schedlab {

class Cluster;

/// Its urlPrefix is `schedlab://demo`.
bool isDemoExtender(const config::Extender& extender);

/// Speaks the real protocol. `filter` and `preempt` turn down a node with the label `demo.schedlab/refuse`, and
/// `prioritize` gives each node the number in its label `demo.schedlab/score`. The cluster serves as its node cache.
HttpReply askDemoExtender(std::string_view url, const std::string& request, const Cluster& cluster);

} // namespace schedlab
