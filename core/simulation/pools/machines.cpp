#include "core/simulation/pools/machines.h"

#include "core/api/names.h"
#include "core/api/selector.h"
#include "core/framework/gpus.h"
#include "core/framework/resources.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace schedlab {
namespace {

constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;

bool runsOnEc2(Provider provider) {
    return provider == Provider::Eks || provider == Provider::Eksctl || provider == Provider::Karpenter;
}

/// The sum over tiers of {size, share}: each takes its share of what is left of the amount, up to its size.
double tiered(double amount, std::initializer_list<std::pair<double, double>> tiers) {
    double total = 0;
    for (const auto& [size, share] : tiers) {
        total += std::min(amount, size) * share;
        amount = std::max(0.0, amount - size);
    }
    return total;
}

/// On EC2 each pod takes an address of a network interface, and larger machines have more of both.
std::int64_t defaultMaxPods(Provider provider, const Machine& machine) {
    if (!runsOnEc2(provider))
        return provider == Provider::Aks ? 250 : 110;
    return machine.cpus < 2 ? 8 : machine.cpus < 4 ? 29 : machine.cpus < 16 ? 58 : machine.cpus < 64 ? 234 : 737;
}

std::int64_t reservedMilliCpu(Provider provider, const Machine& machine) {
    const auto cpus = static_cast<double>(machine.cpus);
    return static_cast<std::int64_t>(provider == Provider::Aks ? tiered(cpus, {{1, 60}, {1, 40}, {2, 20}, {60, 10}})
                                                               : tiered(cpus, {{1, 60}, {1, 10}, {2, 5}, {1e6, 2.5}}));
}

/// With the eviction threshold.
std::int64_t reservedMiB(Provider provider, const Machine& machine, std::int64_t maxPods) {
    constexpr std::int64_t evictionThreshold = 100;
    if (runsOnEc2(provider))
        return evictionThreshold + 255 + 11 * maxPods;
    if (provider == Provider::Aks)
        return evictionThreshold + std::min(50 + 20 * maxPods, machine.memoryMiB / 4);
    const double gibibytes = tiered(static_cast<double>(machine.memoryMiB) / 1024,
                                    {{4, 0.25}, {4, 0.2}, {8, 0.1}, {112, 0.06}, {1e9, 0.02}});
    return evictionThreshold + static_cast<std::int64_t>(gibibytes * 1024);
}

std::optional<std::int64_t> ec2Cpus(std::string_view size) {
    if (size == "medium" || size == "large" || size == "xlarge")
        return size == "medium" ? 1 : size == "large" ? 2 : 4;
    const auto factor = size.ends_with("xlarge") ? labelAsInteger(size.substr(0, size.size() - 6)) : std::nullopt;
    return factor && *factor > 1 && *factor <= 96 ? std::optional(*factor * 4) : std::nullopt;
}

/// The burstable families have two CPUs up to `large`.
std::optional<Machine> burstableMachine(Machine machine, std::string_view size) {
    constexpr std::array<std::string_view, 5> sizes{"small", "medium", "large", "xlarge", "2xlarge"};
    constexpr std::array<std::int64_t, 5> pods{11, 17, 35, 58, 58};
    const auto step = static_cast<std::size_t>(std::ranges::find(sizes, size) - sizes.begin());
    if (step == sizes.size())
        return std::nullopt;
    machine.memoryMiB = std::int64_t{2048} << step;
    machine.cpus = std::max<std::int64_t>(2, machine.memoryMiB / 4096);
    machine.maxPods = pods[step];
    return machine;
}

} // namespace

