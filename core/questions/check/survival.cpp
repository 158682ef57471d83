#include "core/questions/check/survival.h"

#include "core/base/parallel.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/plan/trial_cluster.h"
#include "core/simulation/branch.h"
#include "core/simulation/pod_facts.h"
#include "core/simulation/pools/new_nodes.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace schedlab {
namespace {

/// A branch plays the run's log again. All branches together get about this many changes, so that the work does not
/// grow with the nodes times the pods.
constexpr std::size_t changesToPlay = 600'000;
constexpr std::size_t fewestBranches = 6;

template <typename T>
using ByWorkload = std::unordered_map<WorkloadRef, T, WorkloadRefHash>;

/// What one loss does to one workload.
struct Damage {
    std::int64_t pods = 0;
    /// Its pods would fit if others made way, so which workload is left over is partly chance.
    bool lacksRoom = false;
    /// Its pods wait, as opposed to being gone for good.
    bool waits = false;
};

/// What the losses do to one workload.
struct Exposure {
    Damage worst;
    std::vector<Symbol> losses;
    /// After the worst loss, if its pods wait then.
    std::optional<Problem> diagnosis;
};

bool wasShortOfResources(const Run& run, const WorkloadPod& pod) {
    static const Symbol fit("NodeResourcesFit");
    const std::int32_t cycle = run.finalCluster->pod(pod.index).lastCycle;
    return cycle >= 0 && std::ranges::count(run.cycles[static_cast<std::size_t>(cycle)].rejectedBy, fit) > 0;
}

/// To a ReplicaSet it is all one whether its pod fails before it goes, and failing takes a copy of the pod.
void deleteReplicasOn(World& world, const std::vector<Symbol>& nodes) {
    const Cluster& cluster = world.cluster();
    std::vector<PodIndex> replicas;
    for (const Symbol node : nodes)
        for (const PodInfo* pod : cluster.findNode(node)->pods)
            if (const auto owner = ownerOf(pod->pod->meta);
                owner && owner->kind == Kind::ReplicaSet && pod->pod->meta.finalizers.empty() && cluster.find(*owner))
                replicas.push_back(pod->index);
    std::ranges::sort(replicas);
    for (const PodIndex pod : replicas)
        world.deletePod(pod, 0);
}

class LossPlayer {
public:
    LossPlayer(const Run& run, FailureDomain domain, bool diagnoses, const std::stop_token& stop)
        : m_run(run), m_stop(stop), m_diagnoses(diagnoses) {
        for (const WorkloadStatus& status : workloadStatuses(run))
            if (!status.pods.empty() && !goesWithItsNode(*status.pods.front().pod))
                m_running[status.workload] = std::min(status.placed, status.wanted);
        for (const Node* node : run.finalCluster->all<Node>())
            if (const Symbol name = domain == FailureDomain::Zone ? zoneOf(*node) : node->meta.name; !name.empty())
                m_domains[name].push_back(node->meta.name);
        const std::size_t branches = std::max(fewestBranches, changesToPlay / (run.changes.size() + 1));
        if (m_domains.size() > branches)
            playSome(branches);
        else
            playAll();
    }

    Survival counts() const { return {std::ssize(m_domains), static_cast<std::int64_t>(m_played)}; }
    const ByWorkload<Exposure>& exposures() const { return m_exposures; }
    std::int64_t running(const WorkloadRef& workload) const {
        const auto found = m_running.find(workload);
        return found == m_running.end() ? 0 : found->second;
    }

