// What a provider makes of a machine: how much of it pods can have, and how it is labelled.
#pragma once

#include "core/simulation/pools/pools.h"

#include <optional>

namespace schedlab {

struct Machine {
    /// May be empty.
    Symbol instanceType;
    std::int64_t cpus = 0;
    /// As it is sold. The kernel reports a little less.
    std::int64_t memoryMiB = 0;
    std::int64_t gpus = 0;
    Symbol arch{"amd64"};
    /// None: the provider's default.
    std::optional<std::int64_t> maxPods;
};

/// What the name of an EC2 instance type says, for the families whose sizes follow a rule: m6i.2xlarge, g5.xlarge.
std::optional<Machine> ec2Machine(Symbol instanceType);
/// The sizes of some common families, smallest first.
const std::vector<Machine>& commonEc2Machines();
/// The machine that a node runs on, as far as its labels and capacity tell.
Machine machineOf(const Node& node);

/// Sets the node's capacity, its allocatable after the provider's reservations, and the labels of its machine.
void equipNode(Node& node, Provider provider, const Machine& machine);

} // namespace schedlab
