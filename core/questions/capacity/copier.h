#pragma once

#include "core/framework/world.h"
#include "core/scheduler/framework.h"

namespace schedlab {

struct Inputs;

/// Fills a cluster with copies of a pod, at most maxReplicas of them.
class Copier : public std::enable_shared_from_this<Copier> {
public:
    struct Count {
        using OnNode = std::pair<Symbol, std::int64_t>;
        std::int64_t copies = 0;
        std::vector<OnNode> byNode;
        /// What the filters say of the next copy.
        std::string limit;
    };

    /// The copies are named after `original`.
    Copier(Pod prototype, Symbol original, const Inputs& inputs);

    /// Copies that need only room fill every node that takes them, in whatever order they come, so they can be counted
    /// without making them. None for any other pod.
    std::optional<Count> countByRoom(const Cluster& cluster) const;
    /// Makes the `known` copies on their nodes, then up to `atLeast`, and then a few at a time for as long as they find
    /// nodes.
    void fill(World& world, const std::optional<Count>& known, std::int64_t atLeast) const;

private:
    void goOn(World& world, std::int64_t made, std::int64_t atLeast) const;
    PodIndex addCopy(World& world, std::int64_t number, Symbol node = {}) const;

    Pod m_prototype;
    Symbol m_name;
    Frameworks m_frameworks;
};

} // namespace schedlab
