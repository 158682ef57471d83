#include "core/simulation/controllers/pod_lifetimes.h"

#include "core/api/node_conditions.h"
#include "core/base/one_of.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/outcome.h"
#include "core/simulation/pod_facts.h"

#include <map>

namespace schedlab {
namespace {

/// Its containers are started again when they exit, and so it never succeeds.
bool isRestartedInPlace(const Pod& pod) {
    const OwnerReference* owner = pod.meta.controller();
    return owner && isOneOf(owner->kind.str(), {"ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet"});
}

/// How long a pod of a dump may take to become ready before it is taken never to.
constexpr std::chrono::minutes longestOrdinaryStart(5);

class PodLifetimes final : public Controller {
public:
    PodLifetimes(World& world, bool isRecorded) : m_world(world), m_isRecorded(isRecorded) {}

    void start() override {
        for (const PodIndex index : unusualPods(m_world.cluster())) {
            plan(index, false);
            if (!m_isRecorded && isStarting(m_world.cluster().pod(index)))
                m_world.after(Duration::zero(), [this, index] { becomeReady(index); });
        }
    }

    void podChanged(const PodChange& change) override {
        if (change.after.stage == PodStage::Bound && change.before.stage != PodStage::Bound)
            plan(change.pod, true);
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind != Kind::Node)
            return;
        if (const auto unreported = m_unreported.extract(change.object().meta.name))
            for (const Ending& ending : unreported.mapped())
                endAt(m_world.now(), ending);
    }

    Restorer save() override { return restorerOf(*this); }

private:
    struct Ending {
        PodIndex pod;
        PodPhase phase;
    };

    /// The dump has caught it on its way to being ready.
    bool isStarting(const PodRecord& record) const {
        if (record.stage != PodStage::Bound || isReady(record) || !isActive(record))
            return false;
        const Pod& pod = *record.info->pod;
        const NodePtr& node = m_world.cluster().node(record.node).node;
        const std::optional<Timestamp> started =
            pod.status.startTime ? pod.status.startTime : pod.meta.creationTimestamp;
        return hasYetToStart(pod) && !pod.status.crashing && node && readiness(*node) == ConditionStatus::True &&
               started && m_world.date() - *started < longestOrdinaryStart;
    }

    void becomeReady(PodIndex index) {
        if (isStarting(m_world.cluster().pod(index)))
            editPod(m_world, index, [](Pod& pod) {
                pod.status.phase = PodPhase::Running;
                pod.status.ready = true;
            });
    }

    void plan(PodIndex index, bool hasJustArrived) {
        const PodRecord& record = m_world.cluster().pod(index);
        if (record.stage != PodStage::Bound)
            return;
        const PodPtr pod = record.info->pod;
        const std::optional<Duration> runsFor = runTimeOf(*pod);
        const std::optional<std::int64_t> deadline = pod->spec.activeDeadlineSeconds;
        if (!runsFor && !deadline)
            return;
        const bool hasStarted = !hasJustArrived && pod->status.startTime;
        const Duration started = hasStarted ? m_world.timeOf(*pod->status.startTime) : m_world.now();
        if (!hasStarted)
            editPod(m_world, index, [this](Pod& running) { running.status.startTime = m_world.date(); });
        if (runsFor && (!deadline || *runsFor <= boundedSeconds(*deadline)))
            endAt(started + *runsFor, {index, PodPhase::Succeeded});
        else
            endAt(started + boundedSeconds(*deadline), {index, PodPhase::Failed});
    }

    std::optional<Duration> runTimeOf(const Pod& pod) {
        if (!pod.spec.runsFor || !isRestartedInPlace(pod))
            return pod.status.crashing ? std::nullopt : pod.spec.runsFor;
        m_world.reportOnce("runs-for",
                           {Severity::Warning, pod.location, "",
                            fmt::format("schedlab/runs-for is ignored on {} and any other pod that a ReplicaSet, "
                                        "StatefulSet or DaemonSet keeps running; pods that end belong in a Job",
                                        pod.meta.key())});
        return {};
    }

    /// Pods that end at the same moment do so together: one by one, each would have every waiting pod tried again.
    void endAt(Duration time, Ending ending) {
        const auto [endings, isFirst] = m_endings.try_emplace(std::max(time, m_world.now()));
        endings->second.push_back(ending);
        if (isFirst)
            m_world.after(endings->first - m_world.now(), [this, due = endings->first] {
                const auto all = m_endings.extract(due);
                for (const Ending& each : all.mapped())
                    end(each);
            });
    }

    void end(Ending ending) {
        const Cluster& cluster = m_world.cluster();
        const PodRecord& record = cluster.pod(ending.pod);
        if (!isActive(record) || !cluster.node(record.node).node)
            return;
        if (isOnUnreachableNode(cluster, record)) {
            m_unreported[cluster.node(record.node).name].push_back(ending);
            return;
        }
        editPod(m_world, ending.pod, [&](Pod& pod) {
            pod.status.phase = ending.phase;
            pod.status.exitCode = ending.phase == PodPhase::Succeeded ? 0 : terminatedExitCode;
        });
    }

    World& m_world;
    bool m_isRecorded;
    std::map<Duration, std::vector<Ending>> m_endings;
    /// By node: the endings that its kubelet cannot report while it is unreachable.
    std::unordered_map<Symbol, std::vector<Ending>> m_unreported;
};

} // namespace

std::unique_ptr<Controller> makePodLifetimes(World& world, bool isRecorded) {
    return std::make_unique<PodLifetimes>(world, isRecorded);
}

} // namespace schedlab