std::optional<Machine> ec2Machine(Symbol instanceType) {
    const std::string_view name = instanceType.str();
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos || dot < 2 || name[1] < '3' || name[1] > '9')
        return std::nullopt;
    const std::string_view family = name.substr(0, dot);
    const std::string_view size = name.substr(dot + 1);
    Machine machine{.instanceType = instanceType, .arch = Symbol(name[2] == 'g' ? "arm64" : "amd64")};
    if (name[0] == 't')
        return burstableMachine(machine, size);
    const bool hasGpus = family == "g4dn" || family == "g5" || family == "g6";
    const std::int64_t gibibytesPerCpu = name[0] == 'c' ? 2 : name[0] == 'm' || hasGpus ? 4 : name[0] == 'r' ? 8 : 0;
    const auto cpus = ec2Cpus(size);
    if (!cpus || gibibytesPerCpu == 0 || name[1] < '4')
        return std::nullopt;
    machine.cpus = *cpus;
    machine.memoryMiB = *cpus * gibibytesPerCpu * 1024;
    if (hasGpus)
        machine.gpus = *cpus == 192 ? 8 : *cpus == 48 || *cpus == 96 ? 4 : 1;
    return machine;
}

const std::vector<Machine>& commonEc2Machines() {
    static const std::vector<Machine> machines = [] {
        std::vector<Machine> all;
        for (const std::string_view size : {"large", "xlarge", "2xlarge", "4xlarge", "8xlarge", "12xlarge", "16xlarge"})
            for (const std::string_view family :
                 {"c6i", "m6i", "r6i", "c6g", "m6g", "r6g", "c7i", "m7i", "r7i", "c7g", "m7g", "r7g", "t3", "g5", "g6"})
                if (const auto machine = ec2Machine(Symbol(fmt::format("{}.{}", family, size)));
                    machine && (machine->gpus == 0 || size != "large"))
                    all.push_back(*machine);
        return all;
    }();
    return machines;
}

Machine machineOf(const Node& node) {
    const Resources has = Resources::from(node.capacity.contains(names::cpu) ? node.capacity : node.allocatable);
    Machine machine{.instanceType = instanceTypeOf(node),
                    .cpus = has.milliCpu / 1000 + (has.milliCpu % 1000 > 0 ? 1 : 0),
                    .gpus = gpusIn(has),
                    .maxPods = node.allocatable.get(names::pods).value()};
    if (const Symbol arch = node.meta.labels.get(names::archLabel); !arch.empty())
        machine.arch = arch;
    // Machines are sold in whole GiB, and nearly all in a whole number for each CPU.
    const double gibibytes = static_cast<double>(has.memory) / 1024 / mebibyte;
    const auto cpus = static_cast<double>(std::max<std::int64_t>(machine.cpus, 1));
    const double perCpu = std::ceil(gibibytes / cpus) * cpus;
    machine.memoryMiB = 1024 * static_cast<std::int64_t>(perCpu <= gibibytes * 1.08 ? perCpu : std::ceil(gibibytes));
    return machine;
}

void equipNode(Node& node, Provider provider, const Machine& machine) {
    const std::int64_t maxPods = machine.maxPods.value_or(defaultMaxPods(provider, machine));
    const std::int64_t visibleMiB = machine.memoryMiB * (runsOnEc2(provider) ? 963 : 979) / 1000;
    const auto set = [&](Symbol resource, Quantity capacity, Quantity reserved) {
        node.capacity[resource] = capacity;
        node.allocatable[resource] = std::max(capacity - reserved, Quantity());
    };
    const auto mebibytes = [](std::int64_t count) { return Quantity::fromValue(count * mebibyte); };
    set(names::cpu, Quantity::fromValue(machine.cpus), Quantity::fromMilli(reservedMilliCpu(provider, machine)));
    set(names::memory, mebibytes(visibleMiB), mebibytes(reservedMiB(provider, machine, maxPods)));
    if (!node.allocatable.contains(names::ephemeralStorage))
        set(names::ephemeralStorage, mebibytes(100 * 1024), mebibytes(10 * 1024));
    set(names::pods, Quantity::fromValue(maxPods), {});
    const auto held = std::ranges::find_if(node.allocatable, isGpu, &ResourceList::Entry::first);
    if (held != node.allocatable.end() || machine.gpus > 0)
        set(held == node.allocatable.end() ? usualGpu() : held->first, Quantity::fromValue(machine.gpus), {});

    Labels& labels = node.meta.labels;
    if (!labels.contains(names::osLabel))
        labels[names::osLabel] = Symbol("linux");
    labels[names::archLabel] = machine.arch;
    if (!machine.instanceType.empty())
        labels[names::instanceTypeLabel] = machine.instanceType;
}

} // namespace schedlab
