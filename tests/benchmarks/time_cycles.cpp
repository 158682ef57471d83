// time-cycles FILE: prints, as JSON, the processor time of a cycle, and of opening cycles of the finished run.
#include "core/document/loader.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"

#include <ctime>

namespace {

using namespace schedlab;

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct Mark {
    std::size_t cycles = 0;
    double seconds = 0;
};

/// The slowest of a few jumps to and fro, each with the detail of the cycle that it lands on.
double slowestJump(const RunPtr& run) {
    Inspector inspector(run);
    inspector.detail(0);
    double slowest = 0;
    for (const std::size_t percent : {100, 50, 1, 99, 0}) {
        const double start = processorSeconds();
        inspector.detail((run->cycles.size() - 1) * percent / 100);
        slowest = std::max(slowest, processorSeconds() - start);
    }
    return slowest;
}

} // namespace

int main(int count, char** arguments) {
    LoadResult loaded = load({.paths = {arguments + 1, arguments + count}});
    if (!loaded.ok()) {
        fmt::print(stderr, "{}\n", toString(loaded.diagnostics.front()));
        return 2;
    }
    // From the first report of progress to the last, which leaves out filling the cluster and its indexes.
    std::optional<Mark> first;
    Mark last;
    const RunPtr run = simulate(std::move(loaded.inputs), {.progress = [&](std::size_t cycles, std::size_t) {
                                    last = {cycles, processorSeconds()};
                                    if (!first && cycles > 0)
                                        first = last;
                                }});
    if (!first || last.cycles == first->cycles) {
        fmt::print(stderr, "too few cycles to time\n");
        return 2;
    }
    fmt::print(R"({{"cycles": {}, "secondsPerCycle": {}, "slowestJumpSeconds": {}}})"
               "\n",
               run->cycles.size(), (last.seconds - first->seconds) / static_cast<double>(last.cycles - first->cycles),
               slowestJump(run));
    return 0;
}
