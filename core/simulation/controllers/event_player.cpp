#include "core/simulation/controllers/event_player.h"

#include "core/api/devices.h"
#include "core/api/node_conditions.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/simulation/change_applier.h"
#include "core/simulation/controllers/drainer.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/inputs.h"

#include <map>

namespace schedlab {
namespace {

void takeResize(Pod& pod, const Pod& written) {
    for (const auto list : {&PodSpec::containers, &PodSpec::initContainers})
        for (Container& container : pod.spec.*list)
            if (const auto same = std::ranges::find(written.spec.*list, container.name, &Container::name);
                same != (written.spec.*list).end())
                container.resources = same->resources;
    pod.spec.resources = written.spec.resources;
    pod.status.resizeInfeasible = written.status.resizeInfeasible;
    pod.status.resizeStatusInfeasible = written.status.resizeStatusInfeasible;
    pod.status.actualRequests = written.status.actualRequests;
    pod.status.allocatedRequests = written.status.allocatedRequests;
    pod.status.actualPodRequests = written.status.actualPodRequests;
    pod.status.allocatedPodRequests = written.status.allocatedPodRequests;
}

/// One event, at its time.
class EventPerformance {
public:
    EventPerformance(World& world, const TimedEvent& event, bool quiet)
        : m_world(world), m_cluster(world.cluster()), m_event(event), m_quiet(quiet) {}

    void operator()(const action::Create& create) {
        for (const ObjectPtr& object : create.objects) {
            if (!exists(object->ref()))
                add(object);
            else if (create.replace)
                replace(object, create.resizes);
            else
                fail(fmt::format("{} {} exists already; `apply` replaces an object", toString(object->kind),
                                 object->meta.key()));
        }
    }

    void operator()(const action::Delete& removal) {
        if (!require(removal.object))
            return;
        if (removal.object.kind == Kind::Pod) {
            m_world.deletePod(podNamed(removal.object), removal.gracePeriodSeconds);
            return;
        }
        m_world.remove(removal.object);
        if (removal.object.kind == Kind::Namespace)
            emptyNamespace(removal.object.name);
    }

    void operator()(const action::MakeChanges& make) {
        for (const Change& change : make.changes)
            if (const std::optional<TimedEvent::Action> action = actionFor(change, m_world))
                std::visit(*this, *action);
    }

    void operator()(const action::Scale& scale) {
        if (require(scale.workload))
            m_world.put(withReplicas(*m_cluster.find(scale.workload), scale.replicas));
    }

    void operator()(const action::Cordon& cordon) {
        editNode(cordon.node, [&](Node& node) { node.unschedulable = cordon.unschedulable; });
    }

    /// Only the cordon: the EventPlayer does the rest of these two, since it takes time.
    void operator()(const action::Drain& drain) {
        for (const Symbol node : drain.nodes)
            (*this)(action::Cordon{node});
    }
    void operator()(const action::Wait& /*wait*/) {}

    void operator()(const action::Perform& step) { step.work(m_world); }

    void operator()(const action::AddTaint& add) {
        editNode(add.node, [&](Node& node) {
            std::erase_if(node.taints, [&](const Taint& taint) { return sameTaint(taint, add.taint); });
            node.taints.push_back(add.taint);
        });
    }

    void operator()(const action::RemoveTaint& removal) {
        editNode(removal.node, [&](Node& node) {
            const auto isMeant = [&](const Taint& taint) {
                return taint.key == removal.key && removal.effect.value_or(taint.effect) == taint.effect;
            };
            if (std::erase_if(node.taints, isMeant) == 0)
                fail("the node has no such taint");
        });
    }

    void operator()(const action::SetCondition& condition) {
        editNode(condition.node, [&](Node& node) { node.conditions[condition.type] = condition.status; });
    }

    void operator()(const action::LiftGate& lift) {
        if (!require(lift.target))
            return;
        bool hasLifted = false;
        for (const PodIndex index : podsBelow(lift.target)) {
            auto pod = std::make_shared<Pod>(*m_cluster.pod(index).info->pod);
            if (std::erase_if(pod->spec.schedulingGates,
                              [&](Symbol gate) { return lift.gate.empty() || gate == lift.gate; }) == 0)
                continue;
            m_world.updatePod(index, std::move(pod));
            hasLifted = true;
        }
        if (!hasLifted)
            fail("there is no such gate to lift");
    }

private:
    PodIndex podNamed(const ObjectRef& pod) const { return m_cluster.findPod(pod.ns, pod.name); }

    bool exists(const ObjectRef& object) const {
        return object.kind == Kind::Pod ? podNamed(object) != noPod : m_cluster.find(object) != nullptr;
    }

    bool require(const ObjectRef& object) {
        if (!exists(object))
            fail(fmt::format("there is no such {} at that time", toString(object.kind)));
        return exists(object);
    }

    void fail(std::string_view cause) {
        if (!m_quiet)
            m_world.report(
                {Severity::Warning,
                 m_event.location,
                 {},
                 fmt::format("the event at {:g} s cannot {}: {}", inSeconds(m_event.at), describe(m_event), cause)});
    }

    void add(const ObjectPtr& object) {
        if (object->kind == Kind::Pod)
            m_world.createPod(objectCast<Pod>(object));
        else
            m_world.put(object);
    }

