#include "core/simulation/run_results.h"

#include "core/framework/cluster.h"

namespace schedlab {
namespace {

std::string whyWithoutNode(const PodRecord& record, const Run& run) {
    const Pod& pod = *record.info->pod;
    switch (record.stage) {
    case PodStage::Absent:
        if (pod.status.preempted)
            return "preempted";
        return pod.status.evicted ? "evicted" : "deleted";
    case PodStage::Finished:
        return pod.status.kubeletRefusal.empty() ? "finished" : pod.status.kubeletRefusal.str();
    case PodStage::Gated:
        return record.gate.message();
    case PodStage::Ignored:
        return record.info->isTerminating()
                   ? "it is being deleted"
                   : fmt::format("no profile has its schedulerName, \"{}\"", pod.spec.schedulerName);
    default:
        return record.lastCycle < 0 ? "the run stopped before its turn"
                                    : run.cycles[static_cast<std::size_t>(record.lastCycle)].message;
    }
}

void follow(PodResult& result, const PodChange& change, Duration time) {
    if (change.after.stage == PodStage::Bound && !result.boundAt) {
        result.boundAt = time;
        result.boundTo = change.after.node;
    }
    if (!result.endedAt && (!change.after.info || change.after.stage == PodStage::Finished))
        result.endedAt = time;
    if (!change.after.info) {
        result.pod = change.before.info;
        result.lastCycle = change.before.lastCycle;
    }
}

} // namespace

void collectResults(Run& run, std::span<const std::size_t> loadedPending, std::size_t loadedChanges) {
    const Cluster& cluster = *run.finalCluster;
    run.nodeNames.clear();
    run.pods.clear();
    run.pods.reserve(run.cycles.size());
    for (NodeIndex node = 0; node < static_cast<NodeIndex>(cluster.nodeSlots()); ++node)
        run.nodeNames.push_back(cluster.node(node).name);

    // For each pod that was ever pending, its place in the results.
    std::vector<std::int32_t> places(cluster.pods().size(), -1);
    const auto read = [&](std::size_t position) {
        const auto* pod = std::get_if<PodChange>(&run.changes[position]);
        if (!pod)
            return;
        std::int32_t& place = places[static_cast<std::size_t>(pod->pod)];
        if (!pod->before.info && pod->after.isPending()) {
            place = static_cast<std::int32_t>(run.pods.size());
            run.pods.push_back({.pod = pod->after.info, .createdAt = run.timeOf(position)});
        } else if (place >= 0) {
            follow(run.pods[static_cast<std::size_t>(place)], *pod, run.timeOf(position));
        }
    };
    std::ranges::for_each(loadedPending, read);
    for (std::size_t position = loadedChanges; position < run.changes.size(); ++position)
        read(position);
    for (PodResult& result : run.pods) {
        const PodRecord& last = cluster.pod(result.pod->index);
        const PodRecord record = last.info ? last : PodRecord{.info = result.pod, .lastCycle = result.lastCycle};
        result.pod = record.info;
        result.stage = record.stage;
        result.node = record.node;
        result.lastCycle = record.lastCycle;
        result.outcome = outcomeOf(record);
        if (!record.isOnNode())
            result.reason = whyWithoutNode(record, run);
    }
}

} // namespace schedlab
