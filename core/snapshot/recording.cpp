#include "core/snapshot/recording.h"

#include "core/api/pod.h"
#include "core/api/storage.h"
#include "core/text/go_duration.h"

namespace schedlab {
namespace {

Value deletionOf(const Object& object, std::int64_t gracePeriodSeconds = 0) {
    Value deletion = Value::map({{"kind", toString(object.kind)}, {"name", object.meta.name}});
    if (!object.meta.ns.empty())
        deletion["namespace"] = object.meta.ns;
    if (object.kind == Kind::Pod)
        deletion["gracePeriodSeconds"] = gracePeriodSeconds;
    return deletion;
}

/// In a replay, the stand-ins make it again, for the node that our scheduler picks.
bool followsFromScheduling(const Object& object) {
    const OwnerReference* owner = object.meta.controller();
    const auto* volume = objectCast<PersistentVolume>(&object);
    return object.kind == Kind::VolumeAttachment || (volume && volume->claimRef && !volume->claimRef->uid.empty()) ||
           (object.kind != Kind::Pod && owner && owner->kind.str() == "Pod");
}

/// Its updates are bindings and allocations.
bool isBoundByScheduler(Kind kind) {
    return kind == Kind::PersistentVolume || kind == Kind::PersistentVolumeClaim || kind == Kind::ResourceClaim ||
           kind == Kind::VolumeAttachment;
}

/// Only a node's status is something that no stand-in works out.
Value comparablePart(const StoredObject& stored) {
    Value manifest = stored.manifest();
    if (stored.object->kind != Kind::Node)
        manifest.erase("status");
    return manifest;
}

/// What an in-place resize changes: first the requests, and later what the kubelet has given.
bool isResized(const Pod& was, const Pod& now) {
    const auto sameRequests = [](const Container& left, const Container& right) {
        return left.resources.requests == right.resources.requests;
    };
    // A container that starts reports for the first time what its spec says already.
    const bool hasReported = !was.status.actualRequests.empty();
    return !std::ranges::equal(was.spec.containers, now.spec.containers, sameRequests) ||
           !std::ranges::equal(was.spec.initContainers, now.spec.initContainers, sameRequests) ||
           was.spec.resources.requests != now.spec.resources.requests ||
           was.status.resizeInfeasible != now.status.resizeInfeasible ||
           (hasReported && (was.status.actualRequests != now.status.actualRequests ||
                            was.status.allocatedRequests != now.status.allocatedRequests));
}

bool changesPlacementRules(const Pod& was, const Pod& now) {
    return now.meta.labels != was.meta.labels || now.spec.tolerations != was.spec.tolerations ||
           now.spec.schedulingGates != was.spec.schedulingGates || now.spec.nodeSelector != was.spec.nodeSelector ||
           now.spec.nodeAffinity != was.spec.nodeAffinity;
}

} // namespace

void Recording::note(Duration time, const StoredObject* before, const StoredObject* after) {
    if (before && after && before->object->meta.uid != after->object->meta.uid) {
        note(time, before, nullptr);
        note(time, nullptr, after);
    } else if (!after) {
        // A pod that goes at once is first marked for deletion, and was recorded then.
        if (before->object->kind != Kind::Pod || before->object->meta.deletionGracePeriodSeconds != 0)
            add(time, "delete", deletionOf(*before->object));
    } else if (!before) {
        if (!followsFromScheduling(*after->object))
            add(time, "create", after->manifest());
    } else if (after->object->kind == Kind::Pod) {
        notePodChange(time, *before, *after);
    } else if (!isBoundByScheduler(after->object->kind) && comparablePart(*before) != comparablePart(*after)) {
        add(time, "apply", after->manifest());
    }
}

void Recording::notePodChange(Duration time, const StoredObject& before, const StoredObject& after) {
    const Pod& was = *objectCast<Pod>(before.object.get());
    const Pod& now = *objectCast<Pod>(after.object.get());
    if (was.spec.nodeName.empty() && !now.spec.nodeName.empty())
        m_bindings.append(Value::map({{"at", config::formatGoDuration(time)},
                                      {"name", now.meta.name},
                                      {"namespace", now.meta.ns},
                                      {"node", now.spec.nodeName}}));
    if (now.isFinished() && !was.isFinished())
        add(time, "delete", deletionOf(now));
    else if (now.meta.deletionTimestamp && !was.meta.deletionTimestamp)
        add(time, "delete", deletionOf(now, now.meta.deletionGracePeriodSeconds.value_or(0)));
    else if (!now.isFinished() && !now.meta.deletionTimestamp &&
             (changesPlacementRules(was, now) || isResized(was, now)))
        add(time, "apply", after.manifest());
}

void Recording::add(Duration time, std::string_view verb, Value argument) {
    m_events.append(Value::map({{"at", config::formatGoDuration(time)}}))[verb] = std::move(argument);
}

Snapshot Recording::result() const {
    Snapshot snapshot = m_start;
    snapshot.scenario["recorded"] = true;
    snapshot.scenario["events"] = m_events;
    if (m_bindings.size() > 0)
        snapshot.scenario["bindings"] = m_bindings;
    return snapshot;
}

} // namespace schedlab
