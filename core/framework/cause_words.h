// Causes in plain words. Each is one line without a full stop, about one node.
#pragma once

#include "core/framework/explanation.h"
#include "core/framework/status.h"

#include <span>

namespace schedlab {

/// Pods in `ns` are named without their namespace.
std::string describe(const Cause& cause, Symbol ns = {});
/// The causes of one plugin on one node, of which there is at least one.
std::string summarise(std::span<const Cause> causes, Symbol ns = {});
/// An explanation with the causes and their summary, for a plugin to add its details to. Without causes, the
/// summary is `whenNone`.
Explanation explainCauses(std::vector<Cause> causes, Symbol ns, std::string whenNone = {});
/// The causes; where a plugin gave none, its message as one.
std::vector<Cause> orMessage(std::vector<Cause> causes, Status status);

/// "disk=ssd; has hdd". `value` is null when the node lacks the label.
std::string describeMiss(const Requirement& requirement, const Symbol* value);
/// The first requirement that the node fails, in the same way.
std::string describeMiss(const cause::NodeAffinityTerm& missed);
/// "2 cpu; 500m of 4 is free".
std::string describeShortage(const cause::Shortage& shortage);
/// "127.0.0.1:80/TCP".
std::string describePort(Symbol ip, std::int32_t port, Protocol protocol);
/// `key=value`; for a host just its name, and for a zone "zone a".
std::string describeDomain(Symbol key, Symbol value);
/// "1 in zone b", or why the skew is taken against 0.
std::string describeFewest(const cause::Spread& spread);
/// "zone=a or zone=b".
std::string describeTerms(const NodeSelector& selector);

} // namespace schedlab