    /// Of a pod, only what an API server lets change is taken over.
    void replace(const ObjectPtr& object, bool resizes) {
        const PodPtr written = objectCast<Pod>(object);
        if (!written) {
            m_world.put(withStatusOf(*m_cluster.find(object->ref()), object));
            return;
        }
        const PodIndex index = podNamed(written->ref());
        auto pod = std::make_shared<Pod>(*m_cluster.pod(index).info->pod);
        pod->meta.labels = written->meta.labels;
        pod->meta.finalizers = written->meta.finalizers;
        if (resizes || written->admitted)
            takeResize(*pod, *written);
        for (const Toleration& toleration : written->spec.tolerations)
            if (std::ranges::find(pod->spec.tolerations, toleration) == pod->spec.tolerations.end())
                pod->spec.tolerations.push_back(toleration);
        if (!pod->spec.schedulingGates.empty()) {
            pod->spec.nodeSelector = written->spec.nodeSelector;
            pod->spec.nodeAffinity = written->spec.nodeAffinity;
            pod->spec.schedulingGates = written->spec.schedulingGates;
        }
        if (written->status.ready)
            pod->status.ready = written->status.ready;
        m_world.updatePod(index, std::move(pod));
    }

    template <typename Edit>
    void editNode(Symbol name, Edit edit) {
        if (!require({Kind::Node, {}, name}))
            return;
        const NodePtr before = m_cluster.findNode(name)->node;
        auto node = std::make_shared<Node>(*before);
        edit(*node);
        node->taints = taintsAfterChange(*before, *node);
        m_world.put(std::move(node));
    }

    bool isBelow(const Object& object, const ObjectRef& target) const {
        const auto owner = ownerOf(object.meta);
        const ObjectPtr parent = owner ? m_cluster.find(*owner) : nullptr;
        return object.ref() == target || owner == target || (parent && ownerOf(parent->meta) == target);
    }

    std::vector<PodIndex> podsBelow(const ObjectRef& target) const {
        if (target.kind == Kind::Pod)
            return {podNamed(target)};
        std::vector<PodIndex> pods;
        for (const PodRecord& pod : m_cluster.pods())
            if (pod.info && pod.info->pod->meta.ns == target.ns && isBelow(*pod.info->pod, target))
                pods.push_back(pod.info->index);
        return pods;
    }

    template <typename... Kinds>
    void removeAll(Symbol ns) {
        const auto removeIfInside = [&](const Object* object) {
            if (object->meta.ns == ns)
                m_world.remove(object->ref());
        };
        (std::ranges::for_each(m_cluster.all<Kinds>(), removeIfInside), ...);
    }

    void emptyNamespace(Symbol ns) {
        removeAll<Deployment, CronJob, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, Service,
                  LimitRange, ResourceQuota, PodDisruptionBudget, PersistentVolumeClaim, ResourceClaim,
                  ResourceClaimTemplate>(ns);
        for (PodIndex pod = 0; static_cast<std::size_t>(pod) < m_cluster.pods().size(); ++pod)
            if (m_cluster.pod(pod).info && m_cluster.pod(pod).info->pod->meta.ns == ns)
                m_world.deletePod(pod);
    }

    World& m_world;
    const Cluster& m_cluster;
    const TimedEvent& m_event;
    /// A recording also deletes the pods that our scheduler has preempted by then.
    bool m_quiet;
};

class EventPlayer final : public Controller {
public:
    EventPlayer(World& world, const Inputs& inputs, Drainer& drainer)
        : m_world(world),
          m_drainer(drainer),
          m_scenario(inputs.scenario),
          m_applied{{}, action::MakeChanges{inputs.applied}} {}

    /// Events of one time are one action, so that no pod is tried between them.
    void start() override {
        auto byTime = std::make_shared<EventsByTime>();
        if (!std::get<action::MakeChanges>(m_applied.action).changes.empty())
            (*byTime)[{}].push_back(&m_applied);
        for (const TimedEvent& event : m_scenario.events)
            if (event.at >= Duration::zero())
                (*byTime)[event.at].push_back(&event);
        for (const auto& entry : *byTime)
            m_world.after(entry.first, [this, &entry] { play(entry.second); });
        m_byTime = std::move(byTime);
    }

    Restorer save() override { return restorerOf(*this); }

private:
    using EventsByTime = std::map<Duration, std::vector<const TimedEvent*>>;

    void play(std::span<const TimedEvent* const> events) {
        while (!events.empty()) {
            const TimedEvent& event = *events.front();
            events = events.subspan(1);
            std::visit(EventPerformance(m_world, event, m_scenario.recorded), event.action);
            if (const auto* drain = std::get_if<action::Drain>(&event.action)) {
                m_drainer.begin(event, *drain, [this, events] { play(events); });
                return;
            }
            if (const auto* wait = std::get_if<action::Wait>(&event.action)) {
                m_world.after(wait->length, [this, events] { play(events); });
                return;
            }
        }
    }

    World& m_world;
    Drainer& m_drainer;
    const Scenario& m_scenario;
    TimedEvent m_applied;
    /// Shared with copies, since a drain that has not finished points into it.
    std::shared_ptr<const EventsByTime> m_byTime;
};

} // namespace

std::unique_ptr<Controller> makeEventPlayer(World& world, const Inputs& inputs, Drainer& drainer) {
    return std::make_unique<EventPlayer>(world, inputs, drainer);
}

void playEvent(World& world, const TimedEvent& event) {
    std::visit(EventPerformance(world, event, false), event.action);
}

} // namespace schedlab
