#include "core/simulation/controllers/absent_owners.h"

#include "core/api/workloads.h"
#include "core/base/one_of.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/eviction.h"
#include "core/simulation/outcome.h"

#include <unordered_set>

namespace schedlab {
namespace {

class AbsentOwners final : public Controller {
public:
    explicit AbsentOwners(World& world) : m_world(world) {}

    void objectChanged(const ObjectChange& change) override {
        if (!change.after && (workloadSpec(*change.before) || change.before->kind == Kind::Namespace))
            m_deleted.insert(change.before->ref());
    }

    void podChanged(const PodChange& change) override {
        if (!change.before.info || change.before.info == change.after.info)
            return;
        const PodPtr& pod = (change.after.info ? change.after : change.before).info->pod;
        if (!pod->status.evicted || !hasAbsentOwner(*pod))
            return;
        // These kinds replace a pod at once, under a new name. Any other is taken to reuse the name.
        const bool renames =
            isOneOf(pod->meta.controller()->kind.str(), {"ReplicaSet", "ReplicationController", "Job"});
        if (renames ? isActive(change.before) && !isActive(change.after) : !change.after.info)
            m_world.after(Duration::zero(), [this, pod, renames] { replace(*pod, renames); });
    }

    Restorer save() override { return restorerOf(*this); }

private:
    bool hasAbsentOwner(const Pod& pod) const {
        if (!pod.meta.controller() || isDaemonPod(pod) || isStaticPod(pod) ||
            m_deleted.contains({Kind::Namespace, {}, pod.meta.ns}))
            return false;
        const std::optional<ObjectRef> owner = ownerOf(pod.meta);
        return !owner || (!m_world.cluster().find(*owner) && !m_deleted.contains(*owner));
    }

    void replace(const Pod& lost, bool renames) {
        const OwnerReference& owner = *lost.meta.controller();
        auto pod = std::make_shared<Pod>();
        pod->location = lost.location;
        pod->meta = {.name = lost.meta.name,
                     .ns = lost.meta.ns,
                     .labels = lost.meta.labels,
                     .annotations = lost.meta.annotations,
                     .owners = lost.meta.owners,
                     .finalizers = lost.meta.finalizers};
        pod->spec = lost.spec;
        pod->spec.nodeName = {};
        pod->admitted = true;
        const auto isTaken = [&] { return m_world.cluster().findPod(pod->meta.ns, pod->meta.name) != noPod; };
        for (std::int64_t serial = 0; renames && (serial == 0 || isTaken()); ++serial)
            pod->meta.name = generatedPodName(lost.ref(), owner.name.str() + '-', serial);
        if (isTaken())
            return;
        m_world.reportOnce("absent owner",
                           {Severity::Warning, lost.location, "",
                            fmt::format("the controller of {} {} is not simulated; it and others like it are taken to "
                                        "replace an evicted pod by one that is the same",
                                        owner.kind, owner.name)});
        m_world.createPod(std::move(pod));
    }

    World& m_world;
    std::unordered_set<ObjectRef, ObjectRefHash> m_deleted;
};

} // namespace

std::unique_ptr<Controller> makeAbsentOwners(World& world) {
    return std::make_unique<AbsentOwners>(world);
}

} // namespace schedlab
