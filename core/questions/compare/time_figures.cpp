#include "core/questions/compare/time_figures.h"

#include <cmath>

namespace schedlab {
namespace {

double toThousandths(double value) {
    return std::round(value * 1000) / 1000;
}

double meanOfWaits(const std::vector<double>& waits) {
    return waits.empty() ? 0 : toThousandths(Spread{waits}.mean());
}

/// One that gets no node counts as waiting to the end, so that no config gains by leaving them out.
std::vector<double> waitsOfLargestPods(const RunHistory& history) {
    const auto asksForGpus = [](const PodLife& life) { return life.gpus > 0; };
    const bool byGpus = history.largestNode.gpus > 0 && std::ranges::any_of(history.lives, asksForGpus);
    const std::int64_t mostOnANode = byGpus ? history.largestNode.gpus : history.largestNode.milliCpu;
    const auto sizeOf = [&](const PodLife& life) {
        const std::int64_t size = byGpus ? life.gpus : life.pod->requested.milliCpu;
        return size <= mostOnANode && !life.cycles.empty() ? size : 0;
    };
    std::int64_t largest = 0;
    for (const PodLife& life : history.lives)
        largest = std::max(largest, sizeOf(life));
    std::vector<double> waits;
    for (const PodLife& life : history.lives)
        if (sizeOf(life) > largest / 2)
            waits.push_back(inSeconds(life.waitedUntil(history.end()) - life.createdAt));
    return waits;
}

} // namespace

void addTimeFigures(const RunHistory& history, ByMetric<double>& figures) {
    std::vector<double> waits;
    Duration makespan{};
    for (const PodLife& life : history.lives) {
        if (!life.boundAt)
            continue;
        waits.push_back(inSeconds(*life.boundAt - life.createdAt));
        makespan = std::max(makespan, life.endedAt.value_or(makespan));
    }
    std::ranges::sort(waits);
    figures[Metric::PodsEverPlaced] = static_cast<double>(waits.size());
    figures[Metric::PodsNeverPlaced] = static_cast<double>(history.lives.size() - waits.size());
    figures[Metric::WaitMean] = meanOfWaits(waits);
    figures[Metric::WaitP95] = waits.empty() ? 0 : waits[(95 * waits.size() + 99) / 100 - 1];
    figures[Metric::WaitLargest] = meanOfWaits(waitsOfLargestPods(history));
    figures[Metric::Makespan] = inSeconds(makespan);

    constexpr double secondsInAnHour = 3600;
    const auto idleGpus = [](const HistorySample& sample) { return sample.gpusIdleWhilePodsWait(); };
    const auto nodesInUse = [](const HistorySample& sample) { return static_cast<double>(sample.nodesInUse); };
    figures[Metric::IdleGpuHours] = toThousandths(history.integrate(idleGpus) / secondsInAnHour);
    figures[Metric::NodesInUseMean] = history.end() == Duration::zero()
                                          ? nodesInUse(history.samples.back())
                                          : toThousandths(history.integrate(nodesInUse) / inSeconds(history.end()));
}

} // namespace schedlab
