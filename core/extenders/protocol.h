// The requests that kube-scheduler sends to an extender, and how it reads the replies.
#pragma once

#include "core/extenders/extender.h"
#include "core/text/tree.h"

#include <unordered_map>

namespace schedlab {

/// A reply that the scheduler cannot use, with its message. It does not leave core/extenders.
struct ExtenderError {
    std::string message;
};

std::string extenderUrl(const config::Extender& extender, std::string_view verb);

/// For both filter and prioritize.
std::string nodesRequest(const config::Extender& extender, const Pod& pod, NodeList nodes);
std::string preemptRequest(const config::Extender& extender, const CycleState& state, const Preemption& preemption);
std::string bindRequest(const Pod& pod, Symbol node);

/// These throw an ExtenderError. The tree refers to the call.
Tree parseReply(const ExtenderCall& call, std::string_view verb);
ExtenderFiltering readFilterReply(const config::Extender& extender, TreeNode reply, NodeList nodes,
                                  const Cluster& cluster);
std::unordered_map<Symbol, std::int64_t> readPrioritizeReply(TreeNode reply);
/// The candidates that remain, with the victims that the reply names.
std::vector<PreemptionCandidate> readPreemptReply(const config::Extender& extender, TreeNode reply,
                                                  const Preemption& preemption, const Cluster& cluster);

} // namespace schedlab