    bool isWorseThan(const LossPlayer& before, const WorkloadRef& workload) const {
        const Damage& damage = m_exposures.at(workload).worst;
        const auto was = before.m_exposures.find(workload);
        if (was != before.m_exposures.end() && damage.pods <= was->second.worst.pods)
            return false;
        return !damage.lacksRoom || running(workload) > before.running(workload) ||
               m_mostWithoutRoom > before.m_mostWithoutRoom;
    }

private:
    void playAll() {
        struct Loss {
            Symbol name;
            ByWorkload<Damage> damages;
            RunPtr played;
        };
        // A branch of a large cluster takes half as much memory as the cluster.
        const std::size_t atOnce = std::min(parallelism(), 1 + 100'000 / (m_run.changes.size() + 1));
        for (auto next = m_domains.begin(); next != m_domains.end() && !m_stop.stop_requested();) {
            std::vector<Loss> losses;
            for (; next != m_domains.end() && losses.size() < atOnce; ++next)
                losses.push_back({next->first});
            forEachInParallel(losses.size(), m_run.inputs.runsWorthThreads(), [&](std::size_t index) {
                Loss& loss = losses[index];
                loss.played = playLoss(m_domains.at(loss.name));
                if (loss.played)
                    loss.damages = damagesIn(*loss.played);
            });
            for (const Loss& loss : losses)
                note(loss.name, loss.damages, loss.played);
            m_played += losses.size();
        }
    }

    /// Tries every loss without a branch, and plays those that seem to do new harm.
    void playSome(std::size_t branches) {
        TrialCluster trial(m_run);
        for (const auto& [name, nodes] : m_domains) {
            if (m_stop.stop_requested())
                return;
            const ByWorkload<Damage> damages = tryLoss(trial, nodes);
            const RunPtr played = m_played < branches && hasNews(damages) ? playLoss(nodes) : nullptr;
            m_played += played ? 1 : 0;
            note(name, played ? damagesIn(*played) : damages, played);
        }
    }

    RunPtr playLoss(const std::vector<Symbol>& nodes) const {
        const auto lose = [nodes](World& world) {
            deleteReplicasOn(world, nodes);
            removeNodes(world, nodes);
        };
        return branch(m_run, atRest(m_run), {}, {{.action = action::Perform{"lose nodes", lose}}}, m_stop);
    }

    ByWorkload<Damage> damagesIn(const Run& played) const {
        ByWorkload<Damage> damages;
        for (const auto& [workload, pods] : m_running)
            damages[workload].pods = pods;
        for (const WorkloadStatus& status : workloadStatuses(played)) {
            Damage& damage = damages[status.workload];
            // A Job needs no pod for a completion that it has made meanwhile.
            const bool mayWantFewer = status.object && status.object->kind != Kind::Pod && status.jobFailure.empty();
            damage.pods = (mayWantFewer ? std::min(damage.pods, status.wanted) : damage.pods) - status.placed;
            damage.waits = status.lacksPods();
            damage.lacksRoom = std::ranges::any_of(status.pods, [&](const WorkloadPod& pod) {
                return isWaiting(pod.outcome) && wasShortOfResources(played, pod);
            });
        }
        std::erase_if(damages, [](const auto& entry) { return entry.second.pods <= 0; });
        return damages;
    }

    static ByWorkload<Damage> tryLoss(TrialCluster& trial, const std::vector<Symbol>& nodes) {
        const Cluster& cluster = trial.cluster();
        std::vector<PodIndex> pods;
        for (const Symbol node : nodes)
            std::ranges::copy(trial.removeNode(cluster.findNode(node)->index), std::back_inserter(pods));
        ByWorkload<Damage> damages;
        for (const PodIndex index : pods) {
            const PodPtr pod = cluster.pod(index).info->pod;
            const bool comesBack = pod->meta.controller() != nullptr;
            if (comesBack && trial.placeOnBest(index) != noNode)
                continue;
            Damage& damage = damages[workloadOf(cluster, *pod)];
            damage = {damage.pods + 1, comesBack && std::ranges::none_of(pod->spec.volumes, &PodVolume::usesClaim),
                      comesBack};
        }
        trial.rollBackTo(0);
        return damages;
    }

    bool hasNews(const ByWorkload<Damage>& damages) const {
        return std::ranges::any_of(damages, [&](const auto& entry) {
            const auto known = m_exposures.find(entry.first);
            return entry.second.waits && (known == m_exposures.end() || known->second.worst.pods < entry.second.pods);
        });
    }

    void note(Symbol loss, const ByWorkload<Damage>& damages, const RunPtr& played) {
        std::int64_t withoutRoom = 0;
        ByWorkload<Exposure*> toDiagnose;
        for (const auto& [workload, damage] : damages) {
            withoutRoom += damage.lacksRoom ? damage.pods : 0;
            Exposure& exposure = m_exposures[workload];
            exposure.losses.push_back(loss);
            if (damage.pods <= exposure.worst.pods)
                continue;
            std::rotate(exposure.losses.begin(), exposure.losses.end() - 1, exposure.losses.end());
            exposure.worst = damage;
            exposure.diagnosis.reset();
            if (damage.waits && played && m_diagnoses)
                toDiagnose[workload] = &exposure;
        }
        // Now, so that the branch need not be kept.
        if (!toDiagnose.empty())
            for (Problem& problem : findProblems(
                     *played, m_stop, [&](const WorkloadStatus& each) { return toDiagnose.contains(each.workload); }))
                toDiagnose.at(problem.workload())->diagnosis = std::move(problem);
        m_mostWithoutRoom = std::max(m_mostWithoutRoom, withoutRoom);
    }

    const Run& m_run;
    const std::stop_token& m_stop;
    bool m_diagnoses;
    /// The pods that each workload has before any loss.
    ByWorkload<std::int64_t> m_running;
    std::map<Symbol, std::vector<Symbol>, Symbol::ByText> m_domains;
    std::size_t m_played = 0;
    ByWorkload<Exposure> m_exposures;
    /// The most pods of all workloads that one loss leaves without room.
    std::int64_t m_mostWithoutRoom = 0;
};

std::string describeExposure(const WorkloadRef& workload, const Exposure& exposure, std::int64_t running,
                             FailureDomain domain) {
    const std::string loss = fmt::format("{} {}", toString(domain), exposure.losses.front());
    if (!exposure.worst.waits)
        return workload.kind.str() == "Pod"
                   ? fmt::format("goes with {}, and has no controller to make it again", loss)
                   : fmt::format("loses {} for good with {}", counted(exposure.worst.pods, "pod"), loss);
    const std::string pods = running == 1 ? "its pod" : fmt::format("{} of its {} pods", exposure.worst.pods, running);
    const std::string others =
        fmt::format(", one of {} that it depends on", counted(std::ssize(exposure.losses), toString(domain)));
    return fmt::format("does not get {} back after the loss of {}{}", pods, loss,
                       exposure.losses.size() > 1 ? others : "");
}

} // namespace

std::string_view toString(FailureDomain domain) {
    return domain == FailureDomain::Zone ? "zone" : "node";
}

Survival checkSurvival(const Run& run, const Run* before, FailureDomain domain, const std::stop_token& stop) {
    const LossPlayer now(run, domain, true, stop);
    std::optional<LossPlayer> earlier;
    if (before && !now.exposures().empty())
        earlier.emplace(*before, domain, false, stop);
    Survival survival = now.counts();
    for (const auto& [workload, exposure] : now.exposures())
        survival.findings.push_back({fmt::format("survive-{}", toString(domain)), workload,
                                     describeExposure(workload, exposure, now.running(workload), domain),
                                     earlier && now.isWorseThan(*earlier, workload), exposure.worst.pods,
                                     exposure.losses, nullptr, exposure.diagnosis});
    return survival;
}

} // namespace schedlab
