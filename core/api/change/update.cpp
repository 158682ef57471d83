#include "core/api/change/update.h"

#include "core/api/change/json_patch.h"
#include "core/api/change/manifest.h"
#include "core/api/change/merge_patch.h"
#include "core/base/one_of.h"

#include <algorithm>
#include <utility>

namespace schedlab {
namespace {

bool isBlank(const Value& value) {
    return value.size() == 0 && value.text().empty();
}

/// In these fields, an empty label or selector is not the same as none.
bool hasSameEmpties(std::string_view field, const Value& before, const Value& after) {
    if (isOneOf(field, {"labelSelector", "namespaceSelector"}))
        return before.isMap() == after.isMap();
    return !isOneOf(field, {"nodeSelector", "labels", "matchLabels"}) ||
           (before.size() == after.size() && std::ranges::all_of(before.members(), [&](const Value::Member& member) {
                return after.find(member.first) != nullptr;
            }));
}

/// The items of a list that was replaced whole have lost the server's defaults, so there `after` may lack fields.
bool isUnchanged(const Value& before, const Value& after, bool mayLackDefaults = false) {
    if (after.isList() && before.isList())
        return std::ranges::equal(before.items(), after.items(),
                                  [](const Value& old, const Value& now) { return isUnchanged(old, now, true); });
    if (!after.isMap() && !before.isMap()) {
        const auto was = Quantity::parse(before.text());
        const auto is = Quantity::parse(after.text());
        return before == after || (isBlank(before) && isBlank(after)) || (was && is && *was == *is);
    }
    const auto holds = [&](const Value::Member& member) {
        return hasSameEmpties(member.first, before[member.first], after[member.first]) &&
               isUnchanged(before[member.first], after[member.first], mayLackDefaults);
    };
    return std::ranges::all_of(after.members(), holds) &&
           (mayLackDefaults || std::ranges::all_of(before.members(), holds));
}

/// Says which of the fields, each a path with dots, has changed.
std::string firstChanged(const Value& before, const Value& after, std::initializer_list<std::string_view> fields) {
    for (const std::string_view field : fields) {
        const Value* old = &before;
        const Value* now = &after;
        for (std::size_t start = 0, end = 0; start < field.size(); start = end + 1) {
            end = std::min(field.find('.', start), field.size());
            old = &(*old)[field.substr(start, end - start)];
            now = &(*now)[field.substr(start, end - start)];
        }
        if (!isUnchanged(*old, *now))
            return fmt::format("{} cannot be changed once the {} exists", field, before["kind"].text());
    }
    return {};
}

/// Gives `after` the old value of a field that may change, so that the rest can be compared.
void excuse(const Value& before, Value& after, std::string_view field) {
    if (const Value* old = before.find(field))
        after[field] = *old;
    else
        after.erase(field);
}

std::string whyPodUpdateRefused(const Value& before, Value after, bool isResize) {
    const Value& old = before["spec"];
    Value& spec = after["spec"];
    for (const std::string_view list : {"containers", "initContainers"})
        for (std::size_t index = 0; index < std::min(old[list].size(), std::as_const(spec)[list].size()); ++index)
            excuse(old[list].items()[index], spec[list].items()[index], isResize ? "resources" : "image");
    for (const std::string_view field : {"tolerations", "activeDeadlineSeconds", "schedulingGates"})
        excuse(old, spec, field);
    if (old["schedulingGates"].size() > 0)
        for (const std::string_view field : {"nodeSelector", "affinity"})
            excuse(old, spec, field);
    return firstChanged(before, after, {"spec"});
}

std::string whyJobUpdateRefused(const Value& before, Value after) {
    if (before["spec"]["suspend"].boolean() && before["status"]["startTime"].isNull()) {
        excuse(before["spec"]["template"], after["spec"]["template"], "metadata");
        for (const std::string_view field : {"nodeSelector", "affinity", "tolerations", "schedulingGates"})
            excuse(before["spec"]["template"]["spec"], after["spec"]["template"]["spec"], field);
    }
    if (before["spec"]["completionMode"].text() == "Indexed")
        excuse(before["spec"], after["spec"], "completions");
    return firstChanged(before, after,
                        {"spec.selector", "spec.template.spec", "spec.completions", "spec.completionMode",
                         "spec.podFailurePolicy", "spec.backoffLimitPerIndex"});
}

std::string whyClaimUpdateRefused(const Value& before, Value after) {
    const Value& old = before["spec"];
    if (!old["volumeName"].text().empty())
        excuse(old, after["spec"], "resources");
    else
        excuse(old, after["spec"], "volumeName");
    if (old["storageClassName"].isNull())
        excuse(old, after["spec"], "storageClassName");
    return firstChanged(before, after,
                        {"spec.storageClassName", "spec.accessModes", "spec.volumeName", "spec.volumeMode",
                         "spec.selector", "spec.resources"});
}

std::string whyUpdateRefused(Kind kind, const Value& before, const Value& after, bool isResize = false) {
    switch (kind) {
    case Kind::Pod:
        return whyPodUpdateRefused(before, after, isResize);
    case Kind::Job:
        return whyJobUpdateRefused(before, after);
    case Kind::PersistentVolumeClaim:
        return whyClaimUpdateRefused(before, after);
    case Kind::Deployment:
    case Kind::ReplicaSet:
    case Kind::DaemonSet:
        return firstChanged(before, after, {"spec.selector"});
    case Kind::StatefulSet:
        return firstChanged(
            before, after,
            {"spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"});
    case Kind::PersistentVolume:
        return before["spec"]["nodeAffinity"].isNull() ? "" : firstChanged(before, after, {"spec.nodeAffinity"});
    case Kind::StorageClass:
        return firstChanged(before, after, {"provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"});
    case Kind::PriorityClass:
        return firstChanged(before, after, {"value", "preemptionPolicy"});
    case Kind::RuntimeClass:
        return firstChanged(before, after, {"handler"});
    case Kind::ResourceQuota:
        return firstChanged(before, after, {"spec.scopes"});
    case Kind::ResourceClaim:
    case Kind::ResourceClaimTemplate:
        return firstChanged(before, after, {"spec"});
    default:
        return {};
    }
}

/// Drops what the API server ignores in an update, and `kubectl get` adds to a manifest.
Value withoutServerFields(Value manifest) {
    // A node's status is all that says how large it is, so it is taken as written.
    if (std::as_const(manifest)["kind"].text() != "Node")
        manifest.erase("status");
    if (Value* metadata = manifest.find("metadata")) {
        for (const std::string_view field : {"uid", "resourceVersion", "generation", "creationTimestamp"})
            metadata->erase(field);
        if (Value* annotations = metadata->find("annotations"))
            annotations->erase(lastAppliedAnnotation);
    }
    return manifest;
}

} // namespace

Updated patched(const Value& live, const change::Patch& patch) {
    Updated result{live};
    if (patch.type == PatchType::Json)
        result.refusal = applyJsonPatch(result.manifest, patch.patch);
    else if (patch.type == PatchType::Merge)
        applyJsonMergePatch(result.manifest, patch.patch);
    else if (patch.target.kind == Kind::NodePool)
        result.refusal = "a custom resource takes no strategic merge patch";
    else
        applyMergePatch(result.manifest, patch.patch);
    if (result.refusal.empty())
        result.refusal = whyUpdateRefused(patch.target.kind, live, result.manifest, patch.subresource == "resize");
    return result;
}

Updated applied(const Object& live, const Object& wanted) {
    const Value before = manifestOf(live);
    const Value manifest = withoutServerFields(manifestOf(wanted));
    // kubectl always sends annotations, so those of controllers outlast the removal of the last of its own.
    Value sent = manifest;
    if (Value& annotations = sent["metadata"]["annotations"]; !annotations.isMap())
        annotations = Value::map();
    Updated result{before};
    mergeThreeWays(result.manifest, withoutServerFields(lastApplied(live)), sent, live.kind != Kind::NodePool);
    result.refusal = whyUpdateRefused(live.kind, before, result.manifest);
    if (!isUnchanged(before, result.manifest) || !isUnchanged(result.manifest, before))
        result.manifest["metadata"]["annotations"][lastAppliedAnnotation] = toJson(manifest, 0);
    else
        result.manifest = Value();
    return result;
}

} // namespace schedlab
