#include "core/questions/history/run_history.h"

#include "core/api/devices.h"
#include "core/simulation/pools/gpus.h"
#include "core/simulation/pools/node_offer.h"

namespace schedlab {
namespace {

const Node* nodeOfChange(const ClusterChange& change) {
    const auto* object = std::get_if<ObjectChange>(&change);
    return object ? objectCast<Node>(object->after.get()) : nullptr;
}

LargestNode largestNodeOf(const Run& run) {
    LargestNode largest;
    for (const ClusterChange& change : run.changes) {
        if (const Node* node = nodeOfChange(change)) {
            const Resources allocatable = Resources::from(node->allocatable);
            largest = {std::max(largest.milliCpu, allocatable.milliCpu), std::max(largest.gpus, gpusIn(allocatable))};
        }
    }
    const GpuCounts gpus(*run.finalCluster);
    for (const Node* node : run.finalCluster->all<Node>())
        largest.gpus = std::max(largest.gpus, gpus.onNode(*run.finalCluster->findNode(node->meta.name)).total);
    return largest;
}

/// As each claim last was, so that a pod counts the same for all its life.
GpusByClaim gpusOfClaims(const Run& run) {
    GpusByClaim claims;
    for (const ClusterChange& change : run.changes)
        if (const auto* object = std::get_if<ObjectChange>(&change))
            if (const auto* claim = objectCast<ResourceClaim>(object->after.get()))
                claims[pairKey(claim->meta.ns, claim->meta.name)] = gpusIn(*claim);
    return claims;
}

class HistoryWriter {
public:
    explicit HistoryWriter(const Run& run) : m_podsOnNode(run.nodeNames.size()), m_claims(gpusOfClaims(run)) {
        m_history.largestNode = largestNodeOf(run);
    }

    void note(const ClusterChange& change, Duration time) {
        moveClock(time);
        if (const auto* pod = std::get_if<PodChange>(&change)) {
            countPod(pod->before, -1);
            countPod(pod->after, 1);
            followLife(*pod);
        } else {
            countObject(std::get<ObjectChange>(change).before, -1);
            countObject(std::get<ObjectChange>(change).after, 1);
        }
    }

    RunHistory finish(const Run& run) && {
        moveClock(run.endedAt);
        m_history.samples.push_back(m_now);
        for (std::size_t index = 0; index < run.cycles.size(); ++index)
            if (PodLife* life = lifeOf(run.cycles[index].pod->index))
                life->cycles.push_back(static_cast<std::int32_t>(index));
        return std::move(m_history);
    }

private:
    void moveClock(Duration time) {
        if (time <= m_now.at)
            return;
        m_history.samples.push_back(m_now);
        m_now.at = time;
    }

    void addResources(const Resources& amounts, double ResourceTotal::* part, int sign) {
        m_now.milliCpu.*part += sign * static_cast<double>(amounts.milliCpu);
        m_now.memory.*part += sign * static_cast<double>(amounts.memory);
        m_now.gpus.*part += sign * static_cast<double>(gpusIn(amounts));
    }

    void countObject(const ObjectPtr& object, int sign) {
        if (const Node* node = objectCast<Node>(object.get()))
            addResources(Resources::from(node->allocatable), &ResourceTotal::allocatable, sign);
        else if (const auto* slice = objectCast<ResourceSlice>(object.get()))
            m_now.gpus.allocatable += sign * static_cast<double>(gpusIn(*slice));
        else if (const auto* claim = objectCast<ResourceClaim>(object.get()); claim && claim->allocation)
            m_now.gpus.requested += sign * static_cast<double>(gpusIn(*claim));
    }

    void countPod(const PodRecord& record, int sign) {
        if (record.isPending()) {
            m_now.podsWaiting += sign;
            const std::int64_t gpus = record.stage >= PodStage::Active ? gpusOf(*record.info, m_claims) : 0;
            if (gpus > 0 && gpus <= m_history.largestNode.gpus)
                m_now.podsWaitingForGpus += sign;
        } else if (record.isOnNode()) {
            addResources(record.info->requested, &ResourceTotal::requested, sign);
            if (goesWithItsNode(*record.info->pod))
                return;
            int& pods = m_podsOnNode[static_cast<std::size_t>(record.node)];
            m_now.nodesInUse += (pods + sign > 0 ? 1 : 0) - (pods > 0 ? 1 : 0);
            pods += sign;
        }
    }

    PodLife* lifeOf(PodIndex pod) {
        const auto index = static_cast<std::size_t>(pod);
        return index < m_lifeOfPod.size() && m_lifeOfPod[index] >= 0 ? &m_history.lives[m_lifeOfPod[index]] : nullptr;
    }

    void followLife(const PodChange& change) {
        const auto& [pod, before, after] = change;
        if (!before.info && after.isPending()) {
            m_lifeOfPod.resize(std::max(m_lifeOfPod.size(), static_cast<std::size_t>(pod) + 1), -1);
            m_lifeOfPod[pod] = static_cast<std::int32_t>(m_history.lives.size());
            m_history.lives.push_back({.createdAt = m_now.at});
        }
        PodLife* life = lifeOf(pod);
        if (!life)
            return;
        if (after.info) {
            life->pod = after.info;
            life->gpus = gpusOf(*after.info, m_claims);
        }
        if (after.stage == PodStage::Bound && !life->boundAt) {
            life->boundAt = m_now.at;
            life->node = after.node;
        }
        if ((after.stage == PodStage::Absent || after.stage == PodStage::Finished) && !life->endedAt)
            life->endedAt = m_now.at;
        if (before.stage != PodStage::Backoff && after.stage == PodStage::Backoff)
            life->backoffs.push_back({m_now.at, after.backoffUntil});
        if (before.stage == PodStage::Backoff && after.stage != PodStage::Backoff) {
            life->backoffs.back().to = m_now.at;
            if (life->backoffs.back().from == m_now.at)
                life->backoffs.pop_back();
        }
    }

    RunHistory m_history;
    HistorySample m_now;
    std::vector<int> m_podsOnNode;
    GpusByClaim m_claims;
    /// By PodIndex: an index into the lives, or -1.
    std::vector<std::int32_t> m_lifeOfPod;
};

} // namespace

std::size_t RunHistory::sampleAt(Duration time) const {
    const auto later = std::ranges::upper_bound(samples, time, {}, &HistorySample::at);
    return later == samples.begin() ? 0 : static_cast<std::size_t>(later - samples.begin()) - 1;
}

double RunHistory::integrate(double (*value)(const HistorySample&)) const {
    double sum = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        sum += value(samples[index - 1]) * inSeconds(samples[index].at - samples[index - 1].at);
    return sum;
}

RunHistory historyOf(const Run& run) {
    HistoryWriter writer(run);
    std::size_t position = 0;
    for (const ClusterChange& change : run.changes)
        writer.note(change, run.timeOf(position++));
    return std::move(writer).finish(run);
}

} // namespace schedlab
