#pragma once

#include "core/framework/world.h"
#include "core/scheduler/framework.h"

namespace schedlab {

struct Inputs;

/// Fills a cluster with copies of a pod, at most maxReplicas of them.
class Copier : public std::enable_shared_from_this<Copier> {
public:
    /// The copies are named after `original`.
    Copier(Pod prototype, Symbol original, const Inputs& inputs);

    /// Makes `atLeast` copies, and then a few at a time for as long as they find nodes.
    void fill(World& world, std::int64_t atLeast) const;

private:
    void goOn(World& world, std::int64_t made, std::int64_t atLeast) const;
    PodIndex addCopy(World& world, std::int64_t number, Symbol node = {}) const;

    Pod m_prototype;
    Symbol m_name;
    Frameworks m_frameworks;
};

} // namespace schedlab
