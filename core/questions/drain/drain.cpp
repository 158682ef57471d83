#include "core/questions/drain/drain.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/questions/drain/drain_words.h"
#include "core/simulation/branch.h"

#include <limits>
#include <list>
#include <map>
#include <unordered_set>

namespace schedlab {
namespace {

bool isEndOfWork(const ClusterChange& change) {
    if (const auto* pod = std::get_if<PodChange>(&change))
        return pod->before.stage == PodStage::Bound && pod->after.stage == PodStage::Finished &&
               !pod->after.info->isTerminating() && pod->after.info->pod->status.exitCode;
    const auto* job = objectCast<Job>(std::get<ObjectChange>(change).after.get());
    return job && job->status.failure.str() == "DeadlineExceeded";
}

/// Someone who drains a node does not wait for its Jobs to finish.
Duration momentToDrain(const Run& run) {
    Duration settled{};
    for (const TimedEvent& event : run.inputs.scenario.events)
        settled = std::max(settled, event.at);
    for (std::size_t position = run.positionBefore(settled + Duration(1)); position < run.changes.size(); ++position) {
        if (isEndOfWork(run.changes[position]))
            return settled + Duration(1);
        if (position + 1 < run.changes.size() && run.timeOf(position + 1) != run.timeOf(position))
            settled = run.timeOf(position);
    }
    return atRest(run);
}

/// Reads from the branch what became of each pod that the drain met.
class DrainReader {
public:
    explicit DrainReader(const Run& branch)
        : m_run(branch),
          m_cluster(*branch.finalCluster),
          m_record(branch.drains.back()),
          m_drained(m_record.nodes.begin(), m_record.nodes.end()) {
        for (WorkloadStatus& status : workloadStatuses(m_cluster))
            if (const WorkloadRef workload = status.workload; workload.kind.str() != "Pod")
                m_workloads.emplace(workload, std::move(status));
        for (const PodResult& pod : branch.pods) {
            if (pod.createdAt <= m_record.startedAt)
                continue;
            m_firstNewPod = std::min(m_firstNewPod, pod.pod->index);
            if (pod.outcome != PodOutcome::Evicted && (pod.outcome != PodOutcome::Deleted || pod.boundAt))
                m_newPods[workloadOf(m_cluster, *pod.pod->pod)].push_back(&pod);
        }
    }

    Drain read() {
        std::map<PodIndex, DrainedPod> byAge;
        std::vector<const DrainEntry*> entries;
        for (const DrainEntry& entry : m_record.pods)
            if (entry.index < m_firstNewPod)
                entries.push_back(&entry);
        std::ranges::stable_sort(entries, {}, &DrainEntry::podsAtEviction);
        for (const DrainEntry* entry : entries)
            byAge.emplace(entry->index, fateOf(*entry));
        Drain drain;
        for (auto& [index, pod] : byAge) {
            drain.outcome = std::min(drain.outcome, outcomeFor(pod));
            drain.pods.push_back(std::move(pod));
        }
        for (const Cycle& cycle : m_run.cycles)
            if (cycle.startedAt > m_record.startedAt)
                drain.preempted.insert(drain.preempted.end(), cycle.victims.begin(), cycle.victims.end());
        return drain;
    }

private:
    using Fate = DrainedPod::Fate;

    static Drain::Outcome outcomeFor(const DrainedPod& pod) {
        using enum Drain::Outcome;
        if (pod.fate == Fate::Pending || pod.fate == Fate::Deleted)
            return LosesPods;
        if (pod.fate == Fate::Blocked)
            return Blocked;
        return pod.comesBack ? PodsComeBack : Works;
    }

    DrainedPod fateOf(const DrainEntry& entry) {
        using Result = DrainEntry::Result;
        DrainedPod pod{.pod = entry.pod,
                       .workload = workloadOf(m_cluster, *entry.pod),
                       .from = entry.node,
                       .budgets = entry.budgets};
        if (entry.result == Result::Daemon || entry.result == Result::Static) {
            pod.fate = Fate::Stays;
            pod.reason = entry.result == Result::Daemon ? "belongs to a DaemonSet" : "is a static pod";
        } else if (entry.blocks()) {
            pod.fate = Fate::Blocked;
            pod.reason = whyBlocked(entry);
        } else if (!entry.pod->meta.controller()) {
            pod.fate = Fate::Deleted;
            pod.reason = "has no controller, so nothing makes it again";
        } else {
            followReplacement(pod);
        }
        return pod;
    }

    std::string whyBlocked(const DrainEntry& entry) const {
        using enum DrainEntry::Result;
        switch (entry.result) {
        case Terminating:
            return fmt::format("is terminating, and {}", describe(whyStuck(m_cluster, m_cluster.pod(entry.index))));
        case BudgetRefuses:
            return whyBudgetRefuses(entry);
        case SeveralBudgets:
            return "is under more than one budget, which the eviction API refuses";
        case Unmanaged:
            return "has no controller, so nothing would make it again; drain needs --force";
        default:
            return "the drain stalls on an earlier node, and does not get to this one";
        }
    }

