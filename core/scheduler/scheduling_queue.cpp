#include "core/scheduler/scheduling_queue.h"
#include "core/scheduler/retry_rule.h"

namespace schedlab {
namespace {

using namespace std::chrono_literals;

/// Upstream retries a pod that no event has woken for five minutes, and looks for such pods every 30 seconds.
constexpr Duration maxTimeUnschedulable = 5min;
constexpr Duration flushPeriod = 30s;
constexpr Duration flushRound = maxTimeUnschedulable + flushPeriod;
/// Pods can wake each other for ever, as rival gangs do. After this many rounds without progress, they rest.
constexpr std::int32_t maxFutileAttempts = 6;

/// When a pod that no event wakes is first tried again.
Duration flushOf(const PodRecord& record) {
    return record.queuedAt / flushPeriod * flushPeriod + flushRound;
}

const Pod* objectOf(const PodRecord& record) {
    return record.info ? record.info->pod.get() : nullptr;
}

} // namespace

bool ActiveOrder::operator()(const PodRecord& left, const PodRecord& right) const {
    if (sort->less(left, right))
        return true;
    return !sort->less(right, left) &&
           std::pair(left.lastCycle, left.info->index) < std::pair(right.lastCycle, right.info->index);
}

bool BackoffOrder::operator()(const PodRecord& left, const PodRecord& right) const {
    return left.backoffUntil != right.backoffUntil ? left.backoffUntil < right.backoffUntil : active(left, right);
}

SchedulingQueue::SchedulingQueue(SchedulerWorld& world, const Frameworks& frameworks,
                                 const config::Configuration& config, std::vector<Symbol> profiles)
    : m_world(world),
      m_frameworks(frameworks),
      m_profiles(std::move(profiles)),
      m_initialBackoffSeconds(config.podInitialBackoffSeconds),
      m_maxBackoffSeconds(config.podMaxBackoffSeconds),
      m_active(ActiveOrder{frameworks.front()->queueSort.front().plugin}),
      m_backoff(BackoffOrder{m_active.key_comp()}) {}

SchedulingQueue::History& SchedulingQueue::history(PodIndex pod) {
    return m_histories[pod];
}

void SchedulingQueue::observe(const ClusterChange& change) {
    if (const auto* pod = std::get_if<PodChange>(&change)) {
        podChanged(*pod);
        return;
    }
    const auto& [before, after] = std::get<ObjectChange>(change);
    if (!before || !after || after->kind == Kind::Node)
        ++m_progress;
    offer({before.get(), after.get()});
}

void SchedulingQueue::podChanged(const PodChange& change) {
    const auto& [pod, before, after] = change;
    const bool wasBound = before.stage != PodStage::Bound && after.stage == PodStage::Bound;
    if (wasBound || before.info != after.info)
        ++m_progress;

    if (!after.info || after.stage >= PodStage::Bound) {
        if (before.info && m_histories.contains(pod)) {
            unfile(pod);
            m_histories.erase(pod);
        }
    } else if (!before.info) {
        enqueue(pod);
        offer({nullptr, objectOf(after)});
    } else if (before.info != after.info && after.isPending()) {
        offerOwnUpdate(change);
    }

    if (m_waiters.empty())
        return;
    if (wasBound)
        offer({nullptr, objectOf(after), after.node});
    else if (before.isOnNode() && !after.isOnNode())
        offer({objectOf(before), nullptr, before.node});
    else if (after.isOnNode() && before.info != after.info &&
             objectOf(before)->meta.labels != objectOf(after)->meta.labels)
        offer({objectOf(before), objectOf(after), after.node});
    // A nomination held room only against pods of no higher priority.
    if (before.nominatedNode != noNode && before.nominatedNode != after.nominatedNode &&
        before.nominatedNode != after.node)
        offer({objectOf(before), nullptr, before.nominatedNode}, before.info->priority);
}

/// Runs PreEnqueue, and files the pod as gated, in backoff or active.
void SchedulingQueue::enqueue(PodIndex pod) {
    PodRecord record = m_world.cluster().pod(pod);
    const int profile =
        record.isPending() && !record.info->isTerminating() ? profileOf(m_frameworks, *record.info->pod) : -1;
    if (profile < 0 || !takes(*record.info->pod))
        return;
    unfile(pod);
    if (record.attempts == 0)
        record.queuedAt = m_world.now();
    record.stage = record.backoffUntil > m_world.now() ? PodStage::Backoff : PodStage::Active;
    record.gatingPlugin = {};
    record.gate = {};
    for (const auto& hook : m_frameworks[static_cast<std::size_t>(profile)]->preEnqueue) {
        record.gate = hook.plugin->preEnqueue(*record.info->pod, m_world.cluster());
        if (record.gate.isSuccess())
            continue;
        record.stage = PodStage::Gated;
        record.gatingPlugin = hook.name;
        history(pod).rejectors = {hook.plugin};
        break;
    }
    file(std::move(record));
}

void SchedulingQueue::file(PodRecord record) {
    const PodIndex pod = record.info->index;
    History& past = history(pod);
    past.filed = record;
    if (record.stage == PodStage::Active) {
        m_active.insert(m_active.end(), record); // Most pods join at the back.
    } else if (record.stage == PodStage::Backoff) {
        m_backoff.insert(record);
    } else {
        if (record.stage == PodStage::Unschedulable) {
            Cohort& cohort = m_unschedulable.try_emplace(flushOf(record), Cohort{past.progressSeen}).first->second;
            cohort.progressSeen = std::min(cohort.progressSeen, past.progressSeen);
            cohort.pods.insert(pod);
        }
        for (const Plugin* plugin : past.rejectors) {
            const auto [entry, isNew] = m_waiters.try_emplace(plugin);
            if (isNew)
                entry->second.interest = plugin ? plugin->interest() : EventInterest{.kinds = {Kind::Node}};
            entry->second.pods.insert(pod);
        }
    }
    if (record != m_world.cluster().pod(pod))
        m_world.setPod(std::move(record));
}

void SchedulingQueue::unfile(PodIndex pod) {
    History& past = history(pod);
    const PodRecord filed = std::exchange(past.filed, {});
    if (filed.stage == PodStage::Active) {
        m_active.erase(filed);
    } else if (filed.stage == PodStage::Backoff) {
        m_backoff.erase(filed);
    } else if (filed.stage != PodStage::Absent) {
        if (const auto cohort = m_unschedulable.find(flushOf(filed)); cohort != m_unschedulable.end()) {
            cohort->second.pods.erase(pod);
            if (cohort->second.pods.empty())
                m_unschedulable.erase(cohort);
        }
        for (const Plugin* plugin : past.rejectors)
            m_waiters[plugin].pods.erase(pod);
    }
}

void SchedulingQueue::offer(const ClusterEvent& event, std::optional<std::int32_t> highestPriority) {
    std::set<PodIndex> woken;
    for (const auto& [plugin, waiters] : m_waiters) {
        if (waiters.pods.empty() || !wantsEvent(waiters.interest, event))
            continue;
        for (const PodIndex pod : waiters.pods) {
            const PodInfo* info = m_world.cluster().pod(pod).info.get();
            if (!info || info->pod.get() == event.before || info->priority > highestPriority.value_or(info->priority))
                continue;
            if (!plugin || deservesRetry(*plugin, event, *info, m_world.cluster()))
                woken.insert(pod);
        }
    }
    for (const PodIndex pod : woken)
        if (const History& past = history(pod);
            past.futileAttempts < maxFutileAttempts || past.progressSeen != m_progress)
            enqueue(pod);
}

void SchedulingQueue::offerOwnUpdate(const PodChange& change) {
    const History& past = history(change.pod);
    const ClusterEvent event{objectOf(change.before), objectOf(change.after)};
    const auto helps = [&](const Plugin* plugin) {
        return plugin && deservesRetry(*plugin, event, *change.after.info, m_world.cluster());
    };
    if (past.filed.stage == PodStage::Gated ||
        (past.filed.stage == PodStage::Unschedulable && std::ranges::any_of(past.rejectors, helps)))
        enqueue(change.pod);
}

PodIndex SchedulingQueue::popActive() {
    if (m_active.empty())
        return noPod;
    const PodIndex pod = m_active.extract(m_active.begin()).value().info->index;
    history(pod).filed = {};
    if (!m_active.empty())
        prefetch(*m_active.begin()->info->pod);
    return pod;
}

PodIndex SchedulingQueue::popBackoff() {
    const auto next = std::ranges::find_if(
        m_backoff, [this](const PodRecord& record) { return history(record.info->index).errorsInARow == 0; });
    if (next == m_backoff.end())
        return noPod;
    const PodIndex pod = next->info->index;
    unfile(pod);
    return pod;
}

Duration SchedulingQueue::backoffAfter(std::int32_t failures) const {
    constexpr std::int64_t century = std::int64_t{100} * 365 * 24 * 3600; // Keeps the clock from overflowing.
    const std::int64_t longest = std::min(m_maxBackoffSeconds, century);
    return std::chrono::seconds(
        std::min(std::min(m_initialBackoffSeconds, longest) << std::min(failures - 1, 30), longest));
}

void SchedulingQueue::addFailed(PodRecord record, const Cycle& cycle) {
    History& past = history(record.info->index);
    const bool isError = cycle.outcome == Outcome::Error;
    past.errorsInARow = isError ? past.errorsInARow + 1 : 0;
    past.rejections += isError ? 0 : 1;
    past.futileAttempts = past.progressSeen == m_progress ? past.futileAttempts + 1 : 1;
    past.progressSeen = m_progress;
    past.rejectors.clear();
    for (const Symbol name : cycle.rejectedBy)
        past.rejectors.push_back(m_frameworks[static_cast<std::size_t>(cycle.profile)]->plugin(name));
    if (past.rejectors.empty())
        past.rejectors = {nullptr};

    record.queuedAt = m_world.now();
    record.backoffUntil = m_world.now() + backoffAfter(isError ? past.errorsInARow : past.rejections);
    // The real scheduler retries an error for ever. Once it has repeated itself, ours waits for a change.
    const bool isNewError = std::exchange(past.lastMessage, cycle.message) != cycle.message && isError;
    record.stage = isNewError && past.futileAttempts < maxFutileAttempts ? PodStage::Backoff : PodStage::Unschedulable;
    file(std::move(record));
}

/// The retries that came before now failed as the last attempt did, and each started the five minutes again.
Duration SchedulingQueue::nextFlush(Duration first) const {
    const Duration now = m_world.now();
    return first >= now ? first : first + (now - first + flushRound - 1ms) / flushRound * flushRound;
}

std::optional<Duration> SchedulingQueue::nextMove() const {
    Duration next = m_backoff.empty() ? Duration::max() : m_backoff.begin()->backoffUntil;
    for (const auto& [first, cohort] : m_unschedulable)
        if (cohort.progressSeen != m_progress)
            next = std::min(next, nextFlush(first));
    return next == Duration::max() ? std::nullopt : std::optional(next);
}

void SchedulingQueue::moveDuePods(const std::function<bool(PodIndex)>& wouldEndDifferently) {
    while (!m_backoff.empty() && m_backoff.begin()->backoffUntil <= m_world.now()) {
        const PodIndex pod = m_backoff.begin()->info->index;
        unfile(pod);
        enqueue(pod);
    }
    std::vector<PodIndex> due;
    for (auto& [first, cohort] : m_unschedulable)
        if (nextFlush(first) == m_world.now() && std::exchange(cohort.progressSeen, m_progress) != m_progress)
            due.insert(due.end(), cohort.pods.begin(), cohort.pods.end());
    std::ranges::sort(due);
    for (const PodIndex pod : due) {
        if (std::exchange(history(pod).progressSeen, m_progress) == m_progress)
            continue;
        if (wouldEndDifferently(pod))
            enqueue(pod);
    }
}

} // namespace schedlab
