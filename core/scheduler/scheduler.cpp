#include "core/scheduler/scheduler.h"

#include "core/base/behaviour.h"
#include "core/extenders/extender_session.h"
#include "core/framework/fit_error.h"
#include "core/scheduler/lookalikes.h"
#include "core/scheduler/scheduler_setup.h"

namespace schedlab {
namespace {

bool failsAndAsksNothing(const SchedulingCycle& decision) {
    return decision.outcome == Outcome::Unschedulable && decision.updates.empty() &&
           decision.nomination.value_or(noNode) == noNode &&
           std::ranges::none_of(decision.postFilterStatuses, &Status::isError);
}

/// Whether the binding cycle needs nothing of what Filter and Score would have left in the state.
bool needsNoSearchToBind(const Cycle& earlier, const PodRecord& record, const Release& release) {
    const PodSpec& spec = record.info->pod->spec;
    return earlier.outcome == Outcome::Scheduled && earlier.bindingSteps.empty() && record.nominatedNode == noNode &&
           spec.resourceClaims.empty() && std::ranges::none_of(spec.volumes, &PodVolume::usesClaim) &&
           (record.info->requested.scalars.empty() || !release.has(Behaviour::DRAExtendedResource));
}

} // namespace

Scheduler::Scheduler(SchedulerWorld& world, const SchedulerSetup& setup, const Frameworks& frameworks,
                     std::vector<Symbol> profiles, HttpClient& http, std::vector<Cycle>& cycles)
    : m_world(world),
      m_options(setup.options),
      m_http(http),
      m_cycles(cycles),
      m_frameworks(frameworks),
      m_rejectsAsStock(std::ranges::all_of(m_frameworks, [](const auto& each) { return rejectsAsStock(*each); })),
      m_scoresAsStock(std::ranges::all_of(m_frameworks, [](const auto& each) { return scoresAsStock(*each); })),
      m_queue(world, m_frameworks, setup.config, std::move(profiles)) {
    for (std::size_t profile = 0; profile < m_frameworks.size(); ++profile)
        m_roomSearches.push_back(RoomSearch::of(*m_frameworks[profile], setup.config.profiles[profile]));
}

void Scheduler::observe(const ClusterChange& change) {
    m_queue.observe(change);
    const auto* pod = std::get_if<PodChange>(&change);
    if (pod && !m_options.schedulers.empty() && pod->after.info && !m_queue.takes(*pod->after.info->pod)) {
        if (pod->after.stage == PodStage::Binding)
            m_seenFrom[pod->pod] = Duration::max();
        else if (pod->before.stage == PodStage::Binding)
            m_seenFrom[pod->pod] = m_world.now() + m_options.cacheLag;
    }
    if (!pod || pod->after.info)
        return;
    if (const auto waiting = m_waiting.extract(pod->pod)) {
        const auto& [cycle, binding] = waiting.mapped();
        binding->abort(Status::error("the pod was deleted before it was bound"));
        finishBinding(pod->pod, *binding, m_cycles[cycle]);
    }
}

bool Scheduler::scheduleActivePod() {
    const std::size_t active = m_queue.activeCount();
    if (active > 0)
        scheduleOne(m_queue.popActive(), active);
    return active > 0;
}

bool Scheduler::schedulePodInBackoff() {
    const bool popsEarly = m_world.cluster().release().has(Behaviour::SchedulerPopFromBackoffQ);
    const PodIndex pod = popsEarly ? m_queue.popBackoff() : noPod;
    if (pod != noPod)
        scheduleOne(pod, 0);
    return pod != noPod;
}

std::vector<PodIndex> Scheduler::unseenPods() {
    std::erase_if(m_seenFrom, [this](const auto& entry) {
        return entry.second <= m_world.now() || !m_world.cluster().pod(entry.first).isOnNode();
    });
    std::vector<PodIndex> pods;
    pods.reserve(m_seenFrom.size());
    for (const auto& [pod, time] : m_seenFrom)
        pods.push_back(pod);
    return pods;
}

SchedulingCycle Scheduler::runCycle(const PodRecord& record, std::span<const PodIndex> unseen,
                                    const Cycle* earlier) const {
    const Framework& framework = *m_frameworks[static_cast<std::size_t>(profileOf(m_frameworks, *record.info->pod))];
    CycleRequest request = CycleRequest::of(record.info, record.attempts + 1, m_nextStartIndex, m_options);
    request.isInspected = false;
    if (earlier && m_rejectsAsStock && m_scoresAsStock &&
        needsNoSearchToBind(*earlier, record, m_world.cluster().release()))
        request.earlier = earlier;
    if (!framework.extenders.empty())
        request.extenderSession = std::make_shared<ExtenderSession>(m_http);
    const StaleCache stale = m_world.hide(unseen);
    return {framework, m_world.cluster(), request};
}

/// Replicas that fit nowhere come in a row, and each would look at every node.
bool Scheduler::repeatLastFailure(PodRecord& record, std::size_t activePods) {
    if (!m_plainFailure || !m_seenFrom.empty() || m_cycles[*m_plainFailure].changesAfter != m_world.changeCount())
        return false;
    const Cycle& last = m_cycles[*m_plainFailure];
    if (!filtersSeeAlike(m_world.cluster().pod(last.pod->index), record))
        return false;
    Cycle cycle = last;
    cycle.pod = record.info;
    cycle.attempt = ++record.attempts;
    cycle.startedAt = cycle.endedAt = m_world.now();
    cycle.activePods = static_cast<std::int32_t>(activePods);
    cycle.changesBefore = m_world.changeCount();
    m_plainFailure = m_cycles.size();
    record.lastCycle = static_cast<std::int32_t>(m_cycles.size());
    m_queue.addFailed(std::move(record), m_cycles.emplace_back(std::move(cycle)));
    m_cycles.back().changesAfter = m_world.changeCount();
    return true;
}

bool Scheduler::placeByRoom(PodRecord& record, std::size_t activePods) {
    const int profile = profileOf(m_frameworks, *record.info->pod);
    std::optional<RoomSearch>& search = m_roomSearches[static_cast<std::size_t>(profile)];
    if (!search || !m_seenFrom.empty())
        return false;
    const Cluster& cluster = m_world.cluster();
    const auto choice = search->choose(cluster, record, m_nextStartIndex, m_options);
    if (!choice)
        return false;
    const auto nextStartIndex =
        (m_nextStartIndex + choice->evaluatedNodes) % static_cast<std::int32_t>(cluster.nodeOrder().size());
    m_plainFailure.reset();
    Cycle& cycle = addCycle(record, profile, activePods, nextStartIndex);
    cycle.node = record.node = choice->node;
    cycle.evaluatedNodes = cycle.feasibleNodes = choice->evaluatedNodes;
    cycle.tiedNodes = choice->tiedNodes;
    record.stage = PodStage::Binding;
    m_world.setPod(record);
    record.stage = PodStage::Bound;
    m_world.setPod(std::move(record));
    cycle.changesAfter = m_world.changeCount();
    return true;
}

/// It has yet to be told what was decided.
Cycle& Scheduler::addCycle(PodRecord& record, int profile, std::size_t activePods, std::int32_t nextStartIndex) {
    record.lastCycle = static_cast<std::int32_t>(m_cycles.size());
    Cycle& cycle = m_cycles.emplace_back();
    cycle.pod = record.info;
    cycle.attempt = ++record.attempts;
    cycle.profile = profile;
    cycle.startedAt = cycle.endedAt = m_world.now();
    cycle.activePods = static_cast<std::int32_t>(activePods);
    cycle.startIndex = std::exchange(m_nextStartIndex, nextStartIndex);
    cycle.changesBefore = m_world.changeCount();
    return cycle;
}

void Scheduler::scheduleOne(PodIndex pod, std::size_t activePods) {
    PodRecord record = m_world.cluster().pod(pod);
    const Cycle* earlier = m_world.sameCycleAsEarlier(pod);
    if (m_cycles.size() == m_cycles.capacity())
        m_cycles.reserve(m_cycles.size() + std::max(activePods + activePods / 8, m_cycles.size()) + 1);
    if (repeatLastFailure(record, activePods) || (!earlier && placeByRoom(record, activePods)))
        return;
    std::vector<PodIndex> unseen = unseenPods();
    SchedulingCycle decision = runCycle(record, unseen, earlier);
    const bool isPlainFailure = m_rejectsAsStock && unseen.empty() && record.nominatedNode == noNode &&
                                decision.nextStartIndex == m_nextStartIndex && failsAndAsksNothing(decision);
    m_plainFailure = isPlainFailure ? std::optional(m_cycles.size()) : std::nullopt;
    Cycle& cycle = addCycle(record, profileOf(m_frameworks, *record.info->pod), activePods, decision.nextStartIndex);
    cycle.outcome = decision.outcome;
    cycle.node = decision.node;
    cycle.evaluatedNodes = decision.evaluatedNodes;
    cycle.feasibleNodes = decision.feasibleNodes;
    cycle.tiedNodes = decision.tiedNodes;
    cycle.message = std::move(decision.message);
    cycle.rejectedBy = std::move(decision.rejectedBy);
    cycle.unseenPods = std::move(unseen);
    if (decision.extenderSession)
        cycle.extenderCalls = decision.extenderSession->calls();
    if (decision.outcome == Outcome::Scheduled)
        startBinding(std::move(record), decision);
    else
        handleFailure(std::move(record), decision);
    m_cycles.back().changesAfter = m_world.changeCount();
}

void Scheduler::startBinding(PodRecord record, SchedulingCycle& decision) {
    const PodIndex pod = record.info->index;
    record.stage = PodStage::Binding;
    record.node = decision.node;
    record.nominatedNode = noNode;
    m_world.setPod(std::move(record));
    const Framework& framework = *m_frameworks[static_cast<std::size_t>(m_cycles.back().profile)];
    auto binding = std::make_shared<Binding>(framework, m_world, std::move(decision.state), decision.node);
    if (binding->advance())
        finishBinding(pod, *binding, m_cycles.back());
    else
        m_waiting[m_latestWaiting = pod] = {m_cycles.size() - 1, std::move(binding)};
}

bool Scheduler::resumeLatestBinding() {
    const auto entry = m_waiting.find(std::exchange(m_latestWaiting, noPod));
    if (entry == m_waiting.end() || !entry->second.binding->advance())
        return false;
    finishBinding(entry->first, *entry->second.binding, m_cycles[entry->second.cycle]);
    m_waiting.erase(entry);
    return true;
}

bool Scheduler::resumeBindings() {
    const std::size_t changesBefore = m_world.changeCount();
    for (auto entry = m_waiting.begin(); entry != m_waiting.end();) {
        const auto& [cycle, binding] = entry->second;
        if (!binding->advance()) {
            ++entry;
            continue;
        }
        finishBinding(entry->first, *binding, m_cycles[cycle]);
        entry = m_waiting.erase(entry);
    }
    return m_world.changeCount() != changesBefore;
}

void Scheduler::finishBinding(PodIndex pod, Binding& binding, Cycle& cycle) {
    cycle.endedAt = m_world.now();
    cycle.bindingSteps = binding.takeSteps();
    const Status status = binding.status();
    if (status.isRejected()) {
        ReasonHistogram reasons;
        reasons.add(status);
        cycle.outcome = Outcome::Unschedulable;
        cycle.message = fitErrorMessage(1, reasons.toString());
        cycle.rejectedBy = {binding.failedPlugin()};
    } else if (!status.isSuccess()) {
        cycle.outcome = Outcome::Error;
        cycle.message = status.message();
    }

    PodRecord record = m_world.cluster().pod(pod);
    if (record.stage != PodStage::Binding)
        return;
    if (status.isSuccess()) {
        record.stage = PodStage::Bound;
        m_world.setPod(std::move(record));
    } else {
        record.node = noNode;
        m_queue.addFailed(std::move(record), cycle);
    }
}

void Scheduler::handleFailure(PodRecord record, const SchedulingCycle& decision) {
    Cycle& cycle = m_cycles.back();
    record.nominatedNode = decision.nomination.value_or(record.nominatedNode);
    m_queue.addFailed(std::move(record), cycle);
    for (const ObjectPtr& object : decision.updates)
        m_world.put(object);
    if (!decision.preemption || decision.preemption->candidates.empty())
        return;
    const PreemptionCandidate& chosen = decision.preemption->candidates.front();
    cycle.nominatedNode = chosen.node;
    cycle.victims = chosen.victims;
    evict(chosen, *cycle.pod);
}

void Scheduler::evict(const PreemptionCandidate& candidate, const PodInfo& preemptor) {
    const Cluster& cluster = m_world.cluster();
    for (const PodIndex victim : candidate.victimIndexes) {
        if (const Pod& pod = *cluster.pod(victim).info->pod; !pod.status.preempted) {
            auto marked = std::make_shared<Pod>(pod);
            marked->status.preempted = true;
            m_world.updatePod(victim, std::move(marked));
        }
        m_world.deletePod(victim);
    }
    // The room may no longer be enough for lesser pods that were promised it: they must look again.
    for (const PodInfo* other : std::vector(cluster.node(candidate.node).nominatedPods)) {
        if (other->priority >= preemptor.priority)
            continue;
        PodRecord record = cluster.pod(other->index);
        record.nominatedNode = noNode;
        m_world.setPod(std::move(record));
    }
}

std::optional<Duration> Scheduler::nextWake() const {
    std::optional<Duration> next = m_queue.nextMove();
    for (const auto& [pod, waiting] : m_waiting)
        if (const auto deadline = waiting.binding->deadline(); deadline && (!next || *deadline < *next))
            next = deadline;
    return next;
}

void Scheduler::wake() {
    /// How an attempt would end now. It holds for a pod's lookalikes too, which mostly come in a row.
    struct Forecast {
        PodRecord pod;
        std::string message;
        bool changesSomething = false;
    };
    std::optional<Forecast> latest;
    m_queue.moveDuePods([&](PodIndex pod) {
        const PodRecord& record = m_world.cluster().pod(pod);
        if (!m_frameworks.front()->extenders.empty())
            return true; // Every call to an extender belongs to a cycle that the user can see.
        if (!latest || !m_rejectsAsStock || !filtersSeeAlike(latest->pod, record)) {
            SchedulingCycle decision = runCycle(record, unseenPods());
            latest = {record, std::move(decision.message),
                      !decision.updates.empty() ||
                          decision.nomination.value_or(record.nominatedNode) != record.nominatedNode};
        }
        return latest->changesSomething ||
               latest->message != m_cycles[static_cast<std::size_t>(record.lastCycle)].message;
    });
}

} // namespace schedlab
