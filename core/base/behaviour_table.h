// The rows behind Release::has(). Only release.cpp and behaviour.cpp read them.
#pragma once

#include "core/base/behaviour.h"

#include <optional>
#include <span>
#include <string_view>

namespace schedlab::releases {

inline constexpr int oldest = 30;
inline constexpr int newest = 37;

/// A set of minor versions.
struct Minors {
    unsigned bits = 0;

    constexpr bool contains(int minorNumber) const {
        return (bits >> static_cast<unsigned>(minorNumber - oldest)) & 1U;
    }
};

struct Row {
    Behaviour behaviour;
    std::string_view name;
    /// Where it holds unless a gate says otherwise.
    Minors holds;
    std::string_view meaning;
    /// It holds only while this one, from an earlier row, does.
    std::optional<Behaviour> needs;
    /// For a feature gate: where it has a name, and where it can be set.
    Minors known;
    Minors settable;
};

/// A fix that later patches of an older release have too.
struct Backport {
    Behaviour behaviour;
    int minorNumber;
    int firstPatch;
};

/// In the order of Behaviour.
std::span<const Row> rows();
std::span<const Backport> backports();

/// What we make of a gate that has no row.
enum class OtherGate { Unknown, NoBearingOnScheduling, NotModelled };
OtherGate otherGate(std::string_view name);

} // namespace schedlab::releases
