#include "core/simulation/inspector.h"

#include "core/extenders/extender_session.h"
#include "core/scheduler/cycle_replay.h"
#include "core/scheduler/scheduling_queue.h"

#include <fmt/ranges.h>

namespace schedlab {

Inspector::Inspector(RunPtr run)
    : m_run(std::move(run)),
      m_cluster(m_run->inputs.release),
      m_frameworks(makeFrameworks(m_run->inputs.schedulerSetup())) {
    for (const Symbol name : m_run->nodeNames)
        m_cluster.nodeSlot(name);
    m_cluster.reservePods(m_run->inputPods.size());
    clusterAt(m_run->initialChanges);
}

Inspector::~Inspector() = default;

const Cluster& Inspector::clusterAt(std::size_t changes) {
    changes = std::min(changes, m_run->changes.size());
    if (changes != m_position || m_staleCache)
        m_replay.reset();
    m_staleCache.reset();
    constexpr std::size_t longJump = 50'000;
    if (std::max(changes, m_position) - std::min(changes, m_position) > longJump)
        m_cluster.dropIndexes();
    for (; m_position < changes; ++m_position)
        m_cluster.apply(m_run->changes[m_position]);
    while (m_position > changes)
        m_cluster.revert(m_run->changes[--m_position]);
    return m_cluster;
}

std::vector<QueuedPod> Inspector::queueAt(std::size_t changes) {
    std::vector<const PodRecord*> records;
    for (const PodRecord& record : clusterAt(changes).pods())
        if (record.isPending() || record.stage == PodStage::Binding)
            records.push_back(&record);
    const BackoffOrder backoff{{m_frameworks.front()->queueSort.front().plugin}};
    const auto isEarlier = [&](const PodRecord* left, const PodRecord* right) {
        if (left->stage != right->stage)
            return left->stage < right->stage;
        return left->stage == PodStage::Backoff ? backoff(*left, *right) : backoff.active(*left, *right);
    };
    if (!std::ranges::is_sorted(records, isEarlier))
        std::ranges::stable_sort(records, isEarlier);
    std::vector<QueuedPod> queue;
    queue.reserve(records.size());
    for (const PodRecord* record : records)
        queue.push_back({*record, describeWait(*record)});
    return queue;
}

std::string Inspector::describeWait(const PodRecord& record) const {
    if (record.stage == PodStage::Active)
        return {};
    const Pod& pod = *record.info->pod;
    if (record.stage == PodStage::Ignored)
        return record.info->isTerminating() ? "is being deleted"
                                            : fmt::format("waits for a scheduler named {}", pod.spec.schedulerName);
    if (record.stage == PodStage::Gated)
        return record.gate.message();
    if (record.stage == PodStage::Backoff)
        return fmt::format("backs off until {:g} s", inSeconds(record.backoffUntil));

    const Cycle& cycle = m_run->cycles[static_cast<std::size_t>(record.lastCycle)];
    if (record.stage == PodStage::Binding) {
        const auto wait = std::ranges::find_if(cycle.bindingSteps, [](const Step& step) {
            return step.waited > Duration::zero() || step.status.code() == Code::Wait;
        });
        return wait == cycle.bindingSteps.end()
                   ? fmt::format("is binding to {}", m_run->nodeName(record.node))
                   : fmt::format("waits at {} for {}", toString(wait->point), wait->plugin);
    }
    if (record.nominatedNode != noNode)
        return fmt::format("waits for its victims to leave {}", m_run->nodeName(record.nominatedNode));
    if (cycle.outcome == Outcome::Error)
        return "keeps failing with an error";
    std::vector<std::string_view> awaited;
    for (const Symbol name : cycle.rejectedBy) {
        const Plugin* plugin = framework(static_cast<std::size_t>(cycle.profile)).plugin(name);
        if (const std::string_view what = plugin ? plugin->interest().waitsFor : "";
            !what.empty() && std::ranges::count(awaited, what) == 0)
            awaited.push_back(what);
    }
    return awaited.empty() ? "waits for a node" : fmt::format("waits for {}", fmt::join(awaited, ", or "));
}

const CycleReplay& Inspector::replay(std::size_t cycle) {
    const Cycle& summary = m_run->cycles[cycle];
    if (m_replay && m_replayedCycle == cycle)
        return *m_replay;
    clusterAt(summary.changesBefore);
    if (!summary.unseenPods.empty())
        m_staleCache = std::make_unique<StaleCache>(m_cluster, summary.unseenPods);
    CycleRequest request = CycleRequest::of(summary.pod, summary.attempt, summary.startIndex, m_run->inputs.scenario);
    request.extenderSession = std::make_shared<ExtenderSession>(summary.extenderCalls);
    m_replay = std::make_unique<CycleReplay>(framework(static_cast<std::size_t>(summary.profile)), m_cluster, request);
    m_replayedCycle = cycle;
    return *m_replay;
}

std::shared_ptr<const CycleDetail> Inspector::detail(std::size_t cycle) {
    if (!m_lastDetail || m_lastDetail->index != cycle)
        m_lastDetail = std::make_shared<CycleDetail>(replay(cycle).detail(cycle, m_run->cycles[cycle]));
    return m_lastDetail;
}

Explanation Inspector::explainFilter(std::size_t cycle, NodeIndex node, std::size_t filter) {
    return replay(cycle).explainFilter(node, filter);
}

Explanation Inspector::explainScore(std::size_t cycle, NodeIndex node, std::size_t scorer) {
    return replay(cycle).explainScore(node, scorer);
}

Explanation Inspector::explainPreFilter(std::size_t cycle, Symbol plugin) {
    return replay(cycle).explainPreFilter(plugin);
}

const Framework& Inspector::framework(std::size_t profile) const {
    return *m_frameworks[profile];
}

} // namespace schedlab
