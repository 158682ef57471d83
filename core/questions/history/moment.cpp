#include "core/questions/history/moment.h"

#include "core/questions/history/time_words.h"
#include "core/questions/why/why.h"
#include "core/simulation/pools/gpus.h"

namespace schedlab {
namespace {

/// What the log says of the latest pod of one name, up to some position.
struct PodSoFar {
    PodRecord record;
    Duration createdAt{};
    std::optional<Duration> boundAt;
    std::optional<Duration> endedAt;
    NodeIndex node = noNode;
    std::int32_t lastCycle = -1;
};

std::optional<PodSoFar> followPod(const Run& run, const ObjectRef& pod, std::size_t changes) {
    std::optional<PodSoFar> past;
    PodIndex followed = noPod;
    for (std::size_t position = 0; position < changes; ++position) {
        const auto* change = std::get_if<PodChange>(&run.changes[position]);
        if (change && !change->before.info && change->after.info->pod->ref() == pod) {
            followed = change->pod;
            past = {.createdAt = run.timeOf(position)};
        }
        if (!change || change->pod != followed)
            continue;
        const PodRecord& after = past->record = change->after;
        past->lastCycle = std::max(past->lastCycle, after.lastCycle);
        if (after.stage == PodStage::Bound && !past->boundAt) {
            past->boundAt = run.timeOf(position);
            past->node = after.node;
        }
        if ((after.stage == PodStage::Absent || after.stage == PodStage::Finished) && !past->endedAt)
            past->endedAt = run.timeOf(position);
    }
    return past;
}

Explanation describeWaitingPod(Inspector& inspector, const PodSoFar& past, Duration time) {
    const PodRecord& record = past.record;
    const Symbol name = record.info->pod->meta.name;
    const std::string waited = durationText(time - past.createdAt);
    if (record.stage == PodStage::Backoff)
        return {
            .summary =
                fmt::format("{} sits in backoff for another {}.", name, durationText(record.backoffUntil - time)),
            .details = {fmt::format("It has waited {}, and has failed {}. Its next attempt comes at {}, even if "
                                    "there is room before.",
                                    waited, counted(record.attempts, "attempt"), durationText(record.backoffUntil))}};
    const std::size_t changes = changesUntil(inspector.run(), time);
    const std::int64_t gpus =
        record.stage == PodStage::Unschedulable ? GpuCounts(inspector.clusterAt(changes)).ofPod(*record.info) : 0;
    Explanation explanation{.summary = fmt::format("{} has waited {}{}.", name, waited,
                                                   gpus > 1 ? fmt::format(" for {} GPUs on one node", gpus) : "")};
    for (const QueuedPod& queued : inspector.queueAt(changes))
        if (queued.record.info == record.info && !queued.waitsFor.empty())
            explanation.details.push_back(record.stage == PodStage::Gated ? queued.waitsFor + '.'
                                                                          : fmt::format("It {}.", queued.waitsFor));
    return explanation;
}

Explanation describePodSoFar(const Run& run, const ObjectRef& pod, const PodSoFar& past, Duration time) {
    if (!past.boundAt)
        return {.summary = fmt::format("{} has been gone since {}, and never got a node.", pod.name,
                                       durationText(past.endedAt.value_or(time)))};
    const Symbol node = run.nodeName(past.node);
    Explanation explanation{
        .summary = past.endedAt
                       ? fmt::format("{} ran on {} for {}, until {}.", pod.name, node,
                                     durationText(*past.endedAt - *past.boundAt), durationText(*past.endedAt))
                       : fmt::format("{} has been on {} for {}.", pod.name, node, durationText(time - *past.boundAt)),
        .objects = {{Kind::Node, {}, node}}};
    if (!past.endedAt && *past.boundAt == time)
        explanation.summary = fmt::format("{} has just been bound to {}.", pod.name, node);
    if (*past.boundAt > past.createdAt)
        explanation.details.push_back(
            fmt::format("It waited {} for that.", durationText(*past.boundAt - past.createdAt)));
    return explanation;
}

Section describeCluster(const Cluster& cluster, Duration time) {
    const auto waiting = std::ranges::count_if(cluster.pods(), &PodRecord::isPending);
    const auto running = std::ranges::count_if(cluster.pods(), &PodRecord::isOnNode);
    Section section{"The cluster",
                    {.summary = fmt::format("At {}, the nodes hold {}, and {} for one.", durationText(time),
                                            counted(running, "pod"),
                                            waiting == 0   ? "none waits"
                                            : waiting == 1 ? "1 waits"
                                                           : fmt::format("{} wait", waiting))}};
    const GpuCounts gpus(cluster);
    std::int64_t idle = 0;
    std::int64_t mostOnANode = 0;
    for (const NodeIndex index : cluster.nodeOrder()) {
        const GpuUse use = gpus.onNode(cluster.node(index));
        const std::int64_t free = std::max<std::int64_t>(use.total - use.used, 0);
        idle = addWrapping(idle, free);
        mostOnANode = std::max(mostOnANode, free);
    }
    if (idle > 0)
        section.body.details.push_back(
            fmt::format("{} {} idle{}.", counted(idle, "GPU"), idle == 1 ? "is" : "are",
                        idle > mostOnANode ? fmt::format(", but no node has more than {} free", mostOnANode) : ""));
    return section;
}

} // namespace

std::size_t changesUntil(const Run& run, Duration time) {
    return run.positionBefore(std::max(time, Duration::zero()) + Duration(1));
}

std::size_t cyclesUntil(const Run& run, Duration time) {
    return static_cast<std::size_t>(std::ranges::upper_bound(run.cycles, time, {}, &Cycle::startedAt) -
                                    run.cycles.begin());
}

std::vector<Duration> creationTimes(const Run& run) {
    std::vector<Duration> times;
    for (std::size_t position = changesUntil(run, {}); position < run.changes.size(); ++position) {
        if (const auto* change = std::get_if<PodChange>(&run.changes[position]); change && !change->before.info) {
            times.resize(std::max(times.size(), static_cast<std::size_t>(change->pod) + 1));
            times[change->pod] = run.timeOf(position);
        }
    }
    return times;
}

Sections explainMoment(Inspector& inspector, Duration time, const std::optional<ObjectRef>& pod) {
    const Run& run = inspector.run();
    const std::size_t changes = changesUntil(run, time);
    Sections sections{describeCluster(inspector.clusterAt(changes), time)};
    if (!pod)
        return sections;
    const std::optional<PodSoFar> past = followPod(run, *pod, changes);
    const bool waits = past && (past->record.isPending() || past->record.stage == PodStage::Binding);
    Explanation standing = !past   ? Explanation{.summary = fmt::format("{} has not been made yet.", pod->name)}
                           : waits ? describeWaitingPod(inspector, *past, time)
                                   : describePodSoFar(run, *pod, *past, time);
    standing.objects.push_back(*pod);
    sections.insert(sections.begin(), {"At " + durationText(time), std::move(standing)});
    if (past && past->lastCycle >= 0 && run.cycles[past->lastCycle].endedAt <= time) {
        Section attempt = explainCycle(inspector, static_cast<std::size_t>(past->lastCycle)).front();
        attempt.title = "Its last attempt, at " + durationText(run.cycles[past->lastCycle].startedAt);
        sections.push_back(std::move(attempt));
    }
    return sections;
}

} // namespace schedlab
