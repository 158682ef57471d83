#include "core/document/missing_kinds.h"

#include "core/api/devices.h"
#include "core/api/storage.h"

#include <array>

namespace schedlab {
namespace {

/// For each kind, the first object that refers to one.
class Referrers {
public:
    void note(const Object& object) {
        if (const auto* pod = objectCast<Pod>(&object); pod && !pod->isFinished()) {
            notePod(*pod);
        } else if (const auto* claim = objectCast<PersistentVolumeClaim>(&object)) {
            if (!claim->volumeName.empty())
                need(Kind::PersistentVolume, object);
            else if (!claim->className().empty())
                need(Kind::StorageClass, object);
        } else if (object.kind == Kind::ResourceClaim) {
            need(Kind::DeviceClass, object);
            need(Kind::ResourceSlice, object);
        }
    }

    const Object* of(Kind kind) const { return m_first.at(static_cast<std::size_t>(kind)); }

private:
    void notePod(const Pod& pod) {
        if (!pod.spec.nodeName.empty())
            need(Kind::Node, pod);
        if (!pod.spec.resourceClaims.empty())
            need(Kind::ResourceClaim, pod);
        for (const PodVolume& volume : pod.spec.volumes)
            if (!of(Kind::PersistentVolumeClaim) && !claimNameOf(pod, volume).empty())
                need(Kind::PersistentVolumeClaim, pod);
        if (const OwnerReference* owner = pod.meta.controller(); owner && m_lastOwnerKind != owner->kind) {
            const std::string& group = owner->apiVersion.str();
            if (const auto kind = kindNamed(owner->kind.str()); kind && (group == "apps/v1" || group == "batch/v1")) {
                need(*kind, pod);
                m_lastOwnerKind = owner->kind;
            }
        }
    }

    void need(Kind kind, const Object& referrer) {
        if (const Object*& first = m_first.at(static_cast<std::size_t>(kind)); !first)
            first = &referrer;
    }

    std::array<const Object*, kindCount> m_first{};
    Symbol m_lastOwnerKind;
};

} // namespace

Diagnostics findMissingKinds(std::span<const ObjectPtr> objects) {
    std::array<bool, kindCount> isPresent{};
    Referrers referrers;
    for (const ObjectPtr& object : objects) {
        isPresent.at(static_cast<std::size_t>(object->kind)) = true;
        if (!object->meta.uid.empty() && object->meta.creationTimestamp)
            referrers.note(*object);
    }
    Diagnostics warnings;
    for (std::size_t index = 0; index < kindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (const Object* referrer = referrers.of(kind); referrer && !isPresent.at(index))
            warnings.push_back(
                {Severity::Warning,
                 referrer->location,
                 {},
                 fmt::format("{} {} refers to a {}, but the dump has none at all; without them, {}. If the cluster has "
                             "any, add the output of `kubectl get {}{} -o yaml`",
                             toString(referrer->kind), referrer->meta.key(), toString(kind),
                             kindInfo(kind).effectOfMissing, kindInfo(kind).resource,
                             isNamespaced(kind) ? " -A" : "")});
    }
    return warnings;
}

} // namespace schedlab
