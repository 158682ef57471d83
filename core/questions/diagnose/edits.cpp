#include "core/questions/diagnose/edits.h"

#include "core/api/change/manifest.h"
#include "core/api/change/merge_patch.h"
#include "core/api/change/update.h"
#include "core/api/workloads.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/snapshot/prune.h"

namespace schedlab::diagnosis {
namespace {

Value& podSpecIn(Value& manifest, Kind kind) {
    if (kind == Kind::Pod)
        return manifest["spec"];
    return (kind == Kind::CronJob ? manifest["spec"]["jobTemplate"] : manifest)["spec"]["template"]["spec"];
}

std::vector<Change> amendingPods(const Object& owner, const ManifestEdit& editSpec) {
    return amending(owner, [&](Value& manifest) { editSpec(podSpecIn(manifest, owner.kind)); });
}

/// Drops the members that the test accepts from a map, and the map when it is then empty.
template <typename Test>
void dropMembers(Value& parent, std::string_view map, Test test) {
    Value* found = parent.find(map);
    if (!found)
        return;
    std::erase_if(found->members(), [&](const Value::Member& member) { return test(member.first); });
    if (found->size() == 0)
        parent.erase(map);
}

void dropGeneratedSelector(Value& job) {
    const auto isGenerated = [](const std::string& key) {
        return key.ends_with("controller-uid") || key.ends_with("job-name");
    };
    if (std::as_const(job)["spec"]["manualSelector"].boolean())
        return;
    job["spec"].erase("selector");
    dropMembers(job["metadata"], "labels", isGenerated);
    if (Value* metadata = job["spec"]["template"].find("metadata"))
        dropMembers(*metadata, "labels", isGenerated);
}

/// The API server adds a rule's matchLabelKeys to its selector, and refuses a new pod that has a key in both.
void dropMergedKeys(Value& part) {
    std::ranges::for_each(part.items(), dropMergedKeys);
    for (Value::Member& member : part.members())
        dropMergedKeys(member.second);
    Value* selector = part.find("labelSelector");
    if (!selector)
        return;
    const auto lists = [&](std::string_view field, const std::string& key) {
        return std::ranges::count(std::as_const(part)[field].items(), key, &Value::text) > 0;
    };
    dropMembers(*selector, "matchLabels", [&](const std::string& key) { return lists("matchLabelKeys", key); });
    const auto isMerged = [&](const Value& test) {
        return lists(test["operator"].text() == "NotIn" ? "mismatchLabelKeys" : "matchLabelKeys", test["key"].text());
    };
    if (Value* tests = selector->find("matchExpressions");
        tests && std::erase_if(tests->items(), isMerged) > 0 && tests->size() == 0)
        selector->erase("matchExpressions");
}

bool leavesWaitingPods(const Case& stuck) {
    if (const auto* set = stuck.as<StatefulSet>())
        return !set->parallel || set->onDelete;
    const auto* daemons = stuck.as<DaemonSet>();
    return (daemons && daemons->onDelete) || stuck.as<ReplicaSet>() || stuck.as<ReplicationController>();
}

/// A CronJob's template is only for its next Job.
void remakeWaitingJobs(const Case& stuck, const ManifestEdit& editSpec, Proposal& proposal) {
    std::vector<ObjectRef> jobs;
    for (const WorkloadPod* each : stuck.waitingPods())
        if (const std::optional<ObjectRef> owner = ownerOf(each->pod->meta))
            addOnce(jobs, *owner);
    for (const ObjectRef& ref : jobs) {
        if (const ObjectPtr job = stuck.cluster().find(ref); job && job->written) {
            std::ranges::move(amendingPods(*job, editSpec), std::back_inserter(proposal.changes));
            proposal.costs.push_back(fmt::format("The Job {} is made again, and starts over.", ref.name));
        }
    }
}

void addConsequences(const Case& stuck, const ManifestEdit& editSpec, Proposal& proposal) {
    const Kind kind = stuck.status.object->kind;
    if (std::holds_alternative<change::Delete>(proposal.changes.front())) {
        proposal.costs.push_back(kind == Kind::Job
                                     ? "A Job's template cannot be changed, so the Job is made again, and starts over."
                                     : "That field of a pod cannot be changed, so the pod is made again.");
    } else if (kind == Kind::CronJob) {
        remakeWaitingJobs(stuck, editSpec, proposal);
    } else if (stuck.status.placed > 0 &&
               (kind == Kind::Deployment || kind == Kind::StatefulSet || kind == Kind::DaemonSet)) {
        proposal.costs.push_back(
            fmt::format("Its {} replaced in a rollout.", countedAre(stuck.status.placed, "running pod")));
    }
    if (!leavesWaitingPods(stuck) || stuck.waitingPods().empty())
        return;
    std::vector<Symbol> podNames;
    for (const WorkloadPod* each : stuck.waitingPods()) {
        proposal.changes.emplace_back(change::Delete{each->pod->ref()});
        podNames.push_back(each->pod->meta.name);
    }
    const bool isOne = stuck.waitingPods().size() == 1;
    proposal.costs.push_back(fmt::format("The {} would not replace {}, which {} pending, so {} deleted.",
                                         toString(kind), listedNames(podNames), isOne ? "is" : "are",
                                         isOne ? "it is" : "they are"));
}

/// Says whether it could: `later` is for the object that `earlier` leaves.
bool foldPatch(const Scene& scene, Change& earlier, const change::Patch& later) {
    if (auto* creation = std::get_if<change::Create>(&earlier)) {
        applyMergePatch(creation->manifest, later.patch);
        return true;
    }
    auto* first = std::get_if<change::Patch>(&earlier);
    const ObjectPtr object = scene.find(later.target);
    if (!first || !object || first->type != PatchType::Strategic || first->subresource != later.subresource)
        return false;
    const Value before = manifestOf(*object);
    Value after = before;
    applyMergePatch(after, first->patch);
    applyMergePatch(after, later.patch);
    first->patch = mergePatchBetween(before, after);
    return true;
}

bool copiesPrunedTemplate(const Change& change) {
    const auto* creation = std::get_if<change::Create>(&change);
    const auto* patch = std::get_if<change::Patch>(&change);
    const Value* written = creation ? &creation->manifest : patch ? &patch->patch : nullptr;
    return written && !(*written)["spec"]["template"]["metadata"]["annotations"][prunedTemplateAnnotation].isNull();
}

std::string managerOf(const Object& object) {
    const Value manifest = manifestOf(object);
    const Value& notes = manifest["metadata"]["annotations"];
    const Value& labels = manifest["metadata"]["labels"];
    if (const OwnerReference* owner = object.meta.controller())
        return fmt::format("The {} {}", owner->kind, owner->name);
    if (const std::string& id = notes["argocd.argoproj.io/tracking-id"].text(); !id.empty())
        return "The Argo CD application " + id.substr(0, id.find(':'));
    if (const std::string& name = labels["argocd.argoproj.io/instance"].text(); !name.empty())
        return "The Argo CD application " + name;
    if (const std::string& name = labels["kustomize.toolkit.fluxcd.io/name"].text(); !name.empty())
        return "The Flux Kustomization " + name;
    if (const std::string& name = labels["helm.toolkit.fluxcd.io/name"].text(); !name.empty())
        return "The Flux HelmRelease " + name;
    if (const std::string& name = notes["meta.helm.sh/release-name"].text(); !name.empty())
        return "The Helm release " + name;
    if (labels["addonmanager.kubernetes.io/mode"].text() == "Reconcile")
        return "The provider's add-on manager";
    return capitalised(labels["app.kubernetes.io/managed-by"].text());
}

} // namespace

std::vector<Change> amending(const Object& object, const ManifestEdit& edit) {
    const Value before = manifestOf(object);
    Value after = before;
    edit(after);
    if (after == before)
        return {};
    change::Patch patch{object.ref(), mergePatchBetween(before, after)};
    if (patched(before, patch).refusal.empty())
        return {std::move(patch)};
    return {change::Delete{object.ref()}, change::Create{freshManifest(std::move(after))}};
}

Value freshManifest(Value manifest) {
    manifest.erase("status");
    Value& metadata = manifest["metadata"];
    const bool wasStored = metadata.find("uid") != nullptr;
    for (const std::string_view field : {"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields",
                                         "finalizers", "deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"})
        metadata.erase(field);
    dropMembers(metadata, "annotations", [](const std::string& key) {
        return key == lastAppliedAnnotation || key.starts_with("pv.kubernetes.io/") ||
               key.starts_with("volume.kubernetes.io/") || key == "volume.beta.kubernetes.io/storage-provisioner";
    });
    const std::string kind = manifest["kind"].text();
    if (wasStored && kind == "Job")
        dropGeneratedSelector(manifest);
    if (kind == "Pod")
        dropMergedKeys(manifest["spec"]);
    if (wasStored && kind == "Pod")
        for (const std::string_view field : {"priority", "preemptionPolicy", "overhead", "nodeName"})
            manifest["spec"].erase(field);
    return manifest;
}

Proposal editingPods(const Case& stuck, RemedyKind kind, int rank, std::string step, const ManifestEdit& editSpec) {
    Proposal proposal{.kind = kind, .rank = rank, .step = std::move(step)};
    const ObjectPtr& owner = stuck.status.object;
    if (!owner || !owner->written) {
        proposal.canBeTried = false;
        proposal.assumption = fmt::format("the {} {} makes these pods, and the change belongs in its own spec",
                                          stuck.status.workload.kind, stuck.status.workload.name);
        return proposal;
    }
    proposal.changes = amendingPods(*owner, editSpec);
    if (!proposal.changes.empty() && !stuck.isManifest)
        addConsequences(stuck, editSpec, proposal);
    return proposal;
}

void forEachContainer(Value& spec, const ManifestEdit& visit) {
    for (const std::string_view list : {"containers", "initContainers"})
        if (Value* containers = spec.find(list))
            std::ranges::for_each(containers->items(), visit);
}

std::optional<Quantity> writtenAmount(const Value& container, std::string_view list, Symbol resource) {
    return Quantity::parse(container["resources"][list][resource.str()].text());
}

Value tolerationFor(const Taint& taint) {
    Value toleration = Value::map({{"key", taint.key}, {"operator", taint.value.empty() ? "Exists" : "Equal"}});
    if (!taint.value.empty())
        toleration["value"] = taint.value;
    toleration["effect"] = toString(taint.effect);
    return toleration;
}

Change newPriorityClass(Symbol name, std::int32_t value) {
    return change::Create{Value::map({{"apiVersion", kindInfo(Kind::PriorityClass).apiVersion()},
                                      {"kind", "PriorityClass"},
                                      {"metadata", Value::map({{"name", name}})},
                                      {"value", value}})};
}

void foldChanges(const Scene& scene, std::vector<Change>& changes, const std::vector<Change>& more) {
    if (changes.empty()) {
        changes = more;
        return;
    }
    for (const Change& next : more) {
        const std::optional<ObjectRef> target = targetOf(next);
        const auto last = std::find_if(changes.rbegin(), changes.rend(),
                                       [&](const Change& earlier) { return target && targetOf(earlier) == target; });
        const auto* patch = std::get_if<change::Patch>(&next);
        if (last != changes.rend() && patch && patch->type == PatchType::Strategic && foldPatch(scene, *last, *patch))
            continue;
        if (last != changes.rend() && std::holds_alternative<change::Delete>(next)) {
            // What was made in between need not be made at all, and a pod is deleted after the last change to its
            // owner.
            const bool wasMade = std::holds_alternative<change::Create>(*last);
            changes.erase(std::next(last).base());
            if (wasMade)
                continue;
        }
        changes.push_back(next);
    }
}

std::vector<std::string> managerNotes(const Scene& scene, const std::vector<Change>& changes) {
    std::vector<std::string> notes;
    for (const Change& each : changes) {
        const std::optional<ObjectRef> target = targetOf(each);
        if (!target || target->kind == Kind::Pod || target->kind == Kind::Node ||
            std::holds_alternative<change::Delete>(each))
            continue;
        const ObjectPtr object = scene.find(*target);
        const OwnerReference* owner = object ? object->meta.controller() : nullptr;
        if (object && copiesPrunedTemplate(each))
            addOnce(notes, fmt::format("The snapshot lacks the env, args and probes of the {} {}, so add those before "
                                       "you run the command.",
                                       toString(target->kind), target->name));
        if (!object || (owner && owner->kind.str() == "CronJob"))
            continue;
        if (const std::string manager = managerOf(*object); !manager.empty())
            addOnce(notes, fmt::format("{} manages the {} {}, so make the change in its source, or it will be undone.",
                                       manager, toString(target->kind), target->name));
    }
    return notes;
}

} // namespace schedlab::diagnosis
