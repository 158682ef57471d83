#include "views/time/time_series.h"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace schedlab {

QString TimeSeries::textAt(const HistorySample& sample) const {
    const auto text = [](double number) {
        return QLocale(QLocale::English).toString(number, 'f', number < 100 && number != std::floor(number) ? 1 : 0);
    };
    return capacity ? QObject::tr("%1 of %2").arg(text(value(sample)), text(capacity(sample))) : text(value(sample));
}

const std::vector<TimeSeries>& allTimeSeries() {
    using Sample = const HistorySample&;
    constexpr double gibibyte = 1U << 30U;
    static const std::vector<TimeSeries> series{
        {QObject::tr("Pods waiting"), [](Sample sample) -> double { return sample.podsWaiting; }},
        {QObject::tr("GPUs in use"), [](Sample sample) { return sample.gpus.requested; },
         [](Sample sample) { return sample.gpus.allocatable; }, true},
        {QObject::tr("GPUs idle while pods wait"), [](Sample sample) { return sample.gpusIdleWhilePodsWait(); },
         nullptr, true},
        {QObject::tr("CPUs requested"), [](Sample sample) { return sample.milliCpu.requested / 1000; },
         [](Sample sample) { return sample.milliCpu.allocatable / 1000; }},
        {QObject::tr("Memory requested, GiB"), [](Sample sample) { return sample.memory.requested / gibibyte; },
         [](Sample sample) { return sample.memory.allocatable / gibibyte; }},
        {QObject::tr("Nodes in use"), [](Sample sample) -> double { return sample.nodesInUse; }}};
    return series;
}

} // namespace schedlab
