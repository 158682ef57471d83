#pragma once

#include "core/base/symbol.h"

#include <optional>
#include <span>
#include <string>

namespace schedlab {

enum class TaintEffect { NoSchedule, PreferNoSchedule, NoExecute };

struct Taint {
    Symbol key;
    Symbol value;
    TaintEffect effect = TaintEffect::NoSchedule;
    bool operator==(const Taint&) const = default;
};

struct Toleration {
    /// Empty: every key.
    Symbol key;
    /// The operator is Exists, not Equal.
    bool exists = false;
    Symbol value;
    /// None: every effect.
    std::optional<TaintEffect> effect;
    std::optional<std::int64_t> tolerationSeconds;

    /// Gt and Lt hold when the taint's value is a number above, or below, this one's.
    enum class Comparison { None, Gt, Lt };
    Comparison comparison = Comparison::None;

    bool tolerates(const Taint& taint) const {
        return (!effect || *effect == taint.effect) && (key.empty() || key == taint.key) &&
               (exists || (comparison == Comparison::None ? value == taint.value : comparesWith(taint.value)));
    }
    bool comparesWith(Symbol taintValue) const;
    /// "Equal", "Exists", "Gt" or "Lt".
    std::string_view operatorName() const;
    bool operator==(const Toleration&) const = default;
};

/// How Gt and Lt read a value: as a whole number, without a plus sign or leading zeros.
std::optional<std::int64_t> taintValueAsInteger(Symbol value);

bool tolerates(std::span<const Toleration> tolerations, const Taint& taint);

/// The first NoSchedule or NoExecute taint that is not tolerated, or null.
const Taint* findBlockingTaint(std::span<const Taint> taints, std::span<const Toleration> tolerations);

std::string_view toString(TaintEffect effect);
/// As kubectl spells it: `key=value:Effect`.
std::string toString(const Taint& taint);

} // namespace schedlab
