#pragma once

#include "core/simulation/run.h"
#include "core/snapshot/snapshot.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab::cli {

struct LiveRequest {
    /// Empty for kubectl's defaults.
    std::string kubeconfig;
    std::string context;
    /// Empty for the context's.
    std::string ns;
    /// These replace the kubeconfig's own.
    std::string asUser;
    std::string asUid;
    std::vector<std::string> asGroups;
    /// Zero for none.
    Duration requestTimeout{};
    /// How long to record changes after the first read.
    Duration recordFor{};
};

struct LiveReading {
    Snapshot snapshot;
    /// To be printed unless the user has a config of their own.
    Diagnostics configNotices;
    std::string serverVersion;
    std::string ns;
};

/// Prints progress, notices and, when it returns nothing, the error.
std::optional<LiveReading> readLiveCluster(const LiveRequest& request);

/// Prints a notice for pending pods of which the cluster's scheduler says something other than ours.
void printSecondOpinions(const Run& run);

} // namespace schedlab::cli
