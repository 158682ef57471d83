#include "core/simulation/controllers/drainer.h"

#include "core/simulation/eviction.h"

#include <tuple>

namespace schedlab {
namespace {

/// By then the controllers have seen the cordon, and whatever else happened at the same moment.
constexpr std::chrono::seconds firstEvictionDelay(1);
constexpr std::chrono::seconds evictionRetryPeriod(5);

DrainEntry::Result resultBeforeEviction(const Pod& pod, bool force) {
    using enum DrainEntry::Result;
    if (isDaemonPod(pod))
        return Daemon;
    if (isStaticPod(pod))
        return Static;
    return pod.meta.controller() || force ? NotReached : Unmanaged;
}

} // namespace

void Drainer::begin(const TimedEvent& event, const action::Drain& drain, std::function<void()> then) {
    m_records.push_back({.nodes = drain.nodes, .startedAt = m_world.now()});
    m_draining.push_back({&event, &drain, std::move(then), m_records.size() - 1});
    tryAfter(std::prev(m_draining.end()), firstEvictionDelay);
}

// A try that nothing has changed for would end as the last did, so only a change brings the next.
void Drainer::podChanged(const PodChange& change) {
    if (!m_draining.empty() && change.before.info && change.before.info != change.after.info)
        retryAll();
}

void Drainer::objectChanged(const ObjectChange& change) {
    if (change.object().kind == Kind::PodDisruptionBudget)
        retryAll();
}

void Drainer::finish() {
    for (Draining& draining : m_draining) {
        while (draining.nextNode < draining.drain->nodes.size())
            listNextNode(draining);
        warnUnfinished(draining);
    }
}

void Drainer::retryAll() {
    for (auto draining = m_draining.begin(); draining != m_draining.end(); ++draining)
        tryAfter(draining, evictionRetryPeriod);
}

void Drainer::tryAfter(Position draining, Duration delay) {
    if (!std::exchange(draining->isDue, true))
        m_world.after(delay, [this, draining] { tryEvictions(draining); });
}

void Drainer::tryEvictions(Position draining) {
    draining->isDue = false;
    std::vector<DrainEntry>& entries = m_records[draining->record].pods;
    const std::size_t nodes = draining->drain->nodes.size();
    for (;;) {
        bool waits = false;
        for (DrainEntry& entry : std::span(entries).subspan(draining->firstEntry))
            waits |= advance(entry);
        if (waits)
            return;
        if (draining->nextNode == nodes)
            break;
        draining->firstEntry = entries.size();
        do
            listNextNode(*draining);
        while (draining->drain->together && draining->nextNode < nodes);
    }
    // kubectl goes on to the next node after an error that it does not retry, and fails at the end.
    const Draining ended = std::move(*draining);
    m_draining.erase(draining);
    if (std::ranges::any_of(entries, &DrainEntry::blocks)) {
        warnUnfinished(ended);
        return;
    }
    m_records[ended.record].finishedAt = m_world.now();
    ended.then();
}

void Drainer::listNextNode(Draining& draining) {
    const Cluster& cluster = m_world.cluster();
    const NodeInfo* node = cluster.findNode(draining.drain->nodes[draining.nextNode++]);
    if (!node)
        return;
    std::vector<const PodInfo*> pods = node->pods;
    std::ranges::sort(
        pods, {}, [](const PodInfo* info) { return std::tie(info->pod->meta.ns.str(), info->pod->meta.name.str()); });
    for (const PodInfo* info : pods)
        m_records[draining.record].pods.push_back({.pod = info->pod,
                                                   .index = info->index,
                                                   .node = node->name,
                                                   .result = resultBeforeEviction(*info->pod, draining.drain->force)});
}

bool Drainer::advance(DrainEntry& entry) {
    using enum DrainEntry::Result;
    const Cluster& cluster = m_world.cluster();
    if (entry.result == NotReached || entry.result == BudgetRefuses) {
        entry.budgets = evictPod(m_world, entry.index);
        if (!entry.budgets.empty()) {
            entry.result = entry.budgets.size() > 1 ? SeveralBudgets : BudgetRefuses;
            return entry.result == BudgetRefuses;
        }
        entry.result = Terminating;
        entry.podsAtEviction = static_cast<PodIndex>(cluster.pods().size());
    }
    if (entry.result == Terminating && !cluster.pod(entry.index).info)
        entry.result = Gone;
    return entry.result == Terminating;
}

void Drainer::warnUnfinished(const Draining& draining) {
    const std::vector<DrainEntry>& entries = m_records[draining.record].pods;
    const auto blocker = std::ranges::find_if(entries, &DrainEntry::blocks);
    if (blocker != entries.end() && draining.event->location.line > 0)
        m_world.report(
            {Severity::Warning, draining.event->location, "",
             fmt::format("the event at {:g} s cannot {}: pod {} does not leave, and later events of that "
                         "time wait for it",
                         inSeconds(draining.event->at), describe(*draining.event), blocker->pod->meta.key())});
}

} // namespace schedlab
