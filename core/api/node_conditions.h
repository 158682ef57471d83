#pragma once

#include "core/api/node.h"

#include <string_view>
#include <vector>

namespace schedlab {

namespace names {

inline const Symbol readyCondition{"Ready"};

} // namespace names

/// A taint that the node controller keeps on a node while a condition or a cordon lasts.
struct ImpliedTaint {
    Taint taint;
    /// To follow the node's name: "is cordoned", "has memory pressure".
    std::string_view cause;
};

/// The taints that this node's conditions and cordon call for, whether or not it has them.
std::vector<ImpliedTaint> impliedTaints(const Node& node);

/// The taints of `after`, with those added and removed that follow from its difference to `before`.
std::vector<Taint> taintsAfterChange(const Node& before, const Node& after);

/// The same key and effect: a node holds at most one such taint.
inline bool sameTaint(const Taint& left, const Taint& right) {
    return left.key == right.key && left.effect == right.effect;
}

bool hasTaint(const Node& node, const Taint& taint);

/// True for a node that has no Ready condition, as when written by hand.
ConditionStatus readiness(const Node& node);

} // namespace schedlab