    std::string whyBudgetRefuses(const DrainEntry& entry) const {
        const ObjectRef& budget = entry.budgets.front();
        if (isActive(m_cluster.pod(entry.index)) && !isReady(m_cluster.pod(entry.index)))
            return fmt::format("is not ready, and the budget {} has too few healthy pods to let it go without "
                               "unhealthyPodEvictionPolicy: AlwaysAllow",
                               budget.name);
        const auto status = m_workloads.find(workloadOf(m_cluster, *entry.pod));
        const auto isNewAndWaiting = [this](const WorkloadPod& pod) {
            return pod.index >= m_firstNewPod && isWaiting(pod.outcome);
        };
        if (status != m_workloads.end() && std::ranges::any_of(status->second.pods, isNewAndWaiting))
            return fmt::format("the budget {} is used up by replacements that stay pending", budget.name);
        return fmt::format("the budget {} allows no disruption", budget.name);
    }

    /// A StatefulSet's pod is replaced under its name. Any other workload's are alike, and pair up in order.
    const PodResult* takeReplacement(const DrainedPod& pod) {
        std::list<const PodResult*>& candidates = m_newPods[pod.workload];
        const auto found = std::ranges::find_if(candidates, [&](const PodResult* each) {
            return pod.workload.kind.str() != "StatefulSet" || each->pod->pod->meta.name == pod.pod->meta.name;
        });
        if (found == candidates.end())
            return nullptr;
        const PodResult* replacement = *found;
        candidates.erase(found);
        return replacement;
    }

    void followReplacement(DrainedPod& pod) {
        const PodResult* replacement = takeReplacement(pod);
        if (!replacement || !replacement->boundAt) {
            pod.fate = Fate::Pending;
            pod.reason = replacement ? whyPending(*replacement) : whyNotReplaced(pod);
            return;
        }
        pod.to = m_run.nodeName(replacement->boundTo);
        pod.comesBack = m_drained.contains(pod.to);
        if (pod.comesBack)
            pod.reason = "its replacement tolerates the cordon";
    }

    std::string whyPending(const PodResult& replacement) const {
        const Pod& pod = *replacement.pod->pod;
        for (const PodVolume& entry : pod.spec.volumes) {
            const auto* claim = m_cluster.find<PersistentVolumeClaim>(pod.meta.ns, claimNameOf(pod, entry));
            const auto* volume = claim ? m_cluster.find<PersistentVolume>(claim->volumeName) : nullptr;
            if (volume && volume->nodeAffinity && std::ranges::none_of(m_cluster.nodeOrder(), [&](NodeIndex node) {
                    return !m_drained.contains(m_cluster.node(node).name) &&
                           volume->nodeAffinity->matches(m_cluster.node(node).node->meta);
                }))
                return fmt::format("its volume {} can be reached only from the drained nodes", volume->meta.name);
        }
        return replacement.reason;
    }

    std::string whyNotReplaced(const DrainedPod& pod) const {
        const auto found = m_workloads.find(pod.workload);
        const WorkloadStatus* status = found == m_workloads.end() ? nullptr : &found->second;
        if (status && (status->refusal || !status->jobFailure.empty()))
            return fmt::format("{} makes no replacement, as {}", describe(pod.workload), describeTrouble(*status));
        if (const auto* set = status ? objectCast<StatefulSet>(status->object.get()) : nullptr; set && !set->parallel)
            return fmt::format("{} makes no replacement until the pods before it are ready", describe(pod.workload));
        return fmt::format("{} makes no replacement", describe(pod.workload));
    }

    const Run& m_run;
    const Cluster& m_cluster;
    const DrainRecord& m_record;
    std::unordered_set<Symbol> m_drained;
    std::unordered_map<WorkloadRef, WorkloadStatus, WorkloadRefHash> m_workloads;
    /// Those made since the drain began, which it has not evicted in their turn.
    std::unordered_map<WorkloadRef, std::list<const PodResult*>, WorkloadRefHash> m_newPods;
    PodIndex m_firstNewPod = std::numeric_limits<PodIndex>::max();
};

} // namespace

std::optional<Drain> drain(const RunPtr& run, const action::Drain& request, const std::stop_token& stop) {
    const RunPtr drained = branch(*run, momentToDrain(*run), {}, {{Duration::zero(), request}}, stop);
    if (!drained)
        return std::nullopt;
    if (drained->drains.empty())
        return Drain{.outcome = Drain::Outcome::Blocked,
                     .sections = {{"Drain", {"The cluster never comes to rest, so the drain does not begin."}}}};
    Drain result = DrainReader(*drained).read();
    result.sections = describeDrain(result, request);
    for (const Diagnostic& found : drained->diagnostics)
        if (found.severity == Severity::Warning &&
            std::ranges::count(run->diagnostics, found.message, &Diagnostic::message) == 0)
            result.sections.front().body.details.push_back(fmt::format("Note: {}.", found.message));
    return result;
}

} // namespace schedlab
