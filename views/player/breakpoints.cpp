#include "views/player/breakpoints.h"

#include "views/theme/text.h"

#include <QObject>

namespace schedlab {

bool Breakpoints::hasPod(const ObjectRef& pod) const {
    return std::ranges::find(pods, pod) != pods.end();
}

bool Breakpoints::mayStopIn(const Cycle& cycle) const {
    return !plugins.empty() || hasPod(cycle.podObject().ref()) || (onFailure && cycle.outcome != Outcome::Scheduled) ||
           (onPreemption && !cycle.victims.empty());
}

QString Breakpoints::reasonAt(const CycleDetail& detail, std::size_t step) const {
    const Cycle& cycle = detail.cycle;
    const Step& call = detail.steps[step];
    const QString pod = shortName(cycle.podObject().meta);
    if (step == 0 && hasPod(cycle.podObject().ref()))
        return QObject::tr("it is the turn of %1").arg(pod);
    if (!call.status.isSkip() && std::ranges::find(plugins, call.plugin) != plugins.end())
        return QObject::tr("%1 ran at %2").arg(qs(call.plugin), qs(toString(call.point)));
    if (onPreemption && !cycle.victims.empty() && call.point == ExtensionPoint::PostFilter &&
        step == endOfPoint(detail, step))
        return QObject::tr("%1 preempts").arg(pod);
    if (onFailure && cycle.outcome != Outcome::Scheduled && step + 1 == detail.steps.size())
        return QObject::tr("%1 was not scheduled").arg(pod);
    return {};
}

std::optional<std::size_t> Breakpoints::firstStop(const CycleDetail& detail, std::size_t from) const {
    for (std::size_t step = from; step < detail.steps.size(); ++step)
        if (!reasonAt(detail, step).isEmpty())
            return step;
    return {};
}

} // namespace schedlab
